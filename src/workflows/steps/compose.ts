import { z } from 'zod';
import { inLanguage } from '../../base/language.ts';
import type { Rule } from '../rule-book.ts';
import { isPointing, Pointer } from './bounds.ts';
import type { Desk } from './desk.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import { briefOf, sourcesOf, Verdict, type StepResult } from './table.ts';
import { Vetting } from './vetting.ts';

export interface ComposeInput {
  rules: Rule[];
  context: string;
  /** The lawyer's for a redo, or that of the agent that delegates. */
  instruction: string;
}

export interface Composed extends StepResult {
  /** Kept beside the table, since it echoes the preferred wording, which the later steps must not see. */
  suggestions: [rule: string, wording: string][];
}

const Row = Verdict.extend({ suggestion: z.string() });
const BoundedRow = Row.extend({ figure: z.preprocess((given) => given ?? null, Pointer.nullable()) });
type Answer = z.infer<typeof Row> & { figure?: Pointer | null };
const TOKENS_A_ROW = 260;

/** Step one sees the document and the rules, and gives one row for each rule. */
export async function compose(desk: Desk, { rules, context, instruction }: ComposeInput): Promise<Composed> {
  const documentLanguage = desk.reading.language ?? desk.language;
  const items = rules.map((rule) => ({
    ...briefOf(rule, desk.language),
    severity: rule.severity,
    bound: rule.bound,
    wording: rule.wording && inLanguage(rule.wording, documentLanguage),
  }));

  const batches = await desk.cover({
    items,
    answerTokens: (some) => 100 + some.length * TOKENS_A_ROW,
    text: (some, view) =>
      prompt('compose', {
        view,
        context: asData(context),
        rules: jsonLines(some),
        instruction: instruction && `\nAn instruction for this table:\n${asData(instruction)}\n`,
        language: LANGUAGE_NAMES[desk.language],
        documentLanguage: LANGUAGE_NAMES[documentLanguage],
      }),
    // With a field for each rule, the schema itself forbids skipping one or giving one twice.
    schema: (some) =>
      z.object({
        rows: z.object(
          Object.fromEntries(
            some.map(({ rule, bound }): [string, z.ZodType<Answer>] => [rule, bound ? BoundedRow : Row]),
          ),
        ),
      }),
  });

  const vetting = new Vetting(desk, context);
  const answers = Map.groupBy(
    batches.flatMap(({ answer, passages }) =>
      Object.entries(answer.rows).map(([rule, verdict]) => ({ rule, verdict, shown: passages })),
    ),
    ({ rule }) => rule,
  );
  const rows = rules.map((rule) => {
    const said = answers.get(rule.id) ?? [];
    const row = vetting.row(briefOf(rule, desk.language), said);
    const pointed = said.flatMap(({ verdict: { figure }, shown }) =>
      isPointing(figure) ? [{ pointer: figure, shown }] : [],
    );
    return rule.bound ? vetting.figure(row, rule.bound, pointed) : row;
  });
  const suggestions = items.map((item): [string, string] => {
    const said = answers.get(item.rule)?.map(({ verdict }) => verdict) ?? [];
    const { suggestion = '' } = said.find(({ status }) => status === 'non_compliant') ?? said[0] ?? {};
    return [item.rule, vetting.wording(suggestion, item.rule, [...sourcesOf(item), item.wording ?? ''])];
  });
  return {
    table: { context, rows, shortlist: null },
    suggestions,
    corrections: vetting.corrections,
    warnings: desk.warnings,
  };
}
