import { existsSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath, readPackageFile } from '../../base/package-file.ts';
import { Side } from '../../domain/document.ts';
import type { Rule } from '../../domain/rule-book.ts';

/** The files in `rules/examples`: a folder for each shipped book, with a file for each rule. */

const Numbers = z.array(z.int().min(1)).default([]);
const Texts = z.array(z.string()).default([]);
const Labels = z.strictObject({ meets: Numbers, fails: Numbers });
const ExampleGroup = Labels.extend({
  mentions: z.boolean().optional(),
  unrelated: z.boolean().default(false),
  sides: z.partialRecord(Side, Labels).optional(),
  fr: Texts,
  nl: Texts,
  en: Texts,
});
export type ExampleGroup = z.infer<typeof ExampleGroup>;

const ExampleFile = z.strictObject({
  rule: z.string().optional(),
  side: Side.optional(),
  headings: Texts,
  groups: z.array(ExampleGroup),
});
export type ExampleFile = z.infer<typeof ExampleFile>;

const files = new Map<string, ExampleFile>();

export function shippedExamples(book: string, { id, side }: Pick<Rule, 'id' | 'side'>): ExampleFile {
  const isSided = side && existsSync(packagePath(pathOf(book, `${id}.${side}`)));
  return fileAt(pathOf(book, isSided ? `${id}.${side}` : id));
}

/** Ordinary clauses of that kind of document, which bear on none of the book's rules. */
export function shippedBackground(book: string): ExampleFile {
  return fileAt(pathOf(book, 'other'));
}

function pathOf(book: string, name: string): string {
  return `rules/examples/${book}/${name}.yaml`;
}

function fileAt(path: string): ExampleFile {
  const file = files.get(path) ?? ExampleFile.parse(parse(readPackageFile(path)));
  files.set(path, file);
  return file;
}
