import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { freePort, startProgram } from '../../src/base/program.ts';
import { finding, scriptedModel } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';

// The box has OpenRouter's address built in, and would listen on every interface and poll GitHub.
const START = `
import os
from coeos_se import providers, __main__
for provider in providers.PROVIDERS.values(): provider['api_base'] = os.environ['UPSTREAM']
__main__.main()`;

test('a real CoeOS box routes a review by its axis, and streams a chat', async () => {
  const upstream = await scriptedModel(finding({ 'GR-001': { words: 'not liable' } }));
  onTestFinished(upstream.close);
  const port = await freePort();
  const home = mkdtempSync(join(inject('scratch'), 'coeos-'));
  const box = startProgram(
    'uvx',
    [
      '--quiet',
      '--python',
      '3.12',
      '--from',
      'coeos-se==0.3.3',
      'python',
      '-c',
      START,
      '--host',
      '127.0.0.1',
      '--port',
      String(port),
      '--console-port',
      '0',
    ],
    {
      UPSTREAM: upstream.url,
      COEOS_NO_POLL: '1',
      COEOS_CONFIG: join(home, 'config.json'),
      COEOS_API_KEY: 'box-key',
      OPENROUTER_API_KEY: 'none',
    },
  );
  onTestFinished(() => box.stop());
  const url = `http://127.0.0.1:${port}/v1`;
  await box.until(async () => (await fetch(`${url}/models`, { headers: { authorization: 'Bearer box-key' } })).ok);

  const nemo = await startNemo({ env: { NEMO_MODEL_URL: url, NEMO_MODEL_KEY: 'box-key' } });
  const review = await nemo.review();
  expect(review.rows[0].status).toBe('non_compliant');
  // With the axis given, the box asks no decider.
  expect(upstream.requests.map(({ step }) => step)).toEqual(['compose', 'review', 'validate']);
  expect(await nemo.store.calls.of(review.id)).toContainEqual(
    expect.objectContaining({
      axis: 'legal_complex',
      provider: 'openrouter',
      model: 'CoeOS',
      answeredBy: expect.any(String),
    }),
  );
  expect(await nemo.ask('Hello', { agentMode: false })).toMatchObject({ state: 'done', reply: 'Noted.' });
});
