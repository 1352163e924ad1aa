const LEGAL_FORMS = new Set(
  `sa nv bv srl sprl bvba cvba scrl sc cv sas sasu sarl eurl snc vof asbl vzw se gmbh ag kg spa ab oy
   ltd limited inc incorporated llc llp lp plc corp corporation co company`.split(/\s+/),
);
const SPELLED_FORM =
  /\b(?:societe (?:anonyme|cooperative|a responsabilite limitee|par actions simplifiee)|(?:naamloze|besloten|cooperatieve) vennootschap)\b/g;
const OPENING = /^(?:the|la|le|l|de|het) (?:(?:societe|vennootschap|firma) )?|^(?:societe|vennootschap|firma) /;
const CONJUNCTIONS = new Set(['and', 'et', 'en']);

/** A preamble may give a company's seat right after its name, as in "Acme Ltd, of London". */
export function withoutSeat(name: string): string {
  return name.replace(/, (?:of|de|te|à) \p{Lu}.*$/u, '');
}

/** The same for every spelling of one company: "Acme Cloud N.V.", "la SA ACME CLOUD" and "Acme-Cloud". */
export function companyKeyOf(name: string): string {
  const plain = withoutSeat(name)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/(?<!\p{L})(?:\p{L}\.)+\p{L}(?!\p{L})/gu, (initials) => initials.replaceAll('.', ''))
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const words = plain
    .replace(SPELLED_FORM, 'sa')
    .replace(OPENING, '')
    .split(' ')
    .filter((word) => !CONJUNCTIONS.has(word));
  // A legal form counts only at either end, so "Acme SA Holding" stays apart from "Acme Holding".
  while (words.length > 1 && LEGAL_FORMS.has(words.at(-1) ?? '')) words.pop();
  while (words.length > 1 && LEGAL_FORMS.has(words[0] ?? '')) words.shift();
  return words.join('') || name;
}
