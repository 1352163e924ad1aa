import { randomUUID } from 'node:crypto';
import type { Audience } from '../domain/delivery.ts';
import type { File } from '../domain/document.ts';
import { withFiles } from '../domain/events.ts';
import type { RemoteFile } from '../domain/place.ts';
import { conversationIdOf } from '../store/conversations.ts';
import { acceptEvent } from './dispatch.ts';
import type { Services } from './services.ts';

/** Takes words and files from a page, and has them handled as a message that was sent in that place. */
export async function acceptFromPage(
  deps: Pick<Services, 'store' | 'jobs'>,
  from: Audience,
  text: string,
  files: File[],
): Promise<void> {
  const held: RemoteFile[] = [];
  for (const { name, bytes } of files)
    held.push({ id: await deps.store.documents.saveTemporary(from.user, bytes), name, isHeld: true });
  const message = {
    ...from,
    type: 'message',
    id: randomUUID(),
    conversation: conversationIdOf(from.platform, from.place),
    order: new Date().toISOString(),
    addressee: 'nemo',
    opensThread: false,
    text,
  } as const;
  for (const event of withFiles(message, held)) await acceptEvent(deps, event);
}
