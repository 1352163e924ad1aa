import { z } from 'zod';
import type { Services } from '../../bots/services.ts';
import { ColumnAnswer, ColumnQuestion } from '../../domain/contract-column.ts';
import { ContractQuery } from '../../domain/contract-query.ts';
import { addColumn, AnswerDecision, confirmAnswer, removeColumn, retryColumn } from '../../register/columns/columns.ts';
import { exportContracts } from '../../register/export.ts';
import {
  columnView,
  ColumnView,
  contractTable,
  ContractTable,
  entryAnswers,
  EntryAnswers,
} from '../../register/table.ts';
import { Language } from '../../texts/language.ts';
import { download } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'jobs' | 'directory'>;

const Named = z.object({ id: z.string() });

/** Routes that ask across the register. They come before those of one entry, whose id would match `export`. */
export function contractQueryRoutes(deps: Deps, fallback: Language): Route[] {
  const language = Language.default(fallback);
  return [
    route({
      method: 'get',
      path: '/contracts',
      summary: 'Query the register, the nearest deadline first',
      // A misspelt condition would otherwise match everything.
      query: ContractQuery.extend({
        offset: z.coerce.number().int().min(0).default(0),
        limit: z.coerce.number().int().min(0).max(500).default(50),
      }).strict(),
      answer: ContractTable,
      handle: ({ person, query }) => contractTable(deps, person, query),
    }),
    route({
      method: 'get',
      path: '/contracts/export',
      summary: 'Export every match of a query to Excel, with each value’s quote',
      query: ContractQuery.extend({ language }).strict(),
      handle: async ({ person, query }) => download(await exportContracts(deps, person, query)),
    }),
    route({
      method: 'post',
      path: '/contract-columns',
      summary: 'Ask a question of every contract of your roles',
      body: z.object({ question: ColumnQuestion, language }),
      answer: ColumnView,
      location: ({ id }) => `/contracts?column=${id}`,
      handle: async ({ person, body }) => columnView(deps.store, person, await addColumn(deps, person, body)),
    }),
    route({
      method: 'post',
      path: '/contract-columns/{id}/retry',
      summary: 'Ask again where a column’s cell failed, or was only searched',
      answer: Named,
      location: ({ id }) => `/contracts?column=${id}`,
      async handle({ person, params: { id } }) {
        await retryColumn(deps, person, id);
        return { id };
      },
    }),
    route({
      method: 'post',
      path: '/contract-columns/{id}/remove',
      summary: 'Remove a column with its answers',
      answer: Named,
      async handle({ person, params: { id } }) {
        await removeColumn(deps, person, id);
        return { id };
      },
    }),
    route({
      method: 'get',
      path: '/contracts/{id}/answers',
      summary: 'Get an entry’s answer in each of your columns',
      answer: EntryAnswers,
      handle: ({ person, params }) => entryAnswers(deps, person, params.id),
    }),
    route({
      method: 'post',
      path: '/contracts/{id}/answers/{column}',
      summary: 'Confirm or correct an entry’s answer in a column',
      body: AnswerDecision,
      answer: ColumnAnswer,
      handle: ({ person, params: { id: contract, column }, body }) =>
        confirmAnswer(deps, person, { contract, column }, body),
    }),
  ];
}
