import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { blankTurn } from '../../src/domain/turn.ts';
import { connectServer, serveMcp } from '../support/mcp.ts';
import { calling, delegating, Raw } from '../support/model.ts';
import { eventually, MEMBER, startNemo } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

const never = new Promise(() => undefined);

test('Stop keeps the answer that was on screen, and sends the file that was finished', async () => {
  async function* unfinished() {
    yield `The note says three things. ${'Then it goes on. '.repeat(10)}`;
    await never;
  }
  const script = ({ said, results }) => {
    if (said === 'write')
      return results.length > 0 ? 'Written.' : calling(['fs_write', { path: 'note.md', content: 'A note.' }]);
    return results.length > 0 ? { text: unfinished() } : calling(delegating('writer', 'write'));
  };
  const nemo = await startNemo({ script });
  const id = await nemo.tell('Go');
  await expect.poll(async () => (await nemo.turn(id)).reply).toContain('three things');
  await nemo.dialogue.stop(id, id, MEMBER);
  expect(await nemo.turn(id)).toMatchObject({
    state: 'cancelled',
    reply: expect.stringMatching(/^The note says three things.*\n\nStopped\.$/),
    files: [{ name: 'note.md' }],
  });
});

test('Stop during an allowed action says that it may have taken effect, and not after one that has ended', async () => {
  const sent = [];
  const server = await serveMcp(() => {
    const mail = new McpServer({ name: 'mail', version: '1' });
    mail.registerTool('send', { inputSchema: { to: z.string() } }, async ({ to }) => {
      sent.push(to);
      if (to === 'slow') await never;
      return { content: [{ type: 'text', text: 'Sent.' }] };
    });
    return mail;
  });
  const { nemo, allow } = await withTools();
  await allow({ privateHosts: [server.host] });
  await connectServer(nemo, MEMBER, server);
  const replyAfter = async (to) => {
    nemo.model.script = ({ results, tools }) =>
      results.length > 0 ? new Raw({ hang: true }) : calling([tools.find((name) => name.endsWith('_send')), { to }]);
    const id = await nemo.tell('Go');
    const { approvals } = await nemo.reaching(id, /waiting_approval/);
    await nemo.dialogue.decide(id, approvals[0].id, MEMBER, 'allowed');
    await eventually(() => expect([sent.at(-1), nemo.model.open]).toEqual([to, to === 'slow' ? 0 : 1]));
    await nemo.dialogue.stop(id, id, MEMBER);
    return (await nemo.turn(id)).reply;
  };
  expect(await replyAfter('slow')).toMatch(/Stopped\..*may have taken effect/s);
  expect(await replyAfter('quick')).toBe('Stopped.');
});

test.each([
  ['128000', true, []],
  ['4096', false, ['note.forgotten']],
])('in a context of %s tokens, turn 150 remembers turn 1: %s', async (context, remembers, codes) => {
  const nemo = await startNemo({ env: { NEMO_MODEL_CONTEXT: context } });
  const first = await nemo.dialogue.find((await nemo.ask('The password is Zanzibar.', { agentMode: false })).id);
  for (let count = 2; count < 150; count++) {
    const ended = { state: 'done', reply: first.reply, endedAt: new Date() };
    await nemo.store.turns.create({
      ...first,
      ...blankTurn(),
      ...ended,
      id: `turn-${count}`,
      text: `Remark ${count}.`,
    });
  }
  const { warnings } = await nemo.ask('What was the password?', { agentMode: false });
  expect(nemo.model.requests.at(-1).text.includes('Zanzibar')).toBe(remembers);
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});
