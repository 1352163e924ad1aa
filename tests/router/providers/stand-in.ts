import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import type { ModelApi } from '../../../src/domain/model.ts';
import { loopback } from '../../support/http.ts';

export const KEY = 'key-of-the-firm';
export const THOUGHT = 'Let me ponder.';
export const SIGNATURE = 'c2lnbmVk';
export const CONTEXT = 20_000;
/** Of which 900 are cached. */
export const INPUT_TOKENS = 1000;
export const OUTPUT_TOKENS = 40;

/** What the model says, after it has reasoned. Each of `calls` is the arguments of a call to `tool`. */
export interface Reply {
  text?: string;
  calls?: object[];
  tool?: string;
  isCut?: boolean;
}
export type Refused = [status: number, body: unknown];

/** A provider's API, as its documentation, its source, or reports of its errors describe it. */
export interface Provider {
  name: string;
  api: ModelApi;
  model: string;
  /** The path that an admin would give, and those that it serves. */
  base: string;
  paths: string[];
  keyIn(headers): string | undefined;
  error(message: string): unknown;
  tooLong: string;
  refuse(body, path: string): Refused | false | undefined;
  frames(reply: Reply, body, path: string): string[];
  /** An error inside a stream. */
  overloaded: string;
  keepAlive?: string;
  /** What the follow-up to a tool call must hold. */
  echoed: string;
  /** What a request for low reasoning holds. */
  lowReasoning: object;
}

export const event = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
export const halves = (text = '') => [text.slice(0, 4), text.slice(4)].filter(Boolean);
export const bearerIn = (headers) => headers.authorization?.replace('Bearer ', '');

export async function standIn(provider: Provider) {
  const state = {
    reply: { text: 'Noted.' } as Reply,
    /** Changes what is streamed. A number is a pause, and null breaks the connection. */
    edit: (frames: string[]): (string | number | null)[] => frames,
    fault: undefined as undefined | ((body) => [...Refused, headers?: object]),
    requests: [] as { path: string; body; raw: string; headers: object; status: number }[],
  };
  const { url, close } = await loopback(async ({ url: path = '', headers }, bytes, response) => {
    const raw = String(bytes);
    const body = JSON.parse(raw || '{}');
    const key = provider.keyIn(headers);
    const [status = 200, refusal, more = {}] =
      (!provider.paths.includes(path) && [404, provider.error('Not found')]) ||
      (key !== KEY && [401, provider.error(`Incorrect API key provided: ${key}.`)]) ||
      (raw.length > CONTEXT * 4 && [400, provider.error(provider.tooLong)]) ||
      state.fault?.(body) ||
      provider.refuse(body, path) ||
      [];
    state.requests.push({ path, body, raw, headers, status });
    response.statusCode = status;
    for (const [name, value] of Object.entries(more)) response.setHeader(name, value as string);
    if (status !== 200) return refusal;

    response.setHeader('content-type', provider.api === 'ollama' ? 'application/x-ndjson' : 'text/event-stream');
    for (const frame of state.edit(provider.frames(state.reply, body, path))) {
      if (response.destroyed) return undefined;
      if (frame === null) return void response.destroy();
      if (typeof frame === 'number') await sleep(frame, undefined, { ref: false });
      else await new Promise((resolve) => response.write(frame, resolve));
    }
    return void response.end();
  });
  onTestFinished(close);
  const { api, model } = provider;
  const endpoint = { url: url + provider.base, key: KEY, model, api, context: CONTEXT, timeoutMs: 20_000 };
  return Object.assign(state, { endpoint });
}
