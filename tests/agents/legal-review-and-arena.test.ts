import { expect, test } from 'vitest';
import { taskTables } from '../../src/cli/task-tables.ts';
import { pleading } from '../support/arena.ts';
import { pdf } from '../support/files.ts';
import { calling, delegating, finding, type Asked } from '../support/model.ts';
import { CONTRACT, example, MEMBER, startNemo } from '../support/nemo.ts';

const ARENA: [string, object] = ['arena', { document: 'd1', context: 'We are the customer.' }];
const files = [example(CONTRACT)];
const asking =
  (...calls: [string, object][]) =>
  (asked: Asked) => {
    if (asked.step === 'compose')
      return finding({ 'GR-001': { words: 'not liable', reason: 'Void under Cass. 3 mai 2019.' } })(asked);
    if (asked.step !== 'chat') return pleading(asked);
    return asked.said === 'Go' && asked.results.length === 0 ? calling(...calls) : 'See the card.';
  };

test('legal-review gives the checked table in one step, and says that it is no lawyer', async () => {
  const nemo = await startNemo({ script: asking(delegating('legal-review', 'We are the customer.')) });
  const { tasks, steps } = await nemo.ask('Go', { files, language: 'nl' });
  const [, compose, mending, last] = nemo.model.requests;
  expect(steps).toBe(3);
  expect(mending.text).toContain('reads as case law');
  expect(compose).toMatchObject({
    step: 'compose',
    tools: [],
    text: expect.stringMatching(/^You check one document[^]*We are the customer/),
  });
  expect(tasks[0].summary).toContain('geen advocaat');
  expect(tasks[0].rows).toHaveLength(12);
  expect(tasks[0].rows[0]).toMatchObject({
    status: 'non_compliant',
    evidence: [{ clause: '6.1' }],
    reason: expect.stringContaining('rechtspraak verwijderd'),
  });
  expect(JSON.parse(last.results[0]).rows).toHaveLength(12);
  expect(await nemo.db.collection('reviews').countDocuments()).toBe(0);
});

test.each([
  ['fr', '[clause absente du document]', "proposition — décision finale = l'avocat"],
  ['nl', '[clausule ontbreekt in het document]', 'voorstel — eindbeslissing = de advocaat'],
  ['en', '[clause absent from the document]', 'proposal — final decision = the lawyer'],
])('the Arena runs in order, and code adds both marks in %s', async (language, absent, proposal) => {
  const nemo = await startNemo({ script: asking(ARENA) });
  const { tasks } = await nemo.ask('Go', { files, language });
  // Attack and Synthesis each get one more call, to mend their lie.
  expect(nemo.model.requests.map(({ step }) => step).join(' ')).toBe(
    'chat defence attack attack synthesis synthesis chat',
  );
  expect(nemo.model.requests[2].text).toContain('The fee is low');
  expect(tasks[1].summary).toContain(absent);
  expect(tasks[2].summary).toContain(proposal);
  expect(tasks[2].topics).toMatchObject([
    {
      title: 'Limit of liability',
      evidence: [{ clause: '6.1' }],
      defence: [expect.any(String)],
      attack: [expect.any(String)],
      ruling: { favours: 'attack' },
    },
    { title: 'Personal data', evidence: [], attack: [`${absent} Nothing governs our staff records.`] },
    { evidence: [{ clause: '2.2' }], attack: [expect.stringMatching(/^\[\p{L}+\] The period/u)] },
  ]);
  expect(JSON.stringify(tasks.map(({ summary, topics }) => [summary, topics]))).not.toMatch(/audit|Cass|97/i);
});

test('a side that skips a topic is asked once more, and what it still skips is shown as unanswered', async () => {
  const script = (asked: Asked) => {
    const said = asking(ARENA)(asked);
    const isReminded = asked.text.includes('left out these topics');
    if (asked.step === 'attack') return { ...said, answers: said.answers.slice(0, isReminded ? 1 : 0) };
    return asked.step === 'synthesis' && !isReminded ? { ...said, rulings: [] } : said;
  };
  const nemo = await startNemo({ script });
  const turn = await nemo.ask('Go', { files });
  const asked = nemo.model.requests.map(({ step, text }) => `${step} ${/topics: ([\d, ]+)/.exec(text)?.[1] ?? ''}`);
  expect([...new Set(asked)].slice(2, 6)).toEqual(['attack ', 'attack 1, 2', 'synthesis ', 'synthesis 1, 2, 3']);
  expect(taskTables(turn)[0]).toMatch(/Limit of liability +│ The fee is low.*│ Even gross.*│ The attack prevails/);
  expect(taskTables(turn)[0]).toMatch(/Payment term +│ Thirty days.*│ No answer was given/);
});

test('an edited agent cannot shed its mark', async () => {
  const nemo = await startNemo({ script: asking(ARENA) });
  await nemo.roster.save(MEMBER, 'personal', {
    ...(await nemo.roster.find(MEMBER, 'personal', 'arena-synthesis')),
    output: 'text',
  });
  expect((await nemo.ask('Go', { files })).tasks[2].summary).toContain('final decision = the lawyer');
});

test('with a page unread, the attack cannot call a clause absent', async () => {
  const nemo = await startNemo({ script: asking(ARENA) });
  const { tasks, warnings } = await nemo.ask('Go', {
    files: [await pdf([['1. The Supplier is not liable for delay.'], 'scan'])],
  });
  expect(tasks[1].summary).toContain('[clause not found in the part that was read]');
  expect(warnings).toMatchObject([{ code: 'unread_pages' }]);
});

test('after another task, the Arena does not start, and is offered as a button', async () => {
  const nemo = await startNemo({ script: asking(delegating('explore', 'look'), ARENA) });
  const { id, tasks, documents } = await nemo.ask('Go', { files });
  expect(tasks).toMatchObject([{ agent: 'explore' }]);
  expect((await nemo.dialogue.find(id)).arenaOffers).toEqual([documents[0].id]);
});

test('the embedded model does not plead', async () => {
  const nemo = await startNemo({ script: asking(ARENA), embedded: true });
  expect((await nemo.ask('Go', { files })).tasks).toMatchObject([
    { state: 'failed', summary: expect.stringContaining('too small to argue') },
  ]);
});
