import { offerCard } from '../../cards/offer.ts';
import { reviewCard } from '../../cards/review.ts';
import { message } from '../../cards/texts/index.ts';
import { isOperator } from '../base/person.ts';
import { definitionOf } from '../workflows/definitions.ts';
import { exportReview } from '../workflows/exports/export.ts';
import { findingsOf } from '../workflows/standing.ts';
import { send } from './chat.ts';
import { threadOf, type Content } from './delivery.ts';
import type { Round } from './round.ts';

export async function drawReview(round: Round, content: Extract<Content, { type: 'review' }>): Promise<void> {
  const { store, people } = round.chat;
  const { id, subject, language, user } = round.delivery;
  const review = await store.reviews.get(subject);
  const proposal = review && !('step' in review.stage) ? await store.reviews.proposal(review) : null;
  // People join conversations, so this is asked anew whenever findings are about to be shown.
  if (proposal || !review) await round.keepFromOutsiders();

  const hasHolders = !!review && (await people.holdersOf(definitionOf(review.workflow).validator)).length > 0;
  const card = review
    ? reviewCard({
        card: id,
        review,
        result: proposal && { proposal, findings: findingsOf(proposal.rows) },
        page: content.version === review.version ? content.page : 0,
        site: round.chat.site,
        hasValidators: hasHolders || isOperator(user),
        canShare: hasHolders && id === subject && round.delivery.place.isDirect,
      })
    : offerCard(id, content.offer, language);
  // The start of a review answers a click, and so is shown at once.
  const isProgress = review?.stage.state === 'running' && (!!review.progress || review.stage.step !== 'compose');
  await round.show([{ key: 'card', card, isProgress }]);
  if (id !== subject) return;

  const thread = threadOf(round.delivery);
  if (content.offer.document.format !== 'several') await round.carryOver([{ ...content.offer.document, id }]);
  // Validating, on whichever surface, brings the report into the thread where the file was dropped.
  if (review?.stage.state === 'validated') {
    const report = { type: 'export', format: 'docx', version: review.version, actor: review.stage.by.id } as const;
    await send(round.chat, {
      ...thread,
      id: `${id}-report-${review.version}`,
      user,
      language: review.language,
      content: report,
    });
  }
}

export async function drawExport(
  round: Round,
  { format, version, actor }: Extract<Content, { type: 'export' }>,
): Promise<void> {
  const { gate, store } = round.chat;
  const { id, subject } = round.delivery;
  const cause = await round.upload(format, async () =>
    exportReview(await gate.release(subject, version), format, { id: actor }, store.audit),
  );
  if (!cause) return;
  await send(round.chat, {
    ...round.delivery,
    id: `${id}-failed`,
    content: { type: 'notice', message: message('card.undelivered', { cause }) },
  });
}
