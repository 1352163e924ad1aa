import { languageOf } from '../../base/detect-language.ts';
import { tidy } from '../../base/text.ts';
import { inParagraph, type Block } from '../block.ts';
import { LONGEST_ROW } from '../limits.ts';
import { paragraphsOf } from '../plain-text.ts';
import type { Numbering } from './numbering.ts';
import type { Styles } from './styles.ts';
import { exclusionReasonOf } from './visibility.ts';
import { attribute, child, children, isOn, valueAt, type Element } from './xml.ts';

/** What was left out or is still pending, to warn about. */
export type DocxWarning = 'tracked_changes' | 'struck_text' | 'unread_inset';

const INSERTED = new Set(['ins', 'moveTo']);
const DELETED = new Set(['del', 'moveFrom']);
const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };
const SENTENCE_END = /(?:\S+ \S+ \S+ \S+ \S+[.;:,]|[;,] (?:and|or|et|ou|en|of))\s*$/;
/** In Word's units of 1/360,000 cm. A picture this wide and high may be a scanned page. */
const LARGE_PICTURE = 12 * 360_000;

/** A paragraph's visible text and its XML, which the redline edits. */
export interface Paragraph {
  element: Element;
  /** The paragraph number that a passage's `place` refers to. */
  index: number;
  /** The visible runs, and those that hold a footnote's mark. */
  runs: Element[];
  label: string | undefined;
  /** Only where Word draws a number or a bullet: the indent of the text beside it. */
  listIndent: string | undefined;
  text: string;
}

/** Reads one part of a Word file (the body, a header, the notes) as it would stand with every change accepted. */
export class PartReader {
  readonly notices = new Set<DocxWarning>();
  readonly hidden: string[] = [];
  readonly paragraphs: Paragraph[] = [];
  /** The right-hand column of tables that set two languages side by side. */
  readonly translation: Block[] = [];
  readonly #part: string;
  readonly #styles: Styles;
  readonly #numbering: Numbering;
  #count = 0;
  #hiddenText = '';
  readonly #runs: Element[] = [];
  /** The text of paragraphs whose mark was deleted, which joins the next. */
  #carried = '';

  constructor(part: string, styles: Styles, numbering: Numbering) {
    this.#part = part;
    this.#styles = styles;
    this.#numbering = numbering;
  }

  blocksOf(container: Element | undefined): Block[] {
    return children(container).flatMap((element) => {
      if (element.localName === 'p') return this.#paragraph(element);
      if (element.localName === 'tbl') return this.#table(element);
      if (element.localName === 'altChunk') this.notices.add('unread_inset');
      return this.#isDeleted(element) ? [] : this.blocksOf(element);
    });
  }

