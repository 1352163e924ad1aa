# Model-written and model-labelled.
rule: HR-03
headings:
  - "Équipement"
  - "Matériel mis à disposition"
  - "Frais de télétravail"
  - "Frais de connexion"
  - "Indemnité de bureau"
  - "Outils de travail"
  - "Prise en charge des coûts"
  - "Intervention de l'employeur"
  - "Apparatuur"
  - "Uitrusting en kosten"
  - "Ter beschikking gesteld materiaal"
  - "Internetvergoeding"
  - "Thuiswerkvergoeding"
  - "Onkosten"
  - "Werkmiddelen"
  - "Equipment"
  - "Home office expenses"
  - "Internet allowance"
  - "What we provide"
  - "Costs of remote work"
groups:
  - meets: [1]
    fr:
      - "L'employeur fournit, installe et entretient les équipements nécessaires au télétravail."
      - "Lumevia met à la disposition du télétravailleur un ordinateur portable, un écran, un clavier et un casque."
      - "Pour travailler chez toi, tu reçois un laptop et les logiciels dont tu as besoin."
      - "Le matériel informatique requis à domicile est acheté et livré aux frais de la société."
      - "L'administration dote chaque agent en télétravail d'un PC configuré et d'un téléphone de service."
      - "- un portable avec accès VPN, fourni par l'entreprise pour le travail à distance ;"
      - "Les outils indispensables aux prestations à domicile sont prêtés gratuitement au salarié."
      - "Il incombe à l'employeur d'équiper le poste de télétravail."
    nl:
      - "De werkgever is verantwoordelijk voor het beschikbaar stellen, het installeren en het onderhouden van de voor telewerk benodigde apparatuur."
      - "Om thuis te werken krijg je van ons een laptop, een extra scherm en een headset."
      - "Dendrion bezorgt de telewerker kosteloos alle nodige hard- en software."
      - "Het bestuur voorziet elk telewerkend personeelslid van een draagbare computer en een diensttelefoon."
      - "- een door de firma geleverde pc met dockingstation voor de thuiswerkplek;"
      - "De werkmiddelen voor het werken op afstand worden in bruikleen gegeven."
      - "Het informaticamateriaal dat de thuiswerker nodig heeft, wordt op kosten van de onderneming aangekocht."
    en:
      - "Halvex provides, installs and maintains the equipment needed for telework."
      - "You will be issued with a laptop, monitor and headset for use at home."
      - "All hardware and software required for remote work is supplied at the Company's expense."
      - "(a) a company notebook and mobile phone, lent for the duration of the home-working arrangement;"
  - meets: [2]
    fr:
      - "L'employeur prend en charge les coûts des connexions et des communications liées au télétravail."
      - "Une indemnité forfaitaire de 20 euros par mois couvre l'usage professionnel de votre abonnement internet privé."
      - "La ligne à haut débit du domicile est payée directement par Lumevia."
      - "Les frais de téléphone et d'accès à internet du télétravailleur lui sont remboursés sur présentation de la facture."
      - "Tu reçois chaque mois un forfait de télétravail destiné à couvrir ta connexion, le chauffage et l'électricité."
      - "- une intervention mensuelle dans le prix de la connexion internet à domicile ;"
      - "Une carte SIM de données, dont la société supporte le coût, assure la liaison à distance."
    nl:
      - "De werkgever vergoedt of betaalt de kosten van de verbindingen en de communicatie die verband houden met het telewerk."
      - "Voor het beroepsmatig gebruik van je eigen internetaansluiting ontvang je 20 euro per maand."
      - "Het breedbandabonnement van de thuiswerker wordt rechtstreeks door Dendrion betaald."
      - "Internet- en telefoonkosten voor het thuiswerk worden via onkostennota terugbetaald."
      - "De forfaitaire telewerkvergoeding dekt onder meer de internetverbinding."
      - "- een maandelijkse tussenkomst in de kosten van het internet thuis;"
      - "De dataverbinding voor het werken op afstand is ten laste van het bestuur."
    en:
      - "The employer bears the connection and communication costs arising from telework."
      - "We pay you EUR 20 a month for your home broadband."
      - "Internet and phone charges incurred in working remotely are reimbursed through payroll."
      - "The monthly home-office allowance covers your internet subscription."
  - meets: [1, 2]
    fr:
      - "La société fournit l'ordinateur et paie l'abonnement internet du télétravailleur."
      - "Tant le matériel que les frais de connexion nécessaires au travail à domicile sont à charge de l'employeur."
      - "Vous disposez pour le télétravail d'un portable de l'entreprise et d'une indemnité internet mensuelle."
    nl:
      - "De werkgever levert de apparatuur en neemt de verbindingskosten van het telewerk voor zijn rekening."
      - "Wie thuiswerkt, krijgt een bedrijfslaptop en een internetvergoeding."
      - "Zowel de computer als de internetlijn van de telewerker worden door de onderneming bekostigd."
    en:
      - "We supply your home-working kit and cover the cost of your internet connection."
      - "Teleworkers receive a company computer together with a broadband allowance."
  - fails: [1]
    fr:
      - "Le télétravailleur se procure à ses frais l'ordinateur et les périphériques dont il a besoin."
      - "Aucun matériel n'est fourni pour le travail à domicile."
      - "Vous devez utiliser votre PC personnel, sans compensation, lorsque vous travaillez à distance."
      - "Le prix du portable destiné au télétravail est retenu sur le salaire en douze mensualités."
      - "Il appartient à l'agent d'acquérir et d'entretenir lui-même son équipement de télétravail."
    nl:
      - "De telewerker zorgt zelf en op eigen kosten voor een geschikte computer."
      - "Dendrion stelt voor thuiswerk geen apparatuur ter beschikking."
      - "Thuis werk je op je privélaptop, waarvoor je niets ontvangt."
      - "De aankoop en het onderhoud van het telewerkmateriaal vallen ten laste van het personeelslid."
      - "Voor de thuiswerk-pc betaalt de medewerker een maandelijkse huur aan de firma."
    en:
      - "Employees must buy their own computer if they wish to work remotely."
      - "The Company does not provide any equipment for home use."
      - "You are responsible for sourcing and paying for the devices you need to telework."
  - fails: [2]
    fr:
      - "Les frais de connexion internet restent à la charge exclusive du télétravailleur."
      - "L'employeur n'intervient pas dans l'abonnement ni dans les communications téléphoniques à domicile."
      - "Le télétravail n'ouvre droit à aucune indemnité ni à aucun remboursement de frais."
      - "Tu dois disposer, à tes propres frais, d'un accès internet stable pour travailler chez toi."
    nl:
      - "De kosten van de internetverbinding thuis draagt de werknemer zelf."
      - "Voor telewerk wordt geen enkele onkostenvergoeding toegekend."
      - "Je zorgt voor eigen rekening voor snelle wifi op je thuiswerkplek."
      - "Abonnements- en belkosten van de thuiswerker worden niet terugbetaald."
    en:
      - "Home internet is at your own expense."
      - "No allowance or reimbursement is payable for broadband or calls made while teleworking."
  - fails: [1, 2]
    fr:
      - "Le collaborateur à distance supporte seul le coût de son matériel et de sa connexion."
      - "Ni l'ordinateur ni la ligne internet utilisés à domicile ne sont financés par la société."
    nl:
      - "Alle kosten van het thuiswerk, inclusief pc en internet, zijn voor rekening van de medewerker."
    en:
      - "Remote staff use their own laptop and connection, without compensation."
  - meets: [1]
    fails: [2]
    fr:
      - "Le portable est fourni par Lumevia, mais l'abonnement internet demeure à votre charge."
    nl:
      - "Je krijgt een laptop voor thuis, maar je internet betaal je zelf."
    en:
      - "We lend you a computer for telework but do not contribute to your broadband."
  - meets: [2]
    fails: [1]
    fr:
      - "La connexion est remboursée, le télétravailleur devant en revanche acheter son propre ordinateur."
    nl:
      - "De firma betaalt het internet, maar de thuiswerker schaft zijn computer zelf aan."
  - mentions: true
    fr:
      - "Le télétravailleur prend soin des équipements qui lui sont confiés."
      - "En cas de panne du matériel à domicile, il avertit immédiatement son responsable."
      - "À la fin du télétravail, l'équipement est restitué en bon état."
      - "Une connexion internet suffisamment rapide est indispensable pour travailler à distance."
      - "Le montant des indemnités de télétravail figure en annexe."
      - "Les frais de chauffage du domicile ne sont pas remboursés séparément."
      - "Une intervention dans les frais de télétravail pourra être envisagée ultérieurement."
      - "Les membres de la famille ne peuvent pas se servir du portable professionnel."
    nl:
      - "De telewerker gebruikt de apparatuur als een voorzichtig en redelijk persoon."
      - "Diefstal of beschadiging van het thuiswerkmateriaal meld je meteen."
      - "Bij stopzetting van het telewerk lever je alles binnen de week weer in."
      - "Een stabiele internetverbinding is een voorwaarde om thuis te werken."
      - "De thuiswerkvergoeding wordt geschorst bij een afwezigheid van meer dan een maand."
      - "Over de kosten van het telewerk worden later afspraken gemaakt."
      - "Verbouwingen aan de woning komen niet voor terugbetaling in aanmerking."
    en:
      - "Equipment used at home remains Company property."
      - "If your connection fails, come into the office."
      - "Questions about home-working expenses should go to HR."
      - "Keep an inventory of the devices you take home."
  - unrelated: true
    fr:
      - "L'employeur fournit gratuitement les équipements de protection individuelle."
      - "Les frais d'hôtel en mission sont remboursés sur justificatif."
      - "Les vêtements de travail sont fournis et lavés par l'entreprise."
      - "Les amendes de roulage restent à charge du conducteur."
      - "La connexion au réseau se fait au moyen d'un identifiant personnel."
      - "Des casiers sont mis à la disposition du personnel."
      - "Le matériel de premiers secours se trouve au réfectoire."
      - "Les honoraires du médecin contrôleur sont supportés par l'employeur."
    nl:
      - "De werkgever stelt veiligheidsschoenen en gehoorbescherming ter beschikking."
      - "Parkeerkosten bij klantenbezoek worden terugbetaald."
      - "De verbinding met het gastennetwerk wordt na acht uur verbroken."
      - "Het gereedschap in het atelier wordt jaarlijks gekeurd."
      - "De premie van de groepsverzekering is ten laste van de onderneming."
      - "Frisdrank uit de automaat betaal je zelf."
      - "Beamers en andere apparatuur in de vergaderzalen reserveer je bij het onthaal."
      - "Voor de bedrijfswagen ontvang je een tankkaart."
    en:
      - "The Company provides helmets and high-visibility jackets on site."
      - "Roaming charges on private holidays are not reimbursed."
      - "Professional membership fees are paid by the employer."
      - "Do not connect unknown USB devices to the network."
