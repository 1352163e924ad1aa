import { describe, expect, test } from 'vitest';
import { parseAgent } from '../../src/agents/agent-file.ts';
import { parseCommand } from '../../src/agents/commands.ts';
import { estimateTokens } from '../../src/domain/model.ts';
import { calling, idOf, Raw } from '../support/model.ts';
import { CONTRACT, example, MEMBER, startNemo } from '../support/nemo.ts';

const inTurn =
  (...answers: unknown[]) =>
  () =>
    answers.length > 1 ? answers.shift() : answers[0];
const PLAIN = { agentMode: undefined };

test('agent mode is off by default: no tool is offered, and one that is called is refused', async () => {
  const nemo = await startNemo({ script: inTurn(calling(['fs_write', { path: 'a.md', content: 'A' }]), 'Sorry.') });
  expect(await nemo.ask('Hello', PLAIN)).toMatchObject({ reply: 'Sorry.', agentMode: false, files: [] });
  const [first, second] = nemo.model.requests;
  expect(first.json).not.toHaveProperty('tools');
  expect(first.headers).not.toHaveProperty('x-coeos-axis');
  expect(second.results).toEqual([expect.stringContaining('Agent mode is off')]);
});

test('turns of one conversation run in order, each knowing the last, while another conversation goes on', async () => {
  const held = Promise.withResolvers<string>();
  const nemo = await startNemo({ script: ({ said }) => (said === 'one' ? held.promise : `After ${said}`) });
  const ids = [await nemo.tell('one'), await nemo.tell('two'), await nemo.tell('three')];
  expect((await nemo.ask('elsewhere', { name: 'other' })).reply).toBe('After elsewhere');
  held.resolve('After one');
  await nemo.reaching(ids[2]);
  expect(
    nemo.model.requests
      .at(-1)
      .json.messages.slice(1)
      .map(({ content }) => content),
  ).toEqual(['one', 'After one', 'two', 'After two', 'three']);
});

test('a long thread stays within the context, and keeps its latest exchanges', async () => {
  const nemo = await startNemo({ script: () => 'word '.repeat(300), env: { NEMO_MODEL_CONTEXT: '4096' } });
  for (let number = 1; number <= 10; number += 1) await nemo.ask(`Question ${number}.`, PLAIN);
  const { text, json } = nemo.model.requests.at(-1);
  expect(estimateTokens(text) + json.max_tokens).toBeLessThanOrEqual(4096);
  expect([text.includes('Question 1.'), text.includes('Question 9.'), text.includes('no longer shown')]).toEqual([
    false,
    true,
    true,
  ]);
});

test('a person’s own primary agent answers, with its own model', async () => {
  const nemo = await startNemo();
  await nemo.roster.save(
    MEMBER,
    'personal',
    parseAgent({ name: 'mine', label: 'Mine', mode: 'primary', prompt: 'Be brief.', model: 'other' }),
  );
  await nemo.ask('Hello', { agent: 'mine' });
  expect(nemo.model.requests).toMatchObject([{ json: { model: 'other' }, text: expect.stringMatching(/^Be brief\./) }]);
  await expect(nemo.tell('Hello', { agent: 'writer' })).rejects.toThrow('writer is not an enabled primary agent');
});

test.each([
  ['Agent ON!', { name: 'agent', isOn: true, reach: null }],
  ['agent mode off for me', { name: 'agent', isOn: false, reach: 'person' }],
  ['agent aan voor dit kanaal', { name: 'agent', isOn: true, reach: 'channel' }],
  ['mode agent désactivé', { name: 'agent', isOn: false, reach: null }],
  ['paramètres', { name: 'settings' }],
  ['vergeet alles', { name: 'forget', number: null }],
  ['stop the renewal', null],
  ['agent on leave', null],
  ['help me with this', null],
])('"%s" is the command %j', (text, command) => {
  expect(parseCommand(text)).toEqual(command);
});

describe('a question about a document', () => {
  const answering = async (answer: (id: string) => string, more = {}) => {
    const nemo = await startNemo({ script: (asked) => answer(idOf(asked, 'not liable')) });
    return nemo.ask('What of liability?', { files: [example(CONTRACT)], ...more });
  };

  test.each([true, false])('is answered with the exact quote, with agent mode %s', async (agentMode) => {
    expect(await answering((id) => `**All** is excluded (${id}).`, { agentMode })).toMatchObject({
      reply: '**All** is excluded [clause 6.1].',
      evidence: [{ clause: '6.1', quote: expect.stringContaining('including by its gross negligence') }],
    });
  });

  test.each([
    'It says "zorblax is capped".',
    '> zorblax is capped [p1]',
    '- it says &quot;zorblax is capped&quot;',
    '| a |\n| - |\n| “zorblax is not liable at all” [p1] |',
    '# Clause **97**.1',
    'See EC**LI**:BE:CASS:2097:ARR.1',
    '```\nCass. 3 mai 1997\n```',
    'See [the ruling](https://zorblax.example).',
    'See ![x](https://zorblax.example/a.png) and [p997].',
    'See [this][a].\n\n[a]: https://zorblax.example',
  ])('has no invented source, whatever the markup: %s', async (lie) => {
    const { reply } = await answering(() => lie);
    expect(reply).toMatch(/removed: (?:not in the document|no source gave it)\]/);
    expect(reply).not.toMatch(/zorblax|97/);
  });

  test('keeps commands, asides and so-called terms', async () => {
    const text = 'Say `agent on`.\n\n> **Note:** I am no lawyer.\n\nIt is no "evergreen"';
    expect((await answering(() => text)).reply).toContain(text.replace('"evergreen"', '_"evergreen"_'));
  });

  test('keeps a true block quotation, and labels drafted wording', async () => {
    const text =
      '> The Consultant is not liable for any loss\n\nTry, in `note.md`:\n\n```\n6.2 The "Cap" is the fee.\n```';
    const { reply, evidence } = await answering(() => text);
    expect(reply).toBe(`${text}\n\n_Text in a box is the AI’s own wording, and not a quote._`);
    expect(evidence).toMatchObject([{ clause: '6.1' }]);
  });

  test('that is longer than the context gets the passages that match, and says so', async () => {
    const nemo = await startNemo({ env: { NEMO_MODEL_CONTEXT: '4096' } });
    const text = `${'Deliveries are made at the agreed place.\n\n'.repeat(600)}The warranty lasts two years.`;
    const { warnings } = await nemo.ask('How long is the warranty?', {
      ...PLAIN,
      files: [{ name: 'a.txt', bytes: Buffer.from(text) }],
    });
    expect(nemo.model.requests[0].text).toMatch(/shown="in part"[^]*The warranty lasts two years/);
    expect(warnings).toMatchObject([{ code: 'note.excerpt' }]);
  });
});

