import { choosesCourt, lawChosenIn, lawsNamedIn } from '../../documents/profile/law.ts';
import { countriesIn } from '../../documents/profile/places.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { Language } from '../../texts/language.ts';
import { inEachLanguage } from '../learning/same-rule.ts';

/** Puts another country's law and courts in a sentence. */

export interface Forum {
  country: string;
  /** As the rule's wording names it. */
  town: string | undefined;
}

/** French has the masculine and the feminine, and Dutch the short and the inflected form. */
const ADJECTIVES: Record<string, Record<Language, [string, string]>> = {
  BE: { en: ['Belgian', 'Belgian'], fr: ['belge', 'belge'], nl: ['Belgisch', 'Belgische'] },
  FR: { en: ['French', 'French'], fr: ['français', 'française'], nl: ['Frans', 'Franse'] },
  NL: { en: ['Dutch', 'Dutch'], fr: ['néerlandais', 'néerlandaise'], nl: ['Nederlands', 'Nederlandse'] },
  LU: {
    en: ['Luxembourg', 'Luxembourg'],
    fr: ['luxembourgeois', 'luxembourgeoise'],
    nl: ['Luxemburgs', 'Luxemburgse'],
  },
};
/** A court that Belgium knows under another name. */
const BELGIAN_COURTS: [RegExp, string][] = [
  [/(?<=tribuna(?:l|ux) )(?:de commerce|des activités économiques)/giu, 'de l’entreprise'],
  [
    /(?<=tribuna(?:l|ux) )(?:de grande instance|d['’]instance|judiciaires?|d['’]arrondissement)/giu,
    'de première instance',
  ],
  [/\b(?:state (?:and|or) federal|federal (?:and|or) state) (?=courts)/giu, ''],
];
const NAME = "(?:['’]s-)?\\p{Lu}[\\p{L}-]+";
const PLACE = `${NAME}(?:(?: |, | and (?=Wales))${NAME})*(?: \\(${NAME}\\))?`;
const AT = "(?:of|in|de|du|à|van|te) |d['’]";
const COURT = 'courts?|tribunal|tribunaux|juridictions?|cour|\\p{L}*rechtbank(?:en)?|\\p{L}*rechters?|hoven';
const KIND =
  "compétente?s?|competent|located|sitting|située?s?|siégeant|de commerce|de l['’]entreprise|de première instance|du ressort|de la cour|d['’]appel|de la ville|van het arrondissement|in het arrondissement|van koophandel";
/** Matches a court and the word that leads to its seat, whatever their case. */
const COURT_AT = new RegExp(`(?<!\\p{L})(?:${COURT})(?: (?:${KIND}))* (${AT})?`, 'giu');
const SEAT = new RegExp(`^(?:the (?:State|City) of )?${PLACE}`, 'u');
const NATIONAL_COURT = new RegExp(
  `(?<!\\p{L})(?:\\p{L}+(?= (?:courts?|\\p{L}*rechtbank(?:en)?|rechters?)\\b)|(?<=(?:tribunal|tribunaux|juridictions?)(?: compétente?s?)? )\\p{L}+)`,
  'giu',
);
const CONTRACT = /contra[ct]|agreement|terms|conditions|présent|convention|accord|overeenkomst|voorwaarden/i;
const GOVERNS = /govern|régi|soumis|beheerst|onderworpen|van toepassing/i;

/** The country whose law a rule asks for. */
export function countryWantedBy({ requirement }: Pick<Rule, 'requirement'>): string | undefined {
  return inEachLanguage(requirement).map(lawChosenIn).find(Boolean);
}

export function townIn(wording: string, country: string): string | undefined {
  return seatsIn(wording).find(({ words }) => countriesIn(words).includes(country))?.words;
}

/** The words with which a sentence puts the contract under another country's law or courts. */
export function foreignChoiceIn(text: string, country: string): string | undefined {
  const isForeign = (words: string): boolean => countriesIn(words).some((one) => one !== country);
  const law = lawChosenIn(text) && GOVERNS.test(text) && CONTRACT.test(text) ? lawsNamedIn(text) : [];
  const courts = choosesCourt(text)
    ? [...seatsIn(text).map(({ words }) => words), ...(text.match(NATIONAL_COURT) ?? [])]
    : [];
  return law.find((one) => one.country !== country)?.words ?? courts.find(isForeign);
}

