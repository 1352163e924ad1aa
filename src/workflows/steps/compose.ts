import { z } from 'zod';
import { inLanguage } from '../../base/language.ts';
import type { Rule } from '../rule-book.ts';
import { isPointing, Pointer } from './bounds.ts';
import { Tick } from './checklist.ts';
import type { Desk } from './desk.ts';
import { EXTRA_TOKENS, extrasFrom, ExtrasShape, type Extras } from './extras.ts';
import { borrowingCheck, type Practice } from './house-practice.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import { briefOf, orNone, sourcesOf, Verdict, type Brief, type StepResult } from './table.ts';
import { Vetting } from './vetting.ts';

export interface ComposeInput {
  rules: Rule[];
  context: string;
  /** The lawyer's for a redo, or that of the agent that delegates. */
  instruction: string;
  /** What the firm's validators made of each rule. */
  practice: Map<string, Practice>;
}

export interface Composed extends StepResult {
  /** Kept beside the table, since it echoes the preferred wording, which the later steps must not see. */
  suggestions: [rule: string, wording: string][];
  /** The judge gives none. Format 5 stored the risks here, and not in the table. */
  extras?: Pick<Extras, 'terms'> & Partial<Extras>;
}

const Row = Verdict.extend({ suggestion: z.string() });
const Figure = z.preprocess((given) => given ?? null, Pointer.nullable());
type Answer = z.infer<typeof Row> & { figure?: Pointer | null; elements?: Tick[] };
const TOKENS_AN_ELEMENT = 30;
const TOKENS_A_ROW = 260;

/** Step one sees the document and the rules, and gives one row for each rule. */
export async function compose(desk: Desk, input: ComposeInput): Promise<Composed> {
  const { rules, context, instruction, practice } = input;
  const documentLanguage = desk.reading.language ?? desk.language;
  const items = rules.map((rule) => ({
    ...briefOf(rule, desk.language),
    severity: rule.severity,
    bound: rule.bound,
    wording: rule.wording && inLanguage(rule.wording, documentLanguage),
    precedents: practice.get(rule.id),
  }));

  // One call for each part of the document gives the extras. A short context has no room for them.
  const hasExtras = ([first]: typeof items): boolean => first === items[0] && desk.model.context > 4 * EXTRA_TOKENS;
  const batches = await desk.cover({
    items,
    answerTokens: (some) =>
      some.reduce(
        (sum, { checklist = [] }) => sum + TOKENS_A_ROW + checklist.length * TOKENS_AN_ELEMENT,
        hasExtras(some) ? EXTRA_TOKENS : 100,
      ),
    text: (some, view) =>
      prompt('compose', {
        view,
        context: asData(context),
        rules: jsonLines(some),
        precedents: some.some(({ precedents }) => precedents) ? `\n${prompt('precedents')}\n` : '',
        instruction: instruction && `\nAn instruction for this table:\n${asData(instruction)}\n`,
        language: LANGUAGE_NAMES[desk.language],
        documentLanguage: LANGUAGE_NAMES[documentLanguage],
        extras: hasExtras(some)
          ? `\n${prompt('extras', {
              language: LANGUAGE_NAMES[desk.language],
              others:
                items
                  .slice(some.length)
                  .map(({ title }) => title)
                  .join('; ') || 'none',
            })}`
          : '',
      }),
    // With a field for each rule, the schema itself forbids skipping one or giving one twice.
    schema: (some): z.ZodType<{ rows: Record<string, Answer> } & Partial<Extras>> => {
      const rows = z.object(Object.fromEntries(some.map((item) => [item.rule, shapeOf(item)])));
      return hasExtras(some) ? z.object({ rows, ...ExtrasShape }) : z.object({ rows });
    },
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
  const ownTexts = [context, instruction, ...items.flatMap((item) => [...sourcesOf(item), item.wording ?? ''])];
  const borrows = await borrowingCheck([...practice.values()], [...ownTexts, ...desk.passages.map(({ text }) => text)]);
  const suggestions = items.map((item): [string, string] => {
    const said = answers.get(item.rule)?.map(({ verdict }) => verdict) ?? [];
    const { suggestion = '' } = said.find(({ status }) => status === 'non_compliant') ?? said[0] ?? {};
    return [item.rule, vetting.wording(suggestion, item.rule, [...sourcesOf(item), item.wording ?? ''], borrows)];
  });
  const { risks, terms } = extrasFrom(
    batches.map(({ answer, passages }) => ({ ...answer, shown: passages })),
    vetting,
  );
  return {
    table: { context, rows, risks },
    suggestions,
    extras: { terms },
    corrections: vetting.corrections,
    warnings: desk.warnings,
  };
}

/** The checklist comes before the verdict, which should follow from it. */
function shapeOf({ bound, checklist }: Pick<Rule, 'bound'> & Pick<Brief, 'checklist'>): z.ZodType<Answer> {
  return z.object({
    ...(checklist && { elements: orNone(Tick) }),
    ...Row.shape,
    ...(bound && { figure: Figure }),
  }) as z.ZodType<Answer>;
}
