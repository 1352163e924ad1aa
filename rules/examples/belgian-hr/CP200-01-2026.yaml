# Model-written and model-labelled.
rule: CP200-01-2026
headings:
  - "Indemnité vélo"
  - "Déplacements à bicyclette"
  - "Trajets domicile-travail"
  - "Frais de transport"
  - "Mobilité douce"
  - "Intervention kilométrique"
  - "Fietsvergoeding"
  - "Woon-werkverkeer"
  - "Met de fiets naar het werk"
  - "Vervoerskosten"
  - "Mobiliteit"
  - "Bicycle allowance"
  - "Cycling to work"
  - "Commuting"
  - "Travel allowances"
  - "Vélo"
  - "Prime vélo"
  - "Fiets"
  - "Kilometervergoeding fiets"
  - "Bike to work"
groups:
  - meets: [1]
    fr:
      - "Le travailleur qui se rend au travail à bicyclette perçoit {{0,35 euro}} par kilomètre effectivement parcouru."
      - "Indemnité vélo | {{0,36 €}}/km"
      - "Les navettes à vélo sont indemnisées à raison de {{0,32 €}} du kilomètre, avec un plafond de 12,80 € par jour presté."
      - "L'intervention pour les cyclistes réguliers s'élève à {{0,27 EUR}} par km, sans dépasser 10,80 EUR par jour."
      - "Si tu viens en vélo, classique ou électrique, tu touches {{30 centimes}} par kilomètre."
      - "Vous recevez {{0,35 €}} par kilomètre à vélo, dans la limite de 5 € par journée."
    nl:
      - "Wie met de fiets, e-bike of speedpedelec pendelt, krijgt {{€ 0,35}} per kilometer."
      - "Voor elke getrapte kilometer tussen thuis en het werk betalen we je {{37 cent}}."
      - "De fietsvergoeding bedraagt {{0,32 euro}} per km, met een maximum van 12,80 euro per arbeidsdag."
      - "Regelmatige fietsers ontvangen {{0,27 EUR}} per werkelijk afgelegde kilometer, tot 10,80 EUR per dag."
      - "Het woon-werktraject per rijwiel wordt vergoed tegen {{€ 0,28}}/km."
      - "Je fietskilometers leveren {{0,33 euro}} per stuk op, maar nooit meer dan 6 euro per dag."
    en:
      - "We pay {{EUR 0.35}} for every kilometre you cycle between home and the office."
      - "Cyclists receive {{€0.32}} per km commuted, capped at €12.80 a day."
      - "The bike allowance for commuting is {{27 cents}} a kilometre."
      - "Cycling earns {{€0.34}} a kilometre, up to a daily maximum of €3.40."
  - fails: [1]
    fr:
      - "Lumevia octroie {{0,20 €}} par kilomètre pédalé entre le domicile et le siège."
      - "L'indemnité bicyclette est fixée à {{0,24 euro}} le kilomètre."
      - "Le trajet à vélo donne droit à {{0,10 €}} par km, à concurrence de 4 € par jour."
      - "Aucune indemnité n'est accordée pour les déplacements domicile-travail à vélo."
    nl:
      - "Fietsende medewerkers hebben recht op {{0,15 euro}} per kilometer."
      - "Fietsvergoeding woon-werk | {{€ 0,25}} per km"
      - "Dendrion betaalt fietsers {{20 cent}} per kilometer, begrensd op 8 euro per dag."
      - "Voor wie naar het werk fietst, is er geen tegemoetkoming."
    en:
      - "Commuting by bicycle is reimbursed at {{€0.21}} per km."
      - "The Company pays no cycling allowance."
  - mentions: true
    fr:
      - "Le cycliste remet une déclaration sur l'honneur indiquant la distance parcourue."
      - "L'indemnité vélo est versée avec le salaire du mois suivant."
      - "Elle ne se cumule pas, pour le même trajet à vélo, avec une autre intervention."
    nl:
      - "Registreer je fietsdagen maandelijks in de app."
      - "De afstand voor de fietsvergoeding wordt met een routeplanner bepaald."
      - "Wij moedigen iedereen aan om met de fiets te komen."
    en:
      - "The cycling allowance is paid only for days actually ridden."
      - "Tell HR if your cycle route to work changes."
  - unrelated: true
    fr:
      - "Les missions en voiture personnelle sont remboursées 0,43 € par kilomètre."
      - "Les vélos se rangent dans l'abri situé derrière le bâtiment."
      - "La valeur du chèque-repas est de 8 € par jour presté."
    nl:
      - "Dienstreizen met de eigen wagen worden vergoed aan € 0,42 per kilometer."
      - "Fietsbatterijen mogen niet in de kantoren worden opgeladen."
      - "De kledijvergoeding bedraagt 1,80 euro per dag."
    en:
      - "Business mileage by private car is paid at €0.44 per km."
      - "Bicycles are not allowed inside the warehouse."
  - meets: [1]
    fr:
      - "L'employé qui déclare sur l'honneur utiliser régulièrement un cycle, un cycle motorisé ou un speed pedelec électrique pour tout ou partie du chemin séparant sa résidence de son lieu de travail bénéficie, pour chaque journée effectivement prestée, d'une intervention de {{0,32 EUR}} par kilomètre, limitée à quarante kilomètres aller-retour, soit 12,80 EUR par jour."
      - "Celle-ci est portée à {{0,35 €}} par km parcouru à vélo."
      - "Tu pédales jusqu'au bureau ? On te verse {{36 cents}} du kilomètre, nets d'impôt."
      - "• vélo : {{0,27 €}}/km (max. 10,80 €/jour)"
      - "Menuiserie Dubuisson SRL intervient à hauteur de {{0,29 euro}} par kilomètre dans les trajets à bicyclette de son personnel."
      - "Les {{0,35 €}} par kilomètre à vélo ne sont dus que pour vingt kilomètres, soit 7 € par jour au plus."
    nl:
      - "Zij bedraagt {{32 eurocent}} per gefietste kilometer, voor hoogstens 40 km of € 12,80 per dag."
      - "• fiets: {{€ 0,36}} per km, heen en terug"
      - "Het personeelslid dat de verplaatsing van en naar het werk geheel of gedeeltelijk per fiets aflegt, ontvangt {{0,35 EUR}} per kilometer."
      - "De werknemer die voor zijn woon-werkverkeer regelmatig een gewone fiets, een elektrische fiets of een speedpedelec gebruikt en daarvan een ondertekende verklaring op eer aan de personeelsdienst bezorgt, heeft voor elke effectief gewerkte dag recht op een tegemoetkoming van {{0,27 euro}} per kilometer, zonder dat het totaal meer dan 10,80 euro per dag kan bedragen."
      - "Kom je al trappend, dan leggen wij {{30 cent}} per kilometer bij."
    en:
      - "Ride to work and you'll get {{€0.36}} per km, tax-free."
      - "It is set at {{EUR 0.27}} per kilometre ridden, each way."
  - fails: [1]
    fr:
      - "Son montant est de {{0,23 €}} par kilomètre effectué en deux-roues non motorisé."
      - "L'agent cycliste reçoit {{quinze centimes}} par kilomètre entre son domicile et l'administration."
      - "Les piétons et les cyclistes n'exposant pas de frais, rien ne leur est versé."
    nl:
      - "Het tarief voor fietsers blijft {{€ 0,24}} per kilometer."
      - "Per fietskilometer wordt {{0,25 euro}} uitbetaald, met een dagplafond van 5 euro."
      - "Fietskilometers van en naar het werk komen niet voor vergoeding in aanmerking."
    en:
      - "- bike: {{€0.20}}/km"
  - mentions: true
    fr:
      - "Le relevé des trajets à vélo est rentré avant le 5 du mois."
      - "L'indemnité vélo est exonérée d'impôt dans les limites fixées par le fisc."
    nl:
      - "Wie valse fietsritten opgeeft, moet het ontvangen bedrag terugstorten."
      - "Ook de rit met de fiets naar het station telt mee."
    en:
      - "The shortest safe cycling route is used to work out the distance."
  - unrelated: true
    fr:
      - "Le leasing d'un vélo électrique coûte 85 € par mois dans le plan cafétéria."
      - "Au-delà de 30 000 km par an, le conducteur paie 0,10 € par kilomètre."
      - "Des douches et des casiers sont à la disposition des cyclistes."
    nl:
      - "Voor de rit naar de werf geldt een mobiliteitsvergoeding van 0,1579 euro per kilometer."
      - "Het onderhoud van de leasefiets is gedekt tot 150 euro per jaar."
      - "Thuis laden van de bedrijfswagen wordt terugbetaald aan € 0,32 per kWh."
    en:
      - "Helmets must be worn on the Company's pool bikes."
