import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { progressText, statusIconsOf } from '../../cards/grid.ts';
import type { Nemo } from '../app/wiring.ts';
import { idFrom } from '../base/hash.ts';
import { Problem } from '../base/problem.ts';
import type { Batch, BatchItem } from '../domain/batch.ts';
import type { File } from '../domain/document.ts';
import { checkCount, filesIn, isArchive, WANTED_ENTRY } from '../reviews/batch.ts';
import { gridOf } from '../reviews/grid.ts';
import { retryBatch } from '../reviews/retry-batch.ts';
import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { retryDuringOutage, workOwnLane } from './lane.ts';
import { open, operator } from './open.ts';
import type { RulesChoice } from './rules.ts';
import { COMMAND, interruption, loadFile, print, progress, type Output } from './terminal.ts';

const REVIEWS_AT_ONCE = 4;

export async function isFolderOrArchive(path: string): Promise<boolean> {
  return isArchive({ name: path }) || !!(await stat(path).catch(() => null))?.isDirectory();
}

/** The batch's id comes from the path and the options, so running the command again resumes it. */
export async function reviewBatch(
  path: string,
  asked: Omit<Batch['request'], 'language' | 'requester'>,
  chooseRules: RulesChoice,
  options: Output & { lang?: Language },
): Promise<void> {
  const files = (await stat(path).catch(() => null))?.isDirectory()
    ? await inFolder(path)
    : filesIn(await loadFile(path));
  await using nemo = await open();
  const { batches } = nemo;
  const rules = await chooseRules(nemo.store);
  const request = { ...asked, ...rules, language: options.lang ?? nemo.settings.NEMO_LANGUAGE, requester: operator() };
  const [id, lane] = [idFrom(resolve(path), JSON.stringify(request)), workOwnLane(nemo, REVIEWS_AT_ONCE)];
  await batches.open({ id, name: basename(resolve(path)), request, lane }, files);
  await batches.resume(id, lane);
  progress(`Started the batch ${id}`);

  const filling = Promise.withResolvers<never>();
  batches.fill(id, interruption).catch(filling.reject);
  await followBatch(nemo, id, options, filling.promise);
}

export async function retryFailedFiles(nemo: Nemo, batch: Batch, output: Output): Promise<void> {
  progress(`Retrying ${await retryBatch(nemo, batch, operator(), workOwnLane(nemo, REVIEWS_AT_ONCE))} file(s)`);
  await followBatch(nemo, batch.id, output);
}

/** Reports progress until every file has ended, or one of `failures` rejects. */
async function followBatch(nemo: Nemo, id: string, output: Output, ...failures: Promise<never>[]): Promise<void> {
  const { store } = nemo;
  for (let last = ''; ; await Promise.race([sleep(300, null, { signal: interruption }), ...failures])) {
    const batch = await retryDuringOutage(() => store.batches.get(id));
    const grid = batch && (await retryDuringOutage(() => gridOf(store, batch, operator())));
    if (!grid) throw new Error('The batch was erased.');
    const line = progressText(grid, translatorFor('en'));
    if (line !== last) progress((last = line));
    if (grid.done < grid.documents.length) continue;
    await showBatch(nemo, batch, output);
    if (grid.retryable > 0) progress(`\nRetry the failed files: ${COMMAND} retry ${id}`);
    return progress(
      `\nValidate each: ${COMMAND} validate ID --as NAME\nThen export:   ${COMMAND} export ${id} --format xlsx --out grid.xlsx`,
    );
  }
}

export async function showBatch({ store }: Nemo, batch: Batch, output: Output): Promise<void> {
  const grid = await gridOf(store, batch, operator());
  const say = translatorFor(grid.language);
  const lines = grid.documents.map(
    (one) => `${one.id}  ${one.error ?? statusIconsOf(grid, one)}  ${one.name} · ${say(`grid.${one.state}`)}`,
  );
  print(
    output,
    grid,
    [
      ...lines,
      ...grid.books,
      grid.rules.map(({ title }, index) => `${index + 1} ${title}`).join(' · '),
      say('proposal'),
    ].join('\n'),
  );
}

/** The paths of a folder's documents within it, in order. */
export async function namesInFolder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .filter((name) => WANTED_ENTRY.test(name))
    .toSorted();
}

/** One file at a time, so that a large folder need not fit in memory. */
async function inFolder(folder: string): Promise<AsyncIterable<File | BatchItem>> {
  const names = await namesInFolder(folder);
  checkCount(names.length);
  return (async function* () {
    for (const name of names) {
      try {
        yield { ...(await loadFile(join(folder, name))), name };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        yield { id: idFrom(resolve(folder), name), name, failure: error.detail };
      }
    }
  })();
}
