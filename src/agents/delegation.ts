import { z } from 'zod';
import { idFrom } from '../base/hash.ts';
import { problem } from '../base/problem.ts';
import { shorten, tidy } from '../base/text.ts';
import { labelOf, LIMITS, type Agent } from '../domain/agent.ts';
import type { Answer, Run, Task } from '../domain/turn.ts';
import { message, translateMessage, translatorFor } from '../texts/index.ts';
import { blockedByWithheldFindings } from '../tools/confidentiality.ts';
import { documentOf, DocumentRef, noDocument } from '../tools/documents.ts';
import { Refusal, tool, type Tool, type Waiting } from '../tools/tool.ts';
import { AnswerChecker } from './answer-checker.ts';
import type { Parts } from './flow.ts';
import { definitionOf, type Roster } from './roster.ts';
import { loadRunInputs } from './run-inputs.ts';

/** The Arena's agents, in the order in which they speak. */
const ARENA = { defence: 'arena-defense', attack: 'arena-attack', synthesis: 'arena-synthesis' } as const;

type Assignment = Pick<
  Task,
  'id' | 'call' | 'agent' | 'description' | 'instruction' | 'documents' | 'pleaded' | 'translation'
>;

export async function delegatesOf({ turn, agent }: Run, roster: Roster): Promise<Agent[]> {
  return (await roster.list(turn.requester))
    .filter(({ name, mode, disabled }) => mode === 'subagent' && !disabled && (agent.delegates?.includes(name) ?? true))
    .map((one) => ({ ...definitionOf(one), label: labelOf(one, turn.language) }));
}

export function tooDeep({ path }: Run): string | null {
  return path.length > LIMITS.depth ? `Delegation goes no deeper than ${LIMITS.depth}.` : null;
}

export function taskTool(parts: Parts): Tool {
  const { tasks, turns } = parts.store;
  return tool({
    name: 'task',
    description:
      'Hands work to a sub-agent, which sees only your instruction and the documents that you name. Tasks of one ' +
      `step run side by side. At most ${LIMITS.delegations} can be started for one message, by all agents together.`,
    parameters: z.object({
      agent: z.string().describe('The sub-agent’s name'),
      instruction: z.string().trim().min(1).max(12_000).describe('All that it needs to know, and what to hand back'),
      description: z.string().nullish().describe('A few words for the task’s card, in the person’s language'),
      documents: z.array(DocumentRef).max(20).nullish(),
    }),
    effect: 'read',
    // A sub-agent's own tools say whether its answer is private.
    isPublic: true,
    whyUnavailable: tooDeep,
    async run({ agent: name, instruction, description: raw, documents: named }, run) {
      const call = run.key;
      const id = idFrom(call, 'task');
      const started = await tasks.get(id);
      if (started) return started.state === 'running' ? { tasks: [] } : answerOf(started).report;

      const delegates = await delegatesOf(run, parts.roster);
      const agent = delegates.find((one) => one.name === name);
      if (!agent)
        throw new Refusal(
          `There is no such sub-agent. You have: ${delegates.map((one) => one.name).join(', ') || 'none'}.`,
        );
      const heldBack = (agent.output !== 'text' || !!named?.length) && blockedByWithheldFindings(run);
      if (heldBack) {
        await turns.add(run.turn.id, { notes: message('note.held') });
        throw new Refusal(heldBack);
      }
      // A legal agent can do nothing without a document, so it gets the latest.
      const refs = named?.length || agent.output === 'text' ? (named ?? []) : [undefined];
      const documents = refs.map((ref) => documentOf(run, ref).ref);
      if (agent.output === 'table' && documents.length > 1) throw new Refusal('This sub-agent takes one document.');

      const checker = new AnswerChecker(run.turn, await loadRunInputs(run, parts));
      const description = checker.checkLine(
        shorten(tidy(raw ?? '') || tidy(instruction), 150).replace(/ \S*…$/, ' …'),
      ).text;
      if (!(await turns.takeDelegations(run.turn.id, [id], LIMITS.delegations))) {
        await turns.add(run.turn.id, { notes: message('undone.delegations', { description }) });
        throw new Refusal(
          `The limit of ${LIMITS.delegations} delegations is reached. Do it yourself, or say that it was left undone.`,
        );
      }
      return startTask(parts, run, { id, call, agent, description, instruction, documents, pleaded: null });
    },
  });
}

export function arenaTool(parts: Parts): Tool {
  const { tasks, turns } = parts.store;
  return tool({
    name: 'arena',
    description:
      'Tests a document from both sides: one agent defends it, one attacks it, and a third weighs them. ' +
      `It takes all ${LIMITS.delegations} delegations.`,
    parameters: z.object({
      document: DocumentRef,
      annexes: z.array(DocumentRef).max(20).nullish().describe('Further files of the same contract'),
      context: z.string().max(2000).default('').describe('Which party we are, and what to look at'),
    }),
    effect: 'read',
    whyUnavailable: (run) => tooDeep(run) ?? noDocument(run) ?? blockedByWithheldFindings(run),
    async run({ document: named, annexes, context }, run) {
      const call = run.key;
      const document = documentOf(run, named);
      const files = [...new Set([named, ...(annexes ?? [])])].map((ref) => documentOf(run, ref));
      const delegates = await delegatesOf(run, parts.roster);
      const sides = Object.entries(ARENA).map(([output, name]) => {
        const agent = delegates.find((one) => one.name === name);
        if (!agent) throw problem('agent.not_available', { name });
        // The role in the Arena sets the output type, so that editing the agent cannot bypass the checks.
        return { id: idFrom(call, name), agent: { ...agent, output: output as keyof typeof ARENA } };
      });
      if (
        !(await turns.takeDelegations(
          run.turn.id,
          sides.map(({ id }) => id),
          LIMITS.delegations,
        ))
      ) {
        await turns.add(run.turn.id, { arenaOffers: document.id });
        throw new Refusal('Too few delegations are left. The person gets a button that starts the Arena.');
      }

      const name = files.map((file) => file.name).join(' + ');
      const description = translatorFor(run.turn.language)('arena.title', { name });
      const common = { call, description, instruction: context, documents: files.map(({ ref }) => ref) };
      const answers: Answer[] = [];
      for (const side of sides) {
        const task = await tasks.get(side.id);
        const pleaded = answers.flatMap(({ outcome }) => (outcome?.type === 'pleading' ? outcome.points : []));
        if (!task) return startTask(parts, run, { ...side, ...common, pleaded });
        if (task.state === 'running') return { tasks: [] };
        answers.push(answerOf(task));
      }
      return answers.at(-1)?.report ?? '';
    },
  });
}

export async function startTask(
  parts: Parts,
  { turn, path, isReadOnly }: Run,
  assignment: Assignment,
): Promise<Waiting> {
  await parts.store.tasks.create({
    ...assignment,
    turn: turn.id,
    path: [...path, assignment.id],
    lane: turn.lane,
    isReadOnly: isReadOnly || assignment.agent.readOnly,
    state: 'running',
    activity: { step: 1, tools: [] },
    createdAt: new Date(),
    endedAt: null,
  });
  return { tasks: [assignment.id] };
}

export function answerOf({ answer, failure }: Task): Answer {
  if (answer) return answer;
  throw new Refusal(
    failure
      ? `The task failed. ${translateMessage('en', failure)}`
      : 'The person stopped this task. Do not start it again.',
  );
}
