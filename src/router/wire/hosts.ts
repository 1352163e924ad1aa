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
      return `${url.replace(/(?<!\/)\/(?:v1|api)$/, '')}/api`;
    case 'compatible':
      return url;
    default:
      return isBare ? `${url}/v1` : url;
  }
}
