import { z } from 'zod';
import { idFrom } from '../base/text.ts';
import type { Place, PlatformName, RemoteFile } from './platform.ts';

/** What happened in a chat, in terms that no platform owns. Copies of one event have the same id. */
interface Common {
  id: string;
  platform: PlatformName;
  user: string;
}

/** A message that may be meant for Nemo. It is one event for each of its files, and then one for its words. */
export interface MessageEvent extends Common {
  type: 'message';
  place: Place;
  conversation: string;
  /** Sorts a conversation's events as they were sent. */
  order: string;
  /** `nemo` by a mention or in a direct message, `others` by mentioning only colleagues. */
  addressee: 'nemo' | 'others' | null;
  opensThread: boolean;
  text: string;
  file: RemoteFile | null;
  hasFiles: boolean;
  /** On the event that follows several files: the ids of theirs, since they may make one contract. */
  together?: string[];
  /** Where the platform leaves files out of a message: its id, to ask for them by, and whether it seems to have any. */
  lookup?: { message: string; isHinted: boolean };
}

/** A click on a button, or a form that was sent. */
export interface ActionEvent extends Common {
  type: 'action';
  action: string;
  target: z.infer<typeof Target>;
  /** Null for a click. */
  form: { fields: Record<string, string>; files: RemoteFile[] } | null;
}

export type ChatEvent = MessageEvent | ActionEvent;

export const Target = z.object({
  card: z.string().default(''),
  id: z.string().default(''),
  version: z.int().default(0),
  page: z.int().min(0).default(0),
});

export function withFiles(message: Omit<MessageEvent, 'file' | 'hasFiles'>, files: RemoteFile[]): MessageEvent[] {
  const hasFiles = files.length > 0;
  const each = files.map((file) => ({ ...message, id: idFrom(message.id, file.id), file, hasFiles }));
  const last = { ...message, order: `${message.order}+`, file: null, hasFiles };
  if (each.length > 1) return [...each, { ...last, together: each.map(({ id }) => id) }];
  return hasFiles && !message.text ? each : [...each, last];
}
