import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { executeLocalOperation } from '../../src/tools/local/folder.ts';
import { commandIn } from '../support/command.ts';
import { MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

/** Bubblewrap is there, and the system does not let it work. A missing one fails these tests. */
const isForbidden = !!spawnSync('bwrap', '--unshare-all --ro-bind / / --proc /proc true'.split(' ')).status;

function folders() {
  const outer = realpathSync(mkdtempSync(join(inject('scratch'), 'sandbox-')));
  const root = join(outer, 'Contrats "signés"');
  mkdirSync(root);
  writeFileSync(join(outer, 'secret.txt'), 'Dismissal');
  const bash = (command: string, signal = new AbortController().signal) =>
    executeLocalOperation({ type: 'bash', command }, root, signal);
  return { outer, root, bash };
}

describe.skipIf(isForbidden)('in the system’s sandbox', () => {
  test('an approved command works in the connected folder, and sees nothing beside it', async () => {
    const { nemo, use, allow } = await withTools();
    await allow({ bash: true });
    const { root } = folders();
    const code = await nemo.store.machines.createPairingCode(MEMBER.id);
    commandIn().startBare('connect', root, '--server', nemo.url, '--code', code);
    await expect.poll(() => nemo.store.machines.connected(MEMBER.id)).not.toBeNull();
    const command = `echo a 2 > "$TMPDIR/fees"; awk '{ print $2 * 21 }' "$TMPDIR/fees" > total; cat ../secret.txt`;
    expect((await use([['bash', { command }]]))[0]).toMatch(/Exit status 1\]\s+cat: /);
    expect(readFileSync(join(root, 'total'), 'utf8')).toBe('42\n');
  });

  test('no path or link lets a command read or change a file outside', async () => {
    const { outer, root, bash } = folders();
    symlinkSync(outer, join(root, 'up'));
    for (const folder of ['..', 'up', outer]) {
      expect(await bash(`cat ${folder}/secret.txt`)).toMatch(/^\[Exit status 1\]\ncat: /);
      await bash(`echo Changed > ${folder}/secret.txt; touch ${folder}/new.txt`);
    }
    expect([readdirSync(outer).length, readFileSync(join(outer, 'secret.txt'), 'utf8')]).toEqual([2, 'Dismissal']);
    expect(await bash('test -w /usr/bin || echo Read-only')).toBe('Read-only');
  });

  test('a command has no network', async () => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    expect(await folders().bash(`echo Hello > /dev/tcp/127.0.0.1/${server.address().port}`)).toContain('Exit status 1');
  });

  test('Stop ends a command, with what it started', async () => {
    const { root, bash } = folders();
    const stop = new AbortController();
    const running = bash('(touch begun; until [ -e go ]; do sleep 0.1; done; touch late) & wait', stop.signal);
    await expect.poll(() => existsSync(join(root, 'begun'))).toBe(true);
    stop.abort();
    await expect(running).rejects.toThrow(/abort/);
    await sleep(500);
    writeFileSync(join(root, 'go'), '');
    await sleep(1000);
    expect(existsSync(join(root, 'late'))).toBe(false);
  });
});
