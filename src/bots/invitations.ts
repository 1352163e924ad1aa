import type { Person, Role } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { Invitee } from '../store/invitees.ts';
import type { Store } from '../store/store.ts';
import { revokeAccess } from './deactivated-users.ts';
import { checkMayGrantRoles } from './people.ts';
import type { Services } from './services.ts';
import { signInLink } from './sign-in.ts';

/** A name that is taken is refused, since its link would open the existing invitee's conversations. */
export async function invite({ invitees }: Store, admin: Person, name: string): Promise<Invitee> {
  checkMayGrantRoles(admin);
  const invitee = await invitees.add(name);
  if (!invitee) throw problem('invite.exists', { name });
  return invitee;
}

/** Grants the roles, and returns a link. Whoever has it can sign in as that person, so each one is audited. */
export async function linkForInvitee(
  deps: Pick<Services, 'store' | 'site'>,
  admin: Person,
  { id }: Invitee,
  roles: Role[],
): Promise<string> {
  checkMayGrantRoles(admin);
  for (const role of roles) await deps.store.grants.set({ holder: id, role }, true, admin.id);
  await deps.store.audit.append({ type: 'person.invited', actor: admin.id, subject: id, version: 0, details: {} });
  return signInLink(deps, id);
}

export async function removeInvitee(store: Store, admin: Person, { id }: Invitee): Promise<void> {
  checkMayGrantRoles(admin);
  await store.invitees.remove(id);
  await revokeAccess(store, admin.id, [id], [id]);
}
