// How many labelled spans the reader finds on the right page, and how many in one piece.
// Usage: npm run bench -- bench/reading.ts CONTRACTNLI_OR_CUAD_FOLDER [--misses]
import { readFileSync } from 'node:fs';
import { parse } from '../src/documents/parse.ts';
import { labelledIn } from './spans.ts';

const letters = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

const [folder = '', flag] = process.argv.slice(2);
const total = { files: 0, spans: 0, onPage: 0, whole: 0, warned: 0, markedUp: 0 };
for (const { path, spans } of labelledIn(folder)) {
  const { passages, withheld, unreadPages, warnings } = await parse({ name: path, bytes: readFileSync(path) });
  const printed = passages.map(({ label, text }) => letters(`${label ?? ''}${text}`));
  const all = printed.join('');
  const ownerOf = printed.flatMap((text, index) => Array.from(text, () => passages[index]));
  const pagesOf = (start: string): number[] => {
    const found = [];
    for (let at = all.indexOf(start); start && at >= 0; at = all.indexOf(start, at + 1)) found.push(ownerOf[at]);
    // A passage that runs over a page break is cited with both pages.
    return found.flatMap((one) => (one && 'boxes' in one.place ? one.place.boxes.map(([page]) => page) : []));
  };

  total.files += 1;
  total.markedUp += Number(warnings.some(({ code }) => code === 'marked_up' || code === 'unclear_marks'));
  total.warned += Number(withheld.length + unreadPages.length > 0);
  if (flag && withheld.length + unreadPages.length > 0)
    console.log(path, unreadPages, JSON.stringify(withheld).slice(0, 300));
  for (const { text, pages } of spans) {
    // CUAD marks where a label skips some text.
    const pieces = text.split('<omitted>').map(letters);
    const isOnPage = pagesOf((pieces[0] ?? '').slice(0, 40)).some((page) => pages.includes(page));
    const isWhole = pieces.every((piece) => all.includes(piece));
    total.spans += 1;
    total.onPage += Number(isOnPage);
    total.whole += Number(isWhole);
    if (flag && !(isOnPage && isWhole))
      console.log(
        isOnPage ? 'broken' : 'missed',
        path.slice(-30),
        pages.slice(0, 3),
        JSON.stringify(text.slice(0, 90)),
      );
  }
}
const share = (count: number): string => `${count} (${((100 * count) / total.spans).toFixed(1)}%)`;
console.log(
  `${total.files} PDFs, ${total.spans} spans: ${share(total.onPage)} on the right page, ${share(total.whole)} whole`,
);
console.log(`${total.warned} PDFs had text withheld or a page unread, and ${total.markedUp} were read as marked up`);
