import { once } from 'node:events';
import { flushCompileCache } from 'node:module';
import { message, type Message } from '../../cards/texts/index.ts';
import { Problem } from '../base/problem.ts';
import type { DoclingServer } from './docling/client.ts';
import { parse, type File } from './parse.ts';
import type { Fetched } from './web-page.ts';

export type Order = { file: File; docling: DoclingServer | undefined } | { fetched: Fetched };

/** A report without progress only shows that the parser is not stuck. */
export type Report<Value> = { value: Value } | { problem: Message } | { progress: [number, number] | null };

const report = (sent: Report<unknown>): void => void process.send?.(sent);

// Without Nemo, there is nobody to read for. Process 0 is this group, with the programs that it started.
process.on('disconnect', () => process.kill(0, 'SIGKILL'));
setInterval(() => report({ progress: null }), 1000);

const [order] = (await once(process, 'message')) as [Order];
try {
  const value =
    'file' in order
      ? await parse(order.file, { docling: order.docling, onProgress: (...progress) => report({ progress }) })
      : await (await import('./web-page.ts')).textOf(order.fetched);
  // This process is killed once it has reported, so it has no exit at which to do this.
  flushCompileCache();
  report({ value });
} catch (error) {
  report({ problem: error instanceof Problem ? error.detail : message('file.corrupt') });
}
