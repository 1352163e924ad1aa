import type { Exchange } from '../../domain/turn.ts';

/**
 * A model proposes a correction in a fenced block, and not with a tool, so that it can do so outside agent mode too.
 * A block that is still being written has no closing fence yet.
 */
const BLOCK = /^[ \t]*(`{3,}|~{3,})[ \t]*correction[ \t]*(?:\n|(?![^]))([^]*?)(?:\1[ \t]*$|(?![^]))/gim;

export function correctionBlocksIn(markdown: string): string[] {
  return [...markdown.matchAll(BLOCK)].map(([, , json = '']) => json);
}

/** People see a block as a card, and never as text. */
export function withoutCorrectionBlocks(markdown: string): string {
  return markdown.replace(BLOCK, '');
}

/** Reminds the model of what an earlier answer proposed, so that "no, nine months" has something to refer to. */
export function correctionsInHistory({ corrections = [] }: Exchange): string {
  return corrections
    .map(({ title, body, changes, amendments, applied }) => {
      const wording = amendments.flatMap(({ text, off }) => (off ? [] : text));
      const proposed = JSON.stringify({ rule: body['rule'], title, changes, wording });
      return `\n\n(Shown from this answer's correction block, and ${applied ? 'since' : 'not'} applied: ${proposed})`;
    })
    .join('');
}
