import { caseInsensitive } from './any-case.ts';

/** Finds what reads as a citation of case law, in the forms used in Belgium, France, the Netherlands and the EU. */

const pattern = (source: string): RegExp => new RegExp(`(?<![\\p{L}\\d])(?:${source})`, 'gu');

const MONTH = caseInsensitive(
  '(?:jan|f[eé][bv]|ma[ariy]|mrt|mei|a[pv]r|ju[iln]|ao[uû]|aug|sep|o[ck]t|nov|d[eé]c)\\p{L}*\\.?',
);
const YEAR = '(?:1[89]|20)\\d\\d(?!\\d)';
const DATE = `(?:\\d{1,2}(?:er|st|nd|rd|th)? ${MONTH} |${MONTH} \\d{1,2}, |\\d{1,2}[./-]\\d{1,2}[./-])${YEAR}`;
const NUMBER = caseInsensitive('n[°ºor]\\.? ?\\d[\\d./-]*\\d');

const SHORT_COURT =
  'Cass\\b\\.?|C\\.E\\.|RvS|R\\.v\\.St\\.|GwH|C\\. ?const\\.|Arbh\\.|Arbrb\\.|Trib\\.|Rb\\.|Orb\\.|Kh\\.|Comm\\.|' +
  'C\\. ?trav\\.|CA (?=\\p{Lu})|CJUE|CJCE|CJEU|ECJ|HvJ|CEDH|ECtHR|EHRM';
const NAMED_COURT = caseInsensitive(
  "cour (?:de cassation|constitutionnelle|d['’]appel|du travail|de justice)|conseil d['’][ée]tat|hoge raad|" +
    'hof van (?:cassatie|beroep|justitie)|grondwettelijk hof|raad van state|arbeidshof|gerechtshof|council of state|' +
    'court of (?:cassation|appeals?|justice)|(?:constitutional|supreme|high) court',
);
/** Contracts name these to give them jurisdiction, so only a full date makes one a citation. */
const LOWER_COURT = `(?:${caseInsensitive('\\p{L}*rechtbank|tribunal')}|Hof|Court)(?!\\p{L})`;
const HELD = caseInsensitive('held|holds|ruled|found|decided|jugé|décidé|considère|estime|oordeel|geoordeeld|beslist');
const RULING = caseInsensitive('(?:arr[êe]t|arrest|jugement|vonnis|judge?ment|ruling)(?!\\p{L})');
/** In a citation, a bare city means its court of appeal. A signature line has "le" before the date. */
const APPEAL_CITY = 'Antwerpen|Anvers|Brussels?|Bruxelles|Gent|Gand|Ghent|Luik|Liège|Bergen|Mons';
const NAME = "\\p{Lu}[\\p{L}&'’-]*(?: \\p{Lu}[\\p{L}&'’-]*){0,3}";
/** The name by which a ruling is known, after its date: ", Haviltex/Ermes". */
const PARTIES = `(?:, ${NAME}/(?=\\p{Lu}\\p{Ll})${NAME})?`;

const FORMS = [
  `${caseInsensitive('ecli')} ?: ?[A-Za-z]{2}(?: ?: ?[\\w.]*\\w){1,3}`,
  'EU ?: ?[CTF] ?: ?\\d{4} ?: ?\\d+',
  `(?:${SHORT_COURT}|${NAMED_COURT})[^;]{0,50}?(?:${DATE}|${NUMBER}|${YEAR})${PARTIES}`,
  `(?:${DATE}|${YEAR})[^;.]{0,30}?(?:${SHORT_COURT}|${NAMED_COURT})`,
  `${NAMED_COURT}(?=[^;.]{0,30}? ${HELD})`,
  `${LOWER_COURT}[^;]{0,40}?${DATE}|${DATE}[^;.]{0,30}?${LOWER_COURT}(?=[^;.]{0,30}? ${HELD})`,
  // In French and Dutch, the word for a ruling also means a halt or a seizure.
  `${RULING}(?: ${NAME})?,? (?:${NUMBER}(?: (?:du|van|of) ${DATE})?|(?:(?:du|van|of|dated|\\p{L}+ (?:le|op|on)) )?${DATE})`,
  `HR,? ${DATE}${PARTIES}`,
  `(?:${APPEAL_CITY})(?: \\([^()]{1,20}\\))?,? ${DATE}`,
  // Docket numbers.
  '[CT]\\p{Pd}\\d{1,4}/\\d\\d(?!\\d)',
  '[CPSFD]\\.\\d\\d\\.\\d{4}\\.[NF]',
  `${YEAR}/[A-Z]{2}/\\d+`,
  '(?:R\\.G\\.|RG|A\\.R\\.) ?(?:n[°ºor]\\.? ?)?\\d+/[\\w/]*\\w',
  'C/\\d\\d/\\d{4,}(?: ?/ ?[A-Z]{2} [A-Z]{2} \\d+-\\d+)?',
  '(?:n° ?)?\\d\\d-\\d\\d\\.\\d{3}',
  // Law reports.
  `(?:NJ|NJW|TBBR|RGDC|TBH|RDC|JLMB|RW|JT|Pas|Arr\\. ?Cass|R\\.W|J\\.T)\\.?,? ${YEAR}(?:-\\d+)?(?:, ?|/)(?:p\\. ?)?\\d+`,
  `\\[${YEAR}\\] (?:\\d )?[A-Z]{2,5}(?: [A-Z][a-z]+)? \\d+`,
  // Cases by name.
  `${NAME} (?:vs?\\.?|versus|c\\.|c/|t\\.) ${NAME}(?: [[(]${YEAR}[\\])])?`,
  `(?:[Aa]rrêt|[Aa]rrest|jurisprudence|affaire|zaak) ${NAME}|${NAME}-(?:arrest|rechtspraak)`,
  `(?<=\\b[Tt]he |\\b[Ii]n )(?!English|Belgian|French|Dutch)${NAME}(?<!['’]s) (?:judge?ment|ruling|case)(?!\\p{L})(?: \\(${YEAR}\\))?`,
].map(pattern);

