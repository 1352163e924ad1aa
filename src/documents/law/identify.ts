import { shorten } from '../../base/text.ts';
import { writtenDate } from '../../domain/law-facts.ts';
import type { ActNames, LawText } from '../../domain/law.ts';
import { Language } from '../../texts/language.ts';
import { stemOf, wordsOf } from '../search.ts';
import { actAt, isoDateOf, KNOWN_ACTS, WRITTEN_DATE } from '../sources/acts.ts';
import { lastAmendmentIn } from './notes.ts';

/** Reads from the lines above an act's first article which act it is, and from when its text dates. */

export interface ActTitle {
  /** As printed, without the publisher's note. */
  title: string;
  act: string | null;
  /** A code that the title names further on, as that of an act which enacts or amends it. */
  code: string | null;
}

const BELGIAN_TITLE = new RegExp(`^(${WRITTEN_DATE})\\.? ?[-–_] ?(.+)`, 'iu');
const DATE = new RegExp(WRITTEN_DATE, 'iu');
const JUSTEL_UPDATE = /(?:mise à jour (?:du texte )?au|tekstbijwerking tot|bijgewerkt tot) (\d\d)-(\d\d)-(\d{4})/i;
const EURLEX_UPDATE = /\d{4}[A-Z]\d{4} ?[—–-] ?[A-Z]{2} ?[—–-] ?(\d\d)\.(\d\d)\.(\d{4})/;
const AS_PUBLISHED =
  /Roi des Belges|Koning der Belgen|Official Journal of the European|Journal officiel de l.Union|Publicatieblad van de Europese/i;
const KIND_NAMES: Record<string, Record<Language, string>> = {
  law: { fr: 'Loi du', nl: 'Wet van', en: 'Act of' },
  'royal-decree': { fr: 'Arrêté royal du', nl: 'Koninklijk besluit van', en: 'Royal Decree of' },
  decree: { fr: 'Décret du', nl: 'Decreet van', en: 'Decree of' },
  ordinance: { fr: 'Ordonnance du', nl: 'Ordonnantie van', en: 'Ordinance of' },
  eu: { fr: 'Règlement', nl: 'Verordening', en: 'Regulation' },
  'eu-directive': { fr: 'Directive', nl: 'Richtlijn', en: 'Directive' },
  agreement: { fr: 'CCT n°', nl: 'CAO nr.', en: 'Collective agreement no.' },
};
/** Words of a title that tell no act from another. */
const LINKING_WORDS = new Set(
  wordsOf('relative relatif concernant portant instituant dans pour betreffende houdende inzake voor concerning').map(
    stemOf,
  ),
);
const LONGEST_TITLE = 300;

export function titleIn(head: string[]): ActTitle {
  const lines = head.map((line) => line.replace(/[[\]]/g, '').replace(/\bn o (?=\d)/i, 'no '));
  const belgian = lines.findIndex((line) => BELGIAN_TITLE.test(line));
  const at = belgian >= 0 ? belgian : lines.findIndex((line) => actAt(line)?.act);
  if (at < 0) return { title: shorten(lines[0] ?? '', LONGEST_TITLE), act: null, code: null };

  // A page's width may have cut the title, and a copy may put the book on a line of its own.
  const goesOn = (line: string, before = ''): boolean =>
    /^(?:\p{Ll}+ |LIVRE|BOEK)/u.test(line) || /(?: \p{Ll}{2,3}|Burgerlijk|Code)$/u.test(before);
  const end = lines.findIndex((line, index) => index > at && !goesOn(line, lines[index - 1]));
  const printed = lines.slice(at, end < 0 ? undefined : end).join(' ');
  const title = shorten(printed.replace(/ ?\((?:NOT[AE]\b.*|1\)$)/, ''), LONGEST_TITLE);
  const [, date, name = title] = BELGIAN_TITLE.exec(title) ?? [];
  // "2 AOUT 2002. - Loi concernant…" is cited as "loi du 2 août 2002".
  const cited = name.replace(
    /^(?:arrêté royal|koninklijk besluit|\S+)/i,
    (kind) => `${kind.replace(/-\S+$|^\S+(?=wet$)/, '')} ${date}`,
  );
  const named = [...name.matchAll(/(?<= )\p{L}/gu)].map(({ index }) => actAt(name.slice(index))?.act);
  return {
    title,
    act: actAt(name)?.act ?? (date ? (actAt(cited)?.act ?? null) : null),
    code: named.find((act) => act?.endsWith('-code')) ?? null,
  };
}

export function editionOf(head: string[], title: string, text: string): Pick<LawText, 'date' | 'edition'> {
  const top = head.join(' ');
  const [, day, month, year] = JUSTEL_UPDATE.exec(top) ?? EURLEX_UPDATE.exec(top) ?? [];
  if (year) return { edition: 'consolidated', date: `${year}-${month}-${day}` };
  const amended = lastAmendmentIn(text, new Date().toISOString().slice(0, 10));
  const written = (DATE.exec(title) ?? DATE.exec(top))?.[0];
  return {
    edition: !amended && AS_PUBLISHED.test(top) ? 'original' : 'unknown',
    date: amended ?? (written ? isoDateOf(written) : null),
  };
}

/** A known act's usual names, or else those that follow from its kind and its date or number. */
export function namesOf(act: string, title: string): ActNames {
  const known = KNOWN_ACTS.find((one) => one.act === act);
  // Another act of the same date must not get its name.
  const subject = BELGIAN_TITLE.exec(title)?.[2];
  const isNamed = !subject || !act.startsWith('law-') || sharesKeyword(subject, Object.values(known?.names ?? {}));
  if (known && isNamed) return { act, names: known.names, abbreviations: known.abbreviations };
  const [, kind = '', number = ''] = /^(\D+)-(\d.*)$/.exec(act) ?? [];
  const nameIn = (language: Language): string =>
    `${KIND_NAMES[kind]?.[language]} ${/^\d{4}-\d\d-\d\d$/.test(number) ? writtenDate(number, language) : number.replace('-', '/')}`;
  const names = kind in KIND_NAMES ? Language.options.map((language) => [language, nameIn(language)] as const) : [];
  return { act, names: Object.fromEntries(names), abbreviations: {} };
}

/** Whether a subject, such as "on late payment", has a telling word in common with one of these titles. */
export function sharesKeyword(subject: string, titles: string[]): boolean {
  const known = new Set(titles.flatMap(keywordsOf));
  return keywordsOf(subject).some((word) => known.has(word));
}

function keywordsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => word.length > 3)
    .map(stemOf)
    .filter((stem) => !LINKING_WORDS.has(stem));
}
