import { posix } from 'node:path';
import type { Fault } from '../../documents/sources/marks.ts';
import { mendingRequest } from '../../documents/sources/mending.ts';
import type { Exported } from '../../domain/document.ts';
import type { Draft } from '../../domain/turn.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';

/** Other types get `.txt`: the AI notice would corrupt them, and a spreadsheet would run a model's formulas. */
export function draftFileName({ path }: Draft): string {
  const name = posix.basename(path);
  return /\.(?:docx|md|txt)$/i.test(name) ? name : `${name}.txt`;
}

/** The result of writing a file tells the model what failed the source check, which is its chance to mend it. */
export function withFaults(result: string, faults: Fault[]): string {
  return faults.length > 0 ? `${result}\n\n${mendingRequest(faults, 'file')}` : result;
}

/** Every file leaves a workspace through this function, which labels it as an AI draft that nobody has validated. */
export async function exportWithAiNotice(draft: Draft, language: Language): Promise<Exported> {
  const name = draftFileName(draft);
  const stamp = translatorFor(language)('draft.stamp');
  if (!/\.docx$/i.test(name)) {
    return { name, type: 'text/plain; charset=utf-8', bytes: Buffer.from(`> ${stamp}\n\n${draft.markdown}`) };
  }
  const { draftToDocx } = await import('./docx.ts');
  const type = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
  return { name, type, bytes: await draftToDocx(draft.markdown, stamp, language) };
}
