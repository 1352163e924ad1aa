import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem, problem } from '../base/problem.ts';
import { runProgram } from '../base/program.ts';
import { unpack } from './archive.ts';

const FILTERS = { doc: 'MS Word 97', rtf: 'Rich Text Format', odt: 'writer8', xls: 'MS Excel 97', ods: 'calc8' };

/** A file must not make LibreOffice run a macro, or fetch a picture or a section from a link. */
const SETTINGS = [
  ['Common/Security/Scripting', 'DisableMacrosExecution', true],
  ['Common/Security/Scripting', 'BlockUntrustedRefererLinks', true],
  ['Common/Security/Scripting', 'DisableActiveContent', true],
  ['Writer/Content/Update', 'Link', 2],
  ['Calc/Content/Update', 'Link', 1],
  ['Common/Misc', 'CrashReport', false],
].map(
  ([path, name, value]) =>
    `<item oor:path="/org.openoffice.Office.${path}"><prop oor:name="${name}"><value>${value}</value></prop></item>`,
);

/** Has LibreOffice convert an older or an open format, with a profile of its own so that several can run at once. */
export async function toOpenXml(bytes: Uint8Array, format: keyof typeof FILTERS): Promise<Uint8Array> {
  if (format === 'odt' || format === 'ods') checkOpenDocument(bytes);
  const target = format === 'xls' || format === 'ods' ? 'xlsx' : 'docx';
  await using cleanup = new AsyncDisposableStack();
  const folder = cleanup.adopt(await mkdtemp(join(tmpdir(), 'nemo-office-')), (path) => rm(path, { recursive: true }));
  await mkdir(join(folder, 'user'));
  await writeFile(
    join(folder, 'user', 'registrymodifications.xcu'),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry">${SETTINGS.join('')}</oor:items>`,
  );
  const given = join(folder, `file.${format}`);
  await writeFile(given, bytes);
  const profile = `-env:UserInstallation=${pathToFileURL(folder).href}`;
  const conversion = [`--infilter=${FILTERS[format]}`, '--convert-to', target, '--outdir', folder, given];
  await runProgram('soffice', [profile, '--headless', ...conversion]).catch((error: unknown) => {
    const isMissing = error instanceof Problem && error.detail.code === 'program.missing';
    throw isMissing ? problem('file.needs_libreoffice', { type: format }) : problem('file.corrupt');
  });
  const converted = readFile(join(folder, `file.${target}`));
  // LibreOffice can be installed without its spreadsheet program, and then writes nothing.
  return target === 'docx'
    ? converted
    : converted.catch(() => Promise.reject(problem('file.needs_calc', { type: format })));
}

function checkOpenDocument(bytes: Uint8Array): void {
  const manifest = unpack(bytes, /\.xml$/)['META-INF/manifest.xml'];
  if (Buffer.from(manifest ?? []).includes('encryption-data')) throw problem('file.password');
}
