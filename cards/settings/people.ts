import type { Grant } from '../../src/store/grants.ts';
import type { Memory } from '../../src/store/memories.ts';
import type { Block, Button, Form } from '../card.ts';
import type { Say } from '../texts/index.ts';
import { dangerous, formOf, paged, row, type View } from './lists.ts';

export function memoryBlocks({ say }: View, memories: Memory[]): Block[] {
  const erase = (id: string, label: string): Button => ({ action: 'settings.forget', label, target: { id } });
  const rows = memories.flatMap(({ id, text }): Block[] => [
    { type: 'text', text },
    { type: 'buttons', buttons: [erase(`memory/${id}`, say('button.erase'))] },
  ]);
  const last: Block =
    rows.length > 0
      ? { type: 'buttons', buttons: [dangerous(erase('memory', say('button.erase_all')), say)] }
      : { type: 'text', text: say('memory.empty') };
  return [{ type: 'note', text: say('memory.hint') }, ...rows, last];
}

export function roleBlocks(view: View, grants: (Grant & { isFixed: boolean })[]): Block[] {
  const { say } = view;
  return [
    { type: 'note', text: say('role.hint') },
    { type: 'buttons', buttons: [{ action: 'role.grant', label: say('button.grant'), target: { id: 'roles' } }] },
    ...paged(view, grants, ({ holder, role, isFixed }, page) => {
      const revoke: Button = {
        action: 'role.revoke',
        label: say('button.revoke'),
        target: { id: `roles/${role}/${holder}`, page },
      };
      return row(holder, say(`role.${role}`), [isFixed && say('role.fixed')], isFixed ? [] : [revoke]);
    }),
  ];
}

export function grantForm(say: Say): Form {
  const options = (['lawyer', 'hr', 'admin'] as const).map((role): [string, string] => [role, say(`role.${role}`)]);
  return formOf(say, say('button.grant'), 'role.grant', { id: 'roles' }, [
    { type: 'text', name: 'holder', label: say('form.holder'), maxLength: 200, isOneLine: true },
    { type: 'choice', name: 'role', label: say('form.role'), value: 'lawyer', options },
  ]);
}
