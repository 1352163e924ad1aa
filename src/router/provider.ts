import { z } from 'zod';
import type { Endpoint, StructuredRequest } from '../domain/model.ts';
import { attempt, axisHeader, jsonSchemaOf, servedBy, TokenCounts, toOpenAiMessage, type Attempt } from './attempt.ts';
import { Content, isCutOff, sendWithWorkarounds, withoutReasoning } from './dialect.ts';

type ChatRequest<Answer> = StructuredRequest<Answer> & { maxTokens: number };

const Completion = z.object({
  model: z.string().nullish(),
  choices: z.array(z.object({ finish_reason: z.string().nullish(), message: z.object({ content: Content }) })).min(1),
  usage: TokenCounts,
});
const Embeddings = z.object({
  data: z.array(z.object({ index: z.number(), embedding: z.array(z.number()) })),
  usage: TokenCounts,
});

export function chat<Answer>(
  endpoint: Endpoint,
  request: ChatRequest<Answer>,
  stop: AbortSignal,
): Promise<Attempt<Answer>> {
  const schema = jsonSchemaOf(request.schema, 'output');
  return attempt(endpoint, stop, async (client, signal) => {
    const body = {
      model: endpoint.model,
      messages: request.messages.map(toOpenAiMessage),
      temperature: request.temperature,
      max_tokens: request.maxTokens,
      response_format: { type: 'json_schema' as const, json_schema: { name: request.name, strict: true, schema } },
    };
    const { data, response } = await sendWithWorkarounds(endpoint, body, (sent) =>
      client.chat.completions.create(sent, { signal, headers: axisHeader(request.need.axis) }).withResponse(),
    );
    const { model, choices, usage } = Completion.parse(data);
    const { finish_reason: finish, message } = choices[0] ?? {};
    const served = servedBy(response, endpoint, model, usage);
    if (finish === 'error') return { outcome: { fault: { kind: 'failing', status: 200 } }, ...served };
    if (isCutOff(finish)) return { outcome: { fault: { kind: 'cut_off' } }, ...served };
    return { outcome: parseAnswer(message?.content ?? '', request.schema), ...served };
  });
}

export function embed(endpoint: Endpoint, input: string[], stop: AbortSignal): Promise<Attempt<number[][]>> {
  return attempt(endpoint, stop, async (client, signal) => {
    const { data, usage } = Embeddings.parse(
      await client.embeddings.create({ model: endpoint.model, input, encoding_format: 'float' }, { signal }),
    );
    const value = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    return { outcome: { value }, inputTokens: usage?.prompt_tokens ?? 0, outputTokens: 0 };
  });
}

function parseAnswer<Answer>(content: string, schema: z.ZodType<Answer>): Attempt<Answer>['outcome'] {
  // A server that does not enforce the schema may put reasoning or a code fence around the JSON.
  const answer = withoutReasoning(content);
  let json: unknown;
  try {
    json = JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return { fault: { kind: 'invalid', mistake: 'It is not valid JSON.' } };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };
  return { fault: { kind: 'invalid', mistake: z.prettifyError(parsed.error).slice(0, 600) } };
}
