/** The words of a person’s own computer, connected with `nemo connect`. */
export const localTexts = {
  'button.pair': { en: 'Connect a computer', fr: 'Connecter un ordinateur', nl: 'Computer koppelen' },
  'local.how': {
    en: 'Run this on your Mac or Linux computer, with a folder of your choice. The code works once, for {minutes} minutes.',
    fr: 'Lancez ceci sur votre Mac ou votre ordinateur Linux, avec le dossier de votre choix. Le code sert une fois, pendant {minutes} minutes.',
    nl: 'Voer dit uit op uw Mac of Linux-computer, met een map naar keuze. De code werkt één keer, {minutes} minuten lang.',
  },
  'local.warning': {
    en: 'While it runs, your agents read that folder freely. You approve each write and each command, and they stay in the folder.',
    fr: 'Tant qu’il tourne, vos agents lisent librement ce dossier. Vous approuvez chaque écriture et chaque commande, qui ne sortent pas du dossier.',
    nl: 'Zolang het draait, lezen uw agenten die map vrij. U keurt elke schrijfactie en elke opdracht goed, en die blijven binnen de map.',
  },
  'local.connected': { en: 'connected', fr: 'connecté', nl: 'verbonden' },
  'local.away': { en: 'not connected', fr: 'non connecté', nl: 'niet verbonden' },
  'local.gone': {
    en: '{name} is no longer connected. The call was not run anywhere else.',
    fr: '{name} n’est plus connecté. L’appel n’a été exécuté nulle part ailleurs.',
    nl: '{name} is niet meer verbonden. De aanroep is nergens anders uitgevoerd.',
  },
  'local.forbidden': {
    en: 'An admin has switched off connecting computers.',
    fr: 'Un administrateur a désactivé la connexion d’ordinateurs.',
    nl: 'Een beheerder heeft het koppelen van computers uitgeschakeld.',
  },
  'note.local': {
    en: 'Files and commands went to your computer: {where}.',
    fr: 'Fichiers et commandes sont passés par votre ordinateur : {where}.',
    nl: 'Bestanden en opdrachten gingen naar uw computer: {where}.',
  },
  'access.code': {
    en: 'This code has been used, has expired or was mistyped: get a new one in the settings.',
    fr: 'Ce code a déjà servi, a expiré ou est mal saisi : demandez-en un autre dans les paramètres.',
    nl: 'Deze code is al gebruikt, vervallen of fout getypt: vraag een nieuwe in de instellingen.',
  },
  'access.unpaired': {
    en: 'This computer’s access has been revoked: pair it again, with a new code.',
    fr: 'L’accès de cet ordinateur a été retiré : associez-le à nouveau, avec un nouveau code.',
    nl: 'De toegang van deze computer is ingetrokken: koppel hem opnieuw, met een nieuwe code.',
  },
} as const;
