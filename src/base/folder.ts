import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFailure } from './problem.ts';

/** Makes a folder that only its owner reads. Node's own recursive `mkdir` reports a read-only disk as a missing file. */
export async function makePrivateFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await makePrivateFolder(dirname(folder));
  await mkdir(folder, { mode: 0o700 }).catch((error: unknown) => {
    if (!existsSync(folder)) throw writeFailure(error, dirname(folder));
  });
}
