import { unzipSync } from 'fflate';
import { problem } from '../base/problem.ts';

/** Far above a thousand pages of Word's XML. It stops a small archive that unpacks to gigabytes. */
const MAX_UNPACKED = 100 * 1024 * 1024;

/** The entries of a ZIP file whose names match `wanted`. None is unpacked past the size that it declares. */
export function unpack(bytes: Uint8Array, wanted: RegExp, maxBytes = MAX_UNPACKED): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!wanted.test(name)) return false;
      total += originalSize;
      if (total > maxBytes) throw problem('file.too_long');
      return true;
    },
  });
}
