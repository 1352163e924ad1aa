import { z } from 'zod';
import { shorten, tidy } from '../../base/text.ts';
import { Severity } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import { TermName } from '../../domain/proposal.ts';
import { listOrEmpty, Term, type Risk, type Extras } from '../../domain/step-output.ts';
import { ModelAmendments } from './amendment-checker.ts';
import type { FindingChecker } from './finding-checker.ts';

/** What Compose gives besides the table: the key terms, and the risks that no rule covers. */

export const EXTRA_TOKENS = 1600;
const LONGEST_WORDS = 200;

const ModelRisk = z.object({
  passages: z.array(z.string()),
  title: z.string(),
  reason: z.string(),
  severity: Severity,
  amendments: ModelAmendments,
});

export const ExtrasShape = { terms: listOrEmpty(Term), risks: listOrEmpty(ModelRisk) };

export function extrasFrom(answers: (Partial<Extras> & { shown: Passage[] })[], checker: FindingChecker): Extras {
  const terms = answers.flatMap(({ terms: answered = [], shown }) =>
    answered.flatMap((term) => termIn(term, shown) ?? []),
  );
  const distinct = [...new Map(terms.map((term) => [`${term.name} ${term.words || term.passage}`, term])).values()];
  // Windows overlap, so one risk may be raised twice.
  const risks = answers
    .flatMap(({ risks: answered = [], shown }) => answered.flatMap((risk) => checker.risk(risk, shown) ?? []))
    .filter((risk, at, all) => all.findIndex((other) => isSame(other, risk)) === at);
  return {
    terms: TermName.options.flatMap((name) => distinct.filter((term) => term.name === name)),
    risks,
  };
}

function isSame(one: Risk, other: Risk): boolean {
  return one.title.toLowerCase() === other.title.toLowerCase() && one.passages[0] === other.passages[0];
}

/** Keeps a term's words only if they occur whole in its passage, so that no model's text gets in. The quote stays. */
function termIn({ name, passage, words: answered }: Term, shown: Passage[]): Term | null {
  const found = shown.find(({ id }) => id === passage);
  if (!found) return null;
  const words = tidy(answered);
  const isWhole = new RegExp(
    `(?<![\\p{L}\\d]|\\d[., ](?=\\d))${RegExp.escape(words)}(?![\\p{L}\\d]|(?<=\\d)[., ]\\d)`,
    'u',
  ).test(found.text);
  return { name, passage, words: isWhole ? shorten(words, LONGEST_WORDS) : '' };
}
