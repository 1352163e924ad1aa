// Compares the numbers that Nemo computes for Word files with those that LibreOffice draws, paragraph by paragraph.
// Usage: npm run bench -- bench/clause-numbers.ts FOLDER
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { diffArrays } from 'diff';
import { tidy } from '../src/base/text.ts';
import { noteMarkIn } from '../src/documents/docx/part-reader.ts';
import { openDocx } from '../src/documents/docx/read.ts';

/** The most letters that a number can have, as in "Schedule XVIII". */
const LONGEST_NUMBER = 15;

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
  const pairs = numbersIn(join(folder, name), join(scratch, name.replace(/docx$/, 'txt')));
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

/** Lines the two texts up by their letters. A paragraph with a number that is not found counts as different. */
function numbersIn(word: string, text: string): { ours: string; theirs: string; words: string }[] {
  const lines = readFileSync(text, 'utf8').split('\n').map(compact).filter(lettersOf);
  const paragraphs = openDocx(readFileSync(word))
    .body.paragraphs.map((paragraph) => ({ ...paragraph, text: compact(paragraph.text.trim().split('\n')[0] ?? '') }))
    .filter((paragraph) => lettersOf(paragraph.text));
  const comparator = (line: string, own: string): boolean => line.slice(0, LONGEST_NUMBER + own.length).includes(own);
  const openings = paragraphs.map((paragraph) => lettersOf(paragraph.text).slice(0, 40));
  return diffArrays(lines.map(lettersOf), openings, { comparator }).flatMap(({ added, removed, count }) => {
    const drawn = added ? [] : lines.splice(0, count);
    return (removed ? [] : paragraphs.splice(0, count)).flatMap(({ label = '', text: words, runs: [first] }, at) => {
      const line = drawn[at] ?? '';
      const opening = Array.from(/^\P{L}*\p{L}{1,3}/u.exec(words)?.[0] ?? '', (sign) => RegExp.escape(sign));
      // The mark of a footnote may stand between any two signs.
      const start = line.search(new RegExp(opening.join('\\d*')));
      // LibreOffice also writes out bullets, and the mark of a footnote that opens a paragraph.
      const isMark = !label && first && noteMarkIn(first);
      const before = isMark ? '' : line.slice(0, Math.max(0, start)).replace(/[-–—:]$|^o$/, '');
      const [ours = '', theirs = ''] = [compact(label), before].map((one) => (/[\p{L}\d]/u.test(one) ? one : ''));
      return ours || theirs ? [{ ours, theirs, words: words.slice(0, 30) }] : [];
    });
  });
}

function lettersOf(text: string): string {
  return text.replace(/\P{L}/gu, '');
}

function compact(text: string): string {
  return tidy(text).replaceAll(' ', '');
}
