import { z } from 'zod';
import { shorten, tidy } from '../../base/text.ts';
import type { Passage } from '../../documents/passage.ts';
import { TermName } from '../review.ts';
import { Severity } from '../rule-book.ts';
import { orNone } from './table.ts';
import type { Vetting } from './vetting.ts';

/** What Compose gives besides the table: the key terms, and the risks that no rule covers. */

export const EXTRA_TOKENS = 1100;
const LONGEST_WORDS = 200;

const Term = z.object({ name: TermName, passage: z.string(), words: z.string() });
export type Term = z.infer<typeof Term>;

const Risk = z.object({ passages: z.array(z.string()), title: z.string(), reason: z.string(), severity: Severity });
export type Risk = z.infer<typeof Risk>;

export const ExtrasShape = { terms: orNone(Term), risks: orNone(Risk) };

export interface Extras {
  terms: Term[];
  risks: Risk[];
}

export function extrasFrom(answers: (Partial<Extras> & { shown: Passage[] })[], vetting: Vetting): Extras {
  const terms = answers.flatMap(({ terms: said = [], shown }) => said.flatMap((term) => termIn(term, shown) ?? []));
  const distinct = [...new Map(terms.map((term) => [`${term.name} ${term.words || term.passage}`, term])).values()];
  // Windows overlap, so one risk may be raised twice.
  const risks = answers
    .flatMap(({ risks: said = [], shown }) => said.flatMap((risk) => vetting.risk(risk, shown) ?? []))
    .filter((risk, at, all) => all.findIndex((other) => isSame(other, risk)) === at);
  return {
    terms: TermName.options.flatMap((name) => distinct.filter((term) => term.name === name)),
    risks,
  };
}

function isSame(one: Risk, other: Risk): boolean {
  return one.title.toLowerCase() === other.title.toLowerCase() && one.passages[0] === other.passages[0];
}

/** A term holds nothing that a model wrote: words that do not stand whole in its passage are dropped, and the quote stays. */
function termIn({ name, passage, words: said }: Term, shown: Passage[]): Term | null {
  const found = shown.find(({ id }) => id === passage);
  if (!found) return null;
  const words = tidy(said);
  const isWhole = new RegExp(
    `(?<![\\p{L}\\d]|\\d[., ](?=\\d))${RegExp.escape(words)}(?![\\p{L}\\d]|(?<=\\d)[., ]\\d)`,
    'u',
  ).test(found.text);
  return { name, passage, words: isWhole ? shorten(words, LONGEST_WORDS) : '' };
}
