import { message } from '../../cards/texts/index.ts';
import { agentModeIn, parseCommand } from '../agents/commands.ts';
import { languageOf } from '../base/language.ts';
import { Problem, problem } from '../base/problem.ts';
import { idFrom, shorten, tidy } from '../base/text.ts';
import { readDocument } from '../documents/read.ts';
import { isSkillFile, readSkill } from '../tools/skills/package.ts';
import { LONGEST_REMARK } from '../workflows/engine.ts';
import { looksLikePolicy } from '../workflows/setting.ts';
import { conversationAt, fetchFile, platformOf, sayAt, send, type Chat } from './chat.ts';
import type { Content } from './delivery.ts';
import { withFiles, type MessageEvent } from './events.ts';
import { personIdOf, type Account, type RemoteFile } from './platform.ts';
import { asksForLink, sendLink } from './sign-in.ts';

/** Words beside a file are the deal's context, unless they ask for something. */
const ASKS = new RegExp(
  '\\?|(?<!\\p{L})(?:summar|explain|translat|compare|r[ée]sum|expliq|tradui|samenvat|uitleg|verta+l|vergelijk)|' +
    '(?<!\\p{L})(?:(?:give|tell|show) me|(?:donne|dis|montre)[sz]?-moi)|' +
    '^(?:list|liste|what|which|who|when|how|quel(?:le)?s?|vat|leg|geef|wat|welke|wie|wanneer|hoe)(?!\\p{L})',
  'iu',
);

export async function onMessage(chat: Chat, event: MessageEvent): Promise<void> {
  if (!(await isForNemo(chat, event))) return;
  const account = await platformOf(chat, event.platform).account(event.user);
  if (!account.isMember) throw problem('access.outsider');
  for (const part of await partsOf(chat, event, account)) {
    await (part.file ? onFile(chat, part, part.file, account) : onWords(chat, part, account));
  }
}

/** Where files cannot even be seen, Nemo says so whenever one is likely, and otherwise once in each conversation. */
async function partsOf(chat: Chat, event: MessageEvent, account: Account): Promise<MessageEvent[]> {
  const { lookup, platform, place, user, text } = event;
  if (!lookup) return [event];
  const files = await platformOf(chat, platform).attachedTo?.(place, lookup.message, user);
  if (files) return withFiles(event, files);

  const id = idFrom(lookup.isHinted || !text ? event.id : event.conversation, 'unseen');
  const content = { type: 'notice', message: message('file.unseen') } as const;
  await send(chat, { id, subject: id, platform, place, user, language: chat.people.languageOf(account), content });
  return [event];
}

/** Without a mention, Nemo follows up with whoever last addressed it, until a colleague speaks or is spoken to. */
async function isForNemo({ store }: Chat, { addressee, conversation, platform, user }: MessageEvent): Promise<boolean> {
  if (addressee === 'nemo') return true;
  const partner = (await store.conversations.get(conversation))?.partner;
  if (partner === personIdOf(platform, user) && addressee === null) return true;
  if (partner) await store.conversations.change(conversation, { partner: null });
  return false;
}

async function onWords(chat: Chat, event: MessageEvent, account: Account): Promise<void> {
  const { id, platform, place, user, text } = event;
  if (asksForLink(text)) return sendLink(chat, event, chat.people.languageOf(account));
  const person = await chat.people.personOf(platform, account);
  if (event.hasFiles && !ASKS.test(text) && !parseCommand(text)) {
    const conversation = await chat.store.conversations.get(event.conversation);
    if (!conversation || !(await agentModeIn(chat, { conversation, person }))) return;
  }

  const language = chat.people.languageOf(account);
  const isOutsideThread = place.isDirect && event.opensThread && !event.hasFiles;
  await sayAt(
    chat,
    { platform, place, user },
    { id, conversation: conversationAt(platform, place), person, text, language, isOutsideThread },
  );
}

/** Answers a file with the offer to review it, or with why it cannot be read. */
async function onFile(chat: Chat, event: MessageEvent, file: RemoteFile, account: Account): Promise<void> {
  const { id, platform, place, user, text } = event;
  if (await chat.store.deliveries.get(id)) return;
  // Slack has no Dutch, and English is its default: so what someone writes outweighs an English setting.
  const written = account.language === 'fr' || account.language === 'nl' ? null : languageOf(text);
  const language = written ?? chat.people.languageOf(account);
  const content = await offerFor(chat, event, file);
  if (content.type === 'review') {
    await chat.dialogue.attach(conversationAt(platform, place), personIdOf(platform, user), {
      ...content.offer.document,
      id,
    });
  }
  await send(chat, { id, subject: id, platform, place, user, language, content });
  if (file.isHeld) await chat.store.documents.release(file.id);
}

async function offerFor(chat: Chat, event: MessageEvent, remote: RemoteFile): Promise<Content> {
  try {
    const file = await fetchFile(chat, event, remote);
    if (isSkillFile(file)) return { type: 'skill', ...readSkill(file) };
    const reading = await readDocument(file);
    const document = await chat.store.documents.save(file, reading);
    const offer = {
      document,
      context: shorten(tidy(event.text), LONGEST_REMARK),
      warnings: reading.warnings,
      isPolicy: looksLikePolicy(reading),
    };
    return { type: 'review', offer, page: 0, version: 1 };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { type: 'notice', message: error.detail, about: remote.name && shorten(tidy(remote.name), 120) };
  }
}
