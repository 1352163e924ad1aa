import type { Run } from '../agents/turn.ts';
import type { Router } from '../router/router.ts';
import type { Policy } from '../store/policy.ts';
import type { Store } from '../store/store.ts';
import { channelsOf } from './reach.ts';
import { Registry } from './registry.ts';
import type { Tool } from './tool.ts';

/** Tools that depend on who asks, or on what an admin allows. `policy.outside` says whether this run may reach out. */
export type Family = (run: Run, policy: Policy, signal: AbortSignal) => Tool[] | Promise<Tool[]>;

export class Toolbox {
  readonly #parts: { store: Store; router: Router };
  readonly #families: (Tool[] | Family)[];

  constructor(parts: { store: Store; router: Router }, families: (Tool[] | Family)[]) {
    this.#parts = parts;
    this.#families = families;
  }

  /** It is filled anew whenever a run is taken up, so a tool that was switched off during an approval is gone. */
  async open(run: Run, signal: AbortSignal): Promise<Registry> {
    if (!run.turn.agentMode) return new Registry([]);
    const { store, router } = this.#parts;
    const [set, isLocal] = await Promise.all([store.policy.get(), router.isLocal(channelsOf(run.turn))]);
    const policy = { ...set, outside: set.outside || !isLocal };
    const tools = this.#families.map(async (family) => (Array.isArray(family) ? family : family(run, policy, signal)));
    return new Registry((await Promise.all(tools)).flat());
  }
}
