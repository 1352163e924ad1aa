/** The redline and the clean copy. */
export const redlineTexts = {
  'button.clean': { en: 'Clean copy', fr: 'Version propre', nl: 'Schone versie' },
  'redline.file_clean': { en: 'clean', fr: 'propre', nl: 'schoon' },
  'redline.notice': {
    en: 'The amendments were drafted with AI, and validated by a person.',
    fr: 'Les modifications ont été rédigées avec une IA et validées par une personne.',
    nl: 'De wijzigingen zijn opgesteld met AI en gevalideerd door een mens.',
  },
  'redline.proposed': { en: 'We propose {text}.', fr: 'Nous proposons {text}.', nl: 'Wij stellen {text} voor.' },
  'redline.proposed_deletion': {
    en: 'We propose to delete it.',
    fr: 'Nous proposons de supprimer ce passage.',
    nl: 'Wij stellen voor deze passage te schrappen.',
  },
  'redline.retyped': {
    en: 'The text of {document} with the proposed amendments. The layout and pictures of the original are not kept.',
    fr: 'Le texte de {document} avec les modifications proposées. La mise en page et les images de l’original ne sont pas reprises.',
    nl: 'De tekst van {document} met de voorgestelde wijzigingen. De opmaak en afbeeldingen van het origineel zijn niet overgenomen.',
  },
  'review.nothing_to_amend': {
    en: 'There is nothing to send to the other side: no finding is open.',
    fr: 'Il n’y a rien à envoyer à l’autre partie : aucun constat n’est ouvert.',
    nl: 'Er is niets om naar de tegenpartij te sturen: geen enkele bevinding staat open.',
  },
  'review.no_amendments': {
    en: 'There is nothing to send to the other side: these open findings have no amendment, or it is switched off: {titles}. Add one or switch it on, and validate again.',
    fr: 'Il n’y a rien à envoyer à l’autre partie : ces constats ouverts n’ont pas de modification, ou elle est désactivée : {titles}. Ajoutez-en une ou activez-la, puis validez à nouveau.',
    nl: 'Er is niets om naar de tegenpartij te sturen: deze open bevindingen hebben geen wijziging, of die staat uit: {titles}. Voeg er een toe of zet ze aan, en valideer opnieuw.',
  },
  'review.clean_lacks_amendment': {
    en: 'A clean copy would lack the amendment to {text}, which cannot be marked in this file. Export the redline, which gives it as a comment.',
    fr: 'Une version propre ne contiendrait pas la modification de {text}, qui ne peut pas être marquée dans ce fichier. Exportez la version annotée, qui la reprend en commentaire.',
    nl: 'In een schone versie zou de wijziging van {text} ontbreken, omdat ze in dit bestand niet kan worden aangebracht. Exporteer de redline, die ze als opmerking vermeldt.',
  },
  'review.clean_lacks_text': {
    en: 'A clean copy would lack the parts of this document that were not read. Export the redline, or review the Word file.',
    fr: 'Une version propre ne contiendrait pas les parties de ce document qui n’ont pas été lues. Exportez la version annotée ou faites revoir le fichier Word.',
    nl: 'In een schone versie zouden de niet gelezen delen van dit document ontbreken. Exporteer de redline of laat het Word-bestand nakijken.',
  },
} as const;
