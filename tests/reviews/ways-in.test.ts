import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { availableActions } from '../../src/reviews/available-actions.ts';
import { commandIn } from '../support/command.ts';
import { calling, finding } from '../support/model.ts';
import { eventually, MEMBER, startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';
import { signedIn } from '../support/web.ts';

// The command line starts four processes, which is slow on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const DECIDING = ['validate', 'refuse', 'redo', 'correct', 'claim'];
const CONTRACT = { workflow: 'contract-review', actions: DECIDING };
const DOCUMENTS = [
  ['Services Agreement', { ...CONTRACT, book: 'golden-rules', side: 'customer' }],
  ['Acme SA\nMutual Non-Disclosure Agreement', { ...CONTRACT, book: 'nda', side: 'discloser' }],
  ['Data Processing Agreement', { ...CONTRACT, book: 'gdpr-28', side: 'controller' }],
  ['Telework policy', { workflow: 'hr-policy-review', book: 'belgian-hr', actions: [...DECIDING, 'hand'] }],
] as const;
const FILES = DOCUMENTS.map(([title], index) => ({
  name: `document-${index}.txt`,
  bytes: new TextEncoder().encode(
    `${title}\nThis text binds Acme SA from today.\n\n1. Term\nIt lasts ${index + 2} years.`,
  ),
}));
const isPolicy = (file): boolean => file === FILES.at(-1);
const script = finding();

async function onCards(start) {
  const { nemo, say, see, press, open, submit } = await start({ script });
  for (const [index, file] of FILES.entries()) {
    await say('', { files: [file], thread: index + 1 });
    const card = await see(file.name);
    if (isPolicy(file)) await submit('UBUYER', await open('UBUYER', card, 'review.policy'), {});
    else await press('UBUYER', card, 'review.start');
  }
  return nemo;
}

async function post(nemo, path: string, field: string, files) {
  const body = new FormData();
  for (const { name, bytes } of files) body.append(field, new File([bytes], name));
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('program', [])}` };
  expect((await fetch(`${nemo.url}/api${path}`, { method: 'POST', headers, body })).status).toBe(202);
}

/** Each starts a review of every file with nothing chosen, and returns the Nemo that holds them. */
const WAYS_IN = {
  'a card in Slack': () => onCards((options) => SURFACES.Slack(options)),
  'a card in Teams': () => onCards((options) => SURFACES.Teams(options)),
  'the web chat': async () => {
    const nemo = await startNemo({ script });
    const { say, see, press } = await signedIn(nemo, 'operator:Ann');
    for (const file of FILES) {
      const card = await see(await say({ files: [file] }), 'Shall I check');
      if (isPolicy(file)) await press(await press(card, 'review.policy'), 'review.policy');
      else await press(card, 'review.start');
    }
    return nemo;
  },
  'the API': async () => {
    const nemo = await startNemo({ script });
    for (const file of FILES) await post(nemo, '/reviews', 'file', [file]);
    return nemo;
  },
  'the command line': async () => {
    const nemo = await startNemo({ script });
    const { home, run } = commandIn(nemo.variables);
    const ended = FILES.map(({ name, bytes }) => {
      writeFileSync(join(home, name), bytes);
      return run('review', name);
    });
    expect(await Promise.all(ended)).toMatchObject(FILES.map(() => ({ status: 0 })));
    return nemo;
  },
  'the workflow_start tool': async () => {
    const chat = ({ results }) => (results.length > 0 ? 'Started.' : calling(['workflow_start', { document: 'd1' }]));
    const nemo = await startNemo({ script: (asked) => (asked.step === 'chat' ? chat(asked) : script(asked)) });
    for (const file of FILES) {
      const id = await nemo.tell('Review this.', { files: [file], name: file.name });
      const approval = await eventually(async () => (await nemo.turn(id)).approvals[0].id);
      await nemo.dialogue.decide(id, approval, MEMBER, 'allowed');
    }
    return nemo;
  },
  'a batch in the API': async () => {
    const nemo = await startNemo({ script });
    await post(nemo, '/batches', 'files', FILES);
    return nemo;
  },
  'a batch on a card': async () => {
    const { nemo, say, see, press } = await SURFACES.Slack({ script });
    const bytes = zipSync(Object.fromEntries(FILES.map((file) => [file.name, file.bytes])));
    await say('', { files: [{ name: 'all.zip', bytes }] });
    await press('UBUYER', await see('This archive holds'), 'batch.start');
    return nemo;
  },
};

test.each(Object.entries(WAYS_IN))('%s gives each document its workflow, book, side and actions', async (_, start) => {
  const nemo = await start();
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('validator', ['lawyer', 'hr'])}` };
  const browser = await signedIn(nemo, 'operator:Bea');
  for (const [index, [, expected]] of DOCUMENTS.entries()) {
    const query = { 'document.name': FILES[index].name };
    const id = await eventually(async () => (await nemo.db.collection('reviews').findOne(query))._id);
    await nemo.ended(id);
    const answer = await (await fetch(`${nemo.url}/api/reviews/${id}`, { headers })).json();
    for (const { workflow, book, side, actions } of [answer, await browser.json(`/reviews/${id}/page`)])
      expect({ workflow, book: book.name, side, actions }).toEqual(expected);
    expect(availableActions(await nemo.gate.find(id))).toEqual(expected.actions);
  }
});
