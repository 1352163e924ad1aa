import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Language } from '../../base/language.ts';
import { shorten, tidy } from '../../base/text.ts';
import { batchFor } from '../../bots/access.ts';
import type { Chat } from '../../bots/chat.ts';
import { SHARED } from '../../queue/jobs.ts';
import { checkCount, filesIn, isArchive } from '../../workflows/batches/batch.ts';
import { exportGrid, gridOf } from '../../workflows/batches/grid.ts';
import { mayValidate } from '../../workflows/gate.ts';
import { GridAnswer } from './answers.ts';
import { download, fileOf, Uploads } from './bodies.ts';
import { Reviewing, ruleBookIn } from './reviews.ts';
import { route, type Route } from './route.ts';

export function batchRoutes(chat: Chat, fallback: Language): Route[] {
  return [
    route({
      method: 'post',
      path: '/batches',
      summary: 'Start a review of each file, or of each file in a ZIP',
      body: Reviewing.extend({ files: Uploads }),
      accepts: ['multipart/form-data'],
      answer: z.object({ id: z.string() }),
      location: ({ id }) => `/batches/${id}`,
      async handle({ person: requester, body: { files: uploads, rules, language = fallback, ...rest } }) {
        const files = (await Promise.all(uploads.map(fileOf))).flatMap((file) =>
          isArchive(file) ? filesIn(file) : file,
        );
        checkCount(files.length);
        const request = { ...rest, ruleBook: await ruleBookIn(rules), language, requester };
        const [id, name] = [randomUUID(), shorten(tidy(uploads.map((upload) => upload.name).join(', ')), 120)];
        await chat.batches.open({ id, name, request, lane: SHARED }, files);
        return { id };
      },
    }),
    route({
      method: 'get',
      path: '/batches/{id}',
      summary: 'Get the grid of documents by rules',
      answer: GridAnswer,
      handle: async ({ person, params }) =>
        gridOf(chat.store, await batchFor(chat, person, params.id), (review) => mayValidate(person, review)),
    }),
    route({
      method: 'get',
      path: '/batches/{id}/export',
      summary: 'Export the grid of its validated reviews: 409 while there is none',
      query: z.object({
        format: z
          .string()
          .default('xlsx')
          .meta({ enum: ['xlsx', 'json'] }),
      }),
      handle: async ({ person, params, query }) =>
        download(await exportGrid(chat, await batchFor(chat, person, params.id), query.format, person)),
    }),
  ];
}
