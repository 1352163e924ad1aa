/** The words for a lawyer's work after a redo, and in the next draft. */
export const carryOverTexts = {
  'carried.holds': {
    en: 'Decided on {document}, and carried over because its passages are unchanged.',
    fr: 'Décision prise sur {document} et maintenue, car les passages visés sont inchangés.',
    nl: 'Beslist op {document} en overgenomen, omdat de betrokken passages ongewijzigd zijn.',
  },
  'carried.disagrees': {
    en: 'The new reading disagrees: {verdict}.',
    fr: 'La nouvelle lecture conclut autrement : {verdict}.',
    nl: 'De nieuwe lezing komt tot een ander besluit: {verdict}.',
  },
  'carried.also_cites': {
    en: 'The new reading also relies on {where}, on which this decision did not rest.',
    fr: 'La nouvelle lecture s’appuie aussi sur un passage que cette décision ne visait pas ({where}).',
    nl: 'De nieuwe lezing steunt ook op {where}, waarop deze beslissing niet berustte.',
  },
  'carried.other_wording': {
    en: 'The new reading proposes other wording, which is not in the redline: {suggestion}',
    fr: 'La nouvelle lecture propose une autre rédaction, non reprise dans la version annotée : {suggestion}',
    nl: 'De nieuwe lezing stelt een andere tekst voor, die niet in de redline staat: {suggestion}',
  },
  'lapsed.changed': {
    en: 'The decision on {document} has lapsed, because the text that it concerned has changed.',
    fr: 'La décision prise sur {document} est caduque, car le texte visé a changé.',
    nl: 'De beslissing over {document} is vervallen, omdat de betrokken tekst is gewijzigd.',
  },
  'lapsed.new_passage': {
    en: 'The decision on {document} has lapsed, because new text bears on this point.',
    fr: 'La décision prise sur {document} est caduque, car un nouveau passage touche à ce point.',
    nl: 'De beslissing over {document} is vervallen, omdat nieuwe tekst dit punt raakt.',
  },
  'lapsed.rule': {
    en: 'The decision on {document} has lapsed, because the rule has changed or no longer applies.',
    fr: 'La décision prise sur {document} est caduque, car la règle a changé ou ne s’applique plus.',
    nl: 'De beslissing over {document} is vervallen, omdat de regel is gewijzigd of niet meer geldt.',
  },
  'earlier.title': { en: 'Earlier title', fr: 'Titre antérieur', nl: 'Eerdere titel' },
  'earlier.status': { en: 'Earlier status', fr: 'Statut antérieur', nl: 'Eerdere status' },
  'earlier.severity': { en: 'Earlier severity', fr: 'Gravité antérieure', nl: 'Eerdere ernst' },
  'earlier.reason': { en: 'Earlier reason', fr: 'Motif antérieur', nl: 'Eerdere reden' },
  'earlier.evidence': { en: 'Earlier text', fr: 'Texte antérieur', nl: 'Eerdere tekst' },
  'earlier.accepted': { en: 'Earlier acceptance', fr: 'Acceptation antérieure', nl: 'Eerdere aanvaarding' },
  'earlier.comment': {
    en: 'Earlier comment for the other side',
    fr: 'Commentaire antérieur pour l’autre partie',
    nl: 'Eerdere opmerking voor de tegenpartij',
  },
  'trend.reopened': { en: 'Reopened', fr: 'Rouvert', nl: 'Heropend' },
  'off.changed': {
    en: 'Switched off, because it was written for an earlier draft and the text has changed.',
    fr: 'Désactivée, car elle a été rédigée pour un projet antérieur et le texte a changé.',
    nl: 'Uitgeschakeld, omdat ze voor een eerder ontwerp is geschreven en de tekst is gewijzigd.',
  },
  'off.gone': {
    en: 'Switched off, because the passage that it was written for is no longer in the draft.',
    fr: 'Désactivée, car le passage qu’elle visait ne figure plus dans le projet.',
    nl: 'Uitgeschakeld, omdat de passage waarvoor ze is geschreven niet meer in het ontwerp staat.',
  },
  'off.adopted': {
    en: 'Switched off, because this draft already has the wording.',
    fr: 'Désactivée, car ce projet reprend déjà cette rédaction.',
    nl: 'Uitgeschakeld, omdat dit ontwerp de tekst al bevat.',
  },
} as const;
