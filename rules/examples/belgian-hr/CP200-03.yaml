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
  - "Gratification de fin d'année"
  - "Montant et paiement"
  - "13de maand"
  - "Bedrag en uitbetaling"
  - "13th month"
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
  - meets: [1]
    fr:
      - "Son montant est égal aux appointements bruts du mois de décembre."
      - "• un 13e mois complet"
    nl:
      - "Ze stemt overeen met één bruto maandwedde."
      - "Je jaarloon telt 13,92 maanden, een volle dertiende maand inbegrepen."
  - meets: [1, 2, 3]
    fr:
      - "Conformément à la convention collective de la commission paritaire 200, l'employé qui est lié par un contrat de travail au moment du paiement et qui compte à cette date une ancienneté d'au moins six mois reçoit une gratification équivalente à son salaire mensuel brut, laquelle est liquidée au plus tard à la fin du mois de décembre."
    nl:
      - "Aan de bedienden die op het ogenblik van de betaling in dienst zijn en dan ten minste zes maanden anciënniteit in de onderneming hebben, wordt overeenkomstig de cao van paritair comité 200 een eindejaarspremie toegekend ten belope van het maandloon, die samen met de wedde van december en in elk geval vóór 31 december wordt gestort."
  - meets: [1, 2]
    fr:
      - "En décembre, ton salaire tombe deux fois."
    en:
      - "- 13th month: one full gross salary, paid in December"
  - meets: [2]
    fr:
      - "Elle est payée avec la rémunération de décembre."
    nl:
      - "Die premie staat vóór de kerstvakantie op je rekening."
  - meets: [3]
    fr:
      - "Il faut six mois de présence dans l'entreprise pour y avoir droit."
    nl:
      - "• voorwaarde eindejaarspremie: minstens 6 maanden in dienst"
    en:
      - "You qualify for it once you have been with us for six months."
  - meets: [4]
    fr:
      - "Elle reste due prorata temporis à celui qui donne sa démission après au moins trois années de service."
    nl:
      - "Ook bij vrijwillig vertrek of beëindiging in onderling akkoord wordt ze vanaf drie jaar anciënniteit naar verhouding uitbetaald."
  - fails: [1]
    fr:
      - "Cette gratification de fin d'année, fixée à 500 euros, ne crée aucun droit pour l'avenir."
    nl:
      - "De eindejaarstoelage bedraagt 60% van de maandwedde."
  - fails: [2]
    fr:
      - "Le solde du 13e mois est versé le 31 janvier."
    nl:
      - "Ze wordt uitgekeerd na de algemene vergadering van mei."
  - fails: [3]
    nl:
      - "In je eerste volledige dienstjaar krijg je nog geen 13de maand."
    en:
      - "It is payable only after 18 months of continuous employment."
  - fails: [4]
    fr:
      - "Aucun prorata n'est accordé en cas de départ volontaire ou de rupture de commun accord."
    nl:
      - "Wie zelf opstapt, verliest ze volledig, hoelang hij ook in dienst was."
  - mentions: true
    fr:
      - "Pour une année incomplète, la prime de fin d'année se calcule par douzièmes."
      - "Une partie du 13e mois peut être affectée au plan cafétéria."
    nl:
      - "De eerste zestig ziektedagen worden voor de eindejaarspremie gelijkgesteld."
    en:
      - "Unpaid leave reduces the 13th month proportionally."
  - unrelated: true
    fr:
      - "Le bonus sur objectifs peut atteindre un mois de salaire et est versé en mars."
      - "Un panier gourmand est offert à chacun en fin d'année."
    nl:
      - "Bij 25 jaar dienst ontvang je een anciënniteitspremie van één maandloon."
      - "Onkosten van december dien je vóór het jaareinde in."
    en:
      - "Leavers receive their holiday pay with the final payslip."
