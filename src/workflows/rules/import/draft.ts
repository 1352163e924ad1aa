import { z } from 'zod';
import { Problem, problem } from '../../../base/problem.ts';
import { shorten, tidy } from '../../../base/text.ts';
import { figuresIn } from '../../../documents/figures.ts';
import { Severity } from '../../../domain/finding.ts';
import { estimateTokens, type Caller } from '../../../domain/model.ts';
import { isSameParagraph, promptLineOf, type Passage } from '../../../domain/passage.ts';
import { LONGEST_ORIGIN } from '../../../domain/rule-book.ts';
import type { DraftRule, ImportEntry, RuleSource } from '../../../domain/rule-import.ts';
import type { ReviewRouter } from '../../../router/router.ts';
import { message } from '../../../texts/index.ts';
import { CONTRACT_REVIEW } from '../../definitions.ts';
import { messagesFor, prompt } from '../../steps/prompts.ts';
import { checkedRule } from './rule.ts';

/** A model drafts rules from guidelines or a template. It only names passages, and code copies their words. */

const ids = z.array(z.string()).max(20);
const Answer = z.object({
  rules: z.array(
    z.object({
      title: z.string(),
      requirement: z.string(),
      passages: ids,
      severity: z.enum([...Severity.options, 'unstated']),
      required: z.enum(['true', 'false', 'unstated']),
      wording: ids,
      fallback: ids,
    }),
  ),
});

/** Rules can be as long as the text that they come from, so a part must be small enough to be answered whole. */
const PART_TOKENS = 2500;
const PROMPT_TOKENS = 1000;
const ANSWER_FACTOR = 1.6;
const LONGEST_WORDING = 2000;
const EXCERPT = 240;

export async function draftRules(
  passages: Passage[],
  router: ReviewRouter,
  caller: Caller,
): Promise<Extract<RuleSource, { drafts: unknown }>> {
  if (!(await router.isConnected())) throw problem('rules.needs_model');
  const need = { axis: CONTRACT_REVIEW.axes.compose };
  const { context } = await router.modelFor(need, caller);
  const size = Math.min(PART_TOKENS, (context - PROMPT_TOKENS) / (1 + ANSWER_FACTOR));
  const drafts: DraftRule[] = [];
  const unfounded: string[] = [];
  for (const part of partsOf(passages, size)) {
    const messages = messagesFor(prompt('draft-rules'), part, 'Draft the rules that this part of the document gives.');
    const question = {
      need,
      name: 'draft_rules',
      messages,
      schema: Answer,
      temperature: 0,
      answerTokens: Math.ceil(size * ANSWER_FACTOR),
    };
    for (const rule of (await router.ask(question, caller)).value.rules) {
      const draft = draftOf(rule, part);
      if (draft.origin.length === 0) unfounded.push(tidy(rule.title) || tidy(rule.requirement));
      else if (!drafts.some(({ fields }) => fields['requirement'] === draft.fields['requirement'])) drafts.push(draft);
    }
  }
  const dropped = message('rules.unfounded', { titles: shorten(unfounded.join(' · '), 2 * EXCERPT) });
  return { drafts, notes: [message('rules.drafted'), ...(unfounded.length > 0 ? [dropped] : [])] };
}

/** A part that is half full ends at the next heading, so that a clause's exceptions stay with it. */
function partsOf(passages: Passage[], size: number): Passage[][] {
  const parts: Passage[][] = [];
  let used = 0;
  for (const [at, passage] of passages.entries()) {
    const [tokens, last] = [estimateTokens(promptLineOf(passage)), passages[at - 1]];
    const share = passage.kind === 'heading' ? 0.5 : last && !isSameParagraph(last, passage) ? 0.85 : 1;
    if (!last || used + tokens > size * share) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(passage);
    used += tokens;
  }
  return parts;
}

function draftOf(rule: z.infer<typeof Answer>['rules'][number], part: Passage[]): DraftRule {
  const named = (list: string[]): Passage[] =>
    part.filter(({ id }) => list.some((one) => one.replace(/\W/g, '') === id));
  const copy = (list: string[]): string =>
    named(list)
      .map(({ text }) => text)
      .join(' ');
  const { title, requirement, severity, required } = rule;
  const fields = { title, requirement, severity, required, wording: copy(rule.wording), fallback: copy(rule.fallback) };
  return {
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => tidy(value) && value !== 'unstated')),
    origin: named(rule.passages).map(({ id, text, clause, page }) => ({ id, text, clause, page })),
  };
}

export function entryOfDraft({ fields, origin }: DraftRule, index: number): ImportEntry {
  const row = String(index + 1);
  const requirement = fields['requirement'] ?? '';
  const source = origin
    .map(({ clause, text }, at) => (clause && clause !== origin[at - 1]?.clause ? `${clause} ${text}` : text))
    .join(' ');
  const known = numbersIn(source);
  const figures = [...numbersIn(requirement)].filter((number) => !known.has(number)).join(', ');
  const isTooLong = ([name, text]: [string, string]): boolean =>
    ['wording', 'fallback'].includes(name) && text.length > LONGEST_WORDING;
  const kept = Object.entries(fields).filter((field) => !isTooLong(field));
  kept.push(['origin', shorten(tidy(source), LONGEST_ORIGIN)]);
  const entry: ImportEntry = {
    row,
    text: shorten(tidy(requirement), EXCERPT),
    origin,
    defaults: (['severity', 'required'] as const).filter((field) => !fields[field]),
    warnings: [
      ...(figures ? [message('rules.figure_unfounded', { row, figures })] : []),
      ...(Object.entries(fields).some(isTooLong) ? [message('rules.wording_too_long', { row })] : []),
    ],
  };
  try {
    return { ...entry, rule: checkedRule({ id: `R-${row}`, ...Object.fromEntries(kept) }, row, () => undefined) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...entry, mistake: error.detail };
  }
}

/** Figures in digits or in words, and bare numbers such as an article's. */
function numbersIn(text: string): Set<number> {
  const bare = text.replace(/(?<=\d)[ .,](?=\d{3}(?!\d))/g, '').match(/\d+(?:[.,]\d+)?/g) ?? [];
  return new Set([
    ...figuresIn(text).flatMap(({ values }) => values),
    ...bare.map((one) => Number(one.replace(',', '.'))),
  ]);
}
