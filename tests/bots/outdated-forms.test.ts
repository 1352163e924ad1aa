import { expect, test } from 'vitest';
import { SURFACES } from '../support/surfaces.ts';

test.each(Object.keys(SURFACES))('in %s, a form that was opened earlier does not undo a later save', async (name) => {
  const { nemo, settings, open, submit } = await SURFACES[name]({});
  const form = await open('UADMIN', await settings('UADMIN', 'tools'), 'tools.hosts');
  await nemo.store.policy.set({ privateHosts: ['wiki.internal'] }, 'a colleague');
  expect(await submit('UADMIN', form, {})).toContain('Someone has changed these settings');
  expect((await nemo.store.policy.get()).privateHosts).toEqual(['wiki.internal']);
});
