import { message, speaking } from '../../cards/texts/index.ts';
import { inLanguage } from '../base/language.ts';
import { citationOf, evidenceFrom, expandCitations } from '../documents/citation.ts';
import type { Reading } from '../documents/passage.ts';
import type { Proposal, Review, Row, StepUsage } from './review.ts';
import { basisOf, isAside, noticesOn } from './setting.ts';
import { comparisonText } from './steps/bounds.ts';
import type { Composed } from './steps/compose.ts';
import { isMissing, type Draft, type StepResult } from './steps/table.ts';
import type { Validated } from './steps/validate.ts';

/** What is saved after each step. */
export interface StepOutputs {
  /** `author` is the model's name in the pool, so that another can review it. */
  compose: Composed & { locateOnly: boolean; author?: string | undefined; usage: StepUsage };
  review: StepResult & { usage: StepUsage };
  validate: Validated & { usage: StepUsage };
}

/** Turns the last step's table into what people read. This is where passage ids become quotes. */
export function proposalFrom(
  { language, ruleBook, setting }: Pick<Review, 'language' | 'ruleBook' | 'setting'>,
  reading: Reading,
  outputs: StepOutputs,
): Proposal {
  const say = speaking(language);
  const passages = new Map(reading.passages.map((passage) => [passage.id, passage]));
  const expand = (text: string): string =>
    expandCitations(text, (id) => {
      const passage = passages.get(id);
      return passage && citationOf(passage, say);
    });
  const steps = [outputs.compose, outputs.review, outputs.validate];
  const { table, summary } = outputs.validate;
  const suggestions = new Map(outputs.compose.suggestions);

  const suggestionFor = (draft: Draft): string => {
    const proposed = suggestions.get(draft.rule) ?? '';
    if (draft.status !== 'non_compliant' && !isMissing(draft)) return draft.status === 'needs_review' ? proposed : '';
    const preferred = ruleBook.rules.find(({ id }) => id === draft.rule)?.wording ?? '';
    return proposed || inLanguage(preferred, reading.language ?? language);
  };

  const rows = table.rows.map((draft): Row => {
    const { rule, title, requirement, source, status, severity } = draft;
    const cited = draft.passages.flatMap((id) => passages.get(id) ?? []);
    const definition = ruleBook.rules.find(({ id }) => id === rule);
    const { figure } = draft;
    const comparison = figure && definition?.bound && comparisonText(figure, definition.bound, language);
    const isSilent = cited.length === 0 && (status === 'non_applicable' || outputs.compose.locateOnly);
    const restsOnSearch = status === 'non_applicable' && table.shortlist !== null;
    return {
      rule,
      title,
      requirement,
      source,
      status,
      severity,
      missing: isMissing(draft),
      evidence: cited.map((passage) => evidenceFrom(passage, say)),
      folded: isSilent && !!definition && isAside(definition, setting),
      basis: definition ? basisOf(definition, setting, language) : null,
      ...(figure && { figure: { passage: figure.passage, words: figure.words, result: figure.result } }),
      reason: [expand(draft.reason), restsOnSearch && say('note.searched'), comparison].filter(Boolean).join(' '),
      suggestion: suggestionFor(draft),
    };
  });

  const shown = ruleBook.rules.filter(({ id }) => rows.some(({ rule, folded }) => rule === id && !folded));
  const warnings = [
    ...(setting ? noticesOn(setting, shown, ruleBook, language) : []),
    ...reading.warnings,
    ...steps.flatMap((step) => step.warnings),
    ...(ruleBook.starter ? [message('starter_rules')] : []),
  ];
  return {
    rows,
    summary: summary.map(expand),
    corrections: steps.flatMap(({ corrections }) => corrections).map((one) => ({ ...one, detail: expand(one.detail) })),
    warnings: warnings.filter(({ code }, index) => warnings.findIndex((other) => other.code === code) === index),
    steps: steps.map(({ usage }) => usage),
  };
}
