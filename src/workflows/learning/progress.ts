import { languageOf } from '../../base/detect-language.ts';
import type { Side } from '../../domain/document.ts';
import type { Finding } from '../../domain/finding.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { ShownPrecedent } from '../../domain/sections.ts';
import { canBeLearned } from '../../judge/fit.ts';
import type { Judge } from '../../judge/judge.ts';
import type { Example } from '../../judge/training-data.ts';
import { inLanguage, type Language } from '../../texts/language.ts';
import { leadingQuotes, nearest } from './nearest.ts';
import type { Precedent, PrecedentSource } from './precedents.ts';
import { trainingDataOf } from './training-set.ts';

/** What the judge has learned, as one person may see it. */

export type MaySee = (review: PrecedentSource) => Promise<boolean>;

export interface RuleProgress {
  rule: string;
  title: string;
  isTaught: boolean;
  examples: { meets: number; fails: number; others: number };
  /** One example of each kind, in the reader's language if there is one. */
  samples: { meets: string | null; fails: string | null };
  precedents: number;
  /** Cross-validated accuracy, leaving out the judge's own unedited verdicts. Null if there is nothing to score. */
  accuracy: { right: number; graded: number } | null;
  latest: ShownPrecedent | null;
}

interface ProgressContext {
  side: Side | undefined;
  language: Language;
  precedents: Precedent[];
  judge: Judge | null;
  maySee: MaySee;
}

/** Finding out who may see a review can take a call to the platform, so only so many are tried. */
const MOST_TRIED = 20;

export async function progressOn(
  rule: Rule,
  { side, language, judge, maySee, ...all }: ProgressContext,
): Promise<RuleProgress> {
  const { examples, hardNegatives } = trainingDataOf(rule, side);
  const precedents = all.precedents.filter((one) => one.rule === rule.id);
  const quoting = precedents.filter(({ evidence }) => evidence.length > 0);
  const fails = examples.filter((one) => one.fails.length > 0);
  const meets = examples
    .filter((one) => one.fails.length === 0 && one.meets.length > 0)
    .toSorted((a, b) => b.meets.length - a.meets.length);
  const sampleOf = (some: Example[]): string | null =>
    (some.find(({ text }) => languageOf(text) === language) ?? some[0])?.text ?? null;
  const accuracy = judge?.rules.get(rule.id)?.accuracy;
  return {
    rule: rule.id,
    title: inLanguage(rule.title ?? '', language),
    isTaught: canBeLearned(examples.length, quoting.length),
    examples: {
      meets: meets.length,
      fails: fails.length,
      others: examples.length + hardNegatives.length - meets.length - fails.length,
    },
    samples: { meets: sampleOf(meets), fails: sampleOf(fails) },
    precedents: precedents.length,
    accuracy: accuracy && accuracy.graded > 0 ? accuracy : null,
    latest: await firstVisible(quoting, maySee),
  };
}

/** The precedent of another review whose clause reads most like this row's. */
export function nearestPrecedent(
  review: string,
  row: Finding,
  precedents: Precedent[],
  maySee: MaySee,
): Promise<ShownPrecedent | null> {
  const others = precedents.filter((one) => one.rule === row.rule && one.review.id !== review);
  return firstVisible(
    nearest(leadingQuotes(row.evidence), others, ({ evidence }) => leadingQuotes(evidence)),
    maySee,
  );
}

async function firstVisible(precedents: Precedent[], maySee: MaySee): Promise<ShownPrecedent | null> {
  for (const { review, verdict, isAccepted, evidence } of precedents.slice(0, MOST_TRIED)) {
    if (!(await maySee(review))) continue;
    const { id, document, validatedBy } = review;
    const quote = evidence[0]?.quote ?? '';
    return { review: id, document: document.name, validator: validatedBy.name, status: verdict, isAccepted, quote };
  }
  return null;
}
