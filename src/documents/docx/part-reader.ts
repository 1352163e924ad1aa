import { languageOf } from '../../base/detect-language.ts';
import { tidy } from '../../base/text.ts';
import { inParagraph, type Block } from '../block.ts';
import { paragraphsOf } from '../plain-text.ts';
import { HeadingTest } from './headings.ts';
import { FieldNumbers, numberFieldsIn } from './number-fields.ts';
import type { Numbering } from './numbering.ts';
import { rowOf, textOf } from './row.ts';
import { disguisesText, textOfRunPart } from './run-text.ts';
import type { Styles } from './styles.ts';
import { exclusionReasonOf } from './visibility.ts';
import { attribute, child, children, isOn, type Element } from './xml.ts';

/** What was left out or is still pending, to warn about. */
export type DocxWarning = 'tracked_changes' | 'struck_text' | 'unread_inset';

const INSERTED = new Set(['ins', 'moveTo']);
const DELETED = new Set(['del', 'moveFrom']);
/** In Word's units of 1/360,000 cm. A picture this wide and high may be a scanned page. */
const LARGE_PICTURE = 12 * 360_000;

/** A paragraph's visible text and its XML, which the redline edits. */
export interface Paragraph {
  element: Element;
  /** The paragraph number that a passage's `place` refers to. */
  index: number;
  /** The visible runs, and those that hold a footnote's mark. */
  runs: Element[];
  /** Those of the runs whose format suits new words: they are not raised, nor in a symbol font. */
  plainRuns: Element[];
  /** The text that each child of a run shows. */
  shown: ReadonlyMap<Element, string>;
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
  readonly #fieldNumbers: FieldNumbers;
  readonly #headingTest = new HeadingTest();
  readonly #shown = new Map<Element, string>();
  /** The blocks whose bullet is a tick box, and whether it is ticked. */
  readonly #ticks = new Map<Block, boolean>();
  #count = 0;
  #hiddenText = '';
  readonly #runs: Element[] = [];
  readonly #plainRuns: Element[] = [];
  /** The text of paragraphs whose mark was deleted, which joins the next. */
  #carried = '';

  constructor(part: string, styles: Styles, numbering: Numbering) {
    this.#part = part;
    this.#styles = styles;
    this.#numbering = numbering;
    this.#fieldNumbers = new FieldNumbers(numbering, styles);
  }

  blocksOf(container: Element | undefined): Block[] {
    const blocks = children(container).flatMap((element) => {
      if (element.localName === 'p') return this.#paragraph(element);
      if (element.localName === 'tbl') return this.#table(element);
      if (element.localName === 'altChunk') this.notices.add('unread_inset');
      return this.#isDeleted(element) ? [] : this.blocksOf(element);
    });
    return this.#withUntickedMarked(blocks);
  }

