import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { pageButton, signInCard } from '../../../cards/links.ts';
import { hostsForm, pairingBlocks, serverForm } from '../../../cards/settings/connections.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { ownerOf, type Person } from '../../base/person.ts';
import { explain, parseInput, problem } from '../../base/problem.ts';
import type { Kind } from '../../router/model.ts';
import { CODE_MINUTES } from '../../store/machines.ts';
import { SWITCHES, type Policy } from '../../store/policy.ts';
import type { StoredServer } from '../../store/servers.ts';
import { LINK_MINUTES } from '../../store/sign-ins.ts';
import { NewServer, ServerName } from '../../tools/mcp/config.ts';
import { Hosts } from '../../tools/web/guard.ts';
import type { Chat } from '../chat.ts';
import { signInLink } from '../sign-in.ts';
import type { Actions, Click } from './click.ts';
import { changing, choiceOf, drawHome, noticePanel } from './home.ts';
import { checkUnchanged, stamped } from './unchanged.ts';

/** A platform waits three seconds for a form's answer. */
const PATIENCE_MS = 1800;

const ServerForm = NewServer.pick({ url: true, token: true }).extend({ server: ServerName, hints: z.stringbool() });
const HostsForm = z.object({
  mcp: z.enum(['any', 'listed']),
  mcpHosts: Hosts.prefault(''),
  privateHosts: Hosts.prefault(''),
});

const switching = (isOn: boolean): ReturnType<typeof changing> =>
  changing((chat, { person, parts: [name] }) =>
    setPolicy(chat, person, { [parseInput(z.enum(SWITCHES), name)]: isOn }),
  );

const governing = (regime: Kind): ReturnType<typeof changing> =>
  changing(({ store }, { person, parts }) => {
    checkAdmin(person);
    return store.policy.setRegime(regime, parts.join('/') || null, person.id);
  });

export const connectionActions: Actions = {
  queued: {},
  clicks: {
    'mcp.add': (_, { language }) => Promise.resolve(serverForm(speaking(language))),
    'mcp.check': changing(async (chat, choice) =>
      check(chat, choice, await chat.servers.find(choice.person, choice.parts[0] ?? '')),
    ),
    'mcp.remove': changing(({ servers }, { person, parts: [name = ''] }) => servers.remove(person, name)),
    // Consent is given in a browser that Nemo knows to be this person's.
    async 'mcp.authorize'(chat, click) {
      const { person, language, platform } = click;
      const path = `/servers/${(await chat.servers.find(person, choiceOf(click).parts[0] ?? '')).name}`;
      const panel = noticePanel([], language);
      if (platform !== 'web')
        return { ...panel, ...signInCard(await signInLink(chat, person.id, path), LINK_MINUTES, language) };
      return {
        ...panel,
        blocks: [{ type: 'buttons', buttons: [pageButton(chat.site, path, speaking(language)('button.authorize'))] }],
      };
    },
    async 'local.pair'({ store, site }, { person, language }) {
      if (!(await store.policy.get()).local) throw problem('local.forbidden');
      return {
        ...noticePanel([], language),
        blocks: pairingBlocks(speaking(language), site, await store.machines.code(ownerOf(person)), CODE_MINUTES),
      };
    },
    'local.revoke': changing(async ({ store }, { person }) => {
      await store.machines.revoke(ownerOf(person));
    }),
    'queue.four_eyes': changing((chat, { person, action }) =>
      setPolicy(chat, person, { fourEyes: action.endsWith('.on') }),
    ),
    'regime.local': governing('local'),
    'regime.cloud': governing('cloud'),
    'tools.enable': switching(true),
    'tools.disable': switching(false),
    async 'tools.hosts'({ store }, { person, language }) {
      checkAdmin(person);
      const policy = await store.policy.get();
      return stamped(hostsForm(speaking(language), policy), hostsIn(policy));
    },
  },
  forms: {
    'mcp.add': changing(async (chat, choice) => {
      const { server: name, hints: trustsHints, ...rest } = parseInput(ServerForm, choice.form?.fields);
      await check(chat, choice, await chat.servers.add(choice.person, { ...rest, name, trustsHints }));
    }),
    'tools.hosts': changing(async (chat, { person, form, target }) => {
      checkAdmin(person);
      checkUnchanged(target, hostsIn(await chat.store.policy.get()));
      const { mcp, mcpHosts, privateHosts } = parseInput(HostsForm, form?.fields);
      return setPolicy(chat, person, { mcpHosts: mcp === 'listed' ? mcpHosts : null, privateHosts });
    }),
  },
};

/** A slow server's result is stored when it comes, and shown where the settings can be drawn unasked. */
async function check(chat: Chat, click: Click, server: StoredServer): Promise<void> {
  const checking = chat.servers.check(server).catch((error: unknown) => explain(error, chat.log));
  if (await Promise.race([checking, sleep(PATIENCE_MS, null, { ref: false })])) return;
  checking.then(() => drawHome(chat, click, 'connections')).catch((error: unknown) => explain(error, chat.log));
}

function hostsIn({ mcpHosts, privateHosts }: Policy): unknown {
  return [mcpHosts, privateHosts];
}

async function setPolicy({ store }: Chat, person: Person, change: Partial<Policy>): Promise<void> {
  checkAdmin(person);
  await store.policy.set(change, person.id);
}

function checkAdmin({ roles }: Person): void {
  if (!roles.includes('admin')) throw problem('tools.forbidden');
}
