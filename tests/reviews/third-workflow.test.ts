import { expect, test } from 'vitest';
import type { Definition } from '../../src/domain/definition.ts';
import { WORKFLOWS } from '../../src/workflows/definitions.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { partsOf } from '../support/files.ts';
import { finding } from '../support/model.ts';
import { LAWYER } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';

const everywhere = (text: string) => ({ en: text, fr: text, nl: text });
const LEASE_REVIEW: Definition = {
  name: 'lease-review',
  texts: {
    title: everywhere('Lease report'),
    offer: everywhere('Shall I check this lease?'),
    button: everywhere('Review as a lease'),
  },
  subject: 'office lease',
  books: [{ name: 'leases' }],
  recognises: ({ passages }) => passages[0].text.includes('Lease'),
  asks: 'deal',
  validator: 'lawyer',
  axes: { compose: 'legal_complex', review: 'legal_complex', validate: 'legal_complex' },
};
const BOOK = `
title: Rules for leases
rules:
  - { id: L-1, severity: high, title: Deposit, requirement: The deposit is at most three months of rent. }
`;

test.each(Object.entries(SURFACES))('in %s, a definition and a book run from a card to an export', async (_, start) => {
  const { nemo, say, see, press, words, uploads } = await start({
    workflows: [...WORKFLOWS, LEASE_REVIEW],
    script: finding({ 'L-1': { words: 'nine months' } }),
  });
  await nemo.books.change(LAWYER, 'leases', () => parseRuleBook(BOOK));
  const bytes = Buffer.from('Office Lease\n\n1. The deposit is nine months of rent.');
  await say('', { files: [{ name: 'lease.txt', bytes }] });
  const offer = await see('Shall I check this lease?');
  expect(words(offer)).toContain('Rules for leases, version 1');

  await press('UBUYER', offer, 'review.start');
  await press('ULAWYER', await see('Waiting for a lawyer'), 'review.validate');
  await expect.poll(() => uploads).toHaveLength(1);
  const report = partsOf(uploads[0].bytes)['word/document.xml'];
  for (const text of ['Lease report', 'Rules for leases, version 1', 'nine months']) expect(report).toContain(text);
  expect(report).not.toMatch(/Golden|Contract review/);
  expect(nemo.model.requests[0].text).toContain('office lease');
});
