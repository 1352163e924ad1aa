import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { poolFileIn, repliesIn } from '../app/models.ts';
import type { Nemo } from '../app/wiring.ts';
import { parseInput } from '../base/problem.ts';
import { figuresOf } from '../evaluation/figures.ts';
import { Replay } from '../evaluation/replay.ts';
import { plotOf, reportText, tableOf, type Report } from '../evaluation/report.ts';
import { runExercise, runReview, type Candidate, type Outcome } from '../evaluation/run.ts';
import { sampleOf, type Case, type ReviewSuite, type Suite } from '../evaluation/suite.ts';
import { contractNli } from '../evaluation/suites/contract-nli.ts';
import { cuad } from '../evaluation/suites/cuad.ts';
import { toolUse, writing, type Exercise } from '../evaluation/suites/exercises.ts';
import { frNl } from '../evaluation/suites/fr-nl.ts';
import { validated } from '../evaluation/suites/validated.ts';
import { Axis, type Model } from '../router/model.ts';
import { withScore } from '../router/scores.ts';
import { open } from './open.ts';
import { interruption, print, progress, type Output } from './terminal.ts';

const SUITES = ['fr-nl', 'contractnli', 'cuad', 'validated', 'tools', 'writing'] as const;

const Options = z
  .object({
    suite: z.enum(SUITES, `must be ${SUITES.join(', ')}`).default('fr-nl'),
    data: z.string().default(''),
    model: z.array(z.string()),
    limit: z.coerce.number('must be a number').int().min(1).optional(),
    seed: z.coerce.number('must be a number').int(),
    axis: z.enum(Axis.options, 'is not an axis, such as legal_complex or legal_rgpd').optional(),
    out: z.string(),
    fresh: z.boolean().default(false),
    save: z.boolean(),
  })
  .refine(({ suite, data }) => data || !['contractnli', 'cuad'].includes(suite), {
    path: ['data'],
    error: 'must name the data set’s folder',
  });
type Options = z.infer<typeof Options>;

type AnySuite = Suite<Case | Exercise> & Pick<ReviewSuite, 'isPresenceOnly'>;

export async function evaluate(name: string | undefined, given: Output): Promise<void> {
  const options = parseInput(Options, { ...given, suite: name });
  await using nemo = await open();
  const suite = await suiteOf(options, nemo);
  const models = await modelsOf(options, nemo);
  const items = await itemsOf(suite, options, models, nemo);
  if (items.length === 0) throw new Error(`The suite ${suite.name} has nothing to measure these models on.`);

  const { axis = suite.axis, seed, out } = options;
  const report: Report = {
    suite: suite.name,
    axis,
    credit: suite.credit,
    seed,
    items: items.map(({ id }) => id),
    models: [],
  };
  const file = poolFileIn(nemo.settings);
  for (const model of models) {
    const figures = figuresOf(await outcomesOf(model, items, options, nemo), suite.isPresenceOnly);
    report.models.push({ name: model.name, ...figures });
    const {
      shares: [accuracy],
      perItem,
    } = figures;
    if (!options.save || !accuracy) continue;
    const score = { axis, suite: suite.name, score: Math.round(accuracy.value * 1000) / 10, n: accuracy.n };
    const tokensPerSecond = Math.round(perItem.outputTokens / perItem.seconds) || null;
    const row = { model: model.name, kind: model.kind, costPerTest: perItem.cost, tokensPerSecond };
    await file.saveScores(withScore(await file.scores(), { ...row, ...score }));
  }

  await mkdir(out, { recursive: true });
  const files = { md: reportText(report), svg: plotOf(report), json: JSON.stringify(report, null, 2) };
  for (const [type, content] of Object.entries(files)) await writeFile(join(out, `${suite.name}.${type}`), content);
  print(given, report, aligned(tableOf(report)));
  progress(`Wrote ${join(out, `${suite.name}.md`)}${options.save ? ` and ${await file.scoresPath()}` : ''}`);
}

function suiteOf({ suite, data }: Options, { store, gate }: Nemo): AnySuite | Promise<AnySuite> {
  const suites = {
    'fr-nl': frNl,
    contractnli: () => contractNli(data),
    cuad: () => cuad(data),
    validated: () => validated(store, gate),
    tools: toolUse,
    writing,
  };
  return suites[suite]();
}

async function modelsOf({ model: names, suite }: Options, { router }: Nemo): Promise<Model[]> {
  const { models } = await router.pool();
  const unknown = names.find((one) => !models.some(({ name }) => name === one));
  if (unknown) throw new Error(`There is no model named ${unknown}: "nemo models" lists them.`);
  if (names.length > 0) return models.filter(({ name }) => names.includes(name));
  const isLocal = await router.isLocal([]);
  const able = models.filter(
    ({ kind, tools, structured }) =>
      (!isLocal || kind === 'local') && (suite === 'tools' ? tools : structured || suite === 'writing'),
  );
  if (able.length === 0) throw new Error(`No model that may be used here can do what ${suite} asks.`);
  return able;
}

/** All models get the same items, so a cloud model among them leaves out a local channel's documents for all. */
async function itemsOf(
  { items, name }: AnySuite,
  { seed, limit }: Options,
  models: Model[],
  { router }: Nemo,
): Promise<AnySuite['items']> {
  if (name !== 'validated' || models.every(({ kind }) => kind === 'local')) return sampleOf(items, seed, limit);
  const allowed = [];
  for (const item of items) {
    const loaded = await item.load();
    if (!('labels' in loaded && (await router.isLocal(loaded.channels ?? [])))) allowed.push(item);
  }
  return sampleOf(allowed, seed, limit);
}

async function outcomesOf(model: Model, items: AnySuite['items'], { fresh }: Options, nemo: Nemo): Promise<Outcome[]> {
  // Downloading and starting the embedded model is no part of its time.
  if (model.embedded) await model.endpoint();
  // A model that may not judge in a review does here, since this is how one finds out.
  const router = new Replay(
    nemo.router,
    { ...model, judges: true },
    { folder: repliesIn(nemo.settings), isFresh: fresh },
  );
  const candidate: Candidate = { router, fitness: nemo.store.fitness, signal: interruption };
  const outcomes: Outcome[] = [];
  for (const { id, ...item } of items) {
    progress(`${model.name}: ${outcomes.length + 1} of ${items.length} (${id})`);
    const loaded = await item.load();
    outcomes.push(await ('labels' in loaded ? runReview(id, loaded, candidate) : runExercise(id, loaded, candidate)));
  }
  return outcomes;
}

function aligned(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
