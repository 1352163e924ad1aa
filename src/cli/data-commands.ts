import type { Command } from 'commander';
import { addCommand } from './command.ts';

const data = (): Promise<typeof import('./data.ts')> => import('./data.ts');

export function addDataCommands(nemo: Command): void {
  addCommand(nemo, 'backup <file>', 'write the whole database to a file, while Nemo runs').action(
    async (file, options) => (await data()).backupTo(file, options),
  );
  addCommand(nemo, 'restore <file>', 'fill the database from a backup, while Nemo is stopped')
    .option('--replace', 'discard what it holds now')
    .action(async (file, options) => (await data()).restoreFrom(file, options));

  const audit = nemo.command('audit').description('work with the audit log');
  addCommand(audit, 'verify', 'check that no event was changed or removed')
    .option('--head <hash>', 'an earlier check’s last hash, which must still be in the chain')
    .action(async (options) => (await data()).verifyAudit(options));
  addCommand(audit, 'export', 'write it as one JSON line for each event')
    .requiredOption('--out <file>', 'the file to write')
    .action(async (options) => (await data()).exportAudit(options));

  const held = nemo.command('data').description('find, export or erase what is held on someone');
  const asking = (name: string, description: string): Command =>
    addCommand(held, name, description)
      .option('--person <who>', 'a user, by e-mail address or by an id such as slack:U123')
      .option('--conversation <which>', 'a link to a message or a page in it, or an id')
      .option('--naming <name>', 'whatever has this name in its text');
  asking('find', 'count it').action(async (options) => (await data()).find(options));
  asking('export', 'write it to a ZIP')
    .requiredOption('--out <file>', 'the file to write')
    .action(async (options) => (await data()).exportData(options));
  asking('erase', 'erase it for good')
    .requiredOption('--yes', 'confirm it, after "data find" has shown what goes')
    .action(async (options) => (await data()).erase(options));
}
