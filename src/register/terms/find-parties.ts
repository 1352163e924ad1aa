import { companiesIn } from '../../documents/profile/profile.ts';
import type { Found, Sentence } from './sentences.ts';

/** Finds the companies and people that a contract's opening names as its parties. */

const OPENING = 30;
/** How many sentences a list of parties may take, with their addresses and representatives. */
const LIST = 10;
const MOST = 6;
const BETWEEN = /\b(?:between|b e t w e e n|among|entre|tussen|ondergetekenden|parties ?:|partijen ?:)/;
const LIST_ENDS =
  /^\W*(?:whereas|recitals|background|witnesseth|now,? therefore|il (?:a ete|est) (?:convenu|expose|prealablement)|preambule|overwegende|wordt (?:het volgende )?overeengekomen|komen (?:het volgende )?overeen)/;
const WORD = "\\p{Lu}[\\p{L}\\d&'’.-]*";
const NAME = `${WORD}(?:,? (?:& |of |de |van |der |den )*${WORD}){0,6}`;
/** A name with any legal form or none, which the words after it show to be a party's. */
const DESCRIBED = new RegExp(
  `(?<=(?:^|\\b(?:[Bb]etween|BETWEEN|among|and|AND|[Ee]ntre|et|[Tt]ussen|en):? |[;)],? ))${NAME}(?=,? (?:\\((?:the |hereinafter |ci-après |hierna )?[a-zé ]{0,25}["“«]|an? [\\p{L} ]{0,40}(?:corporation|company|partnership|trust|individual)))`,
  'gu',
);
const PERSON = new RegExp(
  `(?<=\\b(?:Mr|Mrs|Ms|Mme|Monsieur|Madame|[Dd]e heer|[Mm]evrouw)\\.? )${WORD}(?: (?:de |van |der |den )*${WORD}){0,3}`,
  'gu',
);
const NOT_A_PARTY =
  /(?:represent|vertegenwoordigd|subsidiary of|filiale de|dochter\w* van|formerly|f\/k\/a)[^;()]{0,50}(?<!\b(?:and|et|en) )$/;
const NOT_A_NAME =
  /\b(?:agreement|contract|this|whereas|street|avenue|suite|date)\b|^(?:the )?(?:company|parties|party)$/i;

export function findParties(sentences: Sentence[]): Found<'parties'> | undefined {
  const opening = sentences.slice(0, OPENING);
  const first = Math.max(
    opening.findIndex(({ plain }) => BETWEEN.test(plain)),
    0,
  );
  const list = sentences.slice(first, first + LIST);
  const end = list.findIndex(
    ({ plain, passage }, at) => at > 0 && (LIST_ENDS.test(plain) || (passage.kind === 'heading' && !!passage.clause)),
  );
  const named = list
    .slice(0, end < 0 ? undefined : end)
    .flatMap((sentence) => namesIn(sentence).map((name) => ({ name, sentence })));
  const parties = named
    .filter(({ name }, at) => !named.slice(0, at).some((other) => overlaps(other.name, name)))
    .slice(0, MOST);
  if (parties.length === 0) return undefined;
  return { value: parties.map(({ name }) => name), sentences: [...new Set(parties.map(({ sentence }) => sentence))] };
}

function overlaps(one: string, other: string): boolean {
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  return a.includes(b) || b.includes(a);
}

function companiesInCapitalsToo(text: string): string[] {
  const recased = text.replace(
    /\b(?:INC|LTD|LIMITED|CORP(?:ORATION)?)\b/g,
    (form) => form.charAt(0) + form.slice(1).toLowerCase(),
  );
  return companiesIn(recased).map((name) => text.slice(recased.indexOf(name), recased.indexOf(name) + name.length));
}

function namesIn({ text, plain }: Sentence): string[] {
  return [...(text.match(DESCRIBED) ?? []), ...companiesInCapitalsToo(text), ...(text.match(PERSON) ?? [])]
    .map((name) =>
      name
        .replace(/^(?:(?:Between|Entre|Tussen|And|Et|En|Mrs?|Ms|Mme|Monsieur|Madame|Mevrouw)\.? |\d+\. )+/i, '')
        .replace(/(?<=\p{Ll}{4}|\b(?:SA|NV|BV|SRL))\.$/u, ''),
    )
    .filter((name) => !NOT_A_NAME.test(name) && !NOT_A_PARTY.test(plain.slice(0, text.indexOf(name))))
    .toSorted((one, other) => text.indexOf(one) - text.indexOf(other) || other.length - one.length);
}
