/** The words of amendments, of their checks, and of a review's versions. */
export const amendmentTexts = {
  'field.amendments': { en: 'amendments', fr: 'modifications', nl: 'wijzigingen' },
  'button.undo': { en: 'Undo', fr: 'Annuler la correction', nl: 'Ongedaan maken' },
  'review.nothing_to_undo': {
    en: 'There is no correction to undo.',
    fr: 'Il n’y a aucune correction à annuler.',
    nl: 'Er is geen correctie om ongedaan te maken.',
  },
  'review.version_not_found': {
    en: 'This review has no version {version}. Its latest is {current}.',
    fr: 'Cette revue n’a pas de version {version}. La dernière est la version {current}.',
    nl: 'Deze review heeft geen versie {version}. De laatste is versie {current}.',
  },
  'summary.nothing_open': {
    en: 'No finding is open.',
    fr: 'Aucun constat n’est ouvert.',
    nl: 'Er staat geen bevinding open.',
  },
  'summary.also_open': {
    en: 'Also open: {titles}.',
    fr: 'Restent aussi ouverts : {titles}.',
    nl: 'Ook nog open: {titles}.',
  },
  'correction.unknown_target': {
    en: 'The proposed amendments were left out, because one named a passage that the model was not shown.',
    fr: 'Les modifications proposées ont été écartées, car l’une visait un passage que le modèle n’a pas vu.',
    nl: 'De voorgestelde wijzigingen zijn weggelaten, omdat één ervan een passage noemde die het model niet te zien kreeg.',
  },
  'correction.unverified_wording': {
    en: 'Proposed wording or its comment was left out, because it cited something that is in no source.',
    fr: 'Une rédaction proposée ou son commentaire a été écarté, car il citait un élément absent de toute source.',
    nl: 'Een voorgestelde tekst of de opmerking erbij is weggelaten, omdat die iets aanhaalde dat in geen enkele bron staat.',
  },

  'amendment.replace': { en: 'Replace in {where}', fr: 'Remplacer ({where})', nl: 'Vervangen in {where}' },
  'amendment.delete': { en: 'Delete in {where}', fr: 'Supprimer ({where})', nl: 'Schrappen in {where}' },
  'amendment.insert': { en: 'Add in {where}', fr: 'Ajouter ({where})', nl: 'Toevoegen in {where}' },
  'off.lawyer': { en: 'Switched off.', fr: 'Désactivée.', nl: 'Uitgeschakeld.' },
  'off.closed': {
    en: 'Switched off, because the finding is closed.',
    fr: 'Désactivée, car le constat est clos.',
    nl: 'Uitgeschakeld, omdat de bevinding is afgesloten.',
  },
  'off.undecided': {
    en: 'Switched off until you decide on the finding or switch it on.',
    fr: 'Désactivée jusqu’à ce que vous tranchiez le constat ou l’activiez.',
    nl: 'Uitgeschakeld tot u over de bevinding beslist of de wijziging inschakelt.',
  },
  'off.statute': {
    en: 'Switched off, because neither the document nor the rule names this: {statutes}. Check it, and switch the amendment on to confirm.',
    fr: 'Désactivée, car ni le document ni la règle ne mentionnent ceci : {statutes}. Vérifiez, puis activez la modification pour confirmer.',
    nl: 'Uitgeschakeld, omdat het document noch de regel dit noemt: {statutes}. Controleer het en schakel de wijziging in om te bevestigen.',
  },
  'amendment.draft_comment': {
    en: 'Drafted comment, not sent until you approve it',
    fr: 'Projet de commentaire, envoyé seulement si vous l’approuvez',
    nl: 'Ontwerp van opmerking, pas verstuurd als u het goedkeurt',
  },

  'wording.overriding': {
    en: 'Notwithstanding any provision to the contrary, {text}',
    fr: 'Nonobstant toute stipulation contraire, {text}',
    nl: 'Niettegenstaande elke andersluidende bepaling geldt het volgende: {text}',
  },

  'amended.same_passage': {
    en: '{titles}: several amendments change one sentence ({where}). They were merged, so read the result.',
    fr: '{titles} : plusieurs modifications portent sur une même phrase ({where}). Elles ont été fusionnées : relisez le résultat.',
    nl: '{titles}: meerdere wijzigingen raken dezelfde zin ({where}). Ze zijn samengevoegd, dus lees het resultaat na.',
  },
  'amended.same_words': {
    en: '{titles}: several amendments change the same words ({where}). Each wording would go in, so keep only one.',
    fr: '{titles} : plusieurs modifications portent sur les mêmes mots ({where}). Chaque rédaction serait reprise : n’en gardez qu’une.',
    nl: '{titles}: meerdere wijzigingen raken dezelfde woorden ({where}). Elke tekst zou erin komen, dus behoud er maar één.',
  },
  'amended.figure_stands': {
    en: '{titles}: {words} still stands in the amended text ({where}).',
    fr: '{titles} : {words} figure encore dans le texte modifié ({where}).',
    nl: '{titles}: {words} staat nog in de gewijzigde tekst ({where}).',
  },
  'amended.deleted_reference': {
    en: '{titles}: {words} ({where}) refers to a clause that is deleted.',
    fr: '{titles} : {words} ({where}) renvoie à une clause supprimée.',
    nl: '{titles}: {words} ({where}) verwijst naar een geschrapte bepaling.',
  },
  'amended.undefined_term': {
    en: '{titles}: the amended text uses {words} ({where}), and does not define it.',
    fr: '{titles} : le texte modifié emploie {words} ({where}) sans le définir.',
    nl: '{titles}: de gewijzigde tekst gebruikt {words} ({where}) zonder het te definiëren.',
  },
  'amended.blank': {
    en: '{titles}: the blank {words} ({where}) must be filled in.',
    fr: '{titles} : le blanc {words} ({where}) est à compléter.',
    nl: '{titles}: de open plek {words} ({where}) moet nog worden ingevuld.',
  },
  'amended.unamended': {
    en: 'These open findings have no amendment in the redline: {titles}.',
    fr: 'Ces constats ouverts n’ont aucune modification dans la version annotée : {titles}.',
    nl: 'Deze open bevindingen hebben geen wijziging in de redline: {titles}.',
  },

  'history.validated': {
    en: 'Version {version} was validated by {name}.',
    fr: 'La version {version} a été validée par {name}.',
    nl: 'Versie {version} is gevalideerd door {name}.',
  },
  'history.refused': {
    en: 'Version {version} was refused by {name}: {reason}',
    fr: 'La version {version} a été refusée par {name} : {reason}',
    nl: 'Versie {version} is geweigerd door {name}: {reason}',
  },
  'history.failed_redo': {
    en: '{name} asked for a redo ({instruction}), which did not finish, so version {version} stands. {cause}',
    fr: '{name} a demandé de refaire la revue ({instruction}), ce qui n’a pas abouti : la version {version} est maintenue. {cause}',
    nl: '{name} vroeg om de review over te doen ({instruction}). Dat is niet gelukt, dus versie {version} blijft gelden. {cause}',
  },
} as const;
