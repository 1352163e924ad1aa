import { z } from 'zod';
import type { Panel } from '../../../cards/card.ts';
import { grantForm, invitationPanel, inviteForm } from '../../../cards/settings/people.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { Name, Role } from '../../base/person.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { tidy } from '../../base/text.ts';
import type { Invitee } from '../../store/invitees.ts';
import { LINK_MINUTES } from '../../store/sign-ins.ts';
import type { Chat } from '../chat.ts';
import { dismissInvitee, invite, linkForInvitee } from '../invitations.ts';
import { checkGranter } from '../people.ts';
import type { Actions, Click } from './click.ts';
import { changing, type Choice } from './home.ts';

const Granting = z.object({ holder: z.string().transform(tidy), role: Role });
const Addressed = z.object({ holder: z.email('must be an e-mail address').max(200) });
const Inviting = z.object({ invitee: Name, role: Role.or(z.literal('none')).default('none') });

export const roleActions: Actions = {
  queued: {},
  clicks: {
    'role.grant': async (_, { person, language }) => {
      checkGranter(person);
      return grantForm(speaking(language));
    },
    'role.revoke': changing(({ people }, { person, parts: [role, ...holder] }) =>
      people.setRole(person, parseInput(Granting, { role, holder: holder.join('/') }), false),
    ),
    'role.invite': async (_, { person, language }) => {
      checkGranter(person);
      return inviteForm(speaking(language));
    },
    'role.link': changing(async (chat, choice) => invitation(chat, choice, await inviteeOf(chat, choice), [])),
    'role.dismiss': changing(async (chat, choice) =>
      dismissInvitee(chat.store, choice.person, await inviteeOf(chat, choice)),
    ),
  },
  forms: {
    'role.grant': changing(async ({ people, store }, { person, form }) => {
      checkGranter(person);
      const { holder, role } = parseInput(Granting, form?.fields);
      const invitee = await store.invitees.named(holder);
      await people.setRole(person, { holder: invitee?.id ?? parseInput(Addressed, { holder }).holder, role }, true);
    }),
    'role.invite': changing(async (chat, choice) => {
      checkGranter(choice.person);
      const { invitee: name, role } = parseInput(Inviting, choice.form?.fields);
      return invitation(chat, choice, await invite(chat.store, choice.person, name), role === 'none' ? [] : [role]);
    }),
  },
};

async function inviteeOf({ store }: Chat, { person, parts }: Choice): Promise<Invitee> {
  checkGranter(person);
  const invitee = await store.invitees.get(parts.join('/'));
  if (!invitee) throw problem('invite.gone');
  return invitee;
}

async function invitation(chat: Chat, { person, language }: Click, invitee: Invitee, roles: Role[]): Promise<Panel> {
  const url = await linkForInvitee(chat, person, invitee, roles);
  return invitationPanel(speaking(language), invitee.name, url, LINK_MINUTES);
}
