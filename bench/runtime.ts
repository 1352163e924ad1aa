import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { search } from '../src/documents/search.ts';
import type { Endpoint, Model } from '../src/domain/model.ts';
import { contractTermsOf } from '../src/domain/passage.ts';
import { overlaps } from '../src/evaluation/overlap.ts';
import type { Case } from '../src/evaluation/suite.ts';
import { contractNli } from '../src/evaluation/suites/contract-nli.ts';
import { CHAT_MODELS, EMBEDDING_MODEL, type Weights } from '../src/router/embedded/catalogue.ts';
import { convertEncoder } from '../src/router/embedded/convert.ts';
import { launchServer, type ModelUse } from '../src/router/embedded/launch.ts';
import { ensureDownloaded } from '../src/router/embedded/weights.ts';
import { Router } from '../src/router/router.ts';
import { queryOf } from '../src/workflows/steps/locate.ts';
import { caller, median, modelHub } from './support.ts';

// Nemo's server beside conda-forge's llama.cpp 9222 with F32 embeddings, taking turns. `.ci/run` installs the latter.
// Usage: npm run bench -- bench/runtime.ts CONTRACTNLI_FOLDER [--only chat|embedding] [--model NAME] [--rounds N]

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string', default: join(process.env['NEMO_CACHE'] ?? '', 'test-llama-server/bin/llama-server') },
    model: { type: 'string', default: 'SmolLM2-1.7B-Instruct' },
    only: { type: 'string' },
    /** Each round takes another contract. */
    rounds: { type: 'string', default: '3' },
  },
});

const PROMPT_LENGTH = 1200;
const ANSWER_TOKENS = 24;
const PAUSE_MS = 1200;
const BUILDS = ['baseline', 'nemo'] as const;
type Build = (typeof BUILDS)[number];

const [source] = EMBEDDING_MODEL.sources;
const F32_EMBEDDING_MODEL: Weights = {
  name: EMBEDDING_MODEL.name,
  file: `${EMBEDDING_MODEL.name}.gguf`,
  sources: [{ ...source, convert: (folder, target) => convertEncoder(folder, target, (tensor) => tensor) }],
};

const figures = new Map<string, Record<Build, number[]>>();
function record(figure: string, build: Build, value: number): void {
  const both = figures.get(figure) ?? { baseline: [], nemo: [] };
  both[build].push(value);
  figures.set(figure, both);
  console.error(`${build}: ${value.toFixed(1)} ${figure}`);
}

const seconds = (): number => performance.now() / 1000;
const termsOf = ({ reading }: Case): string[] => contractTermsOf(reading.passages).map(({ text }) => text);

async function routerFor(build: Build, weights: Weights, use: ModelUse, stack: AsyncDisposableStack): Promise<Router> {
  const { name } = weights;
  const path = await ensureDownloaded(modelHub, weights);
  const server = await launchServer(name, path, use, build === 'baseline' ? options.baseline : undefined);
  stack.defer(() => server.program.stop());
  const start = seconds();
  const ready = await server.ready();
  record(`seconds to start for ${use.kind}`, build, seconds() - start);
  const served = {
    name,
    kind: 'local',
    concurrency: 1,
    endpoint: (): Promise<Endpoint> => Promise.resolve(ready),
  } as const;
  const model: Model = {
    ...served,
    upstream: name,
    context: 8192,
    tools: true,
    structured: true,
    scores: {},
    embedded: true,
  };
  return new Router({
    pool: () => Promise.resolve({ models: [model], regime: 'local' }),
    isConnected: () => Promise.resolve(false),
    embedding: () => served,
  });
}

