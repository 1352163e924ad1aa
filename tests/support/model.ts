import { loopback } from './http.ts';

/** An answer at the level of HTTP, for scripting a server's faults. */
export class Raw {
  reply;
  constructor(reply: {
    status?: number;
    headers?: object;
    body?: unknown;
    content?: string;
    finish?: string;
    usage?: object;
    hang?: true;
  }) {
    this.reply = reply;
  }
}

/** A request as the model sees it. One that asks for no schema is a step of `chat`. */
function parse(request, body) {
  const json = JSON.parse(body);
  const { name = 'chat', schema = { properties: {} } } = json.response_format?.json_schema ?? {};
  const text = json.messages.map(({ content }) => content).join('\n');
  const { rows, changes } = schema.properties;
  const said = json.messages.findLastIndex(({ role }) => role === 'user');
  return {
    step: name as string,
    json,
    text: text as string,
    headers: request.headers,
    at: Date.now(),
    rules: (rows?.required ?? changes?.items.properties.rule.enum ?? []) as string[],
    wantsSummary: 'summary' in schema.properties,
    passages: [...text.matchAll(/^\[(p\d+)\] (.*)$/gm)].map(([, id, line]) => ({ id, line })),
    tools: (json.tools ?? []).map((tool) => tool.function.name) as string[],
    /** The last thing that a person, or a parent agent, said. */
    said: json.messages[said].content as string,
    /** The results of the tool calls since then. */
    results: json.messages.slice(said).flatMap(({ role, content }) => (role === 'tool' ? [content] : [])) as string[],
  };
}
export type Asked = ReturnType<typeof parse>;

export const row = (rule: string, fields = {}) => ({
  rule,
  passages: [],
  reason: 'No clause deals with this.',
  status: 'non_applicable',
  severity: 'medium',
  amendments: [],
  ...fields,
});

export const idOf = ({ passages }: Asked, words: string) => passages.find(({ line }) => line.includes(words))?.id;

/** Answers every step validly. Compose finds, for each rule listed, the passage with the given words, and replaces it by `wording`. */
export function finding(found: Record<string, { words: string } & Record<string, unknown>> = {}) {
  return (asked: Asked): unknown => {
    if (asked.step === 'chat') return 'Noted.';
    if (asked.step === 'contract_terms') return { terms: [] };
    if (asked.step === 'review') return { changes: [] };
    if (asked.step === 'validate')
      return { changes: [], ...(asked.wantsSummary && { summary: ['The cap is too low.'] }) };
    const rows = asked.rules.map((rule) => {
      const { words, wording, ...fields } = found[rule] ?? {};
      const id = words && idOf(asked, words);
      return id
        ? row(rule, {
            passages: [id],
            status: 'non_compliant',
            reason: `It falls short [${id}].`,
            amendments: wording ? [{ passage: id, action: 'replace', text: wording }] : [],
            ...fields,
          })
        : row(rule);
    });
    return { rows };
  };
}

/** Scripts give Compose's rows as a list, and its schema wants each under its rule. */
export const answerJson = (answer) =>
  JSON.stringify({ ...answer, rows: answer.rows && Object.fromEntries(answer.rows.map((one) => [one.rule, one])) });

/** A chat answer that calls tools. Arguments that are a string are sent as they are. */
export const calling = (...calls: [name: string, args?: unknown][]) => ({ calls });
export const delegating = (agent: string, instruction: string, more = {}): [string, object] => [
  'task',
  { agent, instruction, description: `Ask ${agent}`, ...more },
];

