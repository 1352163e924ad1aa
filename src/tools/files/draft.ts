import { posix } from 'node:path';
import { speaking } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import type { Exported } from '../../workflows/exports/types.ts';

/** A workspace file as it stood when a turn ended, after the source check. */
export interface Draft {
  path: string;
  markdown: string;
}

/** Other types become text files, since a stamp would break them, and a spreadsheet would run what a model wrote. */
export function nameOf({ path }: Draft): string {
  const name = posix.basename(path);
  return /\.(?:docx|md|txt)$/i.test(name) ? name : `${name}.txt`;
}

/** The only way out of a workspace. Every file says that it is an AI's draft, which nobody has validated. */
export async function stamped(draft: Draft, language: Language): Promise<Exported> {
  const name = nameOf(draft);
  const stamp = speaking(language)('draft.stamp');
  if (!/\.docx$/i.test(name)) {
    return { name, type: 'text/plain; charset=utf-8', bytes: Buffer.from(`> ${stamp}\n\n${draft.markdown}`) };
  }
  const { draftToDocx } = await import('./docx.ts');
  const type = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
  return { name, type, bytes: await draftToDocx(draft.markdown, stamp, language) };
}
