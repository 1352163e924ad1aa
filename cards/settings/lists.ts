import type { Action, Block, Button, Field, Form, Tab, Target } from '../../src/domain/card.ts';
import type { Say } from '../../src/texts/index.ts';
import type { Language } from '../../src/texts/language.ts';
import { pager } from '../pages.ts';

/** What every tab of the settings is made of. */

export interface SettingsView {
  tab: Tab;
  page: number;
  isAdmin: boolean;
  hasRole: boolean;
  language: Language;
  say: Say;
}

const ROWS_PER_PAGE = 12;

/** One page of a list, with the buttons that turn it. */
export function paged<Item>(
  { tab, page: asked, say }: SettingsView,
  items: Item[],
  draw: (item: Item, page: number) => Block[],
): Block[] {
  const pages = Math.max(1, Math.ceil(items.length / ROWS_PER_PAGE));
  const page = Math.min(asked, pages - 1);
  return [
    ...items.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE).flatMap((item) => draw(item, page)),
    ...pager('settings.show', { id: tab }, page, pages, say),
  ];
}

export function listRow(lead: string, text: string, facts: (string | false)[], buttons: Button[]): Block[] {
  const note = facts.filter(Boolean).join(' · ');
  return [
    { type: 'divider' },
    { type: 'text', lead, text: text && `  ${text}` },
    ...(note ? [{ type: 'note', text: note } as const] : []),
    ...(buttons.length > 0 ? [{ type: 'buttons', buttons } as const] : []),
  ];
}

export function dangerButton(button: Button, say: Say): Button {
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
