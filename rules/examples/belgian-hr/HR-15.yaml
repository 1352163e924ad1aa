# Model-written and model-labelled.
rule: HR-15
headings:
  - "Plan pour l'emploi des travailleurs âgés"
  - "Travailleurs de 45 ans et plus"
  - "Fin de carrière"
  - "Gestion des âges"
  - "CCT n° 104"
  - "Maintien à l'emploi"
  - "Werkgelegenheidsplan oudere werknemers"
  - "45-plussers"
  - "Leeftijdsbewust personeelsbeleid"
  - "Eindeloopbaan"
  - "Cao nr. 104"
  - "Werkbaar werk"
  - "Older workers"
  - "Employment plan 45+"
  - "Late-career measures"
  - "Age management"
groups:
  - meets: [1]
    fr:
      - "L'employeur établit chaque année un plan pour l'emploi afin de maintenir ou d'augmenter le nombre de travailleurs de 45 ans et plus."
      - "Conformément à la CCT n° 104, un plan pluriannuel en faveur des travailleurs âgés est en vigueur dans l'entreprise."
      - "Le présent plan pour l'emploi des 45 ans et plus couvre les années 2025 à 2028."
      - "Lumevia actualise annuellement son plan d'action pour les collaborateurs ayant atteint quarante-cinq ans."
      - "Tous les ans, le projet de plan pour l'emploi des seniors est soumis au conseil d'entreprise, puis adopté."
      - "Si tu as 45 ans ou plus, notre plan triennal de maintien à l'emploi te concerne."
      - "- l'adoption d'un plan annuel pour l'emploi des travailleurs âgés ;"
    nl:
      - "De onderneming stelt jaarlijks een werkgelegenheidsplan op om het aantal werknemers van 45 jaar en ouder te behouden of te verhogen."
      - "In uitvoering van cao nr. 104 geldt een meerjarenplan voor oudere werknemers."
      - "Dit werkgelegenheidsplan voor 45-plussers loopt van 2025 tot en met 2027."
      - "Elk jaar werken we ons actieplan bij om collega's vanaf vijfenveertig aan het werk te houden."
      - "Het tewerkstellingsplan voor oudere medewerkers wordt ieder jaar na advies van de ondernemingsraad vastgesteld."
      - "Dendrion beschikt over een vierjarig plan met maatregelen voor personeel vanaf 45 jaar."
    en:
      - "Halvex draws up an annual employment plan for staff aged 45 and over."
      - "A three-year plan to retain and recruit older workers is in place under CBA no. 104."
      - "Our 45+ employment plan is renewed every year."
  - fails: [1]
    fr:
      - "La société n'établit pas de plan pour l'emploi des travailleurs âgés."
      - "Le plan pour l'emploi ne vise que les travailleurs de 58 ans et plus."
      - "Le plan destiné aux 45 ans et plus est suspendu pour une durée indéterminée."
      - "Adopté une fois pour toutes en 2014, le plan seniors a expiré et ne sera pas renouvelé."
    nl:
      - "Een werkgelegenheidsplan voor oudere werknemers wordt niet opgemaakt."
      - "Het plan geldt uitsluitend voor wie 55 jaar of ouder is."
      - "Hoewel we 90 mensen tewerkstellen, zien we af van een 45-plusplan."
      - "Het vorige plan voor ouderen is verlopen en krijgt geen opvolger."
    en:
      - "The Company has decided not to adopt a plan for older employees."
      - "The employment plan covers only those over 60."
  - mentions: true
    fr:
      - "Nous valorisons l'expérience de nos collaborateurs plus âgés."
      - "Les travailleurs en fin de carrière peuvent devenir tuteurs."
      - "Un passage en horaire de jour peut être demandé à partir de 55 ans."
      - "L'entreprise compte 34 travailleurs de plus de 45 ans."
    nl:
      - "Oudere medewerkers kunnen om een aangepaste werkpost vragen."
      - "Vanaf 45 jaar bieden we een loopbaangesprek aan."
      - "De directie onderzoekt of maatregelen voor 45-plussers wenselijk zijn."
      - "Een landingsbaan vraag je aan bij HR."
    en:
      - "We value an age-diverse workforce."
      - "Experienced staff are encouraged to mentor juniors."
  - unrelated: true
    fr:
      - "Le plan annuel d'action pour la prévention est soumis au comité."
      - "Les travailleurs de moins de 18 ans ne prestent pas la nuit."
      - "Le plan de pension est géré par un assureur."
      - "La pause dure 45 minutes."
    nl:
      - "Het globaal preventieplan wordt voor vijf jaar opgesteld."
      - "Oudere laptops worden na vier jaar vervangen."
      - "Ouders kunnen ouderschapsverlof aanvragen."
      - "Het bedrijfsvervoerplan wordt om de drie jaar herzien."
    en:
      - "The business continuity plan is updated yearly."
      - "Files older than 45 days are archived."
