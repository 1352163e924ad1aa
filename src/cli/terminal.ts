import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { problem } from '../base/problem.ts';
import { checkSize } from '../documents/limits.ts';
import type { File } from '../domain/document.ts';

export interface Output {
  json?: boolean;
}

/** The command that starts Nemo, as the person would type it. It is used in hints. */
export const COMMAND = process.env['npm_lifecycle_event'] === 'start' ? 'npm start --' : 'nemo';

const controller = new AbortController();

/** Fires on Ctrl-C, on SIGTERM, and when the launcher is killed. */
export const interruption = controller.signal;

/** How long a command has to stop in good order. Its databases and models stop with it in any case. */
let graceMs = 10_000;

export function extendGrace(ms: number): void {
  graceMs += ms;
}

for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => controller.abort());
interruption.addEventListener('abort', () => setTimeout(() => process.exit(130), graceMs));
// As in `nemo read big.pdf | head`.
process.stdout.on('error', () => undefined);

/** Why a local database that died cannot be started again. It is the real cause of whatever fails meanwhile. */
export const localDatabases: { failure: string | null } = { failure: null };

export function progress(line: string): void {
  console.error(line);
}

/** Asks for confirmation at a terminal. Without one it returns true, since a script cannot answer. */
export async function confirm(question: string): Promise<boolean> {
  return !isAtTerminal() || /^y/i.test(await ask(`${question} [y/N]`));
}

export async function ask(question: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return await terminal.question(`${question} `, { signal: interruption });
}

export function isAtTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

export function print({ json }: Output, value: unknown, text: string): void {
  console.log(json ? JSON.stringify(value, null, 2) : text);
}

export async function loadFile(path: string): Promise<File> {
  const notFound = (): never => {
    throw problem('file.not_found', { path });
  };
  checkSize((await stat(path).catch(notFound)).size);
  return { name: basename(path), bytes: await readFile(path).catch(notFound) };
}