async function measureChat(contracts: Case[]): Promise<void> {
  const weights = CHAT_MODELS.find(({ name }) => name === options.model);
  if (!weights) throw new Error(`${options.model} is not in the catalogue.`);
  await using stack = new AsyncDisposableStack();
  const use = { kind: 'chat', context: weights.context } as const;
  const routers = {
    baseline: await routerFor('baseline', weights, use, stack),
    nemo: await routerFor('nemo', weights, use, stack),
  };

  const converse = async (build: Build, content: string, maxTokens: number) => {
    // Nemo's server takes only the cores that were free just before, so the other server's turn must be over.
    await sleep(PAUSE_MS);
    const start = seconds();
    let first = 0;
    const onText = (): void => void (first ||= seconds());
    const prompt = { need: { axis: 'reasoning' } as const, messages: [{ role: 'user' as const, content }], tools: [] };
    const { usage } = await routers[build].converse({ ...prompt, maxTokens, onText }, caller);
    return {
      read: usage.inputTokens / (first - start),
      written: (usage.outputTokens - 1) / (seconds() - first),
    };
  };
  for (const build of BUILDS) await converse(build, 'Say hello.', 2);
  for (const contract of contracts) {
    const content = `${termsOf(contract).join('\n').slice(0, PROMPT_LENGTH)}\n\nExplain this contract at length.`;
    for (const build of BUILDS) {
      const { read, written } = await converse(build, content, ANSWER_TOKENS);
      record('tokens read a second', build, read);
      record('tokens written a second', build, written);
    }
  }
}

async function measureEmbedding(contracts: Case[]): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const routers = {
    baseline: await routerFor('baseline', F32_EMBEDDING_MODEL, { kind: 'embedding' }, stack),
    nemo: await routerFor('nemo', EMBEDDING_MODEL, { kind: 'embedding' }, stack),
  };
  const vectors = { baseline: new Map<string, number[]>(), nemo: new Map<string, number[]>() };
  const embed = async (build: Build, texts: string[]): Promise<number[][]> => {
    const fresh = texts.filter((text) => !vectors[build].has(text));
    const made = (await routers[build].embed(fresh, caller)).vectors;
    fresh.forEach((text, index) => vectors[build].set(text, made[index] ?? []));
    return texts.map((text) => vectors[build].get(text) ?? []);
  };

  const found = { baseline: 0, nemo: 0 };
  let labelled = 0;
  for (const build of BUILDS) await embed(build, 'a b c d e f g h'.split(' '));
  for (const contract of contracts) {
    const { reading, ruleBook, labels } = contract;
    const queries = ruleBook.rules.map((rule) => queryOf(rule, 'en'));
    const withSpans = labels.filter(({ evidence }) => evidence.length > 0);
    labelled += withSpans.length;
    for (const build of BUILDS) {
      const [start, before] = [seconds(), vectors[build].size];
      const ranked = await search(contractTermsOf(reading.passages), queries, (texts) => embed(build, texts));
      record('passages embedded a second', build, (vectors[build].size - before) / (seconds() - start));
      found[build] += withSpans.filter(({ rule, evidence }) => {
        const hits = ranked[ruleBook.rules.findIndex(({ id }) => id === rule)]?.slice(0, 3) ?? [];
        return hits.some(({ passage }) => evidence.some((span) => overlaps(span, passage.text)));
      }).length;
    }
  }
  for (const build of BUILDS) record(`labelled spans in the first three hits, of ${labelled}`, build, found[build]);
  const cosines = [...vectors.baseline].map(([text, vector]) =>
    vector.reduce((sum, part, at) => sum + part * (vectors.nemo.get(text)?.[at] ?? 0), 0),
  );
  console.log(
    `The least cosine between the two vectors of a text is ${Math.min(...cosines).toFixed(5)}, of ${cosines.length}.`,
  );
}

const { items } = await contractNli(positionals[0] ?? '');
const contracts = await Promise.all(items.slice(0, Number(options.rounds)).map((item) => item.load()));
if (options.only !== 'embedding') await measureChat(contracts);
if (options.only !== 'chat') await measureEmbedding(contracts);

const rounded = (value: number): number => Number(value.toFixed(2));
const rows = [...figures].map(([figure, both]) => {
  const [baseline, nemo] = [median(both.baseline), median(both.nemo)];
  return [figure, { baseline: rounded(baseline), nemo: rounded(nemo), ratio: rounded(nemo / baseline) }];
});
console.table(Object.fromEntries(rows));
console.log(`Cores: ${availableParallelism()}. Load: ${loadavg()[0]?.toFixed(1)}.`);
