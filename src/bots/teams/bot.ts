import { noticeCard } from '../../../cards/card.ts';
import { speaking, tell } from '../../../cards/texts/index.ts';
import { languageOfLocale, type Language } from '../../base/language.ts';
import { explain } from '../../base/problem.ts';
import { isImmediate } from '../actions/actions.ts';
import type { Chat } from '../chat.ts';
import { dialogFor } from '../dialogs.ts';
import { accept } from '../dispatch.ts';
import { withFiles } from '../events.ts';
import { actionOf, Activity, addressOf, filesIn, hintsAtFile, isFromTenant, messageOf, placeOf } from './activities.ts';
import { ADAPTIVE, type Teams } from './platform.ts';

/** Serves `POST /api/messages`. It stores what happened, and answers at once: workers do the rest. */
export async function onActivity(chat: Chat, teams: Teams, request: Request): Promise<Response> {
  const activity = Activity.safeParse(await request.json().catch(() => null)).data;
  if (!activity) return new Response(null, { status: 400 });
  if (!(await teams.connector.isGenuine(request.headers.get('authorization') ?? '', activity)))
    return new Response(null, { status: 401 });
  if (!isFromTenant(activity, teams.settings.tenant)) return new Response(null, { status: 403 });
  // Edits, reactions and other bots start nothing.
  if (!['message', 'invoke'].includes(activity.type) || activity.from.id.startsWith('28:')) return new Response();

  await remember(chat, activity);
  const answer = await (activity.type === 'message' ? onMessage(chat, activity) : onInvoke(chat, teams, activity));
  return answer ? Response.json(answer) : new Response();
}

async function onMessage(chat: Chat, activity: Activity): Promise<null> {
  const message = messageOf(activity);
  const lookup = { message: activity.id, isHinted: hintsAtFile(activity) };
  const events = message.place.isDirect ? withFiles(message, filesIn(activity)) : withFiles({ ...message, lookup }, []);
  for (const event of events) await accept(chat, event);
  return null;
}

/** A person is looked up through a conversation, and their personal chat is the one that they never leave. */
async function remember({ store: { addresses } }: Chat, activity: Activity): Promise<void> {
  const address = addressOf(activity);
  const keepsOwn = (await addresses.get(activity.from.id))?.kind === 'personal';
  await Promise.all([
    addresses.save(address.conversation, address),
    addresses.save(activity.from.id, {
      ...(keepsOwn ? { serviceUrl: address.serviceUrl } : address),
      locale: activity.locale,
    }),
  ]);
}

async function onInvoke(chat: Chat, teams: Teams, activity: Activity): Promise<object | null> {
  const language = languageOfLocale(activity.locale) ?? 'en';
  if (activity.name === 'fileConsent/invoke') return onConsent(chat, teams, activity, language);

  const event = actionOf(activity);
  if (event && isImmediate(event) && activity.name?.startsWith('task/')) {
    const dialog = await dialogFor(chat, event, language);
    const card = { contentType: ADAPTIVE, content: dialog?.card };
    return (
      dialog && { task: { type: 'continue', value: { title: dialog.title, width: 'large', height: 'large', card } } }
    );
  }
  if (event) await accept(chat, event);
  // Any other status would put an error on the card. A refusal follows in private.
  const received = {
    statusCode: 200,
    type: 'application/vnd.microsoft.activity.message',
    value: speaking(language)('action.received'),
  };
  return activity.name === 'adaptiveCard/action' ? received : null;
}

async function onConsent({ log }: Chat, teams: Teams, activity: Activity, language: Language): Promise<null> {
  try {
    const card = await teams.files.handOver(activity.from.id, activity.value);
    if (card) await teams.attach(placeOf(activity), card);
  } catch (error) {
    await teams.post(placeOf(activity), noticeCard(tell(language, explain(error, log))));
  }
  return null;
}
