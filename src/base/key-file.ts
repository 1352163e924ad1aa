import { randomBytes } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makePrivateFolder } from './folder.ts';
import { writeFailure } from './problem.ts';

/** A random secret in a file that only its owner reads. Of processes that start together, the first to link wins. */
export function keyAt(path: string): Promise<string> {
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
