# Model-written and model-labelled.
rule: HR-01
headings:
  - "Convention individuelle"
  - "Avenant au contrat de travail"
  - "Formalisation du télétravail"
  - "Fréquence et lieu"
  - "Joignabilité"
  - "Support technique"
  - "Réversibilité"
  - "Fin du télétravail"
  - "Procédure de demande"
  - "Schriftelijke overeenkomst"
  - "Bijlage bij de arbeidsovereenkomst"
  - "Frequentie van het telewerk"
  - "Plaats van het telewerk"
  - "Bereikbaarheid"
  - "Technische ondersteuning"
  - "Beëindiging van het telewerk"
  - "Aanvraagprocedure"
  - "Individual agreement"
  - "Telework addendum"
  - "Days and location"
  - "Availability"
  - "Returning to the office"
  - "How to apply"
groups:
  - meets: [1]
    fr:
      - "Le télétravail fait l'objet d'une convention établie par écrit pour chaque télétravailleur individuellement, au plus tard au moment où celui-ci commence l'exécution de sa convention."
      - "Un avenant au contrat de travail est signé avant le premier jour de travail à domicile."
      - "Tu ne peux commencer à télétravailler qu'une fois ton annexe individuelle signée par toi et par les RH."
      - "L'accord intervenu entre l'agent et son chef de service est préalablement consigné dans un écrit versé à son dossier."
      - "Le passage au travail à distance est subordonné à la conclusion d'un accord écrit entre Lumevia et le collaborateur concerné."
    nl:
      - "Voor iedere telewerker afzonderlijk wordt een schriftelijke overeenkomst opgesteld, uiterlijk op het tijdstip waarop hij met het telewerk begint."
      - "Vooraleer je structureel van thuis uit werkt, onderteken je een addendum bij je arbeidsovereenkomst."
      - "De afspraken tussen het personeelslid en het diensthoofd worden vooraf vastgelegd in een individuele, door beiden getekende afsprakennota."
      - "Zonder ondertekende bijlage bij het contract kan het thuiswerk niet van start gaan."
      - "Na goedkeuring van de aanvraag en vóór de eerste telewerkdag sluit Dendrion met de medewerker een geschreven telewerkovereenkomst."
    en:
      - "Before your first day of remote work, you and Halvex sign an addendum to your employment contract."
      - "Structural telework must be recorded in writing for each employee no later than the date on which it begins."
      - "No home-working arrangement takes effect until an individual annex has been countersigned by HR."
  - meets: [1, 2, 3, 4]
    fr:
      - "Chaque télétravailleur signe au préalable un avenant mentionnant le rythme et le lieu des prestations, les plages où il est joignable, l'assistance technique, la prise en charge des frais et les conditions de retour dans l'entreprise."
    nl:
      - "Vóór de start tekent elke medewerker een bijlage met het aantal thuiswerkdagen, het werkadres, de uren van bereikbaarheid, de helpdesk, de onkostenregeling en de wijze van terugkeer naar de bedrijfslocatie."
    en:
      - "Each teleworker first signs an agreement listing the days and address of telework, contact hours, IT support, expenses and the conditions for resuming on-site work."
  - meets: [2, 3, 4]
    fr:
      - "Cet écrit précise au moins la fréquence, l'endroit choisi, les moments de disponibilité, le recours au helpdesk, les modalités de remboursement et le délai de retour au bureau."
    nl:
      - "Daarin staan minstens de frequentie, de gekozen locatie, wanneer men bereikbaar is en technische hulp kan inroepen, de vergoeding van de kosten en de terugkeerregeling."
  - meets: [2]
    fr:
      - "a) la fréquence du télétravail et, éventuellement, les jours pendant lesquels il est effectué et les jours de présence dans l'entreprise ;"
      - "- le ou les lieux où le télétravailleur a choisi d'exécuter son travail ;"
      - "L'employée preste deux jours par semaine, le mardi et le jeudi, depuis son domicile situé à Gembloux."
      - "Le nombre de jours de travail à distance et l'adresse d'où vous travaillez sont fixés dans votre avenant."
    nl:
      - "1° hoe vaak er wordt getelewerkt en eventueel op welke dagen, en de dagen of uren van aanwezigheid in de onderneming;"
      - "- de plaats of plaatsen die de telewerker heeft gekozen om zijn werk te verrichten;"
      - "De werknemer werkt maximaal twee dagen per week in zijn woning of op een ander in de bijlage vermeld adres."
      - "Je vaste thuiswerkdagen en je telewerkplek nemen we op in je overeenkomst."
    en:
      - "(a) the number of remote days per week and the location from which they are worked;"
      - "The Employee will telework on Mondays and Fridays from the home address stated above."
  - meets: [3]
    fr:
      - "b) les moments ou périodes pendant lesquels le télétravailleur doit être joignable et suivant quels moyens ;"
      - "- les moments auxquels il peut faire appel à un support technique ;"
      - "Les jours de télétravail, vous restez accessible par téléphone et par Teams de 9 h à 12 h et de 14 h à 16 h, et le helpdesk vous assiste de 8 h à 17 h."
    nl:
      - "2° de ogenblikken waarop of de periodes tijdens welke de telewerker bereikbaar moet zijn en via welke middelen;"
      - "- de momenten waarop hij een beroep kan doen op technische ondersteuning;"
      - "Op thuiswerkdagen ben je tijdens de stamtijden te bereiken via gsm en chat, en kun je bij storingen tussen 8 en 18 uur terecht bij de servicedesk."
    en:
      - "(b) the hours during which the teleworker must be contactable, and by what means;"
      - "When working remotely you are available from 9:00 to 16:00 and may call the IT service desk throughout office hours."
  - meets: [4]
    fr:
      - "d) les modalités de prise en charge par l'employeur des frais et des coûts ;"
      - "- les conditions d'un retour au travail dans les locaux de l'employeur et le délai d'avertissement ;"
      - "Chaque partie peut mettre fin au télétravail moyennant un préavis d'un mois, le travailleur reprenant alors son poste au siège."
    nl:
      - "4° de wijze waarop de werkgever de kosten van het telewerk vergoedt;"
      - "- de voorwaarden en regels voor een terugkeer naar de bedrijfslocatie en de aankondigingstermijn;"
      - "Zowel jij als je leidinggevende kan het thuiswerk met vier weken vooraf stopzetten, waarna je opnieuw voltijds op kantoor werkt."
    en:
      - "(d) how expenses are reimbursed and how either side may bring about a return to the premises."
      - "Either party may end the arrangement on 30 days' notice, after which the Employee resumes work at the office."
  - fails: [1]
    fr:
      - "Un simple accord verbal du responsable suffit pour télétravailler de manière régulière."
      - "Le télétravail structurel ne donne lieu à aucun avenant ni à aucun autre écrit individuel."
      - "La convention pourra être régularisée dans les six mois qui suivent le début du travail à domicile."
      - "La présente charte tient lieu d'accord pour tous, sans qu'il faille signer de document personnel."
    nl:
      - "Vaste thuiswerkdagen spreek je gewoon mondeling af met je teamleider; papierwerk is niet nodig."
      - "Er wordt voor structureel telewerk geen afzonderlijke overeenkomst of bijlage opgemaakt."
      - "Het addendum wordt pas ondertekend nadat de werknemer drie maanden heeft getelewerkt."
      - "Wie regelmatig op afstand werkt, wordt geacht stilzwijgend akkoord te gaan, zonder individueel geschrift."
    en:
      - "Regular home working is agreed informally with your manager and nothing needs to be signed."
      - "The paperwork may be completed at any time after telework has started."
      - "This policy replaces individual telework agreements, which are no longer issued."
  - fails: [2]
    fr:
      - "L'avenant ne fixe ni le nombre de jours ni l'endroit du télétravail."
      - "Aucune fréquence n'est convenue, le rythme étant décidé au jour le jour par la hiérarchie."
    nl:
      - "Over het aantal telewerkdagen en de locatie wordt niets vastgelegd."
      - "De overeenkomst hoeft niet te vermelden waar of hoe vaak je op afstand werkt."
    en:
      - "Neither the frequency nor the place of remote work will be specified in the addendum."
  - fails: [3]
    fr:
      - "Aucune plage de joignabilité n'est définie dans la convention."
      - "Il n'est pas prévu d'assistance informatique pour les personnes travaillant chez elles."
    nl:
      - "Bereikbaarheidsuren worden niet afgesproken of op papier gezet."
      - "Thuiswerkers kunnen geen beroep doen op de helpdesk en lossen technische problemen zelf op."
    en:
      - "The agreement sets no contact hours and no technical support is available to home workers."
  - fails: [4]
    fr:
      - "La convention ne règle pas la question des frais, qui est laissée à l'appréciation de la direction."
      - "Le choix du télétravail est définitif et aucune modalité de retour dans les locaux n'est prévue."
    nl:
      - "Een terugkeer naar kantoor wordt niet geregeld en kan niet worden gevraagd."
      - "Over de kosten van het thuiswerk bevat de bijlage geen enkele afspraak."
    en:
      - "The addendum makes no provision for expenses or for going back to office-based work."
  - mentions: true
    fr:
      - "La demande de télétravail est introduite au moyen du formulaire disponible sur l'intranet."
      - "La convention de télétravail mentionne au moins :"
      - "Le responsable répond à la candidature au télétravail dans les trente jours."
      - "Un modèle d'avenant figure à l'annexe 2."
      - "Les accords de télétravail sont évalués une fois par an."
      - "Un changement de fonction entraîne le réexamen de la formule de télétravail."
      - "Le service du personnel tient la liste des conventions de télétravail en cours."
      - "Un jour de télétravail non pris ne peut pas être reporté."
    nl:
      - "Een aanvraag voor telewerk dien je in via de personeelstool."
      - "In die overeenkomst worden de volgende punten opgenomen:"
      - "Het sjabloon van de telewerkbijlage is verkrijgbaar bij HR."
      - "De leidinggevende motiveert een weigering van de telewerkaanvraag."
      - "De thuiswerkafspraken komen aan bod tijdens het jaargesprek."
      - "Bij overstap naar een ander team moet je het telewerk opnieuw aanvragen."
      - "Een telewerkdag die op een feestdag valt, wordt niet ingehaald."
      - "Verdere praktische afspraken over het telewerk worden binnen het team besproken."
    en:
      - "Requests to telework are reviewed by the line manager and HR."
      - "The telework addendum covers the following:"
      - "Remote working arrangements are reviewed every twelve months."
      - "A template agreement can be downloaded from the HR portal."
  - unrelated: true
    fr:
      - "Le contrat à durée déterminée doit être constaté par écrit au plus tard au moment de l'entrée en service."
      - "La mise à disposition d'une voiture de société fait l'objet d'un avenant distinct."
      - "La fréquence des examens médicaux est fixée par le médecin du travail."
      - "Le conseiller en prévention est joignable au numéro affiché à l'accueil."
      - "Au retour d'un congé de maternité, la travailleuse retrouve sa fonction."
      - "Le lieu de rassemblement en cas d'incendie est le parking visiteurs."
      - "Toute activité accessoire requiert l'accord écrit préalable de la direction."
      - "Un échange de pause entre collègues peut être convenu oralement."
    nl:
      - "Een deeltijdse arbeidsovereenkomst wordt voor iedere werknemer afzonderlijk schriftelijk vastgesteld."
      - "Voor de leasefiets onderteken je een apart addendum."
      - "De vertrouwenspersoon is elke voormiddag telefonisch bereikbaar."
      - "De frequentie van de back-ups wordt door de systeembeheerder bepaald."
      - "Na een klantenbezoek breng je de poolwagen terug naar kantoor."
      - "Het scholingsbeding moet op schrift staan vóór de opleiding begint."
      - "De technische dienst biedt ondersteuning bij het opstellen van de vergaderzalen."
      - "Vakantiedagen worden in onderling akkoord vastgelegd."
    en:
      - "A non-competition clause is valid only if agreed in writing."
      - "The payroll team can be reached on weekdays between 9:00 and 12:00."
      - "Visitors must return their badge to the front office."
      - "Any salary advance is recorded in a signed acknowledgement."
