import type { Block, Dialog, Panel } from '../../../cards/card.ts';
import { pageButton } from '../../../cards/links.ts';
import { agentBlocks } from '../../../cards/settings/agents.ts';
import { connectionBlocks, policyBlocks } from '../../../cards/settings/connections.ts';
import { dataBlocks } from '../../../cards/settings/data.ts';
import { homeBlocks, tabsFor, type Tab } from '../../../cards/settings/home.ts';
import { knowledgeBlocks, type Kept } from '../../../cards/settings/knowledge.ts';
import type { View } from '../../../cards/settings/lists.ts';
import { modelBlocks } from '../../../cards/settings/models.ts';
import { memoryBlocks, roleBlocks } from '../../../cards/settings/people.ts';
import { overruledBlocks, queueBlocks } from '../../../cards/settings/queue.ts';
import { bookBlocks } from '../../../cards/settings/rule-books.ts';
import { skillBlocks } from '../../../cards/settings/skills.ts';
import { usageBlocks } from '../../../cards/settings/usage.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { telemetryOf } from '../../agents/telemetry.ts';
import type { Language } from '../../base/language.ts';
import { ownerOf, type Person } from '../../base/person.ts';
import { listed } from '../../router/ranking.ts';
import { SWITCHES } from '../../store/policy.ts';
import { INSTANCE, mayRemove } from '../../tools/knowledge/bases.ts';
import type { Exported } from '../../workflows/exports/types.ts';
import { overruledRules } from '../../workflows/overruled.ts';
import { platformOf, type Chat } from '../chat.ts';
import type { PlatformName } from '../platform.ts';
import type { Click, Handler } from './click.ts';

type Viewer = Pick<Click, 'platform' | 'user' | 'person' | 'language'>;

const MOST_WAITING = 240;

const TABS: Record<Tab, (chat: Chat, view: View, viewer: Viewer) => Promise<Block[]>> = {
  async personal({ roster, store }, view, { person }) {
    const { agent } = await store.preferences.of(ownerOf(person));
    const current = await roster.primary(person, undefined, agent).catch(() => null);
    return agentBlocks(view, 'personal', await roster.list(person), current?.name);
  },
  skills: async ({ skills }, view, { person }) => skillBlocks(view, await skills.list(person)),
  knowledge: async (chat, view, { person }) => knowledgeBlocks(view, await keptFor(chat, person)),
  connections: async ({ servers, store }, view, { person }) =>
    connectionBlocks(
      view,
      await servers.of(person),
      await store.machines.of(ownerOf(person)),
      (await store.policy.get()).local,
    ),
  memory: async ({ store }, view, { person }) => memoryBlocks(view, await store.memories.of(ownerOf(person))),
  instance: async ({ roster }, view, { person }) =>
    agentBlocks(view, 'instance', await roster.list(person, 'instance')),
  async queue({ store, site }, view, { person: { roles } }) {
    return queueBlocks(
      view,
      await store.reviews.listed({ requester: '', roles, isWaiting: true, skip: 0, limit: MOST_WAITING }),
      site,
    );
  },
  validation: async ({ store }, view) =>
    overruledBlocks(view, await overruledRules(store), (await store.policy.get()).fourEyes),
  rules: async ({ engine }, view) => bookBlocks(view, await engine.books.list()),
  async models({ router, store }, view) {
    const [pool, policy] = await Promise.all([router.pool(), store.policy.get()]);
    const isFixed = pool.regime === 'local';
    const regime = isFixed ? pool.regime : policy.regime;
    return modelBlocks(view, listed(pool.models, regime === 'local'), { ...policy, regime, isFixed });
  },
  tools: async ({ store, hasImages }, view) =>
    policyBlocks(
      view,
      await store.policy.get(),
      SWITCHES.filter((name) => name !== 'image' || hasImages),
    ),
  data: (_, view) => Promise.resolve(dataBlocks(view)),
  roles: async ({ people, store }, view) => roleBlocks(view, await people.grants(), await store.invitees.list()),
  traces: async ({ store, site }, view, { platform }) =>
    usageBlocks(view, (await telemetryOf(store)).rows, platform === 'web' ? null : site),
};

/** A click in the settings. Its target's id is its tab, then these parts. */
export interface Choice extends Click {
  parts: string[];
}

export function choiceOf(click: Click): Choice {
  return { ...click, parts: click.target.id.split('/').slice(1) };
}

/** Makes a change, and then draws the settings as they now are. */
export function changing(change: (chat: Chat, choice: Choice) => Promise<Dialog | void>): Handler<Dialog | null> {
  return async (chat, click) => {
    const dialog = await change(chat, choiceOf(click));
    const home = await drawHome(chat, click, click.target.id.split('/')[0], click.target.page);
    return dialog ?? home;
  };
}

export async function drawHome(chat: Chat, viewer: Viewer, asked?: string, page = 0): Promise<Panel | null> {
  const { person, language, platform, user } = viewer;
  const rights = { isAdmin: person.roles.includes('admin'), hasRole: person.roles.length > 0 };
  const tab =
    tabsFor(rights)
      .flat()
      .find((one) => one === asked) ?? 'personal';
  const view = { tab, page, ...rights, language, say: speaking(language) };
  const [{ agentMode = false }, body] = await Promise.all([
    chat.store.preferences.of(ownerOf(person)),
    TABS[tab](chat, view, viewer),
  ]);
  const blocks = homeBlocks(view, { agentMode, isOnWeb: platform === 'web' }, body);
  return platformOf(chat, platform).showHome(user, { ...noticePanel([], language), blocks });
}

export async function openHome(chat: Chat, platform: PlatformName, user: string): Promise<void> {
  const account = await platformOf(chat, platform).account(user);
  const language = chat.people.languageOf(account);
  const person = await chat.people.personOf(platform, account);
  if (account.isMember) await drawHome(chat, { platform, user, language, person });
  else await platformOf(chat, platform).showHome(user, noticePanel([speaking(language)('access.outsider')], language));
}

export function noticePanel(lines: string[], language: Language): Panel {
  const say = speaking(language);
  return {
    title: say('settings.title'),
    close: say('button.close'),
    blocks: lines.map((text) => ({ type: 'text', text })),
  };
}

/** Gives a file to whoever asked for it in a dialog: in a direct message, or on the web as a download. */
export async function handOver(chat: Chat, click: Click, file: Exported): Promise<Block> {
  const { user, language } = click;
  const platform = platformOf(chat, click.platform);
  const say = speaking(language);
  if (click.platform === 'web') {
    const handout = await chat.store.handouts.add(file, {
      platform: 'web',
      user,
      place: { conversation: '', thread: null, isDirect: true },
    });
    return {
      type: 'buttons',
      buttons: [pageButton(chat.site, `/web/files/${handout}/content`, `${say('button.fetch')} ${file.name}`)],
    };
  }
  await platform.upload(await platform.directPlace(user), file, click);
  return { type: 'text', text: `✅ ${say('agent.sent')}` };
}

/** Everyone's, and what this person has added anywhere. */
async function keptFor({ store, knowledge }: Chat, person: Person): Promise<Kept[]> {
  const owner = ownerOf(person);
  const entries = await store.entries.where({
    kind: 'file',
    $or: [{ bases: { $in: [INSTANCE, owner] } }, { addedBy: owner }],
  });
  return entries.map((entry) => ({
    ...entry,
    reach: entry.bases.includes(INSTANCE) ? 'instance' : entry.bases.includes(owner) ? 'personal' : 'channel',
    isEmbedded: knowledge.isEmbedded(entry),
    mayRemove: mayRemove(person, entry),
  }));
}
