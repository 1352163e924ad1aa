import { speaking } from '../../../cards/texts/index.ts';
import { problem } from '../../base/problem.ts';
import { idFrom } from '../../base/text.ts';
import { SHARED } from '../../queue/jobs.ts';
import { redraw } from '../../queue/redraw.ts';
import { filesIn, type Item } from '../../workflows/batches/batch.ts';
import { conversationAt, platformOf, send, type Chat } from '../chat.ts';
import { threadOf } from '../delivery.ts';
import { showReview } from '../queue.ts';
import { onCard, type Actions, type CardClick } from './click.ts';

export const batchActions: Actions = {
  queued: {
    'batch.start': onCard(['review', 'batch'], start),
    'batch.show': onCard(['batch'], show),
    'batch.page': onCard(['batch'], async (chat, { card, target }) => {
      await chat.store.deliveries.change(card.id, { ...card.content, page: target.page });
      await redraw(chat, card.subject);
    }),
    'batch.export': onCard(['batch'], (chat, { id, card, user, person }) =>
      send(chat, { ...threadOf(card), id, user, language: card.language, content: { type: 'grid', actor: person.id } }),
    ),
  },
  clicks: {},
  forms: {},
};

/** From an archive's card, which becomes the grid, or from the card of several files, which keep their own. */
async function start(chat: Chat, { card, person, user }: CardClick<'review' | 'batch'>): Promise<void> {
  const { content, language } = card;
  const id = content.type === 'batch' ? card.id : idFrom(card.id, 'grid');
  const { name, context } = content.type === 'batch' ? content : { ...content.offer.document, ...content.offer };
  if (!(await chat.store.batches.get(id))) {
    const request = {
      requester: person,
      language,
      context,
      book: 'auto',
      channel: conversationAt(card.platform, card.place).channel,
    };
    const held = content.type === 'batch' && (await chat.store.documents.held(card.id, content.archive ?? ''));
    const files = held
      ? filesIn({ name, bytes: held })
      : await itemsOf(chat, content.type === 'review' ? (content.offer.parts ?? []) : []);
    const origin = content.type === 'batch' ? content.origin : null;
    await chat.batches.open({ id, name, request, origin, lane: SHARED }, files);
  }
  const grid = { type: 'batch', name, context, count: 0, page: 0 } as const;
  if (content.type === 'review')
    return send(chat, { ...threadOf(card), id, subject: id, user, language, content: grid });
  await chat.store.deliveries.change(id, grid);
  if (content.archive) await chat.store.documents.release(content.archive);
  await redraw(chat, id);
}

async function itemsOf({ store }: Chat, cards: string[]): Promise<Item[]> {
  const all = await Promise.all(cards.map((id) => store.deliveries.get(id)));
  return cards.flatMap((id, index): Item[] => {
    const content = all[index]?.content;
    if (content?.type === 'review')
      return [{ id, name: content.offer.document.name, document: content.offer.document }];
    return content?.type === 'notice' ? [{ id, name: content.about ?? '?', failure: content.message }] : [];
  });
}

async function show(chat: Chat, { card, target, user, language }: CardClick<'batch'>): Promise<void> {
  const review = await chat.gate.find(target.id);
  if (review.batch !== card.subject) throw problem('review.not_found');
  if (await chat.store.deliveries.get(review.id))
    return platformOf(chat, card.platform).whisper(card.place, user, speaking(language)('grid.shown'));
  await showReview(chat, review.id, review, { ...threadOf(card), user: card.user });
}
