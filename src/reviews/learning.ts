import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '../base/person.ts';
import type { Side } from '../domain/document.ts';
import type { Finding } from '../domain/finding.ts';
import type { Review } from '../domain/review.ts';
import type { NamedBook } from '../domain/rule-book.ts';
import type { ShownPrecedent } from '../domain/sections.ts';
import type { Language } from '../texts/language.ts';
import { forSide } from '../workflows/applicability.ts';
import type { JudgeTrainer } from '../workflows/learning/judge-trainer.ts';
import { sideOf } from '../workflows/learning/precedents.ts';
import { nearestPrecedent, progressOn, type MaySee, type RuleProgress } from '../workflows/learning/progress.ts';
import { checkEditor, type RuleBookLibrary } from '../workflows/rules/library.ts';
import { maySee, type AccessDeps } from './access.ts';

/** What every surface shows of the judge's learning. Precedents are quoted only to those who may see their review. */

export interface Learning {
  book: string;
  side: Side | undefined;
  /** The accuracy was not ready in time. */
  isMeasuring: boolean;
  /** The number of rules on all pages. */
  total: number;
  rules: RuleProgress[];
}

interface LearningOptions {
  side?: Side | undefined;
  language: Language;
  /** The indexes of the rules to include, for paging. */
  range?: [from: number, to: number];
  /** How long to wait for the judge to be trained. */
  maxWaitMs?: number;
}

export async function learningOf(
  { name, book }: NamedBook,
  judgeTrainer: JudgeTrainer,
  sees: MaySee,
  options: LearningOptions,
): Promise<Learning> {
  const { language, range = [], maxWaitMs } = options;
  const side = sideOf({ side: options.side, kind: book.kind });
  const { rules } = forSide(book, side);
  const precedents = await judgeTrainer.precedentsFor(rules, side);
  const training = precedents.some(({ isGraded }) => isGraded) ? judgeTrainer.judgeFor(rules, side) : null;
  const judge = await (maxWaitMs === undefined ? training : Promise.race([training, sleep(maxWaitMs, null)]));
  const shown = [];
  for (const rule of rules.slice(...range))
    shown.push(await progressOn(rule, { side, language, precedents, judge, maySee: sees }));
  return { book: name, side, isMeasuring: !!training && !judge, total: rules.length, rules: shown };
}

export async function learningFor(
  deps: AccessDeps & { books: RuleBookLibrary; judgeTrainer: JudgeTrainer },
  person: Person,
  book: string,
  options: LearningOptions,
): Promise<Learning> {
  checkEditor(person);
  return learningOf(await deps.books.find(book), deps.judgeTrainer, reviewVisibilityFor(deps, person), options);
}

/** The nearest precedent of each finding that has one. The caller must check that the person may see them. */
export async function precedentsNear(
  { judgeTrainer, sees }: { judgeTrainer: JudgeTrainer; sees: MaySee },
  review: Review,
  findings: Finding[],
): Promise<Record<string, ShownPrecedent>> {
  const precedents = await judgeTrainer.precedentsFor(review.ruleBook.rules, sideOf(review));
  const found: [string, ShownPrecedent][] = [];
  for (const finding of findings) {
    const precedent = await nearestPrecedent(review.id, finding, precedents, sees);
    if (precedent) found.push([finding.rule, precedent]);
  }
  return Object.fromEntries(found);
}

/** For the command line: the machine's operator can read the database anyway, so nothing is hidden. */
export const SEES_ALL: MaySee = () => Promise.resolve(true);

/** Returns a test of whether the person may see a review, which caches its answer for each review. */
export function reviewVisibilityFor(deps: AccessDeps, person: Person): MaySee {
  const known = new Map<string, Promise<boolean>>();
  return (review) => {
    const answer = known.get(review.id) ?? maySee(deps, person, review);
    known.set(review.id, answer);
    return answer;
  };
}
