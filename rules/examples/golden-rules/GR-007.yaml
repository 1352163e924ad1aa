# Model-written and model-labelled.
rule: GR-007
headings: [Auxiliaries, Claims against auxiliaries, Non-contractual liability, No personal liability, No recourse, Liability, Waiver of tort claims, Auxiliaires, Responsabilité des auxiliaires, Responsabilité extracontractuelle, Renonciation à recours, Responsabilité, Exclusion du concours de responsabilités, Absence de responsabilité personnelle, Livre 6 du Code civil, Hulppersonen, Aansprakelijkheid van hulppersonen, Buitencontractuele aansprakelijkheid, Aansprakelijkheid, Afstand van verhaal, Samenloop, Derdenbeding, Boek 6 Burgerlijk Wetboek, Geen persoonlijke aansprakelijkheid, Recours contre les préposés, Action directe, Responsabilité du personnel et des dirigeants, Uitsluiting van buitencontractuele aansprakelijkheid, Rechtstreekse vordering, Bescherming van medewerkers, Extra-contractual liability, Protection of individuals]
groups:
  - meets: [1]
    fr:
      - "Chaque Partie renonce à toute action extracontractuelle contre les administrateurs, employés, sous-traitants et autres auxiliaires de l'autre Partie."
      - "Les Parties excluent l'application de l'article 6.3 du Code civil, de sorte qu'aucune d'elles ne peut agir directement contre les auxiliaires de l'autre."
      - "Dans les limites autorisées par la loi, la réparation d'un dommage causé par l'inexécution du Contrat relève exclusivement des règles contractuelles, même lorsque la faute est celle d'un auxiliaire de l'une des Parties, lequel ne peut être assigné."
      - "Les Parties s'interdisent réciproquement de rechercher la responsabilité personnelle de leurs dirigeants, préposés et collaborateurs respectifs."
      - "Ni Valdorex ni le Client n'introduiront de demande fondée sur la responsabilité aquilienne contre le personnel ou les mandataires de l'autre."
      - "Par dérogation à l'article 6.3, § 2, du Code civil, les auxiliaires des Parties ne peuvent être tenus responsables sur une base extracontractuelle."
      - "Toute réclamation liée au Contrat est dirigée uniquement contre la Partie cocontractante, à l'exclusion de ses organes, travailleurs et agents d'exécution."
      - "Sauf atteinte à l'intégrité physique ou faute commise avec l'intention de nuire, les Parties renoncent mutuellement à poursuivre leurs auxiliaires respectifs."
      - "Aucun gérant, associé, salarié ou prestataire indépendant d'une Partie ne pourra être mis en cause par l'autre sur le terrain délictuel ou quasi délictuel."
      - "Vous et nous renonçons chacun à tout recours direct contre les employés et administrateurs de l'autre."
      - "Les dispositions du livre 6 du Code civil sont écartées, autant que la loi le permet, tant entre les Parties qu'à l'égard de leurs auxiliaires."
      - "Nubelis et le Partenaire conviennent de ne pas engager la responsabilité extracontractuelle de leurs sous-traitants et membres du personnel respectifs, tiers bénéficiaires de cette clause."
    nl:
      - "Partijen doen over en weer afstand van elke buitencontractuele vordering tegen elkaars bestuurders, werknemers, zelfstandige medewerkers en andere hulppersonen."
      - "De toepassing van artikel 6.3 van het Burgerlijk Wetboek wordt uitgesloten, zodat geen Partij de hulppersonen van de andere rechtstreeks kan aanspreken."
      - "Het herstel van schade door de niet-nakoming van een contractuele verbintenis door een hulppersoon van een van de Partijen geeft, binnen de wettelijke grenzen, enkel grond tot een contractuele vordering tegen die Partij en niet tot een buitencontractuele vordering tegen de hulppersoon."
      - "Elke Partij verbindt zich ertoe de aangestelden, zaakvoerders en onderaannemers van de andere Partij niet persoonlijk aansprakelijk te stellen."
      - "Noch Veltrix, noch de Klant zal het personeel van de ander op grond van onrechtmatige daad in rechte betrekken."
      - "In afwijking van art. 6.3, § 2 BW kunnen de hulppersonen van Partijen niet buitencontractueel worden aangesproken."
      - "Vorderingen in verband met deze Overeenkomst kunnen uitsluitend tegen de contractspartij zelf worden ingesteld en nooit tegen haar organen of uitvoeringsagenten."
      - "Behoudens aantasting van de fysieke of psychische integriteit of opzet om te schaden, verzaken beide partijen aan ieder verhaal op hun respectieve hulppersonen."
      - "De regels van Boek 6 BW inzake buitencontractuele aansprakelijkheid gelden niet tussen Partijen, noch ten aanzien van hun hulppersonen."
      - "Lumivo en de Partner sluiten wederzijds de extracontractuele aansprakelijkheid van hun bestuurders en medewerkers uit, ook wanneer de fout tevens een onrechtmatige daad uitmaakt."
      - "Geen der partijen zal schade verhalen op de werknemers of ingeschakelde derden van de wederpartij."
    en:
      - "To the extent permitted by law, each party waives all non-contractual claims against the other party's directors, employees, contractors and other auxiliaries."
      - "The Parties exclude Article 6.3 of the Belgian Civil Code, and neither may sue the other's auxiliary persons directly."
      - "Claims under this Agreement may be brought only against the contracting entities and not against their officers, staff or agents."
      - "Neither Corvane nor the Customer shall hold the other's personnel or subcontractors liable in tort."
      - "No director, shareholder or employee of either party shall have any personal liability to the other party in connection with this Agreement."
      - "The parties mutually renounce any extra-contractual recourse against their respective auxiliaries, who are third-party beneficiaries of this clause."
  - sides:
      supplier: { meets: [1] }
      customer: { fails: [1] }
    fr:
      - "Le Client renonce à tout recours extracontractuel contre les administrateurs, travailleurs et sous-traitants du Prestataire."
      - "Les auxiliaires de Valdorex ne peuvent en aucun cas être tenus directement responsables par le Client sur une base extracontractuelle."
      - "Vous acceptez de n'intenter aucune action à titre personnel contre nos dirigeants, employés ou collaborateurs."
      - "Dans toute la mesure permise, l'Acheteur s'interdit d'invoquer l'article 6.3 du Code civil à l'encontre des préposés et agents d'exécution du Vendeur."
      - "Toute demande du Client sera dirigée exclusivement contre Kerlio, à l'exclusion de ses associés, gérants et membres du personnel."
      - "La responsabilité extracontractuelle des auxiliaires du Fournisseur envers le Client est expressément exclue."
      - "L'Utilisateur ne dispose d'aucune action directe contre les organes, salariés ou prestataires indépendants d'Ostrane."
      - "Le dommage causé par un auxiliaire de Solvéane ne peut fonder qu'une action contractuelle du Client contre Solvéane, et non une action quasi délictuelle contre cet auxiliaire."
      - "Le donneur d'ordre s'engage à ne pas mettre en cause la responsabilité personnelle des chauffeurs, employés et sous-traitants du Transporteur."
      - "Nos administrateurs, travailleurs et autres auxiliaires n'encourent aucune responsabilité personnelle à l'égard du client, sauf disposition impérative contraire."
      - "L'Abonné renonce, et se porte fort de la renonciation de ses sociétés liées, à poursuivre le personnel de Nubelis du chef de l'exécution du Contrat."
    nl:
      - "De Klant doet afstand van elke buitencontractuele vordering tegen de bestuurders, werknemers en onderaannemers van de Dienstverlener."
      - "De hulppersonen van Veltrix kunnen door de Klant niet rechtstreeks of buitencontractueel aansprakelijk worden gesteld."
      - "U verbindt zich ertoe onze medewerkers, zaakvoerders en aangestelden niet persoonlijk aan te spreken."
      - "Voor zover wettelijk toegelaten zal de Koper zich tegenover de hulppersonen van de Verkoper niet op artikel 6.3 BW beroepen."
      - "Opdrachtgever zal eventuele vorderings- en verhaalsrechten uitsluitend tegen Opdrachtnemer uitoefenen en niet tegen diens bestuurders, werknemers of ingeschakelde derden."
      - "Iedere persoonlijke aansprakelijkheid van de vennoten, bestuurders en medewerkers van Bureau Maasrand jegens de cliënt is uitgesloten."
      - "De Afnemer verzaakt aan het recht om de uitvoeringsagenten van Leverancier op grond van onrechtmatige daad te dagvaarden."
      - "Schade veroorzaakt door een hulppersoon van Orbanta is voor de Klant enkel grond voor een vordering tegen Orbanta zelf, niet voor een buitencontractuele vordering tegen die hulppersoon."
      - "Je kunt alleen Datakade aanspreken, en dus niet de mensen die voor ons werken."
      - "De buitencontractuele aansprakelijkheid van onze hulppersonen tegenover de klant wordt in de ruimst mogelijke mate uitgesloten."
      - "De Gebruiker ziet af van iedere rechtstreekse aanspraak jegens het personeel en de freelancers van Lumivo."
    en:
      - "The Customer waives any extra-contractual claim against the Supplier's directors, employees and subcontractors."
      - "You agree not to bring any claim personally against our partners, staff or consultants."
      - "Tessaly's auxiliaries cannot be held directly liable by the Client, in tort or otherwise."
      - "The Buyer's sole recourse is against the Seller, and not against the Seller's officers, agents or affiliates."
      - "As far as the law allows, the Subscriber shall not invoke Article 6.3 of the Civil Code against Brightmoor's auxiliary persons."
      - "None of the Provider's personnel shall have any non-contractual liability towards the Customer."
  - sides:
      customer: { meets: [1] }
      supplier: { fails: [1] }
    fr:
      - "Le Prestataire renonce à tout recours extracontractuel contre les administrateurs, travailleurs et mandataires du Client."
      - "Le Fournisseur s'interdit d'agir directement contre les auxiliaires de l'Acheteur."
      - "Les agents et préposés du pouvoir adjudicateur ne peuvent être assignés à titre personnel par l'adjudicataire."
      - "Le Vendeur dirigera ses réclamations contre le seul Acheteur, jamais contre les dirigeants ou le personnel de celui-ci."
      - "La responsabilité extracontractuelle des auxiliaires du Client envers le Consultant est exclue dans les limites de la loi."
      - "Le Sous-traitant n'invoquera pas l'article 6.3 du Code civil contre les organes et employés du Donneur d'ordre."
    nl:
      - "De Leverancier doet afstand van elke buitencontractuele vordering tegen de bestuurders, werknemers en andere hulppersonen van de Klant."
      - "Opdrachtnemer zal de medewerkers van Opdrachtgever niet persoonlijk aansprakelijk stellen."
      - "De hulppersonen van de Koper kunnen door de Verkoper niet rechtstreeks worden aangesproken."
      - "De Dienstverlener richt zijn vorderingen uitsluitend tot de Afnemer en niet tot diens organen of aangestelden."
      - "De opdrachtnemer verzaakt aan ieder buitencontractueel verhaal op de personeelsleden van de aanbestedende overheid."
      - "De Aannemer kan artikel 6.3 BW niet inroepen tegen de hulppersonen van de Bouwheer."
    en:
      - "The Supplier waives any extra-contractual claim against the Customer's directors, employees and agents."
      - "The Contractor shall not sue the Client's auxiliaries directly."
      - "The Buyer's officers and staff have no personal liability to the Vendor, whose only recourse is against the Buyer."
  - fails: [1]
    fr:
      - "Chaque Partie conserve le droit d'agir sur une base extracontractuelle contre les auxiliaires de l'autre."
      - "L'article 6.3 du Code civil demeure pleinement applicable et les Parties ne renoncent à aucun recours contre leurs préposés ou sous-traitants respectifs."
      - "Rien dans le Contrat n'empêche une Partie de rechercher la responsabilité personnelle des dirigeants ou employés de l'autre."
      - "Les auxiliaires des Parties peuvent être poursuivis directement par la Partie lésée."
    nl:
      - "Elke Partij behoudt het recht om de hulppersonen van de andere buitencontractueel aan te spreken."
      - "Artikel 6.3 BW blijft onverkort van toepassing en Partijen doen geen afstand van vorderingen tegen elkaars hulppersonen."
      - "Niets in deze Overeenkomst belet een Partij de bestuurders of werknemers van de andere persoonlijk aansprakelijk te stellen."
      - "De benadeelde partij mag de onderaannemers en aangestelden van de wederpartij rechtstreeks dagvaarden."
    en:
      - "Each party retains its non-contractual claims against the other's auxiliaries."
      - "Nothing in this Agreement prevents either party from suing the other's directors, employees or subcontractors directly."
  - sides:
      supplier: { fails: [1] }
      customer: {}
    fr:
      - "Le Client se réserve le droit d'agir directement contre les sous-traitants et autres auxiliaires du Prestataire."
      - "L'Acheteur ne renonce pas à ses recours extracontractuels contre les préposés du Fournisseur, nonobstant toute clause contraire."
    nl:
      - "De Opdrachtgever behoudt zich het recht voor de hulppersonen van de Opdrachtnemer rechtstreeks aan te spreken."
      - "De buitencontractuele vorderingen van de Koper tegen de onderaannemers van de Leverancier blijven onverlet."
    en:
      - "The Customer remains entitled to bring tort claims against the Supplier's subcontractors and personnel."
  - sides:
      customer: { fails: [1] }
      supplier: {}
    fr:
      - "Kerlio conserve tous ses recours extracontractuels contre les administrateurs et auxiliaires du Client."
      - "Le Vendeur pourra mettre en cause personnellement les dirigeants et préposés de l'Acheteur."
    nl:
      - "Veltrix behoudt het recht de bestuurders en hulppersonen van de Klant buitencontractueel aan te spreken."
      - "De Leverancier doet geen afstand van zijn rechtstreekse vorderingen tegen de aangestelden van de Afnemer."
    en:
      - "Corvane reserves the right to claim directly against the Customer's directors and other auxiliaries."
  - mentions: true
    fr:
      - "Les auxiliaires sont tiers bénéficiaires de la présente clause et peuvent s'en prévaloir."
      - "Par auxiliaire, on entend toute personne physique ou morale chargée par une Partie d'exécuter tout ou partie de ses obligations."
      - "Les préposés et sous-traitants de Valdorex peuvent opposer au Client les mêmes moyens de défense et limitations que Valdorex elle-même."
      - "Cette renonciation ne vaut pas en cas d'atteinte à l'intégrité physique ou psychique ou de faute commise dans l'intention de causer un dommage."
      - "Les Parties renoncent à agir l'une contre l'autre sur le fondement de la responsabilité extracontractuelle."
      - "Le Client répercutera la présente clause relative aux auxiliaires dans les contrats conclus avec ses propres clients."
      - "Si un auxiliaire est néanmoins assigné, la Partie concernée en avertit l'autre sans délai."
      - "Le présent article s'applique quelle que soit la date du fait dommageable, avant ou après l'entrée en vigueur du livre 6 du Code civil."
      - "Le Client garantit les auxiliaires de Nubelis contre les actions extracontractuelles de tiers."
      - "Les limitations de responsabilité sont également stipulées au profit des dirigeants et salariés du Prestataire."
      - "La renonciation qui précède laisse intacte l'action contractuelle contre la Partie qui a fait appel à l'auxiliaire."
      - "Le concours des responsabilités contractuelle et extracontractuelle est exclu entre le Vendeur et l'Acheteur."
      - "Sont notamment des auxiliaires les administrateurs, travailleurs, intérimaires et sociétés de management."
      - "Le bénéfice de cet article reste acquis aux anciens collaborateurs après la fin du Contrat."
    nl:
      - "De hulppersonen kunnen zich als derde-begunstigden op dit artikel beroepen."
      - "Onder hulppersoon wordt verstaan iedere natuurlijke persoon of rechtspersoon die geheel of gedeeltelijk met de uitvoering van een contractuele verbintenis is belast."
      - "Alle beperkingen en uitsluitingen van aansprakelijkheid gelden mede ten gunste van de (rechts)personen van wie leverancier zich bij de uitvoering bedient."
      - "Deze afstand geldt niet bij aantasting van de fysieke of psychische integriteit of bij een fout begaan met het opzet schade te veroorzaken."
      - "Partijen zullen elkaar niet op buitencontractuele grondslag aanspreken."
      - "De Klant neemt een gelijkaardig beding ten gunste van hulppersonen op in de contracten met zijn eigen afnemers."
      - "Wordt een hulppersoon toch aangesproken, dan kan hij alle verweermiddelen uit de hoofdovereenkomst inroepen."
      - "Dit artikel is een onherroepelijk derdenbeding om niet ten behoeve van de medewerkers van Bureau Maasrand."
      - "Opdrachtgever vrijwaart de hulppersonen van Orbanta tegen buitencontractuele aanspraken van derden."
      - "Het voorgaande doet geen afbreuk aan de contractuele vordering tegen de Partij die de hulppersoon heeft ingeschakeld."
      - "Samenloop van contractuele en buitencontractuele aansprakelijkheid tussen Koper en Verkoper is uitgesloten."
      - "Deze bepaling geldt ook voor feiten van vóór de inwerkingtreding van Boek 6 van het Burgerlijk Wetboek."
      - "Als hulppersonen gelden onder meer bestuurders, werknemers, uitzendkrachten en managementvennootschappen."
    en:
      - "Auxiliaries may enforce this clause as third-party beneficiaries."
      - "Auxiliary means any person to whom a party entrusts the performance of its obligations."
      - "Tessaly's employees and subcontractors have the benefit of the same defences and limits as Tessaly."
      - "This waiver does not cover harm to physical or mental integrity or a fault committed with intent to cause damage."
      - "The parties shall not bring extra-contractual claims against each other."
      - "The Customer shall include an equivalent protection for auxiliaries in its own customer contracts."
      - "The foregoing does not affect contractual claims against the party that engaged the auxiliary."
  - unrelated: true
    fr:
      - "Le Prestataire répond de ses sous-traitants et auxiliaires comme de lui-même."
      - "Valdorex peut confier tout ou partie des Prestations à des sous-traitants de son choix."
      - "La responsabilité du Fournisseur, contractuelle ou extracontractuelle, est limitée au prix de la commande."
      - "Les obligations contractuelles et extracontractuelles nées du Contrat sont régies par le droit belge."
      - "Chaque Partie impose la confidentialité à ses administrateurs, employés et sous-traitants."
      - "Le fait de ne pas se prévaloir d'un manquement ne vaut pas renonciation à tout recours."
      - "Le Client s'interdit de débaucher les travailleurs et collaborateurs indépendants de Kerlio."
      - "Le Vendeur garantit l'Acheteur, ses dirigeants et ses salariés contre toute action en contrefaçon."
      - "Le sous-traitant impayé dispose d'une action directe en paiement contre le maître de l'ouvrage."
      - "Le Preneur et ses assureurs renoncent à tout recours contre le Bailleur en cas d'incendie."
      - "Le Client n'exerce aucune autorité sur les préposés du Prestataire."
      - "Nubelis est responsable de son dol et de sa faute lourde ainsi que de ceux de ses préposés."
      - "Le recours à un sous-traitant requiert l'accord écrit préalable de l'Acheteur."
      - "Ostrane ne répond pas des fautes des tiers désignés par le Client."
      - "Les équipements auxiliaires sont facturés conformément à l'article 6.3 des présentes."
      - "Le Client renonce à l'application de ses propres conditions générales."
    nl:
      - "De Opdrachtnemer is aansprakelijk voor de fouten van zijn hulppersonen als voor zijn eigen fouten."
      - "Veltrix mag bij de uitvoering van de opdracht hulppersonen en onderaannemers inschakelen."
      - "De contractuele en buitencontractuele aansprakelijkheid van de Leverancier is beperkt tot de factuurwaarde."
      - "Alle contractuele en buitencontractuele geschillen behoren tot de bevoegdheid van de rechtbanken te Gent."
      - "Partijen leggen hun bestuurders, werknemers en hulppersonen dezelfde geheimhouding op."
      - "Het niet uitoefenen van een recht houdt geen afstand van dat recht of van enige vordering in."
      - "De Klant zal de medewerkers van Lumivo niet rechtstreeks benaderen om hen in dienst te nemen."
      - "Leverancier vrijwaart Koper tegen loonvorderingen van zijn werknemers en onderaannemers."
      - "De onderaannemer heeft voor zijn onbetaalde facturen een rechtstreekse vordering tegen de bouwheer."
      - "De brandpolis van de Huurder bevat een afstand van verhaal ten gunste van de Verhuurder."
      - "Bureau Maasrand is niet aansprakelijk voor tekortkomingen van door haar ingeschakelde derden."
      - "De beperking geldt niet bij opzet of zware fout van de Dienstverlener of zijn hulppersonen."
      - "Opdrachtgever zorgt voor een veilige werkplek voor het personeel en de hulppersonen van Opdrachtnemer."
      - "De in artikel 6.3 bedoelde hulpmiddelen blijven eigendom van Datakade."
      - "Wanprestatie van toeleveranciers of hulppersonen geldt als overmacht."
    en:
      - "The Supplier remains responsible for the acts and omissions of its subcontractors and auxiliaries."
      - "Corvane may subcontract any of its obligations."
      - "This Agreement and any non-contractual obligations arising from it are governed by Dutch law."
      - "The Customer shall indemnify Brightmoor, its directors, employees and agents against third-party claims."
      - "No delay in exercising a right operates as a waiver of any claim."
      - "Each party may disclose Confidential Information to its directors, employees and subcontractors who need to know it."
      - "Our liability, in contract or in tort, is limited as set out in clause 6.3."
      - "Neither party shall solicit the other's employees or contractors."
      - "The Provider's personnel shall not be regarded as employees of the Client."
  - meets: [1]
    fr:
      - "Il est convenu que la responsabilité extracontractuelle des administrateurs, représentants et travailleurs de chacune des Parties ne pourra être invoquée à l'occasion de la formation, de l'exécution ou de la fin du Contrat."
      - "Les Parties n'exerceront aucune action directe contre les personnes auxquelles l'une ou l'autre fait appel pour exécuter ses obligations."
      - "Chacune des Parties décharge les auxiliaires de son cocontractant de toute responsabilité personnelle, dans la mesure où le droit impératif le permet."
    nl:
      - "Partijen komen overeen dat zij, voor zover de wet dit toestaat, geen buitencontractuele aansprakelijkheidsvordering zullen instellen tegen elkaar of tegen elkaars directe of indirecte hulppersonen."
      - "De wettelijke mogelijkheid om een hulppersoon van de medecontractant rechtstreeks aan te spreken wordt door beide Partijen uitgesloten."
      - "Bestuurders, aandeelhouders en personeelsleden van een Partij zijn tegenover de andere Partij nooit persoonlijk aansprakelijk voor de uitvoering van deze Overeenkomst."
      - "Ieder van de Partijen ziet ervan af de vaste vertegenwoordigers en consultants van de ander quasi-delictueel aan te spreken."
    en:
      - "Book 6 of the Civil Code is disapplied to the fullest extent possible, both between the Parties and as regards their auxiliaries."
      - "Each party undertakes not to pursue the other's representatives or staff for any loss connected with the Services."
  - sides:
      supplier: { meets: [1] }
      customer: { fails: [1] }
    fr:
      - "En acceptant les présentes conditions, le Client abandonne toute prétention délictuelle à l'égard des personnes dont Brivanta se sert pour exécuter la mission."
      - "Le Marchand ne pourra assigner ni les mandataires sociaux ni les salariés de la Société, celle-ci étant seule responsable envers lui."
      - "L'article 6.3 du Code civil est écarté en faveur des auxiliaires du Prestataire, contre lesquels le Client n'a aucun recours."
      - "Le maître de l'ouvrage renonce à toute action fondée sur le livre 6 du Code civil contre l'Entrepreneur, ses ouvriers et ses sous-traitants."
    nl:
      - "De Klant aanvaardt dat hij noch Kwintera, noch haar bestuurders, werknemers of zelfstandige dienstverleners buitencontractueel kan aanspreken, zelfs niet wanneer de fout ook een onrechtmatige daad vormt."
      - "Artikel 6.3 BW wordt ten gunste van de hulppersonen van de Leverancier uitgesloten, zodat de Klant tegen hen geen vordering heeft."
      - "De Bouwheer stelt geen vordering op grond van Boek 6 BW in tegen de arbeiders of onderaannemers van de Aannemer."
      - "Vorderingen tot schadevergoeding van Opdrachtgever tegen natuurlijke personen die voor Opdrachtnemer werkzaam zijn of waren, zijn uitgesloten."
    en:
      - "The Client releases Halvero's shareholders, directors and employees from all personal liability and will look to Halvero alone."
      - "The Merchant undertakes that no claim shall be made against any servant, agent or subcontractor of the Carrier."
  - sides:
      customer: { meets: [1] }
      supplier: { fails: [1] }
    fr:
      - "En acceptant la commande, le Fournisseur abandonne toute prétention délictuelle à l'égard des salariés et administrateurs de Brivanta."
      - "Le Titulaire ne dispose d'aucune action directe contre le personnel du Client."
    nl:
      - "Door de inkooporder te aanvaarden ziet de Leverancier af van buitencontractuele aanspraken tegen de hulppersonen van Kwintera."
      - "De persoonlijke aansprakelijkheid van de bestuurders van de Klant jegens de Consultant is uitgesloten."
    en:
      - "The Service Provider agrees not to bring tort claims against the Purchaser's personnel or representatives."
  - mentions: true
    fr:
      - "Les règles d'ordre public relatives à la responsabilité des auxiliaires sont réservées."
      - "La présente clause constitue une stipulation pour autrui en faveur des auxiliaires."
      - "Chaque Partie informe ses auxiliaires de la protection prévue au présent article."
      - "La responsabilité de Brivanta envers le Client est de nature exclusivement contractuelle."
      - "L'accord des auxiliaires n'est pas requis pour modifier cette clause."
    nl:
      - "Dwingende wetsbepalingen over de aansprakelijkheid van hulppersonen blijven gelden."
      - "Ook ondergeschikten van Opdrachtnemer kunnen deze algemene voorwaarden aan Opdrachtgever tegenwerpen."
      - "De aansprakelijkheid van Kwintera tegenover de Klant wordt uitsluitend door het contractenrecht beheerst."
      - "Voor een wijziging van dit beding is de instemming van de hulppersonen niet vereist."
      - "Elke Partij brengt haar hulppersonen van deze bescherming op de hoogte."
    en:
      - "Mandatory rules on the liability of auxiliaries are unaffected."
      - "This clause is an irrevocable third-party stipulation for the benefit of Halvero's staff."
      - "The parties may vary this clause without the consent of any auxiliary."
  - unrelated: true
    fr:
      - "Ni Brivanta ni ses fournisseurs ne garantissent un fonctionnement ininterrompu."
      - "Le Titulaire fait respecter le règlement du site par ses travailleurs, préposés et sous-traitants."
      - "Le Client s'engage à n'offrir aucun avantage aux administrateurs ou employés du Fournisseur."
      - "Toute action contre le Prestataire se prescrit par un an."
      - "Le sous-traitant ne fait appel à un sous-traitant ultérieur qu'avec l'autorisation du responsable du traitement."
    nl:
      - "Iedere vordering tegen Kwintera verjaart één jaar na de levering."
      - "De Klant vergoedt de schade die hijzelf, zijn aangestelden of zijn hulppersonen aan het materieel toebrengen."
      - "Afspraken met werknemers of vertegenwoordigers van Leverancier binden hem pas na schriftelijke bevestiging."
      - "De Aannemer verzekert de burgerlijke aansprakelijkheid van zijn bestuurders en personeel."
      - "De Klant mag zijn vorderingen op de Dienstverlener niet aan derden overdragen."
    en:
      - "The Contractor is solely responsible for the wages and social security of its employees."
      - "Each party waives its right to bring claims as part of a class action."
      - "No officer, employee or agent of Halvero is authorised to vary these Terms."
  - meets: [1]
    fr:
      - "Elles renoncent de même à agir contre leurs administrateurs et travailleurs respectifs."
      - "Cette renonciation réciproque s'étend aux actions contre les auxiliaires de chaque Partie."
      - "Aucun recours direct contre le personnel de l'autre Partie."
      - "L'article 6.3, § 2, du Code civil n'est pas applicable entre les Parties ni à leurs auxiliaires."
      - "Les Parties renoncent de part et d'autre au bénéfice de l'article 6.3, § 2, du Code civil."
      - "Dans toute la mesure permise par le droit belge, chaque Partie accepte, tant pour elle-même que pour ses sociétés liées, que la réparation de tout dommage lié à la négociation, à l'exécution ou à la cessation du Contrat ne pourra être demandée qu'à l'autre Partie, et jamais aux administrateurs, travailleurs, collaborateurs indépendants ou sous-traitants de celle-ci, lesquels pourront se prévaloir de la présente stipulation."
      - "En cas de problème, ça se règle entre nos deux sociétés : personne n'attaque les équipes de l'autre."
      - "Ni l'Association ni le Membre ne mettront en cause les bénévoles, salariés ou administrateurs de l'autre."
      - "Aucune partie ne fera de réclamation en délit contre les officiers, directeurs ou employés de l'autre partie."
    nl:
      - "Zij zien er eveneens van af elkaars bestuurders en werknemers aan te spreken."
      - "Deze wederzijdse afstand omvat ook vorderingen tegen de hulppersonen van elke Partij."
      - "Geen rechtstreekse claims tegen elkaars personeel."
      - "Artikel 6.3, § 2 BW vindt tussen Partijen en hun hulppersonen geen toepassing."
      - "Partijen doen over en weer afstand van artikel 6.3, § 2 van het Burgerlijk Wetboek."
      - "In de ruimste mate die het Belgische recht toelaat, aanvaardt elke Partij, zowel voor zichzelf als voor haar verbonden vennootschappen, dat het herstel van schade die verband houdt met de totstandkoming, de uitvoering of de beëindiging van de Overeenkomst alleen van de andere Partij kan worden gevorderd en nooit van haar bestuurders, werknemers, zelfstandige dienstverleners of onderaannemers, die zich op dit beding kunnen beroepen."
      - "Loopt er iets mis, dan lossen onze bedrijven dat onderling op en laten we elkaars mensen erbuiten."
      - "De vzw en het Lid stellen elkaars vrijwilligers en bestuurders niet persoonlijk aansprakelijk."
    en:
      - "Each of them likewise waives such claims against the other's directors and staff."
      - "No direct claims against either party's personnel."
      - "Article 6.3, § 2 of the Belgian Civil Code is waived by both Parties."
  - sides:
      supplier: { meets: [1] }
      customer: { fails: [1] }
    fr:
      - "Le Client renonce également à les assigner personnellement, qu'ils soient nos salariés ou nos sous-traitants."
      - "Nos préposés ne peuvent être poursuivis par le client."
      - "- aucune action contre nos gérants ou ouvriers ;"
      - "Le Vendeur inscrit sur la Plateforme ne peut agir que contre Tournavo.com, et non contre les dirigeants ou employés de celle-ci."
      - "Le Commerçant renonce à toute réclamation extracontractuelle contre Paylune SA et ses auxiliaires."
      - "Le Membre s'abstient de tout recours contre les administrateurs, permanents et volontaires de l'ASBL."
      - "Par dérogation expresse au livre 6 du Code civil et pour autant que la loi l'autorise, le client reconnaît que l'inexécution d'une obligation par les Ets Delcourt SRL ne peut donner lieu qu'à une action contractuelle contre cette société, et s'interdit dès lors de réclamer quoi que ce soit à ses gérants, ouvriers, employés ou sous-traitants, même si le fait reproché constitue aussi une faute extracontractuelle."
      - "Si vous avez un reproche à nous faire, c'est Calvéo qu'il faut attaquer, pas les personnes qui y travaillent."
      - "La mission est réputée confiée à Alzetta S.à r.l. seule, et le Client n'a pas d'action contre ses associés ou collaborateurs."
      - "Le Client renonce à invoquer l'article 6.3 du Code civil contre quiconque intervient pour le Prestataire."
      - "Vous convenez que nos affiliés, agents et employés n'auront aucune responsabilité personnelle envers vous."
      - "Les personnes que Hébéris affecte au Service ne répondent pas de leurs fautes envers l'Abonné, qui s'adresse à Hébéris seule."
    nl:
      - "De Klant zal hen evenmin persoonlijk dagvaarden, of het nu onze werknemers of onze onderaannemers zijn."
      - "Onze aangestelden kunnen door de klant niet worden aangesproken."
      - "- geen vorderingen tegen onze zaakvoerders of arbeiders;"
      - "De Partner kan uitsluitend Marktlo.com aanspreken en niet haar directie of medewerkers."
      - "De Handelaar verzaakt aan elke buitencontractuele aanspraak tegen Betalis NV en haar hulppersonen."
      - "Het Lid oefent geen verhaal uit op de bestuurders, personeelsleden of vrijwilligers van de Coöperatie."
      - "In uitdrukkelijke afwijking van Boek 6 van het Burgerlijk Wetboek en voor zover de wet dit toelaat, erkent de klant dat een wanprestatie van Bouwwerken Verhaeghe BV enkel aanleiding kan geven tot een contractuele vordering tegen die vennootschap, zodat hij niets kan vorderen van haar zaakvoerders, arbeiders, bedienden of onderaannemers, zelfs indien het verweten feit tevens een buitencontractuele fout oplevert."
      - "Heb je een claim, dan dien je die in tegen Zendara en nooit tegen iemand uit ons team."
      - "Opdrachten gelden als uitsluitend aan de maatschap verstrekt, en de cliënt doet afstand van het recht de aan haar verbonden personen aan te spreken."
      - "De Klant beroept zich niet op art. 6.3 BW tegen wie voor de Dienstverlener optreedt."
      - "Medewerkers van Hostwijk B.V. zijn tegenover Opdrachtgever nimmer in privé aansprakelijk."
    en:
      - "Any claim you have lies against Quillon only, never against the people who work for it."
      - "The Member shall have no recourse against the Association's board members, staff or volunteers."
      - "To the fullest extent the law allows, the Merchant agrees, for itself and its affiliates, that it will not bring or support any claim, in tort or on any other non-contractual basis, against any current or former director, employee, freelancer or subcontractor of Paybrook NV in respect of the Services, and that each of those persons may enforce this undertaking."
      - "Nor may the Client sue our employees individually."
  - sides:
      customer: { meets: [1] }
      supplier: { fails: [1] }
    fr:
      - "Le Fournisseur n'a pas davantage d'action contre les salariés ou mandataires de l'Acheteur."
      - "Le Prestataire s'engage, pour lui-même et pour ses assureurs, à ne réclamer aucune réparation aux administrateurs et collaborateurs du Client."
      - "Les agents de la Commune ne répondent pas personnellement envers l'Entrepreneur."
    nl:
      - "De Leverancier heeft evenmin een vordering op de werknemers of lasthebbers van de Koper."
      - "Opdrachtnemer verbindt zich ertoe, mede namens zijn verzekeraars, geen schade te verhalen op bestuurders en personeel van Opdrachtgever."
      - "De ambtenaren van de Gemeente zijn tegenover de Aannemer niet persoonlijk aansprakelijk."
    en:
      - "Nor shall the Vendor have any claim against the Customer's individual officers or employees."
  - fails: [1]
    fr:
      - "Les recours de chaque Partie contre les auxiliaires de l'autre restent entiers."
      - "Il n'est pas dérogé à l'article 6.3, § 2, du Code civil."
      - "Elles restent libres de poursuivre personnellement le préposé fautif."
    nl:
      - "De aanspraken van elke Partij op de hulppersonen van de andere blijven bestaan."
      - "Van artikel 6.3, § 2 BW wordt niet afgeweken."
      - "Het staat hun vrij de aangestelde die de fout beging persoonlijk aan te spreken."
    en:
      - "The parties' rights against each other's auxiliaries under Article 6.3 are preserved."
  - sides:
      supplier: { fails: [1] }
      customer: {}
    fr:
      - "Le Client peut en outre se retourner contre le sous-traitant du Prestataire qui a causé le dommage."
    nl:
      - "De Klant kan zich bovendien rechtstreeks keren tegen de onderaannemer van de Leverancier die de schade veroorzaakte."
  - sides:
      customer: { fails: [1] }
      supplier: {}
    fr:
      - "Paylune garde la faculté d'agir en responsabilité contre les gérants et employés du Commerçant."
    nl:
      - "Betalis NV mag de zaakvoerders en werknemers van de Handelaar wel persoonlijk aansprakelijk stellen."
  - mentions: true
    fr:
      - "Ces personnes peuvent invoquer directement la présente renonciation."
      - "Ils en sont les tiers bénéficiaires."
      - "Elle ne couvre pas la faute que l'auxiliaire commet dans le but de nuire."
      - "Le Client impose la même renonciation à ses sociétés liées et à ses assureurs."
      - "Les exclusions qui précèdent profitent aussi à nos employés, agents et sous-traitants."
      - "Toute action quasi délictuelle entre le Commerçant et Paylune est exclue."
      - "Si un client du Partenaire met malgré tout en cause l'un de nos collaborateurs sur une base extracontractuelle, le Partenaire en supporte les frais."
      - "Seules les règles de la responsabilité contractuelle régissent les rapports entre les Parties."
      - "L'auxiliaire assigné peut opposer toutes les exceptions tirées du contrat principal."
    nl:
      - "Deze personen kunnen de afstand rechtstreeks inroepen."
      - "Zij zijn derde-begunstigden van dit beding."
      - "Zij dekt niet de fout die de hulppersoon begaat met het oogmerk te schaden."
      - "De Klant legt dezelfde afstand op aan zijn verbonden vennootschappen en verzekeraars."
      - "Deze voorwaarden zijn mede bedongen ten behoeve van onze bestuurders en allen die voor ons werkzaam zijn."
      - "De Handelaar kan Betalis zelf niet buitencontractueel aanspreken."
      - "Spreekt een klant van de Partner toch een van onze medewerkers buitencontractueel aan, dan draagt de Partner de kosten daarvan."
      - "Tussen Partijen gelden alleen de regels van de contractuele aansprakelijkheid."
    en:
      - "Those persons may rely on this waiver directly."
      - "These exclusions also protect our affiliates, officers and agents."
      - "The Merchant's remedies against Paybrook itself are contractual only."
  - unrelated: true
    fr:
      - "Le Vendeur indemnisera Tournavo.com, ses dirigeants, employés et agents de toute réclamation d'un acheteur."
      - "Ni Calvéo ni ses fournisseurs ne répondent des pertes de données."
      - "Le Membre traite avec respect les salariés et bénévoles de l'Association."
      - "Le Commerçant répond des actes de ses préposés qui utilisent le terminal."
      - "L'Expert renonce à se prévaloir d'un contrat de travail avec la Société."
      - "Les administrateurs sont nommés pour quatre ans par l'assemblée générale."
      - "Le délai de l'article 6.3 ne s'applique pas aux commandes urgentes."
      - "Le Partenaire s'interdit de contracter directement avec nos sous-traitants."
      - "Nos représentants n'ont pas qualité pour encaisser les factures."
      - "Les Parties renoncent à l'application de l'article 5.74 du Code civil."
      - "Le dirigeant signataire se porte caution personnelle des sommes dues."
      - "Chaque Partie conserve l'autorité sur son propre personnel."
    nl:
      - "De Verkoper vrijwaart Marktlo.com, haar bestuurders en medewerkers tegen claims van kopers."
      - "Zendara noch haar toeleveranciers staan in voor verlies van gegevens."
      - "Het Lid volgt de aanwijzingen van personeel en vrijwilligers op."
      - "De Handelaar staat in voor zijn aangestelden die de terminal bedienen."
      - "De Expert doet afstand van elke aanspraak op een arbeidsovereenkomst."
      - "De termijn van artikel 6.3 geldt niet voor spoedorders."
      - "De Partner mag onze onderaannemers niet rechtstreeks opdrachten geven."
      - "Onze vertegenwoordigers mogen geen betalingen in ontvangst nemen."
      - "Partijen doen afstand van artikel 5.74 BW."
      - "De ondertekenende bestuurder stelt zich persoonlijk borg voor de facturen."
    en:
      - "The Seller will defend Shoplark.com and its officers, directors and employees against buyers' claims."
      - "The Expert waives any claim to employee benefits."
      - "Clause 6.3 does not apply to trial accounts."
      - "You are responsible for your staff's use of the Service."
  - meets: [1]
    fr:
      - "Les Parties excluent toute responsabilité extracontractuelle de leurs auxiliaires."
      - "Chacune renonce à l'action que l'article 6.3 du Code civil lui ouvre contre les préposés de l'autre."
    nl:
      - "Partijen sluiten de buitencontractuele aansprakelijkheid van hun hulppersonen uit."
      - "Ieder verzaakt aan de vordering die artikel 6.3 BW hem tegen de aangestelden van de ander geeft."
    en:
      - "The parties exclude the non-contractual liability of their auxiliaries."
  - sides:
      supplier: { meets: [1] }
      customer: { fails: [1] }
    fr:
      - "Le client ne peut engager la responsabilité extracontractuelle de nos auxiliaires."
      - "L'Exposant n'exercera aucun recours contre le personnel de l'Organisateur."
      - "L'acheteur renonce, dans les limites légales, à agir contre nos organes et agents d'exécution."
    nl:
      - "De klant kan onze hulppersonen niet buitencontractueel aansprakelijk stellen."
      - "De Exposant stelt geen vordering in tegen het personeel van de Organisator."
    en:
      - "The Customer won't make tort claims against our auxiliaries."
  - mentions: true
    fr:
      - "Cet engagement envers les auxiliaires survit à la fin du Contrat."
      - "Sont visés tant les auxiliaires directs que leurs propres sous-traitants."
    nl:
      - "Deze verbintenis tegenover de hulppersonen blijft na de Overeenkomst gelden."
      - "Bedoeld zijn zowel de directe hulppersonen als hun eigen onderaannemers."
    en:
      - "This protection of auxiliaries survives termination."
  - unrelated: true
    fr:
      - "L'Exposant remet la liste de ses préposés et sous-traitants avant le montage."
      - "Le recours à des intérimaires est autorisé."
    nl:
      - "De Exposant bezorgt vooraf de lijst van zijn aangestelden en onderaannemers."
