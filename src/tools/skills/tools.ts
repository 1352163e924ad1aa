import { z } from 'zod';
import { Skill, SkillName } from '../../domain/skill.ts';
import type { Run } from '../../domain/turn.ts';
import { Offset, pageOfText } from '../paging.ts';
import { Refusal, tool, type Tool } from '../tool.ts';
import type { SkillLibrary } from './library.ts';

const scope = z.enum(['personal', 'instance']).default('personal').describe('Only an admin changes the instance’s');
const { description, instructions } = Skill.shape;

function inLocalChannel({ turn }: Run): string | null {
  return turn.localTo ? 'A skill is read in other conversations too, so none is written in a local channel.' : null;
}

/** A skill steers later conversations, so each change needs approval. */
export function skillTools(library: SkillLibrary): Tool[] {
  const listing = async ({ turn }: Run): Promise<string> =>
    (await library.list(turn.requester))
      .filter(({ origin }) => !turn.channel || origin !== 'personal')
      .map((skill) => `- ${skill.name}: ${skill.description}`)
      .join('\n');

  return [
    tool({
      name: 'skill_list',
      description: 'Lists the skills.',
      parameters: z.object({}),
      effect: 'read',
      // The system prompt holds the same list.
      isPublic: true,
      run: (_, run) => listing(run),
    }),
    tool({
      name: 'skill_get',
      description: 'Gives a skill’s instructions, or one of its files.',
      parameters: z.object({ name: SkillName, file: z.string().optional(), offset: Offset }),
      effect: 'read',
      revealsPrivateData: async ({ name }, { turn }) =>
        (await library.list(turn.requester)).some((skill) => skill.name === name && skill.origin === 'personal'),
      systemPrompt: async (run) =>
        `Skills are the firm’s own ways of working. If one fits the request, get it with skill_get, and follow it:\n${await listing(run)}`,
      async run({ name, file, offset }, { turn }) {
        const skill = await library.find(turn.requester, name);
        const files = skill.files.length > 0 ? `Its files: ${skill.files.map(({ path }) => path).join(', ')}\n\n` : '';
        const text = file
          ? skill.files.find(({ path }) => path === file.replace(/^\.\//, ''))?.text
          : files + skill.instructions;
        if (text === undefined) throw new Refusal(`It has no such file. ${files}`);
        return pageOfText(text, offset);
      },
    }),
    tool({
      name: 'skill_create',
      description: 'Saves a way of working as a new skill. Its description says when to use it.',
      parameters: z.object({ name: SkillName, description, instructions, scope }),
      effect: 'write',
      whyUnavailable: inLocalChannel,
      async run({ scope: where, ...skill }, { turn }) {
        if ((await library.list(turn.requester)).some(({ name }) => name === skill.name))
          throw new Refusal('That name is taken. Use skill_update, or another name.');
        await library.save(turn.requester, where, { ...skill, files: [] });
        return `Created ${skill.name}.`;
      },
    }),
    tool({
      name: 'skill_update',
      description: 'Replaces a skill’s description or instructions.',
      parameters: z.object({
        name: SkillName,
        description: description.optional(),
        instructions: instructions.optional(),
        scope,
      }),
      effect: 'write',
      whyUnavailable: inLocalChannel,
      async run({ scope: where, ...change }, { turn }) {
        await library.save(turn.requester, where, {
          ...(await library.find(turn.requester, change.name, where)),
          ...change,
        });
        return `Updated ${change.name}.`;
      },
    }),
    tool({
      name: 'skill_delete',
      description: 'Deletes a skill.',
      parameters: z.object({ name: SkillName, scope }),
      effect: 'write',
      async run({ name, scope: where }, { turn }) {
        await library.remove(turn.requester, where, name);
        return `Deleted ${name}.`;
      },
    }),
  ];
}
