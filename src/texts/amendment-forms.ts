/** What cards say when a lawyer edits an amendment, or validates. */
export const amendmentFormTexts = {
  'amendment.result': { en: 'As amended', fr: 'Texte modifié', nl: 'Na wijziging' },
  'amend.edit': { en: 'Edit the amendment', fr: 'Retoucher la modification', nl: 'Wijziging bewerken' },
  'amend.add': { en: 'Add an amendment', fr: 'Ajouter une modification', nl: 'Wijziging toevoegen' },
  'amend.title': { en: 'Amendment', fr: 'Modification', nl: 'Wijziging' },
  'amend.passage': {
    en: 'Passage: a clause’s number, or words from one sentence',
    fr: 'Passage : un numéro de clause ou des mots d’une phrase',
    nl: 'Passage: het nummer van een bepaling, of woorden uit één zin',
  },
  'amend.kind': { en: 'What to do', fr: 'Que faire', nl: 'Wat er moet gebeuren' },
  'amend.as.replace': { en: 'Replace the passage', fr: 'Remplacer le passage', nl: 'De passage vervangen' },
  'amend.as.insert': {
    en: 'Add after it, in the same paragraph',
    fr: 'Ajouter à sa suite, dans le même alinéa',
    nl: 'Erna toevoegen, in dezelfde alinea',
  },
  'amend.as.paragraph': {
    en: 'Add after it, as a new paragraph',
    fr: 'Ajouter à sa suite, dans un nouvel alinéa',
    nl: 'Erna toevoegen, als nieuwe alinea',
  },
  'amend.as.clause': { en: 'Add a new clause', fr: 'Ajouter une nouvelle clause', nl: 'Een nieuwe bepaling toevoegen' },
  'amend.as.delete': { en: 'Delete the passage', fr: 'Supprimer le passage', nl: 'De passage schrappen' },
  'amend.text': {
    en: 'Wording (a line break starts a paragraph)',
    fr: 'Rédaction (un saut de ligne ouvre un alinéa)',
    nl: 'Tekst (een nieuwe regel begint een alinea)',
  },
  'amend.wording': { en: 'Which wording to propose', fr: 'Rédaction à proposer', nl: 'Welke tekst u voorstelt' },
  'amend.as.typed': { en: 'The wording above', fr: 'La rédaction ci-dessus', nl: 'De tekst hierboven' },
  'amend.as.fallback': { en: 'The fallback', fr: 'La position de repli', nl: 'De terugvalpositie' },
  'amend.state': { en: 'In the redline', fr: 'Dans la version annotée', nl: 'In de redline' },
  'amend.as.on': { en: 'On: it goes in', fr: 'Activée : elle y figure', nl: 'Ingeschakeld: ze komt erin' },
  'amend.as.off': {
    en: 'Off: it stays out',
    fr: 'Désactivée : elle n’y figure pas',
    nl: 'Uitgeschakeld: ze blijft eruit',
  },
  'amend.approval': {
    en: 'The AI drafted this comment',
    fr: 'Ce commentaire est un projet de l’IA',
    nl: 'Deze opmerking is een ontwerp van de AI',
  },
  'amend.as.draft': { en: 'Do not send it', fr: 'Ne pas l’envoyer', nl: 'Niet versturen' },
  'amend.as.approved': { en: 'Approve and send it', fr: 'L’approuver et l’envoyer', nl: 'Goedkeuren en versturen' },
  'amend.needs_passage': {
    en: 'Name the passage, or choose to add a new clause.',
    fr: 'Indiquez le passage, ou choisissez d’ajouter une nouvelle clause.',
    nl: 'Geef de passage op, of kies ervoor een nieuwe bepaling toe te voegen.',
  },
  'amend.needs_text': {
    en: 'Write the wording that you propose.',
    fr: 'Rédigez le texte que vous proposez.',
    nl: 'Schrijf de tekst die u voorstelt.',
  },
  'amend.text_unused': {
    en: 'A deletion or the fallback would discard the wording that you typed. Empty this field, or change that choice.',
    fr: 'Une suppression ou la position de repli écarterait votre rédaction. Videz ce champ, ou modifiez ce choix.',
    nl: 'Bij een schrapping of de terugvalpositie gaat uw tekst verloren. Maak dit veld leeg, of wijzig die keuze.',
  },
  'amend.comment_unused': {
    en: 'You changed the comment, and only an approved one is kept. Approve it, or empty its field.',
    fr: 'Vous avez modifié le commentaire, qui n’est conservé que s’il est approuvé. Approuvez-le, ou videz son champ.',
    nl: 'U hebt de opmerking gewijzigd, en ze wordt alleen bewaard als u ze goedkeurt. Keur ze goed, of maak het veld leeg.',
  },
  'form.continued': {
    en: 'This is too long for a form. The review’s card and page show all of it.',
    fr: 'Ceci est trop long pour un formulaire. La carte et la page de la revue en montrent l’intégralité.',
    nl: 'Dit is te lang voor een formulier. De kaart en de pagina van de review tonen alles.',
  },

  'confirm.cautions': { en: 'Before you validate', fr: 'Avant de valider', nl: 'Voordat u valideert' },
  'confirm.counted': {
    en: 'Findings with no amendment: {unamended}. Warnings: {checks}. See “Before you validate”.',
    fr: 'Constats sans modification : {unamended}. Alertes : {checks}. Voir « Avant de valider ».',
    nl: 'Zonder wijziging: {unamended}. Meldingen: {checks}. Zie “Voordat u valideert”.',
  },
  'confirm.own_name': {
    en: 'If {name} validates, the redline bears their name.',
    fr: 'Si {name} valide, la version annotée porte son nom.',
    nl: 'Als {name} valideert, staat de redline op die naam.',
  },
  'confirm.author': {
    en: 'Author of the redline’s changes and comments',
    fr: 'Auteur des modifications et commentaires de la version annotée',
    nl: 'Auteur van de wijzigingen en opmerkingen in de redline',
  },
  'confirm.author.nemo': { en: 'Nemo', fr: 'Nemo', nl: 'Nemo' },
  'confirm.author.lawyer': { en: 'My own name', fr: 'Mon nom', nl: 'Mijn eigen naam' },
  'review.superseded': {
    en: 'This is an earlier version. The latest is version {latest}.',
    fr: 'Ceci est une version antérieure. La dernière est la version {latest}.',
    nl: 'Dit is een eerdere versie. De laatste is versie {latest}.',
  },
  'card.export_outdated': {
    en: '⚠️ The files of version {version} of the review of {name} are out of date, because it has been corrected since. Export again once the new version is validated.',
    fr: '⚠️ Les fichiers de la version {version} de la revue de {name} ne sont plus à jour, car elle a été corrigée depuis. Exportez à nouveau une fois la nouvelle version validée.',
    nl: '⚠️ De bestanden van versie {version} van de review van {name} zijn verouderd, omdat ze intussen is gecorrigeerd. Exporteer opnieuw zodra de nieuwe versie gevalideerd is.',
  },
} as const;