export function caseLawIn(text: string): RegExpExecArray[] {
  return FORMS.flatMap((form) => [...text.matchAll(form)]);
}

/** A letter's "Brussels, 3 May 2026" and a comparison's "Buyer vs Seller" have the form of a citation. */
const EVERYDAY_FORM = new RegExp(`^(?:(?:${APPEAL_CITY}|HR),? ${DATE}|${NAME} (?:vs\\.?|versus) ${NAME})$`, 'u');
const CITES =
  /(?:[(;]|(?<!\p{L})(?:see|cf\.|voir|voy\.|zie|vgl\.|(?:held|decided|ruled|as) in|case|e\.g\.),?(?: also| aussi| ook)?) ?$/iu;
const RULED = new RegExp(`^(?: [^;.]{0,30}?${HELD}|, \\p{Lu}[\\p{Lu}.]+,? ${YEAR})`, 'u');

const OF_COURTS =
  /(?<!\p{L})(?:courts?|judges?|case[ -]law|precedents?|rulings?|judge?ments?|jurisprudence|juges?|tribuna\p{L}+|cours? d|arrêts?|rechtspraak|rechters?|rechtbank\p{L}*|hoven|arrest(?:en)?|vonnis\p{L}*)(?!\p{L})/iu;
/** "Done at Brussels, 3 May 2026", "Place and date: Gent, 3 mei 2026". */
const NAMES_PLACE = /(?<!\p{L})(?:at|in|à|te|(?:place|date|lieu|plaats|datum|from|de|van) ?:) $/iu;
const AUTHORITY = /(?:^|\s)(?:under|per|following|according to|selon|depuis|volgens|sinds) $/i;
const OPENS_WITH_CUE = /^(?:See|In|Under|Per|Following|Zie|Volgens|Sinds|Voir|Selon|Dans|Depuis) /;
const SHOWS = /^ (?:confirm|establish|bevestig)\p{L}* (?:that|this|que|dat|dit)/u;

/**
 * Like `caseLawIn`, for answers and letters. There, an everyday form counts only if the words around it cite. `lead` is
 * the heading above the text, and what introduces its list.
 */
export function caseLawInProse(text: string, lead: string): RegExpExecArray[] {
  return caseLawIn(text).filter(({ index, 0: whole }) => {
    const [before, after] = [text.slice(Math.max(0, index - 30), index), text.slice(index + whole.length)];
    if (!EVERYDAY_FORM.test(whole) || OPENS_WITH_CUE.test(whole) || CITES.test(before) || RULED.test(after))
      return true;
    const isDated = /\d$/.test(whole);
    if (isDated && NAMES_PLACE.test(before)) return false;
    // A letter's date line has a comma, and does not close a statement.
    if (isDated && (!whole.includes(',') || (/\p{Ll} ?: $/u.test(before) && /^[.;]/.test(after)))) return true;
    const sentence = text
      .slice(Math.max(0, index - 200), index)
      .split(/[.!?] /)
      .at(-1);
    return AUTHORITY.test(before) || SHOWS.test(after) || OF_COURTS.test(`${index === 0 ? lead : ''} ${sentence}`);
  });
}