  /** An empty square is also an ordinary bullet, so it only counts as a box in a list that has a ticked one. */
  #withUntickedMarked(blocks: Block[]): Block[] {
    let list = 0;
    const lists = Map.groupBy(blocks, (block) => (this.#ticks.has(block) ? list : -++list));
    return [...lists.values()].flatMap((items) =>
      items.some((item) => this.#ticks.get(item))
        ? items.map((item): Block => (this.#ticks.get(item) ? item : { ...item, kind: 'unticked' }))
        : items,
    );
  }

  #paragraph(paragraph: Element): Block[] {
    const number = this.#count++;
    const locate = inParagraph(number, this.#part);
    const properties = child(paragraph, 'pPr');
    // A field's number follows from the paragraph's own, so such a paragraph is counted before it is read.
    const fields = numberFieldsIn(paragraph);
    const counted = fields.length > 0 ? this.#numbering.next(properties) : undefined;
    for (const { instruction, part } of fields) {
      const drawn = this.#fieldNumbers.next(instruction, properties, counted?.depth);
      if (part) this.#shown.set(part, drawn);
    }
    const boxes: Element[] = [];
    const raw = this.#carried + this.#textOf(paragraph, paragraph, boxes);
    if (this.#hiddenText.trim()) this.hidden.push(tidy(this.#hiddenText));
    this.#hiddenText = '';
    const mark = child(properties, 'rPr');
    const joinsNext = (this.#isMarkedDeleted(mark) || (isOn(mark, 'vanish') && !raw.trim())) && !!paragraph.nextSibling;
    this.#carried = joinsNext ? raw : '';
    if (joinsNext) return [];

    // Word draws no number on a paragraph that only holds a section break, and does not count it.
    const isBreak = !raw && !!child(properties, 'sectPr');
    const drawn = counted ?? (isBreak ? {} : this.#numbering.next(properties));
    const { label, depth, bullet } = drawn;
    this.paragraphs.push({
      element: paragraph,
      index: number,
      runs: this.#runs.splice(0),
      plainRuns: this.#plainRuns.splice(0),
      shown: this.#shown,
      label,
      listIndent: drawn.level && (this.#styles.indent(properties, drawn.level) ?? '0'),
      text: raw,
    });
    const level = this.#headingTest.passes(tidy(raw), drawn) ? this.#styles.headingLevel(properties) : undefined;
    const kind = this.#styles.name(properties).startsWith('toc ') ? 'contents' : level ? 'heading' : 'body';
    const lines = level ? [tidy(raw)] : paragraphsOf(raw.split('\n'));

    const own = (lines.length > 0 ? lines : ['']).map((text, index): Block => {
      return { kind, text, ...(index === 0 && { label, depth }), level, locate };
    });
    if (bullet && '☐☑☒'.includes(bullet)) for (const block of own) this.#ticks.set(block, bullet !== '☐');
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

  /**
   * The visible text under an element. Text boxes are set aside in `boxes`, to be read after the paragraph.
   * `formats` are those of the run that the element is in.
   */
  #textOf(parent: Element, paragraph: Element, boxes: Element[], formats: (Element | undefined)[] = []): string {
    return children(parent)
      .map((element) => {
        const name = element.localName ?? '';
        if (name === 'txbxContent') boxes.push(element);
        if (name === 'extent' && isLargePicture(element)) this.notices.add('unread_inset');
        // A drawing is stored twice, for new and for old versions of Word.
        if (['pPr', 'txbxContent', 'Fallback'].includes(name) || this.#isDeleted(element)) return '';
        if (name === 'r') return this.#textOfRun(element, paragraph, boxes);
        const text =
          this.#shown.get(element) ??
          textOfRunPart(element, formats) ??
          this.#textOf(element, paragraph, boxes, formats);
        if (text && parent.localName === 'r') this.#shown.set(element, text);
        return text;
      })
      .join('');
  }

  #textOfRun(run: Element, paragraph: Element, boxes: Element[]): string {
    const formats = this.#styles.ofRun(child(run, 'rPr'), child(paragraph, 'pPr'));
    const text = this.#textOf(run, paragraph, boxes, formats);
    const why = text ? exclusionReasonOf(run, paragraph, this.#styles) : null;
    if (why === 'hidden') this.#hiddenText += text;
    if (why === 'struck' && text.trim()) this.notices.add('struck_text');
    if (why && text.trim()) return '';
    if (text || noteMarkIn(run)) this.#runs.push(run);
    if (text && !disguisesText(formats)) this.#plainRuns.push(run);
    return text;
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

export function noteMarkIn(run: Element): Element | undefined {
  return child(run, 'footnoteReference') ?? child(run, 'endnoteReference');
}

/** Rows and cells may be wrapped, as in a content control. */
export function within(parent: Element, name: string): Element[] {
  return children(parent).flatMap((element) => (element.localName === name ? [element] : within(element, name)));
}

function isLargePicture(extent: Element): boolean {
  const isLarge = ['cx', 'cy'].every((side) => Number(attribute(extent, side)) > LARGE_PICTURE);
  const frame = extent.parentNode as Element;
  return isLarge && frame.getElementsByTagNameNS('*', 'blip').length > 0 && attribute(frame, 'behindDoc') !== '1';
}
