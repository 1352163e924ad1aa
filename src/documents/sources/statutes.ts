import type { ActNames, StatuteReference } from '../../domain/law.ts';
import { actAt, FOREIGN_BEFORE, type ActMention } from './acts.ts';

/** Finds the articles of statutes that a text cites: "art. 5.88, § 2 BW", "GDPR, art. 28(3)", "artikelen 4 tot 7 WER". */

const LATIN = 'bis|ter|quater|quinquies|sexies|septies|octies|novies|nonies|decies|undecies|duodecies';
export const ARTICLE_NUMBER = `(?:[IVX]+\\. ?|[LRD]\\.? ?)?\\d+(?:er)?(?:[.:]\\d+)*(?: ?(?:${LATIN})|[a-z])?(?:/\\d+(?:${LATIN})?)*(?![\\p{L}\\d])`;

const ORDINAL =
  '(?:eerste|tweede|derde|vierde|vijfde|zesde|laatste|first|second|third|fourth|last|\\d+(?:er|e|de|ste))';
const PART = [
  '§§? ?\\d+(?:er|bis|ter)?(?:/\\d+)?',
  '\\((?:\\d{1,2}|[a-z]|[ivx]+)\\)',
  '(?:paragraphe?|paragraaf|para?\\.|lid|alinéa|al\\.|point|punt) ?\\d+(?:er)?',
  `${ORDINAL} (?:lid|alinéa|paragraph)`,
  '\\d{1,2}°',
  '(?:(?:point|punt|onder|sous|sub) \\(?)?[a-z]\\)',
].join('|');
const PARTS = `(?:,? ?(?:${PART})(?: (?:and|et|en) (?:${PART}))?)*`;
const UP_TO = ' (?:to|à|tot en met|tot|t/m) | ?– ?|-';
const ITEM = `(${ARTICLE_NUMBER})(${PARTS})`;
const ARTICLE_WORD = '(?:articles?|artikel(?:en|s)?|art[ts]?\\.?) ?';
const MENTION = new RegExp(
  `(?<![\\p{L}\\d])${ARTICLE_WORD}${ITEM}(?:(?:,? (?:and|or|et|ou|en|of|&|juncto) |, ?|${UP_TO})(?:${ARTICLE_WORD})?${ITEM})*` +
    '(?: (?:et seq\\.|ff\\.|e\\.v\\.|et s\\.|et suivants|en volgende))?',
  'giu',
);
const ITEMS = new RegExp(`(${UP_TO})?${ITEM}`, 'giu');
const PARAGRAPH = /^,? ?(?:§§? ?|\(|(?:paragraphe?|paragraaf|para?\.|lid) ?)(\d+(?:bis|ter)?(?:\/\d+)?)/i;
const BOOK = '(?:livre|boek|book) (?:\\d+|[IVX]+)';
/** What stands between an article and its act: ", of the ", " du livre 5 du ", " (". */
const LINK = new RegExp(`^[*_]*,? \\(?[*_]*(?:(?:of|the|du|de|la|van|het|uit|in|${BOOK},?) |l['’])*[*_]*`, 'iu');
const BEFORE_ARTICLE = new RegExp(`^[*_)]*(?:, ${BOOK})?[,:]? \\(?$`, 'iu');
const LONGEST_NAME = 220;

/** "1er" and "VI. 91/5" as `1` and `VI.91/5`. */
export function articleNumberOf(printed: string): string {
  return printed
    .replace(/\s|(?<=\d)er\b/g, '')
    .toLowerCase()
    .replace(/^[a-z]+/, (book) => book.toUpperCase());
}

/** In the order of the text. An article that names no act is left out, as it may be a contract's own. */
export function statutesIn(original: string, held: ActNames[] = []): StatuteReference[] {
  // Each replacement is one character for one, so that places hold in the original.
  const text = original.replace(/[^\S\n]/g, ' ').replaceAll('‑', '-');
  let taken = 0;
  return [...text.matchAll(MENTION)].flatMap(({ index, 0: mention }) => {
    const found = actAfter(text, index, index + mention.length, held) ?? actBefore(text, taken, index, mention, held);
    if (!found) return [];
    const { start, end, act, subject } = found;
    taken = end;
    return articlesIn(mention).map((one) => ({
      start,
      end,
      // "6:94 BW" is the Dutch code, and "1231-5 du Code civil" the French one.
      act: act?.endsWith('civil-code') && /[:-]/.test(one.article) ? null : act,
      ...(subject !== undefined && { subject }),
      ...one,
    }));
  });
}

type Placed = ActMention & { start: number; end: number };

function actAfter(text: string, start: number, end: number, held: ActNames[]): Placed | null {
  const link = LINK.exec(text.slice(end, end + 60))?.[0];
  const from = end + (link?.length ?? 0);
  const found = link ? actAt(text.slice(from, from + LONGEST_NAME), held) : null;
  if (!found) return null;
  const closes = link?.includes('(') && text[from + found.length] === ')';
  return { ...found, start, end: from + found.length + Number(!!closes) };
}

/** As in "Code civil, art. 5.74". A name before `taken` belongs to the mention before this one. */
function actBefore(text: string, taken: number, index: number, mention: string, held: ActNames[]): Placed | null {
  const from = Math.max(taken, index - LONGEST_NAME);
  const before = text.slice(from, index);
  for (const word of before.matchAll(/(?<![\p{L}\d])\p{L}/gu)) {
    const found = actAt(before.slice(word.index), held);
    if (!found) continue;
    const rest = before.slice(word.index + found.length).replace(found.subject ? ` ${found.subject}` : '', '');
    if (!BEFORE_ARTICLE.test(rest)) continue;
    // A word that opens a sentence, as in "The Civil Code", must not hide the known name after it.
    const inner = found.act ? null : actBefore(text, from + word.index + 1, index, mention, held);
    const isForeign = FOREIGN_BEFORE.test(before.slice(word.index));
    return inner?.act && !isForeign ? inner : { ...found, start: from + word.index, end: index + mention.length };
  }
  return null;
}

/** A range gives its two ends. */
function articlesIn(mention: string): Pick<StatuteReference, 'article' | 'paragraph'>[] {
  const articles: Pick<StatuteReference, 'article' | 'paragraph'>[] = [];
  const numbers = mention.replace(new RegExp(ARTICLE_WORD, 'gi'), '');
  for (const [, link, printed = '', parts = ''] of numbers.matchAll(ITEMS)) {
    const [article, last] = [articleNumberOf(printed), articles.at(-1)];
    // "44-46" is a range, and "1231-5" is one number.
    if (last && link === '-' && Number(article) < Number.parseInt(last.article.replace(/^\D+/, '')))
      last.article += `-${article}`;
    else articles.push({ article, paragraph: PARAGRAPH.exec(parts)?.[1] ?? null });
  }
  return articles;
}
