# Model-written and model-labelled.
rule: HR-02
headings:
  - "Caractère volontaire"
  - "Volontariat"
  - "Principes généraux"
  - "Conditions de travail"
  - "Égalité de traitement"
  - "Droits et obligations du télétravailleur"
  - "Droits collectifs"
  - "Charge de travail"
  - "Vrijwillig karakter"
  - "Vrijwilligheid"
  - "Uitgangspunten"
  - "Arbeidsvoorwaarden"
  - "Gelijke behandeling"
  - "Rechten en plichten van de telewerker"
  - "Werkbelasting"
  - "Voluntary nature"
  - "Key principles"
  - "Equal treatment"
  - "Terms of employment"
  - "Rights of remote workers"
groups:
  - meets: [1]
    fr:
      - "Le télétravail revêt un caractère volontaire pour le travailleur et l'employeur concernés."
      - "Nul ne peut être contraint de travailler à domicile."
      - "Le recours au travail à distance repose sur le volontariat et suppose l'accord des deux parties."
      - "Tu es libre d'accepter ou de décliner une proposition de télétravail."
      - "Le refus de télétravailler ne constitue ni une faute ni un motif de rupture du contrat."
      - "Le télétravail n'est ni un droit ni une obligation."
      - "Lumevia ne peut imposer le homeworking, pas plus que le collaborateur ne peut l'exiger."
      - "- la participation se fait sur base volontaire ;"
      - "L'agent qui préfère prester l'ensemble de ses heures dans les bureaux en garde toujours le choix."
    nl:
      - "Telewerk gebeurt op vrijwillige basis, zowel voor de werknemer als voor de werkgever."
      - "Niemand kan worden verplicht om van thuis uit te werken."
      - "Je kiest zelf of je in het telewerkstelsel stapt."
      - "Thuiswerk is een mogelijkheid, geen recht en geen plicht."
      - "Wie een aanbod om te telewerken afslaat, ondervindt daarvan geen nadeel en kan er niet om worden ontslagen."
      - "Dendrion kan werken op afstand niet opleggen; het vergt steeds wederzijdse instemming."
      - "- vrijwilligheid: deelname aan het plaatsonafhankelijk werken is een vrije keuze;"
      - "Het staat het personeelslid vrij om al zijn prestaties op de standplaats te blijven leveren."
    en:
      - "Working from home is entirely optional."
      - "Telework requires the consent of both the employee and the Company and cannot be imposed by either."
      - "You may turn down an offer of remote work without any consequence for your job."
      - "Staff take part in the hybrid scheme on a voluntary basis."
  - meets: [2]
    fr:
      - "En ce qui concerne les conditions de travail, le télétravailleur bénéficie des mêmes droits que les travailleurs comparables occupés dans les locaux de l'employeur."
      - "La charge de travail et les critères de résultat sont équivalents à ceux des collègues présents sur site."
      - "Travailler de chez vous ne change rien à votre salaire, à vos congés ni à vos avantages."
      - "Les agents en télétravail ont un accès identique à la formation et aux possibilités de carrière, et sont évalués de la même manière."
      - "Toutes les clauses du contrat et du règlement de travail demeurent inchangées les jours de travail à distance."
      - "Aucune différence de traitement n'est admise entre le personnel à domicile et le personnel au bureau."
      - "Le télétravailleur conserve l'intégralité de ses droits individuels et collectifs."
    nl:
      - "Inzake arbeidsvoorwaarden geniet de telewerker dezelfde rechten als vergelijkbare werknemers die op de bedrijfslocatie werken."
      - "De werkbelasting en de prestatienormen van de thuiswerker zijn gelijkwaardig aan die van de collega's op kantoor."
      - "Je loon, maaltijdcheques en vakantierechten blijven ongewijzigd wanneer je thuis werkt."
      - "Telewerkers krijgen gelijke kansen op opleiding en promotie en vallen onder hetzelfde evaluatiebeleid."
      - "Het telewerk doet geen afbreuk aan het statuut, de rechten en de plichten van het personeelslid."
      - "Wij maken geen onderscheid tussen wie op afstand werkt en wie ter plaatse werkt."
      - "Op telewerkdagen blijven de bestaande loon- en arbeidsvoorwaarden onverkort gelden."
    en:
      - "Remote employees enjoy the same rights and benefits as comparable office-based staff."
      - "Your pay, workload and career prospects are unaffected by where you work."
      - "Teleworkers are treated no less favourably than their colleagues on the premises."
      - "All other terms of employment continue to apply unchanged on home-working days."
  - meets: [1, 2]
    fr:
      - "Librement choisi, le télétravail laisse intacts la rémunération et les droits de celui qui le pratique."
      - "Le travail à domicile est facultatif et s'exerce aux mêmes conditions que le travail en présentiel."
    nl:
      - "Medewerkers telewerken uit vrije wil en behouden daarbij alle rechten die zij op kantoor hebben."
      - "Thuiswerk is nooit verplicht en verandert niets aan je arbeidsvoorwaarden."
    en:
      - "Nobody has to telework, and those who do keep exactly the same employment conditions."
  - fails: [1]
    fr:
      - "L'employeur peut imposer le télétravail à tout moment, sans l'accord du travailleur."
      - "Deux jours de travail à domicile par semaine sont obligatoires pour tout le personnel administratif."
      - "Le refus de passer en télétravail sera considéré comme un acte d'insubordination."
      - "La direction désigne unilatéralement les collaborateurs qui travailleront désormais à distance."
      - "Les bureaux étant fermés le vendredi, vous êtes tenu de prester chez vous ce jour-là."
      - "L'agent ne peut s'opposer à sa mise en télétravail."
    nl:
      - "De werkgever kan eenzijdig beslissen dat de werknemer voortaan thuis werkt."
      - "Telewerk is verplicht voor alle bedienden van de klantendienst."
      - "Wie weigert op afstand te werken, stelt zich bloot aan ontslag."
      - "Wegens plaatsgebrek moet je minstens drie dagen per week thuisblijven om te werken, ook als je dat niet wilt."
      - "Dendrion behoudt zich het recht voor thuiswerk op te leggen zonder instemming van de betrokkene."
    en:
      - "Management may require any employee to work from home, whether or not they agree."
      - "Remote work is mandatory on Mondays and Fridays."
      - "Declining a telework assignment is a disciplinary matter."
  - fails: [2]
    fr:
      - "La rémunération est réduite de 5 % pour les jours prestés à domicile."
      - "Les télétravailleurs n'ont pas droit aux chèques-repas accordés à leurs collègues sur site."
      - "Les objectifs du personnel à distance sont majorés de 15 % par rapport à ceux du personnel présent."
      - "Les promotions et les formations sont réservées à ceux qui travaillent au siège."
      - "En optant pour le télétravail, vous renoncez à vos jours de congé extralégaux."
    nl:
      - "Thuiswerkers komen niet in aanmerking voor de bonus of voor bevordering."
      - "Voor telewerkdagen geldt een lager uurloon dan voor dagen op kantoor."
      - "Van wie op afstand werkt, verwachten wij een hogere productie en langere werkdagen dan van de anderen."
      - "De telewerker verliest zijn recht op adv-dagen en op de hospitalisatieverzekering."
      - "Bij de toewijzing van opleidingen krijgt het personeel ter plaatse voorrang op de telewerkers."
    en:
      - "Employees who work remotely are placed on a lower salary band."
      - "Unlike on-site staff, teleworkers do not accrue seniority leave."
      - "Home workers are excluded from the training budget and from promotion rounds."
  - fails: [1, 2]
    fr:
      - "Le télétravail peut être ordonné d'office et entraîne la perte de la prime d'équipe versée aux autres."
    nl:
      - "De directie kan je tot thuiswerk verplichten en je loon daarbij verlagen."
  - mentions: true
    fr:
      - "Le télétravail est ouvert aux collaborateurs dont la fonction s'y prête."
      - "L'employeur peut refuser une demande de télétravail pour des raisons de service."
      - "Six mois d'ancienneté sont requis pour accéder au travail à distance."
      - "Le télétravailleur reçoit une information sur les conditions de travail qui lui sont applicables."
      - "Le télétravail repose sur les principes suivants :"
      - "Lumevia encourage ses équipes à essayer le travail hybride."
      - "Le télétravailleur gère l'organisation de son travail."
      - "Des mesures sont prises pour prévenir l'isolement des personnes qui travaillent chez elles."
      - "Les fonctions d'accueil et de production sont incompatibles avec le télétravail."
    nl:
      - "Niet elke functie leent zich tot telewerk."
      - "De leidinggevende beoordeelt of de medewerker voldoende zelfstandig is om thuis te werken."
      - "Voor het telewerk gelden de volgende uitgangspunten:"
      - "De telewerker wordt ingelicht over zijn taken en over de afdeling waartoe hij behoort."
      - "Bij een teamvergadering kan je gevraagd worden op een thuiswerkdag toch naar kantoor te komen."
      - "Stagiairs en jobstudenten komen niet in aanmerking voor telewerk."
      - "Telewerk steunt op vertrouwen en verantwoordelijkheid."
      - "De thuiswerker deelt zijn werkdag zelf in."
    en:
      - "Eligibility for remote work depends on the role and on business needs."
      - "Managers stay in regular touch with team members who work from home."
      - "Halvex supports hybrid working wherever practical."
      - "Teleworkers are told who their point of contact is."
      - "You may be asked to attend the office for client meetings."
  - unrelated: true
    fr:
      - "Les heures supplémentaires volontaires font l'objet d'un accord renouvelable."
      - "La vaccination contre la grippe est proposée sur base volontaire."
      - "Les travailleurs à temps partiel ont les mêmes droits que ceux à temps plein, au prorata."
      - "Le port des chaussures de sécurité est obligatoire dans l'entrepôt."
      - "L'égalité de rémunération entre hommes et femmes est garantie."
      - "Toute dégradation volontaire du matériel sera facturée."
      - "L'adhésion au plan cafétéria est facultative."
      - "L'employeur peut imposer le port d'un uniforme."
      - "Les intérimaires accèdent à la cantine aux mêmes conditions que le personnel fixe."
    nl:
      - "Deelname aan het personeelsfeest is vrijwillig."
      - "Uitzendkrachten ontvangen hetzelfde loon als vaste werknemers in dezelfde functie."
      - "Niemand kan worden verplicht lid te worden van een vakbond."
      - "De jaarlijkse evacuatieoefening is verplicht voor iedereen."
      - "Vrijwillige brandweerlieden verwittigen hun chef bij een oproep."
      - "Wij behandelen alle sollicitanten gelijk, ongeacht afkomst of geloof."
      - "Bij overgang van onderneming blijven de arbeidsvoorwaarden behouden."
      - "De beheerder kent nieuwe gebruikers dezelfde rechten toe als hun teamgenoten."
    en:
      - "Joining the share purchase plan is voluntary."
      - "Fixed-term employees have the same rights as permanent staff."
      - "The Company may impose a dress code for customer-facing roles."
      - "Staff get one paid day a year for voluntary work with a charity."
      - "Two-factor authentication is mandatory."
