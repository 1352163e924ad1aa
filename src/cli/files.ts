import { readerIn, readSettings } from '../app/settings.ts';
import type { File } from '../domain/document.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import { interruption, loadFile, progress } from './terminal.ts';

async function readPath(path: string): Promise<File & { reading: ParsedDocument }> {
  const file = await loadFile(path);
  return { ...file, reading: await readLoaded(file) };
}

export function readLoaded(file: File): Promise<ParsedDocument> {
  return readerIn(readSettings(process.env))(file, {
    signal: interruption,
    onProgress: (done, total) => progress(`Reading a scan: ${done} of ${total} page(s) done`),
  });
}

export async function readPaths(paths: string[]): Promise<(File & { reading: ParsedDocument })[]> {
  const files = [];
  for (const path of paths) files.push(await readPath(path));
  return files;
}
