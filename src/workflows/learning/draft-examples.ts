import { z } from 'zod';
import { problem } from '../../base/problem.ts';
import { tidy } from '../../base/text.ts';
import type { Caller } from '../../domain/model.ts';
import { pointsOf, type Examples, type Rule, type RuleBook } from '../../domain/rule-book.ts';
import type { ReviewRouter } from '../../router/router.ts';
import { CONTRACT_REVIEW, workflowForKind, WORKFLOWS } from '../definitions.ts';
import { currentRule } from '../rules/translations.ts';
import { prompt } from '../steps/prompts.ts';
import { ruleSummaryOf } from '../steps/table.ts';

/** A list of this many fits one field of a form. */
const COUNT = 9;
const LENGTH = 320;
const ANSWER_TOKENS = 3500;
/** A high temperature, since varied examples train the judge better. */
const TEMPERATURE = 0.7;

/** Asks the connected model to draft examples for a rule. They are not used in training until a person saves them. */
export async function draftExamples(
  book: RuleBook,
  rule: Rule,
  router: ReviewRouter,
  caller: Caller,
): Promise<Examples> {
  if (!(await router.isConnected())) throw problem('learning.no_model');
  const { subject, axes } = workflowForKind(WORKFLOWS, book.kind) ?? CONTRACT_REVIEW;
  const { title, requirement, checklist } = ruleSummaryOf(currentRule(rule), 'en');
  const { side, bound, meets, fails, unrelated } = rule;
  const known = { meets: meets?.slice(-COUNT), fails: fails?.slice(-COUNT), unrelated: unrelated?.slice(-COUNT) };
  const content = prompt('examples', {
    subject,
    rule: JSON.stringify({ title, requirement, checklist, side, bound, examples: known }),
    count: String(COUNT),
    length: String(LENGTH),
  });

  const sentence = z.string().max(LENGTH);
  const point = z
    .int()
    .min(0)
    .max(Math.max(1, pointsOf(rule).length));
  const labelled = z.array(z.object({ sentence, point })).max(COUNT);
  const schema = z.object({ meets: labelled, fails: labelled, unrelated: z.array(sentence).max(COUNT) });
  const need = { axis: book.axis ?? axes.compose };
  const { value } = await router.ask(
    {
      need,
      name: 'examples',
      messages: [{ role: 'user', content }],
      schema,
      temperature: TEMPERATURE,
      answerTokens: ANSWER_TOKENS,
    },
    caller,
  );
  const lineOf = (one: { sentence: string; point: number }): string =>
    tidy(checklist && one.point > 0 ? `[${one.point}] ${one.sentence}` : one.sentence);
  return { meets: value.meets.map(lineOf), fails: value.fails.map(lineOf), unrelated: value.unrelated.map(tidy) };
}
