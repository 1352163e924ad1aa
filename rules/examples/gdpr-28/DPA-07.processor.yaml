# Model-written and model-labelled.
rule: DPA-07
side: processor
headings: ["Notification des violations de données à caractère personnel", "Violation de données", "Incidents de sécurité", "Fuites de données", "Gestion des incidents", "Obligation de notification", "Failles de sécurité", "Meldplicht datalekken", "Datalekken", "Inbreuk in verband met persoonsgegevens", "Meldplicht", "Beveiligingsincidenten", "Melding van gegevenslekken", "Incidentenbeheer", "Personal data breach", "Breach notification", "Security incidents", "Incident response", "Data breaches", "Notification de violations de données", "Violation de données à caractère personnel", "Signalement des incidents", "Obligations du sous-traitant", "Kennisgeving van inbreuken in verband met persoonsgegevens", "Melding van datalekken", "Informatieplicht bij incidenten", "Verplichtingen van Verwerker", "Notification of personal data breach", "Incident management and notification"]
groups:
  - meets: [1, 2]
    fr:
      - "Le sous-traitant notifie au responsable du traitement toute violation de données à caractère personnel dans les meilleurs délais après en avoir pris connaissance."
      - "Le Prestataire informe le Client de tout incident de sécurité dans un délai maximum de 48 heures suivant sa découverte."
      - "Dès qu'elle a connaissance d'une fuite de données, Méridel en avise le Responsable."
      - "Si nous constatons que vos données ont été compromises, nous vous prévenons sans tarder."
      - "(g) signaler sans retard injustifié, et au plus tard 72 heures après en avoir eu connaissance, tout accès non autorisé aux Données ;"
      - "Le Titulaire alerte l'Acheteur dans les vingt-quatre heures de la détection d'une faille."
      - "La violation est déclarée au Client aussitôt que le Fournisseur s'en aperçoit."
      - "Notification des violations | 36 h à compter de la prise de connaissance"
    nl:
      - "Verwerker informeert Verwerkingsverantwoordelijke zonder onredelijke vertraging zodra hij kennis heeft genomen van een inbreuk in verband met persoonsgegevens."
      - "Een datalek wordt uiterlijk 48 uur na ontdekking aan Opdrachtgever gemeld."
      - "Merken we dat je gegevens gelekt zijn, dan laten we dat zo snel mogelijk weten."
      - "De Dienstverlener verwittigt het Bestuur binnen 24 uur na de vaststelling van een gegevenslek."
      - "g) de Klant onverwijld, en ten laatste 72 uur na kennisname, over een beveiligingsincident in te lichten;"
      - "Nadat Veldhoek van een inbreuk op de hoogte is geraakt, bericht zij de Afnemer zonder onnodig uitstel."
      - "Leverancier rapporteert onbevoegde toegang direct na constatering."
      - "Meldtermijn | 36 uur nadat het lek bij Verwerker bekend is geworden"
    en:
      - "Processor shall notify Company without undue delay upon becoming aware of a Personal Data Breach affecting Company Personal Data."
      - "We will tell you within 48 hours of discovering that your data has been compromised."
      - "Once it learns of a Security Incident, Ashcombe will promptly inform Customer."
      - "(g) report any data loss without delay and no later than 72 hours after detecting it;"
  - meets: [1]
    fr:
      - "Le Sous-traitant avise immédiatement le Responsable de toute violation de données."
      - "Les fuites sont signalées au Client dans les plus brefs délais."
      - "Méridel notifie sans délai toute destruction, perte ou divulgation non autorisée de Données."
      - "En cas de violation, le Prestataire prévient le Client par courriel sous 48 heures."
      - "– informer dès que possible le Responsable des incidents de sécurité affectant les fichiers ;"
    nl:
      - "Verwerker meldt elk datalek onverwijld aan Verantwoordelijke."
      - "In geval van een inbreuk wordt Opdrachtgever zo spoedig mogelijk geïnformeerd."
      - "Veldhoek geeft beveiligingsincidenten binnen 24 uur aan de Klant door."
      - "Bij verlies of diefstal van gegevens stellen wij u onmiddellijk in kennis."
      - "Gegevenslekken worden zonder onnodige vertraging aan het Bestuur meegedeeld."
    en:
      - "Supplier shall promptly notify Client of any personal data breach."
      - "Security Incidents will be reported to Customer without undue delay."
      - "In the event of a data breach we will email you within 24 hours."
  - meets: [1]
    fails: [2]
    fr:
      - "Le Sous-traitant notifie toute violation dans les 24 heures de sa survenance."
      - "Le Client est averti sans délai, et au plus tard 48 heures après que l'incident s'est produit, que le Prestataire en ait eu connaissance ou non."
      - "Méridel signale la fuite dans les douze heures suivant le moment où elle a eu lieu."
      - "Toute atteinte aux données est déclarée sous 36 heures à compter du fait générateur."
      - "(g) informer l'Acheteur dans un délai d'un jour à dater de la réalisation de la violation ;"
    nl:
      - "Verwerker meldt een datalek binnen 24 uur nadat het zich heeft voorgedaan."
      - "Opdrachtgever wordt onverwijld en uiterlijk 48 uur na het ontstaan van de inbreuk ingelicht, ongeacht wanneer die is ontdekt."
      - "Veldhoek verwittigt de Klant binnen twaalf uur na het plaatsvinden van het incident."
      - "Het lek wordt gerapporteerd binnen 36 uur, gerekend vanaf het optreden ervan."
      - "g) elk gegevenslek te melden binnen één dag nadat het is gebeurd;"
    en:
      - "Processor shall notify Controller within 24 hours of the occurrence of a Personal Data Breach."
      - "Vendor must report any incident no later than 48 hours after it happens, whether or not Vendor is aware of it."
      - "Notice of a breach is due immediately and at most twelve hours from the time it took place."
  - fails: [2]
    fr:
      - "Le délai de notification court dès la survenance de la violation, même si elle n'a pas encore été détectée."
      - "Le Prestataire est réputé connaître tout incident à l'instant où il se produit."
      - "L'ignorance de la fuite ne suspend pas le délai de signalement."
      - "Le délai part du jour où le Sous-traitant aurait dû découvrir la violation."
    nl:
      - "De meldtermijn begint te lopen op het tijdstip van de inbreuk, ook als Verwerker daarvan nog niet weet."
      - "Opdrachtnemer wordt geacht een datalek te kennen vanaf het ogenblik waarop het ontstaat."
      - "Onbekendheid met het incident schort de termijn niet op."
      - "De termijn vangt aan wanneer Leverancier het lek had behoren te ontdekken."
    en:
      - "The notification period runs from the incident itself, regardless of when it is discovered."
      - "Supplier is deemed aware of a breach from the moment it occurs."
  - fails: [1]
    fr:
      - "Le Prestataire n'a pas à informer le Client des violations de données."
      - "Les fuites ne sont portées à la connaissance du Responsable que dans le bilan annuel."
      - "Méridel signale les incidents au moment qui lui convient, si elle le juge utile."
      - "Le Sous-traitant peut différer de soixante jours la notification d'une violation."
    nl:
      - "Verwerker is niet verplicht datalekken te melden."
      - "Inbreuken komen pas in de halfjaarlijkse rapportage aan bod."
      - "Veldhoek mag de melding van een lek uitstellen zolang zij dat wenselijk vindt."
      - "Een gegevenslek wordt eerst na dertig dagen aan de Klant meegedeeld."
    en:
      - "Vendor is not obliged to report data breaches."
      - "We may hold back notice of an incident until our next quarterly review."
  - mentions: true
    fr:
      - "La notification décrit la nature de la violation, ses conséquences probables et les mesures prises pour y remédier."
      - "Il appartient au Responsable de notifier la violation à l'autorité de contrôle dans les 72 heures."
      - "« Violation de données » désigne toute atteinte à la sécurité entraînant la perte, l'altération ou la divulgation de données."
      - "Le signalement d'un incident ne vaut pas reconnaissance de responsabilité."
      - "Le Prestataire consigne les violations dans un registre."
      - "– les catégories et le nombre approximatif de personnes touchées ;"
      - "Les informations qui ne sont pas disponibles d'emblée sont communiquées de manière échelonnée."
      - "Le Client décide s'il y a lieu d'avertir les personnes concernées de la fuite."
      - "Le Sous-traitant prend sans délai les mesures propres à contenir l'incident."
    nl:
      - "De melding bevat de aard van het lek, de vermoedelijke gevolgen en de getroffen maatregelen."
      - "Verwerkingsverantwoordelijke meldt het datalek zo nodig binnen 72 uur bij de Autoriteit Persoonsgegevens."
      - "Verwerker documenteert alle inbreuken in een incidentenregister."
      - "Een melding houdt geen erkenning van aansprakelijkheid in."
      - "Het is aan de Klant om te beslissen of betrokkenen worden ingelicht."
      - "• de contactpersoon bij wie meer informatie over het incident te krijgen is;"
      - "Onder datalek wordt verstaan een inbreuk in verband met persoonsgegevens als bedoeld in artikel 4 AVG."
      - "Opdrachtnemer doet onmiddellijk het nodige om het lek te dichten."
    en:
      - "The notice shall state the likely consequences of the breach and the remedial steps proposed."
      - "Controller is responsible for notifying the supervisory authority within 72 hours."
      - "Unsuccessful log-in attempts and port scans are not Security Incidents."
      - "Vendor shall investigate the root cause and mitigate the effects."
      - "Supplier shall make no public statement about a breach without approval."
  - unrelated: true
    fr:
      - "Le Sous-traitant informe immédiatement le Client si une instruction constitue une violation du RGPD."
      - "Toute demande d'une personne concernée est transmise dans les 48 heures de sa réception."
      - "En cas de violation du Contrat non réparée sous quinze jours, l'autre Partie peut résilier."
      - "Les interruptions pour maintenance sont annoncées 24 heures à l'avance."
      - "L'audit est notifié au moins 72 heures avant sa tenue."
      - "La Partie empêchée signale le cas de force majeure dans les meilleurs délais après sa survenance."
      - "Les sauvegardes sont effectuées toutes les 24 heures."
      - "Le Prestataire avise sans délai le Responsable de tout contrôle de la CNIL."
      - "Les notifications sont réputées reçues deux jours ouvrables après leur envoi."
    nl:
      - "Verwerker meldt onmiddellijk wanneer een instructie inbreuk maakt op de AVG."
      - "Verzoeken van betrokkenen worden binnen 48 uur na ontvangst doorgestuurd."
      - "Gepland onderhoud kondigen we 24 uur vooraf aan."
      - "Leverancier vrijwaart de Klant tegen inbreuken op auteursrechten."
      - "Overmacht wordt zo spoedig mogelijk na het ontstaan ervan gemeld."
      - "Een adreswijziging wordt binnen vijf werkdagen meegedeeld."
      - "De servers worden 24 uur per dag bewaakt."
      - "Opdrachtnemer stelt Opdrachtgever onverwijld in kennis van een bevel van een overheidsinstantie."
    en:
      - "Either party may terminate for a material breach not cured within 30 days of notice."
      - "Processor shall forward data subject requests within 48 hours."
      - "Support tickets are answered within 24 hours."
      - "Vendor shall notify Customer without undue delay of any subpoena."
      - "Claims must be brought within one year of the claimant becoming aware of them."
  - meets: [1, 2]
    fr:
      - "En cas de violation de données à caractère personnel en rapport avec des données traitées par le sous-traitant, celui-ci en informe le responsable du traitement dans les meilleurs délais et, si possible, 24 heures au plus tard après en avoir pris connaissance."
      - "notifier toute violation dans les 48 heures de sa découverte ;"
      - "Si Cirrea SAS a connaissance d'une atteinte à la sécurité entraînant, de manière accidentelle ou illicite, la destruction, la perte, l'altération ou la divulgation non autorisée des Données du Client, elle en avise ce dernier par courrier électronique à l'adresse de l'administrateur du compte, sans retard indu et au plus tard quarante-huit (48) heures après, et prend les mesures raisonnables pour en limiter les effets."
      - "Cette notification intervient au plus tard 36 heures après la constatation de l'incident."
      - "L'adjudicataire prévient le délégué à la protection des données du pouvoir adjudicateur endéans les vingt-quatre heures de la prise de connaissance d'une fuite, et complète son signalement dans les 72 heures."
      - "Dès qu'il découvre un accès frauduleux aux fichiers, il en alerte immédiatement le Client."
      - "Cirrea notifie au Client toute Violation de Données sans retard injustifié et, en tout état de cause, dans les soixante-douze (72) heures après en avoir pris connaissance."
      - "– signaler les violations au plus tard 72 h après leur détection ;"
      - "Si nous découvrons une fuite, nous vous écrivons au plus vite, et sous trois jours au maximum."
      - "Cette notification est faite dans un délai de 72 heures à compter de la découverte de l'incident."
      - "En cas de violation en rapport avec des données traitées par le sous-traitant, ce dernier en avertit le responsable du traitement dans les meilleurs délais après en avoir pris connaissance."
      - "– notifier sans retard indu toute violation dont il a connaissance ;"
      - "Si Cirrea constate un incident affectant les Données du Client (accès non autorisé, perte, divulgation ou altération), elle l'en informe dans les plus brefs délais."
      - "Nous vous avertissons dès que possible après avoir repéré une fuite."
      - "L'Agence fait part à l'Annonceur de toute violation de données au plus tard 48h après en avoir été informée."
    nl:
      - "Verwerker informeert de Gemeente zo snel mogelijk, maar uiterlijk binnen 24 uur na vaststelling van een (vermoedelijke) inbreuk in verband met persoonsgegevens."
      - "elk datalek binnen 48 uur na ontdekking te melden;"
      - "Indien Veenlink B.V. kennis krijgt van een inbreuk op de beveiliging die per ongeluk of op onrechtmatige wijze leidt tot vernietiging, verlies, wijziging of ongeoorloofde verstrekking van de gegevens van Afnemer, stelt zij de bij haar bekende contactpersoon daarvan zonder onnodige vertraging en in ieder geval binnen achtenveertig uur nadien per e-mail in kennis en neemt zij redelijke maatregelen om de gevolgen te beperken."
      - "Deze kennisgeving gebeurt ten laatste 36 uur nadat hij het incident heeft opgemerkt."
      - "Zodra hij een gegevenslek vaststelt, verwittigt hij onmiddellijk het Schoolbestuur."
      - "Veenlink stelt Afnemer zonder onredelijke vertraging, en in elk geval binnen 72 uur nadat zij er kennis van heeft gekregen, op de hoogte van een Datalek."
      - "– inbreuken ten laatste 72 uren na de vaststelling mee te delen;"
      - "Komen we achter een lek, dan mailen we je zo gauw het kan en hooguit drie dagen later."
      - "In geval van een inbreuk betreffende door de verwerker verwerkte gegevens stelt deze de verwerkingsverantwoordelijke zonder onnodige vertraging in kennis nadat hij de inbreuk heeft vernomen."
      - "– ieder datalek waarvan hij kennis krijgt zo spoedig mogelijk te melden;"
      - "Indien Leverancier een inbreuk in verband met persoonsgegevens ontdekt, zal hij Opdrachtgever zonder onredelijke vertraging informeren."
      - "Het Bureau meldt een datalek binnen 24 uur na de eerste ontdekking aan de Adverteerder."
    en:
      - "notify Customer within 48 hours of learning of a Personal Data Breach;"
      - "Such notice shall be given no later than 24 hours after the Contractor becomes aware of the incident."
      - "Northbeam Ltd will inform Customer without undue delay, and where feasible within seventy-two (72) hours, after it confirms a Security Incident."
      - "If Northbeam Ltd becomes aware of unlawful destruction, loss or disclosure of Customer Data, it will notify Customer promptly and without undue delay."
  - meets: [1]
    fr:
      - "Violation de données : alerte du Client sous 24 heures."
      - "– à signaler immédiatement toute perte, tout vol ou tout piratage des données ;"
      - "Le Titulaire notifie à la Collectivité, dans un délai de 48 heures et par tout moyen écrit, toute faille de sécurité ayant des conséquences sur les données."
      - "Le Sous-traitant informe sans délai le Responsable de toute violation de données à caractère personnel."
      - "informer le Client de toute violation dans les meilleurs délais ;"
      - "Tout incident de sécurité touchant les données du Mandant lui est rapporté au plus tôt."
      - "Toute violation de données est notifiée au Client dans un délai maximum de 72 heures."
    nl:
      - "Datalek: bericht aan de Klant binnen 24 uur."
      - "– verlies, diefstal of hacking van gegevens direct aan Opdrachtgever door te geven;"
      - "In het geval van een beveiligingslek en/of datalek zal Verwerker de Verwerkingsverantwoordelijke daarover onverwijld dan wel uiterlijk binnen 48 uur informeren, naar aanleiding waarvan deze beoordeelt of hij de toezichthouder zal inlichten."
      - "Opdrachtnemer stelt de Instelling onverwijld op de hoogte van iedere inbreuk in verband met persoonsgegevens."
      - "datalekken zonder onredelijke vertraging te melden;"
      - "Het Kantoor brengt de Cliënt zo vlug mogelijk op de hoogte van een gegevenslek."
      - "Verwerker informeert de Klant binnen 72 uur over ieder datalek."
    en:
      - "If your data is lost, stolen or exposed, you will hear from us within 48 hours."
      - "report data breaches to the Controller without undue delay;"
      - "We report personal data breaches to you within 72 hours."
  - meets: [1]
    fails: [2]
    fr:
      - "Le Titulaire déclare tout incident affectant les données dans les 24 heures suivant sa survenue, quelle que soit la date à laquelle il l'a décelé."
      - "– avertir l'Établissement au plus tard 48 heures après la survenance de la violation ;"
      - "Cette information est donnée dans les huit heures qui suivent le début de l'intrusion."
      - "La Banque doit être avisée de toute fuite moins de 36 heures après les faits."
      - "Le Prestataire rapporte toute violation dans les 72 heures de sa survenance."
    nl:
      - "Opdrachtnemer meldt ieder incident met persoonsgegevens binnen 24 uur na het voorvallen ervan, ook als hij het pas later bemerkt."
      - "– de Instelling uiterlijk 48 uur nadat de inbreuk heeft plaatsgevonden te informeren;"
      - "Die melding volgt binnen acht uur na aanvang van het lek."
      - "De Bank wordt binnen 36 uur na de feiten van elk gegevenslek verwittigd."
      - "Een datalek wordt binnen 72 uur na het ontstaan ervan aan de Klant gerapporteerd."
    en:
      - "(f) inform the Council within 24 hours of any data breach occurring;"
      - "Breaches must be notified within 72 hours of their occurrence."
  - fails: [1]
    fr:
      - "L'Éditeur informe le Client des violations dans les vingt jours ouvrables suivant la clôture de son enquête interne."
      - "Nous ne nous engageons pas à vous prévenir en cas de piratage ou de perte de vos données."
    nl:
      - "Leverancier licht de Klant pas twintig werkdagen na afronding van zijn interne onderzoek over een inbreuk in."
      - "We zijn niet verplicht je te waarschuwen als je gegevens gehackt of kwijtgeraakt zijn."
    en:
      - "Northbeam Ltd decides at its discretion whether and when to disclose an incident to Customer."
  - fails: [2]
    fr:
      - "Ce délai se calcule à partir de l'incident lui-même et non de sa découverte."
      - "Le Titulaire ne peut invoquer une détection tardive pour justifier le dépassement du délai de notification."
    nl:
      - "Deze termijn wordt berekend vanaf het incident zelf en niet vanaf de ontdekking."
      - "Opdrachtnemer kan zich voor een te late melding niet beroepen op het feit dat hij het lek niet kende."
    en:
      - "Time starts when the breach begins, even if the Contractor has not yet detected it."
  - mentions: true
    fr:
      - "Cette notification est accompagnée de toute documentation utile afin de permettre au responsable de traitement, si nécessaire, de notifier cette violation à l'autorité de contrôle compétente."
      - "Cette notification contient au moins :"
      - "b) les coordonnées d'un point de contact auprès duquel des informations supplémentaires peuvent être obtenues au sujet de la violation ;"
      - "Après accord du responsable, le sous-traitant notifie la violation à la CNIL, en son nom et pour son compte, 72 heures au plus tard après en avoir pris connaissance."
      - "Le Responsable communique la violation à la personne concernée dans les meilleurs délais lorsqu'elle est susceptible d'engendrer un risque élevé."
      - "Les tentatives infructueuses, telles que les balayages de ports, ne constituent pas des Incidents."
      - "Un rapport d'analyse des causes est remis dans les quinze jours de la clôture de l'incident."
      - "Les alertes sont envoyées à l'adresse indiquée dans votre compte, que vous devez tenir à jour."
      - "Le Prestataire aide le Client à déclarer la fuite à l'Autorité de protection des données."
      - "– les mesures prises ou envisagées pour en atténuer les effets négatifs ;"
      - "Le Titulaire s'abstient de toute communication publique sur l'incident."
    nl:
      - "De meldplicht behelst in ieder geval het melden van het feit dat er een lek is geweest, alsmede:"
      - "b) de vermeende oorzaak van het lek en de vooralsnog bekende of te verwachten gevolgen;"
      - "Het al dan niet melden aan de Autoriteit Persoonsgegevens en aan betrokkenen blijft de verantwoordelijkheid van Opdrachtgever."
      - "Wanneer niet alle informatie tegelijk kan worden verstrekt, wordt zij daarna zonder onnodige vertraging in stappen aangevuld."
      - "De Klant heeft na kennisname 72 uur om de Gegevensbeschermingsautoriteit te verwittigen."
      - "Mislukte inlogpogingen en poortscans gelden niet als Incident."
      - "Binnen twee weken na afsluiting van het incident volgt een evaluatierapport."
      - "Meldingen van datalekken gaan naar het e-mailadres in je account."
      - "Verwerker houdt de Gemeente op de hoogte van nieuwe ontwikkelingen rond de inbreuk."
      - "Leverancier treedt over het lek niet zelf in contact met de pers of met betrokkenen."
    en:
      - "Such notification shall contain, at least:"
      - "(a) the categories and approximate number of records affected by the breach;"
      - "Processor shall take such reasonable steps as Company directs to investigate and remediate each breach."
      - "Our response to an incident is not an admission of fault."
  - unrelated: true
    fr:
      - "– informer le Client, au moins trente jours à l'avance, de tout changement de sous-traitant ultérieur ;"
      - "Le sous-traitant informe sans délai le responsable s'il n'est pas en mesure de se conformer aux présentes clauses."
      - "Les anomalies bloquantes sont prises en charge dans les quatre heures de leur signalement."
      - "Le Client dispose de dix jours à compter de la notification pour présenter ses objections."
      - "Les correctifs critiques sont installés sous 48 heures."
      - "Toute violation du secret professionnel expose son auteur à des sanctions disciplinaires."
      - "Dès qu'il a connaissance d'une demande d'accès, le Titulaire la transmet à la Collectivité."
      - "Cirrea rétablit le Service dans les 24 heures suivant une panne matérielle."
      - "Vous nous prévenez au plus vite de tout changement de coordonnées bancaires."
      - "Le Client déclare avoir pris connaissance de la politique de sécurité."
      - "Les données sont effacées dans les 72 heures de la clôture du compte."
    nl:
      - "– een nieuwe subverwerker ten minste dertig dagen vooraf te melden;"
      - "De verwerker laat onverwijld weten wanneer hij deze bepalingen niet kan naleven."
      - "Storingen met hoge prioriteit worden binnen vier uur na melding opgepakt."
      - "Opdrachtgever kan binnen tien dagen na de kennisgeving bezwaar maken."
      - "Kritieke beveiligingsupdates worden binnen 48 uur geïnstalleerd."
      - "Een inbreuk op de geheimhoudingsplicht geeft recht op ontbinding."
      - "Zodra hij kennis krijgt van een inzageverzoek, stuurt hij het naar de Gemeente."
      - "Een controle wordt uiterlijk 72 uur van tevoren aangekondigd."
      - "De Klant verklaart kennis te hebben genomen van het beveiligingsbeleid."
      - "Het datacenter is uitgerust met brandmelders en lekdetectie."
    en:
      - "notify Customer at least 14 days before adding a Sub-processor;"
      - "Critical patches are applied within 48 hours of release."
      - "Processor shall promptly tell Controller if it can no longer meet its obligations."
      - "Liability for breach of this DPA is subject to the cap in the Agreement."
