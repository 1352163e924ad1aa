import { shorten } from '../base/text.ts';
import type { ParsedDocument, WithheldText } from '../domain/passage.ts';
import { message, type Message } from '../texts/index.ts';
import { missingAnnexes } from './annexes.ts';

const LONGEST_EXCERPT = 400;

/** The warnings computed from a whole document, which are computed again when several documents are merged. */
const DERIVED = ['unread_pages', 'ocr', 'hidden_text', 'addresses_ai', 'missing_annex', 'unticked'];

/** Adds what a lawyer must know of how the document was read. */
export function withWarnings(reading: ParsedDocument): ParsedDocument {
  const { passages, unreadPages, withheld } = reading;
  const scanned = Map.groupBy(
    passages.filter(({ ocr }) => ocr),
    ({ file }) => file,
  );
  const ocr = [...scanned].map(([file, read]) => inFile(file, ranges([...new Set(read.map(({ page }) => page ?? 1))])));
  const [hidden, addressed] = [excerptOf(withheld, 'hidden'), excerptOf(withheld, 'addresses_ai')];
  const annexes = missingAnnexes(passages).join(', ');
  const unticked = quoted(passages.filter(({ kind }) => kind === 'unticked'));
  const derived: (Message | '' | false)[] = [
    unreadPages.length > 0 && message('unread_pages', { pages: ranges(unreadPages) }),
    hidden && message('hidden_text', { text: hidden }),
    addressed && message('addresses_ai', { text: addressed }),
    unticked && message('unticked', { text: unticked }),
    annexes && message('missing_annex', { annexes: shorten(annexes, LONGEST_EXCERPT) }),
    ocr.length > 0 && message('ocr', { pages: ocr.join('; ') }),
  ];
  const own = new Map(reading.warnings.map((warning) => [JSON.stringify(warning), warning]));
  const kept = [...own.values()].filter(({ code }) => !DERIVED.includes(code));
  return { ...reading, warnings: [...derived.filter((warning) => !!warning), ...kept] as Message[] };
}

function excerptOf(withheld: WithheldText[], why: WithheldText['why']): string {
  return quoted(withheld.filter((one) => one.why === why));
}

function quoted(found: Pick<WithheldText, 'text' | 'page' | 'file'>[]): string {
  const texts = found.map(({ text, page, file }) => {
    const where = [file, page && `p. ${page}`].filter(Boolean).join(', ');
    return `“${shorten(text, Math.max(80, LONGEST_EXCERPT / found.length))}”${where && ` (${where})`}`;
  });
  return shorten(texts.join('; '), LONGEST_EXCERPT * 2);
}

export function inFile(file: string | undefined, pages: string): string {
  return file ? `${pages} (${file})` : pages;
}

/** `[2, 3, 4, 9]` gives "2–4, 9". */
export function ranges(unsorted: number[]): string {
  const numbers = unsorted.toSorted((a, b) => a - b);
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(', ');
}
