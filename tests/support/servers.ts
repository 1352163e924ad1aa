import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { loopback } from './http.ts';

/**
 * A server in front of a scripted model. `routes` answer in its place, as a self-hosted server's own routes do, and
 * `gate` holds each chat call before it is passed on, perhaps with changes.
 */
export async function inFrontOf(
  upstream: string,
  { routes = {}, gate = (pass) => pass() }: { routes?: Record<string, unknown>; gate?: (pass, isGone) => unknown } = {},
) {
  const asked: string[] = [];
  const front = await loopback(async (request, body, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    asked.push(pathname);
    if (pathname in routes) return routes[pathname];
    if (request.method !== 'POST') return void response.writeHead(404).end();
    const pass = async (changes = {}) => {
      const changed = JSON.stringify({ ...JSON.parse(String(body)), ...changes });
      const answer = await fetch(new URL(pathname, upstream), { method: 'POST', body: changed });
      const text = await answer.text();
      response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') }).end(text);
    };
    await gate(pass, () => response.destroyed);
    return undefined;
  });
  onTestFinished(front.close);
  return { ...front, url: `${front.url}/v1`, asked };
}

/** A gate that serves one call at a time, each for `ms`, and says nothing to those that wait. */
export function oneAtATime(ms: number) {
  let queue = Promise.resolve();
  return (pass, isGone) => (queue = queue.then(() => (isGone() ? undefined : sleep(ms).then(pass))));
}
