import { expect, test } from 'vitest';
import { Runner } from '../../src/agents/runner.ts';
import { bashTool } from '../../src/tools/bash/tool.ts';
import { Toolbox } from '../../src/tools/toolbox.ts';
import { MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

async function withBash() {
  const tools = await withTools();
  await tools.allow({ bash: true });
  return { ...tools, run: (...commands: string[]) => tools.use(commands.map((command) => ['bash', { command }])) };
}

test('a command reads and changes the workspace', async () => {
  const { nemo, use, run } = await withBash();
  await use([
    ['fs_write', { path: 'fees/2026.csv', content: 'été,10\nhiver,32\n' }],
    ['fs_write', { path: 'old.md', content: 'Old' }],
  ]);
  const results = await run(
    `awk -F, '{ sum += $2 } END { print sum }' fees/*.csv; grep été fees/2026.csv > summer.txt; rm old.md; gzip -k summer.txt; false`,
  );
  expect(results[0]).toMatch(/Exit status 1\]\n\[summer\.txt\.gz was not kept.*\]\n42/);
  expect(await nemo.store.workspaces.all(MEMBER.id)).toEqual([
    ['fees/2026.csv', 'été,10\nhiver,32\n'],
    ['summer.txt', 'été,10\n'],
  ]);
  expect(results.turn.files).toEqual([{ name: 'summer.txt' }]);
});

test('it sees no host file, no setting and no program', async () => {
  const { run } = await withBash();
  const [file, env, ...programs] = await run(
    `cat ${import.meta.filename}`,
    'env',
    'curl --version',
    'node --version',
    'python3 --version',
  );
  expect([file, env]).toEqual([expect.stringContaining('No such file'), expect.not.stringMatching(/NEMO|VITEST/)]);
  expect(programs).toEqual(Array(3).fill(expect.stringContaining('Exit status 127')));
});

test('output, memory and file size are capped', async () => {
  const { nemo, run } = await withBash();
  const [long, greedy, big] = await run('seq 1 9000', 'a=x; while true; do a=$a$a; done', 'seq 1 90000 > big.txt');
  expect([long.length < 12_200, long]).toEqual([true, expect.stringContaining('[Cut')]);
  expect([greedy, big]).toEqual([expect.stringMatching(/limit/), expect.stringContaining('big.txt was not kept')]);
  expect(await nemo.store.workspaces.all(MEMBER.id)).toEqual([]);
});

test('a command that outlasts its time is ended, and changes nothing', async () => {
  const { nemo, use } = await withTools({ role: 'bot' });
  new Runner(nemo, new Toolbox(nemo, [[bashTool(nemo.store, 1500)]])).work(1);
  expect(await use([['bash', { command: 'echo a > a.txt; sleep 600' }]])).toEqual([
    '[failed] This call was given up after 1.5 s.',
  ]);
  expect(await nemo.store.workspaces.all(MEMBER.id)).toEqual([]);
});
