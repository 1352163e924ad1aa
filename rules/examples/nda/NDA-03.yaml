# Model-written and model-labelled.
rule: NDA-03
headings:
  - "Exclusions"
  - "Exceptions"
  - "Informations non confidentielles"
  - "Limites de l'obligation de confidentialité"
  - "Informations exclues"
  - "Exceptions à la confidentialité"
  - "Définitions"
  - "Uitzonderingen"
  - "Uitsluitingen"
  - "Niet-vertrouwelijke informatie"
  - "Beperkingen van de geheimhoudingsplicht"
  - "Uitgezonderde informatie"
  - "Wat valt er niet onder?"
  - "Exclusions from Confidential Information"
  - "Excluded Information"
  - "Limitations"
  - "Exceptions to confidentiality"
  - "Carve-outs"
groups:
  - meets: [1, 2, 3, 4]
    fr:
      - "Les obligations qui précèdent ne s'appliquent pas aux informations dont le Bénéficiaire prouve (i) qu'elles sont tombées dans le domaine public sans faute de sa part, (ii) qu'il les détenait avant leur communication, (iii) qu'il les a obtenues d'un tiers non tenu au secret ou (iv) qu'elles résultent de ses propres travaux menés indépendamment."
      - "N'est pas confidentiel ce que tout le monde peut savoir, ce que vous saviez déjà, ce qu'un tiers vous a légitimement appris et ce que vous avez mis au point seul."
      - "Sont exclues les données publiquement accessibles, antérieurement connues du Récipiendaire, régulièrement acquises auprès de tiers ou élaborées de façon autonome."
    nl:
      - "De geheimhoudingsplicht geldt niet voor informatie die (a) algemeen bekend is of wordt zonder toedoen van de Ontvanger, (b) reeds vóór de verstrekking in zijn bezit was, (c) rechtmatig van een derde is verkregen of (d) onafhankelijk door hem is ontwikkeld."
      - "Niet geheim is wat iedereen kan opzoeken, wat je al wist, wat een ander je mocht vertellen en wat je zelf hebt bedacht zonder onze gegevens."
      - "Uitgezonderd zijn gegevens die tot het publiek domein behoren, de Ontvanger voordien bekend waren, hem op wettige wijze door derden zijn bezorgd of uit eigen onderzoek voortkomen."
    en:
      - "Confidential Information does not include information that (a) is or becomes publicly available without breach, (b) was known to the Recipient before disclosure, (c) is rightfully obtained from a third party without restriction, or (d) is independently developed."
      - "You need not protect anything that is public, that you already had, that someone else was free to give you or that you worked out on your own."
  - meets: [1]
    fr:
      - "(a) qui sont entrées dans le domaine public préalablement à leur divulgation ou après celle-ci, en l'absence de toute faute imputable à la Partie Réceptrice ;"
      - "– étaient généralement accessibles au public au moment de leur transmission ;"
      - "L'engagement ne couvre pas les renseignements de notoriété publique."
      - "ii. sont ou deviennent publiques autrement que par une violation du présent Accord ;"
      - "qu'elles ont déjà été publiées ou sont librement disponibles ;"
      - "Une information cesse d'être confidentielle dès qu'elle est rendue publique par son titulaire."
    nl:
      - "a) op het ogenblik van de mededeling reeds tot het openbaar domein behoorde;"
      - "- publiek beschikbaar is of wordt, anders dan door een schending van deze Overeenkomst;"
      - "Informatie van algemene bekendheid valt buiten deze verklaring."
      - "(ii) nadien openbaar is geworden zonder fout of nalatigheid van de Ontvangende Partij;"
      - "die al gepubliceerd of voor iedereen vrij toegankelijk zijn;"
      - "Het voorgaande is niet van toepassing op gegevens die al algemeen bekend waren bij het publiek."
    en:
      - "(a) is or becomes generally available to the public other than as a result of a disclosure by the Recipient or its Representatives;"
      - "was already in the public domain at the time of disclosure;"
      - "These duties do not extend to matters of public knowledge."
      - "ii. is later published through no wrongful act of the Receiving Party;"
  - meets: [2]
    fr:
      - "(b) qui étaient déjà connues de celle-ci, cette connaissance préalable pouvant être démontrée par des documents appropriés ;"
      - "– se trouvaient légitimement en sa possession avant la signature des présentes ;"
      - "Le secret ne s'étend pas aux éléments dont le Consultant avait connaissance antérieurement à leur remise."
      - "qu'elle les détenait déjà à la date de leur réception, sans obligation de confidentialité ;"
      - "2° les données dont le Partenaire disposait avant l'ouverture des discussions ;"
    nl:
      - "b) al rechtmatig in het bezit was van de Ontvangende Partij voordat zij die van de Verstrekkende Partij ontving;"
      - "- waarvan de Ontvanger met stukken kan aantonen dat hij ze reeds kende;"
      - "De verplichtingen slaan niet op gegevens waarover de Consultant al vóór de eerste bespreking beschikte."
      - "(iii) hem ten tijde van de bekendmaking al bekend was zonder plicht tot geheimhouding;"
      - "2° de kennis die de Partner aantoonbaar eerder had;"
    en:
      - "(b) was lawfully in the Recipient's possession prior to receipt from the Discloser, as shown by its written records;"
      - "was already known to it free of any obligation of confidence;"
      - "The restrictions do not apply to what the Consultant knew before the talks began."
  - meets: [3]
    fr:
      - "(c) qui ont été reçues d'un tiers de manière licite, sans restriction ni violation du présent Accord ;"
      - "– lui ont été communiquées par une personne autorisée à les divulguer ;"
      - "Échappent à la confidentialité les renseignements obtenus de bonne foi auprès d'une autre source, non liée par un devoir de discrétion."
      - "qu'elles lui ont été valablement transmises par une tierce partie libre d'en disposer ;"
      - "3° les données recueillies légalement auprès de tiers n'ayant aucune obligation de secret envers la Société ;"
    nl:
      - "c) op rechtmatige wijze werd verkregen van een derde die niet door een geheimhoudingsplicht gebonden is;"
      - "- hem is meegedeeld door iemand die gerechtigd was dat te doen;"
      - "Gegevens die te goeder trouw uit een andere bron zijn ontvangen, zijn niet vertrouwelijk."
      - "(iv) door een derde partij zonder beperkingen en zonder schending van enige verplichting aan de Ontvanger is verstrekt;"
      - "3° inlichtingen die legaal van derden afkomstig zijn;"
    en:
      - "(c) becomes available to the Recipient on a non-confidential basis from a source not bound by a duty to the Company;"
      - "is lawfully received from a third party entitled to disclose it;"
      - "No obligation attaches to data that another person rightfully furnishes to you without restriction."
  - meets: [4]
    fr:
      - "(d) qui sont le résultat de développements internes entrepris de bonne foi par des membres de son personnel n'ayant pas eu accès aux Informations Confidentielles ;"
      - "– ont été développées indépendamment par la Partie Réceptrice ;"
      - "Ne sont pas visées les connaissances que le Laboratoire a acquises par ses propres recherches, sans recourir aux données de la Société."
      - "qu'elle les a conçues ou découvertes de manière autonome ;"
      - "4° les solutions créées par ou pour le Destinataire sans utilisation des Informations ni référence à celles-ci ;"
    nl:
      - "d) onafhankelijk door de Ontvangende Partij werd ontwikkeld zonder gebruik te maken van de Vertrouwelijke Informatie;"
      - "- het resultaat is van eigen werk van medewerkers die geen toegang tot de gegevens hadden;"
      - "Wat het Labo zelfstandig heeft uitgewerkt, valt niet onder de geheimhouding."
      - "(v) geheel los van de verstrekte informatie tot stand is gebracht;"
      - "4° vindingen die de Partner autonoom en op eigen kracht heeft gedaan;"
    en:
      - "(d) is independently developed by or for the Recipient without use of or reference to the Confidential Information;"
      - "results from its own research by staff who had no access to the disclosure;"
      - "Anything the Supplier creates independently falls outside this undertaking."
  - meets: [1, 2]
    fr:
      - "Le présent engagement ne vise pas les informations publiques ni celles que le Prestataire possédait auparavant."
    nl:
      - "Dit geldt niet voor informatie die al openbaar was of die Opdrachtnemer al had."
    en:
      - "This clause does not cover information that is publicly known or was previously held by the Recipient."
  - meets: [1, 3]
    fr:
      - "Font exception les éléments tombés dans le domaine public ou régulièrement obtenus d'un tiers."
    nl:
      - "Een uitzondering geldt voor gegevens die publiek zijn of op geoorloofde wijze van derden werden ontvangen."
  - meets: [2, 4]
    fr:
      - "Le Bénéficiaire n'est tenu à rien pour ce qu'il connaissait avant la divulgation ou a développé par ses propres moyens."
    nl:
      - "Evenmin vertrouwelijk is wat de Ontvanger tevoren kende of onafhankelijk heeft ontworpen."
  - meets: [3, 4]
    fr:
      - "Il en va de même des informations licitement reçues de tiers ou issues de travaux indépendants."
    nl:
      - "Hetzelfde geldt voor informatie die rechtmatig van een derde is gekregen of zelfstandig is vergaard."
    en:
      - "Nor does it cover information properly acquired from others or developed independently."
  - fails: [1]
    fr:
      - "Les informations restent soumises au secret même si elles tombent dans le domaine public."
      - "Le caractère public d'une donnée ne libère pas le Bénéficiaire de ses obligations."
    nl:
      - "De geheimhouding blijft gelden, ook als de informatie inmiddels openbaar is geworden."
      - "Ook algemeen bekende gegevens moeten als vertrouwelijk worden behandeld."
    en:
      - "Information remains confidential even if it becomes publicly available."
  - fails: [2]
    fr:
      - "Le Destinataire ne peut se prévaloir d'une connaissance antérieure pour échapper au présent accord."
      - "Sont également couvertes les informations qu'il détenait déjà avant la signature, quelle qu'en soit l'origine."
    nl:
      - "De Ontvanger kan zich er niet op beroepen dat hij de gegevens al kende."
      - "De plicht strekt zich eveneens uit tot wat hij voordien al uit eigen hoofde in bezit had."
    en:
      - "Prior knowledge shall be no defence, and the duties apply even to what the Recipient already held."
  - fails: [3]
    fr:
      - "L'obligation s'applique même aux renseignements obtenus licitement d'un tiers."
      - "La réception des mêmes données d'une autre source ne dispense pas du secret."
    nl:
      - "Zelfs informatie die rechtmatig van derden is verkregen, blijft onder het verbod vallen."
      - "Dat een andere bron dezelfde gegevens bezorgt, ontslaat de Ontvanger niet van zijn plicht."
    en:
      - "Information received from a third party is nevertheless treated as confidential, even if lawfully obtained."
  - fails: [4]
    fr:
      - "Les développements indépendants du Bénéficiaire dans le même domaine sont eux aussi réputés confidentiels."
      - "Aucune exception n'est admise au titre de travaux menés de façon autonome."
    nl:
      - "Ook wat de Ontvanger zelfstandig ontwikkelt, wordt geacht Vertrouwelijke Informatie te zijn."
      - "Een beroep op onafhankelijke ontwikkeling is uitgesloten."
    en:
      - "Independent development shall not release the Recipient from any obligation."
  - fails: [1, 2, 3, 4]
    fr:
      - "La confidentialité est absolue et ne souffre aucune exception, que l'information soit publique, déjà connue, reçue d'un tiers ou développée séparément."
    nl:
      - "Op de geheimhouding bestaat geen enkele uitzondering, ongeacht de herkomst of de bekendheid van de informatie."
    en:
      - "No exclusions apply, however the Recipient came by the information and however widely it is known."
  - mentions: true
    fr:
      - "Les obligations du présent Accord ne s'appliquent pas aux informations pour lesquelles la Partie Réceptrice peut apporter la preuve :"
      - "Ne sont toutefois pas considérées comme confidentielles les informations :"
      - "La charge de la preuve de ces exceptions incombe à celui qui les invoque."
      - "Une combinaison d'éléments n'est pas exclue du seul fait que chacun d'eux, pris isolément, est connu."
      - "(e) dont la divulgation a été autorisée par écrit par la Partie Émettrice ;"
      - "Les exceptions ci-dessus sont d'interprétation stricte."
      - "Le Bénéficiaire qui entend se prévaloir d'une exclusion en avise la Société."
      - "– que leur titulaire a expressément déclarées non confidentielles."
    nl:
      - "De verplichtingen uit artikel 2 zijn niet van toepassing op informatie die:"
      - "Worden niet als vertrouwelijk beschouwd, de gegevens waarvan de Ontvanger bewijst dat zij:"
      - "De bewijslast voor deze uitzonderingen rust op de Ontvangende Partij."
      - "Specifieke informatie valt niet onder een uitzondering louter omdat zij in meer algemene kennis vervat zit."
      - "e) met schriftelijke toestemming van de Verstrekker is vrijgegeven."
      - "De uitsluitingen worden beperkend uitgelegd."
      - "Wie zich op een uitzondering wil beroepen, meldt dat binnen tien dagen."
    en:
      - "The foregoing obligations shall not apply to any information which:"
      - "The burden of proving an exception lies with the Recipient."
      - "(e) is approved for release by the Discloser in writing."
      - "A compilation is not excluded merely because its individual features are known."
  - unrelated: true
    fr:
      - "Les Parties agissent en qualité de cocontractants indépendants."
      - "Aucune annonce publique ne sera faite sans l'accord des deux Parties."
      - "(c) ne pas les communiquer à un tiers sans autorisation préalable ;"
      - "La Société développe des logiciels dans le domaine de la santé publique."
      - "Le présent accord ne peut être cédé à un tiers."
      - "Le Bénéficiaire restitue tous les documents en sa possession."
      - "Les Informations Confidentielles comprennent toutes les données non publiques relatives aux produits en développement."
      - "(d) dont la production est ordonnée par une autorité publique ;"
    nl:
      - "Partijen zijn en blijven onafhankelijke ondernemingen."
      - "Persberichten en andere openbare mededelingen worden vooraf afgestemd."
      - "b) de informatie niet openbaar te maken of aan derden ter beschikking te stellen;"
      - "De Vennootschap heeft een nieuwe coating ontwikkeld en zoekt een verdeler."
      - "Derden kunnen aan deze overeenkomst geen rechten ontlenen."
      - "De Ontvanger levert alle stukken in die hij in zijn bezit heeft."
      - "Vertrouwelijk zijn alle niet-openbare gegevens over onderzoek en ontwikkeling."
      - "Ondergetekende verklaart bekend te zijn met het huisreglement."
    en:
      - "The parties are independent contractors."
      - "(b) not make it public or pass it to any third party;"
      - "Each party confirms that it has taken independent legal advice."
      - "No third party may enforce this Agreement."
      - "The Company has developed a platform for public transport operators."
