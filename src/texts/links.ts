/** The words of links to the web pages, and of signing in. */
export const linkTexts = {
  'button.page': { en: 'Open beside the document', fr: 'Ouvrir à côté du document', nl: 'Naast het document openen' },
  'button.timeline': { en: 'Open the timeline', fr: 'Ouvrir la chronologie', nl: 'Tijdlijn openen' },
  'button.charts': { en: 'Open the charts', fr: 'Ouvrir les graphiques', nl: 'Grafieken openen' },
  'button.sign_in': { en: 'Sign in on the web', fr: 'Se connecter sur le web', nl: 'Aanmelden op het web' },
  'button.open': { en: 'Open Nemo', fr: 'Ouvrir Nemo', nl: 'Nemo openen' },
  'button.upload': { en: 'Upload it on a page', fr: 'Le déposer sur une page', nl: 'Op een pagina uploaden' },
  'button.fetch': { en: 'Download', fr: 'Télécharger', nl: 'Downloaden' },
  'link.ready': {
    en: 'This link signs you in. It works once, for {minutes} minutes. Do not pass it on.',
    fr: 'Ce lien vous connecte. Il fonctionne une seule fois, pendant {minutes} minutes. Ne le transmettez pas.',
    nl: 'Met deze link meldt u zich aan. Hij werkt één keer, {minutes} minuten lang. Geef hem niet door.',
  },
  'link.sent': {
    en: 'Your link is in your direct messages.',
    fr: 'Votre lien est dans vos messages directs.',
    nl: 'Uw link staat in uw privéberichten.',
  },
  'file.on_page': {
    en: 'I have no permission to store {name} here. The members of this conversation can download it after signing in.',
    fr: 'Je n’ai pas le droit de déposer {name} ici. Les membres de cette conversation peuvent le télécharger après connexion.',
    nl: 'Ik mag {name} hier niet opslaan. De leden van dit gesprek kunnen het na aanmelding downloaden.',
  },

  'access.link': {
    en: 'This link has been used, or has expired.',
    fr: 'Ce lien a déjà servi, ou a expiré.',
    nl: 'Deze link is al gebruikt, of is vervallen.',
  },
  'access.signed_out': { en: 'You are not signed in.', fr: 'Vous n’êtes pas connecté.', nl: 'U bent niet aangemeld.' },
  'access.host': {
    en: 'Nemo’s pages are not served under this name: set NEMO_PUBLIC_URL to the address that people use.',
    fr: 'Les pages de Nemo ne sont pas servies sous ce nom : réglez NEMO_PUBLIC_URL sur l’adresse utilisée.',
    nl: 'De pagina’s van Nemo staan niet onder deze naam: zet NEMO_PUBLIC_URL op het gebruikte adres.',
  },
  'access.origin': {
    en: 'This request did not come from one of Nemo’s own pages.',
    fr: 'Cette requête ne vient pas d’une page de Nemo.',
    nl: 'Deze aanvraag kwam niet van een pagina van Nemo.',
  },
  'chat.not_found': {
    en: 'There is no such conversation.',
    fr: 'Cette conversation n’existe pas.',
    nl: 'Dit gesprek bestaat niet.',
  },
  'access.other': {
    en: 'This link signs you in as {name}, who can then see all that you do here. Go on?',
    fr: 'Ce lien vous connecte en tant que {name}, qui verra tout ce que vous faites ici. Continuer ?',
    nl: 'Met deze link meldt u zich aan als {name}, die dan alles ziet wat u hier doet. Doorgaan?',
  },
} as const;
