import { estimateTokens, type ChatMessage, type ModelApi, type ModelReply } from '../../domain/model.ts';
import { attempt, type Attempt, type Fault } from '../attempt.ts';
import { isReasoner, noteReasoner, REASONING_TOKENS } from '../reasoners.ts';
import { chatCompletions } from './chat-completions.ts';
import { hostedChat } from './hosted.ts';
import { apiOf, sourceOf } from './hosts.ts';
import { ollamaChat } from './ollama.ts';
import { endOfUnopenedReasoning, withoutReasoning } from './reasoning.ts';
import type { Connection, Dialect, WireReply, WireRequest } from './request.ts';
import { sendWithWorkarounds } from './workarounds.ts';

export interface Listeners {
  /** Gets all of the answer that has been written so far, without reasoning. */
  onText?: ((text: string) => void) | undefined;
  /** Gets an estimate of the tokens written so far, with reasoning. */
  onTokens?: ((tokens: number) => void) | undefined;
}

type Request = Omit<WireRequest, 'workarounds'> & { maxTokens: number };
/** `content` is the text as it came, with any reasoning left in it. */
type Reply = ModelReply & { content: string };

const FAULTS: Partial<Record<WireReply['finish'], Fault>> = {
  error: { kind: 'failing', status: 200 },
  filtered: { kind: 'refused', status: 400, reason: 'The provider’s content filter stopped the answer.' },
  none: { kind: 'cut_off' },
};

const DIALECTS: Record<ModelApi, Dialect> = {
  openai: hostedChat,
  azure: hostedChat,
  anthropic: hostedChat,
  gemini: hostedChat,
  mistral: hostedChat,
  ollama: ollamaChat,
  vllm: chatCompletions,
  'llama.cpp': chatCompletions,
  compatible: chatCompletions,
};

const CHARACTERS_A_TOKEN = 4;

/** The models whose reasoning comes with no opening mark. */
const unopenedReasoners = new Set<string>();

/** One streamed request in the server's own dialect. */
export async function send(
  request: Request,
  { onText, onTokens }: Listeners,
  stop: AbortSignal,
): Promise<Attempt<Reply>> {
  const { endpoint } = request;
  const api = apiOf(endpoint);
  const source = sourceOf(endpoint);
  const messages = request.messages.map((message) => forSource(message, source));
  const prompt = messages.flatMap(textsOf).join('\n');
  const promptTokens = estimateTokens(prompt + JSON.stringify(request.tools));
  const maxTokens = request.maxTokens + reasoningRoom(request, promptTokens);
  const first: WireRequest = {
    ...request,
    messages,
    maxTokens,
    workarounds: new Set(api === 'mistral' ? ['short_call_ids'] : []),
  };

  const tried = await attempt<Reply>(endpoint, prompt, stop, async (fetch) => {
    let [content, written] = ['', 0];
    const onPiece: Connection['onPiece'] = (kind, piece) => {
      if (!piece) return;
      written += piece.length;
      onTokens?.(Math.ceil(written / CHARACTERS_A_TOKEN));
      if (kind === 'reasoning') noteReasoner(endpoint);
      if (kind !== 'text') return;
      content += piece;
      if (onText && !(unopenedReasoners.has(source) && !endOfUnopenedReasoning(content))) {
        onText(withoutReasoning(content, false));
      }
    };
    const { calls, finish, echo, hasReasoned, model, ...served } = await sendWithWorkarounds(first, (next) => {
      content = '';
      return dialectOf(next)(next, { fetch, onPiece });
    });

    const text = withoutReasoning(content);
    if (hasReasoned || text !== content) noteReasoner(endpoint);
    if (endOfUnopenedReasoning(content)) unopenedReasoners.add(source);
    else if (finish === 'done') unopenedReasoners.delete(source);

    const spent = { ...served, model: model === endpoint.model ? undefined : model };
    const fault = FAULTS[finish];
    if (fault) return { outcome: { fault }, ...spent };
    const value = { content, text, calls, isCut: finish === 'cut' };
    return { outcome: { value: echo ? { ...value, echo: { source, json: JSON.stringify(echo) } } : value }, ...spent };
  });
  return { ...tried, askedTokens: promptTokens + maxTokens };
}

function dialectOf({ endpoint, workarounds }: WireRequest): Dialect {
  if (workarounds.has('chat_completions_api')) return chatCompletions;
  if (workarounds.has('responses_api') && !workarounds.has('reasoning_off')) return hostedChat;
  return DIALECTS[apiOf(endpoint)];
}

/** An echo goes only to the model that gave it. Several providers refuse an empty message. */
function forSource(message: ChatMessage, source: string): ChatMessage {
  if (message.role !== 'assistant') return message;
  const { content, calls, echo } = message;
  return {
    ...message,
    content: content.trim() || calls?.length ? content : '…',
    echo: echo?.source === source ? echo : undefined,
  };
}

function textsOf(message: ChatMessage): string[] {
  if (message.role !== 'assistant') return [message.content];
  return [message.content, message.echo?.json ?? '', ...(message.calls ?? []).map((call) => call.arguments)];
}

/** Some servers refuse a limit that their context could not hold, so there the context must be known. */
function reasoningRoom({ endpoint, maxTokens }: Request, promptTokens: number): number {
  if (!isReasoner(endpoint)) return 0;
  const context = endpoint.context ?? (DIALECTS[apiOf(endpoint)] === hostedChat ? Infinity : 0);
  const free = context - maxTokens - promptTokens;
  return Math.max(0, Math.min(REASONING_TOKENS, free));
}
