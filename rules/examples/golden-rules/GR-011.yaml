# Model-written and model-labelled.
rule: GR-011
headings: [Governing law, Governing law and jurisdiction, Disputes, Dispute resolution, Applicable law, Venue, Arbitration, Miscellaneous, Droit applicable, Litiges, Droit applicable et juridiction, Loi applicable et tribunaux compétents, Attribution de compétence, Règlement des différends, Élection de for, Compétence, Dispositions finales, Contestations, Toepasselijk recht, Geschillen, Toepasselijk recht en bevoegde rechtbank, Bevoegde rechter, Rechts- en forumkeuze, Geschillenbeslechting, Slotbepalingen, Bevoegdheid, Betwistingen, Arbitrage, Tribunaux compétents, Juridiction compétente, Clause attributive de juridiction, En cas de désaccord, Loi applicable, Bevoegde rechtbank, Toepasselijk recht en geschillen, Forumkeuze, Als we het niet eens zijn, Jurisdiction, Choice of law, If we disagree, Différends, Clause compromissoire, Loi du contrat, Rechtskeuze, Geschillenregeling, Rechtsmacht, Law and forum]
groups:
  - meets: [1, 2]
    fr:
      - "Le Contrat est régi par le droit belge et tout litige relève de la compétence exclusive des tribunaux de Bruxelles."
      - "En cas de contestation, seuls les tribunaux de l'arrondissement judiciaire de Liège sont compétents et le droit belge est seul applicable."
      - "Les relations entre Arduina et le Client sont soumises à la loi belge ; à défaut d'accord amiable, le tribunal de l'entreprise du Hainaut, division Mons, tranchera."
      - "Tout différend relatif à la validité, à l'interprétation ou à l'exécution des présentes sera jugé selon le droit belge par les juridictions de Namur."
      - "Nos conditions relèvent du droit belge et des cours et tribunaux belges."
      - "Droit applicable et for | Belgique, tribunaux du Brabant wallon"
    nl:
      - "Op alle overeenkomsten is het Belgisch recht van toepassing en bij betwisting zijn uitsluitend de rechtbanken van Antwerpen bevoegd."
      - "Elk geschil met Scheldia wordt naar Belgisch recht beslecht door de ondernemingsrechtbank Gent, afdeling Kortrijk."
      - "Deze voorwaarden worden beheerst door de Belgische wetgeving; enkel de hoven en rechtbanken van Leuven kunnen van geschillen kennisnemen."
      - "Komen we er samen niet uit, dan leggen we de zaak voor aan de rechtbank in Hasselt, die Belgisch recht toepast."
      - "Alleen het Belgische recht geldt en alleen de Belgische rechter is bevoegd."
      - "De Nederlandstalige rechtbanken van Brussel zijn exclusief bevoegd en oordelen volgens het recht van België, met uitsluiting van het Weens Koopverdrag."
    en:
      - "This Agreement is governed by Belgian law and the courts of Brussels have exclusive jurisdiction."
      - "Any dispute with Meridock shall be decided under the laws of Belgium by the courts of Antwerp, Antwerp division."
      - "Belgian law applies to these Terms, and you and we submit to the Belgian courts."
  - meets: [1]
    fr:
      - "Les présentes conditions générales sont régies par le droit belge."
      - "Le droit belge est seul applicable, à l'exclusion de la Convention de Vienne sur la vente internationale de marchandises."
      - "Tous les contrats conclus avec Mosalia sont soumis exclusivement à la législation belge, même si le Client est établi à l'étranger."
      - "La Convention sera interprétée et exécutée conformément aux lois de la Belgique, sans égard aux règles de conflit de lois."
      - "Pour tout ce qui n'est pas prévu ici, les parties s'en remettent à la loi belge."
      - "Loi applicable | droit belge"
      - "Le contrat est soumis au droit belge et les parties tenteront une médiation avant toute procédure."
    nl:
      - "Deze overeenkomst wordt uitsluitend beheerst door het Belgisch recht."
      - "Op alle rechtsbetrekkingen waarbij Kempora partij is, is enkel Belgisch recht van toepassing."
      - "Alle offertes, bestellingen en facturen zijn onderworpen aan de Belgische wet, met uitsluiting van de regels van internationaal privaatrecht."
      - "De voorwaarden worden uitgelegd overeenkomstig het recht van België, ook als de Klant in Nederland gevestigd is."
      - "Op je gebruik van het platform is de Belgische wetgeving toepasselijk."
      - "Partijen kiezen voor Belgisch recht en brengen geschillen voor de rechtbank van de zetel van de Leverancier."
    en:
      - "This Agreement shall be governed by and construed in accordance with the laws of Belgium."
      - "These Terms and any non-contractual obligations arising from them are subject to Belgian law, excluding the CISG."
      - "Governing law | Belgium"
      - "Belgian law alone applies to every order placed with Tessaline."
  - meets: [2]
    fr:
      - "Tout litige sera de la compétence exclusive des tribunaux de Bruxelles."
      - "À défaut de règlement amiable dans les trente jours, le différend est porté devant le tribunal de l'entreprise de Liège, division Verviers."
      - "Les juridictions de Charleroi sont seules compétentes, même en cas d'appel en garantie ou de pluralité de défendeurs."
      - "Toute contestation relative aux factures d'Arduina relève de la justice de paix de Wavre ou des tribunaux de Nivelles."
      - "Les parties attribuent compétence aux cours et tribunaux belges."
      - "Seuls les tribunaux de l'arrondissement du Luxembourg, division Arlon (Belgique), peuvent connaître du litige."
      - "Il est fait attribution de juridiction aux tribunaux du siège de Mosalia, à Tournai."
    nl:
      - "In geval van betwisting zijn enkel de rechtbanken van het gerechtelijk arrondissement West-Vlaanderen, afdeling Brugge, bevoegd."
      - "Alle geschillen behoren tot de uitsluitende bevoegdheid van de ondernemingsrechtbank te Antwerpen, afdeling Turnhout."
      - "Bij gebrek aan een minnelijke regeling wordt het geschil voorgelegd aan de bevoegde rechter te Gent."
      - "Vorderingen tegen Kempora kunnen alleen voor de Belgische rechtbanken worden ingesteld."
      - "De rechtbanken van Mechelen en het vredegerecht van Lier zijn bij uitsluiting bevoegd."
      - "Bevoegde rechtbank | Dendermonde"
      - "Geschillen worden beslecht door de rechtbanken van de zetel van Scheldia te Oudenaarde."
    en:
      - "The courts of Ghent, Belgium, shall have exclusive jurisdiction over any dispute arising out of this Agreement."
      - "Failing settlement, disputes shall be brought before the French-speaking Enterprise Court of Brussels."
      - "Each party irrevocably submits to the jurisdiction of the competent courts of Leuven."
      - "Only the Belgian courts may hear claims against Meridock."
  - fails: [1, 2]
    fr:
      - "Les présentes sont soumises au droit français et tout litige relève du Tribunal de commerce de Paris."
      - "Le contrat est régi par la loi luxembourgeoise, les tribunaux de Luxembourg-Ville étant seuls compétents."
      - "Le droit suisse s'applique et le for exclusif est à Genève."
      - "Tout différend avec Rhodanie Services sera tranché selon la loi française par les juridictions du ressort de la cour d'appel de Lyon."
      - "Les relations entre les parties relèvent du droit allemand et des tribunaux de Cologne."
      - "Solveris peut, à son seul choix, soumettre le litige au droit et aux tribunaux du pays du Client."
    nl:
      - "Op deze voorwaarden is Nederlands recht van toepassing en geschillen worden voorgelegd aan de rechtbank Amsterdam."
      - "Alle overeenkomsten met Polderlijn worden beheerst door het recht van Nederland; de Nederlandse rechter is bij uitsluiting bevoegd."
      - "Het Duitse recht geldt en de rechtbank van Düsseldorf is exclusief bevoegd."
      - "Geschillen worden naar Frans recht beslecht door de handelsrechtbank van Rijsel."
      - "Je overeenkomst met ons valt onder Iers recht en onder de rechtbanken van Dublin."
      - "Leverancier mag eenzijdig een ander rechtsstelsel en een ander forum aanwijzen."
    en:
      - "This Agreement is governed by the laws of England and Wales, and the parties submit to the exclusive jurisdiction of the English courts."
      - "California law governs these Terms, and all claims must be litigated in the state or federal courts of San Francisco County."
      - "Dutch law applies and disputes go to the District Court of Rotterdam."
      - "Disputes shall be finally settled under Swiss law by arbitration in Zurich."
  - fails: [1]
    fr:
      - "Les présentes conditions générales sont régies par le droit français."
      - "La loi française est seule applicable, à l'exclusion de la Convention de Vienne et de toute règle de conflit de lois."
      - "Tous les contrats conclus avec Alzetta sont soumis au droit du Grand-Duché de Luxembourg."
      - "Le Contrat est interprété conformément au droit néerlandais, même si le Client est établi en Belgique."
      - "Votre utilisation du service est régie par les lois de l'État de New York."
      - "Loi applicable | droit anglais"
      - "Les parties choisissent les lois de la province de Québec pour régir leur convention."
      - "Le Fournisseur se réserve le droit de déclarer applicable une autre loi de son choix."
    nl:
      - "Op alle rechtsbetrekkingen waarbij Polderlijn partij is, is uitsluitend het Nederlands recht van toepassing, ook indien aan een verbintenis in het buitenland uitvoering wordt gegeven."
      - "Deze overeenkomst wordt beheerst door Nederlands recht."
      - "Op onze afspraken is de Nederlandse wet van toepassing, met uitsluiting van het Weens Koopverdrag."
      - "De overeenkomst is onderworpen aan het Luxemburgs recht."
      - "Deze voorwaarden worden uitgelegd volgens het recht van de Bondsrepubliek Duitsland."
      - "Toepasselijk recht | Engels recht"
      - "Verkoper kan naar eigen keuze het recht van het land van de Koper van toepassing verklaren."
    en:
      - "This Agreement shall be governed by the laws of the State of Delaware, without regard to its conflict of laws principles."
      - "These Terms are subject to German law, excluding the UN Sales Convention."
      - "All contracts with Northwick are construed in accordance with English law."
      - "The laws of Singapore govern your use of the Services."
      - "Supplier may by notice elect that the law of another country shall govern."
  - fails: [2]
    fr:
      - "TOUT LITIGE SERA DE LA COMPÉTENCE EXCLUSIVE DU TRIBUNAL DE COMMERCE DE NANTERRE, NONOBSTANT PLURALITÉ DE DÉFENDEURS OU APPEL EN GARANTIE."
      - "À défaut d'accord amiable, compétence expresse est attribuée aux tribunaux de Bordeaux, même en référé."
      - "Les tribunaux de l'arrondissement de Luxembourg, Grand-Duché, sont seuls compétents."
      - "Le différend sera porté devant le tribunal administratif de Marseille."
      - "Les juridictions françaises connaissent seules des actions dirigées contre Rhodanie Services."
      - "Tous différends seront tranchés définitivement suivant le règlement d'arbitrage du CEPANI par un arbitre siégeant à Bruxelles."
      - "Les parties soumettent leurs litiges à l'arbitrage de la Chambre de commerce internationale."
      - "Solveris se réserve toutefois le droit d'assigner le Client devant toute autre juridiction de son choix."
      - "Les tribunaux de Liège sont compétents, à moins que le Vendeur ne préfère saisir ceux du domicile de l'Acheteur."
      - "Toute contestation relève du tribunal du siège social du Prestataire, à Lille."
    nl:
      - "Alle geschillen worden bij uitsluiting voorgelegd aan de bevoegde rechter van de rechtbank Midden-Nederland, locatie Utrecht."
      - "De rechtbank te Den Haag is exclusief bevoegd, tenzij de wet dwingend anders voorschrijft."
      - "Lukt overleg niet, dan gaan we naar de rechter in Rotterdam."
      - "Geschillen met Veluwa worden in eerste aanleg beslecht door de rechtbank Oost-Brabant te 's-Hertogenbosch."
      - "Uitsluitend de Nederlandse rechter is bevoegd van geschillen kennis te nemen."
      - "Elk geschil wordt definitief beslecht volgens het arbitragereglement van CEPINA, met Antwerpen als plaats van arbitrage."
      - "Geschillen worden met uitsluiting van de gewone rechter onderworpen aan arbitrage bij het Nederlands Arbitrage Instituut."
      - "Niettemin heeft Gebruiker het recht het geschil voor te leggen aan elke andere rechter van zijn keuze."
      - "De rechtbanken van Gent zijn bevoegd, tenzij Scheldia verkiest te dagvaarden voor de rechter van de woonplaats van de Klant."
    en:
      - "The courts of London shall have exclusive jurisdiction to settle any dispute or claim."
      - "You consent to personal jurisdiction and venue in the courts located in King County, Washington."
      - "The exclusive place of jurisdiction is Munich."
      - "Any claim shall be resolved by final and binding arbitration administered by the American Arbitration Association."
      - "Northwick may nevertheless bring proceedings in any other court it chooses."
      - "All disputes shall be finally settled under the ICC Rules by three arbitrators seated in Brussels."
  - meets: [1]
    fails: [2]
    fr:
      - "Le Contrat est régi par le droit belge et tout litige sera tranché par voie d'arbitrage."
      - "La loi belge s'applique, mais les tribunaux de Paris sont seuls compétents."
    nl:
      - "Het Belgisch recht is van toepassing en geschillen worden door een scheidsgerecht van drie arbiters beslecht."
      - "De rechtbank van Breda is bevoegd en past Belgisch recht toe."
    en:
      - "Belgian law governs this Agreement and the courts of Amsterdam have exclusive jurisdiction."
  - meets: [2]
    fails: [1]
    fr:
      - "Le contrat est soumis au droit français, les tribunaux de Bruxelles étant exclusivement compétents."
      - "Les juridictions de Liège statueront en appliquant la loi luxembourgeoise."
    nl:
      - "Op de overeenkomst is Nederlands recht van toepassing, maar alleen de rechtbanken van Antwerpen zijn bevoegd."
    en:
      - "This Agreement is governed by English law and disputes shall be heard by the courts of Brussels."
  - mentions: true
    fr:
      - "Les parties s'efforcent de résoudre à l'amiable tout différend avant de saisir la justice."
      - "Tout litige relève des tribunaux du siège social du Fournisseur."
      - "Seules les juridictions de l'arrondissement où Arduina a son siège sont compétentes."
      - "En cas de désaccord persistant, les parties désignent un médiateur agréé dont elles partagent les frais."
      - "L'application de la Convention de Vienne du 11 avril 1980 est exclue."
      - "À défaut d'accord, la partie la plus diligente saisit le tribunal compétent."
      - "Le droit applicable et la juridiction sont indiqués dans les conditions particulières."
      - "La partie qui succombe supporte les frais de procédure et d'avocat."
      - "Le différend est d'abord soumis aux directions des deux Parties, qui disposent de trente jours pour s'entendre."
      - "Vous pouvez recourir au Centre de médiation de Paris pour rechercher une solution amiable avec Solveris."
      - "L'existence d'un litige ne suspend pas l'exécution du Contrat."
    nl:
      - "Partijen doen pas een beroep op de rechter nadat zij zich tot het uiterste hebben ingespannen het geschil in onderling overleg te beslechten."
      - "De rechter in de vestigingsplaats van Opdrachtnemer is bij uitsluiting bevoegd."
      - "Bij betwisting zijn de rechtbanken van de maatschappelijke zetel van Kempora bevoegd."
      - "Partijen proberen geschillen eerst via mediation op te lossen."
      - "De toepasselijkheid van het Weens Koopverdrag wordt uitdrukkelijk uitgesloten."
      - "Geschillen worden voorgelegd aan de volgens de wet bevoegde rechter."
      - "Een geschil is aanwezig zodra een van de partijen dat schriftelijk verklaart."
      - "De gerechtskosten komen ten laste van de in het ongelijk gestelde partij."
      - "Ben je het niet met Veluwa eens, dan zoeken we eerst samen naar een oplossing."
      - "De bemiddeling vindt plaats in Brussel en belet niet dat voorlopige maatregelen worden gevraagd."
    en:
      - "The parties shall first attempt in good faith to settle any dispute by negotiation."
      - "The courts of the Supplier's registered office have jurisdiction."
      - "The United Nations Convention on Contracts for the International Sale of Goods does not apply."
      - "Either party may refer the dispute to mediation before starting proceedings."
      - "The governing law and venue depend on the Tessaline entity named in the Order."
      - "Each party waives its right to a jury trial."
  - unrelated: true
    fr:
      - "Mosalia SRL, société de droit belge, a son siège à Namur et est inscrite à la BCE."
      - "Rhodanie Services est une société de droit français immatriculée au registre du commerce et des sociétés de Lyon."
      - "RPM Bruxelles, tribunal de l'entreprise francophone"
      - "Le Prestataire respecte le droit applicable, notamment la législation sociale et fiscale belge."
      - "Les informations peuvent être divulguées sur ordre d'un tribunal ou d'une autorité compétente."
      - "Si une clause est déclarée nulle par une juridiction compétente, les autres restent en vigueur."
      - "Dans la mesure permise par la loi applicable, toute garantie implicite est exclue."
      - "Le contrat est résilié de plein droit, sans intervention préalable du juge."
      - "Les commandes sont régies par les présentes conditions, à l'exclusion de celles de l'Acheteur."
      - "Vous pouvez introduire une plainte auprès de l'Autorité de protection des données, à Bruxelles."
      - "Le Vendeur gère seul les litiges de livraison avec ses acheteurs."
      - "Le site est protégé par la législation française et internationale sur le droit d'auteur."
      - "Les prix valent pour une livraison en Belgique ou au Luxembourg."
    nl:
      - "Scheldia NV is een vennootschap naar Belgisch recht met zetel te Antwerpen."
      - "Polderlijn B.V., opgericht naar Nederlands recht, is ingeschreven bij de Kamer van Koophandel te Utrecht."
      - "Deze voorwaarden zijn gedeponeerd ter griffie van de rechtbank Rotterdam."
      - "RPR Gent, afdeling Kortrijk"
      - "Leverancier leeft alle toepasselijke Belgische en Europese wet- en regelgeving na."
      - "De geheimhouding geldt niet als een rechterlijk bevel tot openbaarmaking verplicht."
      - "Veluwa is bevoegd de overeenkomst zonder rechterlijke tussenkomst te ontbinden."
      - "Deze algemene voorwaarden zijn van toepassing op alle aanbiedingen en overeenkomsten."
      - "Verklaart de rechter een bepaling nietig, dan blijven de overige bepalingen gelden."
      - "Werkdagen zijn alle dagen behalve weekends en Belgische wettelijke feestdagen."
      - "Betwistingen van facturen moeten binnen acht dagen worden gemeld."
      - "De ondertekenaar verklaart bevoegd te zijn om de Klant te verbinden."
    en:
      - "Meridock NV is a company incorporated under the laws of Belgium, with its registered office in Ghent."
      - "Northwick Ltd is registered in England and Wales."
      - "Each party shall comply with all applicable laws, including US export control laws."
      - "The Recipient may disclose Confidential Information where required by court order."
      - "If a court of competent jurisdiction finds a provision invalid, the rest remains in effect."
      - "Some jurisdictions do not allow the exclusion of implied warranties."
      - "Our processing of personal data is governed by the Privacy Policy."
  - meets: [1, 2]
    fr:
      - "Les parties conviennent que toute difficulté née de leur collaboration, y compris en matière extracontractuelle, sera réglée d'après la législation belge, devant les seuls tribunaux francophones de Bruxelles."
      - "Si nous ne trouvons pas d'accord, vous acceptez que le droit belge s'applique et que les tribunaux d'Eupen soient saisis."
      - "Les ventes de Sambrex sont régies par le droit belge, à l'exclusion de tout autre, et ressortissent aux juridictions de Dinant."
    nl:
      - "Alle betwistingen over de totstandkoming, uitlegging of uitvoering van de Overeenkomst vallen onder het Belgisch recht en onder de exclusieve bevoegdheid van de rechtbanken van Limburg, afdeling Tongeren."
      - "Ongeacht de nationaliteit van de Koper geldt de Belgische wet en wordt gedagvaard voor de rechtbanken van Oost-Vlaanderen."
      - "Dijlex en de Klant onderwerpen hun verhouding aan het Belgische recht en aan de ondernemingsrechtbank van Leuven."
    en:
      - "The laws of the Kingdom of Belgium govern the Contract, and any dispute that cannot be settled amicably falls within the sole competence of the courts of Hasselt."
      - "Governing law and forum | Belgian law; courts of Liège"
  - meets: [1]
    fr:
      - "La formation, l'exécution et la fin du présent accord relèvent exclusivement du droit belge."
      - "Le droit applicable aux relations entre Sambrex et ses clients est le droit belge."
      - "Votre abonnement est régi par les lois en vigueur en Belgique."
    nl:
      - "Het Belgisch recht is van toepassing."
      - "Geschillen tussen Dijlex en Opdrachtgever worden uitsluitend naar Belgisch recht beoordeeld."
      - "Voor alles wat hier niet uitdrukkelijk is geregeld, geldt het Belgische gemeen recht."
    en:
      - "The validity, interpretation and performance of this Order are governed exclusively by Belgian substantive law."
  - meets: [2]
    fr:
      - "En cas de litige, les tribunaux de Mons sont seuls compétents."
      - "Si la médiation échoue, la partie la plus diligente saisira les juridictions de l'arrondissement judiciaire de Namur."
      - "Le Client reconnaît la compétence exclusive du tribunal de commerce de Bruxelles pour tout différend avec Sambrex."
    nl:
      - "Alleen de rechtbanken van Kortrijk zijn bevoegd, ook in kort geding en bij meerdere verweerders."
      - "Mislukt de bemiddeling, dan wordt de zaak aanhangig gemaakt bij de rechtbank van koophandel te Brussel."
      - "Voor de invordering van facturen van Dijlex zijn de rechtbanken van Ieper, Veurne of Oostende bevoegd."
    en:
      - "The exclusive venue for all proceedings shall be Antwerp, Belgium."
      - "Any claim under these Terms must be submitted to the courts of the judicial district of Mechelen."
  - fails: [1, 2]
    fr:
      - "De convention expresse, le droit français régit les CGV et les tribunaux de Toulouse connaissent de toute contestation."
      - "Le présent accord relève du droit espagnol ; les parties se soumettent aux tribunaux de Madrid."
      - "Les litiges avec Alzetta sont jugés selon le droit luxembourgeois par le tribunal d'arrondissement de Diekirch."
    nl:
      - "Alleen Nederlands recht geldt, en geschillen die niet in der minne worden opgelost gaan naar de rechtbank Gelderland te Arnhem."
      - "Op de dienst is het recht van de staat Californië van toepassing en de rechtbanken van Santa Clara zijn bevoegd."
      - "De overeenkomst is onderworpen aan Zwitsers recht, met Zürich als exclusief forum."
    en:
      - "Irish law governs your relationship with Kestrelio, and the courts of Dublin have sole jurisdiction."
      - "The Contract is subject to Luxembourg law and to the courts of Luxembourg City."
      - "French law applies and the Paris Commercial Court shall hear all disputes."
  - fails: [1]
    fr:
      - "Le droit applicable aux relations entre Rhodanie Services et ses clients est le droit français, tant pour les règles de fond que de forme."
      - "La formation et l'exécution de la commande relèvent exclusivement du droit matériel suisse."
      - "Les présentes sont régies par la législation luxembourgeoise et les parties rechercheront d'abord une solution amiable."
    nl:
      - "Nederlands recht is van toepassing."
      - "Op elke overeenkomst tussen Veluwa en Opdrachtgever, en op alle daaruit voortvloeiende geschillen, is enkel Nederlands recht toepasselijk, ook als Opdrachtgever in België woont."
      - "De rechtsverhouding tussen partijen wordt beheerst door het Franse recht."
    en:
      - "This Agreement and any non-contractual obligations are governed exclusively by the laws of the Netherlands."
      - "Governing law | State of New York, USA"
      - "Swedish substantive law applies to every order placed with Kestrelio."
  - fails: [2]
    fr:
      - "En cas de litige, les tribunaux de Nantes sont seuls compétents."
      - "Si la conciliation échoue, l'affaire sera soumise au tribunal des activités économiques de Paris ou au tribunal judiciaire de Versailles."
      - "Le for est à Lausanne, sous réserve d'un recours au Tribunal fédéral."
      - "La contestation est déférée à un tribunal arbitral dont la sentence est sans appel."
    nl:
      - "Alleen de rechtbank Limburg, zittingsplaats Maastricht, is bevoegd, ook in kort geding."
      - "Geschillen worden beslecht door de bevoegde rechter in het arrondissement Overijssel, locatie Zwolle."
      - "Partijen leggen hun geschil voor aan de Raad van Arbitrage voor de Bouw, die bindend uitspraak doet."
      - "Polderlijn blijft steeds gerechtigd de Wederpartij in het buitenland te dagvaarden voor een rechtbank naar keuze."
    en:
      - "Any action against Kestrelio must be brought in the courts of Frankfurt am Main."
      - "Disputes shall be referred to a sole arbitrator under the LCIA Rules."
  - mentions: true
    fr:
      - "En cas de contestation, le tribunal de commerce dans le ressort duquel se trouve le siège du Vendeur est seul compétent."
      - "Aucune action ne peut être engagée avant une tentative de conciliation."
      - "Sambrex et le Client privilégient le dialogue pour régler leurs différends."
      - "Les échanges intervenus au cours de la médiation demeurent confidentiels."
      - "Les litiges sont portés devant les juridictions compétentes selon les règles de droit commun."
      - "La procédure se déroule en langue française."
      - "Le présent article ne prive aucune Partie du droit de demander des mesures urgentes en référé."
      - "La clause attributive de compétence survit à la fin du Contrat."
      - "Faute d'accord dans les deux mois, chacune des parties retrouve sa liberté d'agir en justice."
      - "Les règles de conflit de lois sont écartées."
    nl:
      - "Geschillen worden voorgelegd aan de bevoegde rechter in het arrondissement waar Gebruiker is gevestigd."
      - "Enkel de rechtbanken van de plaats van onze zetel kunnen van een betwisting kennisnemen."
      - "Dijlex en de Klant streven bij elk meningsverschil naar een minnelijke schikking."
      - "Het geschil wordt eerst geëscaleerd naar de directies van beide partijen."
      - "De kosten van de erkende bemiddelaar worden gelijk verdeeld."
      - "De procedure wordt in het Nederlands gevoerd."
      - "Dit artikel staat niet in de weg aan een kort geding of conservatoir beslag."
      - "Tijdens een geschil zetten partijen de uitvoering voort."
      - "Het toepasselijke recht en de bevoegde rechtbank staan vermeld op de bestelbon."
    en:
      - "Disputes shall be brought before the competent court of the place where Kestrelio is established."
      - "Any dispute shall first be escalated to senior management for thirty days."
      - "The prevailing party may recover its reasonable legal fees and court costs."
      - "Nothing in this clause prevents either party from seeking urgent interim relief."
      - "Before filing a claim, you agree to contact us and try to resolve it informally."
  - unrelated: true
    fr:
      - "Alzetta S.à r.l., société de droit luxembourgeois, est immatriculée au RCS de Luxembourg."
      - "Le Partenaire veille à ce que ses produits soient conformes aux lois et règlements applicables en Belgique."
      - "Sambrex peut résilier le contrat si le tribunal ouvre une procédure de réorganisation judiciaire."
      - "Le Fournisseur prend en charge les condamnations prononcées par une décision de justice définitive."
      - "Les registres informatiques de la Société font foi en cas de litige."
      - "Seule la version française des présentes fait foi."
      - "Le Prestataire affecte à la mission un personnel compétent."
      - "Les données sont traitées conformément à la loi belge du 30 juillet 2018 et au RGPD."
      - "Les serveurs sont situés à Paris et à Bruxelles."
      - "Le Client dispose d'un droit d'utilisation non exclusif pour le territoire belge."
    nl:
      - "Dijlex BV is ingeschreven in het rechtspersonenregister van de ondernemingsrechtbank Leuven."
      - "Opdrachtnemer houdt zich aan het toepasselijke recht inzake arbeid en veiligheid."
      - "Voor zover dwingend recht dat toestaat, is elke verdere garantie uitgesloten."
      - "Wij verstrekken gegevens alleen aan bevoegde autoriteiten als de Nederlandse wet ons daartoe verplicht."
      - "Spreekt de rechtbank het faillissement van de Klant uit, dan eindigt de overeenkomst van rechtswege."
      - "De Nederlandse tekst van deze voorwaarden is steeds bepalend voor de uitleg ervan."
      - "Het platform is geen partij bij geschillen tussen kopers en verkopers."
      - "Levering gebeurt af magazijn te Gent, België."
      - "De toepasselijkheid van inkoopvoorwaarden van Afnemer wordt uitdrukkelijk van de hand gewezen."
      - "Op de software rust auteursrecht krachtens de Belgische wetgeving."
    en:
      - "Kestrelio Inc. is a Delaware corporation with offices in New York."
      - "Supplier will pay damages finally awarded by a court on an infringement claim."
      - "To the fullest extent permitted by applicable law, the Service is provided as is."
      - "Business Day means a day on which banks are open in Brussels."
      - "You must pay all taxes levied in your jurisdiction."
      - "Sellers are responsible for resolving disputes with their buyers."
  - meets: [2]
    fr:
      - "Seuls les tribunaux de Liège sont compétents."
      - "Tout litige relève du tribunal de l'entreprise du Hainaut, division Charleroi."
      - "En cas de contestation, les tribunaux de Namur et la justice de paix de Gembloux sont seuls compétents."
      - "Si on n'arrive pas à s'entendre, c'est le juge de Louvain-la-Neuve ou de Nivelles qui tranchera."
      - "Tribunaux compétents : Verviers."
      - "À défaut, les juridictions de Huy seront saisies."
      - "Toute action en paiement de nos factures sera portée devant les tribunaux de Tournai ou le juge de paix de Mouscron."
      - "Les tribunaux de Marche-en-Famenne ont compétence exclusive."
      - "Le client accepte d'être cité devant le tribunal de l'entreprise de Liège, division Neufchâteau."
      - "Les différends avec Sambrelec SA sont du ressort de la justice de paix de La Louvière et des tribunaux de Mons."
      - "Tout différend relatif à la formation, à l'interprétation, à l'exécution ou à la cessation des présentes qui n'aurait pu être résolu à l'amiable dans le mois de sa notification sera soumis à la compétence exclusive des cours et tribunaux de l'arrondissement judiciaire du Brabant wallon, même en cas de référé, de demande incidente ou de pluralité de défendeurs, et quel que soit le lieu de livraison."
      - "En dernier recours, rendez-vous devant les tribunaux de Bruxelles."
      - "Le juge de paix de Seraing ou, selon le montant, le tribunal de Liège connaîtra seul de l'affaire."
      - "Les tribunaux d'Anvers sont exclusivement compétents pour tout litige avec le Commerçant."
      - "Le Membre et l'ASBL s'en remettent aux tribunaux de Gand."
      - "Compétence exclusive est donnée aux juridictions d'Arlon."
      - "Celui-ci sera alors tranché par les tribunaux de Louvain ou de Bruges."
      - "Vous ne pouvez nous attaquer que devant un tribunal belge."
    nl:
      - "Enkel de rechtbanken van Hasselt zijn bevoegd."
      - "Bij betwisting is uitsluitend de ondernemingsrechtbank Gent, afdeling Brugge, bevoegd."
      - "Alle geschillen gaan naar het vredegerecht van Aalst of de rechtbanken van Dendermonde."
      - "Raken we er niet uit, dan beslist de rechter in Leuven."
      - "Bevoegd: rechtbanken van Turnhout."
      - "Bij gebreke daarvan wordt de zaak voor de rechtbanken van Mechelen gebracht."
      - "Voor onbetaalde facturen zijn het vredegerecht te Roeselare en de rechtbank te Kortrijk bevoegd."
      - "De vrederechter van Sint-Niklaas neemt als enige kennis van betwistingen."
      - "Geschillen met Telvia NV behoren tot het vredegerecht van Genk of de ondernemingsrechtbank Antwerpen, afdeling Tongeren."
      - "Alle geschillen die uit of naar aanleiding van deze overeenkomst mochten ontstaan en die niet binnen de dertig dagen in der minne geregeld kunnen worden, behoren tot de uitsluitende bevoegdheid van de hoven en rechtbanken van het gerechtelijk arrondissement Oost-Vlaanderen, afdeling Oudenaarde, zelfs in geval van tussenkomst en vrijwaring en ongeacht de plaats van levering of het trekken van wissels."
      - "De Handelaar aanvaardt de rechtsmacht van de rechtbanken van Oostende."
      - "Je kunt ons alleen in Antwerpen voor de rechter dagen."
      - "De rechtbanken van Brussel en de vredegerechten van Halle en Vilvoorde zijn exclusief bevoegd."
      - "Partijen kiezen voor de ondernemingsrechtbank, afdeling Ieper."
      - "Dat geschil komt dan voor de rechtbanken van Luik of Namen."
      - "Elke betwisting valt onder de rechtbank van Veurne."
    en:
      - "If we can't work it out, the courts of Bruges will decide."
      - "Courts: Kortrijk, Belgium."
      - "The Enterprise Court of Hainaut, Charleroi division, has sole jurisdiction."
      - "Failing that, the matter goes to the courts of Namur."
      - "You can only sue us in Brussels."
  - fails: [2]
    fr:
      - "Seul le tribunal de commerce de Lyon est compétent."
      - "Tout litige relève du tribunal de commerce de Lille Métropole."
      - "En cas de contestation, les tribunaux de Marseille et d'Aix-en-Provence sont seuls compétents."
      - "Si on n'arrive pas à s'entendre, c'est le juge de Rennes qui tranchera."
      - "Tribunaux compétents : Strasbourg."
      - "À défaut, les juridictions de Montpellier seront saisies."
      - "Toute action en paiement de nos factures sera portée devant le tribunal de Nice ou de Grasse."
      - "Le tribunal de commerce de Bobigny a compétence exclusive."
      - "Le client accepte d'être assigné devant le tribunal judiciaire de Grenoble."
      - "Les différends avec Hébergia SAS sont du ressort des tribunaux de Rouen ou du Havre."
      - "TOUT DIFFÉREND RELATIF À LA VALIDITÉ, À L'INTERPRÉTATION, À L'EXÉCUTION OU À LA RUPTURE DES PRÉSENTES, FAUTE D'ACCORD AMIABLE DANS LES SOIXANTE JOURS, SERA SOUMIS AUX JURIDICTIONS DU RESSORT DE LA COUR D'APPEL DE PARIS, Y COMPRIS EN CAS DE RÉFÉRÉ, DE REQUÊTE, DE DEMANDE INCIDENTE, D'APPEL EN GARANTIE OU DE PLURALITÉ DE DÉFENDEURS, ET NONOBSTANT TOUTE CLAUSE CONTRAIRE."
      - "En dernier recours, rendez-vous devant les tribunaux de Toulon."
      - "Conformément à l'article 48 du Code de procédure civile, compétence est attribuée au tribunal de commerce de Créteil."
      - "La chambre commerciale du tribunal judiciaire de Metz ou de Mulhouse connaîtra seule de l'affaire."
      - "Le Membre et l'Association s'en remettent aux tribunaux de Dijon."
      - "Compétence exclusive est donnée aux juridictions de Reims."
      - "Celui-ci sera alors tranché par le tribunal d'Angers ou du Mans."
      - "Vous ne pouvez nous attaquer que devant les tribunaux de Saint-Étienne."
      - "Les parties font élection de for à Clermont-Ferrand."
      - "Le tribunal de notre siège, à Tours, ou celui d'Orléans, statuera sur toute contestation."
      - "Les litiges entre professionnels sont jugés à Nancy."
      - "La partie la plus diligente saisira le tribunal de commerce d'Amiens ou de Valenciennes."
      - "Il est fait attribution de juridiction aux tribunaux de Caen."
      - "La justice de paix d'Esch-sur-Alzette est seule compétente."
      - "Les tribunaux de et à Luxembourg connaîtront exclusivement de tout litige avec Moselia S.à r.l."
      - "Tout désaccord sera porté devant le tribunal d'arrondissement de Diekirch, siégeant en matière commerciale."
      - "Les tribunaux de La Haye sont exclusivement compétents pour tout litige avec le Commerçant."
      - "Le recouvrement relève des tribunaux de Nîmes ou de Perpignan."
    nl:
      - "Enkel de rechtbank Noord-Holland, locatie Haarlem, is bevoegd."
      - "Bij geschillen is uitsluitend de rechter te Eindhoven bevoegd."
      - "Alle geschillen gaan naar de rechtbank Zeeland-West-Brabant, zittingsplaats Tilburg of Middelburg."
      - "Komen we er niet uit, dan beslist de rechter in Groningen."
      - "Bevoegd: rechtbank Leeuwarden."
      - "Bij gebreke daarvan wordt de zaak bij de kantonrechter te Nijmegen aangebracht."
      - "Voor onbetaalde facturen is de rechter in Almere of Lelystad bevoegd."
      - "De rechtbank Noord-Nederland, locatie Assen, neemt als enige kennis van geschillen."
      - "Geschillen met Hostara B.V. behoren tot de kantonrechter te Enschede of de rechtbank te Almelo."
      - "Voor zover door de regels van dwingend recht niet anders wordt voorgeschreven, zullen alle geschillen die mochten ontstaan naar aanleiding van de Overeenkomst of van nadere overeenkomsten die daarvan het gevolg zijn, waaronder begrepen geschillen die slechts door één der partijen als zodanig worden beschouwd, in eerste aanleg worden voorgelegd aan de bevoegde rechter te 's-Gravenhage."
      - "De Partner aanvaardt de rechtsmacht van de rechtbank in Dordrecht."
      - "Je kunt ons alleen in Amsterdam voor de rechter slepen."
      - "De rechter te Apeldoorn of Zutphen is exclusief bevoegd."
      - "Partijen kiezen voor de rechtbank Limburg, locatie Roermond."
      - "Dat geschil komt dan voor de rechter in Amersfoort of Utrecht."
      - "Hebben we ruzie, dan stappen we naar de rechtbank in Den Bosch."
      - "Elk geschil valt onder de rechtbank van Alkmaar."
      - "De kantonrechter te Leiden of Delft oordeelt over vorderingen uit deze overeenkomst."
      - "Alleen de rechtbanken van de stad Luxemburg, Groothertogdom, zijn bevoegd."
      - "Betwistingen worden beslecht door de handelsrechtbank van Parijs."
    en:
      - "If we can't work it out, the courts of The Hague will decide."
      - "Courts: Utrecht, the Netherlands."
      - "The Commercial Court of Nanterre has sole jurisdiction."
      - "Failing that, the matter goes to the courts of the Grand Duchy of Luxembourg."
      - "You can only sue us in Lyon."
      - "All disputes will be laid before the authorised judge in Eindhoven."
  - meets: [1, 2]
    fr:
      - "Droit belge, tribunaux de Charleroi."
      - "On applique le droit belge et, en cas de pépin, ce sont les tribunaux de Liège qui décident."
      - "Elles sont soumises au droit belge et à la compétence des tribunaux de Wavre et de Nivelles."
      - "Nos factures sont régies par la loi belge, les tribunaux de Dinant étant seuls compétents."
      - "Les présentes conditions, ainsi que toutes les obligations contractuelles ou extracontractuelles qui en découlent, sont régies et interprétées conformément au droit belge, à l'exclusion de ses règles de conflit de lois, et tout litige que les parties ne parviendraient pas à régler par la concertation ou la médiation sera porté exclusivement devant les tribunaux de l'arrondissement de Namur, quel que soit le domicile du Partenaire."
      - "Nous sommes une entreprise belge : ce contrat suit la loi belge et seul un juge de Bruxelles peut en connaître."
      - "Tout litige entre la Coopérative et un Membre est tranché à Mons, selon le droit belge."
    nl:
      - "Belgisch recht, rechtbanken van Gent."
      - "We volgen de Belgische wet en bij problemen beslist de rechtbank van Mechelen."
      - "Zij vallen onder het Belgisch recht en onder de rechtbanken van Brugge."
      - "Op onze facturen is de Belgische wetgeving van toepassing en alleen de rechtbanken van Turnhout zijn bevoegd."
      - "Deze voorwaarden en alle contractuele en buitencontractuele verbintenissen die eruit voortvloeien, worden uitsluitend beheerst door en uitgelegd naar Belgisch recht, met uitsluiting van de verwijzingsregels, en ieder geschil dat partijen niet door overleg of bemiddeling kunnen oplossen zal worden voorgelegd aan de ondernemingsrechtbank Antwerpen, afdeling Hasselt, ongeacht waar de Handelaar gevestigd is."
      - "Voor jou en voor ons geldt Belgisch recht, en een rechter in Kortrijk hakt zo nodig de knoop door."
      - "Geschillen tussen de vzw en een Lid worden in Leuven naar Belgisch recht berecht."
    en:
      - "Belgian law, Ghent courts."
      - "We play by Belgian law, and any fight we can't settle goes to a judge in Antwerp."
      - "They are governed by the laws of Belgium and subject to the courts of Mons."
  - fails: [1, 2]
    fr:
      - "Droit français, tribunaux de Bordeaux."
      - "On applique le droit français et, en cas de pépin, ce sont les tribunaux de Nantes qui décident."
      - "Elles sont soumises au droit luxembourgeois et à la compétence des tribunaux de la Ville de Luxembourg."
      - "Nos factures sont régies par la loi française, le tribunal de commerce d'Annecy étant seul compétent."
      - "Les présentes CGS, ainsi que les opérations qui en découlent, sont régies par le droit français, à l'exclusion de toute convention internationale, et tous les litiges auxquels elles pourraient donner lieu, concernant tant leur validité, leur interprétation, leur exécution et leur résiliation que leurs conséquences et leurs suites, seront soumis au tribunal de commerce de Versailles ou de Pontoise, même en cas de pluralité de défendeurs."
      - "Nous sommes une entreprise française : ce contrat suit la loi française et seul un juge de Toulouse peut en connaître."
      - "Tout litige entre la Coopérative et un Membre est tranché à Brest, selon le droit français."
      - "Cet Accord est gouverné par la loi des Pays-Bas et vous vous soumettez aux cours d'Amsterdam."
      - "Le droit français s'applique et les tribunaux de Limoges ou de Poitiers sont compétents."
    nl:
      - "Nederlands recht, rechtbank Rotterdam."
      - "We volgen de Nederlandse wet en bij problemen beslist de rechter in Breda."
      - "Zij vallen onder het Luxemburgse recht en onder de rechtbanken van het Groothertogdom."
      - "Op deze overeenkomst en op alle niet-contractuele verplichtingen die daarmee samenhangen is uitsluitend Nederlands recht van toepassing, ook indien de Wederpartij in het buitenland woonplaats heeft of de opdracht daar wordt uitgevoerd, en ieder geschil dat partijen niet in goed onderling overleg kunnen oplossen zal bij uitsluiting worden beslecht door de rechtbank Overijssel, zittingsplaats Zwolle."
      - "Voor jou en voor ons geldt Nederlands recht, en een rechter in Arnhem hakt zo nodig de knoop door."
      - "Geschillen tussen de vereniging en een Lid worden in Maastricht naar Nederlands recht berecht."
      - "Deze Overeenkomst wordt geregeerd door de wetten van Frankrijk en u onderwerpt zich aan de hoven van Lyon."
    en:
      - "French law, Lille courts."
      - "We play by Dutch law, and any fight we can't settle goes to a judge in Amsterdam."
      - "They are governed by the laws of Luxembourg and subject to the courts of Diekirch."
  - meets: [1]
    fr:
      - "Le droit belge s'applique."
      - "Entre vous et nous, c'est la loi belge qui compte."
      - "Il est régi exclusivement par le droit belge."
      - "Où que vous soyez, nos accords suivent les règles du droit belge."
      - "Le présent règlement est de droit belge."
      - "La loi belge régit le contrat et les tribunaux de notre siège social sont compétents."
    nl:
      - "Enkel Belgisch recht geldt."
      - "Op alles wat we met je afspreken, passen we de Belgische wet toe."
      - "Zij wordt beheerst door het Belgische recht."
      - "Waar je ook woont, onze afspraken vallen onder Belgisch recht."
      - "Het Belgisch recht is toepasselijk en de rechtbanken van onze maatschappelijke zetel zijn bevoegd."
    en:
      - "Wherever you live, Belgian law covers our deal."
      - "It is governed by Belgian law."
  - fails: [1]
    fr:
      - "Le droit français s'applique."
      - "Entre vous et nous, c'est la loi française qui compte."
      - "Il est régi exclusivement par le droit luxembourgeois."
      - "Où que vous soyez, nos accords suivent les règles du droit français."
      - "Les CGU sont soumises à la loi française et les tribunaux de notre siège social sont compétents."
    nl:
      - "Alleen Nederlands recht geldt."
      - "Op alles wat we met je afspreken, passen we de Nederlandse wet toe."
      - "Zij wordt beheerst door het recht van het Groothertogdom Luxemburg."
      - "Waar je ook woont, onze afspraken vallen onder Nederlands recht."
      - "Nederlands recht is toepasselijk en de rechter van onze vestigingsplaats is bevoegd."
    en:
      - "Wherever you live, Dutch law covers our deal."
      - "It is governed by French law."
  - meets: [1]
    fails: [2]
    fr:
      - "Le droit belge régit nos relations, mais seul le tribunal de Lille peut être saisi."
      - "La loi belge est applicable et les tribunaux de Namur sont compétents, sauf si nous préférons agir devant tout autre juge."
    nl:
      - "Belgisch recht geldt, maar we procederen alleen in Maastricht."
      - "Het Belgisch recht is van toepassing en de rechtbanken van Brugge zijn bevoegd, tenzij wij een andere rechtbank verkiezen."
    en:
      - "Belgian law applies, but cases are heard in Luxembourg City."
  - meets: [2]
    fails: [1]
    fr:
      - "Le juge de Tournai est seul compétent et applique le droit français."
    nl:
      - "We kiezen voor Nederlands recht en voor de rechtbank van Turnhout."
    en:
      - "Luxembourg law applies, but cases are heard in Arlon, Belgium."
  - mentions: true
    fr:
      - "Un souci ? Parlons-en d'abord, avant d'aller au tribunal."
      - "À défaut, le litige sera porté devant les tribunaux compétents."
      - "Si rien n'y fait, le juge du lieu de notre siège tranchera."
      - "Le Vendeur peut saisir le Médiateur des entreprises de tout différend avec Marchéo.com."
      - "Cette tentative amiable ne peut excéder soixante jours."
      - "Le médiateur est choisi sur la liste de la Commission fédérale de médiation."
      - "Cette clause s'applique même en cas de pluralité de défendeurs."
      - "Nos traites n'opèrent pas dérogation à cette attribution de juridiction."
      - "Chacun garde ses frais d'avocat."
      - "Une séance de conciliation se tient à Lyon ou par visioconférence."
    nl:
      - "Niet tevreden? Praat eerst met ons voor je naar de rechter stapt."
      - "Lukt dat niet, dan staat de weg naar de bevoegde rechter open."
      - "Helpt niets, dan beslist de rechtbank van de plaats waar wij gevestigd zijn."
      - "De Verkoper kan een geschil met Koopplein.com aan een onafhankelijke mediator voorleggen."
      - "Dat overleg duurt hoogstens zestig dagen."
      - "Dit geldt ook bij meerdere verweerders."
      - "Het trekken van wissels doet aan deze bevoegdheidsregeling geen afbreuk."
      - "Ieder betaalt zijn eigen advocaat."
      - "Het bemiddelingsgesprek vindt plaats in Utrecht of online."
    en:
      - "Got a problem? Talk to us before you go to court."
      - "Failing that, either party may go to the competent court."
      - "We are willing to use a mediator based in Brussels or Paris."
  - unrelated: true
    fr:
      - "Hébergia SAS, au capital de 50 000 euros, est immatriculée au RCS de Nanterre."
      - "Sambrelec SA, RPM Hainaut, division Charleroi"
      - "Fait à Liège, en deux exemplaires."
      - "Nos bureaux de Lille et de Tournai sont ouverts du lundi au vendredi."
      - "Les statuts de l'ASBL sont déposés au greffe du tribunal de l'entreprise de Namur."
      - "Les formations ont lieu à Bordeaux, Nantes ou Strasbourg."
      - "Le Vendeur fournit un extrait Kbis délivré par le greffe du tribunal de commerce."
      - "Moselia S.à r.l., établie à Esch-sur-Alzette, est agréée par la CSSF."
      - "Vous devez respecter les lois du pays dans lequel vous vendez."
      - "La TVA belge s'applique à toutes nos prestations."
      - "Le Commerçant supporte les contestations de paiement émises par les porteurs de carte."
      - "Nous transmettons vos données à la justice lorsqu'un juge l'ordonne."
      - "Le déplacement est gratuit dans un rayon de 20 km autour de Mons."
      - "Le Client peut adresser une réclamation à la CNIL, à Paris."
      - "Les présentes conditions s'appliquent à toute commande passée depuis la France ou la Belgique."
      - "L'Expert déclare n'avoir fait l'objet d'aucune condamnation par un tribunal."
      - "Le matériel est à retourner à notre dépôt de Verviers."
      - "Le service compétent vous répond sous 48 heures."
      - "Le Partenaire bénéficie d'une exclusivité pour l'arrondissement de Dinant."
      - "L'association est régie par ses statuts et son règlement d'ordre intérieur."
      - "Notre centre de données se trouve à Roubaix, avec une copie à Marseille."
      - "Les produits portent les mentions exigées par la réglementation française."
      - "Le Vendeur nous garantit contre toute action en justice intentée par un acheteur."
    nl:
      - "Hostara B.V. is statutair gevestigd te Eindhoven en houdt kantoor in Tilburg."
      - "Telvia NV, RPR Antwerpen, afdeling Mechelen"
      - "Opgemaakt te Brugge in twee exemplaren."
      - "Onze winkels in Hasselt en Maastricht zijn op zondag gesloten."
      - "De statuten van de vzw liggen ter inzage op de griffie van de ondernemingsrechtbank te Leuven."
      - "De trainingen worden gegeven in Groningen, Zwolle of Nijmegen."
      - "Deze leveringsvoorwaarden zijn neergelegd bij de rechtbank te Haarlem onder nummer 41/2021."
      - "Betalio staat onder toezicht van De Nederlandsche Bank in Amsterdam."
      - "Je houdt je aan de wetten van het land waar je verkoopt."
      - "Op al onze prestaties is Belgische btw van toepassing."
      - "De Handelaar draagt het risico van door kaarthouders betwiste betalingen."
      - "We geven je gegevens alleen af als een rechter dat beveelt."
      - "Binnen de regio Aalst en Sint-Niklaas leveren we gratis."
      - "Een privacyklacht kun je indienen bij de Autoriteit Persoonsgegevens in Den Haag."
      - "Deze voorwaarden gelden voor bestellingen uit Nederland en België."
      - "De Expert verklaart nooit door een rechtbank te zijn veroordeeld."
      - "Retourzendingen gaan naar ons magazijn in Roeselare."
      - "Alleen de zaakvoerder is bevoegd om kortingen toe te staan."
      - "De Partner krijgt het exclusieve recht voor het arrondissement Turnhout."
      - "De verpakking voldoet aan de Nederlandse Warenwet."
      - "De Verkoper vrijwaart ons tegen rechtsvorderingen van kopers."
    en:
      - "Paylane S.A. is a payment institution based in Luxembourg City."
      - "Signed in Antwerp in two originals."
      - "Our servers are in Amsterdam and Paris."
      - "Follow the laws of the country you sell in."
      - "We only hand over your data if a judge orders it."
      - "Chargeback disputes are handled under the card scheme rules."
      - "These terms have been filed with the court registry in Breda."
      - "Belgian VAT applies to all fees."
  - meets: [2]
    fr:
      - "Toute contestation est de la compétence des tribunaux d'Eupen."
      - "Les litiges seront réglés devant les tribunaux de Courtrai ou de Malines."
      - "Seule la justice de paix de Waterloo ou de Braine-l'Alleud pourra être saisie."
      - "Nos différends se plaident à Charleroi, et nulle part ailleurs."
      - "Le juge de paix d'Ath est compétent pour le recouvrement."
    nl:
      - "Het vredegerecht van Waregem of Deinze is bij uitsluiting bevoegd."
      - "Een rechtszaak voeren we in Gent en nergens anders."
      - "Betwistingen komen voor de vrederechter van Geel of Herentals."
      - "Alleen het vredegerecht van Sint-Truiden of Tienen kan worden gevat."
      - "Voor elk geschil zijn de rechtbanken van Bergen (Henegouwen) of Doornik bevoegd."
    en:
      - "Any lawsuit belongs in the courts of Turnhout."
      - "The courts of Walloon Brabant, sitting in Nivelles, shall hear every dispute."
  - fails: [2]
    fr:
      - "Toute contestation est de la compétence des tribunaux de Besançon."
      - "Les litiges seront réglés devant le tribunal de commerce d'Évry ou de Meaux."
      - "Seul le tribunal de Pau ou de Bayonne pourra être saisi."
      - "Nos différends se plaident à Avignon, et nulle part ailleurs."
      - "Le tribunal de Dunkerque ou d'Arras est compétent pour le recouvrement."
      - "Les contestations nées à Differdange ou à Dudelange relèvent du juge de paix d'Esch-sur-Alzette."
    nl:
      - "De kantonrechter te Venlo of Heerlen is bij uitsluiting bevoegd."
      - "Een rechtszaak voeren we in Rotterdam en nergens anders."
      - "Geschillen komen voor de kantonrechter in Zaandam of Hilversum."
      - "Alleen de rechter te Bergen op Zoom kan worden aangezocht."
      - "Voor elk geschil is de rechter van onze vestigingsplaats Deventer bevoegd."
    en:
      - "Any lawsuit belongs in the courts of Marseille."
      - "The District Court of Gelderland, sitting in Arnhem, shall hear every dispute."
  - meets: [1, 2]
    fr:
      - "Pour faire simple : loi belge, juges belges."
      - "Le droit belge est d'application et les tribunaux de Verviers sont seuls compétents."
    nl:
      - "Kort gezegd: Belgische wet, Belgische rechter."
      - "Het Belgisch recht is van toepassing en de rechtbanken van Dendermonde zijn bevoegd."
    en:
      - "In short: Belgian rules of law, Belgian judges."
  - fails: [1, 2]
    fr:
      - "Pour faire simple : loi française, juges français."
      - "Le droit luxembourgeois est d'application et les tribunaux luxembourgeois sont seuls compétents."
    nl:
      - "Kort gezegd: Nederlandse wet, Nederlandse rechter."
      - "Het Nederlands recht is van toepassing en de rechtbank Den Haag is bevoegd."
    en:
      - "In short: Dutch rules of law, Dutch judges."
  - mentions: true
    fr:
      - "On cherchera toujours un arrangement avant un procès."
    nl:
      - "We proberen het altijd eerst zonder rechtszaak op te lossen."
      - "Daarna mag ieder van ons naar de rechter."
    en:
      - "We'd much rather settle things over a call than in court."
  - unrelated: true
    fr:
      - "Notre agence de Rennes dessert toute la Bretagne."
      - "Artisano.fr est inscrite au RCS de Montpellier."
    nl:
      - "Ons hoofdkantoor staat in Kortrijk."
      - "Vakmanplein.nl is ingeschreven in het handelsregister te Arnhem."
    en:
      - "Our support team works from Ghent and Rotterdam."
  - meets: [1, 2]
    fr:
      - "Tout litige relatif aux présentes est soumis au droit belge et relève exclusivement des juridictions de l'arrondissement judiciaire de Bruxelles, rôle francophone."
      - "En passant commande, l'acheteur adhère à l'application de la loi belge et à la compétence des tribunaux de Huy."
      - "Le marché est soumis à la législation belge et le contentieux en est réservé au tribunal de première instance de Namur."
      - "Quand bien même le chantier serait situé en France ou au Grand-Duché, le droit belge et les tribunaux d'Arlon s'imposent aux parties."
      - "Les cours et tribunaux du Royaume de Belgique, statuant selon leur droit interne, trancheront."
      - "Ces Termes seront gouvernés par les lois de Belgique et toute dispute sera amenée devant les cours de Gand."
    nl:
      - "Al onze verkopen worden geacht in België te zijn gesloten, zodat het Belgisch recht geldt en uitsluitend de rechtbanken van Ieper bevoegd zijn."
      - "Ook voor Nederlandse afnemers gelden het Belgische recht en de bevoegdheid van de Antwerpse rechtbanken."
      - "Door de bestelbon te tekenen aanvaardt de bouwheer de Belgische wet en de Gentse ondernemingsrechtbank."
      - "De geldigheid en de uitlegging van deze licentie worden naar Belgisch intern recht beoordeeld door de hoven en rechtbanken van Brussel, zetelend in de Nederlandse taal."
      - "Rechtskeuze: België; forum: Mechelen."
    en:
      - "This DPA and the Main Agreement are subject to Belgian law, and the Dutch-speaking courts of Brussels shall be exclusively competent."
      - "Customers based in the Benelux contract under Belgian law and before the courts of Leuven."
  - meets: [1]
    fr:
      - "Les présentes CGV et les ventes qu'elles encadrent obéissent au seul droit belge."
      - "Les parties entendent placer leur convention sous l'empire de la loi belge."
      - "Les points non réglés par le présent bail de matériel le sont par le droit commun belge, qui régit l'ensemble du contrat."
      - "Conformément à l'article 3 du règlement Rome I, il est fait choix du droit belge."
      - "La législation belge est la seule d'application, quelle que soit la nationalité du cocontractant."
    nl:
      - "Deze gebruiksvoorwaarden zijn opgesteld naar Belgisch recht en worden daardoor geregeerd."
      - "Op de sponsorovereenkomst en haar bijlagen vindt alleen het Belgische recht toepassing."
      - "Buitenlandse wetgeving blijft buiten beschouwing; de Belgische is de enige die tussen partijen geldt."
      - "Huidige overeenkomst ressorteert onder de Belgische wetgeving."
      - "Ook precontractuele aanspraken tegen Molenaer NV zijn aan Belgisch recht onderworpen."
    en:
      - "The parties elect Belgian law as the proper law of the contract."
  - meets: [2]
    fr:
      - "Les tribunaux bruxellois sont seuls habilités à connaître des différends."
      - "Toute procédure sera introduite devant les juridictions liégeoises."
      - "Compétence territoriale : arrondissement du Hainaut, division Tournai."
      - "Le juge de paix du canton d'Uccle et le tribunal de l'entreprise francophone de Bruxelles connaissent seuls de nos créances."
      - "Le Client, même domicilié à l'étranger, renonce à tout autre for que celui de Namur."
      - "Faute pour le médiateur d'avoir rapproché les points de vue dans les six semaines de sa désignation, ou si l'une des parties refuse de comparaître devant lui, l'affaire pourra être déférée par le plus diligent au tribunal de l'entreprise du Brabant wallon, auquel les soussignés reconnaissent une compétence exclusive, tant au fond qu'au provisoire."
      - "Les litiges ressortissent aux tribunaux dont dépend notre siège d'Herstal, soit ceux de Liège."
    nl:
      - "Uitsluitend de Brusselse rechtbanken hebben rechtsmacht."
      - "Ingeval van geschil of wanbetaling zijn de rechtbanken van het arrondissement Limburg, afdeling Hasselt, alleen bevoegd."
      - "Dagvaarding gebeurt voor de vrederechter van het eerste kanton Brugge."
      - "Niet de rechter van de woonplaats van de koper, maar die van Dendermonde oordeelt over betwistingen."
      - "De voorzitter van de ondernemingsrechtbank te Leuven is bevoegd voor spoedeisende zaken, en diezelfde rechtbank voor de grond van de zaak."
      - "Alle rechtsgedingen worden gevoerd voor de West-Vlaamse rechtbanken, afdeling Veurne."
      - "Territoriaal bevoegd zijn de rechtscolleges van het rechtsgebied Antwerpen."
    en:
      - "The parties waive any objection to proceedings in the Business Court of Ghent, which shall be the sole forum."
      - "Unresolved matters shall be finally decided by the Brussels courts."
  - fails: [1, 2]
    fr:
      - "Le Contrat est soumis à la loi française, et faute de solution amiable, compétence est donnée aux tribunaux parisiens."
      - "Les relations entre la Banque et le Client sont soumises au droit luxembourgeois et les tribunaux du Grand-Duché sont seuls compétents, la Banque pouvant cependant agir partout où le Client possède des avoirs."
      - "Le droit monégasque gouverne la vente, dont les tribunaux de la Principauté connaîtront seuls."
      - "Pour les clients établis en Belgique comme ailleurs en Europe, le droit irlandais s'applique et les tribunaux de Dublin sont compétents."
      - "Vous acceptez les lois de l'Ontario et la compétence des tribunaux de Toronto."
    nl:
      - "Op de rechtsverhouding is Nederlands recht van toepassing en de Amsterdamse rechter is bij uitsluiting bevoegd, ook voor Belgische klanten."
      - "Deze inkoopvoorwaarden vallen onder Oostenrijks recht, met Wenen als plaats van de bevoegde rechtbank."
      - "Vervoersgeschillen worden naar Nederlands recht door arbiters in Rotterdam afgedaan."
      - "U stemt in met de wetten van Engeland en Wales en met de exclusieve jurisdictie van de Engelse rechtbanken."
    en:
      - "The laws of Estonia apply, and Harju County Court in Tallinn is the court of first instance."
      - "Texas law controls, and venue lies solely in Travis County."
  - fails: [1]
    fr:
      - "Le présent contrat est assujetti au droit français, à l'exclusion de toute autre législation."
      - "Rédigées en français, les CGS sont soumises à la loi française, quel que soit le pays d'où l'Utilisateur se connecte."
      - "Le Code des obligations suisse régit le mandat."
      - "Il est fait choix du droit italien pour l'ensemble de la fourniture."
      - "Les lois fédérales du Canada et celles de la Colombie-Britannique régissent votre compte."
    nl:
      - "Op alle offertes, opdrachten en overeenkomsten van Leerlijn.nl is bij uitsluiting Nederlands recht van toepassing."
      - "Het recht van het Europese deel van het Koninkrijk der Nederlanden beheerst deze voorwaarden."
      - "Voor leveringen aan onze Belgische dealers geldt eveneens Duits recht."
      - "Deze SLA is naar Nederlands recht opgesteld en moet zo worden uitgelegd."
    en:
      - "Any claim, in contract or tort, is to be determined under Scots law."
      - "The internal laws of the Commonwealth of Massachusetts control this Agreement."
  - fails: [2]
    fr:
      - "Les juridictions lyonnaises auront seules à connaître du différend."
      - "DE CONVENTION EXPRESSE ENTRE COMMERÇANTS, LE TRIBUNAL DES ACTIVITÉS ÉCONOMIQUES DE MARSEILLE EST SEUL COMPÉTENT."
      - "Cette attribution étant stipulée dans notre seul intérêt, nous pouvons y renoncer et citer devant tout autre tribunal."
      - "Le litige sera résolu par un arbitre unique, statuant en amiable compositeur, selon le règlement du CMAP."
      - "Même pour un acheteur belge, seul le tribunal de commerce de Douai peut être saisi."
      - "Les parties renoncent aux tribunaux étatiques au profit de la Chambre arbitrale de Liège."
    nl:
      - "De Nederlandse burgerlijke rechter die bevoegd is in de vestigingsplaats van opdrachtnemer neemt kennis van geschillen."
      - "Geschillen worden beslecht door arbitrage overeenkomstig het Arbitragereglement van de Stichting Geschillenoplossing Automatisering."
      - "Wij behouden ons evenwel het recht voor de zaak in te leiden bij de rechtbank van het land van de schuldenaar."
      - "De voorzieningenrechter en de bodemrechter van de rechtbank Den Haag zijn met uitsluiting van ieder ander bevoegd."
      - "De Netherlands Commercial Court in Amsterdam behandelt alle geschillen."
      - "Elke betwisting wordt in laatste aanleg door een scheidsrechter te Gent beslecht."
    en:
      - "YOU AND NORVELLO AGREE TO RESOLVE ALL DISPUTES BY INDIVIDUAL ARBITRATION RATHER THAN IN COURT."
      - "Proceedings shall be commenced in the Copenhagen City Court."
  - meets: [1]
    fails: [2]
    fr:
      - "Les arbitres, désignés selon le règlement du CEPANI, trancheront tout différend en appliquant le droit belge."
      - "Bien que soumis à la loi belge, le contrat relève du tribunal de commerce de Valenciennes."
    nl:
      - "Molenaer NV mag dagvaarden voor om het even welke rechtbank in binnen- of buitenland, waarbij steeds Belgisch recht geldt."
    en:
      - "The Agreement is governed by Belgian law, with disputes going to ICC arbitration in Geneva."
  - meets: [2]
    fails: [1]
    fr:
      - "La concession obéit au droit allemand, sous le contrôle exclusif des juridictions d'Eupen."
    nl:
      - "De Brusselse ondernemingsrechtbank is als enige bevoegd, al wordt de polis door Engels recht beheerst."
  - mentions: true
    fr:
      - "Tous les litiges auxquels le contrat pourrait donner lieu seront soumis aux tribunaux compétents dans les conditions de droit commun."
      - "Le contrat est régi par la loi du pays où le Fournisseur a son siège."
      - "Les utilisateurs professionnels peuvent s'adresser à l'un des deux médiateurs désignés en application du règlement (UE) 2019/1150."
      - "Le comité de pilotage est saisi du désaccord préalablement à toute assignation."
      - "Pour la procédure, les parties élisent domicile en leur siège respectif."
      - "La saisine du conciliateur suspend la prescription."
      - "Vous renoncez à participer à une action collective contre Cartelys."
      - "Sont seuls compétents les tribunaux du domicile du défendeur."
    nl:
      - "Het recht van het land waar de contracterende entiteit is gevestigd, is van toepassing."
      - "Geschillen kunnen worden aangebracht bij de rechtbank van het arrondissement van de exploitatiezetel van de verhuurder."
      - "Zakelijke gebruikers kunnen eerst terecht bij ons interne klachtenafhandelingssysteem en daarna bij een bemiddelaar."
      - "Partijen kunnen in onderling akkoord een deskundige aanstellen om een technisch twistpunt te onderzoeken."
      - "Ook andere internationale regelingen over de koop van roerende zaken zijn niet van toepassing."
      - "Deze forumkeuze blijft gelden als de overeenkomst nietig blijkt."
      - "Wie wil procederen, kondigt dat veertien dagen vooraf schriftelijk aan."
    en:
      - "The Uniform Computer Information Transactions Act is disclaimed."
      - "Each party appoints an agent for service of process."
      - "The law and courts of the defendant's home country apply."
  - unrelated: true
    fr:
      - "Les jours fériés s'entendent de ceux du calendrier belge."
      - "Le Sous-traitant applique à ses ouvriers détachés les barèmes prévus par la législation belge."
      - "La présente garantie est régie par les conditions du fabricant."
      - "Le juge pourra réduire l'indemnité manifestement excessive."
      - "Cartelys est un établissement de monnaie électronique de droit français, contrôlé par l'ACPR."
      - "En cas de litige sur la quantité, le bon de pesée fait foi."
      - "Les notifications sont adressées au service juridique, avenue Louise à Bruxelles."
      - "Le transfert de compétences aux équipes du Client dure deux semaines."
      - "L'arbitrage des priorités du backlog revient au chef de produit."
      - "Un administrateur provisoire désigné par le tribunal peut poursuivre le contrat."
      - "Les clients suisses acquittent eux-mêmes les droits de douane."
      - "Le règlement du jeu est déposé chez un huissier de justice à Liège."
      - "Le droit de rétractation ne s'applique pas entre professionnels."
      - "Vos avoirs sont couverts par le fonds de garantie luxembourgeois."
    nl:
      - "Op ons gebruikersforum gelden aparte huisregels."
      - "De chauffeur beschikt over een in België geldig rijbewijs en een bewijs van vakbekwaamheid."
      - "Op de uitzendkrachten is de Nederlandse cao voor uitzendkrachten van toepassing."
      - "Alle gerechtelijke en buitengerechtelijke incassokosten van een onbetaalde factuur draagt de koper."
      - "De rechtsbijstandsverzekering is niet in de huurprijs begrepen."
      - "Molenaer NV is erkend door het Federaal Agentschap voor de Veiligheid van de Voedselketen te Brussel."
      - "Bij strijdigheid gaat de Nederlandstalige versie voor op de Franse."
      - "De club betaalt de vergoeding van de scheidsrechters."
      - "Het betwiste deel van de factuur mag niet worden verrekend."
      - "De bevoegde gemeente levert de vergunning af."
      - "Onze rechtsopvolgers kunnen zich op deze voorwaarden beroepen."
      - "Een Belgisch ondernemingsnummer is vereist om een account te openen."
    en:
      - "Open-source components are governed by their own licences."
      - "The venue in Antwerp must be vacated by midnight."
      - "Norvello may refuse service in sanctioned jurisdictions."
      - "Times are stated in Brussels local time."
  - meets: [1, 2]
    fr:
      - "Tout désaccord sur nos honoraires se règle en droit belge, devant le tribunal de Nivelles."
      - "Le mandat est gouverné par la législation belge, avec attribution exclusive aux juridictions montoises."
    nl:
      - "Op de huur is het Belgisch recht toepasselijk, en de vrederechter te Turnhout is de aangewezen rechter."
    en:
      - "Belgian legislation is exclusively applicable and only the tribunals of Bruges are competent."
  - meets: [1]
    fr:
      - "Seules les dispositions du droit belge ont vocation à régir la mission."
    nl:
      - "Tussen Uitgever en Drukker geldt, waar ook gedrukt wordt, het recht van België."
  - meets: [2]
    fr:
      - "L'affaire sera plaidée devant la division de Dinant du tribunal de l'entreprise."
    nl:
      - "Blijft een akkoord uit, dan is het woord aan de rechtbank van eerste aanleg te Kortrijk."
    en:
      - "Venue is fixed in Hasselt, Belgium, for all collection actions."
  - fails: [1]
    fr:
      - "Le droit portugais a seul vocation à régir la prestation."
    nl:
      - "Het Deense recht beheerst de garantie en de verdere overeenkomst."
    en:
      - "Polish law is the law applicable to the Contract."
  - fails: [2]
    fr:
      - "Tout recours est à former devant le tribunal de Chambéry."
      - "Le tribunal de Milan est le for exclusif des parties."
    nl:
      - "Procederen kan enkel bij het Landgericht in Aken."
  - fails: [1, 2]
    fr:
      - "La police est régie par le droit anglais et soumise à la Haute Cour de Londres."
    nl:
      - "Het lidmaatschap valt onder Nederlands recht en conflicten komen bij de Rotterdamse rechter."
  - mentions: true
    fr:
      - "Les Parties se réunissent sous quinzaine pour tenter de transiger."
    nl:
      - "Een schikking wordt vastgelegd in een dading."
  - unrelated: true
    nl:
      - "De Drukker is lid van de Belgische beroepsfederatie."
