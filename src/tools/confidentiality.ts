import { ownerOf } from '../base/person.ts';
import type { Caller } from '../domain/model.ts';
import type { Run, Turn } from '../domain/turn.ts';

/** Confidentiality rules: a local channel's text stays out of the cloud, and withheld findings go to validators. */

/** A document remains subject to the rules of the channel that it was first sent to. */
export function channelsOf({
  channel,
  documents,
  formerOrigins = [],
}: Pick<Turn, 'channel' | 'documents' | 'formerOrigins'>): Caller['channels'] {
  return [channel, ...documents.map(({ origin }) => origin), ...formerOrigins];
}

/** A person has a separate workspace for each local channel, so that no cloud model reads its files. */
export function workspaceOf({ requester, localTo }: Turn): string {
  return localTo ? `${ownerOf(requester)} ${localTo}` : ownerOf(requester);
}

/** The `whyUnavailable` check for tools that produce findings or files. */
export function blockedByWithheldFindings({ turn }: Run): string | null {
  return turn.isHeld ? 'Here, findings and files on a document go to the lawyers first. Its review does that.' : null;
}
