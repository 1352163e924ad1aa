import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { Problem } from '../base/problem.ts';
import type { ModelCheck } from '../domain/connected-model.ts';
import { estimateTokens, type ChatMessage, type ChatPrompt, type Model, type ModelReply } from '../domain/model.ts';
import { message, type Message } from '../texts/index.ts';
import type { Attempt, Fault } from './attempt.ts';
import { destinationCheck, faultCheck, whereToChange } from './diagnosis.ts';
import { isSelfHosted } from './known-server.ts';
import { KnownServers, type Connection } from './known-servers.ts';
import { leastTokens } from './least-tokens.ts';
import { textOf } from './prompt-text.ts';
import { chat } from './provider.ts';
import { describeServer, type ServerFacts } from './server-facts.ts';
import { streamChat } from './stream.ts';

interface Trial extends Connection {
  model: Model;
  facts: ServerFacts;
  signal: AbortSignal;
}

/** The size of a prompt by its server's count, and the least that an honest count can be. */
interface Count {
  counted: number;
  least: number;
}

/** Room for a model that reasons before it answers. */
const ANSWER_TOKENS = 1000;
/** A longer prompt would cost too much money or time for a test. */
const LONGEST_PROMPT_TOKENS = 32_768;
/** In less, a review takes many windows and agents forget quickly. */
const COMFORTABLE_CONTEXT = 16_384;
const NEED = { axis: null };
const FILLER = 'The supplier shall deliver the goods within thirty days of the order, at its own cost and risk.\n';
const READ_FILE = {
  name: 'read_file',
  description: 'Opens a file, and gives its text.',
  schema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
};

/**
 * Tries all that Nemo asks of a model, on made-up text, and yields each result as it comes. Nothing is retried, so the
 * first fault shows. `isLocal` is the regime, under which a cloud model is not called.
 */
export async function* testConnection(model: Model, isLocal: boolean, signal: AbortSignal): AsyncGenerator<ModelCheck> {
  if (isLocal && model.kind === 'cloud')
    return yield { about: 'destination', state: 'warning', says: [message('test.never_called'), whereToChange(model)] };
  const connection = await new KnownServers().connect(model, signal).catch((error: unknown) => {
    if (error instanceof Problem) return error;
    throw error;
  });
  if (connection instanceof Problem) return yield { about: 'answer', state: 'failed', says: [connection.detail] };
  const trial = { ...connection, model, signal, facts: await describeServer(connection.endpoint, signal) };

  const destination = destinationCheck(model, trial.endpoint, trial.facts);
  yield destination;
  if (destination.state === 'failed') return;
  const { check, count } = await checkStreaming(trial);
  yield check;
  if (check.state === 'failed') return;
  yield await checkSchema(trial);
  yield await checkTools(trial);
  yield* checkContext(trial, count);
}

function converse(
  { endpoint, signal }: Trial,
  messages: ChatMessage[],
  more: Partial<Pick<ChatPrompt, 'tools' | 'onText'>> = {},
): Promise<Attempt<ModelReply>> {
  const prompt = { need: NEED, messages, tools: [], maxTokens: ANSWER_TOKENS, onText: () => undefined, ...more };
  return streamChat(endpoint, prompt, signal);
}

function failure({ model, endpoint, facts }: Trial, about: ModelCheck['about'], fault: Fault): ModelCheck {
  return faultCheck(about, fault, { model, endpoint, facts });
}

async function checkStreaming(trial: Trial): Promise<{ check: ModelCheck; count: Count }> {
  const content = 'Write the seven days of the week on one line, from Monday to Sunday, and nothing else.';
  const seen = new Set<string>();
  const onText = (text: string): void => {
    if (text) seen.add(text);
  };
  const { outcome, inputTokens } = await converse(trial, [{ role: 'user', content }], { onText });
  const count = { counted: inputTokens, least: leastTokens(content) };
  if ('fault' in outcome) return { check: failure(trial, 'answer', outcome.fault), count };
  if (seen.size > 1) return { check: { about: 'answer', state: 'ok', says: [message('test.streams')] }, count };
  const says = [message(outcome.value.text ? 'test.not_streamed' : 'test.no_text')];
  return { check: { about: 'answer', state: 'warning', says }, count };
}

async function checkSchema(trial: Trial): Promise<ModelCheck> {
  const about = 'schema';
  if (!trial.model.structured) return { about, state: 'warning', says: [message('test.schema_off')] };
  const question = {
    need: { axis: 'reasoning' as const },
    name: 'ready',
    messages: [{ role: 'user' as const, content: 'Answer {"ready": true}.' }],
    schema: z.object({ ready: z.boolean() }),
    temperature: 0,
    answerTokens: ANSWER_TOKENS,
    maxTokens: ANSWER_TOKENS,
  };
  const { outcome } = await chat(trial.endpoint, question, trial.signal);
  if ('fault' in outcome) return failure(trial, about, outcome.fault);
  return { about, state: 'ok', says: [message('test.schema')] };
}

