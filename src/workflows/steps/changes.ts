import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { speaking, type Say } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import type { Passage } from '../../documents/passage.ts';
import { Tick } from './checklist.ts';
import { orNone, ruleIds, Verdict, type Draft } from './table.ts';
import type { Vetting } from './vetting.ts';

/** Review and Validate do not rewrite the table. They return changes, which code applies and logs. */

const Kind = z.enum(['missed_clause', 'wrong_evidence', 'wrong_status', 'wrong_severity', 'wrong_reason']);

export type Change = Verdict & { rule: string; kind: z.infer<typeof Kind>; detail: string; elements: Tick[] };

export const TOKENS_A_CHANGE = 180;

export function changesTo(rows: Draft[]): z.ZodType<Change[]> {
  return z
    .array(z.object({ rule: ruleIds(rows), kind: Kind, detail: z.string(), elements: orNone(Tick), ...Verdict.shape }))
    .max(rows.length * 3);
}

export function applyChanges(
  rows: Draft[],
  batches: { answer: { changes: Change[] }; passages: Passage[] }[],
  vetting: Vetting,
  language: Language,
): Draft[] {
  const say = speaking(language);
  const all = batches.flatMap(({ answer, passages }) =>
    answer.changes.map((verdict) => ({ verdict, shown: passages })),
  );
  return rows.map((row) => {
    const changes = all.filter(({ verdict }) => verdict.rule === row.rule);
    const [first] = changes;
    if (!first) return row;
    const changed = keepingUnseenFault(row, vetting.row(row, changes), changes, say);
    if (isDeepStrictEqual(changed, row)) return row;

    const moves = [
      changed.status !== row.status && `${say(`status.${row.status}`)} → ${say(`status.${changed.status}`)}.`,
      changed.severity !== row.severity &&
        `${say(`severity.${row.severity}`)} → ${say(`severity.${changed.severity}`)}.`,
    ];
    const { text: detail, quoted } = vetting.remark(first.verdict.detail, changed);
    vetting.log(row.rule, first.verdict.kind, [...moves, detail].filter(Boolean).join(' '));
    return { ...changed, passages: [...new Set([...changed.passages, ...quoted])] };
  });
}

/** A reader who was shown only part of the document cannot clear a row of a fault that stands in another part. */
function keepingUnseenFault(row: Draft, changed: Draft, changes: { shown: Passage[] }[], say: Say): Draft {
  const isPass = ({ status }: Draft): boolean => status === 'compliant' || status === 'non_applicable';
  const seen = new Set(changes.flatMap(({ shown }) => shown.map(({ id }) => id)));
  if (isPass(row) || !isPass(changed) || row.passages.every((id) => seen.has(id))) return changed;
  return {
    ...row,
    status: 'needs_review',
    passages: [...new Set([...row.passages, ...changed.passages])],
    reason: [say('note.conflict'), row.reason, changed.reason].join(' '),
  };
}
