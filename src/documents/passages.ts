import type { Passage, PassageKind } from '../domain/passage.ts';
import { labelAfterBox, sentencesAndAlternativesOf, withUntickedMarked, withWingdingsBoxes } from './alternatives.ts';
import type { Block } from './block.ts';
import { parseLabel, styleOfDrawn, type Label } from './label.ts';
import { Outline } from './outline.ts';
import { cutToLength } from './sentences.ts';
import { ANNEX } from './sources/references.ts';

const LONGEST_HEADING = 90;
/** Enough blocks to see past a page's footer and the next one's header. */
const LOOKAHEAD = 10;
/** Dot leaders, then a page number. */
const CONTENTS_LINE = /\. ?\. ?\. ?\. ?\. ?\d{1,4}$/;
/** A few words that open a numbered paragraph, as in "Liability. The Supplier…". */
const RUN_IN_HEADING = /^(\p{Lu}[^.:]{2,60}?)(?:[.:]| [-–—]) (?=["“(]?\p{Lu})/u;
const VERB =
  / (?:shall|must|will|may|is|are|est|sont|sera|seront|doit|doivent|peut|s['’]élève|zijn|wordt|worden|moet|zal|mag|bedraagt) /u;

/** Cuts paragraphs into passages, and gives each its clause and heading. */
export function toPassages(given: Block[]): Passage[] {
  const blocks = withWingdingsBoxes(given);
  const starts = blocks.flatMap(({ restarts }, index) => (restarts || index === 0 ? [index] : []));
  return withPassageIds(starts.flatMap((start, at) => passagesOf(blocks.slice(start, starts[at + 1]))));
}

export function withPassageIds(passages: Passage[]): Passage[] {
  return passages.map((passage, index) => ({ ...passage, id: `p${index + 1}` }));
}

function passagesOf(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  const position = new StructureTracker();
  for (const [index, block] of blocks.entries()) {
    const next = blocks.slice(index + 1, index + LOOKAHEAD).find(({ kind }) => kind !== 'margin');
    const { start, ...where } = position.advance(block, next);
    const text = block.text.slice(start);
    if (!/[\p{L}\d]/u.test(text)) continue;

    const spans = where.kind === 'table' ? cutToLength(text, [0, text.length]) : sentencesAndAlternativesOf(text);
    for (const [from, to] of spans) {
      const place = block.locate(start + from, start + to);
      const page = 'boxes' in place ? (place.boxes[0]?.[0] ?? null) : null;
      const label = from === 0 ? where.label : null;
      passages.push({
        id: '',
        text: text.slice(from, to),
        page,
        ...where,
        label,
        place,
        ...(block.ocr && { ocr: true }),
        ...(from > 0 && 'boxes' in place && { continues: true }),
      });
    }
  }
  return withAnnexesNamed(withUntickedMarked(withContentsMarked(passages)));
}

/** An annex often counts from 1 again. Its clauses then carry its name, or they would pass for the body's. */
function withAnnexesNamed(passages: Passage[]): Passage[] {
  const topOf = (clause: string): string => /\d+/.exec(clause)?.[0] ?? clause;
  const inBody = new Set<string>();
  let annex: string | null = null;
  let hasRestarted = false;
  return passages.map((passage) => {
    const { clause, label, kind } = passage;
    if (!clause || kind === 'contents') return passage;
    if (ANNEX.test(clause)) {
      if (label === clause || passage.text === clause) annex = clause.replace(/\.$/, '');
      return passage;
    }
    if (annex && !hasRestarted) {
      // A list of annexes inside the body is followed by the body's next clause.
      hasRestarted = label !== null && inBody.has(topOf(clause) === '1' ? '1' : clause);
      if (!hasRestarted) annex = null;
    }
    if (annex) return { ...passage, clause: `${annex}, ${clause}` };
    if (kind === 'body') inBody.add(clause).add(topOf(clause));
    return passage;
  });
}

/** A typed table of contents is a run of headings that all come again. */
function withContentsMarked(passages: Passage[]): Passage[] {
  const titleOf = ({ text }: Passage): string => text.toLowerCase().replace(/\.?(?: (?:\| )?\d+)?$/, '');
  const isRowWithNumber = ({ text }: Passage): boolean => /^[^|]+ \| \d{1,3}$/.test(text);
  const isTitle = (passage: Passage): boolean => passage.kind === 'heading' || isRowWithNumber(passage);
  // Rows that come again as rows are two lists of prices.
  const lastAt = new Map(
    passages.flatMap((one, index) => (isRowWithNumber(one) ? [] : [[titleOf(one), index] as const])),
  );
  const recurs = passages.map((one, index) => isTitle(one) && (lastAt.get(titleOf(one)) ?? 0) > index);
  const isInRun = (index: number): boolean =>
    [0, 1, 2].some((back) => [0, 1, 2].every((ahead) => recurs[index - back + ahead]));
  return passages.map((passage, index) => (isInRun(index) ? { ...passage, kind: 'contents' } : passage));
}

type StructurePosition = Pick<Passage, 'clause' | 'label' | 'heading' | 'kind'> & { start: number };

/** Tracks the current clause and heading while a document's blocks are read in order. */
class StructureTracker {
  readonly #outline = new Outline();
  #heading: string | null = null;
  #runIn: string | null = null;
  /** The level of the heading that opened the clause: a deeper one without a number stays inside it. */
  #level = Infinity;
  /** A number that stood alone on its line, or in its table cell, and belongs to what follows. */
  #waiting: Label | null = null;
  #listed = 0;
  #previous = { kind: 'body' as PassageKind, text: '', clause: null as string | null };

  advance(block: Block, next: Block | undefined): StructurePosition {
    const kind = CONTENTS_LINE.test(block.text) ? 'contents' : block.kind;
    if (kind !== 'body' && kind !== 'heading' && kind !== 'table' && kind !== 'unticked') {
      return { clause: null, label: null, heading: null, kind, start: 0 };
    }
    const found = this.#labelOf(block);
    const isBareTitle =
      found?.end === block.text.length && ANNEX.test(block.text) && !!(next?.label ?? parseLabel(next?.text ?? ''));
    // An annex's name that stands alone on its line is kept as the passage's text, not taken as a label.
    const start = isBareTitle ? 0 : (found?.end ?? 0);
    const text = block.text.slice(start);
    const isBullet = found?.style === 'bullet';
    const own = isBullet ? null : found;
    const label = own ?? this.#waiting;
    this.#waiting = text ? null : label;

    const isHeading = kind === 'heading' || (kind === 'body' && !isBullet && looksLikeHeading(text, label, next));
    const clause = this.#clauseOf(block, own, isHeading, isBullet || label !== null);
    if (label && label.style !== 'item') {
      this.#runIn = RUN_IN_HEADING.exec(text)?.[1] ?? null;
      // A new top-level clause ends the last one's heading.
      if (label.style !== 'decimal' && clause === label.text) this.#heading = null;
    }
    if (isHeading) [this.#heading, this.#runIn] = [text, null];

    this.#previous = { kind: isHeading ? 'heading' : kind, text, clause };
    const heading = [this.#heading, this.#runIn].filter(Boolean).join(' / ') || null;
    const isInText = isBareTitle || (found?.end === 0 && !block.label);
    return { clause, label: isInText ? null : (label?.text ?? null), heading, kind: this.#previous.kind, start };
  }

  #labelOf({ label, depth, text, kind }: Block): Label | null {
    if (label) return { text: label, style: styleOfDrawn(label, depth), end: 0 };
    const typed = labelAfterBox(text) ?? parseLabel(text);
    if (!typed || !this.#outline.accepts(typed)) return null;
    // A row of a price table starts with a figure, and a filing's "Exhibit 10.1" is no part of the contract.
    const isAlone = text[typed.end] === '|';
    const opensRow = isAlone ? /^\| \p{L}[^|]{30,}$/u.test(text.slice(typed.end)) : typed.style !== 'bare';
    if (kind === 'table' && !opensRow) return null;
    if (typed.style === 'division' && /\d\.\d/.test(typed.text) && !this.#outline.clause) return null;
    return kind === 'table' && isAlone ? { ...typed, end: typed.end + 2 } : typed;
  }

  #clauseOf(block: Block, label: Label | null, isHeading: boolean, continues: boolean): string | null {
    if (label) {
      if (block.level && label.style === 'item' && block.level <= this.#level) this.#outline.leave();
      if (block.level && !(label.style === 'item' && this.#outline.clause)) this.#level = block.level;
      const clause = this.#outline.clause;
      const isAnnounced = this.#previous.text.endsWith(':') && /\d\.\d/.test(clause ?? '');
      const opensList =
        isAnnounced || (clause !== null && this.#level < Infinity && !block.level && this.#listed === 0);
      // A list need not be indented: "1." after a colon or under a numbered heading opens one, which lasts while it counts on.
      const isListed = label.text === (opensList ? '1.' : `${this.#listed + 1}.`) && (opensList || this.#listed > 0);
      if (label.style !== 'item') this.#listed = isListed && !isHeading ? Number.parseInt(label.text) : 0;
      return this.#outline.enter(label, block.level ? 0 : Math.max(block.depth ?? 0, Math.min(this.#listed, 1)));
    }
    if (continues) return this.#previous.clause;
    const endsClause = block.level ? block.level <= this.#level : this.#previous.kind !== 'heading';
    if (isHeading && endsClause) this.#outline.leave();
    return this.#outline.clause;
  }
}

function looksLikeHeading(text: string, label: Label | null, next: Block | undefined): boolean {
  if (text.length > LONGEST_HEADING || !/^\p{Lu}/u.test(text) || /[,;]$|[.:] \S/.test(text)) return false;
  if (!label || label.style === 'item') return /\p{Lu}{4}/u.test(text) && !/\p{Ll}|\.$/u.test(text);
  // A clause that lacks its full stop still has a verb, and gives a figure or has nothing under it.
  if (!/[.:]$/.test(text)) return !VERB.test(text) || (!/\d/.test(text) && next !== undefined && isUnder(label, next));
  return text.split(' ').length <= (text.endsWith(':') ? 2 : 4) && next !== undefined && isUnder(label, next);
}

/** "Limitation of liability." has text under it. "Belgian law applies." is followed by the next clause. */
function isUnder(label: Label, block: Block): boolean {
  const own = block.label ? parseLabel(`${block.label} A`) : (labelAfterBox(block.text) ?? parseLabel(block.text));
  if (!own || own.style === 'item' || own.style === 'bullet') return true;
  return label.style !== 'decimal' ? own.style !== label.style : own.text.startsWith(label.text.replace(/\.?$/, '.'));
}
