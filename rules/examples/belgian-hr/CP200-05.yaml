# Model-written and model-labelled.
rule: CP200-05
headings:
  - "Indexation"
  - "Indexation des salaires"
  - "Barèmes"
  - "Rémunération minimale"
  - "Liaison à l'indice"
  - "Indexering"
  - "Loonindexering"
  - "Loonschalen"
  - "Minimumbarema's"
  - "Koppeling aan de index"
  - "Salary indexation"
  - "Pay scales"
  - "Minimum salaries"
  - "Cost-of-living adjustment"
  - "Base pay"
groups:
  - meets: [1]
    fr:
      - "Les rémunérations sont adaptées chaque 1er janvier à l'évolution de l'indice santé lissé."
      - "Ton salaire est automatiquement indexé au début de janvier, selon le mécanisme de la CP 200."
    nl:
      - "De effectieve lonen worden jaarlijks op 1 januari aan de afgevlakte gezondheidsindex aangepast."
      - "Elk jaar in januari stijgt je wedde met het indexpercentage van PC 200."
    en:
      - "Salaries are index-linked and adjusted every 1 January."
  - meets: [2]
    fr:
      - "Aucun employé n'est payé en dessous du barème sectoriel de sa classe de fonction."
      - "Nos salaires respectent les minima de la commission paritaire 200."
    nl:
      - "Het loon is minstens gelijk aan het sectorale barema voor de functieklasse en de ervaring."
      - "We betalen nooit minder dan de minimumloonschalen van het paritair comité."
    en:
      - "Pay is at or above the joint committee's minimum scales."
  - meets: [1, 2]
    fr:
      - "Les appointements suivent les barèmes du secteur et sont indexés tous les ans au 1er janvier."
    nl:
      - "De wedden volgen de sectorbarema's en worden telkens op 1 januari geïndexeerd."
    en:
      - "We apply the sector pay scales and index all salaries each January."
  - fails: [1]
    fr:
      - "L'indexation est accordée seulement si les résultats de la société le permettent."
      - "Les salaires sont indexés tous les deux ans, en juillet."
    nl:
      - "De lonen zijn vast en worden niet geïndexeerd."
      - "De indexaanpassing wordt uitgesteld tot 1 september."
    en:
      - "Indexation is at the board's discretion."
  - fails: [2]
    fr:
      - "Les débutants peuvent être rémunérés 10 % sous le barème."
    nl:
      - "De sectorale loonschalen zijn bij Dendrion niet van toepassing."
    en:
      - "Starting salaries may fall below the sector minimum."
  - fails: [1, 2]
    fr:
      - "La rémunération est fixée librement, sans égard aux barèmes ni à l'index."
    nl:
      - "Barema's en index spelen bij het bepalen van je loon geen rol."
  - mentions: true
    fr:
      - "Le taux d'indexation est communiqué par le secrétariat social."
      - "Les fonctions sont réparties en quatre classes barémiques."
      - "Les augmentations au mérite sont décidées en mars."
    nl:
      - "Je barema staat op je loonbrief vermeld."
      - "Een indexering is geen individuele opslag."
      - "Vragen over de loonschalen stel je aan de payrolldienst."
    en:
      - "Salaries are benchmarked against the market."
  - unrelated: true
    fr:
      - "Le loyer du parking est indexé chaque 1er janvier."
      - "Un index des annexes figure en fin de document."
      - "Le précompte est retenu selon les barèmes fiscaux."
    nl:
      - "1 januari is een wettelijke feestdag."
      - "De zoekfunctie indexeert alle gedeelde mappen."
      - "Competenties worden gescoord op een schaal van één tot vijf."
    en:
      - "The holiday year starts on 1 January."
      - "Canteen prices are indexed annually."
