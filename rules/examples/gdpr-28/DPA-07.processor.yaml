# Model-written and model-labelled.
rule: DPA-07
side: processor
headings: ["Notification des violations de données à caractère personnel", "Violation de données", "Incidents de sécurité", "Fuites de données", "Gestion des incidents", "Obligation de notification", "Failles de sécurité", "Meldplicht datalekken", "Datalekken", "Inbreuk in verband met persoonsgegevens", "Meldplicht", "Beveiligingsincidenten", "Melding van gegevenslekken", "Incidentenbeheer", "Personal data breach", "Breach notification", "Security incidents", "Incident response", "Data breaches"]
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
