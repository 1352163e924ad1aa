/** The words of the law library. */
export const lawTexts = {
  'settings.law': { en: 'Law', fr: 'Législation', nl: 'Wetgeving' },
  'law.title': { en: 'Law library', fr: 'Bibliothèque de lois', nl: 'Wetbibliotheek' },
  'law.hint': {
    en: 'Nemo checks references against these official texts, and quotes from them. Add a text again to bring it up to date.',
    fr: 'Nemo vérifie les références dans ces textes officiels, et les cite. Ajoutez un texte à nouveau pour le mettre à jour.',
    nl: 'Nemo toetst verwijzingen aan deze officiële teksten, en citeert eruit. Voeg een tekst opnieuw toe om hem bij te werken.',
  },
  'law.empty': {
    en: 'The library is empty, so no statute can be checked. Anyone with a role can add texts under Law in the settings.',
    fr: 'La bibliothèque est vide : aucune loi ne peut être vérifiée. Toute personne ayant un rôle peut ajouter des textes sous Législation, dans les paramètres.',
    nl: 'De bibliotheek is leeg, dus geen enkele wet kan worden nagegaan. Wie een rol heeft, kan teksten toevoegen onder Wetgeving in de instellingen.',
  },
  'law.consolidated': { en: 'consolidated to {date}', fr: 'à jour au {date}', nl: 'bijgewerkt tot {date}' },
  'law.original': {
    en: 'original text of {date}',
    fr: 'texte initial du {date}',
    nl: 'oorspronkelijke tekst van {date}',
  },
  'law.unknown': {
    en: 'text of {date} or later',
    fr: 'texte du {date} ou postérieur',
    nl: 'tekst van {date} of later',
  },
  'law.undated': { en: 'undated copy', fr: 'copie non datée', nl: 'ongedateerde kopie' },
  'law.repealed': { en: 'repealed', fr: 'abrogé', nl: 'opgeheven' },
  'law.may_be_outdated': {
    en: 'This copy is not a consolidated text. The article may have been amended or repealed since.',
    fr: 'Cette copie n’est pas un texte consolidé. L’article peut avoir été modifié ou abrogé depuis.',
    nl: 'Deze kopie is geen geconsolideerde tekst. Het artikel kan sindsdien gewijzigd of opgeheven zijn.',
  },
  'law.books': { en: 'Book {books}', fr: 'Livre {books}', nl: 'Boek {books}' },
  'law.articles': { en: 'Articles: {count}', fr: 'Articles : {count}', nl: 'Artikelen: {count}' },
  'law.in_part': { en: 'may be incomplete', fr: 'peut-être incomplet', nl: 'mogelijk onvolledig' },
  'law.source': { en: 'Source', fr: 'Source', nl: 'Bron' },
  'law.waiting': {
    en: 'Being read. Open this tab again to see the result.',
    fr: 'Lecture en cours. Rouvrez cet onglet pour voir le résultat.',
    nl: 'Wordt gelezen. Open dit tabblad opnieuw voor het resultaat.',
  },
  'law.add': { en: 'Add a text', fr: 'Ajouter un texte', nl: 'Tekst toevoegen' },
  'law.starter': { en: 'Fetch the starter set', fr: 'Charger les textes de base', nl: 'Basisteksten ophalen' },
  'law.search': { en: 'Search', fr: 'Rechercher', nl: 'Zoeken' },
  'law.query': {
    en: 'A question or a reference',
    fr: 'Une question ou une référence',
    nl: 'Een vraag of een verwijzing',
  },
  'law.nothing': {
    en: 'No article was found.',
    fr: 'Aucun article n’a été trouvé.',
    nl: 'Er is geen artikel gevonden.',
  },
  'law.found': {
    en: 'These articles of the law library are nearest to your question.',
    fr: 'Voici les articles de la bibliothèque les plus proches de votre question.',
    nl: 'Deze artikelen uit de wetbibliotheek liggen het dichtst bij uw vraag.',
  },
  'law.by_words': {
    en: 'Some texts were searched by their words alone, so try their own language too.',
    fr: 'Certains textes n’ont été parcourus que par mots : essayez aussi leur propre langue.',
    nl: 'Sommige teksten zijn alleen op woorden doorzocht: probeer ook hun eigen taal.',
  },
  'form.law_url': {
    en: 'Its address on Justel or EUR-Lex',
    fr: 'Son adresse sur Justel ou EUR-Lex',
    nl: 'Het adres op Justel of EUR-Lex',
  },
  'form.law_file': {
    en: 'Or its page, PDF or text',
    fr: 'Ou sa page, son PDF ou son texte',
    nl: 'Of de pagina, de pdf of de tekst',
  },
  'form.law_name': {
    en: 'Name, if not the one in the text',
    fr: 'Nom, s’il diffère de celui du texte',
    nl: 'Naam, als die afwijkt van de tekst',
  },
  'form.law_abbreviation': { en: 'Abbreviation', fr: 'Abréviation', nl: 'Afkorting' },
  'form.law_language': { en: 'Its language', fr: 'Sa langue', nl: 'De taal' },
  'form.law_as_read': { en: 'As read from the text', fr: 'D’après le texte', nl: 'Zoals uit de tekst blijkt' },
  'law.no_reference': {
    en: 'Name an article and its act, as in “art. 5.88 Civil Code”.',
    fr: 'Indiquez un article et son acte, comme « art. 5.88 C. civ. ».',
    nl: 'Noem een artikel en zijn wet, zoals “art. 5.88 BW”.',
  },
  'law.article_not_found': {
    en: '{name} does not exist in the consolidated text that the library holds.',
    fr: '{name} n’existe pas dans le texte consolidé de la bibliothèque.',
    nl: '{name} bestaat niet in de geconsolideerde tekst van de bibliotheek.',
  },
  'law.status': {
    en: 'The site answered {status}. Check the address, or save the page in a browser and add that file.',
    fr: 'Le site a répondu {status}. Vérifiez l’adresse, ou enregistrez la page dans un navigateur et ajoutez ce fichier.',
    nl: 'De site antwoordde {status}. Controleer het adres, of bewaar de pagina in een browser en voeg dat bestand toe.',
  },
  'law.forbidden': {
    en: 'Only someone with a role can change the law library.',
    fr: 'Seule une personne ayant un rôle peut modifier la bibliothèque de lois.',
    nl: 'Alleen wie een rol heeft, kan de wetbibliotheek wijzigen.',
  },
  'law.one_source': {
    en: 'Give either an address or a file.',
    fr: 'Indiquez soit une adresse, soit un fichier.',
    nl: 'Geef ofwel een adres, ofwel een bestand.',
  },
  'law.not_found': {
    en: 'The law library does not hold {name}.',
    fr: 'La bibliothèque de lois ne contient pas {name}.',
    nl: 'De wetbibliotheek bevat {name} niet.',
  },
  'law.format': {
    en: 'An official text is read from a web page, a PDF or plain text, and this is {type}.',
    fr: 'Un texte officiel se lit depuis une page web, un PDF ou du texte brut, et ceci est : {type}.',
    nl: 'Een officiële tekst wordt gelezen uit een webpagina, een pdf of platte tekst, en dit is {type}.',
  },
  'law.scan': {
    en: 'This PDF has scanned or unreadable pages. Add the web page or a text PDF.',
    fr: 'Ce PDF contient des pages scannées ou illisibles. Ajoutez la page web ou un PDF texte.',
    nl: 'Deze pdf heeft gescande of onleesbare pagina’s. Voeg de webpagina of een tekst-pdf toe.',
  },
  'law.no_articles': {
    en: 'No article was found in it. If the site turns programs away, save the page in a browser and add that file.',
    fr: 'Aucun article n’y a été trouvé. Si le site refuse les programmes, enregistrez la page dans un navigateur et ajoutez ce fichier.',
    nl: 'Er is geen artikel in gevonden. Weert de site programma’s, bewaar de pagina dan in een browser en voeg dat bestand toe.',
  },
  'law.twice': {
    en: 'Its article numbers repeat, as in a bilingual edition. Add one act in one language at a time.',
    fr: 'Ses numéros d’article se répètent, comme dans une édition bilingue. Ajoutez un seul acte, dans une seule langue.',
    nl: 'De artikelnummers herhalen zich, zoals in een tweetalige uitgave. Voeg één akte in één taal tegelijk toe.',
  },
  'law.too_long': {
    en: 'It has more than {limit} articles. Add it book by book.',
    fr: 'Il compte plus de {limit} articles. Ajoutez-le livre par livre.',
    nl: 'De tekst telt meer dan {limit} artikelen. Voeg hem boek per boek toe.',
  },
  'law.no_name': {
    en: 'The text does not say which act it is. Add it again with a name.',
    fr: 'Le texte n’indique pas de quel acte il s’agit. Ajoutez-le à nouveau avec un nom.',
    nl: 'De tekst zegt niet om welke akte het gaat. Voeg hem opnieuw toe met een naam.',
  },
  'law.no_language': {
    en: 'The text is not plainly in French, Dutch or English. If it is one of them, state its language.',
    fr: 'Le texte n’est pas clairement en français, en néerlandais ou en anglais. S’il l’est, précisez sa langue.',
    nl: 'De tekst is niet duidelijk in het Frans, Nederlands of Engels. Is hij dat wel, geef dan de taal op.',
  },
} as const;
