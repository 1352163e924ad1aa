# Model-written and model-labelled.
rule: DPA-02
headings: ["Instructions", "Instructions du responsable du traitement", "Obligations du sous-traitant", "Traitement sur instruction", "Limitation des finalités", "Engagements du Prestataire", "Utilisation des données", "Conformité des instructions", "Instructies", "Verplichtingen van de Verwerker", "Verwerking in opdracht", "Uitvoering van de verwerking", "Instructiebevoegdheid", "Doelbinding", "Gebruik van de gegevens", "Algemene verplichtingen", "Customer instructions", "Processor obligations", "Processing of personal data", "Compliance with instructions", "Purpose limitation"]
groups:
  - meets: [1]
    fr:
      - "Le sous-traitant ne traite les données à caractère personnel que sur instruction documentée du responsable du traitement, à moins qu'il ne soit tenu d'y procéder en vertu du droit de l'Union ou d'un État membre."
      - "2. traiter les données conformément aux instructions documentées du responsable de traitement figurant en annexe ;"
      - "Le Prestataire agit exclusivement sur la base des consignes écrites du Client."
      - "Nous n'utilisons vos données que selon vos instructions, telles qu'elles ressortent du contrat et de vos paramétrages."
      - "Le Titulaire s'interdit tout traitement qui ne serait pas prévu par les directives écrites de l'Acheteur."
      - "Orbélia s'engage à n'effectuer d'opérations sur les Données que sur ordre écrit du Client, y compris en ce qui concerne les transferts vers un pays tiers."
      - "(a) se conformer strictement aux instructions consignées dans le présent Accord et ne pas traiter les Données à d'autres fins ;"
      - "Sauf obligation légale contraire, les Données Personnelles sont traitées uniquement pour le compte et suivant les instructions écrites de l'Affilié."
      - "Aucune opération n'est réalisée sur les fichiers en dehors des instructions formalisées par la Commune."
    nl:
      - "Verwerker verwerkt de Persoonsgegevens uitsluitend op basis van schriftelijke instructies van Verwerkingsverantwoordelijke, behoudens afwijkende wettelijke verplichtingen."
      - "a) de gegevens enkel te verwerken volgens de gedocumenteerde instructies van de Klant;"
      - "Opdrachtnemer handelt slechts in opdracht van Opdrachtgever en overeenkomstig diens schriftelijke aanwijzingen."
      - "Wij doen met jouw gegevens alleen wat jij ons schriftelijk of via de instellingen opdraagt."
      - "De Dienstverlener zal de gegevens op geen andere wijze gebruiken dan in deze overeenkomst en de schriftelijke richtlijnen van het Bestuur is bepaald."
      - "Tenzij een Unierechtelijke of lidstaatrechtelijke bepaling hem tot verwerking verplicht, volgt Datavliet uitsluitend de vastgelegde instructies van de Afnemer."
      - "De verwerking gebeurt louter ten behoeve van de Verantwoordelijke en conform zijn schriftelijke onderrichtingen, ook wat doorgiften betreft."
      - "Zonder schriftelijke opdracht van de Onderwijsinstelling verricht Leverancier geen enkele verwerking."
    en:
      - "Processor shall not Process Company Personal Data other than on the Company's documented instructions, unless required by applicable law."
      - "(a) act only on the written instructions of the Customer;"
      - "We handle your data solely as you direct in this DPA, the Order and your account settings."
      - "Halden will process Personal Data on behalf of and strictly in accordance with Client's documented lawful instructions."
      - "The Supplier must not use the data in any way that the Authority has not instructed in writing."
  - meets: [2]
    fr:
      - "Si le sous-traitant considère qu'une instruction constitue une violation du règlement européen ou de toute autre disposition relative à la protection des données, il en informe immédiatement le responsable de traitement."
      - "Le Prestataire alerte sans délai le Client lorsque, selon lui, une consigne enfreint le RGPD."
      - "– signaler aussitôt toute instruction qui lui semblerait contraire à la réglementation applicable ;"
      - "Si l'une de vos demandes nous paraît illégale, nous vous prévenons tout de suite."
      - "Orbélia avise le Client par écrit dès qu'elle estime qu'une directive méconnaît la loi Informatique et Libertés, et peut en suspendre l'exécution."
      - "Toute instruction jugée non conforme à la Législation est portée sans retard à la connaissance du Responsable."
      - "Au titre de son devoir d'alerte, le Titulaire notifie à l'Acheteur les instructions dont il pense qu'elles violent le droit de l'Union."
    nl:
      - "Verwerker stelt Verwerkingsverantwoordelijke onmiddellijk in kennis indien naar zijn mening een instructie inbreuk oplevert op de AVG of op andere bepalingen inzake gegevensbescherming."
      - "Is een aanwijzing volgens Opdrachtnemer in strijd met de wet, dan meldt hij dat onverwijld."
      - "d) de Klant dadelijk te verwittigen wanneer een instructie hem onrechtmatig voorkomt;"
      - "Denken wij dat een opdracht van jou niet mag volgens de privacywet, dan laten we dat direct weten."
      - "Datavliet waarschuwt de Afnemer zodra zij van oordeel is dat een richtlijn de toepasselijke regelgeving schendt, en mag de uitvoering opschorten."
      - "Instructies die strijdig lijken met de Verordening worden terstond aan het Bestuur gesignaleerd."
      - "De Verwerker informeert de Verantwoordelijke als hij meent dat diens instructies niet stroken met de privacywetgeving."
    en:
      - "The Processor shall immediately inform the Controller if, in its opinion, an instruction infringes the GDPR or other data protection provisions."
      - "If we believe that something you ask us to do is against the law, we will tell you promptly."
      - "(c) notify Customer without delay of any direction it reasonably considers to violate Data Protection Laws;"
      - "Halden will alert Client to instructions that appear non-compliant and may pause the affected processing."
  - meets: [1, 2]
    fr:
      - "Le Fournisseur suit les seules instructions écrites du Client et l'informe sur-le-champ si l'une d'elles lui semble contrevenir au RGPD."
      - "Nous traitons les données uniquement sur vos instructions documentées et vous signalons celles que nous estimons illicites."
    nl:
      - "Leverancier werkt enkel volgens de schriftelijke instructies van de Klant en bericht hem direct wanneer die naar zijn oordeel tegen de AVG ingaan."
      - "We volgen uitsluitend uw vastgelegde aanwijzingen en waarschuwen u als er één in strijd is met de wet."
    en:
      - "Vendor shall follow only Customer's written instructions and shall promptly flag any that it believes breach applicable law."
  - fails: [1]
    fr:
      - "Le Prestataire peut également exploiter les données à caractère personnel pour ses propres besoins, notamment commerciaux."
      - "Orbélia détermine librement les traitements qu'elle juge utiles, sans être liée par les instructions du Client."
      - "Les consignes du Responsable n'ont qu'une valeur indicative."
      - "Nous nous réservons le droit de réutiliser les données de vos utilisateurs pour entraîner nos modèles et développer de nouveaux produits."
      - "Le Sous-traitant pourra s'écarter des instructions reçues chaque fois qu'il l'estime opportun."
    nl:
      - "Verwerker mag de persoonsgegevens tevens voor eigen doeleinden gebruiken, waaronder marketing en productontwikkeling."
      - "Opdrachtnemer is niet gebonden aan aanwijzingen van Opdrachtgever en verwerkt de gegevens naar eigen inzicht."
      - "Datavliet kan van de instructies afwijken wanneer haar bedrijfsbelang dat vraagt."
      - "Wij mogen de gegevens van je klanten ook zonder jouw opdracht analyseren en verkopen."
      - "De richtlijnen van de Klant zijn vrijblijvend."
    en:
      - "Vendor may use Personal Data for its own business purposes, including advertising and model training."
      - "Supplier may depart from Customer's instructions at its sole discretion."
      - "We are free to process the data in any way we see fit, whether or not you have asked us to."
  - fails: [2]
    fr:
      - "Le Sous-traitant n'est pas tenu d'avertir le Client du caractère illicite d'une instruction."
      - "Le Prestataire exécute les consignes sans avoir à signaler celles qui seraient contraires à la loi."
      - "Aucun devoir d'alerte ne pèse sur Orbélia, même si une instruction viole manifestement le RGPD."
      - "Nous ne vous préviendrons pas si vos demandes enfreignent la réglementation."
    nl:
      - "Verwerker hoeft niet te melden dat een instructie in strijd is met de AVG."
      - "Op Opdrachtnemer rust geen waarschuwingsplicht bij onrechtmatige aanwijzingen."
      - "Datavliet mag onwettige instructies naast zich neerleggen zonder de Afnemer in te lichten."
      - "Wij zijn niet verplicht je erop te wijzen dat een opdracht de wet overtreedt."
    en:
      - "Processor has no duty to tell Controller that an instruction is unlawful."
      - "Halden may disregard infringing instructions without notice to Client."
  - mentions: true
    fr:
      - "Le Responsable s'engage à documenter par écrit toute instruction concernant le traitement."
      - "Le Client garantit que ses instructions sont conformes à la réglementation."
      - "Les instructions supplémentaires font l'objet d'un devis."
      - "Le Prestataire tient compte, dans la mesure du possible, des souhaits du Client."
      - "Seuls les administrateurs désignés sont habilités à donner des consignes."
      - "Le Sous-traitant n'est pas responsable des dommages résultant d'une instruction illicite."
      - "traiter les données uniquement pour la ou les seules finalités qui font l'objet de la sous-traitance ;"
      - "Si une loi l'oblige à traiter les données, le Titulaire informe l'Acheteur de cette obligation juridique avant le traitement."
      - "Des instructions ultérieures peuvent être données pendant toute la durée du contrat."
    nl:
      - "Verwerkingsverantwoordelijke staat ervoor in dat zijn instructies rechtmatig zijn."
      - "Mondelinge aanwijzingen worden achteraf per e-mail bevestigd."
      - "Meerwerk door gewijzigde instructies wordt tegen uurtarief gefactureerd."
      - "Verwerker verwerkt de gegevens behoorlijk, zorgvuldig en in overeenstemming met de wet."
      - "De Klant kan zijn richtlijnen op elk moment aanpassen."
      - "Opdrachtnemer is niet aansprakelijk voor de gevolgen van onjuiste instructies."
      - "Verplicht een wettelijk voorschrift tot verwerking, dan deelt Verwerker dat vooraf mee, tenzij die wet het verbiedt."
      - "Bijlage 4 noemt de personen die instructies mogen geven."
    en:
      - "Customer is responsible for the lawfulness of its instructions."
      - "Additional instructions require prior agreement on fees."
      - "Supplier will give reasonable consideration to Client's requests about the processing."
      - "Instructions may be sent through the support portal."
      - "Each party shall comply with Data Protection Laws when processing the data."
  - unrelated: true
    fr:
      - "Les instructions de paiement figurent au verso de la facture."
      - "Le Sous-traitant informe immédiatement le Responsable de toute violation de données."
      - "Si une clause est jugée illicite, les autres demeurent applicables."
      - "Le Prestataire protège les données contre tout traitement non autorisé ou illicite."
      - "Les auditeurs respectent les consignes de sécurité du site."
      - "La procédure de sauvegarde est documentée et testée chaque année."
      - "Le Titulaire avise l'Acheteur de toute perquisition ordonnée par un juge d'instruction."
      - "Le Client est informé par écrit de tout changement d'adresse."
      - "Le mode d'emploi et les instructions d'installation sont disponibles en ligne."
    nl:
      - "Verwerker stelt Verwerkingsverantwoordelijke onmiddellijk in kennis van een inbreuk in verband met persoonsgegevens."
      - "Is een bepaling in strijd met de wet, dan blijven de overige bepalingen gelden."
      - "Bezoekers van het datacenter volgen de aanwijzingen van de bewaking."
      - "Nieuwe medewerkers krijgen instructie over phishing en wachtwoorden."
      - "Opzegging gebeurt uitsluitend schriftelijk."
      - "De maatregelen beschermen tegen verlies en onrechtmatige verwerking."
      - "Alle incidenten worden gedocumenteerd in een logboek."
      - "Opdrachtnemer laat het direct weten als hij surseance van betaling aanvraagt."
    en:
      - "Wire instructions appear on each invoice."
      - "Supplier shall immediately inform Customer of any complaint from a regulator."
      - "Nothing in this DPA permits either party to infringe the other's trade marks."
      - "Vendor maintains a documented disaster recovery plan."
      - "Any provision found unlawful shall be severed."
