import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

const folder = mkdtempSync(join(inject('scratch'), 'office-'));
const FILTERS = { csv: ':Text - txt - csv (StarCalc):44,34,76', txt: ':Text (encoded):UTF8' };

/** A file as LibreOffice saves it in another format. */
export function converted(file, type: string) {
  return allConverted([file], type)[0];
}

/** The same for several files, with one start of LibreOffice. */
export function allConverted(files, type: string) {
  for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  const names: string[] = files.map(({ name }) => name);
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', type + (FILTERS[type] ?? ''), ...names], {
    cwd: folder,
    stdio: 'ignore',
  });
  return names
    .map((name) => name.replace(/\w+$/, type))
    .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
}

/** The text that LibreOffice finds in a file. */
export function opened(file) {
  return converted(file, file.name.endsWith('.xlsx') ? 'csv' : 'txt').bytes.toString();
}
