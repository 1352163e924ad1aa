# Model-written and model-labelled.
rule: DPA-06
headings: ["Assistance", "Exercice des droits des personnes", "Droits des personnes concernées", "Aide du sous-traitant", "Assistance au responsable du traitement", "Analyse d'impact", "Coopération", "Devoir de collaboration", "Bijstand", "Rechten van betrokkenen", "Afhandeling verzoeken van betrokkenen", "Medewerking", "Bijstandsverplichting", "Gegevensbeschermingseffectbeoordeling", "Ondersteuning", "DPIA en voorafgaande raadpleging", "Data subject rights", "Data subject requests", "Cooperation and assistance", "Data protection impact assessment and prior consultation"]
groups:
  - meets: [1]
    fr:
      - "Dans la mesure du possible, le sous-traitant aide le responsable de traitement à s'acquitter de son obligation de donner suite aux demandes d'exercice des droits des personnes concernées."
      - "Le Prestataire prête son concours au Client pour répondre aux demandes d'accès, de rectification, d'effacement, d'opposition, de limitation et de portabilité."
      - "(e) assister le Responsable, par des mesures techniques et organisationnelles appropriées, dans le traitement des demandes fondées sur le chapitre III du RGPD ;"
      - "Si une personne veut consulter ou faire supprimer ses données, nous vous aidons à lui répondre."
      - "Kermadec met à disposition les fonctionnalités et les informations permettant au Client de satisfaire aux droits des intéressés dans les délais légaux."
      - "Le Titulaire transmet toute demande d'un usager relative à ses données et coopère à la préparation de la réponse."
      - "Le sous-traitant doit répondre, au nom et pour le compte du responsable, aux demandes des personnes exerçant leurs droits."
      - "Une collaboration pleine et entière est apportée à l'Affilié lorsqu'un travailleur fait valoir les droits prévus aux articles 15 à 22."
    nl:
      - "Verwerker verleent Verwerkingsverantwoordelijke, voor zover mogelijk, bijstand bij het vervullen van diens plicht om verzoeken om uitoefening van de rechten van de betrokkene te beantwoorden."
      - "Opdrachtnemer verleent volledige medewerking aan verzoeken om inzage, correctie, verwijdering, beperking of overdracht van gegevens."
      - "e) de Klant met passende technische en organisatorische maatregelen bij te staan bij de verzoeken uit hoofdstuk III AVG;"
      - "Wil iemand zijn gegevens inzien of laten wissen, dan helpen we je daarbij."
      - "Duinzicht stelt de Afnemer in staat binnen de wettelijke termijnen aan de rechten van betrokkenen te voldoen."
      - "De Dienstverlener stuurt het verzoek van een betrokkene door en ondersteunt het Bestuur bij de afhandeling."
      - "Leverancier werkt eraan mee dat betrokkenen hun rechten uit de artikelen 15 tot en met 22 kunnen uitoefenen."
    en:
      - "Processor shall assist the Company, insofar as this is possible, in responding to requests to exercise Data Subject rights."
      - "We will help you deal with people who ask to access, correct, export or erase their data."
      - "(e) provide reasonable cooperation so that Customer can meet its obligations under Chapter III of the GDPR;"
      - "Where Client cannot fulfil a data subject request through the Service, Wexmoor will give the necessary support."
  - meets: [2]
    fr:
      - "Le sous-traitant aide le responsable du traitement à garantir le respect des obligations prévues aux articles 32 à 36 du RGPD, compte tenu de la nature du traitement et des informations à sa disposition."
      - "Le sous-traitant aide le responsable de traitement pour la réalisation d'analyses d'impact relatives à la protection des données."
      - "Le Prestataire assiste le Client en matière de sécurité, de notification des violations, d'AIPD et de consultation préalable de l'autorité de contrôle."
      - "– apporter son concours aux études d'impact sur la vie privée et, le cas échéant, à la consultation de la CNIL ;"
      - "Nous vous fournissons l'aide nécessaire pour évaluer les risques, déclarer une fuite et mener votre analyse d'impact."
      - "Kermadec collabore avec le Responsable afin qu'il remplisse ses obligations de sécurisation et de communication des violations à l'autorité et aux personnes."
      - "Le Titulaire contribue, sur demande, à toute analyse d'impact conduite par l'Acheteur."
    nl:
      - "Rekening houdend met de aard van de verwerking en de hem ter beschikking staande informatie verleent Verwerker bijstand bij het doen nakomen van de verplichtingen uit hoofde van de artikelen 32 tot en met 36 AVG."
      - "Opdrachtnemer werkt mee aan een gegevensbeschermingseffectbeoordeling en een eventuele voorafgaande raadpleging van de Autoriteit Persoonsgegevens."
      - "Duinzicht ondersteunt de Klant bij de beveiliging, het melden van datalekken en het uitvoeren van een DPIA."
      - "Moet je een privacy impact assessment doen, dan helpen wij je met de nodige informatie."
      - "f) de Verantwoordelijke bij te staan bij zijn beveiligingsplicht, de melding van inbreuken aan de toezichthouder en de GEB;"
      - "De Dienstverlener biedt alle redelijke hulp bij effectbeoordelingen en bij kennisgevingen aan de Gegevensbeschermingsautoriteit."
      - "Indien een DPIA verplicht is, levert Leverancier daaraan op eerste verzoek zijn bijdrage."
    en:
      - "Processor shall assist Controller in ensuring compliance with Articles 32 to 36 GDPR, taking into account the information available to it."
      - "Vendor shall provide reasonable assistance with any data protection impact assessments and prior consultations with Supervisory Authorities."
      - "We will support you with your security duties, breach notifications and DPIAs."
      - "(f) cooperate in any privacy impact assessment and in Customer's reporting of breaches to regulators;"
  - meets: [1, 2]
    fr:
      - "Le Fournisseur assiste le Client tant pour les demandes des personnes concernées que pour ses obligations au titre des articles 32 à 36."
      - "Son aide couvre l'exercice des droits, la sécurité du traitement, la gestion des violations et les analyses d'impact."
      - "Kermadec coopère, aux frais du Client, au respect des articles 12 à 23 et 32 à 36 du Règlement."
    nl:
      - "Verwerker staat Opdrachtgever bij in de nakoming van de artikelen 12 tot 23 en 32 tot 36 van de Verordening."
      - "Wij helpen u bij inzageverzoeken, beveiligingsvraagstukken, datalekmeldingen en DPIA's."
      - "De medewerking van Duinzicht omvat zowel de rechten van betrokkenen als effectbeoordelingen en de meldplicht."
    en:
      - "Supplier shall assist Client in responding to any Data Subject request and in meeting its obligations on security, breach notification, impact assessments and consultations."
      - "Wexmoor will, at Customer's cost, help with individuals' rights requests and DPIAs."
  - fails: [1]
    fr:
      - "Le Prestataire n'apporte aucune aide pour les demandes des personnes concernées."
      - "Le Client fait seul son affaire des demandes d'accès ou d'effacement, sans pouvoir solliciter Kermadec."
      - "Nous ne traitons ni ne transmettons les demandes d'exercice de droits et n'y prêtons pas notre concours."
    nl:
      - "Verwerker is niet verplicht mee te werken aan verzoeken van betrokkenen."
      - "Inzage- en verwijderverzoeken handelt de Klant af zonder enige hulp van Duinzicht."
      - "Wij bieden geen ondersteuning wanneer iemand zijn privacyrechten inroept."
    en:
      - "Vendor has no obligation to assist with data subject requests."
      - "We will ignore access or erasure requests and cannot help you answer them."
  - fails: [2]
    fr:
      - "Le Sous-traitant n'est pas tenu de participer aux analyses d'impact ni aux consultations préalables."
      - "Toute assistance au titre des articles 32 à 36 est exclue."
      - "Kermadec peut refuser son concours à la notification des violations et aux AIPD."
    nl:
      - "Bijstand bij een DPIA of bij meldingen aan de toezichthouder is uitgesloten."
      - "Opdrachtnemer hoeft niet te helpen bij de verplichtingen uit de artikelen 32 tot en met 36."
      - "Leverancier mag medewerking aan effectbeoordelingen zonder opgave van redenen weigeren."
    en:
      - "Supplier shall not be required to contribute to impact assessments or breach notifications."
      - "Assistance under Articles 32 to 36 is excluded from the Services."
  - fails: [1, 2]
    fr:
      - "Le Fournisseur n'a aucun devoir d'assistance envers le Client pour le respect du RGPD."
      - "Une aide éventuelle, pour les droits des personnes comme pour les analyses d'impact, est laissée à l'entière discrétion du Prestataire."
    nl:
      - "Verwerker verleent geen enkele bijstand bij de AVG-verplichtingen van Verantwoordelijke."
      - "Duinzicht beslist vrij of zij al dan niet helpt bij verzoeken, datalekken of DPIA's."
    en:
      - "Customer must meet its GDPR duties without any help from Wexmoor."
  - mentions: true
    fr:
      - "Il appartient au responsable de traitement de fournir l'information aux personnes concernées au moment de la collecte."
      - "Les prestations d'assistance sont facturées au tarif en vigueur."
      - "Le Sous-traitant ne répond pas lui-même aux demandes, sauf autorisation."
      - "Le Client apprécie si une analyse d'impact est nécessaire."
      - "Les personnes disposent d'un droit d'accès, de rectification et d'effacement."
      - "Les demandes reçues directement sont réexpédiées à l'adresse du délégué."
      - "Les Parties collaborent de bonne foi en matière de données personnelles."
      - "Kermadec invite la personne à s'adresser au Client."
      - "Le Responsable vérifie l'identité du demandeur."
    nl:
      - "De redelijke kosten van de bijstand komen voor rekening van Opdrachtgever."
      - "Verwerker beantwoordt verzoeken van betrokkenen niet zelf."
      - "De Klant blijft verantwoordelijk voor het informeren van de betrokkenen."
      - "Verantwoordelijke beoordeelt of een DPIA nodig is."
      - "Duinzicht verwijst de betrokkene naar de Afnemer."
      - "Betrokkenen hebben recht op inzage, rectificatie en gegevenswissing."
      - "Een rechtstreeks ontvangen verzoek wordt doorgezonden."
      - "Partijen overleggen over de taakverdeling bij klachten."
    en:
      - "Assistance beyond four hours a month is chargeable."
      - "Vendor shall not respond to a Data Subject except to redirect them to Customer."
      - "Controller is responsible for deciding whether a DPIA is required."
      - "Supplier shall log each request it receives from an individual."
      - "Individuals may complain to a supervisory authority."
  - unrelated: true
    fr:
      - "L'assistance téléphonique est ouverte du lundi au vendredi."
      - "Le Sous-traitant contribue aux audits diligentés par le Client."
      - "Les droits de propriété intellectuelle restent acquis à Kermadec."
      - "Chaque Partie peut se faire assister du conseil de son choix."
      - "Les personnes concernées sont les abonnés du Client."
      - "Le Prestataire notifie toute violation dans les meilleurs délais."
      - "Le Fournisseur prend les mesures de sécurité exigées par l'article 32."
      - "Les demandes d'évolution font l'objet d'une analyse de leur impact sur le prix."
      - "Le non-exercice d'un droit ne vaut pas renonciation."
    nl:
      - "De helpdesk biedt ondersteuning bij storingen."
      - "Verwerker verleent medewerking aan audits."
      - "Kosten van rechtsbijstand worden niet vergoed."
      - "De betrokkenen zijn klanten en prospecten."
      - "Alle intellectuele rechten blijven bij Duinzicht."
      - "Leverancier meldt een datalek binnen 24 uur."
      - "De toegangsrechten van beheerders worden elk kwartaal beoordeeld."
      - "De beveiliging is afgestemd op de risico's voor de rechten en vrijheden van personen."
    en:
      - "Onboarding assistance is described in the Statement of Work."
      - "Supplier shall cooperate with Customer's auditors."
      - "No third party has rights under this DPA."
      - "Feature requests can be submitted through the portal."
      - "We will assess the impact of planned maintenance on availability."
