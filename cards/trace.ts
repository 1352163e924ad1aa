import type { Trace } from '../src/agents/trace.ts';
import type { Block, Button, KeyedCard, Panel, Target } from '../src/domain/card.ts';
import type { Step, Turn } from '../src/domain/turn.ts';
import { formatDuration, translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { blockText } from './answer.ts';
import { callCostText } from './costs.ts';
import { labelled } from './findings.ts';
import { pageButton } from './links.ts';
import { pager, paginate } from './pages.ts';
import { STATE_ICONS } from './task.ts';

const OUTCOME_ICONS = { ok: '↩️', refused: '⛔', failed: '❌', unknown: '❓', pending: '⏳' };

/** Ends a reply with Trace if the primary agent called a tool, since no task's card shows that. A button's call is code's. */
export function withTraceButton(reply: KeyedCard[], { id, opening, language }: Turn, steps: Step[]): KeyedCard[] {
  const last = reply.at(-1);
  if (!last || opening || steps.every(({ calls }) => calls.length === 0)) return reply;
  const trace: Button = {
    action: 'task.trace',
    label: translatorFor(language)('button.trace'),
    target: { card: id, id },
  };
  const blocks: Block[] = [...last.card.blocks, { type: 'buttons', buttons: [trace] }];
  return reply.with(-1, { ...last, card: { ...last.card, blocks } });
}

export function tracePanel(trace: Trace, target: Target, language: Language, site: string): Panel {
  const say = translatorFor(language);
  const pages = paginate(groupsOf(trace, [], language));
  const page = Math.min(target.page ?? 0, pages.length - 1);
  return {
    title: say('button.trace'),
    close: say('button.close'),
    blocks: [
      {
        type: 'buttons',
        buttons: [pageButton(site, `/turns/${target.card}?task=${trace.id}`, say('button.timeline'), target)],
      },
      ...(pages[page] ?? []),
      { type: 'divider' },
      ...pager('task.trace', target, page, pages.length, say),
      { type: 'buttons', buttons: [{ action: 'task.download', label: say('button.download'), target }] },
      { type: 'note', text: say('trace.raw') },
    ],
  };
}

/** Every page of the panel, as a text file. */
export function traceText(trace: Trace, language: Language): string {
  return `${[translatorFor(language)('trace.raw'), ...groupsOf(trace, [], language).flat().map(blockText)].join('\n')}\n`;
}

/** A nested task stands between its call and that call's result. Each heading names the agents above it. */
function groupsOf(trace: Trace, above: string[], language: Language): Block[][] {
  const say = translatorFor(language);
  const path = [...above, trace.label];
  const who = path.join(' › ');
  const code = (text: string): Block[] =>
    text.trim() ? [{ type: 'prose', style: 'code', depth: 0, spans: [{ text }] }] : [];

  const steps = trace.steps.flatMap(({ number, text, calls, ...spent }): Block[][] => [
    [
      { type: 'divider' },
      { type: 'text', lead: `${who} · ${say('task.step', { step: number })}`, text: '' },
      ...(spent.model ? [{ type: 'note', text: callCostText(spent, language) } as const] : []),
      ...(text ? [{ type: 'text', text } as const] : []),
    ],
    ...calls.flatMap((call): Block[][] => {
      const tool = call.tool.slice(0, 200).toWellFormed();
      const facts = [call.tasks.length > 0 && who, tool, call.ms !== null && formatDuration(call.ms, language)];
      return [
        [{ type: 'text', lead: `🔧 ${tool}`, text: '' }, ...code(call.arguments)],
        ...call.tasks.flatMap((task) => groupsOf(task, path, language)),
        [
          {
            type: 'text',
            lead: `${OUTCOME_ICONS[call.outcome]} ${say(`trace.${call.outcome}`)}`,
            text: `  ${facts.filter(Boolean).join(' · ')}`,
          },
          ...code(call.result),
        ],
      ];
    }),
  ]);
  const state = trace.unapproved ?? trace.state;
  const head: Block[] = [
    { type: 'title', text: `${STATE_ICONS[state]} ${who} · ${say(`task.${state}`)}` },
    ...labelled(say('trace.instruction'), trace.instruction, say),
  ];
  return [head, ...steps, labelled(say('task.failed'), trace.failure ?? '', say)];
}
