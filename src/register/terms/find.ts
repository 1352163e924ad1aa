import { evidenceFrom } from '../../documents/citation.ts';
import { CONTRACT_TERM_NAMES, type ContractTerms } from '../../domain/contract-terms.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { isAmendment } from './amended.ts';
import { findDuration } from './find-duration.ts';
import { findLaw } from './find-law.ts';
import { findCap, findIndexation, findPrice } from './find-money.ts';
import { findNotice, findNoticeForm } from './find-notice.ts';
import { findParties } from './find-parties.ts';
import { findRenewal } from './find-renewal.ts';
import { findReview } from './find-review.ts';
import { findSignedOn, findStart } from './find-start.ts';
import { passagesOf, sentencesOf, type FoundTerms, type Sentence } from './sentences.ts';

/** A contract's terms as code alone finds them, each proposed with its passage. The language is that of the citations. */
export function termsOf(reading: ParsedDocument, language: Language = reading.language ?? 'en'): ContractTerms {
  return proposed(findTerms(sentencesOf(reading), isAmendment(reading)), 'code', language);
}

export function findTerms(sentences: Sentence[], amends: boolean): FoundTerms {
  const start = findStart(sentences);
  const duration = findDuration(sentences, amends);
  const renewal = duration?.value.kind === 'indefinite' ? undefined : findRenewal(sentences, amends);
  const notice = findNotice(sentences, { duration, renewal }, amends);
  return {
    parties: findParties(sentences),
    signedOn: findSignedOn(sentences, start),
    start,
    duration,
    renewal,
    notice,
    noticeForm: findNoticeForm(sentences, notice),
    price: findPrice(sentences),
    indexation: findIndexation(sentences),
    cap: findCap(sentences),
    law: findLaw(sentences),
    review: findReview(sentences),
  };
}

export function proposed(found: FoundTerms, source: 'code' | 'model', language: Language): ContractTerms {
  const say = translatorFor(language);
  const terms = CONTRACT_TERM_NAMES.flatMap((name) => {
    if (!found[name]) return [];
    const { value, sentences, doubt } = found[name];
    const evidence = passagesOf(sentences).map((passage) => evidenceFrom(passage, say));
    return [[name, { value, evidence, source, confirmed: null, ...(doubt && { doubt }) }] as const];
  });
  return Object.fromEntries(terms);
}
