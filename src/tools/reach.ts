import type { Run, Turn } from '../agents/turn.ts';
import { ownerOf } from '../base/person.ts';
import type { Caller } from '../router/model.ts';

/** What keeps text within its place: a local channel's from the cloud, and held findings from their requester. */

/** A document stays under the regime of the channel that it was first sent to. */
export function channelsOf({ channel, documents }: Pick<Turn, 'channel' | 'documents'>): Caller['channels'] {
  return [channel, ...documents.map(({ origin }) => origin)];
}

/** In a local channel, a person has a workspace apart. */
export function workspaceOf({ requester, localTo }: Turn): string {
  return localTo ? `${ownerOf(requester)} ${localTo}` : ownerOf(requester);
}

/** An obstacle for the tools that give findings or files. */
export function whileHeld({ turn }: Run): string | null {
  return turn.isHeld ? 'Here, findings and files on a document go to the lawyers first. Its review does that.' : null;
}
