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
  - "Absence pour maladie"
  - "Maladie sans certificat"
  - "Avertir et justifier"
  - "Medisch attest"
  - "Afwezigheid wegens ziekte"
  - "Ziek zonder briefje"
  - "Sickness absence"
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
  - meets: [1, 2]
    fr:
      - "Par dérogation à l'alinéa précédent et conformément à l'article 31, § 2/1, de la loi du 3 juillet 1978, le travailleur est dispensé, trois fois par année civile, de remettre un certificat pour le premier jour de son incapacité, qu'il s'agisse d'une absence d'un jour ou du début d'une absence plus longue, à charge pour lui de prévenir immédiatement l'employeur et de lui indiquer où il séjourne."
      - "Cette obligation ne s'applique pas au premier jour de maladie, et ce à trois occasions par an."
      - "• 3 absences d'un jour par an sans certificat"
      - "L'agent peut s'absenter un jour pour raison de santé sans justificatif médical, à concurrence de trois jours non consécutifs par an."
      - "À partir de la quatrième incapacité de l'année seulement, le premier jour doit lui aussi être attesté par un médecin."
      - "Le travailleur n'est toutefois pas tenu, deux fois par année calendrier, de fournir un certificat médical pour le premier jour d'une incapacité."
      - "Une migraine, une mauvaise nuit : deux fois dans l'année, tu restes une journée au lit sans papier du docteur."
      - "Premier jour sans certificat : 2 fois par an."
      - "Il peut être fait usage de cette dispense à deux reprises au plus entre le 1er janvier et le 31 décembre."
      - "Pour les deux premières maladies de l'année, un simple appel suffit à couvrir la première journée."
      - "Le certificat n'est demandé qu'à partir du deuxième jour d'absence, quel que soit le nombre de maladies dans l'année."
    nl:
      - "In afwijking van het voorgaande en overeenkomstig artikel 31, § 2/1 van de Arbeidsovereenkomstenwet hoeft de werknemer drie keer per kalenderjaar geen getuigschrift te bezorgen voor de eerste dag van zijn ongeschiktheid, ongeacht of die één dag dan wel langer duurt, op voorwaarde dat hij de werkgever onmiddellijk verwittigt en meedeelt op welk adres hij die dag verblijft."
      - "Die verplichting valt driemaal per jaar weg voor de eerste ziektedag."
      - "• 3 losse ziektedagen per jaar zonder attest"
      - "Pas vanaf de vierde ziekmelding in hetzelfde jaar moet ook dag één door een arts worden gestaafd."
      - "De werknemer is evenwel tweemaal per kalenderjaar niet gehouden een medisch getuigschrift over te maken voor de eerste dag van de ongeschiktheid."
      - "Even geveld door migraine? Twee keer per jaar kan dat een dagje zonder langs de dokter te gaan."
      - "Eerste dag zonder attest: max. 2x per jaar"
      - "Van deze vrijstelling kan ten hoogste twee maal per kalenderjaar gebruik worden gemaakt."
      - "Bij de eerste twee ziekteperiodes van het jaar volstaat voor de eerste dag een telefoontje."
      - "Voor een ziekte van één dag vragen we nooit een briefje."
    en:
      - "This does not apply to day one of your first three sickness absences in a calendar year."
      - "You can skip the doctor's visit for a one-day illness twice a year."
      - "- first sick day: no certificate, up to 2 times per year"
      - "A medical note is only ever needed from the third day of illness."
  - meets: [1]
    fr:
      - "Le premier jour d'incapacité ne doit pas être justifié par un certificat, dans les limites prévues par la loi."
      - "La SRL employant moins de cinquante personnes au 1er janvier, elle fait usage dans ce règlement de la faculté légale de réclamer une attestation pour chaque jour de maladie."
      - "En tant que PME de 18 travailleurs, nous écartons par le présent article la dispense pour le premier jour."
    nl:
      - "De wettelijke vrijstelling van ziektebriefje voor de eerste dag wordt toegepast."
      - "Als kmo met minder dan vijftig werknemers maakt de werkgever in dit reglement gebruik van de mogelijkheid om ook voor de eerste dag een getuigschrift te eisen."
    en:
      - "The statutory exemption from a certificate for the first day of incapacity applies."
  - meets: [1]
    fails: [2]
    fr:
      - "Cette tolérance d'un jour sans attestation ne joue qu'une fois par année civile."
      - "Dès la deuxième maladie de l'année, la dispense tombe et le premier jour doit être couvert."
    nl:
      - "Iedereen krijgt jaarlijks één enkele baaldag waarvoor geen doktersbewijs nodig is."
    en:
      - "One uncertified sick day is allowed per calendar year."
  - fails: [1]
    fr:
      - "Quelle que soit la durée de l'incapacité, le travailleur fait parvenir un certificat de son médecin traitant dans les 48 heures."
      - "Pas de certificat, pas de salaire garanti, même pour une demi-journée."
      - "Cette obligation vaut aussi pour les absences d'un jour."
      - "Chaque journée de maladie doit être couverte par une attestation médicale."
      - "• certificat obligatoire dès le 1er jour"
    nl:
      - "Ongeacht de duur van de ongeschiktheid bezorgt de werknemer binnen de 48 uur een attest van zijn behandelende arts."
      - "Dit geldt eveneens voor afwezigheden van slechts één dag."
      - "Ziek is naar de dokter, ook als je er morgen alweer staat."
      - "• altijd een ziektebriefje, vanaf dag 1"
      - "Iedere afwezigheid wegens ziekte moet met een geneeskundig getuigschrift worden gewettigd."
    en:
      - "All sick days, including single days, must be supported by a physician's statement."
  - mentions: true
    fr:
      - "En cas de remise tardive, le salaire garanti peut être refusé pour les jours qui précèdent l'envoi du certificat."
      - "Le travailleur ne peut refuser de recevoir le médecin-contrôleur ni de se laisser examiner."
      - "Le cachet de la poste fait foi de la date d'envoi de l'attestation."
      - "En cas de rechute, le médecin précise s'il s'agit de la même affection."
      - "Préviens ton manager par téléphone dès que tu sais que tu es malade."
    nl:
      - "Het getuigschrift vermeldt de arbeidsongeschiktheid, de waarschijnlijke duur ervan en of de werknemer de woning mag verlaten."
      - "Wie ziek wordt tijdens zijn vakantie, bezorgt een attest om die dagen later te kunnen opnemen."
      - "Een geschil tussen de behandelende arts en de controlearts wordt door een arts-scheidsrechter beslecht."
      - "Stuur het vertrouwelijk luik naar je ziekenfonds."
    en:
      - "The certificate need not state your diagnosis."
  - unrelated: true
    fr:
      - "Le petit chômage est justifié par un document officiel, même pour un seul jour."
      - "Le préavis prend cours le premier jour de la semaine suivante."
      - "La travailleuse remet un certificat indiquant la date présumée de l'accouchement."
      - "Trois retards par an donnent lieu à un entretien."
      - "Le télétravail occasionnel est possible deux fois par mois sans justification."
      - "Le certificat d'immatriculation reste dans le véhicule."
    nl:
      - "Voor verlof om dwingende redenen leg je achteraf een bewijsstuk voor."
      - "Tweemaal per jaar vindt een evacuatieoefening plaats."
      - "Het vakantieattest van de vorige werkgever geef je de eerste dag af."
      - "Chauffeurs ondergaan jaarlijks een medisch onderzoek bij de arbeidsarts."
      - "Bloedgevers krijgen drie keer per jaar dienstvrijstelling."
    en:
      - "No receipt is required for the first day's parking."
      - "You may swap shifts three times a year without approval."