  #paragraph(paragraph: Element): Block[] {
    const number = this.#count++;
    const locate = inParagraph(number, this.#part);
    const properties = child(paragraph, 'pPr');
    const boxes: Element[] = [];
    const raw = this.#carried + this.#textOf(paragraph, paragraph, boxes);
    if (this.#hiddenText.trim()) this.hidden.push(tidy(this.#hiddenText));
    this.#hiddenText = '';
    const mark = child(properties, 'rPr');
    const joinsNext = (this.#isMarkedDeleted(mark) || (isOn(mark, 'vanish') && !raw.trim())) && !!paragraph.nextSibling;
    this.#carried = joinsNext ? raw : '';
    if (joinsNext) return [];

    const { label, depth, level: listLevel } = this.#numbering.next(properties);
    const listIndent = listLevel && (this.#styles.indent(properties, listLevel) ?? '0');
    const runs = this.#runs.splice(0);
    this.paragraphs.push({ element: paragraph, index: number, runs, label, listIndent, text: raw });
    const style = this.#styles.name(properties);
    const outline = this.#styles.property(properties, 'outlineLvl');
    const level = outline ? Number(outline) + 1 : Number(style === 'title' ? 1 : /^heading ?(\d)/.exec(style)?.[1]);
    // Contracts often set whole clauses in a heading style, for the sake of its numbering.
    const isHeading = level <= 9 && raw.length <= 120 && !SENTENCE_END.test(raw);
    const kind = style.startsWith('toc ') ? 'contents' : isHeading ? 'heading' : 'body';
    const lines = isHeading ? [tidy(raw)] : paragraphsOf(raw.split('\n'));

    const own = (lines.length > 0 ? lines : ['']).map((text, index): Block => {
      return { kind, text, ...(index === 0 && { label, depth }), level: isHeading ? level : undefined, locate };
    });
    return [...own.filter((block) => block.text || block.label), ...boxes.flatMap((box) => this.blocksOf(box))];
  }

  #table(table: Element): Block[] {
    const rows = within(table, 'tr')
      .filter((row) => !this.#isMarkedDeleted(child(row, 'trPr')))
      .map((row) =>
        within(row, 'tc')
          .map((cell) => this.blocksOf(cell))
          .filter((cell) => cell.length > 0),
      );
    const pairs = rows.filter((cells) => cells.length === 2);
    const [left, right] = [0, 1].map((side) => textOf(pairs.flatMap((cells) => cells[side] ?? [])).slice(0, 3000));
    const languages = [left, right].map((text = '') => (text.length > 100 ? languageOf(text) : null));
    if (languages.includes(null) || languages[0] === languages[1]) return rows.flatMap(rowOf);
    this.translation.push(...pairs.flatMap((cells) => cells[1] ?? []));
    return rows.flatMap((cells) => (cells.length === 2 ? (cells[0] ?? []) : rowOf(cells)));
  }

  /** The visible text under an element. Text boxes are set aside in `boxes`, to be read after the paragraph. */
  #textOf(parent: Element, paragraph: Element, boxes: Element[]): string {
    return children(parent)
      .map((element) => {
        const name = element.localName ?? '';
        if (name === 't') return element.textContent ?? '';
        if (name === 'ffData') return choiceIn(element);
        if (name === 'txbxContent') boxes.push(element);
        if (name === 'extent' && isLargePicture(element)) this.notices.add('unread_inset');
        // A drawing is stored twice, for new and for old versions of Word.
        if (['pPr', 'txbxContent', 'Fallback'].includes(name) || this.#isDeleted(element)) return '';
        const text = CHARACTERS[name] ?? this.#textOf(element, paragraph, boxes);
        const why = name === 'r' && text ? exclusionReasonOf(element, paragraph, this.#styles) : null;
        if (why === 'hidden') this.#hiddenText += text;
        if (why === 'struck' && text.trim()) this.notices.add('struck_text');
        if (why && text.trim()) return '';
        if (name === 'r' && (text || noteMarkIn(element))) this.#runs.push(element);
        return text;
      })
      .join('');
  }

  #isDeleted({ localName }: Element): boolean {
    const name = localName ?? '';
    if (INSERTED.has(name) || DELETED.has(name)) this.notices.add('tracked_changes');
    return DELETED.has(name);
  }

  #isMarkedDeleted(properties: Element | undefined): boolean {
    return children(properties).some((mark) => this.#isDeleted(mark));
  }
}

/** The text that one child of a run shows. */
export function textOfRunPart(part: Element | undefined): string {
  if (part?.localName === 't') return part.textContent ?? '';
  const form = child(part, 'ffData');
  return form ? choiceIn(form) : (CHARACTERS[part?.localName ?? ''] ?? '');
}

export function noteMarkIn(run: Element): Element | undefined {
  return child(run, 'footnoteReference') ?? child(run, 'endnoteReference');
}

/** Rows and cells may be wrapped, as in a content control. */
export function within(parent: Element, name: string): Element[] {
  return children(parent).flatMap((element) => (element.localName === name ? [element] : within(element, name)));
}

function rowOf(cells: Block[][]): Block[] {
  const blocks = cells.flat();
  const text = cells.map(textOf).join(' | ');
  const isLayout = cells.length < 2 || text.length > LONGEST_ROW || blocks.some(({ label }) => label);
  return isLayout ? blocks : blocks.slice(0, 1).map(({ locate }) => ({ kind: 'table', text, locate }));
}

function textOf(blocks: Block[]): string {
  return blocks.map(({ text }) => text).join(' ');
}

/** The older kind of form field keeps its value out of the text. */
function choiceIn(field: Element): string {
  const [box, list] = [child(field, 'checkBox'), child(field, 'ddList')];
  if (box) return isOn(box, child(box, 'checked') ? 'checked' : 'default') ? '☒' : '☐';
  return attribute(children(list, 'listEntry')[Number(valueAt(list, 'result') ?? 0)], 'val') ?? '';
}

function isLargePicture(extent: Element): boolean {
  const isLarge = ['cx', 'cy'].every((side) => Number(attribute(extent, side)) > LARGE_PICTURE);
  const frame = extent.parentNode as Element;
  return isLarge && frame.getElementsByTagNameNS('*', 'blip').length > 0 && attribute(frame, 'behindDoc') !== '1';
}
