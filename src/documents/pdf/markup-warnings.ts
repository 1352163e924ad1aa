import { shorten } from '../../base/text.ts';
import { message, type Message } from '../../texts/index.ts';
import { ranges } from '../warnings.ts';
import type { Markup } from './markup.ts';

const LONGEST_LIST = 600;

/** Says which pages were marked up, and quotes the first changes. `pages` has each page's markup, in order. */
export function markupWarnings(pages: Markup[]): Message[] {
  const pagesWith = (has: (markup: Markup) => boolean): string =>
    ranges(pages.flatMap((markup, at) => (has(markup) ? [at + 1] : [])));
  const quoted = (text: string): string => `“${shorten(text, 80)}”`;
  const changes = pages
    .flatMap((markup) => markup.changes)
    .map(({ struck, inserted }) =>
      [struck && `−${quoted(struck)}`, inserted && `+${quoted(inserted)}`].join(' ').trim(),
    );
  const [marked, unclear] = [pagesWith((one) => one.changes.length > 0), pagesWith((one) => one.hasUnclearMarks)];
  return [
    ...(marked ? [message('marked_up', { pages: marked, changes: shorten(changes.join('; '), LONGEST_LIST) })] : []),
    ...(unclear ? [message('unclear_marks', { pages: unclear })] : []),
  ];
}
