import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { parseHTML } from 'linkedom';
import { encodingOf } from '../base/decode-text.ts';
import { problem } from '../base/problem.ts';
import { tidy } from '../base/text.ts';
import { message } from '../texts/index.ts';
import { inParagraph, pageless, type Block, type ExtractedBlocks } from './block.ts';
import { parseListStart, toLetters, toRoman } from './label.ts';
import { checkLength, LONGEST_ROW } from './limits.ts';
import { paragraphsOf } from './plain-text.ts';
import { asSuperscript } from './superscript.ts';

type UnlocatedBlock = Omit<Block, 'locate'>;

/** What is used of linkedom's nodes, whose own types are the browser's. */
interface Node {
  nodeType: number;
  textContent: string;
}

interface Element extends Node {
  localName: string;
  parentElement: Element | null;
  children: Element[];
  childNodes: Node[];
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  querySelectorAll(selector: string): Element[];
  remove(): void;
}

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
const SKIPPED = /^(?:head|title|script|style|noscript|template|svg|nav|button|select|iframe)$/;
const INLINE =
  /^(?:a|abbr|b|bdi|br|cite|code|em|font|i|img|input|ins|label|mark|o:p|q|small|span|strong|su[bp]|time|u|wbr)$/;
const HIDDEN_STYLE =
  /display: ?none|visibility: ?hidden|opacity: ?0(?![.\d])|font-size: ?(?:0(?![.\d])|[0-2](?:\.\d+)?p[xt])|(?:left|top|indent): ?-\d{4}/i;
