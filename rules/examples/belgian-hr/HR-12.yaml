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
  - "Procédure de contact"
  - "Garder le lien"
  - "Réintégration"
  - "Absentéisme"
  - "Re-integratie"
  - "Opvolging bij ziekte"
  - "Aanwezigheidsbeleid"
  - "Long-term sickness"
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
  - meets: [1]
    fr:
      - "Dans le cadre de sa politique active en matière d'absences et conformément au code du bien-être au travail, l'employeur maintient le contact avec le travailleur en incapacité, ce contact étant pris par le supérieur hiérarchique ou, si le travailleur le préfère, par un membre du service du personnel, une première fois au cours de la deuxième semaine et ensuite à intervalles de quatre semaines jusqu'à la reprise."
      - "Celui-ci le rappelle ensuite une fois par mois tant que dure l'absence."
      - "• semaine 2 : appel du chef d'équipe au collègue malade ;"
      - "• ensuite, prise de nouvelles toutes les six semaines ;"
      - "Personne chargée du contact avec les malades : la responsable RH ; fréquence : mensuelle."
      - "Si tu es en arrêt plus de dix jours, ton team lead t'envoie un petit mot, puis vous convenez d'un coup de fil régulier."
      - "Le Directeur général ou son délégué écrit à l'agent en congé de maladie après un mois et lui propose une rencontre tous les deux mois."
      - "À défaut de réponse au téléphone, le gestionnaire adresse un courriel à la personne en incapacité et réessaie la semaine suivante."
      - "Le gérant s'enquiert lui-même, chaque quinzaine, de la situation de l'ouvrier écarté pour maladie ou accident."
      - "Résidence Les Tilleuls ASBL reste en relation avec son personnel souffrant par l'intermédiaire de l'infirmière en chef, qui appelle au 15e, au 30e et au 60e jour."
      - "Ces échanges ont lieu à l'initiative des ressources humaines, au minimum tous les mois, et portent sur ce qui faciliterait la reprise."
      - "La procédure suivante est appliquée pour rester en contact avec les travailleurs en incapacité de travail :"
      - "Dès réception d'un certificat de plus de quatre semaines, le N+1 contacte l'intéressé et fixe avec lui le rythme des appels suivants."
    nl:
      - "In het kader van een actief afwezigheidsbeleid en overeenkomstig de codex over het welzijn op het werk onderhoudt de werkgever contact met de arbeidsongeschikte werknemer, wat gebeurt door de rechtstreekse chef of, als de werknemer dat verkiest, door iemand van de personeelsdienst, een eerste maal in de loop van de tweede week en vervolgens om de vier weken totdat het werk wordt hervat."
      - "Daarna belt zij elke maand opnieuw, zolang de afwezigheid duurt."
      - "• week 1: telefoontje van de teamleider naar de zieke;"
      - "• nadien om de zes weken een bijpraatmoment;"
      - "Wie contacteert de zieke medewerker: de HR-verantwoordelijke; hoe vaak: maandelijks."
      - "Val je een tijdje uit, dan laten we je niet los: je coach stuurt na een week een berichtje en belt daarna geregeld."
      - "Het diensthoofd schrijft het personeelslid na dertig dagen ziekteverlof aan en stelt tweemaandelijks een gesprek of huisbezoek voor."
      - "Neemt de zieke niet op, dan spreekt de verzuimcoördinator een bericht in en probeert hij het binnen de week opnieuw."
      - "Die gesprekken vinden minstens maandelijks plaats op initiatief van de werkgever en dienen om de werkhervatting voor te bereiden, niet om te controleren."
      - "Woonzorgcentrum De Linde vzw informeert via de hoofdverpleegkundige op dag 14, dag 30 en dag 60 naar het herstel."
      - "Om in verbinding te blijven met arbeidsongeschikte werknemers geldt de volgende procedure:"
      - "Zodra een attest van meer dan een maand binnenkomt, zoekt de N+1 contact en spreekt hij de verdere frequentie af."
    en:
      - "Where an employee is unfit for work for more than two weeks, the People Partner will get in touch by telephone or, if preferred, in writing, and will do so again at least every four weeks until work resumes, the aim being to ease the return and not to question the illness."
      - "- day 10 of sickness: check-in call from your team lead"
      - "She will then reach out once a month for as long as you are signed off."
      - "If you're out ill for a while, your lead will drop you a line each fortnight."
  - fails: [1]
    fr:
      - "Par respect pour sa vie privée, personne dans l'entreprise n'appelle ni n'écrit au travailleur malade."
      - "C'est à l'absent de donner de ses nouvelles, la société n'entreprenant aucune démarche avant son retour."
      - "Le présent règlement ne fixe ni responsable ni fréquence pour les contacts durant la maladie."
      - "Les chefs de service ont interdiction de joindre un agent en incapacité, et aucun autre suivi n'est organisé."
    nl:
      - "Uit respect voor de privacy laten we zieken volledig met rust tot ze terug zijn."
      - "Het initiatief ligt uitsluitend bij de afwezige; de werkgever belt of schrijft zelf niet."
      - "Dit reglement legt niet vast wie zieke werknemers contacteert of wanneer."
    en:
      - "Whether anyone speaks to a sick colleague is left to chance, as no process has been laid down."
  - mentions: true
    fr:
      - "Après quatre semaines d'incapacité, l'employeur en avise le conseiller en prévention-médecin du travail."
      - "Le trajet de réintégration vise à proposer un travail adapté ou un autre travail."
      - "Le travailleur n'est jamais obligé de révéler la nature de sa maladie."
      - "Pendant son incapacité, il se tient à la disposition du médecin-contrôleur entre 13 h et 17 h."
      - "Une reprise à temps partiel est possible avec l'accord du médecin-conseil de la mutualité."
      - "Les chiffres d'absentéisme sont présentés chaque année au comité."
    nl:
      - "De zieke werknemer verwittigt zijn chef telefonisch vóór het begin van zijn shift."
      - "Bij de werkhervatting volgt een kort terugkeergesprek."
      - "Wie drie keer per jaar ziek is, wordt uitgenodigd voor een verzuimgesprek."
      - "Langdurig zieken blijven welkom op het personeelsfeest."
      - "Wat je over je gezondheid vertelt, blijft vertrouwelijk."
      - "De terug-naar-werkcoördinator van het ziekenfonds kan je begeleiden."
    en:
      - "You may ask to see the occupational physician before coming back."
      - "We want everyone who has been ill to return safely."
  - unrelated: true
    fr:
      - "Le manager organise un point téléphonique hebdomadaire avec chaque télétravailleur afin d'éviter l'isolement."
      - "Les coordonnées de la personne de contact du service externe figurent en annexe."
      - "Le service comptable relance les clients en retard tous les quinze jours."
      - "En cas d'absence du gérant, adressez-vous à son adjoint."
      - "Un entretien de suivi a lieu après un, trois et six mois de service."
      - "Coupez le contact avant de quitter le chariot élévateur."
    nl:
      - "De leidinggevende heeft maandelijks een één-op-ééngesprek met elk teamlid."
      - "Bij een ongeval contacteert de EHBO'er de hulpdiensten."
      - "Neem bij pech contact op met de leasingmaatschappij."
      - "De klachtenprocedure verloopt in drie stappen."
      - "Tijdens je vakantie neemt een collega je klantencontacten over."
    en:
      - "Account managers check in with key customers every month."
      - "Contact payroll if your payslip is missing."
