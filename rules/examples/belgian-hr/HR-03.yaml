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
  - "Moyens mis à disposition"
  - "Dotation informatique"
  - "Équipements de travail"
  - "Frais professionnels"
  - "Allocation forfaitaire de télétravail"
  - "Entretien et restitution du matériel"
  - "Aspects financiers"
  - "Voorzieningen"
  - "ICT-middelen"
  - "Inrichting van de thuiswerkplek"
  - "Bruikleen"
  - "Kostenvergoeding"
  - "Kantoorvergoeding"
  - "Vergoedingen en faciliteiten"
  - "IT equipment"
  - "Allowances"
  - "Your home set-up"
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
  - meets: [1]
    fr:
      - "La collectivité met à la disposition des agents autorisés à télétravailler un ordinateur portable, l'accès à la messagerie et les logiciels métiers."
      - "Le salarié en télétravail est doté par l'entreprise du matériel nécessaire à son activité."
      - "Celui-ci est fourni, configuré et entretenu par le service informatique."
      - "Dès ton arrivée, on t'envoie à la maison un MacBook, un écran et un casque."
      - "- un second écran, une souris et une station d'accueil prêtés pour le domicile ;"
      - "S'il n'en dispose pas déjà, le collaborateur se voit remettre un PC portable avant son premier jour à distance."
      - "Sous réserve de la conformité des installations électriques du logement, Sodivar SAS fournit au télétravailleur, pour toute la durée du dispositif, les équipements informatiques et de téléphonie qu'elle estime nécessaires à l'exercice de ses fonctions, lesquels demeurent sa propriété insaisissable et sont entretenus, réparés et au besoin remplacés par ses soins et à ses frais."
      - "Le télétravailleur utilise l'ordinateur professionnel que la commune lui procure à cet effet."
      - "Le kit de télétravail est remis gratuitement contre accusé de réception."
      - "L'employeur assure la fourniture et la maintenance des outils de travail à distance."
      - "Matériel pour le domicile : fourni par la société."
    nl:
      - "Het bestuur stelt aan de telewerker een laptop met de nodige software ter beschikking."
      - "De werkgever verstrekt de medewerker in bruikleen de voor de thuiswerkplek benodigde ICT-middelen."
      - "Die worden door de IT-dienst geleverd, geïnstalleerd en onderhouden."
      - "Wij regelen je spullen voor thuis: laptop, monitor, toetsenbord en muis."
      - "- een notebook en een smartphone van de zaak voor thuisgebruik;"
      - "Wie nog geen draagbare pc heeft, ontvangt er een bij de start van het telewerk."
      - "Voor zover dat voor een goede en veilige uitoefening van de functie noodzakelijk is, voorziet de gemeente de medewerker die structureel thuiswerkt op haar kosten van een computer, een beeldscherm, een bureau en een verstelbare bureaustoel, welke voorzieningen eigendom van de gemeente blijven en bij een defect door haar worden hersteld of vervangen."
      - "Je telewerkt met het toestel dat Verbrugge NV je daarvoor bezorgt."
      - "De organisatie zorgt voor de apparatuur die nodig is om op afstand te werken."
      - "Het standaard thuiswerkpakket bestel je gratis via het facilitair portaal."
    en:
      - "Norvane equips each teleworker with a laptop and the necessary peripherals."
      - "These are supplied, set up and serviced by our IT team."
      - "We ship everything you need for your home desk on day one."
  - meets: [2]
    fr:
      - "Une allocation de 2,60 euros par jour télétravaillé est versée au titre des frais d'internet, d'électricité et de chauffage."
      - "Ce forfait couvre notamment la quote-part professionnelle de l'abonnement internet."
      - "Les coûts de connexion et de communication sont supportés par l'administration."
      - "On participe à ta box à hauteur de 25 € par mois."
      - "- indemnité de connexion : 20 euros par mois ;"
      - "Le travailleur qui preste structurellement à domicile perçoit, en sus de l'indemnité de bureau et à titre de remboursement de frais propres à l'employeur, non soumis aux cotisations de sécurité sociale ni au précompte professionnel, un montant mensuel forfaitaire destiné à compenser l'utilisation à des fins professionnelles de sa connexion et de son abonnement internet privés."
      - "L'entreprise rembourse l'installation de la fibre au domicile ainsi que les mensualités."
      - "Les appels professionnels et l'accès au réseau depuis le domicile sont pris en charge."
      - "Il lui est alloué une indemnité mensuelle pour ses frais de télécommunication."
      - "Une clé 4G payée par la collectivité est attribuée à l'agent dépourvu de liaison à domicile."
    nl:
      - "De telewerker ontvangt maandelijks een forfaitaire internetvergoeding van 20 euro."
      - "Dit bedrag dekt de kosten van internet, telefonie, verwarming en elektriciteit."
      - "De verbindings- en communicatiekosten worden door het bestuur gedragen."
      - "Je internetabonnement thuis kun je elke maand declareren."
      - "- tussenkomst privé-internet: € 20 per maand;"
      - "Aan de werknemer die op structurele en regelmatige basis thuiswerkt, wordt bovenop de bureauvergoeding en als terugbetaling van kosten eigen aan de werkgever, vrij van RSZ-bijdragen en bedrijfsvoorheffing, een vast maandbedrag toegekend voor het professionele gebruik van zijn private internetaansluiting en het bijbehorende abonnement."
      - "Wij betalen mee aan je wifi thuis."
      - "De Telenet- of Proximus-factuur van de thuiswerker wordt door de firma ten laste genomen."
      - "Daarnaast vergoedt de werkgever de zakelijke bel- en datakosten op de thuiswerkplek."
    en:
      - "A flat monthly sum is paid towards your home internet."
      - "This amount covers broadband, phone calls and electricity."
      - "You can expense your home Wi-Fi bill."
  - meets: [1, 2]
    fr:
      - "L'employeur prend en charge tous les coûts découlant directement de l'exercice des fonctions en télétravail, notamment le coût des matériels, logiciels, abonnements, communications et outils ainsi que de la maintenance de ceux-ci."
      - "Outre le prêt d'un ordinateur, l'agent bénéficie du remboursement de sa connexion."
      - "Laptop et internet à la maison : c'est nous qui payons."
    nl:
      - "De werkgever stelt de nodige apparatuur ter beschikking, staat in voor het onderhoud ervan en vergoedt de internet- en communicatiekosten van de telewerker."
      - "Naast een laptop in bruikleen krijg je een bijdrage in je internetkosten."
      - "Hardware en verbinding voor thuis zijn voor onze rekening."
    en:
      - "The Employer bears all costs of telework, including hardware, software, subscriptions and communications."
  - fails: [1]
    fr:
      - "Le télétravail n'est accordé qu'aux agents possédant leur propre ordinateur, la commune n'en prêtant pas."
      - "Le salarié s'équipe lui-même et à ses frais pour travailler à distance."
      - "L'achat, l'entretien et le remplacement de ce matériel lui incombent entièrement."
      - "À la maison, c'est ton ordi perso, sans dédommagement."
    nl:
      - "Het personeelslid telewerkt met eigen materiaal en kan daarvoor geen vergoeding vragen."
      - "De medewerker schaft de computer en randapparatuur voor thuis voor eigen rekening aan."
      - "Het bestuur levert geen laptops of andere toestellen voor telewerk."
    en:
      - "Bring your own device applies at home, and we do not pay for it."
  - fails: [2]
    fr:
      - "L'abonnement internet, dont le salarié dispose déjà à titre personnel, ne donne lieu à aucune prise en charge."
      - "Ces frais, y compris ceux de connexion, sont réputés compensés par l'économie de trajets et ne sont pas remboursés."
      - "La collectivité décide de ne pas instaurer le forfait télétravail et ne participe à aucune dépense de l'agent."
      - "- disposer d'une connexion haut débit, à sa charge ;"
      - "Le télétravail étant accordé à la demande du travailleur et pour sa convenance personnelle, celui-ci reconnaît qu'il ne pourra réclamer à la société aucune intervention, sous quelque forme que ce soit, dans les dépenses d'électricité, de chauffage, de téléphonie ou d'accès à internet qu'il expose à son domicile."
    nl:
      - "Een internetaansluiting wordt als algemeen gebruikelijk beschouwd en komt niet voor vergoeding in aanmerking."
      - "Het bestuur komt niet tussen in de kosten voor internet, telefoon of energie."
      - "Deze kosten, ook die van de verbinding, worden geacht te zijn gecompenseerd door de uitgespaarde reistijd."
      - "- een snelle internetlijn, op eigen kosten;"
      - "Wij kennen geen thuiswerkvergoeding en betalen ook je provider niet."
    en:
      - "Utility and broadband bills remain the Employee's responsibility."
      - "Since home working is your choice, we make no contribution to its running costs."
  - meets: [1]
    fails: [2]
    fr:
      - "L'administration fournit le poste informatique, à l'exclusion de la liaison internet, que l'agent finance lui-même."
    nl:
      - "De werkgever levert de hardware, terwijl het abonnement voor de thuisverbinding ten laste van de werknemer blijft."
  - fails: [1, 2]
    fr:
      - "Aucun équipement n'est prêté et aucun abonnement n'est remboursé au titre du télétravail."
    nl:
      - "De telewerker staat zelf in voor zijn pc en zijn internet, zonder enige tussenkomst van de werkgever."
    en:
      - "Neither devices nor connectivity are funded for home use."
  - mentions: true
    fr:
      - "Ce matériel est réservé à un usage strictement professionnel."
      - "En cas de vol du portable au domicile, l'agent dépose plainte et en transmet copie."
      - "L'allocation de télétravail est versée trimestriellement, à terme échu."
      - "Son montant suit le plafond admis par l'ONSS."
      - "Le candidat au télétravail réalise un test de débit de sa ligne."
      - "Le mobilier de bureau du domicile n'est pas pris en charge."
      - "Le télétravailleur ne modifie pas la configuration des appareils confiés."
      - "Une prime unique de 150 euros est accordée pour l'achat d'un siège ergonomique."
      - "Si la coupure de connexion dépasse deux heures, le salarié revient sur site."
      - "La location d'un espace de coworking n'est pas remboursée."
      - "Un inventaire du matériel emporté est annexé à la convention."
      - "L'indemnité de bureau cesse d'être due après trente jours d'absence."
    nl:
      - "De thuiswerkvergoeding wordt maandelijks met het salaris uitbetaald."
      - "Het bedrag ervan volgt het fiscaal vrijgestelde maximum."
      - "Voor dezelfde dag kun je niet zowel een reiskosten- als een thuiswerkvergoeding krijgen."
      - "De in bruikleen gegeven zaken worden bij uitdiensttreding ingeleverd."
      - "Huisgenoten mogen de laptop niet gebruiken."
      - "Eens per vijf jaar is er een budget van € 400 voor een bureau en een stoel thuis."
      - "Bij een defect aan de apparatuur verwittigt de telewerker onmiddellijk zijn leidinggevende."
      - "Test vooraf of je netwerk thuis videovergaderingen aankan."
      - "Printpapier en inkt voor thuis worden niet vergoed."
      - "De telewerker tekent voor ontvangst van het materiaal."
    en:
      - "The home-working allowance is paid in arrears and pro-rated for part-timers."
      - "Return all kit within five days of leaving the scheme."
      - "You need a reliable connection to work remotely."
      - "Desks and chairs for home use are not reimbursed."
  - unrelated: true
    fr:
      - "L'employeur rembourse la moitié de l'abonnement aux transports en commun."
      - "L'agent aménage chez lui un espace calme, bien éclairé et aéré."
      - "La connexion aux applications exige une double authentification."
      - "Un guide des bonnes postures est mis à disposition sur l'intranet."
      - "Les frais de formation des encadrants sont imputés sur le budget du service."
      - "Les salles de réunion sont équipées d'un système de visioconférence."
      - "L'assurance de l'employeur couvre les accidents survenus pendant le télétravail."
      - "Le salarié fournit un certificat de conformité électrique."
      - "Les repas pris en déplacement sont indemnisés au forfait."
      - "La prise en charge psychologique est assurée par un prestataire externe."
      - "Les panneaux d'affichage et un local équipé sont mis à la disposition des syndicats."
      - "Les mots de passe ne sont jamais enregistrés dans le navigateur."
      - "Les crédits correspondants sont inscrits au budget communal."
    nl:
      - "Dienstreizen met de eigen wagen worden per kilometer vergoed."
      - "Zorg thuis voor voldoende daglicht en frisse lucht."
      - "Maak altijd verbinding via het beveiligde netwerk."
      - "De werkgever stelt een checklist over ergonomie ter beschikking."
      - "De kosten van het oogonderzoek worden door de arbodienst gefactureerd."
      - "Op elke verdieping staan lockers en belcellen."
      - "De arbeidsongevallenverzekering dekt ook de telewerkdagen."
      - "Het internet mag niet worden gebruikt om te gokken."
      - "Studiekosten worden na het behalen van het diploma terugbetaald."
      - "Koffie, thee en fruit op kantoor zijn gratis."
      - "Bewaar documenten op SharePoint en niet op het bureaublad."
      - "De financieel directeur verleende een visum voor deze beslissing."
    en:
      - "Travel to client sites is reimbursed at the standard mileage rate."
      - "We provide an online course on posture and screen breaks."
      - "Staying connected with your team matters, so switch your camera on."
      - "Meeting rooms are equipped for hybrid calls."
      - "Store files in the cloud, not on the desktop."
  - meets: [1]
    fr:
      - "L'employeur met à disposition le matériel informatique nécessaire à l'exercice du télétravail."
      - "Chaque télétravailleur reçoit un ordinateur portable et un accès sécurisé."
      - "Le CPAS équipe ses agents pour le travail à domicile."
      - "La dotation pour le travail à distance comprend un PC, une sacoche et un casque-micro."
      - "Il en assume également l'installation au domicile et le remplacement."
    nl:
      - "De werkgever voorziet in het nodige informaticamateriaal voor het telewerk."
      - "Elke telewerker krijgt een portable en een beveiligde toegang."
      - "Het OCMW rust zijn medewerkers uit om thuis te werken."
      - "De basisuitrusting voor thuis bestaat uit een laptop, een tas en een koptelefoon van de organisatie."
      - "Hij staat ook in voor de plaatsing bij de werknemer thuis en voor de vervanging ervan."
    en:
      - "The Employer makes the necessary IT equipment available to the teleworker."
      - "- company laptop and screen for your home office;"
  - meets: [2]
    fr:
      - "L'employeur intervient dans les frais d'internet du télétravailleur."
      - "Sont remboursés, sur justificatif, l'abonnement ADSL ou fibre et les communications."
      - "Le surcoût de connexion lié au travail à domicile est compensé par une somme forfaitaire."
      - "Internet à domicile | 20 € par mois, payés par la société"
    nl:
      - "De werkgever komt tussen in de internetkosten van de telewerker."
      - "De netto dagvergoeding voor thuiswerk is mede bedoeld voor de internetaansluiting."
      - "Wie thuis geen vaste lijn heeft, krijgt een door ons betaald data-abonnement."
    en:
      - "The Company contributes to the cost of the teleworker's internet line."
  - fails: [1]
    fr:
      - "- posséder un ordinateur personnel récent, acquis à ses frais ;"
    nl:
      - "Wie wil thuiswerken, moet zelf een pc bekostigen."
    en:
      - "Home workers pay for their own hardware and its repair."
  - fails: [2]
    fr:
      - "Aucune indemnité de connexion n'est due."
      - "Le télétravailleur fait son affaire personnelle du coût de sa box."
    nl:
      - "Er is geen tegemoetkoming voor internetgebruik thuis."
  - mentions: true
    fr:
      - "Les consommables utilisés à domicile sont à retirer auprès de l'économat."
    nl:
      - "Het thuiswerkmateriaal blijft eigendom van het bestuur."
      - "Opzettelijke schade aan de geleende toestellen kan worden verhaald."
    en:
      - "Report any fault with your home equipment straight away."
  - unrelated: true
    fr:
      - "Le parking du siège dispose de bornes de recharge gratuites."
      - "Les mises à jour de sécurité s'installent au redémarrage."
    nl:
      - "De bedrijfsfitness is voor eigen rekening."
      - "Online vergaderingen duren bij voorkeur niet langer dan vijftig minuten."
      - "Het bestuur betaalt de jaarlijkse griepprik."
    en:
      - "Team lunches are paid from the department budget."
