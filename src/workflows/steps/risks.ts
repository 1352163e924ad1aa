import { z } from 'zod';
import { speaking } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { Severity } from '../rule-book.ts';
import type { Risk } from './extras.ts';
import { jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import { orNone } from './table.ts';
import type { Vetting } from './vetting.ts';

/** The later steps check the risks outside the rules. They may regrade or doubt one, and only a lawyer strikes it out. */

const Remark = z.object({ number: z.int(), detail: z.string(), severity: Severity });
export type RiskRemark = z.infer<typeof Remark>;

export const TOKENS_A_RISK = 80;

export function risksShape(risks: Risk[]): { risks?: z.ZodType<RiskRemark[]> } {
  return risks.length > 0 ? { risks: orNone(Remark) } : {};
}

export function risksText(risks: Risk[], language: Language): string {
  const numbered = jsonLines(risks.map((risk, index) => ({ number: index + 1, ...risk })));
  return risks.length > 0 ? `\n${prompt('risks', { risks: numbered, language: LANGUAGE_NAMES[language] })}\n` : '';
}

export function remarkedOn(risks: Risk[], remarks: RiskRemark[], vetting: Vetting, language: Language): Risk[] {
  const say = speaking(language);
  return risks.map((risk, index) => {
    const remark = remarks.find(({ number }) => number === index + 1);
    if (!remark) return risk;
    const { text, quoted } = vetting.remarkOnRisk(remark.detail, risk);
    const move =
      remark.severity !== risk.severity &&
      `${say(`severity.${risk.severity}`)} → ${say(`severity.${remark.severity}`)}.`;
    vetting.log(
      null,
      'wrong_risk',
      say('labelled', { label: risk.title, value: [move, text].filter(Boolean).join(' ') }),
    );
    return { ...risk, severity: remark.severity, passages: [...new Set([...risk.passages, ...quoted])] };
  });
}
