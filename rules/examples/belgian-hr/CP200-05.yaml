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
  - "Salaire de base"
  - "Classification et barèmes"
  - "Adaptation à l'index"
  - "Basisloon"
  - "Functieclassificatie en barema's"
  - "Indexation and minimum pay"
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
  - meets: [1]
    fr:
      - "Elles sont revues une fois l'an, au 1er janvier, en fonction de l'indice santé."
      - "• indexation automatique chaque janvier"
      - "Quand la vie augmente, ta paie suit : l'index est appliqué dès le début de chaque année."
    nl:
      - "Ze worden telkens bij het begin van het kalenderjaar aan de levensduurte aangepast."
      - "• automatische indexering op 1 januari"
      - "Die aanpassing aan de index gebeurt elk jaar in januari en geldt ook voor lonen boven het barema."
    en:
      - "Your gross pay follows the health index, with the adjustment taking effect each 1 January."
  - meets: [2]
    fr:
      - "Le salaire d'embauche ne peut en aucun cas être inférieur au minimum de la classe A, B, C ou D correspondant à l'expérience de l'employé."
      - "Notre grille interne se situe toujours au-dessus de celle de la CP 200."
      - "La rémunération est fixée conformément aux barèmes en vigueur dans le secteur."
    nl:
      - "De sectorale minima gelden daarbij als absolute ondergrens."
      - "Bedienden worden verloond volgens de barema's van PC 200."
    en:
      - "No offer may be made below the sectoral minimum for the job class."
  - meets: [1, 2]
    fr:
      - "Les appointements, qui atteignent au moins les montants barémiques arrêtés par la commission paritaire auxiliaire pour employés compte tenu de la classe de fonction et des années d'expérience professionnelle, sont adaptés le 1er janvier de chaque année à l'évolution réelle de la moyenne de l'indice santé lissé des mois de novembre et décembre."
    nl:
      - "Het maandloon, dat nooit lager ligt dan het bedrag dat het aanvullend paritair comité voor de bedienden voor de betrokken klasse en beroepservaring heeft vastgesteld, wordt ieder jaar op 1 januari verhoogd met het percentage dat voortvloeit uit de evolutie van de afgevlakte gezondheidsindex over de voorbije twaalf maanden."
  - fails: [1]
    fr:
      - "Le package convenu est forfaitaire et inclut par avance toute indexation future."
      - "L'adaptation à l'index intervient à la date anniversaire du contrat."
    nl:
      - "Wie boven het barema zit, krijgt de index niet."
    en:
      - "Salaries are index-adjusted on 1 April, without back pay."
  - fails: [2]
    fr:
      - "Pendant les six premiers mois, l'employé touche 90 % du minimum sectoriel."
    nl:
      - "Onze eigen loonvork heeft voorrang, ook als die onder het sectorminimum uitkomt."
  - mentions: true
    fr:
      - "L'expérience acquise chez d'autres employeurs est prise en compte pour l'ancienneté barémique."
      - "La révision salariale individuelle est distincte de l'indexation."
    nl:
      - "De functieklasse wordt bij de aanwerving meegedeeld."
      - "HR maakt het indexpercentage bekend zodra het vaststaat."
    en:
      - "The current scales can be consulted at the HR office."
  - unrelated: true
    fr:
      - "Le forfait de télétravail est indexé selon les montants admis par l'ONSS."
      - "Les objectifs commerciaux sont fixés chaque 1er janvier."
    nl:
      - "De kilometervergoeding voor dienstreizen wordt elk kwartaal geïndexeerd."
      - "Het leasebudget per functieklasse wordt in januari herzien."
    en:
      - "The minimum pension contribution is 2% of salary."
