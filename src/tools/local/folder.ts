import { constants, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { MOST_BYTES, type LocalOperation } from '../../domain/local-protocol.ts';
import { replaceOnce } from '../files/edit.ts';
import { runCommand, runConfined } from './command.ts';

/** What `nemo connect` does, on the person's own computer. `root` is a real path, with no links in it. */

const MOST_LISTED = 300;

export async function executeLocalOperation(
  order: LocalOperation,
  root: string,
  signal: AbortSignal,
  hasSandbox = true,
): Promise<string> {
  if (order.type === 'bash') return (hasSandbox ? runConfined : runCommand)(order.command, root, signal);
  const path = await resolveInsideFolder(root, order.path);
  switch (order.type) {
    case 'list': {
      const entries = await readdir(path, { withFileTypes: true });
      const names = entries
        .map((entry) => relative(root, join(path, entry.name)) + (entry.isDirectory() ? '/' : ''))
        .toSorted();
      return [
        ...names.slice(0, MOST_LISTED),
        ...(names.length > MOST_LISTED ? [`[${names.length - MOST_LISTED} more]`] : []),
      ].join('\n');
    }
    case 'read':
      return (await read(path)).toString('base64');
    case 'write':
      await (order.base64 ? write(path, Buffer.from(order.base64, 'base64')) : rm(path));
      return '';
    case 'edit': {
      const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await read(path));
      await write(path, Buffer.from(replaceOnce(text, order)));
      return '';
    }
  }
}

/** Links are followed as far as the path exists, and what they lead to must lie in the folder too. */
async function resolveInsideFolder(root: string, asked: string): Promise<string> {
  const wanted = resolve(root, asked);
  let existing = wanted;
  while (!existsSync(existing)) existing = dirname(existing);
  const real = join(await realpath(existing), relative(existing, wanted));
  if (relative(root, real).split(sep)[0] === '..') throw new Error('That path leads out of the folder.');
  return real;
}

async function read(path: string): Promise<Buffer> {
  const found = await stat(path);
  if (!found.isFile() || found.size > MOST_BYTES) throw new Error('That is not a file of at most 10 MB.');
  return readFile(path);
}

/** A link to a file that does not exist yet is not followed. */
async function write(path: string, content: Buffer): Promise<void> {
  const { O_WRONLY, O_CREAT, O_TRUNC, O_NOFOLLOW } = constants;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { flag: O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW });
}
