import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { operatorNamed } from '../../src/base/person.ts';
import { reachAt } from '../../src/bots/draw-contract.ts';
import { editContract } from '../../src/register/change.ts';
import { confirmTerms, correctTerm } from '../../src/register/confirm.ts';
import { startImport } from '../../src/register/import.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { commandOnDatabases } from '../support/command.ts';
import { finding } from '../support/model.ts';
import { eventually, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { holding } from '../support/personal-data.ts';
import { amendment, CLAUSES, register, supplyContract, textFile } from '../support/signed-contracts.ts';
import { SURFACES } from '../support/surfaces.ts';
import { signedIn } from '../support/web.ts';

const RULES = `rules:
  - { id: CAP, title: Liability, requirement: A fair cap., wording: The Supplier is liable up to the yearly fees. }
  - { id: PAY, title: Payment, requirement: Thirty days. }`;
const CAPPED = 'The Supplier is liable up to the yearly fees.';
const SIX_MONTHS =
  '1. Either party must give six months’ notice before the end of the current term to prevent renewal.';
const script = finding({ CAP: { words: 'not liable', wording: CAPPED }, PAY: { words: 'ninety' } });

async function apiOf(nemo, name: string, roles = []) {
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create(name, roles)}` };
  const call = async (path: string, body?) => {
    const sent = body && { method: 'POST', body: body instanceof FormData ? body : JSON.stringify(body) };
    const response = await fetch(`${nemo.url}/api${path}`, { headers, ...sent });
    return { status: response.status, ...(await response.json()) };
  };
  const upload = async (path: string, field: string, files, fields = {}) => {
    const form = new FormData();
    for (const file of files) form.append(field, new File([file.bytes], file.name));
    for (const [key, value] of Object.entries(fields)) form.set(key, value);
    const started = await call(path, form);
    if (started.status !== 202) return started;
    return eventually(async () => {
      const progress = await call(`/contract-imports/${started.id}`);
      expect(progress.done).toBe(progress.total);
      return progress;
    });
  };
  return { call, upload };
}

test('an archive goes in: one entry a contract, amendments attached, and a bad file fails alone', async () => {
  const nemo = await startNemo({ script });
  const { call, upload } = await apiOf(nemo, 'member');
  const files = [
    amendment('a-second.txt', 2, SIX_MONTHS, 'ACME CLOUD N.V.'),
    amendment('b-first.txt', 1, SIX_MONTHS.replace('six', 'four')),
    supplyContract('c.txt'),
    { name: 'd-copy.txt', bytes: Buffer.from(`${supplyContract('').bytes.toString()}\n\n`) },
    { name: 'e.pdf', bytes: Buffer.from('%PDF-1.7 broken') },
  ];
  const bytes = zipSync(Object.fromEntries(files.map((file) => [`2025/${file.name}`, file.bytes])));
  const { files: outcomes } = await upload('/contracts', 'files', [{ name: 'all.zip', bytes }]);
  expect(outcomes.map(({ state }) => state)).toEqual(['amended', 'amended', 'added', 'known', 'failed']);
  expect(outcomes[4].error.code).toMatch(/^file\./);

  const path = `/contracts/${outcomes[2].contract}`;
  const entry = await call(`${path}?asOf=2026-01-01`);
  expect(entry).toMatchObject({
    file: 'c.txt',
    counterparty: 'Acme Cloud NV',
    endsOn: '2027-02-28',
    noticeBy: '2026-08-28',
    confirmed: false,
    amendments: [{ file: 'b-first.txt' }, { file: 'a-second.txt' }],
    terms: { notice: { amendment: 'a-second.txt', confirmed: null } },
  });

  // Another's confirmation does not outdate a version, but a correction does.
  const { version } = entry;
  await call(`${path}/confirm`, { version, terms: ['start', 'duration'] });
  expect(await call(`${path}/confirm`, { version, terms: ['renewal', 'notice'] })).toMatchObject({ confirmed: true });
  expect((await call(`${path}/correct`, { version, term: 'notice', text: 'soon' })).status).toBe(422);
  expect((await call(`${path}/correct`, { version, term: 'notice', value: { count: -1 } })).status).toBe(400);
  const corrected = await call(`${path}/correct`, { version, term: 'notice', text: '5 mois' });
  expect(corrected.terms.notice).toMatchObject({ value: { count: 5 }, source: 'person', evidence: [{ clause: '1.' }] });
  expect((await call(`${path}/confirm`, { version, terms: ['law'] })).status).toBe(409);
  await call(`${path}/remove`, { amendment: 2 });
  expect((await call(path)).terms.notice).toMatchObject({ value: { count: 4 }, confirmed: null });
  const types = (await nemo.store.audit.of(entry.id)).map(({ type }) => type.slice('contract.'.length));
  expect(types.join(' ')).toBe('added amended amended confirmed confirmed corrected removed');

  // Holding the file gives no right to the entry.
  const other = await apiOf(nemo, 'other', ['hr', 'admin']);
  expect((await other.upload('/contracts', 'files', [files[2]])).files).toEqual([{ file: 'c.txt', state: 'known' }]);
  expect((await other.call(path)).status).toBe(404);

  await call(`${path}/remove`, {});
  expect(await holding(nemo.db, 'registered letter')).toEqual([]);
});

test('an import goes on after a restart, and no local text reaches a cloud model', async () => {
  const first = await startNemo({ script, role: 'bot' });
  await first.store.policy.setRegime('local', 'slack:CSECRET', 'admin');
  const request = { requester: MEMBER, language: 'en', origin: 'slack:CSECRET' };
  await startImport(first, { id: 'one', request }, [supplyContract('a.txt'), supplyContract('b.txt', 'Beta BV')]);
  await first.store.contractImports.setItem('one', 1, { name: 'b.txt', outcome: { state: 'known' } });
  await first.stop();

  const nemo = await startNemo({ script, env: { MONGODB_URI: first.variables.MONGODB_URI, NEMO_MODEL_KIND: 'cloud' } });
  await eventually(async () => expect(await nemo.store.contractImports.unfinished()).toEqual([]));
  expect(await register(nemo, amendment('later.txt', 1, SIX_MONTHS))).toMatchObject({ state: 'amended' });
  expect(await nemo.store.contracts.listed(null)).toMatchObject([{ terms: { notice: { value: { count: 6 } } } }]);
  expect(nemo.model.requests).toEqual([]);
  await register(nemo, supplyContract('open.txt', 'Gamma BV'));
  expect(nemo.model.requests).toHaveLength(1);
});

test('the register learns which party we are, other names, and who keeps what; erasure follows', async () => {
  const nemo = await startNemo({ script });
  const get = async ({ contract }) => nemo.store.contracts.get(contract);
  const unlabelled = (other) =>
    textFile(`${other}.txt`, 'Agreement', `This Agreement is made between Nordwind SA and ${other}.`);
  const acme = await register(nemo, unlabelled('Acme NV'));
  expect((await get(acme)).counterparty.name).toBe('Nordwind SA');
  const beta = await register(nemo, unlabelled('Beta BV'));
  expect([(await get(acme)).counterparty.name, (await get(beta)).counterparty.name]).toEqual(['Acme NV', 'Beta BV']);
  await editContract(nemo, LAWYER, beta.contract, { counterparty: 'Acme NV', owner: 'Buyer@example.com' });
  const again = await register(nemo, supplyContract('again.txt', 'BETA B.V.'));
  expect((await get(again)).counterparty).toMatchObject({ name: 'Acme NV', isConfirmed: false });

  // Two entries could be its contract, so it stands alone until someone says which.
  const file = amendment('which.txt', 1, SIX_MONTHS, 'Beta BV');
  const alone = await register(nemo, file);
  expect((await get(alone)).warnings[0].code).toBe('contract.amends_which');
  await register(nemo, file, { amends: again.contract });
  expect([await get(alone), (await get(again)).terms.notice.value.count]).toEqual([null, 6]);

  const job = await register(nemo, textFile('job.txt', 'Employment contract', 'The employee is Zanzibar.'));
  await expect(confirmTerms(nemo, LAWYER, job.contract, { terms: [] })).rejects.toThrow('no such contract');
  await expect(editContract(nemo, MEMBER, job.contract, { role: 'lawyer' })).rejects.toThrow('Only the team');
  await correctTerm(nemo, MEMBER, job.contract, { term: 'start', text: '2026-01-05' });

  const admin = operatorNamed('ops');
  await nemo.dataRequests.erase(admin, { about: 'naming', value: 'Zanzibar' });
  expect(await holding(nemo.db, 'Zanzibar')).toEqual([]);
  await nemo.dataRequests.erase(admin, { about: 'person', value: MEMBER.id });
  expect(await nemo.store.contracts.listed(null)).toMatchObject([
    { id: beta.contract, owner: { email: 'buyer@example.com' } },
  ]);
  expect(await holding(nemo.db, MEMBER.name)).toEqual([]);
  expect(await nemo.store.documents.original((await get(beta)).document)).toEqual(unlabelled('Beta BV').bytes);
});

test.each(Object.entries(SURFACES))('in %s, a review is signed, and the next one recalls it', async (name, start) => {
  const { nemo, say, see, press, open, submit, words, places } = await start({ script });
  await nemo.books.change(LAWYER, 'house', () => parseRuleBook(RULES));
  const review = async (file, where) => {
    await say('', { files: [file], ...where });
    const offer = await see(file.name, places.channel);
    await submit('UBUYER', await open('UBUYER', offer, 'review.context'), { book: 'house' });
    const { _id } = await eventually(() =>
      nemo.db
        .collection('reviews')
        .findOne({ 'document.name': file.name })
        .then((one) => one ?? Promise.reject(new Error('Not yet.'))),
    );
    return (await nemo.ended(_id)).id;
  };
  const id = await review(supplyContract('draft.txt'), { thread: 1 });
  await nemo.gate.correct(id, 1, LAWYER, { rule: 'PAY', accepted: 'For the discount.' });
  await nemo.gate.validate(id, 2, LAWYER);
  const validated = await see('Validated by');
  const clauses = CLAUSES.with(0, '1. This Agreement starts on the date of its signature and runs for two years.');
  await say('', { files: [supplyContract('signed.txt', undefined, clauses.with(2, `3. ${CAPPED}`))] });
  await see('signed.txt');
  await submit('UBUYER', await open('UBUYER', validated, 'contract.sign'), {});

  const entry = await see('In the register: signed.txt');
  expect(words(entry)).toMatch(
    /On what day was it signed[^]*Changes since draft.txt that nobody validated: 1[^]*our wording/,
  );
  const form = await open('UBUYER', entry, 'contract.correct.signedOn');
  expect(await submit('UBUYER', form, { text: '30 February 2026' })).toContain('I cannot read');
  expect(await submit('UBUYER', form, { text: '15 January 2026' })).toBe('');
  await press('UBUYER', await see('Last day for notice'), 'contract.confirm', 'start');
  await see('confirmed by');

  await review(supplyContract('next.txt', 'ACME CLOUD N.V.', CLAUSES.slice(2)), { thread: 2 });
  const next = await see('Already signed with Acme Cloud NV');
  expect(words(next)).toContain('Conceded: Payment');
  expect(words(await open('ULAWYER', next, 'contract.earlier'))).toContain('For the discount.');

  // A card in another channel does not tell of it.
  const elsewhere = {
    platform: name.toLowerCase(),
    place: { conversation: places.desk, isDirect: false },
    user: 'UBUYER',
  };
  expect(await nemo.store.contracts.listed(await reachAt(nemo.chat, elsewhere))).toEqual([]);
});

test('in the web chat, a file goes in from its card, and the API signs only a validated review', async () => {
  const nemo = await startNemo({ script });
  const { say, see, press } = await signedIn(nemo, 'operator:Ann');
  const chat = await say({ files: [supplyContract('a.txt', 'Beta BV')] });
  await press(await press(await see(chat, 'Shall I check'), 'contract.add'), 'contract.add');
  const form = await press(await see(chat, 'In the register: a.txt'), 'contract.edit');
  await press(form, 'contract.edit', { owner: 'buyer@example.com' });
  await see(chat, 'Owner: buyer@example.com');

  const { call, upload } = await apiOf(nemo, 'member');
  const { id } = await nemo.review(supplyContract('draft.txt'), { rules: RULES });
  const sign = (file) => upload(`/reviews/${id}/sign`, 'file', [file]);
  expect((await sign(supplyContract('signed.txt'))).status).toBe(409);
  await nemo.gate.validate(id, 1, LAWYER);
  const [{ contract }] = (await sign(supplyContract('signed.txt'))).files;
  expect((await call(`/contracts/${contract}`)).reviews).toMatchObject([
    { id, differences: [], notTaken: ['Liability'] },
  ]);
  expect((await sign(supplyContract('other.txt', 'Gamma BV'))).files[0].error.code).toBe('contract.signed_already');
});

test('the command adds a folder, and lists what is due', { timeout: 120_000 }, async () => {
  const { home, run } = await commandOnDatabases();
  mkdirSync(join(home, 'signed/old'), { recursive: true });
  writeFileSync(join(home, 'signed/old/a.txt'), supplyContract('').bytes);
  writeFileSync(join(home, 'signed/empty.txt'), '');
  const added = await run('contracts', 'add', 'signed', '--json');
  expect(JSON.parse(added.stdout).files).toMatchObject([{ state: 'failed' }, { file: 'old/a.txt', state: 'added' }]);
  const due = await run('contracts', 'list', '--due', '30', '--as-of', '2026-11-01', '--json');
  expect(JSON.parse(due.stdout).contracts).toMatchObject([
    { file: 'a.txt', counterparty: 'Acme Cloud NV', endsOn: '2027-02-28', noticeBy: '2026-11-28', confirmed: false },
  ]);
});
