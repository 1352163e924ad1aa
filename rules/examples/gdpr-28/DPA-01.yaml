# Model-written and model-labelled.
rule: DPA-01
headings: ["Description du traitement", "Description du traitement faisant l'objet de la sous-traitance", "Objet et durée", "Nature et finalités", "Données traitées", "Personnes concernées", "Caractéristiques du traitement", "Annexe 1 – Détails du traitement", "Durée", "Onderwerp van de verwerking", "Voorwerp en duur", "Aard en doel van de verwerking", "Doeleinden van verwerking", "Categorieën persoonsgegevens", "Betrokkenen", "Bijlage 1: Overzicht van de verwerkingen", "Specificatie persoonsgegevens", "Looptijd", "Details of processing", "Scope of processing", "Subject matter and duration", "Nature and purpose", "Categories of data", "Data subjects"]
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
