import { isOn, type Amendment } from './amendment.ts';
import type { Finding } from './finding.ts';
import type { Passage } from './passage.ts';
import type { Proposal } from './proposal.ts';
import { mergeRewrites } from './word-changes.ts';

/** All that goes to the other side. The redline, the clean copy and the review page are drawn from this alone. */
export interface Markup {
  /** In the document's order, since the table's would tell what matters most to us. */
  changes: PassageChange[];
  /** New clauses. One without text is a comment on the document as a whole. */
  clauses: { text: string; comment: string }[];
}

export interface PassageChange {
  passage: Passage;
  /** The passage as amended: empty if it is deleted, and as it was if it is only followed or commented on. */
  text: string;
  /** What is inserted after it. A line break, here or in `text`, starts a paragraph. */
  after: string;
  comment: string;
}

/** The passage as amended, with what follows it. */
export function amendedText({ text, after }: PassageChange): string {
  return `${text}${after.startsWith('\n') ? '' : ' '}${after}`.trim();
}

/** A finding, or a risk under an id such as `risks/0`. */
export type Amended = Pick<Finding, 'rule' | 'title' | 'amendments' | 'evidence' | 'comment'>;

export function amendedIn({ rows, risks = [] }: Pick<Proposal, 'rows' | 'risks'>): Amended[] {
  return [
    ...rows.filter(({ folded }) => !folded),
    ...risks.map((risk, index) => ({ ...risk, rule: `risks/${index}` })),
  ];
}

export function markupOf(proposal: Pick<Proposal, 'rows' | 'risks'>, passages: Passage[]): Markup {
  const byPassage = Map.groupBy(amendedIn(proposal).flatMap(outgoing), ({ passage }) => passage);
  const changes = passages.flatMap((passage): PassageChange[] => {
    const all = byPassage.get(passage.id);
    if (!all) return [];
    const rewrites = all.filter(({ action }) => action !== 'insert').map(({ text }) => text);
    // Wording that cannot be merged follows the passage, and the checks tell the lawyer so.
    const { text, unmerged } = mergeRewrites(passage.text, rewrites);
    const inserted = all.filter(({ action }) => action === 'insert').map((one) => one.text);
    const after = [...new Set([...unmerged, ...inserted])].filter(Boolean).join(' ').replaceAll(' \n', '\n');
    return [{ passage, text, after, comment: commentOf(all) }];
  });
  const clauses = [...Map.groupBy(byPassage.get(null) ?? [], ({ text }) => text)];
  return { changes, clauses: clauses.map(([text, same]) => ({ text, comment: commentOf(same) })) };
}

type Outgoing = Pick<Amendment, 'passage' | 'action' | 'text' | 'comment'>;

/** A finding's own comment goes beside its first amendment, or else beside its first quote. */
function outgoing({ amendments, evidence, comment }: Amended): Outgoing[] {
  const active = amendments.filter(isOn);
  if (!comment) return active;
  const [first] = active;
  const passage = first ? first.passage : (evidence[0]?.passage ?? null);
  return [...active, { passage, action: 'insert', text: first && !passage ? first.text : '', comment }];
}

function commentOf(all: Outgoing[]): string {
  return [...new Set(all.flatMap(({ comment }) => comment || []))].join(' ');
}
