import { createHash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** An id that is the same whenever its parts are, so that repeated work finds what it made before. */
export function idFrom(...parts: (string | number)[]): string {
  return sha256(parts.join('/')).slice(0, 24);
}
