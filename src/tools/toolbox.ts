import type { Run } from '../agents/turn.ts';
import type { Policy } from '../store/policy.ts';
import type { Store } from '../store/store.ts';
import { Registry } from './registry.ts';
import type { Tool } from './tool.ts';

/** Tools that depend on who asks, or on what an admin allows. */
export type Family = (run: Run, policy: Policy, signal: AbortSignal) => Tool[] | Promise<Tool[]>;

export class Toolbox {
  readonly #store: Store;
  readonly #families: (Tool[] | Family)[];

  constructor(store: Store, families: (Tool[] | Family)[]) {
    this.#store = store;
    this.#families = families;
  }

  /** It is filled anew whenever a run is taken up, so a tool that was switched off during an approval is gone. */
  async open(run: Run, signal: AbortSignal): Promise<Registry> {
    if (!run.turn.agentMode) return new Registry([]);
    const policy = await this.#store.policy.get();
    const tools = this.#families.map(async (family) => (Array.isArray(family) ? family : family(run, policy, signal)));
    return new Registry((await Promise.all(tools)).flat());
  }
}
