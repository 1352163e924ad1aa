# Model-written and model-labelled.
rule: CP200-04
headings:
  - "Prime annuelle"
  - "Éco-chèques"
  - "Prime sectorielle de juin"
  - "Avantages extralégaux"
  - "Conversion en avantage équivalent"
  - "Jaarlijkse premie"
  - "Ecocheques"
  - "Sectorale jaarpremie"
  - "Extralegale voordelen"
  - "Omzetting in een gelijkwaardig voordeel"
  - "Annual premium"
  - "Eco-vouchers"
  - "June premium"
  - "Benefits"
  - "Equivalent benefit"
  - "Écochèques"
  - "Pouvoir d'achat"
  - "Koopkracht"
  - "Junipremie"
  - "Eco-cheques"
groups:
  - meets: [1, 2, 3]
    fr:
      - "En juin, chaque employé reçoit la prime annuelle sectorielle ainsi que des éco-chèques."
    nl:
      - "De jaarlijkse premie en de ecocheques van PC 200 worden met het loon van juni toegekend."
    en:
      - "Each June you receive the sector's annual premium and eco-vouchers."
  - meets: [1, 3]
    fr:
      - "La prime annuelle brute prévue par la CP 200 est versée avec la paie de juin."
    nl:
      - "In juni storten we je de sectorale jaarpremie."
  - meets: [2, 3]
    fr:
      - "Des écochèques de 250 euros sont crédités sur ta carte au mois de juin."
    nl:
      - "Voltijdse bedienden krijgen elk jaar in juni voor 250 euro ecocheques."
  - meets: [1]
    fr:
      - "La prime annuelle du secteur est convertie en une cotisation équivalente à l'assurance de groupe."
    nl:
      - "De jaarlijkse premie is omgezet in een gelijkwaardige hospitalisatieverzekering."
    en:
      - "The sectoral annual premium is replaced by a pension contribution of equal value."
  - meets: [2]
    fr:
      - "Les éco-chèques sont remplacés par une hausse équivalente des chèques-repas."
    nl:
      - "In plaats van ecocheques ontvang je een evenwaardige verhoging van je maaltijdcheques."
    en:
      - "Employees are granted eco-cheques every year at the sector's amount."
  - fails: [1]
    fr:
      - "La prime annuelle sectorielle n'est pas payée et n'est remplacée par aucun avantage."
    nl:
      - "De junipremie wordt enkel uitgekeerd als de directie dat beslist."
    en:
      - "The June premium is discontinued without replacement."
  - fails: [2]
    fr:
      - "Lumevia n'octroie ni éco-chèques ni avantage de remplacement."
    nl:
      - "De ecocheques worden zonder compensatie afgeschaft."
  - fails: [1, 2]
    fr:
      - "Prime annuelle et éco-chèques sont réservés aux seuls cadres."
    nl:
      - "Bedienden hebben geen recht op de jaarpremie, op ecocheques of op een alternatief."
    en:
      - "Neither eco-vouchers nor the annual premium, nor any equivalent, is granted."
  - meets: [2]
    fails: [3]
    fr:
      - "Les éco-chèques sont remis en décembre."
    en:
      - "Eco-vouchers are issued in November."
  - meets: [1]
    fails: [3]
    nl:
      - "De sectorale jaarlijkse premie wordt in oktober betaald."
  - mentions: true
    fr:
      - "Les éco-chèques sont valables vingt-quatre mois."
      - "La période de référence de la prime annuelle court de juin à mai."
    nl:
      - "Met ecocheques koop je milieuvriendelijke producten."
      - "Voor deeltijders wordt de jaarlijkse premie pro rata berekend."
    en:
      - "Report a lost eco-voucher card to the issuer."
  - unrelated: true
    fr:
      - "Le double pécule de vacances est payé en juin."
      - "Un chèque-cadeau est offert à la Saint-Nicolas."
      - "La prime annuelle de l'assurance auto est payée par la société de leasing."
    nl:
      - "Per gewerkte dag ontvang je een maaltijdcheque."
      - "Het jaarlijkse teamuitje vindt in juni plaats."
      - "Chauffeurs volgen een cursus ecologisch rijden."
    en:
      - "A shift premium applies to night work."
  - meets: [1, 2, 3]
    fr:
      - "Les employés occupés à temps plein pendant toute la période de référence perçoivent, dans le courant du mois de juin, d'une part la prime annuelle brute indexée instaurée par la commission paritaire auxiliaire et d'autre part des éco-chèques électroniques d'une valeur totale de 250 euros, ces deux avantages étant réduits proportionnellement en cas de prestations incomplètes."
    nl:
      - "Bedienden met een volledige referteperiode hebben ieder jaar in de loop van de maand juni recht op de geïndexeerde bruto jaarpremie van het aanvullend paritair comité en daarnaast op elektronische ecocheques, waarbij beide voordelen evenredig worden verminderd voor wie deeltijds werkt of later in dienst kwam."
  - meets: [1, 3]
    fr:
      - "• prime sectorielle annuelle, payée en juin"
    nl:
      - "Bij je juniloon zit ook de jaarlijkse brutopremie van de sector."
    en:
      - "The JC 200 annual premium is added to your June payslip."
  - meets: [2, 3]
    fr:
      - "Fin juin, on recharge ta carte de 250 € d'écochèques."
    nl:
      - "• ecocheques: € 250, uitgereikt in juni"
  - meets: [1]
    fr:
      - "S'y ajoute la prime annuelle prévue par le secteur, indexée chaque année."
    nl:
      - "Daarbovenop komt de sectorale premie die elk jaar verschuldigd is."
  - meets: [2]
    fr:
      - "Le personnel bénéficie d'éco-chèques selon les modalités de la CCT sectorielle."
    nl:
      - "Ook ecocheques maken deel uit van je loonpakket."
    en:
      - "- eco vouchers worth EUR 250 a year"
  - meets: [1, 2]
    fr:
      - "Par accord d'entreprise, prime annuelle et éco-chèques ont été transposés en une assurance soins de santé de même valeur."
    nl:
      - "Zowel de jaarpremie als de ecocheques zijn bij bedrijfs-cao omgezet in een even hoge pensioenbijdrage."
  - meets: [3]
    fr:
      - "Ces deux avantages sectoriels sont octroyés au plus tard le 30 juin."
  - fails: [1]
    fr:
      - "La prime de juin est réputée comprise dans le salaire et ne donne lieu à aucun versement ni équivalent."
    nl:
      - "De sectorale jaarpremie keren we niet uit, ook niet in een andere vorm."
  - fails: [2]
    fr:
      - "L'octroi d'écochèques dépend du bénéfice de l'exercice et peut être refusé sans contrepartie."
    en:
      - "Eco-cheques are not part of our package and nothing is given instead."
  - meets: [2]
    fails: [3]
    nl:
      - "Je ecocheques worden elk jaar eind september opgeladen."
  - meets: [1]
    fails: [3]
    fr:
      - "La prime annuelle de la CP 200 est liquidée en décembre, avec le treizième mois."
  - mentions: true
    fr:
      - "Les écochèques ne peuvent être échangés contre des espèces."
      - "La liste des achats permis avec les éco-chèques est fixée par la CCT n° 98."
    nl:
      - "De referteperiode voor de ecocheques loopt van 1 juni tot 31 mei."
      - "Op de sectorale jaarpremie zijn gewone RSZ-bijdragen verschuldigd."
  - unrelated: true
    fr:
      - "Des chèques sport et culture de 100 euros sont distribués en septembre."
      - "L'évaluation annuelle se clôture le 30 juin."
    nl:
      - "De vakbondspremie wordt door het sociaal fonds betaald."
      - "De jaarlijkse premie voor de hospitalisatiepolis van gezinsleden betaal je zelf."
    en:
      - "Double holiday pay is transferred in May or June."
