import { expect, test } from 'vitest';
import { calling, delegating, finding, idOf } from '../support/model.ts';
import { CONTRACT, example, startNemo } from '../support/nemo.ts';

async function startApi(script) {
  const nemo = await startNemo({ script });
  const as = async (name: string, roles = []) => {
    const headers = { authorization: `Bearer ${await nemo.store.tokens.create(name, roles)}` };
    return (path: string, body?: FormData | object) =>
      fetch(`${nemo.url}/api/turns${path}`, {
        headers,
        ...(body && { method: 'POST', body: body instanceof FormData ? body : JSON.stringify(body) }),
      });
  };
  const member = await as('member');
  const say = async (body, state?: RegExp) => {
    const response = await member('', body);
    expect(response.status).toBe(202);
    const { id } = await nemo.reaching((await response.json()).id, state);
    return (await member(`/${id}`)).json();
  };
  return { nemo, as, member, say };
}

test('a delegation, its trace and its file, which nobody else can see', async () => {
  const plan = {
    Go: calling(delegating('writer', 'write')),
    write: calling(['fs_write', { path: 'a.md', content: 'A note.' }]),
  };
  const { as, member, say } = await startApi(({ said, results }) => (results.length > 0 ? 'Done.' : plan[said]));
  const { id, conversation, ...turn } = await say({ text: 'Go', agentMode: true });
  expect(turn).toMatchObject({
    state: 'done',
    reply: 'Done.',
    steps: 4,
    tasks: [{ agent: 'writer', depth: 1, state: 'done', summary: 'Done.' }],
  });
  expect(await (await member(`/${id}/files/0`)).text()).toMatch(/^> Unvalidated draft.*\n\nA note\.$/);
  expect((await (await member(`/${id}/trace`)).json()).steps[0].calls[0].tasks[0].steps[0].calls).toMatchObject([
    { tool: 'fs_write', outcome: 'ok' },
  ]);

  const admin = await as('admin', ['admin']);
  for (const path of ['', '/trace', '/files/0']) expect((await admin(`/${id}${path}`)).status).toBe(404);
  expect((await admin('', { text: 'Hello', conversation })).status).toBe(404);
});

test('a conversation keeps its document and its mode, and takes commands', async () => {
  const { nemo, say } = await startApi((asked) => `See [${idOf(asked, 'not liable')}].`);
  const form = new FormData();
  form.set('text', 'agent on');
  form.set('file', new File([example(CONTRACT).bytes], CONTRACT));
  const { conversation, reply } = await say(form);
  expect(reply).toBe('Agent mode is on in this thread.');
  expect(await say({ text: 'And liability?', conversation })).toMatchObject({
    conversation,
    agentMode: true,
    reply: 'See [clause 6.1].',
  });
  expect(nemo.model.requests).toHaveLength(1);
});

test('an approval is given over the API', async () => {
  const { nemo, member, say } = await startApi(
    ({ results }) => results[0] ?? calling(['memory_write', { text: 'A fact.' }]),
  );
  const { id, approvals } = await say({ text: 'Remember', agentMode: true }, /waiting_approval/);
  expect((await member(`/${id}/approvals/${approvals[0].id}/allow`, {})).status).toBe(200);
  expect((await nemo.reaching(id)).reply).toBe('Remembered.');
  expect((await member(`/${id}/approvals/${approvals[0].id}/deny`, {})).status).toBe(409);
});

test.each([
  [{}, 400, 'text'],
  [{ text: ' ' }, 400, 'text: is empty'],
  [{ text: 'x'.repeat(20_001) }, 400, 'over 20,000 characters'],
  [{ text: 'Hi', conversation: { $ne: '' } }, 400, 'conversation'],
  [{ text: 'Hi', agent: 'nobody' }, 422, 'nobody is not an enabled primary agent'],
])('a bad request is refused with its cause (%#)', async (body, status, cause) => {
  const { member } = await startApi(() => '');
  expect(await (await member('', body)).json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
});

test('a turn about a review knows it, if the caller may see it', async () => {
  const { nemo, as } = await startApi(finding({ A: { words: 'ninety', reason: 'It strains our cash.' } }));
  const file = { name: 'a.txt', bytes: Buffer.from('1. Fees are due in ninety days.') };
  const { id: review } = await nemo.review(file, { rules: 'rules: [{ id: A, requirement: It is fair. }]' });
  nemo.model.script = ({ text }) => (text.includes('strains our cash') ? 'I know it.' : 'I do not.');
  const lawyer = await as('lawyer', ['lawyer']);
  const { id } = await nemo.reaching((await (await lawyer('', { text: 'Why?', review })).json()).id);
  expect(await (await lawyer(`/${id}`)).json()).toMatchObject({ reply: 'I know it.' });
  const stranger = await as('stranger');
  expect((await stranger('', { text: 'Why?', review })).status).toBe(404);
});
