import type { Actor } from '../../base/person.ts';
import type { Evidence } from '../../documents/citation.ts';
import type { Passage } from '../../documents/passage.ts';
import { SIDES, type DocumentKind, type Side } from '../../documents/profile/kinds.ts';
import type { RuledDocument, Verdict } from '../../judge/lesson.ts';
import { sentencesOf } from '../../judge/sentences.ts';
import type { Listed } from '../../store/reviews.ts';
import type { Review, Row } from '../review.ts';
import type { Rule } from '../rule-book.ts';
import { meaningKey, type Meaning } from './same-rule.ts';

/**
 * What validated reviews teach. Nothing is copied: precedents are read from the reviews as they now stand, so a
 * correction, a refusal or an erasure withdraws them.
 */

export interface Precedent {
  review: Source;
  rule: string;
  verdict: Verdict;
  /** It falls short of the rule, and a validator accepted that. */
  isAccepted: boolean;
  evidence: Evidence[];
  weight: number;
  /** False for a verdict of the judge's own that nobody touched. */
  isGraded: boolean;
}

export interface Source extends Pick<
  Listed,
  'id' | 'version' | 'requester' | 'validator' | 'channel' | 'batch' | 'previous'
> {
  document: Pick<Review['document'], 'name' | 'origin' | 'readingId'>;
  validatedBy: Actor;
}

/** A verdict that a validator only let pass may never have been read. */
const WEIGHTS = { set: 1, letPass: 0.5 };

/** Where nobody has said which side we are on, it is the one that the start card proposes. */
export function sideOf({
  side,
  kind = 'commercial',
}: {
  side?: Side | undefined;
  kind?: DocumentKind | undefined;
}): Side | undefined {
  return side ?? SIDES[kind][0];
}

/** The rows of one validated review that teach these rules. `judgedBy` are the rules as that review had them. */
export function precedentsIn(review: Source, rows: Row[], judgedBy: Meaning[], rules: Rule[]): Precedent[] {
  const meanings = new Set(rules.map(meaningKey));
  const unchanged = new Set(judgedBy.filter((rule) => meanings.has(meaningKey(rule))).map(({ id }) => id));
  return rows.flatMap(({ rule, status, accepted, folded, evidence, edited, confidence }): Precedent[] => {
    if (!unchanged.has(rule) || status === 'needs_review' || folded) return [];
    if (accepted && status === 'compliant') return [];
    return [
      {
        review,
        rule,
        verdict: status,
        isAccepted: !!accepted,
        evidence: status === 'non_applicable' ? [] : evidence,
        weight: (edited?.status ?? edited?.evidence) ? WEIGHTS.set : WEIGHTS.letPass,
        isGraded: confidence === undefined || !!edited,
      },
    ];
  });
}

export function ruledDocument(
  id: string,
  contract: string,
  passages: Passage[],
  precedents: Precedent[],
): RuledDocument {
  const sentences = sentencesOf(passages);
  const places = new Map(sentences.map((sentence, place) => [sentence.id, place]));
  const rulings = precedents.map(({ rule, verdict, weight, isGraded, evidence }) => {
    return { rule, verdict, weight, isGraded, evidence: evidence.flatMap(({ passage }) => places.get(passage) ?? []) };
  });
  return { id, contract, sentences, rulings };
}

/** Whether everyone who may read the one review may also see the other. */
export function sharesReaders(
  reading: Pick<Review, 'requester' | 'validator' | 'channel' | 'askedAs'>,
  other: Source,
): boolean {
  if (other.validator !== reading.validator) return false;
  if (reading.channel) return other.channel === reading.channel;
  return reading.askedAs === other.validator || other.requester.id === reading.requester.id;
}
