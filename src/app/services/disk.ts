import { randomUUID } from 'node:crypto';
import { rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder } from '../../base/folder.ts';
import { writeFailure } from '../../base/problem.ts';

/**
 * MongoDB needs this much free space to build an index, and preallocates journals, so it fails before the disk is
 * full.
 */
const MIN_FREE_BYTES = 500 * 2 ** 20;

/** Creates the folder if need be, and fails with the cause if nothing can be written in it. */
export async function checkWritable(folder: string): Promise<void> {
  const probe = join(folder, `probe-${randomUUID()}`);
  try {
    await makePrivateFolder(folder);
    await writeFile(probe, 'probe');
  } catch (error) {
    throw writeFailure(error, folder);
  } finally {
    await rm(probe, { force: true }).catch(() => undefined);
  }
}

export async function isLowOnDiskSpace(folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize < MIN_FREE_BYTES;
}
