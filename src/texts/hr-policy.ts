/** The words of the HR policy review, of rules’ dates and of compared figures. */
export const hrPolicyTexts = {
  // These take the place of the text named before the @, when HR validates.
  'card.proposed@hr': { en: 'Waiting for HR', fr: 'En attente des RH', nl: 'Wacht op HR' },
  'card.no_lawyer@hr': {
    en: 'Nobody has the HR role yet, so nobody can validate. An admin grants it in the settings, or in NEMO_HR.',
    fr: 'Personne n’a encore le rôle RH : personne ne peut donc valider. Un administrateur l’attribue dans les paramètres, ou dans NEMO_HR.',
    nl: 'Nog niemand heeft de HR-rol, dus niemand kan valideren. Een beheerder kent ze toe in de instellingen, of in NEMO_HR.',
  },
  'button.share@hr': { en: 'Send to HR', fr: 'Envoyer aux RH', nl: 'Naar HR sturen' },
  'proposal@hr': {
    en: 'A proposal from an AI, which is not a lawyer. HR decides.',
    fr: 'Proposition d’une IA, qui n’est pas avocat. La décision finale revient aux RH.',
    nl: 'Een voorstel van een AI, die geen advocaat is. HR beslist.',
  },
  'export.policy_title': {
    en: 'HR policy review',
    fr: 'Revue de politique RH',
    nl: 'Review van een HR-beleid',
  },
  'review.forbidden@hr': {
    en: 'Only someone with the HR role may validate, refuse or redo this review.',
    fr: 'Seule une personne ayant le rôle RH peut valider, refuser ou faire refaire cette revue.',
    nl: 'Alleen iemand met de HR-rol mag deze review valideren, weigeren of laten overdoen.',
  },
  'review.not_validated@hr': {
    en: 'This review cannot be exported until HR has validated it (409).',
    fr: 'Cette revue ne peut pas être exportée tant que les RH ne l’ont pas validée (409).',
    nl: 'Deze review kan pas worden geëxporteerd nadat HR ze heeft gevalideerd (409).',
  },
  'rules.none': {
    en: 'No rule of this rule book applies to that committee, headcount and date.',
    fr: 'Aucune règle de ce recueil ne s’applique à cette commission, cet effectif et cette date.',
    nl: 'Geen regel van dit regelboek geldt voor dat comité, dat aantal werknemers en die datum.',
  },

  'button.policy': { en: 'Review as HR policy…', fr: 'Revoir comme politique RH…', nl: 'Toetsen als HR-beleid…' },
  'form.policy': { en: 'HR policy review', fr: 'Revue de politique RH', nl: 'Review van HR-beleid' },
  'form.policy_context': {
    en: 'Anything else that matters',
    fr: 'Autre information utile',
    nl: 'Andere nuttige informatie',
  },
  'form.committee': { en: 'Joint committee', fr: 'Commission paritaire', nl: 'Paritair comité' },
  'form.headcount': { en: 'Number of workers', fr: 'Nombre de travailleurs', nl: 'Aantal werknemers' },
  'form.subject': { en: 'Kind of policy', fr: 'Type de politique', nl: 'Soort beleid' },
  'form.as_of': { en: 'As of (YYYY-MM-DD)', fr: 'À la date du (AAAA-MM-JJ)', nl: 'Op datum van (JJJJ-MM-DD)' },
  'committee.200': { en: '200 (employees)', fr: '200 (employés)', nl: '200 (bedienden)' },
  'committee.100': { en: '100 (workers)', fr: '100 (ouvriers)', nl: '100 (arbeiders)' },
  'committee.both': { en: '200 and 100', fr: '200 et 100', nl: '200 en 100' },
  'subject.auto': { en: 'Tell from the title', fr: 'D’après le titre', nl: 'Afleiden uit de titel' },
  'subject.telework': { en: 'Telework', fr: 'Télétravail', nl: 'Telewerk' },
  'subject.work_regulations': { en: 'Work regulations', fr: 'Règlement de travail', nl: 'Arbeidsreglement' },
  'subject.it_use': { en: 'IT use', fr: 'Usage de l’informatique', nl: 'IT-gebruik' },
  'subject.cameras': { en: 'Cameras', fr: 'Caméras', nl: 'Camera’s' },
  'subject.alcohol_drugs': { en: 'Alcohol and drugs', fr: 'Alcool et drogues', nl: 'Alcohol en drugs' },
  'subject.dismissal': { en: 'Dismissal', fr: 'Licenciement', nl: 'Ontslag' },
  'subject.disconnection': { en: 'Disconnection', fr: 'Déconnexion', nl: 'Deconnectie' },
  'subject.training': { en: 'Training', fr: 'Formation', nl: 'Opleiding' },
  'subject.absence': { en: 'Sickness absence', fr: 'Absence pour maladie', nl: 'Ziekteverzuim' },
  'subject.working_time': { en: 'Working time', fr: 'Temps de travail', nl: 'Arbeidstijd' },
  'subject.older_workers': { en: 'Older workers', fr: 'Travailleurs âgés', nl: 'Oudere werknemers' },
  'subject.commuting': { en: 'Commuting', fr: 'Déplacements domicile-travail', nl: 'Woon-werkverkeer' },
  'subject.pay': { en: 'Pay', fr: 'Rémunération', nl: 'Verloning' },

  setting: {
    en: 'Reviewed as of {date}. {facts}',
    fr: 'Revue à la date du {date}. {facts}',
    nl: 'Getoetst op datum van {date}. {facts}',
  },
  unknown_subject: {
    en: 'The title does not tell which kind of policy this is, so no clause counts as missing. Name the kind to have that checked.',
    fr: 'Le titre ne dit pas de quel type de politique il s’agit : aucune clause ne compte donc comme manquante. Indiquez le type pour le faire vérifier.',
    nl: 'De titel zegt niet welk soort beleid dit is, dus geen clausule telt als ontbrekend. Geef de soort op om dat te laten nagaan.',
  },
  unknown_headcount: {
    en: 'The number of workers was not given, so these rules may not apply: {rules}.',
    fr: 'Le nombre de travailleurs n’a pas été indiqué : ces règles peuvent ne pas s’appliquer : {rules}.',
    nl: 'Het aantal werknemers is niet opgegeven, dus deze regels gelden misschien niet: {rules}.',
  },
  stale_figures: {
    en: 'The figures in these rules may be out of date, and must be verified: {rules}.',
    fr: 'Les chiffres de ces règles peuvent être dépassés et doivent être vérifiés : {rules}.',
    nl: 'De cijfers in deze regels zijn mogelijk verouderd en moeten worden nagegaan: {rules}.',
  },
  'card.folded': {
    en: 'On other subjects, and not in this document: {titles}.',
    fr: 'Sur d’autres sujets, et absents de ce document : {titles}.',
    nl: 'Over andere onderwerpen, en niet in dit document: {titles}.',
  },

  'basis.from': { en: 'since {date}', fr: 'depuis {date}', nl: 'sinds {date}' },
  'basis.until': { en: 'until {date}', fr: 'jusqu’au {date}', nl: 'tot {date}' },
  'basis.undated': {
    en: 'date of effect not checked',
    fr: 'date d’effet non vérifiée',
    nl: 'ingangsdatum niet nagegaan',
  },
  'basis.statute': { en: 'checked against the statute', fr: 'vérifié dans la loi', nl: 'nagegaan in de wet' },
  'basis.commentary': {
    en: 'checked against a commentary, not the text itself',
    fr: 'vérifié dans un commentaire, pas dans le texte même',
    nl: 'nagegaan in een commentaar, niet in de tekst zelf',
  },
  'basis.unchecked': { en: 'not checked', fr: 'non vérifié', nl: 'niet nagegaan' },
  'basis.stale': {
    en: 'its figure may have changed after {date}',
    fr: 'son chiffre a pu changer après le {date}',
    nl: 'het cijfer kan na {date} gewijzigd zijn',
  },

  'figure.meets': {
    en: 'Checked automatically: {figure} is within the rule’s limit ({bound}). This checks only the figure, not the rest of the clause.',
    fr: 'Vérification automatique : {figure} respecte la limite de la règle ({bound}). Seul le chiffre est ainsi vérifié, pas le reste de la clause.',
    nl: 'Automatisch gecontroleerd: {figure} valt binnen de grens van de regel ({bound}). Daarmee is alleen het cijfer gecontroleerd, niet de rest van de bepaling.',
  },
  'figure.fails': {
    en: 'Checked automatically: {figure} is outside the rule’s limit ({bound}).',
    fr: 'Vérification automatique : {figure} ne respecte pas la limite de la règle ({bound}).',
    nl: 'Automatisch gecontroleerd: {figure} valt buiten de grens van de regel ({bound}).',
  },
  'figure.unclear': {
    en: 'The automatic check cannot tell whether {figure} is within the rule’s limit ({bound}).',
    fr: 'La vérification automatique ne permet pas de dire si {figure} respecte la limite de la règle ({bound}).',
    nl: 'De automatische controle kan niet uitmaken of {figure} binnen de grens van de regel valt ({bound}).',
  },
  'figure.at_most': { en: 'at most {amount}', fr: 'au plus {amount}', nl: 'hoogstens {amount}' },
  'figure.at_least': { en: 'at least {amount}', fr: 'au moins {amount}', nl: 'minstens {amount}' },
  'correction.figure_disagrees': {
    en: 'The verdict does not agree with the automatic check of the figure against the rule’s limit.',
    fr: 'Le constat ne concorde pas avec la vérification automatique du chiffre par rapport à la limite de la règle.',
    nl: 'Het oordeel strookt niet met de automatische toetsing van het cijfer aan de grens van de regel.',
  },
  'correction.unknown_figure': {
    en: 'The model pointed at a figure that does not stand in that passage.',
    fr: 'Le modèle a désigné un chiffre absent de ce passage.',
    nl: 'Het model wees een cijfer aan dat niet in die passage staat.',
  },

  'card.offer_policy': {
    en: 'Shall I check this policy against the Belgian HR rules? You get a finding for each rule, with exact quotes, for HR to validate.',
    fr: 'Dois-je confronter cette politique aux règles RH belges ? Vous recevrez un constat par règle, avec citations exactes, à faire valider par les RH.',
    nl: 'Zal ik dit beleid aan de Belgische HR-regels toetsen? U krijgt een bevinding per regel, met exacte citaten, die HR valideert.',
  },
  'button.as_contract': { en: 'Review as a contract', fr: 'Revoir comme contrat', nl: 'Toetsen als contract' },
} as const;
