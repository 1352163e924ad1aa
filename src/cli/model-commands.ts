import type { Command } from 'commander';
import { addCommand, repeatable } from './command.ts';

const models = (): Promise<typeof import('./models.ts')> => import('./models.ts');

/** The commands that manage and measure the pool. */
export function addModelCommands(nemo: Command): void {
  const pool = nemo.command('models').description('manage the pool of models');
  addCommand(pool, 'list', 'show each model with its scores').action(async (options) => (await models()).list(options));
  addCommand(pool, 'add <name> <url>', 'add or replace an OpenAI-compatible endpoint')
    .option('--model <id>', 'what its server calls it, if not by that name')
    .option('--api <api>', 'the API that it speaks, where Nemo cannot tell')
    .option('--reasoning <effort>', 'none, low, medium or high, in place of the model’s default')
    .option('--kind <kind>', 'local, or cloud (the default)')
    .option('--context <tokens>', 'the context that its server really gives')
    .option('--key-env <variable>', 'the environment variable that holds its key')
    .option('--concurrency <calls>', 'the most calls at once, over all workers')
    .option('--price <input/output>', 'dollars for a million tokens, as in 0.4/2')
    .option('--no-tools', 'it cannot call tools')
    .option('--no-structured', 'it cannot answer under a JSON schema')
    .action(async (name, url, options) => (await models()).add(name, url, options));
  addCommand(pool, 'test [name]', 'try streaming, tools, a schema and the real context of one model, or of all').action(
    async (name, options) => (await models()).test(name, options),
  );
  addCommand(pool, 'import <file>', 'take in a pool file or a score table').action(async (path, options) =>
    (await models()).importFrom(path, options),
  );
  addCommand(pool, 'export', 'print the pool file')
    .option('--scores', 'print the score table instead')
    .option('--out <file>', 'write it to this file')
    .action(async (options) => (await models()).exportTo(options));
  addCommand(pool, 'remove <name>', 'take one out').action(async (name, options) =>
    (await models()).remove(name, options),
  );
  addCommand(pool, 'download', 'fetch the embedded chat model, for a first try').action(async (options) =>
    (await import('./model-download.ts')).download(options),
  );
  addCommand(pool, 'regime <regime>', 'local keeps all text from cloud models; cloud allows them')
    .option('--channel <channel>', 'only for slack:CHANNEL or teams:CHANNEL')
    .action(async (regime, options) => (await models()).setRegime(regime, options));

  addCommand(
    nemo,
    'eval [suite]',
    'measure the models and the judge on fr-nl (the default), real-contracts, contractnli, cuad, validated, tools or writing',
  )
    .option('--data <folder>', 'where the suite’s documents are')
    .option('--model <name>', 'only this model, or judge; may be repeated', repeatable, [])
    .option('--limit <documents>', 'a sample of this size')
    .option('--seed <number>', 'picks the sample', '1')
    .option('--axis <axis>', 'the axis to score, in place of the suite’s')
    .option('--out <folder>', 'where the report goes', 'nemo-eval')
    .option('--precedents', 'show a model the other documents’ labels as precedents')
    .option('--fresh', 'ask again what an earlier run has asked')
    .option('--no-save', 'leave the router’s score table as it is')
    .action(async (suite, options) => (await import('./eval.ts')).evaluate(suite, options));
}
