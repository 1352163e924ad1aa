import { UnauthorizedError, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { OAuthError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { unlessStopped } from '../../base/stop.ts';
import type { GuardedClient } from '../web/guard.ts';
import type { StdioServer } from './config.ts';

export { auth } from '@modelcontextprotocol/sdk/client/auth.js';

export interface Remote {
  url: string;
  fetch: GuardedClient['fetch'];
  bearer?: string | undefined;
  authProvider?: OAuthClientProvider | undefined;
}

const CONNECT_MS = 10_000;

/** Starts a stdio server with its configured environment and a few harmless variables, but none of Nemo's. */
export function start({ command, args, env }: StdioServer): Promise<Client> {
  return connect(new StdioClientTransport({ command, args, env, stderr: 'ignore' }), CONNECT_MS * 3);
}

/** Streamable HTTP, or the older SSE for a server that does not take its first request. */
export async function connectRemote({ url, bearer, ...rest }: Remote): Promise<Client> {
  const options = { ...rest, ...(bearer && { requestInit: { headers: { authorization: `Bearer ${bearer}` } } }) };
  try {
    return await connect(new StreamableHTTPClientTransport(new URL(url), options), CONNECT_MS);
  } catch (error) {
    if (!(error instanceof StreamableHTTPError) || ![400, 404, 405].includes(error.code ?? 0)) throw error;
    return connect(new SSEClientTransport(new URL(url), options), CONNECT_MS);
  }
}

export function isUnauthorized(error: unknown): boolean {
  const status = error instanceof StreamableHTTPError || error instanceof SseError ? error.code : 0;
  return error instanceof UnauthorizedError || error instanceof OAuthError || status === 401 || status === 403;
}

async function connect(transport: Transport, timeoutMs: number): Promise<Client> {
  const client = new Client({ name: 'Nemo', version: '1' });
  try {
    await unlessStopped(client.connect(transport), AbortSignal.timeout(timeoutMs));
    return client;
  } catch (error) {
    await transport.close();
    throw error;
  }
}
