import { afterAll, expect, test } from 'vitest';
import { launch, seriousViolations, visit } from '../support/browser.ts';
import { finding, idOf } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';
import { linkFor } from '../support/web.ts';

const browser = await launch();
afterAll(() => browser.close());

const WORDING = 'Invoices are payable within sixty (60) days of receipt.';

const RULES = 'rules: [{ id: GR-002, title: Payment term, requirement: We pay at sixty days. }]';

function script(asked) {
  if (asked.step !== 'chat') return finding({ 'GR-002': { words: 'thirty (30)', wording: WORDING } })(asked);
  const passage = idOf(asked, 'thirty (30)');
  if (asked.said.startsWith('Why')) return `It is open because the period is shorter than our rule asks [${passage}].`;
  const amendments = [
    { passage, action: 'replace', text: 'Invoices are payable within forty-five (45) days of receipt.' },
  ];
  return `I propose a longer period.\n\n\`\`\`correction\n${JSON.stringify({ rule: 'GR-002', amendments })}\n\`\`\``;
}

test.each([1440, 390])('at %i px, a lawyer asks about a review and applies a correction', async (width) => {
  const nemo = await startNemo({ script });
  const { id } = await nemo.review(undefined, { rules: RULES });
  const page = await visit(browser, await linkFor(nemo, 'operator:me', `/reviews/${id}`), { width });
  await page
    .getByRole('button', { name: /^Payment term/ })
    .first()
    .click();
  await page.press('Ask Nemo');
  await page.getByRole('button', { name: /^Why is/ }).click();
  await page.see('It is open because');
  await page.getByPlaceholder('Ask about this review').fill('Make it 45 days');
  await page.keyboard.press('Enter');
  await page.see('Proposed correction');
  expect(nemo.model.requests.at(-1).said).toContain('About “Payment term”');
  expect(await seriousViolations(page)).toEqual([]);
  await page.press('Apply');
  await page.see('Applied by');
  await expect
    .poll(() => page.locator('.document ins').allTextContents())
    .toContainEqual(expect.stringContaining('45'));
  expect(page.faults).toEqual([]);
  await page.context().close();
});
