import { z } from 'zod';
import { shorten } from '../base/text.ts';
import { SourceCheck } from '../documents/sources/check.ts';
import { LONGEST_REMARK, Remark } from '../domain/remark.ts';
import { lastDraft } from '../reviews/plan.ts';
import { startReview, type StartDeps } from '../reviews/start.ts';
import { documentOf, DocumentRef, noDocument } from './documents.ts';
import { Refusal, tool, type Tool } from './tool.ts';

/** An agent can start a review. No tool validates, refuses or exports one. */
export function workflowTool(deps: StartDeps): Tool {
  const { store, workflows } = deps;
  return tool({
    name: 'workflow_start',
    description:
      'Starts the formal review of a contract or an HR policy, which a lawyer or HR then validates. ' +
      'The person must approve the start. The findings go on the document’s card, and not to you.',
    parameters: z.object({
      committee: z.enum(['200', '100', 'both']).optional().describe('For an HR policy: the joint committee'),
      headcount: z.int().min(1).optional().describe('For an HR policy: the number of workers'),
      document: DocumentRef,
      workflow: z
        .enum(workflows.map(({ name }) => name))
        .optional()
        .describe('Leave out unless the person named one'),
      context: Remark.default('').describe('Which party we are, and what is agreed, as the person said it'),
    }),
    effect: 'write',
    whyUnavailable: noDocument,
    async run({ document: named, ...request }, run) {
      // A review takes the id of the card that offered it, which then shows it.
      const { id, ref: _, ...document } = documentOf(run, named);
      if (await store.reviews.get(id))
        throw new Refusal('This document has a review already. Its card shows where it stands.');
      const { requester, language, lane, channel } = run.turn;
      // Sources named in a review's context count as verified. A model wrote this context, so check it first.
      const reading = await store.documents.reading(document);
      const context = shorten(
        new SourceCheck(reading.passages, language).check(request.context, [run.turn.text]).text,
        LONGEST_REMARK,
      );
      const earlier = run.turn.documents.slice(
        0,
        run.turn.documents.findIndex((one) => one.id === id),
      );
      const previous = (await lastDraft(store, earlier, reading))?.id;
      await startReview(deps, { ...request, previous, context, id, document, requester, language, lane, channel });
      return `The review has started, under the id ${id}.`;
    },
  });
}
