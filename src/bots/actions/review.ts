import { z } from 'zod';
import type { Form } from '../../../cards/card.ts';
import { decisionForm, policyForm, startForm } from '../../../cards/forms.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { Language } from '../../base/language.ts';
import { ownerOf } from '../../base/person.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { DocumentKind, Side } from '../../documents/profile/kinds.ts';
import { redraw } from '../../queue/redraw.ts';
import { HR_POLICY_REVIEW } from '../../workflows/definitions.ts';
import type { ReviewRequest } from '../../workflows/engine.ts';
import { Format } from '../../workflows/exports/export.ts';
import { checkValidator } from '../../workflows/gate.ts';
import { Advice } from '../../workflows/review.ts';
import { Subject } from '../../workflows/rule-book.ts';
import { SettingRequest } from '../../workflows/setting.ts';
import { conversationAt, platformOf, send, type Chat } from '../chat.ts';
import { threadOf } from '../delivery.ts';
import { showToValidators } from '../queue.ts';
import { onCard, type Actions, type CardClick, type Handler } from './click.ts';

type Click = CardClick<'review'>;

const Confirmed = z.object({
  kind: DocumentKind.optional().catch(undefined),
  side: Side.optional().catch(undefined),
  book: z.string().default('auto'),
});

const onReview = (handle: (chat: Chat, click: Click) => Promise<unknown>): Handler => onCard(['review'], handle);

export const reviewActions: Actions = {
  queued: {
    'review.start': onReview(startContract),
    'review.stop': onReview(({ gate }, { card, person }) => gate.stop(card.subject, person)),
    'review.retry': onReview(({ gate }, { card, person }) => gate.retry(card.subject, person)),
    'review.validate': onReview(({ gate }, { card, target, person, form }) =>
      gate.validate(card.subject, target.version, person, Advice.safeParse(form?.fields['advice']).data),
    ),
    'review.refuse': onReview(({ gate }, { card, target, person, form }) =>
      gate.refuse(card.subject, target.version, person, form?.fields['reason']),
    ),
    'review.redo': onReview(({ gate }, { card, target, person, form }) =>
      gate.redo(card.subject, target.version, person, form?.fields['instruction']),
    ),
    'review.page': onReview(turnPage),
    'review.share': onReview(share),
    'review.hand': onReview(async (chat, click) => {
      await chat.gate.handToLegal(click.card.subject, click.person);
      await share(chat, click);
    }),
    'review.export': onReview(requestExport),
  },
  clicks: {
    'review.context': onCard(['review'], async ({ engine }, { card, target }) =>
      startForm(target, card.content.offer, await engine.books.list(), card.language),
    ),
    'review.refuse': onCard(['review'], (chat, click) => askWhy(chat, click, 'refuse')),
    'review.redo': onCard(['review'], (chat, click) => askWhy(chat, click, 'redo')),
    'review.policy': onCard(['review'], askAboutPolicy),
  },
  forms: { 'review.policy': onCard(['review'], startPolicy) },
};

/** Someone without the role hears so before they type. The gate checks again when the form is sent. */
async function askWhy(
  { gate }: Chat,
  { card, target, person, language }: Click,
  decision: 'refuse' | 'redo',
): Promise<Form> {
  checkValidator(person, await gate.find(card.subject));
  return decisionForm(decision, target, language);
}

/** The side that someone chooses is proposed for the next such document here. */
async function startContract(chat: Chat, click: Click): Promise<void> {
  const { card, form, person } = click;
  const { plan } = card.content.offer;
  const { kind, side, book } = Confirmed.parse({ ...plan, ...form?.fields });
  // Whoever corrects the kind, and leaves the book, means the book for that kind.
  await start(chat, click, { kind, side, book: kind !== plan?.kind && book === plan?.book ? 'auto' : book });
  if (!form || !kind) return;
  const keeper = conversationAt(card.platform, card.place).channel ?? person.id;
  const { sides } = await chat.store.preferences.of(keeper);
  await chat.store.preferences.set(keeper, { sides: { ...sides, [kind]: side } });
}

function start({ engine }: Chat, { card, person, form }: Click, more: Partial<ReviewRequest>): Promise<string> {
  const fields = form?.fields ?? {};
  const { document, context, previous } = card.content.offer;
  const language = Language.safeParse(fields['language']).data ?? card.language;
  return engine.start({
    ...more,
    id: card.subject,
    document,
    previous: previous?.id,
    context: fields['context'] ?? context,
    language,
    requester: person,
    channel: conversationAt(card.platform, card.place).channel,
  });
}

/** A channel remembers the employer. In a direct message, the person does. */
function keeperOf({ card, person }: Click): string {
  return conversationAt(card.platform, card.place).channel ?? ownerOf(person);
}

async function askAboutPolicy({ store }: Chat, click: Click): Promise<Form> {
  const { employer } = await store.preferences.of(keeperOf(click));
  const known = { ...employer, asOf: new Date().toISOString().slice(0, 10), context: click.card.content.offer.context };
  return policyForm(click.target, known, Subject.options, click.card.language);
}

async function startPolicy(chat: Chat, click: Click): Promise<null> {
  const given = Object.entries(click.form?.fields ?? {}).filter(([, value]) => value.trim() && value !== 'auto');
  const request = parseInput(SettingRequest, Object.fromEntries(given));
  await start(chat, click, { ...request, workflow: HR_POLICY_REVIEW.name, book: 'auto' });
  await chat.store.preferences.set(keeperOf(click), {
    employer: { committee: request.committee, headcount: request.headcount },
  });
  return null;
}

async function turnPage(chat: Chat, { card, target }: Click): Promise<void> {
  await chat.store.deliveries.change(card.id, { ...card.content, page: target.page, version: target.version });
  await redraw(chat, card.subject);
}

async function share(chat: Chat, { card, user, person, language }: Click): Promise<void> {
  const names = await showToValidators(chat, await chat.gate.find(card.subject), card.platform, person.id);
  if (names.length === 0) throw problem('card.no_lawyer');
  await platformOf(chat, card.platform).whisper(
    card.place,
    user,
    speaking(language)('card.shared', { names: names.join(', ') }),
  );
}

async function requestExport(chat: Chat, { id, action, card, target, user, person }: Click): Promise<void> {
  const { review } = await chat.gate.release(card.subject, target.version);
  const format = Format.catch('docx').parse(action.split('.')[2]);
  const content = { type: 'export', format, version: review.version, actor: person.id } as const;
  await send(chat, { ...threadOf(card), id, user, language: review.language, content });
}
