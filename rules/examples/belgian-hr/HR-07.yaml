# Model-written and model-labelled.
rule: HR-07
headings:
  - "Alcool et drogues"
  - "Politique préventive en matière d'alcool et de drogues"
  - "Déclaration d'intention"
  - "Tests de dépistage"
  - "Consommation d'alcool"
  - "CCT n° 100"
  - "Alcohol- en drugsbeleid"
  - "Beleidsverklaring"
  - "Intentieverklaring alcohol en drugs"
  - "Ademtesten"
  - "Middelengebruik"
  - "Cao nr. 100"
  - "Alcohol and drugs"
  - "Substance misuse"
  - "Testing"
  - "Policy statement"
groups:
  - meets: [1]
    fr:
      - "L'entreprise mène une politique préventive en matière d'alcool et de drogues afin de prévenir les dysfonctionnements au travail et d'y remédier."
      - "La consommation d'alcool ou de stupéfiants nuit à la sécurité et à la santé ; Lumevia entend la combattre par l'information et l'accompagnement."
      - "La présente déclaration d'intention fixe les points de départ et les objectifs de notre politique alcool et drogues, conformément à la CCT n° 100."
      - "Notre ligne de conduite est claire : ni boissons alcoolisées ni drogues au travail, et une aide pour qui en a besoin."
    nl:
      - "Met deze beleidsverklaring wil de werkgever disfunctioneren door alcohol- of druggebruik bespreekbaar maken, voorkomen en verhelpen."
      - "Ons alcohol- en drugsbeleid steunt op preventie, duidelijke regels en hulpverlening en geldt voor iedereen."
      - "In uitvoering van cao nr. 100 worden hierna de uitgangspunten en doelstellingen van het preventieve middelenbeleid vastgelegd."
      - "Dendrion streeft naar een werkvloer zonder drank en drugs en spreekt medewerkers aan op hun functioneren."
    en:
      - "Halvex is committed to preventing alcohol and drug problems at work through awareness, early dialogue and support."
      - "This statement sets out the principles and aims of our preventive policy on drink and drugs."
  - meets: [2]
    fr:
      - "Un test d'haleine ne peut être pratiqué qu'avec l'accord du travailleur et selon la procédure décrite au présent règlement."
      - "Vous êtes libre de refuser l'éthylotest, dont les modalités figurent à l'annexe 5."
    nl:
      - "Een adem- of reactietest wordt enkel afgenomen volgens de regels van deze bijlage en als de werknemer ermee instemt."
    en:
      - "Breath tests follow the written procedure below and require your consent."
  - meets: [3]
    fr:
      - "Un résultat positif ne peut, à lui seul, fonder une sanction."
    nl:
      - "De uitslag van de test volstaat op zich niet om een straf op te leggen."
    en:
      - "No disciplinary action is taken on the strength of a test result alone."
  - meets: [2, 3]
    nl:
      - "Testen gebeurt met toestemming en volgens dit reglement, en een positieve uitslag alleen leidt nooit tot ontslag."
  - fails: [1]
    fr:
      - "La société n'a pas adopté de politique sur l'alcool et les drogues et n'envisage pas de le faire."
      - "Le règlement de travail ne contient aucune déclaration relative à l'alcool, question réglée au cas par cas."
    nl:
      - "Een alcohol- en drugsbeleid acht de directie overbodig."
      - "Over drank en drugs wordt in het arbeidsreglement geen verklaring opgenomen."
    en:
      - "The Company has no formal policy on alcohol or drugs."
  - fails: [2]
    fr:
      - "Tout travailleur doit se soumettre à un alcootest sur simple demande, sans pouvoir s'y opposer."
      - "Le refus d'un dépistage salivaire constitue une faute grave."
    nl:
      - "De werkgever kan op elk moment een speekseltest opleggen, ook zonder toestemming."
      - "De ploegbaas beslist zelf, zonder vaste procedure, wie moet blazen."
    en:
      - "Random drug screening is compulsory and consent is not required."
  - fails: [3]
    fr:
      - "Tout test positif entraîne automatiquement le licenciement."
      - "Le seul dépassement de 0,2 g/l à l'éthylomètre suffit à justifier une mise à pied."
    nl:
      - "Wie positief blaast, wordt op staande voet ontslagen."
    en:
      - "A failed breath test is in itself sufficient ground for dismissal."
  - fails: [2, 3]
    nl:
      - "De alcoholtest is verplicht en een positief resultaat leidt zonder meer tot schorsing."
  - mentions: true
    fr:
      - "Un verre peut être servi lors des réceptions autorisées par la direction."
      - "Le travailleur manifestement ivre est reconduit chez lui à ses frais."
      - "L'éthylomètre est étalonné chaque année."
      - "Les questions de dépendance peuvent être abordées avec le médecin du travail."
    nl:
      - "Bij recepties is er altijd een alcoholvrij alternatief."
      - "Wie onder invloed lijkt, mag geen heftruck besturen."
      - "Het testtoestel wordt bij de preventieadviseur bewaard."
    en:
      - "Tell the occupational physician if medication may impair your alertness."
      - "Alcohol bought for client dinners needs a manager's approval."
  - unrelated: true
    fr:
      - "Il est interdit de fumer dans les bâtiments."
      - "Du gel hydroalcoolique est disponible à l'entrée."
      - "Les candidats passent un test de langue."
      - "La déclaration de politique environnementale est affichée à l'accueil."
    nl:
      - "Koffie, thee en water zijn gratis."
      - "Het brandalarm wordt elke eerste donderdag getest."
      - "Voor het publiceren van je foto vragen we je toestemming."
      - "Reinig het toetsenbord met een alcoholdoekje."
    en:
      - "Software is tested before it is released."
      - "Our diversity policy statement is on the intranet."
