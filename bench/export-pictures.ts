import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { operatorNamed } from '../src/base/person.ts';
import { contractTermsOf } from '../src/domain/passage.ts';
import { startReview } from '../src/reviews/start.ts';
import { exportReview } from '../src/workflows/exports/export.ts';
import { until } from '../tests/rig/deployment.ts';
import { finding, scriptedModel } from '../tests/support/model.ts';
import { scratchNemo } from './support.ts';

// Draws a Word contract's redline and PDF report, page by page. A scripted model proposes the given changes.
// Needs LibreOffice and pdftoppm.
// Usage: npm run bench -- bench/export-pictures.ts FILE FOLDER 'old words=new words'...

const [path = '', cwd = '.', ...changes] = process.argv.slice(2);
const model = await scriptedModel();
await using nemo = await scratchNemo({ NEMO_MODEL_URL: model.url, NEMO_MODEL_CONTEXT: '200000' });
const file = { name: basename(path), bytes: readFileSync(path) };
const reading = await nemo.read(file);
const rows = changes.map((change, index) => {
  const [words = '', wanted = ''] = change.split('=');
  const suggestion = contractTermsOf(reading.passages)
    .find(({ text }) => text.includes(words))
    ?.text.replace(words, wanted);
  return [`GR-00${index + 1}`, { words, suggestion }] as const;
});
model.script = finding(Object.fromEntries(rows));

const requester = operatorNamed('Legal counsel');
const document = await nemo.store.documents.save(file, reading);
const id = await startReview(nemo, { document, requester, language: reading.language ?? 'en' });
await until(() => nemo.gate.validate(id, 1, requester), 60_000);
for (const [format, name] of Object.entries({ redline: 'redline.docx', pdf: 'report.pdf' }))
  writeFileSync(
    join(cwd, name),
    (await exportReview(await nemo.gate.release(id), format, requester, nemo.store)).bytes,
  );
execFileSync('soffice', ['--headless', '--convert-to', 'pdf', 'redline.docx'], { cwd });
for (const name of ['redline', 'report']) execFileSync('pdftoppm', ['-r', '80', '-png', `${name}.pdf`, name], { cwd });
model.close();
