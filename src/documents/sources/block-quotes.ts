import { isSaidOfDocuments, within, type Pointers } from './pointers.ts';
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

const LABEL = /^\p{Lu}[\p{L} ()]{1,30} ?: ?/u;
/** "> Note: …" is an aside, and no quotation. */
const REMARK =
  /^(?:Note|NB|Tip|Warning|Caution|Important|Source|Remarque|Attention|Conseil|Let op|Opmerking|Belangrijk|Bron)\b/u;
const ORIGINAL =
  /^(?:Origin[ae]|Oorspronkelijk|Texte? (?:origin|actuel)|Current (?:text|wording)|Huidige tekst|Quote|Citation|Citaat|Verbatim)/u;
/** "> — clause 4.1" signs a quotation. A whole sentence after the dash does not. */
const SIGNATURE = /^[—–](?!(?: \S+){4,} \p{Ll}{3,}[.!](?: ?\[p\d+\])*$)/u;
/** What may follow the words of a block quotation: citations, and a source after a dash or in brackets. */
const ATTRIBUTION =
  /(?: ?\[p\d+\]\.?)*(?: [—–] [^—–]{0,60}| [[(][^[(]{0,40}\d[^[(]{0,20}[\])]\.?)?(?: ?\[p\d+\]\.?)* ?$/;

export function blockQuoteOf(text: string, pointers: Pointers, lead: LeadIn, scope: Scope): BlockQuote {
  const { passages, documents, articles, known, amendments } = scope;
  const tail = { start: text.search(ATTRIBUTION), end: text.length };
  const closing = within(tail, pointers.all);
  const end = closing.length > 0 ? tail.start : text.length;
  const label = LABEL.exec(text)?.[0] ?? '';
  const words = quotedWordsOf(text.slice(0, end));
  const readings = [words, quotedWordsOf(text.slice(label.length, end))].filter(Boolean);
  if (!words || SIGNATURE.test(text)) return { is: 'aside' };

  // A statute, a rule, an earlier deal or an amendment does not vouch for what this document is said to say.
  const isOfDocuments = isSaidOfDocuments(closing, lead, documents);
  const citable = isOfDocuments ? documents : passages;
  for (const reading of readings) {
    const ids = citable.holding(reading, pointers.ids.flatMap(idsOf)) ?? citable.holdingWithGaps(reading);
    if (ids) return { is: 'quote', ids };
    if (isOfDocuments) continue;
    if (amendments.has(reading)) return { is: 'own' };
    if (articles.holdingWithGaps(reading) || (known.has(reading) && closing.length === 0))
      return { is: 'quote', ids: [] };
  }

  const near = closing.length > 0 ? closing : lead.pointers;
  const originals = near.flatMap((pointer) => pointer.passages);
  const isOriginal = ORIGINAL.test(label);
  const voice =
    announced(`${label} `) ??
    (isOriginal ? 'source' : null) ??
    announced(`${lead.sentence} `) ??
    (hasCue('own', lead.heading) ? 'own' : null);
  const isCalledTranslation = [label, lead.sentence, lead.heading].some((one) => hasCue('translates', one));
  const isTranslation = isCalledTranslation ? voice !== 'source' : voice !== 'own' && !isOriginal;
  if (isTranslation && isTranslationOf(originals, words, scope)) return { is: 'translation', ids: near.flatMap(idsOf) };
  if (isCalledTranslation && voice !== 'source') return { is: 'translation', ids: closing.flatMap(idsOf) };
  if (voice === 'own') return { is: 'own' };
  if (closing.length === 0 && voice !== 'source' && hasCue('drafts', lead.sentence)) return { is: 'own' };
  const isAnnounced = voice === 'source' || (lead.pointers.length > 0 && lead.sentence.endsWith(':'));
  if (label && !/^["“«]/.test(text.slice(label.length))) {
    // Where a remark could be read as a quote, it is shown as the AI's own.
    if (REMARK.test(label)) return { is: isAnnounced ? 'own' : 'aside' };
    if (!isAnnounced) return { is: closing.length > 0 ? 'own' : 'aside' };
  }
  return isAnnounced || closing.length > 0 ? { is: 'misquote', words: { start: 0, end } } : { is: 'own' };
}

function idsOf({ passages }: Pointers['all'][number]): string[] {
  return passages.map(({ id }) => id);
}
