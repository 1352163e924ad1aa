import type { Markup } from '../../../domain/markup.ts';
import { parseLabel } from '../../label.ts';
import { children, type Element } from '../xml.ts';
import type { Comments } from './comments.ts';
import { copyFormatting, usualRun, type ElementWriter } from './element-writer.ts';
import { labelsAfter, withoutLabel } from './labels.ts';
import type { Clause, OperativeEnd } from './operative.ts';
import { insertParagraphs, unnumberedFormat } from './paragraphs.ts';

const LONGEST_HEADING = 80;

/** The format and the typed number of a paragraph, read before any amendment changes it. */
interface Template {
  format: Element | undefined;
  unnumbered: Element | undefined;
  run: Element | undefined;
  /** Empty where Word draws the number, or there is none. */
  typed: string;
  /** What stands between a typed number and the text. */
  gap: string;
  /** Those that indent its first line. */
  tabs: string;
  isNumbered: boolean;
  isInCapitals: boolean;
}

/** Writes new clauses after the last operative one, numbered like it, where they renumber nothing. */
export class ClauseWriter {
  readonly #writer: ElementWriter;
  readonly #anchor: Element | undefined;
  readonly #heading: Template | undefined;
  readonly #text: Template;
  #headingLabel: string;
  #textLabel: string;

  constructor({ anchor, top, text }: OperativeEnd, writer: ElementWriter) {
    this.#writer = writer;
    this.#anchor = anchor;
    this.#heading = top?.passage.kind === 'heading' ? templateOf(top, writer) : undefined;
    this.#text = templateOf(text, writer);
    this.#headingLabel = top?.passage.label ?? '';
    this.#textLabel = nextLabel(this.#text.typed);
  }

  /** `title` is the heading over those that bring none, in a contract whose clauses have headings. */
  add(clauses: Markup['clauses'], title: string, comments: Comments): void {
    const all = clauses.map(({ text, comment }) => ({ ...headedLines(text), comment }));
    const untitled = all.filter(({ heading }) => !heading);
    const added = [...all.filter(({ heading }) => heading), ...untitled].flatMap((clause) => {
      const { heading, lines, comment } = clause;
      const name = heading || (clause === untitled[0] ? title : '');
      const head = this.#heading && name ? [this.#headingOf(name, this.#heading)] : [];
      const caption = heading && !this.#heading ? `${heading}. ` : '';
      const paragraphs = lines.map((line, at) => this.#paragraphOf(line, at, caption));
      comments.addOn(paragraphs, comment);
      return [...head, ...paragraphs];
    });
    if (this.#anchor) insertParagraphs(this.#anchor, added, this.#writer);
  }

  #headingOf(name: string, template: Template): Element {
    this.#headingLabel = nextLabel(this.#headingLabel);
    const { typed } = this.#text;
    const number = /\d+/.exec(this.#headingLabel)?.[0];
    this.#textLabel = /\d\.\d/.test(typed)
      ? typed.replace(/\d+(?:\.\d+)+/, `${number}.1`)
      : typed.replace(/\d+/, '1').replace(/\b[a-z]\b/, 'a');
    const text = template.isInCapitals ? name.toUpperCase() : name;
    return this.#make(template.format, (template.typed && this.#headingLabel + template.gap) + text, template);
  }

  /** An item such as "(a)" keeps its own label. Without headings, a clause takes one number for all its lines. */
  #paragraphOf(line: string, index: number, caption: string): Element {
    const template = this.#text;
    const style = parseLabel(line)?.style;
    const isItem = style === 'item' || style === 'bullet';
    const takesNumber =
      template.isNumbered && (index === 0 || (!!this.#heading && !isItem && /^[^\p{Ll}]/u.test(line)));
    if (!takesNumber) return this.#make(template.unnumbered, (index === 0 ? caption : '') + line, template);
    const label = this.#textLabel;
    this.#textLabel = nextLabel(label);
    return this.#make(template.format, label + template.gap + caption + withoutClauseNumber(line), template);
  }

  #make(format: Element | undefined, text: string, { run, tabs }: Template): Element {
    const writer = this.#writer;
    return writer.make(
      'p',
      {},
      format?.cloneNode(true) as Element | undefined,
      writer.revision('ins', writer.run(tabs + text, run)),
    );
  }
}

function templateOf(clause: Clause | undefined, writer: ElementWriter): Template {
  const { paragraph, passage } = clause ?? {};
  const typed = (!paragraph?.label && passage?.label) || '';
  const parts = paragraph?.runs.flatMap((run) => children(run)) ?? [];
  const raw = parts.map((part) => (part.localName === 'tab' ? '\t' : (paragraph?.shown.get(part) ?? ''))).join('');
  return {
    format: copyFormatting(paragraph?.element, 'pPr'),
    unnumbered: unnumberedFormat(paragraph, writer),
    run: usualRun(paragraph?.plainRuns ?? [])?.cloneNode(true) as Element | undefined,
    typed,
    gap: typed && (/^[\s:–—-]+/.exec(raw.trimStart().slice(typed.length))?.[0] ?? ' '),
    tabs: /^\t*/.exec(raw)?.[0] ?? '',
    isNumbered: !!passage?.label,
    isInCapitals: !!passage && !/\p{Ll}/u.test(passage.text),
  };
}

/** At the top level, "V." is a numeral. */
function nextLabel(label: string): string {
  const next = labelsAfter(label);
  return (/\b[IVX]+\W*$/.test(label) ? next.at(-1) : next[0]) ?? label;
}

/** The contract's own numbering takes the place of a number that came with the wording. */
function withoutClauseNumber(line: string): string {
  return ['article', 'decimal', 'integer'].includes(parseLabel(line)?.style ?? '') ? withoutLabel(line) : line;
}

function headedLines(text: string): { heading: string; lines: string[] } {
  const [first = '', ...rest] = text.split('\n').filter(Boolean);
  const isHeading = rest.length > 0 && first.length <= LONGEST_HEADING && !/[.:;,]$/.test(first);
  return isHeading ? { heading: withoutClauseNumber(first), lines: rest } : { heading: '', lines: [first, ...rest] };
}
