import { z } from 'zod';
import type { DraftFinding, Risk, StepResult, Table } from '../../domain/step-output.ts';
import { applyChanges, changesTo, TOKENS_A_CHANGE, type ProposedChange } from './changes.ts';
import { FindingChecker } from './finding-checker.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import { applyRiskRemarks, risksShape, risksText, TOKENS_A_RISK, type RiskRemark } from './risks.ts';
import type { StepSession } from './step-session.ts';
import { forModel } from './table.ts';

/** Step two sees the document and Compose's table with its risks, and nothing else. */
export async function review(session: StepSession, composed: Table): Promise<StepResult> {
  const { risks = [] } = composed;
  const risksWith = ([first]: DraftFinding[]): Risk[] => (first === composed.rows[0] ? risks : []);
  const batches = await session.askInBatches<DraftFinding, { changes: ProposedChange[]; risks?: RiskRemark[] }>({
    items: composed.rows,
    answerTokens: (rows) => 100 + rows.length * TOKENS_A_CHANGE + risksWith(rows).length * TOKENS_A_RISK,
    text: (rows, view) =>
      prompt('review', {
        view,
        context: asData(composed.context),
        table: jsonLines(rows.map(forModel)),
        risks: risksText(risksWith(rows), session.language),
        language: LANGUAGE_NAMES[session.language],
      }),
    schema: (rows) =>
      z.object({ changes: changesTo(rows), ...risksShape(risksWith(rows)) }) as z.ZodType<{
        changes: ProposedChange[];
      }>,
  });
  const checker = new FindingChecker(session, composed.context);
  const rows = applyChanges(composed.rows, batches, checker, session.language);
  const remarks = batches.flatMap(
    ({ answer, passages }) => answer.risks?.map((one) => ({ ...one, shown: passages })) ?? [],
  );
  const table = { ...composed, rows, risks: applyRiskRemarks(risks, remarks, checker, session.language) };
  return { table, corrections: checker.corrections, warnings: session.warnings };
}
