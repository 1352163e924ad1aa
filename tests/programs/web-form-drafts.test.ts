import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launch, visit } from '../support/browser.ts';
import { LAWYER, startNemo } from '../support/nemo.ts';
import { linkFor } from '../support/web.ts';

const browser = await launch();
afterAll(() => browser.close());

async function signedIn() {
  const nemo = await startNemo();
  const page = await visit(browser, await linkFor(nemo, 'operator:me'));
  onTestFinished(async () => {
    await page.context().close();
    expect(page.faults).toEqual([]);
  });
  await page.getByRole('textbox').waitFor();
  return { nemo, page };
}

test('a pasted prompt stays whole through Escape and a refusal, and is gone from the form once saved', async () => {
  const { nemo, page } = await signedIn();
  const prompt = `${'Be brief. '.repeat(499)}Be exact.`;
  const field = (id: string) => page.locator(`dialog [id="${id}"]`).locator('input, textarea');
  const openForm = async () => {
    await page.press('Settings');
    await page.press('New agent');
  };
  await openForm();
  await field('prompt').focus();
  await page.keyboard.insertText(prompt);
  await page.keyboard.press('Escape');

  await openForm();
  await page.see('What you typed earlier is back');
  await field('name').fill('mine');
  await field('label').fill('x'.repeat(61));
  await page.press('Save');
  await page.see('over 60 characters');
  await field('label').fill('Mine');
  await page.press('Save');
  await page.press('New agent');
  expect(await field('prompt').inputValue()).toBe('');
  expect(await nemo.db.collection('agents').findOne({ name: 'mine' })).toMatchObject({ fields: { prompt } });
});

test('a message and a correction stay through Back, and a colleague’s save loses nothing', async () => {
  const { nemo, page } = await signedIn();
  const { id } = await nemo.review();
  await page.getByRole('textbox').fill('Half a question');
  await page.goto(new URL(`/reviews/${id}`, page.url()).href);
  const reason = page.locator('dialog [name=reason]');
  const correct = async () => {
    await page.see('Waiting for a lawyer');
    await page.keyboard.press('j');
    await page.keyboard.press('c');
  };
  await correct();
  await reason.fill('My own words.');
  await nemo.gate.correct(id, 1, LAWYER, { rule: 'GR-001', reason: 'Theirs.', comment: 'Kept.' });
  await page.press('Save');
  await page.see('has just changed the same field');

  await page.goBack();
  expect(await page.getByRole('textbox').inputValue()).toBe('Half a question');
  await page.keyboard.press('Enter');
  await page.waitForURL(/chats/);
  await page.goBack();
  await page.locator('.welcome').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe('');

  await page.goto(new URL(`/reviews/${id}`, page.url()).href);
  await correct();
  expect(await reason.inputValue()).toBe('My own words.');
  await page.press('Save');
  await page.see('Version 3');
  expect((await nemo.ended(id)).rows[0]).toMatchObject({ reason: 'My own words.', comment: 'Kept.' });

  await page.press(/Add a finding/);
  await reason.fill('Second thoughts.');
  await page.keyboard.press('Escape');
  await page.press(/Add a finding/);
  await page.press('Discard it');
  expect(await reason.inputValue()).toBe('');
});

test('a form takes a file, which is not kept', async () => {
  const { nemo, page } = await signedIn();
  for (const name of ['Settings', 'Rule books', 'Import']) await page.press(name);
  const buffer = Buffer.from('Requirement;Risk\nWe may audit.;Deal-breaker');
  await page.locator('dialog [type=file]').setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
  await page.press('Import');
  await page.see('Deal-breaker → High');
  expect(await nemo.db.collection('documents.files').countDocuments()).toBe(0);
});
