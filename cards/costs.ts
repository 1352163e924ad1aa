import type { StepUsage } from '../src/domain/proposal.ts';
import { formatDuration, LOCALES, translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';

type Spent = Pick<StepUsage, 'model' | 'why' | 'inputTokens' | 'outputTokens' | 'cost' | 'ms'>;

export function formatDollars(amount: number, language: Language): string {
  const digits = amount > 0 && amount < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString(LOCALES[language], { style: 'currency', currency: 'USD', ...digits });
}

/** Which model served, why, and at what cost. */
export function callCostText({ model, why, inputTokens, outputTokens, cost, ms }: Spent, language: Language): string {
  const values = { model: why ? `${model} (${why})` : model, input: inputTokens, output: outputTokens };
  const costLine = translatorFor(language)('trace.cost', { ...values, time: formatDuration(ms, language) });
  return cost === null ? costLine : `${costLine} · ${formatDollars(cost, language)}`;
}

/** Whether a step really ran. One that called no model and checked no finding must not be shown as a second check. */
export function didWork({ name, calls, checked = 0 }: Pick<StepUsage, 'name' | 'calls' | 'checked'>): boolean {
  return name === 'compose' || calls + checked > 0;
}

/** One line for a whole review: each model once, with its steps and its reason, and the sum. */
export function reviewCostText(steps: StepUsage[], language: Language): string {
  const say = translatorFor(language);
  const served = steps.filter(didWork);
  const models = [...Map.groupBy(served, ({ model, why }) => (why ? `${model} (${why})` : model))].map(
    ([value, some]) => say('labelled', { label: some.map(({ name }) => say(`step.${name}`)).join(', '), value }),
  );
  const isKnown = served.every(({ cost }) => cost !== null);
  const sum = served.reduce((total, { cost }) => total + (cost ?? 0), 0);
  const value = isKnown ? formatDollars(sum, language) : say('models.cost_unknown');
  return [...models, say('labelled', { label: say('models.cost'), value })].join(' · ');
}
