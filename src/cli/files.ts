import { readerIn, readSettings } from '../app/settings.ts';
import type { File } from '../documents/parse.ts';
import type { Reading } from '../documents/passage.ts';
import { interruption, loadFile, progress } from './terminal.ts';

export async function readPath(path: string): Promise<File & { reading: Reading }> {
  const file = await loadFile(path);
  return { ...file, reading: await readLoaded(file) };
}

export function readLoaded(file: File): Promise<Reading> {
  return readerIn(readSettings(process.env))(file, {
    signal: interruption,
    onProgress: (done, total) => progress(`Reading a scan: ${done} of ${total} page(s) done`),
  });
}

export async function readPaths(paths: string[]): Promise<(File & { reading: Reading })[]> {
  const files = [];
  for (const path of paths) files.push(await readPath(path));
  return files;
}
