import { z } from 'zod';
import type { PassageKind } from '../../domain/passage.ts';
import { LONGEST_ROW } from '../limits.ts';

/** The part of Docling's document format that Nemo reads. */

const Ref = z.object({ $ref: z.string() });
const Bounds = z.object({ l: z.number(), t: z.number(), r: z.number(), b: z.number(), coord_origin: z.string() });
export type Bounds = z.infer<typeof Bounds>;
const Cell = z.object({
  text: z.string(),
  start_row_offset_idx: z.int(),
  start_col_offset_idx: z.int(),
  bbox: Bounds.nullish(),
});
const Item = z.object({
  self_ref: z.string(),
  label: z.string(),
  children: z.array(Ref).default([]),
  text: z.string().optional(),
  /** With a list item's number, which `text` leaves out. */
  orig: z.string().optional(),
  level: z.int().optional(),
  prov: z.array(z.object({ page_no: z.int(), bbox: Bounds, charspan: z.tuple([z.int(), z.int()]) })).default([]),
  data: z.object({ table_cells: z.array(Cell) }).optional(),
});
type Item = z.infer<typeof Item>;
const Items = z.array(Item).default([]);

export const DoclingDocument = z.object({ body: Item, texts: Items, groups: Items, tables: Items, pictures: Items });
export type DoclingDocument = z.infer<typeof DoclingDocument>;

/** Some text, and the place that it takes on one page. */
export interface DoclingSpan {
  text: string;
  page?: number | undefined;
  bounds?: Bounds | null | undefined;
}

export interface DoclingEntry {
  kind: PassageKind;
  level?: number | undefined;
  /** The cells of a row, or the parts of a paragraph. */
  pieces: DoclingSpan[];
}

const KINDS: Record<string, PassageKind> = {
  title: 'heading',
  section_header: 'heading',
  page_header: 'margin',
  page_footer: 'margin',
  footnote: 'note',
  document_index: 'contents',
};

/** The document's paragraphs and rows, in Docling's reading order. */
export function entriesOf({ body, texts, groups, tables, pictures }: DoclingDocument): DoclingEntry[] {
  const items = new Map([texts, groups, tables, pictures].flat().map((item) => [item.self_ref, item]));
  const under = ({ children }: Item): DoclingEntry[] =>
    children.flatMap(({ $ref }) => {
      const item = items.get($ref);
      items.delete($ref);
      return item ? own(item) : [];
    });
  const own = (item: Item): DoclingEntry[] => {
    const rows = rowsOf(item);
    if (rows.length > 0) return rows;
    if (item.label === 'inline') return [{ kind: 'body', pieces: under(item).flatMap(({ pieces }) => pieces) }];
    const entry: DoclingEntry = { kind: KINDS[item.label] ?? 'body', level: item.level, pieces: piecesOf(item) };
    return [...(item.text ? [entry] : []), ...under(item)];
  };
  return under(body);
}

function piecesOf({ text = '', orig, label, prov }: Item): DoclingSpan[] {
  const whole = label === 'list_item' && prov.length > 0 ? (orig ?? text) : text;
  if (prov.length === 0) return [{ text: whole }];
  return prov.map(({ page_no: page, bbox: bounds, charspan: [start] }, at) => ({
    text: whole.slice(at === 0 ? 0 : start, prov[at + 1]?.charspan[0]),
    page,
    bounds,
  }));
}

function rowsOf({ data, label, prov: [place] }: Item): DoclingEntry[] {
  const filled = data?.table_cells.filter(({ text }) => text.trim()) ?? [];
  const rows = [...Map.groupBy(filled, (cell) => cell.start_row_offset_idx)].toSorted(([a], [b]) => a - b);
  return rows.flatMap(([, cells]): DoclingEntry[] => {
    const pieces = cells
      .toSorted((a, b) => a.start_col_offset_idx - b.start_col_offset_idx)
      .map(({ text, bbox }) => ({ text, page: place?.page_no, bounds: bbox ?? place?.bbox }));
    const isLayout = pieces.length < 2 || pieces.map(({ text }) => text).join(' | ').length > LONGEST_ROW;
    if (!isLayout || KINDS[label]) return [{ kind: KINDS[label] ?? 'table', pieces }];
    return pieces.map((piece) => ({ kind: 'body', pieces: [piece] }));
  });
}
