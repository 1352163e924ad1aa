import type { Language } from '../src/base/language.ts';
import type { Subject } from '../src/workflows/rule-book.ts';
import type { SettingRequest } from '../src/workflows/setting.ts';
import type { Form, Target } from './card.ts';
import { speaking } from './texts/index.ts';

const maxLength = 2000;
export const LANGUAGES: [Language, string][] = [
  ['fr', 'Français'],
  ['nl', 'Nederlands'],
  ['en', 'English'],
];

export function startForm(target: Target, context: string, language: Language): Form {
  const say = speaking(language);
  return {
    title: say('button.start'),
    submit: say('button.start'),
    cancel: say('button.cancel'),
    action: 'review.start',
    target,
    fields: [
      { type: 'text', name: 'context', label: say('form.context'), value: context, optional: true, maxLength },
      { type: 'choice', name: 'language', label: say('form.language'), value: language, options: LANGUAGES },
    ],
  };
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
