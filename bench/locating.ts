import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '../src/documents/parse.ts';
import { PassageContext } from '../src/documents/passage-context.ts';
import { search, type Hit } from '../src/documents/search.ts';
import { contractTermsOf, type Passage } from '../src/domain/passage.ts';
import { letters } from '../src/evaluation/overlap.ts';
import { shippedBook } from '../src/workflows/rules/shipped.ts';
import { clausesAmong, queryOf } from '../src/workflows/steps/locate.ts';
import { cachedEmbedder } from './support.ts';

// How often the search for a rule's clauses finds what CUAD's lawyers labelled, beside each half of it alone.
// Usage: npm run bench -- bench/locating.ts CUAD_FOLDER [--misses]

interface Contract {
  pdf: string;
  labels: Record<string, { spans: { text: string }[] } | undefined>;
}

/** The rules whose subject CUAD labels. */
const CATEGORIES: Record<string, string[]> = {
  'GR-001': ['Cap On Liability', 'Uncapped Liability'],
  'GR-003': ['Renewal Term', 'Notice Period To Terminate Renewal', 'Termination For Convenience'],
  'GR-004': ['Liquidated Damages'],
  'GR-009': ['Ip Ownership Assignment', 'Joint Ip Ownership', 'License Grant'],
  'GR-011': ['Governing Law'],
  'GR-012': ['Non-Compete', 'No-Solicit Of Employees', 'No-Solicit Of Customers'],
};

const [folder = '', flag] = process.argv.slice(2);
const contracts = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8')) as Contract[];
const rules = shippedBook().rules.filter(({ id }) => id in CATEGORIES);
await using embedder = cachedEmbedder();

function overlaps({ text }: Passage, span: string): boolean {
  const [one, other] = [letters(text), letters(span)];
  return one.length >= 30 && (one.includes(other.slice(0, 60)) || other.includes(one.slice(0, 60)));
}
const bestBy = (hits: Hit[], sign: 'words' | 'meaning'): Hit[] => hits.toSorted((a, b) => b[sign] - a[sign]);

const total = { labelled: 0, 'BM25, first 3': 0, 'embeddings, first 3': 0, 'both, first 3': 0, 'both, first 6': 0 };
const shown = { found: 0, nothing: 0, passages: 0, unlabelled: 0, unlabelledButShown: 0 };
for (const { pdf, labels } of contracts) {
  const { passages } = await parse({ name: pdf, bytes: new Uint8Array(readFileSync(join(folder, pdf))) });
  const queries = rules.map((rule) => queryOf(rule, 'en'));
  const ranked = await search(contractTermsOf(passages), queries, embedder.embed);
  const company = new PassageContext(contractTermsOf(passages));
  for (const [index, rule] of rules.entries()) {
    const hits = ranked[index] ?? [];
    const located = clausesAmong(hits, rule, company);
    const spans = (CATEGORIES[rule.id] ?? []).flatMap((name) => labels[name]?.spans ?? []);
    const finds = (some: Passage[]): number =>
      Number(some.some((one) => spans.some(({ text }) => overlaps(one, text))));
    const first = (some: Hit[], count: number): number => finds(some.slice(0, count).map(({ passage }) => passage));
    if (spans.length === 0) {
      shown.unlabelled += 1;
      shown.unlabelledButShown += Number(located.length > 0);
      if (flag && located[0]) console.log('EXTRA', pdf, rule.id, located[0].text.slice(0, 160));
      continue;
    }
    total.labelled += 1;
    total['BM25, first 3'] += first(
      bestBy(hits, 'words').filter(({ words }) => words > 0),
      3,
    );
    total['embeddings, first 3'] += first(bestBy(hits, 'meaning'), 3);
    total['both, first 3'] += first(hits, 3);
    total['both, first 6'] += first(hits, 6);
    shown.found += finds(located);
    shown.nothing += Number(located.length === 0);
    shown.passages += located.length;
    if (flag && !finds(located)) {
      console.log('MISS', pdf, rule.id, spans[0]?.text.slice(0, 260), '\n  GOT', located[0]?.text.slice(0, 200));
    }
  }
}
console.table(total);
console.table(shown);
