# Model-written and model-labelled.
rule: HR-10
headings:
  - "Droit individuel à la formation"
  - "Formation"
  - "Jours de formation"
  - "Crédit formation"
  - "Plan de formation"
  - "Développement des compétences"
  - "Individueel opleidingsrecht"
  - "Opleiding"
  - "Opleidingsdagen"
  - "Vorming en ontwikkeling"
  - "Opleidingsplan"
  - "Opleidingskrediet"
  - "Training"
  - "Training entitlement"
  - "Learning and development"
  - "Training days"
  - "Formation continue"
  - "Compte formation"
  - "Droit à la formation"
  - "Recht op opleiding"
  - "Vorming, training en opleiding"
  - "Bijscholing"
  - "Professional development"
groups:
  - meets: [1, 2]
    fr:
      - "Chaque travailleur à temps plein dispose d'un droit individuel à cinq jours de formation par an."
      - "Tu as droit chaque année à 40 heures de formation, au prorata de ton régime de travail."
      - "L'entreprise occupant quinze travailleurs, chacun bénéficie d'une journée de formation annuelle."
      - "Tout employé a droit au nombre de jours de formation fixé par la convention sectorielle."
      - "Un crédit formation de six jours est ouvert annuellement à chaque membre du personnel."
    nl:
      - "Elke voltijdse werknemer heeft een individueel recht op vijf opleidingsdagen per jaar."
      - "Je krijgt jaarlijks een persoonlijk opleidingskrediet van 38 uur."
      - "Omdat Dendrion tussen 10 en 19 werknemers telt, heeft ieder recht op één dag opleiding per jaar."
      - "Iedere bediende kan aanspraak maken op het aantal vormingsdagen dat de sector-cao bepaalt."
      - "Overeenkomstig de sectorale cao heeft elke medewerker recht op drie opleidingsdagen per jaar."
    en:
      - "Every full-time employee is entitled to five training days a year."
      - "You have a personal entitlement to the number of learning days set by our joint committee."
      - "Each member of staff receives an annual credit of eight days for courses."
  - meets: [1]
    fr:
      - "Un droit individuel à la formation est reconnu à tous les collaborateurs."
      - "Chacun peut faire valoir son droit à se former pendant les heures de travail."
    nl:
      - "Alle werknemers beschikken over een individueel opleidingsrecht."
      - "Ook deeltijders hebben een eigen recht op vorming."
    en:
      - "All employees have an individual right to training."
  - fails: [1]
    fr:
      - "La formation est une faveur que la direction accorde à sa discrétion, et non un droit."
      - "Seuls les cadres ont droit à des jours de formation."
      - "Les jours de formation forment une enveloppe collective, sans droit individuel."
    nl:
      - "Werknemers kunnen geen aanspraak maken op opleiding."
      - "Deeltijdse en tijdelijke krachten zijn van het opleidingsrecht uitgesloten."
    en:
      - "Training is offered at management's discretion and is not an entitlement."
  - meets: [1]
    fails: [2]
    fr:
      - "Chaque travailleur a droit à une demi-journée de formation par an."
      - "Nos 140 collaborateurs ont chacun droit à un seul jour de formation annuel."
    nl:
      - "Iedere werknemer heeft recht op één opleidingsdag om de drie jaar."
      - "Elk van onze 85 medewerkers krijgt jaarlijks slechts één vormingsdag."
    en:
      - "Each employee is entitled to two hours of training per year."
  - fails: [2]
    fr:
      - "Quel que soit le minimum sectoriel, la formation est plafonnée à quatre heures par an."
    nl:
      - "Het aantal opleidingsdagen blijft beperkt tot de helft van het wettelijke minimum."
    en:
      - "Training is capped at half a day a year, whatever the sector agreement says."
  - mentions: true
    fr:
      - "Le plan de formation est établi avant le 31 mars."
      - "Les demandes de formation passent par le responsable direct."
      - "Le solde des jours de formation est reporté à l'année suivante."
      - "Les formations peuvent être formelles ou informelles."
    nl:
      - "Gevolgde opleidingen worden in de personeelstool geregistreerd."
      - "Het opleidingsaanbod vind je op het intranet."
      - "Niet-opgenomen opleidingsdagen worden bij vertrek niet uitbetaald."
      - "Het inschrijvingsgeld van een goedgekeurde cursus betaalt de werkgever."
    en:
      - "Discuss your learning goals at your annual review."
      - "Cancel a course at least five days in advance."
  - unrelated: true
    fr:
      - "Chaque travailleur a droit à vingt jours de vacances par an."
      - "La formation du contrat suppose l'accord des deux parties."
      - "Un diplôme de l'enseignement supérieur est requis pour cette fonction."
      - "Dix jours par an peuvent être pris pour raisons impérieuses."
    nl:
      - "Na vijf jaar dienst heb je recht op één anciënniteitsdag per jaar."
      - "Het opleidingslokaal bevindt zich op de tweede verdieping."
      - "Iedere werknemer heeft recht op inzage in zijn individuele rekening."
      - "Vermijd de vorming van ijs op de laadkade."
    en:
      - "Employees may take five days of carer's leave a year."
      - "Company data must not be used for training AI models."
  - meets: [1, 2]
    fr:
      - "Conformément à la loi du 3 octobre 2022 portant des dispositions diverses relatives au travail, tout travailleur occupé à temps plein pendant l'année entière se voit attribuer, depuis le 1er janvier 2024, un crédit individuel de cinq jours qu'il peut consacrer à des formations formelles ou informelles, ce nombre étant adapté en fonction du régime de travail et des mois couverts par le contrat."
      - "Ce droit s'élève à cinq jours par an pour un temps plein."
      - "• 5 jours de formation par an et par personne"
      - "Chez nous, tu disposes d'une semaine complète chaque année pour apprendre : cours, conférences, certifications."
      - "Ateliers Gilson SA garantit à chacun de ses ouvriers les journées de formation prévues par la CCT de la commission paritaire."
      - "Le compte formation de chaque collaborateur est alimenté de 38 heures au 1er janvier."
      - "Comme l'ASBL compte au moins dix et moins de vingt travailleurs, chacun d'eux peut prétendre à un jour de formation par an."
      - "Chaque employé se voit offrir vingt-cinq jours de perfectionnement par période de cinq ans, soit cinq par an en moyenne."
      - "Suivant la trajectoire de croissance du secteur, le droit individuel est de trois jours par an et passera ensuite à quatre."
      - "L'agent peut consacrer sept jours ouvrables par an aux cours de son choix."
    nl:
      - "Overeenkomstig de wet van 3 oktober 2022 houdende diverse arbeidsbepalingen beschikt iedere werknemer die het hele jaar voltijds in dienst is vanaf 2024 over een individueel krediet van vijf dagen, te besteden aan formele of informele opleidingen, met dien verstande dat dit aantal voor deeltijders en voor wie in de loop van het jaar start evenredig wordt herleid."
      - "Dat recht bedraagt vijf dagen per jaar voor een voltijder."
      - "• 5 opleidingsdagen per medewerker per jaar"
      - "Blijven leren vinden we top, dus krijg je elk jaar 40 uur om aan je skills te werken."
      - "Metaalwerken Claes NV kent elke arbeider de opleidingsdagen toe die het paritair comité heeft vastgelegd."
      - "Op je opleidingsrekening komen er elk jaar in januari zes dagen bij."
      - "Met onze twaalf werknemers geldt voor ieder een opleidingsrecht van minimaal één dag per jaar."
      - "Volgens het sectorale groeipad heeft elke bediende nu recht op drie dagen vorming per jaar, later op vier."
      - "Over een cyclus van vijf jaar kan ieder personeelslid gemiddeld vijf dagen per jaar bijscholing volgen."
    en:
      - "In accordance with the Labour Deal, each employee has an individual credit of five days of formal or informal learning per calendar year, pro-rated for part-time work."
      - "- 40 hours of paid learning time each year"
      - "You get a full week every year to spend on courses and conferences."
  - meets: [1]
    fr:
      - "Tout membre du personnel a droit à la formation utile à son travail et à l'évolution de sa carrière."
      - "Ce droit à se former est personnel et vaut quel que soit le type de contrat."
      - "Les travailleurs à temps partiel bénéficient du même droit à la formation, au prorata."
      - "L'employeur garantit à chacun un crédit de formation qui lui est propre."
    nl:
      - "Het personeelslid heeft recht op vorming, zowel voor zijn huidige functie als voor zijn verdere loopbaan."
      - "Dit leerrecht is persoonlijk en geldt ook bij een contract van bepaalde duur."
      - "Iedereen kan vanaf de indiensttreding zijn opleidingskrediet aanspreken."
    en:
      - "This right to learn belongs to each employee personally, whatever their contract."
  - fails: [1]
    fr:
      - "L'accès aux cours dépend du budget disponible et nul ne peut s'en prévaloir comme d'un droit."
      - "Les contrats à durée déterminée n'ouvrent aucun jour de formation."
      - "L'effort de formation s'apprécie en moyenne pour l'entreprise, sans garantie pour un travailleur donné."
    nl:
      - "Of iemand een cursus mag volgen, is een gunst waarover de zaakvoerder vrij oordeelt."
      - "Het gaat om een gemiddelde op bedrijfsniveau, waaruit niemand persoonlijk opleidingsdagen kan putten."
      - "Alleen wie een uitstekende evaluatie kreeg, komt voor bijscholing in aanmerking."
    en:
      - "Nothing in this policy gives any employee a right to attend courses."
  - meets: [1]
    fails: [2]
    fr:
      - "Chacun des soixante salariés peut suivre une journée de cours par année civile."
      - "• droit à 3 heures de formation par an"
    nl:
      - "Per twee jaar heeft elke medewerker recht op één dag bijscholing."
      - "Je persoonlijke leertegoed bedraagt een halve dag per jaar."
    en:
      - "Each of our 300 employees may take one training day annually."
  - fails: [2]
    fr:
      - "Il ne peut toutefois dépasser un jour de formation tous les deux ans."
    nl:
      - "Meer dan vier opleidingsuren per jaar worden in geen geval toegestaan, ook al voorziet de sector meer."
  - mentions: true
    fr:
      - "Par formation informelle, on entend les activités d'apprentissage en lien direct avec le travail, comme le coaching ou la participation à un salon."
      - "Les heures de cours suivies en dehors de l'horaire sont payées au taux normal, sans sursalaire."
      - "Le travailleur remet une attestation de présence à l'issue du séminaire."
      - "Une clause d'écolage peut être conclue pour les formations coûteuses."
      - "Le congé-éducation payé se demande avant le 31 octobre."
    nl:
      - "Het jaarlijks opleidingsplan wordt uiterlijk op 15 maart aan de ondernemingsraad voorgelegd."
      - "Na vijf jaar wordt het saldo van het opleidingskrediet op nul gezet."
      - "Wie zonder reden wegblijft van een geboekte training, betaalt de annuleringskosten."
      - "Verplichte veiligheidsopleidingen gaan door tijdens de werkuren."
      - "Geef na de studiedag je nieuwe kennis door aan het team."
    en:
      - "Travel to an approved course is reimbursed."
      - "The Company encourages lifelong learning."
  - unrelated: true
    fr:
      - "Cinq jours de congé d'aidant peuvent être pris par année civile."
      - "Chaque collaborateur a droit à deux jours de télétravail par semaine."
      - "Le crédit d'heures de l'horaire flottant ne peut dépasser douze heures."
      - "Le cours de l'action détermine la valeur des warrants."
      - "Les jours de récupération non pris sont reportés au trimestre suivant."
      - "Tout travailleur a le droit individuel de consulter son dossier."
    nl:
      - "Voltijders hebben recht op twaalf adv-dagen per jaar."
      - "Je krijgt jaarlijks een persoonlijk budget van 300 euro voor sport."
      - "Het aantal vakantiedagen wordt pro rata de tewerkstelling berekend."
      - "In de vacature staat welk opleidingsniveau vereist is."
      - "Tijdskrediet met motief kan tot 51 maanden worden opgenomen."
    en:
      - "Everyone gets two paid volunteering days a year."
      - "The trainers' car park is behind building B."
