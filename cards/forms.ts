import type { Language } from '../src/base/language.ts';
import type { Offer } from '../src/bots/delivery.ts';
import type { Subject } from '../src/workflows/rule-book.ts';
import type { Named } from '../src/workflows/rules/shelf.ts';
import type { SettingRequest } from '../src/workflows/setting.ts';
import type { Field, Form, Target } from './card.ts';
import { choice } from './settings/lists.ts';
import { titleOf } from './settings/rule-books.ts';
import { sideField } from './settings/rule-forms.ts';
import { speaking } from './texts/index.ts';

const maxLength = 2000;
export const LANGUAGES: [Language, string][] = [
  ['fr', 'Français'],
  ['nl', 'Nederlands'],
  ['en', 'English'],
];

export function startForm(target: Target, { context, plan }: Offer, books: Named[], language: Language): Form {
  const say = speaking(language);
  const kinds = (['commercial', 'nda', 'dpa'] as const).map((kind): [string, string] => [
    kind,
    say(`document.${kind}`),
  ]);
  return {
    title: say('button.start'),
    submit: say('button.start'),
    cancel: say('button.cancel'),
    action: 'review.start',
    target,
    fields: [
      choice('kind', say('form.kind'), kinds, plan?.kind),
      sideField(say('form.side'), plan?.side, say),
      bookField(books, plan?.book, language),
      { type: 'text', name: 'context', label: say('form.context'), value: context, optional: true, maxLength },
      { type: 'choice', name: 'language', label: say('form.language'), value: language, options: LANGUAGES },
    ],
  };
}

/** Slack offers at most a hundred options. */
export function bookField(books: Named[], name: string | null | undefined, language: Language): Field {
  const say = speaking(language);
  const listed = books.toSorted((a, b) => Number(b.name === name) - Number(a.name === name)).slice(0, 99);
  const options = listed.map((named): [string, string] => [named.name, titleOf(named, language)]);
  return choice(
    'book',
    say('export.rule_book'),
    [['auto', say('form.by_document')], ...options],
    books.some((one) => one.name === name) ? name : null,
  );
}

/** It starts from what the channel said last time. */
export function policyForm(
  target: Target,
  known: SettingRequest & { context: string },
  subjects: Subject[],
  language: Language,
): Form {
  const say = speaking(language);
  const line = { type: 'text', isOneLine: true, optional: true, maxLength: 10 } as const;
  const committees = (['200', '100', 'both'] as const).map((one): [string, string] => [one, say(`committee.${one}`)]);
  const kinds = ['auto' as const, ...subjects].map((one): [string, string] => [one, say(`subject.${one}`)]);
  return {
    title: say('form.policy'),
    submit: say('form.policy'),
    cancel: say('button.cancel'),
    action: 'review.policy',
    target,
    fields: [
      {
        type: 'choice',
        name: 'committee',
        label: say('form.committee'),
        value: known.committee ?? 'both',
        options: committees,
      },
      { ...line, name: 'headcount', label: say('form.headcount'), value: String(known.headcount ?? '') },
      { type: 'choice', name: 'subject', label: say('form.subject'), value: 'auto', options: kinds },
      { ...line, name: 'asOf', label: say('form.as_of'), value: known.asOf ?? '' },
      {
        type: 'text',
        name: 'context',
        label: say('form.policy_context'),
        value: known.context,
        optional: true,
        maxLength,
      },
      { type: 'choice', name: 'language', label: say('form.language'), value: language, options: LANGUAGES },
    ],
  };
}

export function decisionForm(decision: 'refuse' | 'redo', target: Target, language: Language): Form {
  const say = speaking(language);
  const name = decision === 'refuse' ? 'reason' : 'instruction';
  return {
    title: say(`button.${decision}`),
    submit: say(`button.${decision}`),
    cancel: say('button.cancel'),
    action: `review.${decision}`,
    target,
    fields: [{ type: 'text', name, label: say(`form.${name}`), maxLength }],
  };
}
