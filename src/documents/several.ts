import { zipSync } from 'fflate';
import { message, type Message } from '../../cards/texts/index.ts';
import { shorten, tidy } from '../base/text.ts';
import { isAnnex } from './annexes.ts';
import { checkLength, checkPages } from './limits.ts';
import type { File } from './parse.ts';
import type { Reading } from './passage.ts';
import { numbered } from './passages.ts';
import { inFile, ranges, withWarnings } from './warnings.ts';

export interface Part {
  name: string;
  reading: Reading;
}

/** The terms first, and then what calls itself an annex. */
export function inOrder<Given extends Part>(parts: Given[]): Given[] {
  const rank = ({ name, reading }: Part): number => Number(isAnnex(name, reading.passages));
  return parts.toSorted((a, b) => rank(a) - rank(b));
}

/** One file as it is. Several are kept together in a ZIP file, whose hash then stands for them all. */
export function asOne(given: (File & Part)[], unread: string[] = []): File & Part {
  const parts = inOrder(given).map((part, at, all) => {
    const isTaken = all.findIndex(({ name }) => name === part.name) < at;
    return isTaken ? { ...part, name: `(${at + 1}) ${part.name}` } : part;
  });
  if (parts[0] && parts.length === 1) return parts[0];
  const entries = Object.fromEntries(parts.map(({ name, bytes }) => [name.replace(/[\\/]/g, '_'), bytes]));
  return {
    name: parts.map(({ name }) => name).join(' + '),
    bytes: zipSync(entries, { level: 0, mtime: '2000-01-01' }),
    reading: joined(parts, unread),
  };
}

/** Several files as one contract. Each passage names its file, and keeps that file's own page and clause. */
export function joined(given: Part[], unread: string[] = []): Reading {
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
    passages: numbered(passages),
    withheld: parts.flatMap(({ file, withheld }) => withheld.map((one) => ({ file, ...one }))),
    warnings: [...warnings, ...parts.flatMap((part) => part.warnings)],
  });
}
