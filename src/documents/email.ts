import PostalMime from 'postal-mime';
import { Problem, problem } from '../base/problem.ts';
import type { File } from '../domain/document.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import { isOutlookMessage } from './format.ts';
import { MAX_FILES } from './limits.ts';
import { annexesLast, mergeDocuments, type ParsedFile } from './multi-file.ts';
import type { Mail } from './outlook.ts';

/** A digital signature, a calendar invitation or a vCard holds no contract terms. */
const NO_DOCUMENT = /pkcs7-signature|pgp-signature|text\/(?:calendar|(?:x-)?vcard)/;

/** The attachments and then the message, as one contract. An attachment that cannot be read is named. */
export async function readEmail(
  { name, bytes }: File,
  parse: (file: File) => Promise<ParsedDocument>,
): Promise<ParsedDocument> {
  const email = await open(Buffer.from(bytes));
  const attached = email.attachments
    .filter(({ type }) => !NO_DOCUMENT.test(type))
    .map((file, index) => ({ name: file.name ?? `${name} (${index + 1})`, bytes: file.bytes }));
  if (attached.length > MAX_FILES) throw problem('file.too_many', { limit: MAX_FILES });

  const parts: ParsedFile[] = [];
  const failures: (File & { cause: Problem })[] = [];
  // The body is now UTF-8. A byte order mark overrules the original encoding, which the HTML may still declare.
  const text = `\ufeff${email.html ? `<html>${email.html}` : `\n${email.text ?? ''}`}`;
  const body = { name, bytes: email.rtf ?? Buffer.from(text) };
  for (const file of [...attached, body]) {
    try {
      parts.push({ name: file.name, reading: await parse(file) });
    } catch (cause) {
      if (!(cause instanceof Problem) || cause.detail.code.startsWith('docling.')) throw cause;
      // Rich Text needs LibreOffice, and its plain copy must not be read in its place.
      if (file !== body || (email.rtf && cause.detail.code !== 'file.empty')) failures.push({ ...file, cause });
    }
  }
  // A covering note must not be reviewed in place of the contract that it covers.
  const lost = failures.filter((failure) => failure.bytes !== body.bytes);
  if (failures[0] && lost.length === attached.length) throw failures[0].cause;
  if (parts.length === 0) throw problem('file.empty');
  const unread = failures.map((failure) => failure.name);
  return { ...mergeDocuments(annexesLast(parts), unread), format: 'email' };
}

async function open(bytes: Buffer): Promise<Mail> {
  if (await isOutlookMessage(bytes)) {
    const mail = (await import('./outlook.ts')).openOutlookMessage(bytes);
    // Outlook keeps a signed message whole, as its one attachment.
    const signed = mail.attachments.find(({ type }) => type === 'multipart/signed');
    return signed ? open(Buffer.from(signed.bytes)) : mail;
  }
  const { html, text, attachments } = await PostalMime.parse(bytes, { rfc822Attachments: true });
  const files = attachments
    .filter(({ related }) => !related)
    .map(({ filename, mimeType, content }) => ({
      name: filename ?? undefined,
      type: mimeType,
      bytes: new Uint8Array(content as ArrayBuffer),
    }));
  return { html, text, attachments: files };
}
