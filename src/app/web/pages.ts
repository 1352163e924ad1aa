import { z } from 'zod';
import type { Message } from '../../../cards/texts/index.ts';
import type { Person } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import { isAmong, reviewFor, userOf } from '../../bots/access.ts';
import type { Chat } from '../../bots/chat.ts';
import { offersUpload, type Audience } from '../../bots/delivery.ts';
import { precedentsNear, sightFor } from '../../bots/learning.ts';
import { acceptFromPage } from '../../bots/upload.ts';
import type { Handout } from '../../store/handouts.ts';
import { mayValidate } from '../../workflows/gate.ts';
import { historyOf, type History } from '../../workflows/history.ts';
import type { ShownPrecedent } from '../../workflows/learning/progress.ts';
import type { Review } from '../../workflows/review.ts';
import { findingsOf, type Findings } from '../../workflows/standing.ts';
import { viewOf, type ReviewView } from '../../workflows/view.ts';
import { download, filesOf, Uploads } from '../api/bodies.ts';
import { route, type Route } from '../api/route.ts';

export interface ReviewPage extends Omit<ReviewView, 'rows' | 'warnings' | 'error'>, Findings {
  /** These two are told in the reader's language, which need not be that of the findings. */
  warnings: Message[];
  failure: Message | null;
  instruction: string;
  history: History;
  /** Each finding's nearest, by rule, among those that this reader may see. */
  precedents: Record<string, ShownPrecedent>;
  mayDecide: boolean;
  validator: Review['validator'];
}

/** What the review page needs beyond the API, and the pages that stand in for a platform's own files. */
export function pageRoutes(chat: Chat): Route[] {
  const { reviews, documents, handouts, deliveries } = chat.store;

  async function handoutFor(person: Person, id: string): Promise<Handout> {
    const handout = await handouts.get(id);
    if (!handout || !(await isAmong(chat, person, handout))) throw problem('route.not_found');
    return handout;
  }

  async function uploaderAt(person: Person, id: string): Promise<Audience> {
    const card = await deliveries.get(id);
    const user =
      card && offersUpload(card) && (await isAmong(chat, person, card)) && (await userOf(chat, person, card.platform));
    if (!card || !user) throw problem('route.not_found');
    return { platform: card.platform, place: card.place, user };
  }

  return [
    route({
      method: 'get',
      path: '/reviews/{id}/page',
      summary: 'A review, worst finding first, with what each step changed',
      async handle({ person, params }): Promise<ReviewPage> {
        const review = await reviewFor(chat, person, params.id);
        const { stage, instruction } = review;
        const proposal = 'step' in stage ? null : await reviews.proposal(review);
        return {
          ...viewOf(review, proposal),
          ...findingsOf(proposal?.rows ?? []),
          warnings: proposal?.warnings ?? [],
          failure: 'failure' in stage ? stage.failure : null,
          instruction,
          history: proposal ? await historyOf(review, chat.store) : [],
          precedents: await precedentsNear({ ...chat, sees: sightFor(chat, person) }, review, proposal?.rows ?? []),
          validator: review.validator,
          mayDecide: mayValidate(person, review),
        };
      },
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/reading',
      summary: 'The passages of a review’s document',
      handle: async ({ person, params }) => documents.reading((await reviewFor(chat, person, params.id)).document),
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/original',
      summary: 'The file as it was sent',
      async handle({ person, params }) {
        const { document } = await reviewFor(chat, person, params.id);
        return download({
          name: document.format === 'several' ? `${document.name}.zip` : document.name,
          type: 'application/octet-stream',
          bytes: await documents.original(document),
        });
      },
    }),
    route({
      method: 'get',
      path: '/files/{id}',
      summary: 'The name of a file that is handed out',
      handle: async ({ person, params }) => ({ name: (await handoutFor(person, params.id)).name }),
    }),
    route({
      method: 'get',
      path: '/files/{id}/content',
      summary: 'That file',
      async handle({ person, params }) {
        const { name, type, user, held } = await handoutFor(person, params.id);
        const bytes = await documents.held(user, held);
        if (!bytes) throw problem('route.not_found');
        return download({ name, type, bytes });
      },
    }),
    route({
      method: 'get',
      path: '/uploads/{id}',
      summary: 'Where an upload would go',
      handle: async ({ person, params }) => ({ platform: (await uploaderAt(person, params.id)).platform }),
    }),
    route({
      method: 'post',
      path: '/uploads/{id}',
      summary: 'Files for the thread in which the platform would not hand them over',
      body: z.object({ files: Uploads.refine(({ length }) => length > 0, 'is missing') }),
      accepts: ['multipart/form-data'],
      async handle({ person, params, body }) {
        const from = await uploaderAt(person, params.id);
        const files = await filesOf(body.files);
        // The person is at the page, so that is where they hear that a file cannot be read.
        for (const file of files) await chat.read(file);
        await acceptFromPage(chat, from, '', files);
        return null;
      },
    }),
  ];
}
