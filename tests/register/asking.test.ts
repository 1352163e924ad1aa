import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { addDays, dayOf } from '../../src/domain/days.ts';
import { addContract } from '../../src/register/add.ts';
import { addColumn, confirmAnswer, removeColumn, sweepColumns } from '../../src/register/columns/columns.ts';
import { exportContracts } from '../../src/register/export.ts';
import { contractTable } from '../../src/register/table.ts';
import { toStored } from '../../src/store/records.ts';
import { calling, CALLER, idOf } from '../support/model.ts';
import { eventually, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { entryWith, renewing, signedFile } from '../support/register-entries.ts';
import { startInSlack } from '../support/slack.ts';

const QUESTION = 'Does it have a change-of-control clause?';
const CONTROL = 'The Customer may terminate if control of the Supplier changes.';
const soon = renewing(addDays(dayOf(new Date()), -320));
const insert = (nemo, ...entries) => nemo.db.collection('contracts').insertMany(entries.map(toStored));
const tableOf = (nemo, person = LAWYER, query = {}) =>
  contractTable(nemo, person, { offset: 0, limit: 50, sort: 'counterparty', ...query });

async function add(nemo, file, request = {}) {
  const reading = await parse({ ...file, bytes: new Uint8Array(file.bytes) });
  const counterparty = file.name.replace('.txt', '');
  const asked = { requester: MEMBER, language: 'en', counterparty, ...request };
  return (await addContract(nemo, asked, { ...file, reading }, CALLER.signal)).contract;
}

function answering(asked) {
  if (asked.step !== 'column') return {};
  if (asked.text.includes('Gamma'))
    return { passages: ['p999'], answer: 'yes', text: 'It says "any takeover ends the deal at once".' };
  const passage = idOf(asked, 'control of');
  return passage
    ? { passages: [passage], answer: 'yes', text: 'The Customer may terminate.' }
    : { passages: [], answer: 'no', text: '' };
}

async function filled(nemo) {
  await sweepColumns(nemo);
  return eventually(async () => {
    const { contracts } = await tableOf(nemo);
    expect(contracts.map(({ answers }) => answers.length)).not.toContain(0);
    return Object.fromEntries(contracts.map(({ counterparty, answers }) => [counterparty, answers[0]]));
  });
}

test('a column has a cited answer for each contract, follows amendments, and keeps what a lawyer confirmed', async () => {
  const nemo = await startNemo({ script: answering });
  const acme = await add(nemo, signedFile('Acme NV', '1 March 2024', CONTROL));
  const beta = await add(nemo, signedFile('Beta SA', '1 June 2024'));
  await add(nemo, signedFile('Gamma BV', '1 July 2024'));
  await nemo.store.policy.set({ localChannels: ['slack:CSECRET'] }, 'test');
  await add(nemo, signedFile('Secret SRL', '1 May 2024'), { origin: 'slack:CSECRET' });

  const asked = { question: QUESTION, language: 'en' };
  await expect(addColumn(nemo, MEMBER, asked)).rejects.toThrow('Only a lawyer');
  const { id: column } = await addColumn(nemo, LAWYER, asked);
  expect((await addColumn(nemo, LAWYER, asked)).id).toBe(column);
  const cells = await filled(nemo);
  expect(cells).toMatchObject({
    Acme: { kind: 'yes', confirmed: null, evidence: [{ quote: CONTROL, citation: 'clause 4' }] },
    Beta: { kind: 'silent' },
    Gamma: { kind: 'unclear', evidence: [] },
    Secret: { kind: 'failed', failure: { code: 'model.none_local' } },
  });
  expect(cells.Gamma.text).not.toContain('takeover');
  expect(nemo.model.requests.filter(({ text }) => text.includes('Secret'))).toEqual([]);
  expect(await tableOf(nemo, LAWYER, { column, answer: 'yes' })).toMatchObject({
    matches: 1,
    unconfirmed: 1,
    undecided: 2,
  });
  // Whoever added the contracts sees them, and nothing of the lawyers' questions.
  const seen = await tableOf(nemo, MEMBER);
  expect([seen.matches, seen.columns, seen.contracts.flatMap(({ answers }) => answers)]).toEqual([4, [], []]);

  await confirmAnswer(nemo, LAWYER, { contract: acme, column }, { kind: 'yes', text: '=For us only.' });
  for (const amends of [acme, beta])
    await add(nemo, { name: 'amendment.txt', bytes: Buffer.from(`Amendment ${amends}\n\n1. ${CONTROL}`) }, { amends });
  expect(await filled(nemo)).toMatchObject({
    Acme: { text: '=For us only.', isOutdated: true },
    Beta: { kind: 'yes', evidence: [{ citation: 'amendment.txt, clause 1' }] },
  });

  const { bytes } = await exportContracts(nemo, LAWYER, { counterparty: 'Acme', asOf: '2027-01-15', language: 'en' });
  const [{ data: table }, { data: quotes }] = await readExcelFile(Buffer.from(bytes));
  expect(table).toHaveLength(3);
  expect(Object.fromEntries(table[1].map((label, at) => [label, table[2][at]]))).toMatchObject({
    Counterparty: 'Acme',
    'Ends on': new Date('2027-02-28'),
    Dates: 'Proposed',
    [QUESTION]: expect.stringContaining('Yes. =For us only.'),
  });
  expect(quotes.at(-1).slice(-2)).toEqual(['clause 4', CONTROL]);

  await removeColumn(nemo, LAWYER, column);
  expect(await nemo.db.collection('contracts').countDocuments({ 'answers.column': column })).toBe(0);
  expect((await nemo.store.audit.of(column)).map(({ type }) => type)).toEqual(['column.added', 'column.removed']);
});

const querying = ({ tools, results }) => {
  if (!tools.includes('contracts_query')) return 'I have no register.';
  if (results.length === 0) return calling(['contracts_query', { event: 'renewal', within: 90 }]);
  return `Acme needs 3 months’ notice, and renews after ${/term ends ([\d-]+)/.exec(results[0])?.[1]} ${/\[p\d+\]/.exec(results[0])?.[0] ?? ''}.`;
};

test('with agent mode off, a model queries the register, and code says how complete the answer is', async () => {
  const nemo = await startNemo({ script: querying });
  const ask = (person) => nemo.ask('What renews in 90 days?', { person, name: person.id, agentMode: false });
  await ask(LAWYER);
  expect(nemo.model.requests.at(-1).tools).toEqual([]);

  await nemo.store.policy.set({ localChannels: ['slack:CSECRET'] }, 'test');
  const secret = entryWith('Secret', soon);
  secret.document.origin = 'slack:CSECRET';
  await insert(
    nemo,
    entryWith('Acme', soon),
    entryWith('Undated', {}),
    entryWith('Staff', soon, { validator: 'hr' }),
    secret,
  );
  const turn = JSON.stringify(await ask(LAWYER));
  const { tools, results } = nemo.model.requests.at(-1);
  expect(tools).toEqual(['contracts_query']);
  expect(results[0]).not.toMatch(/Secret|Staff/);
  for (const words of [
    'match: 1 of 2. Unconfirmed among them: 1',
    'lack a value: 1',
    'cloud model: 1',
    'acme.pdf, clause 3',
    'clause on start',
  ])
    expect(turn).toContain(words);
  expect(JSON.stringify(await ask(MEMBER))).toContain('match: 0 of 0');
});

test('in a channel, only what was added there is queried', async () => {
  const { nemo, write } = await startInSlack({ script: querying });
  const sharedIn = { platform: 'slack', place: { conversation: 'CLEGAL' }, user: 'UBUYER' };
  await insert(nemo, entryWith('Acme', soon, { sharedIn }), entryWith('Elsewhere', soon));
  await write('<@UBOT> What renews in 90 days?', { user: 'ULAWYER' });
  await eventually(() => expect(nemo.model.requests.at(-1)?.results[0]).toContain('match: 1 of 1'));
  expect(nemo.model.requests.at(-1).results[0]).not.toContain('Elsewhere');
});

test('with no model, code answers in chat, and a column shows passages', async () => {
  const nemo = await startNemo({ embedded: true });
  await add(nemo, signedFile('Acme NV', addDays(dayOf(new Date()), -320), CONTROL));
  const { text } = (await nemo.dialogue.find((await nemo.ask('What renews in 90 days?', { agentMode: false })).id))
    .reply;
  expect(text).toMatch(/Renews within 90 days.*match: 1 of 1.*\[Acme\].*Last day for notice.*proposed/s);
  await addColumn(nemo, LAWYER, { question: QUESTION, language: 'en' });
  const { Acme } = await filled(nemo);
  expect([Acme.kind, Acme.evidence[0].quote]).toEqual(['passages', CONTROL]);
});
