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
