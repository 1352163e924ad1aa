import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Problem } from '../../base/problem.ts';
import { SourceCheck } from '../../documents/sources/check.ts';
import { splitAtMarks, type Fault } from '../../documents/sources/marks.ts';
import { AmendmentAction, type Amendment, type DraftAmendment } from '../../domain/amendment.ts';
import { FORM_FIELDS, formValueOf, Severity, Status, type Finding } from '../../domain/finding.ts';
import type { LawIndex } from '../../domain/law.ts';
import { amendedIn } from '../../domain/markup.ts';
import type { Proposal } from '../../domain/proposal.ts';
import type { ProposedCorrection } from '../../domain/proposed-correction.ts';
import { whereOf } from '../../domain/citations.ts';
import { translatorFor, type Say } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import type { AmendmentInput } from '../../workflows/amendments/edit.ts';
import { applyLawyerEdit, LawyerEditInput } from '../../workflows/lawyer-edit.ts';
import { checkedAmendments } from '../../workflows/steps/amendment-checker.ts';
import type { KnownReview } from './reviews.ts';

/** Turns a model's block into a correction that a validator can apply. It is tried on a copy, and nothing is stored. */

export type Unfit = 'form' | 'review' | 'target' | 'source' | 'same';

export interface CorrectionContext {
  reviews: KnownReview[];
  language: Language;
  law: LawIndex;
  /** What people wrote in the conversation, such as a counter-proposal. */
  said: string[];
  /** The source check, for a reason or a comment. */
  checkLine(text: string): { text: string; faults: Fault[] };
}

const words = z.string().trim().nullish();
const Block = z.strictObject({
  document: words,
  rule: words,
  title: words,
  status: Status.or(z.literal('missing')).nullish(),
  severity: Severity.nullish(),
  reason: words,
  accepted: words,
  comment: words,
  evidence: z.array(z.string()).nullish(),
  amendments: z
    .array(
      z.object({
        passage: z.string().nullish(),
        action: AmendmentAction.or(z.literal('withdraw')),
        text: z.string().nullish(),
        comment: words,
      }),
    )
    .nullish(),
});
type Block = z.infer<typeof Block>;

export function correctionFrom(json: string, context: CorrectionContext): ProposedCorrection | Unfit {
  const block = parseBlock(json);
  if (!block) return 'form';
  const known =
    context.reviews.find(({ ref }) => ref === block.document) ??
    context.reviews.find(({ ref }) => !block.document || ref.split('+').includes(block.document));
  if (!known?.proposal) return 'review';
  const { review, proposal, passages } = known;
  const before = itemsOf(proposal).find(({ rule }) => rule.toLowerCase() === block.rule?.toLowerCase());
  if (block.rule && !before) return 'target';

  const drafts = draftsOf(block, known, context);
  if (typeof drafts === 'string') return drafts;
  const evidence = block.evidence?.map((id) => reviewIdOf(id, known));
  if (evidence?.includes(undefined)) return 'target';
  const checked = (['title', 'reason', 'accepted', 'comment'] as const).flatMap((name) =>
    block[name] ? [[name, context.checkLine(block[name])] as const] : [],
  );
  if (checked.some(([, { faults }]) => faults.length > 0)) return 'source';
  const texts = Object.fromEntries(checked.map(([name, { text }]) => [name, text]));
  // The other side reads these. A model may also copy a mark from an earlier answer.
  const outgoing = [texts['comment'], ...drafts.written.flatMap(({ text, comment }) => [text, comment])];
  if (splitAtMarks(outgoing.join('\n')).some(({ isMark }) => isMark)) return 'source';
  const body = {
    version: review.version,
    ...(before && { rule: before.rule }),
    ...(block.status && { status: block.status }),
    ...(block.severity && { severity: block.severity }),
    ...texts,
    ...(evidence?.length && { evidence }),
    ...(block.amendments?.length && { amendments: merged(before?.amendments ?? [], drafts.written, drafts.withdrawn) }),
  };

  const input = LawyerEditInput.safeParse(body).data;
  if (!input) return 'form';
  const edit = { version: review.version + 1, by: { id: '', name: '' }, at: '' };
  let corrected: Proposal | null;
  try {
    corrected = applyLawyerEdit(input, { seen: proposal, latest: proposal, passages, language: review.language, edit });
  } catch (error) {
    if (error instanceof Problem) return 'form';
    throw error;
  }
  const after = corrected && itemsOf(corrected).find(({ rule }) => rule === corrected.edits?.at(-1)?.rule);
  if (!corrected || !after) return 'same';
  return {
    review: review.id,
    document: review.document.name,
    title: after.title,
    validator: review.validator,
    isValidated: review.stage.state === 'validated',
    changes: changesTo(after.rule, proposal, corrected, translatorFor(context.language)),
    amendments: after.amendments
      .filter((one) => !before?.amendments.some((old) => isDeepStrictEqual(old, one)))
      .map((one) => withStatutes(one, drafts.written)),
    body,
  };
}

