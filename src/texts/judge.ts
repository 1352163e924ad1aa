/** What the embedded judge says, and what is shown of its learning. */
export const judgeTexts = {
  // Reasons.
  'judge.met': {
    en: 'The document provides what the rule requires {where}, and nothing was found against it.',
    fr: 'Le document prévoit ce que la règle exige {where}, et rien n’a été trouvé en sens contraire.',
    nl: 'Het document bepaalt wat de regel vereist {where}, en er is niets gevonden dat daartegen ingaat.',
  },
  'judge.against': {
    en: 'The document {where} departs from the rule: {requirement}',
    fr: 'Le document {where} s’écarte de la règle : {requirement}',
    nl: 'Het document {where} wijkt af van de regel: {requirement}',
  },
  'judge.against_point': {
    en: 'The document {where} departs from this point of the rule: {point}.',
    fr: 'Le document {where} s’écarte de ce point de la règle : {point}.',
    nl: 'Het document {where} wijkt af van dit punt van de regel: {point}.',
  },
  'judge.mentioned': {
    en: 'The document raises the subject {where}, but no clause provides what the rule requires: {requirement}',
    fr: 'Le document aborde le sujet {where}, mais aucune clause ne prévoit ce que la règle exige : {requirement}',
    nl: 'Het document raakt het onderwerp aan {where}, maar geen bepaling regelt wat de regel vereist: {requirement}',
  },
  'judge.silent': {
    en: 'No clause was found that provides: {points}.',
    fr: 'Aucune clause n’a été trouvée qui prévoie : {points}.',
    nl: 'Er is geen bepaling gevonden die dit regelt: {points}.',
  },
  'judge.absent': {
    en: 'No clause on this subject was found.',
    fr: 'Aucune clause sur ce sujet n’a été trouvée.',
    nl: 'Er is geen bepaling over dit onderwerp gevonden.',
  },
  'judge.like_compliant': {
    en: 'The clause {where} reads like those that your validated reviews found to meet the rule: {requirement}',
    fr: 'La clause {where} ressemble à celles que vos revues validées ont jugées conformes à la règle : {requirement}',
    nl: 'De bepaling {where} lijkt op die welke volgens uw gevalideerde reviews aan de regel voldoen: {requirement}',
  },
  'judge.like_non_compliant': {
    en: 'The clause {where} reads like those that your validated reviews found to fall short of the rule: {requirement}',
    fr: 'La clause {where} ressemble à celles que vos revues validées ont jugées contraires à la règle : {requirement}',
    nl: 'De bepaling {where} lijkt op die welke volgens uw gevalideerde reviews niet aan de regel voldoen: {requirement}',
  },
  'judge.unsure': {
    en: 'These passages are on the subject, but the judge is not sure enough to decide.',
    fr: 'Ces passages portent sur le sujet, mais le juge n’est pas assez sûr pour trancher.',
    nl: 'Deze passages gaan over het onderwerp, maar de beoordelaar is niet zeker genoeg om te beslissen.',
  },
  'judge.perhaps_absent': {
    en: 'There may be no such clause. These passages come closest.',
    fr: 'Il n’y a peut-être pas de clause sur ce sujet. Voici les passages les plus proches.',
    nl: 'Mogelijk is er geen bepaling hierover. Deze passages komen het dichtst in de buurt.',
  },
  'judge.other_language': {
    en: 'The judge has examples in French, Dutch and English only, and this document is in another language.',
    fr: 'Le juge n’a d’exemples qu’en français, néerlandais et anglais, et ce document est dans une autre langue.',
    nl: 'De beoordelaar heeft alleen Franse, Nederlandse en Engelse voorbeelden, en dit document is in een andere taal.',
  },
  'judge.confidence': {
    en: 'The judge’s confidence: {percent}%',
    fr: 'Confiance du juge : {percent} %',
    nl: 'Zekerheid van de beoordelaar: {percent}%',
  },
  'judge.dissent': {
    en: 'The embedded judge disagrees with the model, and is confident of this verdict: {status}.',
    fr: 'Le juge intégré contredit le modèle, et conclut avec assurance : {status}.',
    nl: 'De ingebouwde beoordelaar is het oneens met het model, en oordeelt met grote zekerheid: {status}.',
  },
  'judge.dissents': {
    en: 'The embedded judge is sure of another verdict than the model’s on: {titles}.',
    fr: 'Le juge intégré est sûr d’un autre avis que celui du modèle sur : {titles}.',
    nl: 'De ingebouwde beoordelaar is zeker van een ander oordeel dan dat van het model over: {titles}.',
  },
  'why.judge': {
    en: 'no language model is connected',
    fr: 'aucun modèle de langage n’est branché',
    nl: 'er is geen taalmodel gekoppeld',
  },

  // What Review objects, by code.
  'check.exception': {
    en: 'The clause seems to meet the rule, but another sentence {where} makes an exception to it.',
    fr: 'La clause semble conforme, mais une autre phrase {where} y déroge.',
    nl: 'De bepaling lijkt te voldoen, maar een andere zin {where} wijkt ervan af.',
  },
  'check.figure': {
    en: 'The clause {where} reads as if it met the rule, but its figure is outside the rule’s limit.',
    fr: 'La clause {where} semble conforme, mais son chiffre sort de la limite de la règle.',
    nl: 'De bepaling {where} lijkt te voldoen, maar haar cijfer valt buiten de limiet van de regel.',
  },
  'check.country': {
    en: 'A clause {where} points to another country or law than the rule does.',
    fr: 'Une clause {where} renvoie à un autre pays ou à un autre droit que la règle.',
    nl: 'Een bepaling {where} verwijst naar een ander land of recht dan de regel.',
  },
  'check.place': {
    en: 'The clause {where} names no place that is known to be in the rule’s country.',
    fr: 'La clause {where} ne désigne aucun lieu connu pour être dans le pays de la règle.',
    nl: 'De bepaling {where} noemt geen plaats waarvan vaststaat dat ze in het land van de regel ligt.',
  },
  'check.within': {
    en: 'The clause {where} reads as if it fell short, but its figure is within the rule’s limit.',
    fr: 'La clause {where} semble contraire à la règle, mais son chiffre reste dans la limite.',
    nl: 'De bepaling {where} lijkt niet te voldoen, maar haar cijfer blijft binnen de limiet van de regel.',
  },
  'check.law': {
    en: 'The judge found no clause, but one sentence {where} names a country’s law.',
    fr: 'Le juge n’a trouvé aucune clause, mais une phrase {where} désigne le droit d’un pays.',
    nl: 'De beoordelaar vond geen bepaling, maar een zin {where} noemt het recht van een land.',
  },
  'check.title': {
    en: 'The judge recognised no clause, but one has this subject as its title {where}.',
    fr: 'Le juge n’a reconnu aucune clause, mais l’une d’elles porte ce titre {where}.',
    nl: 'De beoordelaar herkende geen bepaling, maar er is er een met dit onderwerp als titel {where}.',
  },
  'card.checked': {
    en: 'Rows checked by code: {count}',
    fr: 'Lignes contrôlées par le code : {count}',
    nl: 'Rijen nagekeken door code: {count}',
  },
  'correction.borrowed_wording': {
    en: 'The model’s wording took a name or a term from a precedent, so it was not kept.',
    fr: 'La rédaction du modèle reprenait un nom ou une condition d’un précédent : elle n’a pas été retenue.',
    nl: 'De tekst van het model nam een naam of voorwaarde uit een precedent over, en is daarom niet behouden.',
  },

  // Warnings. Their keys are the codes in the JSON.
  judged: {
    en: 'The embedded judge gave these verdicts, from example clauses and your validated reviews. It leaves a row to you below {bar} confidence, and looks for no risk outside the rules.',
    fr: 'Ces avis sont ceux du juge intégré, formé sur des clauses d’exemple et sur vos revues validées. En dessous de {bar} de confiance, il vous laisse la ligne, et il ne cherche aucun risque hors des règles.',
    nl: 'Deze oordelen komen van de ingebouwde beoordelaar, die leert van voorbeeldclausules en uw gevalideerde reviews. Onder {bar} zekerheid laat hij een rij aan u over, en hij zoekt geen risico’s buiten de regels.',
  },
  untaught: {
    en: 'Rules with nothing to learn from, whose clauses are only located: {count}. To teach a rule, add examples to it in the settings or its spreadsheet, or set its status and validate, in two reviews or more.',
    fr: 'Règles sans exemple ni précédent, dont les clauses sont seulement repérées : {count}. Pour enseigner une règle, ajoutez-lui des exemples dans les paramètres ou son tableur, ou fixez son statut et validez, dans deux revues au moins.',
    nl: 'Regels zonder voorbeeld of precedent, waarvan de bepalingen alleen zijn opgespoord: {count}. Leer een regel aan met voorbeelden in de instellingen of het rekenblad, of bepaal de status en valideer, in minstens twee reviews.',
  },
  instruction_unread: {
    en: 'The embedded judge cannot follow an instruction. Correct the row instead, and it learns from that.',
    fr: 'Le juge intégré ne sait pas suivre une instruction. Corrigez plutôt la ligne : il en tirera la leçon.',
    nl: 'De ingebouwde beoordelaar kan geen instructie volgen. Verbeter de rij, dan leert hij daarvan.',
  },

  // Precedents, and the page that shows the learning.
  'precedent.nearest': { en: 'Nearest precedent', fr: 'Précédent le plus proche', nl: 'Meest verwante precedent' },
  'precedent.line': {
    en: '{status} in {document}, validated by {name}',
    fr: '{status} dans {document}, validé par {name}',
    nl: '{status} in {document}, gevalideerd door {name}',
  },
  'precedent.none': {
    en: 'No validated review that you may see has a clause like this.',
    fr: 'Aucune revue validée à laquelle vous avez accès ne contient de clause semblable.',
    nl: 'Geen gevalideerde review die u mag inzien bevat een soortgelijke bepaling.',
  },
  'button.precedent': { en: 'Precedent', fr: 'Précédent proche', nl: 'Precedent' },
  'button.learning': { en: 'Learning', fr: 'Apprentissage', nl: 'Wat is geleerd' },
  'button.examples': { en: 'Examples', fr: 'Exemples', nl: 'Voorbeelden' },
  'button.add_examples': { en: 'Add examples', fr: 'Ajouter des exemples', nl: 'Voorbeelden toevoegen' },
  'button.draft_examples': { en: 'Draft examples', fr: 'Proposer des exemples', nl: 'Voorbeelden laten opstellen' },
  'button.check_examples': { en: 'Check the drafts', fr: 'Vérifier les propositions', nl: 'Voorstellen nakijken' },
  'learning.hint': {
    en: 'The judge learns each rule from its examples and from validated reviews. Its accuracy is measured on validated findings that it has not learned from. Its own verdicts count only if a validator changed them.',
    fr: 'Le juge apprend chaque règle de ses exemples et des revues validées. Sa justesse est mesurée sur des constats validés qui n’ont pas servi à le former. Ses propres avis ne comptent que si un validateur les a modifiés.',
    nl: 'De beoordelaar leert elke regel van de voorbeelden en van gevalideerde reviews. Zijn juistheid is gemeten op gevalideerde bevindingen waarvan hij niet heeft geleerd. Zijn eigen oordelen tellen alleen mee als een validator ze heeft gewijzigd.',
  },
  'learning.examples': {
    en: 'Examples: {meets} meet it, {fails} fail it, {others} others',
    fr: 'Exemples : {meets} conformes, {fails} contraires, {others} autres',
    nl: 'Voorbeelden: {meets} voldoen, {fails} voldoen niet, {others} andere',
  },
  'learning.precedents': { en: 'Precedents: {count}', fr: 'Précédents : {count}', nl: 'Precedenten: {count}' },
  'learning.accuracy': {
    en: 'Right on {right} of {graded} ({share})',
    fr: 'Juste dans {right} cas sur {graded} ({share})',
    nl: 'Juist in {right} van {graded} gevallen ({share})',
  },
  'learning.ungraded': { en: 'Not measured yet', fr: 'Pas encore mesuré', nl: 'Nog niet gemeten' },
  'learning.measuring': {
    en: 'The accuracy is being measured. Open this page again in a minute.',
    fr: 'La justesse est en cours de mesure. Rouvrez cette page dans une minute.',
    nl: 'De juistheid wordt gemeten. Open deze pagina over een minuut opnieuw.',
  },
  'learning.untaught': {
    en: 'The judge finds this rule’s clauses, but cannot judge them yet. Add examples, or set its status in two reviews and validate them.',
    fr: 'Le juge repère les clauses de cette règle, mais ne peut pas encore les apprécier. Ajoutez des exemples, ou fixez son statut dans deux revues et validez-les.',
    nl: 'De beoordelaar vindt de bepalingen voor deze regel, maar kan ze nog niet beoordelen. Voeg voorbeelden toe, of bepaal de status in twee reviews en valideer die.',
  },
  'learning.meets': { en: 'Example that meets it', fr: 'Exemple conforme', nl: 'Voorbeeld dat voldoet' },
  'learning.fails': { en: 'Example that fails it', fr: 'Exemple contraire', nl: 'Voorbeeld dat niet voldoet' },
  'learning.unrelated': { en: 'Look-alike', fr: 'Clause ressemblante', nl: 'Gelijkende bepaling' },
  'learning.own_examples': {
    en: 'These are the firm’s own examples. A shipped rule has more, for as long as its requirement and checklist stay as they are.',
    fr: 'Voici les exemples propres au cabinet. Une règle fournie en a d’autres, tant que son exigence et ses points de contrôle restent inchangés.',
    nl: 'Dit zijn de eigen voorbeelden van het kantoor. Een meegeleverde regel heeft er meer, zolang de vereiste en de checklist ongewijzigd blijven.',
  },
  'learning.drafting': {
    en: 'The model will draft examples for {rule}, and you will get them in a direct message.',
    fr: 'Le modèle va rédiger des exemples pour {rule}. Vous les recevrez en message privé.',
    nl: 'Het model stelt voorbeelden op voor {rule}. U krijgt ze in een privébericht.',
  },
  'learning.drafted': {
    en: 'The model drafted examples for {rule}. They teach nothing until you have checked and saved them.',
    fr: 'Le modèle a rédigé des exemples pour {rule}. Ils ne comptent qu’une fois vérifiés et enregistrés par vous.',
    nl: 'Het model stelde voorbeelden op voor {rule}. Ze tellen pas mee nadat u ze hebt nagekeken en bewaard.',
  },
  'learning.no_model': {
    en: 'Drafting examples takes a connected language model.',
    fr: 'Il faut un modèle de langage branché pour rédiger des exemples.',
    nl: 'Voor het opstellen van voorbeelden is een gekoppeld taalmodel nodig.',
  },
  'learning.no_rule': {
    en: 'That rule book has no rule {rule}.',
    fr: 'Ce recueil n’a pas de règle {rule}.',
    nl: 'Dat regelboek heeft geen regel {rule}.',
  },
  'form.meets': {
    en: 'Clauses that meet the rule, one per line. Start with [2] if a clause meets only point 2',
    fr: 'Clauses conformes, une par ligne. Commencez par [2] si une clause ne satisfait qu’au point 2',
    nl: 'Bepalingen die voldoen, één per regel. Begin met [2] als een bepaling alleen aan punt 2 voldoet',
  },
  'form.fails': {
    en: 'Clauses that go against it',
    fr: 'Clauses contraires à la règle',
    nl: 'Bepalingen die ertegen ingaan',
  },
  'form.unrelated': {
    en: 'Look-alikes on another subject',
    fr: 'Clauses ressemblantes, sur un autre sujet',
    nl: 'Gelijkende bepalingen over een ander onderwerp',
  },
  'form.presumed': {
    en: 'Further points that hold unless a clause contradicts them',
    fr: 'Autres points, acquis sauf clause contraire',
    nl: 'Verdere punten die gelden tenzij een bepaling ze tegenspreekt',
  },
  'element.uncontradicted': {
    en: 'no contradiction found',
    fr: 'aucune contradiction relevée',
    nl: 'geen tegenspraak gevonden',
  },
  'element.contradicted': { en: 'contradicted', fr: 'contredit', nl: 'tegengesproken' },
} as const;
