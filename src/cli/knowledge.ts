import { readdir, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { z } from 'zod';
import { speaking, tell } from '../../cards/texts/index.ts';
import type { Nemo } from '../app/wiring.ts';
import { parseInput, Problem, problem } from '../base/problem.ts';
import { sha256, tidy } from '../base/text.ts';
import { evidenceFrom } from '../documents/citation.ts';
import type { Entry } from '../store/entries.ts';
import { INSTANCE } from '../tools/knowledge/bases.ts';
import { readLoaded } from './files.ts';
import { open, operator } from './open.ts';
import { interruption, loadFile, print, progress, type Output } from './terminal.ts';

interface Options extends Output {
  base?: string;
}

const Base = z
  .string()
  .trim()
  .regex(
    /^(?:instance|\S+@\S+|(?:slack|teams|token|operator):.+)$/,
    'must be instance, an e-mail address, or slack: or teams: and a channel’s id',
  )
  .transform((base) => (/^[^:]+@/.test(base) ? `email:${base.toLowerCase()}` : base))
  .default(INSTANCE);
/** Hidden files, Word's lock files and Windows' own. */
const LITTER = /(?:^|\/)(?:\.|~\$|(?:thumbs\.db|desktop\.ini)$)/i;

const baseIn = (options: Options): string => parseInput(z.object({ base: Base }), options).base;

/** Makes the base hold what the folder now does. One file that cannot be read does not stop the rest. */
export async function add(path: string, options: Options): Promise<void> {
  const base = baseIn(options);
  const real = await realpath(path).catch(() => Promise.reject(problem('file.not_found', { path })));
  const isFolder = (await stat(real)).isDirectory();
  const folder = isFolder ? real : dirname(real);
  const names = isFolder ? await filesIn(real) : [basename(real)];

  await using nemo = await open();
  const known = await nemo.store.entries.where({ bases: base, folder });
  const result = {
    added: [] as string[],
    unchanged: [] as string[],
    removed: [] as string[],
    failed: [] as { name: string; cause: string }[],
  };
  for (const [index, name] of names.entries()) {
    const report = (what: string): void => progress(`[${index + 1}/${names.length}] ${tidy(name)}: ${what}`);
    const before = known.find((entry) => entry.name === tidy(name));
    const outcome = await addFile(nemo, base, folder, name, before, report);
    if (typeof outcome === 'string') result[outcome].push(name);
    else result.failed.push({ name, cause: outcome.message });
    report(typeof outcome === 'string' ? outcome : outcome.message);
  }
  for (const entry of isFolder ? known.filter(({ name }) => !names.some((one) => tidy(one) === name)) : []) {
    await nemo.knowledge.remove(entry);
    result.removed.push(entry.name);
  }
  print(
    options,
    result,
    Object.entries(result)
      .map(([what, { length }]) => `${length} ${what}`)
      .join(', '),
  );
  if (result.added.length + result.unchanged.length + result.removed.length === 0)
    throw new Error(`${path} holds no file that can be read.`);
}

async function addFile(
  { knowledge }: Nemo,
  base: string,
  folder: string,
  name: string,
  before: Entry | undefined,
  report: (what: string) => void,
): Promise<'added' | 'unchanged' | Problem> {
  let id = before?.id ?? '';
  try {
    const file = await loadFile(join(folder, name));
    const hash = sha256(file.bytes);
    if (before?.sha256 === hash && knowledge.isEmbedded(before)) return 'unchanged';
    const { passages, warnings } = await readLoaded(file);
    for (const warning of warnings) report(tell('en', warning));
    id = await knowledge.add(base, { name: tidy(name), folder, sha256: hash, addedBy: operator().id }, passages);
  } catch (error) {
    interruption.throwIfAborted();
    if (!(error instanceof Problem)) throw error;
    // Its earlier text would pass for the current one.
    if (before) await knowledge.remove(before);
    return error;
  }
  await knowledge.embed(id, interruption, (done, total) => done > 0 && report(`${done} of ${total} passages`));
  return 'added';
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  return names.filter((name) => !LITTER.test(name)).toSorted();
}

export async function list(options: Options): Promise<void> {
  await using nemo = await open();
  const entries = await nemo.store.entries.where({ kind: 'file', ...(options.base && { bases: baseIn(options) }) });
  const listed = entries.map((entry) => ({
    base: entry.bases[0],
    name: entry.name,
    passages: entry.passages,
    embedded: nemo.knowledge.isEmbedded(entry),
  }));
  const lines = listed.map(({ base, name, passages, embedded }) =>
    [base, name, `${passages} passages${embedded ? '' : ', not yet embedded'}`].join('\t'),
  );
  print(options, listed, lines.join('\n') || 'The knowledge bases are empty.');
}

export async function search(query: string, options: Options): Promise<void> {
  const base = baseIn(options);
  await using nemo = await open();
  const { hits } = await nemo.knowledge.search([base], query, {
    agent: 'knowledge/search',
    subject: base,
    channels: [base],
    signal: interruption,
  });
  const found = hits.map(({ entry, passage }) => ({ document: entry.name, ...evidenceFrom(passage, speaking('en')) }));
  print(
    options,
    found,
    found.map(({ document, citation, quote }) => `${document}, ${citation}\n  ${quote}`).join('\n') ||
      'Nothing was found.',
  );
}

/** By a document's name, or by the file or folder that was added. */
async function named({ store }: Nemo, name: string, options: Options): Promise<Entry[]> {
  const path = await realpath(name).catch(() => resolve(name));
  const isMeant = (entry: Entry): boolean =>
    entry.name === tidy(name) || (!!entry.folder && `${join(entry.folder, entry.name)}/`.startsWith(`${path}/`));
  const entries = (await store.entries.where({ kind: 'file', bases: baseIn(options) })).filter(isMeant);
  if (entries.length === 0) throw new Error(`The base ${baseIn(options)} holds nothing named ${name}.`);
  return entries;
}

export async function remove(name: string, options: Options): Promise<void> {
  await using nemo = await open();
  const entries = await named(nemo, name, options);
  for (const entry of entries) await nemo.knowledge.remove(entry);
  print(options, { removed: entries.map((entry) => entry.name) }, `Documents removed: ${entries.length}`);
}

export async function exportText(name: string, options: Options & { out?: string }): Promise<void> {
  await using nemo = await open();
  const documents = await Promise.all(
    (await named(nemo, name, options)).map(async (entry) => ({
      name: entry.name,
      passages: await nemo.store.entries.passagesOf(entry),
    })),
  );
  const json = JSON.stringify(documents, null, 2);
  if (options.out) await writeFile(options.out, json);
  print(options, documents, options.out ? `Wrote ${options.out}` : json);
}
