import { z } from 'zod';
import { applyChanges, changesTo, TOKENS_A_CHANGE } from './changes.ts';
import type { Desk } from './desk.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import type { StepResult, Table } from './table.ts';
import { Vetting } from './vetting.ts';

/** Step two sees the document and Compose's table, and nothing else. */
export async function review(desk: Desk, composed: Table): Promise<StepResult> {
  const batches = await desk.cover({
    items: composed.rows,
    answerTokens: (rows) => 100 + rows.length * TOKENS_A_CHANGE,
    text: (rows, view) =>
      prompt('review', {
        view,
        context: asData(composed.context),
        table: jsonLines(rows),
        language: LANGUAGE_NAMES[desk.language],
      }),
    schema: (rows) => z.object({ changes: changesTo(rows) }),
  });
  const vetting = new Vetting(desk, composed.context);
  const rows = applyChanges(composed.rows, batches, vetting, desk.language);
  return { table: { ...composed, rows }, corrections: vetting.corrections, warnings: desk.warnings };
}
