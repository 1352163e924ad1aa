import type { ServerResponse } from 'node:http';

export interface Route {
  path: string;
  /** The signal aborts when the caller has gone. */
  answer(body: unknown, response: ServerResponse, signal: AbortSignal): Promise<void>;
}

export class BadRequest extends Error {}

/** In the words of `llama-server`, from which the router reads the real context. */
export function tooLong(tokens: number, context: number): BadRequest {
  return new BadRequest(`The request (${tokens} tokens) exceeds the available context size (${context} tokens).`);
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
