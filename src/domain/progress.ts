import { formatNumber, formatTime, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import type { ModelActivity } from './model.ts';

/** How far a step has come with its calls, and what the model is doing. */
export interface Progress {
  done: number;
  total: number;
  activity?: ModelActivity;
}

const WORDS_A_TOKEN = 0.7;
/** A change between reading, writing and waiting is shown after this long. Quick work thus causes no edit at all. */
const CHANGE_EVERY_MS = 2000;
/** A count that has only gone up is shown after this long. */
const COUNT_EVERY_MS = 10_000;

/** Holds a step's latest progress, and says when it is worth an edit of the cards. */
export class ProgressTracker {
  #latest: Progress | null = null;
  #shown: Progress | null = null;
  #shownAt: number;

  constructor(now = Date.now()) {
    this.#shownAt = now;
  }

  get shown(): Progress | null {
    return this.#shown;
  }

  update(change: Partial<Progress>): void {
    this.#latest = { done: 0, total: 1, ...this.#latest, ...change };
  }

  /** The progress to show now, if an edit is due. It then counts as shown. */
  takeDue(now = Date.now()): Progress | null {
    const [latest, shown] = [this.#latest, this.#shown];
    if (!latest || latest === shown) return null;
    const isChange = !shown || phaseOf(latest) !== phaseOf(shown) || latest.total !== shown.total;
    if (now - this.#shownAt < (isChange ? CHANGE_EVERY_MS : COUNT_EVERY_MS)) return null;
    this.#shownAt = now;
    return (this.#shown = latest);
  }
}

function phaseOf({ activity }: Progress): ModelActivity['kind'] | 'reading' {
  return !activity || (activity.kind === 'writing' && activity.tokens === 0) ? 'reading' : activity.kind;
}

export function isWaitingForModel(progress: Progress | null | undefined): boolean {
  return !!progress?.activity && progress.activity.kind !== 'writing';
}

/** Empty for a step of one call. */
export function partText({ done, total }: Progress, language: Language): string {
  return total > 1 ? translatorFor(language)('card.part', { part: Math.min(done + 1, total), total }) : '';
}

export function activityText({ activity }: Progress, language: Language): string {
  const say = translatorFor(language);
  if (activity?.kind === 'outage') return say('progress.outage', { since: formatTime(activity.since, language) });
  if (activity?.kind === 'queued') return say('progress.queued');
  if (!activity?.tokens) return say('progress.reading');
  const words = Math.ceil((activity.tokens * WORDS_A_TOKEN) / 10) * 10;
  return say('progress.writing', { words: formatNumber(words, language) });
}

export function progressLine(progress: Progress, language: Language): string {
  const part = partText(progress, language);
  return activityText(progress, language) + (part && ` (${part})`);
}
