import { idFrom } from '../../base/hash.ts';
import type { Endpoint, ModelApi } from '../../domain/model.ts';

const HOSTS: [host: RegExp, api: ModelApi][] = [
  [/^(?:\w+\.)?api\.openai\.com$/, 'openai'],
  [/\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|us)$/, 'azure'],
  [/^api\.anthropic\.com$/, 'anthropic'],
  [/^generativelanguage\.googleapis\.com$/, 'gemini'],
  [/^(?:api|codestral)\.mistral\.ai$/, 'mistral'],
];

/** The hosted provider that an address belongs to, if any. */
export function hostedApiOf(url: string): ModelApi | undefined {
  const host = URL.parse(url)?.hostname ?? '';
  return HOSTS.find(([pattern]) => pattern.test(host))?.[1];
}

export function apiOf({ api, url }: Pick<Endpoint, 'api' | 'url'>): ModelApi {
  return api ?? hostedApiOf(url) ?? 'compatible';
}

/** Identifies one model on one server. */
export function sourceOf({ url, model }: Endpoint): string {
  return idFrom(url, model);
}

/** Where a self-hosted server has its own routes, beside OpenAI's. */
export function rootOf({ url }: Pick<Endpoint, 'url'>): string {
  return url.replace(/(?<!\/)(?:\/(?:v1|api))?\/*$/, '');
}

/** The headers in which the endpoint's API takes its key. */
export function keyHeaders(endpoint: Endpoint): Record<string, string> {
  const [api, key] = [apiOf(endpoint), endpoint.key];
  if (!key) return {};
  if (api === 'anthropic') return { 'x-api-key': key, 'anthropic-version': '2023-06-01' };
  // Azure's v1 API is OpenAI's, with the key in a header of its own too.
  return { authorization: `Bearer ${key}`, ...(api === 'azure' && { 'api-key': key }) };
}

/** Where a provider's own API is. People give the address that they know: the bare host, or the OpenAI-compatible one. */
export function baseUrlOf(endpoint: Pick<Endpoint, 'api' | 'url'>): string {
  const url = endpoint.url.replace(/\/+$/, '');
  const isBare = URL.parse(url)?.pathname === '/';
  switch (apiOf(endpoint)) {
    case 'azure':
      return url.endsWith('/v1') ? url : `${url.replace(/(?<!\/)\/openai(?:\/.*)?$/, '')}/openai/v1`;
    case 'gemini':
      return isBare ? `${url}/v1beta` : url.replace(/\/openai$/, '');
    case 'ollama':
      return `${rootOf(endpoint)}/api`;
    case 'compatible':
      return url;
    default:
      return isBare ? `${url}/v1` : url;
  }
}
