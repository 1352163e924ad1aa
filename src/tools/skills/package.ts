import { posix } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { stringify } from 'yaml';
import { z } from 'zod';
import { firstIssue, problem } from '../../base/problem.ts';
import { decodeText, tidy } from '../../base/text.ts';
import { readFrontMatter } from '../../documents/front-matter.ts';
import type { File } from '../../documents/parse.ts';
import type { Exported } from '../../workflows/exports/types.ts';

/** The Agent Skills format: a SKILL.md, alone or in a ZIP with the files that it refers to. */

const MAIN = 'SKILL.md';
export const LIMITS = { bytes: 1_000_000, files: 100 };
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.)|\/$/;

export const SkillName = z
  .string('is missing')
  .trim()
  .toLowerCase()
  .regex(/^(?=.{1,64}$)[\p{L}\d]+(?:-[\p{L}\d]+)*$/u, 'must be 1 to 64 letters, digits or single dashes');

export const Skill = z.object({
  name: SkillName,
  description: z.string('is missing').overwrite(tidy).min(1, 'is empty').max(1024, 'is over 1,024 characters'),
  instructions: z.string().trim().min(1, 'is empty').max(100_000, 'is over 100,000 characters'),
  files: z.array(z.object({ path: z.string(), text: z.string() })).default([]),
});
export type Skill = z.infer<typeof Skill>;

export interface Unpacked {
  skill: Skill;
  /** Files that are not text. */
  ignored: string[];
}

const mistake = (cause: string): Error => problem('skill.invalid', { cause });
const isMain = (path: string): boolean => posix.basename(path).toLowerCase() === MAIN.toLowerCase();
const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** A browser saves a second copy as "SKILL (1).md". */
export function isSkillFile({ name, bytes }: File): boolean {
  return (
    /^skill(?: ?\(\d+\))?\.md$/i.test(name) ||
    (isZip(bytes) && /\.(?:zip|skill)$/i.test(name) && Buffer.from(bytes).includes(MAIN))
  );
}

export function readSkill({ bytes }: Pick<File, 'bytes'>): Unpacked {
  if (bytes.length > LIMITS.bytes * 20) throw mistake('it is over 20 MB');
  return skillFrom(isZip(bytes) ? unzipped(bytes) : [{ name: MAIN, bytes }]);
}

/** From a package's files, by their paths. The folder that holds SKILL.md is its root. */
export function skillFrom(all: File[]): Unpacked {
  const named = all
    .map(({ name, bytes }) => ({ path: name.replaceAll('\\', '/'), bytes }))
    .filter(({ path }) => !LITTER.test(path));
  const [main, second] = named.filter(({ path }) => isMain(path));
  if (!main || second) throw mistake(main ? `it holds more than one ${MAIN}` : `it holds no ${MAIN}`);
  const root = main.path.slice(0, -MAIN.length);
  const others = named
    .filter((file) => file !== main && file.path.startsWith(root))
    .map(({ path, bytes }) => ({ path: path.slice(root.length), text: decodeText(bytes) }));
  const files = others.filter(({ text }) => !text.includes('\0') && !text.includes('\ufffd'));
  if (
    files.length > LIMITS.files ||
    files.reduce((sum, { text }) => sum + text.length, main.bytes.length) > LIMITS.bytes
  )
    throw mistake(`it holds more than ${LIMITS.files} files, or 1 MB of text`);

  const { settings, body } = readFrontMatter(main.bytes, mistake);
  const parsed = Skill.safeParse({ name: posix.basename(root) || undefined, ...settings, instructions: body, files });
  if (!parsed.success) throw mistake(firstIssue(parsed.error));
  return { skill: parsed.data, ignored: others.filter((file) => !files.includes(file)).map(({ path }) => path) };
}

export function writeSkill({ name, description, instructions, files }: Skill): Exported {
  const main = `---\n${stringify({ name, description }, { lineWidth: 0 })}---\n\n${instructions}\n`;
  const entries = [{ path: MAIN, text: main }, ...files].map(
    ({ path, text }) => [`${name}/${path}`, Buffer.from(text)] as const,
  );
  return { name: `${name}.zip`, type: 'application/zip', bytes: zipSync(Object.fromEntries(entries)) };
}

/** Sizes are added up before anything is unpacked, and fflate unpacks no more than a file declares. */
function unzipped(zip: Uint8Array): File[] {
  let room = LIMITS.bytes * 20;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, { filter: ({ originalSize }) => (room -= originalSize + 10_000) >= 0 });
  } catch {
    throw problem('file.corrupt');
  }
  if (room < 0) throw mistake('it unpacks to over 20 MB');
  return Object.entries(files).map(([name, bytes]) => ({ name, bytes }));
}
