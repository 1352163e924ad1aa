import { message, speaking } from '../../cards/texts/index.ts';
import { languageOf, type Language } from '../base/language.ts';
import { Problem } from '../base/problem.ts';
import { idFrom, shorten, tidy } from '../base/text.ts';
import type { File } from '../documents/parse.ts';
import type { Reading } from '../documents/passage.ts';
import { asOne } from '../documents/several.ts';
import { redraw } from '../queue/redraw.ts';
import { isSkillFile, readSkill } from '../tools/skills/package.ts';
import { filesIn, isArchive } from '../workflows/batches/batch.ts';
import { LONGEST_REMARK } from '../workflows/engine.ts';
import { mayBeRuleBook, readRuleBook } from '../workflows/rules/files.ts';
import { nameFrom } from '../workflows/rules/shelf.ts';
import { looksLikePolicy } from '../workflows/setting.ts';
import { conversationAt, fetchFile, send, type Chat } from './chat.ts';
import type { Content, Offer } from './delivery.ts';
import type { MessageEvent } from './events.ts';
import { lastDraft, planFor } from './plan.ts';
import { personIdOf, type Account, type RemoteFile } from './platform.ts';

type Show = (content: Content) => Promise<void>;

/** Answers a file with the offer to review it, or with why it cannot be read. */
export async function offerFile(chat: Chat, event: MessageEvent, remote: RemoteFile, account: Account): Promise<void> {
  await answer(chat, event, account, remote.name, async (show) => {
    const file = await fetchFile(chat, event, remote);
    if (isSkillFile(file)) return { type: 'skill', ...readSkill(file) };
    if (isArchive(file)) return offerArchive(chat, event, file);
    return (mayBeRuleBook(file) && (await offerRules(chat, event, file))) || readAndOffer(chat, event, file, show);
  });
  if (remote.isHeld) await chat.store.documents.release(remote.id);
}

export function offerPasted(chat: Chat, event: MessageEvent, text: string, account: Account): Promise<void> {
  const file = { name: speaking(languageFor(chat, event, account))('file.pasted'), bytes: Buffer.from(text) };
  const own = { ...event, id: idFrom(event.id, 'pasted') };
  return answer(chat, own, account, file.name, (show) => readAndOffer(chat, own, file, show));
}

/** After each file's own offer comes the one to review them as one contract. */
export async function offerTogether(chat: Chat, event: MessageEvent, ids: string[], account: Account): Promise<void> {
  const { deliveries, documents } = chat.store;
  const contents = await Promise.all(ids.map(async (id) => (await deliveries.get(id))?.content));
  const stored = contents.flatMap((content) => (content?.type === 'review' ? [content.offer.document] : []));
  const unread = contents.flatMap((content) => (content?.type === 'notice' ? [content.about ?? '?'] : []));
  if (stored.length < 2) return;
  await answer(chat, { ...event, id: idFrom(event.id, 'together') }, account, undefined, async () => {
    const parts = stored.map(async (one) => ({
      name: one.name,
      bytes: await documents.original(one),
      reading: await documents.reading(one),
    }));
    const { reading, ...file } = asOne(await Promise.all(parts), unread);
    return offerOf(chat, event, file, reading, ids);
  });
}

/** One message shows the progress of a scan, and then the outcome. */
async function answer(
  chat: Chat,
  event: MessageEvent,
  account: Account,
  name: string | undefined,
  make: (show: Show) => Promise<Content>,
): Promise<void> {
  const { id, platform, place, user } = event;
  const before = await chat.store.deliveries.get(id);
  if (before && before.content.type !== 'reading') return;
  let isShown = !!before;
  const show: Show = async (content) => {
    if (isShown) await chat.store.deliveries.change(id, content).then(() => redraw(chat, id));
    else
      await send(chat, {
        id,
        subject: id,
        platform,
        place,
        user,
        language: languageFor(chat, event, account),
        content,
      });
    isShown = true;
  };

  const content = await make(show).catch((error: unknown): Content => {
    if (!(error instanceof Problem)) throw error;
    return { type: 'notice', message: error.detail, about: name && shorten(tidy(name), 120) };
  });
  // The files of a set are in the conversation already, each on its own.
  if (content.type === 'review' && content.offer.document.format !== 'several') {
    const document = { ...content.offer.document, id };
    await chat.dialogue.attach(conversationAt(platform, place), personIdOf(platform, user), document);
  }
  await show(content);
}

async function readAndOffer(chat: Chat, event: MessageEvent, file: File, show: Show): Promise<Content> {
  let shown = Promise.resolve();
  const onProgress = (done: number, total: number): void => {
    const said = message('file.scanning', { name: shorten(tidy(file.name), 120), page: done + 1, total });
    shown = shown.then(() => show({ type: 'reading', message: said })).catch(() => undefined);
  };
  return offerOf(chat, event, file, await chat.read(file, { onProgress }).finally(() => shown));
}

/** Null for a text without rules, which may be a document. A workbook cannot be one. */
async function offerRules({ store }: Chat, { id }: MessageEvent, { name, bytes }: File): Promise<Content | null> {
  try {
    await store.ruleBooks.propose(id, { ...(await readRuleBook(bytes)), name: nameFrom(name) });
    return { type: 'rules' };
  } catch (error) {
    if (error instanceof Problem && error.detail.code === 'rules.no_header' && !/xlsx$/i.test(name)) return null;
    throw error;
  }
}

async function offerArchive(
  { store }: Chat,
  { id, text, platform, place }: MessageEvent,
  file: File,
): Promise<Content> {
  const about = {
    name: shorten(tidy(file.name), 120),
    context: shorten(tidy(text), LONGEST_REMARK),
    count: filesIn(file).length,
    origin: conversationAt(platform, place).channel,
  };
  return { type: 'batch', ...about, archive: await store.documents.hold(id, file.bytes), page: 0 };
}

async function offerOf(
  chat: Chat,
  event: MessageEvent,
  file: File,
  reading: Reading,
  parts?: string[],
): Promise<Content> {
  const { channel } = conversationAt(event.platform, event.place);
  const previous = await lastDraft(chat, event, reading);
  const context = shorten(tidy(event.text), LONGEST_REMARK) || (previous?.context ?? '');
  const offer: Offer = {
    document: { ...(await chat.store.documents.save(file, reading)), origin: channel },
    context,
    warnings: [...reading.warnings, ...(tidy(event.text).length > LONGEST_REMARK ? [message('context_cut')] : [])],
    isPolicy: looksLikePolicy(reading),
    plan: await planFor(chat, reading, context, channel ?? personIdOf(event.platform, event.user), previous),
    ...(previous && { previous: { id: previous.id, name: previous.document.name } }),
    ...(parts && { parts }),
  };
  return { type: 'review', offer, page: 0, version: 1 };
}

/** Slack has no Dutch, and English is its default: so what someone writes outweighs an English setting. */
function languageFor({ people }: Chat, { text }: MessageEvent, account: Account): Language {
  const written = account.language === 'fr' || account.language === 'nl' ? null : languageOf(text);
  return written ?? people.languageOf(account);
}
