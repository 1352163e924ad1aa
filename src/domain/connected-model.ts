import type { Message } from '../texts/index.ts';
import type { ModelApi, ModelLocation, ReasoningEffort } from './model.ts';

/** What an admin can connect. `other` is any server, which is asked what it is. */
export const PROVIDERS = {
  ollama: { label: 'Ollama', url: 'http://127.0.0.1:11434/v1' },
  openai: { label: 'OpenAI', url: 'https://api.openai.com/v1' },
  azure: { label: 'Azure OpenAI', url: null },
  anthropic: { label: 'Anthropic', url: 'https://api.anthropic.com/v1' },
  gemini: { label: 'Google Gemini', url: 'https://generativelanguage.googleapis.com/v1beta' },
  mistral: { label: 'Mistral', url: 'https://api.mistral.ai/v1' },
  other: { label: null, url: null },
} as const satisfies Partial<Record<ModelApi | 'other', { label: string | null; url: string | null }>>;
export type Provider = keyof typeof PROVIDERS;

/** The model that an admin has picked on a server. */
export interface ChosenModel {
  /** Its name in the pool. */
  name: string;
  /** The name that its server knows it by. */
  model: string;
  kind: ModelLocation;
  context: number;
  tools: boolean;
  reasoning: ReasoningEffort | null;
}

/** A model that an admin has connected in the settings. */
export interface ConnectedModel {
  id: string;
  provider: Provider;
  url: string;
  /** Encrypted for this id and this address, so that it opens for no other. */
  sealedKey: string | null;
  /** Null between the two forms. Until then it is not in the pool. */
  chosen: ChosenModel | null;
}

/** One result of the connection test. */
export interface ModelCheck {
  about: 'destination' | 'answer' | 'tools' | 'schema' | 'context' | 'counts';
  state: 'ok' | 'warning' | 'failed';
  /** What was found and, if it did not pass, how to fix it. */
  says: Message[];
  /** The server's own words. Only for admins. */
  reason?: string;
}

/** A model's latest connection test, as far as it has come. */
export interface ModelTest {
  id: string;
  startedAt: Date;
  isDone: boolean;
  checks: ModelCheck[];
}

export const LONGEST_TEST_MS = 600_000;

/** A test that is still not done after its time limit was running in a process that ended. */
export function stateOfTest({ isDone, startedAt, checks }: ModelTest): ModelCheck['state'] | 'running' | 'interrupted' {
  if (!isDone) return Date.now() - startedAt.getTime() > LONGEST_TEST_MS ? 'interrupted' : 'running';
  return (['failed', 'warning'] as const).find((worst) => checks.some(({ state }) => state === worst)) ?? 'ok';
}
