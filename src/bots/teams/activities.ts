import { z } from 'zod';
import { idFrom } from '../../base/hash.ts';
import type { ActionEvent, MessageEvent } from '../../domain/events.ts';
import type { Place, RemoteFile } from '../../domain/place.ts';
import type { Address } from '../../store/addresses.ts';
import { conversationIdOf } from '../../store/conversations.ts';
import { actionIn, Submitted } from '../dialogs.ts';

/** Turns Teams' activities into neutral events. */

const Id = z.object({ id: z.string() });

export const Activity = z.object({
  type: z.string(),
  id: z.string().default(''),
  name: z.string().optional(),
  timestamp: z.string().default(''),
  // For any other Bot Framework channel, the SDK would check the token against keys fetched from elsewhere.
  channelId: z.literal('msteams'),
  serviceUrl: z.url(),
  locale: z.string().optional(),
  from: Id,
  recipient: Id,
  conversation: Id.extend({
    conversationType: z.enum(['personal', 'groupChat', 'channel']).default('personal'),
    tenantId: z.string().optional(),
  }),
  channelData: z
    .object({
      tenant: Id.optional(),
      team: Id.optional(),
      channel: z.object({ type: z.string().optional() }).optional(),
    })
    .default({}),
  text: z.string().catch(''),
  entities: z.array(z.object({ type: z.string(), text: z.string().optional(), mentioned: Id.optional() })).catch([]),
  attachments: z
    .array(z.object({ contentType: z.string(), name: z.string().nullish(), content: z.unknown().optional() }))
    .catch([]),
  value: z.unknown().optional(),
});
export type Activity = z.infer<typeof Activity>;

const Download = z.object({ downloadUrl: z.string(), uniqueId: z.string().default('') });
const Invoked = z.union([
  // A card that refreshes itself sends the same invoke as a click does.
  z.object({ trigger: z.literal('manual').default('manual'), action: z.object({ verb: z.string(), data: Submitted }) }),
  z.object({ data: Submitted }),
]);

export function isFromTenant({ conversation, channelData }: Activity, tenant: string): boolean {
  const named = [conversation.tenantId, channelData.tenant?.id].filter((id) => id !== undefined);
  return named.length > 0 && named.every((id) => id.toLowerCase() === tenant.toLowerCase());
}

/** In a channel, the conversation's id ends with the message that opens the thread. */
export function placeOf({ conversation: { id, conversationType }, id: message }: Activity): Place {
  const [conversation = id, root = message] = id.split(';messageid=');
  if (conversationType === 'channel') return { conversation, thread: root, isDirect: false };
  return { conversation, thread: null, isDirect: conversationType === 'personal', isFlat: true };
}

export function addressOf(activity: Activity): Address {
  const { serviceUrl, conversation, channelData } = activity;
  const channelType = channelData.channel?.type?.toLowerCase();
  return {
    serviceUrl,
    conversation: placeOf(activity).conversation,
    kind: conversation.conversationType,
    team: channelData.team?.id,
    channelType,
    isShared: channelType ? channelType === 'shared' : undefined,
  };
}

/** Teams includes files only in a personal chat. A formatted message's body is an attachment too, and is skipped. */
export function filesIn({ attachments, text }: Activity): RemoteFile[] {
  return attachments.flatMap(({ contentType, name, content }, index): RemoteFile[] => {
    // A link to a stored file, or a lone picture, cannot be fetched: the person is told so.
    if (contentType === 'reference' || (contentType.startsWith('image/') && !text.trim()))
      return [{ id: String(index), name: name ?? undefined }];
    const download =
      contentType === 'application/vnd.microsoft.teams.file.download.info' && Download.safeParse(content).data;
    return download
      ? [{ id: download.uniqueId || download.downloadUrl, name: name ?? undefined, url: download.downloadUrl }]
      : [];
  });
}

export function hintsAtFile({ attachments }: Activity): boolean {
  return attachments.some(
    ({ contentType, content }) =>
      contentType === 'reference' || (typeof content === 'string' && content.includes('<attachment')),
  );
}

/** A message's words, without Nemo's own mention. Its files are added by the caller. */
export function messageOf(activity: Activity): Omit<MessageEvent, 'file' | 'hasFiles'> {
  const place = placeOf(activity);
  const mentions = activity.entities.filter(({ type }) => type === 'mention');
  const own = mentions.filter(({ mentioned }) => mentioned?.id === activity.recipient.id);
  const text = own
    .reduce((rest, mention) => rest.replaceAll(mention.text ?? '', ''), activity.text)
    .replace(/<\/?at\b[^>]*>|<attachment\b[^>]*>(?:<\/attachment>)?/g, '')
    .replace(/&(nbsp|lt|gt|quot|amp);/g, (_, name: string) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name] ?? ' ');
  return {
    type: 'message',
    platform: 'teams',
    id: idFrom('teams', place.conversation, activity.id),
    user: activity.from.id,
    place,
    conversation: conversationIdOf('teams', place),
    order: activity.timestamp,
    addressee: place.isDirect || own.length > 0 ? 'nemo' : mentions.length > 0 ? 'others' : null,
    opensThread: place.thread === activity.id,
    text: text.trim(),
  };
}

/** A click on a card, a click in a dialog, or a form. */
export function actionOf(activity: Activity): ActionEvent | null {
  const value = Invoked.safeParse(activity.value).data;
  if (!value) return null;
  const data = 'action' in value ? { ...value.action.data, verb: value.action.verb } : value.data;
  const id = idFrom('teams', activity.conversation.id, activity.id, activity.timestamp);
  return { ...actionIn(data), platform: 'teams', id, user: activity.from.id };
}
