import { z } from 'zod';
import { problem } from '../base/problem.ts';
import type { Translation } from '../domain/translation.ts';
import type { Task } from '../domain/turn.ts';
import { Language } from '../texts/language.ts';
import { Notice, noticeOf } from '../workflows/view.ts';

/** A translation as outside programs get it. Fields may be added, never renamed. */
export const TranslationView = z.object({
  from: Language.nullable(),
  into: Language,
  isFile: z.boolean().describe('Whether it is also among the turn’s files'),
  passages: z.array(
    z.object({
      passage: z.string(),
      file: z.string(),
      citation: z.string(),
      original: z.string(),
      text: z.string().describe('Empty if the model gave no translation'),
      doubts: z.array(Notice),
    }),
  ),
  glossary: z.array(
    z.object({ kind: z.enum(['term', 'name', 'town']), original: z.string(), translation: z.string() }),
  ),
});
export type TranslationView = z.infer<typeof TranslationView>;

export function translationView(
  { from, into, isFile, files, glossary }: Translation,
  language: Language,
): TranslationView {
  const passages = files.flatMap(({ name: file, passages: own }) =>
    own.map(({ passage, citation, original, text, doubts }) => {
      return { passage, file, citation, original, text, doubts: doubts.map((doubt) => noticeOf(doubt, language)) };
    }),
  );
  return { from, into, isFile, passages, glossary };
}

/** The Word library is loaded only when a file is made. */
export async function translationBytes(task: Task | null, language: Language): Promise<Uint8Array> {
  const outcome = task?.answer?.outcome;
  if (outcome?.type !== 'translation') throw problem('turn.not_found');
  const { translationToDocx } = await import('../workflows/translation/docx.ts');
  return translationToDocx(outcome.translation, language);
}
