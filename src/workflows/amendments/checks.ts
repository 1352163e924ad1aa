import { isOn, type AmendmentCheck } from '../../domain/amendment.ts';
import { amendedIn } from '../../domain/markup.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import type { Proposal } from '../../domain/proposal.ts';
import type { Review } from '../../domain/review.ts';
import { mergeRewrites } from '../../domain/word-changes.ts';

/** Reads the document as it would be amended. It runs again after every correction. */
export function withChecks(
  proposal: Proposal,
  _review: Pick<Review, 'ruleBook' | 'language'>,
  _reading: ParsedDocument,
): Proposal {
  return { ...proposal, checks: sharedPassages(proposal) };
}

function sharedPassages(proposal: Proposal): AmendmentCheck[] {
  const rewrites = amendedIn(proposal).flatMap(({ rule, amendments }) =>
    amendments.filter((one) => isOn(one) && one.action !== 'insert').map((one) => ({ ...one, rule })),
  );
  return [...Map.groupBy(rewrites, ({ passage }) => passage).values()].flatMap((all): AmendmentCheck[] => {
    const [first] = all;
    const texts = [...new Set(all.map(({ text }) => text))];
    if (!first || texts.length < 2) return [];
    const kind = mergeRewrites(first.before, texts).unmerged.length > 0 ? 'same_words' : 'same_passage';
    return [{ kind, rules: [...new Set(all.map(({ rule }) => rule))], words: '', citation: first.citation }];
  });
}
