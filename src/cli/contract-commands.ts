import { Option, type Command } from 'commander';
import { Language } from '../texts/language.ts';
import { addCommand } from './command.ts';

const contracts = (): Promise<typeof import('./contracts.ts')> => import('./contracts.ts');
const queries = (): Promise<typeof import('./contract-queries.ts')> => import('./contract-queries.ts');

const AS = ['--as <name>', 'the name of the person who does this'] as const;
const AS_OF = ['--as-of <date>', 'work the dates out for this day, as YYYY-MM-DD'] as const;

function withEntryOptions(command: Command): Command {
  return command
    .option('--owner <address>', 'the e-mail address of whoever gets its reminders, or an invited person’s name')
    .option('--counterparty <name>', 'the other party')
    .option('--role <role>', 'who keeps it: lawyer or hr');
}

export function addContractCommands(nemo: Command): void {
  const register = nemo.command('contracts').description('keep the register of signed contracts');
  addCommand(register, 'list', 'list its entries, the nearest deadline first')
    .option('--due <days>', 'only those with a deadline within this many days')
    .option(...AS_OF)
    .action(async (options) => (await contracts()).list(options));
  withEntryOptions(
    addCommand(register, 'add <path>', 'add a file, or each file in a folder or a ZIP; run it again to resume'),
  )
    .alias('import')
    .option('--review <id>', 'the validated review whose signed copy this is')
    .option('--amends <id>', 'the entry that it amends, or "none"; unset, its title and parties decide')
    .addOption(new Option('--lang <language>', 'the language of its citations').choices(Language.options))
    .action(async (path, options) => (await contracts()).add(path, options));
  addCommand(
    register,
    'query [conditions...]',
    'list the entries that meet conditions, such as event=renewal within=90',
  ).action(async (conditions, options) => (await queries()).query(conditions, options));
  addCommand(register, 'export [conditions...]', 'write those entries to an Excel file, with their quotes')
    .requiredOption('--out <file>', 'the file to write')
    .addOption(new Option('--lang <language>', 'the language of its labels').choices(Language.options))
    .action(async (conditions, options) => (await queries()).exportQuery(conditions, options));
  addCommand(register, 'ask <question>', 'add a column by asking a question of every contract; run it again to resume')
    .addOption(new Option('--lang <language>', 'the language of its answers').choices(Language.options))
    .action(async (question, options) => (await queries()).ask(question, options));
  addCommand(register, 'columns', 'list the columns')
    .option('--remove <id>', 'remove this one, with its answers')
    .action(async (options) => (await queries()).columns(options));
  addCommand(register, 'show <id>', 'show an entry, with each term’s quote and the working of its dates')
    .option(...AS_OF)
    .action(async (id, options) => (await contracts()).show(id, options));
  addCommand(register, 'confirm <id> <terms...>', 'confirm terms, such as start, duration, renewal and notice')
    .requiredOption(...AS)
    .action(async (id, terms, options) => (await contracts()).confirm(id, terms, options));
  addCommand(register, 'correct <id> <term> [value]', 'correct a term, or give one that is unknown')
    .requiredOption(...AS)
    .option('--quote <where>', 'a clause’s number, or words from its sentence')
    .option('--absent', 'the contract has no such term')
    .action(async (id, term, value, options) => (await contracts()).correct(id, term, value, options));
  withEntryOptions(addCommand(register, 'edit <id>', 'change an entry’s owner, counterparty or role')).action(
    async (id, options) => (await contracts()).edit(id, options),
  );
  addCommand(register, 'remove <id>', 'remove an entry with its files')
    .option('--amendment <number>', 'remove only this amendment, as "show" numbers it')
    .action(async (id, options) => (await contracts()).remove(id, options));
}
