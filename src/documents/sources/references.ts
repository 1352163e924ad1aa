import type { ActNames } from '../../domain/law.ts';
import type { Passage } from '../../domain/passage.ts';
import { actAt } from './acts.ts';
import { withCounterInFigures } from '../spelled-counters.ts';
import { caseInsensitive } from './any-case.ts';

/** Finds references by number ("article 7.1", "bijlage 2", "art. 28 GDPR"), and knows which ones a source has. */

const WORDS = {
  clause:
    'articles?|art[ts]?\\.?|artikel(?:en|s)?|(?:sub-?)?(?:clauses?|sections?)|clausules?|secties?|§§?|para\\.|' +
    'paragraph(?:e?s)?|paragraphe|paragra(?:af|fen)|points?|punt(?:en)?|provisions?|bepaling|beding|cl\\.|secs?\\.|' +
    'chapters?|chapitres?|hoofdstuk(?:ken)?',
  annex: 'annex(?:es?)?|bijlagen?|schedules?|exhibits?|appendix',
  page: "pages?|pagina(?:['’]s)?|pp?\\.|blz\\.?",
};
export const ANNEX = new RegExp(`^(?:${WORDS.annex})`, 'i');
export const SECTION = /^(?:sub-?)?sec/i;
const PAGE = new RegExp(`^(?:${WORDS.page})$`, 'i');

const ARABIC = '(?:[IVX]+\\.|[LRD]\\.? ?)?\\d+(?:[./:-]\\d+)*(?:er|bis|ter|[a-z](?!\\p{L}))?';
const SUBDIVISION = '(?: ?\\((?:\\d{1,2}|[a-zA-Z]|[ivx]+)\\)|,? (?:lid|§) ?\\d+(?:er)?|, \\d{1,2}°)*';
const NUMBER = `(?:${ARABIC}|(?:[IVXL]+|[A-Z])(?![\\p{L}'’]))${SUBDIVISION}`;
/** In "clause 4.1, 90 days" and "under this clause 90 days", the 90 is no clause. */
const NO_UNIT =
  '(?![.,]?\\d| ?[%€]| (?:\\d{3}|EUR|USD|euros?|(?:calendar |business |working )?days?|jours?|(?:werk|kalender)?dag(?:en)?|' +
  'months?|mois|maand(?:en)?|years?|ans?|jaar|hours?|heures?|uur|weeks?|semaines?|weken|times|fois|keer|' +
  'per ?cent|pour ?cent|procent|mil[lj]\\p{L}+)(?!\\p{L}))';
const UP_TO = ' (?:to|through|à|tot(?: en met)?|t/m) | ?[–—] ?| - ';
const NEXT = `(?:,? (?:and|or|et|ou|en|of|&) |, ?|${UP_TO})(?=[\\d]|[IVX]+\\.\\d)${NUMBER}${NO_UNIT}`;
const REFERENCE = new RegExp(
  `(?<![\\p{L}\\d])(${caseInsensitive(Object.values(WORDS).join('|'))})(?: n[°or]\\.?)?(?: [*_[(#]*|(?<=[.§])|(?=\\d))(${NUMBER}${NO_UNIT}(?:${NEXT})*)`,
  'gu',
);
/** A clause cited by its number alone: "(7.9)", "see 7.9", "the cap in 7.9". */
const BARE = new RegExp(
  `(?<=[[(]|\\b${caseInsensitive('see|under|in|per|voir|en|dans|selon|zie|onder|volgens|cf\\.')} )()(\\d+(?:\\.\\d{1,2})+)${NO_UNIT}`,
  'gu',
);

const KIND_OF_LAW =
  '(?:code|règlement(?! de travail)|loi|\\w*wet|\\w*wetboek|[\\w\\-]*verordening|directive|richtlijn)\\b';
