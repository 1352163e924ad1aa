# Model-written and model-labelled.
rule: GR-012
headings: [Non-compete, Non-solicitation, Restrictive covenants, No hire, Non-circumvention, Non-competition and non-solicitation, Personnel, Non-concurrence, Non-sollicitation, Non-sollicitation de personnel, Non-débauchage, Clause de non-concurrence, Non-contournement, Respect de la clientèle, Exclusivité et non-concurrence, Débauchage, Concurrentiebeding, Niet-concurrentie, Afwerving, Niet-afwervingsbeding, Overname van personeel, Relatiebeding, Verbod op afwerving, Non-concurrentie, Omzeiling van het platform, Exclusivité, Engagement d'exclusivité, Approvisionnement exclusif, Non-sollicitation de clientèle, Non-détournement de clientèle, Interdiction de contournement, Transactions hors plateforme, Loyauté, Embauche de personnel, Non-démarchage, Exclusiviteit, Exclusieve afname, Niet-afwerving, Afwerving van personeel, Verbod op indienstneming, Klantenbeding, Anti-ronselbeding, Buiten het platform om, Non-concurrentiebeding, Exclusivity, Non-poaching, Off-platform dealings, Non-dealing, Non-réaffiliation, Non-rétablissement, Protection de la clientèle, Klantenbescherming, Overnameverbod, Concurrentieverbod, Restricted period]
groups:
  - meets: [1]
    fr:
      - "Le Client s'interdit d'engager ou de faire travailler, directement ou indirectement, tout collaborateur du Prestataire pendant la durée du contrat et les {{douze (12) mois}} qui suivent sa cessation."
      - "Chacune des Parties renonce à solliciter ou à débaucher le personnel de l'autre jusqu'à l'expiration d'un délai d'{{un an}} après la fin du Contrat."
      - "Pendant la mission et {{six mois}} après celle-ci, le Consultant ne démarchera pas les clients de Veltrix, sous peine d'une indemnité égale à 24 mois d'honoraires."
      - "Cette interdiction de concurrence prend fin {{12 mois}} après la résiliation, quelle qu'en soit la cause."
      - "Pendant toute la durée du contrat, le Distributeur s'abstient de vendre ou de représenter des produits concurrents."
      - "Tant qu'il est inscrit sur la plateforme, le Marchand s'interdit d'inciter les clients de Plazéo à commander en dehors de celle-ci."
      - "Sauf accord écrit d'Hygéna, le client ne peut prendre à son service un membre du personnel d'entretien moins de {{neuf mois}} après le terme du contrat."
      - "La présente renonciation à toute embauche vaut pendant l'exécution des prestations, augmentée d'une durée de {{douze mois}}."
      - "Vous vous engagez à ne faire aucune offre d'emploi à nos salariés pendant notre collaboration et durant {{une année}} ensuite."
      - "L'obligation de non-concurrence ne s'applique que pendant le Contrat et cesse avec lui."
      - "Le Sous-traitant ne traitera pas en direct avec le client final dans les {{6 mois}} suivant sa dernière intervention."
    nl:
      - "Elk der partijen zal gedurende de looptijd van de overeenkomst evenals {{één jaar}} na het einde daarvan slechts met toestemming van de andere partij medewerkers van die partij in dienst nemen of anderszins voor zich laten werken."
      - "De Klant verbindt zich ertoe tot {{twaalf (12) maanden}} na de beëindiging geen personeel van Kwintex af te werven, rechtstreeks noch onrechtstreeks."
      - "Het is Opdrachtnemer verboden binnen {{zes maanden}} na afloop van de opdracht relaties van Opdrachtgever te benaderen, op straffe van een boete van drie maanden omzet."
      - "Het concurrentiebeding vervalt {{12 maanden}} na het einde van de samenwerking."
      - "Zolang deze overeenkomst loopt, zal de Distributeur geen concurrerende producten verdelen."
      - "Tijdens de duur van het contract mag de Partner klanten van het platform er niet toe aanzetten buiten Zentova om te boeken."
      - "Je neemt tijdens de opdracht en tot {{een jaar}} daarna geen medewerkers van ons aan."
      - "Partijen onthouden zich gedurende de overeenkomst van het wegkopen of benaderen van elkaars werknemers."
      - "De opdrachtgever zal de ingezette consultant tot {{9 maanden}} na de laatste prestatie niet aanwerven, ook niet als zelfstandige of via een derde."
      - "Dit relatiebeding geldt tot {{zes (6) maanden}} na de einddatum."
    en:
      - "During the Term and for {{twelve (12) months}} thereafter, neither party shall solicit or hire any employee of the other."
      - "The Client shall not employ or engage any Corvane consultant within {{six months}} after the assignment ends, failing which it owes 18 months' salary."
      - "While this Agreement is in force, the Reseller shall not market competing products."
      - "The non-compete obligation expires {{one year}} after termination."
      - "For as long as you use the marketplace, you must not divert its buyers to your own sales channels."
      - "The Contractor will not entice away any customer of the Company for {{9 months}} following expiry."
  - meets: [1, 2]
    fr:
      - "Pendant {{six mois}} après la fin du contrat, l'Agent s'interdit de représenter des produits d'éclairage concurrents dans les provinces de Liège et de Namur."
      - "Le Franchisé n'exploitera pas de boulangerie dans un rayon de dix kilomètres du point de vente durant {{un an}} après la cessation du contrat."
      - "Pendant la durée du Contrat, le Distributeur ne commercialise pas, sur le Territoire, de pompes concurrentes des Produits."
      - "Aucune Partie ne sollicitera activement, en Belgique, les salariés de l'autre affectés au projet, et ce jusqu'à {{douze mois}} après son achèvement."
    nl:
      - "De Agent zal gedurende {{zes maanden}} na de beëindiging in Vlaanderen geen concurrerende verzekeringssoftware verkopen."
      - "Franchisenemer drijft tot {{één jaar}} na afloop geen fitnesscentrum binnen het hem toegewezen rayon."
      - "Tijdens de looptijd verdeelt de Concessiehouder in de Benelux geen landbouwmachines die met de Producten concurreren."
      - "Tot {{twaalf maanden}} na het contract benadert de Consultant in België geen klanten van Deltaform voor soortgelijk fiscaal advies."
    en:
      - "For {{twelve months}} after termination, the Distributor shall not sell competing dental implants in Belgium and Luxembourg."
      - "During the Term, the Agent shall not promote rival payroll software within the Territory."
  - fails: [1]
    fr:
      - "Le Client s'interdit d'embaucher tout collaborateur d'Orbalis pendant la durée du contrat et les {{vingt-quatre (24) mois}} qui suivent sa cessation."
      - "Les Parties renoncent à débaucher leur personnel respectif durant {{deux ans}} à compter de la fin des relations contractuelles."
      - "Le Consultant ne démarchera pas la clientèle de la Société pendant {{18 mois}} après la mission, sous peine d'une indemnité de six mois d'honoraires."
      - "L'engagement de non-concurrence demeure en vigueur {{trois (3) ans}} après la résiliation."
      - "Le Partenaire s'interdit, sans limitation de durée, de solliciter les clients de Veltrix."
      - "Ni pendant le contrat ni à aucun moment par la suite, le Vendeur ne pourra détourner les acheteurs de la plateforme."
      - "L'interdiction de recruter nos intervenants survit indéfiniment à la fin du contrat."
      - "Le Sous-traitant ne pourra travailler pour le client final, directement ou par personne interposée, dans les {{cinq années}} suivant le terme."
      - "Le Client s'engage à ne jamais débaucher le personnel du Prestataire, même après la fin du contrat."
    nl:
      - "Opdrachtgever zal tijdens de overeenkomst en gedurende {{twee jaar}} na afloop daarvan geen medewerkers van Nubora in dienst nemen."
      - "De Klant onthoudt zich tot {{vierentwintig (24) maanden}} na de beëindiging van elke afwerving van personeel, op straffe van een vergoeding van twaalf maanden brutoloon."
      - "Het niet-concurrentiebeding blijft {{drie jaar}} na het einde van het contract gelden."
      - "Het is de Onderaannemer verboden binnen {{18 maanden}} na de opdracht rechtstreeks voor de eindklant te werken."
      - "De Partner mag de klanten van Brevanta nooit benaderen, ook niet na het einde van de samenwerking."
      - "Dit afwervingsverbod geldt voor onbepaalde tijd."
      - "Zowel tijdens als na de overeenkomst, zonder beperking in de tijd, is het de Verkoper verboden kopers van het platform weg te leiden."
      - "Partijen zullen elkaars werknemers tot {{36 maanden}} na de laatste opdracht geen aanbod tot indiensttreding doen."
    en:
      - "During the Term and for {{two (2) years}} thereafter, the Customer shall not solicit or employ any of Lumeo's personnel."
      - "The Consultant shall not approach the Company's clients for {{eighteen months}} after termination."
      - "The Partner shall not at any time, during or after this Agreement, solicit Tavrio's customers."
      - "The covenant not to compete survives termination without limit in time."
      - "Neither party may poach the other's staff until {{24 months}} after the last Statement of Work."
  - meets: [2]
    fails: [1]
    fr:
      - "Durant {{deux ans}} après la rupture, l'Agent ne vendra pas de vins concurrents dans le secteur géographique qui lui était confié."
      - "Le Concessionnaire s'interdit de distribuer des chariots élévateurs concurrents en Wallonie pendant {{trente-six mois}} après le contrat."
    nl:
      - "De Franchisenemer opent tot {{drie jaar}} na het einde geen broodjeszaak binnen een straal van 15 km rond de vestiging."
      - "Gedurende {{24 maanden}} na beëindiging biedt de Reseller in Nederland geen concurrerende kassasystemen aan."
    en:
      - "For {{three years}} after expiry, the Supplier shall not offer competing cold-chain transport in the Benelux."
  - fails: [1, 2]
    fr:
      - "Le Prestataire s'interdit toute activité concurrente, dans le monde entier, pendant {{cinq ans}} après la fin du contrat."
      - "Le Partenaire renonce définitivement à concurrencer Cléonet, en quelque lieu et dans quelque domaine que ce soit."
      - "Pendant {{24 mois}} après la résiliation, le Consultant n'exercera aucune activité, de quelque nature que ce soit, pour un concurrent, sans limitation géographique."
    nl:
      - "De Dienstverlener zal gedurende {{vijf jaar}} na de overeenkomst nergens ter wereld concurrerende activiteiten ontplooien."
      - "Het concurrentieverbod is onbeperkt in tijd, grondgebied en activiteit."
      - "Tot {{twee jaar}} na afloop verricht Opdrachtnemer wereldwijd geen werkzaamheden, van welke aard ook, voor concurrenten van Kwintex."
    en:
      - "For {{five years}} after termination, the Supplier shall not compete with Corvane anywhere in the world."
      - "The Licensee shall never engage in any business competing with the Licensor, in any country."
  - meets: [1]
    fails: [2]
    fr:
      - "Pendant {{douze mois}} après le contrat, le Distributeur ne concurrencera Veltrix dans aucun pays du monde."
      - "Durant le contrat, le Consultant s'interdit toute autre activité professionnelle, quels qu'en soient le secteur et le lieu."
    nl:
      - "Tot {{zes maanden}} na het einde mag de Partner waar ook ter wereld geen concurrerende onderneming drijven."
      - "Gedurende de looptijd zal de Consultant geen enkele andere commerciële activiteit uitoefenen, ongeacht sector of plaats."
    en:
      - "For {{one year}} after the Term, the Contractor shall not work for any competitor worldwide, in any capacity."
  - fails: [2]
    fr:
      - "La présente clause de non-concurrence s'applique au monde entier."
      - "L'interdiction de concurrence vise toute activité, même étrangère à l'objet du contrat, sans restriction territoriale."
      - "Le Fournisseur ne peut collaborer avec aucun concurrent d'Orbalis, où que ce soit et à quelque titre que ce soit."
    nl:
      - "Dit concurrentiebeding geldt wereldwijd."
      - "Het verbod om te concurreren omvat alle huidige en toekomstige activiteiten van de groep, zonder geografische beperking."
      - "Leverancier mag in geen enkel land en in geen enkele branche zaken doen met concurrenten van Deltaform."
    en:
      - "The non-compete applies globally and to any business of any kind."
      - "There is no territorial limit to these restrictive covenants."
  - meets: [2]
    fr:
      - "La non-concurrence est limitée au territoire belge et aux seuls produits visés à l'annexe 1."
      - "Cette interdiction de concurrence ne vise que le nettoyage industriel en Région de Bruxelles-Capitale."
    nl:
      - "Het concurrentiebeding is beperkt tot de provincie Antwerpen en tot de verhuur van hoogwerkers."
      - "Het verbod op concurrentie betreft alleen gelijkaardige diensten binnen het Contractgebied."
    en:
      - "The non-compete covers only the sale of the Products in the Netherlands."
  - mentions: true
    fr:
      - "En cas de violation de la clause de non-sollicitation, le Client versera une indemnité égale à douze mois de rémunération brute du salarié débauché."
      - "Cette interdiction d'embauche ne s'applique pas aux candidatures répondant à une offre d'emploi publique."
      - "Le Partenaire reconnaît que l'engagement de non-concurrence est nécessaire à la protection des intérêts légitimes de Veltrix."
      - "Si la clause de non-concurrence est jugée excessive, elle sera réduite au maximum légalement admis."
      - "Le Mandant peut renoncer à la non-concurrence dans les quinze jours de la rupture."
      - "Le Client se porte fort du respect de l'interdiction de débauchage par ses filiales."
      - "Toute infraction à l'obligation de non-concurrence donne lieu à une pénalité forfaitaire de 25 000 euros."
      - "Par sollicitation, on entend toute approche d'un collaborateur en vue de son recrutement, même si l'initiative vient de celui-ci."
      - "Le Client s'interdit de débaucher le personnel d'Hygéna."
      - "Le Vendeur s'engage à ne pas détourner la clientèle de la place de marché vers son propre site."
      - "Tout contournement de la plateforme rend exigible la commission éludée."
      - "La contrepartie financière de la non-concurrence est payée mensuellement."
      - "La détention de moins de 5 % d'une société cotée ne contrevient pas à l'interdiction de concurrence."
    nl:
      - "Bij overtreding van het afwervingsverbod is de Klant een forfaitaire vergoeding van zes maanden brutoloon van de betrokken werknemer verschuldigd."
      - "Het verbod geldt niet voor medewerkers die uit eigen beweging op een algemene vacature solliciteren."
      - "Aan de toestemming om personeel over te nemen kan Kwintex de voorwaarde van een redelijke vergoeding verbinden."
      - "De rechter kan een te ruim concurrentiebeding matigen tot wat wettelijk toelaatbaar is."
      - "Wie het relatiebeding schendt, verbeurt een direct opeisbare boete van € 10.000 per overtreding."
      - "De Agent erkent dat het niet-concurrentiebeding redelijk is."
      - "Het afwervingsbeding bindt ook de met de Klant verbonden vennootschappen."
      - "Het is Opdrachtgever niet toegestaan personeel van Nubora in dienst te nemen."
      - "Je mag klanten die je via ons platform vindt niet overhalen om buiten het platform af te rekenen."
      - "Onder medewerkers worden voor dit wervingsverbod ook personen verstaan die minder dan zes maanden geleden in dienst waren."
      - "De principaal kan schriftelijk ontheffing van het concurrentieverbod verlenen."
      - "De schadevergoeding wegens afwerving dekt de kosten van selectie en opleiding van een vervanger."
    en:
      - "General job advertisements do not breach this non-solicitation clause."
      - "A party that hires in breach of this clause shall pay twelve months of the employee's gross salary."
      - "The Distributor agrees that the non-compete covenants are reasonable and necessary."
      - "If a restrictive covenant is held too broad, it applies with the changes needed to make it valid."
      - "You must not circumvent the platform by dealing directly with clients introduced by Tavrio."
      - "Lumeo may seek an injunction against any breach of the non-competition undertaking."
      - "The Customer shall not solicit the Supplier's employees."
  - unrelated: true
    fr:
      - "Le présent contrat ne confère aucune exclusivité, et Veltrix reste libre de fournir des services similaires aux concurrents du Client."
      - "Les Parties respectent le droit de la concurrence et s'interdisent toute entente sur les prix."
      - "Toute reproduction du site constitue une contrefaçon et un acte de concurrence déloyale."
      - "L'obligation de confidentialité s'applique pendant la durée du contrat et deux ans après sa cessation."
      - "La responsabilité du Prestataire est engagée à concurrence des sommes versées au cours des douze derniers mois."
      - "Le Client concède une licence non exclusive, pour le monde entier, sur ses marques pendant le contrat."
      - "Le personnel d'Orbalis demeure sous sa seule autorité hiérarchique."
      - "Le Client peut solliciter l'assistance technique par téléphone."
      - "L'auditeur désigné ne peut être un concurrent direct du Fournisseur."
      - "Le Sous-traitant s'interdit d'employer des travailleurs en séjour illégal."
      - "L'Utilisateur s'interdit d'envoyer des messages non sollicités."
      - "Le Licencié ne peut décompiler le logiciel ni en extraire le code pour créer un produit concurrent."
      - "Toute action se prescrit par un an après la fin du contrat."
      - "Le marché est passé par procédure concurrentielle avec négociation."
      - "Aucune partie ne sollicite ni n'accepte d'avantage indu."
    nl:
      - "De samenwerking is niet exclusief en het staat Kwintex vrij ook voor concurrenten van de Klant te werken."
      - "Partijen leven het mededingingsrecht na en maken geen afspraken die de concurrentie beperken."
      - "De geheimhoudingsplicht blijft tot drie jaar na het einde van de overeenkomst van kracht."
      - "De Verkoper onthoudt zich van misleidende reclame en oneerlijke concurrentie."
      - "Opdrachtnemer zet uitsluitend gekwalificeerd personeel in dat bij hem in dienst is."
      - "De Klant krijgt een wereldwijd, niet-exclusief gebruiksrecht voor twaalf maanden."
      - "De audit mag niet door een concurrent van Nubora worden uitgevoerd."
      - "Opdrachtgever zorgt voor een veilige werkplek voor de medewerkers van Deltaform."
      - "Gegevens worden zes maanden na beëindiging gewist."
      - "Het is de Klant verboden zijn rechten rechtstreeks of onrechtstreeks aan derden over te dragen."
      - "De Leverancier garandeert concurrerende prijzen gedurende de hele looptijd."
      - "Het uitzendbureau staat in voor de werving en selectie van kandidaten."
      - "Wij mogen onze klanten benaderen met informatie over soortgelijke diensten."
      - "De installatie wordt binnen twee maanden na levering in dienst genomen."
    en:
      - "Nothing in this Agreement prevents Corvane from supplying similar services to others, including competitors."
      - "Each party shall comply with applicable competition and antitrust laws."
      - "The confidentiality obligations continue for five years after termination."
      - "You grant us a worldwide, non-exclusive licence to host your content during the Term."
      - "The Supplier's staff are not employees of the Customer."
      - "You shall not send unsolicited commercial email."
      - "The Agreement may not be assigned to a competitor without consent."
      - "Insurance must be maintained for twelve months after the contract ends."
  - meets: [1]
    fr:
      - "Le Donneur d'ordre s'abstiendra de recourir aux services des préposés ou sous-traitants de Ferlano, sous quelque statut que ce soit, jusqu'à {{un (1) an}} après la dernière facture."
      - "Non-sollicitation | durée du contrat + {{6 mois}}"
      - "Aussi longtemps que dure la collaboration, l'Apporteur ne prospecte pas les clients de la Société pour le compte d'un tiers."
      - "L'Affilié ne s'intéressera à aucune entreprise concurrente dans les {{trois mois}} de son départ."
    nl:
      - "Behoudens akkoord van Ferlano gaat de Wederpartij tijdens het contract en binnen {{12 maanden}} nadien geen arbeidsverhouding of samenwerking aan met haar werknemers of freelancers."
      - "Afwervingsverbod | looptijd plus {{zes maanden}}"
      - "Voor de duur van de opdracht werkt de Zelfstandige niet voor rechtstreekse concurrenten van de Vennootschap."
      - "De vervoerder zal de klanten van de expediteur tot {{drie maanden}} na de laatste rit niet zelf contacteren om hun transport aan te bieden."
    en:
      - "Neither party will induce the other's staff to leave during the engagement or within {{180 days}} of its end."
      - "The Supplier shall not, during the term of this Agreement, solicit business from the Company's clients."
  - meets: [1, 2]
    fr:
      - "Pour {{une année}} suivant la rupture, le Revendeur renonce à proposer des alarmes concurrentes au Grand-Duché de Luxembourg."
    nl:
      - "De handelsagent onthoudt zich {{6 maanden}} na het einde van concurrentie voor hetzelfde soort goederen in het hem toevertrouwde gebied."
    en:
      - "The Franchisee shall not run a car wash within 20 km of the Premises for {{12 months}} after termination."
  - fails: [1]
    fr:
      - "Le Donneur d'ordre ne prendra à son service aucun préposé ou ancien préposé de Ferlano avant l'écoulement de {{deux (2) années}} depuis la fin des prestations."
      - "Cette renonciation à l'embauche se prolonge {{trente-six (36) mois}} au-delà du terme."
      - "Vous ne devez pas traiter hors plateforme avec un client rencontré grâce à nous, et ce jusqu'à {{24 mois}} après la fermeture de votre compte."
      - "L'obligation de non-concurrence n'est assortie d'aucun terme."
    nl:
      - "De Wederpartij zal werknemers of freelancers van Ferlano niet aanwerven of laten aanwerven tot {{2 jaar}} na de laatste factuur."
      - "Het relatiebeding werkt na beëindiging nog {{vijftien maanden}} door."
      - "Je mag tot {{24 maanden}} na het sluiten van je account niet buiten ons om werken met opdrachtgevers die je via het platform kent."
      - "Het verbod om personeel over te nemen blijft na afloop onbeperkt van kracht."
    en:
      - "The no-hire undertaking continues for {{thirty-six (36) months}} after this Agreement ends."
      - "The Reseller is permanently barred from dealing with Ferlano's customers."
  - fails: [2]
    fr:
      - "L'engagement de ne pas concurrencer Ferlano vaut pour tous pays et tous secteurs d'activité."
      - "La non-concurrence couvre tout produit ou service, quel qu'il soit, à l'échelle mondiale."
    nl:
      - "De non-concurrentieverplichting is niet aan enig grondgebied gebonden."
      - "Het is de Partner over de hele wereld verboden betrokken te zijn bij enige onderneming die met Ferlano wedijvert."
    en:
      - "The Consultant shall not be involved in any competing business in any part of the world."
  - meets: [2]
    fr:
      - "La restriction de concurrence se cantonne au courtage en crédit dans les départements du Nord et du Pas-de-Calais."
    nl:
      - "Het niet-concurrentiebeding ziet uitsluitend op bedrijfscatering in de Randstad."
    en:
      - "This covenant not to compete is confined to lift maintenance within the Brussels Region."
  - mentions: true
    fr:
      - "La partie qui embauche en méconnaissance de cet engagement dédommage l'autre à hauteur d'un an de salaire, charges comprises."
      - "Ferlano pourra faire cesser en référé toute activité exercée au mépris de la non-concurrence."
      - "L'interdiction de solliciter ne vise pas les clients que le Partenaire servait déjà avant le contrat."
      - "Le Prestataire impose la même clause de non-sollicitation à ses sous-traitants."
      - "L'indemnité de débauchage est due sans préjudice de la preuve d'un dommage supérieur."
      - "Le Revendeur est tenu d'une obligation de non-concurrence."
    nl:
      - "Neemt de Klant in strijd hiermee toch een medewerker over, dan betaalt hij Ferlano een jaarsalaris."
      - "De boete op het concurrentiebeding wordt vermeerderd met € 500 voor elke dag dat de overtreding voortduurt."
      - "Bestaande klanten van de Partner vallen buiten het relatiebeding."
      - "Opdrachtnemer legt het afwervingsverbod ook aan zijn onderaannemers op."
      - "Het wervingsverbod vervalt als de werkgever failliet wordt verklaard."
      - "De Reseller zal Ferlano geen concurrentie aandoen."
    en:
      - "Ferlano may waive the no-hire restriction in return for a placement fee."
      - "The non-solicitation covenant also binds each party's affiliates."
      - "Holding up to 3% of a listed company is not a breach of the non-compete."
      - "Each breach of the restrictive covenants carries liquidated damages of EUR 20,000."
  - unrelated: true
    fr:
      - "Le Client demeure libre de s'adresser à d'autres prestataires, même concurrents."
      - "Chaque Partie s'interdit de divulguer les informations de l'autre pendant trois ans après le terme."
      - "Ferlano peut citer le Client comme référence pendant le contrat et douze mois ensuite."
      - "Le Prestataire assure seul le recrutement, la formation et la rémunération de ses salariés."
      - "Il est interdit de contourner les mesures techniques de protection."
      - "Les pièces détachées restent disponibles cinq ans après la fin du contrat."
    nl:
      - "Het staat de Verkoper vrij zijn producten ook via andere kanalen of platformen aan te bieden."
      - "Partijen maken vertrouwelijke informatie tijdens de overeenkomst en twee jaar daarna niet aan derden of concurrenten bekend."
      - "Ferlano mag de naam van de Klant tot een jaar na afloop als referentie gebruiken."
      - "De Klant oefent geen werkgeversgezag uit over het personeel van de Dienstverlener."
      - "Het is verboden de beveiliging van het platform te omzeilen."
      - "Leverancier vervangt een medewerker die uit dienst treedt binnen een maand."
    en:
      - "This appointment is non-exclusive and the Customer may buy from competing suppliers."
      - "The Seller shall refrain from unfair competition and misleading advertising."
      - "Key personnel may not be replaced during the first twelve months."
      - "Ferlano may hire subcontractors to perform the Services."
  - meets: [1]
    fr:
      - "Le Client renonce, sauf accord écrit préalable, à faire directement ou indirectement des offres d'engagement à un collaborateur d'Hébergia SAS affecté à l'exécution des prestations, ou à le prendre à son service sous quelque statut que ce soit, même si la sollicitation initiale émane de celui-ci, pendant toute la durée du Contrat et pendant {{douze (12) mois}} à compter de sa cessation."
      - "Cette renonciation est valable pendant la durée du contrat et les {{12 mois}} qui suivent le départ du collaborateur de la mission."
      - "Cette interdiction de démarchage subsiste {{six (6) mois}} après la fermeture du compte."
      - "Les Parties s'interdisent de recruter leurs salariés respectifs pendant le Contrat et {{un (1) an}} après son terme."
      - "Pas d'embauche de nos équipes pendant {{12 mois}} après la mission."
      - "Pendant {{douze mois}} après la dernière mise en relation, l'Expert s'interdit de proposer ses services aux Clients autrement que par la Plateforme."
      - "Pendant toute la durée des présentes, le Vendeur ne glissera dans ses colis aucun document invitant les Acheteurs à commander ailleurs que sur Brocantis.com."
      - "Tant que vous êtes inscrit, vous passez par nous pour toute mission avec un client rencontré ici."
      - "Le Commerçant confie à Payzelle SAS, à titre exclusif et pour la durée du Contrat, le traitement de ses paiements en ligne."
      - "Pendant la durée du partenariat, le Partenaire s'interdit de conclure un accord similaire avec une plateforme concurrente."
      - "Le Membre s'approvisionne exclusivement auprès de la Coopérative aussi longtemps que dure son adhésion."
      - "Exclusivité pendant la durée du contrat uniquement."
      - "Il s'abstiendra en outre de les contacter pour son propre compte dans l'{{année}} qui suit la fin de la collaboration."
      - "Durant le terme et pour {{douze (12) mois}} par la suite, vous ne solliciterez pas pour emploi aucun employé ou contractant de la Compagnie."
      - "L'Affilié s'engage, pendant sa participation au Programme et pendant une durée de {{six (6) mois}} suivant la fin de celle-ci pour quelque cause que ce soit, à ne pas entrer en relation d'affaires, directement ou par personne interposée, avec les Annonceurs qui lui ont été présentés par Leadora, sous peine d'une indemnité égale à dix-huit mois de commissions."
      - "Le client ne fera pas travailler nos ouvriers pour son compte, ni pendant le chantier ni dans les {{six mois}} de la réception."
      - "Chaque Partie s'abstient d'inciter les collaborateurs de l'autre à quitter leur poste, pendant l'exécution du Contrat."
      - "Le Prestataire s'engage à ne pas solliciter la clientèle du Donneur d'ordre pendant une période d'{{un an}} à compter de la rupture."
      - "Vous ne débauchez personne chez nous, ni pendant le projet ni pendant les {{6 mois}} d'après."
      - "L'exclusivité ainsi consentie prend fin {{trois mois}} après la résiliation."
      - "Le Revendeur ne pourra, en cours de contrat, créer ou exploiter un service concurrent de celui de la Société."
      - "Ils ne peuvent être engagés par l'utilisateur qu'à l'expiration d'un délai de {{douze mois}} après la fin de leur intervention."
    nl:
      - "Het is Opdrachtgever niet toegestaan om zolang de relatie met Wolkhuis BV voortduurt, alsmede {{één (1) jaar}} na afloop daarvan, werknemers van Wolkhuis BV of van ondernemingen waarop zij ter uitvoering van de overeenkomst een beroep heeft gedaan in dienst te nemen dan wel op andere wijze, direct of indirect, voor zich te laten werken, zonder haar voorafgaande schriftelijke toestemming."
      - "Dit verbod geldt tijdens de opdracht en gedurende {{twaalf maanden}} na het vertrek van de medewerker uit het project."
      - "Dit benaderingsverbod loopt nog {{zes (6) maanden}} door na de sluiting van het account."
      - "Partijen werven elkaars personeel niet af tijdens de Overeenkomst en gedurende {{1 jaar}} nadien."
      - "Geen overname van personeel binnen {{12 maanden}} na afloop."
      - "Tot {{twaalf maanden}} na het laatste contact biedt de Expert zijn diensten niet anders dan via het Platform aan Opdrachtgevers aan."
      - "Gedurende de looptijd voegt de Handelaar geen flyers bij zijn zendingen die kopers van Koopkade.com naar een eigen webshop lokken."
      - "Zolang je een account hebt, lopen alle klussen met klanten die je hier vond via ons."
      - "De Acceptant laat voor de duur van de Overeenkomst zijn online betalingen uitsluitend door Betalix NV verwerken."
      - "Tijdens de samenwerking sluit de Partner zich niet aan bij een concurrerend platform."
      - "Het Lid levert zolang het lidmaatschap duurt zijn volledige productie aan de Coöperatie en aan niemand anders."
      - "Exclusiviteit enkel tijdens de looptijd."
      - "Hij zal hen evenmin binnen {{een jaar}} na het einde van de samenwerking voor eigen rekening benaderen."
      - "Gedurende de termijn en voor {{twaalf (12) maanden}} daarna zult u geen werknemer of aannemer van het Bedrijf verzoeken voor tewerkstelling."
      - "De Affiliate verbindt zich ertoe om tijdens zijn deelname aan het Programma en gedurende een periode van {{zes (6) maanden}} na de stopzetting ervan, om welke reden ook, noch rechtstreeks noch via een tussenpersoon afspraken te maken met Adverteerders die hem door Leadora werden aangebracht, op straffe van een forfaitaire vergoeding gelijk aan achttien maanden commissie."
      - "De klant stelt onze arbeiders niet zelf tewerk, noch tijdens de werken noch binnen {{zes maanden}} na de oplevering."
      - "Je kaapt onze mensen niet weg, niet tijdens het project en niet in de {{6 maanden}} erna."
      - "De verleende exclusiviteit eindigt {{drie maanden}} na de opzegging."
      - "De Dienstverlener zal gedurende {{één jaar}} na de beëindiging geen cliënteel van de Vennootschap afwerven."
      - "Geen der partijen beweegt tijdens de looptijd medewerkers van de ander ertoe ontslag te nemen."
    en:
      - "The Customer shall not, without Hostavia's prior written consent, at any time from the date of this Agreement until {{twelve (12) months}} after its termination, solicit or entice away from Hostavia, or employ or attempt to employ, any person who is or has been engaged as an employee, consultant or subcontractor in the provision of the Services."
      - "This restriction on approaching clients lasts {{six months}} after your account closes."
      - "For {{12 months}} after the last introduction, all work with that Client must be booked and paid through the Platform."
      - "During the Term, the Merchant shall use Payzelle as its sole payment provider."
      - "No poaching for {{one year}} after the project."
      - "While you're a partner, you won't promote a rival service."
      - "Exclusivity ends when this Agreement ends."
  - meets: [1, 2]
    fr:
      - "Pendant la durée du Contrat, le Restaurant ne se fera référencer sur aucune autre plateforme de livraison de repas à Bruxelles."
      - "Le Partenaire s'interdit, pendant toute la durée du Contrat et pendant {{douze (12) mois}} après sa cessation, de s'intéresser directement ou indirectement, notamment en qualité d'associé, de dirigeant, de salarié ou de consultant, à toute entreprise exerçant une activité de location de vélos électriques concurrente de celle de la Société sur le territoire de la France métropolitaine."
      - "Elle est limitée à {{un an}} après le terme, à la Wallonie et à la vente de poêles à pellets."
      - "Le Fournisseur ne désignera, pendant le contrat, aucun autre revendeur des Produits au Luxembourg."
      - "Pas de salle de sport concurrente à Liège pendant {{6 mois}} après le contrat."
      - "Durant {{neuf mois}} après son départ, le Membre ne démarche pas, pour des services de traduction, les clients de la Coopérative établis en Belgique."
    nl:
      - "Tijdens de looptijd laat het Restaurant zich in Gent op geen ander platform voor maaltijdbezorging vermelden."
      - "De Partner verbindt zich ertoe om gedurende de Overeenkomst en tot {{twaalf (12) maanden}} na de beëindiging ervan binnen België en Nederland niet rechtstreeks of onrechtstreeks, als aandeelhouder, bestuurder, werknemer of adviseur, betrokken te zijn bij een onderneming die elektrische fietsen verhuurt en daarmee de Vennootschap beconcurreert, tenzij deze daar vooraf schriftelijk mee instemt."
      - "Het geldt tot {{één jaar}} na afloop, alleen in Limburg en alleen voor de verkoop van pelletkachels."
      - "De Leverancier stelt zolang het contract loopt geen andere verdeler van de Producten in Vlaanderen aan."
      - "Geen concurrerende kapsalon in Utrecht tot {{6 maanden}} na afloop."
    en:
      - "During the Term, the Restaurant shall not list on any other meal delivery platform in Antwerp."
      - "It applies for {{six months}} after expiry, and only to the sale of solar panels in Flanders."
  - fails: [1]
    fr:
      - "Chacune des Parties renonce à engager ou à faire travailler, directement ou par personne interposée, tout collaborateur présent ou futur de l'autre Partie, quelle que soit sa spécialisation et même si l'initiative vient de ce dernier, cette renonciation produisant ses effets pendant toute l'exécution du Contrat et pendant {{deux (2) ans}} à compter de son achèvement, à peine d'une indemnité de douze mois de salaire brut."
      - "Cette renonciation est valable pendant la durée du contrat et les {{24 mois}} qui suivent le départ du collaborateur de la mission."
      - "Cette interdiction de démarchage subsiste {{trois (3) ans}} après la fermeture du compte."
      - "Pas d'embauche de nos équipes pendant {{2 ans}} après la mission."
      - "Pendant {{dix-huit (18) mois}} après la dernière mise en relation, le Client s'interdit de confier une mission à l'Expert sans passer par la Plateforme."
      - "Même après votre désinscription, et sans limite de temps, vous ne pouvez pas proposer à nos utilisateurs de traiter en direct."
      - "L'exclusivité consentie à Payzelle SAS se poursuit {{deux années}} au-delà de la résiliation."
      - "Il s'abstiendra en outre de les contacter pour son propre compte dans les {{trente-six mois}} qui suivent la fin de la collaboration."
      - "Durant le terme et pour {{vingt-quatre (24) mois}} par la suite, vous n'induirez aucun client de la Compagnie à cesser de faire affaire avec elle."
      - "Le Vendeur s'interdit, tant pendant le Contrat qu'à tout moment après celui-ci, d'attirer vers son propre site les Acheteurs connus par Brocantis.com."
      - "Le Membre démissionnaire ou exclu ne peut reprendre aucun client de la Coopérative avant {{deux ans}}."
      - "L'Affilié ne contractera pas directement avec un Annonceur de Leadora moins de {{quinze mois}} après sa sortie du Programme."
      - "Le Prestataire s'engage à ne pas concurrencer la Société pendant une durée de {{deux (2) ans}} suivant la cessation du contrat."
      - "Cet engagement de ne pas recruter est perpétuel."
    nl:
      - "De Klant verbindt zich ertoe om gedurende de volledige duur van de Overeenkomst en gedurende een periode van {{vierentwintig (24) maanden}} na de beëindiging ervan geen werknemers, zelfstandige medewerkers of onderaannemers van Drukkerij Verhaeghe NV rechtstreeks of onrechtstreeks aan te werven of er op enige andere wijze mee samen te werken, op straffe van een schadevergoeding van twaalf maanden brutoloon."
      - "Dit verbod geldt tijdens de opdracht en gedurende {{twee jaar}} na het vertrek van de medewerker uit het project."
      - "Dit benaderingsverbod loopt nog {{drie (3) jaar}} door na de sluiting van het account."
      - "Geen overname van personeel binnen {{24 maanden}} na afloop."
      - "Tot {{achttien maanden}} na de laatste introductie mag de Opdrachtgever de Expert niet buiten het Platform om inhuren."
      - "Ook na je uitschrijving mag je onze gebruikers nooit voorstellen om rechtstreeks zaken te doen."
      - "De aan Betalix NV verleende exclusiviteit blijft {{twee jaar}} na de opzegging doorlopen."
      - "Hij zal hen evenmin binnen {{zesendertig maanden}} na het einde van de samenwerking voor eigen rekening benaderen."
      - "Het uitgetreden Lid mag gedurende {{twee (2) jaar}} geen afnemers van de Coöperatie bedienen."
      - "De Handelaar zal op geen enkel moment, tijdens noch na de Overeenkomst, klanten van Koopkade.com naar zijn eigen kanalen lokken."
      - "Opdrachtnemer onthoudt zich tot {{2 jaar}} na het einde van de overeenkomst van concurrerende werkzaamheden."
      - "Aan dit verbod om personeel aan te nemen is geen einddatum verbonden."
    en:
      - "For {{twenty-four (24) months}} from the date you first meet a Client through the Site, and even if you have closed your account, you must not take payment from that Client anywhere else."
      - "This restriction on approaching clients lasts {{three years}} after your account closes."
      - "No poaching for {{2 years}} after the project."
      - "Even after you leave, you may never invite our users to deal with you directly."
      - "The Merchant's exclusivity commitment continues for {{18 months}} following termination."
  - meets: [2]
    fails: [1]
    fr:
      - "Elle vaut {{deux ans}} après le terme, pour le seul courtage immobilier et dans la seule province du Hainaut."
      - "Le Licencié s'interdit, pendant {{trois (3) ans}} après la fin du contrat, d'ouvrir ou de gérer une école de conduite à moins de trente kilomètres de l'établissement."
      - "Pendant {{dix-huit mois}} après la rupture, l'Apporteur ne présentera en Île-de-France aucun prospect à un autre éditeur de logiciels de paie."
    nl:
      - "Het geldt tot {{twee jaar}} na afloop, enkel voor vastgoedbemiddeling en enkel in West-Vlaanderen."
      - "De Licentienemer zal gedurende {{drie (3) jaar}} na het contract binnen dertig kilometer van de vestiging geen rijschool openen of leiden."
      - "Tot {{achttien maanden}} na de breuk brengt de Aanbrenger in Noord-Brabant geen leads aan bij andere aanbieders van loonsoftware."
    en:
      - "For {{two years}} after leaving the network, the Member shall not run a removals business in the Province of Utrecht."
  - fails: [1, 2]
    fr:
      - "Le Partenaire s'interdit, pendant la durée du Contrat et pendant {{trois (3) ans}} après sa cessation, de créer, d'exploiter, de financer ou de conseiller, directement ou indirectement, en France comme dans tout autre pays, toute entreprise dont l'activité serait susceptible de concurrencer l'une quelconque des activités présentes ou futures de Leadora ou des sociétés de son groupe."
      - "Vous ne lancerez jamais de service concurrent du nôtre, où que ce soit."
      - "Non-concurrence mondiale, tous secteurs, {{24 mois}} après la fin."
    nl:
      - "Het is de Partner verboden om tijdens de Overeenkomst en gedurende {{drie (3) jaar}} daarna, in Nederland of in enig ander land, direct of indirect een onderneming op te richten, te drijven, te financieren of te adviseren die met enige huidige of toekomstige activiteit van Leadora of van haar groepsmaatschappijen zou kunnen concurreren."
      - "Je begint nooit een dienst die met de onze concurreert, waar dan ook."
      - "Wereldwijd concurrentieverbod, alle sectoren, {{24 maanden}} na afloop."
    en:
      - "You shall not, for {{three years}} after termination, own, operate or advise any business that competes with any activity of ours, wherever located."
  - meets: [1]
    fails: [2]
    fr:
      - "Tant que dure le Contrat, l'Expert ne travaille pour personne d'autre, dans quelque domaine et quelque pays que ce soit."
      - "Cette interdiction, d'une durée de {{six mois}} après le terme, s'applique à tout concurrent dans le monde entier."
      - "Pendant l'{{année}} qui suit son départ, le Vendeur n'exercera aucun commerce en ligne, quels que soient les produits et le territoire."
    nl:
      - "Zolang de Overeenkomst duurt, werkt de Expert voor niemand anders, in welk vakgebied of land ook."
      - "Dit verbod duurt tot {{twaalf maanden}} na het einde en betreft iedere concurrent ter wereld."
      - "In het {{jaar}} na zijn vertrek drijft de Verkoper geen enkele onlinehandel, ongeacht product of gebied."
    en:
      - "During the Term, the Partner shall not deal with any other platform of any kind anywhere in the world."
  - fails: [2]
    fr:
      - "Elle s'applique en tous lieux et à toute activité, concurrente ou non."
      - "L'exclusivité est mondiale et porte sur l'ensemble des produits et services, actuels ou futurs, du Partenaire."
      - "Aucune limite géographique ne s'attache à cette interdiction."
      - "Vous ne pouvez collaborer avec aucun de nos concurrents, dans aucun pays."
    nl:
      - "Het geldt overal en voor elke activiteit, concurrerend of niet."
      - "De exclusiviteit is wereldwijd en omvat alle huidige en toekomstige producten en diensten van de Partner."
      - "Dit verbod kent geen territoriale grens."
      - "Je mag in geen enkel land met een van onze concurrenten in zee gaan."
    en:
      - "The exclusivity is worldwide and covers every line of business."
  - meets: [2]
    fr:
      - "Elle ne porte que sur les produits concurrents de la gamme Jardin et sur le territoire du Benelux."
      - "L'exclusivité est circonscrite à la billetterie en ligne en Belgique francophone."
      - "Zone interdite : Namur ; activité interdite : traiteur."
      - "Le Distributeur s'interdit de vendre des cafés concurrents dans le département de la Gironde."
    nl:
      - "Het ziet alleen op concurrerende tuinartikelen en alleen op de Benelux."
      - "De exclusiviteit blijft beperkt tot online ticketverkoop in Vlaanderen."
      - "Verboden gebied: Leuven; verboden activiteit: catering."
      - "De Verdeler verkoopt in de provincie Groningen geen koffie van concurrerende merken."
    en:
      - "This exclusivity is limited to online ticketing in Luxembourg."
  - mentions: true
    fr:
      - "Le Vendeur s'interdit d'inciter les Acheteurs à conclure la vente en dehors de Brocantis.com."
      - "Il est interdit d'insérer dans les annonces un lien, un numéro de téléphone ou une adresse permettant de commander en direct."
      - "rediriger les utilisateurs vers un site concurrent ;"
      - "proposer un paiement hors plateforme ;"
      - "démarcher les autres Membres au profit d'un service concurrent ;"
      - "Vous avez trouvé un client grâce à nous ? Jouez le jeu et ne le faites pas sortir de l'application."
      - "L'Expert et le Client s'engagent à ne pas contracter directement entre eux afin d'échapper aux frais de service."
      - "Dans le cas où le Client ne respecterait pas cet engagement, il s'oblige à dédommager le Prestataire, notamment des dépenses de sélection et de recrutement, des frais de formation et des dommages résultant des engagements déjà pris, en lui versant immédiatement une somme forfaitaire égale aux appointements bruts que ce collaborateur aura perçus pendant les douze mois précédant son départ."
      - "Elle s'applique même si c'est le salarié qui a pris l'initiative du contact."
      - "À défaut, Leadora facturera la commission qu'elle aurait perçue si l'affaire était passée par elle."
      - "Le Commerçant s'engage à recourir exclusivement à Payzelle SAS pour ses encaissements."
      - "Le Partenaire ne promeut aucune offre concurrente."
      - "Le non-respect de l'exclusivité entraîne la perte des remises."
      - "Il ne peut se servir de la messagerie pour attirer les clients de la Marketplace vers sa propre boutique."
      - "Toute tentative de détournement de clientèle entraîne la fermeture du compte."
      - "Le Client s'engage à ne pas embaucher, directement ou indirectement, les consultants de la Société."
      - "Débauchage interdit, sauf accord écrit."
      - "Le Membre s'abstient de faire concurrence à la Coopérative."
      - "Cette restriction ne vise pas les clients avec lesquels vous travailliez avant votre inscription."
      - "Elle peut être levée moyennant le paiement de frais de recrutement de 15 % du salaire annuel."
      - "Vous ne devez pas contourner ou manipuler notre structure de frais en prenant des transactions hors du Site."
      - "Si un Client lui propose de traiter en direct, l'Expert refuse et en avertit la Plateforme."
      - "Le Distributeur bénéficie de l'exclusivité et s'oblige en retour à ne pas se fournir ailleurs."
      - "L'hôte n'encourage pas les voyageurs à annuler pour réserver auprès de lui."
    nl:
      - "Het is de Handelaar niet toegestaan kopers aan te sporen om buiten Koopkade.com om te bestellen."
      - "Advertenties mogen geen link, telefoonnummer of e-mailadres bevatten waarmee rechtstreeks kan worden besteld."
      - "gebruikers naar een concurrerende website doorsturen;"
      - "betaling buiten het platform voorstellen;"
      - "andere Leden ronselen voor een concurrerende dienst;"
      - "Heb je via ons een klant gevonden, houd het dan eerlijk en regel de opdracht niet onderling."
      - "De Expert en de Opdrachtgever contracteren niet rechtstreeks met elkaar om de servicekosten te ontlopen."
      - "Indien de Klant in strijd met dit artikel toch een medewerker aanwerft of voor zich laat werken, is hij van rechtswege en zonder ingebrekestelling een forfaitaire schadevergoeding verschuldigd gelijk aan twaalf maal het laatste bruto maandloon van de betrokkene, onverminderd het recht van de Dienstverlener om hogere schade, waaronder de kosten van werving en opleiding, te bewijzen."
      - "Het geldt ook wanneer de werknemer zelf het eerste contact legde."
      - "Gebeurt dat toch, dan factureert Leadora de commissie die zij daardoor is misgelopen."
      - "De Acceptant neemt betaaldiensten uitsluitend bij Betalix NV af."
      - "De Partner maakt geen reclame voor concurrerende aanbieders."
      - "Bij schending van de exclusiviteit vervallen de kortingen."
      - "Hij mag het berichtensysteem niet gebruiken om klanten van de marktplaats naar zijn eigen winkel te halen."
      - "Wie klanten van het platform afsnoept, wordt geblokkeerd."
      - "Afwerving van personeel is verboden."
      - "Het Lid doet de Coöperatie geen concurrentie aan."
      - "Deze beperking geldt niet voor klanten met wie je al werkte voordat je je inschreef."
      - "Het verbod kan worden afgekocht tegen een overnamevergoeding van 20% van het jaarsalaris."
      - "U mag onze vergoedingenstructuur niet omzeilen door transacties van de Site af te nemen."
      - "Stelt een Opdrachtgever voor om rechtstreeks te werken, dan weigert de Expert en meldt hij dit."
      - "De verhuurder moedigt gasten niet aan te annuleren om bij hemzelf te boeken."
    en:
      - "Sellers must not encourage buyers to complete a purchase outside Stallwise.com."
      - "steering users to another website or marketplace;"
      - "Found a client here? Keep the work and the payments on the platform."
      - "If you do, you owe us the fee we would have earned on the deal."
      - "It applies even where the employee made the first approach."
      - "The Buyer shall purchase all its requirements exclusively from the Supplier."
      - "Listings may not contain contact details or links for ordering direct."
      - "The Partner shall not compete with Leadora."
  - unrelated: true
    fr:
      - "L'inscription sur Brocantis.com n'emporte aucune exclusivité au profit de l'une ou l'autre des parties."
      - "L'Expert reste libre de travailler pour ses propres clients et de s'inscrire sur d'autres plateformes."
      - "Les tribunaux de Liège sont exclusivement compétents."
      - "Le logiciel demeure la propriété exclusive d'Hébergia SAS."
      - "Le contrat de vente est conclu directement entre le Vendeur et l'Acheteur, la Plateforme n'y étant pas partie."
      - "Le Vendeur répond aux sollicitations des clients sous deux jours ouvrés."
      - "Cet engagement de confidentialité se prolonge douze mois après la fin du Contrat."
      - "Le Client s'engage pour une durée minimale de vingt-quatre mois."
      - "contourner les limitations techniques du Service ;"
      - "créer plusieurs comptes ;"
      - "L'Affilié s'interdit tout démarchage téléphonique de personnes inscrites sur une liste d'opposition."
      - "Notre site peut contenir des liens vers des sites tiers."
      - "Le Prestataire certifie que les prestations sont réalisées par des salariés régulièrement embauchés et déclarés, et s'engage à remettre au Client, à la signature puis tous les six mois jusqu'à la fin de l'exécution du Contrat, les attestations de vigilance et la liste nominative des travailleurs étrangers prévues par le Code du travail."
      - "Le Commerçant ne peut céder le contrat, directement ou indirectement, sans notre accord."
      - "Les commissions restent dues sur les ventes conclues dans les trois mois de la résiliation."
      - "Le compte est réservé à l'usage exclusif du Membre."
      - "Les offres de plusieurs Vendeurs sont mises en concurrence et classées selon le prix et le délai."
      - "Nous pouvons remplacer à tout moment un collaborateur affecté à votre projet."
      - "Un même lead peut être transmis à trois professionnels concurrents."
      - "Il est interdit de dénigrer les autres Vendeurs ou de publier de faux avis."
      - "Payzelle SAS peut retenir une réserve pendant 180 jours après la clôture du compte."
      - "Les Produits ne peuvent être exportés vers un pays sous embargo."
      - "Le Vendeur fait son affaire exclusive du service après-vente envers ses clients."
      - "Licence non exclusive et non transférable."
      - "Les paiements sont imputés à due concurrence sur les factures les plus anciennes."
    nl:
      - "Aanmelding bij Koopkade.com geeft geen van beide partijen enige exclusiviteit."
      - "De Expert blijft vrij om voor eigen klanten en via andere platformen te werken."
      - "De rechtbanken van Kortrijk zijn exclusief bevoegd."
      - "De software blijft de exclusieve eigendom van Wolkhuis BV."
      - "De koop komt rechtstreeks tussen de Handelaar en de koper tot stand."
      - "De Verkoper beantwoordt vragen van klanten binnen één werkdag via het platform."
      - "Deze geheimhouding loopt twaalf maanden na het einde van de Overeenkomst door."
      - "Het abonnement heeft een minimale duur van vierentwintig maanden."
      - "technische beperkingen van de Dienst omzeilen;"
      - "meerdere accounts aanmaken;"
      - "De Affiliate benadert consumenten niet met ongevraagde e-mail."
      - "Alle prijzen zijn exclusief btw."
      - "Opdrachtnemer staat ervoor in dat alle personen die hij bij de uitvoering van de Overeenkomst direct of indirect voor zich laat werken gerechtigd zijn in Nederland arbeid te verrichten, dat voor hen loonheffingen en premies worden afgedragen, en vrijwaart Opdrachtgever tijdens de looptijd en vijf jaar daarna voor iedere aanspraak ter zake."
      - "Commissie blijft verschuldigd over verkopen binnen drie maanden na de opzegging."
      - "Wij mogen een medewerker op je project altijd vervangen."
      - "Dezelfde lead kan naar drie concurrerende vakmensen worden gestuurd."
      - "Het is verboden andere verkopers zwart te maken of valse reviews te plaatsen."
      - "Betalix NV mag tot 180 dagen na de sluiting van het account een reserve aanhouden."
      - "De Producten mogen niet naar landen onder embargo worden uitgevoerd."
      - "Onze website bevat links naar sites van derden."
      - "De Coöperatie werft nieuwe leden via haar nieuwsbrief."
      - "De klant geeft geen rechtstreekse instructies aan ons personeel."
    en:
      - "You're free to sell on other marketplaces too."
      - "The courts of Brussels have exclusive jurisdiction."
      - "The sale is made directly between the Seller and the buyer."
      - "bypassing rate limits or security features;"
      - "Service credits are the Customer's sole and exclusive remedy."
      - "Commission remains payable on orders placed within six months after termination."
      - "The same lead may be sent to competing installers."
      - "Hostavia may replace its staff at any time."
  - meets: [1]
    fr:
      - "Le Client s'interdit de solliciter le personnel du Prestataire pendant le contrat et {{12 mois}} après."
      - "La présente clause de non-sollicitation est valable {{un an}} après la fin du Contrat."
      - "Le Partenaire s'engage, pendant toute la durée du Contrat, à ne pas démarcher les utilisateurs de la Plateforme en vue de leur proposer, pour son compte ou pour celui d'un tiers, des prestations identiques ou similaires en dehors de celle-ci, et à ne pas les inciter, par des remises ou par tout autre moyen, à cesser d'y recourir."
      - "Cet engagement de non-concurrence vaut pour la durée des présentes."
    nl:
      - "De Klant neemt tijdens het contract en {{12 maanden}} daarna geen personeel van de Leverancier in dienst."
      - "Dit afwervingsbeding geldt tot {{één jaar}} na het einde van de Overeenkomst."
      - "De Partner zal zich gedurende de gehele looptijd van de Overeenkomst onthouden van het benaderen van gebruikers van het Platform met het doel hun, voor eigen rekening of voor die van een derde, dezelfde of soortgelijke diensten daarbuiten aan te bieden, en zal hen niet met kortingen of op andere wijze bewegen het Platform te verlaten."
    en:
      - "Neither party shall hire the other's staff during the Term or for {{6 months}} after it."
      - "You agree not to solicit our customers during the term of these Terms."
  - fails: [1]
    fr:
      - "Le Client s'interdit de solliciter le personnel du Prestataire pendant le contrat et {{24 mois}} après."
      - "La présente clause de non-sollicitation est valable {{deux ans}} après la fin du Contrat."
      - "Le Vendeur s'engage, pendant la durée de son référencement et pendant une période de {{vingt-quatre (24) mois}} à compter de la fin de celui-ci, à ne pas prospecter par quelque moyen que ce soit les clients dont il aura eu connaissance par la Marketplace et à ne conclure avec eux aucune vente qui ne passerait pas par celle-ci."
    nl:
      - "De Klant neemt tijdens het contract en {{24 maanden}} daarna geen personeel van de Leverancier in dienst."
      - "Dit afwervingsbeding geldt tot {{twee jaar}} na het einde van de Overeenkomst."
      - "Het is de Zelfstandige verboden om tijdens de opdracht en gedurende een periode van {{achttien (18) maanden}} na het einde daarvan, zelf of door middel van een andere vennootschap, tegen betaling of om niet, werkzaamheden te verrichten voor relaties bij wie hij door tussenkomst van het Bureau is geïntroduceerd of geplaatst, ongeacht van wie het initiatief uitgaat."
    en:
      - "The non-solicitation period ends {{two years}} after the Term."
  - meets: [1, 2]
    fr:
      - "Le Commerçant réserve à la Société, pendant le Contrat, l'exclusivité de la vente de ses chèques-cadeaux en Belgique."
    nl:
      - "De Handelaar verkoopt tijdens de Overeenkomst zijn cadeaubonnen in België uitsluitend via de Vennootschap."
  - fails: [2]
    fr:
      - "Le Partenaire s'interdit toute activité concurrente, sans limitation de territoire."
    nl:
      - "De Partner onthoudt zich wereldwijd van elke concurrerende activiteit."
    en:
      - "You may not work with any competitor of ours in any country."
  - mentions: true
    fr:
      - "Le Partenaire s'interdit de démarcher les clients de la Société."
      - "Toute transaction hors plateforme est interdite."
      - "Les Parties s'engagent à ne pas débaucher leurs collaborateurs respectifs."
      - "Cette indemnité est due pour chaque salarié recruté en violation du présent article."
    nl:
      - "De Partner mag klanten van de Vennootschap niet actief benaderen."
      - "Transacties buiten het platform zijn niet toegestaan."
      - "Partijen nemen geen werknemers van elkaar in dienst zonder overleg."
      - "Die vergoeding is verschuldigd per afgeworven medewerker."
    en:
      - "Off-platform transactions are not allowed."
  - unrelated: true
    fr:
      - "Chaque Partie reste seule responsable de son personnel."
      - "Le Vendeur fixe librement ses prix sur la Plateforme et en dehors."
      - "Le Membre peut inviter ses propres clients à rejoindre la Plateforme."
      - "Le Partenaire s'interdit d'utiliser la marque après la fin du Contrat."
    nl:
      - "Elke partij blijft verantwoordelijk voor haar eigen personeel."
      - "De Handelaar bepaalt zelf zijn prijzen, op en buiten het platform."
      - "Na het einde van de Overeenkomst mag de Partner het merk niet meer gebruiken."
    en:
      - "You may invite your own clients to join the platform."
      - "Each party is responsible for its own employees."
  - meets: [1]
    fr:
      - "Le Client s'engage à ne pas s'attacher les services d'un formateur de Cartelys, comme salarié ou comme indépendant, avant {{douze mois}} révolus depuis la dernière session."
      - "Aucune offre de collaboration ne sera faite aux ingénieurs de l'autre Partie tant que le projet est en cours."
      - "L'Annonceur ne confiera pas, pendant le mandat, son budget à une autre agence."
      - "Le Transporteur affrété s'interdit de coter en direct les chargeurs du Commissionnaire dans les {{six (6) mois}} du dernier affrètement."
      - "Cette obligation de non-réaffiliation est d'{{un an}} à dater de la sortie du réseau."
      - "La période de protection de la clientèle couvre le contrat et les {{neuf mois}} postérieurs."
      - "Sauf à obtenir notre feu vert, vous ne recrutez pas le freelance que nous vous avons présenté avant {{12 mois}} après sa dernière journée."
      - "Le Portail ayant consenti des investissements importants pour constituer sa communauté, le Professionnel s'oblige, à titre de condition déterminante, pour le temps de son abonnement et les {{trois (3) mois}} qui en suivent l'échéance, à ne pas chercher à capter les particuliers qui l'ont contacté par ce canal, que ce soit par courriel, par téléphone ou à l'occasion d'un rendez-vous."
      - "Le Débitant ne sert, jusqu'au terme de la convention, que les bières de la Brasserie."
      - "Les Parties s'interdisent tout débauchage pendant la durée du Contrat et {{une (1) année}} après son expiration."
    nl:
      - "De inlener gaat binnen {{zes maanden}} na het einde van de detachering geen dienstverband aan met de gedetacheerde."
      - "Zolang de bemiddelingsopdracht loopt, schakelt de opdrachtgever geen andere makelaar in."
      - "De charter respecteert de klantenbescherming tot {{twaalf maanden}} na zijn laatste transport en rijdt zolang niet rechtstreeks voor onze verladers."
      - "De uitbater betrekt voor de duur van het contract al zijn dranken bij de Brouwerij."
      - "Tot {{een jaar}} na de laatste les geef je geen privéles aan leerlingen die je via Leerlijn.nl hebt leren kennen."
      - "Partijen zullen gedurende de samenwerking en {{12 maanden}} nadien elkaars medewerkers niet polsen voor een overstap."
      - "Het anti-ronselbeding loopt af {{negen maanden}} na de eindfactuur."
      - "Omdat het kantoor veel in de opleiding van zijn dossierbeheerders investeert, verbindt de cliënt zich ertoe, ook namens zijn zaakvoerders en zustervennootschappen, om tijdens de opdracht en tot {{één jaar}} na de overdracht van het dossier niemand die aan zijn boekhouding heeft gewerkt een betrekking aan te bieden of buiten het kantoor om met werk te belasten."
      - "De influencer werkt tijdens de campagne niet samen met concurrerende merken."
    en:
      - "The Creator will not endorse a competing brand during the Campaign or in the {{90 days}} that follow."
      - "The Restricted Period for the non-solicitation covenants is the Term plus {{twelve months}}."
      - "The Haulier shall not back-solicit the Forwarder's shippers within {{six months}} of the last load."
  - meets: [1, 2]
    fr:
      - "Le Franchisé ne s'affiliera à aucun réseau d'optique concurrent, dans les locaux où il exerçait, pendant {{un (1) an}} après la fin du contrat."
      - "L'agent commercial s'abstient, {{six mois}} durant après la cessation, de placer du matériel dentaire auprès de la clientèle de son secteur du Hainaut."
      - "En cours de contrat, le Grossiste ne référence en Belgique aucune autre marque de peinture marine."
      - "Le praticien ne se réinstallera pas comme kinésithérapeute à moins de cinq kilomètres du cabinet dans l'{{année}} de son départ."
    nl:
      - "De overlater begint binnen {{twaalf maanden}} na het einde van de overeenkomst geen frituur in Aalst of de aangrenzende gemeenten."
      - "Het postcontractuele verbod duurt {{één jaar}} en betreft slechts de verkoop van brillen vanuit het vestigingspunt."
      - "Gedurende het dealerschap voert de Dealer in Friesland geen ander merk buitenboordmotoren."
      - "De waarnemer vestigt zich tot {{zes maanden}} na de waarneming niet als tandarts binnen het postcodegebied van de praktijk."
    en:
      - "Until {{nine months}} after expiry, the Operator shall not open another coffee bar within the same railway station."
  - fails: [1]
    fr:
      - "Le Client ne pourra s'adjoindre aucun de nos techniciens, même démissionnaire, avant {{trois ans}} révolus depuis la fin du contrat d'entretien."
      - "La clientèle apportée par le Commissionnaire lui reste réservée, le Transporteur s'interdisant de la servir en direct pendant {{vingt-quatre mois}} après leur dernière opération."
      - "La période de non-sollicitation expire au deuxième anniversaire de la résiliation, soit {{24 mois}} après celle-ci."
      - "Cette obligation de non-rétablissement est de {{cinq (5) ans}} à dater de la sortie du réseau."
      - "L'Apporteur renonce pour toujours à approcher les comptes qu'il a présentés à Cartelys."
      - "Le Professionnel, qui reconnaît que les contacts transmis constituent un actif essentiel du Portail, s'interdit de les relancer, de les céder à un confrère ou de conclure avec eux sans déclaration, et ce non seulement pendant son abonnement, reconductible par périodes de douze mois, mais encore pendant les {{trente (30) mois}} qui en suivront la résiliation, de quelque partie qu'elle émane."
      - "Les Parties s'interdisent tout débauchage pendant la durée du Contrat et {{dix-huit (18) mois}} après son expiration."
    nl:
      - "Een door ons voorgestelde kandidaat mag de opdrachtgever tot {{twee jaar}} na het einde van de opdracht niet buiten ons om aannemen."
      - "De klantenbescherming blijft na de laatste rit nog {{36 maanden}} op de ondervervoerder rusten."
      - "De gewezen vennoot onthoudt zich {{vijf jaar}} lang na de beëindiging van het bewerken van het cliënteel."
      - "Leerlingen van Leerlijn.nl neem je niet mee naar je eigen praktijk, ook jaren na je vertrek niet, want dit verbod verloopt niet."
      - "De toeleverancier zal de afnemers van Molenaer NV, van wie hij de namen enkel dankzij de samenwerking kent, gedurende de raamovereenkomst van één jaar en vervolgens nog {{dertig maanden}} na afloop daarvan geen offerte bezorgen, hen niet bezoeken en evenmin ingaan op een prijsvraag die zij hem uit eigen beweging zouden toesturen, zelfs niet via een stroman."
      - "Nawerking concurrentiebeding: {{2 jaar}}."
    en:
      - "The Restricted Period for the non-dealing covenants is the Term plus {{thirty months}}."
      - "The Subcontractor shall not bid for work from the End Client until {{two years}} have passed since its last day on site."
  - meets: [2]
    fails: [1]
    fr:
      - "L'agent ne représentera aucun fabricant de menuiseries concurrent dans les départements confiés pendant {{deux (2) ans}} après la cessation du mandat."
      - "Pas d'agence d'intérim rivale dans la zone de chalandise durant {{36 mois}} après le terme."
    nl:
      - "De apotheker-vervanger opent de eerste {{drie jaar}} na het contract geen officina in dezelfde deelgemeente."
      - "In Zeeland mag de oud-licentiehouder tot {{vierentwintig maanden}} na afloop geen zeilcursussen aanbieden."
    en:
      - "The Agent is barred from selling rival crop sprayers in Wallonia for {{24 months}} after the agency ends."
  - fails: [1, 2]
    fr:
      - "Le Développeur ne participera, sur aucun marché et dans aucun État, à un projet rival de l'un de ceux du Groupe pendant {{quatre ans}} après la fin de sa mission."
      - "Cette interdiction de se rétablir ne connaît de borne ni dans le temps ni dans l'espace."
    nl:
      - "De adviseur blijft na het contract {{drie jaar}} weg bij elke onderneming, in binnen- of buitenland, die op enig terrein met de Groep concurreert."
    en:
      - "The Developer shall refrain in perpetuity, throughout the world, from any venture that rivals the Group."
  - meets: [1]
    fails: [2]
    fr:
      - "Pendant la campagne, le Créateur ne prête son image à aucune autre marque, tous produits et tous pays confondus."
    nl:
      - "De ambassadeur aanvaardt tijdens de looptijd van geen enkel ander bedrijf opdrachten, in welke markt en op welk continent ook."
    en:
      - "For {{six months}} after leaving the programme, the Adviser shall not assist any other company, whatever its sector or location."
  - fails: [2]
    fr:
      - "Compte tenu de la nature numérique de l'activité, la non-concurrence n'est pas limitée géographiquement."
      - "Est réputée concurrente, où qu'elle soit établie, toute entreprise que Cartelys désigne comme telle, quel que soit son métier."
    nl:
      - "Omdat internet geen grenzen kent, strekt het concurrentieverbod zich uit tot alle landen."
      - "Het beding treft iedere denkbare bedrijfstak, ook die waarin Molenaer NV zelf niet actief is."
  - meets: [2]
    fr:
      - "Seule est prohibée la restauration rapide à base de poulet dans l'agglomération de Lille."
      - "Par Activité Concurrente, on entend uniquement l'installation de bornes de recharge en Région wallonne."
    nl:
      - "Onder het verbod valt alleen het keuren van liften in de provincies Utrecht en Gelderland."
      - "Buiten een straal van tien kilometer en buiten de bloemenhandel speelt het concurrentiebeding niet."
    en:
      - "Restricted Business means pet insurance broking in Belgium, and nothing else."
  - mentions: true
    fr:
      - "Le Créateur n'accepte pas de partenariat avec une marque rivale sans nous en parler."
      - "L'hôtelier s'abstient de proposer aux clients venus par le Portail un rabais pour réserver chez lui la prochaine fois."
      - "Est assimilé à un débauchage le recours au collaborateur par l'intermédiaire d'une société de portage."
      - "Le Franchisé reconnaît que cette restriction ne l'empêche pas de gagner sa vie."
      - "Le recrutement d'un salarié licencié par son employeur échappe à l'interdiction."
      - "utiliser le fichier des inscrits pour monter un réseau parallèle ;"
      - "Le Transporteur respecte la clientèle du Commissionnaire et ne la prospecte pas."
      - "La violation de la non-réaffiliation est sanctionnée par une astreinte de 500 euros par jour."
      - "L'Agent ne peut accepter la carte d'une maison concurrente sans l'accord du Mandant."
      - "La clause de non-concurrence est caduque si la rupture est imputable au Concédant."
    nl:
      - "De gedetacheerde wordt niet zonder ons medeweten bij een zusterbedrijf van de inlener ondergebracht om het overnameverbod te ontwijken."
      - "Klantenbescherming geldt als overeengekomen."
      - "Het is de docent niet toegestaan cursisten voor eigen trainingen te werven."
      - "De agent ontvangt voor het concurrentiebeding geen afzonderlijke vergoeding."
      - "Als relatie in de zin van dit beding geldt iedereen aan wie in de voorbije twee jaar een offerte is uitgebracht."
      - "visitekaartjes achterlaten om de volgende klus zelf binnen te halen;"
      - "De uitbater tapt geen bieren van een andere brouwer."
      - "Wie meent dat een nieuwe activiteit onder het concurrentieverbod valt, legt dat vooraf aan de Franchisegever voor."
      - "Onderaannemer onthoudt zich van prijsopgaven aan de principaal van Aannemer."
    en:
      - "The Subcontractor shall not go around us to the End Client."
      - "Any period of breach is added to the Restricted Period."
      - "Hiring through an agency or umbrella company counts as solicitation."
  - unrelated: true
    fr:
      - "L'Agence ne peut engager de dépenses au nom de l'Annonceur sans bon de commande."
      - "Le Franchisé aménage son magasin selon les normes du réseau pendant toute la durée du contrat."
      - "Le consommateur démarché à domicile dispose de quatorze jours pour se rétracter."
      - "Si vous trouvez moins cher chez un concurrent, nous remboursons la différence."
      - "Les honoraires de recrutement sont dus à la signature de la promesse d'embauche du candidat retenu."
      - "Il est interdit de fumer dans un rayon de dix mètres autour des cuves."
      - "L'indemnité de clientèle de l'agent doit être réclamée dans l'année de la cessation."
      - "Le personnel de l'entreprise de nettoyage est repris par le nouveau titulaire conformément à la convention collective."
      - "Le Locataire s'interdit de sous-louer le véhicule, directement ou indirectement."
      - "La livraison est assurée sur tout le territoire du Benelux."
      - "Cartelys s'interdit de consulter les fichiers du Client pendant le contrat et après son terme."
      - "Le détournement d'un colis doit être signalé sous 48 heures."
      - "Les concurrents au concours acceptent le règlement."
    nl:
      - "Valt de geplaatste kandidaat binnen twee maanden uit, dan werven wij kosteloos een nieuwe."
      - "Relatiegeschenken boven 50 euro worden geweigerd."
      - "Onze vordering is in een faillissement niet concurrent maar bevoorrecht."
      - "De agent heeft na het einde recht op een uitwinningsvergoeding van ten hoogste één jaar commissie."
      - "Het is de huurder verboden de machine buiten België te gebruiken."
      - "De inlener mag de gedetacheerde geen ander werk opdragen dan is afgesproken."
      - "De Dealer bezoekt zijn klanten minstens tweemaal per jaar."
      - "Onderhoud gebeurt de eerste twaalf maanden na ingebruikname gratis."
      - "Bij overname van de onderneming gaat het contract over op de verkrijger."
      - "Een afwijkende benadering van het ontwerp wordt eerst met de klant besproken."
      - "Gedurende de looptijd en een jaar daarna blijft de aannemer verzekerd."
      - "De Franchisenemer neemt deel aan de landelijke wervingsacties."
    en:
      - "Equipment on hire must be returned within six months."
      - "Each party bears its own solicitors' fees."
      - "Access to Restricted Areas requires a badge."
      - "Norvello benchmarks its rates against competitors every two years."
  - meets: [1]
    fr:
      - "Le Client s'interdit de proposer un contrat de travail aux agents de sécurité en poste sur son site, et ce jusqu'à {{six mois}} après la fin du gardiennage."
      - "Durant l'exécution des présentes, le Mandataire ne prête son concours à aucun concurrent du Mandant."
      - "L'interdiction de traiter en direct est levée {{un an}} après votre désinscription."
      - "Non-débauchage réciproque : {{12 mois}} après le terme."
    nl:
      - "Het gezin neemt de huishoudhulp tot {{drie maanden}} na de opzegging niet particulier in dienst."
      - "Zolang hij voor ons rijdt, haalt de koerier geen klanten van ons binnen voor zichzelf."
      - "Na {{twaalf maanden}} vanaf de einddatum ben je weer vrij om onze opdrachtgevers te benaderen."
    en:
      - "Neither firm will headhunt the other's project team until {{one year}} after final acceptance."
  - fails: [1]
    fr:
      - "Le Mandataire ne reprendra contact avec aucun client du portefeuille dans les {{trois années}} de sa révocation."
      - "Vous ne redevenez libre d'embaucher nos développeurs que {{deux ans}} après la fin du contrat."
      - "L'interdiction de capter la clientèle demeure acquise au Mandant sans condition de délai, même après la rupture."
    nl:
      - "Pas {{vier jaar}} na het laatste project mag de klant onze ingenieurs een baan aanbieden."
      - "Het verbod op rechtstreeks contracteren met eindklanten eindigt {{achttien maanden}} na de raamovereenkomst."
      - "De lasthebber laat de portefeuilleklanten na zijn vertrek voorgoed met rust."
    en:
      - "You may not recruit our tutors privately for {{36 months}} after your last lesson."
  - meets: [1, 2]
    fr:
      - "Jusqu'à {{douze mois}} après le mandat, le courtier ne place pas d'assurance flotte auprès des clients du cabinet en province de Luxembourg."
    nl:
      - "Tijdens de concessie baat de cateraar op de campus in Leuven geen tweede, concurrerend restaurant uit."
    en:
      - "While appointed, the Importer shall carry no other line of e-bike batteries in the Benelux."
  - fails: [2]
    fr:
      - "Le périmètre de l'interdiction de concurrence s'étend aux cinq continents."
    en:
      - "Competitor means any business anywhere, whether or not it operates in our field."
  - mentions: true
    fr:
      - "Le Client s'abstient de toute manœuvre visant à s'attacher nos intervenants."
      - "Le Mandataire déclare n'exercer aucune activité concurrente et s'engage à n'en entreprendre aucune."
      - "Les frais de sortie de plateforme s'élèvent à trois mois de commission par client détourné."
    nl:
      - "Het is niet de bedoeling dat je onze oppassers onderhands inhuurt."
      - "Het losweken van personeel wordt als een ernstige wanprestatie beschouwd."
      - "De Importeur voert geen concurrerende productlijnen."
    en:
      - "Unsolicited applications fall outside the no-poach undertaking."
  - unrelated: true
    fr:
      - "Le Mandataire ne sollicite aucun acompte des acquéreurs."
      - "Nos agents portent un badge et restent sous nos ordres."
      - "Le territoire de livraison peut être étendu par avenant."
    nl:
      - "De koerier rekent nooit contant met klanten af."
      - "Onze oppassers zijn minstens achttien jaar oud."
