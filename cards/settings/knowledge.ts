import type { Block, Button, Form, Target } from '../card.ts';
import type { Say } from '../texts/index.ts';
import { dangerous, formOf, paged, row, type View } from './lists.ts';

export type Reach = 'personal' | 'channel' | 'instance';

export interface Kept {
  id: string;
  name: string;
  reach: Reach;
  passages: number;
  isEmbedded: boolean;
  mayRemove: boolean;
}

export function knowledgeBlocks(view: View, entries: Kept[]): Block[] {
  const { say } = view;
  const rows = paged(view, entries, ({ id, name, reach, passages, isEmbedded, mayRemove }, page) => {
    const facts = [
      say(`base.${reach}`),
      say('labelled', { label: say('card.passages'), value: passages }),
      !isEmbedded && say('knowledge.pending'),
    ];
    const remove: Button = {
      action: 'knowledge.remove',
      label: say('button.delete'),
      target: { id: `knowledge/${id}`, page },
    };
    return row(name, '', facts, mayRemove ? [dangerous(remove, say)] : []);
  });
  return [
    { type: 'note', text: say('knowledge.hint') },
    ...(rows.length > 0 ? rows : [{ type: 'text', text: say('knowledge.empty') } as const]),
  ];
}

export function keepForm(say: Say, target: Target, reaches: Reach[]): Form {
  const options = reaches.map((reach): [string, string] => [reach, say(`base.${reach}`)]);
  return formOf(say, say('settings.knowledge'), 'knowledge.add', target, [
    { type: 'choice', name: 'reach', label: say('form.who_finds'), value: reaches[0] ?? '', options },
  ]);
}
