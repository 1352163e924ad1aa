import { z } from 'zod';
import { worstFirst } from '../../domain/standing.ts';
import {
  ModelVerdict,
  type DraftFinding,
  type Risk,
  type StepResult,
  type Table,
  type Validated,
} from '../../domain/step-output.ts';
import { applyChanges, changesTo, TOKENS_A_CHANGE, type ProposedChange } from './changes.ts';
import { FindingChecker } from './finding-checker.ts';
import { asData, jsonLines, LANGUAGE_NAMES, prompt } from './prompts.ts';
import type { StepSession } from './step-session.ts';
import { forModel, isMissing } from './table.ts';

const MAX_LINES = 5;
const SUMMARY_TOKENS = 400;
/** A sixth line is dropped, and is not worth another call. */
const Summary = z.array(z.string()).min(1).meta({ maxItems: MAX_LINES });

/** Step three sees the document and both earlier tables. It gives the final table and the summary. */
export async function validate(
  session: StepSession,
  composed: Table,
  reviewed: Omit<StepResult, 'warnings'>,
): Promise<Validated> {
  const language = LANGUAGE_NAMES[session.language];
  const { risks = [] } = reviewed.table;
  const remarks = reviewed.corrections
    .filter(({ kind }) => kind === 'wrong_risk')
    .map(({ detail }) => ({ remark: detail }));
  const outside =
    risks.length > 0
      ? `\nRisks outside the rules, and the second reader's remarks on them:\n${jsonLines([...risks, ...remarks])}\n`
      : '';
  const correctionsTo = (rows: DraftFinding[]): object[] =>
    reviewed.corrections
      .filter(({ rule }) => rows.some((row) => row.rule === rule))
      .map(({ rule, kind, detail }) => {
        const row = composed.rows.find((one) => one.rule === rule);
        const amendments = kind === 'wrong_amendment' ? row?.amendments : undefined;
        return { rule, kind, detail, first: { ...ModelVerdict.parse(row), amendments } };
      });

  const batches = await session.askInBatches<DraftFinding, { changes: ProposedChange[]; summary?: string[] }>({
    items: reviewed.table.rows,
    answerTokens: (rows) => SUMMARY_TOKENS + rows.length * TOKENS_A_CHANGE,
    text: (rows, view, isOnlyCall) =>
      prompt('validate', {
        view,
        context: asData(composed.context),
        table: jsonLines(rows.map(forModel)),
        corrections: jsonLines(correctionsTo(rows)),
        risks: isOnlyCall ? outside : '',
        summary: isOnlyCall ? `\n${prompt('summary', { language })}` : '',
        language,
      }),
    schema: (rows, isOnlyCall) =>
      isOnlyCall ? z.object({ changes: changesTo(rows), summary: Summary }) : z.object({ changes: changesTo(rows) }),
  });

  const checker = new FindingChecker(session, composed.context);
  const rows = applyChanges(reviewed.table.rows, batches, checker, session.language);
  const lines = batches[0]?.answer.summary ?? (await summarise(session, rows, risks));
  const summary = lines
    .filter((line) => line.trim())
    .slice(0, MAX_LINES)
    .map((line) => checker.summaryLine(line, rows, risks));
  return { table: { ...reviewed.table, rows }, summary, corrections: checker.corrections, warnings: session.warnings };
}

/** When no call saw the whole table, one more does. If even that does not fit, it sees the gravest rows. */
async function summarise(session: StepSession, table: DraftFinding[], risks: Risk[]): Promise<string[]> {
  const outside = risks.map(({ title, severity, reason }) => ({ title, severity, reason }));
  const rows = table
    .map((row) => ({
      title: row.title,
      status: row.status,
      missing: isMissing(row),
      severity: row.severity,
      reason: row.reason,
    }))
    .toSorted(worstFirst);
  const task = (): string =>
    `The document is not repeated here. The final table:\n${jsonLines(rows)}\n\nRisks outside the rules:\n${jsonLines(outside)}\n\n${prompt('summary', { language: LANGUAGE_NAMES[session.language] })}`;
  const fitted = (): string => {
    while (rows.length > 1 && session.overhead(task(), SUMMARY_TOKENS) > session.context)
      (outside.length > rows.length ? outside : rows).pop();
    return task();
  };
  return (await session.askWithoutDocument(fitted, z.object({ summary: Summary }), SUMMARY_TOKENS)).summary;
}
