import { timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { listen } from '../../../base/program.ts';
import type { ServerPlan } from '../launch.ts';
import { chatRoute } from './chat.ts';
import { embeddingRoute } from './embedding.ts';
import { BadRequest, sendJson } from './route.ts';

/**
 * Serves one model on loopback, with as much of OpenAI's API as the router uses. It is a process of its own, since
 * llama.cpp aborts on some errors. It listens only once the model is loaded.
 */

const plan = JSON.parse(process.argv[2] ?? '') as ServerPlan;
const port = Number(process.argv[3]);
const authorization = Buffer.from(`Bearer ${z.string().parse(process.env['LLAMA_API_KEY'])}`);
const route = await (plan.kind === 'chat' ? chatRoute(plan) : embeddingRoute(plan));

function hasKey({ headers }: IncomingMessage): boolean {
  const given = Buffer.from(headers.authorization ?? '');
  return given.length === authorization.length && timingSafeEqual(given, authorization);
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.url === '/health') return sendJson(response, 200, { status: 'ok' });
  if (!hasKey(request)) return sendJson(response, 401, { error: { message: 'The key is wrong.' } });
  if (request.url !== route.path) return sendJson(response, 404, { error: { message: 'There is no such route.' } });

  const closed = new AbortController();
  response.once('close', () => closed.abort());
  try {
    await route.answer(await json(request), response, closed.signal);
  } catch (cause) {
    const body = { error: { message: cause instanceof Error ? cause.message : String(cause) } };
    if (response.headersSent) response.end(`data: ${JSON.stringify(body)}\n\n`);
    else sendJson(response, cause instanceof BadRequest || cause instanceof z.ZodError ? 400 : 500, body);
  }
}

await listen(
  createServer((request, response) => void answer(request, response)),
  port,
);
