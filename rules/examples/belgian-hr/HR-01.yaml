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
  - "Contractualisation"
  - "Acte d'autorisation"
  - "Modalités de passage en télétravail"
  - "Période d'adaptation"
  - "Quotité de télétravail"
  - "Lieu d'exercice"
  - "Plages de disponibilité"
  - "Assistance technique"
  - "Durée et fin de l'autorisation"
  - "Thuiswerkovereenkomst"
  - "Individuele afspraken"
  - "Afsprakennota"
  - "Omvang van het telewerk"
  - "Thuiswerkdagen"
  - "Intrekking en stopzetting"
  - "Storingen en helpdesk"
  - "Place of work"
  - "Ending the arrangement"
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
  - meets: [1]
    fr:
      - "Le passage en télétravail est formalisé par un avenant au contrat de travail, signé par les deux parties avant sa prise d'effet."
      - "En cas de réponse favorable, un avenant est établi préalablement au démarrage."
      - "Celui-ci doit être signé au plus tard le jour où le dispositif débute."
      - "Pour les membres du personnel contractuel, le contrat en cours fait d'abord l'objet d'un avenant ; pour les statutaires, les mêmes mentions sont portées dans une décision individuelle contresignée par l'intéressé."
      - "L'exercice des fonctions en télétravail est subordonné à la signature d'un protocole individuel entre l'agent, son supérieur hiérarchique et l'autorité territoriale."
      - "Une convention tripartite est conclue avec chaque agent retenu avant toute mise en œuvre."
      - "Pas d'avenant signé, pas de télétravail !"
      - "- signature préalable d'une convention individuelle ;"
      - "Lorsque le Collège communal a marqué son accord sur la candidature, le service du personnel rédige en double exemplaire un engagement individuel, qui est daté et signé par le membre du personnel et par le directeur général avant le commencement des prestations à domicile et dont un exemplaire est remis à l'intéressé, l'autre étant classé dans son dossier administratif."
      - "Si le télétravail fait partie des conditions d'embauche, il est inscrit dès l'origine dans le contrat de travail écrit du salarié."
      - "Conformément à la CCT n° 85, un écrit est dressé pour chaque travailleur concerné avant qu'il n'entame le télétravail structurel."
    nl:
      - "Het structureel telewerk wordt vóór de aanvang vastgelegd in een bijlage bij de arbeidsovereenkomst."
      - "Die moet uiterlijk op de startdatum door beide partijen ondertekend zijn."
      - "Werkgever en medewerker sluiten voorafgaand aan het hybride werken een thuiswerkovereenkomst, die in het personeelsdossier wordt bewaard."
      - "Eerst tekenen, dan thuiswerken."
      - "Bij een gunstige beslissing maakt de personeelsdienst een individuele overeenkomst op, die je ondertekent voor je begint."
      - "Nadat de algemeen directeur de aanvraag op advies van het diensthoofd heeft ingewilligd, wordt met het statutaire personeelslid een schriftelijke afsprakennota en met het contractuele personeelslid een addendum opgesteld, in twee exemplaren, met dien verstande dat het plaats- en tijdsonafhankelijk werken pas een aanvang kan nemen nadat dit document door alle betrokkenen voor akkoord is getekend."
      - "- een vooraf ondertekende individuele telewerkovereenkomst;"
      - "Overeenkomstig cao nr. 85 wordt met elke betrokken werknemer op voorhand een geschrift opgemaakt."
      - "Jij en je manager zetten jullie thuiswerkafspraken vooraf op papier en tekenen allebei."
      - "Voor nieuwe medewerkers wordt het telewerk van bij de indiensttreding in het schriftelijke contract opgenomen."
    en:
      - "Once your request is approved, HR will send you an individual agreement to sign before you start."
      - "It must be signed by both parties on or before the start date."
      - "A signed telework annex is a precondition for joining the scheme."
  - meets: [1, 2]
    fr:
      - "Avant son entrée dans le dispositif, le salarié signe un avenant qui indique les jours télétravaillés et l'adresse où ils le sont."
    nl:
      - "Vóór de ingangsdatum leggen partijen schriftelijk vast op welke dagen en op welk adres de medewerker thuiswerkt."
  - meets: [1, 2, 3, 4]
    fr:
      - "Préalablement à sa mise en place, le télétravail donne lieu, pour chaque collaborateur de Sodivar SAS, à un avenant précisant notamment la répartition des jours travaillés dans l'entreprise et à domicile, l'adresse du lieu d'exercice, les plages horaires pendant lesquelles il peut être contacté, les coordonnées de l'assistance informatique, les modalités de défraiement ainsi que la durée de la période d'adaptation et les conditions de réversibilité."
    nl:
      - "Met ieder personeelslid dat tot het stelsel wordt toegelaten, wordt uiterlijk bij de aanvang een geschreven overeenkomst gesloten waarin ten minste de plaats en de dagen van het telewerk, de tijdsblokken waarin het personeelslid te bereiken is, de uren waarop de ICT-dienst bijstand verleent, de wijze van kostenvergoeding en de regels en de termijn voor de hervatting van het werk op de standplaats worden opgenomen."
  - meets: [2, 3]
    fr:
      - "Il mentionne le lieu d'exercice, les jours de référence et les plages durant lesquelles l'agent peut être joint."
    nl:
      - "Hierin worden de werkplek, het aantal dagen en de bereikbaarheid vermeld."
    en:
      - "It records your remote days, your work address, your contact hours and how to get IT help."
  - meets: [2]
    fr:
      - "Le télétravail est limité à deux jours par semaine et s'exerce au domicile déclaré à l'employeur."
      - "La quotité des fonctions pouvant être exercées en télétravail ne peut être supérieure à trois jours par semaine."
      - "Il est organisé au domicile de l'agent, dans un autre lieu privé ou dans un tiers-lieu désigné dans l'autorisation."
      - "Ces jours sont fixés d'un commun accord et repris dans l'annexe individuelle."
      - "Chez Ubeeo.com, tu as jusqu'à dix jours de remote par mois, de chez toi ou d'un espace de coworking en Belgique."
      - "- l'adresse du lieu de télétravail ;"
      - "- le nombre de jours télétravaillés ;"
      - "Les prestations à distance s'effectuent par jours entiers ou par demi-jours, à concurrence de 40 % au plus du régime de travail, à la résidence principale du travailleur."
    nl:
      - "Er kan maximaal drie dagen per week worden getelewerkt, in de woonplaats of in een satellietkantoor."
      - "Het telewerk wordt verricht op het thuisadres dat bij de personeelsdienst bekend is."
      - "Die dagen worden in onderling overleg bepaald en in de afsprakennota genoteerd."
      - "Bij een voltijds dienstverband werk je ten hoogste de helft van je uren thuis, op een vast adres in Nederland."
      - "- het aantal telewerkdagen per week;"
      - "- het adres van de thuiswerkplek;"
      - "Het wordt opgenomen in hele of halve dagen, met een maximum van acht per maand."
    en:
      - "You may work up to three days a week from your registered home address."
      - "Telework is performed at the Employee's residence in Belgium, on average two days per week."
      - "- agreed telework days and location;"
  - meets: [3]
    fr:
      - "Le salarié doit pouvoir être joint pendant les plages horaires fixées dans son avenant."
      - "Durant ces plages, l'agent en télétravail est joignable par courriel, par téléphone et par messagerie instantanée."
      - "Le télétravailleur bénéficie d'un appui technique à distance, assuré par la direction des systèmes d'information aux heures de bureau."
      - "Un souci de VPN à la maison ? La hotline te dépanne de 8 h à 18 h."
      - "- les plages de joignabilité ;"
      - "Pendant les journées prestées à domicile, le membre du personnel dévie sa ligne fixe, consulte sa messagerie et se tient à la disposition de ses collègues et de sa hiérarchie au minimum de 9 h 30 à 12 h et de 14 h à 16 h, étant entendu qu'il peut, aux mêmes heures, solliciter le service informatique pour toute difficulté d'ordre technique."
    nl:
      - "De telewerker is tijdens de normale diensturen telefonisch, per e-mail en via Teams bereikbaar."
      - "Voor technische problemen thuis kan hij op werkdagen van 8 tot 17 uur een beroep doen op de ICT-helpdesk."
      - "Tijdens die blokken moet je voor collega's en klanten aanspreekbaar zijn."
      - "Werk je thuis, dan schakel je je toestel door en ben je van 9 tot 16 uur te bellen."
      - "- afspraken over bereikbaarheid en IT-support;"
      - "Het bestuur biedt de telewerker tijdens de kantooruren een passende dienst voor technische ondersteuning."
    en:
      - "On home days you must be reachable by phone and chat during core hours."
      - "Remote staff can get technical support from the helpdesk between 8 am and 6 pm."
  - meets: [4]
    fr:
      - "Il peut être mis fin à cette forme d'organisation du travail à tout moment et par écrit, à l'initiative de l'administration ou de l'agent, moyennant un délai de prévenance de deux mois."
      - "Pendant la période d'adaptation, chacun peut revenir à une exécution du contrat sans télétravail en prévenant l'autre quinze jours à l'avance."
      - "Le salarié retrouve alors son poste dans les locaux de l'entreprise."
      - "Le dispositif est réversible de part et d'autre, sous préavis de trente jours."
      - "- les conditions de réversibilité et de remboursement des frais ;"
      - "Lorsque l'intérêt du service le requiert ou que le travailleur ne respecte plus les conditions d'octroi, le directeur général peut, après l'avoir entendu, retirer l'autorisation par décision motivée, auquel cas l'intéressé réintègre à temps plein son lieu de travail habituel le premier jour du mois qui suit la notification de cette décision."
    nl:
      - "Beide partijen kunnen de thuiswerkafspraak schriftelijk opzeggen met inachtneming van een termijn van één maand."
      - "In dat geval hervat de werknemer zijn prestaties volledig in de lokalen van de werkgever."
      - "Het personeelslid kan op elk moment vragen om het telewerk te beëindigen en keert dan binnen twee weken terug naar zijn standplaats."
      - "Verbrugge NV kan de toestemming intrekken als het thuiswerken ten koste gaat van de resultaten, waarna je na dertig dagen weer op de vestiging werkt."
      - "- de kostenregeling en de modaliteiten van stopzetting;"
      - "De bijlage bepaalt ook welke onkosten worden vergoed en hoe men naar het kantoorregime terugkeert."
    en:
      - "Norvane may withdraw the arrangement on one month's notice, and you will then return to your usual office full time."
      - "The annex also deals with costs and with reverting to on-site work."
  - fails: [1]
    fr:
      - "Le recours au télétravail régulier ne nécessite pas d'avenant au contrat de travail."
      - "L'accord du salarié et de l'employeur est formalisé par tout moyen, y compris verbalement."
      - "Un mot à ton manager suffit pour fixer tes jours à la maison, sans rien signer."
      - "La simple prise de connaissance du présent règlement dispense de conclure une convention individuelle."
      - "Cet écrit peut intervenir après le démarrage, au plus tard à la fin du premier trimestre."
    nl:
      - "Voor hybride werken is geen aanvulling op de arbeidsovereenkomst nodig."
      - "De afspraken zijn vormvrij en hoeven niet schriftelijk te worden vastgelegd."
      - "Een seintje aan je chef volstaat om elke week thuis te werken, tekenen hoeft niet."
      - "Dit reglement komt in de plaats van een individuele telewerkovereenkomst."
    en:
      - "We don't do telework contracts: a chat with your lead is enough."
      - "No amendment to your contract is required for regular hybrid work."
  - fails: [2]
    fr:
      - "Tu travailles d'où tu veux, quand tu veux : ni lieu ni rythme ne sont convenus."
    nl:
      - "Wij leggen bewust geen aantal dagen en geen werkadres vast."
    en:
      - "There is no agreed number of remote days and no set location."
  - fails: [3]
    fr:
      - "Le service informatique n'assure aucun dépannage, même à distance, les jours de télétravail."
    nl:
      - "Buiten het kantoor wordt geen technische ondersteuning geboden."
  - fails: [4]
    fr:
      - "Ce passage est irréversible, le salarié ne pouvant prétendre à réintégrer un poste sur site."
    nl:
      - "Wie eenmaal voor voltijds thuiswerk kiest, kan daar niet meer op terugkomen."
  - mentions: true
    fr:
      - "L'agent adresse une demande écrite à son supérieur hiérarchique, qui le reçoit en entretien."
      - "Le refus opposé à une demande de télétravail est motivé et peut être porté devant la commission administrative paritaire."
      - "L'autorisation de télétravail est accordée pour un an, renouvelable après entretien."
      - "L'avenant précise notamment :"
      - "Les journées télétravaillées sont encodées dans l'outil de gestion des temps."
      - "Le télétravail occasionnel, motivé par une grève ou des intempéries, est demandé au plus tard la veille."
      - "En cas de déménagement, le télétravailleur prévient la direction des ressources humaines."
      - "Un bilan est dressé avec le manager au terme des trois premiers mois de travail à distance."
      - "Annexe 3 : modèle de convention individuelle de télétravail"
      - "Si une réunion l'exige, le jour de télétravail peut être déplacé dans la même semaine."
      - "Les candidatures sont examinées deux fois par an par le comité de direction."
    nl:
      - "De aanvraag wordt met het advies van het diensthoofd aan de algemeen directeur bezorgd."
      - "Op een verzoek om thuis te werken wordt binnen een maand schriftelijk beslist."
      - "De toelating tot telewerk geldt voor één jaar en is verlengbaar."
      - "Het addendum vermeldt minstens:"
      - "Zet je thuiswerkdagen in je Outlook-agenda."
      - "Occasioneel telewerk wegens overmacht vraag je zo snel mogelijk aan."
      - "Niet opgenomen telewerkdagen kunnen niet worden opgespaard."
      - "Tegen een weigering van telewerk staat beroep open bij het vast bureau."
      - "Bijlage 1: model van thuiswerkovereenkomst"
      - "Na zes maanden bekijken we samen hoe het hybride werken bevalt."
    en:
      - "Log your remote days in the HR system."
      - "Ad hoc home working for a train strike needs your manager's approval."
      - "If an application to telework is declined, reasons will be given."
      - "The individual agreement shall include at least:"
  - unrelated: true
    fr:
      - "La présente charte a été soumise pour avis au comité social et économique le 12 mars."
      - "Le présent accord sera déposé auprès de la DREETS et du greffe du conseil de prud'hommes."
      - "Il pourra être révisé par avenant ou dénoncé par les organisations signataires sous préavis de trois mois."
      - "L'accident survenu à domicile pendant les heures de travail est présumé être un accident du travail."
      - "Le salarié remet une attestation d'assurance multirisque habitation."
      - "Il certifie sur l'honneur la conformité de son installation électrique."
      - "La visite du conseiller en prévention au domicile requiert l'accord écrit de l'occupant."
      - "Le comité de suivi se réunit deux fois par an au siège."
      - "Vu le protocole d'accord conclu au sein du comité particulier de négociation ;"
      - "Fais une pause de cinq minutes toutes les heures et éloigne-toi de l'écran."
      - "Les dossiers papier ne quittent pas les locaux sans autorisation."
      - "Le passage à temps partiel est constaté par un avenant indiquant les jours prestés."
      - "En cas de maladie, le télétravailleur avertit son service selon la procédure habituelle."
      - "Les représentants du personnel sont joignables à leur permanence du jeudi."
    nl:
      - "Deze regeling is met instemming van de ondernemingsraad vastgesteld."
      - "Dit reglement wordt als bijlage bij het arbeidsreglement gevoegd."
      - "Gelet op het protocol van akkoord van het bijzonder onderhandelingscomité;"
      - "Een ongeval tijdens het thuiswerk meld je dezelfde dag aan de personeelsdienst."
      - "De preventieadviseur mag de woning alleen na afspraak betreden."
      - "Vergrendel je scherm zodra je van je plaats opstaat."
      - "Ga bij je verzekeraar na of je inboedelpolis moet worden aangepast."
      - "De cao is gesloten voor onbepaalde duur en kan door elke ondertekenende organisatie worden opgezegd."
      - "Op kantoor reserveer je een flexplek via de app."
      - "Ouderschapsverlof vraag je twee maanden vooraf schriftelijk aan."
      - "Het gebouw is vlot bereikbaar met het openbaar vervoer."
      - "Papieren dossiers breng je ter vernietiging terug naar kantoor."
      - "De bovenrand van het beeldscherm staat op ooghoogte."
    en:
      - "This policy was discussed with the works council and takes effect on 1 March."
      - "Accidents at home during working hours must be reported within 24 hours."
      - "Desks at the Ghent office can be booked two weeks ahead."
      - "A sabbatical is confirmed in a letter signed by both parties."
      - "Never leave confidential papers where visitors can see them."
  - meets: [1]
    fr:
      - "Les modalités individuelles sont arrêtées par écrit et signées avant l'entrée en télétravail."
      - "Chaque télétravailleur conclut au préalable une convention de télétravail avec l'employeur."
      - "Ce document, propre à chaque agent, est contresigné avant la première journée à distance."
    nl:
      - "Met elke telewerker wordt voorafgaandelijk een individuele schriftelijke overeenkomst afgesloten."
      - "Pas na ondertekening daarvan mag de medewerker op vaste dagen thuiswerken."
    en:
      - "Each teleworker enters into a written agreement with the Employer beforehand."
  - meets: [2]
    fr:
      - "Le rythme retenu est d'une journée hebdomadaire, effectuée à la résidence habituelle."
      - "Le lieu du télétravail est le domicile du salarié, tel qu'il figure sur son avenant."
    nl:
      - "Structureel telewerk bedraagt één vaste dag per week, op de verblijfplaats van het personeelslid."
  - meets: [3]
    fr:
      - "Il reste joignable aux mêmes heures que s'il était au bureau."
      - "En cas d'incident à domicile, le support est accessible au numéro et aux horaires indiqués dans la convention."
    nl:
      - "De tijdstippen waarop hij gecontacteerd kan worden, staan in zijn individuele overeenkomst."
      - "Lukt inloggen thuis niet, dan helpt de servicedesk je tot 18 uur op afstand."
    en:
      - "The annex states when and how you can be contacted."
  - meets: [4]
    fr:
      - "Ce préavis de retour sur site est ramené à un mois durant la période d'adaptation."
    nl:
      - "Tijdens de proefperiode kan elk van beiden met een week verwittiging naar het werken op kantoor terugschakelen."
  - mentions: true
    fr:
      - "Tout changement de service suppose une nouvelle demande de télétravail."
    nl:
      - "Een gewijzigde thuissituatie kan aanleiding zijn om de afspraken opnieuw te bespreken."
