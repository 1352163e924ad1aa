import type { Agent } from '../../src/agents/agent.ts';
import type { Language } from '../../src/base/language.ts';
import type { Field, Form, Target } from '../card.ts';
import { speaking } from '../texts/index.ts';

/** The most that Slack lets one field hold. A longer prompt takes several. */
const FIELD_LENGTH = 3000;

/** For a new agent, or to edit one. An agent's name is how it is found, so it cannot be changed. */
export function agentForm(target: Target, agent: Agent | null, language: Language): Form {
  const say = speaking(language);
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
  const prompt = [...partsOf(agent?.prompt ?? ''), ''].map((value, index): Field => {
    const label = say(index === 0 ? 'form.prompt' : 'form.prompt_more');
    return { type: 'text', name: `prompt${index || ''}`, label, value, maxLength: FIELD_LENGTH, optional: index > 0 };
  });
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
    ...prompt,
    line('tools', FIELD_LENGTH, agent?.tools.join(', ')),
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
  const say = speaking(language);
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

/** The form's parts are joined again by an empty line, so it is cut at one where it can be. */
function partsOf(prompt: string): string[] {
  if (prompt.length <= FIELD_LENGTH) return [prompt];
  const cuts = ['\n\n', '\n', ' '].map((gap) => prompt.lastIndexOf(gap, FIELD_LENGTH));
  const at = cuts.find((index) => index > 0) ?? FIELD_LENGTH;
  return [prompt.slice(0, at), ...partsOf(prompt.slice(at).trimStart())];
}
