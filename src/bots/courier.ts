import { noticeCard, type Card } from '../../cards/card.ts';
import { signInCard, uploadCard } from '../../cards/links.ts';
import { foundCard } from '../../cards/settings/data.ts';
import { draftsCard } from '../../cards/settings/learning.ts';
import { importCard } from '../../cards/settings/rule-books.ts';
import { skillCard } from '../../cards/settings/skills.ts';
import { speaking, tell } from '../../cards/texts/index.ts';
import type { Leased } from '../store/deliveries.ts';
import { LINK_MINUTES } from '../store/sign-ins.ts';
import type { Chat } from './chat.ts';
import { offersUpload, type Content } from './delivery.ts';
import { drawBatch, drawGrid } from './draw-batch.ts';
import { drawExport, drawReview } from './draw-review.ts';
import { drawTurn } from './draw-turn.ts';
import { personIdOf, RateLimited, Rejected, type PlatformName } from './platform.ts';
import { Round } from './round.ts';
import { signInLink } from './sign-in.ts';

const RENEW_EVERY_MS = 5000;
const LONGEST_WAIT_MS = 300_000;

/** The job's processor: shows the current state of a delivery, again and again until it has not changed. */
export async function deliver(chat: Chat, id: string): Promise<void> {
  const { deliveries } = chat.store;
  const leased = await deliveries.lease(id, Object.keys(chat.platforms) as PlatformName[]);
  if (!leased) return;
  const renewal = setInterval(() => void deliveries.renew(leased).catch(() => null), RENEW_EVERY_MS);
  try {
    for (let current: Leased | null = leased; current; current = await deliveries.renew(leased)) {
      const round = new Round(chat, current);
      await draw(round);
      if (!(await deliveries.settle(current, round.staysDue || round.heldForMs > 0))) continue;
      if (round.heldForMs > 0) await chat.jobs.add('delivery', { id }, { delayMs: round.heldForMs });
      return;
    }
  } catch (error) {
    const wait =
      error instanceof RateLimited ? error.retryAfterMs : Math.min(1000 * 2 ** leased.failures, LONGEST_WAIT_MS);
    chat.log[error instanceof RateLimited ? 'debug' : 'warn']({ err: error, delivery: id, wait }, 'a delivery waits');
    await deliveries.postpone(leased, wait);
    await chat.jobs.add('delivery', { id }, { delayMs: wait + 20 });
  } finally {
    clearInterval(renewal);
  }
}

async function draw(round: Round): Promise<void> {
  const { id, content } = round.delivery;
  try {
    if (content.type === 'review') return await drawReview(round, content);
    if (content.type === 'export') return await drawExport(round, content);
    if (content.type === 'batch') return await drawBatch(round, content);
    if (content.type === 'grid') return await drawGrid(round, content);
    if (content.type === 'turn') return await drawTurn(round);
    await round.show([{ key: 'card', card: await cardOf(round, content), isProgress: content.type === 'reading' }]);
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    round.chat.log.error({ err: error, delivery: id }, 'the platform rejected a delivery');
  }
}

async function cardOf(
  round: Round,
  content: Extract<Content, { type: 'link' | 'data' | 'rules' | 'examples' | 'skill' | 'reading' | 'notice' }>,
): Promise<Card> {
  const { chat, delivery } = round;
  const { id, platform, user, language } = delivery;
  if (content.type === 'data') return foundCard(id, content.request, content.found, speaking(language));
  if (content.type === 'skill') return skillCard(id, content, speaking(language));
  if (content.type === 'examples') return draftsCard(content.rule, { ...content.target, card: id }, language);
  if (content.type === 'rules') {
    await round.keepFromOutsiders();
    const pending = await chat.store.ruleBooks.proposed(id);
    if (!pending) return noticeCard(speaking(language)('rules.expired'));
    return importCard(pending, { card: id }, !!(await chat.engine.books.get(pending.name)), language);
  }
  if (content.type === 'link')
    return signInCard(await signInLink(chat, personIdOf(platform, user), content.path), LINK_MINUTES, language);
  if (content.type === 'reading') return noticeCard(tell(language, content.message));
  const text = [content.about, tell(language, content.message)].filter(Boolean).join(' – ');
  return offersUpload(delivery) ? uploadCard(chat.site, id, text, language) : noticeCard(text);
}
