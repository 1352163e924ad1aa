# Model-written and model-labelled.
rule: NDA-05
headings:
  - "Divulgation imposée par la loi"
  - "Divulgation obligatoire"
  - "Obligation légale de communication"
  - "Demandes des autorités"
  - "Injonction judiciaire"
  - "Exceptions"
  - "Divulgation forcée"
  - "Wettelijk verplichte openbaarmaking"
  - "Verplichte bekendmaking"
  - "Rechterlijk bevel"
  - "Verzoeken van overheden"
  - "Wettelijke verplichtingen"
  - "Uitzonderingen"
  - "Compelled disclosure"
  - "Required disclosure"
  - "Disclosure required by law"
  - "Mandatory disclosure"
  - "Legal process"
  - "Divulgation requise par la loi"
  - "Communication aux autorités"
  - "Divulgations légales"
  - "Wettelijke verplichting tot bekendmaking"
  - "Gedwongen openbaarmaking"
  - "Legally required disclosure"
  - "Court orders"
  - "Freedom of information"
groups:
  - meets: [1, 2]
    fr:
      - "Si la Partie Réceptrice est contrainte de divulguer des Informations Confidentielles en vertu d'une loi, d'un règlement ou d'une décision de justice, elle peut le faire après en avoir informé sans délai la Partie Émettrice."
      - "La communication exigée par une autorité judiciaire ou administrative ne constitue pas un manquement, sous réserve d'une notification écrite préalable à la Société, dans la mesure où la loi le permet."
      - "Au cas où il serait légalement tenu de révéler ces données, le Bénéficiaire préviendra aussitôt Sambrex et ne livrera que la partie strictement requise."
      - "Si un juge vous ordonne de remettre nos documents, vous pouvez obéir, mais dites-le-nous d'abord."
      - "(e) dont la divulgation est requise par une disposition impérative, à charge d'en aviser l'autre Partie dans les meilleurs délais ;"
      - "Le Destinataire pourra déférer à toute injonction d'un tribunal ou d'un régulateur, à condition de mettre le titulaire en mesure de s'y opposer en l'alertant en temps utile."
    nl:
      - "Indien de Ontvangende Partij op grond van de wet of een rechterlijke uitspraak verplicht is Vertrouwelijke Informatie bekend te maken, mag zij dat doen nadat zij de Verstrekkende Partij onverwijld in kennis heeft gesteld."
      - "Mededeling op bevel van een bevoegde overheid of toezichthouder vormt geen inbreuk, mits de Vennootschap daarvan, voor zover wettelijk toegestaan, vooraf schriftelijk op de hoogte wordt gebracht."
      - "Wordt de Ontvanger gedwongen gegevens vrij te geven in een gerechtelijke procedure, dan verwittigt hij Demerix meteen en verstrekt hij alleen het strikt vereiste deel."
      - "Moet je van de rechter onze stukken afgeven, dan mag dat, maar laat het ons eerst weten."
      - "e) krachtens een wettelijk voorschrift moet worden geopenbaard, in welk geval de andere Partij tijdig wordt geïnformeerd;"
      - "Opdrachtnemer kan gevolg geven aan een vordering van justitie op voorwaarde dat hij Opdrachtgever inlicht, zodat die zich kan verzetten."
    en:
      - "The Recipient may disclose Confidential Information to the extent required by law, regulation or court order, provided that, where legally permitted, it gives the Discloser prompt prior written notice."
      - "If compelled by subpoena or similar process, the Receiving Party shall notify the Company so that it may seek a protective order, and may then furnish only the portion legally required."
      - "If a judge or regulator makes you hand over our information, you can, but tell us first."
      - "A disclosure mandated by stock exchange rules or a governmental authority is not a breach so long as Ostrava Labs is informed in advance."
  - meets: [1]
    fr:
      - "L'obligation de secret ne fait pas obstacle aux communications imposées par la loi ou par une décision judiciaire."
      - "(f) qui doivent être produites sur réquisition d'une autorité compétente ;"
      - "Chaque Partie peut fournir à l'administration fiscale ou à son autorité de contrôle les renseignements que celle-ci est en droit d'exiger."
      - "Le Consultant ne révélera rien, sauf obligation légale ou ordre d'un tribunal."
      - "La responsabilité du Bénéficiaire n'est pas engagée lorsqu'il est obligé de témoigner en justice."
      - "Le pouvoir adjudicateur reste autorisé à communiquer les pièces dont la législation sur la publicité de l'administration prescrit la remise."
    nl:
      - "De geheimhouding geldt niet voor zover openbaarmaking door de wet of door een rechterlijk bevel wordt voorgeschreven."
      - "f) op last van een bevoegde autoriteit moet worden overgelegd;"
      - "Elke Partij mag aan de fiscus of haar toezichthouder de inlichtingen geven die deze rechtmatig opeist."
      - "De Consultant maakt niets bekend, tenzij een wettelijke plicht of een vonnis hem daartoe dwingt."
      - "De Ontvanger is niet aansprakelijk wanneer hij in rechte moet getuigen."
      - "De gemeente blijft gerechtigd stukken te verstrekken als de regels over openbaarheid van bestuur daartoe verplichten."
    en:
      - "Nothing in this Agreement prevents a disclosure required by applicable law or by a court of competent jurisdiction."
      - "(e) must be disclosed pursuant to a binding order of a regulatory body;"
      - "The Consultant shall reveal nothing except as legally compelled."
  - meets: [2]
    fr:
      - "Dans ce cas, elle en avertit immédiatement l'autre Partie par écrit afin que celle-ci puisse solliciter une mesure de protection."
      - "Toute demande de production émanant d'une autorité est portée à la connaissance de Sambrex dans les quarante-huit heures."
      - "(i) notifier préalablement à l'Émetteur l'existence, les termes et les circonstances de cette injonction ;"
      - "Si l'avis préalable est interdit, le titulaire est informé de la divulgation forcée dès que possible."
      - "Le Bénéficiaire adresse sans retard à la Société une copie de la réquisition reçue."
    nl:
      - "In dat geval brengt zij de andere Partij onmiddellijk op de hoogte, zodat die bewarende maatregelen kan vragen."
      - "Elk overheidsverzoek om afgifte wordt binnen twee werkdagen aan Demerix gemeld."
      - "(i) de Verstrekker vooraf schriftelijk te informeren over het bevel en de draagwijdte ervan;"
      - "Is een voorafgaande melding verboden, dan volgt het bericht over de gedwongen bekendmaking zo spoedig mogelijk."
      - "Vóór een dergelijke verplichte verstrekking treedt de Ontvanger in overleg met de Vennootschap."
    en:
      - "In that event it shall promptly notify the Disclosing Party so that it may contest the requirement."
      - "(i) give the Company as much advance notice of the order as is lawful and practicable;"
      - "A copy of any subpoena must be forwarded to the Discloser within two business days."
  - fails: [1]
    fr:
      - "Aucune divulgation n'est permise, même sur ordre d'un juge ou d'une administration."
      - "Une obligation légale de communiquer n'exonère pas le Bénéficiaire, qui sera réputé en faute."
      - "Le Destinataire doit refuser de répondre aux réquisitions des autorités tant que Sambrex n'y a pas consenti."
      - "Le secret est opposable aux tribunaux et ne cède devant aucune disposition légale."
    nl:
      - "Bekendmaking is verboden, zelfs wanneer de wet of een rechter daartoe verplicht."
      - "Ook een verstrekking op bevel van de overheid geldt als een schending van deze overeenkomst."
      - "De Ontvanger mag aan een gerechtelijke vordering geen gehoor geven zonder goedkeuring van Demerix."
      - "Een wettelijke plicht vormt geen uitzondering op de geheimhouding."
    en:
      - "The Recipient shall not disclose the information even if ordered to do so by a court."
      - "Legal compulsion is no excuse, and any such disclosure is a breach."
      - "No response may be given to a regulator's demand unless the Company consents."
  - meets: [1]
    fails: [2]
    fr:
      - "Le Destinataire peut répondre à toute demande contraignante d'une autorité sans en informer la Partie Émettrice."
      - "Les communications prescrites par la loi sont libres et ne donnent lieu à aucun avis."
      - "Nous remettrons vos données à la justice si elle l'exige, sans avoir à vous prévenir."
    nl:
      - "De Ontvanger mag aan een rechterlijk bevel voldoen zonder de Verstrekker te verwittigen."
      - "Wettelijk opgelegde mededelingen zijn toegelaten en hoeven niet te worden gemeld."
      - "Als een toezichthouder het eist, geven wij je gegevens af zonder je daarover te berichten."
    en:
      - "The Recipient may comply with any legal demand without notice to the Discloser."
      - "Disclosures required by law are permitted and need not be reported."
  - fails: [2]
    fr:
      - "Le Bénéficiaire n'est nullement tenu de signaler à la Société les injonctions qu'il reçoit."
      - "Aucune notification, préalable ou ultérieure, n'est due en cas de divulgation forcée."
    nl:
      - "Er bestaat geen plicht om de andere Partij over zo'n bevel in te lichten."
      - "Een kennisgeving van de gedwongen openbaarmaking is niet vereist."
    en:
      - "The Receiving Party has no duty to inform the Company of any such order."
  - mentions: true
    fr:
      - "Elle limite alors la communication à ce qui est strictement nécessaire."
      - "Les frais d'un recours contre l'injonction sont à la charge de celui qui l'exerce."
      - "Les informations ainsi produites conservent leur caractère confidentiel à tous autres égards."
      - "Le Bénéficiaire s'efforce d'obtenir de l'autorité un traitement confidentiel."
      - "Les Parties coopèrent raisonnablement à toute contestation de la mesure."
      - "Les demandes des autorités sont traitées par le service juridique."
      - "Un avis d'avocat sur la portée de l'obligation légale est versé au dossier."
    nl:
      - "De mededeling blijft dan beperkt tot het hoogst noodzakelijke."
      - "De kosten van het verzet tegen het bevel zijn voor wie het aantekent."
      - "De aldus overgelegde gegevens blijven voor het overige vertrouwelijk."
      - "De Ontvanger spant zich in om van de instantie een vertrouwelijke behandeling te verkrijgen."
      - "Partijen verlenen elkaar redelijke medewerking bij het aanvechten van de maatregel."
      - "Verzoeken van overheden worden door de juridische dienst behandeld."
      - "Van elke vordering wordt intern een register bijgehouden."
    en:
      - "The Recipient shall use reasonable efforts to obtain assurances of confidential treatment from the authority."
      - "Information so produced remains confidential for all other purposes."
      - "The Discloser bears the cost of seeking any protective order."
      - "The parties shall cooperate in narrowing the scope of the request."
  - unrelated: true
    fr:
      - "Le Bénéficiaire informe immédiatement la Société de toute perte ou divulgation non autorisée."
      - "Si un tribunal déclare une clause nulle, les autres restent en vigueur."
      - "Chaque Partie respecte les lois et règlements applicables en matière d'exportation."
      - "Tout changement d'adresse est notifié sans délai à l'autre Partie."
      - "La Société peut demander au juge des référés d'ordonner la cessation du trouble."
      - "Le Destinataire peut conserver les copies dont la loi impose l'archivage."
      - "Les litiges relèvent du tribunal compétent de Namur."
      - "Rien n'oblige une Partie à divulguer une information quelconque."
    nl:
      - "De Ontvanger stelt de Verstrekker onmiddellijk in kennis van elk lek of elke ongeoorloofde bekendmaking."
      - "Verklaart een rechter een bepaling nietig, dan blijven de overige gelden."
      - "Partijen leven de toepasselijke wet- en regelgeving na."
      - "Een adreswijziging wordt vooraf schriftelijk gemeld."
      - "De Vennootschap kan in kort geding een rechterlijk verbod vorderen."
      - "Stukken waarvoor een wettelijke bewaarplicht geldt, hoeven niet te worden vernietigd."
      - "Geen van de Partijen is verplicht bepaalde informatie te verstrekken."
    en:
      - "The Recipient shall promptly notify the Discloser of any unauthorised disclosure."
      - "The Discloser may seek an injunction from any court in addition to its remedies at law."
      - "One copy may be retained where required by law."
      - "If a court finds a provision unenforceable, the rest shall stand."
  - meets: [1, 2]
    fr:
      - "Dans l'hypothèse où le Récipiendaire ou l'un de ses Représentants serait tenu, en application d'une disposition légale ou réglementaire, d'une décision de justice exécutoire ou de la demande d'une autorité de tutelle ou de marché, de communiquer tout ou partie des Informations Confidentielles, il pourra y procéder à condition d'en avertir préalablement l'Émetteur par écrit, sauf interdiction légale, de se concerter avec lui et de limiter la communication au strict nécessaire."
      - "Le Destinataire peut divulguer l'Information Confidentielle dans la mesure requise par la loi ou une ordonnance de la cour, à condition qu'il donne au Divulgateur un prompt avis écrit d'une telle exigence."
      - "Si la Partie Réceptrice devient légalement obligée de divulguer, elle fournira une notification rapide afin que l'autre Partie puisse chercher une ordonnance de protection, et ne fournira que la portion requise."
      - "Divulgation légalement imposée : permise, après information du titulaire."
      - "– doivent être révélées en vertu de la loi, l'autre Partie en étant prévenue ;"
      - "L'interdiction ne vaut pas lorsque le fisc ou un magistrat vous réclame ces pièces, pourvu que vous nous en avisiez aussitôt."
      - "L'Université pourra satisfaire aux demandes de la Cour des comptes ou de toute autorité habilitée à en exiger la production, après en avoir fait part à la Société."
      - "Ne viole pas le présent Accord la Partie qui, sommée par un juge ou un arbitre de produire un document, s'exécute après avoir alerté son cocontractant."
      - "En cas d'obligation légale de divulgation, la Partie concernée informe l'autre dans les plus brefs délais et ne transmet que ce qui lui est demandé."
      - "Le Prestataire n'en fera état devant les autorités que s'il y est contraint et après en avoir référé à l'Agence."
    nl:
      - "Indien de Ontvangende Partij of een van haar Vertegenwoordigers ingevolge een wettelijke of reglementaire bepaling, een uitvoerbare rechterlijke of arbitrale beslissing of een bindend verzoek van een toezichthouder of beursautoriteit gehouden is Vertrouwelijke Informatie geheel of gedeeltelijk prijs te geven, is haar dat toegestaan op voorwaarde dat zij, tenzij dit verboden is, de Bekendmakende Partij daarvan eerst schriftelijk verwittigt en de mededeling tot het minimum beperkt."
      - "De Ontvanger mag Vertrouwelijke Informatie onthullen in de mate vereist door de wet of een gerechtelijk bevel, op voorwaarde dat hij de Onthuller prompt schriftelijk bericht geeft."
      - "Wettelijk verplichte mededeling: toegestaan, na bericht aan de eigenaar."
      - "- volgens de wet moet worden vrijgegeven, mits de wederpartij wordt gewaarschuwd;"
      - "Het verbod geldt niet wanneer de fiscus of een onderzoeksrechter de stukken opvraagt, als u ons dat dadelijk laat weten."
      - "Moet de Gemeente op grond van de Wet open overheid documenten verstrekken, dan stelt zij Leverancier vooraf in de gelegenheid zijn zienswijze te geven."
      - "Een Partij die door een rechter tot overlegging wordt veroordeeld, schendt deze Overeenkomst niet als zij de andere Partij tijdig heeft ingelicht."
      - "Bij een wettelijke plicht tot openbaarmaking informeert de betrokken Partij de andere zo snel mogelijk en geeft zij niet meer dan gevraagd."
    en:
      - "In the event that the Receiving Party or any of its Representatives is requested or required, by oral questions, interrogatories, subpoena, civil investigative demand or the rules of any securities exchange, to disclose any Confidential Information, it may do so without liability hereunder, provided that to the extent lawful it first gives the Disclosing Party prompt notice and reasonable assistance in seeking a protective order or other appropriate remedy."
      - "If any Party becomes aware that it will be required to disclose Confidential Information in order to comply with applicable laws or a court or administrative order, it shall, so far as it lawfully can, notify the Disclosing Party before making the disclosure."
      - "Legally compelled disclosure: allowed, on notice to the owner."
      - "The Authority may release information where freedom of information legislation obliges it to, after consulting the Supplier."
      - "This does not stop you answering a tax inspector or a court that demands the papers, so long as you let us know straight away."
      - "(f) has to be produced under statute, the other party having been warned;"
  - meets: [1]
    fr:
      - "– dont la loi impose la divulgation ;"
      - "e) qu'elles ont dû être communiquées en exécution d'un jugement, d'une sentence ou d'une décision administrative ;"
      - "Ces restrictions s'entendent sous réserve des dispositions légales d'ordre public obligeant à communiquer."
      - "Je ne divulguerai aucune de ces informations, hormis les cas où la loi m'y oblige."
      - "Rien dans cet Accord n'empêchera le Destinataire de faire une divulgation qui est exigée par une loi applicable, une citation à comparaître ou un organisme gouvernemental."
      - "Le secret n'est pas opposable aux autorités judiciaires, fiscales ou prudentielles agissant dans l'exercice de leurs pouvoirs."
      - "Il en est de même lorsque la communication est requise par la FSMA, la Banque nationale ou les règles d'une bourse de valeurs."
      - "(v) est divulguée conformément à l'ordre ou à l'exigence d'un tribunal, d'une agence administrative ou d'un autre corps gouvernemental."
      - "Sauf si un texte ou un juge l'y contraint, le Repreneur taira l'existence des négociations."
      - "Les Parties sont déliées de leur engagement dans la stricte mesure nécessaire pour se conformer à une obligation légale ou réglementaire de divulgation."
    nl:
      - "- waarvan de wet de bekendmaking oplegt;"
      - "e. ter uitvoering van een vonnis, arrest of bestuurlijk besluit moest worden meegedeeld;"
      - "Ik zal deze gegevens aan niemand bekendmaken, behoudens voor zover enig wettelijk voorschrift mij tot mededeling verplicht."
      - "Niets in deze Overeenkomst verhindert een onthulling die door toepasselijk recht, een dagvaarding of een overheidsinstantie wordt vereist."
      - "Het geheim kan niet worden tegengeworpen aan het gerecht of de belastingdienst wanneer die hun bevoegdheden uitoefenen."
      - "Hetzelfde geldt als de AFM, de Nationale Bank of een beursreglement de mededeling eist."
      - "Tenzij een wet of een uitspraak van de rechter hem daartoe noopt, zwijgt de Overnemer over de onderhandelingen."
      - "Partijen zijn van hun plicht ontheven in zoverre zij aan een dwingende informatieplicht jegens de overheid moeten voldoen."
    en:
      - "• must be disclosed by law;"
      - "I will not divulge any of it unless I am under a legal duty to do so."
      - "(v) is disclosed pursuant to the order or requirement of a court, administrative agency or other governmental body."
      - "The same goes for disclosures demanded by a listing authority, tax authority or banking supervisor."
      - "Except as required by law or regulation, you will not reveal that talks are under way."
      - "A party is released from clause 3 to the minimum extent needed to obey a judgment or statutory notice."
  - meets: [2]
    fr:
      - "Elle devra toutefois en informer l'autre Partie au préalable, si la loi ne le lui interdit pas."
      - "– prévenir sans délai l'Émetteur de la demande de l'autorité ;"
      - "En pareille hypothèse, le Récipiendaire consulte la Société sur le moment, la forme et le contenu de la communication exigée."
      - "Cet avis, donné avant de déférer à l'injonction, en précise le fondement et les informations visées."
      - "Vous nous signalerez immédiatement toute assignation ou perquisition portant sur nos documents."
      - "Lorsqu'il n'a pu le faire avant d'obtempérer, il lui indique aussitôt après ce qui a été remis et à quelle autorité."
      - "Le Destinataire donnera au Divulgateur un préavis raisonnable pour lui laisser une chance de contester l'ordonnance."
    nl:
      - "Zij moet de andere Partij daarvan wel vooraf verwittigen, als de wet dat niet verbiedt."
      - "- de Verstrekker onverwijld van de vordering van de autoriteit op de hoogte te stellen;"
      - "In zo'n geval overlegt de Ontvanger met de Vennootschap over het tijdstip en de inhoud van de verplichte mededeling."
      - "U meldt ons meteen elke dagvaarding of huiszoeking die onze stukken betreft."
      - "Kon dat niet vooraf, dan laat hij direct daarna weten wat hij aan welke instantie heeft afgegeven."
      - "De Onthuller krijgt een redelijke kennisgeving, zodat hij een beschermend bevel kan vragen."
    en:
      - "It must, however, first tell the other party, unless the law forbids this."
      - "(a) inform the Discloser of the full circumstances of the compelled disclosure;"
      - "Where prior notice is impossible, it shall report immediately afterwards what was handed over and to which authority."
      - "Before complying, you will consult us on the timing and content of the required announcement."
  - fails: [1]
    fr:
      - "Cette interdiction vaut également à l'égard des autorités administratives et judiciaires, quelle que soit leur demande."
      - "Même cité comme témoin, le Consultant gardera le silence."
      - "La production d'une pièce sur injonction est assimilée à une divulgation fautive."
      - "Il n'est fait aucune exception pour les communications prescrites par la loi."
    nl:
      - "Dit verbod geldt onverkort tegenover gerecht en overheid, wat zij ook vorderen."
      - "Zelfs als getuige opgeroepen bewaart de Consultant het stilzwijgen."
      - "Voor wettelijk voorgeschreven mededelingen wordt geen uitzondering gemaakt."
    en:
      - "This prohibition holds against courts and public authorities too, whatever they demand."
      - "There is no exception for disclosures that the law requires."
  - meets: [1]
    fails: [2]
    fr:
      - "L'Agence communique aux organes de contrôle tout document qu'ils sont fondés à réclamer, sans avis ni consultation du Prestataire."
      - "La Banque pourra déférer aux réquisitions de son superviseur sans être tenue d'en aviser quiconque."
    nl:
      - "Het Agentschap geeft controle-instanties alle stukken waarop zij recht hebben, zonder Leverancier te horen of in te lichten."
      - "De Bank mag vorderingen van haar toezichthouder inwilligen en hoeft dat aan niemand te melden."
    en:
      - "The Authority may disclose whatever the legislation requires without consulting or informing the Supplier."
  - fails: [2]
    fr:
      - "Il n'a pas, dans ce cas, à prévenir l'Émetteur de la réquisition."
    nl:
      - "De Verstrekker wordt van zo'n vordering niet op de hoogte gebracht."
    en:
      - "No notice of such a demand need be given, before or after."
  - mentions: true
    fr:
      - "– ne fournir que la partie des Informations dont la production est exigée ;"
      - "Il prête son concours, aux frais de l'Émetteur, aux démarches visant à restreindre la portée de la mesure."
      - "L'autorité destinataire est avertie du caractère confidentiel des pièces."
      - "Une telle communication ne fait pas tomber les informations dans le domaine public."
      - "La Société reconnaît que l'Université est soumise à la législation sur l'accès aux documents administratifs."
      - "L'Émetteur décide seul d'exercer ou non un recours contre l'ordonnance."
    nl:
      - "- alleen het gevorderde deel van de Informatie af te geven;"
      - "Hij werkt op kosten van de Verstrekker mee aan stappen om de draagwijdte van het bevel te beperken."
      - "De ontvangende instantie wordt op het vertrouwelijke karakter van de stukken gewezen."
      - "Leverancier weet dat de Gemeente onder de openbaarheidswetgeving valt."
      - "Door zo'n mededeling worden de gegevens nog niet openbaar."
    en:
      - "(b) furnish no more than the portion demanded;"
      - "The Supplier acknowledges that the Authority is subject to freedom of information legislation."
      - "It shall ask the tribunal to receive the documents under seal."
      - "The Discloser alone decides whether to challenge the order."
  - unrelated: true
    fr:
      - "Le Récipiendaire notifie sans délai à l'Émetteur toute utilisation abusive ou tout accès illicite dont il aurait connaissance."
      - "Dans toute la mesure permise par la loi, l'Émetteur exclut sa responsabilité."
      - "La Partie lésée pourra obtenir de toute juridiction compétente une injonction, sans préjudice des autres recours prévus par la loi."
      - "Si une stipulation est contraire à une loi, à un règlement ou à une décision de justice définitive, elle sera réputée non écrite."
      - "Toute notification requise par le présent Accord est faite par lettre recommandée."
      - "Tout projet de publication est soumis à la Société trente jours à l'avance."
      - "Le Prestataire déclare disposer des autorisations administratives exigées pour son activité."
      - "Il peut communiquer les Informations à ses avocats, s'ils en ont besoin."
      - "Le Bénéficiaire garde les archives que la réglementation l'oblige à conserver."
      - "Le présent Accord est soumis à la loi française."
      - "La divulgation d'un secret d'affaires expose son auteur aux sanctions prévues par la loi."
      - "Chaque Partie informe préalablement l'autre de tout changement de contrôle."
    nl:
      - "De Ontvanger brengt de Verstrekker dadelijk op de hoogte van elk misbruik dat hij vaststelt."
      - "Voor zover wettelijk toegestaan sluit de Verstrekker zijn aansprakelijkheid uit."
      - "De benadeelde Partij kan de rechter om een stakingsbevel vragen, onverminderd haar overige wettelijke rechten."
      - "Een beding dat met een dwingende wetsbepaling strijdt, wordt voor niet geschreven gehouden."
      - "Elke vereiste kennisgeving gebeurt per aangetekende brief."
      - "Een voorgenomen publicatie wordt dertig dagen vooraf aan de Onderneming gemeld."
      - "Ik weet dat schending van de geheimhouding volgens de wet strafbaar is."
      - "Leverancier bewaart de stukken die hij wettelijk verplicht moet archiveren."
      - "Geschillen worden aan de bevoegde rechter te Zwolle voorgelegd."
    en:
      - "To the fullest extent permitted by law, the Discloser excludes all warranties."
      - "Any notice required under this Agreement shall be sent by registered post."
      - "The Recipient shall immediately inform the Company of any suspected leak and help to contain it."
      - "The Company is entitled to a court order restraining any threatened disclosure."
      - "Proposed publications must be sent to the Sponsor thirty days in advance."
      - "I understand that unauthorised disclosure may be an offence under applicable law."
      - "Each party holds the regulatory approvals required for its business."
