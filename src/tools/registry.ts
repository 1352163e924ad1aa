import { z } from 'zod';
import type { ToolCall } from '../domain/model.ts';
import type { Run } from '../domain/turn.ts';
import { Refusal, type Tool } from './tool.ts';

/** A run's tools and their permission check. A tool that fails the check is not offered, and is refused if called. */
export class ToolRegistry {
  readonly #tools: Tool[];

  constructor(tools: Tool[]) {
    this.#tools = tools;
  }

  offeredTo(run: Run): Tool[] {
    return this.#tools.filter((one) => !whyToolUnavailable(one, run));
  }

  effectOf(name: string): Tool['effect'] | undefined {
    return this.#tools.find((one) => one.name === name)?.effect;
  }

  /** The tool and its parsed arguments, or a Refusal. */
  validateCall(call: ToolCall, run: Run): { tool: Tool; args: unknown } {
    const tool = this.#tools.find(({ name }) => name === call.name);
    const whyUnavailable = tool
      ? whyToolUnavailable(tool, run)
      : run.turn.agentMode
        ? 'There is no such tool.'
        : 'Agent mode is off.';
    if (!tool || whyUnavailable) {
      const names = this.offeredTo(run).map(({ name }) => name);
      throw new Refusal(`${whyUnavailable} Your tools: ${names.join(', ') || 'none'}.`);
    }
    const parsed = tool.parameters.safeParse(argumentsOf(call));
    if (!parsed.success) throw new Refusal(`The arguments are wrong. ${z.prettifyError(parsed.error).slice(0, 600)}`);
    return { tool, args: parsed.data };
  }
}

/** Undefined where they are not JSON, as when the answer was cut off. */
export function argumentsOf(call: ToolCall): unknown {
  try {
    return JSON.parse(call.arguments.trim() || '{}');
  } catch {
    return undefined;
  }
}

/** A list holds names, and patterns that end in `*`. */
export function isListed(name: string, list: string[]): boolean {
  return list.some((entry) => (entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : name === entry));
}

function whyToolUnavailable(tool: Tool, run: Run): string | null {
  if (!isListed(tool.name, run.agent.tools)) return 'This tool is not on your list.';
  if (run.isReadOnly && tool.effect !== 'read') return 'You may only read.';
  return tool.whyUnavailable?.(run) ?? null;
}