const named = (exactly: string, words: string): RegExp => new RegExp(`\\b(?:${exactly}|${caseInsensitive(words)})`);
const STATUTES: [name: string, RegExp][] = [
  [
    'gdpr',
    named('GDPR|RGPD|AVG|2016/679', 'general data protection regulation|règlement général|algemene verordening'),
  ],
  ['civil', named('BW\\b|B\\.W\\.|C\\. ?civ', 'civil code|code civil|burgerlijk wetboek')],
  ['economic', named('CDE\\b|WER\\b', 'economic law|droit économique|economisch recht')],
  ['other', named('(?:Act|Law|Regulation|Decree)\\b', KIND_OF_LAW)],
];
/** The name of what a reference is "of": words in capitals, or a kind of law and its next words. */
const REFERENCED_SOURCE = new RegExp(
  "^,? (?:(?:of|the|du|de|la|van|het|new|nouveau|nieuw|old|ancien|oud) |l['’])*" +
    `(${caseInsensitive(KIND_OF_LAW)}(?: [\\p{L}\\d/()]+){0,3}|(?:[\\p{Lu}(][\\p{L}.()]* ?){1,6}\\p{L}*)`,
  'u',
);

/** An act that was named before: "of that Act", "de la même loi", "van die wet". */
const SAME_ACT = new RegExp(
  '^,? (?:(?:of|in|de|du|van|uit) )(?:that|this|the (?:same|said)|cette|ce|(?:la )?même|ladite|die|dat|deze|dezelfde|hetzelfde) ' +
    '(?:act|law|statute|code|regulation|directive|decree|loi|décret|arrêté|wet|wetboek|verordening|richtlijn|decreet)(?!\\p{L}| of conduct| de conduite)',
  'iu',
);

/** Without "nr.", a year or a period is no agreement's number: "de cao 2024", "de cao 20 dagen". */
const AGREEMENT_NUMBER =
  '\\d{1,3}(?:bis|ter)?(?![\\p{L}\\d]|[.,]\\d| ?[%€]| (?:\\p{L}*(?:dagen|uren)|uur|weken|maanden|jaar|euros?|jours|heures|semaines|mois|ans|days|hours|weeks|months|years)\\b)';

/** An act by its date, its number or its English title. */
const NAMED_ACT = new RegExp(
  `\\b${caseInsensitive('loi|wet|décret|decreet|ordonnance|arrêté royal|koninklijk besluit|directive|richtlijn|règlement|verordening|regulation|law|act|decree|cct|cao|cba|collective agreement|collective labour agreement|collective bargaining agreement')}` +
    `(?: (?:du|van|of) \\d{1,2}(?:er)? \\p{L}+ \\d{4}| (?:\\(\\p{Lu}+\\) )?(?:n[°or]\\.? ?\\d+(?:[/-]\\d+)?|\\d+[/-]\\d+))` +
    `|\\b${caseInsensitive('cct|cao|cba')} ${AGREEMENT_NUMBER}` +
    `|\\b(?:\\p{Lu}\\p{Ll}+ ){1,6}Act\\b(?: \\d{4})?`,
  'gu',
);

export function isOfStatute(key: string): boolean {
  return STATUTES.some(([name]) => key.startsWith(`${name}.`));
}

export function namesStatute(text: string): boolean {
  return STATUTES.some(([, name]) => name.test(text));
}

export function citesSectionOfAct(text: string): boolean {
  return referencesIn(text).some(
    ({ start, end, keys }) => SECTION.test(text.slice(start, end)) && keys.some(isOfStatute),
  );
}

/** The acts and codes that a text names, and that none of the sources does. */
export function unknownStatutesIn(text: string, sources: string[]): string[] {
  const acts = (text.match(NAMED_ACT) ?? []).filter((act) => {
    // "Cao 81" and "CCT n° 81" are one agreement.
    const id = actAt(act)?.act;
    if (id?.startsWith('agreement-') && sources.some((source) => actsIn(source, []).some((one) => one.act === id)))
      return false;
    const words = act.replace(/^The /, '').toLowerCase();
    return !sources.some((source) => source.toLowerCase().includes(words));
  });
  const codes = STATUTES.filter(
    ([name, pattern]) => name !== 'other' && !sources.some((source) => pattern.test(source)),
  );
  return [...acts, ...codes.flatMap(([, pattern]) => pattern.exec(text)?.[0] ?? [])];
}

/** The acts that a text names by date, number or English title. `act` is null for one that Nemo cannot identify. */
export function actsIn(text: string, held: ActNames[]): { start: number; end: number; act: string | null }[] {
  return [...text.matchAll(NAMED_ACT)].flatMap(({ index, 0: whole }) => {
    const name = whole.replace(/^(?:(?:The|This|That|An?|Under|In|See|Per) )+/, '');
    const start = index + whole.length - name.length;
    return name === 'Act' ? [] : [{ start, end: start + name.length, act: actAt(name, held)?.act ?? null }];
  });
}

