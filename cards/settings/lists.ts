import type { Language } from '../../src/base/language.ts';
import type { Action, Block, Button, Field, Form, Target } from '../card.ts';
import { pager } from '../pages.ts';
import type { Say } from '../texts/index.ts';
import type { Tab } from './home.ts';

/** What every tab of the settings is made of. */

export interface View {
  tab: Tab;
  page: number;
  isAdmin: boolean;
  hasRole: boolean;
  language: Language;
  say: Say;
}

const ROWS_A_PAGE = 12;

/** One page of a list, with the buttons that turn it. */
export function paged<Item>(
  { tab, page: asked, say }: View,
  items: Item[],
  draw: (item: Item, page: number) => Block[],
): Block[] {
  const pages = Math.max(1, Math.ceil(items.length / ROWS_A_PAGE));
  const page = Math.min(asked, pages - 1);
  return [
    ...items.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).flatMap((item) => draw(item, page)),
    ...pager('settings.show', { id: tab }, page, pages, say),
  ];
}

export function row(lead: string, text: string, facts: (string | false)[], buttons: Button[]): Block[] {
  const note = facts.filter(Boolean).join(' · ');
  return [
    { type: 'divider' },
    { type: 'text', lead, text: text && `  ${text}` },
    ...(note ? [{ type: 'note', text: note } as const] : []),
    ...(buttons.length > 0 ? [{ type: 'buttons', buttons } as const] : []),
  ];
}

export function dangerous(button: Button, say: Say): Button {
  return { ...button, style: 'danger', confirm: { text: say('confirm.lost'), cancel: say('button.cancel') } };
}

export function formOf(say: Say, title: string, action: Action, target: Target, fields: Field[]): Form {
  return { title, submit: say('button.save'), cancel: say('button.cancel'), action, target, fields };
}

export function choice(
  name: string,
  label: string,
  options: [value: string, label: string][],
  value?: string | null,
): Field {
  return { type: 'choice', name, label, options, value: value ?? options[0]?.[0] ?? '' };
}
