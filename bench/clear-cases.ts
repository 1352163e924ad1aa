// How many of the clear cases an embedded model judges as expected.
// Usage: npm run bench -- bench/clear-cases.ts MODEL_NAME
import { Router } from '../src/router/router.ts';
import { clearCases, judgeCase, PASS_MARK } from '../src/workflows/clear-cases.ts';
import { caller, embeddedModels } from './support.ts';

const models = embeddedModels(process.argv[2]);
const router = new Router(models);
const model = await models.chat();
await model.endpoint();

const started = Date.now();
const right = { en: 0, fr: 0, nl: 0 };
for (const one of clearCases()) {
  const status = await judgeCase({ router, caller }, one);
  if (status === one.expected) right[one.language] += 1;
  console.log(one.language, one.rule, `expected ${one.expected}, got ${status}`);
}
const seconds = Math.round((Date.now() - started) / 1000);
console.log(`${model.name}: ${right.en + right.fr + right.nl} of 24 (pass mark ${PASS_MARK})`, right, `${seconds} s`);
await models.stop();
