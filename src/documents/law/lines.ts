import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { isUtf8 } from 'node:buffer';
import sniffEncoding from 'html-encoding-sniffer';
import { convert } from 'html-to-text';
import { parseHTML } from 'linkedom';
import { z } from 'zod';
import { problem } from '../../base/problem.ts';
import type { File } from '../../domain/document.ts';
import { formatOf } from '../format.ts';
import { checkEncoding } from '../parse.ts';

/** An official text as it was saved or fetched. */
export interface LawFile extends File {
  /** The Content-Type header, if it was fetched. */
  type?: string;
}

/** An act that another program has already split. */
const ArticleList = z.object({
  full_name: z.string().optional(),
  title: z.string().optional(),
  articles: z.array(z.object({ number: z.coerce.string(), title: z.string().nullish(), text: z.string() })),
});

/** Such a list often leaves the next chapter's headings after an article's last sentence. */
const NEXT_HEADINGS = /(?<=\.)(?:\n+[^\n.;:]+)+$/;

/** The boxes of a Justel page that hold its title, its table of contents and its text. */
const JUSTEL_BOXES = ['#list-title-1', '#list-title-2', '#list-title-3'];

/** The file's text, in lines that may be whole paragraphs or only as wide as a page. */
export async function plainTextOf(file: LawFile): Promise<string> {
  const format = /html/i.test(file.type ?? '') ? 'html' : await formatOf(file);
  if (format === 'html') return fromPage(file);
  if (format === 'pdf') return fromPdf(file);
  if (format !== 'text' && format !== 'markdown') throw problem('law.format', { type: format });
  const text = decode(file);
  return /^\s*\{/.test(text) ? fromJson(text) : withoutMarkdown(text);
}

/** Justel still serves Windows-1252, and a saved copy does not always say so. */
function decode({ bytes, type = '' }: LawFile): string {
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(type)?.[1];
  const stated = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'windows-1252' });
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : stated);
  checkEncoding(text);
  return text;
}

function fromPage(file: LawFile): string {
  // Justel leaves the angle brackets of its notes unescaped, as in "<L 2013-11-22/12, art. 5>".
  const html = decode(file).replace(/<(?=(?:[A-Z]{1,4} (?:\d|<a\b)|\p{L}+ (?:par|bij) ))/gu, '&lt;');
  const { document } = parseHTML(html);
  const isJustel = !!document.querySelector('#list-title-3');
  const boxes = isJustel ? JUSTEL_BOXES.map((box) => document.querySelector(box)?.outerHTML ?? '') : [html];
  const skipped = ['img', 'nav', 'footer', 'button', 'select', 'p.footnote', 'p.oj-note', 'p.note', 'p.modref'];
  const selectors = [
    ...skipped.map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'tr', 'td'].map((selector) => ({ selector, format: 'block' })),
    { selector: 'a', format: 'inline' },
  ];
  return convert(boxes.join(''), { wordwrap: false, selectors, limits: { maxInputLength: Infinity } });
}

async function fromPdf({ bytes }: File): Promise<string> {
  const { blocks, unreadPages } = await (await import('../pdf/read.ts')).readPdf(bytes, () => undefined);
  // A misread figure would be quoted as the law.
  if (unreadPages.length > 0 || blocks.some(({ ocr }) => ocr)) throw problem('law.scan');
  // The running header of a consolidated EU text holds its date.
  const margins = blocks.filter(({ kind }) => kind === 'margin').slice(0, 3);
  return [...margins, ...blocks.filter(({ kind }) => kind !== 'margin' && kind !== 'note')]
    .map(({ label, text }) => [label, text].filter(Boolean).join(' '))
    .join('\n');
}

function fromJson(text: string): string {
  const list = ArticleList.safeParse(JSON.parse(text)).data;
  if (!list) throw problem('law.no_articles');
  const articles = list.articles.map(
    ({ number, title, text: body }) => `Article ${number}\n${title ?? ''}\n${body.replace(NEXT_HEADINGS, '')}`,
  );
  return [list.full_name ?? list.title, ...articles].join('\n');
}

/** Copies of Justel in Markdown put its notes in backticks, and its title in front matter. */
function withoutMarkdown(text: string): string {
  return text
    .replace(/^(?:#+|title:|subTitle:|dateString:) +"?|\*\*/gm, '')
    .replace(/\[([^\]\n]*)\]\(https?:[^)\s]*\)/g, '$1')
    .replace(/`([^`\n]*)`/g, '<$1>');
}