const STRUCK_STYLE = /text-decoration(?:-line)?:[^;]*line-through/i;
const WHITE = /(?<![\w-])color: ?(?:white|transparent|#f{3}(?:f{3})?\b|rgb\(255, ?255, ?255\))/i;
const SHADED = /background(?:-color)?: ?(?!\s|white|#f{3}|none|transparent)/i;
const COUNTERS: [RegExp, (value: number) => string][] = [
  [/^a$|lower-(?:alpha|latin)/, toLetters],
  [/^A$|upper-(?:alpha|latin)/, (value) => toLetters(value).toUpperCase()],
  [/^i$|lower-roman/, toRoman],
  [/^I$|upper-roman/, (value) => toRoman(value).toUpperCase()],
];
/** A page with less text than this that asks to sign in is a login page, downloaded in place of the file. */
const SHORTEST_CONTRACT = 1000;

/** Terms saved from the web, or the body of an e-mail. Nothing that it links to is fetched. */
export function readHtml(bytes: Uint8Array): ExtractedBlocks {
  const html = legacyHookDecode(bytes, sniffEncoding(bytes, { defaultEncoding: encodingOf(bytes) }));
  if (html.includes('\ufffd'))
    throw problem('file.encoding', { line: html.split('\ufffd', 1)[0]?.split('\n').length ?? 1 });
  const { document } = parseHTML(`<div>${html.replace(/<!doctype[^>]*>/i, '')}</div>`);
  const root = document.documentElement as unknown as Element;
  const styles = stylesIn(root);

  const hidden = [...root.querySelectorAll('*')].filter((element) => isHidden(element, styles));
  const struck = [...root.querySelectorAll('*')].filter(
    (element) => /^(?:del|s|strike)$/.test(element.localName) || STRUCK_STYLE.test(styles(element)),
  );
  for (const element of [...hidden, ...struck]) element.remove();
  const blocks = blocksOf(root, styles, 0).map((block, index) => ({ ...block, locate: inParagraph(index) }));
  const text = blocks.map((block) => block.text).join(' ');
  checkLength(text.length);
  const asksToSignIn =
    /type=["']?password/i.test(html) || /\b(?:sign|log)[ -]?in\b|connectez-vous|aanmelden/i.test(text);
  if (text.length < SHORTEST_CONTRACT && asksToSignIn) throw problem('file.web_page');

  const texts = hidden.map((element) => tidy(inlineText(element))).filter(Boolean);
  return {
    ...pageless(blocks),
    withheld: texts.map((words) => ({ why: 'hidden', text: words, page: null })),
    warnings: struck.length > 0 ? [message('struck_text')] : [],
  };
}

type Styles = (element: Element) => string;

/** What an element's attribute and the page's own style sheets say of it. Rules for print or small screens do not count. */
function stylesIn(root: Element): Styles {
  const declared = new Map<Element, string>();
  for (const { textContent } of root.querySelectorAll('style')) {
    const sheet = textContent.replace(/\/\*[^]*?\*\/|<!--|-->|@[^{]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}/g, '');
    for (const [, selectors = '', rule] of sheet.matchAll(/(?<=^|\})([^{}]+)\{([^{}]*)\}/g)) {
      const plain = selectors
        .split(',')
        .filter((selector) => /^(?!.*[.#](?![a-z_]))[\w.#][\w.# >-]*$/i.test(selector.trim()));
      for (const element of plain.length > 0 ? root.querySelectorAll(plain.join()) : [])
        declared.set(element, `${declared.get(element) ?? ''};${rule}`);
    }
  }
  return (element) => `${declared.get(element) ?? ''};${element.getAttribute('style') ?? ''}`;
}

function isHidden(element: Element, styles: Styles): boolean {
  const style = `${styles(element)};color:${element.getAttribute('color')}`;
  if (element.hasAttribute('hidden') || HIDDEN_STYLE.test(style)) return true;
  const isShaded = (one: Element | null): boolean =>
    !!one && (one.hasAttribute('bgcolor') || SHADED.test(styles(one)) || isShaded(one.parentElement));
  return WHITE.test(style) && !isShaded(element);
}

function blocksOf(element: Element, styles: Styles, depth: number): UnlocatedBlock[] {
  const name = element.localName;
  if (SKIPPED.test(name)) return [];
  if (/^h[1-6]$/.test(name)) return [{ kind: 'heading', level: Number(name[1]), text: tidy(inlineText(element)) }];
  if (name === 'pre') return paragraphs(element.textContent);
  if (name === 'ol') return itemsOf(element, styles, depth);

  const inner = name === 'ul' ? depth + 1 : depth;
  const parts: (UnlocatedBlock[] | string)[] = [];
  for (const node of element.childNodes) {
    if (isElement(node) && !INLINE.test(node.localName)) parts.push(blocksOf(node, styles, inner));
    else parts.push((typeof parts.at(-1) === 'string' ? (parts.pop() as string) : '') + inlineText(node));
  }
  const cells = parts
    .map((part) => (typeof part === 'string' ? paragraphs(part) : part))
    .filter((cell) => cell.length > 0);
  if (name !== 'tr' || cells.length < 2) return cells.flat();
  const text = cells.map((cell) => cell.map((block) => block.text).join(' ')).join(' | ');
  return text.length > LONGEST_ROW ? cells.flat() : [{ kind: 'table', text }];
}

function itemsOf(list: Element, styles: Styles, depth: number): UnlocatedBlock[] {
  const type = list.getAttribute('type') ?? styles(list);
  const write = COUNTERS.find(([form]) => form.test(type))?.[1] ?? String;
  const isDrawn = !/list-style(?:-type)?: ?none/.test(type);
  let value = (parseListStart(list.getAttribute('start')) ?? 1) - 1;
  return [...list.children].flatMap((item) => {
    const [first, ...rest] = blocksOf(item, styles, depth + 1);
    if (!first || item.localName !== 'li') return first ? [first, ...rest] : [];
    value = parseListStart(item.getAttribute('value')) ?? value + 1;
    return [{ ...first, label: isDrawn ? `${write(value)}.` : undefined, depth }, ...rest];
  });
}

function inlineText(node: Node): string {
  if (!isElement(node)) return node.nodeType === TEXT_NODE ? node.textContent.replace(/\s+/g, ' ') : '';
  if (node.localName === 'br') return '\n';
  if (/^(?:checkbox|radio)$/i.test(node.getAttribute('type') ?? '')) return node.hasAttribute('checked') ? '☒' : '☐';
  const text = SKIPPED.test(node.localName) ? '' : [...node.childNodes].map(inlineText).join('');
  if (node.localName === 'sup') return asSuperscript(text);
  return INLINE.test(node.localName) ? text : `\n\n${text}\n\n`;
}

function paragraphs(text: string): UnlocatedBlock[] {
  return paragraphsOf(text.split('\n')).map((one) => ({ kind: 'body', text: one }));
}

function isElement(node: Node): node is Element {
  return node.nodeType === ELEMENT_NODE;
}
