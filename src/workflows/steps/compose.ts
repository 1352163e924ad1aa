import { z } from 'zod';
import type { Rule } from '../../domain/rule-book.ts';
import {
  ChecklistAnswer,
  listOrEmpty,
  ModelVerdict,
  type Composed,
  type Extras,
  type RuleSummary,
} from '../../domain/step-output.ts';
import { inLanguage } from '../../texts/language.ts';
import { ModelAmendments } from './amendment-checker.ts';
import { FigureReference, namesFigure } from './bounds.ts';
import { EXTRA_TOKENS, extrasFrom, ExtrasShape } from './extras.ts';
import { FindingChecker } from './finding-checker.ts';
import { precedentLeakCheck, type PrecedentSummary } from './precedent-summaries.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import type { StepSession } from './step-session.ts';
import { ruleSummaryOf, sourcesOf } from './table.ts';

export interface ComposeInput {
  rules: Rule[];
  context: string;
  /** The lawyer's instruction for a redo, or that of the delegating agent. */
  instruction: string;
  /** What the firm's validators made of each rule. */
  practice: Map<string, PrecedentSummary>;
}

const ComposedVerdict = ModelVerdict.extend({ amendments: ModelAmendments });
const Figure = z.preprocess((given) => given ?? null, FigureReference.nullable());
type Answer = z.infer<typeof ComposedVerdict> & { figure?: FigureReference | null; elements?: ChecklistAnswer[] };
const TOKENS_AN_ELEMENT = 30;
const TOKENS_A_ROW = 400;

/** Step one sees the document and the rules, and gives one row for each rule. */
export async function compose(session: StepSession, input: ComposeInput): Promise<Composed> {
  const { rules, context, instruction, practice: precedentSummaries } = input;
  const documentLanguage = session.reading.language ?? session.language;
  const items = rules.map((rule) => ({
    ...ruleSummaryOf(rule, session.language),
    severity: rule.severity,
    bound: rule.bound,
    wording: rule.wording && inLanguage(rule.wording, documentLanguage),
    precedents: precedentSummaries.get(rule.id),
  }));

  // One call for each part of the document gives the extras. A short context has no room for them.
  const hasExtras = ([first]: typeof items): boolean => first === items[0] && session.context > 4 * EXTRA_TOKENS;
  const batches = await session.askInBatches({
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
        language: LANGUAGE_NAMES[session.language],
        documentLanguage: LANGUAGE_NAMES[documentLanguage],
        extras: hasExtras(some)
          ? `\n${prompt('extras', {
              language: LANGUAGE_NAMES[session.language],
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

  const ownTexts = [context, instruction, ...items.flatMap((item) => [...sourcesOf(item), item.wording ?? ''])];
  const leaksPrecedent = await precedentLeakCheck(
    [...precedentSummaries.values()],
    [...ownTexts, ...session.passages.map(({ text }) => text)],
  );
  const checker = new FindingChecker(session, context, { ownTexts, leaksPrecedent });
  const answers = Map.groupBy(
    batches.flatMap(({ answer, passages }) =>
      Object.entries(answer.rows).map(([rule, verdict]) => ({ rule, verdict, shown: passages })),
    ),
    ({ rule }) => rule,
  );
  const rows = rules.map((rule) => {
    const ruleAnswers = answers.get(rule.id) ?? [];
    const row = checker.finding(ruleSummaryOf(rule, session.language), ruleAnswers);
    const pointed = ruleAnswers.flatMap(({ verdict: { figure }, shown }) =>
      namesFigure(figure) ? [{ pointer: figure, shown }] : [],
    );
    return rule.bound ? checker.figure(row, rule.bound, pointed) : row;
  });
  const { risks, terms } = extrasFrom(
    batches.map(({ answer, passages }) => ({ ...answer, shown: passages })),
    checker,
  );
  return {
    table: { context, rows, risks },
    extras: { terms },
    corrections: checker.corrections,
    warnings: session.warnings,
  };
}

/** The checklist comes before the verdict, which should follow from it. */
function shapeOf({ bound, checklist }: Pick<Rule, 'bound'> & Pick<RuleSummary, 'checklist'>): z.ZodType<Answer> {
  return z.object({
    ...(checklist && { elements: listOrEmpty(ChecklistAnswer) }),
    ...ComposedVerdict.shape,
    ...(bound && { figure: Figure }),
  }) as z.ZodType<Answer>;
}
