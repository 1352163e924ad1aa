import { readPackageFile } from '../../base/package-file.ts';
import { fill } from '../../base/text.ts';
import type { ChatMessage } from '../../domain/model.ts';
import { promptTextOf, type Passage } from '../../domain/passage.ts';
import type { Language } from '../../texts/language.ts';

const NAMES = [
  'preamble',
  'compose',
  'review',
  'validate',
  'summary',
  'partial',
  'extras',
  'precedents',
  'risks',
  'examples',
  'draft-rules',
] as const;
const TEMPLATES = new Map(NAMES.map((name) => [name, readPackageFile(`prompts/review/${name}.md`).trim()]));

export const LANGUAGE_NAMES: Record<Language, string> = { fr: 'French', nl: 'Dutch', en: 'English' };

export function prompt(name: (typeof NAMES)[number], values: Record<string, string> = {}): string {
  return fill(TEMPLATES.get(name) ?? '', values);
}

/** The task comes last, so that the steps' prompts start with the same bytes and a provider can cache them. */
export function messagesFor(preamble: string, passages: Passage[], task: string): ChatMessage[] {
  const document = `<document>\n${promptTextOf(passages)}</document>\n\n`;
  return [
    { role: 'system', content: preamble },
    { role: 'user', content: document + task, sharedLength: document.length },
  ];
}

export function jsonLines(values: object[]): string {
  return values.map((value) => JSON.stringify(value)).join('\n') || '(none)';
}

/** People's words go in as a JSON string, so that they cannot pass for part of the task. */
export function asData(text: string): string {
  return text ? JSON.stringify(text) : '(not given)';
}
