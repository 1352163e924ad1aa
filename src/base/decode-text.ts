import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** With more candidates, a short text is often misjudged: "5 €" passes for Hebrew. */
const ENCODINGS = ['utf-8', 'windows-1252'];

/** UTF-8, Windows-1252, or UTF-16 with a byte order mark. Bytes that are no text come out as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** The encoding of a text that does not declare one. */
export function encodingOf(bytes: Uint8Array): string {
  return chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';
}
