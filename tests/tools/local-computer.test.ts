import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { executeLocalOperation } from '../../src/tools/local/folder.ts';
import { commandIn } from '../support/command.ts';
import { partsOf, pdf } from '../support/files.ts';
import { calling } from '../support/model.ts';
import { LAWYER, MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

function folders() {
  const outer = realpathSync(mkdtempSync(join(inject('scratch'), 'local-')));
  const root = join(outer, 'shared');
  mkdirSync(root);
  return { outer, root };
}

/** The real command, in a home with no database. */
async function connected({ flags = ['--no-sandbox'], settings = {}, root = folders().root } = {}) {
  const tools = await withTools();
  await tools.allow({ bash: true });
  const { machines } = tools.nemo.store;
  const command = commandIn({ NEMO_MODEL_KEY: 'not-for-commands', ...settings });
  const connect = (...more: string[]) =>
    command.startBare('connect', root, '--server', tools.nemo.url, ...flags, ...more);
  const code = await machines.createPairingCode(MEMBER.id);
  const agent = connect('--code', code.toLowerCase());
  await expect.poll(() => machines.connected(MEMBER.id)).not.toBeNull();
  return { ...tools, root, code, agent, connect, home: command.home };
}

test('files and commands go to the person’s computer, with each change approved, and nobody else’s do', async () => {
  const { use, root, home, nemo } = await connected();
  writeFileSync(join(root, 'terms.pdf'), (await pdf([['Payment is due in forty days.']])).bytes);
  const results = await use([
    ['fs_list'],
    ['fs_read', { path: 'terms.pdf' }],
    ['fs_write', { path: 'out/fees.csv', content: 'a,1' }],
    ['fs_edit', { path: 'out/fees.csv', old: '1', new: '2' }],
    ['fs_write', { path: 'note.docx', content: 'See Cass. 3 mai 2019.' }],
    ['bash', { command: 'cat out/fees.csv; echo "$NEMO_MODEL_KEY" "$PWD"' }],
  ]);
  expect(results.asked).toEqual(['fs_write', 'fs_edit', 'fs_write', 'bash']);
  expect(results.turn.approvals[0].where).toContain(root);
  expect([results[0], results[1], results[5]]).toEqual(
    ['terms.pdf', 'forty days', `a,2 ${root}`].map((text) => expect.stringContaining(text)),
  );
  const note = Object.values(partsOf(readFileSync(join(root, 'note.docx')))).join();
  expect([note.includes('Unvalidated draft'), note.includes('3 mai 2019')]).toEqual([true, false]);
  expect([await nemo.store.workspaces.all(MEMBER.id), readdirSync(home)]).toEqual([[], ['pairings']]);

  await use([['bash', { command: 'touch denied' }]], { decision: 'denied' });
  expect(existsSync(join(root, 'denied'))).toBe(false);
  expect(await use([['fs_list']], { person: LAWYER, name: 'other' })).toEqual(['There are no files.']);
});

test('a code works once, a pairing outlives the command, and revoking ends both', async () => {
  const { nemo, code, agent, connect } = await connected();
  expect((await connect('--code', code).ended).stderr).toContain('has been used');
  agent.child.kill();
  expect([(await agent.ended).status, await nemo.store.machines.connected(MEMBER.id)]).toEqual([0, null]);

  const again = connect();
  await expect.poll(() => nemo.store.machines.connected(MEMBER.id)).not.toBeNull();
  await nemo.store.machines.revoke(MEMBER.id);
  expect(await again.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('revoked') });
});

test('if it drops while an approval waits, the call fails, and is run nowhere else', async () => {
  const { nemo, agent, root } = await connected();
  nemo.model.script = ({ results }) =>
    results.length > 0 ? results.join() : calling(['fs_write', { path: 'a.md', content: 'A' }]);
  const { id, approvals } = await nemo.reaching(await nemo.tell('Go'), /waiting_approval/);
  agent.child.kill('SIGKILL');
  await agent.ended;
  await nemo.dialogue.decide(id, approvals[0].id, MEMBER, 'allowed');
  expect((await nemo.reaching(id)).warnings.at(-1).message).toContain('no longer connected');
  expect([readdirSync(root), await nemo.store.workspaces.all(MEMBER.id)]).toEqual([[], []]);
});

test('Stop ends a command on the computer', async () => {
  const { nemo, root } = await connected();
  nemo.model.script = () => calling(['bash', { command: 'echo $$ > pid; exec sleep 600' }]);
  const { id, approvals } = await nemo.reaching(await nemo.tell('Go'), /waiting_approval/);
  await nemo.dialogue.decide(id, approvals[0].id, MEMBER, 'allowed');
  await expect.poll(() => readFileSync(join(root, 'pid'), 'utf8')).toMatch(/\d/);
  await nemo.dialogue.stop(id, id, MEMBER);
  await expect.poll(() => existsSync(`/proc/${readFileSync(join(root, 'pid'), 'utf8').trim()}`)).toBe(false);
});

test.runIf(process.platform === 'linux').each([
  ['is missing', 'nowhere', 'it takes bubblewrap'],
  ['does not work', 'programs', 'No permissions'],
  ['lies in the folder', 'shared', 'it takes bubblewrap'],
])('a command is refused where the sandbox %s, and files still work', async (_, place, cause) => {
  const { outer, root } = folders();
  mkdirSync(join(outer, 'programs'));
  for (const folder of [join(outer, 'programs'), root])
    writeFileSync(join(folder, 'bwrap'), '#!/bin/sh\necho No permissions >&2; exit 1', { mode: 0o755 });
  symlinkSync('/bin/bash', join(outer, 'programs', 'bash'));
  const { use, agent } = await connected({ flags: [], settings: { PATH: join(outer, place) }, root });
  const [refused] = await use([
    ['bash', { command: '> ran' }],
    ['fs_write', { path: 'fees.csv', content: 'a,1' }],
  ]);
  for (const said of [refused, agent.output.stderr]) expect(said).toMatch(new RegExp(`${cause}.*--no-sandbox`));
  expect(readdirSync(root)).toEqual(['bwrap', 'fees.csv']);
});

test('no path or link leads out of the folder', async () => {
  const { outer, root } = folders();
  writeFileSync(join(outer, 'secret.txt'), 'Secret');
  mkdirSync(`${root}-twin`);
  for (const [target, name] of [
    [outer, 'up'],
    [join(outer, 'secret.txt'), 'link'],
    [join(outer, 'new.txt'), 'dangling'],
    [join(outer, 'new'), 'nowhere'],
  ])
    symlinkSync(target, join(root, name));
  for (const path of [
    '../secret.txt',
    join(outer, 'secret.txt'),
    'up',
    'up/secret.txt',
    'up/new.txt',
    'link',
    'dangling',
    'nowhere/a.txt',
    '../shared-twin/a.txt',
  ]) {
    for (const type of ['list', 'read', 'write', 'edit']) {
      const order = { type, path, base64: 'QQ==', old: 'Secret', new: 'Changed' };
      await expect(executeLocalOperation(order, root, new AbortController().signal), `${type} ${path}`).rejects.toThrow(
        /./,
      );
    }
  }
  expect([readdirSync(outer), readFileSync(join(outer, 'secret.txt'), 'utf8')]).toEqual([
    ['secret.txt', 'shared', 'shared-twin'],
    'Secret',
  ]);
});
