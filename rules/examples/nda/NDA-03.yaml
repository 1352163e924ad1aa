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
  - "Exceptions aux obligations"
  - "Informations non couvertes"
  - "Uitzonderingen op de geheimhouding"
  - "Geen Vertrouwelijke Informatie"
  - "Exclusions from obligations"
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
  - meets: [1, 2, 3, 4]
    fr:
      - "Sauf tel que prévu ci-dessus, la Partie qui reçoit n'aura aucune obligation et ne sera soumise à aucune restriction eu égard aux informations dont elle peut apporter la preuve qu'elles étaient accessibles au public avant leur divulgation ou le sont devenues sans faute de sa part, qu'elles lui étaient déjà connues, qu'elles ont été reçues d'un tiers de manière licite ou qu'elles ont été mises au point par des membres de son personnel n'y ayant pas eu accès."
      - "L'Information Confidentielle n'inclura cependant pas l'information qui (i) est ou devient publiquement connue sans acte fautif du Destinataire ; (ii) était déjà en sa possession au moment de la divulgation ; (iii) est obtenue d'une tierce partie sans bris de ses obligations ; ou (iv) est indépendamment développée par le Destinataire."
      - "Cet engagement ne joue pas pour ce qui est notoire, ce que vous déteniez avant notre rencontre, ce qui vous parvient régulièrement d'ailleurs ou ce que vos équipes trouvent par elles-mêmes."
    nl:
      - "De in deze Overeenkomst opgenomen verplichtingen zijn niet van toepassing op informatie waarvan de Ontvangende Partij aan de hand van schriftelijke stukken kan aantonen dat deze op het tijdstip van verstrekking al publiekelijk bekend was of dat nadien buiten haar schuld is geworden, dat zij er voordien al over beschikte, dat zij deze van een daartoe bevoegde derde heeft gekregen, dan wel dat zij deze zelf heeft ontwikkeld zonder op de verstrekte gegevens te steunen."
      - "Vertrouwelijke Informatie omvat echter geen informatie die (i) publiek bekend is of wordt zonder onrechtmatige daad van de Ontvanger, (ii) al in zijn bezit was op het moment van onthulling, (iii) zonder schending van een derde partij wordt verkregen of (iv) onafhankelijk wordt ontwikkeld."
    en:
      - "The above shall not apply if and in so far as the Recipient can show that the information has become publicly available by means other than a breach of its obligations, was already known to it prior to disclosure, was communicated to it without any obligation of confidence by a third party who is to the best of its knowledge in lawful possession thereof, or was developed by it completely independently of any such disclosure."
      - "Excluded: public, previously known, lawfully third-party sourced and independently developed information."
  - meets: [1, 2, 3]
    fr:
      - "Ne sont pas couvertes les informations qui, au moment de leur communication, appartenaient au domaine public ou étaient déjà connues du Repreneur, ni celles qu'il viendrait à recevoir d'un tiers sans violation d'une obligation de secret."
      - "Vos obligations ne portent pas sur les éléments publiés, sur ceux que vous aviez auparavant ou sur ceux qu'un tiers était en droit de vous remettre."
    nl:
      - "Deze plicht geldt niet voor gegevens die van algemene bekendheid zijn, die de Kandidaat-koper al kende of die hij langs rechtmatige weg van anderen verneemt."
      - "Buiten de geheimhouding blijft wat publiek toegankelijk is, wat u vooraf in handen had en wat een derde u vrij mocht bezorgen."
    en:
      - "The term does not include information which is or becomes public other than through your fault, was within your possession before we furnished it, or reaches you from a source that owes us no duty of confidence."
  - meets: [1, 2, 4]
    fr:
      - "Sont exceptées les connaissances relevant de l'état de la technique accessible à tous, celles que l'Institut possédait à la Date d'effet et celles issues de ses recherches indépendantes."
    nl:
      - "Uitgesloten zijn de openbare vakliteratuur, de kennis die het Instituut bij aanvang al bezat en de uitkomsten van zijn eigen onafhankelijk onderzoek."
    en:
      - "Nothing here restricts information that is published, that the Institute held beforehand or that its researchers generate independently."
  - meets: [1]
    fr:
      - "– sont déjà dans le domaine public ;"
      - "b) qu'elles y sont tombées par la suite sans que la Partie Réceptrice en soit responsable ;"
      - "(i) était publiquement connue et rendue généralement disponible avant le moment de la divulgation ;"
      - "Cette obligation ne concerne pas les informations auxquelles le public a librement accès."
      - "• deviennent connues du public sans manquement du Prestataire ;"
      - "Toutefois, je ne serai pas tenu au secret pour les éléments que l'Agence aura elle-même publiés."
    nl:
      - "- al openbaar is;"
      - "b. na ontvangst algemeen bekend wordt, zonder dat dit aan de Ontvanger te wijten is;"
      - "(i) deel uitmaakt of gaat uitmaken van het publieke domein buiten toedoen van Wederpartij;"
      - "Dit verbod slaat niet op wat in openbare registers of in de pers te vinden is."
      - "• voor het publiek toegankelijk waren toen ze werden meegedeeld;"
    en:
      - "• is public knowledge;"
      - "(b) subsequently enters the public domain otherwise than by breach of this Agreement;"
      - "This does not apply to anything that we have published ourselves or that anyone can look up."
      - "(i) at the time of supply is generally known in the trade or readily ascertainable from public sources;"
  - meets: [2]
    fr:
      - "– étaient déjà en sa possession ;"
      - "c) qu'elle en avait connaissance avant leur transmission, ainsi qu'en attestent ses dossiers ;"
      - "(ii) était connue du Destinataire, sans restriction, préalablement à sa réception du Divulgateur ;"
      - "Il en va de même de celles que le Partenaire détenait régulièrement avant l'entrée en vigueur de l'Accord."
      - "• dont le Prestataire établit qu'il les connaissait de longue date ;"
    nl:
      - "- de Ontvanger al kende;"
      - "c. blijkens haar administratie reeds vóór de ontvangst ter beschikking van de Ontvangende Partij stond;"
      - "(ii) bij Wederpartij bekend was voorafgaand aan de openbaarmaking door de Verstrekker;"
      - "Hetzelfde geldt voor wat de Partner vóór de ondertekening al wettig in zijn bezit had."
    en:
      - "• was already in its possession;"
      - "(c) the Recipient can demonstrate by contemporaneous records it rightfully knew before the Effective Date;"
      - "(ii) was available to the Receiving Party on a non-confidential basis prior to disclosure by the Disclosing Party;"
  - meets: [3]
    fr:
      - "– proviennent licitement d'un tiers ;"
      - "d) qu'elles lui ont été remises, sans obligation de confidentialité, par un tiers qui les détenait légitimement ;"
      - "(iii) devient disponible au Destinataire sur une base non confidentielle depuis une source autre que le Divulgateur, pourvu que cette source ne soit pas liée par un accord de secret ;"
      - "Ne le sont pas davantage celles qu'une personne étrangère à l'Accord lui a fournies sans commettre de faute."
      - "• sont reçues ultérieurement d'un tiers ayant le droit de les communiquer ;"
    nl:
      - "- wettig van een derde komt;"
      - "d. door de Ontvangende Partij is ontvangen van een derde die daarover vrij mocht beschikken;"
      - "(iii) op niet-vertrouwelijke basis beschikbaar komt uit een andere bron dan de Verstrekker, tenzij die bron daarmee een zwijgplicht schendt;"
      - "Evenmin geldt zij voor wat een buitenstaander hem zonder fout heeft toevertrouwd."
    en:
      - "• comes lawfully from a third party;"
      - "(d) is hereafter supplied to it by a person who, so far as it is aware, is under no obligation of secrecy to the Discloser;"
      - "(iii) is rightfully acquired from someone having a bona fide right to pass it on;"
  - meets: [4]
    fr:
      - "– ont été élaborées de manière indépendante ;"
      - "e) qu'elles sont le fruit de travaux propres, réalisés par des salariés qui n'en avaient pas eu communication ;"
      - "(iv) est développée par les employés ou agents du Destinataire indépendamment et sans référence à l'Information du Divulgateur ;"
      - "Sont aussi exclus les résultats auxquels le Partenaire parvient seul, sans s'appuyer sur ce qui lui a été révélé."
      - "• ont été obtenues par ses chercheurs à l'issue d'un développement distinct et autonome ;"
    nl:
      - "- zelfstandig werd ontwikkeld;"
      - "e. door of voor de Ontvangende Partij is ontwikkeld, onafhankelijk van enige mededeling onder deze Overeenkomst;"
      - "(iv) aantoonbaar voortvloeit uit eigen onderzoek van Wederpartij waarbij de Informatie geen rol heeft gespeeld;"
      - "Ook wat de Partner los daarvan zelf uitvindt, valt erbuiten."
    en:
      - "• is independently developed;"
      - "(e) was arrived at by employees of the Recipient who had no knowledge of or recourse to the Information;"
      - "(iv) is discovered or created by the Receiving Party without reliance on the disclosure, as its files show;"
  - meets: [1, 2]
    fr:
      - "Ces restrictions ne s'appliquent pas aux informations déjà publiques ou déjà connues de la Partie Réceptrice lors de leur remise."
    nl:
      - "Een en ander geldt niet als de gegevens al algemeen bekend of al bij de Ontvanger bekend waren."
    en:
      - "You owe us nothing for information that is common knowledge or that you knew before we met."
  - meets: [2, 3]
    fr:
      - "L'engagement ne s'étend pas à ce que le Candidat savait déjà ou apprend légalement d'un tiers."
    nl:
      - "Niet bedoeld is informatie die de Gegadigde reeds bezat of rechtmatig van een derde ontvangt."
  - fails: [1]
    fr:
      - "Le fait qu'une information soit accessible au public ne la soustrait pas au présent engagement."
    nl:
      - "Publicatie door anderen heft de zwijgplicht niet op."
    en:
      - "The undertaking applies whether or not the information is in the public domain."
  - fails: [2]
    fr:
      - "Il importe peu que le Prestataire les ait connues auparavant : elles restent couvertes."
    nl:
      - "Dat Wederpartij de gegevens vooraf al had, doet aan haar plicht niets af."
    en:
      - "Material that you already possessed from other dealings is covered all the same."
  - fails: [3]
    fr:
      - "Les renseignements venant de tiers, même de bonne foi, sont soumis aux mêmes interdictions."
    nl:
      - "Wat u van anderen verneemt, ook op geoorloofde wijze, valt er evengoed onder."
    en:
      - "Receipt from another source, however lawful, gives no release."
  - fails: [4]
    fr:
      - "Le Récipiendaire renonce à soutenir qu'il aurait développé les mêmes éléments par lui-même."
    nl:
      - "Eigen ontwikkelingen van Wederpartij op dit gebied zijn niet uitgezonderd."
    en:
      - "The Recipient waives any defence that it developed the same matter on its own."
  - mentions: true
    fr:
      - "Les engagements ci-dessus ne sont pas applicables aux informations qui :"
      - "L'Information Confidentielle n'inclut pas l'information que le Destinataire peut démontrer :"
      - "Une information précise n'est pas réputée publique au seul motif qu'elle est comprise dans une information plus générale qui l'est."
      - "f) que leur utilisation ou leur divulgation a fait l'objet d'un accord écrit de leur titulaire."
      - "Il appartient à la Partie Réceptrice d'en rapporter la preuve par des documents datés."
    nl:
      - "Van Vertrouwelijke Informatie is geen sprake indien en voor zover de informatie:"
      - "Deze geheimhoudingsplicht vervalt voor gegevens die:"
      - "f. door de Verstrekker schriftelijk als niet langer vertrouwelijk is aangemerkt."
      - "Het is aan Wederpartij om dat met gedateerde stukken te staven."
    en:
      - "Information is not Confidential Information if:"
      - "(f) the parties agree in writing is not confidential."
      - "Specific information does not fall within these exceptions merely because it is embraced by more general information that does."
  - unrelated: true
    fr:
      - "– ne pas les rendre publiques ni les publier ;"
      - "L'Université est un établissement public à caractère scientifique, culturel et professionnel."
      - "Le secret est dû pendant cinq ans après le terme de l'Accord."
      - "Chaque Partie demeure propriétaire de ses connaissances antérieures."
      - "Le Récipiendaire avertit l'Émetteur dès qu'il a connaissance d'une divulgation à un tiers."
      - "(ii) les informations reçues de clients ou d'autres tiers et que la Société est tenue de protéger ;"
      - "La soutenance du mémoire ne sera pas publique."
      - "Les Parties envisagent de développer ensemble un nouveau capteur."
      - "e) qu'elles doivent être divulguées en application d'une décision de justice ;"
      - "Les clauses du présent Accord sont indépendantes les unes des autres."
    nl:
      - "- ze niet te publiceren of anderszins algemeen bekend te maken;"
      - "Het Agentschap is een publiekrechtelijke rechtspersoon."
      - "Iedere Partij blijft eigenaar van haar reeds bestaande kennis."
      - "Zodra hem bekend wordt dat een derde de gegevens bezit, waarschuwt de Ontvanger de Verstrekker."
      - "De verdediging van de masterproef is niet openbaar."
      - "Partijen overwegen samen een sensor te ontwikkelen."
      - "e. op grond van een rechterlijke uitspraak moet worden verstrekt;"
      - "(ii) informatie van klanten of andere derden die de Vennootschap onder zich heeft;"
    en:
      - "(c) not publish it or otherwise make it available to the public;"
      - "Each party keeps ownership of its pre-existing know-how."
      - "The Recipient shall tell the Discloser as soon as it knows that a third party has obtained access."
      - "The Recipient shall hand over all documents in its possession or control."
      - "The parties contemplate the joint development of a sensor."
      - "(e) is required to be disclosed by a public authority;"
  - meets: [1, 2, 3, 4]
    fr:
      - "Exceptions : informations publiques, déjà détenues, licitement reçues de tiers ou développées indépendamment."
      - "Le Prestataire n'est pas tenu au secret pour les informations qui étaient dans le domaine public, qu'il possédait avant le marché, qu'un tiers lui a régulièrement fournies ou qu'il a créées sans recourir à celles de l'Agence."
    nl:
      - "Uitzonderingen: openbare, al gekende, rechtmatig van derden verkregen of zelfstandig ontwikkelde informatie."
  - meets: [1]
    fr:
      - "Ne sont pas confidentielles les informations tombées dans le domaine public."
      - "1° celles qui figurent dans une publication, un brevet publié ou un registre ouvert à tous ;"
    en:
      - "Information ceases to be confidential once it is made public without fault of the Recipient."
