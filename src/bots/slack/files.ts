import { fetch } from 'undici';
import { problem } from '../../base/problem.ts';
import { readBody } from '../../documents/limits.ts';
import type { SlackSettings } from './client.ts';

const MAX_REDIRECTS = 3;
const TIMEOUT_MS = 120_000;

/** A file's address is chosen by whoever shared it, so the bot's token goes to Slack's own hosts alone. */
export function isSlackAddress(address: string, apiUrl: string): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password) return false;
  const isSlackHost = url.protocol === 'https:' && !url.port && /(?:^|\.)slack(?:-gov)?\.com$/.test(url.hostname);
  return isSlackHost || url.origin === new URL(apiUrl).origin;
}

export async function fetchFile(
  address: string,
  name: string,
  settings: SlackSettings,
  redirects = 0,
): Promise<Uint8Array> {
  if (redirects > MAX_REDIRECTS || !isSlackAddress(address, settings.apiUrl)) throw problem('file.unreachable');
  const response = await fetch(address, {
    headers: { authorization: `Bearer ${settings.botToken}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { ok, status, headers, body } = response;
  // Without the right scope, Slack answers 200 with its sign-in page.
  const isSignIn = ok && !!headers.get('content-type')?.startsWith('text/html') && !/\.html?$/i.test(name);
  if (!ok || isSignIn) {
    await body?.cancel();
    const location = headers.get('location');
    if (location) return fetchFile(new URL(location, address).href, name, settings, redirects + 1);
    if (status === 429 || status >= 500) throw new Error(`Slack answered ${status} for a file.`);
    throw problem(status === 404 || status === 410 ? 'file.unreachable' : 'file.sign_in');
  }

  return readBody(response);
}
