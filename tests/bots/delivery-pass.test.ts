import { expect, test, vi } from 'vitest';
import { DeliveryPass } from '../../src/bots/delivery-pass.ts';
import { noticeCard } from '../../src/domain/card.ts';
import { startInSlack } from '../support/slack.ts';

const saying = (...texts: string[]) =>
  texts.map((text, index) => ({ key: `${index}`, card: noticeCard(text), isProgress: false }));

async function startRound() {
  const { nemo, slack } = await startInSlack({ role: 'bot' });
  const place = { conversation: 'CLEGAL', thread: null, isDirect: false };
  const content = { type: 'turn' } as const;
  const delivery = { id: 'one', subject: 'one', user: 'UBUYER', place, content, posted: {}, uploaded: [] };
  await nemo.store.deliveries.create({ ...delivery, platform: 'slack', language: 'en' });
  const round = new DeliveryPass(nemo.chat, await nemo.store.deliveries.lease('one', ['slack']));
  return { nemo, round, shown: () => slack.messages.map(({ text }) => text) };
}

test('a card goes back to what it said, after an edit that was made and never confirmed', async () => {
  const { nemo, round, shown } = await startRound();
  await round.show(saying('first page'));
  const { slack } = nemo.chat.platforms;
  const update = slack.update.bind(slack);
  vi.spyOn(slack, 'update').mockImplementationOnce((...args) =>
    update(...args).then(() => Promise.reject(new Error('no answer'))),
  );
  await expect(round.show(saying('second page'))).rejects.toThrow('no answer');
  expect(shown()).toEqual(['second page']);
  await round.show(saying('first page'));
  expect(shown()).toEqual(['first page']);
});

test('a worker that has lost its lease stops drawing', async () => {
  const { nemo, round, shown } = await startRound();
  await nemo.store.deliveries.postpone(round.delivery, 0);
  await expect(round.show(saying('one', 'two'))).rejects.toThrow('another worker');
  expect(shown()).toEqual(['one']);
});