async function checkTools(trial: Trial): Promise<ModelCheck> {
  const about = 'tools';
  if (!trial.model.tools) return { about, state: 'warning', says: [message('test.tools_off')] };
  const tools = [READ_FILE];
  const asked: ChatMessage[] = [
    { role: 'system', content: 'You answer from files, which you open with your tool.' },
    { role: 'user', content: 'Open order.md, and tell me the number of the order.' },
  ];
  const first = (await converse(trial, asked, { tools })).outcome;
  if ('fault' in first) return failure(trial, about, first.fault);
  const { text, calls, echo } = first.value;
  if (!calls.some(({ name }) => name === READ_FILE.name))
    return { about, state: 'warning', says: [message('test.no_call'), message('test.fix_tools')] };

  const number = madeUpNumber();
  const results = calls.map(({ id }): ChatMessage => ({ role: 'tool', call: id, content: `Order number: ${number}` }));
  const followUp: ChatMessage[] = [...asked, { role: 'assistant', content: text, calls, echo }, ...results];
  const second = (await converse(trial, followUp, { tools })).outcome;
  if ('fault' in second) return failure(trial, about, second.fault);
  return second.value.text.includes(number)
    ? { about, state: 'ok', says: [message('test.tools')] }
    : { about, state: 'warning', says: [message('test.result_unused')] };
}

/** A server that names its context is believed. Any other is sent a prompt as long as Nemo's own would be. */
async function* checkContext(trial: Trial, short: Count): AsyncGenerator<ModelCheck> {
  const { model, facts, known, endpoint } = trial;
  if (facts.context) {
    const tokens = Math.min(facts.context, model.context);
    yield contextCheck(trial, tokens, message('test.context_stated', { stated: facts.context, tokens }));
    return yield countsCheck(short);
  }
  const number = madeUpNumber();
  const room = Math.min(model.context, LONGEST_PROMPT_TOKENS) - ANSWER_TOKENS;
  const filler = FILLER.repeat(Math.floor(room / estimateTokens(FILLER)) - 1);
  const content = `Order number: ${number}\n${filler}What is the order number on the first line? Give only that.`;
  const messages: ChatMessage[] = [{ role: 'user', content }];
  const { outcome, inputTokens: counted, model: answeredBy } = await converse(trial, messages);

  const tooSmall = (real: number | undefined, reason?: string): ModelCheck => ({
    about: 'context',
    state: 'warning',
    says: [
      real ? message('test.context_smaller', { real, tokens: model.context }) : message('test.context_unknown'),
      message('test.fix_context'),
      whereToChange(model),
    ],
    ...(reason && { reason }),
  });
  if ('fault' in outcome) {
    const { fault } = outcome;
    yield fault.kind === 'context' ? tooSmall(fault.context, fault.reason) : failure(trial, 'context', fault);
    return yield countsCheck(short);
  }
  const count = { counted, least: leastTokens(textOf(messages)) };
  const remembers = outcome.value.text.includes(number);
  const cut = !remembers && known.findCut({ messages }, counted, answeredBy);
  // A weak model forgets the number too, so that alone tells only where the count cannot.
  const isDoubted = !remembers && counted < count.least && isSelfHosted(endpoint);
  if (cut || isDoubted) yield tooSmall(cut ? cut.context : undefined);
  else {
    const read = Math.max(counted, count.least);
    yield contextCheck(trial, model.context, message('test.context_read', { read, tokens: model.context }));
  }
  yield countsCheck(cut ? short : count);
}

function contextCheck({ model, facts }: Trial, tokens: number, found: Message): ModelCheck {
  if (tokens >= COMFORTABLE_CONTEXT) return { about: 'context', state: 'ok', says: [found] };
  // Ollama already gives all the context that the model was trained for.
  const onServer = message(facts.api === 'ollama' ? 'test.fix_model_context' : 'test.fix_context');
  const fix = tokens < model.context ? onServer : whereToChange(model);
  return { about: 'context', state: 'warning', says: [found, message('test.context_small'), fix] };
}

function countsCheck({ counted, least }: Count): ModelCheck {
  if (counted >= least) return { about: 'counts', state: 'ok', says: [message('test.counts')] };
  const found = counted === 0 ? message('test.no_counts') : message('test.few_counts', { counted, least });
  return { about: 'counts', state: 'warning', says: [found, message('test.fix_counts')] };
}

/** New each time, so that neither a cache nor a guess can give it. Models regroup longer numbers with commas. */
function madeUpNumber(): string {
  return `K${randomInt(1000, 10_000)}`;
}
