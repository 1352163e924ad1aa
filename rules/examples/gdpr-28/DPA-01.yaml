# Model-written and model-labelled.
rule: DPA-01
headings: ["Description du traitement", "Description du traitement faisant l'objet de la sous-traitance", "Objet et durée", "Nature et finalités", "Données traitées", "Personnes concernées", "Caractéristiques du traitement", "Annexe 1 – Détails du traitement", "Durée", "Onderwerp van de verwerking", "Voorwerp en duur", "Aard en doel van de verwerking", "Doeleinden van verwerking", "Categorieën persoonsgegevens", "Betrokkenen", "Bijlage 1: Overzicht van de verwerkingen", "Specificatie persoonsgegevens", "Looptijd", "Details of processing", "Scope of processing", "Subject matter and duration", "Nature and purpose", "Categories of data", "Data subjects", "Description du ou des traitements", "Objet", "Durée du contrat", "Entrée en vigueur et durée", "Finalités du traitement", "Catégories de données à caractère personnel", "Catégories de personnes concernées", "Fiche de traitement", "Périmètre des traitements", "Annexe II – Description du traitement", "Beschrijving van de verwerking", "Voorwerp van de overeenkomst", "Duur en beëindiging", "Inwerkingtreding en duur", "Verwerkingsdoeleinden", "Te verwerken persoonsgegevens", "Categorieën van betrokkenen", "Description of processing", "Term", "Processing particulars"]
groups:
  - meets: [1, 2, 3, 4]
    fr:
      - "L'objet, la durée, la nature et la finalité du traitement, ainsi que le type de données à caractère personnel et les catégories de personnes concernées, sont décrits à l'Annexe 1."
      - "Pendant toute la durée de l'abonnement, Solvéa héberge, aux fins de gestion de la paie, les données d'identification et de rémunération des salariés du Client."
      - "Les détails des opérations confiées (objet, durée, finalités, catégories de données et de personnes) figurent dans la fiche de traitement ci-jointe, qui fait partie intégrante des présentes."
    nl:
      - "In Bijlage A zijn het onderwerp en de duur van de verwerking, de aard en het doel daarvan, het soort persoonsgegevens en de categorieën van betrokkenen vastgelegd."
      - "Zolang het abonnement loopt, bewaart Ledenlink de namen, adressen en rekeningnummers van uw leden om de contributie te innen."
      - "Een overzicht van de verwerkingsactiviteiten, doeleinden, duurtijd, gegevens en betrokkenen is als bijlage 1 aan deze overeenkomst gehecht."
    en:
      - "Schedule 1 sets out the subject matter, duration, nature and purpose of the Processing, the types of Personal Data and the categories of Data Subjects."
      - "For the term of the Order, Brightmoor stores the names and email addresses of Customer's subscribers in order to send newsletters."
  - meets: [2, 3, 4]
    fr:
      - "L'annexe I précise les finalités poursuivies, les catégories de données traitées et les personnes auxquelles elles se rapportent."
      - "Le Prestataire utilise les noms et numéros de téléphone des patients afin de leur envoyer des rappels de rendez-vous."
    nl:
      - "De persoonsgegevens die Verwerker verwerkt, de categorieën betrokkenen van wie ze afkomstig zijn en de verwerkingsdoeleinden staan beschreven in Bijlage 2."
      - "Wij verwerken de contactgegevens en bestelhistoriek van jouw klanten om pakketten te kunnen bezorgen."
    en:
      - "The Supplier handles applicants' CVs and contact details for the purpose of running recruitment campaigns."
  - meets: [1]
    fr:
      - "Le traitement porte sur l'infogérance du système d'information et dure aussi longtemps que le Contrat principal."
      - "Durée du traitement : celle du contrat de services, augmentée de la période de réversibilité."
      - "Les données sont traitées pendant toute la durée d'exécution du marché."
      - "Le présent accord, relatif aux traitements effectués dans le cadre de la maintenance, prend effet à sa signature et reste en vigueur tant que le Sous-traitant traite des données pour le Client."
      - "Objet et durée | Fourniture de la plateforme, 36 mois à compter de la mise en service"
      - "La présente convention de sous-traitance est conclue pour la même durée que la convention de base dont elle est l'accessoire."
    nl:
      - "De verwerking heeft betrekking op het leveren van de clouddienst en duurt voort zolang de Hoofdovereenkomst van kracht is."
      - "Duur van de verwerking: gedurende de looptijd van de dienstverleningsovereenkomst."
      - "Deze verwerkersovereenkomst is aangegaan voor de duur van de onderliggende opdracht en eindigt van rechtswege samen daarmee."
      - "Voorwerp en duurtijd | Loonadministratie, van 1 januari 2024 tot het einde van de aansluiting"
      - "De afspraken gelden zolang Opdrachtnemer ten behoeve van Opdrachtgever persoonsgegevens verwerkt."
      - "We verwerken de gegevens zolang je een account bij ons hebt."
    en:
      - "The subject matter of the processing is the provision of the Services, and it continues for the term of the Agreement."
      - "Duration of processing: until expiry or termination of the subscription."
      - "This DPA covers the hosting services and remains in force for as long as Vendor processes Customer Personal Data."
      - "Term of processing | Three years from go-live"
      - "Personal Data will be processed for the duration of the Master Services Agreement."
  - meets: [2]
    fr:
      - "La nature des opérations réalisées sur les données est la collecte, l'enregistrement, la consultation, la conservation et l'effacement."
      - "La ou les finalités du traitement sont la gestion des inscriptions et l'envoi de lettres d'information."
      - "Le Sous-traitant est autorisé à traiter pour le compte du Responsable les données nécessaires pour fournir les services suivants : hébergement, sauvegarde et support technique."
      - "Finalité | Suivi de la relation client et facturation"
      - "Les traitements confiés à Numéris ont pour but l'établissement des fiches de paie et des déclarations sociales."
      - "Nous traitons ces données pour faire fonctionner votre boutique en ligne et acheminer les commandes."
    nl:
      - "De verwerking bestaat uit het opslaan, raadplegen, ordenen en doorzenden van gegevens met het oog op het voeren van de boekhouding."
      - "Doel van de verwerking: het hosten en onderhouden van de website en het bieden van ondersteuning."
      - "Verwerking vindt plaats in het kader van het afhandelen van bestellingen en betalingen, plus de doeleinden die daarmee redelijkerwijs samenhangen."
      - "Aard van de verwerking | Verzamelen, vastleggen, back-up, migratie"
      - "De gegevens worden verwerkt voor de volgende doeleinden: personeelsplanning, tijdsregistratie en rapportering."
      - "Klaslokaal verwerkt de gegevens om digitale leermiddelen te leveren en toetsen na te kijken."
    en:
      - "Nature and purpose: storage, retrieval and analysis as needed to deliver the helpdesk platform."
      - "The processing operations consist of collecting, organising and transmitting records for payroll administration."
      - "We process this data to provide, maintain and support your booking system."
      - "Business purposes | Fraud screening and identity verification"
  - meets: [3]
    fr:
      - "Les données à caractère personnel traitées sont les nom, prénom, adresse postale, adresse électronique et numéro de téléphone."
      - "Catégories de données : état civil, vie professionnelle, informations d'ordre économique et financier."
      - "– données de connexion (adresse IP, journaux, identifiants) ;"
      - "Le traitement porte également sur des données sensibles, à savoir des données de santé et le numéro de registre national."
      - "Types de données | Identité, coordonnées bancaires, photographie, date de naissance"
      - "(b) données d'identification et de contact, données de localisation ;"
    nl:
      - "Het gaat om de volgende persoonsgegevens: NAW-gegevens, e-mailadres, telefoonnummer, geboortedatum en geslacht."
      - "Soort gegevens | Identificatiegegevens, financiële bijzonderheden, rijksregisternummer"
      - "• inloggegevens, IP-adres en surfgedrag;"
      - "Verwerker verwerkt ook bijzondere categorieën, namelijk gezondheidsgegevens, alsmede het BSN."
      - "De verwerkte gegevens omvatten naam, voornaam, functie, loon en bankrekeningnummer."
      - "c) contactgegevens, pasfoto's en gegevens over opleiding en beroep;"
    en:
      - "The Personal Data comprises name, job title, employer, email address, phone number and billing details."
      - "Types of personal data | Account credentials, device identifiers, usage logs"
      - "(ii) identification and contact data, location data and IP addresses;"
      - "Special categories processed: health information and trade union membership."
  - meets: [4]
    fr:
      - "Les catégories de personnes concernées sont les salariés, les clients et les prospects du Responsable de traitement."
      - "Personnes concernées | Usagers du service, agents de la collectivité, élus"
      - "Les données se rapportent aux élèves, à leurs parents et aux enseignants."
      - "– les candidats, intérimaires et anciens membres du personnel du Client ;"
      - "Sont concernés les visiteurs de votre site et les utilisateurs finaux auxquels vous ouvrez un accès."
    nl:
      - "De categorieën van betrokkenen zijn werknemers, sollicitanten, klanten en leveranciers van Opdrachtgever."
      - "Betrokkenen | Patiënten, cliënten en hun wettelijke vertegenwoordigers"
      - "De gegevens hebben betrekking op inwoners van de gemeente en op haar medewerkers."
      - "• websitebezoekers, (potentiële) klanten en nieuwsbriefabonnees;"
      - "Het betreft de volgende groepen personen: leden, vrijwilligers en donateurs."
    en:
      - "Data subjects include Customer's employees, contractors, agents and end users."
      - "Categories of data subjects | Prospects, customers, business partners and vendors"
      - "The individuals concerned are students and their guardians."
      - "(a) current and former staff and job applicants of the Controller;"
  - meets: [3, 4]
    fr:
      - "Le type de données et les catégories de personnes concernées sont énumérés en annexe 2."
      - "Sont traités les noms, matricules et horaires des travailleurs de l'Affilié."
    nl:
      - "Van huurders en woningzoekenden worden naam, adres en inkomen verwerkt."
      - "De soorten persoonsgegevens en de groepen betrokkenen zijn opgesomd in de Privacybijsluiter."
    en:
      - "The data covers the names, addresses and purchase history of the Client's shoppers."
  - fails: [1, 2, 3, 4]
    fr:
      - "Les caractéristiques du traitement seront définies ultérieurement d'un commun accord."
      - "L'objet, la durée, la nature et les finalités du traitement, les données et les personnes visées feront l'objet d'une annexe à établir après le démarrage."
      - "Les Parties conviennent qu'il n'y a pas lieu de décrire à ce stade les traitements confiés."
    nl:
      - "De omschrijving van de verwerking zal op een later tijdstip in onderling overleg worden opgesteld."
      - "Onderwerp, duur, aard, doel, soorten gegevens en betrokkenen worden nog nader bepaald zodra het project loopt."
      - "Partijen zien er voorlopig van af de verwerkingen te specificeren."
    en:
      - "The details of the processing will be agreed at a later date."
      - "Subject matter, duration, purposes, data types and data subjects are yet to be determined and will be documented after launch."
  - fails: [1]
    fr:
      - "L'objet et la durée du traitement restent à convenir."
      - "Durée du traitement | À définir ultérieurement"
    nl:
      - "Hoe lang de verwerking duurt en waarop zij ziet, spreken partijen later af."
      - "Duur van de verwerking | Nog te bepalen"
    en:
      - "The scope and length of the processing remain to be confirmed."
  - fails: [2]
    fr:
      - "Les finalités seront précisées plus tard, au fil des besoins du projet."
      - "Nature et finalité : à déterminer lors de la phase de cadrage."
    nl:
      - "De doeleinden zullen te zijner tijd in een addendum worden uitgewerkt."
      - "Aard en doel: nader overeen te komen."
    en:
      - "The purposes of processing will be defined in due course."
  - fails: [3, 4]
    fr:
      - "La liste des données et des personnes concernées sera communiquée dans un second temps."
      - "Les catégories de données et de personnes ne sont pas encore arrêtées et seront fixées par un futur avenant."
    nl:
      - "Welke gegevens van welke personen worden verwerkt, wordt pas na de implementatie vastgesteld."
      - "De lijst met gegevenscategorieën en betrokkenen volgt later."
    en:
      - "Categories of data and of individuals: to be determined."
  - mentions: true
    fr:
      - "Le Sous-traitant peut être amené à traiter des données à caractère personnel dans le cadre du Contrat."
      - "Toute modification de la description du traitement donne lieu à une mise à jour de l'annexe."
      - "Le Client détermine seul les finalités et les moyens du traitement."
      - "Catégories de personnes concernées : [à compléter]"
      - "Le Client s'abstient de charger des données sensibles dans la Solution."
      - "Il vous appartient de vérifier que l'annexe reflète votre utilisation réelle du service."
      - "Les données à caractère personnel traitées sont […]."
      - "Nature et finalité du traitement :"
      - "Le Responsable garantit que les données sont adéquates et limitées à ce qui est nécessaire."
      - "Le présent accord a pour objet de définir les conditions dans lesquelles le Prestataire effectue des opérations de traitement."
    nl:
      - "Bij de uitvoering van de opdracht kan Verwerker in aanraking komen met persoonsgegevens."
      - "Verwerker heeft geen zeggenschap over het doel en de middelen van de verwerking."
      - "Wijzigt de aard van de verwerking, dan passen partijen de bijlage aan."
      - "Soorten persoonsgegevens: [invullen]"
      - "Opdrachtgever staat ervoor in dat de opgegeven categorieën volledig en juist zijn."
      - "De dienst is niet ingericht voor bijzondere persoonsgegevens."
      - "Kruis hieronder aan welke betrokkenen van toepassing zijn."
      - "Doeleinden van de verwerking: ……………"
      - "De Klant bepaalt zelf welke gegevens hij in de applicatie invoert."
    en:
      - "Vendor may have access to certain personal data while performing the Agreement."
      - "Customer alone determines the purposes and means of the processing."
      - "Categories of data subjects: [insert]"
      - "Either party may propose updates to the description of processing."
      - "You must not upload special category data."
  - unrelated: true
    fr:
      - "« Personne concernée » désigne la personne physique identifiée ou identifiable à laquelle se rapportent les données."
      - "Compte tenu de la nature, de la portée, du contexte et des finalités du traitement, le Prestataire met en place une sécurité adaptée."
      - "La notification indique les catégories et le nombre approximatif de personnes touchées par la violation."
      - "La durée de l'audit ne peut dépasser deux jours ouvrés."
      - "On entend par traitement toute opération telle que la collecte, l'enregistrement, l'organisation ou la conservation."
      - "Le Sous-traitant tient un registre de toutes les catégories d'activités de traitement."
      - "Chaque Partie indique les nom, adresse et numéro de téléphone de son interlocuteur."
      - "Les salariés et stagiaires du Prestataire signent un engagement de discrétion."
      - "Le Sous-traitant s'interdit d'utiliser les données pour ses propres finalités."
    nl:
      - "Onder persoonsgegevens wordt verstaan alle informatie over een geïdentificeerde of identificeerbare natuurlijke persoon."
      - "De melding vermeldt de aard van de inbreuk en de categorieën van getroffen betrokkenen."
      - "Rekening houdend met de aard van de verwerking helpt Verwerker bij verzoeken van betrokkenen."
      - "De geheimhouding blijft ook na de looptijd gelden."
      - "Verwerken: elke bewerking zoals het verzamelen, vastleggen, ordenen, opslaan of raadplegen."
      - "Naam, e-mailadres en telefoonnummer van de contactpersoon staan op het voorblad."
      - "Verwerker houdt een register van de verwerkingsactiviteiten bij."
      - "Het doel van de audit wordt vooraf meegedeeld."
      - "Werknemers en leveranciers krijgen enkel met een badge toegang tot het gebouw."
    en:
      - "\"Data Subject\" means the individual to whom Personal Data relates."
      - "The notice shall describe the nature of the incident and the categories of records affected."
      - "Customer shall propose the scope and duration of the audit in advance."
      - "Headings are included for the purpose of convenience only."
      - "Taking into account the nature of the processing, Supplier shall help with impact assessments."
  - meets: [1, 2, 3, 4]
    fr:
      - "Les détails des opérations de traitement, et notamment les catégories de données à caractère personnel et les finalités pour lesquelles elles sont traitées pour le compte du responsable du traitement, leur durée et les personnes concernées, sont précisés à l'annexe II."
      - "L'Appendice A contient des informations détaillées sur le traitement, y compris sa finalité et sa nature, le type de données, les catégories de personnes concernées et sa durée."
      - "Les éléments de description exigés par l'article 28.3 du RGPD sont repris dans le tableau ci-dessous."
      - "Dans le cadre du marché et jusqu'à son terme, le Titulaire collecte, enregistre et met à jour pour le compte de la Ville, en vue de la facturation de la restauration scolaire et des accueils périscolaires, les nom, prénom, adresse, quotient familial et coordonnées bancaires des enfants inscrits et de leurs responsables légaux."
      - "Tant que vous êtes abonné, Rezavo.com conserve les noms, e-mails et numéros de portable de vos convives pour gérer vos réservations."
      - "Les traitements confiés, leur objet et leur durée, les buts poursuivis, les données et les personnes en cause sont ceux que décrit l'annexe « Données personnelles » jointe au bon de commande."
    nl:
      - "Bijlage II bevat de bijzonderheden van de verwerkingen, met name de categorieën persoonsgegevens en betrokkenen, de duur en de doeleinden waarvoor de gegevens namens de verwerkingsverantwoordelijke worden verwerkt."
      - "Aanhangsel A bevat nadere informatie over de verwerking, waaronder het doel en de aard, het type persoonsgegevens, de categorieën betrokkenen en de duur ervan."
      - "De door Verwerker uit te voeren verwerkingen, met alle in artikel 28 lid 3 AVG genoemde kenmerken, staan beschreven in tabel 1 van Bijlage 1."
      - "Voor de duur van de aansluiting verwerkt Sociaal Secretariaat Dijlevallei vzw, met het oog op de berekening van de lonen en het verrichten van de verplichte aangiften bij de RSZ en de fiscus, de identificatiegegevens, de gezinssamenstelling, de prestaties en de bankgegevens van de werknemers en bedrijfsleiders van de Aangeslotene."
      - "Tot je opzegt slaan we namen, mailadressen en afspraken van je cliënten op, zodat je agenda werkt."
    en:
      - "The particulars required by Article 28(3) GDPR are described in Exhibit A (Details of Processing)."
      - "Until the Contract expires, the Contractor will collect and store the names, addresses and vehicle registration numbers of residents so as to issue parking permits on the Council's behalf."
  - meets: [2, 3, 4]
    fr:
      - "La nature des opérations réalisées, la ou les finalités du traitement, les données traitées et les catégories de personnes concernées sont indiquées aux Conditions Particulières."
      - "Gestion des dons | Enregistrement et émission des reçus fiscaux | Identité, adresse, montant versé | Donateurs"
      - "Pour assurer la livraison des colis, Transvexin SAS reçoit le nom, l'adresse et le téléphone des destinataires."
      - "Support | Diagnostic des anomalies | Identifiants, contenu des tickets | Utilisateurs du Client"
    nl:
      - "Verzuimbegeleiding | Registreren van ziekmeldingen | Naam, personeelsnummer, verzuimdata | Werknemers"
      - "In bijlage 1 is uitgewerkt welke gegevens van welke personen worden verwerkt en met welk doel."
      - "Om de tickets te kunnen afleveren ontvangt Zaalpas NV de naam en het e-mailadres van de kopers."
      - "Webhosting | Opslag en back-up | Accountgegevens, IP-adressen | Bezoekers van de site"
    en:
      - "Email campaigns | Sending and tracking messages | Name, email address, open rates | Subscribers"
  - meets: [1, 2]
    fr:
      - "Les données sont traitées aux fins de fourniture des Services, pendant la durée du Contrat."
      - "Le traitement consiste à héberger et à sauvegarder l'application du Client jusqu'à la résiliation de l'abonnement."
      - "L'objet, la nature, la finalité et la durée des opérations figurent au point 1 de l'annexe."
    nl:
      - "Gedurende de looptijd van de Overeenkomst verwerkt Leverancier de gegevens om de software ter beschikking te stellen en te onderhouden."
      - "De opdracht omvat het scannen en digitaal archiveren van dossiers en loopt tot 31 december 2027."
      - "Onderwerp, aard, doel en duur van de verwerking zijn in Bijlage 1 omschreven."
    en:
      - "Quillhaven will Process Customer Data throughout the Subscription Term for the purpose of providing the Services."
  - meets: [1]
    fr:
      - "Le présent contrat entre en vigueur à compter de sa signature pour une durée de trois ans."
      - "La durée du traitement correspond à la durée du Contrat."
      - "Les Clauses s'appliquent pendant toute la durée de la fourniture des services de traitement de données à caractère personnel."
      - "La présente annexe produit ses effets de la notification du marché jusqu'à son expiration, reconductions comprises."
      - "Elle prend fin en même temps que le contrat de prestations."
      - "Durée : toute la relation contractuelle."
      - "Durée du traitement | Durée de l'abonnement + 30 jours"
      - "Le traitement n'est pas limité dans le temps et se poursuit jusqu'à ce que l'une des Parties mette fin au Contrat."
      - "L'objet du traitement est l'exécution des Services, et sa durée celle prévue au Bon de Commande."
      - "(a) durée : de l'ouverture du compte à sa clôture ;"
      - "Nous traitons ces données aussi longtemps que vous utilisez Facturio."
      - "Le sous-traitant ne traite les données que pendant la durée précisée à l'annexe II."
    nl:
      - "Deze Verwerkersovereenkomst treedt in werking bij ondertekening en geldt zolang de Hoofdovereenkomst duurt."
      - "De looptijd is gelijk aan die van de Overeenkomst."
      - "Zij eindigt automatisch wanneer de dienstverlening stopt."
      - "Deze overeenkomst is aangegaan voor de duur zoals bepaald in het hoofdcontract en, bij gebreke daarvan, in ieder geval voor de duur van de samenwerking."
      - "Duur: zolang de licentie loopt."
      - "Verwerkingsduur | Contractperiode plus 60 dagen"
      - "Huidige bijlage gaat in op de datum van de sluiting van de opdracht en geldt voor vier jaar."
      - "De verwerking door de verwerker vindt slechts plaats gedurende de in bijlage II vermelde periode."
      - "a. onderwerp en duur: de levering van de Diensten, tot het einde van het abonnement;"
      - "De verwerking is niet in tijd beperkt en gaat door totdat een van de partijen het contract opzegt."
    en:
      - "The Clauses shall apply for the duration of the provision of personal data processing services."
      - "Duration | The Term plus the period until all Customer Data is deleted"
      - "It starts on the Effective Date and ends when the Principal Agreement does."
      - "As between the parties, processing lasts as long as your account is active."
  - meets: [2]
    fr:
      - "Nature du traitement : hébergement, stockage, sauvegarde, restauration."
      - "Finalité(s) pour laquelle (lesquelles) les données sont traitées pour le compte du responsable du traitement : gestion des candidatures."
      - "Le traitement a pour finalité la fourniture des Services décrits au Contrat."
      - "Les opérations portent sur l'import, la structuration, l'extraction, le rapprochement et la communication par transmission."
      - "☒ Collecte ☒ Consultation ☒ Conservation ☐ Interconnexion ☒ Destruction"
      - "– l'envoi de campagnes d'e-mailing et de SMS pour le compte du Client ;"
      - "– la tenue de la comptabilité et l'établissement des déclarations de TVA ;"
      - "Opérations effectuées | Accès à distance, correction des anomalies, migration de bases"
      - "Elles servent à créer les comptes, à planifier les interventions et à éditer les rapports."
      - "L'intervention de Nuagerie SAS se limite à la mise à disposition d'espace de stockage et de puissance de calcul, le Prestataire n'étant amené à consulter les données qu'à titre accessoire, lors des opérations de maintenance corrective ou évolutive ou lorsqu'il répond à une demande d'assistance ouverte par le Client."
      - "(ii) permettre l'authentification des utilisateurs et produire des statistiques de fréquentation ;"
      - "Objectif poursuivi : recouvrement amiable des créances."
      - "Le Responsable confie à l'Adjudicataire l'impression, la mise sous pli et l'expédition des avertissements-extraits de rôle."
      - "Pourquoi ? Pour envoyer vos factures et suivre vos paiements."
    nl:
      - "Aard van de verwerking: opslag, hosting, back-up en herstel."
      - "Doeleinde(n) waarvoor de persoonsgegevens namens de verwerkingsverantwoordelijke worden verwerkt: werving en selectie."
      - "Het doel van de verwerking is het leveren van de in de Overeenkomst beschreven Diensten."
      - "☒ Verzamelen ☒ Raadplegen ☒ Bewaren ☐ Combineren ☒ Wissen"
      - "– het versturen van nieuwsbrieven namens de Klant;"
      - "b. het beheren van de leden- en contributieadministratie;"
      - "Verwerkingsactiviteiten | Beheer op afstand, storingen oplossen, conversie van bestanden"
      - "Ze dienen om accounts aan te maken, roosters op te stellen en gewerkte uren te berekenen."
      - "De werkzaamheden van Wolkenwerf B.V. bestaan uit het beschikbaar stellen en beheren van servers waarop Opdrachtgever zelf gegevens plaatst, waarbij Wolkenwerf die gegevens alleen inziet wanneer dat bij onderhoud, het terugzetten van een reservekopie of het beantwoorden van een supportvraag onvermijdelijk is."
      - "Finaliteit: minnelijke invordering van openstaande facturen."
      - "Het Bestuur vertrouwt de Opdrachtnemer het drukken en verzenden van de aanslagbiljetten toe."
      - "Waarvoor? Om je webshop te laten draaien."
    en:
      - "Nature of the processing: compute, storage and such other services as Customer initiates."
      - "The purpose is the performance of the Services under the Agreement."
      - "(b) sending transactional messages and generating reports for Customer;"
      - "Processing activities | Collection, hosting, indexing, retrieval, erasure"
      - "They are used to schedule shifts and calculate pay."
  - meets: [3]
    fr:
      - "Catégories de données à caractère personnel traitées : nom, prénom, fonction, e-mail professionnel."
      - "☒ État civil, identité, données d'identification, images"
      - "☒ Vie personnelle (habitudes de vie, situation familiale)"
      - "• Vie professionnelle : CV, diplômes, formations, évaluations"
      - "• Données financières : IBAN, revenus, historique des paiements"
      - "Données techniques | Adresse IP, cookies, type de navigateur, horodatage"
      - "Données sensibles traitées : allergies, régime alimentaire, situation de handicap."
      - "– numéro de sécurité sociale (NIR), matricule, taux de prélèvement ;"
      - "– enregistrements d'appels et contenu des messages ;"
      - "Il s'agit des coordonnées, de la date et du lieu de naissance, de la nationalité et d'une copie de la carte d'identité."
      - "Le Client peut soumettre aux Services des données dont il détermine seul l'étendue et qui peuvent comprendre, sans s'y limiter, les prénom et nom, le titre, le poste, l'employeur, les coordonnées postales, électroniques et téléphoniques, les identifiants, les données de connexion et les données de localisation."
      - "Nom, prénom, adresse e-mail, mot de passe haché"
      - "S'y ajoutent la plaque d'immatriculation et la position GPS du véhicule."
      - "Les types de données confiées au Sous-traitant sont listés à l'annexe 1."
    nl:
      - "Categorieën verwerkte persoonsgegevens: voor- en achternaam, functie, zakelijk e-mailadres."
      - "☒ Naam, adres, postcode en woonplaats"
      - "☒ Persoonlijke kenmerken (leeftijd, geslacht, burgerlijke staat)"
      - "• Financiële gegevens: IBAN, salaris, betaalgeschiedenis"
      - "Elektronische identificatiegegevens | IP-adres, cookies, toestel-ID, tijdstip van aanmelden"
      - "Gevoelige gegevens: medicatie, allergieën en zorgindicatie."
      - "– burgerservicenummer en kopie identiteitsbewijs;"
      - "– camerabeelden, geluidsopnamen en chatberichten;"
      - "d. studieresultaten, aanwezigheid, klas en leerlingnummer;"
      - "De Klant kan in de Dienst persoonsgegevens invoeren waarvan hij zelf de omvang bepaalt en die onder meer, maar niet uitsluitend, kunnen bestaan uit naam, aanspreektitel, werkgever, adres, gsm-nummer, gebruikersnaam, gegevens over het gebruik van de applicatie en de inhoud van geüploade documenten."
      - "Daarbij komen nog het kenteken en de ritlocaties."
      - "Welke soorten persoonsgegevens het betreft, staat in Bijlage A."
    en:
      - "Categories of personal data processed: first and last name, position, business contact information."
      - "• Financial details such as bank account, salary and tax code"
      - "☒ Online identifiers (IP address, cookie ID)"
      - "These may include date of birth, photographs, call recordings and message content."
      - "Sensitive data | Medical notes, biometric templates"
  - meets: [4]
    fr:
      - "Catégories de personnes concernées dont les données à caractère personnel sont traitées : clients et prospects du responsable du traitement."
      - "☒ Salariés ☒ Clients ☐ Mineurs ☒ Fournisseurs"
      - "• Utilisateurs autorisés par le Client à accéder aux Services"
      - "– les administrés et les demandeurs d'aide sociale ;"
      - "(c) les personnes de contact chez les fournisseurs, distributeurs et partenaires du Client ;"
      - "Public concerné : résidents de l'établissement, familles, personnel soignant."
      - "Elles concernent les locataires, les copropriétaires et les garants."
      - "Le traitement vise les adhérents, bénévoles et sympathisants de l'Association."
      - "Les personnes concernées peuvent inclure, selon l'usage que le Client fait de la Plateforme, ses employés, mandataires, conseillers et indépendants, ses clients actuels, anciens ou potentiels ainsi que toute personne physique qui communique avec lui au moyen des Services ou dont il choisit d'y enregistrer les données."
      - "Personnes visées | Assurés, bénéficiaires, ayants droit"
      - "De qui parle-t-on ? De vos acheteurs et de vos abonnés."
    nl:
      - "Categorieën betrokkenen van wie persoonsgegevens worden verwerkt: klanten en prospecten van de verwerkingsverantwoordelijke."
      - "☒ Personeelsleden ☒ Klanten ☐ Minderjarigen ☒ Leveranciers"
      - "• Eindgebruikers aan wie de Klant toegang geeft tot de Dienst"
      - "– leerlingen, ouders of voogden en leerkrachten;"
      - "c) contactpersonen bij afnemers, toeleveranciers en andere zakenrelaties van Opdrachtgever;"
      - "Doelgroep | Burgers, aanvragers van een uitkering, raadsleden"
      - "Ze gaan over bewoners van het woonzorgcentrum en hun familie."
      - "Tot de betrokkenen kunnen, afhankelijk van het gebruik dat de Afnemer van het Platform maakt, zijn huidige en voormalige medewerkers, uitzendkrachten en zelfstandigen behoren, evenals zijn debiteuren en crediteuren en ieder ander van wie hij gegevens in het Platform vastlegt."
      - "Van wie? Van je gasten en deelnemers."
      - "De verwerking ziet op verzekerden, begunstigden en tussenpersonen."
    en:
      - "The data concerns Customer's end users, staff and suppliers."
      - "☒ Employees ☒ Customers ☐ Children ☒ Website visitors"
      - "• Natural persons authorised by Customer to use the Services"
      - "Type of individuals | Patients, carers, members of the public"
  - meets: [3, 4]
    fr:
      - "Salariés du Client | Nom, matricule, coordonnées, absences, rémunération"
      - "Pour les candidats : identité, CV, lettre de motivation et prétentions salariales."
      - "Le Prestataire a accès aux coordonnées et à l'historique d'achat des clients du Commerçant."
      - "Les catégories de données et de personnes concernées figurent dans la fiche annexée."
    nl:
      - "Sollicitanten | Naam, cv, motivatiebrief, beschikbaarheid"
      - "Van klanten van de Handelaar: afleveradres, telefoonnummer en bestelde artikelen."
      - "Verwerker krijgt toegang tot de NAW-gegevens en dossiernummers van patiënten van de Praktijk."
      - "De categorieën betrokkenen en persoonsgegevens zijn gespecificeerd in Bijlage 1."
    en:
      - "Drivers | Name, licence number, trip history"
  - fails: [1, 2, 3, 4]
    fr:
      - "Une fiche décrivant les traitements sera établie par les Parties au cours de l'exécution du marché."
      - "Le détail des traitements n'est pas repris ici et sera communiqué le moment venu."
    nl:
      - "De bijlage met de beschrijving van de verwerkingen wordt na de gunning nog opgemaakt."
      - "Wat we precies verwerken, van wie, waarvoor en hoe lang, leggen we later samen vast."
    en:
      - "The parties will draw up a processing schedule once the project is under way."
  - fails: [1]
    fr:
      - "La période de traitement sera fixée par un accord à intervenir."
    nl:
      - "Looptijd van de verwerking: wordt later ingevuld."
  - fails: [2]
    fr:
      - "Finalités | Seront arrêtées après l'atelier de lancement"
    nl:
      - "Waarvoor de gegevens gebruikt gaan worden, moet nog worden afgesproken."
  - fails: [3]
    fr:
      - "Types de données : à préciser ultérieurement par le Client."
    nl:
      - "Soorten gegevens | Nog niet bekend, volgt na de pilot"
    en:
      - "Types of personal data | To be confirmed after onboarding"
  - fails: [4]
    fr:
      - "Les personnes concernées seront identifiées dans une phase ultérieure."
    nl:
      - "De kring van betrokkenen wordt in een latere fase bepaald."
  - mentions: true
    fr:
      - "La nature des opérations réalisées sur les données est [à préciser]."
      - "Traitement | Finalité | Catégories de données | Personnes concernées | Durée"
      - "Les catégories de personnes concernées sont les suivantes :"
      - "Le traitement porte sur les types de données ci-après :"
      - "Données sensibles traitées (le cas échéant) : sans objet."
      - "Cette liste n'est pas exhaustive."
      - "Décrivez ici, le plus précisément possible, l'objet et les finalités de la prestation."
      - "Le Client avertit Nuagerie s'il entend lui confier d'autres catégories de données."
      - "L'Hébergeur n'a pas connaissance de la nature des données déposées sur ses serveurs."
      - "Pour l'exécution du service, le responsable de traitement met à la disposition du sous-traitant les informations nécessaires."
    nl:
      - "Verwerking | Doel | Categorieën gegevens | Betrokkenen | Duur"
      - "Het betreft de volgende categorieën van betrokkenen:"
      - "Verwerker verwerkt de hieronder aangekruiste gegevens:"
      - "Bijzondere persoonsgegevens: niet van toepassing."
      - "[Beschrijf hier de aard en het doel van de verwerking]"
      - "Deze opsomming is niet limitatief."
      - "Opdrachtgever meldt het wanneer hij de dienst voor andere doeleinden gaat inzetten."
      - "Wolkenwerf weet niet welke gegevens de Klant op de servers plaatst."
      - "Deze overeenkomst regelt de verwerking van persoonsgegevens in het kader van de Hoofdovereenkomst."
    en:
      - "Purpose | Data categories | Data subjects | Duration"
      - "The processing includes the following types of personal data:"
      - "[Describe the nature and purposes of the processing]"
  - unrelated: true
    fr:
      - "a) la nature de la violation, y compris, si possible, les catégories et le nombre approximatif d'enregistrements de données concernés ;"
      - "– le nom et les coordonnées du délégué à la protection des données ou d'un autre point de contact ;"
      - "– les catégories de traitements effectués pour le compte de chaque responsable, à inscrire au registre ;"
      - "Nom, fonction et coordonnées de la personne de contact : Anne Rigaux, juriste"
      - "Il appartient au responsable de traitement de fournir l'information aux personnes concernées au moment de la collecte des données."
      - "Les personnes concernées disposent d'un droit d'accès, de rectification, d'effacement et de portabilité."
      - "Au terme de la prestation, le Sous-traitant détruit toutes les données à caractère personnel."
      - "L'obligation de secret subsiste cinq ans après la fin du Contrat."
      - "Pendant toute la durée du Contrat, le Prestataire maintient une assurance couvrant ses activités."
      - "« Données sensibles » désigne les données révélant l'origine raciale ou ethnique, les opinions politiques, les convictions religieuses ou l'état de santé."
      - "Les présentes clauses ont pour objet de garantir la conformité avec l'article 28, paragraphes 3 et 4, du règlement."
      - "Stockelis SAS | Hébergement | Roubaix, France"
      - "• Chiffrement des sauvegardes et conservation des journaux d'accès"
      - "L'audit a pour seule finalité de vérifier le respect de l'Accord."
      - "L'analyse d'impact décrit les opérations envisagées et évalue les risques pour les personnes."
      - "Les employés, consultants et intérimaires du Sous-traitant sont formés chaque année."
      - "Le Client peut résilier moyennant un préavis de trois mois."
      - "Les coordonnées bancaires du Titulaire figurent à l'acte d'engagement."
      - "Tout dommage, de quelque nature que ce soit, doit être déclaré dans le mois."
      - "La demande d'agrément indique l'objet et la durée du contrat envisagé avec le sous-traitant ultérieur."
      - "Raison sociale | Adresse du siège | Numéro SIRET"
      - "Nous ne vendons jamais les données de vos clients."
    nl:
      - "a) de aard van het datalek, waar mogelijk onder vermelding van de categorieën en het aantal betrokkenen;"
      - "– de naam en contactgegevens van de functionaris voor gegevensbescherming;"
      - "Welke soorten gegevens zijn bij het incident gelekt?"
      - "Naam, functie en contactgegevens van de contactpersoon: J. Terpstra, privacy officer"
      - "De Verantwoordelijke informeert de betrokkenen over de verwerking van hun gegevens."
      - "Betrokkenen hebben recht op inzage, correctie, verwijdering en overdraagbaarheid."
      - "Na afloop van de verwerkingsdiensten wist Verwerker alle persoonsgegevens."
      - "Verplichtingen die naar hun aard bestemd zijn om voort te duren, blijven na het einde gelden."
      - "Gedurende de looptijd mag Opdrachtgever eenmaal per jaar een audit laten uitvoeren."
      - "Bijzondere persoonsgegevens: gegevens waaruit ras, politieke opvattingen, geloof of gezondheid blijken, als bedoeld in artikel 9 AVG."
      - "Het doel van deze bepalingen is de naleving van artikel 28, leden 3 en 4, te waarborgen."
      - "Rekenhal B.V. | Datacenter | Almere"
      - "• Versleutelde opslag en dagelijkse back-up"
      - "De beveiliging is afgestemd op de aard, de omvang en het doel van de verwerking."
      - "Werknemers, stagiairs en uitzendkrachten van Verwerker tekenen voor geheimhouding."
      - "De opzegtermijn bedraagt twee maanden."
      - "Het rekeningnummer en het btw-nummer van Leverancier staan op de factuur."
      - "Bedrijfsnaam | Adres | Ondernemingsnummer"
      - "De gegevens worden niet voor eigen doeleinden van Opdrachtnemer gebruikt."
      - "Overmacht die langer dan zestig dagen duurt, geeft recht op ontbinding."
    en:
      - "(a) the categories and approximate number of data subjects affected by the breach;"
      - "Contact person's name, position and contact details: R. Okafor, Counsel"
      - "Customer is responsible for giving privacy notices to its employees and end users."
      - "Confidentiality obligations survive the term of this DPA."
      - "\"Processing\" covers any operation on data, such as collection, storage, use or disclosure."
      - "Racklane GmbH | Cloud hosting | Frankfurt"
      - "Processor keeps a record of all categories of processing activities."
      - "Vendor shall carry cyber insurance for the duration of the Agreement."
  - meets: [1]
    fr:
      - "Le présent avenant suit le sort du Contrat et s'applique jusqu'à son terme."
      - "Période de traitement | Du 1er septembre 2024 au 31 août 2028"
    nl:
      - "Deze bijlage volgt de duur van het raamcontract, verlengingen inbegrepen."
      - "Periode van verwerking | Van 1 maart 2025 tot en met 28 februari 2029"
  - meets: [2]
    fr:
      - "Service(s) fourni(s) : télésecrétariat et prise de rendez-vous."
      - "Les données sont traitées dans le but d'assurer le suivi des dossiers et la gestion électronique des documents."
      - "• maintenance et assistance aux utilisateurs du logiciel ;"
    nl:
      - "De verwerking gebeurt met het oog op het organiseren van enquêtes en het rapporteren van de resultaten."
      - "• onderhoud van de applicatie en ondersteuning van gebruikers;"
    en:
      - "Purpose(s) for which the personal data is processed on behalf of the controller: event registration and badge printing."
  - meets: [3]
    fr:
      - "Les données concernées sont : civilité, nom, adresse de livraison, numéro de client et détail des commandes."
      - "– numéro de téléphone fixe et mobile ;"
      - "• photographie, signature, sexe et langue ;"
    nl:
      - "De volgende gegevens worden verwerkt: voorletters, achternaam, klantnummer en factuuradres."
      - "– telefoonnummer en e-mailadres;"
      - "• geboorteplaats, nationaliteit en handtekening;"
    en:
      - "(c) username, hashed password and activity history;"
  - meets: [4]
    fr:
      - "Les personnes concernées par le traitement sont les utilisateurs de l'application."
      - "– stagiaires, apprenants et formateurs ;"
      - "• anciens clients et contacts commerciaux du Responsable"
    nl:
      - "De betrokkenen zijn de gebruikers van de app."
      - "– cursisten, studenten en docenten;"
    en:
      - "The personal data relates to tenants, guarantors and their household members."
