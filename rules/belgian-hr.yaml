# Belgian HR policies: the national rules, then those of joint committees 200 (employees) and 100 (workers).
#
# They are a starting point, written by an AI, and no lawyer has confirmed them. No collective agreement's own text
# was read: `checked` says what each rule rests on. A date that could not be checked is left out, and where a current
# figure was not found, the rule asks for it to be verified. docs/rule-books.md describes each field.

title: { en: Belgian HR rules, fr: Règles RH belges, nl: Belgische HR-regels }
starter: true
kind: hr_policy
law: BE

rules:
  - id: HR-01
    severity: high
    subjects: [telework]
    required: true
    checked: commentary
    title:
      en: Written telework agreement
      fr: Convention écrite de télétravail
      nl: Schriftelijke telewerkovereenkomst
    requirement:
      en: >-
        Each teleworker has an individual written agreement before starting. It covers frequency, when they can be
        reached, technical support, costs, the return to the office and the place of telework.
      fr: >-
        Chaque télétravailleur a une convention écrite individuelle avant de commencer. Elle règle la fréquence, les
        périodes de joignabilité, le support technique, les frais, le retour au bureau et le lieu du télétravail.
      nl: >-
        Elke telewerker heeft vóór de start een individuele schriftelijke overeenkomst. Die regelt de frequentie, de
        bereikbaarheid, de technische ondersteuning, de kosten, de terugkeer naar kantoor en de plaats van het telewerk.
    source:
      en: National collective agreement no. 85
      fr: CCT n° 85 du Conseil national du travail
      nl: Cao nr. 85 van de Nationale Arbeidsraad
    keywords:
      en: [written agreement, addendum contract, agreed orally]
      fr: [convention écrite, avenant, accord écrit, accord verbal, oralement]
      nl: [schriftelijke overeenkomst, bijlage arbeidsovereenkomst, addendum, mondeling]

  - id: HR-02
    severity: high
    subjects: [telework]
    required: true
    checked: commentary
    title:
      en: Voluntary telework, on equal terms
      fr: Télétravail volontaire, à conditions égales
      nl: Vrijwillig telewerk, met gelijke voorwaarden
    requirement:
      en: >-
        Telework is voluntary, and teleworkers have the same working conditions as colleagues on site.
      fr: >-
        Le télétravail est volontaire, et les télétravailleurs ont les mêmes conditions de travail que leurs collègues
        sur site.
      nl: >-
        Telewerk is vrijwillig, en telewerkers hebben dezelfde arbeidsvoorwaarden als hun collega's op kantoor.
    source:
      en: National collective agreement no. 85
      fr: CCT n° 85 du Conseil national du travail
      nl: Cao nr. 85 van de Nationale Arbeidsraad
    keywords:
      en: [voluntary, same rights, impose telework]
      fr: [volontaire, volontariat, mêmes droits, imposer télétravail]
      nl: [vrijwillig, dezelfde rechten, telewerk opleggen]

  - id: HR-03
    severity: medium
    subjects: [telework]
    required: true
    checked: commentary
    title:
      en: Telework equipment and costs
      fr: Équipement et frais de télétravail
      nl: Uitrusting en kosten van telewerk
    requirement:
      en: >-
        The employer supplies the equipment for telework, and pays for the connections.
      fr: >-
        L'employeur fournit l'équipement nécessaire au télétravail et paie les connexions.
      nl: >-
        De werkgever stelt de uitrusting voor telewerk ter beschikking en betaalt de verbindingen.
    source:
      en: National collective agreement no. 85
      fr: CCT n° 85 du Conseil national du travail
      nl: Cao nr. 85 van de Nationale Arbeidsraad
    keywords:
      en: [equipment, laptop, connection costs, internet costs]
      fr: [équipement, matériel, frais connexion, abonnement internet, ordinateur]
      nl: [uitrusting, apparatuur, laptop, internetkosten, kosten verbinding]

  - id: HR-04
    severity: high
    subjects: [it_use]
    required: true
    checked: commentary
    title:
      en: Purposes of monitoring
      fr: Finalités du contrôle des communications
      nl: Doeleinden van de controle
    requirement:
      en: >-
        E-mail and internet use are monitored only to prevent unlawful acts, protect confidential interests, secure the
        network or enforce the usage rules.
      fr: >-
        Les courriels et l'usage d'internet ne sont contrôlés que pour prévenir des faits illicites, protéger des
        intérêts confidentiels, sécuriser le réseau ou faire respecter les règles d'utilisation.
      nl: >-
        E-mail en internetgebruik worden alleen gecontroleerd om ongeoorloofde feiten te voorkomen, vertrouwelijke
        belangen te beschermen, het netwerk te beveiligen of de gebruiksregels te handhaven.
    source:
      en: National collective agreement no. 81
      fr: CCT n° 81 du Conseil national du travail
      nl: Cao nr. 81 van de Nationale Arbeidsraad
    keywords:
      en: [monitor internet, monitor mail, monitoring purposes]
      fr: [contrôle internet, contrôle courriels, finalités contrôle]
      nl: [controle internet, controleert mail, controle mail, doeleinden controle]

  - id: HR-05
    severity: high
    subjects: [it_use]
    required: true
    checked: commentary
    title:
      en: Limits of monitoring
      fr: Limites du contrôle
      nl: Grenzen van de controle
    requirement:
      en: >-
        Monitoring is proportionate and announced to the workers, and private content is not read.
      fr: >-
        Le contrôle est proportionné et annoncé aux travailleurs, et le contenu privé n'est pas lu.
      nl: >-
        De controle is evenredig en aan de werknemers meegedeeld, en privé-inhoud wordt niet gelezen.
    source:
      en: National collective agreement no. 81
      fr: CCT n° 81 du Conseil national du travail
      nl: Cao nr. 81 van de Nationale Arbeidsraad
    keywords:
      en: [private messages, private content, monitoring proportionate]
      fr: [messages privés, contenu privé, contrôle proportionné]
      nl: [privéberichten, privé inhoud, controle evenredig]

  - id: HR-06
    severity: high
    subjects: [cameras]
    required: true
    checked: commentary
    title:
      en: Camera surveillance
      fr: Surveillance par caméras
      nl: Camerabewaking
    requirement:
      en: >-
        Cameras serve only safety, property, or checks on production or work, and never film permanently to check work.
        Their purpose, retention, number, position and operating periods are announced beforehand.
      fr: >-
        Les caméras ne servent qu'à la sécurité, à la protection des biens, ou au contrôle de la production ou du
        travail, et ne filment jamais en permanence pour contrôler le travail. Leur finalité, la conservation, leur
        nombre, leur emplacement et leurs périodes de fonctionnement sont annoncés au préalable.
      nl: >-
        Camera's dienen alleen voor de veiligheid, de bescherming van goederen, of de controle op productie of arbeid,
        en filmen nooit permanent om de arbeid te controleren. Doel, bewaring, aantal, plaats en werkingsperiodes worden
        vooraf meegedeeld.
    source:
      en: National collective agreement no. 68 of 16 June 1998
      fr: CCT n° 68 du 16 juin 1998 du Conseil national du travail
      nl: Cao nr. 68 van 16 juni 1998 van de Nationale Arbeidsraad
    keywords:
      en: [camera, video surveillance, webcam]
      fr: [caméra, vidéosurveillance]
      nl: [camerabewaking, beelden bewaard]

  - id: HR-07
    severity: medium
    subjects: [alcohol_drugs, work_regulations]
    required: true
    checked: commentary
    from: 2010-04
    title:
      en: Alcohol and drugs policy
      fr: Politique en matière d’alcool et de drogues
      nl: Alcohol- en drugsbeleid
    requirement:
      en: >-
        The work regulations hold a policy statement on alcohol and drugs. Any test rests on written rules and the
        worker's consent, and its result alone justifies no sanction.
      fr: >-
        Le règlement de travail contient une déclaration de politique sur l'alcool et les drogues. Tout test repose sur
        des règles écrites et sur le consentement du travailleur, et son seul résultat ne justifie aucune sanction.
      nl: >-
        Het arbeidsreglement bevat een beleidsverklaring over alcohol en drugs. Elke test steunt op schriftelijke regels
        en de toestemming van de werknemer, en het resultaat alleen rechtvaardigt geen sanctie.
    source:
      en: National collective agreement no. 100 (not joint committee 100)
      fr: CCT n° 100 du Conseil national du travail (et non la commission paritaire 100)
      nl: Cao nr. 100 van de Nationale Arbeidsraad (niet paritair comité 100)
    keywords:
      en: [alcohol, drugs]
      fr: [alcool, drogues]
      nl: [ademtest]

  - id: HR-08
    severity: medium
    subjects: [dismissal]
    required: true
    checked: commentary
    bound: { atMost: 2, unit: months }
    from: 2014-04
    title:
      en: Reasons for dismissal
      fr: Motivation du licenciement
      nl: Motivering van het ontslag
    requirement:
      en: >-
        A worker dismissed after six months' service may ask for the reasons by registered letter, and the employer
        answers within two months.
      fr: >-
        Le travailleur licencié après six mois d'ancienneté peut demander les motifs par lettre recommandée, et
        l'employeur répond dans les deux mois.
      nl: >-
        Wie na zes maanden dienst wordt ontslagen, kan per aangetekende brief de redenen vragen, en de werkgever
        antwoordt binnen twee maanden.
    source:
      en: National collective agreement no. 109
      fr: CCT n° 109 du Conseil national du travail
      nl: Cao nr. 109 van de Nationale Arbeidsraad
    keywords:
      en: [reasons dismissal]
      fr: [motifs licenciement, motivation licenciement]
      nl: [redenen ontslag, ontslagmotivering]

  - id: HR-09
    severity: medium
    subjects: [disconnection, work_regulations]
    required: true
    checked: statute
    workers: 20
    title:
      en: Right to disconnect
      fr: Droit à la déconnexion
      nl: Recht op deconnectie
    requirement:
      en: >-
        With 20 workers or more, a collective agreement or the work regulations cover the right not to be reachable
        outside working hours, guidelines for digital tools, and awareness training.
      fr: >-
        À partir de 20 travailleurs, une convention collective ou le règlement de travail règle le droit de ne pas être
        joignable hors des heures de travail, les consignes d'usage des outils numériques et la sensibilisation.
      nl: >-
        Vanaf 20 werknemers regelt een cao of het arbeidsreglement het recht om buiten de werkuren niet bereikbaar te
        zijn, richtlijnen voor digitale hulpmiddelen, en sensibilisering.
    source:
      en: Act of 3 October 2022, art. 29 to 30
      fr: Loi du 3 octobre 2022, art. 29 à 30
      nl: Wet van 3 oktober 2022, art. 29 tot 30
    keywords:
      en: [disconnect, reachable outside hours]
      fr: [déconnexion, joignable dehors, joignable soir]
      nl: [deconnectie, bereikbaar buiten]

  - id: HR-10
    severity: medium
    subjects: [training, work_regulations]
    required: true
    checked: statute
    workers: 10
    from: 2024
    title:
      en: Right to training
      fr: Droit à la formation
      nl: Recht op opleiding
    requirement:
      en: >-
        From 10 workers, each has an individual right to training: one day a year with 10 to 19 workers, and otherwise
        five, unless the sector has lowered that, to no fewer than two. The sector's current figure must be verified.
      fr: >-
        À partir de 10 travailleurs, chacun a un droit individuel à la formation : un jour par an de 10 à 19
        travailleurs, et sinon cinq, sauf réduction par le secteur, à deux au minimum. Le chiffre actuel du secteur doit
        être vérifié.
      nl: >-
        Vanaf 10 werknemers heeft elk een individueel opleidingsrecht: één dag per jaar bij 10 tot 19 werknemers, en
        anders vijf, tenzij de sector dat verlaagde, tot minstens twee. Het huidige cijfer van de sector moet worden
        nagegaan.
    source:
      en: Act of 3 October 2022, art. 51 to 58
      fr: Loi du 3 octobre 2022, art. 51 à 58
      nl: Wet van 3 oktober 2022, art. 51 tot 58
    keywords:
      en: [training days, right training]
      fr: [jours formation, droit formation]
      nl: [opleidingsdagen, dagen opleiding, opleidingsrecht]

  - id: HR-11
    severity: high
    subjects: [absence]
    required: true
    checked: statute
    from: 2026-01-01
    title:
      en: Sick note for the first day
      fr: Certificat médical du premier jour
      nl: Ziektebriefje voor de eerste dag
    requirement:
      en: >-
        No medical certificate is required for the first day of an incapacity, twice a year. Only an employer with fewer
        than 50 workers may opt out, by collective agreement or in the work regulations.
      fr: >-
        Aucun certificat médical n'est exigé pour le premier jour d'une incapacité, deux fois par an. Seul un employeur
        de moins de 50 travailleurs peut y déroger, par convention collective ou dans le règlement de travail.
      nl: >-
        Voor de eerste dag van een arbeidsongeschiktheid is twee keer per jaar geen ziektebriefje vereist. Alleen een
        werkgever met minder dan 50 werknemers mag afwijken, bij cao of in het arbeidsreglement.
    source:
      en: Employment Contracts Act, as amended
      fr: Loi relative aux contrats de travail, telle que modifiée
      nl: Arbeidsovereenkomstenwet, zoals gewijzigd
    keywords:
      en: [medical certificate, sick note]
      fr: [certificat médical]
      nl: [ziektebriefje, medisch attest, doktersattest]

  - id: HR-11-2025
    severity: high
    subjects: [absence]
    required: true
    checked: statute
    until: 2025-12-31
    title:
      en: Sick note for the first day
      fr: Certificat médical du premier jour
      nl: Ziektebriefje voor de eerste dag
    requirement:
      en: >-
        No medical certificate is required for the first day of an incapacity, three times a year. Only an employer with
        fewer than 50 workers may opt out, by collective agreement or in the work regulations.
      fr: >-
        Aucun certificat médical n'est exigé pour le premier jour d'une incapacité, trois fois par an. Seul un employeur
        de moins de 50 travailleurs peut y déroger, par convention collective ou dans le règlement de travail.
      nl: >-
        Voor de eerste dag van een arbeidsongeschiktheid is drie keer per jaar geen ziektebriefje vereist. Alleen een
        werkgever met minder dan 50 werknemers mag afwijken, bij cao of in het arbeidsreglement.
    source:
      en: Employment Contracts Act, as amended
      fr: Loi relative aux contrats de travail, telle que modifiée
      nl: Arbeidsovereenkomstenwet, zoals gewijzigd
    keywords:
      en: [medical certificate, sick note]
      fr: [certificat médical]
      nl: [ziektebriefje, medisch attest, doktersattest]

  - id: HR-12
    severity: medium
    subjects: [work_regulations]
    required: true
    checked: statute
    from: 2026
    title:
      en: Contact with sick workers
      fr: Contact avec les travailleurs malades
      nl: Contact met zieke werknemers
    requirement:
      en: >-
        The work regulations set out a procedure for keeping in contact with workers who are off sick.
      fr: >-
        Le règlement de travail prévoit une procédure pour garder le contact avec les travailleurs en incapacité.
      nl: >-
        Het arbeidsreglement bevat een procedure om contact te houden met arbeidsongeschikte werknemers.
    source:
      en: Work Regulations Act of 8 April 1965, as amended
      fr: Loi du 8 avril 1965 instituant les règlements de travail, telle que modifiée
      nl: Arbeidsreglementenwet van 8 april 1965, zoals gewijzigd
    keywords:
      en: [contact sick]
      fr: [contact incapacité, contact malade]
      nl: [contact zieke, contact arbeidsongeschikt]

  - id: HR-13
    severity: high
    subjects: [work_regulations]
    required: true
    checked: statute
    title:
      en: Penalties and serious cause
      fr: Pénalités et motif grave
      nl: Straffen en dringende reden
    requirement:
      en: >-
        The work regulations state the procedure for termination, the serious causes, the penalties, and how to appeal
        against a penalty.
      fr: >-
        Le règlement de travail indique la procédure de fin de contrat, les motifs graves, les pénalités et les recours
        contre celles-ci.
      nl: >-
        Het arbeidsreglement vermeldt de procedure bij beëindiging, de dringende redenen, de straffen en het beroep
        daartegen.
    source:
      en: Work Regulations Act of 8 April 1965, art. 6
      fr: Loi du 8 avril 1965 instituant les règlements de travail, art. 6
      nl: Arbeidsreglementenwet van 8 april 1965, art. 6
    keywords:
      en: [serious cause, penalties, disciplinary]
      fr: [motif grave, pénalités, sanctions]
      nl: [dringende reden, straffen, sancties]

  - id: HR-14
    severity: high
    subjects: [working_time, work_regulations]
    required: true
    checked: statute
    bound: { atMost: 38, unit: hours }
    from: 2003
    title:
      en: Working week
      fr: Durée hebdomadaire du travail
      nl: Wekelijkse arbeidsduur
    requirement:
      en: >-
        The working week is 38 hours at most, actually or on average.
      fr: >-
        La durée du travail est de 38 heures par semaine au plus, effectivement ou en moyenne.
      nl: >-
        De arbeidsduur bedraagt hoogstens 38 uur per week, effectief of gemiddeld.
    source:
      en: Act of 10 August 2001, art. 2
      fr: Loi du 10 août 2001, art. 2
      nl: Wet van 10 augustus 2001, art. 2
    keywords:
      en: [hours week, working time]
      fr: [heures semaine, durée travail hebdomadaire]
      nl: [uur week, arbeidsduur]

  - id: HR-15
    severity: low
    subjects: [older_workers]
    required: true
    checked: commentary
    workers: 21
    from: 2013
    title:
      en: Plan for older workers
      fr: Plan pour l’emploi des travailleurs âgés
      nl: Werkgelegenheidsplan oudere werknemers
    requirement:
      en: >-
        With more than 20 workers, there is a yearly or multi-year employment plan for those aged 45 or over.
      fr: >-
        Au-delà de 20 travailleurs, il existe un plan pour l'emploi, annuel ou pluriannuel, pour les 45 ans et plus.
      nl: >-
        Bij meer dan 20 werknemers is er een jaarlijks of meerjarig werkgelegenheidsplan voor wie 45 of ouder is.
    source:
      en: National collective agreement no. 104
      fr: CCT n° 104 du Conseil national du travail
      nl: Cao nr. 104 van de Nationale Arbeidsraad
    keywords:
      en: [older workers]
      fr: [travailleurs âgés, plan emploi]
      nl: [oudere werknemers, werkgelegenheidsplan]

  - id: CP200-01
    severity: medium
    subjects: [commuting]
    required: true
    checked: commentary
    committee: 200
    bound: { atLeast: 0.32, unit: euros }
    recheck: 2026-12-31
    from: 2026-10-01
    title:
      en: Bicycle allowance (committee 200)
      fr: Indemnité vélo (CP 200)
      nl: Fietsvergoeding (PC 200)
    requirement:
      en: >-
        Cycling to work is paid at least €0.32 a kilometre, up to €12.80 a day.
      fr: >-
        Le trajet à vélo vers le travail est indemnisé d'au moins 0,32 € par kilomètre, jusqu'à 12,80 € par jour.
      nl: >-
        Woon-werkverkeer met de fiets wordt vergoed aan minstens € 0,32 per kilometer, tot € 12,80 per dag.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [bicycle allowance, cycling, bike]
      fr: [indemnité vélo, bicyclette]
      nl: [fietsvergoeding, fiets kilometer]

  - id: CP200-01-2026
    severity: medium
    subjects: [commuting]
    required: true
    checked: commentary
    committee: 200
    bound: { atLeast: 0.27, unit: euros }
    until: 2026-09-30
    title:
      en: Bicycle allowance (committee 200)
      fr: Indemnité vélo (CP 200)
      nl: Fietsvergoeding (PC 200)
    requirement:
      en: >-
        Cycling to work is paid at least €0.27 a kilometre.
      fr: >-
        Le trajet à vélo vers le travail est indemnisé d'au moins 0,27 € par kilomètre.
      nl: >-
        Woon-werkverkeer met de fiets wordt vergoed aan minstens € 0,27 per kilometer.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [bicycle allowance, cycling, bike]
      fr: [indemnité vélo, bicyclette]
      nl: [fietsvergoeding, fiets kilometer]

  - id: CP200-02
    severity: medium
    subjects: [commuting]
    required: true
    checked: commentary
    committee: 200
    bound: { atLeast: 100, unit: percent }
    recheck: 2026-12-31
    from: 2026
    title:
      en: Train fares
      fr: Frais de train
      nl: Treinkosten
    requirement:
      en: >-
        The employer pays the whole train fare to work. Sources differ on whether this began in January or February
        2026.
      fr: >-
        L'employeur paie la totalité du trajet en train vers le travail. Les sources divergent sur le début : janvier ou
        février 2026.
      nl: >-
        De werkgever betaalt het woon-werkverkeer met de trein volledig. De bronnen verschillen over de start: januari
        of februari 2026.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [train season ticket, train fare]
      fr: [abonnement train]
      nl: [treinabonnement, trein]

  - id: CP200-03
    severity: high
    subjects: [pay]
    required: true
    checked: commentary
    committee: 200
    title:
      en: Year-end bonus
      fr: Prime de fin d’année
      nl: Eindejaarspremie
    requirement:
      en: >-
        After six months' service, a year-end bonus equal to December's gross salary is paid by 31 December. From 2026,
        it is due in proportion on resignation or mutual termination after three years.
      fr: >-
        Après six mois d'ancienneté, une prime de fin d'année égale au salaire brut de décembre est payée au plus tard
        le 31 décembre. Depuis 2026, elle est due au prorata en cas de démission ou de rupture amiable après trois ans.
      nl: >-
        Na zes maanden dienst wordt uiterlijk op 31 december een eindejaarspremie betaald, gelijk aan het brutoloon van
        december. Sinds 2026 is ze pro rata verschuldigd bij ontslagname of onderling akkoord na drie jaar.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [year-end bonus, thirteenth month]
      fr: [prime fin année, treizième mois]
      nl: [eindejaarspremie, dertiende maand]

  - id: CP200-04
    severity: low
    subjects: [pay]
    required: true
    checked: commentary
    committee: 200
    title:
      en: June premium and eco-cheques
      fr: Prime annuelle et éco-chèques
      nl: Jaarlijkse premie en ecocheques
    requirement:
      en: >-
        An annual premium and eco-cheques are granted in June, or converted into an equivalent benefit. The current
        amounts must be verified.
      fr: >-
        Une prime annuelle et des éco-chèques sont accordés en juin, ou convertis en un avantage équivalent. Les
        montants actuels doivent être vérifiés.
      nl: >-
        In juni worden een jaarlijkse premie en ecocheques toegekend, of omgezet in een gelijkwaardig voordeel. De
        huidige bedragen moeten worden nagegaan.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [annual premium, eco-cheques]
      fr: [prime annuelle, éco-chèques]
      nl: [jaarlijkse premie, ecocheques]

  - id: CP200-05
    severity: high
    subjects: [pay]
    required: true
    checked: commentary
    committee: 200
    title:
      en: Indexation (committee 200)
      fr: Indexation (CP 200)
      nl: Indexering (PC 200)
    requirement:
      en: >-
        Salaries are indexed each 1 January, and respect the sector's pay scales. The current rate and amounts must be
        verified.
      fr: >-
        Les salaires sont indexés chaque 1er janvier et respectent les barèmes du secteur. Le taux et les montants
        actuels doivent être vérifiés.
      nl: >-
        De lonen worden elke 1 januari geïndexeerd en volgen de loonschalen van de sector. Het huidige percentage en de
        bedragen moeten worden nagegaan.
    source:
      en: Agreements of joint committee 200
      fr: Conventions de la commission paritaire 200
      nl: Cao's van paritair comité 200
    keywords:
      en: [indexation, indexed, pay scale]
      fr: [indexés, barème]
      nl: [indexering, geïndexeerd, loonschaal]

  - id: CP100-01
    severity: medium
    subjects: [commuting]
    required: true
    checked: commentary
    committee: 100
    bound: { atLeast: 0.27, unit: euros }
    recheck: 2024-12-31
    from: 2024-01-01
    title:
      en: Bicycle allowance (committee 100)
      fr: Indemnité vélo (CP 100)
      nl: Fietsvergoeding (PC 100)
    requirement:
      en: >-
        Cycling to work is paid at least €0.27 a kilometre, up to €10.80 a day.
      fr: >-
        Le trajet à vélo vers le travail est indemnisé d'au moins 0,27 € par kilomètre, jusqu'à 10,80 € par jour.
      nl: >-
        Woon-werkverkeer met de fiets wordt vergoed aan minstens € 0,27 per kilometer, tot € 10,80 per dag.
    source:
      en: Agreements of joint committee 100
      fr: Conventions de la commission paritaire 100
      nl: Cao's van paritair comité 100
    keywords:
      en: [bicycle allowance, cycling, bike]
      fr: [indemnité vélo, bicyclette]
      nl: [fietsvergoeding, fiets kilometer]

  - id: CP100-02
    severity: medium
    subjects: [pay]
    required: true
    checked: commentary
    committee: 100
    title:
      en: December premium
      fr: Prime annuelle de décembre
      nl: Jaarlijkse premie in december
    requirement:
      en: >-
        After six months' service, an annual premium is paid in December, as a multiple of the hourly wage. The current
        multiple must be verified.
      fr: >-
        Après six mois d'ancienneté, une prime annuelle est payée en décembre, en multiple du salaire horaire. Le
        multiple actuel doit être vérifié.
      nl: >-
        Na zes maanden dienst wordt in december een jaarlijkse premie betaald, als veelvoud van het uurloon. Het huidige
        veelvoud moet worden nagegaan.
    source:
      en: Agreements of joint committee 100
      fr: Conventions de la commission paritaire 100
      nl: Cao's van paritair comité 100
    keywords:
      en: [annual premium]
      fr: [prime annuelle, prime fin année]
      nl: [jaarlijkse premie, eindejaarspremie]

  - id: CP100-03
    severity: high
    subjects: [pay]
    required: true
    checked: commentary
    committee: 100
    recheck: 2024-12-31
    from: 2024
    title:
      en: Indexation (committee 100)
      fr: Indexation (CP 100)
      nl: Indexering (PC 100)
    requirement:
      en: >-
        Minimum wages rise by 2% when the pivot index is crossed. Higher wages that the company does not index itself
        are indexed each January. The current amounts must be verified.
      fr: >-
        Les salaires minimums augmentent de 2 % au dépassement de l'indice-pivot. Les salaires supérieurs que
        l'entreprise n'indexe pas elle-même le sont chaque janvier. Les montants actuels doivent être vérifiés.
      nl: >-
        De minimumlonen stijgen met 2% wanneer de spilindex wordt overschreden. Hogere lonen die de onderneming niet
        zelf indexeert, worden elke januari geïndexeerd. De huidige bedragen moeten worden nagegaan.
    source:
      en: Agreements of joint committee 100
      fr: Conventions de la commission paritaire 100
      nl: Cao's van paritair comité 100
    keywords:
      en: [indexation, indexed]
      fr: [indexés, indice-pivot]
      nl: [indexering, geïndexeerd, spilindex]
