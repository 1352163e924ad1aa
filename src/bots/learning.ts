import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '../base/language.ts';
import type { Person } from '../base/person.ts';
import type { Side } from '../documents/profile/kinds.ts';
import { forSide } from '../workflows/fit.ts';
import { sideOf } from '../workflows/learning/precedents.ts';
import {
  nearestPrecedent,
  progressOn,
  type MaySee,
  type RuleProgress,
  type ShownPrecedent,
} from '../workflows/learning/progress.ts';
import type { School } from '../workflows/learning/school.ts';
import type { Review, Row } from '../workflows/review.ts';
import { checkEditor, type Named } from '../workflows/rules/shelf.ts';
import { maySee } from './access.ts';
import type { Chat } from './chat.ts';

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

interface Asking {
  side?: Side | undefined;
  language: Language;
  /** Which of the rules. */
  range?: [from: number, to: number];
  /** How long to wait for a fit. */
  patienceMs?: number;
}

export async function learningOf(
  { name, book }: Named,
  school: School,
  sees: MaySee,
  asking: Asking,
): Promise<Learning> {
  const { language, range = [], patienceMs } = asking;
  const side = sideOf({ side: asking.side, kind: book.kind });
  const { rules } = forSide(book, side);
  const precedents = await school.precedentsFor(rules, side);
  const fitting = precedents.some(({ isGraded }) => isGraded) ? school.judgeFor(rules, side) : null;
  const judge = await (patienceMs === undefined ? fitting : Promise.race([fitting, sleep(patienceMs, null)]));
  const shown = [];
  for (const rule of rules.slice(...range))
    shown.push(await progressOn(rule, { side, language, precedents, judge, maySee: sees }));
  return { book: name, side, isMeasuring: !!fitting && !judge, total: rules.length, rules: shown };
}

export async function learningFor(chat: Chat, person: Person, book: string, asking: Asking): Promise<Learning> {
  checkEditor(person);
  return learningOf(await chat.engine.books.find(book), chat.school, sightFor(chat, person), asking);
}

/** The nearest precedent of each of these rows that has one. The caller has checked that the person may see the rows. */
export async function precedentsNear(
  { school, sees }: { school: School; sees: MaySee },
  review: Review,
  rows: Row[],
): Promise<Record<string, ShownPrecedent>> {
  const precedents = await school.precedentsFor(review.ruleBook.rules, sideOf(review));
  const found: [string, ShownPrecedent][] = [];
  for (const row of rows) {
    const precedent = await nearestPrecedent(review.id, row, precedents, sees);
    if (precedent) found.push([row.rule, precedent]);
  }
  return Object.fromEntries(found);
}

/** The machine's operator can read the database itself. */
export const SEES_ALL: MaySee = () => Promise.resolve(true);

/** It asks once for each review. */
export function sightFor(chat: Chat, person: Person): MaySee {
  const known = new Map<string, Promise<boolean>>();
  return (review) => {
    const answer = known.get(review.id) ?? maySee(chat, person, review);
    known.set(review.id, answer);
    return answer;
  };
}
