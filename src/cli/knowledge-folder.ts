import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import type { Nemo } from '../app/wiring.ts';
import { sha256 } from '../base/hash.ts';
import { Problem, problem } from '../base/problem.ts';
import { tidy } from '../base/text.ts';
import type { KnowledgeEntry } from '../store/knowledge-entries.ts';
import { translateMessage } from '../texts/index.ts';
import { freeName } from '../tools/knowledge/bases.ts';
import { readLoaded } from './files.ts';
import { operator } from './open.ts';
import { interruption, loadFile, progress } from './terminal.ts';

/** What `knowledge add` was given: a folder, or one file in it. */
interface Source {
  folder: string;
  isWhole: boolean;
  /** Each file's path in the folder, by its name in the base. */
  files: Map<string, string>;
}

interface Changes {
  added: string[];
  unchanged: string[];
  removed: string[];
  /** Entries that stay although their file could not be read or seen. */
  kept: string[];
  failed: { name: string; cause: string }[];
}

interface FileToAdd {
  base: string;
  folder: string;
  name: string;
  path: string;
  before: KnowledgeEntry | undefined;
  report: (what: string) => void;
}

/** `isOutdated` means that the file changed and is now unreadable, so its stored text is out of date. */
type Outcome = 'added' | 'unchanged' | { cause: string; isOutdated: boolean };

/** Hidden files, Word's lock files and Windows' system files. */
const IGNORED_FILES = /(?:^|\/)(?:\.|~\$|(?:thumbs\.db|desktop\.ini)$)/i;
/** Causes that can lie with the disk, a program or the machine's load, and not with the file. */
const TRANSIENT_CAUSES = /^(?:docling\.|program\.|file\.(?:not_found|needs_libreoffice|too_complex)$)/;

export async function sourceAt(given: string): Promise<Source> {
  const real = await realpath(given).catch(() => Promise.reject(problem('file.not_found', { path: given })));
  const isWhole = (await stat(real)).isDirectory();
  const paths = isWhole ? await filesIn(real) : [basename(real)];
  // Two paths can differ only in what a name does not keep, such as a double space.
  const taken = new Set(paths);
  const files = paths.map((path): [string, string] => {
    const name = tidy(path) === path ? path : freeName(tidy(path), taken);
    taken.add(name);
    return [name, path];
  });
  return { folder: isWhole ? real : dirname(real), isWhole, files: new Map(files) };
}

/** Makes the base hold what the folder now does. One file that cannot be read does not stop the rest. */
export async function syncFolder(nemo: Nemo, base: string, { folder, isWhole, files }: Source): Promise<Changes> {
  const known = await nemo.store.entries.where({ bases: base, folder });
  const changes: Changes = { added: [], unchanged: [], removed: [], kept: [], failed: [] };
  const outdated: KnowledgeEntry[] = [];
  for (const [index, [name, path]] of [...files].entries()) {
    const report = (what: string): void => progress(`[${index + 1}/${files.size}] ${name}: ${what}`);
    const before = known.find((entry) => entry.name === name);
    const outcome = await addFile(nemo, { base, folder, name, path, before, report });
    report(typeof outcome === 'string' ? outcome : outcome.cause);
    if (typeof outcome === 'string') {
      changes[outcome].push(path);
      continue;
    }
    changes.failed.push({ name: path, cause: outcome.cause });
    if (before && outcome.isOutdated) outdated.push(before);
    else if (before) changes.kept.push(name);
  }

  const missing = isWhole ? known.filter(({ name }) => !files.has(name)) : [];
  const isReadable = changes.added.length + changes.unchanged.length > 0;
  for (const entry of [...outdated, ...missing]) {
    const isGone = isReadable && !(await liesInEmptyFolder(join(folder, entry.name)));
    if (isGone) await nemo.knowledge.remove(entry);
    changes[isGone ? 'removed' : 'kept'].push(entry.name);
  }
  if (changes.kept.length > 0)
    progress('Documents whose file cannot be read, or whose folder is empty, are kept. "knowledge remove" drops them.');
  return changes;
}

async function addFile({ knowledge }: Nemo, { base, folder, name, path, before, report }: FileToAdd): Promise<Outcome> {
  let id = before?.id ?? '';
  try {
    const file = await loadFile(join(folder, path));
    const hash = sha256(file.bytes);
    if (before?.sha256 !== hash) {
      const { passages, warnings } = await readLoaded(file);
      for (const warning of warnings) report(translateMessage('en', warning));
      id = await knowledge.add(base, { name, folder, sha256: hash, addedBy: operator().id }, passages);
    } else if (knowledge.isEmbedded(before)) return 'unchanged';
  } catch (error) {
    interruption.throwIfAborted();
    if (!(error instanceof Problem)) throw error;
    return { cause: error.message, isOutdated: !TRANSIENT_CAUSES.test(error.detail.code) };
  }
  await knowledge.embed(id, interruption, (done, total) => done > 0 && report(`${done} of ${total} passages`));
  return 'added';
}

/** Whether the nearest folder above it that exists is empty, which is what a share looks like when it is not mounted. */
async function liesInEmptyFolder(path: string): Promise<boolean> {
  const names = await readdir(dirname(path)).catch(() => null);
  return names ? names.every((name) => IGNORED_FILES.test(name)) : liesInEmptyFolder(dirname(path));
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  return names.filter((name) => !IGNORED_FILES.test(name)).toSorted();
}
