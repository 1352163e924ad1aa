import { sha256 } from '../../base/hash.ts';
import { problem } from '../../base/problem.ts';
import type { Form, Target } from '../../domain/card.ts';

/** Keeps a form that was opened earlier from undoing what a colleague has saved since. */

export function withFingerprint(form: Form, shown: unknown): Form {
  return { ...form, target: { ...form.target, version: fingerprintOf(shown) } };
}

export function checkUnchanged({ version }: Target, stored: unknown): void {
  if (version && version !== fingerprintOf(stored)) throw problem('form.outdated');
}

function fingerprintOf(values: unknown): number {
  return Number.parseInt(sha256(JSON.stringify(values)).slice(0, 7), 16) + 1;
}
