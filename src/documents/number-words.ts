/** Whole numbers, written out in French (Belgian too), Dutch or English. */

const counting = (words: string, first: number, step: number): [string, number][] =>
  words
    .split(' ')
    .flatMap((word, index) => word.split('/').map((form): [string, number] => [form, first + index * step]));

const VALUES = new Map([
  ...counting(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    1,
    1,
  ),
  ...counting('un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize', 1, 1),
  ...counting(
    'een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien',
    1,
    1,
  ),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety hundred', 20, 10),
  ...counting('vingt/vingts trente quarante cinquante soixante septante huitante nonante cent/cents', 20, 10),
  ...counting('twintig dertig veertig vijftig zestig zeventig tachtig negentig honderd', 20, 10),
]);

const wordsFor = (test: (value: number) => boolean): string =>
  `(?:${[...VALUES]
    .flatMap(([word, value]) => (test(value) ? [word] : []))
    .toSorted((a, b) => b.length - a.length)
    .join('|')})`;
const WORD = wordsFor(() => true);
const [ONES, TENS, HUNDRED] = [
  wordsFor((value) => value < 10),
  wordsFor((value) => value >= 20 && value < 100),
  wordsFor((value) => value === 100),
];
const SMALL = `(?:dix[ -](?:sept|huit|neuf)|${wordsFor((value) => value < 20)})`;
/** Only true compounds: "trente et un" and "eenendertig" are one number, and "trente et soixante" is two. */
const UNDER_100 = `(?:${ONES}en${TENS}|(?:quatre[ -]vingts?|${TENS})(?:[ -]et[ -](?:une?|onze)|[ -]${SMALL})?|${SMALL})`;

const UNDER_1000 = `(?:(?:${ONES}[ -]?)?${HUNDRED}(?:[ -]?(?:and |en)?${UNDER_100})?|${UNDER_100})`;

/** The words that multiply, the largest first. */
const SCALES: [string, number][] = [
  ['billions?|milliards?|miljard(?:en)?', 1e9],
  ['millions?|miljoen(?:en)?', 1e6],
  ['thousand|mille|duizend', 1e3],
];
export const SCALE_WORDS = SCALES.map(([words]) => words).join('|');
const SCALED = `(?:(?:${UNDER_1000}(?: and a half| ?en ?(?:een )?half)?|a|half a|un demi|een half|anderhalf|(?:a )?quarter of a|un quart de|een kwart)[ -]?)?(?:${SCALE_WORDS})(?:,? (?:and |et |en )?|-)??`;

/** Matches lower-case text without accents. Dutch writes a number as one word. */
export const IN_WORDS = `(?:(?:${SCALED}){1,3}(?:${UNDER_1000}| ?(?:et demi|and a half))?|${UNDER_1000}|anderha(?:lve|lf))`;

/** Enough for a number of days or terms, and far quicker to compile. */
export const COUNT_IN_WORDS = `(?:${UNDER_1000}|anderha(?:lve|lf))`;

export function scaleOf(word: string): number | undefined {
  return SCALES.find(([words]) => new RegExp(`^(?:${words})$`).test(word))?.[1];
}

export function valueOfWords(words: string): number {
  const [, before = '', scale = '', after = ''] =
    SCALES.map(([names]) => new RegExp(`^(.*?)(${names})(.*)$`).exec(words)).find(Boolean) ?? [];
  const factor = scaleOf(scale);
  if (!factor) return valueUnder1000(words);
  return (valueUnder1000(before) || 1) * factor + (/demi|half/.test(after) ? factor / 2 : valueOfWords(after));
}

function valueUnder1000(words: string): number {
  if (/quarter|quart de|kwart/.test(words)) return 0.25;
  if (words.includes('anderha')) return 1.5;
  const [, whole] = /^(.*?)(?: and a half| ?en ?(?:een )?half)$/.exec(words.trim()) ?? [];
  if (whole && words.trim() !== 'een half') return valueUnder1000(whole) + 0.5;
  if (/half|demi/.test(words)) return 0.5;
  const parts = (words.match(new RegExp(WORD, 'g')) ?? []).map((word) => VALUES.get(word) ?? 0);
  return parts.reduce((total, part, index) => {
    if (part === 100) return (total || 1) * 100;
    // "Quatre-vingts" multiplies, where the Dutch "vierentwintig" adds.
    return part === 20 && parts[index - 1] === 4 && words.includes('quatre') ? total + 76 : total + part;
  }, 0);
}
