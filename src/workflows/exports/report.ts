import { isOperator } from '../../base/person.ts';
import type { Severity } from '../../domain/finding.ts';
import { editorsOf, type Proposal, type StepChange } from '../../domain/proposal.ts';
import type { Advice } from '../../domain/review.ts';
import { bookText, comparisonLines, sectionsOf, type Section } from '../../domain/sections.ts';
import { isOpen, rankFindings, type RankedFindings, type Standing } from '../../domain/standing.ts';
import { summaryByCode } from '../../domain/summary.ts';
import { formatTime, translateMessage, translatorFor, type Say } from '../../texts/index.ts';
import { inLanguage, type Language } from '../../texts/language.ts';
import type { ValidatedReview } from '../gate.ts';
import { isTrial } from '../view.ts';

/** What every export says, in the reader's language, whatever its format. */
export interface Report extends RankedFindings {
  language: Language;
  say: Say;
  title: string;
  document: string;
  /** That an AI produced it, and who validated it. */
  notice: string;
  /** When it was validated. */
  date: string;
  advice: Advice | undefined;
  facts: [label: string, value: string][];
  summary: string[];
  /** The lines of the summary that only repeat a finding's title and reason. */
  restatements: string[];
  risks: NonNullable<Proposal['risks']>;
  /** Those other than the risks. */
  sections: Section[];
  warnings: string[];
  corrections: StepChange[];
  /** The notice in machine-readable form, for the file's properties. */
  metadata: Record<string, string>;
}

export const COLOURS: Record<Standing, { ink: string; fill: string }> = {
  non_compliant: { ink: '9B1C1C', fill: 'FDE8E8' },
  missing: { ink: '9B1C1C', fill: 'FDE8E8' },
  needs_review: { ink: '8A5A00', fill: 'FEF3D7' },
  accepted: { ink: '1D4F91', fill: 'E4EDF9' },
  compliant: { ink: '1E6B3A', fill: 'E3F4E8' },
  non_applicable: { ink: '555555', fill: 'EFEFEF' },
};
export const SEVERITY_COLOURS: Record<Severity, { ink: string; fill: string }> = {
  high: COLOURS.non_compliant,
  medium: COLOURS.needs_review,
  low: COLOURS.non_applicable,
};

/** IPTC's term for content made by a generative model, which C2PA and others read. */
export const AI_SOURCE_TYPE = 'http://cv.iptc.org/newscodes/digitalsourcetype/trainedAlgorithmicMedia';

export function reportOf({ review, definition, proposal, validator, validatedAt }: ValidatedReview): Report {
  const { id, version, language, document, context, side } = review;
  const say = translatorFor(language, review.validator);
  const name = isOperator(validator.id) ? say('export.operator', { name: validator.name }) : validator.name;
  const notice = say('export.notice', { name });
  const findings = rankFindings(proposal.rows);
  const folded = findings.folded.length > 0 ? [say('card.folded', { titles: findings.folded.join(' · ') })] : [];
  const models = new Set(proposal.steps.filter(({ calls }) => calls > 0).map(({ model }) => model));
  const editors = editorsOf(proposal);
  const title = inLanguage(definition.texts.title, language);
  const { risks = [] } = proposal;
  const facts: Report['facts'] = [
    [say('export.document'), document.name],
    [say('context'), context],
    [say('export.rule_book'), bookText(review, language)],
    [say('form.side'), side ? say(`side.${side}`) : ''],
    [say('export.validator'), name],
    [say('export.validated_at'), formatTime(validatedAt, language)],
    [say('export.authorship'), editors.length > 0 ? say('export.edited', { names: editors.join(', ') }) : ''],
    [say('export.models'), [...models].join(', ')],
    [say('export.reader'), say(`reader.${document.reader}`)],
    [say('export.reference'), say('export.version', { id, version })],
    [say('export.hash'), document.sha256],
  ];
  return {
    ...findings,
    language,
    say,
    title: isTrial(proposal) ? say('export.trial_title', { title }) : title,
    document: document.name,
    notice,
    date: formatTime(validatedAt, language),
    advice: review.stage.state === 'validated' ? review.stage.advice : undefined,
    facts: facts.filter(([, value]) => value),
    summary: [...proposal.summary, ...comparisonLines(proposal, findings.rows, say)],
    restatements: restatementsIn(proposal, language),
    risks,
    sections: sectionsOf(proposal, language).filter((section) => section.name !== 'risks'),
    warnings: [...proposal.warnings.map((warning) => translateMessage(language, warning)), ...folded],
    corrections: proposal.corrections,
    metadata: {
      AIGenerated: 'true',
      AINotice: notice,
      DigitalSourceType: AI_SOURCE_TYPE,
      ValidatedBy: validator.name,
      ValidatedAt: validatedAt.toISOString(),
      DocumentSHA256: document.sha256,
      Review: `${id}/${version}`,
      Trial: String(isTrial(proposal)),
    },
  };
}

function restatementsIn(proposal: Proposal, language: Language): string[] {
  const say = translatorFor(language);
  const points = [...proposal.rows.filter(isOpen), ...(proposal.risks ?? [])];
  if (points.length === 0) return [];
  const byCode = summaryByCode(proposal, language);
  const whole = points.map(({ title, reason }) => say('labelled', { label: title, value: reason }));
  return proposal.summary.filter((line) => byCode.includes(line) || whole.some((text) => text.startsWith(line)));
}
