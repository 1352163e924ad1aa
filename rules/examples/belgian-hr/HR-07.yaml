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
  - "Assuétudes"
  - "Prévention des assuétudes"
  - "Points de départ et objectifs"
  - "État d'ébriété"
  - "Preventief alcohol- en drugbeleid"
  - "Uitgangspunten en doelstellingen"
  - "Drug and alcohol policy"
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
  - meets: [1]
    fr:
      - "La consommation d'alcool et de drogues au travail, ou ayant une incidence sur le travail, est l'un des facteurs qui peuvent influencer négativement la sécurité, la santé et le bien-être des travailleurs et de leur entourage, raison pour laquelle la direction souhaite, en concertation avec le comité, mener une politique qui responsabilise chacun, détecte à temps les situations problématiques et oriente les personnes concernées vers une aide adaptée."
      - "Cette politique repose sur quatre piliers : l'information, les règles, les procédures en cas d'abus et l'assistance."
      - "L'employeur attend de tous un comportement responsable à l'égard de l'alcool et des drogues et privilégie la prévention à la répression."
      - "Elle vise à rendre le sujet des assuétudes abordable et à éviter que la consommation ne perturbe le fonctionnement professionnel."
      - "• prévenir et traiter les dysfonctionnements liés aux substances psychoactives ;"
      - "L'ASBL s'en tient à la présente déclaration de politique alcool et drogues et ne juge pas nécessaire d'élaborer la seconde phase prévue par la CCT 100."
      - "Chez nous, on veut que tout le monde bosse l'esprit clair, et on préfère parler tôt d'un souci de boisson ou de cannabis plutôt que punir tard."
      - "Le Conseil communal adopte, pour l'ensemble des agents, une démarche de prévention de l'usage d'alcool, de stupéfiants et de médicaments détournés."
      - "Les principes et objectifs de la politique préventive en matière d'alcool et de drogues font partie intégrante du présent règlement."
    nl:
      - "Werkgerelateerd gebruik van alcohol of drugs is een van de factoren die de veiligheid, de gezondheid en het welzijn van de werknemers en hun omgeving negatief kunnen beïnvloeden en die ook de kwaliteit van het werk en het imago van de onderneming schaden, en daarom wil de werkgever een beleid voeren dat problemen voorkomt, tijdig signaleert en met respect voor de betrokkene aanpakt."
      - "Het beleid rust op vier pijlers: voorlichting, regels, procedures bij acuut en chronisch misbruik, en hulpverlening."
      - "Van iedereen, van arbeider tot directielid, wordt verwacht dat hij verantwoord omgaat met alcohol en drugs, waarbij preventie voorgaat op bestraffing."
      - "Daarmee willen we problematisch gebruik vroeg opmerken en collega's naar gepaste hulp leiden."
      - "• functioneringsproblemen door middelengebruik voorkomen;"
      - "De onderneming beperkt zich tot deze intentieverklaring over alcohol en drugs en werkt voorlopig geen tweede fase uit."
      - "Bouwwerken Lemmens NV kiest voor een nultolerantie voor drank en verdovende middelen, gekoppeld aan sensibilisering en begeleiding."
      - "Het preventief alcohol- en drugbeleid van het lokaal bestuur is als bijlage 7 in dit arbeidsreglement opgenomen."
    en:
      - "As required by CBA no. 100, the Employer has adopted a preventive approach to alcohol and drugs that applies to all levels of staff."
      - "Our aim is a workplace free from the effects of drink and drugs, where anyone struggling with dependency can get help."
  - meets: [2]
    fr:
      - "Il n'y est procédé que si l'intéressé y consent, par les personnes et dans les cas désignés ci-dessous."
      - "Les tests psychomoteurs et d'haleine se font sur base volontaire, suivant le protocole joint au règlement."
      - "Personne ne peut être contraint de souffler, et le déroulement du dépistage est fixé par écrit."
    nl:
      - "De betrokkene moet er vooraf mee instemmen en de hieronder beschreven testprocedure wordt stipt gevolgd."
      - "Blazen is vrijwillig en kan alleen in de gevallen die dit protocol opsomt."
    en:
      - "You may decline to be tested, and any test is run as described in Appendix 2."
  - meets: [3]
    fr:
      - "Il ne donne qu'une indication positive ou négative et ne suffit pas pour prendre une mesure disciplinaire."
      - "Le résultat n'est qu'un élément parmi d'autres dans l'appréciation globale du comportement."
    nl:
      - "Niet de uitslag, maar het vastgestelde disfunctioneren kan aanleiding geven tot een sanctie."
  - meets: [2, 3]
    fr:
      - "Des tests non étalonnés peuvent être proposés à titre préventif aux titulaires d'un poste de sécurité, pour autant que les modalités prévues à la présente annexe soient respectées et que le travailleur ait marqué son accord, étant entendu que leur résultat ne pourra jamais être invoqué isolément à l'appui d'un avertissement, d'une suspension ou d'un licenciement."
    nl:
      - "Een niet-geijkte ademtest heeft een louter preventief doel, vereist het akkoord van de werknemer, verloopt zoals in dit artikel bepaald en is op zichzelf geen grond voor een tuchtmaatregel."
    en:
      - "Screening needs the employee's agreement, follows this written protocol and is never the sole basis for a penalty."
  - fails: [1]
    fr:
      - "Vu la taille de l'équipe, aucune déclaration d'intention sur les assuétudes n'a été rédigée."
    nl:
      - "De beleidsverklaring over middelengebruik is geschrapt en wordt niet vervangen."
  - fails: [2]
    fr:
      - "Des contrôles d'alcoolémie inopinés et obligatoires sont organisés à l'entrée du chantier."
      - "Celui qui refuse de s'y prêter est présumé ivre et sanctionné comme tel."
    nl:
      - "Medewerking aan een urine- of bloedonderzoek is verplicht zodra de leidinggevende daarom vraagt."
      - "Weigeren staat gelijk met een positieve test."
    en:
      - "Anyone who refuses to give a sample will be disciplined."
  - fails: [3]
    fr:
      - "Un taux supérieur à 0,5 pour mille vaut d'office rupture pour motif grave, sans autre constatation."
    nl:
      - "Slaat het toestel rood uit, dan volgt automatisch een schriftelijke blaam en loonverlies."
    en:
      - "A positive reading leads to immediate termination with no further inquiry."
  - mentions: true
    fr:
      - "Il est défendu d'introduire des boissons alcoolisées sur les lieux de travail sans autorisation."
      - "Le responsable qui constate des signes d'ébriété écarte l'agent de son poste et rédige un rapport."
      - "Les heures non prestées pour cause d'ivresse ne sont pas rémunérées."
      - "Par drogues, on entend toute substance illicite qui modifie la perception ou le comportement."
    nl:
      - "- in dronken toestand op het werk verschijnen;"
      - "Op de nieuwjaarsdrink worden enkel bier en wijn geschonken."
      - "Wie te veel op heeft, wordt met een taxi naar huis gebracht."
      - "Met vragen over verslaving kun je terecht bij De DrugLijn of je huisarts."
    en:
      - "Do not drive a company car after drinking."
  - unrelated: true
    fr:
      - "L'entreprise mène une politique de prévention des risques psychosociaux, dont le stress et le burn-out."
      - "Le vapotage est soumis aux mêmes restrictions que le tabac."
      - "Il est interdit de boire ou de manger dans la zone de production."
      - "La fouille des sacs à la sortie requiert le consentement du travailleur."
      - "Un test de la vue est proposé aux personnes travaillant sur écran."
      - "La consommation de carburant est relevée chaque mois."
    nl:
      - "Met deze intentieverklaring engageert de directie zich tegen pesten en geweld op het werk."
      - "Bij hitte stelt de werkgever gekoelde dranken ter beschikking."
      - "Eén negatieve evaluatie volstaat niet voor een ontslag."
      - "Misbruik van de tankkaart wordt bestraft."
      - "Het welzijnsbeleid wil arbeidsongevallen voorkomen en verhelpen."
    en:
      - "We are committed to preventing discrimination through awareness and support."
      - "Simulated phishing tests are sent without warning."
