import { languageOf } from '../../base/detect-language.ts';
import type { Passage } from '../../domain/passage.ts';
import { CitableTexts } from './citable.ts';
import { struck, withCaveat, type Mark } from './marks.ts';
import { isSaidOfDocuments, within, type Pointer } from './pointers.ts';
import { announced, hasCue } from './presentation.ts';
import { isDefinedTerm, isTerm, quotationsIn, type Stretch } from './quotations.ts';
import type { Claims, Scope } from './scope.ts';

/** Tells, in an answer or a file, a quote from the AI's own wording in quotation marks. */

interface Verdict {
  mark?: Mark;
  /** The passages to show with it. */
  quoted?: string[];
}

/** Enough of the documents to tell their language. */
const SAMPLE_PASSAGES = 40;
/** In words. */
const SHORTEST_SAMPLE = 8;

export function quoteMarks(claims: Claims, scope: Scope): { marks: Mark[]; quoted: string[] } {
  const verdicts = quotationsIn(claims.text).map(({ words, ...stretch }) => verdictOn(words, stretch, claims, scope));
  return { marks: verdicts.flatMap(({ mark }) => mark ?? []), quoted: verdicts.flatMap(({ quoted = [] }) => quoted) };
}

function verdictOn(words: string, stretch: Stretch, claims: Claims, scope: Scope): Verdict {
  const { passages, articles, known, drafts, documents } = scope;
  const hasDocuments = documents.all.length > 0;
  const sentence = claims.sentences.around(stretch);
  const { before } = sentence;
  const near = within(sentence, claims.pointers.all);
  const cited = near.flatMap((pointer) => pointer.passages);
  const ids = cited.map(({ id }) => id);
  const joins = (start: number, end: number, signs: RegExp): boolean =>
    start <= end && signs.test(claims.text.slice(start, end));
  const citations = near.filter(
    ({ start, end }) => joins(stretch.end, start, /^[.,]? ?[[(—–]? ?$/) || joins(end, stretch.start, /^[\])]? ?: $/),
  );
  const isCited = citations.length > 0;
  const isAnnouncedAsOwn = stretch.start === 0 && !isCited && announced(`${claims.leadIn} `) === 'own';
  const voice = isAnnouncedAsOwn ? 'own' : announced(before);

  const holding = passages.holding(words, ids) ?? passages.holdingWithGaps(words);
  // A rule's title stands above the passage that is cited for it.
  const titles = new CitableTexts(cited.flatMap(({ id, heading }) => (documents.withId(id) ? [] : (heading ?? []))));
  if (titles.has(words)) return {};
  // A statute, a rule or an earlier deal does not vouch for what this document is said to say.
  const lead = { sentence: before, pointers: near.filter(({ end }) => end <= stretch.start) };
  const isClaimed = voice !== 'own' && (isCited || (!claims.isDraft && !isTerm(words)));
  const isElsewhere = holding || known.has(words) || articles.has(words);
  const isOwnText =
    documents.holding(words) || documents.holdingWithGaps(words) || (isTerm(words) && documents.hasInAnyCase(words));
  if (isClaimed && isElsewhere && !isOwnText && isSaidOfDocuments(citations, lead, documents))
    return { mark: withCaveat(stretch, 'quote.elsewhere') };
  if (holding) {
    const isOnlyUsed = isDefinedTerm(words) || claims.isDraft || (isTerm(words) && voice !== 'source' && scope.isFile);
    return isOnlyUsed ? {} : { quoted: holding };
  }
  if (isTerm(words) && passages.hasInAnyCase(words)) return {};
  if (articles.holdingWithGaps(words) || known.has(words)) {
    const pointsAtDocument = within(sentence, claims.pointers.statutes).length === 0 && isCited;
    const isDocuments = pointsAtDocument || (voice === 'source' && hasCue('document', before) && !articles.has(words));
    return hasDocuments && isDocuments && voice !== 'own' ? { mark: withCaveat(stretch, 'quote.elsewhere') } : {};
  }

  // Where nothing can be quoted, or the whole block is shown as a draft, own wording needs no look of its own.
  const isMistakable = !claims.isDraft && scope.hasSources;
  const own: Verdict = isMistakable && !isDefinedTerm(words) ? { mark: { ...stretch, type: 'own_wording' } } : {};
  const unclear = isMistakable && hasDocuments ? { mark: withCaveat(stretch, 'quote.elsewhere') } : own;
  if (voice === 'own') return hasCue('translates', before) ? { ...own, quoted: ids } : own;
  if (drafts.has(words) && !isCited) return own;

  const isName = hasCue('names', before) || isDefinedTerm(words);
  const isSaid =
    voice === 'source' && (!isTerm(words) || (!isName && hasCue('says', before.split(' ').slice(-4).join(' '))));
  const isPointedAt = !claims.isDraft && !isTerm(words) && (isCited || (!isName && near.some(isHeld)));
  if (!isSaid && !isPointedAt) {
    if (!isTerm(words) && !near.every(isHeld) && !claims.isDraft)
      return { mark: withCaveat(stretch, 'mark.unchecked') };
    const isOwnTerm = isName || (scope.isFile && isTerm(words) && !isCited);
    return isOwnTerm && !(isCited && voice === 'source') ? own : unclear;
  }
  const originals = near.length > 0 ? cited : documents.all;
  if (!isTranslationOf(originals, words, scope)) return { mark: struck(stretch, 'quote') };
  return cited.length > 0 ? { mark: withCaveat(stretch, 'mark.translated'), quoted: ids } : unclear;
}

function isHeld({ passages }: Pointer): boolean {
  return passages.length > 0;
}

/** Words in another language than their source's cannot be meant as its very words. */
export function isTranslationOf(originals: Passage[], words: string, { documents, language }: Scope): boolean {
  if (originals.length === 0) return false;
  const original = sampleOf(originals);
  const [theirs, ours] = [new Set(wordsOf(original)), wordsOf(words)];
  // A misquote shares most of its words with the passage, whatever a guess at its language says.
  if (ours.filter((word) => theirs.has(word)).length * 2 >= ours.length) return false;
  const from = (isLongEnough(original) ? languageOf(original) : null) ?? languageOf(sampleOf(documents.all));
  const guess = languageOf(words);
  const to = (isLongEnough(words) ? guess : null) ?? language;
  return !!from && from !== to && from !== guess;
}

/** The language of a few words is often guessed wrong. */
function isLongEnough(text: string): boolean {
  return wordsOf(text).length >= SHORTEST_SAMPLE;
}

function sampleOf(passages: Passage[]): string {
  return passages
    .slice(0, SAMPLE_PASSAGES)
    .map(({ text }) => text)
    .join(' ');
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}
