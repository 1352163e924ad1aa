import type { ActNames } from '../../domain/law.ts';

/** Recognises an act by its name, its abbreviation, its date or its number, in French, Dutch and English. */

interface KnownAct extends ActNames {
  /** Its other spellings, as a pattern that ignores case. */
  spellings: string;
}

function known(act: string, [fr, nl, en]: [string, string, string], short: string[], spellings: string): KnownAct {
  const [shortFr, shortNl, shortEn] = short;
  const abbreviations = shortFr && shortNl && shortEn ? { fr: shortFr, nl: shortNl, en: shortEn } : {};
  return { act, names: { fr, nl, en }, abbreviations, spellings };
}

const CIVIL = 'code civil|burgerlijk wetboek|(?:belgian )?civil code|c\\. ?civ(?:il|\\.)?|b\\.w\\.?|bw|c\\.c\\.|cc';

export const KNOWN_ACTS: KnownAct[] = [
  known(
    'old-civil-code',
    ['Ancien Code civil', 'Oud Burgerlijk Wetboek', 'Old Civil Code'],
    ['anc. C. civ.', 'oud BW', 'old CC'],
    `(?:ancien|anc\\.|oude?|old|former) (?:${CIVIL})|(?:${CIVIL}) (?:ancien|\\((?:ancien|oud|old)\\)|(?:de|van|of) 1804)|obw`,
  ),
  known(
    'civil-code',
    ['Code civil', 'Burgerlijk Wetboek', 'Civil Code'],
    ['C. civ.', 'BW', 'CC'],
    `(?:(?:nouveau|nouv\\.|nieuwe?|new) )?(?:${CIVIL})|nbw|ncc`,
  ),
  known(
    'economic-law-code',
    ['Code de droit économique', 'Wetboek van economisch recht', 'Code of Economic Law'],
    ['CDE', 'WER', 'CEL'],
    'wetboek economisch recht|economic law code|c\\.d\\.e\\.|w\\.e\\.r\\.',
  ),
  known(
    'judicial-code',
    ['Code judiciaire', 'Gerechtelijk Wetboek', 'Judicial Code'],
    ['C. jud.', 'Ger.W.', 'Jud. C.'],
    'ger\\. w\\.',
  ),
  known(
    'companies-code',
    [
      'Code des sociétés et des associations',
      'Wetboek van vennootschappen en verenigingen',
      'Code of Companies and Associations',
    ],
    ['CSA', 'WVV', 'BCCA'],
    'companies and associations code',
  ),
  known(
    'eu-2016-679',
    [
      'Règlement général sur la protection des données',
      'Algemene verordening gegevensbescherming',
      'General Data Protection Regulation',
    ],
    ['RGPD', 'AVG', 'GDPR'],
    '',
  ),
  known(
    'eu-2008-593',
    ['Règlement Rome I', 'Rome I-verordening', 'Rome I Regulation'],
    ['Rome I', 'Rome I', 'Rome I'],
    'verordening rome i|rome i-vo\\.?',
  ),
  known(
    'law-1978-07-03',
    ['Loi relative aux contrats de travail', 'Arbeidsovereenkomstenwet', 'Employment Contracts Act'],
    ['LCT', 'WAO', 'ECA'],
    'loi sur les contrats de travail|wet betreffende de arbeidsovereenkomsten',
  ),
  known(
    'law-1965-04-08',
    ['Loi instituant les règlements de travail', 'Arbeidsreglementenwet', 'Work Regulations Act'],
    [],
    'loi sur les règlements de travail|wet tot instelling van de arbeidsreglementen',
  ),
  known(
    'law-2002-08-02',
    ['Loi sur le retard de paiement', 'Wet betalingsachterstand', 'Late Payment Act'],
    [],
    'betalingsachterstandswet',
  ),
];

const MONTHS = [
  'janvier|januari|january',
  'f[ée]vrier|februari|february',
  'mars|maart|march',
  'avril|april',
  'mai|mei|may',
  'juin|juni|june',
  'juillet|juli|july',
  'ao[uû]t|augustus|august',
  'septembre|september',
  'octobre|oktober|october',
  'novembre|november',
  'd[ée]cembre|december',
];
export const WRITTEN_DATE = `\\d{1,2}(?:er)? (?:${MONTHS.join('|')}) \\d{4}`;

/** "3 juillet 1978" as `1978-07-03`. */
export function isoDateOf(written: string): string {
  const [day = '', month = '', year = ''] = written.split(' ');
  const number = MONTHS.findIndex((names) => new RegExp(`^(?:${names})$`, 'i').test(month)) + 1;
  return [year, number, Number.parseInt(day)].map((part) => String(part).padStart(2, '0')).join('-');
}

const KINDS = {
  law: 'loi|wet|act|law',
  'royal-decree': 'arr[êe]t[ée] royal|koninklijk besluit|royal decree|a\\.?r\\.?|k\\.?b\\.?',
  decree: 'd[ée]cret|decreet|decree',
  ordinance: 'ordonnance|ordonnantie|ordinance',
};
const KIND = Object.values(KINDS).join('|');
const OF_DATE = ` (?:du |van |of )?(${WRITTEN_DATE})`;
const SUBJECT =
  '(?: (?:relati(?:ve|f)|concernant|sur|portant|instituant|betreffende|houdende|tot|inzake|op|on|concerning) [^,.;:()[\\]\\n]{3,140})';
