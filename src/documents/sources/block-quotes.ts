import { within, type Pointers } from './pointers.ts';
import { announced, hasCue } from './presentation.ts';
import { quotedWordsOf, type Stretch } from './quotations.ts';
import { isTranslationOf } from './quote-marks.ts';
import type { Scope } from './scope.ts';

/** Models use a block quotation for a quote, but also for a translation, a proposal or a letter. */

export type BlockQuote =
  /** `ids` are the passages that it quotes. */
  | { is: 'quote'; ids: string[] }
  | { is: 'misquote'; words: Stretch }
  /** `ids` are its originals. */
  | { is: 'translation'; ids: string[] }
  | { is: 'own' | 'aside' };

/** The words that introduce a block quotation. */
export interface LeadIn {
  /** The last sentence before it. */
  sentence: string;
  heading: string;
  /** Those of that sentence, and those that close the block quotation. */
  pointers: Pointers['all'];
}

/** "> Note: …" is an aside, and no quotation. */
const LABEL = /^\p{Lu}[\p{L} ()]{1,30} ?: ?/u;
/** What may follow the words of a block quotation: citations, and a source after a dash or in brackets. */
const ATTRIBUTION =
  /(?: ?\[p\d+\]\.?)*(?: [—–] [^—–]{0,60}| [[(][^[(]{0,40}\d[^[(]{0,20}[\])]\.?)?(?: ?\[p\d+\]\.?)* ?$/;

export function blockQuoteOf(text: string, pointers: Pointers, lead: LeadIn, scope: Scope): BlockQuote {
  const { passages, articles, known } = scope;
  const tail = { start: text.search(ATTRIBUTION), end: text.length };
  const closing = within(tail, pointers.all);
  const end = closing.length > 0 ? tail.start : text.length;
  const label = LABEL.exec(text)?.[0] ?? '';
  const words = quotedWordsOf(text.slice(0, end));
  const readings = [words, quotedWordsOf(text.slice(label.length, end))].filter(Boolean);
  if (!words || /^[—–]/.test(text)) return { is: 'aside' };

  for (const reading of readings) {
    const ids = passages.holding(reading, pointers.ids.flatMap(idsOf)) ?? passages.holdingWithGaps(reading);
    if (ids) return { is: 'quote', ids };
    if (articles.holdingWithGaps(reading) || (known.has(reading) && closing.length === 0))
      return { is: 'quote', ids: [] };
  }

  const near = closing.length > 0 ? closing : lead.pointers;
  const originals = near.flatMap((pointer) => pointer.passages);
  const voice =
    announced(`${label} `) ?? announced(`${lead.sentence} `) ?? (hasCue('own', lead.heading) ? 'own' : null);
  const isCalledTranslation = [label, lead.sentence, lead.heading].some((one) => hasCue('translates', one));
  const isTranslation = isCalledTranslation ? voice !== 'source' : voice !== 'own';
  if (isTranslation && isTranslationOf(originals, words, scope)) return { is: 'translation', ids: near.flatMap(idsOf) };
  if (isCalledTranslation && voice !== 'source') return { is: 'translation', ids: closing.flatMap(idsOf) };
  if (voice === 'own') return { is: 'own' };
  if (closing.length === 0 && voice !== 'source' && hasCue('drafts', lead.sentence)) return { is: 'own' };
  if (label && !/^["“«]/.test(text.slice(label.length))) return { is: 'aside' };
  const isClaimed =
    voice === 'source' || closing.length > 0 || (lead.pointers.length > 0 && lead.sentence.endsWith(':'));
  return isClaimed ? { is: 'misquote', words: { start: 0, end } } : { is: 'own' };
}

function idsOf({ passages }: Pointers['all'][number]): string[] {
  return passages.map(({ id }) => id);
}
