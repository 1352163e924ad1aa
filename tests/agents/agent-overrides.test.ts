import { expect, test } from 'vitest';
import { operatorNamed } from '../../src/base/person.ts';
import { parseAgent } from '../../src/agents/agent-file.ts';
import { Roster, shippedAgents } from '../../src/agents/roster.ts';
import { ADMIN, MEMBER, startNemo } from '../support/nemo.ts';
import { wordsOf } from '../support/slack-limits.ts';
import { SURFACES } from '../support/surfaces.ts';
import { signedIn } from '../support/web.ts';

const pasted = '---\nname: writer\n---\nBe short.';

test('neither Enable nor a copy of one’s own overrides an admin’s disabling, and none outlasts it', async () => {
  const { roster } = await startNemo();
  const ops = () => roster.find(MEMBER, 'personal', 'ops');
  await roster.setDisabled(ADMIN, 'instance', 'ops', true);
  await expect(roster.setDisabled(MEMBER, 'personal', 'ops', false)).rejects.toThrow('only an admin can enable it');
  await roster.save(MEMBER, 'personal', { ...(await ops()), label: 'Mine', disabled: false });
  expect(await ops()).toMatchObject({ label: 'Mine', disabled: true });
  await roster.save(MEMBER, 'personal', { ...(await ops()), steps: 2 });
  await roster.setDisabled(ADMIN, 'instance', 'ops', false);
  expect(await ops()).toMatchObject({ label: 'Mine', disabled: false });
});

test('an agent that a person disabled goes on following releases and the admin’s edits', async () => {
  const { roster, store } = await startNemo();
  await roster.setDisabled(MEMBER, 'personal', 'writer', true);
  const next = new Roster(
    store.agents,
    shippedAgents().map((agent) => ({ ...agent, prompt: 'Newer.' })),
  );
  await next.save(ADMIN, 'instance', { ...(await next.find(ADMIN, 'instance', 'writer')), steps: 3 });
  expect(await next.find(MEMBER, 'personal', 'writer')).toMatchObject({ prompt: 'Newer.', disabled: true });
  await next.setDisabled(MEMBER, 'personal', 'writer', false);
  expect(await next.find(MEMBER, 'personal', 'writer')).toMatchObject({ prompt: 'Newer.', steps: 3, disabled: false });
  expect(await store.agents.of([MEMBER.id])).toEqual([]);
});

test('an agent that a person disabled goes when the admin deletes it', async () => {
  const { roster } = await startNemo();
  await roster.save(ADMIN, 'instance', parseAgent({ name: 'nda', label: 'NDA', prompt: 'Check.' }));
  await roster.setDisabled(MEMBER, 'personal', 'nda', true);
  await roster.remove(ADMIN, 'instance', 'nda');
  expect(await roster.list(MEMBER)).toHaveLength(shippedAgents().length);
});

test('on the web, an import replaces an agent only after its question is answered', async () => {
  const nemo = await startNemo();
  const { json, press } = await signedIn(nemo, 'operator:me');
  const prompt = async () => (await nemo.roster.find(operatorNamed('me'), 'personal', 'writer')).prompt;
  const form = await press(await json('/actions', { verb: 'settings.open', target: {} }), 'agent.import');
  const question = await press(form, 'agent.import', { pasted });
  expect(wordsOf(question)).toContain('Replace it with the one in this file?');
  expect(await prompt()).not.toBe('Be short.');
  expect(wordsOf(await press(question, 'agent.replace'))).toContain('takes the place');
  expect(await prompt()).toBe('Be short.');
  expect(wordsOf(await press(question, 'agent.replace'))).toContain('no longer waiting');
});

test.each(Object.entries(SURFACES))('in %s, an import alone replaces no agent', async (_, start) => {
  const { nemo, settings, open, submit } = await start({});
  const form = await open('UADMIN', await settings('UADMIN', 'instance'), 'agent.import');
  expect(await submit('UADMIN', form, { pasted })).toBe('');
  expect((await nemo.roster.find(ADMIN, 'instance', 'writer')).origin).toBe('shipped');
  expect(await nemo.db.collection('documents.files').countDocuments()).toBe(1);
});
