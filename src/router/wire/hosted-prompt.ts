import type { LanguageModelV4Message, SharedV4ProviderMetadata } from '@ai-sdk/provider';
import { z } from 'zod';
import type { ChatMessage } from '../../domain/model.ts';
import { toolNameOf, type WireRequest } from './request.ts';

/** A reply's blocks in their order, with what the provider signed them with. Only reasoning keeps its text here. */
const EchoPart = z.object({
  type: z.enum(['reasoning', 'text', 'tool-call']),
  text: z.string(),
  metadata: z.custom<SharedV4ProviderMetadata>().optional(),
});
export type EchoPart = z.infer<typeof EchoPart>;

type AssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number];

/** Anthropic caches a prompt only up to such a mark. The other providers cache by themselves. */
const CACHE_MARK = { providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } };

export function promptOf({ messages, tools, format }: WireRequest): LanguageModelV4Message[] {
  const prompt: LanguageModelV4Message[] = [];
  for (const message of messages) {
    const next = messageOf(message, messages);
    const last = prompt.at(-1);
    // Gemini wants the results of one step's calls in one message.
    if (next.role === 'tool' && last?.role === 'tool') last.content.push(...next.content);
    else prompt.push(next);
  }
  // A chat's system prompt holds its documents, and an agent's next step repeats all of this one.
  const isRepeated = ({ role }: LanguageModelV4Message, at: number): boolean =>
    !format && ((at === 0 && role === 'system') || (at === prompt.length - 1 && tools.length > 0));
  return prompt.map((message, at) => (isRepeated(message, at) ? { ...message, ...CACHE_MARK } : message));
}

function messageOf(message: ChatMessage, all: ChatMessage[]): LanguageModelV4Message {
  const { role, content } = message;
  if (role === 'assistant') return { role, content: partsOf(message) };
  if (role === 'tool') {
    const call = { toolCallId: message.call, toolName: toolNameOf(all, message.call) };
    return { role, content: [{ type: 'tool-result', ...call, output: { type: 'text', value: content } }] };
  }
  if (role === 'system') return { role, content };
  const shared = message.sharedLength ?? 0;
  const parts = [
    { type: 'text' as const, text: content.slice(0, shared), ...CACHE_MARK },
    { type: 'text' as const, text: content.slice(shared) },
  ];
  return { role, content: parts.filter(({ text }) => text) };
}

/** The text and the calls come from the message, which may have been shortened since. Each goes where it stood. */
function partsOf({ content, calls = [], echo }: Extract<ChatMessage, { role: 'assistant' }>): AssistantPart[] {
  const waiting: Record<'text' | 'tool-call', AssistantPart[]> = {
    text: content.trim() ? [{ type: 'text', text: content }] : [],
    'tool-call': calls.map(({ id, name, arguments: given }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName: name,
      input: JSON.parse(given) as unknown,
    })),
  };
  const echoed = (echo && z.array(EchoPart).safeParse(JSON.parse(echo.json)).data) ?? [];
  const placed = echoed.flatMap(({ type, text, metadata }): AssistantPart[] => {
    const part = type === 'reasoning' ? { type, text } : waiting[type].shift();
    return part ? [{ ...part, ...(metadata && { providerOptions: metadata }) }] : [];
  });
  return [...placed, ...waiting.text, ...waiting['tool-call']];
}
