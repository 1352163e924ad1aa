import { PassageContext } from '../documents/passage-context.ts';
import { contractTermsOf, type Passage } from '../domain/passage.ts';
import type { Sentence } from './training-data.ts';

/** The passages that can decide a rule, each with its heading and the lead-in of its list. */
export function sentencesOf(passages: Passage[]): (Sentence & { id: string })[] {
  const terms = contractTermsOf(passages);
  const passageContext = new PassageContext(terms);
  return terms
    .filter(({ kind }) => kind !== 'heading' && kind !== 'margin')
    .map((passage) => ({
      id: passage.id,
      text: passage.text,
      leadIn: passageContext.leadInOf(passage)?.text,
      heading: passage.heading ?? undefined,
    }));
}
