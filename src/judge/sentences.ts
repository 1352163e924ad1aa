import { Company } from '../documents/company.ts';
import { termsOf, type Passage } from '../documents/passage.ts';
import type { Sentence } from './lesson.ts';

/** The passages that can decide a rule, each with what it cannot be read without. */
export function sentencesOf(passages: Passage[]): (Sentence & { id: string })[] {
  const terms = termsOf(passages);
  const company = new Company(terms);
  return terms
    .filter(({ kind }) => kind !== 'heading' && kind !== 'margin')
    .map((passage) => ({
      id: passage.id,
      text: passage.text,
      leadIn: company.leadInOf(passage)?.text,
      heading: passage.heading ?? undefined,
    }));
}
