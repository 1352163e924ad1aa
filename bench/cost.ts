import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { operatorNamed } from '../src/base/person.ts';
import { estimateTokens } from '../src/domain/model.ts';
import { startReview } from '../src/reviews/start.ts';
import { until } from '../tests/rig/deployment.ts';
import { scriptedModel } from '../tests/support/model.ts';
import { scratchNemo } from './support.ts';

// What a review sends to a model that holds the whole document. A scripted model answers.
// Usage: npm run bench -- bench/cost.ts FILE...

const model = await scriptedModel();
await using nemo = await scratchNemo({ NEMO_MODEL_URL: model.url, NEMO_MODEL_CONTEXT: '200000' });
const requester = operatorNamed('Legal counsel');
for (const path of process.argv.slice(2)) {
  const file = { name: basename(path), bytes: readFileSync(path) };
  const reading = await nemo.read(file);
  const document = await nemo.store.documents.save(file, reading);
  const id = await startReview(nemo, { document, requester, language: reading.language ?? 'en' });
  await until(() => nemo.gate.validate(id, 1, requester), 60_000);

  const prompts = model.requests.splice(0).map(({ text }) => text);
  const [first = ''] = prompts;
  const shared = first.split('').findIndex((letter, at) => prompts.some((prompt) => prompt[at] !== letter));
  console.log(file.name, {
    calls: prompts.length,
    document: estimateTokens(reading.passages.map(({ text }) => text).join(' ')),
    sent: estimateTokens(prompts.join('')),
    cacheable: (prompts.length - 1) * estimateTokens(first.slice(0, shared)),
  });
}
model.close();
