import { randomUUID } from 'node:crypto';
import type { File } from '../documents/parse.ts';
import { conversationIdOf } from '../store/conversations.ts';
import type { Chat } from './chat.ts';
import type { Audience } from './delivery.ts';
import { accept } from './dispatch.ts';
import { withFiles } from './events.ts';
import { type RemoteFile } from './platform.ts';

/** Takes words and files from a page, and has them handled as a message that was sent in that place. */
export async function acceptFromPage(chat: Chat, from: Audience, text: string, files: File[]): Promise<void> {
  const held: RemoteFile[] = [];
  for (const { name, bytes } of files)
    held.push({ id: await chat.store.documents.hold(from.user, bytes), name, isHeld: true });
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
  for (const event of withFiles(message, held)) await accept(chat, event);
}
