import { randomUUID } from 'node:crypto';
import { rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder } from '../../base/folder.ts';
import { writeFailure } from '../../base/problem.ts';

/** MongoDB builds no index with less, and sets aside large journal files, so it fails while there is still some room. */
const ROOM_NEEDED = 500 * 2 ** 20;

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

export async function isShortOfRoom(folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize < ROOM_NEEDED;
}
