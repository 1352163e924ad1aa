import { shortenAtWord } from '../../base/text.ts';
import type { Company } from '../../documents/company.ts';
import type { Passage } from '../../documents/passage.ts';
import type { Hit } from '../../documents/search.ts';
import { byPlace } from './locate.ts';

/** What a small model reads for one rule. Each token costs it time, so this is as little as will do. */

const BEST = 3;
/** A hit this far behind the best is on another subject. */
const BEHIND_BEST = 0.5;
const LONGEST = { sentence: 520, leadIn: 140 };

/** The best hits, and then whatever turns the first round or explains it. */
export function shortlistOf(hits: Hit[], company: Company): Passage[] {
  const best = hits
    .slice(0, BEST)
    .filter(({ score }) => score >= (hits[0]?.score ?? 0) - BEHIND_BEST)
    .map(({ passage }) => passage);
  const [first] = best;
  if (!first) return [];
  const turning = best.flatMap((one) => [company.exceptionTo(one), ...company.overriding(one)]).filter((one) => !!one);
  const explaining = [...company.citedBy(first), ...company.definitionsIn(first)];
  return [...new Set([...best, ...turning.slice(0, 2), ...explaining.slice(0, 1)])];
}

/** In reading order, with each list's opening words before its items. */
export function excerptOf(shortlist: Passage[], company: Company): string {
  const leadIns = shortlist.flatMap((passage) => company.leadInOf(passage) ?? []);
  const lines = [...new Set([...shortlist, ...leadIns])].toSorted(byPlace).map((passage) => {
    const { text } = passage;
    if (shortlist.includes(passage) || text.length <= LONGEST.leadIn) return shortenAtWord(text, LONGEST.sentence);
    return text.slice(-LONGEST.leadIn).replace(/^\S*/, '…');
  });
  return lines.map((line) => `- ${line}`).join('\n');
}
