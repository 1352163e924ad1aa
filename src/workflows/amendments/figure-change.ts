import { compareToBound, figuresIn, layoutsOf, type FigureLayout } from '../../documents/figures.ts';
import { spellNumber } from '../../documents/number-spelling.ts';
import type { Bound, Unit } from '../../domain/bound.ts';
import { LOCALES } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';

/** Puts another figure in a sentence, written the way the contract wrote the old one. */

interface Amount {
  value: number;
  unit: Unit;
}

/** Singular and plural. After a number, the Dutch "uur" and "jaar" stay singular. */
const PERIODS: Partial<Record<Unit, Record<Language, [string, string]>>> = {
  hours: { en: ['hour', 'hours'], fr: ['heure', 'heures'], nl: ['uur', 'uur'] },
  days: { en: ['day', 'days'], fr: ['jour', 'jours'], nl: ['dag', 'dagen'] },
  working_days: {
    en: ['working day', 'working days'],
    fr: ['jour ouvrable', 'jours ouvrables'],
    nl: ['werkdag', 'werkdagen'],
  },
  weeks: { en: ['week', 'weeks'], fr: ['semaine', 'semaines'], nl: ['week', 'weken'] },
  months: { en: ['month', 'months'], fr: ['mois', 'mois'], nl: ['maand', 'maanden'] },
  years: { en: ['year', 'years'], fr: ['an', 'ans'], nl: ['jaar', 'jaar'] },
};
const FEMININE = /heure|semaine|année/i;
const ADJECTIVE =
  /^ (consécuti|successi|civil|franc|entier|entièr|plein|révolu|complet|complèt)(?:f|ve|e)?s?(?!\p{L})/iu;
/** What cannot agree with another number unless the sentence is rewritten: "les un mois", "de eerste één maand". */
const AGREES_BEFORE = /(?<!\p{L})(?:les|des|aux|ces|premi\p{L}+|derni\p{L}+|these|first|last|eerste|laatste) $/iu;
const AGREES_AFTER = /^ (?:qui|suivant\p{L}+|précédent\p{L}*|est|sont|is|are|zijn)(?!\p{L})/iu;

/** The figure that the rule's wording prefers, or else the limit itself. */
export function preferredAmount(wording: string, bound: Bound): Amount {
  const figure = figuresIn(wording).find((one) => one.unit === bound.unit && compareToBound(one, bound) === 'meets');
  return { value: figure?.values[0] ?? bound.atMost ?? bound.atLeast ?? 0, unit: bound.unit };
}

/** Undefined if the figure stands twice, if grammar forbids the change, or if the result would not meet the bound. */
export function withFigure(
  text: string,
  words: string,
  to: Amount & { bound: Bound },
  language: Language,
): string | undefined {
  const [layout, second] = layoutsOf(words, text);
  const [old] = figuresIn(words);
  if (!layout || second || !old) return undefined;
  const [before, after] = [text.slice(0, layout.start), text.slice(layout.end)];
  const changesNumber = (old.values[0] === 1) !== (to.value === 1);
  if (changesNumber && (AGREES_BEFORE.test(before) || AGREES_AFTER.test(after))) return undefined;

  const unitName = old.unit === to.unit && !changesNumber ? layout.unitName : unitNameOf(to, layout, language);
  const isFeminine = language === 'fr' && FEMININE.test(unitName);
  const number = numberOf(to.value, layout, isFeminine, language);
  const figure = inCaseOf(words, layout.isUnitFirst ? unitName + number : number + unitName);
  const changed =
    leadingTo(figure, before, language) + figure + agreeing(after, { isOne: to.value === 1, isFeminine }, language);
  const written = figuresIn(changed)[figuresIn(before).length];
  return written && compareToBound(written, to.bound) === 'meets' ? changed : undefined;
}

function unitNameOf({ value, unit }: Amount, { unitName }: FigureLayout, language: Language): string {
  const names = PERIODS[unit]?.[language];
  if (!names) return language === 'nl' ? unitName : unitName.replace(/euros?/, value < 2 ? 'euro' : 'euros');
  // "A six-month term".
  if (unitName.startsWith('-')) return `-${names[0]}`;
  return ` ${names[value === 1 ? 0 : 1]}`;
}

function numberOf(amount: number, layout: FigureLayout, isFeminine: boolean, language: Language): string {
  const value = layout.isInCents ? Number((amount * 100).toFixed(2)) : amount;
  const isCents = !Number.isInteger(value) && /€|eur/i.test(layout.unitName);
  const digits = value
    .toLocaleString(LOCALES[language], { minimumFractionDigits: isCents ? 2 : 0 })
    .replace(/\s/g, ' ');
  const spelt = layout.isUnitFirst ? undefined : spellNumber(value, language);
  if (!spelt) return digits;
  const words = isFeminine ? spelt.replace(/\bun$/, 'une') : spelt;
  return { digits, words, words_digits: `${words} (${digits})`, digits_words: `${digits} (${words})` }[layout.number];
}

function inCaseOf(old: string, figure: string): string {
  if (/\p{Lu}{2}/u.test(old.replace('EUR', '')) && old === old.toUpperCase()) return figure.toUpperCase();
  return /^\p{Lu}/u.test(old) ? figure.charAt(0).toUpperCase() + figure.slice(1) : figure;
}

/** "D'un an" becomes "de trois ans", and "an 18-month term" becomes "a 12-month term". */
function leadingTo(figure: string, before: string, language: Language): string {
  if (language === 'en') {
    const article = /^(?:eight|eleven|8|1[18]\b)/i.test(figure) ? '$1n ' : '$1 ';
    return before.replace(/\b(a)n? $/i, article);
  }
  if (language !== 'fr') return before;
  return before.replace(/(?<!\p{L})(d|qu)(?:e |['’])$/iu, (whole, start: string) => {
    if (/^une? /i.test(figure)) return whole.endsWith(' ') ? `${start}’` : whole;
    return start + (/\p{Lu}{2}/u.test(figure) && start === start.toUpperCase() ? 'E ' : 'e ');
  });
}

/** "One month's notice" becomes "three months' notice", and "deux années consécutives" "douze mois consécutifs". */
function agreeing(after: string, { isOne, isFeminine }: Record<string, boolean>, language: Language): string {
  if (language === 'en') return after.replace(/^(['’])s?(?= \p{L})/u, isOne ? '$1s' : '$1');
  if (language !== 'fr') return after;
  return after.replace(ADJECTIVE, (_, stem: string) => {
    const masculine = stem.replace('è', 'e').replace(/i$/, 'if');
    const feminine = masculine
      .replace(/f$/, 'v')
      .replace(/e([rt])$/, 'è$1')
      .replace(/c$/, 'ch');
    return ` ${isFeminine ? `${feminine}e` : masculine}${isOne ? '' : 's'}`;
  });
}
