// Compares the numbers that Nemo computes for Word files with those that LibreOffice draws, paragraph by paragraph.
// Usage: npm run bench -- bench/clause-numbers.ts FOLDER
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tidy } from '../src/base/text.ts';
import { openDocx } from '../src/documents/docx/read.ts';

/** A paragraph is found in LibreOffice's text by this many of its first signs. */
const OPENING = 25;
const LONGEST_NUMBER = 20;

const [folder = ''] = process.argv.slice(2);
const names = readdirSync(folder).filter((name) => name.endsWith('.docx'));
const scratch = mkdtempSync(join(tmpdir(), 'nemo-bench-'));
const profile = `-env:UserInstallation=${pathToFileURL(scratch).href}`;
const files = names.map((name) => join(folder, name));
execFileSync(
  'soffice',
  [profile, '--headless', '--convert-to', 'txt:Text (encoded):UTF8', '--outdir', scratch, ...files],
  { stdio: 'ignore' },
);

const totals = { files: 0, equal: 0, numbers: 0, different: 0 };
for (const name of names) {
  const lines = readFileSync(join(scratch, name.replace(/docx$/, 'txt')), 'utf8')
    .split('\n')
    .map(compact);
  let from = 0;
  const pairs = openDocx(readFileSync(join(folder, name))).body.paragraphs.flatMap(({ label = '', text }) => {
    const opening = compact(text.trim().split('\n')[0] ?? '').slice(0, OPENING);
    if (!/\p{L}{2}/u.test(opening)) return [];
    const holds = (line: string): boolean => line.slice(0, LONGEST_NUMBER + opening.length).includes(opening);
    const at = lines.slice(from, from + 30).findIndex(holds);
    const line = at < 0 ? undefined : lines[(from += at + 1) - 1];
    const before = line?.slice(0, line.indexOf(opening)).replace(/[-–—:]$/, '') ?? '';
    const theirs = /[\p{L}\d]/u.test(before) && before !== 'o' ? before : '';
    return theirs || /[\p{L}\d]/u.test(label) ? [{ ours: compact(label), theirs, opening }] : [];
  });
  if (pairs.length === 0) continue;
  const different = pairs.filter(({ ours, theirs }) => ours !== theirs);
  totals.files += 1;
  totals.equal += Number(different.length === 0);
  totals.numbers += pairs.length;
  totals.different += different.length;
  console.log(`${name}: ${pairs.length} numbers, ${different.length} different`, ...different.slice(0, 4));
}
rmSync(scratch, { recursive: true });
console.log(totals);

function compact(text: string): string {
  return tidy(text).replaceAll(' ', '');
}
