import { z } from 'zod';
import { ownerOf } from '../base/person.ts';
import { shorten } from '../base/text.ts';
import { SourceCheck } from '../documents/sources/check.ts';
import type { Store } from '../store/store.ts';
import { CONTRACT_REVIEW, WorkflowName } from '../workflows/definitions.ts';
import { LONGEST_REMARK, Remark, type Engine } from '../workflows/engine.ts';
import { documentOf, DocumentRef, noDocument } from './documents.ts';
import { Refusal, tool, type Tool } from './tool.ts';

/** An agent can start a review. No tool validates, refuses or exports one. */
export function workflowTool({ reviews, preferences, documents, deliveries }: Store, engine: Engine): Tool {
  return tool({
    name: 'workflow_start',
    description:
      'Starts the formal review of a contract or an HR policy, which a lawyer or HR then validates. ' +
      'The person must approve the start. The findings go on the document’s card, and not to you.',
    parameters: z.object({
      committee: z.enum(['200', '100', 'both']).optional().describe('For an HR policy: the joint committee'),
      headcount: z.int().min(1).optional().describe('For an HR policy: the number of workers'),
      document: DocumentRef,
      workflow: WorkflowName.default(CONTRACT_REVIEW.name),
      context: Remark.default('').describe('Which party we are, and what is agreed, as the person said it'),
    }),
    effect: 'write',
    obstacle: noDocument,
    async run({ document: named, ...request }, run) {
      // A review takes the id of the card that offered it, which then shows it.
      const { id, ref: _, ...document } = documentOf(run, named);
      if (await reviews.get(id))
        throw new Refusal('This document has a review already. Its card shows where it stands.');
      const { requester, language, lane, channel } = run.turn;
      // A review's context vouches for what it cites, and this one is a model's.
      const { passages } = await documents.reading(document);
      const context = shorten(
        new SourceCheck(passages, language).check(request.context, [run.turn.text]).text,
        LONGEST_REMARK,
      );
      const { employer } = await preferences.of(channel ?? ownerOf(requester));
      const { content } = (await deliveries.get(id)) ?? {};
      await engine.start({
        ...employer,
        ...request,
        book: 'auto',
        previous: content?.type === 'review' ? content.offer.previous?.id : undefined,
        context,
        id,
        document,
        requester,
        language,
        lane,
        channel,
      });
      return `The review has started, under the id ${id}.`;
    },
  });
}
