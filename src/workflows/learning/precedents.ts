import type { Actor } from '../../base/person.ts';
import { SIDES, type DocumentKind, type Side } from '../../domain/document.ts';
import type { Evidence, Finding, Verdict } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import type { Review } from '../../domain/review.ts';
import type { Rule } from '../../domain/rule-book.ts';
import { sentencesOf } from '../../judge/sentences.ts';
import type { LabelledDocument } from '../../judge/training-data.ts';
import type { ListedReview } from '../../store/reviews.ts';
import { meaningKey, type Meaning } from './same-rule.ts';

/**
 * Precedents are the findings of validated reviews. They are read from the reviews and never copied, so an edit, a
 * refusal or an erasure withdraws them.
 */

export interface Precedent {
  review: PrecedentSource;
  rule: string;
  verdict: Verdict;
  /** It falls short of the rule, and a validator accepted that. */
  isAccepted: boolean;
  evidence: Evidence[];
  weight: number;
  /** False for a verdict of the judge's own that nobody touched. */
  isGraded: boolean;
}

export interface PrecedentSource extends Pick<
  ListedReview,
  'id' | 'version' | 'requester' | 'validator' | 'channel' | 'batch' | 'previous'
> {
  document: Pick<Review['document'], 'name' | 'origin' | 'readingId'>;
  validatedBy: Actor;
}

/** A verdict that the validator did not edit weighs less, since they may not have read it. */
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

/** The findings of one validated review that are precedents for `rules`. `judgedBy` are the rules that it used. */
export function precedentsIn(
  review: PrecedentSource,
  rows: Finding[],
  judgedBy: Meaning[],
  rules: Rule[],
): Precedent[] {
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

export function labelledDocument(
  id: string,
  contract: string,
  passages: Passage[],
  precedents: Precedent[],
): LabelledDocument {
  const sentences = sentencesOf(passages);
  const places = new Map(sentences.map((sentence, place) => [sentence.id, place]));
  const labels = precedents.map(({ rule, verdict, weight, isGraded, evidence }) => {
    return { rule, verdict, weight, isGraded, evidence: evidence.flatMap(({ passage }) => places.get(passage) ?? []) };
  });
  return { id, contract, sentences, labels };
}

/** Whether everyone who may read the one review may also see the other. */
export function sharesReaders(
  reading: Pick<Review, 'requester' | 'validator' | 'channel' | 'askedAs'>,
  other: PrecedentSource,
): boolean {
  if (other.validator !== reading.validator) return false;
  if (reading.channel) return other.channel === reading.channel;
  return reading.askedAs === other.validator || other.requester.id === reading.requester.id;
}
