import type { Language } from '../base/language.ts';
import type { Reading } from './passage.ts';
import { toPassages } from './passages.ts';
import { readPlainText } from './plain-text.ts';

/** The reading of a text that ships with Nemo, which needs none of the care that a stranger's file does. */
export function readingOf(text: string, language: Language): Reading {
  const passages = toPassages(readPlainText(text));
  return {
    format: 'text',
    reader: 'built-in',
    language,
    passages,
    pages: null,
    unreadPages: [],
    withheld: [],
    warnings: [],
  };
}
