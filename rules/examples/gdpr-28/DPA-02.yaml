# Model-written and model-labelled.
rule: DPA-02
headings: ["Instructions", "Instructions du responsable du traitement", "Obligations du sous-traitant", "Traitement sur instruction", "Limitation des finalités", "Engagements du Prestataire", "Utilisation des données", "Conformité des instructions", "Instructies", "Verplichtingen van de Verwerker", "Verwerking in opdracht", "Uitvoering van de verwerking", "Instructiebevoegdheid", "Doelbinding", "Gebruik van de gegevens", "Algemene verplichtingen", "Customer instructions", "Processor obligations", "Processing of personal data", "Compliance with instructions", "Purpose limitation", "Instructions documentées", "Instructions du Client", "Obligations du sous-traitant vis-à-vis du responsable de traitement", "Rôle des parties", "Devoir d'alerte", "Schriftelijke instructies", "De verwerker handelt volgens instructies", "Rolverdeling", "Onderrichtingen", "Documented instructions", "Scope of instructions"]
groups:
  - meets: [1]
    fr:
      - "Le sous-traitant ne traite les données à caractère personnel que sur instruction documentée du responsable du traitement, à moins qu'il ne soit tenu d'y procéder en vertu du droit de l'Union ou d'un État membre."
      - "2. traiter les données conformément aux instructions documentées du responsable de traitement figurant en annexe ;"
      - "Le Prestataire agit exclusivement sur la base des consignes écrites du Client."
      - "Nous n'utilisons vos données que selon vos instructions, telles qu'elles ressortent du contrat et de vos paramétrages."
      - "Le Titulaire s'interdit tout traitement qui ne serait pas prévu par les directives écrites de l'Acheteur."
      - "Orbélia s'engage à n'effectuer d'opérations sur les Données que sur ordre écrit du Client, y compris en ce qui concerne les transferts vers un pays tiers."
      - "(a) se conformer strictement aux instructions consignées dans le présent Accord et ne pas traiter les Données à d'autres fins ;"
      - "Sauf obligation légale contraire, les Données Personnelles sont traitées uniquement pour le compte et suivant les instructions écrites de l'Affilié."
      - "Aucune opération n'est réalisée sur les fichiers en dehors des instructions formalisées par la Commune."
    nl:
      - "Verwerker verwerkt de Persoonsgegevens uitsluitend op basis van schriftelijke instructies van Verwerkingsverantwoordelijke, behoudens afwijkende wettelijke verplichtingen."
      - "a) de gegevens enkel te verwerken volgens de gedocumenteerde instructies van de Klant;"
      - "Opdrachtnemer handelt slechts in opdracht van Opdrachtgever en overeenkomstig diens schriftelijke aanwijzingen."
      - "Wij doen met jouw gegevens alleen wat jij ons schriftelijk of via de instellingen opdraagt."
      - "De Dienstverlener zal de gegevens op geen andere wijze gebruiken dan in deze overeenkomst en de schriftelijke richtlijnen van het Bestuur is bepaald."
      - "Tenzij een Unierechtelijke of lidstaatrechtelijke bepaling hem tot verwerking verplicht, volgt Datavliet uitsluitend de vastgelegde instructies van de Afnemer."
      - "De verwerking gebeurt louter ten behoeve van de Verantwoordelijke en conform zijn schriftelijke onderrichtingen, ook wat doorgiften betreft."
      - "Zonder schriftelijke opdracht van de Onderwijsinstelling verricht Leverancier geen enkele verwerking."
    en:
      - "Processor shall not Process Company Personal Data other than on the Company's documented instructions, unless required by applicable law."
      - "(a) act only on the written instructions of the Customer;"
      - "We handle your data solely as you direct in this DPA, the Order and your account settings."
      - "Halden will process Personal Data on behalf of and strictly in accordance with Client's documented lawful instructions."
      - "The Supplier must not use the data in any way that the Authority has not instructed in writing."
  - meets: [2]
    fr:
      - "Si le sous-traitant considère qu'une instruction constitue une violation du règlement européen ou de toute autre disposition relative à la protection des données, il en informe immédiatement le responsable de traitement."
      - "Le Prestataire alerte sans délai le Client lorsque, selon lui, une consigne enfreint le RGPD."
      - "– signaler aussitôt toute instruction qui lui semblerait contraire à la réglementation applicable ;"
      - "Si l'une de vos demandes nous paraît illégale, nous vous prévenons tout de suite."
      - "Orbélia avise le Client par écrit dès qu'elle estime qu'une directive méconnaît la loi Informatique et Libertés, et peut en suspendre l'exécution."
      - "Toute instruction jugée non conforme à la Législation est portée sans retard à la connaissance du Responsable."
      - "Au titre de son devoir d'alerte, le Titulaire notifie à l'Acheteur les instructions dont il pense qu'elles violent le droit de l'Union."
    nl:
      - "Verwerker stelt Verwerkingsverantwoordelijke onmiddellijk in kennis indien naar zijn mening een instructie inbreuk oplevert op de AVG of op andere bepalingen inzake gegevensbescherming."
      - "Is een aanwijzing volgens Opdrachtnemer in strijd met de wet, dan meldt hij dat onverwijld."
      - "d) de Klant dadelijk te verwittigen wanneer een instructie hem onrechtmatig voorkomt;"
      - "Denken wij dat een opdracht van jou niet mag volgens de privacywet, dan laten we dat direct weten."
      - "Datavliet waarschuwt de Afnemer zodra zij van oordeel is dat een richtlijn de toepasselijke regelgeving schendt, en mag de uitvoering opschorten."
      - "Instructies die strijdig lijken met de Verordening worden terstond aan het Bestuur gesignaleerd."
      - "De Verwerker informeert de Verantwoordelijke als hij meent dat diens instructies niet stroken met de privacywetgeving."
    en:
      - "The Processor shall immediately inform the Controller if, in its opinion, an instruction infringes the GDPR or other data protection provisions."
      - "If we believe that something you ask us to do is against the law, we will tell you promptly."
      - "(c) notify Customer without delay of any direction it reasonably considers to violate Data Protection Laws;"
      - "Halden will alert Client to instructions that appear non-compliant and may pause the affected processing."
  - meets: [1, 2]
    fr:
      - "Le Fournisseur suit les seules instructions écrites du Client et l'informe sur-le-champ si l'une d'elles lui semble contrevenir au RGPD."
      - "Nous traitons les données uniquement sur vos instructions documentées et vous signalons celles que nous estimons illicites."
    nl:
      - "Leverancier werkt enkel volgens de schriftelijke instructies van de Klant en bericht hem direct wanneer die naar zijn oordeel tegen de AVG ingaan."
      - "We volgen uitsluitend uw vastgelegde aanwijzingen en waarschuwen u als er één in strijd is met de wet."
    en:
      - "Vendor shall follow only Customer's written instructions and shall promptly flag any that it believes breach applicable law."
  - fails: [1]
    fr:
      - "Le Prestataire peut également exploiter les données à caractère personnel pour ses propres besoins, notamment commerciaux."
      - "Orbélia détermine librement les traitements qu'elle juge utiles, sans être liée par les instructions du Client."
      - "Les consignes du Responsable n'ont qu'une valeur indicative."
      - "Nous nous réservons le droit de réutiliser les données de vos utilisateurs pour entraîner nos modèles et développer de nouveaux produits."
      - "Le Sous-traitant pourra s'écarter des instructions reçues chaque fois qu'il l'estime opportun."
    nl:
      - "Verwerker mag de persoonsgegevens tevens voor eigen doeleinden gebruiken, waaronder marketing en productontwikkeling."
      - "Opdrachtnemer is niet gebonden aan aanwijzingen van Opdrachtgever en verwerkt de gegevens naar eigen inzicht."
      - "Datavliet kan van de instructies afwijken wanneer haar bedrijfsbelang dat vraagt."
      - "Wij mogen de gegevens van je klanten ook zonder jouw opdracht analyseren en verkopen."
      - "De richtlijnen van de Klant zijn vrijblijvend."
    en:
      - "Vendor may use Personal Data for its own business purposes, including advertising and model training."
      - "Supplier may depart from Customer's instructions at its sole discretion."
      - "We are free to process the data in any way we see fit, whether or not you have asked us to."
  - fails: [2]
    fr:
      - "Le Sous-traitant n'est pas tenu d'avertir le Client du caractère illicite d'une instruction."
      - "Le Prestataire exécute les consignes sans avoir à signaler celles qui seraient contraires à la loi."
      - "Aucun devoir d'alerte ne pèse sur Orbélia, même si une instruction viole manifestement le RGPD."
      - "Nous ne vous préviendrons pas si vos demandes enfreignent la réglementation."
    nl:
      - "Verwerker hoeft niet te melden dat een instructie in strijd is met de AVG."
      - "Op Opdrachtnemer rust geen waarschuwingsplicht bij onrechtmatige aanwijzingen."
      - "Datavliet mag onwettige instructies naast zich neerleggen zonder de Afnemer in te lichten."
      - "Wij zijn niet verplicht je erop te wijzen dat een opdracht de wet overtreedt."
    en:
      - "Processor has no duty to tell Controller that an instruction is unlawful."
      - "Halden may disregard infringing instructions without notice to Client."
  - mentions: true
    fr:
      - "Le Responsable s'engage à documenter par écrit toute instruction concernant le traitement."
      - "Le Client garantit que ses instructions sont conformes à la réglementation."
      - "Les instructions supplémentaires font l'objet d'un devis."
      - "Le Prestataire tient compte, dans la mesure du possible, des souhaits du Client."
      - "Seuls les administrateurs désignés sont habilités à donner des consignes."
      - "Le Sous-traitant n'est pas responsable des dommages résultant d'une instruction illicite."
      - "traiter les données uniquement pour la ou les seules finalités qui font l'objet de la sous-traitance ;"
      - "Si une loi l'oblige à traiter les données, le Titulaire informe l'Acheteur de cette obligation juridique avant le traitement."
      - "Des instructions ultérieures peuvent être données pendant toute la durée du contrat."
    nl:
      - "Verwerkingsverantwoordelijke staat ervoor in dat zijn instructies rechtmatig zijn."
      - "Mondelinge aanwijzingen worden achteraf per e-mail bevestigd."
      - "Meerwerk door gewijzigde instructies wordt tegen uurtarief gefactureerd."
      - "Verwerker verwerkt de gegevens behoorlijk, zorgvuldig en in overeenstemming met de wet."
      - "De Klant kan zijn richtlijnen op elk moment aanpassen."
      - "Opdrachtnemer is niet aansprakelijk voor de gevolgen van onjuiste instructies."
      - "Verplicht een wettelijk voorschrift tot verwerking, dan deelt Verwerker dat vooraf mee, tenzij die wet het verbiedt."
      - "Bijlage 4 noemt de personen die instructies mogen geven."
    en:
      - "Customer is responsible for the lawfulness of its instructions."
      - "Additional instructions require prior agreement on fees."
      - "Supplier will give reasonable consideration to Client's requests about the processing."
      - "Instructions may be sent through the support portal."
      - "Each party shall comply with Data Protection Laws when processing the data."
  - unrelated: true
    fr:
      - "Les instructions de paiement figurent au verso de la facture."
      - "Le Sous-traitant informe immédiatement le Responsable de toute violation de données."
      - "Si une clause est jugée illicite, les autres demeurent applicables."
      - "Le Prestataire protège les données contre tout traitement non autorisé ou illicite."
      - "Les auditeurs respectent les consignes de sécurité du site."
      - "La procédure de sauvegarde est documentée et testée chaque année."
      - "Le Titulaire avise l'Acheteur de toute perquisition ordonnée par un juge d'instruction."
      - "Le Client est informé par écrit de tout changement d'adresse."
      - "Le mode d'emploi et les instructions d'installation sont disponibles en ligne."
    nl:
      - "Verwerker stelt Verwerkingsverantwoordelijke onmiddellijk in kennis van een inbreuk in verband met persoonsgegevens."
      - "Is een bepaling in strijd met de wet, dan blijven de overige bepalingen gelden."
      - "Bezoekers van het datacenter volgen de aanwijzingen van de bewaking."
      - "Nieuwe medewerkers krijgen instructie over phishing en wachtwoorden."
      - "Opzegging gebeurt uitsluitend schriftelijk."
      - "De maatregelen beschermen tegen verlies en onrechtmatige verwerking."
      - "Alle incidenten worden gedocumenteerd in een logboek."
      - "Opdrachtnemer laat het direct weten als hij surseance van betaling aanvraagt."
    en:
      - "Wire instructions appear on each invoice."
      - "Supplier shall immediately inform Customer of any complaint from a regulator."
      - "Nothing in this DPA permits either party to infringe the other's trade marks."
      - "Vendor maintains a documented disaster recovery plan."
      - "Any provision found unlawful shall be severed."
  - meets: [1]
    fr:
      - "Le Sous-traitant traite les Données uniquement sur instruction documentée du Client."
      - "– n'agir que sur instruction écrite du Responsable de traitement ;"
      - "a) ne traiter les données à caractère personnel que sur instructions documentées, y compris pour les transferts vers un pays tiers ou à une organisation internationale ;"
      - "Il se conforme aux instructions écrites du Client."
      - "Il ne s'en écarte que si le droit de l'Union ou le droit belge l'y oblige, et s'en tient pour le reste aux instructions écrites reçues."
      - "Nuagerie SAS, en sa qualité de sous-traitant, n'intervient sur les Données que conformément au Contrat et aux instructions documentées du Client."
      - "L'adjudicataire ne peut traiter les données que selon les instructions du pouvoir adjudicateur reprises au cahier spécial des charges."
      - "Le Prestataire s'engage à traiter les Données Personnelles pour le seul compte du Client et dans le strict respect de ses instructions écrites, et s'interdit de les consulter, de les copier, de les céder ou de les exploiter d'une autre manière, à titre gratuit ou onéreux, sauf si une disposition impérative le lui impose, auquel cas il en avise le Client au préalable."
      - "Vous décidez, nous exécutons : nous ne faisons de vos données que ce que vous nous demandez par écrit."
      - "• Traitement sur instructions écrites uniquement"
      - "Instructions | Le Prestataire n'agit que sur ordre documenté du Client"
      - "Le sous-traitant et toute personne agissant sous son autorité ne peuvent traiter ces données, excepté sur instruction du responsable du traitement."
      - "Le présent Accord et l'utilisation des Services constituent les instructions complètes du Client, selon lesquelles seules Rezavo.com traitera les Données."
      - "Toute autre utilisation suppose une instruction écrite préalable de la Collectivité."
      - "(i) respecter les directives documentées que le Client lui adresse quant au traitement ;"
      - "Les opérations sont exécutées exclusivement d'après les indications écrites du Donneur d'ordre."
      - "Le Fournisseur garantit qu'il ne traitera les données qu'aux fins convenues et conformément aux instructions licites et documentées du Client."
      - "3° à ne procéder à aucun traitement qui n'aurait pas été demandé par écrit par le Centre ;"
      - "La Fiduciaire suit en tout point les instructions données par écrit ou par courriel par le Mandant pour le traitement de ses données."
    nl:
      - "De verwerker verwerkt persoonsgegevens alleen op basis van gedocumenteerde instructies van de verwerkingsverantwoordelijke, tenzij hij daartoe verplicht is krachtens het Unierecht of het recht van een lidstaat."
      - "– uitsluitend te handelen op schriftelijke instructie van Opdrachtgever;"
      - "Hij volgt daarbij de schriftelijke instructies van de Klant."
      - "Verwerker verwerkt de Persoonsgegevens uitsluitend in opdracht en volgens de schriftelijke instructies van Verwerkingsverantwoordelijke."
      - "Wolkenwerf B.V. verwerkt de gegevens namens de Klant, overeenkomstig de met hem overeengekomen schriftelijke instructies."
      - "Opdrachtnemer heeft geen zeggenschap over het doel van en de middelen voor de verwerking, verwerkt de Persoonsgegevens alleen ten behoeve van Opdrachtgever en volgens diens schriftelijke instructies en neemt geen beslissingen over het gebruik, de verstrekking aan derden of de duur van de opslag, een en ander behoudens een op hem rustend afwijkend wettelijk voorschrift."
      - "Jij bepaalt en wij voeren uit: buiten je vastgelegde opdracht doen we niets met de gegevens."
      - "• Verwerking enkel op gedocumenteerde instructie"
      - "Instructies | Leverancier handelt alleen op schriftelijke aanwijzing van de Klant"
      - "De verwerker en eenieder die onder zijn gezag handelt, verwerkt de gegevens uitsluitend in opdracht van de verwerkingsverantwoordelijke."
      - "Deze overeenkomst en de instellingen in het portaal vormen de volledige instructies van de Klant, en Zaalpas NV verwerkt de gegevens alleen in overeenstemming daarmee."
      - "Elk ander gebruik vergt een voorafgaande schriftelijke opdracht van de Gemeente."
      - "1° de persoonsgegevens louter te verwerken conform de geschreven onderrichtingen van de aanbestedende overheid;"
      - "Van die schriftelijke instructies wijkt hij niet af, tenzij de wet hem daartoe dwingt."
      - "Verwerker zal alle redelijke schriftelijke instructies van Verantwoordelijke in verband met de verwerking opvolgen."
      - "b. verwerkt de gegevens niet anders dan haar door de Zorgaanbieder schriftelijk is opgedragen;"
      - "Het Kantoor houdt zich bij de verwerking strikt aan de gedocumenteerde richtlijnen van de Cliënt."
    en:
      - "The processor shall process personal data only on documented instructions from the controller, unless required to do so by Union or Member State law to which it is subject."
      - "(i) process that Personal Data only in accordance with Schedule 1 and the Buyer's written directions;"
      - "The Agreement and Customer's use of the Services are Customer's complete instructions, and Quillhaven will process Customer Data only in line with them."
      - "• Processing on documented instructions only"
      - "It shall do nothing else with the data unless Client so directs in writing."
      - "Provider, as processor, shall comply with Customer's documented instructions, including as regards transfers."
  - meets: [2]
    fr:
      - "Le sous-traitant informe immédiatement le responsable du traitement si, selon lui, une instruction donnée par ce dernier constitue une violation du règlement (UE) 2016/679 ou d'autres dispositions du droit de l'Union ou des États membres."
      - "Il l'avertit sans délai s'il estime que l'une d'elles est contraire au RGPD."
      - "b) informer immédiatement le Client si une instruction lui paraît enfreindre la Réglementation ;"
      - "Si tel ordre lui semble illégal, il le fait savoir aussitôt."
      - "• Alerte immédiate en cas d'instruction illicite"
      - "Sans être tenue de procéder à une analyse juridique des demandes qui lui sont adressées, Nuagerie SAS préviendra le Client dans les meilleurs délais si elle vient à considérer que l'une de ses instructions contrevient aux Lois Applicables, et pourra en différer l'exécution, sans engager sa responsabilité, jusqu'à ce que le Client l'ait confirmée, modifiée ou retirée."
      - "L'adjudicataire qui juge une directive incompatible avec la législation sur la vie privée en réfère sur-le-champ au fonctionnaire dirigeant."
      - "Dans l'hypothèse où une instruction violerait, à son avis, les règles de protection des données, le Prestataire s'oblige à en faire part au Client."
      - "Une consigne nous semble hors la loi ? Nous vous le disons sans attendre."
      - "4° attirer sans retard l'attention du Centre sur toute demande de traitement qu'il tient pour irrégulière ;"
    nl:
      - "De verwerker stelt de verwerkingsverantwoordelijke er onmiddellijk van in kennis als diens instructies naar het oordeel van de verwerker inbreuk maken op Verordening (EU) 2016/679 of op het toepasselijke Unierecht."
      - "Acht hij er een in strijd met de AVG, dan zegt hij dat meteen."
      - "c. Opdrachtgever onverwijld te informeren indien een instructie volgens hem strijdig is met de Toepasselijke Wetgeving;"
      - "• Directe melding bij een onwettige instructie"
      - "Zonder dat zij gehouden is de opdrachten van de Klant juridisch te toetsen, zal Wolkenwerf de Klant zo spoedig mogelijk op de hoogte brengen wanneer zij redelijkerwijs meent dat een instructie een overtreding van de privacywetgeving inhoudt, en mag zij de uitvoering uitstellen totdat de Klant die instructie heeft bevestigd, aangepast of ingetrokken."
      - "Vermoedt de opdrachtnemer dat een onderrichting de regelgeving miskent, dan verwittigt hij terstond de leidend ambtenaar."
      - "Vraag je iets wat volgens ons tegen de wet ingaat, dan hoor je dat gelijk."
      - "Verwerker zal Verantwoordelijke direct op de hoogte stellen als instructies naar zijn mening niet in overeenstemming zijn met de wet."
      - "Mocht een aanwijzing niet verenigbaar lijken met de Verordening, dan wijst Leverancier de Afnemer daar per omgaande op."
    en:
      - "It shall tell the Buyer at once if it thinks any of them breaks the Data Protection Legislation."
      - "(ii) promptly inform Customer if, in Quillhaven's opinion, an instruction infringes applicable law;"
      - "Where Provider becomes aware that a direction is unlawful, it will say so without undue delay and need not act on it until it is amended."
  - meets: [1, 2]
    fr:
      - "– traiter les données conformément aux instructions documentées du Client et l'informer immédiatement si l'une d'elles constitue, selon lui, une violation du RGPD ;"
      - "Le Titulaire n'agit que sur instruction écrite de l'Acheteur, à moins qu'un texte ne l'oblige à procéder autrement, ce dont il l'avise avant le traitement sauf interdiction pour des motifs importants d'intérêt public, et il lui signale sans délai toute instruction qui lui paraîtrait méconnaître le règlement européen ou la loi du 6 janvier 1978."
      - "Facturio exécute vos seules consignes écrites et vous alerte quand elles lui paraissent illégales."
    nl:
      - "– de gegevens alleen volgens de schriftelijke instructies te verwerken en het onmiddellijk te melden als een instructie naar zijn mening de AVG schendt;"
      - "De Opdrachtnemer handelt uitsluitend op gedocumenteerde instructie van het Bestuur, behalve wanneer een wettelijke bepaling hem tot verwerking verplicht, in welk geval hij dat vooraf meedeelt tenzij die bepaling zulks om gewichtige redenen van algemeen belang verbiedt, en hij licht het Bestuur dadelijk in als een instructie hem onwettig lijkt."
      - "Planbord doet alleen wat je schriftelijk opdraagt en trekt aan de bel als dat niet mag van de wet."
    en:
      - "(a) process the data solely on Client's documented instructions and immediately notify Client if it considers one to infringe the GDPR;"
  - fails: [1]
    fr:
      - "Le Client autorise Rezavo.com à se servir des coordonnées de ses convives pour sa propre prospection et celle de ses partenaires."
      - "Le Prestataire n'est tenu de suivre que les instructions qu'il juge compatibles avec ses intérêts commerciaux."
      - "– utiliser les Données à toute autre fin qu'il estime utile, sans en référer au Client ;"
      - "Nous pouvons aussi les croiser avec nos propres fichiers pour enrichir nos bases et les commercialiser."
    nl:
      - "De Klant staat Zaalpas NV toe de kopersgegevens ook voor eigen reclame en die van haar partners aan te wenden."
      - "Leverancier beslist zelf of hij een instructie opvolgt."
      - "– de gegevens te gebruiken voor elk ander doel dat Verwerker nuttig acht;"
      - "Daarnaast mogen we ze koppelen aan onze eigen bestanden om profielen op te bouwen."
    en:
      - "Quillhaven may also mine Customer Personal Data to build and market its own products, regardless of any instruction."
  - fails: [2]
    fr:
      - "Il n'appartient pas à l'Hébergeur de contrôler la licéité des instructions ni d'en signaler l'irrégularité."
      - "Le Client dispense le Fournisseur de toute mise en garde sur les consignes contraires au RGPD."
    nl:
      - "Wolkenwerf toetst instructies niet en meldt het evenmin wanneer ze onwettig zijn."
      - "De Afnemer ziet af van elke verwittiging over opdrachten die de AVG schenden."
    en:
      - "We carry out instructions as received and will not warn you if they break the law."
  - mentions: true
    fr:
      - "Ces instructions doivent toujours être documentées."
      - "Dans ce cas, le sous-traitant informe le responsable du traitement de cette obligation juridique avant le traitement, sauf si la loi le lui interdit pour des motifs importants d'intérêt public."
      - "Le sous-traitant traite les données uniquement pour la ou les finalités spécifiques définies à l'annexe II."
      - "– ne pas utiliser les données pour son propre compte ;"
      - "Le Client donne ses instructions par la console d'administration ou par ticket."
      - "Le responsable du traitement a le droit et l'obligation de décider des finalités et des moyens."
      - "Le sous-traitant peut résilier le contrat si le responsable du traitement maintient une instruction contestée."
      - "Annexe C – Instructions relatives à l'utilisation des données"
      - "Le Client tient Nuagerie indemne des conséquences de ses directives."
      - "Toute demande excédant le périmètre du Contrat est traitée comme une demande d'évolution."
    nl:
      - "Deze instructies worden steeds gedocumenteerd en bewaard."
      - "In dat geval stelt de verwerker de verwerkingsverantwoordelijke vóór de verwerking in kennis van dat wettelijk voorschrift."
      - "Verwerker zal de persoonsgegevens niet voor enig ander doel verwerken dan in Bijlage 1 is vastgesteld."
      - "– de gegevens niet voor eigen doeleinden te gebruiken;"
      - "Tijdens de hele duur van de verwerking kunnen aanvullende instructies worden gegeven."
      - "Opdrachtgever garandeert dat de opdracht tot verwerking niet onrechtmatig is en geen inbreuk maakt op rechten van derden."
      - "Houdt de Klant aan een betwiste instructie vast, dan mag Leverancier opzeggen."
      - "Instructiebevoegde personen | Hoofd HR, applicatiebeheerder"
      - "De zeggenschap over de persoonsgegevens blijft bij de Gemeente."
    en:
      - "Subsequent instructions may also be given by the controller throughout the processing."
      - "In that case Provider shall tell Customer of the legal requirement first, unless the law forbids it."
      - "Customer shall ensure that its instructions comply with Data Protection Laws."
  - unrelated: true
    fr:
      - "– informer immédiatement le Client de toute demande d'une autorité de contrôle ;"
      - "Le sous-traitant informe sans délai le responsable du traitement s'il apprend que les données sont inexactes ou obsolètes."
      - "Toute violation de données est documentée dans un registre interne."
      - "Le Prestataire transmet aussitôt au Client les demandes des personnes concernées, sans y répondre lui-même."
      - "c) mettre à disposition la documentation nécessaire pour démontrer le respect de ses obligations ;"
      - "Le Titulaire assure l'instruction des dossiers de demande de subvention."
      - "Les données sont traitées uniquement dans des centres situés en France."
      - "Le Client s'interdit de stocker des contenus illicites ou contraires à l'ordre public."
      - "Une violation grave du présent Accord autorise sa résiliation immédiate."
      - "Il ne peut être dérogé aux présentes que par écrit."
      - "Le personnel reçoit des consignes sur le verrouillage des postes."
      - "Le Sous-traitant ne recourt à un tiers que sur autorisation écrite du Responsable."
      - "Pour réinitialiser votre accès, suivez les instructions reçues par e-mail."
      - "Les lignes directrices du Comité européen servent à l'interprétation des définitions."
    nl:
      - "– Opdrachtgever onmiddellijk te informeren over een onderzoek van de toezichthouder;"
      - "Merkt de verwerker dat de gegevens onjuist of verouderd zijn, dan meldt hij dat onverwijld."
      - "Verwerker documenteert alle inbreuken, met de feiten en de genomen maatregelen."
      - "Verzoeken van betrokkenen stuurt Leverancier direct door."
      - "De gegevens worden uitsluitend in Nederlandse datacenters verwerkt."
      - "Het is verboden materiaal te plaatsen dat in strijd is met de wet of inbreuk maakt op auteursrechten."
      - "Van deze overeenkomst kan alleen schriftelijk worden afgeweken."
      - "Werkinstructies voor het herstellen van back-ups worden jaarlijks herzien."
      - "Een subverwerker wordt enkel na schriftelijke toestemming ingezet."
      - "Volg de instructies in de mail om je account te activeren."
      - "De opdracht werd gegund bij besluit van 9 februari."
      - "Naar het oordeel van de auditor noodzakelijke verbeteringen worden besproken."
      - "De aanwijzing van een functionaris wordt schriftelijk meegedeeld."
    en:
      - "(e) notify Customer immediately of any subpoena seeking the data;"
      - "Auditors must follow Provider's on-site safety instructions."
      - "Customer Data is processed only in the selected region."
      - "You may not upload unlawful or infringing content."
      - "Provider shall document every breach and the remedial action taken."
  - meets: [1]
    fr:
      - "Les Données ne font l'objet d'aucun traitement en dehors des instructions documentées du Responsable."
      - "Le Prestataire s'engage à traiter les données conformément aux instructions écrites du Client et à la Réglementation."
      - "☒ Le prestataire agit sur la seule instruction écrite de l'organisme"
      - "En acceptant cet Accord, vous nous donnez instruction de traiter les données pour fournir le Service, et nous ne les traiterons pas autrement."
      - "c) s'abstenir de toute opération non prévue par le Contrat ou par un ordre écrit du Client ;"
      - "L'Éditeur ne manipule les fichiers du Licencié qu'à la demande écrite de celui-ci et dans les limites qu'il fixe."
    nl:
      - "De Persoonsgegevens worden niet buiten de schriftelijke instructies van Opdrachtgever om verwerkt."
      - "Verwerker verbindt zich ertoe de gegevens te verwerken in overeenstemming met de gedocumenteerde instructies van de Klant en met de AVG."
      - "Met deze overeenkomst geef je ons de instructie de gegevens voor de Dienst te verwerken, en op een andere manier verwerken we ze niet."
      - "e) zich te onthouden van elke bewerking waarvoor geen schriftelijke opdracht is gegeven;"
    en:
      - "By accepting this DPA you instruct us to process the data to provide the Service, and we will not process it otherwise."
      - "Personal Data shall be Processed only under Controller's written instructions."
  - meets: [2]
    fr:
      - "Le Responsable est immédiatement informé de toute instruction que le Sous-traitant considère comme contraire au droit applicable."
      - "Instruction non conforme | Signalée au Client sans délai"
      - "L'Éditeur met en garde le Licencié, dès qu'il s'en aperçoit, contre toute instruction prise en violation du Règlement."
      - "– prévenir le Client si ce qu'il demande lui semble interdit par la loi ;"
    nl:
      - "Verantwoordelijke wordt onmiddellijk geïnformeerd over elke instructie die Verwerker in strijd acht met het toepasselijke recht."
      - "Onrechtmatige instructie | Wordt zonder uitstel aan de Klant gemeld"
      - "– de School te waarschuwen als wat zij vraagt volgens hem wettelijk niet is toegestaan;"
    en:
      - "• Unlawful instructions are flagged to Customer straight away"
      - "The Contractor shall notify the Authority immediately if it considers that any of the Authority's instructions infringe the law."
