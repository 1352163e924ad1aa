# Model-written and model-labelled.
rule: CP200-03
headings:
  - "Prime de fin d'année"
  - "Treizième mois"
  - "13e mois"
  - "Primes"
  - "Conditions d'octroi"
  - "Prime en cas de départ"
  - "Eindejaarspremie"
  - "Dertiende maand"
  - "Premies"
  - "Toekenningsvoorwaarden"
  - "Premie bij uitdiensttreding"
  - "Year-end bonus"
  - "Thirteenth month"
  - "End-of-year premium"
  - "Leavers"
groups:
  - meets: [1]
    fr:
      - "Les employés reçoivent un treizième mois égal à leur rémunération mensuelle brute."
    nl:
      - "De eindejaarspremie is gelijk aan het brutomaandloon van december."
    en:
      - "You receive a thirteenth month equal to one month's gross pay."
  - meets: [1, 2]
    fr:
      - "Une prime de fin d'année correspondant aux appointements de décembre est versée au plus tard le 31 décembre."
    nl:
      - "In december krijg je een volledige dertiende maand uitbetaald."
  - meets: [1, 2, 3]
    fr:
      - "Dès six mois d'ancienneté, tu touches en décembre une prime de fin d'année d'un mois de salaire brut."
    nl:
      - "Bedienden met zes maanden anciënniteit ontvangen vóór het jaareinde een premie ter waarde van hun decemberwedde."
    en:
      - "After six months' service, a year-end bonus of December's gross salary is paid by 31 December."
  - meets: [2]
    fr:
      - "Le treizième mois est liquidé avant Noël."
    nl:
      - "De uitbetaling van de eindejaarspremie gebeurt uiterlijk op 20 december."
  - meets: [4]
    fr:
      - "L'employé qui démissionne ou part de commun accord après trois ans conserve sa prime de fin d'année au prorata."
    nl:
      - "Wie na drie jaar dienst zelf opzegt of in onderling overleg vertrekt, behoudt een evenredig deel van de dertiende maand."
    en:
      - "Resignation or mutual termination after three years gives a pro rata year-end bonus."
  - fails: [1]
    fr:
      - "La prime de fin d'année s'élève à la moitié du salaire mensuel."
      - "Le treizième mois est une libéralité que la direction peut supprimer."
    nl:
      - "Een eindejaarspremie wordt alleen toegekend als de resultaten het toelaten."
    en:
      - "No thirteenth month is paid."
  - fails: [2]
    fr:
      - "La prime de fin d'année est payée en mars de l'année suivante."
    nl:
      - "De dertiende maand wordt pas eind februari gestort."
    en:
      - "The year-end bonus is paid the following April."
  - fails: [3]
    fr:
      - "Deux ans de service sont requis pour prétendre au treizième mois."
    nl:
      - "Recht op de eindejaarspremie ontstaat pas na twaalf maanden anciënniteit."
    en:
      - "Only staff with a full year's service qualify for the thirteenth month."
  - fails: [4]
    fr:
      - "Toute démission fait perdre la prime de fin d'année, quelle que soit l'ancienneté."
    nl:
      - "Bij ontslagname is de eindejaarspremie enkel pro rata verschuldigd na vijf jaar dienst."
    en:
      - "Employees who resign forfeit their year-end bonus entirely."
  - mentions: true
    fr:
      - "La prime de fin d'année est soumise aux cotisations sociales."
      - "Le congé de maternité est assimilé pour le calcul du treizième mois."
    nl:
      - "Bij ontslag om dringende reden vervalt de eindejaarspremie."
      - "De dertiende maand staat op een afzonderlijke loonbrief."
    en:
      - "The year-end bonus is taxed at a special rate."
  - unrelated: true
    fr:
      - "Les bureaux ferment pendant les fêtes de fin d'année."
      - "Une prime de cooptation est versée après six mois de présence du candidat."
    nl:
      - "Vakantiedagen moeten uiterlijk op 31 december zijn opgenomen."
      - "Het dubbel vakantiegeld bedraagt 92% van het brutomaandloon."
    en:
      - "Sales bonuses depend on quarterly targets."
      - "Year-end appraisals take place in December."
