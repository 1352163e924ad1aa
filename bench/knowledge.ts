import { parse } from '../src/documents/parse.ts';
import { truncateForEmbedding } from '../src/documents/search.ts';
import type { Passage } from '../src/domain/passage.ts';
import { overlaps } from '../src/evaluation/overlap.ts';
import { EMBEDDING_MODEL } from '../src/router/embedded/catalogue.ts';
import { quantized, rank } from '../src/tools/knowledge/ranking.ts';
import { SearchIndex } from '../src/tools/knowledge/search-index.ts';
import { contractNli } from './contract-nli.ts';
import { cachedEmbedder, caller, median, scratchNemo } from './support.ts';

// How well and how fast `rag_search` finds the evidence for ContractNLI's statements.
// Usage: npm run bench -- bench/knowledge.ts CONTRACTNLI_FOLDER [--speed]
import MiniSearch from 'minisearch';

const [folder = '', flag] = process.argv.slice(2);
const { contracts, statements } = contractNli(folder);
await using embedder = cachedEmbedder();
await using nemo = await scratchNemo();
const { entries } = nemo.store;

const vectorsOf = async (texts: string[]): Promise<Int8Array[]> =>
  (await embedder.embed(texts.map(truncateForEmbedding))).map(quantized);

/** As `knowledge add` does, with the vectors taken from the cache. */
async function shelve(base: string, name: string, passages: Passage[]): Promise<void> {
  const id = await nemo.knowledge.add(base, { name, sha256: name, addedBy: 'bench' }, passages);
  await entries.keepBusy(id, 600_000);
  const entry = await entries.get(id);
  if (!entry) throw new Error(`${name} was not stored.`);
  const vectors = await vectorsOf((await entries.passagesOf(entry)).map(({ text }) => text));
  await entries.setVectors(
    entry,
    EMBEDDING_MODEL.name,
    Buffer.concat(vectors.map((one) => new Uint8Array(one.buffer))),
  );
}

const own = await Promise.all(
  contracts.map(async ({ text }) => (await parse({ name: 'nda.txt', bytes: Buffer.from(text) })).passages),
);
const given = contracts.map(({ spans }) =>
  spans.map((text, at): Passage => ({
    id: `p${at}`,
    text,
    kind: 'body',
    page: null,
    clause: null,
    label: null,
    heading: null,
    place: { paragraph: at, start: 0, end: text.length },
  })),
);

for (const [units, documents] of Object.entries(
  flag ? {} : { 'the data set’s spans': given, 'Nemo’s passages': own },
)) {
  const found = { asked: 0, words: 0, hybrid: 0, shown: 0 };
  for (const [index, { id, labels }] of contracts.entries()) {
    await shelve(`${units}/${id}`, 'nda', documents[index] ?? []);
    using shelf = new SearchIndex();
    await shelf.sync(entries, `${units}/${id}`, EMBEDDING_MODEL.name);
    for (const { statement, evidence } of labels.filter((label) => label.evidence.length > 0)) {
      const isLabelled = (passage: Passage | undefined): boolean =>
        !!passage &&
        evidence.some((span) => (documents === own ? overlaps(span, passage.text) : span === passage.text));
      const [vector = null] = await vectorsOf([statement]);
      const [words, hybrid] = [null, vector].map((meaning) => rank([shelf], statement, meaning).slice(0, 5));
      found.asked += 1;
      found.words += Number(words?.some(({ passage }) => isLabelled(passage)));
      found.hybrid += Number(hybrid?.some(({ passage }) => isLabelled(passage)));
      found.shown += Number(hybrid?.some(({ passage, next }) => isLabelled(passage) || isLabelled(next)));
    }
  }
  const share = (count: number): string => (count / found.asked).toFixed(3);
  console.log(
    `${units}, ${found.asked} statements: words alone ${share(found.words)}, hybrid ${share(found.hybrid)},`,
    `with the sentence after each hit ${share(found.shown)}`,
  );
}

async function timed(search: (query: string) => unknown): Promise<string> {
  const times: number[] = [];
  for (const query of [...statements, ...statements, ...statements]) {
    const start = performance.now();
    await search(query);
    times.push(performance.now() - start);
  }
  return `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)} ms)`;
}

const baseline = new MiniSearch({ fields: ['text'] });
let [passages, documents] = [0, 0];
for (const size of flag ? [10_000, 100_000] : []) {
  while (passages < size) {
    const body = own[documents % own.length]?.filter(({ kind }) => kind === 'body') ?? [];
    await shelve('all', `nda-${documents++}`, body);
    baseline.addAll(body.map(({ text }) => ({ id: passages++, text })));
  }
  const start = performance.now();
  await nemo.knowledge.search(['all'], 'warm up', caller);
  console.log(`${passages} passages: the first search, which indexes, ${(performance.now() - start).toFixed(0)} ms`);
  console.log(`  Nemo: ${await timed((query) => nemo.knowledge.search(['all'], query, caller))}`);
  console.log(`  MiniSearch, words alone: ${await timed((query) => baseline.search(query))}`);
}
