import { expect, test } from 'vitest';
import { launch, visit } from '../support/browser.ts';
import { finding, Raw } from '../support/model.ts';
import { eventually, startNemo } from '../support/nemo.ts';
import { linkFor } from '../support/web.ts';

test('a review is stopped and retried from its page', async () => {
  await using browser = await launch();
  const nemo = await startNemo({ script: () => new Raw({ hang: true }) });
  const id = await nemo.begin();
  const page = await visit(browser, await linkFor(nemo, 'operator:me', `/reviews/${id}`));
  await page.press('Stop');
  await page.see('The review was stopped.');
  await eventually(() => expect(nemo.model.open).toBe(0));

  nemo.model.script = finding();
  await page.press('Retry');
  await page.see('Waiting for a lawyer');
  expect(page.faults).toEqual([]);
});
