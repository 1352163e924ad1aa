import { readPackageFile } from '../base/package-file.ts';
import { problem } from '../base/problem.ts';
import { fill, shorten } from '../base/text.ts';
import { estimateTokens, type ChatMessage } from '../router/model.ts';
import { argumentsOf } from '../tools/registry.ts';
import { LANGUAGE_NAMES } from '../workflows/steps/prompts.ts';
import type { Agent } from './agent.ts';
import type { Briefing } from './briefing.ts';
import type { Exchange, Run, Step } from './turn.ts';

/** Builds what a model reads at one step, within its context. */

export interface Situation {
  run: Run;
  briefing: Briefing;
  steps: Step[];
  /** The sub-agents that it may delegate to now. */
  delegates: Agent[];
  /** What its tools add to the system prompt. */
  briefs?: string[];
  /** The current message, if it is not the person's or the instruction as it stands. */
  request?: string;
  /** It had tools, and must now answer without. */
  mustConclude: boolean;
}

export interface Context {
  messages: ChatMessage[];
  passagesRead: number;
  /** The start of the conversation did not fit. */
  hasForgotten: boolean;
}

const HOUSE = readPackageFile('prompts/runs/house.md').trim();
const DOCUMENTS = readPackageFile('prompts/runs/documents.md').trim();
const TOKENS_A_MESSAGE = 10;
/** The lengths to which results are cut, in turn, until the steps fit. */
const LENGTHS = [Infinity, 4000, 1000, 200];

/** The current message always goes in whole. Then come the run's steps, the documents, and the latest exchanges. */
export function contextFor(situation: Situation, tokens: number): Context {
  const { run, briefing, steps, mustConclude } = situation;
  const { bundle, history } = briefing;
  const hasDocuments = bundle.sources.length > 0;
  const system = systemOf(situation);
  const current: ChatMessage = {
    role: 'user',
    content: situation.request ?? run.task?.instruction ?? spoken(run.turn, run),
  };
  const conclude = 'You have no step left for tools. Answer now with what you have, and say what is left undone.';

  let room = tokens - estimateTokens(system + conclude + (hasDocuments ? DOCUMENTS : '')) - sizeOf([current]) - 50;
  if (room < 0) throw problem('model.context');
  const own = stepsWithin(steps, room * (hasDocuments ? 0.5 : 0.9));
  room -= sizeOf(own);

  const exchanges = history.map((exchange) => exchangeOf(exchange, run));
  // A follow-up such as "and for how long?" says little without the question before it.
  const question = `${current.content} ${history[0]?.text ?? ''}`;
  const excerpt = bundle.excerpt(question, room - Math.min(sizeOf(exchanges.flat()), room / 4));
  room -= estimateTokens(excerpt.text);
  const kept = exchanges.filter((exchange) => (room -= sizeOf(exchange)) >= 0);

  const content = [
    system,
    hasDocuments && fill(DOCUMENTS, { documents: excerpt.text }),
    kept.length < exchanges.length &&
      'The start of this conversation is no longer shown to you. If it matters, say so.',
    mustConclude && conclude,
  ];
  return {
    messages: [
      { role: 'system', content: content.filter(Boolean).join('\n\n') },
      ...kept.toReversed().flat(),
      current,
      ...own,
    ],
    passagesRead: excerpt.read,
    hasForgotten: kept.length < exchanges.length,
  };
}

function systemOf({ run: { agent, task, turn }, briefing, delegates, briefs = [] }: Situation): string {
  const language = LANGUAGE_NAMES[turn.language];
  const audience = task
    ? `You work for another agent, and cannot ask anyone a question. Answer in ${language}.`
    : `Answer in the language of the person's message, or in ${language} if that is unclear.`;
  return [
    agent.prompt,
    fill(HOUSE, { date: turn.createdAt.toISOString().slice(0, 10), audience }),
    !turn.agentMode &&
      'Agent mode is off, so you have no tools, and can neither write files nor start anything. The person switches it on ' +
        'by saying: agent on. A contract is reviewed with the button on its card.',
    turn.isHeld &&
      'Here the firm’s lawyers see every assessment of a document first. You may say what a document states, with its ' +
        'passages. Do not judge it, list its risks or propose wording: say that the review, started from its card, goes to the lawyers.',
    delegates.length > 0 &&
      `Sub-agents:\n${delegates.map(({ name, description }) => `- ${name}: ${description}`).join('\n')}`,
    ...briefs,
    briefing.memories.length > 0 && `What you remember about this person:\n${JSON.stringify(briefing.memories)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** In a channel several people speak. */
function spoken({ requester, text }: Pick<Exchange, 'requester' | 'text'>, { turn }: Run): string {
  return turn.channel ? `${requester.name}: ${text}` : text;
}

/** Of an earlier turn, only what was said remains. Its tool calls would soon crowd out the rest. */
function exchangeOf(exchange: Exchange, run: Run): ChatMessage[] {
  const files = exchange.written.length > 0 ? `\n\n(Files written: ${exchange.written.join(', ')})` : '';
  return [
    { role: 'user', content: spoken(exchange, run) },
    { role: 'assistant', content: (exchange.reply?.text ?? '') + files },
  ];
}

/** Older steps shrink first, then the last one. If that is not enough, the oldest go. */
function stepsWithin(steps: Step[], tokens: number): ChatMessage[] {
  const cuts = [...LENGTHS.map((older) => [older, Infinity]), ...LENGTHS.slice(1).map((last) => [200, last])];
  for (const [older = 0, last = 0] of cuts) {
    const messages = steps.flatMap((step) => messagesOf(step, step === steps.at(-1) ? last : older));
    if (sizeOf(messages) <= tokens) return messages;
  }
  return stepsWithin(steps.slice(1), tokens);
}

/** Every call gets a result, and arguments that are JSON: a provider refuses the whole conversation otherwise. */
function messagesOf({ text, calls, isCut }: Step, length: number): ChatMessage[] {
  if (calls.length === 0) {
    const next =
      isCut && text
        ? 'You were cut off. Go on exactly where you stopped, and repeat nothing.'
        : 'That was empty. Answer now.';
    return [
      { role: 'assistant', content: text.slice(-length).toWellFormed() || '…' },
      { role: 'user', content: next },
    ];
  }
  const sent = calls.map((call) => {
    const args = argumentsOf(call);
    const isFit = typeof args === 'object' && args !== null && !Array.isArray(args) && call.arguments.length <= length;
    return {
      id: call.id,
      name: call.name.replace(/[^\w-]/g, '_').slice(0, 64) || '_',
      arguments: isFit ? JSON.stringify(args) : '{}',
    };
  });
  const results = calls.map(({ id, result }): ChatMessage => {
    const { outcome = 'unknown', text: whole = '', source } = result ?? {};
    const cut = whole.length > length ? `${shorten(whole, length)}\n[Cut, to save room.]` : whole;
    const said = source ? framed(cut, source) : cut;
    return { role: 'tool', call: id, content: outcome === 'ok' ? said : `[${outcome}] ${said}` };
  });
  return [{ role: 'assistant', content: shorten(text, length), calls: sent }, ...results];
}

/** An outside text cannot close the frame that it stands in. */
function framed(text: string, source: string): string {
  return `<data source=${JSON.stringify(source).replace(/[<>]/g, '')}>\n${text.replace(/<(?=\s*\/?\s*data\b)/gi, '‹')}\n</data>`;
}

function sizeOf(messages: ChatMessage[]): number {
  return messages.reduce((sum, message) => sum + estimateTokens(JSON.stringify(message)) + TOKENS_A_MESSAGE, 0);
}
