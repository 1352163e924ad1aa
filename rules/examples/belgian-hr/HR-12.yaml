# Model-written and model-labelled.
rule: HR-12
headings:
  - "Maintien du contact"
  - "Contact pendant l'incapacité"
  - "Suivi des absences"
  - "Politique active des absences"
  - "Retour au travail"
  - "Maladie de longue durée"
  - "Contact tijdens ziekte"
  - "Contactprocedure"
  - "Contact houden met arbeidsongeschikte werknemers"
  - "Actief verzuimbeleid"
  - "Werkhervatting"
  - "Langdurige afwezigheid"
  - "Keeping in touch"
  - "Contact during sick leave"
  - "Absence management"
  - "Return to work"
groups:
  - meets: [1]
    fr:
      - "Le responsable direct téléphone au travailleur en incapacité après deux semaines d'absence, puis chaque mois."
      - "Afin de préparer la reprise, le service RH prend contact toutes les quatre semaines avec le collaborateur malade."
      - "Pendant ta maladie, ta personne de référence prend régulièrement de tes nouvelles, par le canal que tu choisis."
      - "La procédure de maintien du contact prévoit un premier appel du chef de service le dixième jour, suivi d'un échange bimensuel."
      - "- à partir d'un mois d'incapacité : un entretien téléphonique mensuel à l'initiative de la gestionnaire du personnel ;"
      - "L'employeur garde le lien avec l'agent absent pour raison de santé par un message ou une visite convenue, au moins une fois par trimestre."
      - "Ces contacts, assurés tous les quinze jours par le manager, visent à faciliter le retour et non à vérifier la réalité de l'incapacité."
    nl:
      - "De leidinggevende belt de arbeidsongeschikte werknemer in de eerste week op en daarna om de drie weken."
      - "Ben je langer ziek, dan neemt HR maandelijks contact met je op om te horen hoe het gaat."
      - "Om de terugkeer voor te bereiden onderhoudt een vaste contactpersoon tweewekelijks contact met het zieke personeelslid."
      - "De contactprocedure bestaat uit een telefoontje van de ploegbaas na tien dagen ziekte en een opvolggesprek per maand."
      - "- na vier weken arbeidsongeschiktheid: een mail of gesprek op initiatief van de personeelsdienst;"
      - "Dendrion houdt via de teamcoach op afgesproken tijdstippen voeling met wie wegens ziekte thuis is."
      - "De zaakvoerder contacteert langdurig zieken minstens elk kwartaal, zonder naar de diagnose te vragen."
    en:
      - "Your manager will call you after one week of sick leave and every fortnight thereafter."
      - "HR keeps in touch monthly with employees on long-term incapacity to prepare their return."
      - "A designated colleague checks in with anyone off ill at agreed intervals, by phone or e-mail."
  - fails: [1]
    fr:
      - "L'employeur ne prend aucun contact avec le travailleur pendant son incapacité."
      - "Il n'existe pas de procédure de suivi des collaborateurs malades."
      - "Garder ou non le contact avec un absent de longue durée est laissé au bon vouloir de chaque chef, sans règle établie."
      - "La procédure de contact avec les malades est supprimée du règlement de travail."
    nl:
      - "Tijdens ziekte neemt de onderneming nooit contact op met de werknemer."
      - "Een procedure om contact te houden met zieken wordt niet ingevoerd."
      - "Wie arbeidsongeschikt is, hoort niets van ons tot hij zich zelf weer aanmeldt."
      - "Voor de opvolging van langdurig afwezigen bestaan geen vaste afspraken."
    en:
      - "We do not contact employees while they are off sick."
      - "There is no set procedure for staying in touch during incapacity."
  - mentions: true
    fr:
      - "Le travailleur malade avertit son responsable avant 9 heures."
      - "Un entretien de retour a lieu après toute absence de plus d'un mois."
      - "Le travailleur en incapacité peut demander une visite de pré-reprise."
      - "Nous nous soucions de nos collègues absents pour maladie."
    nl:
      - "Geef bij ziekte je verblijfadres en telefoonnummer door."
      - "De arbeidsarts kan een re-integratietraject opstarten."
      - "Een verlenging van de ziekte meld je op dezelfde manier."
      - "Na je terugkeer bekijken we samen of aangepast werk nodig is."
    en:
      - "Let us know your expected return date when you call in sick."
      - "A phased return may be agreed after a long illness."
  - unrelated: true
    fr:
      - "Indiquez une personne à contacter en cas d'urgence."
      - "Le commercial garde un contact mensuel avec ses clients."
      - "En cas de contact avec un produit corrosif, rincez abondamment."
      - "Le responsable appelle chaque semaine ses collaborateurs en mission à l'étranger."
    nl:
      - "Contacten met de pers verlopen via de woordvoerder."
      - "De peter houdt de eerste maanden wekelijks contact met de nieuwkomer."
      - "De hospitalisatieverzekering dekt ook ernstige ziekten."
      - "Met gepensioneerde collega's houden we contact via de nieuwsbrief."
    en:
      - "Keep your contact details up to date in the HR system."
      - "Recruiters stay in touch with candidates throughout the process."
