import { expect, onTestFinished, test } from 'vitest';
import { operatorNamed } from '../../src/base/person.ts';
import { commandOnDatabases } from '../support/command.ts';
import { Raw, scriptedModel } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';
import { signedIn } from '../support/web.ts';

const QUESTION = 'What is a penalty clause?';
const script = () => new Raw({ status: 400 });
const mend = ({ model }) => (model.script = ({ said }) => (said.includes(QUESTION) ? 'A fixed sum.' : 'What?'));

test.each(['Slack', 'Teams'])('in %s, Retry answers a failed turn in its thread, once', async (surface) => {
  const { nemo, say, see, press, idle, allIn, places } = await SURFACES[surface]({ script });
  await say(QUESTION);
  const failed = await see('refused the request');
  mend(nemo);
  await press('UBUYER', failed, 'turn.retry');
  await press('UBUYER', failed, 'turn.retry');
  expect(JSON.stringify(await see('A fixed sum.'))).not.toContain('turn.retry');
  await idle();
  expect(allIn(places.channel)).toContain('A fixed sum.');
  expect(nemo.model.requests).toHaveLength(2);
});

test('so it does in the browser, and through the API, which retries only a failed turn', async () => {
  const nemo = await startNemo({ script });
  const { say, see, press } = await signedIn(nemo, operatorNamed('operator').id);
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('program', [])}` };
  const post = (path: string, body = {}) =>
    fetch(`${nemo.url}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const chat = await say({ text: QUESTION });
  const first = await (await post('/turns', { text: QUESTION })).json();
  const [card] = await Promise.all([see(chat, 'refused the request'), nemo.reaching(first.id, /failed/)]);

  mend(nemo);
  await press(card, 'turn.retry');
  await see(chat, 'A fixed sum.');
  const second = await (await post(`/turns/${first.id}/retry`)).json();
  expect(await nemo.reaching(second.id)).toMatchObject({ conversation: first.conversation, reply: 'A fixed sum.' });
  expect((await post(`/turns/${second.id}/retry`)).status).toBe(409);
});

test('nemo chat names the command that asks again', async () => {
  const model = await scriptedModel(script);
  onTestFinished(model.close);
  const { startBare } = await commandOnDatabases({ NEMO_MODEL_URL: model.url });
  const [, id] = /retry (\S+)/.exec((await startBare('chat', QUESTION).ended).stderr);
  mend({ model });
  expect(await startBare('retry', id).ended).toMatchObject({ status: 0, stdout: 'A fixed sum.\n' });
});
