import type { Dialogue, Utterance } from '../agents/dialogue.ts';
import type { Parts } from '../agents/flow.ts';
import type { Equipment } from '../app/tools.ts';
import { problem } from '../base/problem.ts';
import type { Redact } from '../base/secrets.ts';
import type { File } from '../documents/parse.ts';
import type { Allowance } from '../queue/allowance.ts';
import { conversationIdOf, type Opening } from '../store/conversations.ts';
import { redraw } from '../queue/redraw.ts';
import type { Engine } from '../workflows/engine.ts';
import type { Gate } from '../workflows/gate.ts';
import type { Audience, Delivery } from './delivery.ts';
import type { People } from './people.ts';
import { type Place, type Platform, type PlatformName, type Platforms, type RemoteFile } from './platform.ts';
import type { Ration } from './ration.ts';

/** What the handlers of every surface work with. */
export interface Chat extends Parts, Equipment {
  dialogue: Dialogue;
  redact: Redact;
  allowance: Allowance;
  ration: Ration;
  engine: Engine;
  gate: Gate;
  people: People;
  platforms: Platforms;
  /** Where the web pages are, for links. */
  site: string;
}

export function platformOf({ platforms }: Chat, name: PlatformName): Platform {
  const platform = platforms[name];
  if (!platform) throw new Error(`This process has no settings for ${name}.`);
  return platform;
}

export async function fetchFile(
  chat: Chat,
  { platform, user }: Omit<Audience, 'place'>,
  remote: RemoteFile,
): Promise<File> {
  const bytes = remote.isHeld && (await chat.store.documents.held(user, remote.id));
  const file = bytes ? { name: remote.name ?? '', bytes } : await platformOf(chat, platform).download?.(remote);
  if (!file) throw problem('file.unreachable');
  return file;
}

export function conversationAt(platform: PlatformName, place: Place): Omit<Opening, 'owner'> {
  return {
    id: conversationIdOf(platform, place),
    channel: place.isDirect ? null : `${platform}:${place.conversation}`,
  };
}

/** Has something shown. Sending twice under one id shows it once. */
export async function send(chat: Chat, delivery: Omit<Delivery, 'posted' | 'uploaded'>): Promise<void> {
  await chat.store.deliveries.create({ ...delivery, posted: {}, uploaded: [] });
  await redraw(chat, delivery.subject);
}

/** Starts a turn whose messages go to this place. */
export async function sayAt(chat: Chat, where: Audience, utterance: Utterance & { id: string }): Promise<void> {
  const { id, language } = utterance;
  const delivery: Delivery = {
    ...where,
    id,
    subject: id,
    language,
    content: { type: 'turn' },
    posted: {},
    uploaded: [],
  };
  const [{ isRunning }] = await Promise.all([chat.dialogue.say(utterance), chat.store.deliveries.create(delivery)]);
  // A turn that runs has nothing to show until it changes.
  if (!isRunning) await redraw(chat, id);
}
