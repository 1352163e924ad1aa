import { OWN_WORDING_SIGN } from '../../documents/prose.ts';
import { wordsOf } from '../../documents/search.ts';
import { wordingSetApartIn } from '../../documents/sources/blocks.ts';
import { amendedText, markupOf } from '../../domain/markup.ts';
import { namesRule } from './review-prompt.ts';
import type { KnownReview } from './reviews.ts';

/** Keeps what is internal out of a text for the other side. */

const LETTER =
  '(?:e-?mail|mail|letter|note|message|reply|response|courriel|courrier|lettre|réponse|brief|bericht|antwoord)';
const OTHER_SIDE =
  "(?:other (?:side|party)|counterparty|opposing counsel|supplier|vendor|customer|their (?:lawyer|counsel)|autre partie|partie adverse|contrepartie|fournisseur|prestataire|leur (?:avocat|conseil)|tegenpartij|wederpartij|andere partij|leverancier|klant|hun advocaat)(?!['’]s| contract| agreement)";
const WRITES = /(?<!\p{L})(?:write|draft|prepare|compose|r[ée]dig|[ée]cri|pr[ée]par|schrijf|opstel|stel|maak)/iu;
const FOR_OTHER_SIDE = new RegExp(
  [
    `cover(?:ing)? ${LETTER}`,
    `${LETTER} d['’]accompagnement`,
    `begeleid\\p{L}* ?(?:${LETTER}|schrijven)`,
    'negotiation letter|lettre de négociation|onderhandelingsbrief',
    `${LETTER} (?:to|for|à|au|pour|aan|naar|voor) (?:the |our |le |la |l['’]|notre |de |onze )?${OTHER_SIDE}`,
  ].join('|'),
  'iu',
);
const FOR_COLLEAGUE =
  /(?<!\p{L})(?:internal|interne?|(?:to|for|à|au|pour|aan|voor) (?:my|our|the|mon|ma|notre|le|la|mijn|onze|de) (?:boss|manager|board|team|colleague|cfo|ceo|direction|équipe|collègue|directie|collega))/iu;
const SAYS_NOT = /(?:nothing|no|not|without|rien d['’]|sans|niets|geen|zonder) ?(?:anything |\p{L}+ )?intern\p{L}*/giu;
const LETTER_OPENING =
  /^[*_]*(?:Dear|Ch[eè]re?s?|Madame|Monsieur|Maître|Geachte|Beste|(?:Hi|Hello|Bonjour|Hallo|Dag)(?=.{0,40},[*_ ]*$)|(?:Subject|Objet|Onderwerp|Betreft)[*_ ]*:)(?!\p{L})/mu;
/** This many words in a row are taken from a text, and not said again by chance. */
const COPIED_WORDS = 7;

/** Whether a message asks for a letter that the other side will read. A question about such a letter does not. */
export function asksForOutgoingText(text: string): boolean {
  const [request = ''] = text.trim().split('\n');
  const isQuestion = request.includes('?') && !WRITES.test(request);
  return FOR_OTHER_SIDE.test(request) && !isQuestion && !FOR_COLLEAGUE.test(request.replace(SAYS_NOT, ''));
}

/** What a checked answer offers for copying: the wording that it sets apart as its own, and a letter in plain text. */
export function draftsIn(answer: string): string[] {
  const apart = wordingSetApartIn(answer).filter((one) => !one.startsWith('>') || one.includes(OWN_WORDING_SIGN));
  const start = answer.search(LETTER_OPENING);
  return start < 0 ? apart : [...apart, answer.slice(start)];
}

/** The rule ids in a text, and the words that it copies from a reason. What the redline shows is not internal. */
export function internalWordsIn(
  text: string,
  { proposal, passages }: Pick<KnownReview, 'proposal' | 'passages'>,
): string[] {
  if (!proposal) return [];
  const { rows, risks = [], summary } = proposal;
  const { changes, clauses } = markupOf(proposal, passages);
  const shared = [
    ...passages.map((passage) => passage.text),
    ...changes.flatMap((change) => [amendedText(change), change.comment]),
    ...clauses.flatMap((clause) => [clause.text, clause.comment]),
  ];
  const [said, known] = [new Set(runsOf(text)), new Set(shared.flatMap(runsOf))];
  const internal = [
    ...summary,
    ...risks.map(({ reason }) => reason),
    ...rows.flatMap(({ reason, accepted = '' }) => [reason, accepted]),
  ];
  const copied = internal.flatMap((one) => runsOf(one).find((run) => said.has(run) && !known.has(run)) ?? []);
  return [...rows.map(({ rule }) => rule).filter((rule) => namesRule(text, rule)), ...new Set(copied)];
}

function runsOf(text: string): string[] {
  const words = wordsOf(text.toLowerCase());
  return words.slice(COPIED_WORDS - 1).map((_, at) => words.slice(at, at + COPIED_WORDS).join(' '));
}
