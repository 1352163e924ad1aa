# Model-written and model-labelled.
rule: GR-012
headings: [Non-compete, Non-solicitation, Restrictive covenants, No hire, Non-circumvention, Non-competition and non-solicitation, Personnel, Non-concurrence, Non-sollicitation, Non-sollicitation de personnel, Non-débauchage, Clause de non-concurrence, Non-contournement, Respect de la clientèle, Exclusivité et non-concurrence, Débauchage, Concurrentiebeding, Niet-concurrentie, Afwerving, Niet-afwervingsbeding, Overname van personeel, Relatiebeding, Verbod op afwerving, Non-concurrentie, Omzeiling van het platform]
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
