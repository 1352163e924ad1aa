# Model-written and model-labelled.
rule: GR-010
headings: [Confidentialité, Obligation de confidentialité, Informations confidentielles, Secret et discrétion, Devoir de discrétion, Non-divulgation, Secret des affaires, Secret professionnel, Durée de la confidentialité, Confidentialité et publicité, Geheimhouding, Vertrouwelijkheid, Vertrouwelijke informatie, Geheimhoudingsplicht, Confidentialiteit, Discretieplicht, Bedrijfsgeheimen, Geheimhouding en vertrouwelijkheid, Duur van de geheimhouding, Confidentiality, Confidential information, Non-disclosure, Secrecy, Duty of confidence, Confidentiality and publicity, Trade secrets, Clause de confidentialité, Confidentialité des informations, Confidentialité et références, Secret, Discrétion, Confidentialité et non-divulgation, Ce qui reste entre nous, Geheimhoudingsbeding, Vertrouwelijke gegevens, Discretie, Confidentialiteit en geheimhouding, Geheimhouding en publiciteit, Wat tussen ons blijft, Mutual confidentiality, Protection of confidential information, Proprietary information, Obligation de réserve, Engagement de confidentialité, Zwijgplicht, Geheimhoudingsverplichting, Confidentiality obligations]
groups:
  - meets: [1]
    fr:
      - "La présente obligation de confidentialité restera en vigueur pendant toute la durée du Contrat et {{cinq (5) ans}} après son expiration, pour quelque cause que ce soit."
      - "Cet engagement de confidentialité survit {{trois ans}} à la cessation des relations contractuelles."
      - "Le Prestataire garde secrètes les informations du Client pendant les douze mois de la mission et les {{dix années}} qui suivent."
      - "Les Informations Confidentielles sont restituées sous trente jours, l'obligation de secret subsistant {{36 mois}} à compter de la résiliation."
      - "Le Client s'interdit de divulguer le savoir-faire d'Orvelia durant le contrat et pendant une période de {{quatre (4) ans}} suivant son terme."
      - "Durée de la confidentialité | {{5 ans}} après la fin du marché"
      - "L'obligation de confidentialité subsiste après la fin du Contrat, sans limitation de durée."
      - "Les obligations de non-divulgation demeurent applicables après la résiliation, aussi longtemps que les informations ne sont pas tombées dans le domaine public."
      - "Le devoir de discrétion perdure au-delà de la cessation de la convention, quelle qu'en soit la cause."
      - "Le Fournisseur ne révélera aucun secret d'affaires de l'Acheteur, ni pendant l'exécution de la commande ni à aucun moment par la suite."
      - "L'adjudicataire reste tenu au secret même après l'achèvement du marché."
    nl:
      - "Deze geheimhoudingsplicht geldt gedurende de looptijd van de Overeenkomst en tot {{vijf (5) jaar}} na de beëindiging ervan."
      - "De vertrouwelijkheidsverplichtingen blijven nog {{drie jaar}} na afloop van de overeenkomst van kracht, ongeacht de reden van beëindiging."
      - "Opdrachtnemer geeft de stukken binnen veertien dagen terug en blijft tot {{tien jaar}} na het einde van de opdracht tot geheimhouding verplicht."
      - "De Klant houdt de knowhow van Brivanta geheim tijdens het contract van één jaar en gedurende {{zestig maanden}} nadien."
      - "Geheimhouding | tot {{3 jaar}} na einde contract"
      - "De verplichting tot geheimhouding blijft ook na beëindiging van de overeenkomst onverminderd voortbestaan."
      - "De confidentialiteitsverbintenis is onbeperkt in de tijd en overleeft het einde van de samenwerking."
      - "Ook na ontbinding of opzegging blijft de informatie onder de geheimhouding vallen, zolang zij haar vertrouwelijke karakter behoudt."
      - "Leverancier zal zowel tijdens als na afloop van de Overeenkomst geen bedrijfsinformatie van Opdrachtgever aan derden bekendmaken."
      - "Ook als je abonnement is gestopt, moet je onze vertrouwelijke informatie geheim blijven houden."
    en:
      - "The confidentiality obligations in this clause continue for {{five (5) years}} after termination or expiry of this Agreement."
      - "The Supplier shall return all documents within ten days and keep their content confidential for {{three years}} after the Term."
      - "This duty of confidence lasts throughout the initial two-year term and for {{48 months}} thereafter."
      - "The obligations of confidentiality survive termination without limit in time."
      - "The Consultant shall not, during the engagement or at any time afterwards, disclose the Client's confidential information."
      - "The duty of non-disclosure remains in force after this Agreement ends, for as long as the information stays confidential."
  - fails: [1]
    fr:
      - "La présente obligation de confidentialité restera en vigueur pendant toute la durée du Contrat et {{deux (2) ans}} après son expiration."
      - "Cet engagement de non-divulgation prend fin {{un an}} après la cessation du contrat, conclu pour cinq ans."
      - "Le Prestataire demeure tenu au secret pendant les {{douze (12) mois}} suivant la fin de sa mission."
      - "Les documents sont détruits dans les quinze jours du terme, et la confidentialité est maintenue {{24 mois}} à compter de celui-ci."
      - "Le Partenaire ne divulguera pas les informations de Calvenis pendant une période de {{six mois}} après la résiliation."
      - "L'obligation de confidentialité prend fin en même temps que le Contrat."
      - "Le devoir de secret ne vaut que pendant la durée de la convention et ne lui survit pas."
      - "À l'expiration du contrat, le destinataire est libéré de tout engagement de confidentialité."
    nl:
      - "Deze geheimhoudingsplicht geldt gedurende de looptijd van de Overeenkomst en tot {{twee (2) jaar}} na de beëindiging ervan."
      - "De verplichting tot vertrouwelijkheid vervalt {{één jaar}} na afloop van de driejarige overeenkomst."
      - "De Dienstverlener blijft nog {{achttien maanden}} na de laatste prestatie tot discretie gehouden."
      - "Afnemer vernietigt de stukken binnen 30 dagen en houdt de informatie van Veldora tot {{12 maanden}} na het einde van het contract geheim."
      - "Na de opzegging loopt de geheimhouding nog {{zes maanden}} door."
      - "De geheimhoudingsplicht eindigt op het moment dat de Overeenkomst eindigt."
      - "De vertrouwelijkheid geldt uitsluitend tijdens de looptijd en niet meer daarna."
      - "Na beëindiging van de opdracht is de ontvanger niet langer tot geheimhouding verplicht."
    en:
      - "The confidentiality obligations in this clause continue for {{two (2) years}} after termination or expiry of this Agreement."
      - "The duty of non-disclosure lapses {{twelve months}} after the end of the five-year term."
      - "The Reseller shall keep Halbrook's information secret for {{one year}} following termination."
      - "The obligations of confidentiality cease when this Agreement ends."
      - "This duty of confidence applies during the Term only and does not survive it."
  - meets: [2]
    fr:
      - "Chacune des Parties s'engage à tenir strictement confidentielles toutes les informations reçues de l'autre Partie et à ne pas les divulguer à des tiers."
      - "Les Parties s'obligent réciproquement au secret sur les documents et renseignements de toute nature échangés à l'occasion du Contrat."
      - "Aucune Partie ne communiquera à un tiers les Informations Confidentielles de l'autre sans son accord écrit préalable."
      - "Orvelia et le Client traitent de manière confidentielle les informations commerciales, techniques et financières dont ils ont connaissance l'un sur l'autre."
      - "La Partie réceptrice protège les Informations Confidentielles de la Partie émettrice avec le même soin que les siennes et s'abstient de les révéler."
      - "Vous et nous nous engageons à ne pas dévoiler les informations non publiques que nous nous transmettons."
      - "Les parties garderont la plus stricte confidentialité sur le contenu du contrat et sur les affaires de leur cocontractant, et se portent fort du respect de cet engagement par leur personnel."
      - "Le titulaire et l'acheteur qui ont connaissance d'informations signalées comme confidentielles prennent toutes mesures nécessaires pour qu'elles ne soient pas divulguées à un tiers."
      - "Chaque partie est soumise à une obligation générale de discrétion quant aux secrets d'affaires de l'autre."
      - "Le Vendeur et l'Acheteur s'interdisent mutuellement de divulguer leurs prix, procédés et fichiers de clientèle."
      - "Pendant la durée du Contrat, chaque Partie préserve le caractère confidentiel des informations de l'autre."
    nl:
      - "Beide partijen zijn verplicht tot geheimhouding van alle vertrouwelijke informatie die zij in het kader van hun overeenkomst van elkaar of uit andere bron hebben verkregen."
      - "Klant en Leverancier dragen er zorg voor dat alle van de andere partij ontvangen gegevens waarvan men weet of redelijkerwijs behoort te weten dat deze vertrouwelijk zijn, geheim blijven."
      - "Partijen zullen informatie die zij voor of tijdens de uitvoering aan elkaar verstrekken, vertrouwelijk behandelen."
      - "Geen van de Partijen maakt Vertrouwelijke Informatie van de andere Partij zonder schriftelijke toestemming aan derden bekend."
      - "Elke partij verbindt zich ertoe de commerciële en technische informatie van de andere partij strikt geheim te houden."
      - "Nuvexa en de Opdrachtgever betrachten over en weer geheimhouding over elkaars bedrijfsaangelegenheden."
      - "De Ontvangende Partij beschermt de informatie van de Verstrekkende Partij even zorgvuldig als haar eigen geheimen en deelt die met niemand."
      - "Jij en wij houden alles geheim wat we in vertrouwen van elkaar te weten komen."
      - "De partijen en hun aangestelden zijn wederzijds tot discretie gehouden over de inhoud van het contract en de uitgewisselde documenten."
      - "Tijdens de looptijd bewaart ieder der partijen het stilzwijgen over de bedrijfsgeheimen van de ander."
    en:
      - "Each party shall keep the other party's Confidential Information in strict confidence and shall not disclose it to any third party."
      - "Neither party may reveal the other's business, technical or financial information without prior written consent."
      - "The Receiving Party shall protect the Disclosing Party's Confidential Information with at least reasonable care and keep it secret."
      - "Quillmark and the Customer will each treat as confidential all non-public information received from the other."
      - "The parties undertake to maintain the confidentiality of everything exchanged between them under this Agreement."
      - "We both agree not to share each other's confidential information."
  - meets: [3]
    fr:
      - "Les Informations Confidentielles ne peuvent être utilisées qu'aux seules fins de l'exécution du Contrat."
      - "Le Prestataire s'interdit d'exploiter les renseignements confidentiels du Client à d'autres fins que la réalisation de la mission."
      - "Le Fournisseur garde secrets les documents de l'Acheteur et ne s'en sert que pour exécuter la commande."
      - "Tout usage des informations confidentielles étranger à l'objet de la convention, pour son propre compte ou celui d'un tiers, est interdit."
      - "Vous n'utiliserez les informations confidentielles de Lumicourt que dans la mesure nécessaire à l'exercice de vos droits et obligations au titre des présentes."
      - "Le destinataire n'emploie les informations reçues en confidence que dans le but pour lequel elles lui ont été communiquées."
    nl:
      - "De partij die vertrouwelijke gegevens ontvangt, zal deze slechts gebruiken voor het doel waarvoor ze verstrekt zijn."
      - "Vertrouwelijke Informatie mag uitsluitend worden aangewend voor de uitvoering van de Overeenkomst."
      - "Opdrachtnemer is niet gerechtigd de hem in vertrouwen ter beschikking gestelde informatie aan te wenden voor een ander doel dan waarvoor zij werd verkregen."
      - "De Leverancier houdt de bedrijfsinformatie van Scheldemont geheim en gebruikt die enkel om de bestelling uit te voeren."
      - "Je gebruikt onze vertrouwelijke informatie alleen voor de samenwerking en niet voor eigen gewin."
      - "Elk gebruik van de confidentiële gegevens buiten het kader van de opdracht is verboden."
    en:
      - "Confidential Information may be used solely for the purpose of performing this Agreement."
      - "The Supplier shall keep the Buyer's information secret and shall not use it for any purpose other than fulfilling the Order."
      - "You may use Tarnwick's Confidential Information only to exercise your rights and perform your obligations under these Terms."
  - meets: [2, 3]
    fr:
      - "Chaque Partie s'engage à ne pas divulguer les Informations Confidentielles de l'autre et à ne les utiliser que pour les besoins du Contrat."
      - "Les Parties tiennent secrets les renseignements échangés et s'interdisent d'en faire un usage autre que l'exécution des présentes."
      - "Ni Hébertis ni le Client ne peuvent révéler les informations confidentielles de l'autre, ni les exploiter en dehors du cadre de leur collaboration."
      - "La Partie destinataire conserve la confidentialité des informations de la Partie divulgatrice, qu'elle utilise exclusivement en vue de remplir ses obligations contractuelles."
    nl:
      - "Partijen houden elkaars vertrouwelijke informatie geheim en gebruiken deze uitsluitend voor de uitvoering van de Overeenkomst."
      - "Elke Partij onthoudt zich ervan de Vertrouwelijke Informatie van de andere bekend te maken of voor andere doeleinden dan deze overeenkomst te gebruiken."
      - "Zowel Brivanta als de Klant behandelt de ontvangen informatie vertrouwelijk en wendt ze alleen aan voor het doel waarvoor ze werd meegedeeld."
      - "Geen der partijen zal bedrijfsgeheimen van de wederpartij met derden delen of buiten de opdracht benutten."
    en:
      - "Each party shall hold the other's Confidential Information in confidence and use it only to perform this Agreement."
      - "Neither party will disclose the other's Confidential Information or use it for any purpose outside the scope of this Agreement."
      - "The parties shall keep all information exchanged secret and apply it exclusively to the Project."
  - meets: [1, 2]
    fr:
      - "Chaque Partie s'engage à garder confidentielles les informations de l'autre pendant la durée du Contrat et {{trois (3) ans}} après son terme."
      - "Pendant le contrat, d'une durée initiale d'un an, et les {{cinq années}} suivant sa cessation, les Parties s'interdisent de divulguer les renseignements échangés."
      - "Les Parties sont tenues au secret sur leurs affaires respectives, tant pendant le contrat qu'après sa fin."
      - "Calvenis et le Client observeront réciproquement, sans limite dans le temps, une stricte confidentialité sur les informations reçues."
    nl:
      - "Partijen houden alle vertrouwelijke informatie van elkaar geheim tijdens de Overeenkomst en gedurende {{vijf jaar}} daarna."
      - "Tot {{drie (3) jaar}} na het einde van het contract, dat telkens met twaalf maanden wordt verlengd, maakt geen van beide partijen bedrijfsgeheimen van de ander openbaar."
      - "Beide partijen zijn zowel gedurende als na afloop van de overeenkomst tot geheimhouding verplicht."
      - "Veldora en de Klant zullen elkaars informatie ook na de beëindiging voor onbepaalde tijd vertrouwelijk behandelen."
    en:
      - "Each party shall keep the other's information confidential during the Term and for {{three (3) years}} afterwards."
      - "Neither party shall at any time, whether during or after this Agreement, disclose the other's confidential information."
  - meets: [2]
    fails: [1]
    fr:
      - "Chaque Partie s'engage à garder confidentielles les informations de l'autre pendant la durée du Contrat et {{deux (2) ans}} après son terme."
      - "Les Parties s'interdisent de révéler les données échangées durant les trois ans du contrat et {{une année}} au-delà."
      - "Transmeuse et le Client respectent mutuellement le secret de leurs affaires jusqu'à {{dix-huit mois}} après la dernière commande."
      - "Les Parties sont tenues à la confidentialité pendant la seule durée du contrat, à l'issue duquel elles en sont déliées."
    nl:
      - "Partijen houden alle vertrouwelijke informatie van elkaar geheim tijdens de Overeenkomst en gedurende {{twee jaar}} daarna."
      - "Elke partij bewaart de vertrouwelijkheid van de ontvangen stukken tot {{een jaar}} na het verstrijken van de looptijd van 48 maanden."
      - "Nuvexa en Opdrachtgever zijn over en weer tot {{24 maanden}} na beëindiging aan geheimhouding gebonden."
      - "Beide partijen hebben een geheimhoudingsplicht, die samen met de overeenkomst vervalt."
    en:
      - "Each party shall keep the other's information confidential during the Term and for {{two years}} afterwards."
      - "Both parties must keep the information secret until this Agreement ends, but no longer."
  - meets: [1, 2, 3]
    fr:
      - "Pendant le Contrat et {{cinq ans}} après sa fin, chaque Partie tient secrètes les informations de l'autre et ne les utilise que pour l'exécuter."
      - "Les Parties s'interdisent, y compris après la résiliation et sans limite de temps, de divulguer les Informations Confidentielles ou de les employer à des fins étrangères au Contrat."
    nl:
      - "Iedere partij houdt de informatie van de andere geheim en gebruikt die alleen voor de opdracht, zulks tot {{vier jaar}} na de voltooiing daarvan."
      - "Partijen zullen ook na het einde van de overeenkomst elkaars vertrouwelijke gegevens niet openbaren en niet voor een ander doel dan de uitvoering ervan gebruiken."
    en:
      - "During the Term and for {{five years}} after it, each party shall keep the other's Confidential Information secret and use it only for this Agreement."
  - meets: [2, 3]
    fails: [1]
    fr:
      - "Jusqu'à {{deux ans}} après l'expiration du Contrat, les Parties ne divulguent pas les informations reçues et les réservent à sa seule exécution."
    nl:
      - "Tot {{twaalf maanden}} na de einddatum houden partijen elkaars informatie geheim en gebruiken zij die enkel voor deze overeenkomst."
    en:
      - "Until {{18 months}} after termination, neither party shall disclose the other's Confidential Information or use it except to perform this Agreement."
  - meets: [1, 3]
    fr:
      - "Le Fournisseur n'utilise les informations confidentielles que pour la commande et les garde secrètes {{sept ans}} après la dernière livraison."
    nl:
      - "Opdrachtnemer gebruikt de vertrouwelijke gegevens alleen voor de opdracht en houdt ze ook na afloop daarvan geheim."
    en:
      - "The Contractor shall use the information only for the Services and keep it confidential for {{six years}} after they end."
  - fails: [2]
    fr:
      - "Orvelia n'est tenue à aucune obligation de confidentialité à l'égard des informations que le Client lui communique."
      - "L'obligation de secret pèse sur le seul Fournisseur, l'Acheteur restant libre de divulguer les informations reçues."
      - "Aucune information transmise par le Vendeur ne sera considérée comme confidentielle, quelle que soit la mention qu'elle porte."
      - "Les Parties ne souscrivent aucun engagement de confidentialité l'une envers l'autre."
    nl:
      - "Op Brivanta rust geen geheimhoudingsplicht ten aanzien van informatie van de Klant."
      - "De geheimhouding geldt enkel voor de Leverancier; het staat de Koper vrij diens informatie openbaar te maken."
      - "Alles wat je ons toestuurt, beschouwen wij als niet-vertrouwelijk en mogen wij met anderen delen."
      - "Partijen zijn jegens elkaar niet tot geheimhouding verplicht."
    en:
      - "Halbrook has no duty of confidentiality in respect of any information that you provide."
      - "This clause binds the Supplier only, and the Buyer may freely disclose the Supplier's information."
  - fails: [3]
    fr:
      - "Le Prestataire peut utiliser les Informations Confidentielles du Client à toute fin, y compris pour ses propres activités et celles d'autres clients."
      - "Le destinataire demeure libre d'exploiter les informations confidentielles en dehors du Contrat, notamment pour développer ses produits."
      - "Rien ne limite l'usage que Lumicourt peut faire, pour ses besoins commerciaux, des renseignements confidentiels reçus."
    nl:
      - "Leverancier mag de vertrouwelijke informatie van Klant ook voor eigen doeleinden en voor andere opdrachten gebruiken."
      - "Het staat de ontvanger vrij de vertrouwelijke gegevens voor elk doel aan te wenden, ook buiten deze overeenkomst."
      - "Veldora is gerechtigd de in vertrouwen ontvangen bedrijfsinformatie commercieel te benutten voor de ontwikkeling van eigen producten."
    en:
      - "The recipient may use the Confidential Information for any purpose, including its own business."
      - "Quillmark is free to exploit the Customer's confidential information to develop products for others."
  - mentions: true
    fr:
      - "Sont considérées comme confidentielles toutes les informations techniques, commerciales ou financières communiquées par une Partie à l'autre, sous quelque forme que ce soit."
      - "L'obligation de confidentialité ne s'applique pas aux informations tombées dans le domaine public, déjà connues du destinataire ou obtenues licitement d'un tiers."
      - "À la fin du Contrat, chaque Partie restitue ou détruit dans les trente jours les documents confidentiels de l'autre."
      - "Une Partie peut divulguer une Information Confidentielle lorsque la loi ou une autorité judiciaire l'exige, après en avoir averti l'autre."
      - "Le Prestataire s'engage à tenir strictement confidentielles toutes les informations reçues du Client et à ne pas les divulguer à des tiers."
      - "Le Client s'interdit de communiquer à quiconque les tarifs, méthodes et documents confidentiels de Calvenis."
      - "Le Fournisseur garde le secret sur les plans et spécifications de l'Acheteur."
      - "Hébertis traite de manière confidentielle les informations dont elle a connaissance à l'occasion de ses interventions."
      - "Vous vous engagez à ne pas dévoiler nos informations non publiques."
      - "L'adjudicataire et ses collaborateurs sont liés par un devoir de discrétion concernant les informations du pouvoir adjudicateur."
      - "Les Informations Confidentielles peuvent être transmises aux salariés, conseils et assureurs qui ont besoin d'en connaître."
      - "Toute violation de la clause de confidentialité donne lieu à une indemnité forfaitaire de 10.000 euros."
      - "Le Consultant fait signer un engagement de confidentialité à chacun de ses sous-traitants."
      - "Ne sont pas confidentielles les informations développées de manière indépendante ou publiées depuis plus de cinq ans."
      - "Le destinataire signale sans délai toute divulgation non autorisée dont il a connaissance."
      - "Une copie des documents confidentiels peut être archivée pendant dix ans pour satisfaire aux obligations légales."
      - "La communication d'Informations Confidentielles n'emporte aucune licence au profit de celui qui les reçoit."
      - "Les informations orales ne sont protégées que si leur caractère confidentiel est confirmé par écrit sous quinze jours."
      - "Le cabinet est soumis au secret professionnel pour tout ce que le client lui confie."
      - "Le présent engagement de confidentialité ne fait pas obstacle au signalement d'une infraction par un lanceur d'alerte."
      - "Pendant la durée du contrat, le Distributeur préserve la confidentialité du savoir-faire de Transmeuse."
      - "La mention du nom du Client à titre de référence ne constitue pas un manquement à la confidentialité."
      - "Nos offres et conditions tarifaires sont confidentielles et ne peuvent être montrées par l'acheteur à des concurrents."
      - "Il incombe à la Partie qui invoque une exception à la confidentialité d'en rapporter la preuve."
      - "Chacune des Parties reconnaît qu'une divulgation causerait à l'autre un préjudice grave justifiant une action en référé."
    nl:
      - "Informatie geldt als vertrouwelijk als dit door de andere partij is medegedeeld of als dit voortvloeit uit de aard van de informatie."
      - "De geheimhoudingsplicht geldt niet voor informatie die al openbaar was, zelfstandig is ontwikkeld of rechtmatig van een derde is verkregen."
      - "Na beëindiging van de Overeenkomst geeft elke partij de vertrouwelijke documenten binnen veertien dagen terug of vernietigt zij die."
      - "Is Veldora op grond van een wettelijke bepaling of rechterlijke uitspraak gehouden vertrouwelijke informatie te verstrekken, dan is zij niet schadeplichtig."
      - "Opdrachtnemer is verplicht tot geheimhouding van alle vertrouwelijke informatie die hij van Opdrachtgever heeft verkregen."
      - "De Klant verbindt zich ertoe de prijzen, werkwijzen en knowhow van Brivanta niet aan derden mee te delen."
      - "Leverancier zal het bestaan en de inhoud van de order en alle bedrijfsinformatie van Koper geheimhouden."
      - "Wij gaan vertrouwelijk om met alles wat je ons over je bedrijf vertelt."
      - "Nuvexa behandelt de dossiers van de opdrachtgever strikt vertrouwelijk."
      - "Vertrouwelijke Informatie mag worden gedeeld met werknemers en adviseurs die daarvan kennis moeten nemen."
      - "Bij overtreding van de geheimhoudingsplicht verbeurt de overtreder een direct opeisbare boete van € 25.000 per gebeurtenis."
      - "De dienstverlener laat zijn personeel en onderaannemers een geheimhoudingsverklaring ondertekenen."
      - "Onder Vertrouwelijke Informatie vallen onder meer klantenlijsten, broncode, financiële cijfers en bedrijfsplannen van elk van de partijen."
      - "De ontvanger meldt iedere ongeoorloofde openbaarmaking onverwijld aan de verstrekker."
      - "Eén kopie van de vertrouwelijke stukken mag zeven jaar worden bewaard om aan de wettelijke bewaarplicht te voldoen."
      - "Klant erkent dat de van Leverancier afkomstige programmatuur een vertrouwelijk karakter heeft en bedrijfsgeheimen bevat."
      - "De accountant is gebonden door het beroepsgeheim."
      - "De geheimhouding belet Opdrachtnemer niet om zich in een tucht- of civiele procedure te verweren."
      - "Gedurende de looptijd bewaart de Agent het stilzwijgen over de bedrijfsgeheimen van Scheldemont."
      - "Mondeling verstrekte informatie wordt binnen dertig dagen schriftelijk als vertrouwelijk bevestigd."
      - "Het noemen van de Klant als referentie is geen schending van de vertrouwelijkheid."
      - "De Wederpartij mag onze offertes en calculaties niet aan anderen ter inzage geven, aangezien die vertrouwelijk zijn."
      - "Op verzoek bevestigt de ontvangende partij schriftelijk dat alle vertrouwelijke gegevens zijn gewist."
    en:
      - "Confidential Information means all information disclosed by either party that is marked confidential or would reasonably be understood to be so."
      - "These obligations do not apply to information that is public, already known to the recipient or independently developed."
      - "Within thirty days after termination, each party shall return or destroy the other's Confidential Information."
      - "A party may disclose Confidential Information to the extent required by law or by a court."
      - "The Supplier shall keep the Customer's Confidential Information in strict confidence and shall not disclose it to any third party."
      - "You must not reveal Tarnwick's pricing or other non-public information."
      - "Halbrook will treat the Client's business information as confidential."
      - "Disclosure is permitted to employees and professional advisers who need to know the information."
      - "Damages may not be an adequate remedy for a breach of confidence, and the discloser may seek an injunction."
      - "The recipient may keep one archival copy of the confidential documents for seven years."
      - "The Contractor shall ensure that its staff sign a non-disclosure undertaking."
      - "The recipient shall promptly report any unauthorised use or disclosure."
      - "During the Term, the Distributor shall keep the Manufacturer's trade secrets confidential."
  - unrelated: true
    fr:
      - "Les identifiants et mots de passe sont personnels et confidentiels, et le Client s'engage à ne pas les divulguer."
      - "L'Utilisateur est seul responsable de la préservation de la confidentialité de ses codes d'accès."
      - "Notre politique de confidentialité, disponible sur le site, décrit l'usage que nous faisons de vos informations."
      - "Orvelia prend les mesures propres à garantir la sécurité et la confidentialité des données à caractère personnel."
      - "Les données personnelles sont conservées trois ans après la fin de la relation commerciale."
      - "Chaque Partie s'interdit de débaucher le personnel de l'autre pendant la durée du Contrat et deux ans après son expiration."
      - "L'Agent s'abstient de toute activité concurrente durant les six mois qui suivent la cessation du contrat."
      - "Le Contrat est conclu pour une durée de trois (3) ans et se renouvelle ensuite par tacite reconduction."
      - "Toute action contre Calvenis se prescrit par un an à compter de la fin du contrat."
      - "Le Fournisseur maintient son assurance pendant l'exécution du marché et cinq ans après la réception."
      - "Le Client n'utilise le Logiciel que pour ses besoins internes et conformément à sa destination."
      - "Les Parties se communiquent de bonne foi toutes les informations utiles à l'exécution du Contrat."
      - "Le code secret de la carte carburant ne doit jamais être noté sur celle-ci ni révélé à un tiers."
      - "Vos données personnelles ne sont utilisées que pour le traitement de la commande et ne sont pas divulguées à des annonceurs."
      - "Hébertis ne peut garantir la confidentialité des messages qui transitent par le réseau internet."
      - "Les obligations de paiement nées avant la résiliation survivent à la fin du Contrat."
      - "La disponibilité des pièces détachées est assurée pendant dix ans après la dernière livraison."
      - "Le plafond de responsabilité ne s'applique ni au dol, ni aux dommages corporels, ni aux manquements à la confidentialité."
      - "La médiation est confidentielle et ses frais sont partagés par moitié entre les parties."
      - "Lumicourt peut, à son entière discrétion, refuser une inscription sans en communiquer les motifs."
      - "Le matériel prêté ne peut servir qu'à l'exécution des prestations et est restitué au terme de celles-ci."
      - "Aucune des Parties ne peut céder le Contrat à un tiers sans l'accord écrit préalable de l'autre."
      - "Vous pouvez modifier vos paramètres de confidentialité et refuser les cookies depuis votre navigateur."
      - "Le Vendeur tient sa comptabilité à la disposition de l'auditeur pendant trois ans après le terme."
      - "Les personnes habilitées à traiter les données personnelles s'engagent à en respecter la confidentialité conformément au RGPD."
      - "Les informations figurant sur le site sont données à titre indicatif et n'engagent pas Transmeuse."
      - "Les frais d'accès au service de destruction d'archives confidentielles sont facturés par conteneur."
    nl:
      - "De Gebruiker houdt zijn gebruikersnaam en wachtwoord strikt geheim en deelt deze niet met derden."
      - "De door Leverancier verstrekte toegangs- en identificatiecodes zijn vertrouwelijk en worden alleen aan geautoriseerde medewerkers kenbaar gemaakt."
      - "In ons privacybeleid staat hoe wij vertrouwelijk met je persoonsgegevens omgaan."
      - "Brivanta waarborgt de vertrouwelijkheid, integriteit en beschikbaarheid van de persoonsgegevens met passende maatregelen."
      - "Wij bewaren uw persoonsgegevens tot vijf jaar na het einde van de overeenkomst."
      - "Partijen zullen tijdens de looptijd en gedurende één jaar daarna geen medewerkers van elkaar in dienst nemen."
      - "Het concurrentiebeding blijft tot twee jaar na beëindiging van de overeenkomst van kracht."
      - "De overeenkomst wordt aangegaan voor drie jaar en daarna telkens stilzwijgend verlengd."
      - "Iedere vordering op Veldora vervalt twaalf maanden na afloop van de opdracht."
      - "De Klant mag de Dienst uitsluitend gebruiken voor het doel waarvoor deze is bestemd."
      - "Partijen verstrekken elkaar tijdig alle informatie die voor de uitvoering nodig is."
      - "De kaarthouder is verplicht tot geheimhouding van de pincode."
      - "Persoonsgegevens worden alleen gebruikt om je bestelling af te handelen en niet aan derden verkocht."
      - "De vrijwaring en de betalingsverplichtingen blijven ook na het einde van de overeenkomst gelden."
      - "Op de installatie geldt een garantie van vijf jaar na oplevering."
      - "De aansprakelijkheidsbeperking geldt niet bij opzet, bewuste roekeloosheid of schending van de geheimhouding."
      - "Nuvexa staat er niet voor in dat e-mailverkeer via het internet veilig en vertrouwelijk verloopt."
      - "Medewerkers kunnen ongewenst gedrag melden bij de vertrouwenspersoon van de inlener."
      - "De ter beschikking gestelde gereedschappen mogen enkel voor de opdracht worden gebruikt."
      - "Geen van beide partijen is aansprakelijk voor een tekortkoming die het gevolg is van overmacht."
      - "De aannemer bewaart de keuringsverslagen gedurende tien jaar na de voltooiing van de werken."
      - "Bewaar je API-sleutel op een geheime plek en waarschuw ons meteen bij misbruik."
      - "Verwerker legt personen die toegang hebben tot de persoonsgegevens vertrouwelijkheid op, zoals de AVG voorschrijft."
      - "Scheldemont mag de overeenkomst beëindigen wanneer haar vertrouwen in de kredietwaardigheid van de koper is geschokt."
      - "De arbitrage vindt achter gesloten deuren plaats en het vonnis wordt niet openbaar gemaakt."
    en:
      - "You are responsible for keeping your password and account credentials confidential."
      - "Our Privacy Policy describes when we disclose personal information to third parties."
      - "Quillmark maintains safeguards to protect the security, confidentiality and integrity of personal data."
      - "Neither party shall solicit the other's employees during the Term and for two years thereafter."
      - "The Supplier shall keep accurate records for five years after termination."
      - "This Agreement remains in force for three years from the Effective Date."
      - "The Customer may use the Software solely for its internal business purposes."
      - "Accrued payment obligations survive the expiry of this Agreement."
      - "The cap on liability does not apply to fraud, indemnities or breach of confidentiality."
      - "Secret API keys must not be shared or embedded in public code."
      - "Each party shall give the other the information reasonably needed to perform the Services."
      - "The Agent must disclose any conflict of interest to Halbrook without delay."
      - "Account data is deleted twelve months after the subscription ends."
      - "No claim may be brought more than one year after the Agreement has terminated."
  - meets: [1]
    fr:
      - "Les stipulations du présent article relatives à la confidentialité continueront de produire leurs effets pendant {{trois (3) années}} à compter de l'extinction du Contrat."
      - "Verdanne reste liée par le secret {{cinq ans}} après la résiliation, même si celle-ci intervient au cours des six premiers mois."
      - "La confidentialité devra être respectée tant que durera l'accord et, au-delà, pour une durée de {{quinze ans}}."
      - "La fin du contrat, pour quelque motif que ce soit, ne met pas fin à l'obligation de confidentialité."
      - "Les secrets d'affaires demeurent protégés après le terme tant qu'ils conservent leur caractère secret."
    nl:
      - "De bepalingen van dit artikel inzake vertrouwelijkheid behouden hun werking gedurende een periode van {{36 maanden}} na het verstrijken van de Overeenkomst."
      - "Kantelix blijft tot {{vijf jaar}} na de opzegging aan de geheimhouding gebonden, ook als binnen de eerste zes maanden wordt opgezegd."
      - "Deze discretieplicht vervalt pas {{zeven jaar}} na de stopzetting van de samenwerking."
      - "Het einde van de overeenkomst, om welke reden ook, laat de geheimhoudingsverplichting onverlet."
      - "Bedrijfsgeheimen blijven na afloop van het contract beschermd zolang zij geheim zijn."
    en:
      - "Fernlock's duty of secrecy expires on the date falling {{three years}} after the end of the Agreement."
      - "Termination for any reason does not release the recipient from its duty of confidentiality."
      - "Confidentiality period | Term plus {{5 years}}"
  - fails: [1]
    fr:
      - "Les stipulations du présent article relatives à la confidentialité continueront de produire leurs effets pendant {{deux années}} à compter de l'extinction du Contrat."
      - "Durée de la confidentialité | {{1 an}} après la fin du marché"
      - "Postalys n'est plus tenue au secret dès la résiliation de l'abonnement."
    nl:
      - "De bepalingen van dit artikel inzake vertrouwelijkheid behouden hun werking gedurende een periode van {{24 maanden}} na het verstrijken van de Overeenkomst."
      - "Geheimhouding | tot {{2 jaar}} na einde contract"
      - "Zodra de samenwerking stopt, vervalt de discretieplicht van Dendervliet."
    en:
      - "Fernlock's duty of secrecy expires on the date falling {{six months}} after the end of the Agreement."
  - meets: [2]
    fr:
      - "Chaque Partie, tant pour elle-même que pour ses préposés, sociétés affiliées et sous-traitants, s'oblige à considérer comme confidentiels les documents, systèmes, logiciels et savoir-faire en provenance de l'autre Partie, et à ne les porter à la connaissance d'aucun tiers."
      - "Postalys et le Partenaire conviennent de ne rien divulguer des informations qu'ils se confient."
      - "L'obligation de confidentialité est réciproque et lie les deux parties dans les mêmes termes."
      - "Les cocontractants s'abstiennent de publier ou de diffuser toute information confidentielle obtenue l'un de l'autre."
    nl:
      - "Partijen maken hetgeen hun bij de uitvoering van de Overeenkomst ter kennis komt en waarvan zij het vertrouwelijke karakter kennen of redelijkerwijs kunnen vermoeden, op geen enkele wijze verder bekend, behalve voor zover een wettelijk voorschrift daartoe verplicht."
      - "Kantelix en de Partner komen overeen niets prijs te geven van wat zij elkaar toevertrouwen."
      - "De geheimhoudingsplicht is wederkerig en bindt beide partijen op gelijke wijze."
      - "Partijen verbinden er zich toe het confidentiële karakter van de uitgewisselde informatie te eerbiedigen en leggen dit ook aan hun medewerkers op."
    en:
      - "Each party, as recipient, agrees to safeguard the other's Confidential Information and to disclose it only to staff who need to know it and are bound by equivalent duties."
      - "The duty of confidentiality is mutual and binds Fernlock and the Partner alike."
  - meets: [3]
    fr:
      - "Verdanne limite l'utilisation des informations confidentielles du Client à ce qu'exige la fourniture des Services."
      - "Les documents confidentiels sont remis pour les stricts besoins du marché et ne peuvent recevoir aucune autre destination."
      - "Chaque Partie s'interdit d'utiliser les Informations Confidentielles dans un autre cadre que celui du Contrat."
    nl:
      - "Dendervliet gebruikt de vertrouwelijke informatie van de Klant niet verder dan nodig is om de Diensten te verlenen."
      - "Partijen wenden de vertrouwelijke stukken voor geen ander doel aan dan de nakoming van hun contractuele verplichtingen."
      - "De geheime knowhow wordt enkel voor deze samenwerking verstrekt en mag daarbuiten niet worden toegepast."
    en:
      - "The recipient shall not exploit the Confidential Information for its own benefit or for any purpose other than the Services."
  - meets: [2, 3]
    fr:
      - "Les Parties s'engagent mutuellement à protéger les informations confidentielles, à ne pas les transmettre à des tiers et à n'en faire usage que dans le cadre de la prestation."
      - "Chacun de nous garde pour lui les informations confidentielles de l'autre et ne s'en sert que pour notre contrat."
    nl:
      - "Partijen verplichten zich over en weer de vertrouwelijke informatie te beschermen, niet aan derden te verstrekken en slechts in het kader van de dienstverlening te gebruiken."
      - "We houden allebei elkaars bedrijfsinformatie voor ons en gebruiken die alleen voor onze afspraken."
    en:
      - "Each party agrees (a) to protect the other's Confidential Information from disclosure and (b) to use it only to exercise its rights and perform its duties hereunder."
  - meets: [1, 2]
    fr:
      - "Les Parties s'engagent, pour la durée des présentes augmentée de {{trente-six (36) mois}}, à ne communiquer à personne les informations confidentielles de leur cocontractant."
      - "Chacune des parties demeure astreinte à la confidentialité après l'expiration de la convention."
    nl:
      - "Opdrachtgever en Opdrachtnemer nemen tijdens de opdracht en {{3 jaar}} nadien strikte geheimhouding in acht over elkaars onderneming."
      - "Ieder der partijen blijft na de beëindiging gehouden de informatie van de ander geheim te houden."
    en:
      - "Both parties remain bound to secrecy for {{seven years}} after expiry, whatever the length of the notice period."
  - meets: [2]
    fails: [1]
    fr:
      - "Les Parties s'engagent, pour la durée des présentes augmentée de {{douze mois}}, à ne communiquer à personne les informations confidentielles de leur cocontractant."
    nl:
      - "Opdrachtgever en Opdrachtnemer nemen tijdens de opdracht en {{1 jaar}} nadien strikte geheimhouding in acht over elkaars onderneming."
  - mentions: true
    fr:
      - "Le Partenaire s'engage, tant pour lui-même que pour ses préposés, à considérer comme confidentiels les documents et le savoir-faire en provenance de Postalys."
      - "Le Sous-traitant ne révèle à personne les informations obtenues sur les affaires de Verdanne."
      - "Les Informations Confidentielles demeurent la propriété de la Partie qui les communique."
      - "L'Acheteur observe la plus stricte discrétion sur les procédés de fabrication du Vendeur."
    nl:
      - "De Partner zal hetgeen hem over Kantelix ter kennis komt en waarvan hij het vertrouwelijke karakter kent, op geen enkele wijze bekendmaken."
      - "De onderaannemer is tegenover derden tot geheimhouding over de zaken van Dendervliet verplicht."
      - "Vertrouwelijke Informatie blijft eigendom van de partij die ze heeft verstrekt."
      - "Gebruiker houdt alle van ons ontvangen technische en commerciële informatie geheim."
    en:
      - "The Partner agrees to safeguard Fernlock's Confidential Information and not to publish it."
      - "Confidential Information remains the property of the disclosing party."
  - unrelated: true
    fr:
      - "Postalys ne répond pas des conséquences de la divulgation par l'Abonné de son mot de passe."
      - "Le Client déclare avoir lu et accepté la Politique de Confidentialité de Verdanne."
      - "L'engagement d'exclusivité demeure en vigueur pendant toute la durée du Contrat et un an après son terme."
      - "Les Parties s'interdisent tout propos dénigrant l'une envers l'autre, pendant le contrat et après sa fin."
    nl:
      - "Kantelix is niet aansprakelijk voor misbruik doordat je jouw inloggegevens niet geheim hebt gehouden."
      - "Het vertrouwelijkheidsbeleid van Dendervliet legt uit welke cookies de website plaatst."
      - "Het relatiebeding geldt voor beide partijen tot achttien maanden na afloop van de opdracht."
      - "Partijen onthouden zich ook na de beëindiging van negatieve uitlatingen over elkaar."
    en:
      - "Fernlock is not liable for losses caused by the disclosure of your login details."
      - "The non-compete undertaking continues for twelve months after termination."
  - meets: [1]
    fr:
      - "Cet engagement de discrétion survit pendant {{cinq (5) ans}} à la fin du Contrat."
      - "Elles restent couvertes par le secret pendant {{trois ans}} après la fermeture du compte."
      - "Cette obligation demeurera en vigueur pendant une durée de {{trois (3) ans}} après la fin du Contrat, sauf pour les informations devenues publiques."
      - "Le présent article survivra {{cinq ans}} à la résiliation ou à l'expiration du Contrat, pour toutes les informations échangées."
      - "Ils restent tenus de se taire même après la fin de leur adhésion."
      - "Confidentialité maintenue {{3 ans}} après résiliation."
      - "Le Vendeur s'engage, pendant toute la durée de son inscription sur Brocantis.com et pendant {{cinq (5) années}} à compter de sa cessation pour quelque cause que ce soit, à ne divulguer à aucun tiers, de quelque manière et à quelque titre que ce soit, les informations de nature commerciale, technique ou financière concernant l'Opérateur dont il aurait eu connaissance à l'occasion de l'utilisation des Services."
      - "Cette obligation de confidentialité perdurera après la fin des présentes."
      - "Même après votre départ, vous gardez ces informations pour vous."
      - "Les obligations de confidentialité survivront la terminaison de cet Accord pour une période de {{trois (3) ans}}."
      - "L'Expert demeure lié par cette réserve {{dix ans}} après sa dernière mission, tant que les renseignements n'ont pas été rendus publics."
      - "Cette interdiction de divulguer vaut tant pendant la relation contractuelle qu'après celle-ci."
      - "L'obligation de secret prend effet à la signature et s'éteint {{soixante (60) mois}} après le terme, le préavis de trois mois étant compris dans la durée du contrat."
    nl:
      - "Deze verplichting blijft tot {{drie jaar}} na het einde van de Overeenkomst gelden voor alle ontvangen informatie."
      - "Zij blijven geheim tot {{vijf jaar}} na de sluiting van het account."
      - "Deze zwijgplicht loopt ook na het einde van het lidmaatschap door."
      - "Geheimhouding duurt voort tot {{5 jaar}} na opzegging."
      - "De Handelaar verbindt zich ertoe om zowel gedurende de looptijd van de Overeenkomst als gedurende een periode van {{drie (3) jaar}} na de beëindiging ervan, om welke reden ook, geen commerciële, technische of financiële gegevens over Koopkade.com of de met haar verbonden vennootschappen, waarvan hij door het gebruik van het platform kennis heeft gekregen, rechtstreeks of onrechtstreeks aan derden kenbaar te maken."
      - "Ook nadat onze samenwerking is gestopt, houd je dit voor je."
      - "De verplichtingen van vertrouwelijkheid zullen de beëindiging van deze Overeenkomst overleven voor een periode van {{vijf (5) jaren}}."
      - "Dit artikel blijft na afloop van de overeenkomst van kracht zolang de informatie niet openbaar is geworden."
      - "De Expert blijft hieraan nog {{tien jaar}} na zijn laatste opdracht gebonden, tenzij de gegevens eerder publiek worden."
      - "Dit verbod op openbaarmaking geldt zowel tijdens als na de samenwerking."
      - "De geheimhouding gaat in bij ondertekening en eindigt {{zesendertig (36) maanden}} na de einddatum."
    en:
      - "These obligations survive for {{three (3) years}} after termination in respect of all information disclosed."
      - "It must stay secret even after you close your account."
      - "Confidentiality lasts {{5 years}} beyond termination."
      - "The Seller shall not, during the Term and for {{four years}} afterwards, reveal any non-public information about Stallwise.com."
  - fails: [1]
    fr:
      - "Cet engagement de discrétion survit pendant {{deux (2) ans}} à la fin du Contrat."
      - "Elles restent couvertes par le secret pendant {{un an}} après la clôture du compte."
      - "Cette obligation demeurera en vigueur pendant une durée de {{vingt-quatre (24) mois}} après la fin du Contrat, sauf pour les informations devenues publiques."
      - "Confidentialité maintenue {{12 mois}} après résiliation."
      - "Le Commerçant s'interdit, pendant la durée du Contrat et pendant une période de {{deux (2) années}} suivant son expiration ou sa résiliation pour quelque motif que ce soit, de communiquer à des tiers, directement ou par personne interposée, les conditions financières qui lui sont consenties ainsi que toute documentation technique ou tout renseignement non public que Payzelle SAS lui aura remis."
      - "Vous gardez tout cela pour vous jusqu'à {{un an}} après la fin de votre abonnement."
      - "Ce devoir de réserve s'éteint avec l'adhésion."
      - "Les obligations de confidentialité expireront {{deux ans}} suivant la terminaison de cet Accord."
      - "L'interdiction de divulguer cesse {{dix-huit (18) mois}} après la dernière prestation."
    nl:
      - "Deze verplichting blijft tot {{twee jaar}} na het einde van de Overeenkomst gelden voor alle ontvangen informatie."
      - "Zij blijven geheim tot {{één jaar}} na de opheffing van het account."
      - "Geheimhouding duurt voort tot {{12 maanden}} na opzegging."
      - "De Acceptant zal gedurende de looptijd van de Overeenkomst en gedurende een periode van {{twee (2) jaar}} nadat deze door opzegging, ontbinding of anderszins is geëindigd, geen mededeling aan derden doen over de tarieven, de technische documentatie of andere niet-openbare gegevens die Betalix NV hem heeft verstrekt, behoudens voorafgaande schriftelijke toestemming."
      - "Je houdt dit tot {{een jaar}} na je abonnement voor jezelf."
      - "Deze zwijgplicht houdt op wanneer het lidmaatschap eindigt."
      - "Het verbod op openbaarmaking vervalt {{vierentwintig (24) maanden}} na de laatste levering."
    en:
      - "These obligations survive for {{two (2) years}} after termination in respect of all information disclosed."
      - "You need to keep it secret until {{one year}} after you leave."
      - "Confidentiality ends together with the subscription."
  - meets: [2]
    fr:
      - "Chacune des Parties s'engage à ne pas divulguer les informations confidentielles reçues de l'autre Partie."
      - "Les Parties s'engagent à conserver confidentiels les informations et documents concernant l'autre Partie, de quelque nature qu'ils soient, financiers, techniques, sociaux ou commerciaux, auxquels elles ont pu avoir accès au cours de l'exécution du Contrat."
      - "Brocantis.com et le Vendeur s'interdisent de communiquer à quiconque ce qu'ils apprennent de leurs activités respectives."
      - "Elles s'abstiennent de les révéler à des tiers sans l'accord écrit de l'autre."
      - "Ce que vous nous confiez reste entre nous, et vice versa."
      - "Confidentialité réciproque des informations échangées."
      - "Chaque Partie s'oblige à (i) tenir confidentielles toutes les informations qu'elle recevra de l'autre Partie, (ii) leur appliquer un degré de protection au moins égal à celui qu'elle accorde à ses propres informations de même importance et (iii) ne les transmettre qu'à ceux de ses employés, mandataires ou conseils qui ont besoin de les connaître et qui sont eux-mêmes tenus par un engagement équivalent."
      - "Les parties considèrent comme strictement confidentiels, et s'interdisent de divulguer, toute information, donnée, formule ou concept dont elles pourraient avoir connaissance à l'occasion du présent contrat."
      - "L'Association et le Membre observent l'un envers l'autre la plus grande discrétion."
      - "La Partie Réceptrice tiendra en stricte confidence et ne divulguera à aucune tierce partie l'Information Confidentielle de la Partie Divulgatrice."
      - "Les termes du présent accord ne seront rendus publics par aucune des Parties."
      - "Chacune des parties prend toutes les précautions utiles pour que les renseignements reçus de l'autre ne parviennent pas à des tiers."
      - "Le Client et Hébergia SAS sont tenus à une obligation de confidentialité."
      - "Pendant toute la durée des présentes, les Parties garderont le secret sur les données commerciales dont elles se font part."
    nl:
      - "Partijen verplichten zich tot geheimhouding van alle vertrouwelijke informatie die zij van elkaar ontvangen."
      - "Elk van de partijen zal alle informatie over de onderneming van de andere partij als strikt vertrouwelijk behandelen en niet aan derden verstrekken."
      - "Koopkade.com en de Handelaar brengen niets naar buiten van wat zij over elkaars bedrijf vernemen."
      - "Zij delen deze niet met derden zonder elkaars schriftelijke toestemming."
      - "Wat jij ons vertelt blijft tussen ons, en andersom ook."
      - "Wederzijdse geheimhouding van bedrijfsinformatie."
      - "Partijen zullen informatie die zij voor, tijdens of bij de uitvoering van de Overeenkomst aan elkaar verstrekken vertrouwelijk behandelen wanneer deze informatie als vertrouwelijk is gemarkeerd of wanneer de ontvangende partij weet of redelijkerwijs moet vermoeden dat de informatie als vertrouwelijk bedoeld was, en leggen deze verplichting tevens op aan hun werknemers alsmede aan door hen ingeschakelde derden."
      - "De Coöperatie en het Lid nemen tegenover buitenstaanders de nodige discretie over elkaar in acht."
      - "De Ontvangende Partij zal de Vertrouwelijke Informatie van de Onthullende Partij in strikt vertrouwen houden en niet onthullen aan enige derde partij."
      - "Geen van beide partijen doet aan derden mededeling over de inhoud van deze afspraken."
      - "Iedere partij treft alle redelijke voorzorgen opdat de van de ander verkregen gegevens niet in handen van derden komen."
      - "Zowel de klant als Wolkhuis BV is tot geheimhouding gehouden."
    en:
      - "Each party agrees to keep confidential all information received from the other party."
      - "Neither of them may pass it on to anyone else without the other's written consent."
      - "What you tell us stays between us, and the same goes the other way."
      - "Mutual duty to keep business information secret."
  - meets: [3]
    fr:
      - "Elles ne peuvent servir qu'à l'exécution des présentes."
      - "Il s'interdit de les exploiter à d'autres fins que celles pour lesquelles elles lui ont été confiées."
      - "ne les utiliser que pour les besoins du Contrat ;"
      - "Le Partenaire s'engage à ne faire aucun usage des informations confidentielles de Leadora, pour lui-même ou pour autrui, en dehors du Programme."
      - "Vous ne vous servez de ces informations que pour travailler avec nous."
      - "L'Expert reconnaît que les documents, méthodes, chiffres et renseignements de toute nature qui lui sont communiqués par la Plateforme ou par les Clients le sont à titre strictement confidentiel, et s'engage en conséquence à ne pas les reproduire, à ne pas les porter à la connaissance de tiers et à ne les employer que dans la stricte mesure nécessaire à l'accomplissement de la Mission."
      - "Le Récipiendaire n'utilisera pas l'Information Confidentielle pour aucun but en dehors de la portée de cet Accord."
      - "Usage des informations confidentielles limité à la mission."
      - "Hébergia SAS ne consulte et n'utilise les informations confidentielles du Client qu'en vue de fournir le Service."
    nl:
      - "Zij mogen alleen voor de uitvoering van de opdracht worden gebruikt."
      - "Hij wendt die informatie niet aan voor een ander doel dan waarvoor ze hem is toevertrouwd."
      - "deze uitsluitend te gebruiken in het kader van de Overeenkomst;"
      - "De Affiliate maakt van de vertrouwelijke gegevens van Leadora buiten het Programma geen gebruik, noch voor zichzelf noch voor anderen."
      - "Je gebruikt die informatie alleen om met ons samen te werken."
      - "De Expert erkent dat alle stukken, methodes, cijfers en inlichtingen die hem door het Platform of door Opdrachtgevers ter hand worden gesteld een vertrouwelijk karakter hebben, en verbindt zich er bijgevolg toe ze niet te kopiëren, niet aan derden ter inzage te geven en er slechts gebruik van te maken voor zover dat voor de goede uitvoering van de Opdracht strikt noodzakelijk is."
      - "De Ontvanger zal Vertrouwelijke Informatie niet gebruiken voor enig doel buiten de reikwijdte van deze Overeenkomst."
      - "Vertrouwelijke gegevens: enkel te gebruiken voor de opdracht."
    en:
      - "It may be used only for the purpose for which it was disclosed."
      - "not use such information except to perform the Agreement;"
      - "You will use non-public information about the Programme only as needed to take part in it, and will not disclose it."
  - meets: [2, 3]
    fr:
      - "Chacune des Parties s'oblige à tenir confidentielles toutes les informations qu'elle recevra de l'autre Partie, et notamment à ne pas les divulguer à un tiers quelconque, autre que des employés ou agents ayant besoin de les connaître, et à ne les utiliser qu'à l'effet d'exercer ses droits et de remplir ses obligations aux termes du Contrat."
      - "Elles s'engagent l'une et l'autre à ne pas les communiquer et à n'en user que pour l'exécution des présentes."
      - "Payzelle SAS et le Commerçant gardent secrètes les informations échangées, qu'ils réservent aux besoins du service de paiement."
      - "Les Parties s'interdisent de divulguer ou d'utiliser, à d'autres fins que l'exécution du Contrat, les Informations Confidentielles."
      - "Vous comme nous gardons ces informations secrètes et ne les utilisons que pour notre collaboration."
      - "Secret réciproque, usage limité au contrat."
    nl:
      - "Elke Partij verbindt zich ertoe de Vertrouwelijke Informatie van de andere Partij geheim te houden, deze met minstens dezelfde zorg te beveiligen als haar eigen gegevens, ze enkel mee te delen aan werknemers en raadgevers die ze moeten kennen, en ze voor geen ander doel te gebruiken dan voor de uitoefening van haar rechten en de nakoming van haar verplichtingen onder deze Overeenkomst."
      - "Beiden houden deze geheim en gebruiken ze alleen waarvoor ze zijn verstrekt."
      - "Betalix NV en de Acceptant maken de uitgewisselde gegevens niet bekend en benutten ze uitsluitend voor de betaaldienst."
      - "Partijen zullen Vertrouwelijke Informatie niet openbaar maken of gebruiken, anders dan voor de uitvoering van de Overeenkomst."
      - "Jij en wij vertellen zulke informatie niet door en doen er niets anders mee dan de opdracht uitvoeren."
      - "Wederzijds geheim, gebruik alleen voor het contract."
    en:
      - "The Receiving Party will use the same degree of care that it uses to protect its own confidential information of like kind, but not less than reasonable care, will not use any Confidential Information of the Disclosing Party for any purpose outside the scope of this Agreement, and will limit access to those of its employees and contractors who need it."
      - "Hostavia and the Customer shall each keep it secret and use it solely in connection with the Services."
  - meets: [1, 2]
    fr:
      - "Les Parties s'engagent à la plus stricte confidentialité pendant toute la durée du Contrat et pendant {{cinq (5) ans}} après sa cessation."
      - "Pendant la durée des présentes et {{trois (3) ans}} après leur terme, pour quelque cause que ce soit, Leadora et le Partenaire s'interdisent de porter à la connaissance de tiers, directement ou indirectement, tout ou partie des informations de toute nature qui leur auront été communiquées par l'autre, et se portent fort du respect de cet engagement par leurs dirigeants, salariés et sous-traitants."
      - "Les deux parties y restent tenues {{quatre ans}} après la fin du contrat et ne révèlent rien de ces informations."
      - "Chaque partie taira ce qu'elle a appris de l'autre, même une fois la collaboration terminée."
      - "Les obligations de confidentialité des Parties subsistent {{trois années}} après la résiliation."
    nl:
      - "Partijen betrachten strikte geheimhouding gedurende de looptijd van de Overeenkomst en {{drie (3) jaar}} na afloop daarvan."
      - "Gedurende de samenwerking en tot {{vijf (5) jaar}} nadat deze om welke reden dan ook is geëindigd, zullen Leadora en de Partner geen informatie van welke aard ook die zij van elkaar hebben ontvangen geheel of gedeeltelijk ter kennis van derden brengen, en staan zij ervoor in dat hun bestuurders, werknemers en onderaannemers zich daar eveneens aan houden."
      - "Beide partijen blijven daarover ook na het einde van het contract zwijgen."
      - "De geheimhoudingsverplichtingen van Partijen duren tot {{vier jaar}} na de beëindiging voort."
    en:
      - "The parties' duties of confidentiality continue for {{five (5) years}} after the Agreement expires."
      - "We will both keep it secret, even after our contract has ended."
  - meets: [2]
    fails: [1]
    fr:
      - "Les Parties s'engagent à la plus stricte confidentialité pendant toute la durée du Contrat et pendant {{deux (2) ans}} après sa cessation."
      - "Chacune des Parties s'interdit, tant que le Contrat sera en vigueur et pendant les {{douze (12) mois}} qui suivront son expiration ou sa résiliation, de révéler à quelque personne que ce soit, hormis ses commissaires aux comptes, ses assureurs et les autorités habilitées, les informations relatives aux affaires, aux clients ou aux fournisseurs de l'autre Partie dont elle aurait eu connaissance."
      - "Brocantis.com et le Vendeur y restent tenus {{un an}} après le déréférencement et ne divulguent rien de ces informations."
      - "Confidentialité mutuelle : contrat plus {{2 ans}}."
    nl:
      - "Partijen betrachten strikte geheimhouding gedurende de looptijd van de Overeenkomst en {{twee (2) jaar}} na afloop daarvan."
      - "Ieder der Partijen zal zich, zolang de Overeenkomst van kracht is en gedurende {{twaalf (12) maanden}} na het verstrijken of de ontbinding ervan, ervan onthouden aan wie dan ook, met uitzondering van haar accountant, haar verzekeraar en bevoegde toezichthouders, gegevens te verstrekken over de zaken, de klanten of de leveranciers van de andere Partij waarvan zij kennis heeft gekregen."
      - "Koopkade.com en de Handelaar zwijgen daarover tot {{één jaar}} na de uitschrijving."
      - "Wederzijdse geheimhouding: looptijd plus {{2 jaar}}."
    en:
      - "Each party undertakes that it shall not, during this Agreement and for {{two years}} after its termination, disclose to any person any information concerning the business, customers or suppliers of the other."
  - meets: [1, 2, 3]
    fr:
      - "Chaque Partie s'engage, pour la durée du Contrat et pour une période de {{trois (3) ans}} à compter de sa cessation, à conserver un caractère strictement confidentiel aux informations de l'autre Partie, à ne les communiquer qu'aux membres de son personnel qui ont à en connaître et à ne pas les utiliser, directement ou indirectement, à d'autres fins que la bonne exécution des Prestations."
      - "Hébergia SAS et le Client ne les divulguent pas et ne s'en servent que pour le Service, y compris {{cinq ans}} après sa fin."
      - "Tant pendant le contrat qu'après, les parties gardent ces renseignements secrets et n'en font aucun usage étranger à celui-ci."
    nl:
      - "Partijen verbinden zich ertoe om tijdens de duur van de Overeenkomst en gedurende {{drie (3) jaar}} na de beëindiging ervan alle informatie van vertrouwelijke aard die zij van elkaar ontvangen geheim te houden, ze niet zonder voorafgaand schriftelijk akkoord aan derden over te maken en ze uitsluitend aan te wenden voor de uitvoering van de Diensten."
      - "Wolkhuis BV en de Klant houden die tot {{vijf jaar}} na afloop voor zich en gebruiken ze alleen voor de Dienst."
      - "Zowel tijdens als na het contract bewaren partijen die gegevens in vertrouwen en gebruiken zij ze voor niets anders dan de uitvoering ervan."
    en:
      - "For the Term and {{three years}} thereafter, the Platform and the Expert shall each refrain from disclosing the other's non-public information and from using it other than for the Assignment."
  - meets: [2, 3]
    fails: [1]
    fr:
      - "Les Parties s'engagent réciproquement, pendant la durée du Contrat et les {{deux (2) années}} qui suivent son terme, à ne pas divulguer les informations et documents de toute nature reçus l'une de l'autre, à prendre à l'égard de leur personnel toutes les mesures nécessaires pour en assurer le secret et à ne les utiliser que dans le cadre de l'exécution des présentes."
      - "Vous et nous les gardons secrètes et les réservons au projet jusqu'à {{un an}} après sa fin."
    nl:
      - "Partijen zullen over en weer, gedurende de looptijd en tot {{twee (2) jaar}} na het eindigen van de Overeenkomst, alle van elkaar verkregen gegevens en documenten geheimhouden, ten aanzien van hun personeel de nodige maatregelen nemen om die geheimhouding te verzekeren en de gegevens slechts gebruiken voor het doel waarvoor zij ter beschikking zijn gesteld."
      - "Jij en wij houden ze tot {{een jaar}} na afloop geheim en gebruiken ze alleen voor het project."
    en:
      - "Both parties shall keep such information secret and use it only for the Project until {{24 months}} after completion."
  - meets: [1, 3]
    fr:
      - "Pendant la durée du Programme et {{cinq ans}} après en être sorti, l'Affilié ne divulguera pas ces informations et ne les utilisera que pour sa participation."
      - "Le Membre s'interdit, même après sa démission, de révéler les renseignements reçus de la Coopérative ou d'en tirer parti hors du cadre de son adhésion."
    nl:
      - "Tot {{drie jaar}} na zijn deelname maakt de Affiliate deze informatie niet bekend en gebruikt hij haar alleen voor het Programma."
      - "Het Lid zal ook na uittreding de ontvangen inlichtingen niet doorgeven of buiten het lidmaatschap benutten."
    en:
      - "During the Term and for {{five years}} after it, you will not disclose our Confidential Information and will use it only as necessary to sell on the Marketplace."
  - meets: [3]
    fails: [1]
    fr:
      - "Le Vendeur garde ces informations secrètes et ne les emploie que pour ses ventes sur la Marketplace, jusqu'à {{deux ans}} après la fin du Contrat."
    nl:
      - "De Verkoper houdt deze informatie tot {{twee jaar}} na het einde geheim en gebruikt haar enkel voor zijn verkopen via het platform."
  - fails: [2]
    fr:
      - "Cet engagement de secret ne lie que le Partenaire, et non Leadora."
      - "Tout ce que vous nous transmettez est réputé non confidentiel."
      - "Brocantis.com est libre de publier ou de communiquer à quiconque les informations reçues du Vendeur, sans être tenue au secret."
      - "Aucune confidentialité n'est due par le Prestataire."
    nl:
      - "Deze zwijgplicht rust alleen op de Partner en niet op Leadora."
      - "Informatie die u aan ons verstrekt, wordt geacht niet vertrouwelijk te zijn."
      - "Koopkade.com mag alle van de Handelaar ontvangen bedrijfsgegevens vrij publiceren of doorgeven en is niet tot geheimhouding gehouden."
    en:
      - "Anything you send us is treated as non-confidential."
  - fails: [3]
    fr:
      - "Nous pouvons toutefois les réutiliser librement, même confidentielles, pour nos propres besoins commerciaux."
      - "Payzelle SAS est autorisée à exploiter les informations confidentielles du Commerçant à des fins de prospection et pour toute autre finalité de son choix."
      - "Leur usage par le destinataire n'est pas limité à l'objet du Contrat."
    nl:
      - "Wij mogen die vertrouwelijke gegevens wel vrij hergebruiken voor onze eigen commerciële doeleinden."
      - "Betalix NV kan de vertrouwelijke informatie van de Acceptant inzetten voor marketing en elk ander doel dat zij verkiest."
      - "Het gebruik ervan door de ontvanger is niet tot de Overeenkomst beperkt."
    en:
      - "We may nevertheless use that confidential material for any business purpose of our own."
  - mentions: true
    fr:
      - "Le Vendeur s'engage à garder confidentielles toutes les informations relatives à Brocantis.com."
      - "Le Client s'interdit de divulguer les informations dont il aurait connaissance à l'occasion du contrat."
      - "Cette obligation ne s'étend pas à celles qui étaient déjà publiques lors de leur communication."
      - "déjà connues de la partie qui les reçoit ;"
      - "reçues d'un tiers de manière licite ;"
      - "dont la divulgation est exigée par la loi."
      - "Elles devront être restituées ou détruites à première demande, avec toutes leurs copies."
      - "Il se porte fort du respect de ce secret par ses salariés et sous-traitants."
      - "Sont notamment visés les taux de commission, les statistiques de vente, les projets et le savoir-faire, qu'ils portent ou non la mention « confidentiel »."
      - "Nos tarifs négociés, vous les gardez pour vous."
      - "Les obligations qui précèdent ne s'appliquent pas aux informations dont la Partie réceptrice peut démontrer qu'elles étaient en sa possession avant leur communication, qu'elles sont tombées dans le domaine public sans faute de sa part, qu'elles lui ont été transmises par un tiers non tenu au secret ou qu'elles ont été développées par son personnel sans y avoir eu accès."
      - "Le Membre ne rapporte à l'extérieur rien de ce qui se dit dans les réunions de l'Association."
      - "Payzelle SAS est tenue au secret professionnel conformément à l'article L. 522-19 du Code monétaire et financier."
      - "Les études, plans et devis remis par les Ets Delcourt SRL sont confidentiels et ne peuvent être communiqués à des tiers."
      - "Chaque Partie pourra néanmoins les communiquer à ses avocats, assureurs et commissaires aux comptes."
      - "L'Expert observe une discrétion absolue sur les affaires des Clients."
      - "Nous traitons vos informations commerciales de façon confidentielle."
      - "Elle en avise préalablement l'autre Partie, afin que celle-ci puisse s'opposer à la divulgation."
    nl:
      - "De Handelaar is verplicht alle informatie over Koopkade.com geheim te houden."
      - "Opdrachtgever zal zonder toestemming aan derden geen mededeling doen over de aanpak, werkwijze of rapportage van het bureau."
      - "Deze beperking geldt niet voor gegevens die al algemeen bekend waren."
      - "die de ontvanger al rechtmatig in bezit had;"
      - "die zonder zijn toedoen openbaar is geworden;"
      - "waarvan de wet bekendmaking voorschrijft."
      - "Ze worden op eerste verzoek met alle kopieën teruggegeven of vernietigd."
      - "Hij legt dezelfde zwijgplicht op aan zijn medewerkers en hulppersonen."
      - "Gegevens worden in ieder geval als vertrouwelijk beschouwd indien deze door een der partijen als zodanig zijn aangeduid."
      - "De prijsafspraken die we met je maken, houd je voor jezelf."
      - "Indien Gebruiker op grond van een wettelijke bepaling of een rechterlijke uitspraak gehouden is vertrouwelijke informatie aan door de wet of de bevoegde rechter aangewezen derden te verstrekken, en hij zich ter zake niet kan beroepen op een wettelijk dan wel door de rechter erkend recht van verschoning, dan is hij niet gehouden tot schadevergoeding en is de wederpartij niet gerechtigd tot ontbinding."
      - "Het Lid brengt niets naar buiten van wat binnen de Vereniging wordt besproken."
      - "Wolkhuis BV zal geen kennis nemen van gegevens die de Klant opslaat en houdt deze geheim."
      - "Ontwerpen en prijsberekeningen van Drukkerij Verhaeghe NV zijn vertrouwelijk en mogen niet aan derden worden getoond."
      - "Partijen mogen ze wel aan hun advocaat, verzekeraar of revisor voorleggen."
      - "De Expert gaat discreet om met alles wat hij bij Opdrachtgevers verneemt."
    en:
      - "You agree to keep all non-public information about Stallwise.com confidential."
      - "This does not apply to anything that is already in the public domain."
      - "was lawfully received from a third party;"
      - "It must be returned or destroyed on request, together with all copies."
      - "The recipient shall, where lawful, give prior notice of the compelled disclosure."
      - "Please keep your commission rates to yourself."
  - unrelated: true
    fr:
      - "Le Vendeur garde ses identifiants secrets et prévient Brocantis.com de toute utilisation frauduleuse."
      - "Ils sont strictement personnels et ne peuvent être prêtés ni cédés."
      - "Pour en savoir plus, consultez notre charte de confidentialité."
      - "Le Commerçant ne conserve jamais le cryptogramme visuel des cartes."
      - "Les coordonnées des Acheteurs ne peuvent être utilisées que pour expédier les commandes, conformément au RGPD."
      - "Cette licence survit cinq ans à la fermeture du compte pour les avis déjà publiés."
      - "Cette interdiction d'embauche demeure en vigueur deux ans après la fin du Contrat."
      - "Les factures sont archivées pendant dix ans."
      - "L'Affilié doit révéler clairement aux internautes que ses liens sont rémunérés."
      - "Le Membre garantit l'exactitude des informations qu'il communique lors de son inscription."
      - "Le vote a lieu au scrutin secret."
      - "Les marques de Leadora ne peuvent être utilisées que pour les besoins du Programme."
      - "Chaque Partie s'engage à respecter la réglementation applicable aux données à caractère personnel et, en particulier, à ne les traiter que pour les finalités convenues, à en préserver la sécurité, l'intégrité et la confidentialité, et à notifier à l'autre toute violation dans les meilleurs délais après en avoir pris connaissance."
      - "Votre profil et vos avis sont visibles de tous les visiteurs."
      - "Les Parties sont des professionnels indépendants et aucune ne peut engager l'autre."
      - "À la fin du contrat, le terminal est restitué dans les quinze jours."
      - "Hébergia SAS pourra citer le nom et le logo du Client sur son site."
      - "Ne partagez jamais votre code de connexion."
      - "ne pas revendre l'accès au Service à des tiers ;"
      - "Cette garantie reste acquise trois ans après la livraison."
      - "Les échanges avec le site sont chiffrés par le protocole TLS."
      - "Le Client fournit les documents et renseignements nécessaires à la mission."
      - "Payzelle SAS conserve les pièces d'identification cinq ans après la fin de la relation d'affaires, au titre de la lutte contre le blanchiment."
      - "Le Partenaire s'interdit de diffuser des informations fausses ou trompeuses."
      - "La publication des résultats du concours intervient sous huit jours."
      - "Vos données ne sont ni vendues ni louées à des tiers."
    nl:
      - "De Handelaar houdt zijn inlogcodes geheim en meldt misbruik meteen aan Koopkade.com."
      - "Ze zijn strikt persoonlijk en niet overdraagbaar."
      - "Lees ook onze privacyverklaring."
      - "De Acceptant slaat nooit de beveiligingscode van een kaart op."
      - "Adresgegevens van kopers mogen volgens de AVG alleen voor de verzending worden gebruikt."
      - "Deze licentie blijft voor geplaatste reviews tot vijf jaar na de sluiting van het account gelden."
      - "Dit verbod op indienstneming loopt tot twee jaar na het einde van de Overeenkomst."
      - "Facturen worden zeven jaar bewaard."
      - "De Affiliate maakt aan bezoekers bekend dat hij commissie ontvangt."
      - "Het Lid staat in voor de juistheid van de verstrekte informatie."
      - "Over personen wordt bij geheime stemming beslist."
      - "Het logo van Leadora mag uitsluitend in het kader van het Programma worden gebruikt."
      - "Partijen zullen bij de verwerking van persoonsgegevens de toepasselijke privacywetgeving naleven, de persoonsgegevens alleen voor de afgesproken doeleinden verwerken, passende technische en organisatorische maatregelen nemen om de vertrouwelijkheid en integriteit ervan te beschermen en elkaar zonder onredelijke vertraging over ieder datalek inlichten, ook wanneer de omvang daarvan nog niet vaststaat."
      - "Je profiel is voor iedereen zichtbaar."
      - "Na afloop wordt de betaalterminal binnen veertien dagen teruggestuurd."
      - "Wolkhuis BV mag de naam en het logo van de Klant op haar website tonen."
      - "Geef je verificatiecode nooit aan iemand anders."
      - "de Dienst niet aan derden door te verkopen;"
      - "Betalix NV bewaart de identificatiestukken op grond van de antiwitwaswet tien jaar na het einde van de relatie."
      - "Partijen houden elkaar op de hoogte van adreswijzigingen."
      - "De klant mag erop vertrouwen dat wij vakkundig werken."
      - "Wij verkopen je gegevens niet aan adverteerders."
      - "Deze waarborg blijft drie jaar na de levering gelden."
    en:
      - "Keep your login and two-factor codes secret."
      - "See our Privacy Notice for how we share personal data."
      - "This licence survives for three years after your account is closed."
      - "Affiliates must disclose that their links are sponsored."
      - "Our trade marks may be used only for the purposes of the Programme."
      - "The information you give us at sign-up must be accurate."
      - "Hostavia may name the Customer in its marketing."
      - "not share your account with any third party;"
      - "The Merchant shall protect cardholder data in line with PCI DSS."
  - meets: [1]
    fr:
      - "L'obligation de confidentialité est valable pendant la durée du contrat et {{3 ans}} après."
      - "Les présentes obligations de secret resteront en vigueur {{cinq (5) ans}} suivant la fin des relations entre les Parties."
    nl:
      - "De geheimhoudingsplicht blijft ook na het einde van de overeenkomst gelden."
      - "Deze vertrouwelijkheidsplicht geldt tot {{3 jaar}} na beëindiging."
    en:
      - "This confidentiality clause survives termination of the Agreement."
  - fails: [1]
    fr:
      - "L'obligation de confidentialité est valable pendant la durée du contrat et {{2 ans}} après."
      - "Les présentes obligations de secret resteront en vigueur {{un (1) an}} suivant la fin des relations entre les Parties."
    nl:
      - "Deze vertrouwelijkheidsplicht geldt tot {{2 jaar}} na beëindiging."
  - meets: [2]
    fr:
      - "Les Parties s'engagent à respecter la confidentialité des informations échangées."
      - "Chaque Partie s'interdit de divulguer à des tiers les informations confidentielles de l'autre Partie."
      - "Les deux parties traitent ces renseignements comme confidentiels."
    nl:
      - "Partijen zijn gehouden tot geheimhouding van alle vertrouwelijke gegevens."
      - "Beide partijen behandelen elkaars informatie vertrouwelijk."
      - "Partijen verbinden zich ertoe geen vertrouwelijke informatie aan derden mee te delen."
    en:
      - "Both parties shall treat all such information as confidential."
  - meets: [3]
    fr:
      - "La Partie qui les reçoit ne les utilise que dans le cadre du Contrat."
      - "Toute autre utilisation de ces informations confidentielles est interdite sans accord écrit."
    nl:
      - "De ontvangende partij gebruikt deze enkel voor het doel waarvoor zij zijn verkregen."
      - "Ieder ander gebruik van die vertrouwelijke informatie is zonder toestemming verboden."
    en:
      - "Any other use of the Confidential Information is prohibited."
  - meets: [1, 2, 3]
    fr:
      - "Le Prestataire et le Client reconnaissent que les informations qu'ils se communiquent sont confidentielles et s'obligent chacun, pendant le Contrat et aussi longtemps après son terme qu'elles ne seront pas devenues publiques, à ne pas les dévoiler, à ne pas les copier et à ne s'en servir que pour remplir leurs obligations respectives."
    nl:
      - "Opdrachtgever en Opdrachtnemer erkennen dat de gegevens die zij uitwisselen vertrouwelijk zijn en verplichten zich ieder, tijdens de Overeenkomst en na het einde daarvan zolang die gegevens niet algemeen bekend zijn geworden, deze niet te openbaren, niet te vermenigvuldigen en alleen te gebruiken voor zover dat nodig is om hun verplichtingen jegens elkaar na te komen."
  - mentions: true
    fr:
      - "Le Prestataire s'engage à respecter la confidentialité des informations du Client."
      - "Vous vous engagez à ne communiquer ces informations à aucun tiers."
      - "Le Partenaire est tenu à une obligation de confidentialité."
      - "Toute divulgation engage la responsabilité de son auteur."
    nl:
      - "De Klant is gehouden tot geheimhouding van alle vertrouwelijke gegevens van de Leverancier."
      - "U deelt deze informatie niet met derden."
      - "Opdrachtnemer behandelt alle bedrijfsgegevens van Opdrachtgever vertrouwelijk."
      - "Wie deze zwijgplicht schendt, vergoedt de schade."
    en:
      - "The Partner is bound by a duty of confidentiality."
      - "You may not disclose this information to anyone else."
  - unrelated: true
    fr:
      - "Les Parties reconnaissent la valeur probante des informations échangées par courriel."
      - "Le Client est informé de toute modification des présentes."
    nl:
      - "Partijen erkennen de bewijskracht van per e-mail uitgewisselde informatie."
      - "Aan de informatie op de website kunnen geen rechten worden ontleend."
    en:
      - "Information on the website is for guidance only."
  - meets: [1]
    fr:
      - "Cette obligation de réserve continuera à s'appliquer pendant les {{cinq (5) années}} suivant l'arrivée du terme."
      - "Les engagements de non-divulgation ci-dessus sont souscrits pour la durée du Contrat, majorée de {{trois (3) ans}}."
      - "Le Franchisé ne transmettra le contenu du Manuel à personne, pas même après avoir quitté le réseau."
      - "Survivent à la résiliation, sans limite de durée, les stipulations de l'article « Confidentialité »."
      - "Le secret est dû jusqu'à ce que l'information devienne publique, peu important que le contrat ait pris fin."
      - "Nonobstant la restitution des supports, qui doit intervenir sous huit jours, l'Intégrateur demeurera astreint, pendant {{dix (10) ans}} à dater de la fin du projet et quelle qu'en ait été l'issue, à ne rien laisser filtrer des algorithmes, maquettes, feuilles de route et résultats d'essais auxquels ses équipes auront eu accès dans les locaux ou sur les systèmes de Cartelys."
    nl:
      - "Verplichtingen die naar hun aard bestemd zijn om na het einde voort te duren, waaronder de geheimhouding, blijven na beëindiging bestaan."
      - "De geheimhouding heeft een nawerking van {{vijf jaar}} na het contract."
      - "De interim-manager mag noch tijdens noch na de opdracht bijzonderheden over het bedrijf van de opdrachtgever ruchtbaar maken."
      - "Recepturen blijven ook na de laatste productierun geheim, zonder einddatum."
      - "Pas {{vier jaar}} nadat de licentie is afgelopen, is Licentienemer van zijn zwijgplicht ontslagen."
      - "Ontbinding ontslaat de ontvanger niet van zijn plicht de informatie geheim te houden."
    en:
      - "The recipient's duties end on the later of {{five years}} after termination and the day the information ceases to be a trade secret."
      - "Section 9 (Confidentiality) will survive any expiration or termination."
  - fails: [1]
    fr:
      - "Cette obligation de réserve tombe {{un (1) an}} après la recette définitive, qui marque la fin du contrat."
      - "Les renseignements communiqués perdent leur caractère confidentiel {{deux ans}} après la fin des relations commerciales."
      - "L'Apporteur recouvre sa liberté de parole sur ces informations {{six mois}} après la rupture."
      - "La présente clause de confidentialité produit effet de la signature jusqu'au terme du Contrat, et non au-delà."
      - "Le secret couvre la durée de l'abonnement, soit trente-six mois, puis les {{12 mois}} suivants."
    nl:
      - "Na verloop van {{twee jaar}} sinds het einde van de raamovereenkomst staat het de ontvanger vrij de informatie openbaar te maken."
      - "De confidentialiteitsclausule dooft {{één jaar}} na de eindafrekening uit."
      - "Voor de Reseller geldt de geheimhouding zolang hij partner is en aansluitend nog {{zes maanden}}."
      - "Dit geheimhoudingsbeding heeft geen nawerking."
    en:
      - "The non-disclosure undertakings fall away {{eighteen (18) months}} after the last Order Form expires."
  - meets: [2]
    fr:
      - "Chacune des Parties s'engage, en son nom comme en celui de ses collaborateurs, à une obligation de confidentialité sur les informations de l'autre."
      - "Les Parties reconnaissent le caractère confidentiel des éléments échangés et s'interdisent d'en faire état auprès de quiconque."
      - "L'Agence et l'Annonceur tiendront secrets les budgets, briefs et plans médias dont ils auront mutuellement connaissance."
      - "Ni l'une ni l'autre ne pourra les rendre accessibles à un tiers, à titre gratuit ou onéreux."
      - "Sauf injonction d'une autorité administrative ou judiciaire, chaque signataire garde le silence sur les conditions négociées, sur l'organisation interne de son partenaire et, plus généralement, sur tout ce que l'exécution de la convention lui aura permis de découvrir, et veille à ce que ses stagiaires, intérimaires et prestataires extérieurs observent la même retenue, sous sa propre responsabilité."
      - "On ne divulgue pas vos chiffres, vous ne divulguez pas les nôtres."
      - "Le devoir de confidentialité s'impose de part et d'autre."
      - "Toute information non publique remise par une Partie est conservée sous le sceau du secret par celle qui la reçoit."
    nl:
      - "Partijen zullen strikte vertrouwelijkheid in acht nemen ten aanzien van de informatie over elkaars organisatie, de werking van de apparatuur, de bestanden en de programmatuur."
      - "Verlader en Vervoerder laten zich tegenover derden niet uit over elkaars tarieven, volumes en klanten."
      - "Elke partij staat ervoor in dat zij en haar personeel de bedrijfsgevoelige informatie van de wederpartij niet laten uitlekken."
      - "Behoudens wettelijke verplichting stelt geen der partijen de ontvangen documenten en gegevensdragers aan buitenstaanders ter beschikking."
      - "De contractanten, die beseffen dat zij bij de voorbereiding en de uitvoering van het project inzage krijgen in elkaars marges, strategie en lopende onderhandelingen, komen overeen dat al die inlichtingen, ongeacht of ze mondeling, op papier of digitaal werden bezorgd, binnen de kring van de rechtstreeks betrokken medewerkers blijven en onder geen beding aan de pers of aan andere ondernemingen worden doorgespeeld."
      - "Geheimhouding geldt voor ons allebei."
      - "Partijen garanderen elkaar de confidentialiteit van de meegedeelde gegevens."
    en:
      - "Sponsor and Organiser shall each ensure that nothing learned about the other's affairs is divulged to outsiders."
      - "Each party will take reasonable measures to prevent unauthorised access to or disclosure of the other's proprietary information."
  - meets: [3]
    fr:
      - "Le Façonnier ne mettra en œuvre les formules secrètes qui lui sont confiées que pour fabriquer les produits commandés."
      - "Ces informations ne sauraient être détournées de la finalité pour laquelle elles ont été transmises."
      - "à ne pas en tirer profit, à titre personnel ou pour un tiers, hors de l'objet du présent accord ;"
      - "Leur exploitation à toute autre fin que le Projet suppose l'accord écrit de la Partie émettrice."
    nl:
      - "De loonwerker past de hem toevertrouwde geheime procedés alleen toe voor de orders van Molenaer NV."
      - "Het is de ontvanger niet toegestaan met die kennis zijn voordeel te doen buiten het afgesproken Doel."
      - "Inzage in de dataroom wordt enkel verleend ten behoeve van de opdracht, en de vertrouwelijke stukken mogen nergens anders voor dienen."
      - "Vertrouwelijk materiaal wordt niet gekopieerd of gebruikt, tenzij de uitvoering van de overeenkomst dat vergt."
    en:
      - "Beta materials are confidential and are made available for the Permitted Purpose and no other."
  - meets: [2, 3]
    fr:
      - "Chaque Partie s'engage à ce que les Informations Confidentielles de l'autre soient protégées, gardées strictement confidentielles et ne soient pas utilisées, totalement ou partiellement, dans un but autre que celui défini au Contrat."
      - "Le Chargeur et le Commissionnaire taisent leurs conditions respectives et n'y recourent que pour organiser les transports convenus."
      - "Les partenaires s'interdisent toute divulgation et toute exploitation hors Projet des connaissances reçues les uns des autres."
    nl:
      - "Over en weer verstrekte bedrijfsinformatie wordt geheimgehouden en dient alleen ter uitvoering van de gemaakte afspraken."
      - "Iedere deelnemer aan het consortium schermt de achtergrondkennis van de anderen af voor derden en zet die louter in voor het Onderzoek."
      - "Bureau en Adverteerder spelen elkaars cijfers niet door en raadplegen ze enkel met het oog op de campagne."
    en:
      - "Except as needed to carry out this Agreement, neither party may use, copy or divulge what the other has shared in confidence."
  - meets: [1, 2]
    fr:
      - "Les Parties sont soumises à une obligation réciproque de confidentialité qui se prolonge {{cinq ans}} au-delà de l'expiration des présentes."
      - "Cartelys et l'Abonné s'abstiendront, sans limitation de durée et nonobstant la résiliation, d'ébruiter les secrets d'affaires l'un de l'autre."
      - "Discrétion mutuelle pendant la mission, puis {{36 mois}}."
    nl:
      - "De wederzijdse geheimhouding overleeft de overeenkomst met {{drie jaar}}."
      - "Franchisegever en Franchisenemer doen ook na hun uiteengaan geen mededelingen over elkaars bedrijfsvoering."
      - "Tot {{zestig maanden}} na de oplevering behandelen beide partijen het projectdossier als vertrouwelijk."
    en:
      - "Each party's duty to protect the other's proprietary information runs for the Subscription Term plus {{three years}}."
  - meets: [2]
    fails: [1]
    fr:
      - "Les Parties préserveront le secret de leurs échanges tout au long du partenariat et durant l'{{année}} qui en suivra la fin."
      - "L'engagement mutuel de non-divulgation expire {{24 mois}} après le dernier bon de commande."
    nl:
      - "Sponsor en Club houden de financiële afspraken onder de pet tot {{twaalf maanden}} na het laatste seizoen."
      - "Beide partijen zijn tot uiterlijk {{twee jaar}} na de eindoplevering aan deze vertrouwelijkheid gehouden."
    en:
      - "The mutual non-disclosure obligations run for the pilot and a further {{six months}}."
  - meets: [1, 2, 3]
    fr:
      - "Tant que les informations ne sont pas devenues publiques, et au minimum {{trois ans}} après la fin de l'accord-cadre, chacun des contractants s'oblige à les conserver en lieu sûr, à n'en donner connaissance qu'aux personnes appelées à intervenir sur le dossier et à s'abstenir de toute utilisation qui ne serait pas directement commandée par l'exécution des marchés subséquents."
    nl:
      - "Wat Molenaer NV en de Distributeur elkaar in vertrouwen meedelen, blijft tot {{vijf jaar}} na de concessie geheim en mag door geen van beiden voor iets anders dan de verdeling van de Producten worden aangewend."
    en:
      - "Both during and after the engagement, Agency and Client shall guard each other's trade secrets and draw on them only for the agreed campaigns."
  - meets: [1, 3]
    fr:
      - "Le Licencié réserve le savoir-faire secret à la seule exploitation de la licence et s'interdit de le dévoiler, y compris après l'extinction de celle-ci."
    nl:
      - "De tester houdt alles over de bètaversie tot {{drie jaar}} na de proefperiode geheim en gebruikt het alleen om te testen."
  - meets: [2, 3]
    fails: [1]
    fr:
      - "Jusqu'à {{dix-huit mois}} après la clôture du pilote, les deux sociétés gardent leurs résultats respectifs confidentiels et ne les emploient qu'à son évaluation."
    nl:
      - "Gedurende het traject en {{een jaar}} erna geven coach en opdrachtgever elkaars vertrouwelijke stukken niet uit handen en gebruiken zij die louter voor de begeleiding."
  - fails: [2]
    fr:
      - "La Centrale d'achat ne contracte aucun devoir de secret sur les offres, prix et dossiers techniques de ses fournisseurs."
      - "La présente clause de confidentialité est unilatérale et ne protège pas les informations du Revendeur."
    nl:
      - "Een verzoek van de Inschrijver om vertrouwelijke behandeling bindt ons niet."
      - "De Leverancier kan aan dit artikel geen aanspraak op geheimhouding van zijn eigen gegevens ontlenen."
    en:
      - "Nothing in these Terms obliges Norvello to keep a Developer's information in confidence."
  - fails: [3]
    fr:
      - "Chaque Partie pourra réemployer sans restriction, pour d'autres projets, les Informations Confidentielles que son personnel aura gardées en mémoire."
      - "Cartelys peut entraîner ses modèles et enrichir ses offres à partir des documents confidentiels de l'Abonné."
    nl:
      - "Het Bureau mag vertrouwelijke klantinformatie verwerken in benchmarks die het aan anderen verkoopt."
    en:
      - "Either party may use residuals of the other's Confidential Information for any purpose."
  - mentions: true
    fr:
      - "Le Franchisé reconnaît que le Manuel opératoire est secret et le conserve sous clé."
      - "« Informations Confidentielles » désigne les plans d'affaires, codes sources, prototypes et listes de prix de l'une ou l'autre des Parties."
      - "Le Client autorise l'Établissement à lever le secret bancaire au profit de ses prestataires essentiels."
      - "élaborées sans recours aux informations de l'autre Partie ;"
      - "Les Parties sont déliées de la confidentialité à l'égard de l'administration fiscale et d'un acquéreur potentiel."
      - "Les fonctionnalités en bêta sont confidentielles : pas de capture d'écran sur les réseaux."
      - "Le traducteur s'engage à ne rien révéler des textes qui lui sont soumis."
      - "Un certificat de destruction des éléments confidentiels est remis sur demande."
      - "Les informations confidentielles sont fournies en l'état, sans garantie d'exactitude."
    nl:
      - "Onze schoonmakers zijn verplicht te zwijgen over wat zij in uw kantoren zien of horen."
      - "Het bestaan van deze pilot geldt eveneens als Vertrouwelijke Informatie."
      - "Partijen mogen vertrouwelijke stukken delen met groepsmaatschappijen, financiers en kandidaat-overnemers."
      - "De Inschrijver maakt het bestek niet openbaar."
      - "Een melding onder de klokkenluidersregeling levert geen inbreuk op deze geheimhouding op."
      - "waarvoor de verstrekker de vertrouwelijkheid schriftelijk heeft opgeheven;"
      - "Het bureau zal de kandidaatstelling en de bedrijfsplannen van de opdrachtgever met de grootste discretie behandelen."
      - "Bij twijfel of iets geheim is, vraagt de ontvanger dat eerst na."
    en:
      - "The Developer must not leak unreleased features or roadmap details."
      - "Either party may show this Agreement in confidence to prospective investors."
      - "Information is not public merely because parts of it are."
  - unrelated: true
    fr:
      - "Les délibérations du jury sont secrètes et sans appel."
      - "Chaque Partie s'engage à informer l'autre de tout changement de contrôle."
      - "Le code de la boîte à clés ne doit être communiqué qu'aux voyageurs."
      - "L'avis de confidentialité figurant au bas de nos courriels n'a pas valeur d'offre."
      - "Les clauses de responsabilité et de droit applicable survivent à l'expiration du Contrat."
      - "Le Franchisé déclare avoir reçu le document d'information précontractuelle vingt jours avant la signature."
      - "Les moules ne servent qu'à la fabrication des pièces commandées."
      - "Les coordonnées des prospects sont effacées trois ans après le dernier contact."
      - "L'enseigne est posée de façon discrète, dans le respect du règlement de copropriété."
      - "Les Parties s'engagent réciproquement à collaborer loyalement."
      - "Le droit d'audit peut être exercé jusqu'à deux ans après le terme."
      - "L'espace de coworking comprend deux cabines pour vos appels confidentiels."
      - "Cartelys publie chaque année la liste de ses sous-traitants."
    nl:
      - "De alarmcode van het pand mag niet aan bezoekers worden doorgegeven."
      - "Partijen verplichten zich over en weer tot naleving van de anticorruptiewetgeving."
      - "Het secretariaat verstuurt de notulen binnen twee weken."
      - "Onderdelen blijven tot zeven jaar na het einde van de productie leverbaar."
      - "De leaseauto wordt uitsluitend voor zakelijke ritten gebruikt."
      - "Als betrokkene kunt u vragen welke informatie wij over u bewaren."
      - "Beide partijen wijzen een vaste contactpersoon aan."
      - "Uw pakket wordt in een discrete verpakking verzonden."
      - "Het retentierecht blijft ook na beëindiging bestaan."
      - "De Franchisegever verstrekt vier weken voor ondertekening de wettelijk voorgeschreven informatie."
      - "De winnaars worden op onze website bekendgemaakt."
      - "Een mystery shopper kan de vestiging onaangekondigd bezoeken."
    en:
      - "Rotate your client secret if you suspect it has leaked."
      - "The indemnities in Section 11 survive for six years after termination."
      - "The Disclosure Letter qualifies the Seller's warranties."
      - "Each party shall keep the other informed of progress."
  - meets: [2]
    fr:
      - "Les Parties s'engagent à ne communiquer à aucun tiers les informations obtenues dans le cadre du Contrat."
      - "Le Mandant et le Mandataire se doivent l'un à l'autre une entière confidentialité."
    nl:
      - "Uitgever en Drukker houden oplagecijfers en prijsafspraken binnenskamers."
    en:
      - "Neither of us will make the other's confidential material available to anyone outside the project team."
  - meets: [1]
    fr:
      - "La clause de secret garde toute sa force pendant {{quarante-huit mois}} après la dénonciation de l'accord."
    nl:
      - "De plicht tot stilzwijgen eindigt niet met de opdracht."
  - fails: [1]
    fr:
      - "Passé {{une année}} après la fin de l'hébergement, le Dépositaire n'est plus tenu à la confidentialité."
    nl:
      - "De vertrouwelijke status van de stukken verjaart {{18 maanden}} na het einde van het mandaat."
    en:
      - "Information stops being Confidential Information {{one (1) year}} after the Services end."
  - meets: [3]
    fr:
      - "Le Mandataire ne se prévaut des renseignements confidentiels du Mandant que pour accomplir son mandat."
    nl:
      - "De Drukker bedient zich van de geheime bestanden alleen om de bestelde oplage te maken."
  - mentions: true
    fr:
      - "Le Fournisseur ne fait aucune communication sur l'existence de la commande, qui est confidentielle."
    nl:
      - "De Afnemer bewaart onze vertrouwelijke documentatie achter slot en grendel."
    en:
      - "The Auditor must sign our standard NDA before seeing any records."
  - unrelated: true
    fr:
      - "Le Mandataire rend compte chaque mois des informations recueillies sur le marché."
    en:
      - "Test results are published on our status page."
