import { cleanCopy, redline, type RedlineOptions } from '../../src/documents/docx/redline/redline.ts';
import { parse } from '../../src/documents/parse.ts';
import type { Passage } from '../../src/domain/passage.ts';

export const passagesOf = async (bytes: Uint8Array) => (await parse({ name: 'a.docx', bytes })).passages;

export const optionsFor = (passages: Passage[]): RedlineOptions => ({
  author: 'Nemo (AI)',
  date: new Date(0),
  passages,
  title: 'Additional provisions',
  properties: { AIGenerated: 'true' },
  describe: ({ passage }) => `About ${passage.text}`,
});

/** Amends the passages that hold the given words, each with a wording or with `{ text, after, comment }`. */
export async function amended({ bytes }: { bytes: Uint8Array }, wanted: Record<string, unknown>, added: string[] = []) {
  const passages = await passagesOf(bytes);
  const changes = passages.flatMap((passage) => {
    const [, change] = Object.entries(wanted).find(([words]) => passage.text.includes(words)) ?? [];
    const fields = typeof change === 'string' ? { text: change } : (change as object | undefined);
    return fields ? [{ passage, text: passage.text, after: '', comment: '', ...fields }] : [];
  });
  const markup = { changes, clauses: added.map((text) => ({ text, comment: '' })) };
  const clean = cleanCopy(bytes, markup, optionsFor(passages)).bytes;
  return { marked: redline(bytes, markup, optionsFor(passages)), clean };
}
