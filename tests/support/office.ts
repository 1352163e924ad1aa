import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

const folder = mkdtempSync(join(inject('scratch'), 'office-'));
const FILTERS = { csv: ':Text - txt - csv (StarCalc):44,34,76', txt: ':Text (encoded):UTF8' };

/** A file as LibreOffice saves it in another format. */
export function converted({ name, bytes }, type: string) {
  writeFileSync(join(folder, name), bytes);
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', type + (FILTERS[type] ?? ''), name], {
    cwd: folder,
    stdio: 'ignore',
  });
  const saved = name.replace(/\w+$/, type);
  return { name: saved, bytes: readFileSync(join(folder, saved)) };
}

/** The text that LibreOffice finds in a file. */
export function opened(file) {
  return converted(file, file.name.endsWith('.xlsx') ? 'csv' : 'txt').bytes.toString();
}
