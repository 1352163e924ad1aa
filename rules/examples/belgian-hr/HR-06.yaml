# Model-written and model-labelled.
rule: HR-06
headings:
  - "Surveillance par caméras"
  - "Vidéosurveillance"
  - "Finalités des caméras"
  - "Conservation des images"
  - "Emplacement des caméras"
  - "Information préalable"
  - "Camerabewaking"
  - "Cameratoezicht op de arbeidsplaats"
  - "Doel van de camera's"
  - "Bewaring van de beelden"
  - "Aantal en plaatsing"
  - "Werkingsperiodes"
  - "CCTV"
  - "Camera surveillance"
  - "Retention of footage"
  - "Location of cameras"
groups:
  - meets: [1]
    fr:
      - "La surveillance par caméras a pour seules finalités la sécurité et la santé ainsi que la protection des biens de l'entreprise."
      - "La vidéosurveillance sert à prévenir les vols et à vérifier le bon fonctionnement des machines."
      - "- le contrôle du processus de production au moyen de caméras ;"
    nl:
      - "Camerabewaking is enkel toegelaten voor de veiligheid en gezondheid, de bescherming van de bedrijfsgoederen, de controle van het productieproces en de controle van de arbeid."
      - "We filmen alleen om inbraak, diefstal en ongevallen te voorkomen."
    en:
      - "CCTV is used solely to keep people safe and to protect Company property."
  - meets: [2]
    fr:
      - "Les images sont conservées un mois au maximum, puis effacées."
      - "Les caméras transmettent en direct et aucun enregistrement n'est gardé."
    nl:
      - "De opnames worden na dertig dagen automatisch overschreven."
      - "Vooraf vernemen de werknemers of en hoelang de beelden worden bewaard."
    en:
      - "Footage is deleted after 14 days."
  - meets: [3]
    fr:
      - "Six caméras, placées aux entrées et sur le quai de chargement, fonctionnent de 18 h à 7 h."
      - "- le nombre de caméras, leur emplacement et les périodes pendant lesquelles elles fonctionnent ;"
    nl:
      - "Er hangen vier camera's, aan de poort en op de parking, die dag en nacht actief zijn."
    en:
      - "Three cameras cover reception and the car park and run outside opening hours."
  - meets: [2, 3]
    fr:
      - "Avant la mise en service, le personnel est informé de la durée de conservation, du nombre et de la position des caméras et de leurs heures d'activité."
    nl:
      - "Vóór de opstart krijgt het personeel informatie over de bewaartermijn, het aantal en de plaatsing van de camera's en wanneer ze werken."
    en:
      - "Before installation, staff are told how many cameras there are, where and when they operate and how long recordings are kept."
  - meets: [4]
    fr:
      - "Lorsqu'elle porte sur le travail du personnel, la surveillance par caméras ne peut être que temporaire."
    nl:
      - "Camera's worden nooit voortdurend op een werknemer gericht om zijn prestaties te volgen."
    en:
      - "Cameras are never used to watch employees' work continuously."
  - fails: [1]
    fr:
      - "La direction peut exploiter les images à toute fin qu'elle estime opportune."
      - "Les caméras servent aussi à identifier les participants aux réunions syndicales."
    nl:
      - "De beelden mogen voor om het even welk doel worden gebruikt, ook voor reclame."
    en:
      - "Cameras may also be used to observe who employees socialise with during breaks."
  - fails: [2]
    fr:
      - "La durée de conservation des enregistrements n'est pas communiquée au personnel."
    nl:
      - "Hoelang de opnames bijgehouden worden, deelt de werkgever niet mee."
    en:
      - "Staff will not be told whether footage is stored or for how long."
  - fails: [3]
    fr:
      - "Des caméras cachées peuvent être installées sans avertissement."
    nl:
      - "Het aantal camera's en hun locatie blijven geheim."
      - "Dendrion kan zonder voorafgaande mededeling extra camera's plaatsen."
    en:
      - "Hidden cameras may be placed anywhere on the premises without notice."
  - fails: [4]
    fr:
      - "Les postes de travail sont filmés en permanence afin de vérifier la cadence de chacun."
      - "La webcam doit rester allumée toute la journée pour que le responsable contrôle votre activité."
    nl:
      - "De kassamedewerkers worden ononderbroken gefilmd om hun werktempo te beoordelen."
      - "Je webcam staat de hele werkdag aan, zodat we zien of je aan het werk bent."
    en:
      - "Workstations are filmed around the clock to assess staff performance."
  - mentions: true
    fr:
      - "Le site est placé sous vidéosurveillance."
      - "Toute personne filmée dispose d'un droit d'accès aux images."
      - "Seul le responsable de la sécurité visionne les enregistrements."
    nl:
      - "Een pictogram aan de ingang wijst op de camerabewaking."
      - "De beelden kunnen aan de politie worden overhandigd."
      - "Het camerasysteem wordt door een externe firma onderhouden."
    en:
      - "Requests to view footage go to the privacy officer."
      - "Tampering with the CCTV system is forbidden."
  - unrelated: true
    fr:
      - "Il est interdit de photographier les prototypes."
      - "Les fiches de paie sont conservées cinq ans."
      - "Le nombre et l'emplacement des extincteurs figurent sur le plan d'évacuation."
    nl:
      - "Foto's van het personeelsfeest verschijnen op het intranet."
      - "De bewakingsfirma doet elke nacht een ronde."
      - "De bestelwagens zijn uitgerust met een achteruitrijcamera."
    en:
      - "The marketing team's camera can be borrowed for events."
      - "Training videos are available on the learning portal."
