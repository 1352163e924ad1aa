import { styleText } from 'node:util';
import { combineFiles } from '../documents/multi-file.ts';
import { noticeOf } from '../workflows/view.ts';
import { readPaths } from './files.ts';
import { print, type Output } from './terminal.ts';

export async function read(paths: string[], output: Output): Promise<void> {
  const reading = combineFiles(await readPaths(paths)).reading;
  const warnings = reading.warnings.map((warning) => noticeOf(warning, 'en'));
  const lines = reading.passages.map(({ id, page, clause, kind, text, file, ocr }) => {
    const where = [
      id.padEnd(5),
      file,
      page && `p. ${page}`,
      ocr && '(OCR)',
      kind !== 'body' && kind !== 'heading' && `(${kind})`,
    ].filter(Boolean);
    const words = [clause && styleText('cyan', clause), kind === 'heading' ? styleText('bold', text) : text];
    return [styleText('dim', where.join(' ')), ...words].filter(Boolean).join('  ');
  });
  const notes = warnings.map(({ message }) => styleText('yellow', `Warning: ${message}`));
  print(output, { ...reading, warnings }, [...lines, ...notes].join('\n'));
}
