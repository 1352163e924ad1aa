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
