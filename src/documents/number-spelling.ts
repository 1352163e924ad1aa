import type { Language } from '../texts/language.ts';

/** Writes whole numbers out, the Belgian way in French. */

const UNDER_20: Record<Language, string> = {
  en: 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  fr: 'zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf',
  nl: 'nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien',
};
const TENS: Record<Language, string> = {
  en: 'twenty thirty forty fifty sixty seventy eighty ninety',
  fr: 'vingt trente quarante cinquante soixante septante quatre-vingt nonante',
  nl: 'twintig dertig veertig vijftig zestig zeventig tachtig negentig',
};

/** Undefined for a fraction, and outside 1 to 999. */
export function spellNumber(value: number, language: Language): string | undefined {
  if (!Number.isInteger(value) || value < 1 || value > 999) return undefined;
  if (value === 1 && language === 'nl') return 'één';
  if (value < 100) return under100(value, language);
  const hundreds = under100(Math.floor(value / 100), language);
  const rest = value % 100 ? under100(value % 100, language) : '';
  if (language === 'en') return `${hundreds} hundred${rest && ` and ${rest}`}`;
  if (language === 'nl') return `${value < 200 ? '' : hundreds}honderd${rest}`;
  return value < 200 ? `cent ${rest}`.trim() : `${hundreds} cent${rest ? ` ${rest}` : 's'}`;
}

function under100(value: number, language: Language): string {
  const small = UNDER_20[language].split(' ');
  if (value < 20) return small[value] ?? '';
  const [tens = '', ones = ''] = [TENS[language].split(' ')[Math.floor(value / 10) - 2], small[value % 10]];
  if (value % 10 === 0) return language === 'fr' && value === 80 ? `${tens}s` : tens;
  if (language === 'nl') return `${ones}${ones.endsWith('e') ? 'ën' : 'en'}${tens}`;
  return language === 'fr' && ones === 'un' && value !== 81 ? `${tens} et un` : `${tens}-${ones}`;
}
