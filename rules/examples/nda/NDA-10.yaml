# Model-written and model-labelled.
rule: NDA-10
headings:
  - "Droit applicable"
  - "Droit applicable et juridiction compétente"
  - "Loi applicable"
  - "Litiges"
  - "Règlement des différends"
  - "Attribution de compétence"
  - "Dispositions finales"
  - "Toepasselijk recht"
  - "Toepasselijk recht en bevoegde rechtbank"
  - "Geschillen"
  - "Rechts- en forumkeuze"
  - "Bevoegde rechter"
  - "Slotbepalingen"
  - "Governing law"
  - "Governing law and jurisdiction"
  - "Disputes"
  - "Jurisdiction"
  - "Arbitration"
  - "Miscellaneous"
  - "Loi applicable – Litiges"
  - "Différends"
  - "Compétence"
  - "Divers"
  - "Toepasselijk recht en geschillen"
  - "Geschillenbeslechting"
  - "Varia"
  - "Applicable law and disputes"
  - "Choice of law and venue"
  - "General"
groups:
  - meets: [1, 2]
    fr:
      - "Le présent accord de confidentialité est soumis au droit belge et tout différend s'y rapportant sera porté devant les tribunaux de Bruxelles."
      - "Faute de solution amiable, les juridictions de l'arrondissement de Liège trancheront, en appliquant exclusivement la loi belge."
      - "Cet engagement relève de la législation de la Belgique et de la compétence du tribunal de l'entreprise du Brabant wallon."
      - "En cas de désaccord entre vous et nous, le droit belge s'applique et le juge de Namur décide."
      - "Droit et for | droit belge, cours et tribunaux de Mons"
    nl:
      - "Op deze geheimhoudingsovereenkomst is het Belgisch recht van toepassing en alleen de rechtbanken van Antwerpen zijn bevoegd."
      - "Betwistingen worden naar Belgisch recht beslecht door de ondernemingsrechtbank Gent, afdeling Brugge."
      - "Deze verklaring valt onder de Belgische wetgeving en onder de uitsluitende rechtsmacht van de hoven en rechtbanken te Leuven."
      - "Raken we het niet eens, dan oordeelt de rechter in Hasselt volgens het recht van België."
      - "Recht en forum | Belgisch recht, rechtbanken van Kortrijk"
    en:
      - "This Agreement is governed by the laws of Belgium, and the courts of Brussels shall have exclusive jurisdiction over any dispute."
      - "Belgian law applies to this undertaking and any claim must be brought in the Antwerp courts."
      - "Disputes about the Confidential Information shall be decided by the Belgian courts under Belgian law."
  - meets: [1]
    fr:
      - "La présente Convention est régie et interprétée conformément au droit belge."
      - "La validité et l'exécution de l'Accord, ainsi que les obligations extracontractuelles qui en découlent, relèvent de la seule loi belge."
      - "Les Parties choisissent le droit du Royaume de Belgique, à l'exclusion de ses règles de conflit de lois."
      - "Le droit applicable est le droit belge."
      - "Cette lettre est soumise aux lois en vigueur en Belgique."
    nl:
      - "Deze Overeenkomst wordt beheerst door en uitgelegd volgens het Belgische recht."
      - "Op de geheimhouding en alle daaruit voortvloeiende verbintenissen is uitsluitend Belgisch recht toepasselijk."
      - "Partijen kiezen voor het recht van België, met uitsluiting van de verwijzingsregels."
      - "Deze verbintenis is onderworpen aan de Belgische wet."
      - "Voor onze afspraken geldt Belgisch recht."
    en:
      - "This NDA shall be construed in accordance with Belgian law, without regard to its conflict of laws principles."
      - "The laws of the Kingdom of Belgium govern this letter and any non-contractual obligations connected with it."
      - "Applicable law: Belgium"
  - meets: [2]
    fr:
      - "Tout litige relatif à l'interprétation ou à l'exécution des présentes relève de la compétence exclusive des tribunaux francophones de Bruxelles."
      - "À défaut d'accord dans les soixante jours, la Partie la plus diligente saisira le tribunal de l'entreprise du Hainaut, division Charleroi."
      - "Seuls les cours et tribunaux belges pourront connaître d'une violation du secret."
      - "Compétence est attribuée aux juridictions de Nivelles, y compris en référé."
      - "Les contestations seront soumises au tribunal de première instance de Liège, division Huy."
    nl:
      - "Alle geschillen over deze Overeenkomst behoren tot de exclusieve bevoegdheid van de Nederlandstalige rechtbanken van Brussel."
      - "Lukt een minnelijke schikking niet, dan wordt de zaak aanhangig gemaakt bij de ondernemingsrechtbank Antwerpen, afdeling Mechelen."
      - "Enkel de Belgische rechter kan kennisnemen van een schending van de geheimhouding."
      - "Bij betwisting zijn de rechtbanken van het arrondissement Oost-Vlaanderen bij uitsluiting bevoegd."
      - "Vorderingen worden ingeleid voor de rechtbank van eerste aanleg te Turnhout."
    en:
      - "The parties submit to the exclusive jurisdiction of the courts of Ghent, Belgium."
      - "Any dispute that cannot be settled amicably shall be referred to the Enterprise Court of Leuven."
      - "Proceedings may be brought only before the competent Brussels courts."
  - fails: [1, 2]
    fr:
      - "L'Accord est régi par le droit français et tout litige sera soumis au Tribunal de commerce de Paris."
      - "Le droit luxembourgeois s'applique et les tribunaux de la Ville de Luxembourg sont seuls compétents."
      - "Le présent engagement est soumis au droit suisse, le for étant à Lausanne."
      - "Les différends seront jugés selon les lois du Québec par les tribunaux du district de Montréal."
    nl:
      - "Op deze overeenkomst is Nederlands recht van toepassing en geschillen worden voorgelegd aan de bevoegde rechter te Amsterdam."
      - "De rechtbank Oost-Brabant is bij uitsluiting bevoegd en oordeelt naar het recht van Nederland."
      - "Deze verklaring wordt beheerst door Duits recht, met Keulen als exclusief forum."
      - "Betwistingen worden volgens Engels recht door de rechtbanken van Londen beslecht."
    en:
      - "This Agreement is governed by the laws of England and Wales and the English courts have exclusive jurisdiction."
      - "Delaware law governs, and the parties consent to venue in the state and federal courts in Wilmington."
      - "Dutch law applies and disputes shall be submitted to the court of The Hague."
  - fails: [1]
    fr:
      - "La présente convention est régie par la loi française."
      - "Le droit applicable est celui du Grand-Duché de Luxembourg."
      - "L'Accord s'interprète conformément au droit allemand, à l'exclusion du droit belge."
      - "Les Parties soumettent leurs engagements aux lois de l'État de New York."
    nl:
      - "Op deze geheimhoudingsverklaring is uitsluitend Nederlands recht van toepassing."
      - "De Overeenkomst wordt beheerst door en uitgelegd volgens het Franse recht."
      - "Partijen kiezen voor Zwitsers recht en sluiten het Belgische uit."
      - "Voor onze afspraken geldt het recht van Nederland."
    en:
      - "This Agreement shall be governed by and construed under the laws of the State of California."
      - "This letter is subject to English law."
      - "Applicable law: Singapore"
  - fails: [2]
    fr:
      - "Tout litige relève de la compétence exclusive des tribunaux du ressort de la cour d'appel de Lyon."
      - "Les différends seront tranchés définitivement suivant le règlement d'arbitrage de la CCI par un arbitre unique."
      - "À défaut d'accord amiable, les juridictions françaises seront saisies."
      - "Compétence est attribuée au tribunal judiciaire de Nanterre."
    nl:
      - "Geschillen worden in eerste aanleg uitsluitend voorgelegd aan de rechtbank Midden-Nederland, locatie Utrecht."
      - "Elk geschil wordt definitief beslecht door arbitrage volgens het reglement van CEPANI, met uitsluiting van de gewone rechter."
      - "Alleen de Nederlandse rechter is bevoegd."
      - "Partijen wijzen de rechtbank Rotterdam als bevoegd gerecht aan."
    en:
      - "The courts of New York County shall have exclusive jurisdiction."
      - "All disputes shall be finally settled by arbitration in Geneva under the ICC Rules."
      - "Each party submits to the courts of Dublin, Ireland."
  - meets: [1]
    fails: [2]
    fr:
      - "L'Accord est soumis au droit belge, les litiges étant réglés par arbitrage CEPANI à Bruxelles."
      - "La loi belge s'applique, mais seuls les tribunaux de Lille sont compétents."
    nl:
      - "Belgisch recht is van toepassing, maar geschillen gaan naar de rechtbank in Breda."
      - "Drie arbiters beslissen in laatste aanleg naar Belgisch recht."
    en:
      - "Belgian law governs, and disputes shall be resolved by arbitration in Paris."
  - meets: [2]
    fails: [1]
    fr:
      - "Les tribunaux de Bruxelles sont compétents et appliqueront le droit français."
    nl:
      - "De rechtbanken van Antwerpen zijn bevoegd en passen Nederlands recht toe."
    en:
      - "The Brussels courts shall hear any dispute, applying English law."
  - mentions: true
    fr:
      - "Les Parties s'efforceront de résoudre à l'amiable tout différend né du présent Accord."
      - "Une médiation est tentée avant toute procédure."
      - "Le litige sera porté devant la juridiction compétente."
      - "Chaque Partie peut solliciter des mesures provisoires auprès de tout juge compétent."
      - "La partie qui succombe supporte les frais de justice."
      - "La procédure se déroule en français."
      - "Les tribunaux du siège de la Partie Émettrice connaîtront du différend."
      - "L'existence d'un litige ne suspend pas la confidentialité."
    nl:
      - "Partijen trachten elk geschil eerst in onderling overleg op te lossen."
      - "Vóór een procedure wordt een erkend bemiddelaar ingeschakeld."
      - "Het geschil wordt aan de bevoegde rechter voorgelegd."
      - "Voorlopige maatregelen kunnen bij elke bevoegde rechtbank worden gevraagd."
      - "De verliezende Partij draagt de proceskosten."
      - "De rechtbank van de zetel van de Verstrekker neemt kennis van de zaak."
      - "Een lopend geschil schorst de geheimhouding niet."
    en:
      - "Senior executives shall first try to settle any dispute in good faith."
      - "Either party may seek interim relief in any court of competent jurisdiction."
      - "The prevailing party may recover its legal fees."
      - "The Vienna Sales Convention does not apply."
  - unrelated: true
    fr:
      - "Ardenix SA, société de droit belge, dont le siège est établi à Bruxelles, avenue des Tilleuls 14,"
      - "Clairval SAS, société de droit français immatriculée au RCS de Paris,"
      - "inscrite au registre des personnes morales du tribunal de l'entreprise de Liège"
      - "Fait à Namur, en deux exemplaires."
      - "La divulgation ordonnée par un tribunal compétent est permise."
      - "Les secrets d'affaires s'entendent au sens du Code de droit économique belge."
      - "Les données personnelles sont traitées conformément à la législation applicable."
      - "Les réunions se tiendront en Belgique."
    nl:
      - "Kempix NV, een vennootschap naar Belgisch recht, met zetel te Antwerpen,"
      - "Duinhof B.V., opgericht naar Nederlands recht en gevestigd te Amsterdam,"
      - "RPR Gent, afdeling Dendermonde"
      - "Opgemaakt te Brussel in twee originelen."
      - "Bekendmaking op bevel van een bevoegde rechtbank is toegelaten."
      - "De Belgische wet op de bescherming van bedrijfsgeheimen omschrijft dit begrip."
      - "De ondertekenaar is bevoegd om de vennootschap te verbinden."
      - "De algemene voorwaarden van de Ontvanger zijn niet van toepassing."
    en:
      - "Norvane NV, a company incorporated under the laws of Belgium with its registered office in Ghent,"
      - "Pellam Inc., a corporation organised under the laws of Delaware,"
      - "Disclosure ordered by a court of competent jurisdiction is permitted."
      - "Each party shall comply with applicable export laws."
      - "Signed in Brussels in two originals."
  - meets: [1, 2]
    fr:
      - "Le présent Accord, ainsi que toute obligation contractuelle ou extracontractuelle qui en découlerait, est régi par le droit belge, et tout différend relatif à sa formation, sa validité, son interprétation, son exécution ou sa cessation que les Parties n'auraient pu régler à l'amiable dans les trente jours de sa notification sera de la compétence exclusive des cours et tribunaux de l'arrondissement judiciaire de Liège, même en cas de pluralité de défendeurs ou d'appel en garantie."
      - "En cas de litige, le droit belge est seul applicable et les tribunaux de Charleroi sont seuls compétents."
      - "Droit belge ; tribunaux de Tournai."
      - "Cet Accord sera gouverné par les lois de la Belgique et les parties se soumettent à la juridiction exclusive des cours de Bruxelles."
      - "Il est soumis à la loi belge et au juge d'Arlon."
    nl:
      - "Deze Overeenkomst en alle contractuele of buitencontractuele verbintenissen die eruit voortvloeien, worden uitsluitend beheerst door het Belgisch recht, en elk geschil over de totstandkoming, de geldigheid, de uitlegging, de uitvoering of de beëindiging ervan dat niet binnen dertig dagen in der minne kan worden geregeld, zal worden voorgelegd aan de rechtbanken van het gerechtelijk arrondissement Antwerpen, afdeling Turnhout."
      - "In geval van betwisting geldt het Belgisch recht en zijn enkel de rechtbanken van Gent bevoegd."
      - "Belgisch recht; rechtbanken van Oudenaarde."
      - "Zij valt onder de wetten van België en partijen onderwerpen zich aan de exclusieve jurisdictie van de hoven van Brussel."
    en:
      - "This Agreement and any dispute or claim arising out of or in connection with it or its subject matter, including non-contractual disputes or claims, shall be governed by and construed in accordance with Belgian law, and any such dispute that the parties have not settled amicably within thirty days shall be submitted exclusively to the courts of the judicial district of Leuven."
      - "Belgian law; courts of Liège."
      - "It is subject to the law of Belgium and to the sole competence of the Ghent courts."
  - meets: [1]
    fr:
      - "Le présent Accord est soumis au droit belge."
      - "Seul le droit belge est d'application."
      - "Il est régi exclusivement par la législation belge, sans égard aux principes de conflits de lois."
      - "Pour tout ce qui n'est pas prévu ici, les Parties s'en remettent au droit belge, qui gouverne leur convention."
      - "Loi du contrat : Belgique"
    nl:
      - "Het Belgisch recht is van toepassing."
      - "Zij wordt uitsluitend geregeld door de Belgische wetgeving, met uitsluiting van het Weens Koopverdrag."
      - "Huidige overeenkomst is onderworpen aan het Belgisch recht."
      - "Rechtskeuze: België"
    en:
      - "This Agreement shall be governed by the laws of Belgium."
      - "It is to be interpreted under Belgian law alone."
      - "The substantive law of Belgium applies, excluding its private international law."
  - meets: [2]
    fr:
      - "À défaut, les tribunaux de Namur seront seuls compétents."
      - "En cas de désaccord persistant, le litige sera déféré aux juridictions de l'arrondissement judiciaire du Brabant wallon."
      - "Toute contestation est du ressort exclusif du tribunal de l'entreprise francophone de Bruxelles."
      - "Si nous ne trouvons pas d'arrangement, nous irons devant le juge de Verviers."
      - "For : Mons (Belgique)"
    nl:
      - "Bij gebreke daarvan zijn alleen de rechtbanken van Leuven bevoegd."
      - "Blijft de onenigheid bestaan, dan beslist de ondernemingsrechtbank Gent, afdeling Kortrijk."
      - "Elke betwisting ressorteert onder de hoven en rechtbanken van het arrondissement Limburg."
      - "Bevoegde rechtbank: Dendermonde"
    en:
      - "Failing that, the courts of Antwerp alone shall be competent."
      - "Each party irrevocably agrees that the Dutch-speaking courts of Brussels shall settle any claim."
      - "Venue: Hasselt, Belgium"
  - fails: [1, 2]
    fr:
      - "Le présent Accord est soumis aux lois et règlements français et, en cas de difficulté sur son interprétation ou son exécution que les Parties ne parviendraient pas à résoudre à l'amiable dans un délai de deux mois, le litige sera porté par la plus diligente d'entre elles devant les tribunaux compétents de Toulouse, nonobstant pluralité de défendeurs ou appel en garantie, y compris pour les procédures d'urgence."
      - "Cet Accord sera gouverné par les lois de l'État de Californie et les parties consentent à la juridiction exclusive des cours du comté de Santa Clara."
      - "Droit français ; tribunaux de Nantes."
      - "Il relève du droit suisse et des tribunaux ordinaires du canton de Genève."
    nl:
      - "Op deze overeenkomst en alle daarmee samenhangende verbintenissen is uitsluitend het Nederlandse recht van toepassing, en alle geschillen die naar aanleiding daarvan mochten ontstaan, ook die welke slechts door één der Partijen als zodanig worden beschouwd, zullen in eerste instantie worden beslecht door de bevoegde rechter in het arrondissement Den Haag."
      - "Nederlands recht; rechtbank Gelderland."
      - "Deze Overeenkomst wordt geregeerd door de wetten van de staat New York en partijen stemmen in met de jurisdictie van de rechtbanken aldaar."
    en:
      - "This Agreement and any non-contractual obligations arising from it are governed by Scots law, and each party irrevocably submits to the exclusive jurisdiction of the Court of Session in Edinburgh."
      - "German law; courts of Munich."
      - "The laws of Ontario apply and the parties attorn to the courts of Toronto."
  - fails: [1]
    fr:
      - "Le présent Accord est soumis au droit français."
      - "Seul le droit luxembourgeois est d'application."
      - "Il sera interprété selon les lois de l'Angleterre et du Pays de Galles, sans égard aux principes de conflits de lois."
      - "Loi du contrat : France"
    nl:
      - "Het Nederlands recht is van toepassing."
      - "Zij wordt uitsluitend geregeld door de Duitse wetgeving, met uitsluiting van het Weens Koopverdrag."
      - "Rechtskeuze: Nederland"
    en:
      - "This Agreement shall be governed by the laws of the Netherlands."
      - "It is to be interpreted under the law of the Commonwealth of Massachusetts, without regard to conflict of laws principles."
  - fails: [2]
    fr:
      - "À défaut, les tribunaux de Paris seront seuls compétents."
      - "En cas de désaccord persistant, le litige sera déféré au tribunal administratif de Grenoble."
      - "Toute contestation est du ressort exclusif des juridictions du Grand-Duché de Luxembourg."
      - "Le différend sera alors soumis à trois arbitres siégeant à Bruxelles, dont la sentence sera sans appel."
    nl:
      - "Bij gebreke daarvan is alleen de rechtbank Noord-Holland bevoegd."
      - "Blijft de onenigheid bestaan, dan beslist het Nederlands Arbitrage Instituut."
      - "Bevoegde rechtbank: Maastricht"
    en:
      - "Failing that, the courts of London alone shall be competent."
      - "Any controversy shall be resolved by binding arbitration administered by the American Arbitration Association."
  - meets: [1]
    fails: [2]
    fr:
      - "Régi par le droit belge, l'Accord relève, en cas de litige, des seuls tribunaux de Luxembourg."
    nl:
      - "Het Belgisch recht geldt, en geschillen worden door één CEPANI-arbiter beslecht."
    en:
      - "This Agreement is subject to Belgian law and all disputes shall be finally settled under the ICC Rules by one or more arbitrators in Brussels."
  - meets: [2]
    fails: [1]
    fr:
      - "Le droit néerlandais s'applique, les litiges étant portés devant les tribunaux de Liège."
    nl:
      - "De rechter te Gent oordeelt, met toepassing van het Franse recht."
    en:
      - "Swiss law governs, but only the Antwerp courts may hear a claim."
  - mentions: true
    fr:
      - "En cas de difficulté sur l'interprétation ou l'exécution du présent Accord, les Parties se rapprocheront pour y trouver une issue amiable."
      - "Le différend est d'abord soumis aux directions générales, qui disposent de trente jours."
      - "Le présent Accord est régi par le droit [pays à préciser]."
      - "En cas de désaccord persistant, les tribunaux compétents seront saisis."
      - "La loi applicable est celle du pays du défendeur."
      - "Chaque partie renonce à son droit à un procès devant jury."
      - "Cette clause survit à la fin de l'Accord et n'interdit pas de saisir le juge des référés."
    nl:
      - "Bij moeilijkheden over de uitleg of de uitvoering zoeken Partijen eerst een minnelijke oplossing."
      - "Het geschil gaat eerst naar de directies, die dertig dagen de tijd hebben."
      - "Op deze Overeenkomst is het recht van [land] van toepassing."
      - "Het recht van het land van de verweerder geldt."
      - "Deze bepaling staat een kort geding niet in de weg."
      - "Er is een geschil zodra een van de Partijen dat schriftelijk verklaart."
    en:
      - "This Agreement is governed by the laws of [country]."
      - "Each party waives trial by jury."
      - "The dispute shall first be referred to mediation."
      - "The courts of the defendant's domicile shall be competent."
  - unrelated: true
    fr:
      - "L'Université de Valmeuse, personne morale de droit public belge, ayant son siège à Liège,"
      - "immatriculée au greffe du tribunal de commerce de Nanterre sous le numéro"
      - "Les secrets d'affaires sont protégés par la loi du 30 juillet 2018."
      - "Le Prestataire se conforme au RGPD et à la loi belge relative à la protection des données."
      - "Si une juridiction compétente juge une clause invalide, le reste de l'Accord demeure applicable."
      - "Les Informations ne peuvent être transférées hors de Belgique sans autorisation."
      - "Fait à Paris, le 12 mars, en autant d'originaux que de parties."
      - "Le Récipiendaire avise l'Émetteur de toute injonction d'un tribunal belge ou étranger."
      - "Les Informations couvrent les litiges en cours de la Cible."
      - "En cas de divergence, la version française prévaut."
      - "Les échanges sont régis par les stipulations qui suivent."
      - "association régie par la loi du 1er juillet 1901, dont le siège est à Lille,"
    nl:
      - "De Hogeschool Scheldeland, een instelling naar Belgisch publiek recht, gevestigd te Gent,"
      - "ingeschreven in het rechtspersonenregister van de ondernemingsrechtbank Antwerpen, afdeling Hasselt"
      - "Leverancier leeft de AVG en de Belgische privacywetgeving na."
      - "Acht een bevoegde rechter een beding ongeldig, dan blijft de rest van toepassing."
      - "De Informatie mag België niet verlaten."
      - "Aldus overeengekomen en ondertekend te Utrecht."
      - "De Ontvanger meldt elk bevel van een Belgische of buitenlandse rechtbank."
      - "Bij tegenstrijdigheid gaat de Nederlandse tekst voor."
      - "De uitwisseling wordt beheerst door de hiernavolgende bepalingen."
      - "De Informatie betreft ook de lopende geschillen van de Doelvennootschap."
    en:
      - "Fenwold Ltd, a company registered in England and Wales whose registered office is in London,"
      - "If a court of competent jurisdiction holds any term invalid, the remainder shall continue to apply."
      - "The Supplier shall comply with Belgian data protection law."
      - "The information may not be exported to any jurisdiction outside the European Union."
      - "The English version prevails in the event of conflict."
      - "\"Business Day\" means a day on which banks are open in Brussels."
      - "All disclosures are governed by the terms below."
  - meets: [1, 2]
    fr:
      - "La présente lettre est régie par le droit belge et relève des juridictions de Bruxelles."
      - "Tout différend sera tranché selon le droit belge par les tribunaux de Dinant."
    nl:
      - "Op deze verklaring is Belgisch recht van toepassing; geschillen komen voor de rechtbanken van Mechelen."
    en:
      - "Belgian law governs this letter, and the Brussels courts have sole jurisdiction."
  - fails: [1, 2]
    fr:
      - "La présente lettre est régie par le droit français et relève des juridictions de Bordeaux."
      - "Tout différend sera tranché selon le droit luxembourgeois par le tribunal d'arrondissement de Diekirch."
    nl:
      - "Op deze verklaring is Nederlands recht van toepassing; geschillen komen voor de rechtbank Overijssel."
    en:
      - "Irish law governs this letter, and the Irish courts have sole jurisdiction."
      - "The laws of the State of Texas govern, and venue lies exclusively in Travis County."
