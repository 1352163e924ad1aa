# Model-written and model-labelled.
rule: CP100-03
headings:
  - "Indexation des salaires"
  - "Indice-pivot"
  - "Salaires minimums"
  - "Liaison à l'indice des prix"
  - "Salaires effectifs"
  - "Indexering van de lonen"
  - "Spilindex"
  - "Minimumuurlonen"
  - "Koppeling aan het indexcijfer"
  - "Werkelijke lonen"
  - "Wage indexation"
  - "Pivot index"
  - "Minimum wages"
  - "Actual wages"
  - "Hourly rates"
  - "Adaptation des salaires"
  - "Salaires horaires"
  - "Loonaanpassing"
  - "Indexkoppeling"
  - "Index-linking"
groups:
  - meets: [1]
    fr:
      - "Les salaires horaires minimums sont majorés de 2 % chaque fois que l'indice-pivot est dépassé."
      - "Au franchissement de l'indice pivot, les minima sectoriels augmentent de deux pour cent."
      - "Le salaire minimum des ouvriers suit l'indice-pivot, conformément à la convention de la CP 100."
    nl:
      - "Bij elke overschrijding van de spilindex gaan de minimumuurlonen met 2% omhoog."
      - "Verdien je het sectorminimum, dan krijg je twee procent erbij zodra de spilindex bereikt is."
    en:
      - "Minimum hourly rates go up by 2% whenever the pivot index is exceeded."
  - meets: [2]
    fr:
      - "Les salaires réels supérieurs au minimum sont adaptés à l'index chaque année en janvier."
      - "Les rémunérations plus élevées sont indexées selon le mécanisme propre à l'entreprise."
    nl:
      - "Lonen boven het minimum worden jaarlijks op 1 januari geïndexeerd."
      - "Voor de hogere uurlonen past Dendrion een eigen automatisch indexsysteem toe."
    en:
      - "Wages above the minimum are indexed every January."
  - meets: [1, 2]
    fr:
      - "Les minima montent de 2 % au dépassement du pivot et les autres salaires sont indexés au 1er janvier."
    nl:
      - "De minima volgen de spilindex met sprongen van 2%, de overige lonen worden in januari aangepast aan de index."
    en:
      - "Minimum wages rise 2% at each pivot crossing, and higher wages are index-adjusted in January."
  - fails: [1]
    fr:
      - "Le dépassement de l'indice-pivot n'entraîne qu'une hausse de 1 % des minima."
      - "Les salaires minimums restent inchangés lorsque l'indice-pivot est franchi."
    nl:
      - "Een overschrijding van de spilindex geeft geen recht op een hoger minimumloon."
    en:
      - "Minimum rates rise by only 0.5% when the pivot index is passed."
  - fails: [2]
    fr:
      - "Les salaires dépassant le minimum ne sont jamais indexés."
    nl:
      - "Wie meer dan het minimum verdient, krijgt geen indexering."
      - "Hogere lonen worden slechts om de drie jaar aan de index aangepast, als de directie dat wil."
    en:
      - "Above-minimum wages are frozen and not indexed."
  - fails: [1, 2]
    fr:
      - "Aucune indexation n'est appliquée aux salaires des ouvriers."
    nl:
      - "De uurlonen zijn niet aan de index gekoppeld."
  - mentions: true
    fr:
      - "L'indice-pivot est publié par les autorités fédérales."
      - "Le salaire horaire indexé est arrondi à la quatrième décimale."
    nl:
      - "De nieuwe uurlonen worden na een indexering uitgehangen."
      - "De minimumlonen staan in bijlage 3."
      - "Het sociaal secretariaat volgt het indexcijfer op."
    en:
      - "Payroll will tell you about any index adjustment."
  - unrelated: true
    fr:
      - "La cotisation personnelle au plan de pension est de 2 %."
      - "L'indice de protection des gants figure sur l'emballage."
      - "Les tarifs facturés aux clients sont indexés en janvier."
    nl:
      - "De ploegbaas is de spil van het team."
      - "De minimumleeftijd voor jobstudenten is zestien jaar."
      - "De huur van de loods wordt elke januari geïndexeerd."
    en:
      - "Absence rates fell by 2% in January."
      - "Use a pivot table to summarise the timesheets."
  - meets: [1]
    fr:
      - "Ils sont relevés de 2 % le mois qui suit celui où l'indice santé lissé atteint le pivot."
      - "• minima : +2 % à chaque dépassement de l'indice-pivot"
      - "Si tu es payé au minimum du secteur, ton taux horaire grimpe de 2 % dès que le pivot est franchi."
    nl:
      - "Ze worden met 2% verhoogd telkens de afgevlakte gezondheidsindex de spil overschrijdt."
      - "• minimumlonen: +2% per spilindexoverschrijding"
      - "De baremalonen van de arbeiders volgen het spilindexmechanisme van PC 100."
    en:
      - "The sector floor is multiplied by 1.02 each time the threshold index is reached."
  - meets: [2]
    fr:
      - "Ceux qui gagnent davantage voient leur salaire suivre l'index une fois par an, au 1er janvier."
      - "À défaut de système d'indexation propre à l'entreprise, les salaires effectifs sont adaptés en janvier."
      - "Carrosserie Lambot SRL applique aux taux supérieurs au barème sa propre formule de liaison à l'indice."
    nl:
      - "Wie meer verdient, ziet zijn uurloon elk jaar in januari met de inflatie meestijgen."
      - "Bij gebrek aan een eigen indexregeling worden de werkelijk betaalde lonen op 1 januari aangepast."
    en:
      - "Higher rates follow the Company's own automatic index formula."
  - meets: [1, 2]
    fr:
      - "Les salaires horaires minimums de la commission paritaire auxiliaire pour ouvriers sont liés à l'indice santé et augmentent de deux pour cent à chaque franchissement de l'indice-pivot, tandis que les salaires réels qui les dépassent et pour lesquels l'entreprise n'applique pas de mécanisme particulier sont indexés le 1er janvier de chaque année."
    nl:
      - "De minimumuurlonen van het aanvullend paritair comité voor de werklieden zijn aan de gezondheidsindex gekoppeld en stijgen met twee procent wanneer de spilindex wordt bereikt, terwijl de effectieve lonen die daarboven liggen en waarvoor in de onderneming geen eigen systeem bestaat, eenmaal per jaar op 1 januari worden geïndexeerd."
  - fails: [1]
    fr:
      - "La direction peut sauter un dépassement du pivot et laisser les minima en l'état."
    nl:
      - "Bij het bereiken van de spil komt er slechts anderhalf procent bij het minimumloon."
    en:
      - "Crossing the pivot index has no effect on our minimum rates."
  - fails: [2]
    fr:
      - "La partie du salaire qui excède le barème échappe à toute indexation."
    nl:
      - "Voor beter betaalde arbeiders vervangt een eventuele bonus de indexaanpassing."
  - fails: [1, 2]
    fr:
      - "Le taux horaire convenu à l'engagement reste fixe, quelle que soit l'évolution des prix."
  - mentions: true
    fr:
      - "Le dernier dépassement de l'indice-pivot est rappelé sur la fiche de paie."
      - "Les salaires minimums sont exprimés pour un régime de 38 heures."
    nl:
      - "De afgevlakte gezondheidsindex is het gemiddelde van de laatste vier maanden."
    en:
      - "Current hourly minimums are posted in the workshop."
  - unrelated: true
    fr:
      - "L'indemnité de vêtements est majorée de 2 % chaque année."
      - "L'effectif minimum par équipe est de trois ouvriers."
    nl:
      - "Bij overschrijding van de geluidsnorm is gehoorbescherming verplicht."
      - "De prijs van de broodjes wordt in januari aan de index aangepast."
    en:
      - "Scrap must stay below 2% of output."
