import type { Block, Card, Form } from '../../src/domain/card.ts';
import type { DataQuery, FoundData } from '../../src/domain/data-query.ts';
import type { Say } from '../../src/texts/index.ts';
import { choice, dangerButton, formOf, type SettingsView } from './lists.ts';

const MOST_NAMED = 15;

export function dataBlocks({ say }: SettingsView): Block[] {
  return [
    { type: 'note', text: say('data.hint') },
    { type: 'buttons', buttons: [{ action: 'data.find', label: say('data.find'), target: { id: 'data' } }] },
  ];
}

export function findForm(say: Say): Form {
  const kinds = (['person', 'conversation', 'naming'] as const).map((one): [string, string] => [
    one,
    say(`data.${one}`),
  ]);
  const form = formOf(say, say('data.find'), 'data.find', { id: 'data' }, [
    choice('about', say('data.about'), kinds),
    { type: 'text', name: 'value', label: say('data.value'), maxLength: 1000, isOneLine: true },
  ]);
  return { ...form, submit: say('data.find') };
}

export function recordsIn({ counts }: FoundData): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function foundCard(card: string, { about, value }: DataQuery, found: FoundData, say: Say): Card {
  const { conversations = 0, turns = 0, reviews = 0, entries = 0 } = found.counts;
  const others = recordsIn(found) - conversations - turns - reviews - entries;
  const counts = { conversations, turns, reviews, entries, others, documents: found.documents.length };
  const names = [...found.documents.slice(0, MOST_NAMED), ...(found.documents.length > MOST_NAMED ? ['…'] : [])];
  const target = { card };
  const body: Block[] = [
    { type: 'text', text: say('data.counts', counts) },
    ...names.map((text): Block => ({ type: 'bullet', text })),
    { type: 'note', text: say('data.caution') },
    {
      type: 'buttons',
      buttons: [
        { action: 'data.export', label: say('data.export'), target },
        dangerButton({ action: 'data.erase', label: say('button.erase'), target }, say),
      ],
    },
  ];
  return {
    preview: say('data.find'),
    blocks: [
      { type: 'title', text: say('data.find') },
      { type: 'text', text: say('labelled', { label: say(`data.${about}`), value }) },
      ...(recordsIn(found) > 0 ? body : [{ type: 'text', text: say('data.none') } as const]),
    ],
  };
}
