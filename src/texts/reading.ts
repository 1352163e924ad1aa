/** How a document was read. The keys of warnings are the codes in the JSON. */
export const readingTexts = {
  hidden_text: {
    en: 'The document has hidden text, which was left out of the review: {text}',
    fr: 'Le document contient du texte masqué, écarté de la revue : {text}',
    nl: 'Het document bevat verborgen tekst, die buiten de review is gehouden: {text}',
  },
  addresses_ai: {
    en: 'The document has text that addresses an AI, which was left out of the review: {text}',
    fr: 'Le document contient du texte qui s’adresse à une IA, écarté de la revue : {text}',
    nl: 'Het document bevat tekst die zich tot een AI richt en buiten de review is gehouden: {text}',
  },
  missing_annex: {
    en: 'Referred to, but not supplied: {annexes}. Send the files together to have them reviewed as one contract.',
    fr: 'Cité, mais non fourni : {annexes}. Envoyez les fichiers ensemble pour une revue en un seul contrat.',
    nl: 'Vermeld, maar niet bijgevoegd: {annexes}. Stuur de bestanden samen om ze als één contract te laten nakijken.',
  },
  ocr: {
    en: 'These pages were read from a picture (OCR): {pages}. Check their figures and names against the original.',
    fr: 'Ces pages ont été lues dans une image (OCR) : {pages}. Vérifiez leurs chiffres et leurs noms sur l’original.',
    nl: 'Deze pagina’s zijn uit een afbeelding gelezen (OCR): {pages}. Controleer de cijfers en namen in het origineel.',
  },
  marked_up: {
    en: 'The PDF is marked up (p. {pages}). It was read as amended, with insertions kept and struck-through text left out: {changes}',
    fr: 'Le PDF porte des marques de révision (p. {pages}). Il a été lu tel que modifié, avec les ajouts et sans le texte barré : {changes}',
    nl: 'De pdf bevat gemarkeerde wijzigingen (p. {pages}). Hij is gelezen zoals gewijzigd, met de invoegingen en zonder de doorgehaalde tekst: {changes}',
  },
  unclear_marks: {
    en: 'The PDF has marks that may change its text, and that were not applied (p. {pages}). Check them in the original.',
    fr: 'Le PDF porte des marques qui modifient peut-être son texte et qui n’ont pas été appliquées (p. {pages}). Vérifiez-les sur l’original.',
    nl: 'De pdf bevat markeringen die de tekst misschien wijzigen en niet zijn toegepast (p. {pages}). Controleer ze in het origineel.',
  },
  unread_file: {
    en: 'This could not be read: {files}. No clause can be called absent.',
    fr: 'Ceci n’a pas pu être lu : {files}. Aucune clause ne peut être dite absente.',
    nl: 'Dit kon niet worden gelezen: {files}. Geen clausule kan afwezig worden genoemd.',
  },
  unread_inset: {
    en: 'The Word file holds a large picture or an embedded document, which was not read: send it as a PDF. No clause can be called absent.',
    fr: 'Le fichier Word contient une grande image ou un document incorporé, qui n’a pas été lu : envoyez-le en PDF. Aucune clause ne peut être dite absente.',
    nl: 'Het Word-bestand bevat een grote afbeelding of een ingesloten document, dat niet is gelezen: stuur het als pdf. Geen clausule kan afwezig worden genoemd.',
  },
  'cite.ocr': { en: 'OCR', fr: 'OCR', nl: 'OCR' },
  'file.pasted': { en: 'Pasted text', fr: 'Texte collé', nl: 'Geplakte tekst' },
  'file.scanning': {
    en: 'Reading the scan {name}: page {page} of {total}…',
    fr: 'Lecture du scan {name} : page {page} sur {total}…',
    nl: 'De scan {name} wordt gelezen: pagina {page} van {total}…',
  },
  'card.offer_together': {
    en: 'Do these files make one contract? I can review them together, and each quote will name its file.',
    fr: 'Ces fichiers forment-ils un seul contrat ? Je peux les examiner ensemble, et chaque citation nommera son fichier.',
    nl: 'Vormen deze bestanden één contract? Ik kan ze samen nakijken, en elk citaat noemt dan zijn bestand.',
  },
  'export.reader': { en: 'Read by', fr: 'Lu par', nl: 'Gelezen door' },
  'reader.built-in': { en: 'Nemo’s own reader', fr: 'Le lecteur intégré de Nemo', nl: 'De ingebouwde lezer van Nemo' },
  'reader.docling': { en: 'Docling', fr: 'Docling', nl: 'Docling' },
} as const;
