# Model-written and model-labelled.
rule: HR-05
headings:
  - "Proportionnalité"
  - "Transparence"
  - "Information des travailleurs"
  - "Modalités du contrôle"
  - "Respect de la vie privée"
  - "Individualisation des données"
  - "Messages privés"
  - "Proportionaliteit"
  - "Voorlichting van de werknemers"
  - "Wijze van controle"
  - "Persoonlijke levenssfeer"
  - "Individualisering"
  - "Privéberichten"
  - "Limits on monitoring"
  - "Privacy"
  - "How we monitor"
  - "Personal messages"
  - "Principe de proportionnalité"
  - "Procédure de contrôle"
  - "Accès à la boîte mail"
  - "Controleprocedure"
  - "Transparantiebeginsel"
  - "Toegang tot de mailbox"
  - "No expectation of privacy"
groups:
  - meets: [1]
    fr:
      - "Seules les données adéquates, pertinentes et non excessives au regard des finalités du contrôle sont collectées."
      - "Si le contrôle entraîne une ingérence dans la vie privée, celle-ci est réduite au minimum."
      - "La surveillance est d'abord globale et statistique, et n'est individualisée qu'en cas d'anomalie."
    nl:
      - "De controle blijft toereikend, ter zake dienend en niet overmatig."
      - "Elke inmenging in de persoonlijke levenssfeer wordt bij het toezicht tot een minimum beperkt."
      - "We bekijken eerst alleen algemene, anonieme cijfers en zoeken pas bij een onregelmatigheid uit om wie het gaat."
    en:
      - "Any monitoring goes no further than is necessary for its purpose."
  - meets: [2]
    fr:
      - "Lors de l'installation du système de contrôle, l'employeur informe le conseil d'entreprise et chaque travailleur de tous ses aspects."
      - "Par la présente charte, vous êtes averti que votre usage de la messagerie et d'internet est contrôlé."
    nl:
      - "De werknemers worden vooraf collectief en individueel ingelicht over het controlesysteem."
      - "Met deze policy brengen we je ervan op de hoogte dat en hoe je internetgebruik wordt nagegaan."
    en:
      - "Staff are told in advance what is monitored, why and for how long."
  - meets: [1, 2]
    fr:
      - "Les contrôles respectent les principes de proportionnalité et de transparence et sont annoncés au personnel."
    nl:
      - "Het toezicht is proportioneel en wordt op voorhand aan het personeel bekendgemaakt."
    en:
      - "Checks are proportionate and are always notified to employees beforehand."
  - meets: [3]
    fr:
      - "L'employeur ne prend pas connaissance du contenu des courriels personnels."
      - "Les messages marqués « privé » ne sont jamais ouverts."
    nl:
      - "De inhoud van persoonlijke mails wordt niet ingekeken."
      - "Mappen met de vermelding 'privé' blijven bij een controle gesloten."
    en:
      - "We look at traffic data only and never open your personal messages."
  - fails: [1]
    fr:
      - "Toutes les frappes au clavier et les écrans de chaque collaborateur sont enregistrés en continu."
      - "La direction exerce un contrôle individuel systématique et illimité, même sans le moindre indice d'abus."
    nl:
      - "Alle onlineactiviteit van iedere medewerker wordt permanent en zonder beperking op naam gevolgd."
      - "Software maakt elke minuut een schermafbeelding van je pc, ook zonder enige aanleiding."
    en:
      - "Every keystroke and click is recorded at all times for each named user."
  - fails: [2]
    fr:
      - "Des outils de surveillance peuvent être installés à l'insu des travailleurs."
      - "L'employeur n'est pas tenu d'avertir le personnel de l'existence des contrôles."
    nl:
      - "Het mailverkeer kan heimelijk worden gecontroleerd, zonder dat het personeel daarover wordt ingelicht."
    en:
      - "Monitoring may be introduced covertly and without notice to staff."
  - fails: [3]
    fr:
      - "Lumevia se réserve le droit de lire tous les messages, y compris ceux à caractère privé."
    nl:
      - "De werkgever mag ook persoonlijke e-mails en chats openen en lezen."
      - "Je leidinggevende heeft inzage in de volledige inhoud van je mailbox, privéberichten inbegrepen."
    en:
      - "Managers may read any message on our systems, even if marked private."
  - fails: [2, 3]
    fr:
      - "Votre correspondance personnelle peut être consultée sans que vous en soyez informé."
    nl:
      - "Privéberichten kunnen buiten medeweten van de betrokkene worden doorgenomen."
  - mentions: true
    fr:
      - "Classez vos messages personnels dans un dossier distinct."
      - "Le travailleur peut consulter les données de contrôle qui le concernent."
      - "Un usage privé occasionnel de la messagerie est toléré."
      - "Le contrôle se déroule selon les modalités décrites ci-après :"
    nl:
      - "Zet 'privé' in de onderwerpregel van persoonlijke berichten."
      - "De controlegegevens worden drie maanden bijgehouden."
      - "Na een vastgestelde onregelmatigheid word je uitgenodigd voor een gesprek."
    en:
      - "Questions about monitoring can be put to the data protection officer."
      - "Limited personal use of e-mail is allowed."
  - unrelated: true
    fr:
      - "Le pécule de vacances est proportionnel aux prestations de l'année précédente."
      - "Les travailleurs sont informés à l'avance des dates de fermeture collective."
      - "Les colis privés ne peuvent être livrés au bureau."
      - "Chacun lit les notes de service affichées aux valves."
    nl:
      - "Privégebruik van de bedrijfswagen is toegestaan."
      - "Het personeel wordt vooraf ingelicht over onderhoud aan de servers."
      - "De inhoud van de verbanddoos wordt maandelijks gecontroleerd."
      - "Het verlof wordt evenredig met de tewerkstellingsbreuk berekend."
    en:
      - "Organisational changes are announced at the monthly meeting."
      - "Do not post offensive content on social media."
  - meets: [1]
    fr:
      - "Le contrôle des données de communication électroniques en réseau ne peut, par principe, entraîner une ingérence dans la vie privée du travailleur."
      - "Il se limite à ce qui est strictement nécessaire et ne revêt aucun caractère systématique."
      - "Dans un premier temps, le service informatique établit une liste générale des sites consultés, sans identifier les postes concernés."
      - "• des sondages ponctuels et ciblés, jamais un suivi permanent ;"
      - "La Société privilégie toujours le moyen de vérification le moins intrusif."
    nl:
      - "Er worden niet meer gegevens verzameld dan voor het nagestreefde doel van de controle noodzakelijk is."
      - "Het gaat om steekproeven op geaggregeerd niveau, niet om het permanent volgen van personen."
      - "De werkgever neemt daarbij het finaliteits- en het proportionaliteitsbeginsel in acht."
      - "Pas als die statistieken op misbruik wijzen, worden ze aan een bepaalde gebruiker gekoppeld."
    en:
      - "Reviews start with anonymous, aggregated data and single out a user only if an anomaly persists."
  - meets: [2]
    fr:
      - "L'information porte sur la politique de contrôle, les prérogatives de l'employeur et du personnel de surveillance, les finalités poursuivies, le lieu et la durée de conservation des données ainsi que le caractère permanent ou non du contrôle, et elle est donnée à chacun avant le démarrage du système."
      - "L'Utilisateur reconnaît avoir été informé que ses connexions sont enregistrées et peuvent être vérifiées."
      - "Le présent document vaut information individuelle au sens de la CCT n° 81."
      - "On te préviendra toujours avant d'activer un nouvel outil de suivi."
    nl:
      - "Bij de installatie van het systeem licht de werkgever de ondernemingsraad, of bij ontstentenis het comité of de vakbondsafvaardiging, in over alle aspecten van de controle."
      - "Door ondertekening verklaart de gebruiker te weten dat zijn mail- en surfverkeer wordt gelogd en kan worden nagekeken."
      - "Nieuwe medewerkers krijgen bij indiensttreding uitleg over wat er wordt gemonitord."
      - "Zo'n controleronde wordt steeds eerst via een dienstnota aangekondigd."
    en:
      - "This policy serves as your notice that use of our systems is logged and reviewed."
  - meets: [3]
    fr:
      - "Seuls le nombre, la taille et les destinataires des messages sont examinés, à l'exclusion de leur contenu."
      - "En cas d'absence, le collègue désigné n'accède qu'aux courriels professionnels et laisse fermés ceux qui sont personnels."
      - "Ceux-ci restent couverts par le secret de la correspondance."
    nl:
      - "Het toezicht slaat enkel op verkeersgegevens zoals tijdstip, omvang en bestemmeling, nooit op wat je schrijft."
      - "Wat duidelijk persoonlijk is, lezen we niet."
    en:
      - "Items in a folder named Personal will not be accessed, even during an investigation."
  - meets: [1, 2, 3]
    fr:
      - "Matériaux Lejeune SRL s'engage à n'exercer qu'un contrôle ponctuel et mesuré, dont les travailleurs et leurs représentants auront été préalablement avisés, qui ne portera que sur les données indispensables à l'objectif poursuivi et à l'occasion duquel il ne sera en aucun cas pris connaissance de la teneur des échanges privés, que ceux-ci transitent par la messagerie ou par une application de discussion."
    nl:
      - "Het bestuur waarborgt dat elke controle beperkt blijft tot wat strikt nodig is, dat de personeelsleden vóór de invoering ervan schriftelijk worden ingelicht over het doel, de duur en de werkwijze, en dat noch de systeembeheerder noch de leidinggevende daarbij kennisneemt van de inhoud van berichten of bestanden die een persoonlijk karakter hebben."
  - meets: [1, 2]
    en:
      - "We tell the works council and each employee before any monitoring starts, and collect only the minimum data needed."
  - fails: [1]
    fr:
      - "Un logiciel installé sur chaque poste capture sans interruption l'ensemble de l'activité de son titulaire."
      - "Ce droit de regard s'exerce sans aucune restriction de durée ni d'étendue."
    nl:
      - "Elke bezochte pagina wordt dagelijks per persoon aan de chef gerapporteerd, ook als er niets aan de hand is."
      - "Aan dat toezicht zijn geen grenzen gesteld."
  - fails: [2]
    fr:
      - "Ces vérifications peuvent avoir lieu à tout moment, sans information préalable du personnel."
      - "La nature des dispositifs de surveillance utilisés n'est pas révélée aux utilisateurs."
    nl:
      - "De firma hoeft niemand te verwittigen wanneer zij meekijkt of nieuwe controlesoftware invoert."
    en:
      - "We may do so at any time without telling you."
  - fails: [3]
    fr:
      - "Tout message transitant par nos serveurs peut être ouvert par la hiérarchie, quelle que soit sa nature."
      - "La mention « personnel » ne fait pas obstacle à la lecture du courriel."
    nl:
      - "Ook wat als privé is aangeduid, kan door IT worden ingezien."
      - "Bij ziekte of vertrek wordt de hele mailbox, met alle persoonlijke correspondentie, door de zaakvoerder doorgelezen."
    en:
      - "Users have no expectation of privacy, and anything they send or store, personal or not, may be read."
  - mentions: true
    fr:
      - "L'individualisation consiste à attribuer des données collectées lors d'un contrôle à un travailleur identifié."
      - "Le travailleur auquel une anomalie est attribuée est entendu avant toute décision et peut se faire assister."
      - "Les courriels envoyés depuis l'adresse de la société sont présumés professionnels."
      - "Les résultats du contrôle sont transmis au directeur des ressources humaines."
    nl:
      - "Je hebt het recht om onjuiste loggegevens over jou te laten verbeteren."
      - "Gebruik voor persoonlijke berichten bij voorkeur je eigen webmail."
      - "Het geïnstalleerde controlesysteem wordt tweejaarlijks met het comité geëvalueerd."
      - "Van elke individualisering wordt een verslag opgemaakt."
    en:
      - "Before leaving the Company, delete any private files from your mailbox."
  - unrelated: true
    fr:
      - "La sanction est proportionnée à la gravité du manquement."
      - "L'Utilisateur est seul responsable du contenu des messages qu'il envoie."
      - "Le travailleur est informé de la visite du médecin-contrôleur par téléphone."
      - "Respectez la vie privée de vos collègues lorsque vous publiez des photos."
      - "Limitez la taille des pièces jointes au strict nécessaire."
      - "Le conseil d'entreprise reçoit chaque trimestre les informations économiques et financières."
    nl:
      - "Het is verboden de mailbox van een collega te openen met diens wachtwoord."
      - "Lees je mails minstens eenmaal per dag."
      - "Privételefoons blijven tijdens de productie in de locker."
      - "Een wijziging van het uurrooster wordt vooraf aan de werknemers meegedeeld."
      - "Stuur klantgegevens nooit door naar je privéadres."
    en:
      - "Keep personal calls short and to a minimum."
      - "Users will be notified in advance of planned outages."
