import type { Form, Target } from '../../../cards/card.ts';
import { problem } from '../../base/problem.ts';
import { sha256 } from '../../base/text.ts';

/** Keeps a form that was opened earlier from undoing what a colleague has saved since. */

export function stamped(form: Form, shown: unknown): Form {
  return { ...form, target: { ...form.target, version: stampOf(shown) } };
}

export function checkUnchanged({ version }: Target, stored: unknown): void {
  if (version && version !== stampOf(stored)) throw problem('form.outdated');
}

function stampOf(values: unknown): number {
  return Number.parseInt(sha256(JSON.stringify(values)).slice(0, 7), 16) + 1;
}
