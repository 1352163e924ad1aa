import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import type { ToolCall } from '../../domain/model.ts';
import { promptOf, type EchoPart } from './hosted-prompt.ts';
import { apiOf, baseUrlOf, keyHeaders } from './hosts.ts';
import { Refusal, refusalInStream } from './refusal.ts';
import type { Connection, WireReply, WireRequest } from './request.ts';

/** OpenAI's Responses API, and the own APIs of Anthropic, Gemini and Mistral, through the AI SDK's providers. */

const FINISHES: Record<string, WireReply['finish']> = {
  stop: 'done',
  'tool-calls': 'done',
  length: 'cut',
  'content-filter': 'filtered',
  error: 'error',
};

export async function hostedChat(request: WireRequest, connection: Connection): Promise<WireReply> {
  const model = await languageModelOf(request, connection);
  try {
    const { stream } = await model.doStream(optionsOf(request));
    return await read(stream, connection);
  } catch (error) {
    throw asRefusal(error);
  }
}

/** A provider's own errors, unless they are about the connection. */
function asRefusal(error: unknown): unknown {
  if (!(error instanceof Error) || !error.name.startsWith('AI_')) return error;
  // It found the request unfit before sending it.
  if (error.name !== 'AI_APICallError') return new Refusal(400, error.message);
  // An error at the start of a stream comes with the status that it would have had.
  return 'statusCode' in error && Number(error.statusCode) >= 400 ? refusalInStream(error) : error;
}

/** A provider reads its key and its address from the environment unless it is given both. Each loads on first use. */
async function languageModelOf({ endpoint }: WireRequest, { fetch }: Connection): Promise<LanguageModelV4> {
  const settings = { baseURL: baseUrlOf(endpoint), apiKey: endpoint.key || 'none', fetch };
  const api = apiOf(endpoint);
  if (api === 'anthropic') return (await import('@ai-sdk/anthropic')).createAnthropic(settings)(endpoint.model);
  if (api === 'gemini') return (await import('@ai-sdk/google')).createGoogle(settings)(endpoint.model);
  if (api === 'mistral') return (await import('@ai-sdk/mistral')).createMistral(settings)(endpoint.model);
  const headers = keyHeaders(endpoint);
  return (await import('@ai-sdk/openai')).createOpenAI({ ...settings, headers }).responses(endpoint.model);
}

function optionsOf(request: WireRequest): LanguageModelV4CallOptions {
  const { endpoint, messages, tools, format, workarounds } = request;
  const api = apiOf(endpoint);
  // Anthropic keys its cache on the schema too, so the steps of a review would each pay for the whole document.
  const isSharedAtAnthropic = api === 'anthropic' && messages.some((one) => 'sharedLength' in one);
  // From version 3 on, Google warns that Gemini can loop below its default temperature.
  const keepsTemperature = api === 'gemini' && /gemini-(?![12]\b)/.test(endpoint.model);
  // The name of an Azure deployment, or of a gateway's model, need not tell the provider that it reasons.
  const isAlias = api !== 'openai';
  return {
    prompt: promptOf(request),
    ...(request.maxTokens !== undefined && { maxOutputTokens: request.maxTokens }),
    ...(request.temperature !== undefined && !keepsTemperature && { temperature: request.temperature }),
    ...(endpoint.reasoning && { reasoning: endpoint.reasoning }),
    ...(format && !isSharedAtAnthropic && { responseFormat: { type: 'json', ...(format as { name: string }) } }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema }) => ({
        type: 'function',
        name,
        description,
        inputSchema: schema,
        // The Responses API would make every optional argument a required one.
        ...(!['anthropic', 'gemini', 'mistral'].includes(api) && { strict: false }),
      })),
    }),
    providerOptions: {
      mistral: { strictJsonSchema: true },
      openai: {
        // OpenAI otherwise keeps each prompt and answer, to be read in its dashboard.
        store: false,
        reasoningSummary: null,
        ...(isAlias && endpoint.reasoning && { forceReasoning: true }),
        ...(isAlias && !workarounds.has('no_encrypted_reasoning') && { include: ['reasoning.encrypted_content'] }),
      },
    },
  };
}

async function read(stream: ReadableStream<LanguageModelV4StreamPart>, connection: Connection): Promise<WireReply> {
  const calls: ToolCall[] = [];
  const reply: WireReply = { calls, finish: 'none', inputTokens: 0, outputTokens: 0 };
  const parts: EchoPart[] = [];
  const open = new Map<string, EchoPart>();
  const note = (type: EchoPart['type'], id: string, metadata?: SharedV4ProviderMetadata): EchoPart => {
    const part = open.get(type + id) ?? { type, text: '' };
    if (!open.has(type + id)) parts.push(part);
    open.set(type + id, part);
    // A signature comes with any one piece of its block.
    for (const [provider, fields] of Object.entries(metadata ?? {})) {
      part.metadata = { ...part.metadata, [provider]: { ...part.metadata?.[provider], ...fields } };
    }
    return part;
  };

  for await (const event of stream) {
    switch (event.type) {
      case 'text-start':
      case 'reasoning-start':
      case 'text-end':
      case 'reasoning-end': {
        const type = event.type.startsWith('text') ? 'text' : 'reasoning';
        note(type, event.id, event.providerMetadata);
        if (event.type.endsWith('end')) open.delete(type + event.id);
        break;
      }
      case 'text-delta':
        note('text', event.id, event.providerMetadata);
        connection.onPiece('text', event.delta);
        break;
      case 'reasoning-delta':
        note('reasoning', event.id, event.providerMetadata).text += event.delta;
        connection.onPiece('reasoning', event.delta);
        break;
      case 'tool-input-delta':
        connection.onPiece('arguments', event.delta);
        break;
      case 'tool-call':
        note('tool-call', String(calls.length), event.providerMetadata);
        calls.push({ id: event.toolCallId, name: event.toolName, arguments: event.input || '{}' });
        break;
      case 'response-metadata':
        reply.model = event.modelId;
        break;
      case 'finish': {
        const { finishReason, usage } = event;
        reply.finish = FINISHES[finishReason.unified] ?? (finishReason.raw ? 'cut' : 'none');
        reply.inputTokens = usage.inputTokens.total ?? 0;
        reply.outputTokens = usage.outputTokens.total ?? 0;
        reply.hasReasoned = !!usage.outputTokens.reasoning;
        break;
      }
      case 'error':
        // The error for a chunk that cannot be read quotes that chunk.
        throw event.error instanceof Error && /Validation|Parse/.test(event.error.name)
          ? new Refusal(200, 'The answer is not in the form of this API.')
          : refusalInStream(event.error);
      default:
    }
  }
  const hasEcho = parts.some(({ type, metadata }) => type === 'reasoning' || metadata);
  return { ...reply, echo: hasEcho ? parts : undefined };
}
