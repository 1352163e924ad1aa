import { z } from 'zod';
import type { Services } from '../../bots/services.ts';
import { Side } from '../../domain/document.ts';
import { VERDICTS } from '../../domain/finding.ts';
import { readableReview } from '../../reviews/access.ts';
import { learningFor, precedentsNear, reviewVisibilityFor } from '../../reviews/learning.ts';
import { Language } from '../../texts/language.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'directory' | 'books' | 'judgeTrainer'>;

const [text, count] = [z.string(), z.int()];

const Precedent = z
  .object({
    review: text,
    document: text,
    validator: text,
    status: z.enum(VERDICTS),
    isAccepted: z.boolean(),
    quote: text,
  })
  .meta({ id: 'Precedent', description: 'A row of a validated review that you may see' });

const LearningAnswer = z.object({
  book: text,
  side: Side.optional(),
  rules: z.array(
    z.object({
      rule: text,
      title: text,
      isTaught: z.boolean().describe('False for a rule that is only located'),
      examples: z.object({ meets: count, fails: count, others: count }),
      samples: z.object({ meets: text.nullable(), fails: text.nullable() }),
      precedents: count,
      accuracy: z.object({ right: count, graded: count }).nullable().describe('Cross-validated'),
      latest: Precedent.nullable(),
    }),
  ),
});

export function learningRoutes(deps: Deps, fallback: Language): Route[] {
  return [
    route({
      method: 'get',
      path: '/rules/{name}/learning',
      summary: 'What the judge has learned of each rule in a book: 403 without a role',
      query: z.object({ side: Side.optional(), language: Language.default(fallback) }),
      answer: LearningAnswer,
      async handle({ person, params, query }) {
        const { book, side, rules } = await learningFor(deps, person, params.name, query);
        return { book, side, rules };
      },
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/precedents',
      summary: 'Each finding’s nearest precedent, by rule, among the reviews that you may see',
      answer: z.record(text, Precedent),
      async handle({ person, params }) {
        const review = await readableReview(deps, person, params.id);
        const proposal = await deps.store.reviews.proposal(review);
        return precedentsNear({ ...deps, sees: reviewVisibilityFor(deps, person) }, review, proposal?.rows ?? []);
      },
    }),
  ];
}
