import type { Person, Role } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { Invitee } from '../store/invitees.ts';
import type { Store } from '../store/store.ts';
import type { Chat } from './chat.ts';
import { endAccess } from './departures.ts';
import { checkGranter } from './people.ts';
import { signInLink } from './sign-in.ts';

/** A name that is taken is refused, since its link would open the first bearer's conversations. */
export async function invite({ invitees }: Store, admin: Person, name: string): Promise<Invitee> {
  checkGranter(admin);
  const invitee = await invitees.add(name);
  if (!invitee) throw problem('invite.exists', { name });
  return invitee;
}

/** Grants the roles, and returns a link. Whoever has it can sign in as that person, so each one is audited. */
export async function linkForInvitee(
  chat: Pick<Chat, 'store' | 'site'>,
  admin: Person,
  { id }: Invitee,
  roles: Role[],
): Promise<string> {
  checkGranter(admin);
  for (const role of roles) await chat.store.grants.set({ holder: id, role }, true, admin.id);
  await chat.store.audit.append({ type: 'person.invited', actor: admin.id, subject: id, version: 0, details: {} });
  return signInLink(chat, id);
}

export async function dismissInvitee(store: Store, admin: Person, { id }: Invitee): Promise<void> {
  checkGranter(admin);
  await store.invitees.remove(id);
  await endAccess(store, admin.id, [id], [id]);
}