/** Streams an answer: a text, or `{ text, calls, finish }`, whose text may come piece by piece. */
async function stream(response, answer) {
  const {
    text = '',
    calls = [],
    finish = calls.length > 0 ? 'tool_calls' : 'stop',
  } = typeof answer === 'string' ? { text: answer } : answer;
  const send = (chunk) => response.write(`data: ${JSON.stringify({ model: 'scripted', choices: [], ...chunk })}\n\n`);
  response.setHeader('content-type', 'text/event-stream');
  for await (const content of typeof text === 'string' ? [text] : text) send({ choices: [{ delta: { content } }] });
  for (const [index, [name, args = {}]] of calls.entries()) {
    const json = typeof args === 'string' ? args : JSON.stringify(args);
    const pieces = [
      { id: `call_${index}`, function: { name, arguments: json.slice(0, 3) } },
      { function: { arguments: json.slice(3) } },
    ];
    for (const piece of pieces) send({ choices: [{ delta: { tool_calls: [{ index, ...piece }] } }] });
  }
  if (finish) send({ choices: [{ delta: {}, finish_reason: finish }] });
  send({ usage: { prompt_tokens: 120, completion_tokens: 30 } });
  response.end('data: [DONE]\n\n');
}

/** What providers refuse: a call without its result, a result without its call, a bad name, broken arguments. */
function isMalformed({ messages }) {
  const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
  const answered = messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
  const ids = calls.map(({ id }) => id);
  const isBroken = ({ function: call }) => !/^[\w-]{1,64}$/.test(call.name) || !/^\{[^]*\}$/.test(call.arguments);
  return String(ids) !== String(answered) || new Set(ids).size < ids.length || calls.some(isBroken);
}

/** A bag of words: enough for texts that share words to lie near each other. */
function embedding(text: string) {
  const vector = Array.from({ length: 512 }, () => 0);
  for (const word of text.toLowerCase().match(/\p{L}{4,}/gu) ?? []) {
    vector[Buffer.from(word).reduce((hash, byte) => (hash * 31 + byte) % 509, 7)] += 1;
  }
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** An OpenAI-compatible server that answers from a script, and records what it is asked. */
export async function scriptedModel(script: (asked: Asked) => unknown = finding()) {
  const model = { script, requests: [] as Asked[], open: 0 };
  const { server, url, close } = await loopback(async (request, body, response) => {
    if (request.url === '/v1/embeddings') {
      return { data: JSON.parse(String(body)).input.map((text, index) => ({ index, embedding: embedding(text) })) };
    }
    if (!request.url.endsWith('/chat/completions')) return void response.writeHead(404).end();
    const asked = parse(request, body);
    model.requests.push(asked);
    model.open += 1;
    response.on('close', () => (model.open -= 1));
    const answer = isMalformed(asked.json) ? new Raw({ status: 400 }) : await model.script(asked);
    // A structured call is answered in one body, as by a gateway that does not stream.
    if (asked.step === 'chat' && !(answer instanceof Raw)) return stream(response, answer);
    const reply = answer instanceof Raw ? answer.reply : { content: answerJson(answer) };
    if (reply.hang) return undefined;
    response.statusCode = reply.status ?? 200;
    for (const [name, value] of Object.entries(reply.headers ?? {})) response.setHeader(name, value);
    if (reply.content === undefined) return reply.body ?? { error: { message: 'scripted fault' } };
    return {
      model: asked.json.model === 'CoeOS' ? 'scripted' : asked.json.model,
      choices: [{ finish_reason: reply.finish ?? 'stop', message: { role: 'assistant', content: reply.content } }],
      usage: reply.usage ?? { prompt_tokens: Math.ceil(asked.text.length / 4), completion_tokens: 50 },
    };
  });
  return Object.assign(model, { server, url: `${url}/v1`, close });
}

/** A pool's model that answers at this address. */
export const modelAt = (url: string, name: string, { timeoutMs = 10_000, ...traits } = {}) => ({
  name,
  upstream: name,
  kind: 'cloud' as const,
  context: 8192,
  tools: true,
  structured: true,
  concurrency: 16,
  scores: {},
  embedded: false,
  endpoint: () => Promise.resolve({ url, key: 'the-key', model: name, timeoutMs }),
  ...traits,
});

export const poolOf = (...models) => ({
  pool: () => Promise.resolve({ models, regime: 'cloud' as const }),
  isConnected: () => Promise.resolve(models.some(({ embedded }) => !embedded)),
  embedding: () => models[0],
});

export const CALLER = { agent: 'test', subject: 'test', channels: [], signal: new AbortController().signal };
