import { z } from 'zod';
import { tidy, tidyLines } from '../../base/text.ts';
import type { SourceCheck } from '../../documents/sources/check.ts';
import { AmendmentAction, type DraftAmendment } from '../../domain/amendment.ts';
import type { Passage } from '../../domain/passage.ts';
import { listOrEmpty } from '../../domain/step-output.ts';

const textOrEmpty = z.preprocess((given) => given ?? '', z.string());

export const ModelAmendments = listOrEmpty(
  z.object({
    passage: z.preprocess((given) => given || null, z.string().nullable()),
    action: AmendmentAction,
    text: textOrEmpty,
    comment: textOrEmpty,
  }),
);

export type AmendmentFault = 'unknown_target' | 'unverified_wording' | 'borrowed_wording';

export interface AmendmentSources {
  check: SourceCheck;
  /** The passages that the model was shown. */
  shown: Passage[];
  /** The rule's texts and the deal's context. */
  known: string[];
  leaksPrecedent: (wording: string) => boolean;
  /** Called for whatever is left out, so that the log can say so. */
  onFault: (fault: AmendmentFault) => void;
}

/**
 * Checks a model's amendments. They stand or fall together, since half of them could leave the document contradicting
 * itself. Wording is drafting, so it may name a new clause or annex, and define a term.
 */
export function checkedAmendments(answered: DraftAmendment[], sources: AmendmentSources): DraftAmendment[] {
  const checked = answered.map((amendment) => checkedAmendment(amendment, sources));
  const fault = checked.find((one) => typeof one === 'string');
  if (fault) sources.onFault(fault);
  return fault ? [] : checked.flatMap((one) => (one && typeof one === 'object' ? one : []));
}

/** Null for one that changes nothing. */
function checkedAmendment(answered: DraftAmendment, sources: AmendmentSources): DraftAmendment | AmendmentFault | null {
  const { check, shown, known, leaksPrecedent, onFault } = sources;
  const target = shown.find(({ id }) => id === answered.passage?.replace(/^\[|\]$/g, ''));
  if (!target && (answered.passage || answered.action === 'delete')) return 'unknown_target';
  const lines = answered.action === 'delete' ? '' : withoutMarks(tidyLines(answered.text), target);
  const action = !target ? 'insert' : answered.action === 'replace' && !lines ? 'delete' : answered.action;
  const text = action === 'insert' && target ? lines : lines.trim();
  if (action === 'insert' ? !text : text === target?.text) return null;
  if (leaksPrecedent(text)) return 'borrowed_wording';
  const { isSound, statutes } = check.checkWording(text, known);
  if (!isSound) return 'unverified_wording';

  const comment = withoutMarks(tidy(answered.comment ?? ''));
  const isFit = check.check(comment, [...known, text]).removed.length === 0 && !leaksPrecedent(comment);
  if (!isFit) onFault('unverified_wording');
  return {
    passage: target?.id ?? null,
    action,
    text,
    ...(comment && isFit && { comment }),
    ...(statutes.length > 0 && { statutes }),
  };
}

/** Models copy a passage's id and clause number from the prompt, and neither is part of its text. */
function withoutMarks(text: string, target?: Passage): string {
  const plain = text.replace(/^\[p\d+\] ?| ?[[(]p\d+(?:, ?p\d+)*[\])]/g, '');
  const mark = `(${[target?.file, target?.clause].filter(Boolean).join(', ')}) `;
  return plain.startsWith(mark) ? plain.slice(mark.length) : plain;
}
