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
