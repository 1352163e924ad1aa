import { message, speaking } from '../../cards/texts/index.ts';
import { inLanguage } from '../base/language.ts';
import { citationOf, evidenceFrom, expandCitations, type Evidence } from '../documents/citation.ts';
import { flawsIn } from '../documents/flaws.ts';
import type { Reading } from '../documents/passage.ts';
import { profileOf } from '../documents/profile/profile.ts';
import type { Verdict } from '../judge/lesson.ts';
import { misfitsOf } from './fit.ts';
import type { Proposal, Review, Row, StepUsage } from './review.ts';
import { Severity } from './rule-book.ts';
import { basisOf, isAside, noticesOn } from './setting.ts';
import { comparisonText } from './steps/bounds.ts';
import type { Composed } from './steps/compose.ts';
import type { Term } from './steps/extras.ts';
import { isMissing, type Draft, type StepResult } from './steps/table.ts';
import type { Validated } from './steps/validate.ts';

/** What is saved after each step. */
export interface StepOutputs {
  compose: Composed & {
    usage: StepUsage;
    byJudge?: boolean;
    /** The model's name in the pool, so that another can review it. */
    author?: string | undefined;
    /** The judge's sure verdicts beside the model's. No later step sees them. */
    sure?: [rule: string, verdict: Verdict][];
  };
  review: StepResult & { usage: StepUsage };
  validate: Validated & { usage: StepUsage };
}

/** Turns the last step's table into what people read. This is where passage ids become quotes. */
export function proposalFrom(
  review: Pick<Review, 'language' | 'ruleBook' | 'setting' | 'kind' | 'side'>,
  reading: Reading,
  outputs: StepOutputs,
): Proposal {
  const { language, ruleBook, setting } = review;
  const say = speaking(language);
  const passages = new Map(reading.passages.map((passage) => [passage.id, passage]));
  const expand = (text: string): string =>
    expandCitations(text, (id) => {
      const passage = passages.get(id);
      return passage && citationOf(passage, say);
    });
  const quotesOf = (ids: string[]): Evidence[] =>
    ids.flatMap((id) => passages.get(id) ?? []).map((passage) => evidenceFrom(passage, say));
  const steps = [outputs.compose, outputs.review, outputs.validate];
  const { table, summary } = outputs.validate;
  const sure = new Map(outputs.compose.sure);
  const suggestions = new Map(outputs.compose.suggestions);

  // A redline puts the wording in place of the first quote. So Compose's holds only while that quote is the same.
  const writtenFor = new Map(outputs.compose.table.rows.map(({ rule, passages: [first] }) => [rule, first]));
  const withItsQuoteFirst = (draft: Draft): Draft => {
    const own = suggestions.get(draft.rule) && writtenFor.get(draft.rule);
    return own && draft.passages.includes(own) ? { ...draft, passages: [...new Set([own, ...draft.passages])] } : draft;
  };
  const suggestionFor = (draft: Draft): string => {
    const proposed = (draft.passages[0] === writtenFor.get(draft.rule) && suggestions.get(draft.rule)) || '';
    if (draft.status !== 'non_compliant' && !isMissing(draft)) return draft.status === 'needs_review' ? proposed : '';
    const preferred = ruleBook.rules.find(({ id }) => id === draft.rule)?.wording ?? '';
    return proposed || inLanguage(preferred, reading.language ?? language);
  };

  const rows = table.rows.map(withItsQuoteFirst).map((draft): Row => {
    const { rule, title, requirement, source, status, severity } = draft;
    const cited = quotesOf(draft.passages);
    const definition = ruleBook.rules.find(({ id }) => id === rule);
    const { figure } = draft;
    const comparison = figure && definition?.bound && comparisonText(figure, definition.bound, language);
    const isSilent = cited.length === 0 && (status === 'non_applicable' || !!outputs.compose.byJudge);
    const judged = sure.get(rule);
    return {
      rule,
      title,
      requirement,
      source,
      status,
      severity,
      missing: isMissing(draft),
      evidence: cited,
      folded: isSilent && !!definition && isAside(definition, setting),
      basis: definition ? basisOf(definition, setting, language) : null,
      ...(figure && { figure: { passage: figure.passage, words: figure.words, result: figure.result } }),
      reason: [expand(draft.reason), comparison].filter(Boolean).join(' '),
      suggestion: suggestionFor(draft),
      ...(draft.confidence !== undefined && { confidence: draft.confidence }),
      ...(judged && status !== judged && status !== 'needs_review' && { dissent: judged }),
      ...(definition?.fallback && { fallback: inLanguage(definition.fallback, reading.language ?? language) }),
      ...(draft.conflict.length > 0 && { conflict: draft.conflict }),
      ...(draft.elements &&
        cited.length > 0 && {
          elements: draft.elements.map(({ number, state, passages: ids }) => ({
            text: draft.checklist?.[number - 1] ?? '',
            state,
            evidence: quotesOf(ids),
          })),
        }),
    };
  });

  const terms = outputs.compose.extras?.terms ?? termsByCode(reading);
  const risks = (outputs.compose.extras?.risks ?? table.risks ?? []).toSorted(
    (a, b) => Severity.options.indexOf(a.severity) - Severity.options.indexOf(b.severity),
  );
  const shown = ruleBook.rules.filter(({ id }) => rows.some(({ rule, folded }) => rule === id && !folded));
  const warnings = [
    ...misfitsOf(review, reading),
    ...(setting ? noticesOn(setting, shown, ruleBook, language) : []),
    ...reading.warnings,
    ...steps.flatMap((step) => step.warnings),
    ...(ruleBook.starter ? [message('starter_rules')] : []),
  ];
  return {
    rows,
    summary: summary.map(expand),
    risks: risks.map(({ passages: ids, ...risk }) => ({
      ...risk,
      reason: expand(risk.reason),
      evidence: quotesOf(ids),
    })),
    terms: terms.flatMap(({ passage, ...term }) => quotesOf([passage]).map((evidence) => ({ ...term, evidence }))),
    flaws: flawsIn(reading).map(({ passage, ...flaw }) => ({ ...flaw, evidence: evidenceFrom(passage, say) })),
    corrections: steps.flatMap(({ corrections }) => corrections).map((one) => ({ ...one, detail: expand(one.detail) })),
    warnings: warnings.filter(({ code }, index) => warnings.findIndex((other) => other.code === code) === index),
    steps: steps.map(({ usage }) => usage),
  };
}

/** Where no model gives the key terms, code still knows two. */
function termsByCode(reading: Reading): Term[] {
  const { parties, law } = profileOf(reading);
  return [
    ...parties.map(({ name, passage }): Term => ({ name: 'party', words: name, passage })),
    ...(law?.isChosen ? [{ name: 'law', words: '', passage: law.passage } as const] : []),
  ];
}
