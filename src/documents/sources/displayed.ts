import type { Code, Nodes } from 'mdast';
import type { Say } from '../../texts/index.ts';
import { markedPlainText, textOf, type Mark } from './marks.ts';
import { overlaps, type Stretch } from './quotations.ts';

/** Between backticks: the name of a file or a tool, or one of Nemo's commands. */
const NAME = /^(?:[\p{L}\d/-]+(?:_[a-z]+|[\p{L}\d_-]*\.[a-z]{2,4})|\p{L}[\p{L}-]*|agent (?:on|off|aan|uit))$/u;
const WRAPPERS: Partial<Record<Nodes['type'], string>> = { strong: '**', emphasis: '*', delete: '~~' };
const CONTAINERS = new Set(['paragraph', 'heading', 'tableCell', ...Object.keys(WRAPPERS)]);

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_~<|]|&(?=#?\w+;)|(?<=\])[(:]/g, '\\$&');
}

export function markdownLink(label: string, url: string): string {
  return `[${escapeMarkdown(label).replace(/[[\]]/g, '\\$&')}](${url.replace(/[\s()<>|]/g, encodeSign)})`;
}

/** A block of Markdown as a reader will see it, so that markup can hide nothing, and the way back to its source. */
export class DisplayedBlock {
  readonly node: Nodes;
  /** On one line, without invisible characters. Marks count in this text. */
  readonly text: string = '';
  /** Where its content stands in the source, without a heading's hashes or a cell's bars. */
  readonly span: Stretch;
  /** What starts each further line of it, in a list or a block quotation. */
  readonly newline: string;
  readonly #source: string;
  readonly #raw: string;
  /** For each character of `text`, its place in `#raw`. */
  readonly #places: number[] = [];

  constructor(node: Nodes, source: string) {
    this.node = node;
    this.#source = source;
    this.#raw = displayed(node);
    const inner = 'children' in node && node.children.every(({ position }) => position) ? node.children : [];
    const start = (inner[0] ?? node).position?.start.offset ?? 0;
    this.span = { start, end: (inner.at(-1) ?? node).position?.end.offset ?? start };
    this.newline = `\n${source.slice(source.slice(0, start).lastIndexOf('\n') + 1, start).replace(/[^>\t]/g, ' ')}`;

    let isAfterSpace = true;
    for (const { index, 0: sign } of this.#raw.matchAll(/[^\p{Cc}\p{Cf}]|[\t-\r]/gu)) {
      const isSpace = /\s/.test(sign);
      if (isSpace && isAfterSpace) continue;
      isAfterSpace = isSpace;
      this.text += isSpace ? ' ' : sign;
      this.#places.push(...(sign.length > 1 ? [index, index + 1] : [index]));
    }
  }

  /** What separates it from a further paragraph at its own depth. */
  get blankLine(): string {
    return this.newline.replace(/[ \t]+$/, '') + this.newline;
  }

  /** Its content as Markdown, with the marks in it. Whatever they do not touch stays as it was written. */
  marked(marks: Mark[], say: Say): string {
    if (marks.length === 0) return this.#source.slice(this.span.start, this.span.end);
    const placed = marks.map((mark) => ({
      ...mark,
      start: this.#places[mark.start] ?? 0,
      end: (this.#places[mark.end - 1] ?? 0) + 1,
    }));
    return this.node.type === 'code' ? this.#code(this.node, placed, say) : this.#inline(this.node, 0, placed, say);
  }

  #code({ value, lang }: Code, marks: Mark[], say: Say): string {
    const fence = '`'.repeat(Math.max(2, ...(value.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return [fence + (lang?.replaceAll('`', '') ?? ''), ...markedPlainText(value, marks, say).split('\n'), fence].join(
      this.newline,
    );
  }

  /** `start` is where the node's words start in the displayed text. */
  #inline(node: Nodes, start: number, all: Mark[], say: Say): string {
    const stretch = { start, end: start + displayed(node).length };
    const marks = all.filter((mark) => overlaps(mark, [stretch]));
    const written = node.position && this.#source.slice(node.position.start.offset, node.position.end.offset);
    if (marks.length === 0 && written) return written;

    if (CONTAINERS.has(node.type) && 'children' in node) {
      let at = start;
      const parts = node.children.map((child) =>
        this.#inline(child, (at += displayed(child).length) - displayed(child).length, marks, say),
      );
      return wrapped(parts.reduce(joined, ''), WRAPPERS[node.type] ?? '');
    }
    // A link or a piece of code stays whole, unless something in it is struck.
    if (node.type !== 'text' && written && marks.every(({ type }) => type !== 'struck'))
      return (
        written +
        notesAfter(
          marks.filter(({ end }) => end <= stretch.end),
          say,
        )
      );
    return this.#plain(stretch, marks, say);
  }

  #plain({ start, end }: Stretch, marks: Mark[], say: Say): string {
    const inside = marks.flatMap((mark) => [mark.start, mark.end]).filter((at) => at > start && at < end);
    const cuts = [...new Set([...inside, end])].toSorted((a, b) => a - b);
    const pieces = cuts.map((to, index) => {
      const from = cuts[index - 1] ?? start;
      const over = marks.filter((mark) => mark.start <= from && to <= mark.end);
      const strike = over.find(({ type }) => type === 'struck');
      if (strike) return strike.start === from ? textOf(strike, say) : '';
      const words = this.#raw.slice(from, to);
      const url = over.find((mark) => mark.type === 'statute')?.articles[0]?.url;
      const shown = (url ? markdownLink(words, url) : escapeMarkdown(words)).replaceAll('\n', this.newline);
      const isOwn = over.some(({ type }) => type === 'own_wording');
      return (
        wrapped(shown, isOwn ? '_' : '') +
        notesAfter(
          over.filter((mark) => mark.end === to),
          say,
        )
      );
    });
    return pieces.reduce(joined, '');
  }
}

function notesAfter(marks: Mark[], say: Say): string {
  return marks.map((mark) => escapeMarkdown(textOf(mark, say)).replace(/^./, ' $&')).join('');
}

/** A mark's closing bracket must not make a link with what follows, nor "!" a picture of a link. */
function joined(left: string, right: string): string {
  if (left.endsWith('!') && right.startsWith('[')) return `${left.slice(0, -1)}\\!${right}`;
  return left.endsWith(']') && /^[(:]/.test(right) ? `${left}\\${right}` : left + right;
}

/** Emphasis cannot open or close at a space. */
function wrapped(markdown: string, sign: string): string {
  return markdown.replace(/\S(?:[^]*\S)?/, (words) => sign + words + sign);
}

function displayed(node: Nodes): string {
  if (node.type === 'inlineCode') return NAME.test(node.value) ? node.value : `\`${node.value}\``;
  if (node.type === 'break') return ' ';
  if ('value' in node) return node.value;
  const label = 'children' in node ? node.children.map(displayed).join('') : 'alt' in node ? (node.alt ?? '') : '';
  if (node.type === 'definition') return [`[${node.label}]:`, node.url, node.title].join(' ');
  if (!('url' in node)) return label;
  // An e-mail address, or one that starts with www, is a link as it stands.
  const isBare =
    [label, `mailto:${label}`].includes(node.url) || (label.startsWith('www.') && node.url === `http://${label}`);
  return isBare ? label : `${label} ${node.url.replace(/[\s"<>]|[.,;:!?'’”»\]*_`]$/g, encodeSign)}`;
}

/** Keeps all of a link's target in one piece, so that none of it escapes the check. */
function encodeSign(sign: string): string {
  return Buffer.from(sign).toString('hex').replace(/../g, '%$&');
}
