# Model-written and model-labelled.
rule: NDA-01
headings:
  - "Définitions"
  - "Informations confidentielles"
  - "Définition des Informations Confidentielles"
  - "Champ d'application"
  - "Étendue de la confidentialité"
  - "Nature des informations protégées"
  - "Informations visées"
  - "Definities"
  - "Vertrouwelijke informatie"
  - "Begripsbepalingen"
  - "Omschrijving"
  - "Toepassingsgebied"
  - "Wat is vertrouwelijk?"
  - "Reikwijdte"
  - "Definitions"
  - "Confidential Information"
  - "Definitions and interpretation"
  - "Scope"
  - "Meaning of Proprietary Information"
  - "What is covered"
  - "Définition des informations protégées"
  - "Objet de la confidentialité"
  - "Préambule et définitions"
  - "Definitie van Vertrouwelijke Informatie"
  - "Voorwerp van de geheimhouding"
  - "Definition of Confidential Information"
  - "Interpretation"
groups:
  - meets: [1, 2]
    fr:
      - "Par « Informations Confidentielles », on entend toutes les informations et données de quelque nature que ce soit, notamment techniques, commerciales ou financières, transmises par une Partie à l'autre par écrit, oralement ou par tout autre moyen."
      - "Sont considérés comme confidentiels tous renseignements, documents, plans, échantillons et savoir-faire communiqués par Valdoria, quels qu'en soient la forme et le support, qu'ils portent ou non une mention de confidentialité."
      - "Le terme « Information Confidentielle » désigne tout élément divulgué, directement ou indirectement, de manière verbale, visuelle ou électronique, avant ou après la signature des présentes."
      - "Relèvent des dispositions du présent accord toutes les données échangées entre les Partenaires, par remise de documents ou à l'occasion d'entretiens, sans qu'il soit nécessaire d'en préciser le caractère secret."
      - "Tout ce que vous apprenez sur nos produits, nos clients et nos chiffres est confidentiel, que nous vous l'ayons dit, montré ou écrit."
      - "Constitue une information confidentielle toute information, écrite ou orale, relative à la Cible et à ses filiales, à laquelle le Candidat acquéreur a accès dans le cadre de l'audit."
      - "« Données Protégées » : l'ensemble des connaissances, brevetables ou non, révélées au Bénéficiaire sous quelque forme que ce soit, identifiées ou non comme telles."
    nl:
      - "Onder \"Vertrouwelijke Informatie\" wordt verstaan alle informatie van technische, financiële of commerciële aard die schriftelijk, mondeling, elektronisch of op enige andere wijze aan de Ontvangende Partij wordt meegedeeld."
      - "Als vertrouwelijk worden beschouwd alle gegevens, tekeningen, monsters en knowhow van Veldora, ongeacht de vorm of de drager en ongeacht of zij als zodanig zijn aangeduid."
      - "\"Confidentiële Informatie\" betekent elke inlichting over de Vennootschap die voor of na de ondertekening, rechtstreeks of onrechtstreeks, in woord, beeld of geschrift ter beschikking wordt gesteld."
      - "Alles wat je bij ons hoort, ziet of leest over klanten, prijzen en plannen is vertrouwelijk, ook als dat er niet op staat."
      - "Deze overeenkomst heeft betrekking op alle bedrijfsinformatie, in welke vorm dan ook, die Partijen in gesprekken, presentaties of stukken met elkaar uitwisselen."
      - "Geheime Informatie: alle mondelinge en schriftelijke gegevens waarvan Opdrachtnemer bij de werkzaamheden kennis krijgt, al dan niet voorzien van een merkteken."
      - "Voor de toepassing van deze verklaring geldt als vertrouwelijk ieder gegeven dat de Universiteit, hoe dan ook en op welk medium ook, aan de Onderzoeker bekendmaakt, zonder dat enige vermelding vereist is."
    en:
      - "\"Confidential Information\" means all information of whatever nature disclosed by or on behalf of the Disclosing Party, whether in writing, orally, visually or electronically, and whether or not marked as confidential."
      - "As used herein, \"Evaluation Material\" shall include any data, reports and forecasts concerning the Company, regardless of the form or medium in which they are furnished."
      - "Anything we tell you, show you or send you about our business counts as confidential, labelled or not."
      - "Proprietary Information is any technical or commercial information, tangible or intangible, written or verbal, that Corvana makes available before or after the Effective Date."
  - meets: [1]
    fr:
      - "Aux fins de la présente convention, les « Informations Confidentielles » s'entendent des informations suivantes :"
      - "Les Informations Confidentielles comprennent notamment, sans que cette liste soit limitative, les fichiers clients, tarifs, procédés de fabrication, codes sources, études et secrets d'affaires."
      - "Est réputée confidentielle toute information se rapportant à l'activité, à la stratégie ou à la situation financière de la Société."
      - "L'expression « Informations » recouvre les résultats, formules et spécifications que le Laboratoire met à la disposition de l'Entreprise."
      - "Ont un caractère confidentiel les informations signalées comme telles ainsi que celles qui, par leur nature ou les circonstances de leur divulgation, doivent raisonnablement être tenues pour confidentielles."
    nl:
      - "In deze Overeenkomst wordt met Vertrouwelijke Informatie bedoeld:"
      - "Vertrouwelijke Informatie omvat onder meer, doch niet uitsluitend, klantenlijsten, prijszettingen, businessplannen, broncode, recepturen en bedrijfsgeheimen."
      - "Alle gegevens over de onderneming, de producten en de relaties van Opdrachtgever worden aangemerkt als vertrouwelijke informatie."
      - "Vertrouwelijk is alle informatie die als zodanig is aangemerkt of waarvan de Ontvanger het vertrouwelijke karakter kent of redelijkerwijs behoort te begrijpen."
      - "Onder het begrip \"Informatie\" vallen de onderzoeksresultaten, ontwerpen en cijfers die verband houden met het Project."
    en:
      - "Confidential Information includes, without limitation, trade secrets, inventions, software, customer lists, pricing and marketing plans."
      - "For the purposes of this Agreement, \"Confidential Information\" shall mean:"
      - "Information is deemed confidential if it is designated as such or if a reasonable person would understand it to be confidential given its nature."
  - meets: [2]
    fr:
      - "L'absence de la mention « confidentiel » sur un document ne le prive pas de la protection prévue aux présentes."
      - "Les communications verbales sont protégées au même titre que les écrits, sans qu'une confirmation soit requise."
      - "Il est indifférent que l'information ait été estampillée ou non, ou qu'elle ait été donnée de vive voix."
    nl:
      - "Het ontbreken van de vermelding \"vertrouwelijk\" doet geen afbreuk aan de bescherming."
      - "Mondelinge mededelingen genieten dezelfde bescherming als geschreven stukken en hoeven niet te worden bevestigd."
      - "Het maakt niet uit of de gegevens een stempel of label dragen dan wel enkel in een gesprek zijn gedeeld."
    en:
      - "Failure to mark any material shall not affect its status as Confidential Information."
      - "Oral disclosures are protected without any need for written confirmation."
  - meets: [1]
    fails: [2]
    fr:
      - "Sont des Informations Confidentielles les seuls documents revêtus de la mention « Confidentiel » lors de leur remise."
      - "« Informations Confidentielles » désigne les informations transmises par écrit et expressément identifiées comme confidentielles par l'apposition d'un tampon ou d'une légende."
      - "On entend par information protégée toute donnée marquée comme telle ou, si elle est divulguée oralement, dont le caractère confidentiel est confirmé par écrit dans les trente (30) jours."
      - "Relèvent de l'accord les données techniques de Valdoria, à condition qu'elles soient clairement étiquetées « secret » ou « diffusion restreinte »."
    nl:
      - "Onder Vertrouwelijke Informatie wordt uitsluitend verstaan de schriftelijke informatie die duidelijk als \"vertrouwelijk\" is gemarkeerd."
      - "Vertrouwelijke Informatie betekent gegevens die bij de overhandiging van een geheimhoudingsvermelding zijn voorzien of, indien mondeling verstrekt, binnen vijftien dagen schriftelijk als vertrouwelijk zijn bevestigd."
      - "Als geheim gelden de documenten van Veldora, mits daarop uitdrukkelijk het opschrift \"confidentieel\" is aangebracht."
      - "Beschermde Gegevens zijn enkel de stukken die de Verstrekker vooraf op papier als zodanig heeft bestempeld."
    en:
      - "\"Confidential Information\" means information disclosed in tangible form and conspicuously marked \"Confidential\" or with a similar legend."
      - "Proprietary Information is information that is labelled as such or, if disclosed orally, is identified as proprietary at the time and summarised in writing within twenty days."
  - fails: [2]
    fr:
      - "Les informations communiquées oralement ne sont protégées que si elles font l'objet d'une confirmation écrite dans un délai de quinze jours."
      - "Un document dépourvu de marquage est réputé non confidentiel."
      - "Les échanges verbaux et les constatations faites lors de visites sont exclus du champ du présent engagement."
    nl:
      - "Mondeling meegedeelde informatie valt slechts onder deze overeenkomst indien zij binnen dertig dagen op schrift wordt gesteld."
      - "Stukken zonder markering hoeft de Ontvanger niet geheim te houden."
      - "Wat alleen in een vergadering of telefoongesprek is gezegd, is niet beschermd."
    en:
      - "To be protected, oral or visual disclosures must be reduced to writing and delivered to the Recipient within thirty (30) days."
      - "The Recipient has no duty in respect of unmarked material."
      - "Nothing said in meetings or calls is covered by this letter."
  - fails: [1]
    fr:
      - "Les Parties renoncent à définir ce qui est confidentiel et en conviendront ultérieurement."
      - "La liste des informations à protéger reste à établir et fera l'objet d'un accord distinct."
    nl:
      - "Partijen laten voorlopig open welke informatie vertrouwelijk is."
      - "Een omschrijving van de te beschermen gegevens ontbreekt en wordt later overeengekomen."
    en:
      - "The parties have not defined what is confidential and will agree on this at a later date."
  - mentions: true
    fr:
      - "La Partie Réceptrice s'engage à garder strictement secrètes les Informations Confidentielles."
      - "Chaque Partie s'efforce de classer ses documents selon leur degré de sensibilité."
      - "En cas de doute sur la nature d'un renseignement, le Bénéficiaire interroge la Société."
      - "Les Parties seront amenées à échanger des informations de nature confidentielle."
      - "Les mentions de confidentialité figurant sur les originaux ne peuvent être effacées."
      - "Les Informations Confidentielles sont transmises par l'intermédiaire d'une data room électronique."
      - "Valdoria choisit librement les informations qu'elle juge utile de communiquer."
      - "Vous traiterez nos informations avec le même soin que vos propres informations confidentielles."
    nl:
      - "De Ontvangende Partij zal de Vertrouwelijke Informatie strikt geheimhouden."
      - "Bij twijfel over de aard van een gegeven neemt de Ontvanger contact op met Veldora."
      - "Partijen zullen in de loop van de gesprekken vertrouwelijke informatie uitwisselen."
      - "Aangebrachte vertrouwelijkheidsvermeldingen mogen niet worden verwijderd."
      - "De Vertrouwelijke Informatie wordt via een beveiligd portaal aangeleverd."
      - "De Verstrekker bepaalt zelf welke gegevens hij ter inzage geeft."
      - "Je gaat zorgvuldig om met onze vertrouwelijke informatie."
    en:
      - "The Receiving Party shall hold the Confidential Information in strict confidence."
      - "The parties expect to exchange certain confidential and proprietary information."
      - "Confidentiality legends must be reproduced on every copy."
      - "If in doubt about the status of a document, ask us first."
  - unrelated: true
    fr:
      - "« Société Affiliée » désigne toute entité qui contrôle une Partie ou est contrôlée par elle, directement ou indirectement."
      - "Par « Jour Ouvrable », on entend tout jour autre qu'un samedi, un dimanche ou un jour férié."
      - "Le présent accord remplace tout arrangement antérieur, écrit ou oral, sous quelque forme que ce soit."
      - "« Partie Émettrice » s'entend de la Partie qui communique des Informations Confidentielles."
      - "Aucune modification verbale ne lie les Parties si elle n'est confirmée par écrit."
      - "Ne sont pas des Informations Confidentielles celles qui appartiennent au domaine public."
      - "Sur demande, tous les supports, quelle qu'en soit la forme, sont restitués à la Société."
      - "Le terme « Représentants » vise les dirigeants, salariés et conseils d'une Partie."
    nl:
      - "\"Verbonden Onderneming\" betekent elke vennootschap die zeggenschap heeft over een Partij."
      - "Onder \"Werkdag\" wordt verstaan elke dag waarop de banken geopend zijn."
      - "Deze overeenkomst vervangt alle eerdere mondelinge of schriftelijke afspraken."
      - "Met \"Ontvangende Partij\" wordt de Partij bedoeld die Vertrouwelijke Informatie verkrijgt."
      - "Mondelinge toezeggingen binden ons pas nadat ze schriftelijk zijn bevestigd."
      - "Niet als Vertrouwelijke Informatie wordt beschouwd wat de Ontvanger zelfstandig heeft ontwikkeld."
      - "Alle dragers, in welke vorm ook, worden op eerste verzoek ingeleverd."
      - "Het begrip \"schriftelijk\" omvat ook e-mail."
    en:
      - "\"Affiliate\" means any entity that controls, is controlled by or is under common control with a party."
      - "This Agreement supersedes all prior understandings, whether written or oral."
      - "Confidential Information does not include information that is generally available to the public."
      - "Notices must be in writing and marked for the attention of the General Counsel."
      - "\"Discloser\" means the party disclosing Confidential Information."
  - meets: [1, 2]
    fr:
      - "Dans le présent Accord, l'expression « Information(s) Confidentielle(s) » désigne toutes informations et/ou toutes données, sous quelque forme et de quelque nature qu'elles soient, incluant notamment tous documents écrits ou imprimés, tous échantillons, modèles et/ou connaissances brevetables ou non, divulguées par une Partie à l'autre par écrit ou oralement, à l'occasion de réunions, de visites de laboratoires ou d'échanges de courriers électroniques, et ce sans qu'aucune formalité particulière soit requise."
      - "« Informations Confidentielles » signifie toute information divulguée par le Divulgateur au Destinataire, que ce soit directement ou indirectement, par écrit, oralement ou par inspection d'objets tangibles."
      - "Seront considérées comme confidentielles toutes les informations, quel qu'en soit le support ou le mode de transmission, que Brasserie Delvigne SRL portera à votre connaissance."
      - "Au sens des présentes, il faut entendre par informations confidentielles l'ensemble des éléments d'ordre juridique, comptable, fiscal, social ou stratégique communiqués verbalement ou par écrit au Repreneur par le Cédant ou ses conseils."
      - "Est confidentiel tout ce que le stagiaire aura vu, lu ou entendu dans les services."
      - "Sont visés tous les faits, documents, études et décisions dont l'Expert a connaissance, de quelque manière que ce soit, à l'occasion de l'évaluation des dossiers."
      - "Elles peuvent être écrites, orales, graphiques ou numériques et comprennent notamment les cahiers des charges, maquettes, algorithmes et bases de données."
      - "Information Confidentielle : toute donnée non publique, orale ou écrite, marquée ou non."
      - "Aux fins de cet Accord, les « Informations Exclusives » incluront, mais sans s'y limiter, toute information ou matériel qui a ou pourrait avoir une valeur commerciale dans les affaires de la Partie Divulgatrice, sous forme tangible ou intangible, désigné ou non comme propriétaire."
      - "Les Parties conviennent de qualifier de confidentielles toutes les informations qu'elles s'échangent dans le cadre du montage du Projet, quels que soient leur objet, leur nature, leur support et leur mode de communication."
      - "Le présent engagement porte sur toute information, de quelque nature qu'elle soit et sous quelque forme que ce soit, obtenue par l'adjudicataire auprès de l'Agence, de ses agents ou de ses usagers."
      - "Par la présente, nous entendons par « Informations » tout ce qui vous sera remis, exposé ou présenté au sujet de Kelvio.com, sur papier, par voie informatique ou de vive voix."
    nl:
      - "In deze overeenkomst wordt onder vertrouwelijke informatie verstaan: alle informatie, kennis en materialen, van welke aard en in welke vorm dan ook, daaronder begrepen maar niet beperkt tot rapporten, berekeningen, specificaties, prototypes en programmatuur, die door of namens de ene Partij mondeling, schriftelijk, visueel of digitaal aan de andere Partij is of zal worden verstrekt, onverschillig of daarbij is gezegd dat zij geheim moet blijven."
      - "\"Vertrouwelijke Informatie\" betekent enige en alle informatie onthuld door de Onthullende Partij, hetzij schriftelijk, hetzij mondeling, hetzij door inspectie van tastbare objecten."
      - "Wordt als confidentieel beschouwd: elke inlichting die de Overnemer, op welke wijze en op welke drager ook, over de Doelvennootschap verneemt."
      - "Het gaat om alles wat de stagiair op de werkvloer leest, opvangt of te zien krijgt."
      - "Informatie: alle gegevens, mondeling of op schrift, gemerkt of niet."
      - "Zij kan zowel mondeling als schriftelijk of elektronisch zijn en omvat onder andere offertes, marges, leveranciersgegevens en productieprocessen."
      - "Partijen merken alle gegevens die zij elkaar in het kader van de marktconsultatie doen toekomen als vertrouwelijk aan, ongeacht de wijze van overdracht."
      - "Deze verklaring ziet op alle feiten en bescheiden die ondergetekende bij het Agentschap, in welke vorm of langs welke weg ook, ter kennis komen."
      - "Met \"de Gegevens\" bedoelen wij in deze brief al wat Houthandel Verbeke BV u over haar zaak vertelt, toont of bezorgt."
    en:
      - "In this Agreement \"Confidential Information\" means any and all information, data and know-how, in whatever form and however recorded or preserved, relating to the business, affairs, customers, products, research or finances of the Discloser or any member of its group, which is made available to the Recipient before, on or after the date hereof, whether in writing, orally, by demonstration or otherwise and whether or not expressly stated to be confidential."
      - "\"Information\" covers everything the Supplier sees, hears or reads while on the Authority's premises or systems."
      - "Confidential Information: all non-public data, oral or written, marked or unmarked."
      - "It may take any form, spoken words included, and extends to drawings, source code, assays and cell lines."
      - "All information that Fenwold Ltd provides to you in connection with the Project, by whatever means and in whatever format, shall be regarded as confidential."
      - "By \"Protected Material\" the parties understand every technical or economic detail communicated verbally, on paper or digitally, irrespective of any designation."
  - meets: [1]
    fr:
      - "(a) les informations techniques, telles que schémas, formules, procédés, résultats d'essais et savoir-faire ;"
      - "– les données commerciales et financières, dont les prix, marges, budgets et listes de clients ;"
      - "Sont également confidentiels l'existence et le contenu des discussions ainsi que les termes du présent Accord."
      - "Ce terme englobe les notes, analyses, synthèses et autres documents établis par le Récipiendaire qui contiennent ou reflètent de telles informations."
      - "Constituent notamment des Informations Confidentielles :"
      - "On entend par « Informations » les renseignements relatifs à l'invention, aux travaux de l'Unité de recherche et aux demandes de brevet non encore publiées."
      - "En font notamment partie nos recettes, nos fournisseurs et nos projets d'ouverture."
      - "« Information Confidentielle » désigne toute information non publique qui est désignée comme confidentielle ou qu'une personne raisonnable comprendrait comme telle au vu du contexte."
      - "Les informations objet du présent accord (ci-après les « Informations ») sont celles qui concernent le procédé de recyclage mis au point par Tervalo SAS, ses applications et ses coûts."
    nl:
      - "a. technische gegevens, zoals tekeningen, formules, testresultaten en werkwijzen;"
      - "- commerciële en financiële informatie, waaronder prijzen, omzetcijfers en klantenbestanden;"
      - "Ook het bestaan en de inhoud van de onderhandelingen gelden als Vertrouwelijke Informatie."
      - "Hieronder vallen tevens de notities, analyses en samenvattingen die de Ontvanger op basis daarvan opstelt."
      - "Als vertrouwelijke informatie wordt in ieder geval aangemerkt:"
      - "De term \"Confidentiële Gegevens\" slaat op de uitvinding, de onderzoeksprotocollen en de nog niet gepubliceerde resultaten van de Onderzoeksgroep."
      - "Denk daarbij aan onze recepten, inkoopprijzen en uitbreidingsplannen."
      - "Vertrouwelijke Informatie is alle niet-openbare informatie over Brinkhof Techniek B.V. en haar groepsmaatschappijen, alsmede alle informatie waarvan Wederpartij redelijkerwijs moet aannemen dat zij geheim is."
    en:
      - "(a) the business, assets, customers, suppliers, plans or market opportunities of the Disclosing Party;"
      - "The term also covers all notes, analyses and compilations prepared by the Recipient that contain or reflect such information."
      - "The existence of this Agreement and the fact that discussions are taking place are Confidential Information."
      - "\"Confidential Information\" means non-public information that is identified as confidential or that ought reasonably to be considered so in the circumstances."
      - "This includes our roadmap, pricing, user numbers and unreleased features."
      - "The information to be protected consists of the University's unpublished results, methods and patent applications in the Field."
  - meets: [2]
    fr:
      - "Il en est ainsi qu'elles soient ou non revêtues d'une mention particulière."
      - "Peu importe le support : papier, courriel, clé USB ou simple conversation."
      - "La Partie Émettrice s'efforcera de marquer ses documents et de confirmer par écrit ses déclarations orales, sans que l'omission de le faire leur ôte leur caractère confidentiel."
    nl:
      - "Dit geldt ongeacht of de informatie als vertrouwelijk is bestempeld."
      - "De vorm speelt geen rol: papier, e-mail, usb-stick of een gewoon gesprek."
      - "De Verstrekker tracht mondelinge mededelingen schriftelijk te bevestigen, maar ook zonder die bevestiging blijven zij beschermd."
    en:
      - "This applies whether or not the material bears a restrictive legend."
      - "The Discloser will try to label its documents and confirm oral statements, but an omission to do so does not remove their protection."
  - meets: [1]
    fails: [2]
    fr:
      - "Relèveront des dispositions du présent Accord toutes informations ou données transmises par la Partie qui les divulgue et désignées comme confidentielles par l'apposition ou l'adjonction sur leur support d'un tampon ou d'une formule ou, lorsqu'elles sont divulguées oralement, dont le caractère confidentiel a été porté à la connaissance de la Partie qui les reçoit au moment de leur divulgation et confirmé par écrit dans un délai de trente jours au plus."
      - "« Information Confidentielle » signifie l'information sous forme tangible qui est clairement marquée « Confidentiel » ou « Propriétaire » au moment de la divulgation."
      - "Ne sont confidentielles, au sens de la convention, que les pièces écrites énumérées dans un bordereau signé et identifiées comme telles."
      - "Par Informations, on entend les résultats du Laboratoire, pour autant qu'ils aient été signalés par écrit comme confidentiels."
    nl:
      - "Vertrouwelijke Informatie is alle informatie die door de Verstrekkende Partij bij de bekendmaking uitdrukkelijk schriftelijk als vertrouwelijk is aangeduid of die, wanneer zij mondeling of visueel werd meegedeeld, op dat ogenblik vertrouwelijk is genoemd en uiterlijk dertig kalenderdagen nadien in een geschrift met dezelfde vermelding is samengevat en aan de Ontvangende Partij is toegezonden."
      - "Onder Informatie worden de documenten van de Hogeschool verstaan, voor zover zij het kenmerk \"geheim\" dragen."
      - "Alleen bestanden met het label \"Confidential\" zijn Vertrouwelijke Informatie in de zin van dit contract."
    en:
      - "Confidential Information means all information in whatever form which has been explicitly marked as \"confidential\" at the time of disclosure or, when disclosed orally, has been identified as confidential and confirmed in writing within fifteen calendar days at the latest."
      - "Only documents stamped \"Commercial in Confidence\" are Confidential Information."
      - "\"Information\" means the Institute's written technical data, provided that it carries a proprietary legend."
  - fails: [2]
    fr:
      - "En cas de divulgation orale ou visuelle, la Partie Émettrice devra en confirmer le caractère confidentiel par écrit sous vingt jours, faute de quoi l'information ne sera pas protégée."
      - "À défaut d'une telle mention, le Récipiendaire en dispose librement."
      - "Pour bénéficier de la protection, les supports doivent porter la mention « confidentiel »."
    nl:
      - "Blijft die schriftelijke bevestiging uit, dan geldt de mededeling niet als vertrouwelijk."
      - "Om bescherming te genieten moet elk document duidelijk gemerkt zijn."
    en:
      - "Absent such marking or written confirmation, the information shall not be treated as confidential."
      - "Verbal information qualifies only if followed by a written summary."
  - mentions: true
    fr:
      - "Considérant que, pour mener ces discussions, les Parties devront se communiquer certaines informations techniques et commerciales qu'elles souhaitent protéger ;"
      - "Le Récipiendaire reconnaît la valeur et le caractère sensible des Informations Confidentielles."
      - "(a) soient protégées et gardées strictement confidentielles et traitées avec le même degré de précaution que ses propres informations ;"
      - "Je soussigné m'engage à respecter la confidentialité des informations reçues."
      - "Le présent Accord a pour objet de définir les conditions dans lesquelles les Informations Confidentielles sont échangées et protégées."
      - "Chaque Partie désigne un correspondant chargé de recevoir les Informations Confidentielles."
      - "Le Bénéficiaire prend toutes les mesures nécessaires pour en préserver le caractère confidentiel."
    nl:
      - "Overwegende dat Partijen elkaar daartoe gegevens van vertrouwelijke aard zullen moeten bezorgen;"
      - "De Ontvanger erkent dat de Vertrouwelijke Informatie voor de Verstrekker van grote waarde is."
      - "a. de Vertrouwelijke Informatie met dezelfde zorg te behandelen als haar eigen geheime informatie;"
      - "Ondergetekende verklaart alle verkregen informatie vertrouwelijk te zullen behandelen."
      - "Partijen wensen de afspraken over de bescherming van die informatie schriftelijk vast te leggen."
    en:
      - "WHEREAS the Discloser possesses certain confidential information that it is willing to share on the terms below;"
      - "The Recipient acknowledges that the Confidential Information is a valuable asset of the Company."
      - "(a) keep the Confidential Information secret and protect it with no less than reasonable care;"
  - unrelated: true
    fr:
      - "« Objectif » signifie l'évaluation d'une éventuelle relation d'affaires entre les Parties."
      - "« Partie Récipiendaire » désigne la Partie, ainsi que ses filiales, à laquelle une information est communiquée."
      - "Les Informations Confidentielles sont fournies « en l'état », sans garantie d'aucune sorte, écrite ou orale."
      - "Le terme « Informations Confidentielles » n'inclut pas ce que le Destinataire possédait avant la divulgation."
      - "Toute publication ou communication, écrite ou orale, relative au Projet est soumise à l'accord préalable de l'Université."
      - "Les termes commençant par une majuscule ont le sens qui leur est donné ci-après."
      - "Toutes les Informations Confidentielles, y compris les plans, modèles et logiciels, restent la propriété de Tervalo SAS."
      - "Le Prestataire s'interdit de les copier ou de les reproduire, en tout ou en partie, sous quelque forme et sur quelque support que ce soit."
      - "On entend par « Données à caractère personnel » celles que définit l'article 4 du RGPD."
      - "ci-après dénommées individuellement la « Partie » et collectivement les « Parties »"
      - "La Société Tervalo est spécialisée dans la conception de procédés, de logiciels et d'équipements industriels."
    nl:
      - "\"Doel\" betekent het onderzoeken van een mogelijke zakelijke relatie."
      - "De Vertrouwelijke Informatie wordt verstrekt in de staat waarin zij zich bevindt, zonder enige mondelinge of schriftelijke garantie."
      - "Het begrip Vertrouwelijke Informatie omvat niet wat al algemeen bekend was."
      - "Begrippen met een hoofdletter hebben de hierna vermelde betekenis."
      - "Publicaties, in welke vorm ook, worden vooraf aan de promotor voorgelegd."
      - "Onder \"Derde\" wordt iedere natuurlijke of rechtspersoon verstaan die geen Partij is."
      - "Alle tekeningen, modellen, software en knowhow blijven toebehoren aan Brinkhof Techniek B.V."
      - "hierna afzonderlijk \"Partij\" en gezamenlijk \"Partijen\" genoemd"
    en:
      - "\"Effective Date\" means the date of the last signature below."
      - "All Confidential Information is provided \"as is\", without any representation, written or oral."
      - "The words \"include\" and \"including\" shall be read as followed by \"without limitation\"."
      - "No announcement in any form or medium may be made without the Authority's approval."
      - "\"Group\" means a company together with its subsidiaries and holding companies from time to time."
      - "The Recipient shall destroy all notes, analyses and compilations, in whatever form, when asked."
  - meets: [1, 2]
    fr:
      - "« Informations Confidentielles » désigne toutes les informations, de toute nature, communiquées par l'une des Parties à l'autre, par tout moyen, dans le cadre du Projet."
      - "Doit être tenue pour confidentielle toute information concernant le Client, qu'elle ait été ou non présentée comme telle et quelle que soit la façon dont le Consultant l'a apprise."
      - "Le secret couvre les données de l'étude, le protocole et la brochure de l'investigateur, transmis oralement ou sur tout support."
    nl:
      - "\"Vertrouwelijke Informatie\": alle informatie, in welke vorm ook, die de ene Partij in verband met het Project aan de andere meedeelt."
      - "Alle informatie over de Klant moet als vertrouwelijk worden beschouwd, of dat er nu bij is gezegd of niet en hoe de Consultant ze ook heeft vernomen."
      - "Het geheim dekt de studiegegevens en het protocol, mondeling of op enige drager overgemaakt."
    en:
      - "\"Confidential Information\" shall mean any information disclosed by either party to the other, directly or indirectly, in writing, orally or by inspection of tangible objects."
      - "Everything the Consultant learns about the Client is to be treated as confidential, however learned and whether or not described as such."
      - "This Agreement covers the protocol, investigator's brochure and study data, communicated by word of mouth or in any medium."
