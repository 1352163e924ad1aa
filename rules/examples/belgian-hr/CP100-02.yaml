# Model-written and model-labelled.
rule: CP100-02
headings:
  - "Prime annuelle"
  - "Prime de décembre"
  - "Prime de fin d'année des ouvriers"
  - "Calcul de la prime"
  - "Conditions d'ancienneté"
  - "Jaarlijkse premie"
  - "Decemberpremie"
  - "Eindejaarspremie arbeiders"
  - "Berekening van de premie"
  - "Anciënniteitsvoorwaarde"
  - "Annual premium"
  - "December premium"
  - "Year-end premium for workers"
  - "Calculation"
  - "Eligibility"
  - "Prime annuelle des ouvriers"
  - "Montant de la prime"
  - "Eindejaarspremie"
  - "Jaarpremie arbeiders"
  - "Year-end bonus"
groups:
  - meets: [1]
    fr:
      - "Une prime annuelle est versée aux ouvriers avec la paie de décembre."
      - "Tu reçois ta prime de fin d'année dans le courant du mois de décembre."
    nl:
      - "De arbeiders krijgen elk jaar in december een premie uitbetaald."
    en:
      - "Manual workers are paid an annual premium each December."
  - meets: [2]
    fr:
      - "La prime annuelle se calcule en multipliant le salaire horaire par le nombre d'heures fixé par la CP 100."
    nl:
      - "De jaarpremie bedraagt het uurloon maal de factor uit de sector-cao."
      - "Je eindejaarspremie stemt overeen met het sectoraal bepaalde aantal uurlonen."
    en:
      - "The premium is the hourly rate times the sector's multiple."
  - meets: [1, 2, 3]
    fr:
      - "L'ouvrier comptant six mois de service perçoit en décembre une prime égale au multiple sectoriel de son salaire horaire."
    nl:
      - "Na zes maanden in dienst ontvangt de werkman in december een premie van zoveel keer zijn bruto-uurloon als PC 100 bepaalt."
    en:
      - "After six months, workers receive a December premium of the number of hours' wages set by joint committee 100."
  - meets: [3]
    fr:
      - "Six mois d'ancienneté suffisent pour ouvrir le droit à la prime annuelle."
    nl:
      - "Voor de jaarlijkse premie volstaat een half jaar anciënniteit."
  - fails: [1]
    fr:
      - "Les ouvriers ne bénéficient d'aucune prime annuelle."
      - "La prime de fin d'année est reportée au mois d'avril suivant."
    nl:
      - "Of er in december een premie komt, beslist de zaakvoerder elk jaar vrij."
      - "De jaarlijkse premie wordt pas in maart uitgekeerd."
    en:
      - "The annual premium is paid only in profitable years."
  - fails: [2]
    fr:
      - "La prime annuelle est un forfait de 50 euros, indépendant du salaire horaire."
    nl:
      - "De eindejaarspremie is een vast bedrag van 40 euro, los van het uurloon."
    en:
      - "The premium is a flat €60 regardless of hourly pay."
  - fails: [3]
    fr:
      - "La prime annuelle n'est due qu'après dix-huit mois de présence."
    nl:
      - "Alleen arbeiders met twee jaar dienst komen voor de decemberpremie in aanmerking."
    en:
      - "Workers need three years' service to qualify for the annual premium."
  - mentions: true
    fr:
      - "La prime annuelle est réduite au prorata pour les temps partiels."
      - "Les jours de chômage temporaire sont assimilés pour la prime."
    nl:
      - "Op de jaarlijkse premie worden RSZ-bijdragen ingehouden."
      - "Het sociaal secretariaat berekent de eindejaarspremie."
    en:
      - "The annual premium appears as a separate payslip line."
  - unrelated: true
    fr:
      - "Les heures du dimanche sont payées au double du salaire horaire."
      - "L'inventaire annuel a lieu en décembre."
      - "Une prime de froid est accordée en chambre frigorifique."
    nl:
      - "De ploegenpremie bedraagt 10% van het uurloon."
      - "Tussen Kerstmis en 31 december is het atelier gesloten."
      - "Na zes maanden volgt een evaluatiegesprek."
    en:
      - "Overtime is paid at 1.5 times the hourly wage."
  - meets: [1]
    fr:
      - "Elle est liquidée chaque année entre le 15 et le 31 décembre."
      - "• prime annuelle ouvriers : paiement en décembre"
    nl:
      - "Ze wordt samen met de laatste loonafrekening van december gestort."
      - "Vlak voor Kerstmis krijg je je jaarlijkse premie."
  - meets: [2]
    fr:
      - "Son montant s'obtient en appliquant au taux horaire brut le coefficient sectoriel en vigueur."
      - "Prime = salaire horaire × nombre d'heures prévu par la CCT"
    nl:
      - "Het bedrag ervan is een veelvoud van het basisuurloon, zoals in de sector afgesproken."
    en:
      - "It is worked out as a set number of hours at your gross hourly wage."
  - meets: [1, 2]
    fr:
      - "En décembre, tu touches en plus l'équivalent du nombre d'heures de salaire que fixe le secteur."
    nl:
      - "• decemberpremie: uurloon x sectorale coëfficiënt"
    en:
      - "Blue-collar staff get an extra payment each December, equal to the sectoral multiple of their hourly pay."
  - meets: [1, 2, 3]
    fr:
      - "Les ouvriers et ouvrières qui, à la date du paiement, sont inscrits depuis six mois au moins au registre du personnel ont droit, avec la paie du mois de décembre, à une prime annuelle dont le montant correspond à leur salaire horaire de base multiplié par le facteur arrêté au sein de la commission paritaire auxiliaire pour ouvriers."
    nl:
      - "Aan de werklieden die op de betaaldatum minstens zes maanden onafgebroken in de onderneming zijn tewerkgesteld, kent de werkgever in de loop van december een jaarlijkse premie toe, waarvan het bedrag wordt bekomen door het op dat ogenblik geldende uurloon te vermenigvuldigen met het aantal uren dat het aanvullend paritair comité voor de werklieden heeft bepaald."
  - meets: [3]
    fr:
      - "Elle est acquise à tout ouvrier présent depuis un semestre."
    nl:
      - "Arbeiders hebben er recht op zodra ze zes maanden in dienst zijn."
  - fails: [1]
    fr:
      - "Son versement intervient à Pâques, si la trésorerie le permet."
    nl:
      - "Voor het werkliedenpersoneel bestaat er geen eindejaarspremie."
  - fails: [2]
    fr:
      - "Chacun reçoit à ce titre la même somme de 75 euros, quel que soit son taux horaire."
    nl:
      - "De hoogte van de jaarpremie hangt enkel af van de beoordeling door de ploegbaas."
  - fails: [3]
    fr:
      - "Une année complète d'ancienneté est exigée pour la prime de décembre."
    nl:
      - "Ze wordt pas vanaf het derde dienstjaar toegekend."
    en:
      - "Nobody with under twelve months' service receives the December payment."
  - mentions: true
    fr:
      - "Les absences injustifiées sont déduites de la prime annuelle."
      - "La période de référence de la prime de fin d'année est l'année civile."
    nl:
      - "Dagen arbeidsongeval tellen mee voor de jaarlijkse premie."
    en:
      - "Questions about the December premium go to payroll."
  - unrelated: true
    fr:
      - "Le travail de nuit donne droit à une prime de 20 % du salaire horaire."
      - "Les chaussures de sécurité sont renouvelées chaque année en décembre."
    nl:
      - "Voor een oproep tijdens de wachtdienst wordt driemaal het uurloon betaald."
      - "Het vakantiegeld van arbeiders komt van de vakantiekas."
    en:
      - "Tool allowances are paid after six months on site."
