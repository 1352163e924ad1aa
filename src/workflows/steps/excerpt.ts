import { shortenAtWord } from '../../base/text.ts';
import type { Company } from '../../documents/company.ts';
import type { Passage } from '../../documents/passage.ts';
import type { Hit } from '../../documents/search.ts';
import type { Rule } from '../rule-book.ts';
import { byPlace } from './locate.ts';

/** What a small model reads for one rule. Each token costs it time, so this is as little as will do. */

/** A hit this far behind the best is on another subject. */
const BEHIND_BEST = 0.5;
const LONGEST = { sentence: 520, leadIn: 140 };

/** The hits that are near the best, and then whatever completes them, turns them round or explains them. */
export function shortlistOf(hits: Hit[], company: Company, { bound }: Rule): Passage[] {
  const best = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) - BEHIND_BEST).map(({ passage }) => passage);
  const [first] = best;
  if (!first) return [];
  const turning = best.flatMap((one) => [company.exceptionTo(one), ...company.overriding(one)]).filter((one) => !!one);
  const explaining = [...company.citedBy(first), ...company.definitionsIn(first)];
  return [...new Set([...best, ...company.figureFor(first, bound), ...turning.slice(0, 2), ...explaining.slice(0, 1)])];
}

/** In reading order, with each list's opening words before its items. */
export function excerptOf(shortlist: Passage[], company: Company): string[] {
  const leadIns = shortlist.flatMap((passage) => company.leadInOf(passage) ?? []);
  return [...new Set([...shortlist, ...leadIns])].toSorted(byPlace).map((passage) => {
    const { text } = passage;
    if (shortlist.includes(passage) || text.length <= LONGEST.leadIn) return shortenAtWord(text, LONGEST.sentence);
    return text.slice(-LONGEST.leadIn).replace(/^\S*/, '…');
  });
}
