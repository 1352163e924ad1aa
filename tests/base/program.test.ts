import { expect, test } from 'vitest';
import { startProgram } from '../../src/base/program.ts';

const start = (name) => startProgram(name, []).until(async () => false);

test('a program that is not on the PATH is called missing', async () => {
  await expect(start('no-such-server')).rejects.toMatchObject({ detail: { code: 'program.missing' } });
});

test('a mistyped path is named, with no advice to install', async () => {
  await expect(start('/no/such/server')).rejects.toThrow(/\/no\/such\/server: (not found|No such file)/);
});
