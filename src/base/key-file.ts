import { randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A random secret in a file that only its owner reads. Of processes that start together, the first to link wins. */
export function keyAt(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(async () => {
    const draft = `${path}.${randomBytes(4).toString('hex')}`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600 });
    await link(draft, path).catch(() => undefined);
    await rm(draft);
    return readFile(path, 'utf8');
  });
}
