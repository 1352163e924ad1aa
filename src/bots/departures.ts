import { ownerOf } from '../base/person.ts';
import { idFrom } from '../base/text.ts';
import type { Store } from '../store/store.ts';
import type { Chat } from './chat.ts';
import { personIdOf, Rejected, type Departed, type PlatformName } from './platform.ts';

const EVERY_MS = 600_000;

/** Of all workers, one asks each platform, now and then. */
export async function sweepDepartures({ jobs, platforms }: Chat): Promise<void> {
  for (const platform of ['slack', 'teams'] as const) {
    const isDue = platforms[platform] && !(await jobs.pace.take([{ name: `left:${platform}`, most: 1, ms: EVERY_MS }]));
    if (isDue) await checkDepartures({ jobs }, platform);
  }
}

export function checkDepartures({ jobs }: Pick<Chat, 'jobs'>, platform: PlatformName): Promise<void> {
  return jobs.add('departures', { platform }, { attempts: 8 });
}

/** The job's processor. What is taken away does not come back with the account. */
export async function dismissDeparted({ store, platforms, log }: Chat, platform: PlatformName): Promise<void> {
  try {
    for (const departed of (await platforms[platform]?.deactivated?.()) ?? []) await dismiss(store, platform, departed);
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    log.warn({ err: error, platform }, 'the platform does not say who is deactivated');
  }
}

async function dismiss(store: Store, platform: PlatformName, { id, names }: Departed): Promise<void> {
  const holders = [...(id ? [id] : []), ...names].map((name) => name.toLowerCase());
  await endAccess(store, platform, id ? [personIdOf(platform, id)] : [], holders);
  if (id && platform === 'teams') await store.addresses.save(id, { hasLeft: true });
}

/** `people` are someone's ids, and `holders` all that a role of theirs may be granted to. */
export async function endAccess(store: Store, actor: string, people: string[], holders: string[]): Promise<void> {
  const emails = holders.filter((name) => name.includes('@'));
  const owners = [...people, ...emails.map((email) => ownerOf({ id: '', email }))];

  const grants = await store.grants.where({ holders });
  for (const grant of grants) await store.grants.set(grant, false, actor);
  const ended = {
    roles: grants.length,
    tokens: await store.tokens.revoke({ email: { $in: emails } }),
    signIns: await store.signIns.endAll(people),
    computers: await store.machines.revoke(...owners),
    servers: await store.servers.removeAll(owners),
  };
  if (!Object.values(ended).some(Boolean)) return;
  const details = Object.fromEntries(Object.entries(ended).map(([what, count]) => [what, String(count)]));
  const subject = people[0] ?? idFrom(...holders);
  await store.audit.append({ type: 'person.dismissed', actor, subject, version: 0, details });
}
