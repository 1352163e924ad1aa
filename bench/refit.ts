import { randomUUID } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Nemo } from '../src/app/wiring.ts';
import { evidenceFrom } from '../src/documents/citation.ts';
import type { Finding } from '../src/domain/finding.ts';
import type { Review } from '../src/domain/review.ts';
import { overlaps } from '../src/evaluation/overlap.ts';
import type { Case } from '../src/evaluation/suite.ts';
import { contractNli } from '../src/evaluation/suites/contract-nli.ts';
import { seededRandom } from '../src/judge/regression.ts';
import { translatorFor } from '../src/texts/index.ts';
import { scratchNemo } from './support.ts';

// The time and memory that refitting the judge takes, from a database of validated reviews, beside a fit on 50.
// The reviews are ContractNLI's, each copied with a tenth of its words respelt, so that the vocabulary grows as a
// firm's does. TIMES makes each document that many times as long.
// Usage: npm run bench -- bench/refit.ts CONTRACTNLI_FOLDER [REVIEWS] [TIMES]

const [folder = '', count = '1000', times = '1'] = process.argv.slice(2);
const random = seededRandom();
const by = { id: 'operator:bench', name: 'bench' };

function respelt(text: string): string {
  return text.replace(/\p{L}{4,}/gu, (word) => (random() < 0.1 ? 'aeiou'.charAt(random() * 5) + word : word));
}

async function addReview({ store }: Nemo, { reading, ruleBook, labels }: Case): Promise<void> {
  const passages = Array.from({ length: Number(times) }, () => reading.passages)
    .flat()
    .map((passage, at) => ({ ...passage, id: `p${at + 1}`, text: respelt(passage.text) }));
  const id = randomUUID();
  const document = await store.documents.save({ name: id, bytes: Buffer.from(id) }, { ...reading, passages });
  const rows = labels.map(({ rule, status, evidence: spans }): Finding => {
    const evidence = passages
      .filter((_, at) => spans.some((span) => overlaps(span, reading.passages[at]?.text ?? '')))
      .map((passage) => evidenceFrom(passage, translatorFor('en')));
    const texts = { title: rule, requirement: '', source: null, reason: '', suggestion: '', amendments: [] };
    return { ...texts, rule, status, evidence, severity: 'medium', missing: false };
  });
  const at = new Date();
  const review: Review = {
    id,
    workflow: 'contract-review',
    version: 1,
    stage: { state: 'proposed' },
    progress: null,
    language: 'en',
    context: '',
    instruction: '',
    document,
    ruleBook,
    requester: by,
    validator: 'lawyer',
    lane: id,
    createdAt: at,
    movedAt: at,
  };
  await store.reviews.create(review, { type: 'workflow.started', actor: by.id, details: {} });
  const proposal = { rows, summary: [], corrections: [], warnings: [], steps: [] };
  await store.reviews.move(review, { to: { stage: { state: 'validated', by, at } }, proposal });
}

await using nemo = await scratchNemo();
const cases = [];
for (const item of (await contractNli(folder)).items) cases.push(await item.load());
const results = [];
let added = 0;
for (const reviews of [50, Number(count)]) {
  for (; added < reviews; added++) await addReview(nemo, cases[added % cases.length] as Case);
  const stalls = monitorEventLoopDelay();
  const before = process.memoryUsage.rss();
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 100);
  stalls.enable();
  const started = performance.now();
  await nemo.judgeTrainer.judgeFor(cases[0]?.ruleBook.rules ?? [], 'customer');
  const seconds = (performance.now() - started) / 1000;
  clearInterval(watch);
  results.push({
    reviews,
    seconds,
    beforeMb: Math.round(before / 1e6),
    peakMb: Math.round(peak / 1e6),
    longestStallMs: Math.round(stalls.max / 1e6),
  });
}
const [baseline] = results;
console.table(results.map((one) => ({ ...one, ratio: one.seconds / (baseline?.seconds ?? 1) })));
