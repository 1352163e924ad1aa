import { citationOf } from '../../documents/citation.ts';
import { wordingOf, type Amendment, type DraftAmendment } from '../../domain/amendment.ts';
import type { Finding } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import { isOpen, standingOf } from '../../domain/standing.ts';
import type { Say } from '../../texts/index.ts';

/** Fills in the quote. A model's comment is only a draft, and a statute that is in no source waits for a lawyer. */
export function amendmentFrom(draft: DraftAmendment, passages: Passage[], say: Say): Amendment {
  const { comment, statutes, ...rest } = draft;
  const passage = passages.find(({ id }) => id === draft.passage);
  return {
    ...rest,
    before: passage?.text ?? '',
    citation: passage ? citationOf(passage, say) : '',
    ...(comment && { draftComment: comment }),
    ...(statutes?.length && { statutes, off: 'statute' }),
  };
}

export function withAmendments(finding: Omit<Finding, 'amendments' | 'suggestion'>, amendments: Amendment[]): Finding {
  return { ...finding, amendments, suggestion: wordingOf(amendments) };
}

/** After a status is set: a closed finding's amendments stay out, and so do a model's while it is undecided. */
export function followingStatus(finding: Finding): Finding {
  const amendments = finding.amendments.map(({ off, ...amendment }): Amendment => {
    const isUndecided = standingOf(finding) === 'needs_review' && !amendment.by;
    const followed = !isOpen(finding) ? 'closed' : isUndecided ? 'undecided' : undefined;
    const reason = !off || off === 'closed' || off === 'undecided' ? followed : off;
    return { ...amendment, ...(reason && { off: reason }) };
  });
  return { ...finding, amendments };
}
