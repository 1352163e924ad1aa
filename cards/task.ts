import type { Topic } from '../src/agents/pleadings.ts';
import type { Task, Turn } from '../src/agents/turn.ts';
import type { State } from '../src/agents/view.ts';
import type { Language } from '../src/base/language.ts';
import type { Findings } from '../src/workflows/standing.ts';
import { inMessages, shownGroups, type Format } from './answer.ts';
import type { Block, Button, Keyed } from './card.ts';
import { detailGroups, labelled, overviewOf, quotesOf } from './findings.ts';
import { formatDuration, speaking, tell, type Say } from './texts/index.ts';

export interface TaskCardInput {
  turn: Turn;
  task: Task;
  state: State;
  /** The label of the sub-agent that delegated it, if one did. */
  parent: string | undefined;
  /** A table's rows, worst first. */
  findings: Findings | null;
  /** In the Arena, the last card sets out what both sides said, unless it fails. */
  isWeighedLater: boolean;
  now: Date;
  format: Format;
}

export const STATE_SIGNS: Record<State | 'queued', string> = {
  queued: '▫️',
  running: '⏳',
  waiting_approval: '✋',
  done: '✅',
  failed: '❌',
  cancelled: '⏹️',
};
const RULING_SIGNS = { defence: '🟢', attack: '🔴', open: '🟠' };

export function taskMessages(input: TaskCardInput): Keyed[] {
  const { turn, task, state, parent } = input;
  const say = speaking(turn.language);
  const { step, tools } = task.activity;
  const isRunning = task.state === 'running';
  const facts = [
    say(`task.${state}`),
    parent && say('task.for', { agent: parent }),
    say('task.step', { step }),
    isRunning && tools.join(', '),
    timeOf(task, input.now, turn.language),
  ];
  const head: Block[] = [
    { type: 'text', lead: `${STATE_SIGNS[state]} ${task.agent.label}`, text: `  ${task.description}` },
    { type: 'note', text: facts.filter(Boolean).join(' · ') },
  ];
  const target = { card: turn.id, id: task.id };
  const buttons: Button[] = [{ action: 'task.trace', label: say('button.trace'), target }];
  if (isRunning) buttons.push({ action: 'task.stop', label: say('button.stop'), target, style: 'danger' });
  return inMessages(
    `task-${task.id}`,
    [head, ...bodyOf(input, say)],
    [{ type: 'buttons', buttons }],
    state === 'running',
  );
}

/** Each change is an edit, and edits are rationed: so a running task's clock is coarse. */
function timeOf({ createdAt, endedAt }: Task, now: Date, language: Language): string {
  const ms = (endedAt ?? now).getTime() - createdAt.getTime();
  if (endedAt) return formatDuration(ms, language);
  return ms < 15_000 ? '< 15 s' : formatDuration(ms - (ms % 15_000), language);
}

function bodyOf({ turn: { language }, task, findings, isWeighedLater, format }: TaskCardInput, say: Say): Block[][] {
  const { answer, failure } = task;
  if (!answer) return failure ? [[{ type: 'text', text: tell(language, failure) }]] : [];
  const { outcome, summary } = answer;
  if (outcome?.type === 'pleading' && isWeighedLater)
    return [[{ type: 'text', text: say('task.points', { count: outcome.points.length }) }]];

  const groups = shownGroups(summary, format);
  if (outcome?.type === 'synthesis') return [...groups, ...outcome.topics.map((topic) => topicGroup(topic, say))];
  if (outcome?.type !== 'table' || !findings) return groups;
  return [
    ...groups,
    overviewOf({ language, stage: { state: 'proposed' }, context: '', instruction: '' }, outcome.proposal),
    ...detailGroups(language, outcome.proposal, findings),
  ];
}

function topicGroup({ title, evidence, defence, attack, ruling }: Topic, say: Say): Block[] {
  const favours = ruling?.favours ?? 'open';
  return [
    { type: 'divider' },
    { type: 'text', lead: `${RULING_SIGNS[favours]} ${title}`, text: '' },
    ...quotesOf(evidence),
    ...labelled(`🛡️ ${say('arena.defence')}`, defence.join(' ') || '–', say),
    ...labelled(`⚔️ ${say('arena.attack')}`, attack.join(' ') || '–', say),
    ...labelled(`⚖️ ${say(`arena.favours_${favours}`)}`, ruling?.reason ?? '', say),
  ];
}
