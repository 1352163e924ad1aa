import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { commandIn } from '../support/command.ts';
import { pdf } from '../support/files.ts';
import { ADMIN, LAWYER, MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';
import { basesFor } from '../../src/tools/knowledge/bases.ts';

const signal = new AbortController().signal;

async function stocked(options = {}) {
  const tools = await withTools(options);
  const { knowledge } = tools.nemo;
  async function add(base: string, name: string, content: string | Uint8Array) {
    const { passages } = await parse({ name, bytes: new Uint8Array(Buffer.from(content)) });
    await knowledge.embed(
      await knowledge.add(base, { name, sha256: String(content.length) + name, addedBy: MEMBER.id }, passages),
      signal,
    );
  }
  const hits = async (query: string, person = MEMBER, channel = null) =>
    (await knowledge.search(basesFor(person, channel), query, { agent: 'test', subject: 'test', signal })).hits;
  const names = async (...args: Parameters<typeof hits>) =>
    [...new Set((await hits(...args)).map(({ entry }) => entry.name))].toSorted();
  return { ...tools, add, hits, names };
}

test('a hit is cited with its document, clause and page, and what was not found is struck', async () => {
  const { add, use, nemo } = await stocked();
  await add(
    'instance',
    'terms.pdf',
    (await pdf([['1. The parties are named above.'], ['7.1 Invoices are payable within forty days of receipt.']]))
      .bytes,
  );
  const answer = ([found]) =>
    `Forty days ${/\[p\d+\](?=.*forty)/.exec(found)[0]}, and clause 9.4 says "interest is waived" [p12345678].`;
  const { turn } = await use([['rag_search', { query: 'when are invoices payable' }]], { answer });
  expect(turn.reply).toMatch(
    /^Forty days \[terms\.pdf, clause 7\.1, p\. 2\], and \[reference removed.*\[quote removed/,
  );
  expect(turn.evidence).toMatchObject([
    { quote: 'Invoices are payable within forty days of receipt.', clause: '7.1', page: 2 },
  ]);

  nemo.model.script = () => 'Yes: clause 7.1 says "payable within forty days".';
  expect((await nemo.ask('Sure?')).reply).toBe('Yes: clause 7.1 says "payable within forty days".');
});

test('nobody finds what they may not see', async () => {
  const { add, names, nemo } = await stocked();
  for (const base of ['instance', MEMBER.id, LAWYER.id, 'slack:CLEGAL', 'slack:CSALES'])
    await add(base, base, 'The supplier is not liable for any loss.');
  const [, { id }] = [
    await nemo.review(),
    await nemo.review(
      { name: 'review', bytes: Buffer.from('The seller is not liable at all.') },
      { channel: 'slack:CLEGAL' },
    ),
  ];
  await nemo.gate.validate(id, 1, LAWYER);
  await nemo.knowledge.sweep();

  expect(await names('liable')).toEqual(['instance', 'review', MEMBER.id]);
  expect(await names('liable', LAWYER)).toEqual(['instance', 'review', LAWYER.id]);
  expect(await names('liable', ADMIN)).toEqual(['instance']);
  expect(await names('liable', { ...ADMIN, roles: ['hr'] })).toEqual(['instance']);
  expect(await names('liable', MEMBER, 'slack:CLEGAL')).toEqual(['instance', 'review', 'slack:CLEGAL']);
  expect(await names('liable', LAWYER, 'slack:CSALES')).toEqual(['instance', 'slack:CSALES']);
});

test('what was accepted with one supplier is found among the reviews of others, with the lawyer’s finding', async () => {
  const { use, nemo } = await stocked();
  for (const [index, supplier] of ['Alder', 'Birch', 'Cedar', 'Damson', 'Elder', 'Filbert'].entries()) {
    const text = `Agreement between ${supplier} NV and the customer.\n\n6. On liability, the supplier is not liable for more than ${index + 1} months of fees.`;
    await nemo.gate.validate(
      (await nemo.review({ name: `scan-${index}.txt`, bytes: Buffer.from(text) })).id,
      1,
      LAWYER,
    );
  }
  await expect.poll(() => nemo.db.collection('entries').countDocuments({ vectors: { $ne: null } })).toBe(6);
  const lines = (await use([['rag_search', { query: 'What did we accept on liability with Damson?' }]]))[0]
    .split('\n')
    .slice(2, 6)
    .join('\n');
  expect(lines).toMatch(/\(scan-3\.txt, clause 6\) .* 4 months/);
  expect(lines).toMatch(/\(scan-3\.txt, GR-001 · Validated by The lawyer.*\) Liability cap: Non-compliant/);
});

test('without its embedding model a search goes by words, says so, and another model’s vectors are made again', async () => {
  const first = await stocked();
  await first.add('instance', 'terms.txt', 'Invoices are payable within forty days.');
  await first.nemo.stop();
  const { MONGODB_URI } = first.nemo.variables;
  const broken = await stocked({ env: { MONGODB_URI, NEMO_EMBEDDING_URL: 'http://127.0.0.1:9' } });
  expect((await broken.use([['rag_search', { query: 'invoices' }]]))[0]).toMatch(/by their words alone[^]*forty days/);
  await broken.nemo.stop();

  const { nemo } = await stocked({ env: { MONGODB_URI, NEMO_EMBEDDING_MODEL: 'newer' } });
  await expect.poll(async () => (await nemo.store.entries.where({}))[0].vectors.model).toBe('newer');
  expect(await nemo.db.collection('knowledge.files').countDocuments()).toBe(2);
});

test(
  'a folder is added, brought up to date and removed whole, while a server searches it',
  { timeout: 120_000 },
  async () => {
    const { nemo, hits } = await stocked();
    const { run, home } = commandIn(nemo.variables);
    const folder = join(home, 'Contrats signés');
    const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
    const texts = async () => (await hits('payable')).map(({ passage }) => passage.text).toSorted();
    const add = async () => JSON.parse((await run('knowledge', 'add', folder, '--json')).stdout);
    mkdirSync(join(folder, 'old'), { recursive: true });
    for (const name of ['a.txt', 'b.txt', 'old/a.txt', 'broken.pdf', '.DS_Store', '~$a.docx'])
      write(name, `In ${name} all is payable at once.`);
    expect(await add()).toMatchObject({
      added: ['a.txt', 'b.txt', 'old/a.txt'],
      failed: [{ name: 'broken.pdf', cause: expect.stringContaining('damaged') }],
    });
    expect(await texts()).toHaveLength(3);

    write('b.txt', 'Nothing is payable.');
    rmSync(join(folder, 'old'), { recursive: true });
    expect(await add()).toMatchObject({ added: ['b.txt'], unchanged: ['a.txt'], removed: ['old/a.txt'] });
    expect(await texts()).toEqual(['In a.txt all is payable at once.', 'Nothing is payable.']);

    expect((await run('knowledge', 'remove', folder)).stdout).toContain('removed: 2');
    expect(await texts()).toEqual([]);
    const left = await Promise.all(
      ['entries', 'knowledge.files', 'knowledge.chunks', 'documents.files'].map((name) =>
        nemo.db.collection(name).countDocuments(),
      ),
    );
    expect(left).toEqual([0, 0, 0, 0]);
  },
);

test.each(['"', 'NOT OR AND', 'a* (b:c) ^d', '???'])('the query %s is only words', async (query) => {
  const { add, names } = await stocked();
  await add('instance', 'terms.txt', 'Invoices are payable within forty days.');
  expect(await names(query)).toEqual(['terms.txt']);
});
