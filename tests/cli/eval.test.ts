import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandOnDatabases } from '../support/command.ts';
import { calling, finding, Raw, row } from '../support/model.ts';
import { poolWith } from '../support/pool.ts';

const STATEMENTS = { a: { hypothesis: 'Copies are allowed.' }, b: { hypothesis: 'Staff may not be hired.' } };
const annotations = { a: { choice: 'Entailment', spans: [0] }, b: { choice: 'NotMentioned', spans: [] } };
const nda = (id) => ({
  id,
  text: `The Recipient may make ${id} copies.`,
  spans: [[0, 32]],
  annotation_sets: [{ annotations }],
});

test('an evaluation resumes, writes its report, and the router then uses its scores', async () => {
  let isDown = true;
  const careful = (asked) => {
    if (asked.step !== 'compose' || !asked.rules.includes('a')) return finding()(asked);
    if (isDown && asked.text.includes('2 copies')) return new Raw({ status: 401 });
    return { rows: [row('a', { status: 'compliant', passages: ['p1'] }), row('b')] };
  };
  const { env, servers, folder } = await poolWith({ lazy: { script: finding() }, careful: { script: careful } });
  const { run, home } = await commandOnDatabases(env);
  writeFileSync(join(home, 'dev.json'), JSON.stringify({ labels: STATEMENTS, documents: [1, 2, 3].map(nda) }));
  expect((await run('eval', 'contractnli', '--data', home)).stderr).toContain('refused the request (401)');

  isDown = false;
  const { models } = JSON.parse((await run('eval', 'contractnli', '--data', home, '--json')).stdout);
  expect(models.map(({ name, shares }) => [name, shares[0].value])).toEqual([
    ['lazy', 0.5],
    ['careful', 1],
  ]);
  expect([servers.lazy.requests.length, servers.careful.requests.length]).toEqual([9, 10]);
  expect(readFileSync(join(home, 'nemo-eval/contractnli.md'), 'utf8')).toMatch(
    /\| accuracy \| 0\.500 \(0\.19–0\.81\) \| 1\.000/,
  );
  expect(JSON.parse(readFileSync(join(folder, 'scores.json'), 'utf8')).models.careful.axes.legal_complex).toMatchObject(
    { score: 100, n: 6 },
  );

  const review = JSON.parse((await run('review', resolve('examples/consulting-agreement.en.md'), '--json')).stdout);
  expect(review.steps[0]).toMatchObject({ model: 'careful', why: 'best on legal_complex (100)' });
  await run('validate', review.id, '--as', 'A lawyer');
  const own = JSON.parse((await run('eval', 'validated', '--model', 'lazy', '--no-save', '--json')).stdout);
  expect(own).toMatchObject({ items: [review.id], models: [{ name: 'lazy' }] });
  expect(own.models[0].shares[0]).toMatchObject({ value: 1, n: 12 });
});

test('with no model, the judge is measured on documents that it was not taught by, and its learning is plotted', async () => {
  const { run, home } = await commandOnDatabases();
  const documents = Array.from({ length: 15 }, (_, index) => nda(index + 10));
  writeFileSync(
    join(home, 'dev.json'),
    JSON.stringify({
      labels: { a: STATEMENTS.a },
      documents: documents.map((one) => ({ ...one, annotation_sets: [{ annotations: { a: annotations.a } }] })),
    }),
  );
  const { models, curve } = JSON.parse((await run('eval', 'contractnli', '--data', home, '--json')).stdout);
  expect(models).toMatchObject([{ name: 'judge' }]);
  expect(models[0].shares[0]).toMatchObject({ name: 'accuracy', value: 1, n: 15 });
  expect(curve.map(({ reviews }) => reviews)).toEqual([5, 10, 12]);
  expect(readFileSync(join(home, 'nemo-eval/contractnli-curve.svg'), 'utf8')).toContain('validated reviews');
});

test('the pool is edited by command, and tool use is marked by code', async () => {
  const script = ({ said }) => (said.includes('bail.md') ? calling(['fs_read', { path: 'notes/bail.md' }]) : 'Well.');
  const { servers } = await poolWith({ one: { script } });
  const { run } = await commandOnDatabases();
  await run('models', 'add', 'mine', servers.one.url, '--kind', 'local', '--price', '0.4/2');
  expect((await run('models', 'add', 'other', servers.one.url, '--key-env', 'sk-123')).stderr).toContain(
    'not be the key',
  );
  await run('eval', 'tools');
  expect(JSON.parse((await run('models', '--json')).stdout).models).toMatchObject([
    { name: 'mine', kind: 'local', price: { input: 0.4, output: 2 }, scores: { agent_exec: 40 } },
  ]);
  await run('models', 'remove', 'mine');
  expect(JSON.parse((await run('models', 'export', '--json')).stdout).models).toEqual([]);
});
