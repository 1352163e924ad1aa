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
    elements:
      - en: An individual written agreement is made before telework starts
        fr: Une convention écrite individuelle précède le début du télétravail
        nl: Vóór het telewerk begint, wordt een individuele schriftelijke overeenkomst gesloten
      - en: The frequency and the place of telework are settled
        fr: La fréquence et le lieu du télétravail sont réglés
        nl: De frequentie en de plaats van het telewerk zijn geregeld
      - en: Reachability and technical support are settled
        fr: La joignabilité et le support technique sont réglés
        nl: De bereikbaarheid en de technische ondersteuning zijn geregeld
      - en: Costs and the return to the office are settled
        fr: Les frais et le retour au bureau sont réglés
        nl: De kosten en de terugkeer naar kantoor zijn geregeld
    wording:
      en: >-
        Before telework starts, the employer and each teleworker sign an individual written agreement. That agreement
        states the frequency and the place of telework, when the teleworker can be reached, how technical support is
        obtained, how costs are covered, and the terms of a return to the employer's premises.
      fr: >-
        Avant le début du télétravail, l'employeur et chaque télétravailleur signent une convention écrite individuelle.
        Celle-ci précise la fréquence et le lieu du télétravail, les périodes de joignabilité, l'accès au support
        technique, la prise en charge des frais et les modalités du retour dans les locaux de l'employeur.
      nl: >-
        Vóór de aanvang van het telewerk ondertekenen de werkgever en elke telewerker een individuele schriftelijke
        overeenkomst. Die vermeldt de frequentie en de plaats van het telewerk, de periodes van bereikbaarheid, de
        toegang tot technische ondersteuning, de kostenregeling en de regels voor een terugkeer naar de bedrijfslocatie.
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
    elements:
      - en: Telework is voluntary
        fr: Le télétravail est volontaire
        nl: Telewerk is vrijwillig
      - en: Teleworkers have the same working conditions as colleagues on site
        fr: Les télétravailleurs ont les mêmes conditions de travail que leurs collègues sur site
        nl: Telewerkers hebben dezelfde arbeidsvoorwaarden als hun collega's op kantoor
    wording:
      en: >-
        Telework is voluntary for both the worker and the employer. Teleworkers have the same rights as to working
        conditions as comparable workers on the employer's premises.
      fr: >-
        Le télétravail est volontaire, tant pour le travailleur que pour l'employeur. Le télétravailleur bénéficie des
        mêmes droits en matière de conditions de travail que les travailleurs comparables occupés dans les locaux de
        l'employeur.
      nl: >-
        Telewerk is vrijwillig, zowel voor de werknemer als voor de werkgever. De telewerker geniet inzake
        arbeidsvoorwaarden dezelfde rechten als vergelijkbare werknemers die op de bedrijfslocatie werken.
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
    elements:
      - en: The employer supplies the equipment
        fr: L'employeur fournit l'équipement
        nl: De werkgever stelt de uitrusting ter beschikking
      - en: The employer pays for the connections
        fr: L'employeur paie les connexions
        nl: De werkgever betaalt de verbindingen
    wording:
      en: >-
        The employer provides the teleworker with the equipment needed for telework. The employer bears the cost of the
        connections used for telework.
      fr: >-
        L'employeur fournit au télétravailleur les équipements nécessaires au télétravail. Il prend en charge les coûts
        des connexions liées au télétravail.
      nl: >-
        De werkgever stelt de telewerker de apparatuur ter beschikking die voor het telewerk nodig is. Hij draagt de
        kosten van de verbindingen die met het telewerk verband houden.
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
    wording:
      en: >-
        The employer monitors e-mail and internet use only to prevent unlawful acts, to protect the company's
        confidential interests, to keep its network secure, or to ensure compliance with its rules on the use of those
        tools.
      fr: >-
        L'employeur ne contrôle les courriels et l'usage d'internet que pour prévenir des faits illicites, protéger les
        intérêts confidentiels de l'entreprise, assurer la sécurité de son réseau ou veiller au respect des règles
        d'utilisation de ces outils.
      nl: >-
        De werkgever controleert het e-mail- en internetgebruik uitsluitend om ongeoorloofde feiten te voorkomen, de
        vertrouwelijke belangen van de onderneming te beschermen, de veiligheid van het netwerk te waarborgen of de
        regels voor het gebruik van die middelen te doen naleven.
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
    elements:
      - en: Monitoring is proportionate
        fr: Le contrôle est proportionné
        nl: De controle is evenredig
      - en: Monitoring is announced to the workers
        fr: Le contrôle est annoncé aux travailleurs
        nl: De controle wordt aan de werknemers meegedeeld
    presumed:
      - en: Private content is not read
        fr: Le contenu privé n'est pas lu
        nl: Privé-inhoud wordt niet gelezen
    wording:
      en: >-
        Any monitoring is proportionate to its purpose and limited to the data needed for it. The employer informs the
        workers of the monitoring before it begins. The content of private communications is not read.
      fr: >-
        Tout contrôle est proportionné à sa finalité et limité aux données nécessaires à celle-ci. L'employeur informe
        les travailleurs du contrôle avant sa mise en œuvre. Il ne prend pas connaissance du contenu des communications
        privées.
      nl: >-
        Elke controle staat in verhouding tot het doel en blijft beperkt tot de gegevens die daarvoor nodig zijn. De
        werkgever licht de werknemers vooraf in over de controle. Hij neemt geen kennis van de inhoud van
        privécommunicatie.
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
    elements:
      - en: Cameras serve only the stated, permitted purposes
        fr: Les caméras ne servent qu'aux finalités permises et annoncées
        nl: Camera's dienen alleen voor de toegelaten en meegedeelde doeleinden
      - en: The retention of images is announced beforehand
        fr: La conservation des images est annoncée au préalable
        nl: De bewaring van de beelden wordt vooraf meegedeeld
      - en: The cameras' number, position and operating periods are announced beforehand
        fr: Le nombre de caméras, leur emplacement et leurs périodes de fonctionnement sont annoncés au préalable
        nl: Het aantal camera's, hun plaats en hun werkingsperiodes worden vooraf meegedeeld
    presumed:
      - en: Work is not checked by permanent filming
        fr: Le travail n'est pas contrôlé en filmant en permanence
        nl: De arbeid wordt niet gecontroleerd door permanent te filmen
    wording:
      en: >-
        Cameras are used only for safety, to protect the company's property, or to check the production process or the
        work done. Filming to check work is never permanent. Before any camera is put into use, the employer informs the
        workers of its purpose, of whether and how long images are kept, and of the number, position and operating
        periods of the cameras.
      fr: >-
        La surveillance par caméras n'a pour finalités que la sécurité, la protection des biens de l'entreprise et le
        contrôle du processus de production ou du travail. La surveillance destinée à contrôler le travail n'est jamais
        permanente. Avant toute mise en service, l'employeur informe les travailleurs de la finalité poursuivie, de la
        conservation des images et de sa durée, ainsi que du nombre de caméras, de leur emplacement et de leurs périodes
        de fonctionnement.
      nl: >-
        Camerabewaking dient uitsluitend voor de veiligheid, de bescherming van de goederen van de onderneming en de
        controle van het productieproces of van de arbeid. Bewaking om de arbeid te controleren is nooit permanent. Vóór
        de ingebruikname licht de werkgever de werknemers in over het doel, de bewaring van de beelden en de duur ervan,
        en over het aantal camera's, hun plaats en hun werkingsperiodes.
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
    elements:
      - en: There is a policy statement on alcohol and drugs
        fr: Il existe une déclaration de politique sur l'alcool et les drogues
        nl: Er is een beleidsverklaring over alcohol en drugs
    presumed:
      - en: Any test rests on written rules and the worker's consent
        fr: Tout test repose sur des règles écrites et sur le consentement du travailleur
        nl: Elke test steunt op schriftelijke regels en de toestemming van de werknemer
      - en: A test result alone justifies no sanction
        fr: Le seul résultat d'un test ne justifie aucune sanction
        nl: Een testresultaat alleen rechtvaardigt geen sanctie
    wording:
      en: >-
        The employer pursues a preventive alcohol and drugs policy, whose aim is to prevent and remedy poor functioning
        at work caused by their use; this statement forms part of the work regulations. A test may be carried out only
        under written rules and with the worker's consent. Its result alone never justifies a sanction.
      fr: >-
        L'employeur mène une politique préventive en matière d'alcool et de drogues, qui vise à prévenir les
        dysfonctionnements au travail dus à leur consommation et à y remédier ; la présente déclaration fait partie du
        règlement de travail. Un test ne peut avoir lieu que selon des règles écrites et avec le consentement du
        travailleur. Son seul résultat ne justifie jamais une sanction.
      nl: >-
        De werkgever voert een preventief alcohol- en drugsbeleid, dat disfunctioneren op het werk door het gebruik
        ervan wil voorkomen en verhelpen; deze beleidsverklaring maakt deel uit van het arbeidsreglement. Een test kan
        alleen volgens schriftelijke regels en met toestemming van de werknemer worden afgenomen. Het resultaat alleen
        rechtvaardigt nooit een sanctie.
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
    elements:
      - en: The employer gives the reasons within the time limit
        fr: L'employeur communique les motifs dans le délai permis
        nl: De werkgever deelt de redenen mee binnen de toegelaten termijn
      - en: A dismissed worker with the required service may ask for the reasons
        fr: Le travailleur licencié qui a l'ancienneté requise peut demander les motifs
        nl: De ontslagen werknemer met de vereiste anciënniteit kan de redenen vragen
    wording:
      en: >-
        A worker who is dismissed after at least six months' service may ask, by registered letter, for the reasons for
        the dismissal. The employer gives those reasons within two months of receiving the request.
      fr: >-
        Le travailleur licencié après au moins six mois d'ancienneté peut demander, par lettre recommandée, à connaître
        les motifs de son licenciement. L'employeur lui communique ces motifs dans les deux mois de la réception de la
        demande.
      nl: >-
        De werknemer die na minstens zes maanden dienst wordt ontslagen, kan per aangetekende brief de redenen van zijn
        ontslag vragen. De werkgever deelt die redenen mee binnen twee maanden na ontvangst van het verzoek.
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
    elements:
      - en: Workers need not be reachable outside working hours
        fr: Les travailleurs ne doivent pas être joignables hors des heures de travail
        nl: Werknemers hoeven buiten de werkuren niet bereikbaar te zijn
      - en: There are guidelines for the use of digital tools
        fr: Des consignes encadrent l'usage des outils numériques
        nl: Er zijn richtlijnen voor het gebruik van digitale hulpmiddelen
      - en: Training or awareness-raising is provided
        fr: Une formation ou une sensibilisation est prévue
        nl: Er is vorming of sensibilisering
    wording:
      en: >-
        Workers have the right not to be reachable outside their working hours. Digital tools are to be used so that
        rest periods, leave and private life are respected: messages that can wait are sent during working hours. The
        employer provides workers and managers with training and awareness-raising on the sensible use of digital tools.
      fr: >-
        Le travailleur a le droit de ne pas être joignable en dehors de son horaire de travail. Les outils numériques
        sont utilisés dans le respect des périodes de repos, des congés et de la vie privée : les messages qui peuvent
        attendre sont envoyés pendant les heures de travail. L'employeur organise, pour les travailleurs et la
        direction, des formations et des actions de sensibilisation à l'usage raisonné des outils numériques.
      nl: >-
        De werknemer heeft het recht om buiten zijn uurrooster niet bereikbaar te zijn. Digitale hulpmiddelen worden zo
        gebruikt dat rusttijden, verlof en privéleven gewaarborgd blijven: berichten die kunnen wachten, worden tijdens
        de werkuren verstuurd. De werkgever biedt werknemers en leidinggevenden vorming en sensibilisering aan over het
        verstandig gebruik van digitale hulpmiddelen.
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
    elements:
      - en: Each worker has an individual right to training
        fr: Chaque travailleur a un droit individuel à la formation
        nl: Elke werknemer heeft een individueel opleidingsrecht
    presumed:
      - en: The days granted are no fewer than the law or the sector requires
        fr: Le nombre de jours n'est pas inférieur à celui qu'impose la loi ou le secteur
        nl: Het aantal dagen is niet lager dan de wet of de sector oplegt
    wording:
      en: >-
        Each worker has an individual right to training. Where the employer has 10 to 19 workers, that right is one day
        a year. Where it has more, the right is five days a year, or the lower number, never below two, set by the
        sector's collective agreement in force.
      fr: >-
        Chaque travailleur dispose d'un droit individuel à la formation. Si l'employeur occupe de 10 à 19 travailleurs,
        ce droit est d'un jour par an. Au-delà, il est de cinq jours par an ou du nombre inférieur, de deux au moins,
        que fixe la convention collective sectorielle en vigueur.
      nl: >-
        Elke werknemer heeft een individueel opleidingsrecht. Telt de werkgever 10 tot 19 werknemers, dan bedraagt dat
        recht één dag per jaar. Daarboven bedraagt het vijf dagen per jaar, of het lagere aantal, van minstens twee, dat
        de geldende sectorale cao bepaalt.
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
    elements:
      - en: No certificate is required for the first day, unless a small employer has opted out
        fr: Aucun certificat n'est exigé pour le premier jour, sauf dérogation d'un petit employeur
        nl: Voor de eerste dag is geen attest vereist, tenzij een kleine werkgever daarvan afwijkt
    presumed:
      - en: The exemption applies as many times a year as the law provides
        fr: La dispense vaut autant de fois par an que la loi le prévoit
        nl: De vrijstelling geldt zo vaak per jaar als de wet bepaalt
    wording:
      en: >-
        Twice per calendar year, the worker is not required to produce a medical certificate for the first day of an
        incapacity for work.
      fr: >-
        Deux fois par année civile, le travailleur n'est pas tenu de produire un certificat médical pour le premier jour
        d'une incapacité de travail.
      nl: >-
        Tweemaal per kalenderjaar is de werknemer niet verplicht een geneeskundig getuigschrift voor te leggen voor de
        eerste dag van een arbeidsongeschiktheid.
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
    elements:
      - en: No certificate is required for the first day, unless a small employer has opted out
        fr: Aucun certificat n'est exigé pour le premier jour, sauf dérogation d'un petit employeur
        nl: Voor de eerste dag is geen attest vereist, tenzij een kleine werkgever daarvan afwijkt
    presumed:
      - en: The exemption applies as many times a year as the law provides
        fr: La dispense vaut autant de fois par an que la loi le prévoit
        nl: De vrijstelling geldt zo vaak per jaar als de wet bepaalt
    wording:
      en: >-
        Three times per calendar year, the worker is not required to produce a medical certificate for the first day of
        an incapacity for work.
      fr: >-
        Trois fois par année civile, le travailleur n'est pas tenu de produire un certificat médical pour le premier
        jour d'une incapacité de travail.
      nl: >-
        Driemaal per kalenderjaar is de werknemer niet verplicht een geneeskundig getuigschrift voor te leggen voor de
        eerste dag van een arbeidsongeschiktheid.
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
    wording:
      en: >-
        The employer keeps in contact with workers who are unfit for work. The line manager, or the person whom the
        employer designates, contacts the worker by telephone or in writing at the start of the absence and then each
        month, to prepare the return to work.
      fr: >-
        L'employeur maintient le contact avec les travailleurs en incapacité de travail. Le supérieur hiérarchique, ou
        la personne que l'employeur désigne, contacte le travailleur par téléphone ou par écrit au début de l'absence,
        puis chaque mois, afin de préparer la reprise du travail.
      nl: >-
        De werkgever houdt contact met arbeidsongeschikte werknemers. De leidinggevende, of de persoon die de werkgever
        aanwijst, neemt bij het begin van de afwezigheid en daarna elke maand telefonisch of schriftelijk contact op met
        de werknemer, om de werkhervatting voor te bereiden.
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
    elements:
      - en: The procedure for termination is stated
        fr: La procédure de fin de contrat est indiquée
        nl: De procedure bij beëindiging is vermeld
      - en: The serious causes are stated
        fr: Les motifs graves sont indiqués
        nl: De dringende redenen zijn vermeld
      - en: The penalties are stated
        fr: Les pénalités sont indiquées
        nl: De straffen zijn vermeld
      - en: A penalty can be appealed
        fr: Un recours est ouvert contre les pénalités
        nl: Tegen een straf staat beroep open
    wording:
      en: >-
        Either party may end the employment contract by written notice, in the form and with the notice period that the
        law prescribes. Subject to review by the courts, theft, fraud, violence, harassment and repeated unjustified
        absence are serious causes for dismissal without notice or compensation. Other breaches of these regulations may
        be penalised by an oral warning, a written warning or a reprimand. The worker may appeal against a penalty by
        writing to the management within fifteen days of its notification, and is heard before the appeal is decided.
      fr: >-
        Chaque partie peut mettre fin au contrat de travail par un préavis écrit, dans les formes et délais prescrits
        par la loi. Sous réserve de l'appréciation du juge, le vol, la fraude, la violence, le harcèlement et les
        absences injustifiées répétées sont des motifs graves de rupture sans préavis ni indemnité. Les autres
        manquements au présent règlement peuvent être sanctionnés par un avertissement oral, un avertissement écrit ou
        un blâme. Le travailleur peut introduire un recours écrit contre une pénalité auprès de la direction dans les
        quinze jours de sa notification ; il est entendu avant qu'il soit statué.
      nl: >-
        Elke partij kan de arbeidsovereenkomst beëindigen door een schriftelijke opzegging, in de vorm en met de termijn
        die de wet voorschrijft. Onder voorbehoud van het oordeel van de rechter zijn diefstal, bedrog, geweld,
        pesterijen en herhaalde ongewettigde afwezigheid dringende redenen voor ontslag zonder opzegging of vergoeding.
        Andere inbreuken op dit reglement kunnen worden bestraft met een mondelinge waarschuwing, een schriftelijke
        waarschuwing of een berisping. De werknemer kan binnen vijftien dagen na de kennisgeving van een straf
        schriftelijk beroep instellen bij de directie, en wordt vóór de beslissing gehoord.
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
    wording:
      en: >-
        Full-time working time is 38 hours a week, either actually or on average over the applicable reference period.
      fr: >-
        La durée du travail à temps plein est de 38 heures par semaine, effectivement ou en moyenne sur la période de
        référence applicable.
      nl: >-
        De voltijdse arbeidsduur bedraagt 38 uur per week, effectief of gemiddeld over de toepasselijke referteperiode.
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
    wording:
      en: >-
        Each year, unless a multi-year plan is in force, the employer draws up an employment plan for workers aged 45 or
        over.
      fr: >-
        Chaque année, sauf si un plan pluriannuel est en cours, l'employeur établit un plan pour l'emploi des
        travailleurs de 45 ans et plus.
      nl: >-
        Elk jaar stelt de werkgever een werkgelegenheidsplan op voor de werknemers van 45 jaar en ouder, tenzij een
        meerjarenplan loopt.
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
    elements:
      - en: Cycling to work is paid at no less than the sector's rate
        fr: Le trajet à vélo est indemnisé au moins au taux du secteur
        nl: Woon-werkverkeer met de fiets wordt minstens aan het sectortarief vergoed
    presumed:
      - en: Any daily ceiling is no lower than the sector's
        fr: Le plafond journalier éventuel n'est pas inférieur à celui du secteur
        nl: Een eventueel dagplafond is niet lager dan dat van de sector
    wording:
      en: >-
        An employee who cycles between home and work receives an allowance of €0.32 per kilometre cycled, up to €12.80
        per working day.
      fr: >-
        L'employé qui se rend au travail à vélo reçoit une indemnité de 0,32 € par kilomètre parcouru, avec un maximum
        de 12,80 € par jour de travail.
      nl: >-
        De bediende die met de fiets naar het werk komt, ontvangt een vergoeding van € 0,32 per afgelegde kilometer, met
        een maximum van € 12,80 per arbeidsdag.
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
    wording:
      en: >-
        An employee who cycles between home and work receives an allowance of €0.27 per kilometre cycled.
      fr: >-
        L'employé qui se rend au travail à vélo reçoit une indemnité de 0,27 € par kilomètre parcouru.
      nl: >-
        De bediende die met de fiets naar het werk komt, ontvangt een vergoeding van € 0,27 per afgelegde kilometer.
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
    wording:
      en: >-
        The employer pays 100% of the employee's train fare between home and work.
      fr: >-
        L'employeur prend en charge 100 % du prix du trajet en train entre le domicile de l'employé et son lieu de
        travail.
      nl: >-
        De werkgever betaalt 100% van de prijs van het treinvervoer tussen de woonplaats van de bediende en het werk.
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
    elements:
      - en: A year-end bonus equal to December's gross salary is granted
        fr: Une prime de fin d'année égale au salaire brut de décembre est accordée
        nl: Er wordt een eindejaarspremie toegekend, gelijk aan het brutoloon van december
      - en: It is paid by the end of December
        fr: Elle est payée au plus tard fin décembre
        nl: Ze wordt uiterlijk eind december betaald
    presumed:
      - en: No longer service is required than the sector sets
        fr: L'ancienneté exigée ne dépasse pas celle que fixe le secteur
        nl: De vereiste anciënniteit is niet langer dan de sector bepaalt
      - en: It stays due in proportion on resignation or mutual termination, after the required service
        fr: Elle reste due au prorata en cas de démission ou de rupture amiable, après l'ancienneté requise
        nl: Ze blijft na de vereiste anciënniteit pro rata verschuldigd bij ontslagname of onderling akkoord
    wording:
      en: >-
        An employee with at least six months' service receives a year-end bonus equal to the gross salary for December,
        paid by 31 December. From 2026, an employee with at least three years' service who resigns, or whose contract
        ends by mutual agreement, receives the bonus in proportion to the time worked that year.
      fr: >-
        L'employé comptant au moins six mois d'ancienneté reçoit une prime de fin d'année égale au salaire brut de
        décembre, payée au plus tard le 31 décembre. À partir de 2026, l'employé comptant au moins trois ans
        d'ancienneté qui démissionne, ou dont le contrat prend fin de commun accord, la reçoit au prorata de ses
        prestations de l'année.
      nl: >-
        De bediende met minstens zes maanden anciënniteit ontvangt een eindejaarspremie gelijk aan het brutoloon van
        december, die uiterlijk op 31 december wordt betaald. Vanaf 2026 ontvangt de bediende met minstens drie jaar
        anciënniteit die ontslag neemt, of van wie de overeenkomst in onderling akkoord eindigt, de premie pro rata van
        de prestaties van dat jaar.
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
    elements:
      - en: The annual premium, or an equivalent benefit, is granted
        fr: La prime annuelle, ou un avantage équivalent, est accordée
        nl: De jaarlijkse premie, of een gelijkwaardig voordeel, wordt toegekend
      - en: Eco-cheques, or an equivalent benefit, are granted
        fr: Les éco-chèques, ou un avantage équivalent, sont accordés
        nl: Ecocheques, of een gelijkwaardig voordeel, worden toegekend
    presumed:
      - en: They are not granted later than June
        fr: Leur octroi n'est pas reporté au-delà de juin
        nl: Ze worden niet later dan in juni toegekend
    wording:
      en: >-
        Each June, employees receive the annual premium and the eco-cheques, in the amounts set by the collective
        agreements of joint committee 200 then in force, unless these have been converted into an equivalent benefit.
      fr: >-
        Chaque année en juin, les employés reçoivent la prime annuelle et les éco-chèques, aux montants fixés par les
        conventions collectives en vigueur de la commission paritaire 200, sauf conversion en un avantage équivalent.
      nl: >-
        Elk jaar in juni ontvangen de bedienden de jaarlijkse premie en de ecocheques, voor de bedragen die de geldende
        cao's van paritair comité 200 bepalen, tenzij die in een gelijkwaardig voordeel zijn omgezet.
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
    elements:
      - en: Salaries are indexed at the start of each January
        fr: Les salaires sont indexés chaque année au début de janvier
        nl: De lonen worden elk jaar begin januari geïndexeerd
      - en: Salaries respect the sector's pay scales
        fr: Les salaires respectent les barèmes du secteur
        nl: De lonen volgen de loonschalen van de sector
    wording:
      en: >-
        Salaries are indexed on 1 January each year, at the rate that results from the collective agreements of joint
        committee 200. No salary is lower than that committee's pay scales then in force.
      fr: >-
        Les salaires sont indexés le 1er janvier de chaque année, au taux qui résulte des conventions collectives de la
        commission paritaire 200. Aucun salaire n'est inférieur aux barèmes en vigueur de cette commission.
      nl: >-
        De lonen worden elk jaar op 1 januari geïndexeerd, met het percentage dat volgt uit de cao's van paritair comité
        200. Geen enkel loon is lager dan de geldende loonschalen van dat comité.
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
    elements:
      - en: Cycling to work is paid at no less than the sector's rate
        fr: Le trajet à vélo est indemnisé au moins au taux du secteur
        nl: Woon-werkverkeer met de fiets wordt minstens aan het sectortarief vergoed
    presumed:
      - en: Any daily ceiling is no lower than the sector's
        fr: Le plafond journalier éventuel n'est pas inférieur à celui du secteur
        nl: Een eventueel dagplafond is niet lager dan dat van de sector
    wording:
      en: >-
        A worker who cycles between home and work receives an allowance of €0.27 per kilometre cycled, up to €10.80 per
        working day.
      fr: >-
        L'ouvrier qui se rend au travail à vélo reçoit une indemnité de 0,27 € par kilomètre parcouru, avec un maximum
        de 10,80 € par jour de travail.
      nl: >-
        De arbeider die met de fiets naar het werk komt, ontvangt een vergoeding van € 0,27 per afgelegde kilometer, met
        een maximum van € 10,80 per arbeidsdag.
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
    elements:
      - en: An annual premium is paid in December
        fr: Une prime annuelle est payée en décembre
        nl: In december wordt een jaarlijkse premie betaald
      - en: It is a multiple of the hourly wage
        fr: Elle est un multiple du salaire horaire
        nl: Ze is een veelvoud van het uurloon
    presumed:
      - en: No longer service is required than the sector sets
        fr: L'ancienneté exigée ne dépasse pas celle que fixe le secteur
        nl: De vereiste anciënniteit is niet langer dan de sector bepaalt
    wording:
      en: >-
        A worker with at least six months' service receives an annual premium in December. It equals the hourly wage
        times the multiple set by the collective agreement of joint committee 100 then in force.
      fr: >-
        L'ouvrier comptant au moins six mois d'ancienneté reçoit une prime annuelle en décembre. Elle est égale au
        salaire horaire multiplié par le coefficient que fixe la convention collective en vigueur de la commission
        paritaire 100.
      nl: >-
        De arbeider met minstens zes maanden anciënniteit ontvangt in december een jaarlijkse premie. Die is gelijk aan
        het uurloon, vermenigvuldigd met de factor die de geldende cao van paritair comité 100 bepaalt.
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
    elements:
      - en: Minimum wages rise as the sector provides when the pivot index is crossed
        fr: Les salaires minimums augmentent comme le secteur le prévoit au dépassement de l'indice-pivot
        nl: De minimumlonen stijgen zoals de sector bepaalt wanneer de spilindex wordt overschreden
      - en: Higher wages are indexed each January, or under the company's own system
        fr: Les salaires supérieurs sont indexés chaque janvier, ou selon le système propre à l'entreprise
        nl: Hogere lonen worden elke januari geïndexeerd, of volgens het eigen systeem van de onderneming
    wording:
      en: >-
        The minimum wages set by the collective agreements of joint committee 100 rise by 2% each time the pivot index
        is crossed. Higher wages that the company does not index under its own system are indexed each January, as those
        agreements provide.
      fr: >-
        Les salaires minimums fixés par les conventions collectives de la commission paritaire 100 augmentent de 2 % à
        chaque dépassement de l'indice-pivot. Les salaires supérieurs que l'entreprise n'indexe pas selon son propre
        système sont indexés chaque année en janvier, conformément à ces conventions.
      nl: >-
        De minimumlonen die de cao's van paritair comité 100 bepalen, stijgen met 2% telkens de spilindex wordt
        overschreden. Hogere lonen die de onderneming niet volgens een eigen systeem indexeert, worden elk jaar in
        januari geïndexeerd overeenkomstig die cao's.
    source:
      en: Agreements of joint committee 100
      fr: Conventions de la commission paritaire 100
      nl: Cao's van paritair comité 100
    keywords:
      en: [indexation, indexed]
      fr: [indexés, indice-pivot]
      nl: [indexering, geïndexeerd, spilindex]
