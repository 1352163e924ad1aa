import { message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import { idFrom } from '../base/text.ts';
import { platformOf, send, type Chat } from './chat.ts';
import type { Audience } from './delivery.ts';

const ASKS = /^\/?(?:sign[ -]?in|log[ -]?in|web|connexion|se connecter|aanmelden|inloggen)[.! ]*$/i;

export function asksForLink(text: string): boolean {
  return ASKS.test(text.trim());
}

/** The secret stands after the #, which neither a proxy's log nor a link preview ever gets. */
export async function signInLink(
  { store, site }: Pick<Chat, 'store' | 'site'>,
  person: string,
  path = '/',
): Promise<string> {
  return `${site}${path}#${await store.signIns.link(person)}`;
}

/** Wherever it was asked for, the link goes to a direct conversation. */
export async function sendLink(
  chat: Chat,
  { id, platform, user, place }: Omit<Audience, 'place'> & Partial<Audience> & { id: string },
  language: Language,
  path = '/',
): Promise<void> {
  const common = { subject: id, platform, user, language };
  const direct = place?.isDirect ? place : await platformOf(chat, platform).directPlace(user);
  await send(chat, { ...common, id: idFrom(id, 'link'), place: direct, content: { type: 'link', path } });
  if (place && !place.isDirect)
    await send(chat, { ...common, id, place, content: { type: 'notice', message: message('link.sent') } });
}
