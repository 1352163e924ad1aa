import { citationOf, evidenceFrom } from '../../documents/citation.ts';
import type { Amendment } from '../../domain/amendment.ts';
import type { Evidence } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import type { Say } from '../../texts/index.ts';
import type { DraftChanges } from './draft-changes.ts';

/** Points quotes and amendments at the passages of the later draft. */

export interface Carrying {
  changes: DraftChanges;
  /** The name of the earlier draft. Null for a redo, which reads the same one again. */
  document: string | null;
  say: Say;
}

/** A quote whose passage was rewritten gives way to the new text, and one whose passage is gone is left out. */
export function anchoredEvidence(evidence: Evidence[], { changes, say }: Carrying): Evidence[] {
  const passages = new Set(evidence.flatMap(({ passage }) => changes.successor(passage) ?? []));
  return [...passages].map((passage) => evidenceFrom(passage, say));
}

/** An amendment stays on only where its passage is unchanged. None is ever dropped. */
export function anchoredAmendments(amendments: Amendment[], carrying: Carrying): Amendment[] {
  if (carrying.document === null) return amendments;
  return amendments.map((amendment) => anchored(amendment, carrying));
}

/** Whether a lawyer wrote its text or its comment. */
export function isLawyers({ by, comment }: Amendment): boolean {
  return !!(by ?? comment);
}

/** The lawyer's amendments, then those of a new reading that leave alone what theirs change. */
export function beside(own: Amendment[], proposed: Amendment[]): Amendment[] {
  const standing = own.filter(({ off }) => off !== 'changed' && off !== 'gone' && off !== 'adopted');
  return [...own, ...proposed.filter(({ passage }) => !standing.some((one) => one.passage === passage))];
}

function anchored(amendment: Amendment, { changes, say }: Carrying): Amendment {
  const { passage, action, text, before, off } = amendment;
  const at = (target: Passage | undefined, reason = off): Amendment => ({
    ...amendment,
    passage: target?.id ?? null,
    before: target?.text ?? '',
    citation: target ? citationOf(target, say) : '',
    // A statute that is in no source must still be confirmed.
    ...(reason && off !== 'statute' && { off: reason }),
  });
  const [same, successor] = passage ? [changes.unchanged(passage), changes.successor(passage)] : [];
  if (action === 'delete' && !successor) return { ...amendment, passage: null, off: 'gone' };
  // The first line of a new clause may be its heading, which the other side sets in their own style.
  const holder = changes.holding(passage ? text : text.replace(/^.*\n/, ''));
  const isStillThere = action === 'replace' && !!same && !text.includes(before);
  if (holder && !isStillThere) return at(action === 'insert' ? successor : holder, 'adopted');
  if (!passage || same) return at(same, off === 'adopted' ? 'changed' : off);
  return successor ? at(successor, 'changed') : { ...at(undefined, 'gone'), action: 'insert' };
}
