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
