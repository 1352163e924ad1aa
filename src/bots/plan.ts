import { isDraftOf } from '../documents/differences.ts';
import type { Reading } from '../documents/passage.ts';
import { SIDES } from '../documents/profile/kinds.ts';
import { profileOf, sideIn } from '../documents/profile/profile.ts';
import type { Review } from '../workflows/review.ts';
import type { Chat } from './chat.ts';
import type { Plan } from './delivery.ts';
import type { MessageEvent } from './events.ts';

/** What a start card proposes. */

const LOOK_BACK = 10;

/** The thread's latest reviewed document that shares enough of its text with this one. */
export async function lastDraft(
  { store }: Chat,
  { conversation }: MessageEvent,
  reading: Reading,
): Promise<Review | null> {
  const documents = (await store.conversations.get(conversation))?.documents ?? [];
  for (const { id } of documents.slice(-LOOK_BACK).toReversed()) {
    const review = await store.reviews.get(id);
    if (review && isDraftOf(await store.documents.reading(review.document), reading)) return review;
  }
  return null;
}

/** A new draft goes on as the last was reviewed. `keeper` is the channel or person whose defaults count. */
export async function planFor(
  { store, engine }: Chat,
  reading: Reading,
  context: string,
  keeper: string,
  previous: Review | null,
): Promise<Plan> {
  const { rules, sides } = await store.preferences.of(keeper);
  const profile = profileOf(reading);
  const earlier = previous?.kind === 'hr_policy' ? null : previous;
  const kind = earlier?.kind ?? profile.kind;
  const { name, book } =
    (earlier?.book && (await engine.books.get(earlier.book.name))) ?? (await engine.books.bookFor(kind, rules));
  const side = earlier?.side ?? sideIn(context, kind) ?? sides?.[kind] ?? SIDES[kind][0];
  return { kind, parties: profile.parties.map((party) => party.name), side, book: name, title: book.title ?? name };
}
