import { message } from '../../cards/texts/index.ts';
import { agentModeIn, parseCommand } from '../agents/commands.ts';
import { problem } from '../base/problem.ts';
import { idFrom } from '../base/text.ts';
import { splitPasted } from '../documents/pasted.ts';
import { conversationAt, platformOf, sayAt, send, type Chat } from './chat.ts';
import { withFiles, type MessageEvent } from './events.ts';
import { offerFile, offerPasted, offerTogether } from './offers.ts';
import { personIdOf, type Account } from './platform.ts';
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
  // A command costs nothing, and Stop must always get through.
  const isFree = !event.file && parseCommand(event.text);
  await chat.allowance.spend(await chat.people.personOf(event.platform, account), isFree ? 'request' : 'work');
  for (const part of await partsOf(chat, event, account)) {
    await (part.file ? offerFile(chat, part, part.file, account) : onText(chat, part, account));
  }
}

async function onText(chat: Chat, event: MessageEvent, account: Account): Promise<void> {
  if (event.together) await offerTogether(chat, event, event.together, account);
  const pasted = event.hasFiles || parseCommand(event.text) ? null : splitPasted(event.text);
  const rest = pasted ? { ...event, text: pasted.remark, hasFiles: true } : event;
  if (pasted) await offerPasted(chat, rest, pasted.contract, account);
  if (rest.text || !rest.hasFiles) await onWords(chat, rest, account);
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
