import type { Document } from 'yaml';
import { causeOf } from './problem.ts';

/** A value that starts with `*` parses as an alias, and fails only when it is looked up. */
export function yamlValueOf(document: Document, mistake: (cause: string) => Error): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw mistake(`${causeOf(error)}. Put a value that starts with * in quotes`);
  }
}
