import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { calling, delegating, finding } from '../support/model.ts';
import { CONTRACT, example, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';

test('the description is valid OpenAPI, and real answers have the shapes that it states', async () => {
  const script = (asked) =>
    asked.step !== 'chat'
      ? finding({ 'GR-001': { words: 'not liable' } })(asked)
      : asked.said === 'go' && !asked.results[0]
        ? calling(delegating('explore', 'look'))
        : 'Done.';
  const nemo = await startNemo({ script });
  const description = await (await fetch(`${nemo.url}/api/openapi.json`)).json();
  expect(await new Validator().validate(description)).toEqual({ valid: true });
  expect(description.paths['/api/reviews'].post.requestBody.content['multipart/form-data'].schema).toMatchObject({
    required: ['file'],
    properties: { language: { enum: ['fr', 'nl', 'en'] } },
  });

  const [review, decided, turn] = [await nemo.review(), await nemo.review(), await nemo.ask('go')];
  await nemo.gate.refuse(decided.id, 1, LAWYER, 'No.');
  await nemo.batches.open({ id: 'b', name: 'all', request: { requester: MEMBER, language: 'en' }, lane: 'shared' }, [
    example(CONTRACT),
  ]);
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('member', ['admin'])}` };
  const described = Object.entries(description.paths).flatMap(([path, { get }]) => {
    const schema = get?.responses[200].content['application/json']?.schema;
    return schema ? [[path, { ...schema, $defs: description.components.schemas }]] : [];
  });
  expect(described).toHaveLength(12);
  for (const [path, schema] of described) {
    const shape = z.fromJSONSchema(JSON.parse(JSON.stringify(schema).replaceAll('#/components/schemas/', '#/$defs/')));
    for (const id of { turns: [turn.id], batches: ['b'] }[path.split('/')[2]] ?? [review.id, decided.id]) {
      const answer = await (
        await fetch(nemo.url + path.replace('{id}', id).replace('{name}', 'nda'), { headers })
      ).json();
      expect([path, shape.safeParse(answer).error?.message]).toEqual([path, undefined]);
    }
  }
});

test('the list shows what waits for whom, the oldest first, and only what is one’s own to see', async () => {
  const nemo = await startNemo();
  const ids = [
    (await nemo.review()).id,
    (await nemo.review(undefined, { workflow: 'hr-policy-review' })).id,
    (await nemo.review()).id,
  ];
  await nemo.gate.validate(ids[2], 1, LAWYER);
  const listed = async (name: string, roles, query = '') => {
    const headers = { authorization: `Bearer ${await nemo.store.tokens.create(name, roles)}` };
    return (await (await fetch(`${nemo.url}/api/reviews${query}`, { headers })).json()).reviews;
  };
  expect(await listed('member', [])).toMatchObject([
    { id: ids[0], validator: 'lawyer', counts: { non_compliant: 1 } },
    { id: ids[1], validator: 'hr' },
  ]);
  expect(await listed('hr', ['hr'])).toMatchObject([{ id: ids[1] }]);
  expect(await listed('lawyer', ['lawyer'], '?waiting=false')).toMatchObject([
    { id: ids[2], decidedBy: { name: 'The lawyer' } },
  ]);
  expect(await listed('admin', ['admin'])).toEqual([]);
});
