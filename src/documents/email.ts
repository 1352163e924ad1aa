import PostalMime from 'postal-mime';
import { Problem, problem } from '../base/problem.ts';
import { MAX_FILES } from './limits.ts';
import type { File } from './parse.ts';
import type { Reading } from './passage.ts';
import { inOrder, joined, type Part } from './several.ts';

/** A signature, an invitation or a visiting card holds no terms. */
const NO_DOCUMENT = /pkcs7-signature|pgp-signature|text\/(?:calendar|(?:x-)?vcard)/;

/** The attachments and then the message, as one contract. An attachment that cannot be read is named. */
export async function readEmail({ name, bytes }: File, parse: (file: File) => Promise<Reading>): Promise<Reading> {
  const email = await PostalMime.parse(bytes, { rfc822Attachments: true });
  const attached = email.attachments
    .filter(({ related, mimeType }) => !related && !NO_DOCUMENT.test(mimeType))
    .map(({ filename, content }, index) => ({
      name: filename ?? `${name} (${index + 1})`,
      bytes: new Uint8Array(content as ArrayBuffer),
    }));
  if (attached.length > MAX_FILES) throw problem('file.too_many', { limit: MAX_FILES });

  const parts: Part[] = [];
  const failures: (File & { cause: Problem })[] = [];
  // The byte order mark overrules the encoding that the HTML states, which is no longer its own.
  const body = { name, bytes: Buffer.from(`\ufeff${email.html ? `<html>${email.html}` : `\n${email.text ?? ''}`}`) };
  for (const file of [...attached, body]) {
    try {
      parts.push({ name: file.name, reading: await parse(file) });
    } catch (cause) {
      if (!(cause instanceof Problem) || cause.detail.code.startsWith('docling.')) throw cause;
      if (file !== body) failures.push({ ...file, cause });
    }
  }
  // A covering note must not be reviewed in place of the contract that it covers.
  if (failures[0] && failures.length === attached.length) throw failures[0].cause;
  if (parts.length === 0) throw problem('file.empty');
  const unread = failures.map((failure) => failure.name);
  return { ...joined(inOrder(parts), unread), format: 'email' };
}
