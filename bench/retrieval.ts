import { search, type Hit } from '../src/documents/search.ts';
import { contractTermsOf } from '../src/domain/passage.ts';
import { overlaps } from '../src/evaluation/overlap.ts';
import { contractNli } from '../src/evaluation/suites/contract-nli.ts';
import { queryOf } from '../src/workflows/steps/locate.ts';
import { cachedEmbedder } from './support.ts';

// How often a labelled span is among a rule's first three hits, on all of a data set, beside each half of the search.
// Usage: npm run bench -- bench/retrieval.ts CONTRACTNLI_FOLDER

await using embedder = cachedEmbedder();
const found = { meaning: 0, words: 0, score: 0 };
let labelled = 0;
for (const item of (await contractNli(process.argv[2] ?? '')).items) {
  const { reading, ruleBook, labels } = await item.load();
  const queries = ruleBook.rules.map((rule) => queryOf(rule, 'en'));
  const ranked = await search(contractTermsOf(reading.passages), queries, embedder.embed);
  for (const { rule, evidence } of labels.filter((label) => label.evidence.length > 0)) {
    const hits = ranked[ruleBook.rules.findIndex(({ id }) => id === rule)] ?? [];
    const isLabelled = ({ passage }: Hit): boolean => evidence.some((span) => overlaps(span, passage.text));
    labelled += 1;
    for (const sign of ['meaning', 'words', 'score'] as const)
      found[sign] += Number(
        hits
          .toSorted((a, b) => b[sign] - a[sign])
          .slice(0, 3)
          .some(isLabelled),
      );
  }
}
const share = (count: number): string => (count / labelled).toFixed(3);
console.table({ rows: labelled, embeddings: share(found.meaning), BM25: share(found.words), Nemo: share(found.score) });
