import { get } from 'node:http';
import { expect, test } from 'vitest';
import { isOwnHost, isOwnRequest } from '../../../src/app/web/guards.ts';
import { nodesOf } from '../../support/adaptive.ts';
import { partsOf } from '../../support/files.ts';
import { CONTRACT, example, startNemo } from '../../support/nemo.ts';
import { startInSlack } from '../../support/slack.ts';
import { SURFACES } from '../../support/surfaces.ts';
import { CHANNEL } from '../../support/teams-api.ts';
import { MENTION, startInTeams } from '../../support/teams.ts';
import { linkFor, linkIn, redeem, signedIn } from '../../support/web.ts';

const files = [example(CONTRACT)];

test.each(Object.entries(SURFACES))(
  'in %s, a link asked for in a channel comes in private, and works once',
  async (_, start) => {
    const { nemo, say, see } = await start({});
    await say('sign in', { user: 'ULAWYER' });
    const [told, card] = [await see('Your link is in'), await see('It works once')];
    expect(JSON.stringify(told)).not.toContain('nemo_');
    expect(card.channel ?? card.conversation).toMatch(/^(?:D|a:29:)ULAWYER$/);
    const link = linkIn(card);
    const stored = await Promise.all((await nemo.db.collections()).map((one) => one.find().toArray()));
    expect(JSON.stringify(stored)).not.toContain(new URL(link).hash.slice(1));

    expect(await (await signedIn(nemo, link)).json('/me')).toMatchObject({ name: 'Legal Counsel', roles: ['lawyer'] });
    expect((await redeem(nemo, link)).status).toBe(401);
  },
);

test('of many who race for one link, one gets in', async () => {
  const nemo = await startNemo();
  const link = await linkFor(nemo, 'operator:me');
  const answers = await Promise.all(Array.from({ length: 10 }, () => redeem(nemo, link)));
  expect(answers.filter(({ ok }) => ok).map(({ headers }) => headers.get('set-cookie'))).toEqual([
    expect.stringMatching(/HttpOnly; SameSite=Strict/),
  ]);
});

