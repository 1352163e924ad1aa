import { CitablePassages } from './citable.ts';
import { struck, withCaveat, type Mark } from './marks.ts';
import { within, type Pointers, type StatuteMention } from './pointers.ts';
import { hasCue } from './presentation.ts';
import { overlaps } from './quotations.ts';
import { actsIn, isOfStatute, SECTION } from './references.ts';
import type { Claims, Scope } from './scope.ts';
import { articleNumberOf } from './statutes.ts';

/** Checks the numbers in an answer or a file: a document's clause, a clause that the AI drafts, or a statute's article. */

type Reference = Pointers['clauses'][number];

/** The room for " of the " between a section and its act. */
const LONGEST_LINK = 9;
/** In brackets, "0.32 per km" and "1.5x" have the form of a clause's number. */
const AMOUNT = /^(?:0|[\d.]+ ?(?:[x×/]|per |par ))/;

export function referenceMarks(claims: Claims, scope: Scope): Mark[] {
  const { text, pointers } = claims;
  const { law, passages } = scope;
  const unknownActs = actsIn(text, law.acts).filter(({ act, start, end }) => {
    const isInSource = passages.hasInAnyCase(text.slice(start, end)) || (!!act && passages.namesAct(act));
    return !isInSource && !law.acts.some((held) => held.act === act);
  });
  // "Section 7 of the Data Act" is one statute, with one mark.
  const sections = pointers.clauses.filter(({ keys }) => keys.some(isOfStatute));
  const named = unknownActs.filter(
    (act) => !overlaps(act, pointers.statutes) && !overlaps({ ...act, start: act.start - LONGEST_LINK }, sections),
  );
  return [
    ...pointers.statutes.flatMap((mention) => statuteMarks(mention, scope)),
    ...named.map((act) => withCaveat(act, 'mark.unchecked')),
    ...pointers.clauses
      .filter((reference) => reference.keys.some(isOfStatute) || !isVouchedFor(reference, claims, scope))
      .flatMap((reference) => clauseMarks(reference, claims, scope)),
  ];
}

/** A statute, a rule or an earlier deal vouches for a number only in a sentence that cites it. */
function isVouchedFor(reference: Reference, claims: Claims, { documents, passages, known }: Scope): boolean {
  if (documents.all.length === 0) return reference.keys.every((key) => passages.hasNumber(key) || known.hasNumber(key));
  const sentence = claims.sentences.around(reference);
  const cited = new CitablePassages(within(sentence, claims.pointers.ids).flatMap((pointer) => pointer.passages));
  // The "art. 28 GDPR" of a rule gives an article 28, and no clause 28.
  const asMeant = (key: string): string => (isOfDocument(sentence.after) ? key.replace(/^article/, 'clause') : key);
  return reference.keys.every(
    (key) => documents.hasNumber(key) || cited.hasNumber(key) || known.hasNumber(asMeant(key)),
  );
}

function isOfDocument(after: string): boolean {
  return hasCue('document', /^ (?:of|du|de|van) \S+ ?\S*/.exec(after)?.[0] ?? '');
}

function statuteMarks({ start, end, articles }: StatuteMention, { passages, known }: Scope): Mark[] {
  const absent = articles.filter(({ state }) => state === 'absent');
  // To say that the contract or the person cites an article that does not exist, an answer must name it.
  if (absent.some(({ reference }) => !passages.citesStatute(reference) && !known.citesStatute(reference)))
    return [struck({ start, end }, 'statute')];
  const found = articles.flatMap((one) => (one.state === 'found' ? one.article : []));
  const marks: Mark[] = found.length > 0 ? [{ start, end, type: 'statute', articles: found }] : [];
  if (found.length === articles.length) return marks;
  return [...marks, withCaveat({ start, end }, absent.length > 0 ? 'mark.not_in_act' : 'mark.unchecked')];
}

/** For a number that no document has. */
function clauseMarks(reference: Reference, claims: Claims, scope: Scope): Mark[] {
  const { keys } = reference;
  if (keys.some(isOfStatute)) return [withCaveat(reference, 'mark.unchecked')];
  if (keys.every((key) => scope.drafts.hasNumber(key) || scope.documents.hasNumber(key))) return [];
  if (AMOUNT.test(claims.text.slice(reference.start, reference.end + 5))) return [];

  const sentence = claims.sentences.around(reference);
  const lastWords = (count: number): string =>
    sentence.before
      .split(' ')
      .slice(-count - 1)
      .join(' ');
  const nextWords = sentence.after.split(' ').slice(0, 5).join(' ');
  const isCited = within(sentence, claims.pointers.ids).length > 0;
  const isSaid = hasCue('says', nextWords) && !hasCue('own', `${nextWords} `);
  if (hasCue('invents', lastWords(isSaid ? 1 : 5)) || hasCue('isNew', nextWords) || hasCue('here', nextWords))
    return [];

  const asStatute = isOfDocument(sentence.after) ? null : bareArticleMark(reference, claims, scope, isCited);
  if (asStatute) return [asStatute];
  if (scope.documents.all.length === 0 && !isCited) return [];
  // Another source has this number, and the sentence may well speak of that one.
  const mayBeOthers = hasCue('elsewhere', sentence.before + sentence.after) || !/^(?:clause|annex)/.test(keys[0] ?? '');
  if (mayBeOthers && !isOfDocument(sentence.after) && keys.every((key) => scope.passages.hasNumber(key)))
    return claims.isDraft ? [] : [withCaveat(reference, 'mark.not_in_document')];
  if (isSaid || isCited) return [struck(reference, 'reference')];
  if (claims.isDraft) return [];

  // A file may be a contract or an annex itself, and may speak of papers that Nemo was not given.
  if (scope.isFile && keys.every((key) => key.startsWith('annex.'))) return [];
  const isDenied = hasCue('denies', lastWords(3)) || hasCue('denies', nextWords);
  const isUnclear = scope.isFile || isDenied || keys.every((key) => scope.titles.hasNumber(key));
  return [isUnclear ? withCaveat(reference, 'mark.not_in_document') : struck(reference, 'reference')];
}

/** "Article 41", after "Article 23 CMR", is a statute's too. Its act is a guess, so it is never struck as absent. */
function bareArticleMark(reference: Reference, claims: Claims, scope: Scope, isCited: boolean): Mark | null {
  const { start, end, keys } = reference;
  const words = claims.text.slice(start, end);
  const number = articleNumberOf(/(?:[IVX]+\. ?)?\d[\w./:]*\w|\d/.exec(words)?.[0] ?? '');
  const isArticle = /^art/i.test(words);
  const same = (isArticle || /^\d/.test(words)) && scope.statutes.find(({ article }) => article === number);
  const lookup = same && keys.length === 1 ? scope.law.lookUp(same) : null;
  if (lookup?.state === 'found') return { start, end, type: 'statute', articles: [lookup.article] };
  if (same) return withCaveat(reference, 'mark.unchecked');
  if (claims.isDraft || isCited || keys.every((key) => scope.titles.hasNumber(key))) return null;
  const isLaw = isArticle
    ? scope.namesLaw || (scope.documents.all.length === 0 && !scope.isFile)
    : (SECTION.test(words) && scope.citesSections) || (/^(?:§|para)/i.test(words) && scope.statutes.length > 0);
  return isLaw ? withCaveat(reference, 'mark.unchecked') : null;
}
