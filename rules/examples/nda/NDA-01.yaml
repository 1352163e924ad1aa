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