const EU_KIND = 'r[èe]glement|verordening|regulation|directive|richtlijn';
const EU_NUMBER = `(${EU_KIND}) (?:\\((?:EU|UE|EC|CE|EG|EEC|CEE|EEG)\\) )?(n[°or]\\.? ?)?(\\d{1,4})/(\\d{1,4})(?:/[A-Z]{2,3})?`;
const AGREEMENT =
  '(?:cct|cao|cba|convention collective de travail|collectieve arbeidsovereenkomst|(?:national )?collective (?:labour |bargaining )?agreement) (?:n[°or]\\.? ?)?(\\d+(?:bis|ter)?)';
const FOREIGN =
  'french|dutch|german|luxembourg|swiss|quebec|fran[çc]ais|n[ée]erlandais|luxembourgeois|allemand|suisse|du qu[ée]bec|franse?|nederlandse?|duitse?|luxemburgse?';
/** The name of a law that is none of the above. Case counts here: "the Data Act" is one, and "an act" is not. */
const OTHER_LAW =
  /^(?:(?:\p{Lu}[\p{L}-]* ){1,6}(?:Act|Code|Regulation|Directive|Convention|Treaty)(?! of Conduct)|Code (?!de (?:bonne )?conduite|of [Cc]onduct)(?:d[eu] (?:la )?|des |of )?\p{L}+|\p{Lu}[\p{L}-]*(?:wet|wetboek|verordening|richtlijn|verdrag)|Wetboek(?: van)? \p{L}+|Constitution|CMR|CISG|TFEU|TFUE|VWEU|ECHR|CEDH|EVRM|BGB)(?![\p{L}\d])/u;

export interface ActMention {
  length: number;
  act: string | null;
  subject?: string;
}

const WORD_END = '(?![\\p{L}\\d])';
const opening = (pattern: string): RegExp => new RegExp(`^(?:${pattern})${WORD_END}`, 'iu');
const DATED = opening(`(${KIND})${OF_DATE}(?=(${SUBJECT})?)`);
const NUMBERED = opening(EU_NUMBER);
const AGREED = opening(AGREEMENT);
export const FOREIGN_BEFORE = new RegExp(`^(?:${FOREIGN}) `, 'iu');
const FOREIGN_AFTER = opening(` (?:${FOREIGN}|\\((?:${FOREIGN})\\))`);
const BELGIAN = /^(?:belgian|belgische?) /i;
const TRAILER = opening(`(?: belge)?(?:${OF_DATE})?`);
const patterns = new WeakMap<ActNames, RegExp>();

function patternOf(one: ActNames & { spellings?: string }): RegExp {
  const literal = [...Object.values(one.names), ...Object.values(one.abbreviations)]
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = patterns.get(one) ?? opening([one.spellings, ...literal].filter(Boolean).join('|') || '(?!)');
  patterns.set(one, pattern);
  return pattern;
}

/** The act whose name opens the text. `held` adds the names of the firm's own acts. */
export function actAt(text: string, held: ActNames[] = []): ActMention | null {
  const foreign = FOREIGN_BEFORE.exec(text)?.[0];
  const before = (foreign ?? BELGIAN.exec(text)?.[0] ?? '').length;
  const found = nameAt(text.slice(before), held);
  if (!found) return null;
  const after = FOREIGN_AFTER.exec(text.slice(before + found.length))?.[0].length ?? 0;
  const length = before + found.length + after;
  return foreign || after ? { length, act: null } : { ...found, length };
}

function nameAt(text: string, held: ActNames[]): ActMention | null {
  const dated = DATED.exec(text);
  if (dated) {
    const [{ length }, kind = '', date = '', subject = ''] = dated;
    return { length, act: datedAct(kind, date), subject: subject.trim() };
  }
  const numbered = NUMBERED.exec(text);
  if (numbered) {
    const [{ length }, kind = '', hasNumberFirst, first = '', second = ''] = numbered;
    // Regulations were numbered 593/2008 until 2015, and are 2016/679 since.
    const isDirective = /^(?:dir|richt)/i.test(kind);
    const isYearLast = !isDirective && (hasNumberFirst || !/^20\d\d$/.test(first)) && /^(?:19|20)\d\d$/.test(second);
    const number = isYearLast ? `${second}-${first}` : `${first}-${second}`;
    return { length, act: `eu-${isDirective ? 'directive-' : ''}${number}` };
  }
  const agreed = AGREED.exec(text);
  if (agreed) return { length: agreed[0].length, act: `agreement-${agreed[1]?.toLowerCase()}` };

  const [named] = [...KNOWN_ACTS, ...held]
    .map((one) => ({ act: one.act, length: patternOf(one).exec(text)?.[0].length ?? 0 }))
    .toSorted((a, b) => b.length - a.length);
  if (named?.length)
    return { ...named, length: named.length + (TRAILER.exec(text.slice(named.length))?.[0].length ?? 0) };
  const other = OTHER_LAW.exec(text);
  return other && { length: other[0].length, act: null };
}

function datedAct(kind: string, date: string): string {
  const [key] = Object.entries(KINDS).find(([, words]) => opening(words).test(kind)) ?? [];
  return `${key}-${isoDateOf(date)}`;
}