test('with no document, quotation marks are free, and case law must come from the person', async () => {
  const nemo = await startNemo({ script: () => 'Say "hello" at p95. See C-311/18, and Cass. 3 mai 2019.' });
  expect((await nemo.ask('What is C-311/18?')).reply).toBe(
    'Say "hello" at p95. See C-311/18, and [case law removed: not in the document].\n\n' +
      '⚠️ Quotes or references struck from this answer, because no source has them: 1.',
  );
});

describe('bad output', () => {
  test.each([
    ['an unknown tool', calling(['send mail']), 'There is no such tool'],
    ['broken arguments', calling(['fs_read', '{"path": ']), 'The arguments are wrong'],
    ['arguments of the wrong type', calling(['fs_read', { path: 3 }]), 'expected string'],
    [
      'a call that was cut off',
      { ...calling(['fs_write', '{"path": "a.md", "content": "A lo']), finish: 'length' },
      'Your call was cut off',
    ],
    ['a repeated call', calling(['fs_list'], ['fs_list', '']), 'You made this very call before'],
  ])('%s is refused, and the model goes on', async (_, answer, refusal) => {
    const nemo = await startNemo({ script: inTurn(answer, 'Done.') });
    expect((await nemo.ask('Go')).reply).toBe('Done.');
    expect(nemo.model.requests[1].results.at(-1)).toContain(refusal);
  });

  test.each([
    ['says nothing', ''],
    ['repeats one call', calling(['nothing'])],
  ])('a model that only %s is given up on after four steps, and the next turn works', async (_, answer) => {
    const nemo = await startNemo({ script: ({ text }) => (text.includes('Again') ? 'Fine.' : answer) });
    expect(await nemo.ask('Go')).toMatchObject({ steps: 4, reply: expect.stringContaining('I ran out of steps') });
    expect((await nemo.ask('Again')).reply).toBe('Fine.');
  });

  test('an answer that always comes with a stray call is given in the end', async () => {
    const nemo = await startNemo({ script: () => ({ text: 'It is fine.', ...calling(['nothing']) }) });
    expect((await nemo.ask('Go', PLAIN)).reply).toBe('It is fine.');
  });

  test('an answer that is cut off is continued', async () => {
    const nemo = await startNemo({ script: inTurn({ text: 'The first ha', finish: 'length' }, 'lf, and the second.') });
    expect((await nemo.ask('Go', PLAIN)).reply).toBe('The first half, and the second.');
  });

  test('a stream that breaks off is asked again, and a whole answer in place of a stream is read', async () => {
    const nemo = await startNemo({
      script: inTurn({ text: 'Half', finish: null }, new Raw({ content: '<think>Hm.</think>Whole.' })),
    });
    expect(await nemo.ask('Go')).toMatchObject({ reply: 'Whole.', steps: 1 });
  });

  test('large results are shrunk to fit together', async () => {
    const reads = ['a', 'b', 'c'].map((name) => calling(['fs_read', { path: name }]));
    const nemo = await startNemo({ script: inTurn(...reads, 'Read.'), env: { NEMO_MODEL_CONTEXT: '8192' } });
    for (const name of ['a', 'b', 'c'])
      await nemo.store.workspaces.write(MEMBER.id, name, () => 'word '.repeat(20_000));
    expect((await nemo.ask('Go')).reply).toBe('Read.');
    const { json, results } = nemo.model.requests.at(-1);
    expect(results).toHaveLength(3);
    expect(estimateTokens(JSON.stringify([json.messages, json.tools])) + json.max_tokens).toBeLessThanOrEqual(8192);
  });

  test.each(['Over the maximum context length', 'The maximum context length is 6000 tokens'])(
    'a server that says "%s" gets another try with a smaller answer',
    async (message) => {
      const tooLong = new Raw({ status: 400, body: { error: { message } } });
      const script = ({ text, json }) => (text.length / 4 + json.max_tokens > 6000 ? tooLong : 'Gone.');
      const nemo = await startNemo({ script });
      expect(await nemo.ask('Go')).toMatchObject({ state: 'done', reply: 'Gone.' });
      expect(nemo.model.requests).toHaveLength(2);

      nemo.model.script = () => tooLong;
      expect(await nemo.ask('Go')).toMatchObject({
        state: 'failed',
        reply: expect.stringContaining('NEMO_MODEL_CONTEXT'),
      });
    },
  );
});
