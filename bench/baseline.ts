// Nemo's review beside what most products do: the same model gets the whole document, and types the whole table with
// its quotes, in each of the three steps. Replies are kept in NEMO_HOME, so a run can be stopped and taken up again.
// Usage: npm run bench -- bench/baseline.ts CONTRACTNLI_FOLDER DOCUMENTS [SEED]
import { z } from 'zod';
import { ConfiguredModels, repliesIn } from '../src/app/models.ts';
import { readSettings } from '../src/app/settings.ts';
import { termsOf } from '../src/documents/passage.ts';
import { figuresOf } from '../src/evaluation/figures.ts';
import { Folds } from '../src/evaluation/folds.ts';
import { Replay } from '../src/evaluation/replay.ts';
import { tableOf } from '../src/evaluation/report.ts';
import { marksOf, runReview, type Outcome } from '../src/evaluation/run.ts';
import { sampleOf, type Case } from '../src/evaluation/suite.ts';
import { contractNli } from '../src/evaluation/suites/contract-nli.ts';
import { addUsage, noUsage } from '../src/router/model.ts';
import { Router } from '../src/router/router.ts';
import { caller } from './support.ts';

const TASKS = [
  'Check the contract against each rule.',
  'Review this table against the contract, correct its mistakes, and give the whole table again.',
  'Check this table one last time, and give the whole final table.',
];
/** A contract and two tables need this context, so an embedded model's server must be given it. */
const ROOM = 16_384;
const HOW =
  'For each rule, copy the sentence that decides it (empty if there is none) with its page, and give the status: ' +
  'compliant if the contract agrees with the rule, non_compliant if it contradicts it, non_applicable if it is silent.';
const Row = z.object({
  quote: z.string().max(500),
  page: z.int(),
  status: z.enum(['compliant', 'non_compliant', 'non_applicable']),
});

async function typeItAll(id: string, one: Case, router: Replay): Promise<Outcome> {
  const before = router.ms;
  const pages = Map.groupBy(termsOf(one.reading.passages), ({ page }) => page ?? 1);
  const contract = [...pages].map(([page, some]) => `Page ${page}\n${some.map(({ text }) => text).join(' ')}`);
  const rules = one.ruleBook.rules.map((rule) => `${rule.id}: ${JSON.stringify(rule.requirement)}`);
  const schema = z.object(Object.fromEntries(one.ruleBook.rules.map((rule) => [rule.id, Row])));

  const tables: z.infer<typeof schema>[] = [];
  let usage = noUsage();
  for (const task of TASKS) {
    const parts = [...contract, `Rules:\n${rules.join('\n')}`, JSON.stringify(tables.at(-1)) ?? '', task, HOW];
    const messages = [
      { role: 'system' as const, content: 'You review contracts for a lawyer. Answer with JSON on one line.' },
      { role: 'user' as const, content: parts.join('\n\n') },
    ];
    const question = { need: { axis: 'legal_complex' as const }, name: 'table', messages, schema };
    const answered = await router.ask({ ...question, temperature: 0.1, answerTokens: 2500 }, caller);
    tables.push(answered.value);
    usage = addUsage(usage, answered.usage);
    console.error(`${id}: step ${tables.length} of 3`);
  }
  const [first = [], , last = []] = tables.map((table) =>
    Object.entries(table).map(([rule, { quote, page, status }]) => ({
      rule,
      status,
      evidence: quote ? [{ quote, page: one.reading.pages ? page : null }] : [],
    })),
  );
  return { id, marks: marksOf(one, first, last), usage, ms: router.ms - before };
}

const [folder = '', count, seed = '1'] = process.argv.slice(2);
const settings = readSettings(process.env);
await using models = new ConfiguredModels(settings, console.error);
const model = await new Router(models).modelFor({ axis: 'legal_complex' }, caller);
// On a small machine one table takes longer than any time-out that the product allows.
const endpoint = { ...(await model.endpoint()), timeoutMs: 3_600_000 };
const replayOf = (context: number): Replay =>
  new Replay(
    new Router(models),
    { ...model, context, endpoint: () => Promise.resolve(endpoint) },
    { folder: repliesIn(settings) },
  );
const [router, roomy] = [replayOf(model.context), replayOf(Math.max(model.context, ROOM))];
const untaught = new Folds(new Map());

const [nemo, baseline]: [Outcome[], Outcome[]] = [[], []];
for (const item of sampleOf((await contractNli(folder)).items, Number(seed), Number(count))) {
  const one = await item.load();
  nemo.push(
    await runReview(item.id, one, { router, teaching: untaught.teachingFor(item.id, one), signal: caller.signal }),
  );
  baseline.push(await typeItAll(item.id, one, roomy));
  const both = [
    { name: `Nemo, ${nemo.length} document(s)`, ...figuresOf(nemo) },
    { name: 'baseline', ...figuresOf(baseline) },
  ];
  console.table(tableOf({ models: both }));
}
