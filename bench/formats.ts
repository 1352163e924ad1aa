// Reads a folder of files against its expected.json: the phrases that each must give, and must not.
// Usage: npm run bench -- bench/formats.ts FOLDER [DOCLING_URL]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../src/base/problem.ts';
import { readDocument } from '../src/documents/read.ts';

const [folder = '', url] = process.argv.slice(2);
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as {
  file: string;
  must_find: string[];
  must_not_find: string[];
}[];

let passed = 0;
for (const { file, must_find: wanted, must_not_find: unwanted } of expected) {
  const reading = readDocument(
    { name: file, bytes: readFileSync(join(folder, file)) },
    { docling: url ? { url } : undefined },
  );
  const faults = await reading.then(
    ({ passages }) => {
      const all = passages.map(({ label, text }) => [label, text].filter(Boolean).join(' ')).join(' ');
      return [
        ...wanted.filter((phrase) => !all.includes(phrase)),
        ...unwanted.filter((phrase) => all.includes(phrase)),
      ];
    },
    (error: unknown) => (file.includes('password') && causeOf(error).includes('password') ? [] : [causeOf(error)]),
  );
  passed += Number(faults.length === 0);
  if (faults.length > 0) console.log(file, faults);
}
console.log(`${passed} of ${expected.length} files as expected`);
