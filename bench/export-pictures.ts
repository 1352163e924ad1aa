import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { operatorNamed } from '../src/base/person.ts';
import { Side } from '../src/domain/document.ts';
import { contractTermsOf } from '../src/domain/passage.ts';
import { STEPS } from '../src/domain/proposal.ts';
import { startReview } from '../src/reviews/start.ts';
import { exportReview } from '../src/workflows/exports/export.ts';
import { until } from '../tests/rig/deployment.ts';
import { finding, Raw, scriptedModel, type Asked } from '../tests/support/model.ts';
import { scratchNemo } from './support.ts';

// Draws a contract's exports page by page. A scripted model proposes the given changes, or repeats a model's three
// replies (1.reply to 3.reply in a folder). With neither, the embedded judge reviews. Needs LibreOffice and pdftoppm.
// Usage: npm run bench -- bench/export-pictures.ts FILE FOLDER [--side SIDE] [--replies FOLDER] ['old words=new words'...]

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { replies: { type: 'string' }, side: { type: 'string' } },
});
const [path = '', cwd = '.', ...changes] = positionals;
const { replies } = values;
const model = await scriptedModel();
await using nemo = await scratchNemo(
  replies || changes.length > 0 ? { NEMO_MODEL_URL: model.url, NEMO_MODEL_CONTEXT: '200000' } : {},
);
const file = { name: basename(path), bytes: readFileSync(path) };
const reading = await nemo.read(file);
const rows = changes.map((change, index) => {
  const [words = '', wanted = ''] = change.split('=');
  const passage = contractTermsOf(reading.passages).find(({ text }) => text.includes(words));
  if (!passage) throw new Error(`No sentence of ${file.name} holds "${words}".`);
  return [`GR-${String(index + 1).padStart(3, '0')}`, { words, wording: passage.text.replace(words, wanted) }] as const;
});
const replay = ({ step }: Asked): Raw =>
  new Raw({
    content: readFileSync(join(replies ?? '', `${STEPS.findIndex((name) => name === step) + 1}.reply`), 'utf8'),
  });
model.script = replies ? replay : finding(Object.fromEntries(rows));

const requester = { ...operatorNamed('An Peeters'), id: 'bench' };
const document = await nemo.store.documents.save(file, reading);
const side = Side.optional().parse(values.side);
const id = await startReview(nemo, { document, requester, side, language: reading.language ?? 'en' });
await until(() => nemo.gate.validate(id, 1, requester, 'negotiate'), 180_000);

mkdirSync(cwd, { recursive: true });
const profile = `-env:UserInstallation=${pathToFileURL(resolve(cwd, 'libreoffice')).href}`;
const names = { docx: 'word.docx', pdf: 'report.pdf', xlsx: 'excel.xlsx', redline: 'redline.docx' };
for (const [format, name] of Object.entries(names)) {
  const { bytes } = await exportReview(await nemo.gate.release(id), format, requester, nemo.store);
  writeFileSync(join(cwd, name), bytes);
  if (format !== 'pdf') execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', name], { cwd });
  const stem = name.replace(/\.\w+$/, '');
  execFileSync('pdftoppm', ['-r', '80', '-png', `${stem}.pdf`, stem], { cwd });
}
model.close();
