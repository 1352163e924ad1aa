# Model-written and model-labelled.
rule: CP200-02
headings:
  - "Transports en commun"
  - "Abonnement de train"
  - "Frais de déplacement"
  - "Trajets domicile-travail"
  - "Intervention SNCB"
  - "Treinabonnement"
  - "Openbaar vervoer"
  - "Woon-werkverkeer"
  - "Derdebetalersregeling"
  - "Tussenkomst in de vervoerskosten"
  - "Train travel"
  - "Public transport"
  - "Commuting costs"
  - "Season tickets"
  - "Rail pass"
  - "Transport par chemin de fer"
  - "Tiers payant"
  - "Vervoer per spoor"
  - "Trein"
groups:
  - meets: [1]
    fr:
      - "L'employeur rembourse {{100 %}} du prix de la carte train en deuxième classe."
      - "Ton abonnement SNCB pour venir au travail est entièrement payé par Lumevia."
      - "Les navettes en train sont prises en charge à {{100 pour cent}}, celles en bus à 75 %."
      - "Le trajet ferroviaire domicile-travail est gratuit pour l'employé, la société en réglant la totalité."
    nl:
      - "De werkgever betaalt het treinabonnement voor {{100%}} terug."
      - "Je NMBS-abonnement voor woon-werkverkeer nemen we volledig voor onze rekening."
      - "Trein tweede klas | {{100 procent}} ten laste van de werkgever"
      - "Wie per spoor pendelt, krijgt de kostprijs integraal vergoed."
    en:
      - "We cover {{100%}} of your rail season ticket."
      - "Train fares between home and work are reimbursed in full."
  - fails: [1]
    fr:
      - "L'intervention dans l'abonnement de train est de {{75 %}} de son prix."
      - "La société paie {{60 %}} de la carte train, les 40 % restants étant à charge de l'employé."
      - "Les trajets en train vers le bureau ne sont pas remboursés."
      - "Le remboursement du train est limité à la moitié du titre de transport."
    nl:
      - "De tussenkomst in de treinkaart bedraagt {{71,8%}} van de prijs."
      - "Dendrion vergoedt {{70 procent}} van je treinkosten; de overige 30 procent betaal je zelf."
      - "Pendelaars bekostigen hun treinabonnement zelf."
    en:
      - "The Company contributes {{80%}} of the cost of a train pass and you pay the rest."
      - "Rail commuting is refunded at {{fifty per cent}}."
  - mentions: true
    fr:
      - "Une copie de l'abonnement de train est remise au service du personnel."
      - "L'employeur intervient dans les frais de transport en commun."
      - "Le supplément pour la première classe reste à votre charge."
    nl:
      - "Vraag je treinabonnement aan via HR."
      - "Bij vertraging van de trein bezorg je een attest van de NMBS."
      - "Deeltijders kiezen bij voorkeur een flexabonnement."
    en:
      - "Return your rail card when you leave the Company."
      - "We encourage commuting by train."
  - unrelated: true
    fr:
      - "L'assurance hospitalisation est financée à 100 % par l'employeur."
      - "Pour les missions à Paris, le train est préféré à l'avion."
      - "L'abonnement de fitness est remboursé à 50 %."
    nl:
      - "Overuren op zondag geven recht op een toeslag van 100%."
      - "Het gsm-abonnement wordt volledig door de firma betaald."
      - "Treintickets voor buitenlandse congressen boek je via het reisbureau."
    en:
      - "We train all new starters in first aid."
      - "Guaranteed salary is paid at 100% for the first month."
  - meets: [1]
    fr:
      - "Pour le personnel qui emprunte le chemin de fer entre son domicile et son lieu de travail, l'employeur a conclu avec la SNCB une convention de tiers payant en vertu de laquelle le titre de transport de deuxième classe est délivré sans aucun frais pour le travailleur, quelle que soit la distance parcourue et sans qu'il doive en avancer le prix."
      - "• train : remboursé à {{100 %}}"
      - "Cette intervention couvre l'intégralité du prix de la carte train."
      - "Viens en train, c'est nous qui payons tout."
      - "Elle est portée de 80 % à {{100 %}} du tarif SNCB."
    nl:
      - "Voor werknemers die met de trein naar het werk komen, sloot de werkgever een derdebetalersovereenkomst met de NMBS, zodat het vervoerbewijs in tweede klas hun ongeacht de afstand kosteloos wordt afgeleverd en zij niets hoeven voor te schieten."
      - "• trein: {{100%}} terugbetaald"
      - "Die tussenkomst dekt de volle prijs van de treinkaart."
      - "Sporen naar kantoor kost je geen cent."
      - "Abonnementen op het openbaar vervoer (NMBS, De Lijn, MIVB) worden voor {{honderd procent}} vergoed."
    en:
      - "Your SNCB/NMBS pass is free: we are invoiced directly for the whole amount."
      - "- commuting by rail: {{100%}} employer-paid"
  - fails: [1]
    fr:
      - "Elle équivaut à {{56 %}} du prix de l'abonnement ferroviaire pour la distance correspondante."
      - "• train : {{70 %}} à charge de l'employeur, le solde pour vous"
      - "Le remboursement de la carte SNCB est plafonné à 50 euros par mois, le surplus restant à l'employé."
    nl:
      - "De werkgeversbijdrage in het spoorvervoer is beperkt tot {{75%}}, de rest wordt van het nettoloon afgehouden."
      - "Van je treinkaart leggen wij twee derde bij."
      - "Wie minder dan tien kilometer spoort, krijgt niets terug."
    en:
      - "It covers {{60%}} of a second-class rail ticket to the office."
  - mentions: true
    fr:
      - "Le remboursement s'effectue chaque mois sur présentation du titre de transport SNCB."
      - "Les frais de duplicata de la carte MoBIB sont supportés par son titulaire."
      - "Tout déménagement modifiant la gare de départ doit être signalé."
    nl:
      - "Bij langdurige afwezigheid wordt het treinabonnement stopgezet."
      - "Je kunt de trein combineren met de fiets of de bus."
    en:
      - "Season tickets are renewed through the mobility portal."
  - unrelated: true
    fr:
      - "Le trajet en voiture privée est indemnisé à 50 % d'un barème kilométrique."
      - "Les frais d'hôtel en mission sont intégralement remboursés."
      - "L'abonnement internet du télétravailleur est pris en charge à 100 %."
    nl:
      - "Parkeerkosten bij klanten worden volledig terugbetaald."
      - "Voer in de trein geen vertrouwelijke telefoongesprekken."
    en:
      - "Approved training is funded at 100%."
