import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { Readability } from '@mozilla/readability';
import sniffEncoding from 'html-encoding-sniffer';
import { convert } from 'html-to-text';
import { parseHTML } from 'linkedom';
import { problem } from '../base/problem.ts';
import { parse } from './parse.ts';

export interface Fetched {
  /** The page's address, or a file's name. */
  url: string;
  /** The Content-Type header, if there is one. */
  type: string;
  bytes: Uint8Array;
}

/** A page's article, a text as it is, or a document's passages with their numbers and pages. */
export async function textOf({ url, type, bytes }: Fetched): Promise<string> {
  const isDocument = ['%PDF', 'PK\x03\x04'].includes(String.fromCharCode(...bytes.subarray(0, 4)));
  if (isDocument || !/^text\/|json|xml/i.test(type)) {
    const { passages } = await parse({ name: url, bytes });
    const lines = passages.map(({ page, label, text }, at) =>
      [page !== (passages[at - 1]?.page ?? null) && `[Page ${page}]`, label, text].filter(Boolean).join(' '),
    );
    return lines.join('\n');
  }
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(type)?.[1];
  const text = legacyHookDecode(bytes, sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' }));
  return /html/i.test(type) ? articleOf(text, url) : text;
}

function articleOf(html: string, url: string): string {
  const { document } = parseHTML(html);
  for (const link of document.querySelectorAll('a[href]'))
    link.setAttribute('href', URL.parse(link.getAttribute('href') ?? '', url)?.href ?? '');
  // linkedom adds no body to a fragment, and Readability then throws.
  const article = /<body\b/i.test(html) ? new Readability(document).parse() : null;
  const selectors = [
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false, maxColumnWidth: 1000 } },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ];
  const text = convert(article?.content ?? html, { wordwrap: false, selectors }).trim();
  if (!text) throw problem('web.no_text');
  return [article?.title, text].filter(Boolean).join('\n\n');
}
