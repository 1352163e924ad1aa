import { problem } from '../../base/problem.ts';
import { estimateTokens } from '../../domain/model.ts';
import { promptLineOf, type Passage } from '../../domain/passage.ts';

/** One model call: some rules, over some of the document. */
export interface CallBatch<Item> {
  items: Item[];
  passages: Passage[];
}

interface RuleItem {
  rule: string;
  /** Passages that must be in view whatever the window, so that the row can be checked. */
  passages?: string[];
}

export interface StepWorkload<Item> {
  items: Item[];
  document: Passage[];
  /** The model's context, in tokens. */
  context: number;
  /** The tokens that a call about these items needs besides the document, answer included. */
  overhead(items: Item[]): number;
}

const MAX_RULES_A_CALL = 30;
/** Passages repeated at the start of the next window, so that a clause cut in two is also seen in one piece. */
const OVERLAP = 3;

/** Plans a step's calls: one if everything fits, or else enough to check every rule against every passage. */
export function planBatches<Item extends RuleItem>(load: StepWorkload<Item>): CallBatch<Item>[] {
  const { items, document, context } = load;
  const free = context - load.overhead(items);
  const isSmallEnough = items.length <= MAX_RULES_A_CALL;
  if (isSmallEnough && tokensOf(document) <= free) return [{ items, passages: document }];

  const cited = new Set(items.flatMap(({ passages }) => passages ?? []));
  const room = free - tokensOf(document.filter(({ id }) => cited.has(id)));
  if (items.length > 1 && (!isSmallEnough || room < context / 3)) {
    const half = Math.ceil(items.length / 2);
    return [items.slice(0, half), items.slice(half)].flatMap((some) => planBatches({ ...load, items: some }));
  }
  return windowsOf(document, room).map((window) => ({
    items,
    passages: document.filter((passage) => window.has(passage) || cited.has(passage.id)),
  }));
}

function windowsOf(document: Passage[], room: number): Set<Passage>[] {
  const windows: Passage[][] = [];
  let [current, used]: [Passage[], number] = [[], 0];
  for (const passage of document) {
    const size = tokensOf([passage]);
    if (size > room) throw problem('model.context');
    if (used + size > room) {
      windows.push(current);
      const overlap = current.slice(-OVERLAP);
      current = tokensOf(overlap) + size <= room / 2 ? overlap : [];
      used = tokensOf(current);
    }
    current.push(passage);
    used += size;
  }
  return [...windows, current].map((window) => new Set(window));
}

function tokensOf(passages: Passage[]): number {
  return passages.reduce((sum, passage) => sum + estimateTokens(`${promptLineOf(passage)}\n`), 0);
}
