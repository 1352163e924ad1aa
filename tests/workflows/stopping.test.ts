import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandIn } from '../support/command.ts';
import { finding, Raw } from '../support/model.ts';
import { CONTRACT, eventually, example, MEMBER, startNemo } from '../support/nemo.ts';
import { contractWith, holding, OPERATOR } from '../support/personal-data.ts';
import { SURFACES } from '../support/surfaces.ts';

const FILE = resolve('examples', CONTRACT);
const hanging = () => new Raw({ hang: true });

/** The command, on the databases and the model of a Nemo in this process. */
function commandBeside({ variables: { MONGODB_URI, REDIS_URL, NEMO_MODEL_URL } }) {
  return commandIn({ MONGODB_URI, REDIS_URL, NEMO_MODEL_URL });
}

async function reviewingByCommand(nemo) {
  const { startBare, run } = commandBeside(nemo);
  const command = startBare('review', FILE);
  await eventually(() => expect(nemo.model.open).toBe(1));
  const [, id] = await eventually(() => [.../Started the review (\S+)/.exec(command.output.stderr)]);
  return { ...command, id, run };
}

test.each(Object.entries(SURFACES))('in %s, Stop ends the model’s call, and Retry resumes', async (_, start) => {
  const { nemo, say, see, press } = await start({
    script: (asked) => (asked.step === 'review' ? hanging() : finding()(asked)),
  });
  await say('', { files: [example(CONTRACT)] });
  await press('UBUYER', await see('Shall I check'), 'review.start');
  await eventually(() => expect([nemo.model.requests.at(-1)?.step, nemo.model.open]).toEqual(['review', 1]));
  await press('UBUYER', await see('⏳ Review'), 'review.stop');
  const stopped = await see('Stopped at the step Review');
  await eventually(() => expect(nemo.model.open).toBe(0));

  nemo.model.script = finding();
  await press('UBUYER', stopped, 'review.retry');
  await see('Waiting for a lawyer');
  expect(nemo.model.requests.filter(({ step }) => step === 'compose')).toHaveLength(1);
});

test('the API stops a review once, and records who did', async () => {
  const nemo = await startNemo({ script: hanging });
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('lawyer', ['lawyer'])}` };
  const id = await nemo.begin();
  const stop = async () => (await fetch(`${nemo.url}/api/reviews/${id}/stop`, { method: 'POST', headers })).json();
  const stopped = { state: 'failed', error: { code: 'review.stopped' } };
  expect(await Promise.all([stop(), stop()])).toMatchObject([stopped, stopped]);
  expect(await nemo.store.audit.of(id)).toMatchObject([
    { type: 'workflow.started' },
    { type: 'workflow.failed', actor: expect.stringContaining('token:'), details: { cause: 'review.stopped' } },
  ]);
});

test('a live command’s review blocks erasure, until another command stops it', async () => {
  const nemo = await startNemo({ script: hanging });
  const { id, run, ended } = await reviewingByCommand(nemo);
  await expect(nemo.dataRequests.erase(OPERATOR, { about: 'naming', value: 'gross negligence' })).rejects.toThrow(
    'still being worked on',
  );
  expect(await run('stop', id)).toMatchObject({ status: 0, stdout: 'The review was stopped.\n' });
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/The review was stopped\.\n$/) });
});

test('a worker fails the review of a killed command, and never sends it to its own model', async () => {
  const nemo = await startNemo({ script: hanging });
  const { id, child } = await reviewingByCommand(nemo);
  child.kill('SIGKILL');
  expect(await nemo.ended(id)).toMatchObject({ state: 'failed', error: { code: 'review.interrupted' } });
  expect(nemo.model.requests).toHaveLength(1);
});

test('with no worker, nothing that a command abandoned blocks erasure', async () => {
  const nemo = await startNemo({ role: 'bot' });
  const [lane, file] = ['of a command that is gone', contractWith('Zébulon')];
  await nemo.begin(file, { lane });
  await nemo.tell('About Zébulon', { lane });
  await nemo.batches.open({ id: 'b', name: 'all', request: { requester: MEMBER, language: 'en' }, lane }, [file]);

  await nemo.dataRequests.erase(OPERATOR, { about: 'person', value: MEMBER.id });
  expect(await holding(nemo.db, 'Zébulon')).toEqual([]);
});
