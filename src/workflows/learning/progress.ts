import { inLanguage, languageOf, type Language } from '../../base/language.ts';
import type { Side } from '../../documents/profile/kinds.ts';
import type { Judge } from '../../judge/judge.ts';
import { canBeLearned } from '../../judge/fit.ts';
import type { Example, Verdict } from '../../judge/lesson.ts';
import type { Rule } from '../rule-book.ts';
import { lessonOf } from './lessons.ts';
import { gistOf, nearest } from './nearest.ts';
import type { Precedent, Source } from './precedents.ts';
import type { Row } from '../review.ts';

/** What the judge has learned, as one person may see it. */

export type MaySee = (review: Source) => Promise<boolean>;

export interface ShownPrecedent {
  review: string;
  document: string;
  validator: string;
  status: Verdict;
  isAccepted: boolean;
  quote: string;
}

export interface RuleProgress {
  rule: string;
  title: string;
  isTaught: boolean;
  examples: { meets: number; fails: number; others: number };
  /** One example of each kind, in the reader's language if there is one. */
  samples: { meets: string | null; fails: string | null };
  precedents: number;
  /** Cross-validated, on the precedents that may grade it. Null while there is none. */
  accuracy: { right: number; graded: number } | null;
  latest: ShownPrecedent | null;
}

interface Viewing {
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
  { side, language, judge, maySee, ...all }: Viewing,
): Promise<RuleProgress> {
  const { examples, lookAlikes } = lessonOf(rule, side);
  const precedents = all.precedents.filter((one) => one.rule === rule.id);
  const quoting = precedents.filter(({ evidence }) => evidence.length > 0);
  const fails = examples.filter((one) => one.fails.length > 0);
  const meets = examples
    .filter((one) => one.fails.length === 0 && one.meets.length > 0)
    .toSorted((a, b) => b.meets.length - a.meets.length);
  const sampleOf = (some: Example[]): string | null =>
    (some.find(({ text }) => languageOf(text) === language) ?? some[0])?.text ?? null;
  const grade = judge?.rules.get(rule.id)?.grade;
  return {
    rule: rule.id,
    title: inLanguage(rule.title ?? '', language),
    isTaught: canBeLearned(examples.length, quoting.length),
    examples: {
      meets: meets.length,
      fails: fails.length,
      others: examples.length + lookAlikes.length - meets.length - fails.length,
    },
    samples: { meets: sampleOf(meets), fails: sampleOf(fails) },
    precedents: precedents.length,
    accuracy: grade && grade.graded > 0 ? grade : null,
    latest: await firstSeen(quoting, maySee),
  };
}

/** The precedent of another review whose clause reads most like this row's. */
export function nearestPrecedent(
  review: string,
  row: Row,
  precedents: Precedent[],
  maySee: MaySee,
): Promise<ShownPrecedent | null> {
  const others = precedents.filter((one) => one.rule === row.rule && one.review.id !== review);
  return firstSeen(
    nearest(gistOf(row.evidence), others, ({ evidence }) => gistOf(evidence)),
    maySee,
  );
}

async function firstSeen(precedents: Precedent[], maySee: MaySee): Promise<ShownPrecedent | null> {
  for (const { review, verdict, isAccepted, evidence } of precedents.slice(0, MOST_TRIED)) {
    if (!(await maySee(review))) continue;
    const { id, document, validatedBy } = review;
    const quote = evidence[0]?.quote ?? '';
    return { review: id, document: document.name, validator: validatedBy.name, status: verdict, isAccepted, quote };
  }
  return null;
}
