import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { commandIn } from '../support/command.ts';
import { finding, Raw, scriptedModel } from '../support/model.ts';
import { eventually } from '../support/nemo.ts';

test('a folder is reviewed under a spreadsheet’s rules, and after a kill only what is left is asked', async () => {
  let hangs = true;
  const model = await scriptedModel((asked) =>
    hangs && asked.text.includes('second party') ? new Raw({ hang: true }) : finding({ A: { words: 'liable' } })(asked),
  );
  onTestFinished(model.close);
  const { run, start, home } = commandIn({ NEMO_MODEL_URL: model.url });
  mkdirSync(join(home, 'deals'));
  for (const name of ['first', 'second'])
    writeFileSync(join(home, 'deals', `${name}.txt`), `1.1 The ${name} party is not liable.`);
  writeFileSync(join(home, 'rules.csv'), 'Nr;Vereiste;Ernst\nA;Een plafond;hoog\n');

  const args = ['review', 'deals', '--rules', 'rules.csv', '--json'];
  const killed = start(...args);
  await eventually(() => expect([killed.output.stderr.includes('1 of 2 done'), model.open]).toEqual([true, 1]));
  killed.child.kill('SIGKILL');
  await killed.ended;
  hangs = false;
  const { documents } = JSON.parse((await run(...args)).stdout);
  expect(documents).toMatchObject(
    ['first.txt', 'second.txt'].map((name) => ({ name, state: 'proposed', cells: { A: 'non_compliant' } })),
  );
  expect(model.requests.filter(({ text }) => text.includes('first party'))).toHaveLength(3);
}, 120_000);
