import type { ChatHistoryItem, ChatModelFunctions, GbnfJsonSchema } from 'node-llama-cpp';
import { z } from 'zod';

/** A request for chat completions, and its translation for node-llama-cpp. */

const JsonObject = z.record(z.string(), z.unknown());
const Call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });
const Message = z.object({
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  content: z.string(),
  tool_calls: z.array(Call).default([]),
  tool_call_id: z.string().optional(),
});
const Tool = z.object({ function: z.object({ name: z.string(), description: z.string(), parameters: JsonObject }) });

export const ChatRequest = z.object({
  messages: z.array(Message),
  tools: z.array(Tool).default([]),
  response_format: z.object({ json_schema: z.object({ schema: JsonObject }).optional() }).nullish(),
  temperature: z.number().default(0.8),
  max_tokens: z.number().default(Infinity),
});
export type ChatRequest = z.infer<typeof ChatRequest>;
type JsonObject = z.infer<typeof JsonObject>;

/** A grammar spells out every repetition, and llama.cpp refuses one with very many. */
const MOST_REPETITIONS = 500;
const ANY_SCALAR = { type: ['string', 'number', 'boolean', 'null'] } as const;

/** Calls and their results are part of the model's turn. The last turn is the one that the model goes on with. */
export function historyOf({ messages }: ChatRequest): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = [];
  const modelTurn = (): Extract<ChatHistoryItem, { type: 'model' }> => {
    const last = history.at(-1);
    if (last?.type === 'model') return last;
    history.push({ type: 'model', response: [] });
    return modelTurn();
  };
  for (const [at, { role, content, tool_calls: calls }] of messages.entries()) {
    if (role === 'system' || role === 'user') history.push({ type: role, text: content });
    if (role !== 'assistant') continue;
    const { response } = modelTurn();
    if (content) response.push(content);
    for (const [index, { id, function: called }] of calls.entries()) {
      const result = messages.slice(at).find((message) => message.tool_call_id === id)?.content;
      const params = parsedOrText(called.arguments);
      response.push({ type: 'functionCall', name: called.name, params, result, startsNewChunk: index === 0 });
    }
  }
  modelTurn();
  return history;
}

function parsedOrText(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** The grammar makes the model write every parameter, so it may write null for an optional one. */
export function functionsOf({ tools }: ChatRequest): ChatModelFunctions {
  return Object.fromEntries(
    tools.map(({ function: { name, description, parameters } }) => {
      const properties = mapValues(parameters['properties'], (schema, key) =>
        isRequired(parameters, key) ? schema : { anyOf: [{ type: 'null' }, schema] },
      );
      return [name, { description, params: grammarSchemaOf({ ...parameters, type: 'object', properties }) }];
    }),
  );
}

/** A call's arguments as JSON, without the nulls that stand for parameters left out. */
export function argumentsOf({ tools }: ChatRequest, name: string, params: unknown): string {
  const parameters = tools.find((tool) => tool.function.name === name)?.function.parameters ?? {};
  const given = Object.entries(JsonObject.catch({}).parse(params));
  return JSON.stringify(
    Object.fromEntries(given.filter(([key, value]) => value !== null || isRequired(parameters, key))),
  );
}

/** The part of JSON Schema that node-llama-cpp can enforce. The router checks the answer against the whole. */
export function grammarSchemaOf(schema: unknown): GbnfJsonSchema {
  const kept = JsonObject.catch({}).parse(schema);
  const { anyOf, oneOf = anyOf, prefixItems } = kept;
  delete kept['anyOf'];
  delete kept['format'];
  for (const key of ['maxLength', 'maxItems']) if (Number(kept[key]) > MOST_REPETITIONS) delete kept[key];
  for (const key of ['properties', '$defs']) if (kept[key]) kept[key] = mapValues(kept[key], grammarSchemaOf);
  for (const key of ['items', 'additionalProperties']) if (kept[key]) kept[key] = grammarSchemaOf(kept[key]);
  if (Array.isArray(oneOf)) kept['oneOf'] = oneOf.map(grammarSchemaOf);
  if (Array.isArray(prefixItems)) kept['prefixItems'] = prefixItems.map(grammarSchemaOf);
  const isConstrained = ['type', 'enum', 'const', 'oneOf', '$ref'].some((key) => key in kept);
  return isConstrained ? (kept as GbnfJsonSchema) : ANY_SCALAR;
}

function isRequired({ required }: JsonObject, key: string): boolean {
  return Array.isArray(required) && required.includes(key);
}

function mapValues(object: unknown, change: (value: unknown, key: string) => unknown): JsonObject {
  const entries = Object.entries(JsonObject.catch({}).parse(object));
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)]));
}
