import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 with a byte order mark. Bytes in any other encoding come out as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
