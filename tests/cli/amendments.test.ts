import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { amendmentsIn } from '../../src/cli/amendment-options.ts';
import { commandOnDatabases } from '../support/command.ts';
import { finding, idOf, scriptedModel } from '../support/model.ts';

test('amendments are corrected, undone, shown by version, and listed at validation', { timeout: 180_000 }, async () => {
  const model = await scriptedModel(finding({ A: { words: 'ninety' } }));
  onTestFinished(model.close);
  const { run, home } = await commandOnDatabases({ NEMO_MODEL_URL: model.url });
  writeFileSync(join(home, 'draft.md'), '1. Fees are due in ninety days.\n\n2. The Supplier packs the goods.');
  writeFileSync(join(home, 'rules.yaml'), 'rules: [{ id: A, title: Payment, requirement: It is fair. }]');
  const { id } = JSON.parse((await run('review', 'draft.md', '--rules', 'rules.yaml', '--json')).stdout);
  const asLawyer = (command, ...args) => run(command, id, '--as', 'Ann', ...args);

  const amendments = [{ passage: 'ninety', action: 'replace', text: 'Fees are due in ten days.\nNo interest runs.' }];
  await asLawyer('correct', '--rule', 'A', '--amendments', JSON.stringify(amendments));
  expect((await asLawyer('undo')).stdout).toBe('Version 3 must be validated.\n');
  const { stdout: earlier } = await run('show', id, '--version', '2');
  expect(earlier).toContain('- Fees are due in ninety days.\n    + Fees are due in ten days.\n    + No interest runs.');
  expect(earlier).toContain('The latest is version 3.');

  const { stdout, stderr } = await asLawyer('validate', '--author', 'lawyer', '--json');
  expect(stderr).toContain('no amendment in the redline: Payment.');
  expect(JSON.parse(stdout)).toMatchObject({ decision: { author: 'lawyer' }, unamended: ['Payment'] });
});

const proposal = { rows: [{ rule: 'A', amendments: [{ off: 'statute', draftComment: 'Usual.' }, {}] }] };
const given = (options) => amendmentsIn({ rule: 'A', on: [], off: [], approve: [], ...options }, proposal);

test('a switch changes only the amendment that it numbers', () => {
  expect(given({ approve: ['1'] })).toMatchObject([{ off: true, comment: 'Usual.' }, { off: false }]);
  expect(given({ on: ['1'], off: ['2'] })).toMatchObject([{ off: false, comment: undefined }, { off: true }]);
});

test.each([
  [{ on: ['3'] }, 'A has no amendment 3.'],
  [{ on: ['first'] }, 'whole number'],
  [{ on: ['1'], off: ['1'] }, 'both on and off'],
  [{ on: ['1'], rule: 'B' }, 'need the --rule'],
  [{ approve: ['2'] }, 'no drafted comment'],
  [{ amendments: '[{' }, 'is not JSON'],
  [{ amendments: '[]', wording: 'Ten days.' }, 'only one of'],
])('%j is refused', (options, cause) => {
  expect(() => given(options)).toThrow(cause);
});

test('chat about a review proposes a correction, which `apply` applies', { timeout: 180_000 }, async () => {
  const text = 'Fees are due in ten days.';
  const model = await scriptedModel((asked) => {
    if (asked.step !== 'chat') return finding({ A: { words: 'ninety' } })(asked);
    const block = { rule: 'A', amendments: [{ passage: idOf(asked, 'ninety'), action: 'replace', text }] };
    return `Here.\n\n\`\`\`correction\n${JSON.stringify(block)}\n\`\`\``;
  });
  onTestFinished(model.close);
  const { run, home } = await commandOnDatabases({ NEMO_MODEL_URL: model.url });
  writeFileSync(join(home, 'draft.md'), '1. Fees are due in ninety days.');
  writeFileSync(join(home, 'rules.yaml'), 'rules: [{ id: A, title: Payment, requirement: It is fair. }]');
  const { id } = JSON.parse((await run('review', 'draft.md', '--rules', 'rules.yaml', '--json')).stdout);

  const { stdout } = await run('chat', 'Make it ten days', '--review', id);
  expect(stdout).toContain(text);
  const [, turn] = /nemo apply (\S+) 1 --as NAME/.exec(stdout);
  const applied = await run('apply', turn, '1', '--as', 'Ann');
  expect(applied.stdout).toMatch(/version 2/i);
});
