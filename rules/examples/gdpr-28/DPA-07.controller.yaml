# Model-written and model-labelled.
rule: DPA-07
side: controller
headings: ["Notification des violations de données à caractère personnel", "Violation de données", "Incidents de sécurité", "Fuites de données", "Gestion des incidents", "Obligation de notification", "Failles de sécurité", "Meldplicht datalekken", "Datalekken", "Inbreuk in verband met persoonsgegevens", "Meldplicht", "Beveiligingsincidenten", "Melding van gegevenslekken", "Incidentenbeheer", "Personal data breach", "Breach notification", "Security incidents", "Incident response", "Data breaches"]
groups:
  - meets: [1]
    fr:
      - "Le sous-traitant notifie au responsable de traitement toute violation de données à caractère personnel dans un délai maximum de {{48 heures}} après en avoir pris connaissance."
      - "Le Prestataire informe le Client dans les meilleurs délais, et au plus tard {{vingt-quatre (24) heures}} après sa découverte, de tout incident de sécurité touchant les Données."
      - "Toute fuite de données est signalée endéans les {{36 heures}}, afin que le Responsable puisse saisir l'autorité dans les 72 heures."
      - "Si vos données sont compromises, nous vous prévenons sous {{24 h}}."
      - "Délai de notification des violations | {{48 h}}"
      - "(g) avertir le Client, sans retard injustifié et en tout cas dans les {{quarante-huit heures}}, de tout accès non autorisé, perte ou divulgation ;"
      - "Le Titulaire alerte l'Acheteur dans les {{12 heures}} de la constatation d'une faille et lui remet un rapport sous cinq jours."
      - "Ostrava Cloud porte la violation à la connaissance du délégué du Client dans un délai de {{deux jours}} calendaires."
      - "En cas de violation avérée ou suspectée, un courriel est adressé au Responsable dans les {{quatre heures}} suivant la détection."
      - "Le Fournisseur dispose de {{24 heures}} à compter de la survenance de l'incident pour le déclarer au Client."
      - "Le Sous-traitant avise immédiatement le Responsable de toute violation de données."
      - "Toute atteinte aux données est signalée sur-le-champ au Client, par téléphone puis par écrit."
    nl:
      - "Verwerker informeert Verwerkingsverantwoordelijke zonder onredelijke vertraging, maar uiterlijk binnen {{24 uur}} na ontdekking, over een inbreuk in verband met persoonsgegevens."
      - "Een datalek wordt binnen {{achtenveertig (48) uur}} nadat Opdrachtnemer er kennis van nam aan Opdrachtgever gemeld."
      - "Ontdekken we een lek, dan hoor je dat binnen {{36 uur}}, zodat jij binnen 72 uur de toezichthouder kunt inlichten."
      - "Meldtermijn datalekken | {{24 uur}}"
      - "De Dienstverlener verwittigt het Bestuur ten laatste {{48 uren}} na de vaststelling van een gegevenslek."
      - "g) ieder (vermoedelijk) beveiligingsincident zo spoedig mogelijk en in elk geval binnen {{vierentwintig uur}} te rapporteren;"
      - "Kantelberg stelt de Afnemer binnen {{12 uur}} op de hoogte van verlies van of onbevoegde toegang tot de gegevens en stuurt binnen 5 dagen een verslag."
      - "Leverancier brengt de Klant binnen {{twee kalenderdagen}} in kennis van elke inbreuk op de beveiliging."
      - "Binnen {{vier uur}} nadat het incident zich voordeed, belt Verwerker de contactpersoon van de Gemeente."
      - "Verwerker meldt elk datalek onmiddellijk aan Verantwoordelijke."
      - "Bij een inbreuk op de persoonsgegevens wordt Opdrachtgever terstond gewaarschuwd."
    en:
      - "Processor shall notify Controller without undue delay, and in any event within {{48 hours}}, after becoming aware of a Personal Data Breach."
      - "We will tell you within {{twenty-four (24) hours}} of discovering that your data has been compromised."
      - "Vendor shall report any Security Incident no later than {{36 hours}} after detection and provide a full report within ten days."
      - "Breach notification deadline | {{24 hours}}"
      - "(g) alert the Authority to any actual or suspected data loss within {{one day}};"
      - "Supplier shall immediately inform Client of any personal data breach."
  - fails: [1]
    fr:
      - "Le Sous-traitant notifie toute violation de données au Client dans un délai de {{72 heures}} après en avoir eu connaissance."
      - "Les incidents de sécurité sont signalés dans les meilleurs délais et au plus tard sous {{cinq (5) jours ouvrés}}."
      - "Ostrava Cloud informe le Responsable d'une fuite dans les {{soixante-douze heures}} de sa confirmation, puis fait le point toutes les 24 heures."
      - "Nous vous avertissons d'une atteinte à vos données dans les {{trente jours}}."
      - "La violation est déclarée à l'Acheteur endéans les {{96 heures}}."
      - "Le Prestataire n'est pas tenu d'informer le Client des violations de données."
      - "Les fuites ne sont mentionnées que dans le rapport d'activité annuel."
      - "Le Fournisseur apprécie librement s'il y a lieu de signaler une violation."
    nl:
      - "Verwerker meldt een datalek uiterlijk binnen {{72 uur}} na ontdekking aan Verwerkingsverantwoordelijke."
      - "Opdrachtgever wordt zonder onnodige vertraging en ten laatste na {{vijf werkdagen}} over een inbreuk geïnformeerd."
      - "Kantelberg licht de Klant binnen {{tweeënzeventig (72) uur}} in over een gegevenslek en geeft daarna elke 24 uur een update."
      - "Zijn je gegevens gelekt, dan laten we dat binnen {{veertien dagen}} weten."
      - "Beveiligingsincidenten worden binnen {{een week}} aan de Afnemer doorgegeven."
      - "Op Verwerker rust geen plicht om datalekken te melden."
      - "Inbreuken worden alleen in de kwartaalrapportage opgenomen."
      - "Leverancier bepaalt zelf of en wanneer hij een lek meedeelt."
    en:
      - "Vendor will notify Customer of a Personal Data Breach within {{72 hours}} of becoming aware of it."
      - "Security Incidents shall be reported promptly and no later than {{five business days}} after confirmation."
      - "We will let you know about a data leak within {{thirty (30) days}}."
      - "Supplier is under no duty to report breaches to Client."
      - "Breaches are disclosed only if Processor sees fit."
  - mentions: true
    fr:
      - "Le sous-traitant notifie au responsable du traitement toute violation de données dans les meilleurs délais après en avoir pris connaissance."
      - "Le Client est informé des incidents touchant ses données dans un délai raisonnable."
      - "Ostrava Cloud signale les fuites sans retard injustifié."
    nl:
      - "Verwerker informeert Verwerkingsverantwoordelijke zonder onredelijke vertraging zodra hij kennis heeft genomen van een inbreuk."
      - "Wij streven ernaar een datalek zo snel mogelijk te melden."
      - "Kantelberg brengt de Klant tijdig op de hoogte van gegevenslekken."
    en:
      - "Processor shall notify Company without undue delay upon becoming aware of a Personal Data Breach."
      - "We will inform you of security incidents as soon as reasonably practicable."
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
