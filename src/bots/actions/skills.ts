import { skillForm } from '../../../cards/settings/skills.ts';
import { speaking } from '../../../cards/texts/index.ts';
import type { Scope } from '../../agents/roster.ts';
import { readSkill, writeSkill } from '../../tools/skills/package.ts';
import { fetchFile, platformOf } from '../chat.ts';
import { onCard, type Actions } from './click.ts';
import { changing, choiceOf, handOver, noticePanel } from './home.ts';

const scopeIn = (word: string | undefined): Scope => (word === 'instance' ? word : 'personal');

export const skillActions: Actions = {
  queued: {
    'skill.install': onCard(['skill'], async (chat, { action, card, person, user, language }) => {
      const { skill } = card.content;
      await chat.skills.install(person, scopeIn(action.split('.')[2]), skill);
      await platformOf(chat, card.platform).whisper(
        card.place,
        user,
        speaking(language)('skill.installed', { name: skill.name }),
      );
    }),
  },
  clicks: {
    'skill.import': (_, { person, language }) =>
      Promise.resolve(skillForm(speaking(language), person.roles.includes('admin'))),
    'skill.remove': changing(({ skills }, { person, parts: [scope, name = ''] }) =>
      skills.remove(person, scopeIn(scope), name),
    ),
    async 'skill.export'(chat, click) {
      const skill = await chat.skills.find(click.person, choiceOf(click).parts[1] ?? '');
      return { ...noticePanel([], click.language), blocks: [await handOver(chat, click, writeSkill(skill))] };
    },
  },
  forms: {
    'skill.import': changing(async (chat, choice) => {
      const { form, person, language } = choice;
      const [remote] = form?.files ?? [];
      const { skill, ignored } = readSkill(
        remote ? await fetchFile(chat, choice, remote) : { bytes: Buffer.from(form?.fields['pasted'] ?? '') },
      );
      await chat.skills.install(person, scopeIn(form?.fields['scope']), skill);
      return ignored.length > 0
        ? noticePanel([speaking(language)('skill.ignored', { count: ignored.length })], language)
        : undefined;
    }),
  },
};
