import { z } from 'zod';
import { Language } from '../../base/language.ts';
import type { Person } from '../../base/person.ts';
import { reviewFor, sightOf } from '../../bots/access.ts';
import type { Chat } from '../../bots/chat.ts';
import { showToValidators } from '../../bots/queue.ts';
import { Side } from '../../documents/profile/kinds.ts';
import { asOne } from '../../documents/several.ts';
import { CorrectionInput } from '../../workflows/correction.ts';
import { WorkflowName } from '../../workflows/definitions.ts';
import { Remark } from '../../workflows/engine.ts';
import { exportReview, Format } from '../../workflows/exports/export.ts';
import { isHeld, mayValidate, Said } from '../../workflows/gate.ts';
import { Advice, type Review } from '../../workflows/review.ts';
import type { RuleBook } from '../../workflows/rule-book.ts';
import { readRuleBook } from '../../workflows/rules/files.ts';
import { SettingRequest } from '../../workflows/setting.ts';
import { summaryOf, viewOf, type ReviewView } from '../../workflows/view.ts';
import { AuditAnswer, HeldAnswer, ReviewAnswer, ReviewsAnswer } from './answers.ts';
import { download, filesOf, Upload, Uploads } from './bodies.ts';
import { route, type Route } from './route.ts';

const PAGE = 50;

/** What one review and a batch of them both take. */
export const Reviewing = SettingRequest.extend({
  rules: z.union([Upload, z.string()]).optional(),
  book: z.string().optional().describe('One of the firm’s rule books by name, or auto'),
  side: Side.optional(),
  workflow: WorkflowName.optional(),
  language: Language.optional(),
  context: Remark.optional(),
});
const Start = Reviewing.extend({
  file: Upload,
  annexes: Uploads.describe('Further files of the same contract'),
  previous: z.string().optional().describe('The review of the draft before this one'),
});
const Listing = z.object({
  waiting: z.stringbool().default(true).describe('False for those that are running, failed or decided'),
  page: z.coerce.number().int().min(0).max(10_000).default(0),
});
const Sighted = z.union([ReviewAnswer, HeldAnswer]);
const Decision = z.object({ version: z.int() });

export function reviewRoutes(chat: Chat, fallback: Language): Route[] {
  const { store, engine, gate } = chat;
  const shown = async (review: Review): Promise<ReviewView> => viewOf(review, await store.reviews.proposal(review));
  const sighted = async (person: Person, id: string): Promise<z.infer<typeof Sighted>> => {
    const { review, seesFindings } = await sightOf(chat, person, id);
    return seesFindings ? shown(review) : { id, state: review.stage.state };
  };

  return [
    route({
      method: 'post',
      path: '/reviews',
      summary: 'Start a review',
      body: Start,
      accepts: ['multipart/form-data'],
      answer: z.object({ id: z.string() }),
      location: ({ id }) => `/reviews/${id}`,
      async handle({ person: requester, body: { file, annexes, rules, language = fallback, ...rest } }) {
        const ruleBook = await ruleBookIn(rules);
        if (rest.previous) await sightOf(chat, requester, rest.previous);
        const files = await filesOf([file, ...annexes]);
        const whole = asOne(await Promise.all(files.map(async (one) => ({ ...one, reading: await chat.read(one) }))));
        const document = await store.documents.save(whole, whole.reading);
        return { id: await engine.start({ ...rest, document, ruleBook, language, requester }) };
      },
    }),
    route({
      method: 'get',
      path: '/reviews',
      summary: 'List the reviews that you asked for or may validate',
      query: Listing,
      answer: ReviewsAnswer,
      async handle({ person, query: { waiting, page } }) {
        const listing = {
          requester: person.id,
          roles: person.roles,
          isWaiting: waiting,
          skip: page * PAGE,
          limit: PAGE + 1,
        };
        const found = await store.reviews.listed(listing);
        const reviews = found
          .slice(0, PAGE)
          .map(async (one) =>
            summaryOf(one, isHeld(one) && !mayValidate(person, one) ? null : await store.reviews.proposal(one)),
          );
        return { reviews: await Promise.all(reviews), hasMore: found.length > PAGE };
      },
    }),
    route({
      method: 'get',
      path: '/reviews/{id}',
      summary: 'Get a review. One that is held for validators shows others only its id and state',
      answer: Sighted,
      handle: ({ person, params }) => sighted(person, params.id),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/validate',
      summary: 'Validate a version: 403 without the role, 409 for an old version',
      body: Decision.extend({ advice: Advice.optional() }),
      answer: ReviewAnswer,
      handle: async ({ person, params, body }) =>
        shown(await gate.validate(params.id, body.version, person, body.advice)),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/refuse',
      summary: 'Refuse a version',
      body: Decision.extend({ reason: Said }),
      answer: ReviewAnswer,
      handle: async ({ person, params, body }) =>
        shown(await gate.refuse(params.id, body.version, person, body.reason)),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/redo',
      summary: 'Start the next version',
      body: Decision.extend({ instruction: Said }),
      answer: ReviewAnswer,
      handle: async ({ person, params, body }) =>
        shown(await gate.redo(params.id, body.version, person, body.instruction)),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/stop',
      summary: 'Stop a running review, which can then be retried',
      answer: Sighted,
      async handle({ person, params: { id } }) {
        await sightOf(chat, person, id);
        await gate.stop(id, person);
        return sighted(person, id);
      },
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/retry',
      summary: 'Resume a review that failed or was stopped',
      answer: Sighted,
      async handle({ person, params: { id } }) {
        await sightOf(chat, person, id);
        await gate.retry(id, person);
        return sighted(person, id);
      },
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/correct',
      summary: 'Correct or add a finding, which makes a new version: 409 if someone has just changed the same field',
      body: CorrectionInput.extend(Decision.shape),
      answer: ReviewAnswer,
      handle: async ({ person, params, body }) => shown(await gate.correct(params.id, body.version, person, body)),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/claim',
      summary: 'Claim a waiting review, or release it',
      body: z.object({ release: z.boolean().default(false) }),
      answer: ReviewAnswer,
      handle: async ({ person, params, body }) => shown(await gate.claim(params.id, person, !body.release)),
    }),
    route({
      method: 'post',
      path: '/reviews/{id}/hand',
      summary: 'Hand an HR review to Legal',
      answer: HeldAnswer,
      async handle({ person, params }) {
        const review = await gate.handToLegal(params.id, person);
        await showToValidators(chat, review, 'web', person.id);
        return { id: review.id, state: review.stage.state };
      },
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/export',
      summary: 'Export a review: 409 until it is validated',
      // The gate answers first, whatever the format.
      query: z.object({ format: z.string().default('json').meta({ enum: Format.options }) }),
      async handle({ person, params, query }) {
        const validated = await gate.release((await sightOf(chat, person, params.id)).review.id);
        return download(await exportReview(validated, query.format, person, store));
      },
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/audit',
      summary: 'List a review’s audit events',
      answer: AuditAnswer,
      handle: async ({ person, params }) => store.audit.of((await reviewFor(chat, person, params.id)).id),
    }),
  ];
}

export async function ruleBookIn(rules: z.infer<typeof Reviewing>['rules']): Promise<RuleBook | undefined> {
  return rules ? (await readRuleBook(typeof rules === 'string' ? rules : await rules.bytes())).book : undefined;
}
