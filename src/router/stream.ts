import type { ChatPrompt, Endpoint, ModelReply } from '../domain/model.ts';
import type { Attempt } from './attempt.ts';
import { send, type Listeners } from './wire/send.ts';

/** A server's own default can be as high as 1, which is too loose for answers that must keep to their sources. */
const TEMPERATURE = 0.3;

/** One streamed request, answered in prose or with tool calls. */
export async function streamChat(
  endpoint: Endpoint,
  { need, messages, tools, maxTokens, onText, onTokens }: ChatPrompt & Pick<Listeners, 'onTokens'>,
  stop: AbortSignal,
): Promise<Attempt<ModelReply>> {
  const request = { endpoint, axis: need.axis, messages, tools, temperature: TEMPERATURE, maxTokens };
  const { outcome, ...served } = await send(request, { onText, onTokens }, stop);
  if ('fault' in outcome) return { outcome, ...served };
  const { content: _, ...value } = outcome.value;
  return { outcome: { value }, ...served };
}
