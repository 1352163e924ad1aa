import type { Run } from '../domain/turn.ts';
import type { Directory } from '../reviews/directory.ts';
import type { Router } from '../router/router.ts';
import type { AdminPolicy } from '../store/admin-policy.ts';
import type { Store } from '../store/store.ts';
import { channelsOf } from './confidentiality.ts';
import { ToolRegistry } from './registry.ts';
import type { Tool } from './tool.ts';

/** Tools that depend on who asks, or on what an admin allows. `policy.outside` says whether this run may reach out. */
export type ToolProvider = (
  run: Run,
  policy: AdminPolicy,
  signal: AbortSignal,
  directory: Directory,
) => Tool[] | Promise<Tool[]>;

export class Toolbox {
  readonly #parts: { store: Store; router: Router };
  readonly #toolProviders: (Tool[] | ToolProvider)[];
  readonly #chatProviders: ToolProvider[];

  /** `chatProviders` give the tools that a run has with agent mode off. They may only read what Nemo itself holds. */
  constructor(
    parts: { store: Store; router: Router },
    toolProviders: (Tool[] | ToolProvider)[],
    chatProviders: ToolProvider[] = [],
  ) {
    this.#chatProviders = chatProviders;
    this.#parts = parts;
    this.#toolProviders = toolProviders;
  }

  /** Builds the registry each time a run resumes, so a tool that was disabled while it waited is no longer there. */
  async open(run: Run, signal: AbortSignal, directory: Directory): Promise<ToolRegistry> {
    const { store, router } = this.#parts;
    const [set, isLocal] = await Promise.all([store.policy.get(), router.isLocal(channelsOf(run.turn))]);
    const policy = { ...set, outside: set.outside || !isLocal };
    const tools = (run.turn.agentMode ? this.#toolProviders : this.#chatProviders).map(async (toolProvider) =>
      Array.isArray(toolProvider) ? toolProvider : toolProvider(run, policy, signal, directory),
    );
    return new ToolRegistry((await Promise.all(tools)).flat());
  }
}
