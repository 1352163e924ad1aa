import { z } from 'zod';
import { Severity } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import { listOrEmpty, type Risk } from '../../domain/step-output.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { ModelAmendments } from './amendment-checker.ts';
import type { FindingChecker } from './finding-checker.ts';
import { jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';

/** The later steps check the risks outside the rules. They may regrade or doubt one, and only a lawyer strikes it out. */

const Remark = z.object({ number: z.int(), detail: z.string(), severity: Severity, amendments: ModelAmendments });
export type RiskRemark = z.infer<typeof Remark>;

export const TOKENS_A_RISK = 150;

export function risksShape(risks: Risk[]): { risks?: z.ZodType<RiskRemark[]> } {
  return risks.length > 0 ? { risks: listOrEmpty(Remark) } : {};
}

export function risksText(risks: Risk[], language: Language): string {
  const numbered = jsonLines(risks.map((risk, index) => ({ number: index + 1, ...risk })));
  return risks.length > 0 ? `\n${prompt('risks', { risks: numbered, language: LANGUAGE_NAMES[language] })}\n` : '';
}

export function applyRiskRemarks(
  risks: Risk[],
  remarks: (RiskRemark & { shown: Passage[] })[],
  checker: FindingChecker,
  language: Language,
): Risk[] {
  const say = translatorFor(language);
  return risks.map((risk, index) => {
    const remark = remarks.find(({ number }) => number === index + 1);
    if (!remark) return risk;
    const { text, quoted } = checker.remarkOnRisk(remark.detail, risk);
    const move =
      remark.severity !== risk.severity &&
      `${say(`severity.${risk.severity}`)} → ${say(`severity.${remark.severity}`)}.`;
    checker.log(
      null,
      'wrong_risk',
      say('labelled', { label: risk.title, value: [move, text].filter(Boolean).join(' ') }),
    );
    const mended = checker.amendments(remark.amendments, remark.shown, null, risk.amendments);
    return {
      ...risk,
      amendments: mended.length > 0 ? mended : risk.amendments,
      severity: remark.severity,
      passages: [...new Set([...risk.passages, ...quoted])],
    };
  });
}
