/** What chat says while no language model is connected. */
export const noModelTexts = {
  'search.found': {
    en: '**This is a search, not an answer.** No language model is connected. These passages are the closest to your question; others may matter too.',
    fr: '**Ceci est une recherche, et non une réponse.** Aucun modèle de langage n’est branché. Ces passages sont les plus proches de votre question ; d’autres peuvent aussi compter.',
    nl: '**Dit is een zoekresultaat, geen antwoord.** Er is geen taalmodel gekoppeld. Deze passages sluiten het dichtst aan bij uw vraag; ook andere kunnen van belang zijn.',
  },
  'search.nothing': {
    en: '**This is a search, not an answer.** No language model is connected, and I found no passage close to your message. That does not show that the document is silent: try other words, or start the review from its card.',
    fr: '**Ceci est une recherche, et non une réponse.** Aucun modèle de langage n’est branché, et je n’ai trouvé aucun passage proche de votre message. Cela ne signifie pas que le document est muet : essayez d’autres mots, ou lancez la revue depuis sa carte.',
    nl: '**Dit is een zoekresultaat, geen antwoord.** Er is geen taalmodel gekoppeld, en ik vond geen passage die bij uw bericht aansluit. Dat betekent niet dat het document erover zwijgt: probeer andere woorden, of start de review vanaf de kaart.',
  },
  'search.by_words': {
    en: 'Only your own words were looked for, since the search by meaning was not ready. Ask in the document’s language, or try again shortly.',
    fr: 'Seuls vos propres mots ont été cherchés, car la recherche par le sens n’était pas prête. Posez la question dans la langue du document, ou réessayez dans un instant.',
    nl: 'Er is alleen op uw eigen woorden gezocht, omdat het zoeken op betekenis niet klaar was. Stel uw vraag in de taal van het document, of probeer het straks opnieuw.',
  },
  'no_model.no_document': {
    en: 'No language model is connected, so I cannot hold a conversation yet. Send me a contract or an HR policy: I can review it against the firm’s rules, and find the passages that bear on your questions.',
    fr: 'Aucun modèle de langage n’est branché : je ne peux donc pas encore converser. Envoyez-moi un contrat ou une politique RH : je peux le confronter aux règles du cabinet, et retrouver les passages qui se rapportent à vos questions.',
    nl: 'Er is geen taalmodel gekoppeld, dus ik kan nog geen gesprek voeren. Stuur me een contract of een HR-beleid: ik kan het aan de regels van het kantoor toetsen, en de passages vinden die op uw vragen betrekking hebben.',
  },
  'no_model.offer': {
    en: 'For written answers, connect a model. For a first try, you can download {name} ({size}), a small model that runs on this server.',
    fr: 'Pour des réponses rédigées, branchez un modèle. Pour un premier essai, vous pouvez télécharger {name} ({size}), un petit modèle qui tourne sur ce serveur.',
    nl: 'Koppel een model voor uitgeschreven antwoorden. Om te proberen kunt u {name} ({size}) downloaden, een klein model dat op deze server draait.',
  },
  'no_model.commands': {
    en: 'For written answers, connect a model in the settings or with "nemo models add". For a first try, "nemo models download" fetches {name} ({size}), a small model that runs on this server.',
    fr: 'Pour des réponses rédigées, branchez un modèle dans les paramètres ou avec « nemo models add ». Pour un premier essai, « nemo models download » télécharge {name} ({size}), un petit modèle qui tourne sur ce serveur.',
    nl: 'Koppel voor uitgeschreven antwoorden een model in de instellingen of met "nemo models add". Om te proberen downloadt "nemo models download" {name} ({size}), een klein model dat op deze server draait.',
  },
  'no_model.ask': {
    en: 'For written answers, ask an admin ({admins}) to connect a model, or to download a small one ({size}).',
    fr: 'Pour des réponses rédigées, demandez à un administrateur ({admins}) de brancher un modèle, ou d’en télécharger un petit ({size}).',
    nl: 'Vraag voor uitgeschreven antwoorden een beheerder ({admins}) om een model te koppelen, of een klein model te downloaden ({size}).',
  },
  'no_model.ask_operator': {
    en: 'For written answers, ask an admin, or whoever installed Nemo, to connect a model, or to download a small one ({size}).',
    fr: 'Pour des réponses rédigées, demandez à un administrateur, ou à la personne qui a installé Nemo, de brancher un modèle, ou d’en télécharger un petit ({size}).',
    nl: 'Vraag voor uitgeschreven antwoorden een beheerder, of wie Nemo heeft geïnstalleerd, om een model te koppelen, of een klein model te downloaden ({size}).',
  },
  'download.running': {
    en: '{name} is being downloaded: {share} of {size}. Until it is ready, questions get a search.',
    fr: '{name} est en cours de téléchargement : {share} de {size}. D’ici là, les questions donnent lieu à une recherche.',
    nl: '{name} wordt gedownload: {share} van {size}. Tot dan levert een vraag een zoekresultaat op.',
  },
  'download.done': {
    en: '{name} is ready. Ask your question again.',
    fr: '{name} est prêt. Posez à nouveau votre question.',
    nl: '{name} is klaar. Stel uw vraag opnieuw.',
  },
  'download.stopped': {
    en: 'The download of {name} was stopped.',
    fr: 'Le téléchargement de {name} a été arrêté.',
    nl: 'Het downloaden van {name} is gestopt.',
  },
  'download.forbidden': {
    en: 'Only an admin can start or stop the download of a model.',
    fr: 'Seul un administrateur peut lancer ou arrêter le téléchargement d’un modèle.',
    nl: 'Alleen een beheerder kan het downloaden van een model starten of stoppen.',
  },
  'download.outdated': {
    en: 'This offer no longer holds. Ask your question again.',
    fr: 'Cette proposition n’est plus d’actualité. Posez à nouveau votre question.',
    nl: 'Dit aanbod geldt niet meer. Stel uw vraag opnieuw.',
  },
  'download.button': { en: 'Download ({size})', fr: 'Télécharger ({size})', nl: 'Downloaden ({size})' },
  'no_model.connect': { en: 'Connect a model', fr: 'Brancher un modèle', nl: 'Een model koppelen' },
} as const;
