import type { Command } from 'commander';

/** Adds a command that takes `--json`. A `list` is its parent's default. */
export function addCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage, { isDefault: usage === 'list' })
    .description(description)
    .option('--json', 'print one JSON value, and nothing else, on standard output');
}

export function repeatable(value: string, earlier: string[]): string[] {
  return [...earlier, value];
}
