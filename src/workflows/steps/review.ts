import { z } from 'zod';
import { applyChanges, changesTo, TOKENS_A_CHANGE, type Change } from './changes.ts';
import type { Desk } from './desk.ts';
import type { Risk } from './extras.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import { remarkedOn, risksShape, risksText, TOKENS_A_RISK, type RiskRemark } from './risks.ts';
import type { Draft, StepResult, Table } from './table.ts';
import { Vetting } from './vetting.ts';

/** Step two sees the document and Compose's table with its risks, and nothing else. */
export async function review(desk: Desk, composed: Table): Promise<StepResult> {
  const { risks = [] } = composed;
  const risksWith = ([first]: Draft[]): Risk[] => (first === composed.rows[0] ? risks : []);
  const batches = await desk.cover<Draft, { changes: Change[]; risks?: RiskRemark[] }>({
    items: composed.rows,
    answerTokens: (rows) => 100 + rows.length * TOKENS_A_CHANGE + risksWith(rows).length * TOKENS_A_RISK,
    text: (rows, view) =>
      prompt('review', {
        view,
        context: asData(composed.context),
        table: jsonLines(rows),
        risks: risksText(risksWith(rows), desk.language),
        language: LANGUAGE_NAMES[desk.language],
      }),
    schema: (rows) =>
      z.object({ changes: changesTo(rows), ...risksShape(risksWith(rows)) }) as z.ZodType<{ changes: Change[] }>,
  });
  const vetting = new Vetting(desk, composed.context);
  const rows = applyChanges(composed.rows, batches, vetting, desk.language);
  const remarks = batches.flatMap(({ answer }) => answer.risks ?? []);
  const table = { ...composed, rows, risks: remarkedOn(risks, remarks, vetting, desk.language) };
  return { table, corrections: vetting.corrections, warnings: desk.warnings };
}
