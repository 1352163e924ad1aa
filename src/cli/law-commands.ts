import type { Command } from 'commander';
import { addCommand } from './command.ts';

const law = (): Promise<typeof import('./law.ts')> => import('./law.ts');

export function addLawCommands(nemo: Command): void {
  const library = nemo.command('law').description('manage the law library');
  addCommand(library, 'list', 'list its texts').action(async (options) => (await law()).list(options));
  addCommand(library, 'add <source>', 'add or replace an official text, from a file or an address')
    .alias('import')
    .option('--name <name>', 'the act’s name, in place of the one in its text')
    .option('--abbreviation <abbreviation>', 'an abbreviation by which it is cited')
    .option('--lang <language>', 'the text’s language: fr, nl or en')
    .option('--consolidated <date>', 'the day to which the text is up to date, if it does not say')
    .action(async (source, options) => (await law()).add(source, options));
  addCommand(library, 'starter', 'fetch the texts that the shipped rules rest on').action(async (options) =>
    (await law()).addStarter(options),
  );
  addCommand(library, 'show <reference...>', 'print an article, such as "art. 5.88, § 2 BW"').action(
    async (words: string[], options) => (await law()).show(words.join(' '), options),
  );
  addCommand(library, 'search <query...>', 'show the articles that bear on a question').action(
    async (words: string[], options) => (await law()).search(words.join(' '), options),
  );
  addCommand(library, 'remove <name>', 'remove a text by its id, or all of an act’s by its name').action(
    async (name, options) => (await law()).remove(name, options),
  );
}
