import type { Nodes } from 'mdast';
import { descendantsOf, parseMarkdown } from '../markdown-tree.ts';
import { DisplayedBlock } from './displayed.ts';
import { hasCue } from './presentation.ts';

/** A block that holds text, with what stands around it and says whose words it has. */
export interface PlacedBlock {
  shown: DisplayedBlock;
  /** All the blocks of the block quotation that it is in. */
  quotation?: DisplayedBlock[];
  /** The last block before it that is no quotation, and the nearest heading above. */
  previous: string;
  heading: string;
  /** The block that ends in a colon before it. It also announces the further paragraphs in quotation marks. */
  announcement: string;
  /** In a list: the block before that list. */
  listLead: string;
  /** In a table: its column's header, and the cells of its row. */
  cell?: { header: string; row: DisplayedBlock[] };
}

const LEAVES = new Set(['paragraph', 'heading', 'tableCell', 'html', 'definition', 'code']);

/** In the order of the source. */
export function blocksIn(source: string): PlacedBlock[] {
  const placed: PlacedBlock[] = [];
  const around = { previous: '', heading: '', announcement: '', listLead: '' };
  const leavesOf = (node: Nodes): DisplayedBlock[] =>
    LEAVES.has(node.type)
      ? [new DisplayedBlock(node, source)]
      : 'children' in node
        ? node.children.flatMap(leavesOf)
        : [];

  const visit = (node: Nodes): void => {
    if (node.type === 'blockquote') {
      const quotation = leavesOf(node);
      placed.push(...quotation.map((shown) => ({ shown, ...around, quotation })));
      around.announcement = '';
    } else if (node.type === 'table') {
      around.announcement = '';
      const [headers = [], ...rows] = node.children.map(leavesOf);
      placed.push(...headers.map((shown) => ({ shown, ...around })));
      for (const row of rows)
        placed.push(...row.map((shown, at) => ({ shown, ...around, cell: { header: headers[at]?.text ?? '', row } })));
    } else if (LEAVES.has(node.type)) {
      const shown = new DisplayedBlock(node, source);
      placed.push({ shown, ...around });
      around.previous = node.type === 'code' ? '' : shown.text;
      if (!/^["“«„]/.test(shown.text)) around.announcement = /: ?$/.test(around.previous) ? around.previous : '';
      if (node.type === 'heading') around.heading = shown.text;
    } else if (node.type === 'list') {
      const outer = around.listLead;
      around.listLead = `${outer} ${around.previous}`;
      node.children.forEach(visit);
      around.listLead = outer;
    } else if ('children' in node) node.children.forEach(visit);
  };
  visit(parseMarkdown(source));
  return placed.filter(({ shown }) => shown.text);
}

/** The number that opens a line of a draft: "4.3 Either party", "## Article 5", "**Annex 2**". */
const OWN_NUMBER =
  /^[>#*_ ✎]*(?:(\p{L}+\.?) )?(\d+(?:\.\d+)*)(?![\d.]*\d)(?=[.):]|[*_]*(?: [\p{Lu}\p{Pd}*(]| ?$)| (?:to|au|à|bij) )/gmu;

/** The clauses and annexes that a draft numbers, written as references. */
export function numbersDefinedBy(draft: string): string[] {
  return [...draft.matchAll(OWN_NUMBER)].map(([, word = 'clause', number]) => `${word} ${number}`);
}

/** From the line on which an answer announces a draft. */
export function draftingPartOf(answer: string): string {
  const lines = answer.split('\n');
  const start = lines.findIndex((line) => hasCue('invents', line) || hasCue('drafts', line));
  return start < 0 ? '' : lines.slice(start).join('\n');
}

/** What an answer sets apart, in code blocks and block quotations, as it was written. */
export function wordingSetApartIn(answer: string): string[] {
  return descendantsOf(parseMarkdown(answer))
    .filter(({ type }) => type === 'code' || type === 'blockquote')
    .map(({ position }) => answer.slice(position?.start.offset, position?.end.offset));
}
