import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { commandIn } from '../support/command.ts';
import { partsOf } from '../support/files.ts';
import { BEARER, connectServer, trackerServer } from '../support/mcp.ts';
import { calling, delegating } from '../support/model.ts';
import { CONTRACT, example, startNemo } from '../support/nemo.ts';
import { resultsPage, site } from '../support/sites.ts';
import { SURFACES } from '../support/surfaces.ts';

const BUYER = { id: 'any', name: 'Purchasing', roles: [], email: 'ubuyer@example.com' };
const files = [example(CONTRACT)];

describe.each(Object.entries(SURFACES))('in %s', (_, start) => {
  test('Explore finds a fact in a knowledge base, and Writer delivers a note that cites it', async () => {
    const script = ({ said, results: [first, second] }) => {
      if (said === 'find')
        return first
          ? `Thirty days ${/\[p\d+\](?=.*thirty)/.exec(first)[0]}.`
          : calling(['rag_search', { query: 'When are invoices payable?' }]);
      if (said !== 'write') return first ? 'The note is attached.' : calling(delegating('writer', 'write'));
      if (second) return 'Written.';
      return calling(
        first ? ['fs_write', { path: 'note.docx', content: `# Payment\n\n${first}` }] : delegating('explore', 'find'),
      );
    };
    const { nemo, say, see, open, submit, told, uploads, settings, press, words } = await start({ script });
    await say('', { files, thread: 2 });
    await submit('UBUYER', await open('UBUYER', await see('Shall I check'), 'knowledge.add'), { reach: 'channel' });
    expect(await told('UBUYER')).toContain('by the channel');

    await say('agent on', { user: 'ULAWYER' });
    await say('a note on payment, please', { user: 'ULAWYER' });
    await expect.poll(() => uploads).toHaveLength(1);
    expect(partsOf(uploads[0].bytes)['word/document.xml']).toContain(`Thirty days [${CONTRACT}, clause 2.2]`);
    expect(words(await see('Thirty days'))).toContain('Invoices are payable within thirty (30) days of receipt.');

    await press('UBUYER', await settings('UBUYER', 'knowledge'), 'knowledge.remove');
    await expect.poll(() => nemo.store.entries.where({})).toEqual([]);
  });

  test(
    'Ops creates a ticket after approval, exactly once, although its worker is killed',
    { timeout: 120_000 },
    async () => {
      const script = ({ said, results }) =>
        results[0] ??
        calling(
          said === 'file it'
            ? ['mcp_tracker_create_ticket', { title: 'Renew the lease' }]
            : delegating('ops', 'file it'),
        );
      const env = { NEMO_SECRET_KEY: 'k'.repeat(32) };
      const [{ nemo, say, see, press, words }, tracker] = [
        await start({ script, env, role: 'bot' }),
        await trackerServer({ auth: 'bearer' }),
      ];
      await connectServer(nemo, BUYER, tracker, { token: BEARER });
      const worker = commandIn(nemo.variables).startBare('start', '--role', 'worker');
      // The tracker has made the ticket, and the worker dies before it hears so.
      tracker.onCreate = () => worker.child.kill('SIGKILL') && worker.ended;

      await say('agent on');
      await say('a ticket, please');
      const card = await see('asks for approval');
      expect([words(card), tracker.tickets]).toEqual([expect.stringMatching(/Where: tracker[^]*Renew the lease/), []]);
      await press('UBUYER', card, 'approval.allow');
      await worker.ended;
      await startNemo({ env: nemo.variables, role: 'worker' });
      await expect
        .poll(() => nemo.db.collection('turns').countDocuments({ command: null, state: 'done' }), { timeout: 60_000 })
        .toBe(1);
      await see('was not repeated');
      expect(tracker.tickets).toEqual(['Renew the lease']);
    },
  );

  test('a lookup beside a document is approved for the rest of the turn', async () => {
    const engine = await site({ '/html/': resultsPage() });
    const script = ({ results }) =>
      results.length < 2 ? calling(['web_search', { query: `query ${results.length}` }]) : 'Searched twice.';
    const { say, see, press } = await start({ script, env: { DUCKDUCKGO_URL: engine.url } });
    await say('agent on');
    await say('what is usual?', { files });
    await press('UBUYER', await see('This goes to DuckDuckGo'), 'approval.allow.turn');
    await see('Searched twice.');
    expect(engine.requests).toHaveLength(2);
  });

  test('an admin opens a host and enables bash, and a member connects a server and gets a code', async () => {
    const [{ nemo, open, submit, settings, press, words }, tracker] = [
      await start({}),
      await trackerServer({ auth: 'bearer' }),
    ];
    const add = async (fields) =>
      submit('UBUYER', await open('UBUYER', await settings('UBUYER', 'connections'), 'mcp.add'), {
        url: tracker.url,
        server: 'Tracker',
        token: BEARER,
        ...fields,
      });
    expect(await add({})).toContain('must start with https://');
    await submit('UADMIN', await open('UADMIN', await settings('UADMIN', 'tools'), 'tools.hosts'), {
      privateHosts: tracker.url,
    });
    const tools = await settings('UADMIN', 'tools');
    await press('UADMIN', tools, 'tools.enable', 'bash');
    await expect
      .poll(() => nemo.store.policy.get())
      .toMatchObject({ web: true, bash: true, privateHosts: [tracker.host] });

    expect(await add({ server: '1' })).toContain('start with a letter');
    await add({});
    await expect.poll(async () => words(await settings('UBUYER', 'connections'))).toContain('Connected. Tools: 2.');
    expect(JSON.stringify(await nemo.db.collection('inbox').find().toArray())).not.toContain(BEARER);
    const [, code] = /--code (\S+)/.exec(
      words(await open('UBUYER', await settings('UBUYER', 'connections'), 'local.pair')),
    );
    await nemo.store.machines.pair(code, { name: 'laptop', folder: '/shared' });
    await press('UBUYER', await settings('UBUYER', 'connections'), 'local.revoke');
    await expect.poll(() => nemo.db.collection('machines').countDocuments()).toBe(0);

    await press('UBUYER', tools, 'tools.disable', 'web');
    await press('UADMIN', await settings('UADMIN', 'tools'), 'tools.disable', 'bash');
    await expect.poll(() => nemo.store.policy.get()).toMatchObject({ web: true, bash: false });
  });

  test('a skill’s ZIP is dropped in the chat and installed, for everyone only by an admin', async () => {
    const { nemo, say, see, press, told, settings, words } = await start({});
    const bytes = zipSync({ 'lease/SKILL.md': Buffer.from('---\ndescription: Checks a lease.\n---\nRead it.') });
    await say('', { files: [{ name: 'lease.zip', bytes }] });
    await press('UBUYER', await see('Skill: lease'), 'skill.install.instance');
    expect(await told('UBUYER')).toContain('Only an admin');
    await press('UBUYER', await see('Skill: lease'), 'skill.install.personal');
    await expect.poll(() => nemo.store.skills.of(['email:ubuyer@example.com', 'instance'])).toHaveLength(1);
    expect(words(await settings('UBUYER', 'skills'))).toContain('Checks a lease.');
  });
});
