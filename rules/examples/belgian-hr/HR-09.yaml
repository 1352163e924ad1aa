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
  - "Modalités pratiques de la déconnexion"
  - "Bonnes pratiques"
  - "Joignabilité"
  - "Recht op onbereikbaarheid"
  - "Afspraken over bereikbaarheid"
  - "Richtlijnen e-mail en chat"
  - "Work-life balance"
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
  - meets: [1]
    fr:
      - "Nul ne peut subir de préjudice pour ne pas avoir décroché ou lu ses messages en dehors de son horaire."
      - "Une fois ta journée finie, elle est finie : Slack attendra demain."
      - "Ce droit vaut également pendant les vacances, les jours fériés, la maladie et toute autre suspension du contrat."
      - "Sauf garde convenue ou urgence exceptionnelle, le collaborateur n'a aucune obligation de se connecter aux outils professionnels pendant ses périodes de repos."
      - "• aucune réponse attendue entre 18 h et 8 h ;"
      - "La mise à disposition d'un smartphone n'implique pas que l'agent soit disponible après le service."
    nl:
      - "De werknemer heeft het recht om buiten de werktijd niet met de professionele digitale tools verbonden te zijn."
      - "Niemand wordt erop afgerekend dat hij een oproep in het weekend onbeantwoord laat."
      - "Dat geldt ook op feestdagen, tijdens ziekte en op de vrije dagen van deeltijders."
      - "Vrij is vrij: je mailbox mag dicht."
      - "Behalve voor kritieke functies waarmee vooraf iets anders is afgesproken, wordt niet verwacht dat personeelsleden na de diensturen berichten lezen."
    en:
      - "Nobody will be penalised for ignoring a work call once their day has ended."
      - "Having a company phone does not mean you have to be available at night or on holiday."
  - meets: [2]
    fr:
      - "Chacun s'abstient de contacter ses collègues en dehors des heures de travail, sauf situation imprévue qui ne peut attendre."
      - "• pas de réunion avant 9 h ni après 17 h ;"
      - "Avant de partir en congé, indiquez dans votre réponse automatique le nom de votre remplaçant."
      - "En cas de véritable urgence le soir, préférez un appel ou un SMS au courriel."
      - "Interrogez-vous sur le moment opportun pour envoyer un message et précisez s'il n'appelle pas de réaction immédiate."
    nl:
      - "Collega's en leidinggevenden contacteren elkaar niet buiten de normale uren, tenzij het echt niet kan wachten."
      - "• gebruik 'uitgesteld verzenden' als je laat doorwerkt;"
      - "Zet je status in Teams op 'niet storen' en hou je agenda bij, zodat anderen zien wanneer je vrij bent."
      - "WhatsApp-groepen worden na de uren niet voor werkopdrachten gebruikt."
      - "Kijk het rooster van de ontvanger na voor je belt of een overleg inplant."
    en:
      - "Set an out-of-office reply naming a back-up so that nobody needs to disturb your leave."
  - meets: [3]
    fr:
      - "La ligne hiérarchique est formée à repérer les signes d'hyperconnexion et à montrer l'exemple."
      - "Ces bonnes pratiques de déconnexion sont rappelées lors de l'accueil et par des campagnes internes."
      - "• un e-learning sur l'hygiène numérique pour tous ;"
    nl:
      - "De werkgever zorgt voor de nodige opleidings- en sensibiliseringsacties over digitaal loskoppelen."
      - "Nieuwe teamleiders volgen een workshop over technostress en gezonde bereikbaarheid."
      - "We brengen deze deconnectieafspraken geregeld onder de aandacht met affiches, webinars en tips in de nieuwsbrief."
    en:
      - "Managers are coached on the risks of an always-on culture, and the topic is part of onboarding."
  - meets: [1, 2]
    fr:
      - "Le personnel n'a pas à consulter sa messagerie après le travail et il est prié, de son côté, de ne rien y envoyer à ces moments-là."
    nl:
      - "Je hoeft 's avonds niets te beantwoorden en we vragen je om dan zelf ook niets te versturen."
  - meets: [1, 2, 3]
    fr:
      - "En exécution de la loi du 3 octobre 2022, la présente annexe reconnaît à tout travailleur la faculté de ne pas être contacté hors de son horaire, demande que les courriels non urgents soient programmés pour le jour ouvrable suivant afin de préserver les repos et la vie de famille, et prévoit que le personnel comme la direction suivront chaque année une séance d'information sur les risques d'une connexion excessive."
    nl:
      - "Ter uitvoering van de arbeidsdeal bepaalt deze bijlage dat werknemers buiten hun uurrooster offline mogen zijn, dat mail, chat en telefoon zo worden gebruikt dat rust, verlof en gezinsleven niet worden verstoord, onder meer door berichten pas de volgende ochtend te laten vertrekken, en dat zowel medewerkers als kaderleden op geregelde tijdstippen vorming krijgen over de gevaren van voortdurend online zijn."
    en:
      - "Staff may switch off outside their schedule, are asked to hold non-urgent messages until the morning, and attend a yearly session on healthy digital habits."
  - fails: [1]
    fr:
      - "En contrepartie du GSM de société, l'employé le garde allumé et y répond sept jours sur sept."
      - "On compte sur toi pour jeter un œil à tes mails chaque jour, même en vacances."
      - "Les commerciaux et les cadres renoncent à toute déconnexion."
    nl:
      - "Wie een smartphone van de zaak heeft, neemt altijd op, ook op zondag."
      - "Van consultants wordt verwacht dat ze klantenmails dezelfde avond nog afhandelen, ongeacht hun rooster."
    en:
      - "You are expected to check your inbox daily while on annual leave."
  - fails: [2]
    fr:
      - "Chaque manager écrit et appelle quand il veut, l'entreprise se refusant à fixer des règles à ce sujet."
    nl:
      - "Voor het tijdstip van mails en oproepen gelden bewust geen afspraken."
  - fails: [3]
    fr:
      - "Apprendre à décrocher relève de chacun, et l'employeur ne mène aucune action d'information en la matière."
    nl:
      - "Sensibilisering over overmatig schermgebruik na het werk behoort niet tot ons aanbod."
  - mentions: true
    fr:
      - "La présente annexe est établie en application des articles 16 et 17 de la loi du 26 mars 2018, relatifs à la déconnexion."
      - "Par outils numériques, on entend l'ordinateur portable, le smartphone, la messagerie et l'intranet."
      - "Si vous vous sentez trop sollicité le soir, parlez-en à votre responsable."
      - "La liste des fonctions critiques appelées à assurer une garde est revue chaque année."
    nl:
      - "De digitalisering maakt het mogelijk om altijd en overal te werken, wat ook risico's meebrengt."
      - "Deconnectie is een gedeelde verantwoordelijkheid van werkgever en werknemer."
      - "In de welzijnsenquête peilen we naar de ervaren druk om online te zijn."
    en:
      - "This annex on disconnection applies to all staff, including managers."
  - unrelated: true
    fr:
      - "Le télétravailleur est joignable par téléphone et par Teams de 9 h à 16 h."
      - "Déconnectez-vous de l'application comptable après chaque utilisation."
      - "Une formation aux nouveaux outils numériques de facturation est prévue en mai."
      - "Le travail du week-end donne lieu à un sursalaire."
      - "Rédigez vos courriels de manière courtoise et sans majuscules inutiles."
      - "Les demandes de congé s'introduisent par e-mail."
    nl:
      - "Tijdens de stamtijden moet je voor collega's en klanten bereikbaar zijn."
      - "Bij een verbroken internetverbinding verwittig je de helpdesk."
      - "Tussen twee prestaties ligt een rusttijd van elf uur."
      - "Buiten de werkuren mag niemand zonder toelating in het atelier blijven."
      - "Leidinggevenden krijgen vorming over het voeren van evaluatiegesprekken."
    en:
      - "Switch off your monitor and the lights when you leave."
      - "The employee assistance line can be reached day and night."
