/** What the model is doing, on the cards of reviews, batches, turns and tasks. */
export const progressTexts = {
  'progress.reading': { en: 'The model is reading', fr: 'Le modèle lit', nl: 'Het model leest' },
  'progress.writing': {
    en: 'The model has written about {words} words',
    fr: 'Le modèle a rédigé environ {words} mots',
    nl: 'Het model heeft ongeveer {words} woorden geschreven',
  },
  'progress.queued': {
    en: 'Waiting for the model, which is busy with other requests',
    fr: 'En attente du modèle, qui traite d’autres demandes',
    nl: 'Wacht op het model, dat andere aanvragen behandelt',
  },
  'progress.outage': {
    en: 'The model has not answered since {since}. I keep trying, and will go on as soon as it is back',
    fr: 'Le modèle ne répond plus depuis le {since}. Je continue d’essayer et reprendrai dès son retour',
    nl: 'Het model antwoordt niet meer sinds {since}. Ik blijf proberen en ga verder zodra het terug is',
  },
  'grid.outage': {
    en: 'the model is not answering, and I keep trying',
    fr: 'le modèle ne répond pas, je continue d’essayer',
    nl: 'het model antwoordt niet, ik blijf proberen',
  },
  'button.retry_failed': {
    en: 'Retry the failed files ({count})',
    fr: 'Relancer les fichiers en échec ({count})',
    nl: 'Mislukte bestanden opnieuw proberen ({count})',
  },
} as const;
