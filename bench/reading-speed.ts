// Pages a second and peak memory of Nemo's reader, beside pdftotext and Docling, on PDFs of 50 and 500 pages.
// Usage: npm run bench -- bench/reading-speed.ts FOLDER_OF_PDFS [PYTHON_WITH_DOCLING]
// Needs GNU time and Poppler. Each figure is of a whole process, from its start.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';

const [folder = '', python] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'nemo-bench-'));

const NEMO = `const [{ parse }, { readFileSync }] = await Promise.all([import('./src/documents/parse.ts'), import('node:fs')]);
await parse({ name: 'a.pdf', bytes: readFileSync(process.argv[1]) });`;
const docling = (options: string): string => `import sys
from docling.document_converter import *
DocumentConverter(${options}).convert(sys.argv[1])`;

const READERS: [name: string, command: (pdf: string) => string[]][] = [
  ['Nemo', (pdf) => [process.execPath, '--input-type=module', '-e', NEMO, pdf]],
  ['pdftotext', (pdf) => ['pdftotext', pdf, join(scratch, 'out.txt')]],
];
if (python) {
  const native = 'format_options={InputFormat.PDF: NativePdfFormatOption()}';
  READERS.push(['Docling', (pdf) => [python, '-c', docling(''), pdf]]);
  READERS.push(['Docling without its models', (pdf) => [python, '-c', docling(native), pdf]]);
}

async function pdfOf(pages: number): Promise<string> {
  const [whole, names] = [await PDFDocument.create(), readdirSync(folder).toSorted()];
  for (let at = 0; whole.getPageCount() < pages; at++) {
    const source = await PDFDocument.load(readFileSync(join(folder, names[at % names.length] ?? '')));
    const wanted = source.getPageIndices().slice(0, pages - whole.getPageCount());
    for (const page of await whole.copyPages(source, wanted)) whole.addPage(page);
  }
  const path = join(scratch, `${pages}.pdf`);
  writeFileSync(path, await whole.save());
  return path;
}

for (const pages of [50, 500]) {
  const pdf = await pdfOf(pages);
  for (const [name, command] of READERS) {
    const { status, stderr } = spawnSync('time', ['-f', '%e %M', ...command(pdf)], { encoding: 'utf8' });
    const [seconds = 0, kilobytes = 0] = stderr.trim().split('\n').at(-1)?.split(' ').map(Number) ?? [];
    const figures = `${seconds} s, ${(pages / seconds).toFixed(1)} pages a second, ${Math.round(kilobytes / 1024)} MB`;
    console.log(`${pages} pages, ${name}: ${status === 0 ? figures : 'failed'}`);
  }
}
rmSync(scratch, { recursive: true });
