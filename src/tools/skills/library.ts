import { readPackageFile } from '../../base/package-file.ts';
import { ownerOf, type Person } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import type { Scope } from '../../domain/agent.ts';
import type { Skill } from '../../domain/skill.ts';
import type { Skills } from '../../store/skills.ts';
import { readSkill } from './package.ts';

export interface ListedSkill extends Pick<Skill, 'name' | 'description'> {
  origin: 'shipped' | Scope;
}

const INSTANCE = 'instance';
const MOST_SKILLS = 30;
const SHIPPED = ['nda-triage', 'negotiation-letter', 'telework-agreement'];

/** Which skills exist, for whom. A person's own hides the instance's of that name, which hides a shipped one. */
export class SkillLibrary {
  readonly #stored: Skills;
  readonly #shipped = SHIPPED.map(
    (name) => readSkill({ bytes: Buffer.from(readPackageFile(`prompts/skills/${name}/SKILL.md`)) }).skill,
  );

  constructor(stored: Skills) {
    this.#stored = stored;
  }

  async list(person: Person): Promise<ListedSkill[]> {
    const stored = await this.#stored.of([INSTANCE, ownerOf(person)]);
    const from = (origin: ListedSkill['origin'], skills: Omit<ListedSkill, 'origin'>[]): [string, ListedSkill][] =>
      skills.map(({ name, description }) => [name, { name, description, origin }]);
    const all = new Map([
      ...from('shipped', this.#shipped),
      ...from(
        'instance',
        stored.filter(({ owner }) => owner === INSTANCE),
      ),
      ...from(
        'personal',
        stored.filter(({ owner }) => owner !== INSTANCE),
      ),
    ]);
    return [...all.values()];
  }

  async find(person: Person, name: string, scope: Scope = 'personal'): Promise<Skill> {
    const own = scope === 'personal' ? await this.#stored.get(ownerOf(person), name) : null;
    const skill = own ?? (await this.#stored.get(INSTANCE, name)) ?? this.#shipped.find((one) => one.name === name);
    if (!skill) throw problem('skill.not_found', { name });
    return skill;
  }

  async save(person: Person, scope: Scope, skill: Skill): Promise<void> {
    const owner = ownerForScope(person, scope);
    const others = (await this.#stored.of([owner])).filter(({ name }) => name !== skill.name);
    if (others.length >= MOST_SKILLS) throw problem('skill.too_many', { limit: MOST_SKILLS });
    await this.#stored.save(owner, skill);
  }

  /** Like `save`, but it never replaces another skill of that name. */
  async install(person: Person, scope: Scope, skill: Skill): Promise<void> {
    const contentOf = ({ description, instructions, files }: Skill): string =>
      JSON.stringify([description, instructions, files]);
    const namesake = await this.#stored.get(ownerForScope(person, scope), skill.name);
    if (namesake && contentOf(namesake) !== contentOf(skill)) throw problem('skill.taken', { name: skill.name });
    await this.save(person, scope, skill);
  }

  async remove(person: Person, scope: Scope, name: string): Promise<void> {
    if (await this.#stored.remove(ownerForScope(person, scope), name)) return;
    await this.find(person, name, scope);
    throw problem('skill.not_own', { name });
  }
}

function ownerForScope(person: Person, scope: Scope): string {
  if (scope === 'instance' && !person.roles.includes('admin')) throw problem('tools.forbidden');
  return scope === 'instance' ? INSTANCE : ownerOf(person);
}
