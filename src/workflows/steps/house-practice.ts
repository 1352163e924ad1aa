import { inLanguage } from '../../base/language.ts';
import { shortenAtWord } from '../../base/text.ts';
import { figuresIn } from '../../documents/figures.ts';
import { wordsOf } from '../../documents/search.ts';
import { isKnown } from '../../judge/features.ts';
import { opinionsOn, SURE_AT } from '../../judge/judge.ts';
import type { Verdict } from '../../judge/lesson.ts';
import { sentencesOf } from '../../judge/sentences.ts';
import { CONTRACT_REVIEW, shippedRules } from '../definitions.ts';
import { train } from '../learning/fitting.ts';
import { gistOf, nearest } from '../learning/nearest.ts';
import { sideOf } from '../learning/precedents.ts';
import type { Work } from '../pipeline.ts';

/** What the judge and the firm's precedents add to a language model's review. */

export interface Practice {
  /** How often the validators gave each status. */
  tally: Partial<Record<Verdict, number>>;
  nearest: { clause: string; status: Verdict; acceptedAsDeviation?: true }[];
}

const SHOWN = 3;
const LONGEST_CLAUSE = 500;
/** So many words in a row are a term that was copied, and no longer a turn of phrase. */
const COPIED_WORDS = 12;

/** For each rule that has precedents which this review's readers may see. */
export async function practiceFor({ reading, ruleBook, language, teaching }: Work): Promise<Map<string, Practice>> {
  const byRule = Map.groupBy(await teaching.precedents(), ({ rule }) => rule);
  if (byRule.size === 0) return new Map();
  const judge = await teaching.judge();
  const sentences = sentencesOf(reading.passages);
  const opinions = await opinionsOn(sentences, judge);
  return new Map(
    ruleBook.rules.flatMap(({ id, requirement }): [string, Practice][] => {
      const precedents = byRule.get(id);
      if (!precedents) return [];
      const best = opinions.get(id)?.best.map(({ place }) => ({ quote: sentences[place]?.text ?? '' }));
      const cases = precedents.map(({ review, evidence, verdict, isAccepted }) => ({
        clause: gistOf(evidence) || (judge.rules.get(id)?.nearMisses.get(review.id) ?? ''),
        status: verdict,
        ...(isAccepted && { acceptedAsDeviation: true as const }),
      }));
      const sought = best ? gistOf(best) : inLanguage(requirement, reading.language ?? language);
      const shown = nearest(sought, cases, ({ clause }) => clause).slice(0, SHOWN);
      const tally = [...Map.groupBy(precedents, ({ verdict }) => verdict)].map(
        ([verdict, { length }]) => [verdict, length] as const,
      );
      const shortened = shown.map((one) => ({ ...one, clause: shortenAtWord(one.clause, LONGEST_CLAUSE) }));
      return [[id, { tally: Object.fromEntries(tally), nearest: shortened }]];
    }),
  );
}

/** The verdicts of which the judge is sure, by rule. */
export async function sureVerdicts({ reading, teaching }: Work): Promise<[rule: string, verdict: Verdict][]> {
  const opinions = await opinionsOn(sentencesOf(reading.passages), await teaching.judge());
  return [...opinions].flatMap(([rule, { verdict, confidence }]) => (confidence >= SURE_AT ? [[rule, verdict]] : []));
}

/**
 * Tells whether wording holds a name, a figure or a run of words that stands in a precedent, and in none of `own`. A
 * name has a capital, or is no word that the shipped examples know.
 */
export async function borrowingCheck(practices: Practice[], own: string[]): Promise<(wording: string) => boolean> {
  const theirs = practices.flatMap((practice) => practice.nearest.map(({ clause }) => clause));
  if (theirs.length === 0) return () => false;
  const { vocabulary } = await train(shippedRules(CONTRACT_REVIEW).rules, sideOf({}), []);
  const isTelling = (word: string): boolean => /\p{Lu}|\d{3}/u.test(word) || !isKnown(word, vocabulary);
  const ours = new Set(own.flatMap((text) => marksIn(text)));
  const foreign = new Set(theirs.flatMap((text) => marksIn(text, isTelling)).filter((mark) => !ours.has(mark)));
  return (wording) => marksIn(wording, isTelling).some((mark) => foreign.has(mark));
}

function marksIn(text: string, isMark: (word: string) => boolean = () => true): string[] {
  const words = wordsOf(text);
  const runs = words.slice(COPIED_WORDS - 1).map((_, at) => words.slice(at, at + COPIED_WORDS).join(' '));
  const figures = figuresIn(text).flatMap(({ unit, values }) => values.map((value) => `${value} ${unit}`));
  return [...words.filter(isMark), ...runs, ...figures].map((mark) => mark.toLowerCase());
}
