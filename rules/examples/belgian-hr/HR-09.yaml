# Model-written and model-labelled.
rule: HR-09
headings:
  - "Droit à la déconnexion"
  - "Déconnexion"
  - "Usage des outils numériques"
  - "Équilibre vie privée et vie professionnelle"
  - "Formation et sensibilisation"
  - "Disponibilité hors horaire"
  - "Recht op deconnectie"
  - "Deconnectie"
  - "Gebruik van digitale hulpmiddelen"
  - "Onbereikbaarheid buiten de werkuren"
  - "Vorming en sensibilisering"
  - "Werk-privébalans"
  - "Right to disconnect"
  - "Out-of-hours contact"
  - "Digital etiquette"
  - "Switching off"
groups:
  - meets: [1]
    fr:
      - "Le travailleur a le droit de ne pas être joignable en dehors de ses horaires de travail."
      - "Tu n'es pas tenu de répondre aux mails ou aux appels le soir, le week-end ou pendant tes congés."
      - "Chacun bénéficie d'un droit à la déconnexion, dont l'exercice ne peut lui être reproché."
    nl:
      - "Buiten zijn uurrooster hoeft de werknemer niet bereikbaar te zijn, behoudens overmacht of een afgesproken wachtdienst."
      - "Na de werkuren mag je je gsm en laptop uitzetten zonder dat dit gevolgen heeft."
      - "Iedere medewerker heeft recht op deconnectie tijdens rusttijden en vakantie."
    en:
      - "You are not expected to read or answer messages outside your working hours."
      - "Employees have the right to disconnect in the evening, at weekends and on leave."
  - meets: [2]
    fr:
      - "Utilisez l'envoi différé pour les courriels rédigés après 18 heures."
      - "- activer un message d'absence et couper les notifications pendant les vacances ;"
      - "Les outils numériques sont utilisés de façon à garantir les temps de repos et la vie familiale, les réunions en ligne se tenant en journée."
    nl:
      - "Stel niet-dringende mails uit tot de volgende werkdag."
      - "- schakel meldingen uit en stel een afwezigheidsbericht in wanneer je verlof hebt;"
      - "Digitale hulpmiddelen worden zo ingezet dat de rusttijden en het gezinsleven gewaarborgd blijven."
    en:
      - "Schedule late e-mails for the next morning and mute work apps when you are off."
  - meets: [3]
    fr:
      - "Des formations et actions de sensibilisation à l'utilisation raisonnée des outils numériques sont proposées aux travailleurs et à la direction."
      - "Un atelier annuel traite des risques d'une connexion excessive."
    nl:
      - "Werknemers en leidinggevenden krijgen vorming over verstandig gebruik van digitale middelen en de risico's van overmatige connectie."
      - "Via infosessies en campagnes maken we iedereen bewust van het belang van offline zijn."
    en:
      - "We run awareness sessions for staff and managers on digital overload."
  - meets: [1, 2, 3]
    fr:
      - "Lumevia garantit l'injoignabilité après le travail, proscrit les messages nocturnes et forme ses équipes à la déconnexion."
    nl:
      - "Dendrion waarborgt onbereikbaarheid na het werk, vraagt om 's avonds niet te mailen en sensibiliseert daar jaarlijks over."
  - fails: [1]
    fr:
      - "Les collaborateurs doivent rester joignables à toute heure, y compris le week-end."
      - "Tout message reçu pendant les congés appelle une réponse dans les deux heures."
    nl:
      - "Je moet ook 's avonds en tijdens je vakantie telefonisch bereikbaar blijven."
      - "Wie na de uren niet op berichten reageert, krijgt een negatieve evaluatie."
    en:
      - "Staff must answer calls and e-mails at all times, including days off."
  - fails: [2]
    fr:
      - "Aucune consigne n'encadre l'envoi de messages en dehors des heures de bureau."
    nl:
      - "Richtlijnen over mailen en chatten na het werk worden niet opgesteld."
    en:
      - "We set no guidelines on using digital tools after hours."
  - fails: [3]
    fr:
      - "Il n'est prévu ni formation ni sensibilisation à la déconnexion."
    nl:
      - "De werkgever organiseert geen vorming of campagnes rond deconnectie."
    en:
      - "No training on disconnecting will be offered."
  - mentions: true
    fr:
      - "La déconnexion est abordée chaque année au comité pour la prévention."
      - "L'entreprise attache de l'importance à l'équilibre entre travail et vie privée."
      - "Les difficultés liées à l'hyperconnexion peuvent être signalées à la personne de confiance."
    nl:
      - "Deze bijlage over deconnectie werd met de ondernemingsraad besproken."
      - "Smartphones doen de grens tussen werk en privé vervagen."
      - "Voor wachtdiensten buiten de werkuren bestaat een aparte regeling."
    en:
      - "The disconnection arrangements are reviewed annually."
      - "Being constantly online can lead to stress."
  - unrelated: true
    fr:
      - "La session se déconnecte après dix minutes d'inactivité."
      - "L'accès aux locaux en dehors des heures d'ouverture requiert un badge."
      - "Une sensibilisation au tri des déchets a lieu au printemps."
      - "Le secrétariat social est joignable en matinée."
    nl:
      - "Koppel de machine los van het stroomnet voordat je ze reinigt."
      - "Het kantoor is vlot bereikbaar met de bus."
      - "Iedereen volgt een bewustmakingssessie over phishing."
    en:
      - "Disconnect from the VPN before installing updates."
      - "Server maintenance takes place outside working hours."
