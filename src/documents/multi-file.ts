import { zipSync } from 'fflate';
import { shorten, tidy } from '../base/text.ts';
import type { File } from '../domain/document.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import { message, type Message } from '../texts/index.ts';
import { isAnnex } from './annexes.ts';
import { checkLength, checkPages } from './limits.ts';
import { withPassageIds } from './passages.ts';
import { inFile, ranges, withWarnings } from './warnings.ts';

export interface ParsedFile {
  name: string;
  reading: ParsedDocument;
}

/** Sorts the main contract first, and then the spreadsheets and the files whose name or title says that they are annexes. */
export function annexesLast<Given extends ParsedFile>(parts: Given[]): Given[] {
  const rank = ({ name, reading }: ParsedFile): number =>
    Number(isAnnex(name, reading.passages) || /\.(?:xls[xm]?|ods|[ct]sv)$/i.test(name));
  return parts.toSorted((a, b) => rank(a) - rank(b));
}

/** Returns a single file unchanged. Several are packed into one ZIP file, whose hash then identifies the set. */
export function combineFiles(given: (File & ParsedFile)[], unread: string[] = []): File & ParsedFile {
  const parts = annexesLast(given).map((part, at, all) => {
    const isTaken = all.findIndex(({ name }) => name === part.name) < at;
    return isTaken ? { ...part, name: `(${at + 1}) ${part.name}` } : part;
  });
  if (parts[0] && parts.length === 1) return parts[0];
  const entries = Object.fromEntries(parts.map(({ name, bytes }) => [name.replace(/[\\/]/g, '_'), bytes]));
  return {
    name: parts.map(({ name }) => name).join(' + '),
    bytes: zipSync(entries, { level: 0, mtime: '2000-01-01' }),
    reading: mergeDocuments(parts, unread),
  };
}

/** Several files as one contract. Each passage names its file, and keeps that file's own page and clause. */
export function mergeDocuments(given: ParsedFile[], unread: string[] = []): ParsedDocument {
  const parts = given.map(({ name, reading }) => ({ file: shorten(tidy(name), 60), ...reading }));
  const passages = parts.flatMap(({ file, passages: own }) => own.map((passage) => ({ file, ...passage })));
  const pages = parts.reduce((sum, part) => sum + (part.pages ?? 0), 0);
  checkPages(pages);
  checkLength(passages.reduce((sum, { text }) => sum + text.length, 0));

  const gaps = [
    ...unread.map((name) => shorten(tidy(name), 60)),
    ...parts
      .filter((part) => part.unreadPages.length > 0)
      .map((part) => inFile(part.file, `p. ${ranges(part.unreadPages)}`)),
  ];
  const warnings: Message[] = gaps.length > 0 ? [message('unread_file', { files: gaps.join('; ') })] : [];
  const longest = parts.toSorted((a, b) => b.passages.length - a.passages.length)[0];
  return withWarnings({
    format: 'several',
    reader: parts.some(({ reader }) => reader === 'docling') ? 'docling' : 'built-in',
    language: longest?.language ?? null,
    pages: pages || null,
    unreadPages: [],
    passages: withPassageIds(passages),
    withheld: parts.flatMap(({ file, withheld }) => withheld.map((one) => ({ file, ...one }))),
    warnings: [...warnings, ...parts.flatMap((part) => part.warnings)],
  });
}
