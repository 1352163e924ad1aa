import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { DraftAmendment } from '../../domain/amendment.ts';
import type { Passage } from '../../domain/passage.ts';
import { ChecklistAnswer, listOrEmpty, ModelVerdict, type DraftFinding } from '../../domain/step-output.ts';
import { translatorFor, type Say } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { ModelAmendments } from './amendment-checker.ts';
import type { FindingChecker } from './finding-checker.ts';
import { ruleIds } from './table.ts';

/** Review and Validate do not rewrite the table. They return changes, which code applies and logs. */

const Kind = z.enum([
  'missed_clause',
  'wrong_evidence',
  'wrong_status',
  'wrong_severity',
  'wrong_reason',
  'wrong_amendment',
]);

export type ProposedChange = ModelVerdict & {
  rule: string;
  kind: z.infer<typeof Kind>;
  detail: string;
  elements: ChecklistAnswer[];
  amendments?: DraftAmendment[];
};

export const TOKENS_A_CHANGE = 260;

export function changesTo(rows: DraftFinding[]): z.ZodType<ProposedChange[]> {
  return z
    .array(
      z.object({
        rule: ruleIds(rows),
        kind: Kind,
        detail: z.string(),
        elements: listOrEmpty(ChecklistAnswer),
        ...ModelVerdict.shape,
        amendments: ModelAmendments,
      }),
    )
    .max(rows.length * 3);
}

export function applyChanges(
  rows: DraftFinding[],
  batches: { answer: { changes: ProposedChange[] }; passages: Passage[] }[],
  checker: FindingChecker,
  language: Language,
): DraftFinding[] {
  const say = translatorFor(language);
  const all = batches.flatMap(({ answer, passages }) =>
    answer.changes.map((verdict) => ({ verdict, shown: passages })),
  );
  return rows.map((row) => {
    const changes = all.filter(({ verdict }) => verdict.rule === row.rule);
    const [first] = changes;
    if (!first) return row;
    const changed = keepingUnseenFault(row, checker.finding(row, changes), changes, say);
    if (isDeepStrictEqual(changed, row)) return row;

    const moves = [
      changed.status !== row.status && `${say(`status.${row.status}`)} → ${say(`status.${changed.status}`)}.`,
      changed.severity !== row.severity &&
        `${say(`severity.${row.severity}`)} → ${say(`severity.${changed.severity}`)}.`,
    ];
    const { text: detail, quoted } = checker.remark(first.verdict.detail, changed);
    checker.log(row.rule, first.verdict.kind, [...moves, detail].filter(Boolean).join(' '));
    return { ...changed, passages: [...new Set([...changed.passages, ...quoted])] };
  });
}

/** A call that saw only part of the document cannot clear a finding whose evidence is in another part. */
function keepingUnseenFault(
  row: DraftFinding,
  changed: DraftFinding,
  changes: { shown: Passage[] }[],
  say: Say,
): DraftFinding {
  const isPass = ({ status }: DraftFinding): boolean => status === 'compliant' || status === 'non_applicable';
  const seen = new Set(changes.flatMap(({ shown }) => shown.map(({ id }) => id)));
  if (isPass(row) || !isPass(changed) || row.passages.every((id) => seen.has(id))) return changed;
  return {
    ...row,
    status: 'needs_review',
    passages: [...new Set([...row.passages, ...changed.passages])],
    reason: [say('note.conflict'), row.reason, changed.reason].join(' '),
  };
}
