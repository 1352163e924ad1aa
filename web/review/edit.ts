import type { Amendment } from '../../src/domain/amendment.ts';
import type { Amended } from '../../src/domain/markup.ts';
import { isSameParagraph, type Passage } from '../../src/domain/passage.ts';

/** Turns what a lawyer does on the page into the `amendments` of a correction. The gate checks and applies them. */

export type AmendmentInput = Pick<Amendment, 'passage' | 'action' | 'text'> & { comment: string; off: boolean };

/** What the editor sends. A field that the lawyer did not touch is left out, and so stays as it now is. */
export type Written = Pick<AmendmentInput, 'text'> & Partial<Pick<AmendmentInput, 'comment' | 'off'>>;

/** An amendment that is being written. */
export interface Edit {
  /** The version, and its finding or risk, that the lawyer had before them when they began. */
  version: number;
  item: Amended;
  /** One of the finding's own, or a new one. */
  amendment: Amendment;
  /** The further sentences that the wording replaces. */
  absorbed: string[];
}

export function isRisk({ rule }: Amended): boolean {
  return rule.startsWith('risks/');
}

/** A risk's id is its place in a list, which another risk takes when one is struck out. */
export function identityOf(item: Amended): string {
  return isRisk(item) ? item.title : item.rule;
}

export function inputOf({ passage, action, text, comment = '', off }: Amendment): AmendmentInput {
  return { passage, action, text, comment, off: !!off };
}

/** What the editor opens on for some sentences: the wording that the finding has for them, or else their own. */
export function editOf(version: number, item: Amended, action: 'replace' | 'insert', targets: Passage[]): Edit {
  const { amendments } = item;
  if (action === 'insert') {
    const passage = targets.at(-1)?.id ?? null;
    const own = passage && amendments.find((one) => one.passage === passage && one.action === action);
    return { version, item, absorbed: [], amendment: own || { passage, action, text: '', before: '', citation: '' } };
  }
  const [passage = null, ...absorbed] = targets.map(({ id }) => id);
  const rewriteOf = (id: string | null): Amendment | undefined => amendments.find((one) => rewrites(one, [id]));
  const before = targets.map(({ text }) => text).join(' ');
  const text = targets.flatMap((one) => (rewriteOf(one.id) ?? one).text || []).join(' ') || before;
  return { version, item, absorbed, amendment: { ...rewriteOf(passage), passage, action, text, before, citation: '' } };
}

/** The amendments with `written` in the place of the edited one. Without it, the edited one is removed. */
export function withEdit(amendments: Amendment[], edit: Edit, written?: Written): AmendmentInput[] {
  const { passage, action, text } = edit.amendment;
  const alike = amendments.filter((one) =>
    action === 'insert' ? one.action === action && one.passage === passage : rewrites(one, [passage]),
  );
  // A finding can have several new clauses, and only their text tells them apart.
  const edited = alike.find((one) => one.text === text) ?? (passage ? alike[0] : undefined);
  const first = written && { ...inputOf(edited ?? edit.amendment), action, ...written };
  const added = first ? [first, ...edit.absorbed.map((id) => ({ ...deletionOf(id, amendments), off: first.off }))] : [];
  const others = amendments.filter((one) => !rewrites(one, edit.absorbed));
  return [...others.flatMap((one) => (one === edited ? added : inputOf(one))), ...(edited ? [] : added)];
}

export function withDeletions(amendments: Amendment[], passages: string[]): AmendmentInput[] {
  const deletions = passages.map((id) => deletionOf(id, amendments));
  return [...amendments.filter((one) => !rewrites(one, passages)).map(inputOf), ...deletions];
}

export function paragraphsOf(passages: Passage[]): Passage[][] {
  const paragraphs: Passage[][] = [];
  for (const [index, passage] of passages.entries()) {
    const last = passages[index - 1];
    if (last && isSameParagraph(last, passage)) paragraphs.at(-1)?.push(passage);
    else paragraphs.push([passage]);
  }
  return paragraphs;
}

/** Whether the sentences follow each other in one paragraph, so that one wording can replace them. */
export function isOneRun(targets: Passage[], passages: Passage[]): boolean {
  return targets.slice(1).every((one, index) => {
    const last = passages[passages.indexOf(one) - 1];
    return !!last && last === targets[index] && isSameParagraph(last, one);
  });
}

/** It keeps the comment of the amendment that it takes the place of. */
function deletionOf(passage: string, amendments: Amendment[]): AmendmentInput {
  const comment = amendments.find((one) => rewrites(one, [passage]))?.comment ?? '';
  return { passage, action: 'delete', text: '', comment, off: false };
}

function rewrites({ passage, action }: Amendment, passages: (string | null)[]): boolean {
  return action !== 'insert' && passages.includes(passage);
}
