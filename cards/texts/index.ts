import type { Language, Translated } from '../../src/base/language.ts';
import type { Standing } from '../../src/workflows/standing.ts';
import { chatTexts } from './chat.ts';
import { dataTexts } from './data.ts';
import { deskTexts } from './desk.ts';
import { exportTexts } from './export.ts';
import { judgeTexts } from './judge.ts';
import { knowledgeTexts } from './knowledge.ts';
import { linkTexts } from './links.ts';
import { localTexts } from './local.ts';
import { mcpTexts } from './mcp.ts';
import { modelTexts } from './models.ts';
import { peopleTexts } from './people.ts';
import { policyTexts } from './policy.ts';
import { problemTexts } from './problems.ts';
import { readingTexts } from './reading.ts';
import { reviewTexts } from './review.ts';
import { ruleTexts } from './rules.ts';
import { settingsTexts } from './settings.ts';
import { skillTexts } from './skills.ts';
import { toolTexts } from './tools.ts';
import { turnTexts } from './turns.ts';
import { usageTexts } from './usage.ts';
import { webTexts } from './web.ts';

export const texts = {
  ...chatTexts,
  ...dataTexts,
  ...deskTexts,
  ...exportTexts,
  ...judgeTexts,
  ...knowledgeTexts,
  ...linkTexts,
  ...localTexts,
  ...mcpTexts,
  ...modelTexts,
  ...peopleTexts,
  ...policyTexts,
  ...problemTexts,
  ...readingTexts,
  ...reviewTexts,
  ...ruleTexts,
  ...settingsTexts,
  ...skillTexts,
  ...toolTexts,
  ...turnTexts,
  ...usageTexts,
  ...webTexts,
} satisfies Record<string, Record<Language, string>>;

export type TextKey = keyof typeof texts;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type PlaceholdersOf<Key extends TextKey> = Placeholders<(typeof texts)[Key]['en']>;

/** The values that a text needs, so that a forgotten one is a type error. */
export type ValuesOf<Key extends TextKey> = [PlaceholdersOf<Key>] extends [never]
  ? []
  : [Record<PlaceholdersOf<Key>, string | number>];

/** A text that is stored now, and told later in its reader's language. */
export interface Message {
  code: TextKey;
  values: Record<string, string | number>;
}

export function message<Key extends TextKey>(code: Key, ...[values]: ValuesOf<Key>): Message {
  return { code, values: values ?? {} };
}

/** A note of work that was left undone. It stands in the reply itself, and so not among the warnings. */
export function isUndone({ code }: { code: string }): boolean {
  return code.startsWith('undone.');
}

export function tell(language: Language, { code, values }: Message): string {
  return texts[code][language].replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export type Say = <Key extends TextKey>(code: Key, ...values: ValuesOf<Key>) => string;

/** A workflow may have its own form of a text, under `key@workflow`. */
export function inWorkflow(said: Message, workflow: string): Message {
  const own = `${said.code}@${workflow}`;
  return Object.hasOwn(texts, own) ? { ...said, code: own as TextKey } : said;
}

export function speaking(language: Language, workflow = ''): Say {
  return (code, ...values) => tell(language, inWorkflow(message(code, ...values), workflow));
}

export function countText([standing, value]: [Standing, number], say: Say): string {
  return say('labelled', { label: say(`status.${standing}`), value });
}

export const LOCALES: Record<Language, string> = { fr: 'fr-BE', nl: 'nl-BE', en: 'en-GB' };

/** In UTC, and saying so: readers are not all in one time zone. */
export function formatTime(at: Date, language: Language): string {
  return `${at.toLocaleString(LOCALES[language], { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' })} UTC`;
}

export function quoted(text: string, language: Language): string {
  return language === 'fr' ? `«\u00a0${text}\u00a0»` : `“${text}”`;
}

export function formatNumber(value: number, language: Language): string {
  return value.toLocaleString(LOCALES[language]);
}

export function formatShare(share: number, language: Language): string {
  return share.toLocaleString(LOCALES[language], { style: 'percent' });
}

export function formatDuration(ms: number, language: Language): string {
  if (ms < 1000) return `${Math.max(0, ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toLocaleString(LOCALES[language], { maximumFractionDigits: 1 })} s`;
  return `${Math.floor(ms / 60_000)} min`;
}

/** A text whose key is only known when it is needed, if there is one. */
export function textIfAny(code: string, language: Language): string | undefined {
  return Object.hasOwn(texts, code) ? texts[code as TextKey][language] : undefined;
}

/** A rule book's text is one for everyone, or one per language. */
export function inLanguage(text: Translated, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en ?? text.fr ?? text.nl ?? '');
}

/** The workflow whose own forms of the texts apply. An HR review that was handed to Legal speaks of a lawyer again. */
export function voiceOf({ workflow, validator }: { workflow: string; validator?: string }): string {
  return validator === 'lawyer' ? '' : workflow;
}
