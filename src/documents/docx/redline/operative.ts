import type { Passage } from '../../../domain/passage.ts';
import { parseLabel } from '../../label.ts';
import { ANNEX } from '../../sources/references.ts';
import { within, type Paragraph } from '../part-reader.ts';
import type { DocxPart } from '../read.ts';
import { ancestor, child, valueAt, type Element } from '../xml.ts';
import { isSameLabel, labelsAfter } from './labels.ts';

/** Finds the operative clauses of a contract, apart from its cover page, lists, signatures and annexes. */

const SIGNATURES =
  /^[[(]?(?:fait (?:à|en|le)|établi (?:à|en)|signé |signed\b|done (?:at|in)|executed (?:as|by|in)|in witness|en foi de|opgemaakt|gedaan te|getekend|aldus|for and on|agreed (?:to as|and accepted)|signatures?(?: page| ?:| ?\||$)|handtekening(?:en)?(?: ?:|$)|(?:pour l|voor de |voor het |for the )[^.]{0,60}$)/i;
const SENTENCE_END = /(?:[.;:][\]"”’»)]*|[;,] \p{L}{2,3})\s*$/u;
/** Numbered clauses before an annex are the contract, unless they are tiny beside the longest series. */
const SMALLEST_SHARE = 0.1;
/** A later series must be this much longer to be preferred, as a translation is a little longer than its original. */
const LONGER = 1.5;

/** A paragraph or row, with its first passage. */
export interface Clause {
  paragraph: Paragraph;
  passage: Passage;
}

export interface OperativeEnd {
  /** The paragraph or table that new clauses follow. */
  anchor: Element | undefined;
  /** The last clause of the top level, whose number they continue. */
  top: Clause | undefined;
  /** The paragraph whose format their text takes. */
  text: Clause | undefined;
}

export function operativeEndOf(body: DocxPart, passages: Passage[]): OperativeEnd {
  const all = clausesOf(body, passages);
  const series = mainSeriesOf(all);
  const top = series?.at(-1);
  if (!top) return unnumberedEndOf(all, body);
  const own = extentOf(top, all);
  const isText = ({ passage, paragraph }: Clause): boolean =>
    passage.kind === 'body' && SENTENCE_END.test(paragraph.text) && paragraph !== top.paragraph;
  const earlier = all.slice(0, all.indexOf(top));
  const text = top.passage.kind === 'heading' ? (own.find(isText) ?? earlier.findLast(isText)) : top;
  const last = own.at(-1)?.paragraph.element;
  const isInOwnTable = ancestor(last, 'tbl') !== ancestor(top.paragraph.element, 'tbl');
  return { anchor: isInOwnTable ? ancestor(last, 'tbl') : last, top, text };
}

function clausesOf({ part, paragraphs }: DocxPart, passages: Passage[]): Clause[] {
  const byIndex = new Map(paragraphs.map((paragraph) => [paragraph.index, paragraph]));
  const all = passages.flatMap((passage): Clause[] => {
    const { place, kind } = passage;
    const paragraph = 'paragraph' in place && (place.part ?? part) === part && byIndex.get(place.paragraph);
    const isInFlow = paragraph && !ancestor(paragraph.element, 'txbxContent') && kind !== 'contents';
    return isInFlow ? [{ paragraph, passage }] : [];
  });
  return all.filter(({ paragraph }, at) => paragraph !== all[at - 1]?.paragraph);
}

function styleOf({ passage: { label } }: Clause): string | undefined {
  if (!label || ANNEX.test(label)) return undefined;
  return /\d\.\d/.test(label) ? 'decimal' : (parseLabel(`${label} A`)?.style ?? 'division');
}

function isAnnexTitle({ passage: { label, text, kind } }: Clause): boolean {
  return label ? ANNEX.test(label) : ANNEX.test(text) && (kind === 'heading' || !SENTENCE_END.test(text));
}

/** The top-level clauses that count on from one another and span the most text. */
function mainSeriesOf(all: Clause[]): Clause[] | undefined {
  const isTop = (clause: Clause): boolean =>
    clause.passage.kind !== 'table' && ['integer', 'bare', 'article', 'division'].includes(styleOf(clause) ?? '');
  const everySeries: Clause[][] = [];
  for (const clause of all.filter(isTop)) {
    const open = everySeries.filter((series) => follows(clause, series.at(-1)));
    const series = open.findLast((one) => lookOf(one.at(-1)) === lookOf(clause)) ?? open.at(-1);
    if (series) series.push(clause);
    else everySeries.push([clause]);
  }
  // Where only "2.1" and the like are numbered, those are the top level.
  const decimals = all.filter((clause) => styleOf(clause) === 'decimal');
  if (everySeries.length === 0 && decimals.length > 0) everySeries.push(decimals);

  const measured = everySeries.map((series) => {
    const [first, last] = [series[0], series.at(-1)];
    const [start, end] = first && last ? [all.indexOf(first), all.indexOf(last) + extentOf(last, all).length] : [0, 0];
    const length = all.slice(start, end).reduce((sum, { paragraph }) => sum + paragraph.text.length, 0);
    return { series, start, end, length };
  });
  const longest = Math.max(0, ...measured.map(({ length }) => length));
  const firstEnd = measured.find(({ length }) => length >= longest * SMALLEST_SHARE)?.end ?? 0;
  const annex = all.findIndex((clause, at) => at >= firstEnd && isAnnexTitle(clause));
  const [first, ...later] = measured.filter(({ start }) => annex < 0 || start < annex);
  // Clauses may number on through chapters. A new one then continues the clauses.
  const rank = ({ series: [one], length }: (typeof measured)[number]): number =>
    one && styleOf(one) === 'division' ? length / 2 : length;
  return first && later.reduce((best, one) => (rank(one) > rank(best) * LONGER ? one : best), first).series;
}

/** Numbers that were typed may skip one. */
function follows({ passage, paragraph }: Clause, last: Clause | undefined): boolean {
  const next = labelsAfter(last?.passage.label ?? '');
  const expected = paragraph.label ? next : [...next, ...next.flatMap(labelsAfter)];
  const isNext = expected.some((label) => isSameLabel(label.toLowerCase(), passage.label?.toLowerCase()));
  return isNext && !paragraph.label === !last?.paragraph.label;
}

function lookOf(clause: Clause | undefined): string {
  return `${clause?.passage.kind} ${valueAt(clause?.paragraph.element, 'pPr', 'pStyle')}`;
}

/** A top-level clause with all that stands under it. */
function extentOf(top: Clause, all: Clause[]): Clause[] {
  const rest = all.slice(all.indexOf(top));
  const prefix = `${/\d+/.exec(top.passage.label ?? '')?.[0]}.`;
  const isOwn = (clause: Clause): boolean =>
    styleOf(clause) === 'decimal' && !!clause.passage.label?.startsWith(prefix);
  const limit = rest.findIndex(
    (one, at) => at > 0 && (isAnnexTitle(one) || (styleOf(one) === 'decimal' && !isOwn(one))),
  );
  const lastNumbered = (limit < 0 ? rest : rest.slice(0, limit)).findLastIndex(isOwn);
  const end = rest.findIndex((one, at) => at > Math.max(0, lastNumbered) && !continues(one, rest[at - 1] ?? top, top));
  return end < 0 ? rest : rest.slice(0, end);
}

function continues(clause: Clause, previous: Clause, top: Clause): boolean {
  const { passage, paragraph } = clause;
  const { element } = paragraph;
  if (isAnnexTitle(clause) || SIGNATURES.test(passage.text)) return false;
  if (child(previous.paragraph.element, 'pPr', 'sectPr')) return previous.passage.kind === 'heading';
  const table = ancestor(element, 'tbl');
  if (table && table !== ancestor(top.paragraph.element, 'tbl')) {
    const isAnnounced =
      /:\s*$/.test(previous.paragraph.text) || (previous === top && !SENTENCE_END.test(top.paragraph.text));
    return table === ancestor(previous.paragraph.element, 'tbl') || isAnnounced;
  }
  if (passage.kind === 'heading') return styleOf(clause) === 'item';
  const isItem = !!passage.label || paragraph.listIndent !== undefined;
  return isItem || previous.passage.kind === 'heading' || SENTENCE_END.test(paragraph.text);
}

/** Without numbers, the terms end where the signatures or the annexes begin. */
function unnumberedEndOf(all: Clause[], { paragraphs }: DocxPart): OperativeEnd {
  const closing = all.find(
    (one, at) => at > all.length / 4 && (SIGNATURES.test(one.passage.text) || isAnnexTitle(one)),
  );
  const table = ancestor(closing?.paragraph.element, 'tbl');
  const row = ancestor(closing?.paragraph.element, 'tr');
  // The row above the first signature names the parties.
  const isSignatureTable = table && row && within(table, 'tr').indexOf(row) <= 1;
  const end = all.findIndex((one) =>
    isSignatureTable ? ancestor(one.paragraph.element, 'tbl') === table : one === closing,
  );
  const terms = end > 0 ? all.slice(0, end) : all;
  const last = terms.at(-1)?.paragraph.element ?? paragraphs.at(-1)?.element;
  const around = ancestor(last, 'tbl');
  const text = terms.findLast(({ passage }) => passage.kind === 'body' && SENTENCE_END.test(passage.text));
  return { anchor: around && around !== table ? around : last, top: undefined, text };
}
