# Model-written and model-labelled.
rule: DPA-05
headings: ["Sous-traitance", "Sous-traitants ultérieurs", "Sous-traitance ultérieure", "Recours à d'autres sous-traitants", "Sous-traitants de second rang", "Recours à des tiers", "Autorisation générale", "Liste des sous-traitants", "Subverwerkers", "Sub-verwerkers", "Inschakelen van derden of onderaannemers", "Inschakeling subverwerkers", "Onderaanneming", "Subverwerking", "Uitbesteding", "Andere verwerkers", "Sub-processors", "Subprocessing", "Use of subcontractors", "Appointment of sub-processors", "Objection to new subprocessors", "Recours à des sous-traitants ultérieurs", "Sous-traitance en cascade", "Changement de sous-traitant", "Annexe IV – Liste de sous-traitants ultérieurs", "Gebruik van subverwerkers", "Beroep op onderaannemers", "Goedgekeurde subverwerkers", "Authorised sub-processors", "Changes to sub-processors"]
groups:
  - meets: [1]
    fr:
      - "Le sous-traitant ne recrute pas un autre sous-traitant sans l'autorisation écrite préalable, spécifique ou générale, du responsable du traitement."
      - "Le Prestataire informe préalablement et par écrit le Client de tout changement envisagé concernant l'ajout ou le remplacement de sous-traitants, lui donnant ainsi la possibilité d'émettre des objections."
      - "Le responsable de traitement dispose d'un délai de quinze jours à compter de la réception de cette information pour présenter ses objections."
      - "Cette sous-traitance ne peut être effectuée que si le Responsable n'a pas émis d'objection pendant le délai convenu."
      - "Il est interdit au Titulaire de confier tout ou partie du traitement à un tiers sans l'agrément exprès et écrit de l'Acheteur."
      - "Vous nous autorisez de manière générale à recourir à des sous-traitants ultérieurs ; nous vous prévenons avant d'en ajouter un et vous pouvez refuser."
      - "Le Client peut s'opposer, pour un motif légitime, à la désignation d'un nouveau Sous-traitant Ultérieur dans les 30 jours de la notification."
      - "(e) ne faire appel à un prestataire de second rang qu'après avoir recueilli le consentement écrit du Client ;"
    nl:
      - "Verwerker neemt geen andere verwerker in dienst zonder voorafgaande specifieke of algemene schriftelijke toestemming van Verwerkingsverantwoordelijke."
      - "Verwerker licht de Klant in over beoogde veranderingen inzake de toevoeging of vervanging van subverwerkers, waarbij de Klant de mogelijkheid krijgt daartegen bezwaar te maken."
      - "Opdrachtgever kan binnen veertien dagen na de aankondiging schriftelijk en gemotiveerd bezwaar maken tegen een nieuwe sub-verwerker."
      - "Het uitbesteden van de verwerking aan derden is alleen toegestaan na schriftelijke goedkeuring van het Bestuur."
      - "Je geeft ons algemene toestemming om subverwerkers in te zetten; komt er één bij, dan hoor je dat vooraf en mag je weigeren."
      - "De Dienstverlener doet slechts een beroep op een onderaannemer mits uitdrukkelijk schriftelijk akkoord van de Verantwoordelijke."
      - "Polderwerk meldt elke wijziging in de lijst een maand op voorhand, zodat de Afnemer zich kan verzetten."
    en:
      - "Processor shall not appoint any Subprocessor unless authorised in writing by the Company."
      - "Customer grants a general authorisation to engage sub-processors, subject to 30 days' notice of any addition or replacement and a right to object."
      - "You may object to a new subprocessor on reasonable data protection grounds within ten days of our notice."
      - "(d) not subcontract any processing without the Authority's prior written approval;"
  - meets: [2]
    fr:
      - "Le sous-traitant ultérieur est tenu de respecter les obligations du présent contrat pour le compte et selon les instructions du responsable de traitement."
      - "Lorsqu'il recrute un autre sous-traitant, le Prestataire lui impose par contrat les mêmes obligations en matière de protection des données que celles fixées aux présentes."
      - "Aurélys conclut avec chacun de ses sous-traitants un accord écrit offrant un niveau de protection au moins équivalent."
      - "Les engagements du Titulaire sont intégralement répercutés sur les tiers auxquels il fait appel."
      - "Nos prestataires sont liés par des obligations aussi strictes que celles que nous prenons envers vous."
      - "Le Fournisseur veille à ce que ses Sous-traitants Ultérieurs souscrivent des engagements en substance identiques et demeure pleinement responsable de leur exécution."
      - "– reporter les stipulations du présent Accord dans les contrats passés avec ses propres sous-traitants ;"
    nl:
      - "Aan de subverwerker worden bij overeenkomst dezelfde verplichtingen inzake gegevensbescherming opgelegd als die welke in deze Verwerkersovereenkomst zijn opgenomen."
      - "Verwerker zorgt er onvoorwaardelijk voor dat deze derden schriftelijk dezelfde plichten op zich nemen als tussen partijen is overeengekomen."
      - "Polderwerk sluit met iedere sub-verwerker een contract dat minstens gelijkwaardige bescherming biedt."
      - "Met onze leveranciers maken we dezelfde privacyafspraken als met jou."
      - "De onderaannemer is gebonden aan ten minste even strenge voorwaarden, en de Dienstverlener blijft voor hem volledig aansprakelijk."
      - "f) de bepalingen van deze overeenkomst door te leggen aan elke ingeschakelde hulppersoon;"
      - "Opdrachtnemer garandeert dat door hem ingeschakelde verwerkers zich contractueel aan deze overeenkomst houden."
    en:
      - "Vendor shall enter into a written agreement with each Sub-processor containing data protection obligations no less protective than those in this DPA."
      - "The same obligations shall be imposed on that other processor by way of a contract."
      - "We flow these terms down to every subcontractor and remain liable for what they do."
      - "Tamsin will bind its subprocessors to substantially similar terms meeting Article 28(3)."
  - meets: [1, 2]
    fr:
      - "Toute sous-traitance ultérieure est subordonnée à l'accord écrit du Client et à la reprise par le tiers de l'ensemble des obligations ci-dessus."
      - "Aurélys peut changer de sous-traitant si le Client, dûment averti, ne s'y oppose pas et si le nouveau venu accepte des obligations équivalentes."
      - "(d) respecter les conditions visées à l'article 28, paragraphes 2 et 4, du RGPD pour recruter un autre sous-traitant ;"
    nl:
      - "Een subverwerker mag pas starten nadat de Klant schriftelijk heeft ingestemd en hij dezelfde verplichtingen heeft aanvaard."
      - "Verwerker mag derden inschakelen mits hij dit vooraf meldt, Opdrachtgever bezwaar kan maken en die derden gelijke plichten krijgen opgelegd."
      - "Bij het in dienst nemen van een andere verwerker voldoet Leverancier aan artikel 28 leden 2 en 4 AVG."
    en:
      - "Supplier may use a subcontractor only with Client's written consent and under a contract that mirrors this Schedule."
  - fails: [1]
    fr:
      - "Le Prestataire peut librement faire appel aux sous-traitants de son choix, sans en informer le Client."
      - "Aucune autorisation n'est requise pour l'ajout ou le remplacement d'un sous-traitant ultérieur."
      - "Le Client renonce à s'opposer aux changements de sous-traitants."
      - "Nous pouvons modifier la liste de nos prestataires à tout moment et sans préavis."
      - "Aurélys sous-traite à sa seule discrétion et n'en avise le Responsable qu'après coup, sans que celui-ci puisse le contester."
    nl:
      - "Verwerker mag zonder toestemming of kennisgeving subverwerkers inschakelen."
      - "De Klant heeft geen recht van bezwaar tegen een nieuwe onderaannemer."
      - "Het staat Polderwerk vrij de verwerking naar eigen keuze aan derden uit te besteden."
      - "Wij kunnen op elk moment van subverwerker wisselen zonder je dat te laten weten."
      - "Voor het vervangen van sub-verwerkers is geen instemming van Opdrachtgever nodig."
    en:
      - "Vendor may engage or replace subprocessors at any time without notice or consent."
      - "Customer has no right to object to Tamsin's choice of subcontractors."
      - "We may outsource processing to anyone we choose."
  - fails: [2]
    fr:
      - "Le Sous-traitant n'est pas tenu d'imposer les présentes obligations à ses propres sous-traitants."
      - "Les tiers intervenants ne sont soumis qu'à leurs propres conditions générales, même moins protectrices."
      - "Aucun contrat écrit n'est exigé entre Aurélys et ses sous-traitants ultérieurs."
      - "Le présent Accord n'est pas répercuté sur les hébergeurs auxquels nous recourons."
    nl:
      - "Verwerker hoeft deze verplichtingen niet aan subverwerkers op te leggen."
      - "Voor ingeschakelde derden gelden enkel hun eigen standaardvoorwaarden, ook als die minder bescherming bieden."
      - "Polderwerk garandeert niet dat onderaannemers aan gelijkwaardige afspraken gebonden zijn."
      - "Met subverwerkers wordt geen aparte overeenkomst gesloten."
    en:
      - "Supplier is not required to pass these obligations on to its sub-processors."
      - "Subprocessors operate under their own terms, which may be less protective than this DPA."
  - fails: [1, 2]
    fr:
      - "Le Fournisseur délègue le traitement à qui il l'entend, sans accord du Client ni obligation de transmettre ses engagements."
    nl:
      - "Leverancier besteedt uit aan wie hij wil, zonder goedkeuring en zonder deze plichten door te geven."
    en:
      - "Vendor needs neither approval nor matching contract terms to use a subcontractor."
  - mentions: true
    fr:
      - "La liste des sous-traitants ultérieurs est disponible sur simple demande."
      - "Le sous-traitant initial demeure pleinement responsable de l'exécution par l'autre sous-traitant de ses obligations."
      - "« Sous-traitant ultérieur » désigne tout tiers chargé par le Prestataire d'une partie du traitement."
      - "Cette information indique les activités sous-traitées, l'identité et les coordonnées du sous-traitant."
      - "Le Client autorise le recours à des sous-traitants."
      - "Aurélys choisit ses prestataires avec soin."
      - "Sous-traitant | Prestation | Localisation"
      - "Une copie du contrat de sous-traitance est remise sur demande, expurgée des prix."
      - "Le Prestataire informe le Client des sous-traitants auxquels il recourt."
    nl:
      - "Een actueel overzicht van de subverwerkers staat op onze website."
      - "Verwerker blijft aansprakelijk voor het handelen van ingeschakelde derden."
      - "Subverwerker: de partij die in opdracht van Verwerker gegevens verwerkt."
      - "Opdrachtgever stemt in met het gebruik van subverwerkers."
      - "Polderwerk maakt voor de hosting gebruik van Stroomhost B.V."
      - "Leverancier beoordeelt zijn onderaannemers jaarlijks."
      - "Naam subverwerker | Dienst | Vestigingsland"
      - "Op verzoek deelt Verwerker mee welke derden hij inzet."
      - "Verwerker blijft het enige aanspreekpunt, ook bij uitbesteding."
    en:
      - "The current Sub-processors are listed in Annex III."
      - "Vendor remains liable for the acts and omissions of its subprocessors."
      - "Tamsin carries out due diligence on its suppliers."
      - "Customer acknowledges that Affiliates may act as sub-processors."
      - "Subprocessor | Service | Country"
  - unrelated: true
    fr:
      - "Aucune Partie ne peut céder le Contrat sans l'accord écrit préalable de l'autre."
      - "La personne concernée peut exercer son droit d'opposition auprès du Client."
      - "Le Sous-traitant ne transfère pas de données hors de l'Union sans autorisation écrite."
      - "Le Prestataire agit en qualité de sous-traitant au sens du RGPD."
      - "Aurélys peut s'opposer au choix d'un auditeur concurrent."
      - "Le Sous-traitant impose la même obligation de confidentialité à ses salariés."
      - "Toute modification ultérieure fait l'objet d'un avenant."
      - "L'usage du logo requiert une autorisation préalable."
      - "Les mêmes obligations lient les successeurs des Parties."
    nl:
      - "Rechten uit deze overeenkomst zijn niet overdraagbaar zonder schriftelijke toestemming."
      - "Betrokkenen kunnen bezwaar maken tegen direct marketing."
      - "Verwerker mag bezwaar maken tegen een auditor die een concurrent is."
      - "Verantwoordelijke zorgt voor geldige toestemming van de betrokkenen."
      - "Opdrachtnemer legt zijn werknemers dezelfde geheimhouding op."
      - "Derden kunnen aan deze overeenkomst geen rechten ontlenen."
      - "Bezwaren tegen een factuur worden binnen acht dagen gemeld."
      - "Doorgifte buiten de EER vereist voorafgaande toestemming."
    en:
      - "Neither party may assign this DPA without prior written consent."
      - "Data subjects have the right to object to profiling."
      - "Supplier acts as a processor and Client as a controller."
      - "We will give 30 days' notice of any change in fees."
      - "These obligations bind each party's successors."
  - meets: [1]
    fr:
      - "Le sous-traitant n'est pas autorisé à sous-traiter à un sous-traitant ultérieur les opérations de traitement qu'il effectue pour le compte du responsable du traitement sans l'autorisation écrite spécifique préalable de celui-ci."
      - "Le sous-traitant dispose de l'autorisation générale du responsable du traitement pour le recrutement de sous-traitants ultérieurs sur la base d'une liste convenue, et l'informe par écrit de tout projet de modification au moins un mois à l'avance afin qu'il puisse s'y opposer."
      - "En cas de recrutement d'autres sous-traitants ultérieurs, le sous-traitant doit recueillir l'autorisation écrite, préalable et spécifique du responsable de traitement."
      - "– ne pas sous-traiter sans l'accord écrit du Client ;"
      - "Celui-ci a trente jours pour s'y opposer par écrit."
      - "À défaut d'objection dans ce délai, le nouveau sous-traitant est réputé accepté."
      - "Nuagerie SAS avertit le Client par courriel avant de faire intervenir un nouveau prestataire sur les Données ; le Client qui s'y oppose peut résilier le Service concerné sans frais."
      - "Le titulaire ne peut faire appel à un autre sous-traitant qu'à la condition d'avoir obtenu de l'acheteur son acceptation écrite préalable."
      - "Un nouveau partenaire technique ? Nous vous écrivons quinze jours avant, et vous pouvez dire non."
      - "Sous-traitance ultérieure | Soumise à l'accord écrit préalable du Client"
      - "☒ Autorisation générale, avec information préalable et droit d'objection"
      - "Le Client consent à ce que le Prestataire recoure à ses Affiliés et à des tiers pour tout ou partie des traitements, étant entendu que toute adjonction ou substitution lui sera notifiée dix jours ouvrés avant de prendre effet et qu'il pourra, dans ce délai, faire valoir des réserves motivées tenant à la protection des données, auquel cas le tiers en cause n'interviendra pas."
      - "Aucun tiers ne peut être chargé d'une partie du traitement sans que la Commune y ait consenti par écrit."
      - "Vous pouvez contester ce choix dans les dix jours de notre message annonçant le nouveau sous-traitant."
    nl:
      - "De verwerker besteedt geen van zijn verwerkingsactiviteiten uit aan een subverwerker zonder voorafgaande specifieke schriftelijke toestemming van de verwerkingsverantwoordelijke."
      - "De verwerker heeft algemene toestemming om subverwerkers van een overeengekomen lijst in te schakelen en deelt voorgenomen wijzigingen ten minste dertig dagen van tevoren schriftelijk mee, zodat de verwerkingsverantwoordelijke voldoende tijd heeft om bezwaar te maken."
      - "– geen derden in te schakelen zonder schriftelijk akkoord van Opdrachtgever;"
      - "Deze heeft dan vier weken om zich daartegen te verzetten."
      - "Blijft bezwaar binnen die termijn uit, dan geldt de nieuwe subverwerker als aanvaard."
      - "Wolkenwerf B.V. kondigt een nieuwe toeleverancier die Klantgegevens verwerkt vooraf per e-mail aan; is de Klant het daar niet mee eens, dan kan hij bezwaar maken en kosteloos opzeggen."
      - "Komt er een partij bij die met je gegevens werkt, dan mailen we je eerst en kun je nee zeggen."
      - "Subverwerking | Alleen na voorafgaande schriftelijke toestemming"
      - "☒ Algemene toestemming, met voorafgaande kennisgeving en recht van bezwaar"
      - "Verantwoordelijke geeft Verwerker hierbij toestemming om bij de verwerking gebruik te maken van groepsmaatschappijen en derden, met dien verstande dat Verwerker iedere toevoeging of vervanging tijdig bekendmaakt en Verantwoordelijke het recht heeft daartegen op redelijke gronden bezwaar aan te tekenen, waarna partijen in overleg treden om tot een oplossing te komen."
      - "De opdrachtnemer mag de verwerking geheel noch gedeeltelijk in onderaanneming geven, tenzij het Bestuur daar vooraf schriftelijk mee instemt."
      - "Voor elke andere sub-verwerker is opnieuw schriftelijke goedkeuring vereist."
      - "Verwerkingsverantwoordelijke heeft het recht bezwaar te maken tegen enige door Verwerker ingeschakelde derde."
    en:
      - "The processor shall not subcontract any of its processing operations to a sub-processor without the controller's prior specific written authorisation."
      - "Quillhaven will update the list at least 14 days before a new Subprocessor starts, and Customer may object within that period."
      - "If no objection is received in that time, the appointment is deemed approved."
      - "(i) obtain the Buyer's written consent before allowing any third party to process the data;"
      - "Sub-processing | General authorisation, with prior notice and a right to object"
  - meets: [2]
    fr:
      - "Lorsque le sous-traitant recrute un sous-traitant ultérieur pour mener des activités de traitement spécifiques, il le fait au moyen d'un contrat qui impose à ce dernier, en substance, les mêmes obligations que celles qui lui sont imposées en vertu des présentes clauses."
      - "Il appartient au sous-traitant initial de s'assurer que le sous-traitant ultérieur présente les mêmes garanties suffisantes quant à la mise en œuvre de mesures techniques et organisationnelles appropriées."
      - "Ceux-ci sont soumis aux mêmes obligations que le Prestataire."
      - "Il leur impose par écrit des engagements équivalents."
      - "b) conclure avec chaque sous-traitant un contrat reprenant les exigences de l'article 28 du RGPD ;"
      - "• Mêmes obligations imposées à tous les sous-traitants"
      - "Rezavo.com se porte fort du respect du présent Accord par les prestataires auxquels elle recourt et le leur rend contractuellement opposable."
      - "Avant de lui donner accès aux fichiers, l'adjudicataire fait signer à tout tiers qu'il se substitue une convention dont les stipulations relatives aux instructions, à la confidentialité, à la sécurité, aux contrôles et au sort des données ne sont pas moins contraignantes que celles de la présente annexe, et il répond envers le pouvoir adjudicateur de tout manquement de ce tiers."
      - "Nous demandons par contrat à nos hébergeurs de protéger vos données au moins aussi bien que nous nous y engageons ici."
      - "Le sous-traitant veille à ce que le sous-traitant ultérieur respecte les obligations auxquelles il est lui-même soumis."
      - "Ce contrat reproduit, mutatis mutandis, les clauses de la présente convention."
    nl:
      - "Wanneer de verwerker een subverwerker inschakelt voor specifieke verwerkingsactiviteiten, doet hij dat via een overeenkomst die de subverwerker in wezen dezelfde verplichtingen oplegt als die welke krachtens deze bepalingen op hemzelf rusten."
      - "Zij zijn aan dezelfde verplichtingen gebonden als Verwerker."
      - "Hij legt hun schriftelijk gelijkwaardige verbintenissen op."
      - "b. met elke subverwerker een overeenkomst te sluiten die aan artikel 28 AVG voldoet;"
      - "• Dezelfde plichten gelden voor alle subverwerkers"
      - "Zaalpas NV draagt er zorg voor dat door haar ingeschakelde derden zich aan hetzelfde beschermingsniveau committeren als in deze overeenkomst is vastgelegd."
      - "Voordat een onderaannemer toegang krijgt tot de bestanden, laat Opdrachtnemer hem een schriftelijke overeenkomst ondertekenen waarvan de bepalingen over instructies, geheimhouding, beveiliging, controle en teruggave niet minder ver gaan dan die van deze bijlage, en Opdrachtnemer blijft tegenover Opdrachtgever ten volle instaan voor elke tekortkoming van die onderaannemer."
      - "Wat wij jou hier beloven, moeten onze hostingpartners ons ook zwart op wit beloven."
      - "De verwerker ziet erop toe dat de subverwerker de verplichtingen naleeft waaraan hij zelf onderworpen is."
      - "De afspraken uit deze Verwerkersovereenkomst worden één op één doorgezet naar de Subverwerker."
    en:
      - "Where the processor engages a sub-processor, it shall do so by a contract which imposes, in substance, the same data protection obligations as these Clauses."
      - "Each of them is bound in writing to equivalent terms."
      - "(ii) ensure that the arrangement with the Subprocessor is governed by a written contract offering at least the same level of protection as this Addendum;"
      - "Provider shall procure that its subcontractors comply with this Schedule as if they were party to it."
  - meets: [1, 2]
    fr:
      - "– ne recourir à un sous-traitant ultérieur qu'avec l'autorisation écrite du Client et en lui imposant les mêmes obligations ;"
      - "Le Client autorise le Prestataire à faire appel à des sous-traitants, à charge pour celui-ci de l'aviser à l'avance de tout changement pour lui permettre de s'y opposer, de lier chacun d'eux par un écrit comportant des obligations de protection des données au moins équivalentes aux présentes et de rester seul responsable de leurs prestations."
      - "Nous ne déléguons rien sans votre feu vert écrit, et toujours aux mêmes conditions que celles-ci."
    nl:
      - "– alleen met schriftelijke toestemming een subverwerker in te zetten en hem dezelfde verplichtingen op te leggen;"
      - "De Klant machtigt Leverancier om onderaannemers in te schakelen, op voorwaarde dat Leverancier elke wijziging vooraf aankondigt zodat de Klant zich ertegen kan verzetten, dat hij ieder van hen schriftelijk bindt aan verplichtingen die minstens gelijkwaardig zijn aan deze overeenkomst en dat hij zelf voor hun prestaties aansprakelijk blijft."
      - "We besteden niets uit zonder je schriftelijke akkoord, en dan alleen onder dezelfde afspraken als deze."
    en:
      - "Customer authorises Provider to appoint sub-processors, provided that Provider gives prior notice and a chance to object, and imposes on each terms no less onerous than these."
  - fails: [1]
    fr:
      - "Nuagerie choisit et remplace ses sous-traitants sans avoir à solliciter l'accord du Client."
      - "La mise à jour de cette liste ne donne lieu à aucune notification et n'ouvre aucun droit d'opposition."
      - "Les objections du Client ne lient pas le Prestataire, qui peut passer outre et maintenir le sous-traitant sans autre recours."
      - "Sous-traitance ultérieure | Libre, sans information préalable"
    nl:
      - "Wolkenwerf kiest en vervangt haar subverwerkers zonder de Klant daarin te kennen."
      - "Aanpassingen van deze lijst worden niet gemeld en bezwaar is niet mogelijk."
      - "Inschakelen van derden | Vrij, geen goedkeuring nodig"
      - "Opdrachtnemer bepaalt eenzijdig wie hij de verwerking laat uitvoeren; verzet daartegen is uitgesloten."
    en:
      - "The list may change without notice, and Customer waives any objection."
  - fails: [2]
    fr:
      - "Ces prestataires ne sont pas liés par le présent Accord ni par des engagements comparables."
      - "Le Client admet que nos fournisseurs de cloud n'offrent pas les mêmes garanties et que nous ne les leur imposons pas."
    nl:
      - "Deze partijen zijn niet aan deze of vergelijkbare afspraken gebonden."
      - "De Klant aanvaardt dat aan onze cloudleveranciers lichtere verplichtingen worden opgelegd dan hier zijn beschreven."
    en:
      - "We do not require our hosting vendors to accept equivalent commitments."
  - mentions: true
    fr:
      - "Le sous-traitant peut faire appel à un autre sous-traitant (ci-après « le sous-traitant ultérieur ») pour mener des activités de traitement spécifiques."
      - "Le sous-traitant informe le responsable du traitement de tout manquement du sous-traitant ultérieur à ses obligations contractuelles."
      - "Il répond de leurs actes comme des siens."
      - "Stockelis SAS | Hébergement des serveurs | France"
      - "Les sous-traitants en place à la date de signature figurent à l'annexe IV."
      - "Le sous-traitant convient avec le sous-traitant ultérieur d'une clause du tiers bénéficiaire pour le cas où il deviendrait insolvable."
      - "Les Parties recherchent alors de bonne foi une solution de remplacement au sous-traitant contesté."
      - "Les opérateurs de télécommunications et services postaux ne sont pas regardés comme des sous-traitants ultérieurs."
      - "Nous nous appuyons sur quelques prestataires pour l'envoi des e-mails et le paiement."
      - "Option A (autorisation générale) / Option B (autorisation spécifique) : choisir l'une des deux."
    nl:
      - "Komt de subverwerker zijn verplichtingen niet na, dan blijft de eerste verwerker volledig aansprakelijk."
      - "Hij staat in voor hun fouten als voor die van hemzelf."
      - "Rekenhal B.V. | Hosting en back-up | Nederland"
      - "De bij ondertekening ingeschakelde subverwerkers staan in tabel 3."
      - "Op verzoek verstrekt de verwerker een kopie van de subverwerkingsovereenkomst."
      - "Verwerker mag bij de uitvoering gebruikmaken van derden."
      - "Partijen zoeken dan samen naar een alternatief voor de betwiste subverwerker."
      - "Postbedrijven en telecomaanbieders gelden niet als subverwerker."
      - "Voor het versturen van mail en sms werken we met enkele externe partijen."
    en:
      - "Mailpost Inc. | Email delivery | Ireland"
      - "\"Subprocessor\" means any third party engaged by Provider to process Customer Data."
      - "At the controller's request, the processor shall provide a copy of the sub-processor agreement."
  - unrelated: true
    fr:
      - "Le Sous-traitant ne répond pas lui-même aux personnes concernées, sauf autorisation écrite du Responsable."
      - "– droit d'opposition, droit à la limitation et droit à la portabilité ;"
      - "Le Sous-traitant informe le Client de tout changement de délégué à la protection des données."
      - "Le Client dispose de trente jours pour contester la nouvelle grille tarifaire."
      - "Le Responsable peut confier l'audit à un tiers indépendant, moyennant un préavis écrit de quinze jours."
      - "Le sous-traitant met à disposition les informations nécessaires pour démontrer le respect de ses obligations."
      - "Le présent contrat de sous-traitance est conclu en application de l'article 28 du RGPD."
      - "Les Données ne sont communiquées à aucune autorité étrangère sans l'accord préalable du Client."
      - "Toute entité peut adhérer aux présentes clauses avec l'accord de toutes les parties."
      - "Les filiales du Client bénéficient des mêmes droits et supportent les mêmes obligations que lui."
      - "Le Sous-traitant ne conserve aucune copie sans autorisation."
      - "À la fin du contrat, les données sont renvoyées au nouveau prestataire désigné par le Client."
      - "Le Client recueille le consentement préalable des destinataires de ses campagnes."
      - "Pour le Sous-traitant : Marc Thiry, administrateur délégué"
    nl:
      - "Verwerker beantwoordt verzoeken van betrokkenen niet zelf, tenzij hij daarvoor schriftelijke toestemming heeft."
      - "– het recht van bezwaar, op beperking en op overdraagbaarheid;"
      - "Verwerker meldt de vervanging van zijn functionaris voor gegevensbescherming."
      - "Tegen een prijswijziging kan de Klant binnen dertig dagen bezwaar maken."
      - "Opdrachtgever mag voor de audit een onafhankelijke derde inschakelen."
      - "Zonder voorafgaande toestemming verstrekt Verwerker geen gegevens aan buitenlandse autoriteiten."
      - "Een andere entiteit kan met instemming van alle partijen tot deze bepalingen toetreden."
      - "Voor dochterondernemingen van de Klant gelden dezelfde rechten en verplichtingen."
      - "Na afloop gaan de gegevens naar de opvolgende leverancier die Opdrachtgever aanwijst."
      - "Verwerker maakt geen kopieën zonder goedkeuring van Verantwoordelijke."
      - "Je vraagt zelf toestemming aan de ontvangers van je nieuwsbrief."
      - "Leverancier treedt op als verwerker en de School als verwerkingsverantwoordelijke."
    en:
      - "Customer may appoint a third-party auditor, subject to Provider's reasonable approval."
      - "Provider shall not respond to a data subject without Customer's prior written authorisation."
      - "Customer's Affiliates have the same rights and obligations under this DPA."
      - "You may object to changes to these terms within 30 days."
      - "Processor shall notify Controller of any change of control."
  - meets: [1]
    fr:
      - "Le recours à un sous-traitant ultérieur est soumis à l'autorisation préalable et écrite du Client."
      - "Le sous-traitant soumet la demande d'autorisation spécifique au moins deux mois avant le recrutement, qui ne peut intervenir sans réponse écrite favorable."
      - "Le Client approuve les sous-traitants listés en annexe ; tout autre devra recevoir son agrément écrit."
      - "d) notifier au Client tout ajout de sous-traitant et lui laisser vingt jours pour formuler une objection ;"
      - "En cas d'opposition, l'Éditeur renonce à confier les données à ce tiers."
      - "Toute sous-traitance en cascade non autorisée par écrit est interdite."
    nl:
      - "Verwerker schakelt geen subverwerkers in zonder voorafgaande schriftelijke toestemming van Opdrachtgever."
      - "De Klant keurt de in de bijlage genoemde subverwerkers goed; voor alle overige is zijn schriftelijke instemming nodig."
      - "d) iedere nieuwe subverwerker vooraf te melden en de Klant twintig dagen te geven om bezwaar te maken;"
      - "Maakt de Gemeente bezwaar, dan wordt die derde niet ingezet."
    en:
      - "No Subprocessor may be engaged without Controller's prior written consent."
      - "Client approves those listed in Annex 3; any other needs its written approval."
  - meets: [2]
    fr:
      - "Les sous-traitants ultérieurs sont tenus par des obligations contractuelles au moins aussi protectrices que celles du présent Accord."
      - "Le Prestataire s'engage à répercuter l'ensemble de ces obligations sur ses sous-traitants."
      - "Ce dernier doit offrir des garanties identiques et s'y engager par écrit."
      - "Contrats de sous-traitance | Reprise des clauses du présent accord"
    nl:
      - "Subverwerkers zijn contractueel gehouden aan verplichtingen die niet minder bescherming bieden dan deze overeenkomst."
      - "Verwerker legt al deze verplichtingen door aan zijn onderaannemers."
      - "Die laatste moet dezelfde garanties bieden en zich daar schriftelijk toe verbinden."
      - "Contracten met subverwerkers | Nemen de bepalingen van deze overeenkomst over"
    en:
      - "Provider imposes data protection terms on its Subprocessors that protect Customer Data to the standard of this DPA."
  - unrelated: true
    fr:
      - "Le Sous-traitant tient par écrit un registre des traitements effectués pour le compte du Client."
      - "Le Prestataire informe le Client à l'avance de toute interruption pour maintenance."
      - "Le Client peut s'opposer à ce que son nom soit cité en référence."
      - "Le Sous-traitant n'héberge aucune donnée dans un pays tiers sans accord préalable."
    nl:
      - "Gepland onderhoud wordt een week vooraf aangekondigd."
      - "De Klant kan zich verzetten tegen het gebruik van zijn naam als referentie."
      - "Verwerker vrijwaart Verantwoordelijke voor claims van derden."
    en:
      - "Processor shall give advance notice of planned maintenance."
