import { z } from 'zod';
import type { ChatMessage, ToolCall } from '../../domain/model.ts';
import { functionOf } from './chat-completions.ts';
import { baseUrlOf, keyHeaders } from './hosts.ts';
import { refusalInStream } from './refusal.ts';
import { postJson, textOf, toolNameOf, type Connection, type WireReply, type WireRequest } from './request.ts';

/** Ollama's own `/api/chat`. Its `/v1` can neither set the context nor forbid cutting the prompt. */

const Call = z.object({
  id: z.string().default(''),
  function: z.object({ name: z.string(), arguments: z.unknown().optional() }),
});
const Line = z.object({
  error: z.unknown().optional(),
  message: z
    .object({ content: z.string().nullish(), thinking: z.string().nullish(), tool_calls: z.array(Call).nullish() })
    .optional(),
  done: z.boolean().default(false),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
});

export async function ollamaChat(request: WireRequest, connection: Connection): Promise<WireReply> {
  const { endpoint, messages, tools, format, temperature, maxTokens } = request;
  const response = await postJson(connection, `${baseUrlOf(endpoint)}/chat`, keyHeaders(endpoint), {
    model: endpoint.model,
    messages: messages.map((message) => messageOf(message, messages)),
    ...(tools.length > 0 && { tools: tools.map(functionOf) }),
    format: format && (format.schema ?? 'json'),
    think: endpoint.reasoning === 'none' ? false : endpoint.reasoning,
    // Otherwise it drops the start of a long prompt, before answering or while it writes, and says nothing.
    truncate: false,
    shift: false,
    options: { num_ctx: endpoint.context, num_predict: maxTokens, temperature },
    stream: true,
  });

  const calls: ToolCall[] = [];
  let thinking = '';
  for await (const json of linesOf(response)) {
    const { error, message, done, ...end } = Line.parse(json);
    if (error) throw refusalInStream(json);
    thinking += message?.thinking ?? '';
    connection.onPiece('reasoning', message?.thinking ?? '');
    connection.onPiece('text', message?.content ?? '');
    for (const { id, function: called } of message?.tool_calls ?? []) {
      calls.push({ id, name: called.name, arguments: JSON.stringify(called.arguments ?? {}) });
    }
    if (!done) continue;
    return {
      calls,
      finish: end.done_reason === 'length' ? 'cut' : 'done',
      echo: thinking || undefined,
      inputTokens: end.prompt_eval_count,
      outputTokens: end.eval_count,
    };
  }
  return { calls, finish: 'none', inputTokens: 0, outputTokens: 0 };
}

function messageOf(message: ChatMessage, all: ChatMessage[]): object {
  const { role, content } = message;
  if (role === 'tool') return { role, content, tool_call_id: message.call, tool_name: toolNameOf(all, message.call) };
  if (role !== 'assistant') return { role, content };
  return {
    role,
    content,
    thinking: message.echo && z.string().safeParse(JSON.parse(message.echo.json)).data,
    tool_calls: message.calls?.map(({ id, name, arguments: given }) => ({
      id,
      function: { name, arguments: JSON.parse(given) as unknown },
    })),
  };
}

async function* linesOf(response: Response): AsyncGenerator {
  let rest = '';
  for await (const piece of textOf(response)) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield JSON.parse(line);
  }
  if (rest.trim()) yield JSON.parse(rest);
}