function parseBlock(json: string): Block | undefined {
  try {
    return Block.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

/** A finding that is folded away can be corrected too. */
function itemsOf(proposal: Proposal): ReturnType<typeof amendedIn> {
  return [...amendedIn(proposal), ...proposal.rows.filter(({ folded }) => folded)];
}

function reviewIdOf(chatId: string, { chatIds }: KnownReview): string | undefined {
  const id = chatId.replace(/^\[|\]$/g, '');
  return [...chatIds].find(([, inChat]) => inChat === id)?.[0];
}

/** The wording passes the same check as a review's own amendments. */
function draftsOf(
  block: Block,
  known: KnownReview,
  { said, law }: CorrectionContext,
): { written: DraftAmendment[]; withdrawn: (string | null)[] } | Unfit {
  const { passages, review, proposal } = known;
  const written: DraftAmendment[] = [];
  const withdrawn: (string | null)[] = [];
  const row = proposal?.rows.find(({ rule }) => rule === block.rule);
  const faults: string[] = [];
  const sources = {
    check: new SourceCheck(passages, review.language, law),
    shown: passages,
    known: [...said, row?.requirement ?? '', row?.source ?? '', row?.suggestion ?? ''],
    leaksPrecedent: () => false,
    onFault: (fault: string) => void faults.push(fault),
  };
  for (const { passage: chatId, action, text, comment } of block.amendments ?? []) {
    const passage = chatId ? reviewIdOf(chatId, known) : null;
    if (passage === undefined) return 'target';
    const drafts =
      action === 'withdraw'
        ? []
        : checkedAmendments([{ passage, action, text: text ?? '', comment: comment ?? '' }], sources);
    // Wording that equals the document's own leaves that passage as it is.
    if (drafts.length === 0) withdrawn.push(passage);
    written.push(...drafts);
  }
  if (faults.length > 0) return faults.includes('unknown_target') ? 'target' : 'source';
  return { written, withdrawn };
}

/** A correction replaces all of a finding's amendments, so those that the model left alone are repeated as they are. */
function merged(existing: Amendment[], written: DraftAmendment[], withdrawn: (string | null)[]): AmendmentInput[] {
  const inputOf = ({ passage, action, text, comment }: DraftAmendment): AmendmentInput => ({
    passage,
    action,
    text,
    ...(comment && { comment }),
  });
  // A sentence may be reworded and also be followed by another, and those are two amendments.
  const replaces = (draft: DraftAmendment, old: Amendment): boolean =>
    draft.passage === old.passage && (draft.action === 'insert') === (old.action === 'insert');
  const inPlace = existing.flatMap((old) => {
    const successors = written.filter((draft) => replaces(draft, old));
    if (successors.length > 0) return successors;
    return old.off || withdrawn.includes(old.passage) ? { ...old, off: 'lawyer' as const } : old;
  });
  return [...new Set([...inPlace, ...written])].map((one) => ({ ...inputOf(one), ...('off' in one && { off: true }) }));
}

function withStatutes(amendment: Amendment, written: DraftAmendment[]): Amendment {
  const statutes = written.find(({ text }) => text === amendment.text)?.statutes;
  return statutes ? { ...amendment, statutes } : amendment;
}

/** Every field that would change, so that the validator applies nothing unseen. */
function changesTo(rule: string, before: Proposal, after: Proposal, say: Say): ProposedCorrection['changes'] {
  const [old, row] = [before, after].map(({ rows }) => rows.find((one) => one.rule === rule));
  if (!row) return [];
  return FORM_FIELDS.flatMap(({ name, label, note, choices }) => {
    const shown = (finding: Finding): string => {
      const value = name === 'evidence' ? whereOf(finding.evidence) : formValueOf(finding, name);
      const choice = choices?.find(([one]) => one === value);
      return choice ? say(choice[1]) : value;
    };
    const isSame = old ? formValueOf(old, name) === formValueOf(row, name) : name === 'title' || !shown(row);
    const value = old && choices ? `${shown(old)} → ${shown(row)}` : shown(row);
    return isSame ? [] : { label: say(name === 'evidence' ? 'proposed.evidence' : (note ?? label)), value };
  });
}
