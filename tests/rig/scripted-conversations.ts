import { setTimeout as sleep } from 'node:timers/promises';
import { texts } from '../../src/texts/index.ts';
import { calling, delegating, finding, type Asked } from '../support/model.ts';
import { until } from './deployment.ts';
import type { Send, Visitor } from './simulated-users.ts';

/** It stands in every document and message, and must stand in no log. */
export const PRIVILEGED = 'Zanzibar';
export const KINDS = ['chat', 'delegation', 'approval', 'review'] as const;
export type Ending = 'answered' | 'failed visibly' | 'lost';

const PATIENCE_MS = 240_000;
const CLICK_AGAIN_MS = 10_000;
const review = finding({ 'GR-001': { words: 'not liable' } });

/** The longest fixed part of each sentence in which Nemo tells of a failure. */
const FAILURES = Object.entries(texts)
  .filter(([code]) => /^(?:model\.|unexpected$|file\.unreachable)/.test(code))
  .map(([, { en }]) => en.split(/\{\w+\}/).toSorted((a, b) => b.length - a.length)[0]);

/** It keeps no state, so any worker may ask anything again. When it delegates, it asks for one more than it may. */
export function script(asked: Asked) {
  if (asked.step !== 'chat') return review(asked);
  const [, kind, tag] = /(chat|delegation|approval|write|look|post) (#\w+#)/.exec(asked.said) ?? [];
  const next = {
    delegation: {
      0: [delegating('writer', `write ${tag}`), delegating('explore', `look ${tag}`)],
      2: [delegating('explore', `look ${tag}`)],
    },
    write: { 0: [delegating('explore', `look ${tag}`)] },
    approval: { 0: [delegating('ops', `post ${tag}`)] },
    post: { 0: [['mcp_ledger_post', { entry: tag }]] },
  }[kind]?.[asked.results.length];
  if (next) return calling(...next);
  return KINDS.includes(kind) ? `Answer ${tag} on ${PRIVILEGED}.` : 'Noted.';
}

export const contractOf = (number: number) => ({
  name: `contract-${number}.txt`,
  bytes: Buffer.from(`1. Liability\n\n1.1 ${PRIVILEGED} Ltd is not liable for any loss under order ${number}.`),
});

/** Plays one conversation to its end, and says how each of its messages ended. */
export async function play(visitor: Visitor, kind: string, number: number, random: () => number): Promise<Ending[]> {
  /** As the platforms do: again until it is acknowledged, and now and then once more. */
  async function deliver(send: Send) {
    if (!(await until(send, PATIENCE_MS, 500))) throw new Error('The bot acknowledges nothing.');
    if (random() < 0.2) await send();
  }
  const pressedAt = new Map<string, number>();
  async function press(...actions: string[]) {
    for (const action of actions) {
      const send = visitor.press(action);
      if (!send || Date.now() - (pressedAt.get(action) ?? 0) < CLICK_AGAIN_MS) continue;
      await deliver(send);
      pressedAt.set(action, Date.now());
    }
  }
  const failures = () => FAILURES.reduce((sum, words) => sum + visitor.sees().split(words).length - 1, 0);

  if (kind === 'review') {
    await deliver(visitor.say('', contractOf(number)));
    const isOver = () => visitor.files() > 0 || (pressedAt.size === 0 && failures() > 0);
    const isDone = () => press('review.start', 'review.retry', 'review.validate').then(isOver);
    if (!(await until(isDone, PATIENCE_MS, 300))) return ['lost'];
    return [visitor.files() > 0 ? 'answered' : 'failed visibly'];
  }

  const tags = kind === 'chat' ? [`#${number}a#`, `#${number}b#`] : [`#${number}#`];
  const sends = tags.map((tag) => visitor.say(`${kind} ${tag} about ${PRIVILEGED}`));
  for (const send of random() < 0.5 ? sends : sends.toReversed()) await deliver(send).then(() => sleep(20));
  const unanswered = () => tags.filter((tag) => !visitor.sees().includes(`Answer ${tag}`));
  const isBusy = () => visitor.press('approval.allow');
  const isDone = () => press('approval.allow').then(() => unanswered().length <= (isBusy() ? 0 : failures()));
  const isOver = await until(isDone, PATIENCE_MS, 300);
  return tags.map((tag) => (unanswered().includes(tag) ? (isOver ? 'failed visibly' : 'lost') : 'answered'));
}
