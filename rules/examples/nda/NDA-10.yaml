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
