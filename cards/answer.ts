import type { Reach } from '../src/agents/commands.ts';
import type { Shown, Turn } from '../src/agents/turn.ts';
import type { Block, Button, Card, Keyed, Prose } from './card.ts';
import { quotesOf, warningsOf } from './findings.ts';
import { paginate } from './pages.ts';
import { isUndone, speaking, type Say } from './texts/index.ts';

/** Turns checked Markdown into paragraphs. Cards import no parser, so it is handed in. */
export type Format = (markdown: string) => Prose[];

/** What does not fit one message goes on in the next. The foot closes the last. */
export function inMessages(key: string, groups: Block[][], foot: Block[], isProgress: boolean): Keyed[] {
  const pages = paginate(groups);
  return (pages.length > 0 ? pages : [[]]).map((blocks, index, all) => {
    const whole = index === all.length - 1 ? [...blocks, ...foot] : blocks;
    return { key: `${key}-${index}`, card: { preview: previewOf(whole), blocks: whole }, isProgress };
  });
}

export function shownGroups({ text, evidence }: Shown, format: Format): Block[][] {
  return [...format(text), ...quotesOf(evidence)].map((block) => [block]);
}

/** The answer while it is being written. */
export function draftMessages(key: string, { id, language }: Turn, text: string, format: Format): Keyed[] {
  const say = speaking(language);
  const foot: Block[] = [
    { type: 'note', text: `⏳ ${say(text ? 'turn.writing' : 'turn.thinking')}` },
    { type: 'buttons', buttons: [{ action: 'task.stop', label: say('button.stop'), target: { card: id, id } }] },
  ];
  return inMessages(key, shownGroups({ text, evidence: [] }, format), foot, true);
}

export function replyMessages(key: string, turn: Turn, reply: Shown, format: Format): Keyed[] {
  const { id: card, language, command, isFirstContact, agentMode } = turn;
  const say = speaking(language);
  const warnings = warningsOf(
    turn.notes.filter((note) => !isUndone(note)),
    language,
  );
  const reaches: Reach[] =
    command === 'settings' ? ['thread', 'person', ...(turn.channel ? ['channel' as const] : [])] : ['thread'];
  const offersMode = (isFirstContact && !turn.opening) || command === 'help' || command === 'settings';
  const foot: Block[] = [
    ...(isFirstContact && command !== 'help' ? [{ type: 'note', text: say('intro') } as const] : []),
    ...(offersMode
      ? [{ type: 'buttons', buttons: reaches.map((reach) => modeButton(card, reach, !agentMode, say)) } as const]
      : []),
  ];
  if (command === 'settings' || command === 'agents') {
    const own: Button = { action: 'settings.open', label: say('button.settings'), target: {} };
    const shared: Button = { action: 'channel.edit', label: say('button.channel'), target: { card } };
    foot.push({ type: 'buttons', buttons: turn.channel && command === 'settings' ? [own, shared] : [own] });
  }
  const offers = turn.documents
    .filter(({ id }) => turn.arenaOffers.includes(id))
    .map(({ id, name }): Block[] => [
      { type: 'note', text: say('arena.title', { name }) },
      { type: 'buttons', buttons: [{ action: 'arena.start', label: say('button.arena'), target: { card, id } }] },
    ]);
  const groups = shownGroups(reply, format);
  return inMessages(
    key,
    [...(groups.length > 0 ? groups : [[{ type: 'text', text: reply.text } as const]]), warnings, ...offers],
    foot,
    false,
  );
}

function modeButton(card: string, reach: Reach, isOn: boolean, say: Say): Button {
  const way = isOn ? 'on' : 'off';
  return {
    action: `mode.${way}.${reach}`,
    label: say(`button.mode_${way}`, { where: say(`mode.${reach}`) }),
    target: { card },
  };
}

export function wordsOf(block: Block): string {
  if (block.type === 'prose') return block.spans.map(({ text }) => text).join('');
  return 'text' in block ? ('lead' in block ? (block.lead ?? '') : '') + block.text : '';
}

function previewOf(blocks: Block[]): Card['preview'] {
  const said = blocks.filter(({ type }) => type !== 'note');
  return said.map(wordsOf).join('\n').trim() || blocks.map(wordsOf).join(' ').trim() || '…';
}
