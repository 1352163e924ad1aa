import { isDeepStrictEqual } from 'node:util';
import { readPackageFile } from '../base/package-file.ts';
import { ownerOf, type Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { Agents } from '../store/agents.ts';
import { readAgentFile } from './agent-file.ts';
import type { Agent } from './agent.ts';

export type Scope = 'personal' | 'instance';

export interface Listed extends Agent {
  origin: 'shipped' | 'edited' | 'instance' | 'personal';
  /** Whether removing it brings back another agent of its name. */
  hasOriginal: boolean;
  /** An admin has disabled the agent of this name, and no person's own setting or copy changes that. */
  isDisabledForAll: boolean;
}

const INSTANCE = 'instance';
const MOST_AGENTS = 50;
const SHIPPED = [
  'nemo',
  'explore',
  'writer',
  'ops',
  'legal-review',
  'arena-defense',
  'arena-attack',
  'arena-synthesis',
];

export function shippedAgents(): Agent[] {
  return SHIPPED.map((name) => readAgentFile(readPackageFile(`prompts/agents/${name}.md`)).agent);
}

/**
 * Which agents exist, for whom. Shipped ones come from their files at each start, and only edits to them are
 * stored: so an edit outlives a release, and every other field follows it.
 */
export class Roster {
  readonly #stored: Agents;
  readonly #shipped: Agent[];

  constructor(stored: Agents, shipped: Agent[]) {
    this.#stored = stored;
    this.#shipped = shipped;
  }

  /** A person's own agents hide the instance's of the same name. */
  async list(person: Person, scope: Scope = 'personal'): Promise<Listed[]> {
    const stored = await this.#stored.of(scope === 'personal' ? [INSTANCE, ownerOf(person)] : [INSTANCE]);
    const agents = new Map(
      this.#shipped.map((agent): [string, Listed] => [
        agent.name,
        { ...agent, origin: 'shipped', hasOriginal: false, isDisabledForAll: false },
      ]),
    );
    for (const { owner, name, fields } of stored.toSorted(
      (a, b) => +(b.owner === INSTANCE) - +(a.owner === INSTANCE),
    )) {
      const below = agents.get(name);
      const agent = owner === INSTANCE ? withAdminsFields(below, fields) : withOwnFields(below, fields);
      if (agent) agents.set(name, agent);
    }
    return [...agents.values()];
  }

  async find(person: Person, scope: Scope, name: string): Promise<Listed> {
    const agent = (await this.list(person, scope)).find((one) => one.name === name);
    if (!agent) throw problem('agent.not_found', { name });
    return agent;
  }

  /** The agent that was asked for by name, or else the person's choice, or else the first that can talk. */
  async primary(person: Person, asked: string | undefined, preferred: string | undefined): Promise<Agent> {
    const talking = (await this.list(person)).filter(({ mode, disabled }) => mode === 'primary' && !disabled);
    const agent = talking.find(({ name }) => name === (asked ?? preferred)) ?? (asked ? undefined : talking[0]);
    if (!agent) throw asked ? problem('agent.not_primary', { name: asked }) : problem('agent.none');
    return definitionOf(agent);
  }

  async save(person: Person, scope: Scope, agent: Agent): Promise<void> {
    const owner = keeperOf(person, scope);
    const originals: Agent[] = scope === 'instance' ? this.#shipped : await this.list(person, 'instance');
    const original = originals.find(({ name }) => name === agent.name);
    const stored = await this.#stored.of([owner]);
    const before = stored.find(({ name }) => name === agent.name)?.fields;
    const fields = scope === 'instance' ? editsTo(original, agent) : ownFieldsOf(original, agent, before);
    if (Object.keys(fields).length === 0) return this.#stored.remove(owner, agent.name);

    const others = stored.filter((one) => one.name !== agent.name && !isOnlySwitch(one.fields));
    if (others.length >= MOST_AGENTS && !isOnlySwitch(fields)) throw problem('agent.too_many', { limit: MOST_AGENTS });
    await this.#stored.save({ owner, name: agent.name, fields });
  }

  async setDisabled(person: Person, scope: Scope, name: string, disabled: boolean): Promise<void> {
    const agent = await this.find(person, scope, name);
    if (scope === 'personal' && agent.isDisabledForAll && !disabled) throw problem('agent.enable_forbidden', { name });
    await this.save(person, scope, { ...agent, disabled });
  }

  /** Deletes an agent that was created, or takes back the edits to another. A shipped one is never deleted. */
  async remove(person: Person, scope: Scope, name: string): Promise<void> {
    await this.find(person, scope, name);
    await this.#stored.remove(keeperOf(person, scope), name);
  }
}

export function definitionOf(listed: Agent & Partial<Listed>): Agent {
  const { origin: _, hasOriginal: __, isDisabledForAll: ___, ...agent } = listed;
  return agent;
}

export function checkScope(person: Person, scope: Scope): void {
  if (scope === 'instance' && !person.roles.includes('admin')) throw problem('agent.forbidden');
}

function keeperOf(person: Person, scope: Scope): string {
  checkScope(person, scope);
  return scope === 'instance' ? INSTANCE : ownerOf(person);
}

function withAdminsFields(shipped: Listed | undefined, fields: Partial<Agent>): Listed {
  const agent = { ...shipped, ...(fields as Agent) };
  const origin = shipped ? 'edited' : 'instance';
  return { ...agent, origin, hasOriginal: !!shipped, isDisabledForAll: agent.disabled };
}

function withOwnFields(below: Listed | undefined, fields: Partial<Agent>): Listed | undefined {
  const isDisabledForAll = below?.isDisabledForAll ?? false;
  const disabled = isDisabledForAll || !!fields.disabled;
  if (isOnlySwitch(fields)) return below && { ...below, disabled };
  return { ...below, ...(fields as Agent), disabled, origin: 'personal', hasOriginal: !!below, isDisabledForAll };
}

function editsTo(original: Agent | undefined, agent: Agent): Partial<Agent> {
  return Object.fromEntries(
    Object.entries(definitionOf(agent)).filter(
      ([field, value]) => !isDeepStrictEqual(value, original?.[field as keyof Agent]),
    ),
  );
}

/** A personal agent is kept whole, since the one that it hides can be deleted. Merely disabling one makes no copy. */
function ownFieldsOf(original: Agent | undefined, agent: Agent, before: Partial<Agent> | undefined): Partial<Agent> {
  // An admin's disabling must not become the person's own, which would outlast it.
  const disabled = original?.disabled ? !!before?.disabled : agent.disabled;
  if (!isOnlySwitch(editsTo(original, agent))) return { ...definitionOf(agent), disabled };
  return disabled ? { disabled } : {};
}

function isOnlySwitch(fields: Partial<Agent>): boolean {
  return Object.keys(fields).every((field) => field === 'disabled');
}
