import type { Listed, Scope } from '../../src/agents/roster.ts';
import type { Language } from '../../src/base/language.ts';
import type { Block, Button } from '../card.ts';
import { textIfAny } from '../texts/index.ts';
import { dangerous, paged, row, type View } from './lists.ts';

/** A shipped agent is described in the reader's language, for as long as nobody has edited it. */
export function aboutAgent({ name, origin, description }: Listed, language: Language): string {
  return (origin === 'shipped' && textIfAny(`about.${name}`, language)) || description;
}

export function labelOf({ name, origin, label }: Listed, language: Language): string {
  return (origin === 'shipped' && textIfAny(`label.${name}`, language)) || label;
}

/** `current` names the primary agent that the person talks to. */
export function agentBlocks(view: View, scope: Scope, agents: Listed[], current?: string): Block[] {
  const { say, language } = view;
  const rows = paged(view, agents, (agent, page) => {
    const { name, mode, disabled, origin, hasOriginal, isDisabledForAll } = agent;
    const isLocked = scope === 'personal' && isDisabledForAll;
    const target = { id: `${scope}/${name}`, page };
    const isCurrent = name === current;
    const facts = [
      name,
      say(`agent.${mode}`),
      say(`agent.${origin}`),
      disabled && say(isLocked ? 'agent.disabled_for_all' : 'agent.disabled'),
      isCurrent && say('agent.current'),
    ];
    const toggle = isLocked ? [] : ([disabled ? 'enable' : 'disable'] as const);
    const buttons: Button[] = (['edit', ...toggle, 'export'] as const).map((verb) => ({
      action: `agent.${verb}`,
      label: say(`button.${verb}`),
      target,
    }));
    if (scope === 'personal' && mode === 'primary' && !disabled && !isCurrent)
      buttons.push({ action: 'agent.choose', label: say('button.talk'), target });
    if (scope === 'personal' ? origin === 'personal' : origin !== 'shipped')
      buttons.push(
        dangerous({ action: 'agent.remove', label: say(hasOriginal ? 'button.reset' : 'button.delete'), target }, say),
      );
    return row(labelOf(agent, language), aboutAgent(agent, language), facts, buttons);
  });
  const adding = (['create', 'import'] as const).map((verb): Button => ({
    action: `agent.${verb}`,
    label: say(`button.${verb}`),
    target: { id: scope },
  }));
  return [{ type: 'note', text: say(`settings.${scope}_hint`) }, { type: 'buttons', buttons: adding }, ...rows];
}
