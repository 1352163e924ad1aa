# Model-written and model-labelled.
rule: HR-11
headings:
  - "Certificat médical"
  - "Incapacité de travail"
  - "Maladie et accident"
  - "Dispense de certificat"
  - "Absence d'un jour"
  - "Justification des absences"
  - "Geneeskundig getuigschrift"
  - "Arbeidsongeschiktheid"
  - "Ziekte of ongeval"
  - "Ziektebriefje"
  - "Eén dag ziek"
  - "Vrijstelling van attest"
  - "Sick leave"
  - "Medical certificate"
  - "One-day absences"
  - "Reporting sickness"
groups:
  - meets: [1, 2]
    fr:
      - "Trois fois par année calendrier, le travailleur n'est pas tenu de produire un certificat médical pour le premier jour d'une incapacité de travail."
      - "Tu peux être malade un jour sans passer chez le médecin, jusqu'à 3 fois par an."
      - "L'agent est dispensé d'attestation pour la première journée de maladie, à trois reprises au cours de l'année civile."
      - "Deux fois par an, aucun certificat n'est requis pour le premier jour d'incapacité."
      - "La dispense de certificat médical pour le premier jour de maladie vaut à deux reprises par année civile."
      - "Vous n'avez pas à fournir d'attestation du médecin pour la première journée, au maximum 2 fois l'an."
      - "Une absence pour maladie n'exige jamais de certificat pour son premier jour."
    nl:
      - "De werknemer is driemaal per kalenderjaar niet verplicht een geneeskundig getuigschrift voor te leggen voor de eerste dag van een arbeidsongeschiktheid."
      - "Drie keer per jaar mag je één dag ziek thuisblijven zonder doktersbriefje."
      - "De vrijstelling van medisch attest voor de eerste ziektedag geldt 3 maal per jaar."
      - "Tweemaal per kalenderjaar hoeft voor de eerste dag arbeidsongeschiktheid geen attest te worden ingediend."
      - "Je hebt hoogstens twee keer per jaar geen ziektebriefje nodig voor je eerste ziektedag."
      - "Het personeelslid is 2 maal per jaar vrijgesteld van een doktersattest voor de eerste dag."
      - "Een doktersattest is altijd pas vanaf de tweede ziektedag nodig."
    en:
      - "Up to three times a year, you need no doctor's note for the first day of illness."
      - "The first day of incapacity may be self-certified on three occasions per calendar year."
      - "Twice per calendar year, no medical certificate is needed for the first day of sickness."
      - "Employees may take the first sick day without a note on two occasions a year."
      - "We never ask for a sick note for the first day off."
  - meets: [1]
    fr:
      - "Occupant moins de 50 travailleurs, l'entreprise déroge par le présent règlement à la dispense et exige un certificat dès le premier jour."
    nl:
      - "Aangezien de onderneming minder dan 50 werknemers telt, wijkt dit arbeidsreglement van de vrijstelling af en blijft een attest voor de eerste dag vereist."
    en:
      - "As an employer of fewer than 50 people, Halvex opts out of the first-day exemption in these work regulations."
  - meets: [1]
    fails: [2]
    fr:
      - "Une seule fois par an, le premier jour de maladie ne doit pas être couvert par un certificat."
      - "La dispense d'attestation pour le premier jour est limitée à une absence par année."
    nl:
      - "Slechts eenmaal per jaar mag het ziektebriefje voor de eerste dag achterwege blijven."
      - "Je kunt één keer per kalenderjaar een dag ziek zijn zonder attest."
    en:
      - "Only once a year may the first day of illness go uncertified."
  - fails: [1]
    fr:
      - "Toute absence pour maladie, même d'un seul jour, doit être justifiée par un certificat médical."
      - "Un certificat est exigé dès le premier jour, sans aucune exception."
      - "Malgré ses 180 travailleurs, Lumevia n'applique pas la dispense de certificat."
    nl:
      - "Voor elke ziektedag, ook de eerste, is steeds een doktersattest verplicht."
      - "Een eendaagse ziekte zonder briefje geldt altijd als ongewettigde afwezigheid."
      - "De vrijstelling voor de eerste dag is bij onze 240 medewerkers niet van toepassing."
    en:
      - "A doctor's certificate is required for every sickness absence, however short."
      - "Sick pay is withheld for any first day not covered by a medical note."
  - mentions: true
    fr:
      - "Le certificat mentionne la durée probable de l'incapacité et si la sortie est autorisée."
      - "Le certificat médical est transmis dans les deux jours ouvrables."
      - "Le travailleur communique immédiatement l'adresse où il séjourne pendant ce premier jour."
      - "En cas de prolongation, un nouveau certificat est remis."
    nl:
      - "Het attest wordt binnen twee werkdagen aan de personeelsdienst bezorgd."
      - "Verwittig op de eerste ziektedag vóór 9 uur je leidinggevende."
      - "De werkgever kan een controlearts sturen."
      - "Een scan van het doktersbriefje volstaat."
    en:
      - "Upload your medical certificate to the HR portal."
      - "Phone your manager on the first morning of your illness."
  - unrelated: true
    fr:
      - "Un certificat de travail est délivré à la fin du contrat."
      - "Le premier jour, le nouvel engagé reçoit son badge."
      - "Le congé de naissance est accordé sur présentation d'un extrait d'acte."
      - "Les entretiens de fonctionnement ont lieu deux fois par an."
    nl:
      - "Heftruckchauffeurs moeten een geldig attest kunnen voorleggen."
      - "Drie keer per jaar is er een personeelsvergadering."
      - "Voor uitgaven onder 10 euro is geen bewijsstuk nodig."
      - "Op je eerste werkdag krijg je een rondleiding."
    en:
      - "Security certificates are renewed twice a year."
      - "Bring a copy of your diploma on your first day."