test('an expired link, an expired or ended sign-in, and each secret in the wrong place open nothing', async () => {
  const nemo = await startNemo();
  const [left, lapsed, staying] = await Promise.all(['a', 'b', 'c'].map((name) => signedIn(nemo, `operator:${name}`)));
  const [late, fresh] = [await linkFor(nemo, 'operator:b'), await linkFor(nemo, 'operator:c')];
  await nemo.db.collection('signIns').updateMany({ person: 'operator:b' }, { $set: { expiresAt: new Date() } });
  await left.call('/sign-out', {});
  const token = await nemo.store.tokens.create('program', ['admin']);
  const answers = await Promise.all([
    redeem(nemo, late),
    left.call('/me'),
    lapsed.call('/me'),
    staying.call('/me', undefined, { cookie: staying.cookie.replace(/=.*/, `=${new URL(fresh).hash.slice(1)}`) }),
    redeem(nemo, `${nemo.url}#${staying.cookie.split('=')[1]}`),
    fetch(`${nemo.url}/api/reviews`, { headers: { cookie: staying.cookie } }),
    fetch(`${nemo.url}/web/reviews`, { headers: { authorization: `Bearer ${token}` } }),
    staying.call('/me'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([...Array(7).fill(401), 200]);
});

test('a guest’s sign-in opens nothing, and a revoked role is gone at once', async () => {
  const { nemo } = await startInSlack();
  expect((await (await signedIn(nemo, 'slack:UGUEST')).call('/me')).status).toBe(401);
  const { call } = await signedIn(nemo, 'slack:UBUYER');
  for (const isHeld of [true, false]) {
    await nemo.store.grants.set({ holder: 'ubuyer@example.com', role: 'admin' }, isHeld, 'someone');
    expect((await call('/traces')).status).toBe(isHeld ? 200 : 403);
  }
});

test('a review’s link grants nothing: it is for the channel’s members and the lawyers', async () => {
  const { nemo, slack, proposal } = await startInSlack();
  const path = new URL(linkIn(await proposal())).pathname;
  const statuses = async (person: string) => {
    const { call } = await signedIn(nemo, person);
    const parts = ['', '/page', '/reading', '/original', '/audit'];
    return [...new Set(await Promise.all(parts.map(async (part) => (await call(path + part)).status)))];
  };
  expect((await fetch(`${nemo.url}/web${path}/page`)).status).toBe(401);
  expect(await statuses('slack:UADMIN')).toEqual([200]);
  slack.channels.CLEGAL.members = ['UBOT'];
  expect(await Promise.all(['UBUYER', 'ULAWYER', 'UADMIN'].map((user) => statuses(`slack:${user}`)))).toEqual([
    [200],
    [200],
    [404],
  ]);
});

test('in Slack, opening a page without being signed in brings a link to that page', async () => {
  const { proposal, click, cardSaying } = await startInSlack();
  const card = await proposal();
  await click('ULAWYER', card, 'page.open');
  expect(linkIn(await cardSaying('It works once', 'DULAWYER')).split('#')[0]).toBe(linkIn(card));
});

test('nobody reaches another person’s conversation, cards, traces or files', async () => {
  const { nemo } = await startInSlack();
  const [owner, admin] = [await signedIn(nemo, 'slack:ULAWYER'), await signedIn(nemo, 'slack:UADMIN')];
  const chat = await owner.say({ text: 'What of liability?', files });
  const offer = await owner.see(chat, 'Shall I check');
  expect(await admin.press(offer, 'review.start')).toMatchObject({ status: 404 });
  await owner.press(offer, 'review.start');
  await owner.press(await owner.see(chat, 'Waiting for a lawyer'), 'review.validate');
  const { handout } = await owner.see(chat, '.docx');
  const turn: string = nodesOf(await owner.see(chat, 'Noted.')).find(({ card }) => typeof card === 'string').card;

  for (const path of [`/chats/${chat}`, `/files/${handout}`, `/files/${handout}/content`, `/turns/${turn}/trace`])
    expect([path, (await owner.call(path)).status, (await admin.call(path)).status]).toEqual([path, 200, 404]);
  const attempts = [
    admin.call(`/chats/${chat}/changes`),
    admin.call(`/chats/${chat}/mode`, { agentMode: true }),
    admin.call('/messages', admin.form({ chat, text: 'hello' })),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([404, 404, 404]);
  expect([await admin.json('/chats'), await admin.json('/reviews?waiting=false')]).toMatchObject([
    { chats: [] },
    { reviews: [] },
  ]);
});

test('where Teams hands over no file, pages take the upload and give the download, to the channel’s members', async () => {
  const { nemo, teams, write, click, cardSaying } = await startInTeams();
  teams.permissions.delete('Sites.Selected');
  await write(MENTION, { files });
  const upload = new URL(linkIn(await cardSaying('no permission to see files'))).pathname.replace('upload', 'uploads');
  const [member, stranger] = [await signedIn(nemo, 'teams:29:UBUYER'), await signedIn(nemo, 'operator:me')];
  expect((await stranger.call(upload, stranger.form({ files }))).status).toBe(404);
  expect(await member.json(upload, member.form({ files: [{ name: 'a.pdf', bytes: 'words' }] }))).toMatchObject({
    code: 'file.corrupt',
  });
  await member.call(upload, member.form({ files }));

  await click('UBUYER', await cardSaying('Shall I check', `${CHANNEL};messageid=1`), 'review.start');
  await click('ULAWYER', await cardSaying('Waiting for a lawyer'), 'review.validate');
  const download = `${new URL(linkIn(await cardSaying('can download it', CHANNEL))).pathname}/content`;
  expect(partsOf(await (await member.call(download)).bytes())['word/document.xml']).toContain('Legal Counsel');
  expect((await stranger.call(download)).status).toBe(404);
});

test('the pages refuse another host and another origin, and forbid inline and outside code', async () => {
  const nemo = await startNemo();
  const { call } = await signedIn(nemo, 'operator:me');
  const statusAs = (host: string, path: string) =>
    new Promise((resolve) =>
      get(nemo.url + path, { headers: { host } }, (answer) => resolve(answer.resume().statusCode)),
    );
  expect(await Promise.all(['/', '/web/me', '/healthz'].map((path) => statusAs('other.example', path)))).toEqual([
    421, 421, 200,
  ]);
  expect((await call('/me', { language: 'fr' }, { origin: 'http://127.0.0.1:1' })).status).toBe(403);
  const { status, headers } = await fetch(`${nemo.url}/reviews/one`);
  expect([status, headers.get('content-security-policy')]).toEqual([
    200,
    expect.stringContaining("default-src 'none'; script-src 'self'; style-src 'self';"),
  ]);
});

const SITE = 'https://nemo.example.org';

test.each([
  ['nemo.example.org', true],
  ['NEMO.example.org:443', true],
  ['localhost:3978', true],
  ['[::1]:3978', true],
  ['nemo.example.org.other.example', false],
  ['other.example@localhost', false],
  [undefined, false],
])('is %s one of Nemo’s own names? %s', (host, expected) => {
  expect(isOwnHost(host, SITE)).toBe(expected);
});

test.each([
  ['POST', { origin: SITE }, true],
  ['POST', { origin: 'http://localhost:3978', host: 'localhost:3978' }, true],
  ['POST', {}, false],
  ['POST', { origin: 'null' }, false],
  ['POST', { origin: 'https://wiki.example.org' }, false],
  ['GET', {}, true],
  ['GET', { 'sec-fetch-site': 'same-site' }, false],
])('is a %s with %o from Nemo’s own pages? %s', (method, headers, expected) => {
  expect(isOwnRequest({ method, headers: new Headers(headers) }, SITE)).toBe(expected);
});
