import { writeFile } from 'node:fs/promises';
import { readAgentFile, writeAgentFile } from '../agents/agent-file.ts';
import { importAgent, importReport } from '../agents/importing.ts';
import { definitionOf } from '../agents/roster.ts';
import { translatorFor } from '../texts/index.ts';
import { open, operator } from './open.ts';
import { confirm, isAtTerminal, loadFile, print, type Output } from './terminal.ts';

/** The operator manages the instance's agents. People manage their own in their settings. */

export async function listAgents(output: Output): Promise<void> {
  await using nemo = await open();
  const agents = await nemo.roster.list(operator(), 'instance');
  const lines = agents.map(({ name, mode, origin, disabled, description }) =>
    [name.padEnd(16), mode.padEnd(9), (disabled ? 'disabled' : origin).padEnd(9), description].join(' '),
  );
  print(output, agents, lines.join('\n'));
}

export async function importFrom(path: string, options: Output & { replace?: boolean }): Promise<void> {
  const file = await loadFile(path);
  const read = readAgentFile(file.bytes, file.name);
  const { name } = read.agent;
  await using nemo = await open();
  let imported = await importAgent(nemo.roster, operator(), 'instance', read, { mayReplace: !!options.replace });
  if (!imported && isAtTerminal() && (await confirm(translatorFor('en')('agent.replace_question', { name }))))
    imported = await importAgent(nemo.roster, operator(), 'instance', read, { mayReplace: true });
  if (!imported)
    throw new Error(`There is an agent named ${name} already, so nothing was imported: --replace replaces it.`);
  print(options, imported, importReport(imported, 'en').join('\n'));
}

export async function exportAgent(name: string, options: Output & { out?: string }): Promise<void> {
  await using nemo = await open();
  const agent = definitionOf(await nemo.roster.find(operator(), 'instance', name));
  if (options.out) await writeFile(options.out, writeAgentFile(agent));
  print(options, agent, options.out ? `Wrote ${options.out}` : writeAgentFile(agent).trimEnd());
}

export async function changeAgent(
  change: 'enable' | 'disable' | 'reset' | 'remove',
  name: string,
  output: Output,
): Promise<void> {
  await using nemo = await open();
  const { origin } = await nemo.roster.find(operator(), 'instance', name);
  if (change === 'remove' && origin !== 'instance')
    throw new Error(`${name} ships with Nemo, so it can only be disabled or reset.`);
  if (change === 'reset' && origin === 'instance')
    throw new Error(`${name} does not ship with Nemo, so there is nothing to reset it to.`);
  if (change === 'enable' || change === 'disable')
    await nemo.roster.setDisabled(operator(), 'instance', name, change === 'disable');
  else await nemo.roster.remove(operator(), 'instance', name);
  print(output, { name, change }, `Done: ${change} ${name}`);
}
