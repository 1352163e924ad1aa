import type { Agent } from '../../src/domain/agent.ts';
import type { Field, Form, Target } from '../../src/domain/card.ts';
import { translatorFor } from '../../src/texts/index.ts';
import type { Language } from '../../src/texts/language.ts';

/** For a new agent, or to edit one. An agent's name is how it is found, so it cannot be changed. */
export function agentForm(target: Target, agent: Agent | null, language: Language): Form {
  const say = translatorFor(language);
  const line = (name: 'name' | 'label' | 'model' | 'steps' | 'tools', maxLength: number, value = ''): Field => {
    return {
      type: 'text',
      name,
      label: say(`form.${name}`),
      value,
      maxLength,
      isOneLine: true,
      optional: name === 'tools',
    };
  };
  const fields: Field[] = [
    ...(agent ? [] : [line('name', 40)]),
    line('label', 60, agent?.label),
    {
      type: 'text',
      name: 'description',
      label: say('form.description'),
      value: agent?.description ?? '',
      maxLength: 1000,
      optional: true,
    },
    {
      type: 'choice',
      name: 'mode',
      label: say('form.mode'),
      value: agent?.mode ?? 'subagent',
      options: (['subagent', 'primary'] as const).map((mode) => [mode, say(`agent.${mode}`)]),
    },
    { type: 'text', name: 'prompt', label: say('form.prompt'), value: agent?.prompt ?? '', maxLength: 12_000 },
    line('tools', 3000, agent?.tools.join(', ')),
    {
      type: 'choice',
      name: 'access',
      label: say('form.access'),
      value: agent?.readOnly ? 'read_only' : 'read_write',
      options: (['read_write', 'read_only'] as const).map((access) => [access, say(`form.${access}`)]),
    },
    line('model', 200, agent?.model ?? 'CoeOS'),
    line('steps', 2, String(agent?.steps ?? 8)),
  ];
  const title = agent?.label ?? say('button.create');
  return {
    title,
    submit: say('button.save'),
    cancel: say('button.cancel'),
    action: agent ? 'agent.edit' : 'agent.create',
    target,
    fields,
  };
}

export function importForm(target: Target, language: Language): Form {
  const say = translatorFor(language);
  const fields: Field[] = [
    { type: 'file', name: 'file', label: say('form.file') },
    { type: 'text', name: 'pasted', label: say('form.pasted'), maxLength: 20_000, optional: true },
  ];
  return {
    title: say('button.import'),
    submit: say('button.import'),
    cancel: say('button.cancel'),
    action: 'agent.import',
    target,
    fields,
  };
}
