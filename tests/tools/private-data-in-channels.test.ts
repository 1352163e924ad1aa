import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { approvalMessages } from '../../cards/approval.ts';
import { parse } from '../../src/documents/parse.ts';
import { startReview } from '../../src/reviews/start.ts';
import { connectServer, trackerServer } from '../support/mcp.ts';
import { calling, delegating, finding } from '../support/model.ts';
import { CONTRACT, eventually, example, LAWYER, MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

const CHANNEL = { id: 'slack:CTEAM:1', channel: 'slack:CTEAM' };
const SECRET = 'We dismiss X on 1 March.';

/** Makes these calls in a channel, and gives each approval this decision. */
async function inChannel(nemo, calls, { decision = 'denied', person = MEMBER } = {}) {
  nemo.model.script = (asked) => {
    if (asked.step !== 'chat') return finding()(asked);
    return asked.results.length > 0 ? 'Done.' : calling(...calls);
  };
  const { id } = await nemo.dialogue.say({
    conversation: CHANNEL,
    person,
    text: 'Go',
    language: 'en',
    agentMode: true,
  });
  const turn = await eventually(async () => {
    const view = await nemo.turn(id);
    const pending = view.approvals.find(({ state }) => state === 'pending');
    if (pending) await nemo.dialogue.decide(id, pending.id, person, decision);
    expect(view.state).toBe('done');
    return view;
  });
  return { ...turn, seen: nemo.model.requests.at(-1).results.join(), asked: turn.approvals.map(({ tool }) => tool) };
}

test('a file from a direct message reaches a channel only with its owner’s approval of that use', async () => {
  const { nemo, use, allow } = await withTools();
  await allow({ bash: true });
  await use([['fs_write', { path: 'dismissal.md', content: SECRET }]]);
  const path = 'dismissal.md';
  const denied = await inChannel(nemo, [
    ['fs_list'],
    ['bash', { command: 'cat *; ls; echo gone > dismis""sal.md' }],
    ['fs_list', { private: true }],
    ['fs_read', { path }],
    ['fs_edit', { path, old: 'We', new: 'They' }],
    ['fs_write', { path, content: 'Overwritten.' }],
  ]);
  expect(denied.asked).toEqual(['fs_list', 'fs_read', 'fs_edit', 'fs_write']);
  expect([denied.seen.includes('1 March'), denied.files]).toEqual([false, []]);
  expect(await nemo.store.workspaces.read(MEMBER.id, path)).toBe(SECRET);

  const allowed = await inChannel(nemo, [['fs_read', { path }]], { decision: 'allowed' });
  expect(allowed.seen).toContain(SECRET);
  const [approval] = await nemo.store.approvals.of(allowed.id);
  const card = JSON.stringify(
    approvalMessages(await nemo.dialogue.find(allowed.id), { ...approval, state: 'pending' }),
  );
  expect([card.includes('Everyone in this conversation'), card.includes('approval.allow.turn')]).toEqual([true, false]);
  expect((await inChannel(nemo, [['fs_read', { path }]])).asked).toEqual(['fs_read']);
});

test('a file that was written in the channel is free there, until it is changed in private', async () => {
  const { nemo, use } = await withTools();
  const read = () => inChannel(nemo, [['fs_read', { path: 'plan.md' }]]);
  await inChannel(nemo, [['fs_write', { path: 'plan.md', content: 'Open.' }]]);
  expect(await read()).toMatchObject({ asked: [], seen: 'Open.' });
  await use([['fs_edit', { path: 'plan.md', old: 'Open.', new: SECRET }]]);
  expect((await read()).asked).toEqual(['fs_read']);
});

test('a person’s own MCP server is read in a channel only with their approval', async () => {
  const [{ nemo, allow }, tracker] = [await withTools(), await trackerServer()];
  await allow({ privateHosts: [tracker.host] });
  await connectServer(nemo, MEMBER, tracker);
  const { asked } = await inChannel(nemo, [['mcp_tracker_search', { query: 'X' }]]);
  expect([asked, tracker.searches]).toEqual([['mcp_tracker_search'], []]);
});

test('a personal skill is not listed in a channel, and is read there only with approval', async () => {
  const { nemo } = await withTools();
  await nemo.skills.save(MEMBER, 'personal', {
    name: 'dismissal',
    description: SECRET,
    instructions: SECRET,
    files: [],
  });
  const { asked } = await inChannel(nemo, [['skill_list'], ['skill_get', { name: 'dismissal' }]]);
  expect(asked).toEqual(['skill_get']);
  expect(nemo.model.requests.at(-1).text).not.toContain(SECRET);
  const other = { name: 'dismissal', description: 'Another.', instructions: 'Other.', files: [] };
  await expect(nemo.skills.install(MEMBER, 'personal', other)).rejects.toThrow('already another skill');
});

test('where proposals are held, no agent gives the requester findings or a file until the review is validated', async () => {
  const { nemo } = await withTools();
  await nemo.store.preferences.set(CHANNEL.channel, { sendsTo: 'slack:CDESK' });
  const file = example(CONTRACT);
  const document = {
    ...(await nemo.store.documents.save(file, await parse({ ...file, bytes: file.bytes.slice() }))),
    id: randomUUID(),
  };
  await nemo.dialogue.attach(CHANNEL, MEMBER.id, document);
  const calls = [
    delegating('legal-review', 'Check it.'),
    ['fs_write', { path: 'findings.docx', content: 'It is bad.' }],
  ];
  const outcome = async (more = [], options = {}) => {
    const { tasks, files } = await inChannel(nemo, [...calls, ...more], options);
    return [tasks.length, files.length];
  };
  expect(
    await outcome([['arena', { document: 'd1' }], delegating('writer', 'Assess it.', { documents: ['d1'] })]),
  ).toEqual([0, 0]);
  expect(await outcome([], { person: LAWYER })).toEqual([1, 1]);

  await startReview(nemo, { id: document.id, document, language: 'en', requester: MEMBER, channel: CHANNEL.channel });
  await nemo.ended(document.id);
  expect(await outcome()).toEqual([0, 0]);
  await nemo.gate.validate(document.id, 1, LAWYER);
  expect(await outcome()).toEqual([1, 1]);
});
