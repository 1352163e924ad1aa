import { offerCard } from '../../cards/offer.ts';
import { reviewCard } from '../../cards/review.ts';
import { isOperator } from '../base/person.ts';
import { exportReview } from '../workflows/exports/export.ts';
import { isHeld } from '../workflows/gate.ts';
import { findingsOf } from '../workflows/standing.ts';
import { send } from './chat.ts';
import { threadOf, type Content } from './delivery.ts';
import type { Round } from './round.ts';

export async function drawReview(round: Round, content: Extract<Content, { type: 'review' }>): Promise<void> {
  const { store, people } = round.chat;
  const { id, subject, language, user } = round.delivery;
  const review = await store.reviews.get(subject);
  // The card that has the review's own id is its requester's. The others are copies for validators.
  const isShown = review && !('step' in review.stage) && !(id === subject && isHeld(review));
  const proposal = isShown ? await store.reviews.proposal(review) : null;
  // People join conversations, so this is asked anew whenever findings are about to be shown.
  if (proposal || !review) await round.keepFromOutsiders();

  const hasHolders = !!review && (await people.holdersOf(review.validator)).length > 0;
  const card = review
    ? reviewCard({
        card: id,
        review,
        result: proposal && { proposal, findings: findingsOf(proposal.rows) },
        page: content.version >= (review.drafted ?? review.version) ? content.page : 0,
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

export function drawExport(
  round: Round,
  { format, version, actor }: Extract<Content, { type: 'export' }>,
): Promise<void> {
  const { gate, store } = round.chat;
  return round.export(format, async () =>
    exportReview(await gate.release(round.delivery.subject, version), format, { id: actor }, store),
  );
}
