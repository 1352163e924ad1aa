import type { Command } from 'commander';
import { addCommand, repeatable } from './command.ts';

const rules = (): Promise<typeof import('./rules.ts')> => import('./rules.ts');

export function addRuleCommands(nemo: Command): void {
  const books = nemo.command('rules').description('manage the rule books');
  addCommand(books, 'list', 'list them').action(async (options) => (await rules()).list(options));
  addCommand(
    books,
    'import <file>',
    'show what is understood of an XLSX, DOCX, CSV, YAML or JSON file, and save it as a new version',
  )
    .alias('add')
    .option('--name <name>', 'the book’s name, in place of the file’s')
    .option('--kind <kind>', 'the documents that it is for: commercial, nda, dpa, hr_policy, or any')
    .option(
      '--column <header=field>',
      'what a column holds, such as "Our view=requirement" or "Notes=ignore"',
      repeatable,
      [],
    )
    .option('--value <word=meaning>', 'what a value means, such as "Amber=medium"', repeatable, [])
    .option('--sheet <name>', 'a sheet to read, where several hold rules', repeatable, [])
    .option('--skip <row>', 'a row to leave out', repeatable, [])
    .option('--keep <row>', 'a hidden or struck row to take in', repeatable, [])
    .option('--draft', 'have the connected model draft rules from guidelines or a template contract')
    .option('--dry-run', 'save nothing')
    .action(async (path, options) => (await import('./rule-import.ts')).importFrom(path, options));
  addCommand(books, 'export <name>', 'write one, or print it as YAML')
    .option('--out <file>', 'the file to write')
    .option('--format <format>', 'xlsx, csv, yaml or json, if the file’s name does not say')
    .option('--edition <version>', 'an earlier version')
    .action(async (name, options) => (await rules()).exportTo(name, options));
  addCommand(books, 'learning <name>', 'show what the judge has learned of each rule')
    .option('--side <side>', 'our side, such as customer or supplier')
    .action(async (name, options) => (await rules()).learning(name, options));
  addCommand(books, 'draft <name> <rule>', 'have the connected model draft examples, and save them once you confirm')
    .option('--side <side>', 'where the book has that rule for each side')
    .action(async (name, rule, options) => (await rules()).draft(name, rule, options));
  addCommand(books, 'remove <name>', 'withdraw one, or take back the edits to a shipped one').action(
    async (name, options) => (await rules()).remove(name, options),
  );
}
