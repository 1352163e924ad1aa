# Model-written and model-labelled.
rule: NDA-07
side: recipient
headings:
  - "Restitution"
  - "Restitution ou destruction"
  - "Sort des informations"
  - "Restitution des documents"
  - "Fin de l'accord"
  - "Conservation de copies"
  - "Destruction des supports"
  - "Teruggave"
  - "Teruggave of vernietiging"
  - "Teruggave van documenten"
  - "Gevolgen van beëindiging"
  - "Bewaren van kopieën"
  - "Inleveren en wissen"
  - "Return of materials"
  - "Return or destruction"
  - "Retention"
  - "Consequences of termination"
  - "Deletion of Confidential Information"
  - "Retour des Informations Confidentielles"
  - "Copies d'archives et sauvegardes"
  - "Teruggave van Vertrouwelijke Informatie"
  - "Archiefkopieën en back-ups"
  - "Return of Confidential Information"
  - "Retained copies"
groups:
  - meets: [1, 2]
    fr:
      - "La Partie Réceptrice pourra toutefois conserver les copies requises par la loi ou la réglementation ainsi que celles issues de ses procédures de sauvegarde automatique."
      - "Sur demande, le Bénéficiaire détruit les documents, à l'exception de ceux qu'il est légalement tenu d'archiver et des fichiers présents dans ses back-ups."
      - "Vous pouvez garder ce que la loi vous oblige à garder, et vous ne devez pas nettoyer vos copies de secours."
      - "L'obligation de restitution ne s'étend ni aux archives réglementaires ni aux bandes de sauvegarde constituées dans le cours normal des affaires."
    nl:
      - "De Ontvangende Partij mag evenwel kopieën behouden die zij krachtens wet- of regelgeving moet bewaren, alsook die in haar automatische back-upsystemen."
      - "Op verzoek worden de stukken vernietigd, behoudens wat onder een wettelijke bewaarplicht valt en wat in routinematige reservekopieën is opgeslagen."
      - "Wat je volgens de wet moet bijhouden mag je houden, en je back-ups hoef je niet op te schonen."
      - "De teruggaveplicht geldt niet voor reglementair verplichte archieven en evenmin voor periodieke veiligheidskopieën."
    en:
      - "The Recipient may retain copies to the extent required by law or regulation and copies created by its automatic electronic backup procedures."
      - "On request it shall destroy the materials, other than records it must keep under statute and data held on disaster recovery systems."
      - "You can keep what the law says you must, and you need not clean out your ordinary backups."
  - meets: [1]
    fr:
      - "Le Destinataire est autorisé à garder un exemplaire afin de satisfaire à ses obligations légales ou réglementaires."
      - "Les pièces sont restituées, sauf celles dont la conservation est imposée par une disposition impérative."
      - "(i) les documents que ses règles professionnelles ou la législation comptable l'obligent à archiver ;"
      - "Échappent à la destruction les dossiers qu'une autorité de contrôle prescrit de détenir."
      - "Lessinor efface les données sous réserve des délais légaux de conservation."
      - "Une copie peut demeurer au service juridique à des fins de conformité à la loi."
    nl:
      - "De Ontvanger mag één exemplaar bijhouden om aan zijn wettelijke verplichtingen te voldoen."
      - "De documenten worden terugbezorgd, tenzij de wet bewaring ervan voorschrijft."
      - "(i) stukken die hij op grond van beroepsregels of fiscale wetgeving dient te archiveren;"
      - "Dossiers die van de toezichthouder beschikbaar moeten blijven, hoeven niet te worden vernietigd."
      - "Zennova wist de gegevens met inachtneming van de wettelijke bewaartermijnen."
      - "Een afschrift mag bij de juridische dienst blijven voor zover dwingend recht dat vergt."
    en:
      - "One copy may be kept solely for legal and regulatory compliance purposes."
      - "The documents shall be returned unless applicable law requires their retention."
      - "(i) records that it is obliged to preserve under statute or professional rules;"
  - meets: [2]
    fr:
      - "Le Bénéficiaire n'est pas tenu d'effacer les sauvegardes informatiques générées automatiquement."
      - "(ii) les copies électroniques créées par ses systèmes d'archivage et de back-up habituels ;"
      - "Les données figurant sur des supports de secours peuvent y rester jusqu'à leur écrasement selon le cycle normal."
      - "La suppression ne vise pas les fichiers de reprise après sinistre, qui ne sont pas aisément accessibles."
      - "Tout est détruit sur demande, hormis les sauvegardes de routine des serveurs."
    nl:
      - "De Ontvanger hoeft automatisch aangemaakte back-ups niet te wissen."
      - "(ii) elektronische kopieën die door de gebruikelijke archiverings- en back-upprocedures zijn ontstaan;"
      - "Gegevens op reservetapes mogen blijven staan tot zij volgens de normale cyclus worden overschreven."
      - "De verwijderplicht strekt zich niet uit tot moeilijk toegankelijke herstelbestanden."
      - "Alles wordt op verzoek vernietigd, uitgezonderd de dagelijkse reservekopieën van de servers."
    en:
      - "The Recipient is not required to purge backup media made in the ordinary course of business."
      - "(ii) computer files created by automatic archiving and back-up routines;"
      - "Data in system snapshots may remain until overwritten in the normal cycle."
  - fails: [1, 2]
    fr:
      - "Le Bénéficiaire restitue l'intégralité des documents sans en conserver aucune copie, sous quelque forme que ce soit."
      - "Aucune reproduction ne peut être gardée, pas même à titre d'archive légale ou de sauvegarde."
      - "Tous les exemplaires, sans exception, doivent être irréversiblement détruits."
      - "Il certifie par écrit n'avoir retenu ni copie, ni extrait, ni trace des Informations."
    nl:
      - "De Ontvanger geeft alle stukken terug zonder enige kopie, in welke vorm ook, achter te houden."
      - "Er mag niets worden bewaard, ook niet als wettelijk archief of als back-up."
      - "Alle exemplaren moeten zonder uitzondering onherroepelijk worden vernietigd."
      - "Hij verklaart schriftelijk dat hij geen afschriften of uittreksels meer bezit."
    en:
      - "The Recipient shall return everything and shall not retain any copies, extracts or other reproductions."
      - "No copy may be kept for any reason, whether legal, archival or backup."
      - "Every copy, without exception, must be irretrievably destroyed."
  - fails: [1]
    fr:
      - "La destruction s'impose même lorsqu'une règle légale prescrit la conservation."
      - "Le Destinataire ne peut invoquer ses obligations réglementaires d'archivage pour garder un dossier."
      - "Aucun exemplaire ne sera retenu à des fins de conformité."
    nl:
      - "De stukken moeten worden vernietigd, zelfs als er een wettelijke bewaarplicht op rust."
      - "De Ontvanger kan zich niet op archiveringsvoorschriften beroepen om documenten te houden."
      - "Voor compliancedoeleinden mag geen exemplaar achterblijven."
    en:
      - "Statutory retention duties do not entitle the Recipient to keep anything."
      - "Destruction is required notwithstanding any regulatory record-keeping rule."
  - fails: [2]
    fr:
      - "Les données sont effacées de tous les systèmes, y compris des sauvegardes."
      - "La purge porte également sur les bandes de secours et les back-ups hébergés dans le cloud."
      - "Vous devez aussi supprimer nos fichiers de vos copies de sécurité."
    nl:
      - "De gegevens worden van alle systemen verwijderd, met inbegrip van back-ups."
      - "Ook reservekopieën en cloudarchieven moeten volledig worden gewist."
      - "Je haalt onze bestanden eveneens uit je veiligheidskopieën."
    en:
      - "The data must be erased from all systems, including backups."
      - "Deletion extends to disaster recovery tapes and archived snapshots."
  - meets: [1]
    fails: [2]
    fr:
      - "Seule la copie exigée par la loi peut subsister, les sauvegardes devant être purgées."
    nl:
      - "Alleen het wettelijk vereiste exemplaar mag blijven; back-ups moeten worden gewist."
    en:
      - "Legally required records may be kept, but all backups must be wiped."
  - meets: [2]
    fails: [1]
    fr:
      - "Les sauvegardes automatiques sont tolérées, mais aucune archive ne peut être gardée au titre d'une obligation légale."
    nl:
      - "Gewone back-ups mogen blijven bestaan, maar een wettelijke bewaarplicht geeft geen recht op een kopie."
    en:
      - "Routine backups may remain, but nothing may be held back on regulatory grounds."
  - mentions: true
    fr:
      - "À première demande de la Partie Émettrice, la Partie Réceptrice lui restituera ou détruira les Informations Confidentielles ainsi que leurs copies."
      - "Le Bénéficiaire s'engage à retourner, dans les quinze jours d'une demande écrite, les documents et supports qui lui ont été remis."
      - "Si nous vous le demandons, vous nous rendez nos dossiers et effacez nos fichiers."
      - "(f) les renvoyer ou les supprimer, au choix de la Société, sur simple requête ;"
      - "Au terme de l'accord ou plus tôt si Lessinor l'exige, les échantillons, plans et notes sont remis à leur propriétaire ou détruits."
    nl:
      - "Op eerste verzoek van de Verstrekkende Partij zal de Ontvangende Partij de Vertrouwelijke Informatie en de kopieën daarvan teruggeven of vernietigen."
      - "De Ontvanger bezorgt de documenten en dragers binnen tien werkdagen na een schriftelijke vraag terug."
      - "Als wij erom vragen, lever je onze stukken in en wis je onze bestanden."
      - "f) deze naar keuze van de Vennootschap te retourneren of te verwijderen zodra zij dat verlangt;"
      - "Bij het einde van de overeenkomst, of eerder indien Zennova dat wenst, worden monsters, tekeningen en notities geretourneerd dan wel vernietigd."
    en:
      - "Upon the Disclosing Party's written request, the Receiving Party shall promptly return or destroy the Confidential Information and any copies."
      - "(e) on demand, deliver up the documents and erase the data from its systems;"
      - "When we ask, give back our materials or delete them."
  - mentions: true
    fr:
      - "La destruction est confirmée par une attestation signée d'un dirigeant."
      - "Les copies conservées restent soumises au présent Accord."
      - "La restitution ne met pas fin à l'obligation de confidentialité."
      - "En cas d'abandon du Projet, le Candidat détruit l'ensemble des pièces reçues."
    nl:
      - "De vernietiging wordt door een bestuurder schriftelijk bevestigd."
      - "Achtergehouden exemplaren blijven onder deze Overeenkomst vallen."
      - "Alle informatie moet op eenvoudig verzoek onmiddellijk worden terugbezorgd."
      - "De verzendkosten van de teruggave zijn voor de Verstrekker."
    en:
      - "An officer shall certify the destruction in writing."
      - "Any retained copy remains subject to this Agreement."
  - unrelated: true
    fr:
      - "Veuillez nous retourner un exemplaire signé de la présente lettre."
      - "Le Bénéficiaire protège les données contre la perte, l'altération et la destruction accidentelle."
      - "Chaque Partie conserve un original de la convention."
      - "Le badge visiteur est rendu à l'accueil en fin de journée."
      - "La clause nulle est réputée supprimée et remplacée par une clause valable."
      - "Sur demande, la Société fournit des explications complémentaires."
      - "Les Informations ne peuvent être copiées ni reproduites sans autorisation."
      - "La divulgation exigée par la loi est permise après avis à l'autre Partie."
      - "Chaque Partie peut prendre des mesures conservatoires pour la sauvegarde de ses droits."
    nl:
      - "Gelieve een ondertekend exemplaar van deze brief terug te sturen."
      - "De Ontvanger beveiligt de gegevens tegen verlies en onopzettelijke vernietiging."
      - "Iedere Partij bewaart één origineel van deze overeenkomst."
      - "Partijen doen afstand van het recht om vernietiging van de overeenkomst wegens dwaling te vorderen."
      - "Een nietige of vernietigbare bepaling wordt door een geldige vervangen."
      - "Op eerste verzoek geeft de Vennootschap nadere toelichting."
      - "Zonder toestemming mogen geen kopieën worden gemaakt."
      - "Wettelijk verplichte bekendmaking aan een toezichthouder is toegestaan."
    en:
      - "Please sign and return the enclosed copy of this letter."
      - "The Recipient shall guard against accidental loss or destruction of the data."
      - "A scanned copy has the same effect as an original."
      - "The Discloser retains title to its inventions."
      - "Disclosure required by law or regulation is not a breach."
  - meets: [1, 2]
    fr:
      - "Nonobstant ce qui précède, le Récipiendaire et ses Représentants ne seront pas tenus de restituer ou de détruire les Informations Confidentielles dont la conservation est exigée par une loi, un règlement, une autorité de tutelle ou les règles de leur profession, ni celles qui ont été enregistrées par leurs systèmes automatiques de sauvegarde informatique, étant précisé que ces éléments resteront soumis au présent Accord aussi longtemps qu'ils seront détenus."
      - "Le Destinataire peut retenir des copies (i) pour se conformer à la loi applicable et (ii) stockées dans des back-ups électroniques de routine."
      - "Cette obligation ne vise ni les archives légales ni les sauvegardes."
      - "Vous nous rendrez le tout, sauf ce que vos obligations comptables vous imposent de garder et ce qui dort dans les sauvegardes de vos serveurs."
    nl:
      - "In afwijking van het voorgaande zijn de Ontvangende Partij en haar Vertegenwoordigers niet gehouden Vertrouwelijke Informatie terug te geven of te vernietigen voor zover zij die ingevolge de wet, een voorschrift van een toezichthouder of hun beroepsregels moeten bewaren, of voor zover die door hun automatische back-upprocedures is vastgelegd, met dien verstande dat deze Overeenkomst daarop van toepassing blijft zolang zij wordt bewaard."
      - "Dit geldt niet voor wettelijke archieven en back-ups."
      - "De Ontvanger mag kopieën behouden (i) om aan toepasselijk recht te voldoen en (ii) opgeslagen in routine elektronische back-ups."
    en:
      - "Notwithstanding the foregoing, the Receiving Party and its Representatives may retain Confidential Information to the extent that they must do so to comply with any law, rule of a professional body or requirement of a regulator, and shall not be obliged to erase information contained in archived computer back-ups made under their usual security procedures, provided that anything so retained stays subject to this Agreement."
      - "This does not apply to statutory records or backups."
  - meets: [1]
    fr:
      - "– sauf obligation légale de conservation ;"
      - "Il pourra néanmoins en garder un jeu dans la mesure où la réglementation qui lui est applicable l'exige."
      - "L'Université conserve les pièces que la législation sur les archives publiques lui interdit d'éliminer."
      - "Le Prestataire supprime toutes les données et détruit les copies existantes, à moins que le droit de l'Union ou le droit national n'en exige la conservation."
      - "Les réviseurs et avocats du Repreneur gardent les dossiers de travail prescrits par leurs normes professionnelles."
    nl:
      - "- behoudens een wettelijke bewaarplicht;"
      - "Hij mag er niettemin een set van houden voor zover de op hem toepasselijke regelgeving dat eist."
      - "De Gemeente behoudt de bescheiden die zij op grond van de Archiefwet niet mag vernietigen."
      - "Leverancier wist alle gegevens en bestaande kopieën, tenzij opslag Unierechtelijk of lidstaatrechtelijk verplicht is."
    en:
      - "It may nevertheless keep a set where the regulations that govern it so demand."
      - "The Recipient shall return the information on request, but may keep a copy to the extent that it is required to archive it under applicable laws."
      - "• except where retention is mandatory by law"
  - meets: [2]
    fr:
      - "– hors sauvegardes automatiques ;"
      - "Il n'est pas exigé de rechercher les fichiers résiduels dans les copies de sécurité réalisées périodiquement."
      - "Ne sont pas concernés les courriels et documents captés par l'archivage informatique automatisé, pourvu qu'ils ne soient pas restaurés."
    nl:
      - "- automatische back-ups uitgezonderd;"
      - "Restbestanden in periodiek gemaakte veiligheidskopieën hoeven niet te worden opgespoord."
      - "E-mails die het IT-systeem vanzelf heeft weggeschreven naar een reservekopie mogen daar blijven, mits zij niet worden teruggezet."
    en:
      - "Nothing requires the deletion of copies that its IT systems have backed up automatically."
      - "• routine backups excepted"
  - fails: [1, 2]
    fr:
      - "À première demande, et au plus tard huit jours après la fin des discussions, le Repreneur retournera au Cédant l'ensemble des documents qui lui auront été confiés, effacera de manière définitive tous les fichiers correspondants et lui confirmera sur l'honneur que ni lui ni ses conseils n'en ont gardé de copie, de résumé ou de reproduction, sur quelque support et à quelque titre que ce soit."
      - "Il n'en conservera aucune copie."
      - "Je rendrai tous les dossiers à la fin de ma mission, sans en garder de double."
      - "– ne rien retenir, ni original ni reproduction ;"
    nl:
      - "Op eerste verzoek en uiterlijk acht dagen na het afbreken van de gesprekken bezorgt de Overnemer alle toevertrouwde stukken terug, wist hij de bijbehorende bestanden definitief en bevestigt hij op erewoord dat hij noch zijn adviseurs er om welke reden ook een kopie, samenvatting of afdruk van hebben gehouden."
      - "Kopieën mogen niet worden behouden."
      - "Ik lever alles in en houd geen enkel duplicaat achter."
    en:
      - "No copies shall be kept."
      - "You will send everything back without retaining any copy, summary or note in any medium."
  - fails: [1]
    fr:
      - "Ses propres obligations légales d'archivage ne l'en dispensent pas."
      - "Même les pièces que la réglementation comptable impose de garder doivent être rendues, sans copie."
    nl:
      - "Zijn eigen wettelijke archiefplicht ontslaat hem daar niet van."
      - "Ook stukken die hij volgens de boekhoudwet moet bijhouden, gaan zonder afschrift terug."
    en:
      - "Its own legal duty to keep records is no ground for holding anything back."
  - fails: [2]
    fr:
      - "Cet effacement s'étend aux serveurs miroirs et à toutes les copies de sauvegarde."
      - "Le Destinataire purgera l'Information de tout ordinateur, incluant les médias de back-up."
    nl:
      - "Dat wissen omvat ook de spiegelservers en alle reservekopieën."
      - "De Ontvanger zuivert de Informatie uit elke computer, inclusief back-upmedia."
    en:
      - "This includes mirrored servers and all back-up copies."
  - mentions: true
    fr:
      - "Le Récipiendaire s'oblige à rendre ou à détruire les Informations Confidentielles sur simple demande de l'Émetteur."
      - "– les retourner à la fin du Projet ;"
      - "Sur demande écrite, tous les documents et toutes copies de ceux-ci seront promptement retournés au Divulgateur."
      - "Un certificat de destruction est adressé sous quinze jours."
      - "Ce qui est ainsi gardé demeure confidentiel."
      - "Le Matériel non utilisé est réexpédié à l'Université ou éliminé."
      - "Les Informations et leurs reproductions restent la propriété de la Société et lui seront restituées immédiatement à sa demande."
      - "Si vous ne donnez pas suite, merci de supprimer le dossier."
    nl:
      - "Wederpartij zal de Vertrouwelijke Informatie op eerste verzoek retourneren of vernietigen."
      - "- ze na het Project terug te bezorgen;"
      - "Alle documenten en alle kopieën daarvan worden op schriftelijk verzoek prompt aan de Onthuller teruggegeven."
      - "Binnen vijftien dagen volgt een attest van vernietiging."
      - "Wat aldus wordt bewaard, blijft vertrouwelijk."
      - "Ongebruikt Materiaal gaat terug naar de Universiteit."
    en:
      - "All documents and all copies thereof shall be promptly returned to the Company on its written request."
      - "(c) destroy it when the Project ends;"
      - "Whatever is so kept stays confidential."
      - "If you decide not to bid, please delete the file."
      - "Unused Material shall be shipped back to the University."
  - unrelated: true
    fr:
      - "Le Prestataire réalise une sauvegarde quotidienne et chiffrée des données de l'Agence."
      - "– ne pas en faire de copie, sauf pour les besoins du Projet ;"
      - "Le Récipiendaire peut communiquer ce que la loi ou une autorité de contrôle l'oblige à communiquer."
      - "L'Émetteur conserve tous ses droits sur les Informations."
      - "Il s'engage à conserver les documents en lieu sûr."
      - "Fait en deux exemplaires, chaque Partie reconnaissant avoir reçu le sien."
      - "Le mémoire est archivé à la bibliothèque sous embargo."
      - "La Société fait l'objet d'une procédure de sauvegarde."
      - "Une copie numérisée du présent Accord vaut original."
      - "Chacun respecte les obligations légales et réglementaires propres à son activité."
    nl:
      - "Leverancier maakt dagelijks een versleutelde back-up van de gegevens van de Gemeente."
      - "- er geen kopieën van te maken, behalve voor het Project;"
      - "De Ontvanger mag meedelen wat de wet of een toezichthouder hem verplicht mee te delen."
      - "De Verstrekker behoudt al zijn rechten op de Informatie."
      - "Hij bewaart de documenten op een veilige plaats."
      - "Opgemaakt in twee exemplaren, waarvan elke Partij er één ontvangt."
      - "De scriptie wordt onder embargo in de bibliotheek gearchiveerd."
    en:
      - "The Supplier shall take encrypted backups of the Authority's data every day."
      - "(b) make no copies except as needed for the Purpose;"
      - "The Recipient may disclose what a law or regulator requires it to disclose."
      - "It shall keep the documents in a secure place."
      - "Each party keeps one signed copy of this Agreement."
