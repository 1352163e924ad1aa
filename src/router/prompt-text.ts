import { z } from 'zod';
import type { ChatMessage, ChatPrompt } from '../domain/model.ts';

/** The words of a prompt that every chat template shows to the model, in whatever notation. */

export type PromptContent = Pick<ChatPrompt, 'messages'> & Partial<Pick<ChatPrompt, 'tools'>>;

const Parameters = z.record(z.string(), z.object({ description: z.string().catch('') })).catch({});

export function textOf(messages: ChatMessage[]): string {
  return messages.flatMap((message) => [message.content, ...wordsOfCalls(message)]).join('\n');
}

/** The messages with the tools among them, after the system prompt, where templates put them. */
export function withToolsAsText({ messages, tools = [] }: PromptContent): ChatMessage[] {
  if (tools.length === 0) return messages;
  const lines = tools.flatMap(({ name, description, schema }) => [
    `${name} ${description}`,
    ...Object.entries(Parameters.parse(schema['properties'])).map(([key, one]) => `${key} ${one.description}`),
  ]);
  return messages.toSpliced(messages[0]?.role === 'system' ? 1 : 0, 0, { role: 'system', content: lines.join('\n') });
}

function wordsOfCalls(message: ChatMessage): string[] {
  if (message.role !== 'assistant') return [];
  return (message.calls ?? []).flatMap(({ name, arguments: given }) => [name, ...valuesIn(given)]);
}

/** A template may write the arguments anew, without JSON's quotes and escapes. */
function valuesIn(json: string): string[] {
  const values: string[] = [];
  try {
    JSON.parse(json, (_, value: unknown) => {
      if (typeof value === 'string' || typeof value === 'number') values.push(String(value));
    });
    return values;
  } catch {
    return [json];
  }
}
