import { z } from 'zod';
import { shorten, tidy } from '../../base/text.ts';
import type { Passage } from '../../documents/passage.ts';
import { TermName } from '../review.ts';
import { Severity } from '../rule-book.ts';
import { orNone, type Draft } from './table.ts';
import type { Vetting } from './vetting.ts';

/** What Compose gives besides the table: the key terms, and the risks that no rule covers. */

export const MOST_RISKS = 5;
export const EXTRA_TOKENS = 1100;
const LONGEST_WORDS = 200;
const MOST_OF_A_TERM = 4;

const Term = z.object({ name: TermName, passage: z.string(), words: z.string() });
export type Term = z.infer<typeof Term>;

const Risk = z.object({ passages: z.array(z.string()), title: z.string(), reason: z.string(), severity: Severity });
export type Risk = z.infer<typeof Risk>;

export const ExtrasShape = { terms: orNone(Term), risks: orNone(Risk) };

export interface Extras {
  terms: Term[];
  risks: Risk[];
}

export function extrasFrom(
  answers: (Partial<Extras> & { shown: Passage[] })[],
  rows: Draft[],
  vetting: Vetting,
): Extras {
  const terms = answers.flatMap(({ terms: said = [], shown }) => said.flatMap((term) => termIn(term, shown) ?? []));
  const distinct = [...new Map(terms.map((term) => [`${term.name} ${term.words || term.passage}`, term])).values()];
  const faulted = new Set(rows.flatMap(({ status, passages }) => (status === 'compliant' ? [] : passages)));
  const risks = answers
    .flatMap(({ risks: said = [], shown }) => said.flatMap((risk) => vetting.risk(risk, shown) ?? []))
    .filter(({ passages }) => passages.some((id) => !faulted.has(id)))
    .filter(({ passages: [first] }, at, all) => all.findIndex(({ passages }) => passages[0] === first) === at);
  return {
    terms: TermName.options.flatMap((name) => distinct.filter((term) => term.name === name).slice(0, MOST_OF_A_TERM)),
    risks: risks
      .toSorted((a, b) => Severity.options.indexOf(a.severity) - Severity.options.indexOf(b.severity))
      .slice(0, MOST_RISKS),
  };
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
