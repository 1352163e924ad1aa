// Times the register's query, page and export at 10,000 contracts, beside a bare read of the same entries from
// MongoDB. With a folder, it also draws the pages there, wide and narrow. Needs Chromium.
// Usage: npm run bench -- bench/register.ts [CONTRACTS] [FOLDER]
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { signInLink } from '../src/bots/sign-in.ts';
import type { Contract } from '../src/domain/contract.ts';
import { addDays, dayOf } from '../src/domain/days.ts';
import { toStored, type Stored } from '../src/store/records.ts';
import { launch, visit } from '../tests/support/browser.ts';
import { entryWith, renewing } from '../tests/support/register-entries.ts';
import { median, scratchNemo } from './support.ts';

const [count, folder] = [Number(process.argv[2] ?? 10_000), process.argv[3]];
const RUNS = 5;
const COLUMN = { id: 'control', question: 'Does it have a change-of-control clause?' };
const TRADES = ['Cloud', 'Logistics', 'Cleaning', 'Leasing', 'Catering', 'Security', 'Print'];

function entryAt(at: number): Contract {
  const name = `Example ${TRADES[at % TRADES.length]} ${at + 1} NV`;
  const start = addDays(dayOf(new Date()), -((at * 137) % 3650));
  const values = {
    parties: ['Example Buyer SA', name],
    signedOn: start,
    ...renewing(start, { months: [12, 12, 24, 36][at % 4], notice: 1 + (at % 3) }),
    ...(at % 11 === 5 && { start: { kind: 'event' } }),
    noticeForm: ['registered_letter'],
    price: 'EUR 4,000 a month',
    indexation: 'yearly, by the health index',
    ...(at % 5 > 0 && { cap: { kind: 'capped', words: 'the fees of twelve months' } }),
    law: { country: 'BE', words: 'Belgian law' },
  };
  const entry = entryWith(name, values, { isConfirmed: at % 3 > 0 });
  const found = at % 4 === 0 && {
    kind: 'yes',
    text: 'Either party may terminate.',
    evidence: entry.terms.law?.evidence,
  };
  const silent = {
    column: COLUMN.id,
    kind: 'silent',
    text: '',
    evidence: [],
    basis: '',
    isPartial: false,
    confirmed: null,
  };
  return Object.assign(entry, { answers: [{ ...silent, ...found }] });
}

async function timed(work: () => Promise<unknown>, runs = RUNS): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return Math.round(median(times));
}

// With no worker, since one would start on the reminders of thousands of contracts that were never added one by one.
await using nemo = await scratchNemo({ NEMO_LOG: 'error' }, 'bot');
await using client = new MongoClient(nemo.mongodb);
const contracts = client.db(nemo.store.name).collection<Stored<Contract>>('contracts');
await contracts.insertMany(Array.from({ length: count }, (_, at) => toStored(entryAt(at))));
await nemo.store.contractColumns.create({ ...COLUMN, roles: ['lawyer'], language: 'en', addedAt: new Date() }, 'bench');

await using browser = await launch();
const page = await visit(browser, await signInLink(nemo.services, 'operator:bench', '/law'));
const shown = (): Promise<void> => page.locator('tbody tr').first().waitFor();
await page.see('Reviews');
const fetched = (path: string) => (): Promise<unknown> =>
  page.evaluate(async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(await response.text());
    return (await response.arrayBuffer()).byteLength;
  }, `/web/contracts${path}`);

const baseline = await timed(() => contracts.find().toArray(), 1);
const report = (what: string, ms: number): void => console.log(`${what}: ${ms} ms, ${(ms / baseline).toFixed(2)}×`);
report('a bare read of every entry', baseline);
report('the first query after a start', await timed(fetched(''), 1));
report('what renews in 90 days', await timed(fetched('?event=renewal&within=90')));
report('what ends in a year', await timed(fetched('?event=end&within=365')));
report('no cap', await timed(fetched('?cap=none')));
report('the page, from its address to its rows', await timed(() => page.goto(`${nemo.site}/contracts`).then(shown)));

for (const [size, width] of folder ? Object.entries({ wide: 1440, narrow: 390 }) : []) {
  await page.setViewportSize({ width, height: width > 500 ? 900 : 1500 });
  for (const [name, path] of Object.entries({ contracts: '', contract: `/${entryAt(0).id}` })) {
    await page.goto(`${nemo.site}/contracts${path}`);
    await page.see(COLUMN.question);
    await page.screenshot({ path: join(folder ?? '', `web-${name}-${size}.png`) });
  }
}

report('the Excel export', await timed(fetched('/export'), 1));
