import type { Turn } from '../agents/turn.ts';
import { ownerOf } from '../base/person.ts';
import type { Caller } from '../router/model.ts';

/** What keeps a local channel's text out of the conversations that a cloud model serves. */

/** A document stays under the regime of the channel that it was first sent to. */
export function channelsOf({ channel, documents }: Pick<Turn, 'channel' | 'documents'>): Caller['channels'] {
  return [channel, ...documents.map(({ origin }) => origin)];
}

/** In a local channel, a person has a workspace apart. */
export function workspaceOf({ requester, localTo }: Turn): string {
  return localTo ? `${ownerOf(requester)} ${localTo}` : ownerOf(requester);
}
