import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { shorten, tidy } from '../../base/text.ts';
import type { Services } from '../../bots/services.ts';
import { SHARED_LANE } from '../../queue/jobs.ts';
import { visibleBatch } from '../../reviews/access.ts';
import { checkCount, filesIn, isArchive } from '../../reviews/batch.ts';
import { exportGrid, gridOf } from '../../reviews/grid.ts';
import { retryBatch } from '../../reviews/retry-batch.ts';
import type { Language } from '../../texts/language.ts';
import { GridAnswer } from './answers.ts';
import { download, fileOf, Uploads } from './bodies.ts';
import { ReviewOptions, ruleBookIn } from './reviews.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'directory' | 'gate' | 'workflows' | 'batches'>;

export function batchRoutes(deps: Deps, fallback: Language): Route[] {
  return [
    route({
      method: 'post',
      path: '/batches',
      summary: 'Start a review of each file, or of each file in a ZIP',
      body: ReviewOptions.extend({ files: Uploads }),
      accepts: ['multipart/form-data'],
      answer: z.object({ id: z.string() }),
      location: ({ id }) => `/batches/${id}`,
      async handle({ person: requester, body: { files: uploads, rules, language = fallback, ...rest } }) {
        const files = (await Promise.all(uploads.map(fileOf))).flatMap((file) =>
          isArchive(file) ? filesIn(file) : file,
        );
        checkCount(files.length);
        const request = { ...rest, ...(await ruleBookIn(deps, rules)), language, requester };
        const [id, name] = [randomUUID(), shorten(tidy(uploads.map((upload) => upload.name).join(', ')), 120)];
        await deps.batches.open({ id, name, request, lane: SHARED_LANE }, files);
        return { id };
      },
    }),
    route({
      method: 'get',
      path: '/batches/{id}',
      summary: 'Get the grid of documents by rules',
      answer: GridAnswer,
      handle: async ({ person, params }) => gridOf(deps.store, await visibleBatch(deps, person, params.id), person),
    }),
    route({
      method: 'post',
      path: '/batches/{id}/retry',
      summary: 'Resume each of its reviews that failed or was stopped',
      answer: z.object({ id: z.string(), retried: z.int() }),
      location: ({ id }) => `/batches/${id}`,
      async handle({ person, params: { id } }) {
        return { id, retried: await retryBatch(deps, await visibleBatch(deps, person, id), person) };
      },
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
        download(await exportGrid(deps, await visibleBatch(deps, person, params.id), query.format, person)),
    }),
  ];
}
