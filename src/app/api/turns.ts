import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ConversationName, sendToNamedConversation } from '../../agents/named-conversation.ts';
import { traceOf } from '../../agents/trace.ts';
import { filesOf, turnView, type TurnView } from '../../agents/view.ts';
import { problem } from '../../base/problem.ts';
import { retryTurn } from '../../bots/retry-turn.ts';
import type { Services } from '../../bots/services.ts';
import { visibleTurn } from '../../reviews/access.ts';
import { Language } from '../../texts/language.ts';
import { TraceAnswer, TurnAnswer } from './answers.ts';
import { download, fileOf, Upload } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'platforms' | 'jobs' | 'directory' | 'dialogue' | 'read' | 'redact'>;

const TurnBody = z.object({
  text: z.string().trim().min(1, 'is empty'),
  conversation: ConversationName.nullish(),
  agentMode: z.union([z.boolean(), z.stringbool()], 'must be true or false').optional(),
  agent: z.string().max(40).optional(),
  review: z.string().min(1, 'is empty').nullish().describe('The id of a review to talk about'),
  language: Language.optional(),
  file: Upload.optional(),
});
const TaskQuery = z.object({ task: z.string().optional().describe('One task, in place of the whole turn') });

export function turnRoutes(deps: Deps, fallback: Language): Route[] {
  const { store, dialogue, redact } = deps;
  const shown = async (id: string): Promise<TurnView> => turnView(store, await dialogue.find(id));

  return [
    route({
      method: 'post',
      path: '/turns',
      summary: 'Say something to Nemo',
      body: TurnBody,
      accepts: ['application/json', 'multipart/form-data'],
      answer: z.object({ id: z.string(), conversation: z.string() }),
      location: ({ id }) => `/turns/${id}`,
      async handle({ person, body: { file, conversation, review, ...fields } }) {
        const upload = file && (await fileOf(file));
        const files = upload ? [{ ...upload, reading: await deps.read(upload) }] : [];
        const name = conversation ?? randomUUID();
        return {
          id: await sendToNamedConversation(deps, {
            ...fields,
            review: review ?? undefined,
            name,
            files,
            person,
            fallback,
          }),
          conversation: name,
        };
      },
    }),
    route({
      method: 'get',
      path: '/turns/{id}',
      summary: 'Get a turn',
      answer: TurnAnswer,
      handle: async ({ person, params }) => turnView(store, await visibleTurn(deps, person, params.id)),
    }),
    route({
      method: 'post',
      path: '/turns/{id}/stop',
      summary: 'Stop a turn, or one of its tasks',
      query: TaskQuery,
      answer: TurnAnswer,
      async handle({ person, params, query }) {
        const { id } = await visibleTurn(deps, person, params.id);
        await dialogue.stop(id, query.task ?? id, person);
        return shown(id);
      },
    }),
    route({
      method: 'post',
      path: '/turns/{id}/retry',
      summary: 'Ask a failed turn’s question again, as a new turn: 409 if it has not failed',
      answer: z.object({ id: z.string(), conversation: z.string() }),
      location: ({ id }) => `/turns/${id}`,
      async handle({ person, params }) {
        const { id, conversation } = await shown(
          await retryTurn(deps, await visibleTurn(deps, person, params.id), person),
        );
        return { id, conversation };
      },
    }),
    ...(['allow', 'deny'] as const).map((decision) =>
      route({
        method: 'post',
        path: `/turns/{id}/approvals/{approval}/${decision}`,
        summary: `${decision === 'allow' ? 'Allow' : 'Deny'} a call: 409 if it is no longer open`,
        query: z.object({ rest: z.stringbool().optional().describe('Also allow the turn’s further outbound reads') }),
        answer: TurnAnswer,
        async handle({ person, params, query }) {
          const { id } = await visibleTurn(deps, person, params.id);
          if (query.rest && decision === 'allow') await dialogue.allowRest(id, params.approval, person);
          else await dialogue.decide(id, params.approval, person, decision === 'allow' ? 'allowed' : 'denied');
          return shown(id);
        },
      }),
    ),
    route({
      method: 'get',
      path: '/turns/{id}/trace',
      summary: 'Get the whole transcript, with nested tasks',
      query: TaskQuery,
      answer: TraceAnswer,
      async handle({ person, params, query }) {
        const turn = await visibleTurn(deps, person, params.id);
        return traceOf(store, turn, query.task ?? turn.id, redact);
      },
    }),
    route({
      method: 'get',
      path: '/turns/{id}/files/{index}',
      summary: 'Get a file that the turn wrote, from 0',
      async handle({ person, params }) {
        const file = filesOf(await visibleTurn(deps, person, params.id), store)[Number(params.index)];
        if (!file) throw problem('route.not_found');
        return download(await file.make());
      },
    }),
  ];
}
