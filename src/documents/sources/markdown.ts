import type { Nodes } from 'mdast';
import { addressesIn } from '../../base/links.ts';
import { tidy } from '../../base/text.ts';
import type { Passage } from '../../domain/passage.ts';
import type { Language } from '../../texts/language.ts';
import { descendantsOf, parseMarkdown } from '../markdown-tree.ts';
import { quotedWordsOf, SourceCheck, type SourceCheckResult } from './check.ts';

const LEAVES = new Set(['paragraph', 'heading', 'tableCell', 'html', 'definition', 'code']);
/** Between backticks: the name of a file or a tool, or one of Nemo's commands. */
const NAME = /^(?:[\p{L}\d/-]+(?:_[a-z]+|[\p{L}\d_-]*\.[a-z]{2,4})|\p{L}[\p{L}-]*|agent (?:on|off|aan|uit))$/u;
/** "> Note: …" is an aside, and no quotation. */
const ASIDE = /^\p{Lu}\p{Ll}+ ?:/u;

/** What may follow the words of a block quotation: citations, and a source after a dash. */
const ATTRIBUTION = /(?: ?\[p\d+\]\.?)*(?: [—–] [^—–]{0,40}\d(?:\]|\))?)?$/;

/**
 * The source check for Markdown. It reads each block as it will be displayed, so that markup can hide nothing.
 * A block that passes stays as it was written, and one that does not becomes plain text with marks.
 */
export class MarkdownCheck {
  readonly #sources: SourceCheck;
  /** A code block is a draft, and no claim about a document. */
  readonly #drafts: SourceCheck;
  readonly #links: string[];
  readonly #hasDocuments: boolean;

  constructor(passages: Passage[], language: Language) {
    this.#sources = new SourceCheck(passages, language);
    this.#drafts = new SourceCheck([], language);
    this.#links = passages.flatMap(({ text }) => addressesIn(text));
    this.#hasDocuments = passages.length > 0;
  }

  check(markdown: string, known: string[]): SourceCheckResult & { hasDrafts: boolean } {
    const source = this.#sources.withPlainIds(markdown);
    const nodes = descendantsOf(parseMarkdown(source));
    const quotations = new Set(nodes.filter(({ type }) => type === 'blockquote').flatMap(descendantsOf));
    const result: SourceCheckResult = { text: '', removed: [], quoted: [] };
    let [written, read] = [0, 0];

    for (const node of nodes) {
      const { start = -1, end = -1 } = spanOf(node);
      if (!LEAVES.has(node.type) || start < read) continue;
      read = end;
      const shown = tidy(displayed(node));
      const isQuotation = this.#hasDocuments && quotations.has(node) && !ASIDE.test(shown);
      const claim = isQuotation ? inQuotationMarks(shown) : shown;
      const { text, removed, quoted } =
        node.type === 'code'
          ? this.#drafts.check(claim, [...known, ...this.#links])
          : this.#sources.check(claim, known);
      result.removed.push(...removed);
      result.quoted.push(...quoted);
      if (text === claim) continue;
      result.text += source.slice(written, start) + escapeMarkdown(text);
      written = end;
    }
    const hasDrafts = this.#hasDocuments && nodes.some(({ type }) => type === 'code');
    return { ...result, text: result.text + source.slice(written), hasDrafts };
  }
}

function inQuotationMarks(text: string): string {
  const at = text.search(ATTRIBUTION);
  return `"${quotedWordsOf(text.slice(0, at))}"${text.slice(at)}`;
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_~<|]|&(?=#?\w+;)|(?<=\])[(:]/g, '\\$&');
}

/** Where a block's content stands, without a heading's hashes or a cell's bars. */
function spanOf(node: Nodes): { start: number | undefined; end: number | undefined } {
  const parts = 'children' in node ? node.children : [node];
  return { start: parts[0]?.position?.start.offset, end: parts.at(-1)?.position?.end.offset };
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
  return `%${Buffer.from(sign).toString('hex')}`;
}
