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
  - "CCT n° 68"
  - "Dispositif de surveillance"
  - "Accès aux images"
  - "Cao nr. 68"
  - "Bewakingscamera's"
  - "Bewaartermijn"
  - "Video surveillance"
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
  - meets: [1]
    fr:
      - "Le dispositif a été installé pour protéger le personnel, les visiteurs et les marchandises contre les agressions, le vol et le vandalisme."
      - "Les images ne peuvent être utilisées d'une manière incompatible avec ces finalités de sécurité et de protection des biens."
      - "1° la sécurité et la santé des travailleurs ;"
      - "• la protection des biens de l'entreprise ;"
      - "Elles permettent uniquement de repérer les bourrages et les pannes sur la ligne d'embouteillage."
    nl:
      - "De camera's zijn geplaatst met het oog op de beveiliging van de gebouwen, de voorraden en de mensen die er werken."
      - "Ze dienen uitsluitend om storingen aan de machines tijdig op te merken."
      - "- de bescherming van de goederen van de onderneming;"
      - "Overeenkomstig cao nr. 68 streeft Bakkerij Maes BV met de bewaking enkel veiligheid en diefstalpreventie na."
    en:
      - "The system is there to deter break-ins and protect staff, visitors and stock."
  - meets: [2]
    fr:
      - "Sauf si elles peuvent contribuer à prouver une infraction ou un dommage, elles sont détruites au bout de trente jours."
      - "Durée de conservation des enregistrements : 15 jours."
      - "Le disque de l'enregistreur s'écrase tout seul après trois semaines."
    nl:
      - "Beelden die geen bijdrage kunnen leveren tot het bewijs van een misdrijf, van schade of van overlast, worden niet langer dan één maand bewaard."
      - "Bewaartermijn beeldmateriaal | 21 dagen"
      - "Er wordt alleen live meegekeken en niets opgenomen."
    en:
      - "Recordings are held on a secure server for one month unless needed as evidence."
  - meets: [3]
    fr:
      - "Le site compte douze caméras fixes (quatre au parking, six dans l'entrepôt, deux à l'accueil), actives 24 heures sur 24 et 7 jours sur 7."
      - "Hall d'expédition | 3 caméras | du lundi au samedi, de 5 h à 22 h"
      - "Leur nombre, leur implantation et leurs plages d'enregistrement sont repris sur le plan annexé, remis à chaque travailleur."
    nl:
      - "In totaal gaat het om acht toestellen, waarvan vijf in het magazijn en drie aan de laadkades, die buiten de openingsuren opnemen."
      - "Inkomhal: 2 camera's, 24/7 in werking"
      - "Op het grondplan in bijlage zie je hoeveel camera's er zijn, waar ze hangen en op welke uren ze filmen."
    en:
      - "Loading bay | 4 fixed cameras | active 24/7"
  - meets: [1, 2, 3]
    fr:
      - "Préalablement à la mise en œuvre de la surveillance, qui ne poursuit que la sécurité des personnes et la protection du patrimoine de la société, l'employeur indique au conseil d'entreprise et aux travailleurs concernés si les images sont conservées et pour combien de temps, combien d'appareils sont installés, à quels endroits ils se trouvent et durant quelle période ils sont en fonction."
    nl:
      - "Ter beveiliging van personen en goederen maakt de vzw gebruik van vijf camera's, gericht op de hoofdingang, de nooduitgangen en de fietsenstalling, die alle dagen van de week van 19 uur tot 7 uur in werking zijn en waarvan de opnames gedurende veertien dagen op een afgesloten recorder worden bijgehouden, waarna ze zonder verdere tussenkomst worden gewist."
  - meets: [1, 4]
    fr:
      - "La surveillance peut être permanente lorsqu'elle vise la sécurité, la protection des biens ou les machines, mais seulement temporaire lorsqu'elle vise le travail des personnes."
    nl:
      - "Voortdurende bewaking kan alleen voor de veiligheid, de bescherming van goederen en de machines; voor de arbeid van de werknemer is ze steeds tijdelijk."
    en:
      - "Cameras protect the premises and are not used for ongoing supervision of anyone's performance."
  - meets: [4]
    fr:
      - "Aucun poste de travail n'est filmé en continu."
    nl:
      - "Het is niet de bedoeling en ook niet toegelaten om medewerkers doorlopend in beeld te nemen."
  - fails: [1]
    fr:
      - "Les séquences pourront en outre illustrer nos publications commerciales ou servir à tout autre usage décidé par le gérant."
    nl:
      - "De opnames dienen ook om na te gaan wie met de vakbondsafgevaardigde praat."
    en:
      - "Footage may be put to whatever use management considers appropriate."
  - fails: [2]
    fr:
      - "L'employeur garde les vidéos aussi longtemps qu'il le souhaite, sans devoir en préciser la durée."
    nl:
      - "Of er iets wordt opgeslagen en voor welke termijn, is interne informatie die het personeel niet krijgt."
  - fails: [3]
    fr:
      - "Pour des raisons d'efficacité, ni l'emplacement ni les horaires des appareils ne sont dévoilés."
      - "Celles-ci peuvent être déplacées ou multipliées sans que le personnel en soit avisé."
    nl:
      - "Bij een vermoeden van diefstal kan de zaakvoerder ongemerkt een verborgen camera ophangen."
  - fails: [4]
    fr:
      - "Le chef d'atelier suit en direct, pendant toute la durée du service, la manière dont chaque opérateur exécute ses tâches."
    nl:
      - "Boven elke inpaktafel draait continu een camera waarmee de ploegleider fouten en pauzes bijhoudt."
    en:
      - "Agents must remain on video throughout their shift so that supervisors can check they are working."
  - mentions: true
    fr:
      - "Le système a fait l'objet d'une déclaration aux services de police et figure au registre des activités de traitement d'images."
      - "Aucune caméra n'est placée dans les vestiaires, les sanitaires ou le réfectoire."
      - "La demande d'accès précise la date, l'heure et le lieu de l'enregistrement recherché."
      - "Le responsable du traitement des images est Garage Piron SA."
    nl:
      - "Het bedrijf maakt gebruik van camerabewaking conform cao nr. 68 en de camerawet van 21 maart 2007."
      - "Enkel de directeur en de preventieadviseur kunnen de beelden bekijken."
      - "Er wordt geen geluid opgenomen."
      - "Het is verboden de lens af te dekken of te verdraaien."
    en:
      - "Signs at each entrance show that video surveillance is in operation."
  - unrelated: true
    fr:
      - "Allume ta caméra quand tu prends la parole en visioconférence."
      - "Les données de badge sont effacées après trois mois."
      - "Le parking compte quarante places et est ouvert de 6 h à 20 h."
      - "Chacun veille à ne pas nuire à l'image de la société."
      - "Le port du casque est imposé pour la sécurité et la santé de tous."
      - "Les CV des candidats non retenus sont conservés un an."
    nl:
      - "Een Teams-vergadering opnemen mag alleen als alle deelnemers akkoord gaan."
      - "Er staan drie defibrillatoren, aan het onthaal, in de refter en in het magazijn."
      - "De werknemer draagt zorg voor de goederen die hem zijn toevertrouwd."
      - "Verwijderde mails blijven dertig dagen in de prullenbak."
      - "Het alarm wordt elke avond om 20 uur ingeschakeld."
    en:
      - "Each laptop comes with a headset and a built-in webcam."
      - "Visitor logs are kept for 30 days."
