import { z } from 'zod';
import type { ChatPrompt, Endpoint, ModelReply, ToolCall } from '../domain/model.ts';
import { attempt, axisHeader, servedBy, TokenCounts, toOpenAiMessage, type Attempt } from './attempt.ts';
import { Content, isCutOff, sendWithWorkarounds, withoutReasoning } from './dialect.ts';

const Part = z.object({
  content: Content,
  tool_calls: z
    .array(
      z.object({
        index: z.number().nullish(),
        id: z.string().nullish(),
        function: z.object({ name: z.string().nullish(), arguments: z.string().nullish() }).nullish(),
      }),
    )
    .nullish(),
});
const Chunk = z.object({
  model: z.string().nullish(),
  choices: z
    .array(z.object({ finish_reason: z.string().nullish(), delta: Part.nullish(), message: Part.nullish() }))
    .default([]),
  usage: TokenCounts,
});

/** One streamed request, answered in prose or with tool calls. */
export function streamChat(endpoint: Endpoint, prompt: ChatPrompt, stop: AbortSignal): Promise<Attempt<ModelReply>> {
  const tools = prompt.tools.map(({ name, description, schema }) => ({
    type: 'function' as const,
    function: { name, description, parameters: schema },
  }));
  return attempt<ModelReply>(endpoint, stop, async (client, signal) => {
    const body = {
      model: endpoint.model,
      messages: prompt.messages.map(toOpenAiMessage),
      max_tokens: prompt.maxTokens,
      ...(tools.length > 0 && { tools }),
      stream: true as const,
      stream_options: { include_usage: true },
    };
    const { data, response } = await sendWithWorkarounds(endpoint, body, (sent) =>
      client.chat.completions.create(sent, { signal, headers: axisHeader(prompt.need.axis) }).withResponse(),
    );
    // A gateway that does not stream sends the whole answer, which reads as a single chunk.
    const chunks = response.headers.get('content-type')?.includes('json') ? [await response.json()] : data;

    const calls: (ToolCall & { index: number })[] = [];
    let [content, model, finish] = ['', endpoint.model, ''];
    let usage: z.infer<typeof TokenCounts>;
    for await (const raw of chunks) {
      const chunk = Chunk.parse(raw);
      const [choice] = chunk.choices;
      const part = choice?.delta ?? choice?.message;
      [model, usage, finish] = [chunk.model || model, chunk.usage ?? usage, choice?.finish_reason ?? finish];
      for (const piece of part?.tool_calls ?? []) {
        // Some servers give every call the same index, or none, so a new id starts a new call too.
        const { index, id, function: called } = piece;
        const open = calls.findLast((call) => (id ? call.id === id : true) && call.index === (index ?? 0));
        if (open) open.arguments += called?.arguments ?? '';
        else
          calls.push({ index: index ?? 0, id: id ?? '', name: called?.name ?? '', arguments: called?.arguments ?? '' });
      }
      content += part?.content ?? '';
      if (part?.content) prompt.onText(withoutReasoning(content));
    }

    // The client ends an aborted stream as if it were complete, and so does a server that dies.
    signal.throwIfAborted();
    const value = {
      text: withoutReasoning(content),
      calls: calls.map(({ id, name, arguments: given }) => ({ id, name, arguments: given })),
      isCut: isCutOff(finish),
    };
    const served = servedBy(response, endpoint, model, usage);
    if (finish === 'error') return { outcome: { fault: { kind: 'failing', status: 200 } }, ...served };
    return { outcome: finish ? { value } : { fault: { kind: 'cut_off' } }, ...served };
  });
}
