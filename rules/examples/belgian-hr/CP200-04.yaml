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