export interface Reference {
  start: number;
  end: number;
  /** One key per number that it names. */
  keys: string[];
}

export function referencesIn(text: string): Reference[] {
  return [REFERENCE, BARE]
    .flatMap((form) => [...text.matchAll(form)])
    .map(({ index: start, 0: whole, 1: word = '', 2: numbers = '' }) => {
      const end = start + whole.length;
      const family = statuteAround(text, start, end, word) ?? familyOf(word);
      return { start, end, keys: pathsOf(numbers, word).map((path) => [family, ...path].join('.')) };
    });
}

/** The keys of what a text refers to. Any number in it may belong to any statute that it names. */
export function referencedKeysIn(text: string): string[] {
  const statutes = STATUTES.filter(([, name]) => name.test(text)).map(([name]) => name);
  return referencesIn(text)
    .flatMap(({ keys }) => keys.map((key) => key.split('.')))
    .flatMap(([family = '', ...path]) =>
      [...namesOf(family), ...statutes].flatMap((owner) => withParents(owner, path)),
    );
}

/** The keys of a passage's own clause, of its parents, and of the items that run inside its text. */
export function clauseKeysOf({ clause, text }: Pick<Passage, 'clause' | 'text'>): string[] {
  if (!clause) return [];
  const [, annex, own] = /^(.+?), (.+)$/.exec(clause) ?? [];
  if (annex && own && ANNEX.test(annex)) return [annex, own].flatMap((part) => clauseKeysOf({ clause: part, text }));
  const path = partsOf(withCounterInFigures(clause).replace(/^\p{L}{3,}\.? /u, ''));
  const items = [...text.matchAll(/\(([a-z]|[ivx]+)\)/g)].map(([, item = '']) => [...path, item]);
  return namesOf(familyOf(clause)).flatMap((family) => [path, ...items].flatMap((one) => withParents(family, one)));
}

function familyOf(word: string): string {
  if (ANNEX.test(word)) return 'annex';
  if (/^art/i.test(word)) return 'article';
  return PAGE.test(word) ? 'page' : 'clause';
}

/** The families under which a number may be cited. A statute's article can go without the statute's name. */
function namesOf(family: string): string[] {
  if (family === 'clause' || family === 'article') return ['clause', 'article'];
  return family === 'annex' || family === 'page' ? [family] : [family, 'article'];
}

/** The statute that a reference names, so that "Article 7 of the Civil Code" does not match the contract's own 7. */
function statuteAround(text: string, start: number, end: number, word: string): string | undefined {
  const rest = text.slice(end, end + 120);
  if (SAME_ACT.test(rest)) return 'other';
  const after = REFERENCED_SOURCE.exec(rest)?.[1] ?? '';
  const before = familyOf(word) === 'article' ? text.slice(Math.max(0, start - 40), start) : '';
  const endsWith = (name: RegExp): boolean => new RegExp(`(?:${name.source}),? $`).test(before);
  return STATUTES.find(([, name]) => name.test(after) || endsWith(name))?.[0];
}

/** "Articles 44-46" is a range, with all that lies between. "Article L. 233-3" is one number. */
function pathsOf(numbers: string, word: string): string[][] {
  const isPlural = /(?:s|en)\.?$/i.test(word);
  const listed = numbers
    .replace(isPlural ? /(?<![LRD]\.? ?\d+)(?<=\d)-(?=\d)/g : /(?<=\d\.\d+)-(?=\d+\.\d)/g, '–')
    .replace(
      new RegExp(`(?<![\\d./])(\\d+)(?:${UP_TO})(\\d+)(?![\\d/]|\\.\\d)`, 'g'),
      (_, from: string, to: string) => {
        const between = Array.from(
          { length: Math.min(Number(to) - Number(from), 50) },
          (__, step) => Number(from) + step,
        );
        return [from, ...between, to].join(', ');
      },
    );
  return [...listed.matchAll(new RegExp(NUMBER, 'gu'))].map(([number]) => partsOf(number));
}

function partsOf(number: string): string[] {
  return (number.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).filter((part) => part !== 'lid' && part !== 'er');
}

function withParents(family: string, path: string[]): string[] {
  return path.map((_, index) => [family, ...path.slice(0, index + 1)].join('.'));
}
