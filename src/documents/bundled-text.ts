import type { ParsedDocument } from '../domain/passage.ts';
import type { Language } from '../texts/language.ts';
import { toPassages } from './passages.ts';
import { readPlainText } from './plain-text.ts';

/** Parses a text that ships with Nemo. It is trusted, so it needs no separate process and no checks. */
export function parseBundledText(text: string, language: Language): ParsedDocument {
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
