import { randomBytes } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makePrivateFolder } from './folder.ts';
import { writeFailure } from './problem.ts';

/** Reads a secret from an owner-only file, or creates it. If processes race, the first to link its file wins. */
export function readOrCreateKey(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(async () => {
    const draft = `${path}.${randomBytes(4).toString('hex')}`;
    await makePrivateFolder(dirname(path));
    await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600 }).catch((error: unknown) => {
      throw writeFailure(error, dirname(path));
    });
    await link(draft, path).catch(() => undefined);
    await rm(draft);
    return readFile(path, 'utf8');
  });
}