/** Undefined if any other country is left in the sentence. */
export function withForum(text: string, { country, town }: Forum, language: Language): string | undefined {
  const adjectives = ADJECTIVES[country]?.[language];
  if (!adjectives) return undefined;
  const isForeign = (words: string): boolean => countriesIn(words).some((one) => one !== country);
  const cased = (words: string): string => (text === text.toUpperCase() ? words.toUpperCase() : words);
  let changed = text;
  for (const { words } of lawsNamedIn(text).filter((one) => one.country !== country))
    changed = withLaw(changed, words, adjectives, language, cased);

  if (country === 'BE' && isForeign(changed))
    for (const [foreign, belgian] of BELGIAN_COURTS) changed = changed.replace(foreign, cased(belgian));
  changed = changed.replace(NATIONAL_COURT, (word, at: number, whole: string) =>
    isForeign(word) ? cased(courtAdjective(whole.slice(0, at), adjectives, language)) : word,
  );
  for (const { start, end, words, preposition } of seatsIn(changed).toReversed()) {
    if (!isForeign(words) || !town) continue;
    const lead = language === 'fr' && preposition.toLowerCase() !== 'à ' ? frenchOf(town) : preposition;
    changed =
      changed.slice(0, start) + cased((lead || (language === 'nl' ? 'te ' : 'of ')) + town) + changed.slice(end);
  }
  return isForeign(changed) || changed === text ? undefined : changed;
}

function withLaw(
  text: string,
  words: string,
  [short, long]: [string, string],
  language: Language,
  cased: (words: string) => string,
): string {
  const at = text.indexOf(words);
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  if (language === 'fr') {
    const [noun = ''] = words.split(' ');
    const adjective = /^droit/i.test(noun) ? short : long + (/s$/i.test(noun) ? 's' : '');
    return `${before}${noun} ${cased(adjective)}${after}`;
  }
  if (language === 'nl') {
    const isInflected = /e recht$|wetgeving$/i.test(words);
    return before + cased(`${isInflected ? long : short} ${/wetgeving/i.test(words) ? 'wetgeving' : 'recht'}`) + after;
  }
  // "The laws of England apply" keeps its plural.
  const law = /^laws of/i.test(words) && /^(?: and Wales)? (?:apply|govern|are)\b/i.test(after) ? 'laws' : 'law';
  const rest = after.replace(/^(?: and Wales| of America|,? (?:USA|United States(?: of America)?))+/i, '');
  return before.replace(/\bthe $/i, '') + cased(`${short} ${/ laws$/i.test(words) ? 'laws' : law}`) + rest;
}

function courtAdjective(before: string, [short, long]: [string, string], language: Language): string {
  if (language !== 'fr') return long;
  const [court = ''] = before.match(/tribunal|tribunaux|juridictions?/gi)?.slice(-1) ?? [];
  const adjective = /^j/i.test(court) ? long : short;
  return /[sx]$/i.test(court) ? adjective.replace(/s?$/, 's') : adjective;
}

function frenchOf(town: string): string {
  return /^[AEIOU]/.test(town) ? 'd’' : 'de ';
}

/** The places that follow a court's name. `start` is before the preposition. */
function seatsIn(text: string): { start: number; end: number; words: string; preposition: string }[] {
  return [...text.matchAll(COURT_AT)].flatMap(({ index, 0: court, 1: preposition = '' }) => {
    const at = index + court.length;
    const [seat = ''] = SEAT.exec(text.slice(at)) ?? [];
    // In a sentence in capitals, nothing tells where a longer name ends.
    const words = /\p{Ll}/u.test(seat) ? seat : (/^(?:LA |DEN |NEW )?[\p{L}-]+/u.exec(seat)?.[0] ?? '');
    return words ? [{ start: at - preposition.length, end: at + words.length, words, preposition }] : [];
  });
}
