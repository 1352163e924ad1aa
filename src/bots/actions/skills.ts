import { skillForm } from '../../../cards/settings/skills.ts';
import type { Scope } from '../../domain/agent.ts';
import { translatorFor } from '../../texts/index.ts';
import { readSkill, writeSkill } from '../../tools/skills/package.ts';
import { fetchFile, platformOf } from '../services.ts';
import { onCard, type Actions } from './click.ts';
import { changeAndRedraw, deliverFile, noticePanel, settingsClickOf, type SettingsDeps } from './home.ts';

const scopeIn = (word: string | undefined): Scope => (word === 'instance' ? word : 'personal');

export const skillActions: Actions<SettingsDeps> = {
  queued: {
    'skill.install': onCard(['skill'], async (deps, { action, card, person, user, language }) => {
      const { skill } = card.content;
      await deps.skills.install(person, scopeIn(action.split('.')[2]), skill);
      await platformOf(deps, card.platform).postPrivately(
        card.place,
        user,
        translatorFor(language)('skill.installed', { name: skill.name }),
      );
    }),
  },
  clicks: {
    'skill.import': (_, { person, language }) =>
      Promise.resolve(skillForm(translatorFor(language), person.roles.includes('admin'))),
    'skill.remove': changeAndRedraw(({ skills }, { person, parts: [scope, name = ''] }) =>
      skills.remove(person, scopeIn(scope), name),
    ),
    async 'skill.export'(deps, click) {
      const skill = await deps.skills.find(click.person, settingsClickOf(click).parts[1] ?? '');
      return { ...noticePanel([], click.language), blocks: [await deliverFile(deps, click, writeSkill(skill))] };
    },
  },
  forms: {
    'skill.import': changeAndRedraw(async (deps, choice) => {
      const { form, person, language } = choice;
      const [remote] = form?.files ?? [];
      const { skill, ignored } = readSkill(
        remote ? await fetchFile(deps, choice, remote) : { bytes: Buffer.from(form?.fields['pasted'] ?? '') },
      );
      await deps.skills.install(person, scopeIn(form?.fields['scope']), skill);
      return ignored.length > 0
        ? noticePanel([translatorFor(language)('skill.ignored', { count: ignored.length })], language)
        : undefined;
    }),
  },
};
