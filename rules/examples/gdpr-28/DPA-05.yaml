# Model-written and model-labelled.
rule: DPA-05
headings: ["Sous-traitance", "Sous-traitants ultérieurs", "Sous-traitance ultérieure", "Recours à d'autres sous-traitants", "Sous-traitants de second rang", "Recours à des tiers", "Autorisation générale", "Liste des sous-traitants", "Subverwerkers", "Sub-verwerkers", "Inschakelen van derden of onderaannemers", "Inschakeling subverwerkers", "Onderaanneming", "Subverwerking", "Uitbesteding", "Andere verwerkers", "Sub-processors", "Subprocessing", "Use of subcontractors", "Appointment of sub-processors", "Objection to new subprocessors"]
groups:
  - meets: [1]
    fr:
      - "Le sous-traitant ne recrute pas un autre sous-traitant sans l'autorisation écrite préalable, spécifique ou générale, du responsable du traitement."
      - "Le Prestataire informe préalablement et par écrit le Client de tout changement envisagé concernant l'ajout ou le remplacement de sous-traitants, lui donnant ainsi la possibilité d'émettre des objections."
      - "Le responsable de traitement dispose d'un délai de quinze jours à compter de la réception de cette information pour présenter ses objections."
      - "Cette sous-traitance ne peut être effectuée que si le Responsable n'a pas émis d'objection pendant le délai convenu."
      - "Il est interdit au Titulaire de confier tout ou partie du traitement à un tiers sans l'agrément exprès et écrit de l'Acheteur."
      - "Vous nous autorisez de manière générale à recourir à des sous-traitants ultérieurs ; nous vous prévenons avant d'en ajouter un et vous pouvez refuser."
      - "Le Client peut s'opposer, pour un motif légitime, à la désignation d'un nouveau Sous-traitant Ultérieur dans les 30 jours de la notification."
      - "(e) ne faire appel à un prestataire de second rang qu'après avoir recueilli le consentement écrit du Client ;"
    nl:
      - "Verwerker neemt geen andere verwerker in dienst zonder voorafgaande specifieke of algemene schriftelijke toestemming van Verwerkingsverantwoordelijke."
      - "Verwerker licht de Klant in over beoogde veranderingen inzake de toevoeging of vervanging van subverwerkers, waarbij de Klant de mogelijkheid krijgt daartegen bezwaar te maken."
      - "Opdrachtgever kan binnen veertien dagen na de aankondiging schriftelijk en gemotiveerd bezwaar maken tegen een nieuwe sub-verwerker."
      - "Het uitbesteden van de verwerking aan derden is alleen toegestaan na schriftelijke goedkeuring van het Bestuur."
      - "Je geeft ons algemene toestemming om subverwerkers in te zetten; komt er één bij, dan hoor je dat vooraf en mag je weigeren."
      - "De Dienstverlener doet slechts een beroep op een onderaannemer mits uitdrukkelijk schriftelijk akkoord van de Verantwoordelijke."
      - "Polderwerk meldt elke wijziging in de lijst een maand op voorhand, zodat de Afnemer zich kan verzetten."
    en:
      - "Processor shall not appoint any Subprocessor unless authorised in writing by the Company."
      - "Customer grants a general authorisation to engage sub-processors, subject to 30 days' notice of any addition or replacement and a right to object."
      - "You may object to a new subprocessor on reasonable data protection grounds within ten days of our notice."
      - "(d) not subcontract any processing without the Authority's prior written approval;"
  - meets: [2]
    fr:
      - "Le sous-traitant ultérieur est tenu de respecter les obligations du présent contrat pour le compte et selon les instructions du responsable de traitement."
      - "Lorsqu'il recrute un autre sous-traitant, le Prestataire lui impose par contrat les mêmes obligations en matière de protection des données que celles fixées aux présentes."
      - "Aurélys conclut avec chacun de ses sous-traitants un accord écrit offrant un niveau de protection au moins équivalent."
      - "Les engagements du Titulaire sont intégralement répercutés sur les tiers auxquels il fait appel."
      - "Nos prestataires sont liés par des obligations aussi strictes que celles que nous prenons envers vous."
      - "Le Fournisseur veille à ce que ses Sous-traitants Ultérieurs souscrivent des engagements en substance identiques et demeure pleinement responsable de leur exécution."
      - "– reporter les stipulations du présent Accord dans les contrats passés avec ses propres sous-traitants ;"
    nl:
      - "Aan de subverwerker worden bij overeenkomst dezelfde verplichtingen inzake gegevensbescherming opgelegd als die welke in deze Verwerkersovereenkomst zijn opgenomen."
      - "Verwerker zorgt er onvoorwaardelijk voor dat deze derden schriftelijk dezelfde plichten op zich nemen als tussen partijen is overeengekomen."
      - "Polderwerk sluit met iedere sub-verwerker een contract dat minstens gelijkwaardige bescherming biedt."
      - "Met onze leveranciers maken we dezelfde privacyafspraken als met jou."
      - "De onderaannemer is gebonden aan ten minste even strenge voorwaarden, en de Dienstverlener blijft voor hem volledig aansprakelijk."
      - "f) de bepalingen van deze overeenkomst door te leggen aan elke ingeschakelde hulppersoon;"
      - "Opdrachtnemer garandeert dat door hem ingeschakelde verwerkers zich contractueel aan deze overeenkomst houden."
    en:
      - "Vendor shall enter into a written agreement with each Sub-processor containing data protection obligations no less protective than those in this DPA."
      - "The same obligations shall be imposed on that other processor by way of a contract."
      - "We flow these terms down to every subcontractor and remain liable for what they do."
      - "Tamsin will bind its subprocessors to substantially similar terms meeting Article 28(3)."
  - meets: [1, 2]
    fr:
      - "Toute sous-traitance ultérieure est subordonnée à l'accord écrit du Client et à la reprise par le tiers de l'ensemble des obligations ci-dessus."
      - "Aurélys peut changer de sous-traitant si le Client, dûment averti, ne s'y oppose pas et si le nouveau venu accepte des obligations équivalentes."
      - "(d) respecter les conditions visées à l'article 28, paragraphes 2 et 4, du RGPD pour recruter un autre sous-traitant ;"
    nl:
      - "Een subverwerker mag pas starten nadat de Klant schriftelijk heeft ingestemd en hij dezelfde verplichtingen heeft aanvaard."
      - "Verwerker mag derden inschakelen mits hij dit vooraf meldt, Opdrachtgever bezwaar kan maken en die derden gelijke plichten krijgen opgelegd."
      - "Bij het in dienst nemen van een andere verwerker voldoet Leverancier aan artikel 28 leden 2 en 4 AVG."
    en:
      - "Supplier may use a subcontractor only with Client's written consent and under a contract that mirrors this Schedule."
  - fails: [1]
    fr:
      - "Le Prestataire peut librement faire appel aux sous-traitants de son choix, sans en informer le Client."
      - "Aucune autorisation n'est requise pour l'ajout ou le remplacement d'un sous-traitant ultérieur."
      - "Le Client renonce à s'opposer aux changements de sous-traitants."
      - "Nous pouvons modifier la liste de nos prestataires à tout moment et sans préavis."
      - "Aurélys sous-traite à sa seule discrétion et n'en avise le Responsable qu'après coup, sans que celui-ci puisse le contester."
    nl:
      - "Verwerker mag zonder toestemming of kennisgeving subverwerkers inschakelen."
      - "De Klant heeft geen recht van bezwaar tegen een nieuwe onderaannemer."
      - "Het staat Polderwerk vrij de verwerking naar eigen keuze aan derden uit te besteden."
      - "Wij kunnen op elk moment van subverwerker wisselen zonder je dat te laten weten."
      - "Voor het vervangen van sub-verwerkers is geen instemming van Opdrachtgever nodig."
    en:
      - "Vendor may engage or replace subprocessors at any time without notice or consent."
      - "Customer has no right to object to Tamsin's choice of subcontractors."
      - "We may outsource processing to anyone we choose."
  - fails: [2]
    fr:
      - "Le Sous-traitant n'est pas tenu d'imposer les présentes obligations à ses propres sous-traitants."
      - "Les tiers intervenants ne sont soumis qu'à leurs propres conditions générales, même moins protectrices."
      - "Aucun contrat écrit n'est exigé entre Aurélys et ses sous-traitants ultérieurs."
      - "Le présent Accord n'est pas répercuté sur les hébergeurs auxquels nous recourons."
    nl:
      - "Verwerker hoeft deze verplichtingen niet aan subverwerkers op te leggen."
      - "Voor ingeschakelde derden gelden enkel hun eigen standaardvoorwaarden, ook als die minder bescherming bieden."
      - "Polderwerk garandeert niet dat onderaannemers aan gelijkwaardige afspraken gebonden zijn."
      - "Met subverwerkers wordt geen aparte overeenkomst gesloten."
    en:
      - "Supplier is not required to pass these obligations on to its sub-processors."
      - "Subprocessors operate under their own terms, which may be less protective than this DPA."
  - fails: [1, 2]
    fr:
      - "Le Fournisseur délègue le traitement à qui il l'entend, sans accord du Client ni obligation de transmettre ses engagements."
    nl:
      - "Leverancier besteedt uit aan wie hij wil, zonder goedkeuring en zonder deze plichten door te geven."
    en:
      - "Vendor needs neither approval nor matching contract terms to use a subcontractor."
  - mentions: true
    fr:
      - "La liste des sous-traitants ultérieurs est disponible sur simple demande."
      - "Le sous-traitant initial demeure pleinement responsable de l'exécution par l'autre sous-traitant de ses obligations."
      - "« Sous-traitant ultérieur » désigne tout tiers chargé par le Prestataire d'une partie du traitement."
      - "Cette information indique les activités sous-traitées, l'identité et les coordonnées du sous-traitant."
      - "Le Client autorise le recours à des sous-traitants."
      - "Aurélys choisit ses prestataires avec soin."
      - "Sous-traitant | Prestation | Localisation"
      - "Une copie du contrat de sous-traitance est remise sur demande, expurgée des prix."
      - "Le Prestataire informe le Client des sous-traitants auxquels il recourt."
    nl:
      - "Een actueel overzicht van de subverwerkers staat op onze website."
      - "Verwerker blijft aansprakelijk voor het handelen van ingeschakelde derden."
      - "Subverwerker: de partij die in opdracht van Verwerker gegevens verwerkt."
      - "Opdrachtgever stemt in met het gebruik van subverwerkers."
      - "Polderwerk maakt voor de hosting gebruik van Stroomhost B.V."
      - "Leverancier beoordeelt zijn onderaannemers jaarlijks."
      - "Naam subverwerker | Dienst | Vestigingsland"
      - "Op verzoek deelt Verwerker mee welke derden hij inzet."
      - "Verwerker blijft het enige aanspreekpunt, ook bij uitbesteding."
    en:
      - "The current Sub-processors are listed in Annex III."
      - "Vendor remains liable for the acts and omissions of its subprocessors."
      - "Tamsin carries out due diligence on its suppliers."
      - "Customer acknowledges that Affiliates may act as sub-processors."
      - "Subprocessor | Service | Country"
  - unrelated: true
    fr:
      - "Aucune Partie ne peut céder le Contrat sans l'accord écrit préalable de l'autre."
      - "La personne concernée peut exercer son droit d'opposition auprès du Client."
      - "Le Sous-traitant ne transfère pas de données hors de l'Union sans autorisation écrite."
      - "Le Prestataire agit en qualité de sous-traitant au sens du RGPD."
      - "Aurélys peut s'opposer au choix d'un auditeur concurrent."
      - "Le Sous-traitant impose la même obligation de confidentialité à ses salariés."
      - "Toute modification ultérieure fait l'objet d'un avenant."
      - "L'usage du logo requiert une autorisation préalable."
      - "Les mêmes obligations lient les successeurs des Parties."
    nl:
      - "Rechten uit deze overeenkomst zijn niet overdraagbaar zonder schriftelijke toestemming."
      - "Betrokkenen kunnen bezwaar maken tegen direct marketing."
      - "Verwerker mag bezwaar maken tegen een auditor die een concurrent is."
      - "Verantwoordelijke zorgt voor geldige toestemming van de betrokkenen."
      - "Opdrachtnemer legt zijn werknemers dezelfde geheimhouding op."
      - "Derden kunnen aan deze overeenkomst geen rechten ontlenen."
      - "Bezwaren tegen een factuur worden binnen acht dagen gemeld."
      - "Doorgifte buiten de EER vereist voorafgaande toestemming."
    en:
      - "Neither party may assign this DPA without prior written consent."
      - "Data subjects have the right to object to profiling."
      - "Supplier acts as a processor and Client as a controller."
      - "We will give 30 days' notice of any change in fees."
      - "These obligations bind each party's successors."
