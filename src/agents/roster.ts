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
      this.#shipped.map((agent): [string, Listed] => [agent.name, { ...agent, origin: 'shipped', hasOriginal: false }]),
    );
    for (const { owner, name, fields } of stored.toSorted(
      (a, b) => +(b.owner === INSTANCE) - +(a.owner === INSTANCE),
    )) {
      const below = agents.get(name);
      const origin = owner === INSTANCE ? (below ? 'edited' : 'instance') : 'personal';
      agents.set(name, { ...below, ...(fields as Agent), origin, hasOriginal: !!below });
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
    const edits = Object.entries(definitionOf(agent)).filter(
      ([field, value]) => !isDeepStrictEqual(value, original?.[field as keyof Agent]),
    );
    if (edits.length === 0) return this.#stored.remove(owner, agent.name);

    const others = (await this.#stored.of([owner])).filter(({ name }) => name !== agent.name);
    if (others.length >= MOST_AGENTS) throw problem('agent.too_many', { limit: MOST_AGENTS });
    // A personal agent is kept whole, since the one that it hides can be deleted.
    const fields = scope === 'instance' ? Object.fromEntries(edits) : definitionOf(agent);
    await this.#stored.save({ owner, name: agent.name, fields });
  }

  async setDisabled(person: Person, scope: Scope, name: string, disabled: boolean): Promise<void> {
    await this.save(person, scope, { ...(await this.find(person, scope, name)), disabled });
  }

  /** Deletes an agent that was created, or takes back the edits to another. A shipped one is never deleted. */
  async remove(person: Person, scope: Scope, name: string): Promise<void> {
    await this.find(person, scope, name);
    await this.#stored.remove(keeperOf(person, scope), name);
  }
}

export function definitionOf(listed: Agent & Partial<Listed>): Agent {
  const { origin: _, hasOriginal: __, ...agent } = listed;
  return agent;
}

export function checkScope(person: Person, scope: Scope): void {
  if (scope === 'instance' && !person.roles.includes('admin')) throw problem('agent.forbidden');
}

function keeperOf(person: Person, scope: Scope): string {
  checkScope(person, scope);
  return scope === 'instance' ? INSTANCE : ownerOf(person);
}
