# Model-written and model-labelled.
rule: GR-006
headings: [Force majeure, Events beyond our control, Excused performance, Acts of God, Force majeure and hardship, Unforeseen circumstances, Relief events, Cas de force majeure, Force majeure et cas fortuit, Force majeure et imprévision, Causes d'exonération, Cause étrangère, Responsabilité et force majeure, Circonstances imprévues, Suspension des obligations, Overmacht, Overmacht en imprevisie, Aansprakelijkheid en overmacht, Niet-toerekenbare tekortkoming, Onvoorziene omstandigheden, Vreemde oorzaak, Opschorting en overmacht]
groups:
  - meets: [1]
    fr:
      - "Aucune des Parties ne pourra être tenue responsable de l'inexécution ou du retard dans l'exécution de ses obligations résultant d'un cas de force majeure."
      - "En cas de force majeure, les obligations des parties sont suspendues pendant toute la durée de l'événement."
      - "La Partie affectée par la force majeure en informe l'autre par écrit dans les cinq jours ouvrables."
      - "Si le cas de force majeure se prolonge au-delà de soixante jours, chacune des parties pourra résilier le contrat sans indemnité."
      - "Ni Veltrix ni le Client ne répondent d'un manquement dû à la force majeure."
      - "La partie qui invoque la force majeure s'efforce d'en limiter les effets et reprend l'exécution dès que possible."
      - "La responsabilité de l'une ou l'autre des parties ne saurait être recherchée en cas de survenance d'un cas fortuit ou de force majeure."
      - "Chaque partie est libérée de ses engagements, à l'exception du paiement des sommes échues, tant que dure la force majeure."
      - "La partie empêchée notifie sans délai, par lettre recommandée, la nature et la durée probable de l'événement de force majeure."
      - "Ni vous ni nous ne serons en faute si un événement de force majeure survient."
      - "La force majeure exonère tant le Vendeur que l'Acheteur, sans dommages et intérêts de part ni d'autre."
      - "Le débiteur de l'obligation touchée par la force majeure, quel qu'il soit, bénéficie d'une prorogation équivalente de ses délais."
      - "Lorsque l'empêchement dû à la force majeure devient définitif, le contrat est résolu de plein droit et les parties sont libérées."
    nl:
      - "Geen van de partijen is gehouden tot het nakomen van enige verplichting indien zij daartoe verhinderd is als gevolg van overmacht."
      - "In geval van overmacht worden de verbintenissen van beide partijen opgeschort zolang die toestand duurt."
      - "De getroffen Partij brengt de andere Partij onverwijld schriftelijk op de hoogte van de overmacht."
      - "Indien de overmachtsituatie langer dan negentig dagen duurt, heeft ieder der partijen het recht de overeenkomst te ontbinden, zonder verplichting tot schadevergoeding."
      - "Noch Kwintex, noch de Klant is aansprakelijk voor vertraging of niet-uitvoering die aan overmacht te wijten is."
      - "De partij die zich op overmacht beroept, doet al het redelijke om de gevolgen ervan te beperken."
      - "Partijen zijn niet aansprakelijk voor tekortkomingen ten gevolge van overmacht."
      - "Zowel Opdrachtgever als Opdrachtnemer kan gedurende de periode van overmacht zijn verplichtingen opschorten."
      - "Bij overmacht hoeven jij en wij onze afspraken tijdelijk niet na te komen."
      - "Elke partij is van rechtswege bevrijd bij overmacht, behalve voor reeds vervallen betalingen."
      - "Kan een partij door overmacht niet presteren, dan meldt zij dit binnen drie werkdagen onder overlegging van bewijsstukken."
      - "Zodra de overmacht ophoudt, hervat de verhinderde partij de uitvoering."
    en:
      - "Neither party shall be liable for any delay or failure to perform caused by a Force Majeure Event."
      - "The affected party shall promptly notify the other of the force majeure and its expected duration."
      - "If the Force Majeure Event continues for more than three months, either party may terminate by written notice."
      - "Each party's obligations, other than payment obligations, are suspended for the duration of the force majeure."
      - "Neither Corvane nor the Customer is in breach to the extent that the failure results from force majeure."
      - "A party claiming force majeure must use reasonable efforts to mitigate its effects."
      - "Neither you nor we are responsible for delays due to causes beyond reasonable control."
  - meets: [1, 2]
    fr:
      - "Les Parties ne sauraient être tenues responsables si la non-exécution de leurs obligations découle d'un cas de force majeure au sens de l'article 1218 du Code civil."
      - "Aucune partie ne répond d'un manquement causé par un événement imprévisible, irrésistible et indépendant de sa volonté qui rend l'exécution impossible."
      - "Chaque partie est exonérée en cas d'impossibilité non imputable d'exécuter son obligation, conformément à l'article 5.226 du Code civil."
      - "Les obligations d'Orbalis et du Client sont suspendues lorsqu'un événement échappant à leur contrôle, tel qu'une guerre, un incendie ou une inondation, en empêche l'exécution."
      - "La responsabilité de chacune des parties est écartée dans les cas de force majeure habituellement reconnus par la jurisprudence."
      - "La partie placée dans l'impossibilité absolue d'exécuter par une cause étrangère qu'elle ne pouvait ni prévoir ni éviter ne doit aucune indemnité."
    nl:
      - "Geen der partijen is aansprakelijk wanneer een onvoorzienbare gebeurtenis buiten haar wil de nakoming onmogelijk maakt."
      - "Beide partijen kunnen zich beroepen op overmacht in de zin van artikel 6:75 BW."
      - "Een partij is bevrijd wanneer zij door een haar niet toerekenbare oorzaak, zoals oorlog, natuurramp of overheidsverbod, onmogelijk kan presteren."
      - "Partijen hoeven niet na te komen indien zij daartoe verhinderd zijn door een omstandigheid die niet aan hun schuld te wijten is en evenmin krachtens wet, rechtshandeling of verkeersopvatting voor hun rekening komt."
      - "Nubora en de Klant zijn van hun verbintenissen ontslagen bij overmacht zoals bedoeld in artikel 5.226 van het Burgerlijk Wetboek."
    en:
      - "Neither party is liable where an unforeseeable event beyond its reasonable control makes performance impossible."
      - "Either party is excused if prevented from performing by events outside its control which it could not avoid or overcome, such as war, flood or earthquake."
      - "Both parties may rely on force majeure within the meaning of Article 5.226 of the Belgian Civil Code."
  - meets: [2]
    fr:
      - "Par force majeure, on entend tout événement extérieur, imprévisible et irrésistible rendant impossible l'exécution du contrat."
      - "Sont considérés comme cas de force majeure ceux habituellement retenus par la jurisprudence des cours et tribunaux français."
      - "Ne constitue pas un cas de force majeure la circonstance qui rend l'exécution simplement plus difficile ou plus onéreuse."
      - "Le manque de personnel et la défaillance des fournisseurs ou sous-traitants ne sont pas des cas de force majeure."
      - "Il y a force majeure lorsqu'un événement échappant au contrôle du débiteur, dont les effets ne peuvent être évités par des mesures appropriées, empêche l'exécution de son obligation."
      - "Hygéna n'est pas responsable en cas de force majeure telle que définie à l'article 1218 du Code civil."
      - "Le Prestataire n'est libéré que si une catastrophe naturelle, une guerre ou un autre fait hors de son contrôle rend la prestation totalement impossible."
    nl:
      - "Onder overmacht wordt verstaan elke onvoorzienbare en onvermijdbare gebeurtenis buiten de wil van de schuldenaar die de uitvoering onmogelijk maakt."
      - "Onder overmacht wordt in ieder geval niet verstaan: gebrek aan personeel, ziekte van personeel, verlate aanlevering, wanprestatie van ingeschakelde derden of liquiditeitsproblemen."
      - "Dat de nakoming duurder of moeilijker wordt, levert geen overmacht op."
      - "Het begrip overmacht heeft de betekenis die de wet en de rechtspraak eraan geven."
      - "Deltaform is alleen bevrijd als een vreemde oorzaak waarop zij geen vat heeft de levering volstrekt onmogelijk maakt."
      - "Overmacht is de ontoerekenbare onmogelijkheid om een verbintenis na te komen."
    en:
      - "Force Majeure means an event beyond reasonable control that could not be foreseen or avoided and that renders performance impossible."
      - "Increased costs, lack of funds, staff shortages and default of subcontractors do not constitute force majeure."
      - "Lumeo is excused only by force majeure as defined by law."
  - fails: [2]
    fr:
      - "Sont notamment considérés comme cas de force majeure les grèves, le manque de personnel, les bris de machines, les retards de nos fournisseurs et la pénurie de matières premières."
      - "Est assimilée à la force majeure toute circonstance qui rend l'exécution plus difficile ou plus onéreuse pour le Vendeur."
      - "Veltrix n'est pas responsable en cas de force majeure, celle-ci incluant la défaillance de ses sous-traitants, hébergeurs ou fournisseurs."
      - "Constitue un cas de force majeure tout événement qui empêche, entrave ou retarde la fabrication ou la livraison, même s'il était prévisible."
      - "Outre les cas reconnus par la jurisprudence, valent force majeure la maladie des collaborateurs, les ruptures de stock et la hausse du prix de l'énergie."
      - "Le Prestataire n'a pas à démontrer le caractère imprévisible ou irrésistible de l'événement qu'il invoque comme force majeure."
      - "Par force majeure, il faut entendre toute situation dans laquelle l'exécution ne peut plus raisonnablement être exigée d'Orbalis, sans être pour autant impossible."
      - "Les difficultés d'approvisionnement, l'absentéisme et les problèmes d'organisation interne sont conventionnellement réputés force majeure."
      - "Nous sommes dégagés de nos obligations par tout fait, tel qu'incendie, guerre, épidémie, livraison tardive d'un fournisseur ou insuffisance de main-d'œuvre, qui perturbe la marche normale de notre entreprise."
      - "La force majeure s'étend aux événements qui rendent la prestation déraisonnablement coûteuse ou économiquement non rentable."
      - "le retard ou l'inexécution imputable aux fournisseurs de la Société, assimilé à un cas de force majeure ;"
    nl:
      - "Onder overmacht wordt mede verstaan: overmacht van toeleveranciers, het niet naar behoren nakomen van verplichtingen door toeleveranciers en gebrekkigheid van zaken of programmatuur van derden."
      - "Als overmacht gelden onder meer brand, staking, ziekte van personeel, personeelstekort, machinebreuk en vertraging bij leveranciers."
      - "Overmacht is elke omstandigheid die de uitvoering door Kwintex verhindert, bemoeilijkt of onevenredig kostbaar maakt."
      - "Onder overmacht valt, naast hetgeen wet en jurisprudentie daaronder begrijpen, iedere oorzaak, voorzien of niet voorzien, waardoor nakoming redelijkerwijs niet meer van Opdrachtnemer kan worden verlangd."
      - "De verkoper hoeft het onvoorzienbare en onvermijdbare karakter van de overmacht niet te bewijzen."
      - "Met overmacht worden gelijkgesteld uitputting van voorraad, prijsstijgingen van grondstoffen en bedrijfsorganisatorische omstandigheden."
      - "Wij zijn niet aansprakelijk bij overmacht, waaronder wanprestatie van onze onderaannemers of vervoerders."
      - "Ook gebeurtenissen die de levering zwaarder of verlieslatend maken, worden als overmacht beschouwd."
      - "Brevanta kan overmacht inroepen wanneer medewerkers uitvallen of zij onvoldoende arbeidskrachten vindt."
      - "Van overmacht is tevens sprake als onze leverancier om welke reden ook niet of niet tijdig levert."
      - "stagnatie in de aanvoer, bovenmatig ziekteverzuim en andere storingen in het bedrijf van Gebruiker, die alle als overmacht gelden;"
    en:
      - "Force majeure includes strikes, shortage of labour, machinery breakdown and late delivery or default by our suppliers."
      - "A Force Majeure Event is any circumstance that prevents, hinders or makes more expensive the Supplier's performance."
      - "Corvane is excused whenever performance becomes commercially impracticable or unreasonably burdensome."
      - "Illness of staff and failures of subcontractors are deemed force majeure, whether or not foreseeable."
      - "Rises in the cost of materials, energy or transport count as events outside our control."
      - "Tavrio need not show that the event was unavoidable or made performance impossible."
  - meets: [1]
    fails: [2]
    fr:
      - "Aucune partie n'est responsable en cas de force majeure, y compris la pénurie de personnel et la défaillance de ses fournisseurs."
      - "Chaque Partie peut suspendre ses obligations lorsqu'un événement de force majeure en rend l'exécution impossible ou sensiblement plus coûteuse."
      - "Les parties sont exonérées par toute circonstance qui gêne ou complique l'exécution, laquelle vaut force majeure."
    nl:
      - "Geen van beide partijen is aansprakelijk bij overmacht, waartoe ook tekortkomingen van toeleveranciers en gebrek aan personeel worden gerekend."
      - "Elke partij mag haar prestaties opschorten wegens overmacht zodra de uitvoering onmogelijk dan wel aanzienlijk moeilijker of duurder wordt."
      - "Partijen zijn bevrijd door iedere overmacht die de normale uitvoering belemmert of bezwaarlijk maakt."
    en:
      - "Neither party is liable if hindered by force majeure, including labour shortages or the default of its suppliers."
      - "Either party may suspend performance where a force majeure event makes it substantially more onerous."
  - fails: [1]
    fr:
      - "Le Client ne peut en aucun cas invoquer la force majeure pour se soustraire à ses obligations."
      - "Le Fournisseur renonce à se prévaloir de la force majeure et assume tous les cas fortuits."
      - "Seule Cléonet peut invoquer la force majeure, à l'exclusion de l'Abonné."
      - "Le Locataire reste tenu de toutes ses obligations, même en cas de force majeure."
      - "Le bénéfice du présent article sur la force majeure est réservé au Vendeur et refusé à l'Acheteur."
      - "La force majeure n'exonère jamais le Sous-traitant."
    nl:
      - "De Klant kan zich nimmer op overmacht beroepen."
      - "Leverancier doet uitdrukkelijk afstand van elk beroep op overmacht."
      - "Een beroep op overmacht komt uitsluitend toe aan Deltaform en niet aan de Wederpartij."
      - "De huurder blijft tot al zijn verbintenissen gehouden, zelfs in geval van overmacht of toeval."
      - "Overmacht aan de zijde van de koper wordt uitdrukkelijk uitgesloten."
      - "Opdrachtgever heeft geen recht op opschorting of bevrijding wegens overmacht."
    en:
      - "The Customer may not rely on force majeure in any circumstances."
      - "The Supplier waives any defence of force majeure and remains liable whatever the cause."
      - "Only Lumeo, and not the Reseller, is entitled to relief for force majeure."
  - mentions: true
    fr:
      - "Veltrix ne pourra être tenue responsable de l'inexécution ou du retard dans l'exécution de ses obligations résultant d'un cas de force majeure."
      - "En cas de force majeure, les obligations du Prestataire sont suspendues pendant toute la durée de l'événement."
      - "Le Vendeur informe l'Acheteur de la survenance d'un cas de force majeure dans les meilleurs délais."
      - "Nous ne sommes pas responsables des retards dus à un événement indépendant de notre volonté."
      - "Si la force majeure dure plus de deux mois, Orbalis peut résilier le contrat sans indemnité."
      - "La responsabilité de la Société ne saurait être engagée en cas de force majeure ou de cas fortuit."
      - "Les prestations exécutées avant la survenance de la force majeure restent dues."
      - "La force majeure autorise le Fournisseur à réduire, reporter ou annuler les livraisons."
      - "Sont par exemple visés par la force majeure la guerre, les émeutes, les attentats, les séismes et les inondations."
      - "La preuve de la force majeure est rapportée par toutes voies de droit."
      - "Le Client ne peut réclamer aucun dédommagement lorsque Hygéna est empêchée par la force majeure."
      - "Le Transporteur est déchargé de toute responsabilité en cas de force majeure."
      - "La force majeure ne dispense pas du paiement des factures déjà échues."
      - "Plazéo reprendra ses services dès la cessation de l'événement de force majeure."
      - "Le Titulaire qui entend invoquer la force majeure en avise l'acheteur public dans les huit jours."
    nl:
      - "Kwintex is niet gehouden tot het nakomen van enige verplichting indien zij daartoe verhinderd is als gevolg van overmacht."
      - "In geval van overmacht worden de verbintenissen van de Dienstverlener opgeschort zolang die toestand duurt."
      - "Wij zijn niet aansprakelijk voor schade die door overmacht ontstaat."
      - "Opdrachtnemer stelt Opdrachtgever zo spoedig mogelijk van de overmacht in kennis."
      - "Duurt de overmacht langer dan drie maanden, dan mag Nubora de overeenkomst zonder schadevergoeding ontbinden."
      - "Wat voor het intreden van de overmacht al is gepresteerd, wordt naar verhouding afgerekend."
      - "Leverancier heeft ook het recht zich op overmacht te beroepen indien de omstandigheid intreedt nadat hij had moeten nakomen."
      - "Bij overmacht kan de verkoper naar keuze de levering uitstellen of de bestelling annuleren."
      - "Voorbeelden van overmacht zijn oorlog, terreur, aardbeving, overstroming en blikseminslag."
      - "De Klant heeft geen recht op vergoeding wanneer Brevanta door overmacht niet kan leveren."
      - "Overmacht laat reeds ontstane betalingsverplichtingen onverlet."
      - "Als we door overmacht niet kunnen leveren, laten we je dat zo snel mogelijk weten."
      - "Zentova is van rechtswege bevrijd van haar verplichtingen tegenover de Klant in geval van overmacht."
      - "De melding van overmacht vermeldt de oorzaak en de verwachte duur."
    en:
      - "Corvane shall not be liable for any delay or failure to perform caused by a Force Majeure Event."
      - "We are not responsible for failures caused by events outside our reasonable control."
      - "The Supplier's obligations are suspended for the duration of the force majeure."
      - "If force majeure lasts over sixty days, the Seller may cancel the order without liability."
      - "Services delivered before the force majeure began remain payable."
      - "Examples of force majeure are acts of God, war, terrorism, earthquake and flood."
      - "Tavrio will inform the Client of any force majeure as soon as practicable."
      - "The Contractor is granted an extension of time equal to the period of force majeure."
  - unrelated: true
    fr:
      - "Sauf cas de force majeure, la livraison intervient dans les quinze jours de la commande."
      - "Le service est accessible 24 heures sur 24 et 7 jours sur 7, sous réserve des maintenances et des cas de force majeure."
      - "La garantie ne couvre pas l'usure normale, la mauvaise utilisation, la foudre ou la force majeure."
      - "Toute formation annulée moins de dix jours à l'avance est due en totalité, hors force majeure."
      - "Aucune des Parties ne pourra être tenue responsable des dommages indirects, tels que la perte de bénéfice."
      - "Veltrix peut suspendre l'exécution de ses obligations en cas de non-paiement."
      - "Le Client assure le matériel contre l'incendie, le vol et les dégâts des eaux."
      - "Les parties renoncent à l'application de l'article 1195 du Code civil relatif à l'imprévision."
      - "Le Prestataire répond de ses sous-traitants et de son personnel comme de lui-même."
      - "Une anomalie majeure est celle qui rend impossible l'utilisation d'une fonction essentielle."
      - "Chacune des parties peut résilier le contrat si le manquement persiste plus de trente jours."
      - "La partie affectée par une violation de données en informe l'autre sous quarante-huit heures."
      - "Les travailleurs intérimaires ne peuvent être mis à disposition en cas de grève ou de lock-out."
      - "En cas de hausse du coût des matières premières, Orbalis peut adapter ses prix."
      - "Les offres sont valables dans la limite des stocks disponibles."
      - "Nous n'exerçons aucun contrôle sur les sites tiers et déclinons toute responsabilité quant à leur contenu."
      - "Les indisponibilités dues à une maintenance planifiée ou à la force majeure sont exclues du calcul du taux de disponibilité."
      - "Si un changement de circonstances bouleverse l'économie du contrat, les parties le renégocient de bonne foi."
      - "L'utilisateur déclare être une personne majeure et capable de contracter."
      - "Les délais sont indicatifs et un retard ne donne droit à aucune indemnité."
    nl:
      - "Behoudens overmacht worden de goederen binnen tien werkdagen geleverd."
      - "De garantie vervalt bij verkeerd gebruik, gebrekkig onderhoud, brand of overmacht."
      - "Uitval door gepland onderhoud of overmacht telt niet mee voor het beschikbaarheidspercentage."
      - "Een afspraak die niet 24 uur vooraf is afgezegd, wordt aangerekend, behalve bij overmacht."
      - "Geen van de partijen is aansprakelijk voor gevolgschade of gederfde winst."
      - "Kwintex mag haar verplichtingen opschorten zolang de Klant niet betaalt."
      - "Bij ziekte van een medewerker zorgt Opdrachtnemer binnen vijf dagen voor vervanging."
      - "De koper verzekert de zaken tegen brand, ontploffing, waterschade en diefstal."
      - "Partijen sluiten de toepassing van artikel 5.74 BW inzake verandering van omstandigheden uit."
      - "Prijsverhogingen van toeleveranciers mogen worden doorberekend."
      - "Is nakoming blijvend onmogelijk door een toerekenbare tekortkoming, dan is geen ingebrekestelling vereist."
      - "Ieder der partijen kan de overeenkomst ontbinden bij faillissement van de andere."
      - "Nubora beschikt over een uitwijkplan voor calamiteiten en test dat jaarlijks."
      - "Het risico van verlies of beschadiging gaat bij levering over op de Afnemer."
      - "Wij hebben geen controle over de inhoud die gebruikers plaatsen."
      - "De getroffen partij meldt een beveiligingsincident binnen 24 uur."
      - "Bij onvoorziene omstandigheden die het contractuele evenwicht verstoren, treden partijen in overleg over een aanpassing."
      - "Overschrijding van de levertijd geeft geen recht op schadevergoeding."
    en:
      - "Save for force majeure, the Supplier shall deliver by the date stated in the Order."
      - "Downtime excludes scheduled maintenance, customer error and force majeure."
      - "Neither party shall be liable for indirect or consequential loss."
      - "The warranty does not cover accident, misuse, fire or acts of God."
      - "Lumeo maintains a business continuity and disaster recovery plan."
      - "Either party may terminate upon a change of control of the other."
      - "The Contractor is responsible for the acts and defaults of its subcontractors."
      - "No failure or delay by a party in exercising a right is a waiver of it."
      - "In the event of hardship, the parties shall renegotiate the price in good faith."
      - "This Agreement remains in full force and effect for two years."
  - meets: [1]
    fr:
      - "Aucun retard ni manquement de l'une des Parties ne sera considéré comme une violation du Contrat s'il trouve sa cause dans la force majeure."
      - "Les cas de force majeure suspendent dans un premier temps les obligations réciproques, puis, passé trente jours, ouvrent à chacun le droit de rompre."
      - "Pendant la force majeure, aucune pénalité n'est due par l'une ou l'autre partie."
      - "La Partie victime d'un tel événement de force majeure tient son cocontractant informé de son évolution."
      - "L'utilisateur et Ferlano sont l'un comme l'autre dégagés de toute responsabilité en présence d'une force majeure."
    nl:
      - "Een tekortkoming kan aan geen van beide partijen worden toegerekend als zij het gevolg is van overmacht."
      - "Houdt de overmacht meer dan dertig opeenvolgende dagen aan, dan kan de meest gerede partij het contract per aangetekende brief beëindigen."
      - "Tijdens overmacht liggen de wederzijdse verplichtingen stil en zijn partijen elkaar geen vergoeding verschuldigd."
      - "Indien een der partijen door overmacht wordt getroffen, worden haar termijnen met de duur daarvan verlengd."
      - "Ferlano en de Afnemer kunnen elkaar niet aanspreken voor schade door overmacht."
    en:
      - "No Party shall be deemed in default if its performance is prevented by force majeure."
      - "Where one of the parties suffers force majeure, its time for performance is extended accordingly."
      - "The non-performing party shall resume as soon as the Force Majeure Event ends."
  - meets: [1, 2]
    fr:
      - "L'une ou l'autre partie peut suspendre le contrat si un fait insurmontable, étranger à sa volonté et imprévisible lors de la signature, lui interdit de l'exécuter."
    nl:
      - "Elke partij gaat vrijuit wanneer omstandigheden buiten haar redelijke controle, die zij niet kon voorzien of verhelpen, haar beletten te presteren."
    en:
      - "Neither party answers for non-performance made impossible by fire, epidemic, government order or another cause beyond its control, excluding strikes of its own staff."
  - meets: [2]
    fr:
      - "La grève du propre personnel du Fournisseur et ses difficultés financières sont exclues de la force majeure."
      - "La force majeure s'entend au sens du droit belge."
    nl:
      - "Een tekortkoming van een toeleverancier geldt niet als overmacht, tenzij die zelf in de volstrekte onmogelijkheid verkeert."
      - "Alleen van buiten komende oorzaken, zoals natuurrampen of oorlog, die nakoming geheel uitsluiten, gelden als overmacht."
    en:
      - "An event that merely makes performance harder or less profitable is not force majeure."
  - fails: [2]
    fr:
      - "De façon expresse, sont réputés force majeure les intempéries, les conflits sociaux internes à Ferlano, les pannes de son matériel et la carence de ses prestataires."
      - "Vaut force majeure tout événement de nature à gêner, ralentir ou renchérir nos prestations, alors même qu'il ne présenterait pas les caractères légaux."
      - "La force majeure comprend l'indisponibilité du consultant ou du formateur, pour quelque cause que ce soit."
      - "Le Vendeur peut invoquer comme force majeure la faillite d'un fournisseur ou une variation importante des cours."
    nl:
      - "Onder overmacht vallen ook werkstakingen in het bedrijf van Ferlano, defecten aan haar machines en het in gebreke blijven van derden van wie zij afhankelijk is."
      - "Als overmacht geldt elke gebeurtenis die de nakoming geheel of gedeeltelijk belemmert, vertraagt of onrendabel maakt, ook al was zij bij het sluiten te voorzien."
      - "Ziekte of verhindering van de adviseur of docent levert steeds overmacht op."
      - "Het faillissement van een leverancier en een tekort aan grondstoffen of arbeidskrachten worden conventioneel als overmacht aangemerkt."
    en:
      - "Force majeure extends to any event, foreseen or not, as a result of which performance can no longer reasonably be required of Ferlano."
      - "Non-performance by vendors, carriers or hosting providers and inability to obtain labour at reasonable prices are Force Majeure Events."
      - "The Seller is relieved by any force majeure that impedes its business or makes delivery uneconomic."
  - fails: [1]
    fr:
      - "Le Preneur supporte seul les conséquences de la force majeure, qu'il ne pourra opposer à Ferlano."
    nl:
      - "Afnemer is niet gerechtigd overmacht in te roepen, wat de oorzaak ook is."
      - "De vervoerder staat ook in voor overmacht en kan zich daarmee niet bevrijden."
    en:
      - "Force majeure shall not excuse any obligation of the Buyer."
  - mentions: true
    fr:
      - "Ferlano décline toute responsabilité lorsque l'interruption du service provient d'une force majeure."
      - "Tout cas de force majeure nous libère de nos engagements, sans que l'acheteur puisse prétendre à des dommages-intérêts."
      - "L'Éditeur ne sera pas considéré comme défaillant en raison de circonstances échappant à son contrôle raisonnable."
      - "En cas de force majeure subie par le Prestataire, le Client peut s'adresser temporairement à un tiers."
      - "les catastrophes naturelles, les actes de l'autorité et les embargos, au titre de la force majeure ;"
      - "Les délais impartis au Fournisseur sont prolongés de la durée de la force majeure."
    nl:
      - "Ferlano kan niet aansprakelijk worden gesteld voor vertraging door omstandigheden buiten haar wil."
      - "Gevallen van overmacht geven ons het recht de overeenkomst geheel of gedeeltelijk op te schorten of te verbreken."
      - "Heeft Gebruiker bij het intreden van de overmacht al gedeeltelijk aan zijn verplichtingen voldaan, dan mag hij dat deel afzonderlijk factureren."
      - "Zolang Leverancier in overmacht verkeert, mag Opdrachtgever de diensten elders betrekken."
      - "natuurrampen, overheidsmaatregelen en embargo's, als gevallen van overmacht;"
      - "De leveringstermijn van de Verkoper wordt verlengd met de periode van overmacht."
    en:
      - "Ferlano has no liability to the Customer if it is prevented from performing by acts or events beyond its control."
      - "While the Supplier is affected by force majeure, the Buyer may purchase elsewhere."
      - "In case of force majeure we may postpone or cancel delivery."
  - unrelated: true
    fr:
      - "Hormis la force majeure, l'absence d'un participant ne donne lieu à aucun remboursement."
      - "Ferlano s'engage, sauf force majeure, à intervenir dans les quatre heures."
      - "Le Client reconnaît que le réseau Internet connaît des ralentissements et des pannes."
      - "Aucune des Parties ne peut céder le Contrat sans l'accord de l'autre."
      - "En cas d'empêchement d'un intervenant, un remplaçant est proposé."
    nl:
      - "Ferlano verhelpt storingen, overmacht uitgezonderd, binnen acht werkuren."
      - "Buiten het geval van overmacht is bij te late levering een boete van 1% per week verschuldigd."
      - "Geen der partijen mag haar rechten zonder toestemming overdragen."
      - "Ontoereikende bezetting wordt in het maandelijkse overleg besproken."
      - "Kan de levering door toedoen van de Klant niet plaatsvinden, dan worden de goederen op zijn kosten opgeslagen."
    en:
      - "Except in cases of force majeure, missed appointments are charged in full."
      - "The Customer shall notify Ferlano promptly of any event likely to give rise to a claim."
      - "Each party is responsible for the equipment under its control."
