import { describe, expect, test } from 'vitest';
import { problem } from '../../src/base/problem.ts';
import { ADMIN, CONTRACT, eventually, example, MEMBER, startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';

const files = [example(CONTRACT)];
const QUESTION = 'Is the consultant liable for gross negligence?';

/** A download that reaches 40%, and then waits for the test to end it. */
function download() {
  const trial = {
    isNamed: false,
    isPresent: false,
    started: 0,
    end: Promise.withResolvers<void>(),
    chatDownload: async () => ({ name: 'Small', bytes: 1.1e9, isPresent: trial.isPresent }),
    async downloadChat(onProgress, signal: AbortSignal) {
      trial.started += 1;
      trial.end = Promise.withResolvers();
      signal.addEventListener('abort', () => trial.end.reject(signal.reason));
      onProgress(40, 100);
      await trial.end.promise;
      trial.isPresent = true;
    },
  };
  return trial;
}

const neverAsked = () => {
  throw new Error('The model was asked.');
};

describe('with no model', () => {
  test.each([false, true])('a question gets the passages, as a search (agent mode: %s)', async (agentMode) => {
    const trial = download();
    const { ask } = await startNemo({ embedded: true, trial, script: neverAsked });
    const { state, reply, evidence, warnings } = await ask(QUESTION, { files, agentMode });
    expect([state, trial.started]).toEqual(['done', 0]);
    expect(reply).toContain('This is a search, not an answer');
    expect(evidence[0].citation).toBe('clause 6.1');
    for (const { quote } of evidence) expect(Buffer.from(files[0].bytes).toString()).toContain(quote);
    expect(warnings.map(({ message }) => message).join()).toMatch(/whoever installed Nemo.*1\.1 GB/);
  });

  test('a clause is found by its number, and an unrelated message finds nothing', async () => {
    const { ask } = await startNemo({ embedded: true, trial: download() });
    expect((await ask('And clause 6.1?', { files })).evidence[0].clause).toBe('6.1');
    expect(await ask('Zanzibar')).toMatchObject({ evidence: [], reply: expect.stringContaining('no passage') });
  });

  test('a message with no document is told what works, and an admin which commands to run', async () => {
    const { ask } = await startNemo({ embedded: true, trial: download() });
    const { reply, warnings } = await ask('Bonjour', { person: ADMIN, language: 'fr' });
    expect(reply).toContain('Envoyez-moi un contrat');
    expect(warnings[0].message).toMatch(/nemo models download.*Small \(1,1\sGo\)/);
  });

  test('without embeddings the search goes by words, and says so', async () => {
    const { ask, router } = await startNemo({ embedded: true, trial: download() });
    router.embed = () => Promise.reject(new Error('Offline'));
    const { evidence, warnings } = await ask(QUESTION, { files });
    expect([evidence[0].clause, warnings[0].code]).toEqual(['6.1', 'search.by_words']);
  });
});

describe('the download', () => {
  test('needs an admin’s consent to the model that was offered, which is recorded once', async () => {
    const trial = download();
    const { trialModel, store } = await startNemo({ embedded: true, trial });
    await expect(trialModel.allow(MEMBER, 'Small')).rejects.toThrow('Only an admin');
    await expect(trialModel.allow(ADMIN, 'Other')).rejects.toThrow('no longer holds');
    await trialModel.sync();
    expect(trial.started).toBe(0);
    await trialModel.allow(ADMIN, 'Small');
    await trialModel.allow(ADMIN, 'Small');
    expect([trial.started, (await store.audit.of('model-download')).length]).toEqual([1, 1]);
  });

  test('is made and stopped by every worker, and one that joins later gets its own copy', async () => {
    const [one, other] = [download(), download()];
    const first = await startNemo({ embedded: true, trial: one });
    const env = { MONGODB_URI: first.variables.MONGODB_URI };
    const second = await startNemo({ embedded: true, trial: other, env, role: 'worker' });
    await first.trialModel.allow(ADMIN, 'Small');
    await second.trialModel.sync();
    await first.trialModel.stop(ADMIN);
    await second.trialModel.sync();
    await expect(other.end.promise).rejects.toThrow('aborted');

    await first.trialModel.allow(ADMIN, 'Small');
    one.end.resolve();
    await eventually(async () => expect(await first.store.modelDownloads.get()).toMatchObject({ state: 'done' }));
    expect([await second.trialModel.missing(), other.started]).toMatchObject([{ share: expect.any(Number) }, 2]);
  });
});

describe.each(Object.entries(SURFACES))('in %s', (_, start) => {
  test('a member is told whom to ask, and an admin downloads the model, which then answers', async () => {
    const trial = download();
    const { nemo, say, see, press, words } = await start({ embedded: true, trial, script: () => 'It is not.' });
    // Teams finds only people whom the bot has met.
    await say('help', { user: 'UADMIN' });
    await see('Send me a contract');
    await say(QUESTION, { files });
    expect(words(await see('ask an admin ('))).toMatch(/not an answer[^]*gross negligence\.\n — clause 6\.1/);

    await say(QUESTION, { user: 'UADMIN' });
    await press('UADMIN', await see('you can download Small'), 'model.download');
    await see('is being downloaded');
    await nemo.trialModel.sync();
    await see('40% of 1.1');
    trial.end.reject(problem('model.download', { name: 'Small', cause: 'HTTP 503' }));
    await press('UADMIN', await see('HTTP 503'), 'model.download');
    await eventually(() => expect(trial.started).toBe(2));
    trial.end.resolve();
    await see('Small is ready');

    await say(QUESTION);
    expect(words(await see('It is not.'))).toContain('clause 6.1');
  });
});

test('the embedded model reads the passages found and the question, and none of an agent’s instructions', async () => {
  const prompts: string[] = [];
  const script = ({ text }) => (prompts.push(text), 'No.');
  const { ask } = await startNemo({ embedded: true, trial: Object.assign(download(), { isPresent: true }), script });
  const { reply, evidence, warnings } = await ask(QUESTION, { files, agentMode: false });
  expect([reply, evidence[0].clause, warnings[0].code]).toEqual(['No.', '6.1', 'trial']);
  expect(prompts).toEqual([expect.stringMatching(/gross negligence\.[^]*Question: Is the consultant/)]);
  expect(prompts[0]).not.toContain('could not check');
});
