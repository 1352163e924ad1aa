import { readdir, stat, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import type { Unpacked } from '../domain/skill.ts';
import { readSkill, skillFrom, writeSkill } from '../tools/skills/package.ts';
import { open, operator } from './open.ts';
import { loadFile, print, type Output } from './terminal.ts';

/** The operator manages everyone's skills. People manage their own in their settings. */

export async function list(output: Output): Promise<void> {
  await using nemo = await open();
  const skills = await nemo.skills.list(operator());
  print(
    output,
    skills,
    skills.map(({ name, origin, description }) => `${name.padEnd(22)} ${origin.padEnd(9)} ${description}`).join('\n'),
  );
}

export async function importFrom(path: string, output: Output): Promise<void> {
  const { skill, ignored } = (await stat(path).catch(() => null))?.isDirectory()
    ? await readFolder(resolve(path))
    : readSkill(await loadFile(path));
  await using nemo = await open();
  await nemo.skills.save(operator(), 'instance', skill);
  const skipped = ignored.length > 0 ? ` Left out, as they are not text: ${ignored.join(', ')}.` : '';
  print(
    output,
    { name: skill.name, files: skill.files.map((file) => file.path), ignored },
    `Imported ${skill.name}.${skipped}`,
  );
}

async function readFolder(folder: string): Promise<Unpacked> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  const shown = paths.filter((path) => !/(?:^|\/)\./.test(path));
  if (shown.length > 1000) throw new Error(`${folder} holds too many files to be one skill.`);
  return skillFrom(
    await Promise.all(
      shown.map(async (path) => ({ ...(await loadFile(join(folder, path))), name: `${basename(folder)}/${path}` })),
    ),
  );
}

export async function exportTo(name: string, options: Output & { out?: string }): Promise<void> {
  await using nemo = await open();
  const { bytes, name: own } = writeSkill(await nemo.skills.find(operator(), name, 'instance'));
  const file = options.out ?? own;
  await writeFile(file, bytes);
  print(options, { file }, `Wrote ${file}`);
}

export async function remove(name: string, output: Output): Promise<void> {
  await using nemo = await open();
  await nemo.skills.remove(operator(), 'instance', name);
  print(output, { removed: name }, `Removed ${name}`);
}
