import { expect, test } from 'vitest';
import { operatorNamed } from '../../src/base/person.ts';
import { CONTRACT, example, startNemo } from '../support/nemo.ts';

const [ANN, OTHER] = ['ann@example.com', 'other@example.com'];

test('a name continues a person only with their address, or while they have a token', async () => {
  const { tokens } = (await startNemo()).store;
  const cases = [
    [ANN, 'revoked', OTHER, false],
    [ANN, 'revoked', undefined, false],
    [undefined, 'revoked', undefined, false],
    [undefined, 'revoked', ANN, false],
    [ANN, 'kept', OTHER, false],
    [ANN, 'revoked', 'Ann@example.com', true],
    [ANN, 'kept', undefined, true],
    [undefined, 'kept', undefined, true],
    [undefined, 'kept', ANN, true],
  ] as const;
  const found = [];
  for (const [index, [first, fate, second]] of cases.entries()) {
    const name = `Ann ${index}`;
    const before = await tokens.holder(await tokens.create(name, [], null, first));
    if (fate === 'revoked') await tokens.revoke({ name });
    const after = await tokens.holder(await tokens.create(name, [], null, second));
    found.push([first, fate, second, before.id === after.id]);
  }
  expect(found).toEqual(cases);
});

test('a leaver’s namesake reads none of their reviews, and outlives their erasure', async () => {
  const nemo = await startNemo();
  const { tokens } = nemo.store;
  const call = (path: string, secret: string, init = {}) =>
    fetch(`${nemo.url}/api${path}`, { headers: { authorization: `Bearer ${secret}` }, ...init });
  const leaver = await tokens.create('Ann', [], null, ANN);
  // As earlier releases stored it.
  await nemo.db.collection('tokens').updateMany({}, { $unset: { person: '' } });
  const { name, bytes } = example(CONTRACT);
  const body = new FormData();
  body.set('file', new File([bytes], name));
  const { id } = await (await call('/reviews', leaver, { method: 'POST', body })).json();
  await expect.poll(async () => (await (await call(`/reviews/${id}`, leaver)).json()).state).toBe('proposed');

  await tokens.revoke({ name: 'Ann' });
  const namesake = await tokens.create('Ann', [], null, OTHER);
  expect((await call(`/reviews/${id}`, namesake)).status).toBe(404);
  await nemo.chat.dataRequests.erase(operatorNamed('me'), { about: 'person', value: ANN, aliases: [] });
  expect([await tokens.list(), await nemo.store.reviews.get(id)]).toMatchObject([[{ email: OTHER }], null]);
});
