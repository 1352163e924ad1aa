import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markupOf } from '../../src/domain/markup.ts';
import { mergeRewrites } from '../../src/domain/word-changes.ts';
import { readableReview } from '../../src/reviews/access.ts';
import { finding, idOf, row } from '../support/model.ts';
import { LAWYER, MEMBER, startNemo } from '../support/nemo.ts';

const DOCUMENT = [
  '1. The Supplier grants us a licence.',
  '2. Fees are due in ninety days from the invoice date. Value added tax is charged on top of them.',
  '3. The courts of Nanterre decide.',
].join('\n\n');
const RULES = 'rules: [{ id: A, title: Payment, requirement: It is fair., fallback: Fees are due in sixty days. }]';
const THIRTY = { passage: 'p2', action: 'replace', text: 'Fees are due in thirty days from the invoice date.' };
const COLLEAGUE = { ...LAWYER, id: 'token:colleague', name: 'A colleague' };

async function reviewed(fields = {}, later = finding()) {
  const first = finding({ A: { words: 'ninety', passages: ['p1', 'p2'], amendments: [THIRTY], ...fields } });
  const nemo = await startNemo({ script: (asked) => (asked.step === 'compose' ? first : later)(asked) });
  const review = await nemo.review(DOCUMENT, { rules: RULES });
  const stored = await nemo.gate.find(review.id);
  const { passages } = await nemo.store.documents.reading(stored.document);
  const outgoing = async () => {
    const { changes, clauses } = markupOf(await nemo.ended(review.id), passages);
    return [...changes.map(({ passage, ...change }) => ({ id: passage.id, ...change })), ...clauses];
  };
  const correct = async (change, person = LAWYER, seen?) => {
    await nemo.gate.correct(review.id, seen ?? (await nemo.gate.find(review.id)).version, person, change);
    return nemo.ended(review.id);
  };
  return { nemo, review, outgoing, correct };
}

test('only the passage that an amendment names is touched, and the model sees where paragraphs end', async () => {
  const { nemo, review, outgoing } = await reviewed();
  expect(review.rows[0]).toMatchObject({
    suggestion: THIRTY.text,
    amendments: [{ ...THIRTY, before: 'Fees are due in ninety days from the invoice date.', citation: 'clause 2' }],
  });
  expect(await outgoing()).toEqual([{ id: 'p2', text: THIRTY.text, after: '', comment: '' }]);
  expect(nemo.model.requests[0].text).toMatch(/licence\.\n\n\[p2\].*date\.\n\[p3\].*them\.\n\n\[p4\]/);
});

test.each([
  ['a new annex', 'Fees are due as Annex 4 and clause 9.2 provide.', undefined],
  ['a term of its own', 'Fees are due in thirty days (the "payment term").', undefined],
  ['an article', 'Interest runs under article 5.240 of the Civil Code.', 'statute'],
  ['an act by its date', 'De wet van 2 augustus 2002 is van toepassing.', 'statute'],
  ['an act by its title', 'The Late Payment Act 1998 applies.', 'statute'],
])('wording may name %s', async (_, text, off) => {
  const { review, outgoing, correct } = await reviewed({ amendments: [{ ...THIRTY, text }] });
  expect(review.rows[0].amendments.map((one) => [one.text, one.off])).toEqual([[text, off]]);
  expect(await outgoing()).toHaveLength(off ? 0 : 1);
  await correct({ rule: 'A', status: 'missing' });
  expect(await outgoing()).toHaveLength(off ? 0 : 1);
  await correct({ rule: 'A', amendments: [{ ...THIRTY, text }] });
  expect(await outgoing()).toMatchObject([{ text }]);
});

test.each([
  ['unknown_target', { passage: 'p99', action: 'delete' }],
  ['unverified_wording', { passage: null, action: 'insert', text: 'See Cass. 3 mai 2019.' }],
])('amendments stand or fall together, and the log says %s', async (kind, bad) => {
  const { review } = await reviewed({ amendments: [THIRTY, bad] });
  expect(review).toMatchObject({ rows: [{ amendments: [] }], corrections: [{ kind }] });
});

test.each([
  ['keeps them when it gives none', 'non_compliant', [], [THIRTY.text]],
  ['replaces them', 'non_compliant', [{ passage: 'p4', action: 'delete' }], ['']],
  ['takes them away with the fault', 'compliant', [], []],
])('Review %s', async (_, status, amendments, texts) => {
  const change = row('A', { kind: 'wrong_reason', detail: 'No.', status, passages: ['p4'], amendments });
  const later = (asked) => (asked.step === 'review' ? { changes: [change] } : finding()(asked));
  const { review } = await reviewed({}, later);
  expect(review.rows[0].amendments.map(({ text }) => text)).toEqual(texts);
});

test('a row that Review faults gets its amendments', async () => {
  const later = (asked) => {
    const fields = { kind: 'wrong_status', detail: 'No.', status: 'non_compliant', amendments: [THIRTY] };
    const changes = [row('A', { ...fields, passages: [idOf(asked, 'ninety')] })];
    return asked.step === 'review' ? { changes } : finding()(asked);
  };
  const { outgoing } = await reviewed({ status: 'compliant', amendments: [] }, later);
  expect(await outgoing()).toMatchObject([{ text: THIRTY.text }]);
});

test('a drafted comment goes out only once a lawyer approves it', async () => {
  const { review, outgoing, correct } = await reviewed({ amendments: [{ ...THIRTY, comment: 'This is usual.' }] });
  expect(review.rows[0].amendments[0].draftComment).toBe('This is usual.');
  expect(await outgoing()).toMatchObject([{ comment: '' }]);
  await correct({ rule: 'A', amendments: [{ ...THIRTY, comment: 'This is usual.' }] });
  await correct({ rule: 'A', amendments: [{ ...THIRTY, text: 'Fees are due at once.\r\n\r\nNo set-off.' }] });
  expect(await outgoing()).toMatchObject([{ text: 'Fees are due at once.\nNo set-off.', comment: 'This is usual.' }]);
});

test('amendments follow the status, and a lawyer’s own wording goes out while the finding needs review', async () => {
  const { outgoing, correct } = await reviewed({ status: 'needs_review', passages: ['p2'] });
  const counts = [(await outgoing()).length];
  for (const change of [
    { status: 'non_compliant' },
    { accepted: 'A small deal.' },
    { accepted: '' },
    { status: 'needs_review' },
    { suggestion: 'Fees are due in ten days.' },
    { placement: 'none' },
    { status: 'non_compliant' },
    { fallback: true },
  ]) {
    await correct({ rule: 'A', ...change });
    counts.push((await outgoing()).length);
  }
  expect(counts).toEqual([0, 1, 0, 1, 0, 1, 0, 0, 1]);
  expect(await outgoing()).toMatchObject([{ text: 'Fees are due in sixty days.' }]);
});

test('wording for an accepted deviation stays out until the finding is open again', async () => {
  const { outgoing, correct } = await reviewed({ passages: ['p2'] });
  await correct({ rule: 'A', accepted: 'A small deal.' });
  for (const change of [{ placement: 'first' }, { fallback: true }, { suggestion: 'Fees are due in ten days.' }]) {
    await correct({ rule: 'A', ...change });
    expect(await outgoing()).toEqual([]);
  }
  await correct({ rule: 'A', accepted: '' });
  expect(await outgoing()).toMatchObject([{ text: 'Fees are due in ten days.' }]);
});

test('the fallback takes the place of the wording that is on, and keeps its own paragraph', async () => {
  const { outgoing, correct } = await reviewed();
  const added = { passage: 'p3', action: 'insert', text: '\nFees are due in ten days.' };
  await correct({ rule: 'A', amendments: [{ ...THIRTY, off: true }, added] });
  const { rows } = await correct({ rule: 'A', fallback: true });
  expect(rows[0].amendments[0]).toMatchObject({ text: THIRTY.text, off: 'lawyer' });
  expect(await outgoing()).toMatchObject([{ id: 'p3', after: '\nFees are due in sixty days.' }]);
});

test.each([
  [
    'first',
    [
      { id: 'p2', text: 'New.' },
      { id: 'p3', text: '' },
    ],
  ],
  [
    'all',
    [
      { id: 'p2', text: 'New.' },
      { id: 'p3', text: '' },
      { id: 'p4', text: '' },
    ],
  ],
  ['after', [{ id: 'p2', text: 'Fees are due in ninety days from the invoice date.', after: 'New.' }]],
  ['none', []],
])('a suggestion is placed among the quotes: %s', async (placement, expected) => {
  const { outgoing, correct } = await reviewed({ passages: ['p2', 'p3', 'p4'] });
  await correct({ rule: 'A', suggestion: 'New.', placement });
  expect(await outgoing()).toMatchObject(expected);
});

test('of two lawyers who change the same amendments, the second is told', async () => {
  const { correct } = await reviewed();
  await correct({ rule: 'A', amendments: [{ ...THIRTY, text: 'Mine.' }] });
  await expect(correct({ rule: 'A', amendments: [{ ...THIRTY, text: 'Theirs.' }] }, COLLEAGUE, 1)).rejects.toThrow(
    'Mine.',
  );
  const { rows } = await correct({ rule: 'A', severity: 'low', amendments: [THIRTY] }, COLLEAGUE, 1);
  expect(rows[0]).toMatchObject({ severity: 'low', amendments: [{ text: 'Mine.', by: LAWYER.name }] });
});

test('undo takes back one correction after the other, also the deletion of an added finding', async () => {
  const { nemo, review, correct } = await reviewed();
  await correct({ title: 'Audit', amendments: [{ passage: null, action: 'insert', text: 'Audit\nWe may audit.' }] });
  expect((await correct({ strike: '+1' })).rows).toHaveLength(1);
  await nemo.gate.undo(review.id, 3, LAWYER);
  expect((await nemo.ended(review.id)).rows[1]).toMatchObject({ rule: '+1', suggestion: 'Audit\nWe may audit.' });
  await nemo.gate.undo(review.id, 4, LAWYER);
  expect(await nemo.ended(review.id)).toMatchObject({ version: 5, rows: review.rows, summary: review.summary });
  await expect(nemo.gate.undo(review.id, 5, LAWYER)).rejects.toThrow('no correction to undo');
});

test('a correction rewrites the summary, and neither hides a refusal nor resets the advice', async () => {
  const { nemo, review, correct } = await reviewed();
  await nemo.gate.refuse(review.id, 1, LAWYER, 'Too vague.');
  const { summary, history } = await correct({ rule: 'A', reason: 'Ninety days starves us of cash.' });
  expect(summary).toEqual(['Payment: Ninety days starves us of cash.']);
  expect(history).toMatchObject([{ version: 1, state: 'refused', reason: 'Too vague.' }]);
  await nemo.gate.validate(review.id, 2, LAWYER, 'negotiate');
  await correct({ rule: 'A', severity: 'low' });
  expect((await nemo.gate.validate(review.id, 3, LAWYER)).stage).toMatchObject({ advice: 'negotiate' });
});

test('rewrites of words that are far apart merge, and no rewrite is ever lost', async () => {
  const words = 'alpha bravo charlie delta echoes foxtrot golfer hotel india juliett'.split(' ');
  const place = fc.nat(words.length - 1);
  await fc.assert(
    fc.property(place, place, (one, other) => {
      const rewrites = [words.with(one, 'first').join(' '), words.with(other, 'second').join(' ')];
      const both = words.with(one, 'first').with(other, 'second').join(' ');
      const expected = one === other ? { text: rewrites[0], unmerged: [rewrites[1]] } : { text: both, unmerged: [] };
      expect(mergeRewrites(words.join(' '), rewrites)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a second new clause does not inherit the comment on the first', async () => {
  const { correct } = await reviewed();
  const first = { passage: null, action: 'insert', text: 'Audit\nWe may audit.' };
  await correct({ rule: 'A', amendments: [{ ...first, comment: 'Our auditors ask for this.' }] });
  const { rows } = await correct({ rule: 'A', amendments: [first, { ...first, text: 'Exit\nWe may leave.' }] });
  expect(rows[0].amendments.map(({ comment }) => comment)).toEqual(['Our auditors ask for this.', undefined]);
});

test('a new clause keeps its heading under the fallback', async () => {
  const { correct } = await reviewed({ amendments: [{ passage: null, action: 'insert', text: 'Fees\nPay at once.' }] });
  expect((await correct({ rule: 'A', fallback: true })).rows[0].suggestion).toBe('Fees\nFees are due in sixty days.');
});

test('a redline goes out under a lawyer’s name only by their own choice', async () => {
  const { nemo, review, correct } = await reviewed();
  await nemo.gate.validate(review.id, 1, LAWYER, undefined, 'lawyer');
  await correct({ rule: 'A', severity: 'low' });
  expect((await nemo.gate.validate(review.id, 2, LAWYER)).stage.author).toBe('lawyer');
  await correct({ rule: 'A', severity: 'high' });
  expect((await nemo.gate.validate(review.id, 3, COLLEAGUE)).stage.author).toBeUndefined();
});

test('validating a held review releases none of its earlier drafts', async () => {
  const { nemo, review, correct } = await reviewed();
  await nemo.db.collection('reviews').updateMany({}, { $set: { heldFor: 'slack:C1' } });
  await correct({ rule: 'A', status: 'compliant' });
  await nemo.gate.validate(review.id, 2, LAWYER);
  expect(await readableReview(nemo.chat, MEMBER, review.id)).toMatchObject({ version: 2 });
  expect(await readableReview(nemo.chat, LAWYER, review.id, 1)).toMatchObject({ version: 1 });
  await expect(readableReview(nemo.chat, MEMBER, review.id, 1)).rejects.toMatchObject({
    detail: { code: 'review.held' },
  });
});

test('striking a finding that is unknown, or that a colleague has just changed, says so', async () => {
  const { correct } = await reviewed();
  await expect(correct({ strike: '+1' })).rejects.toThrow('there is no +1');
  const { version } = await correct({ title: 'Audit', reason: 'There is none.', evidence: ['p1'] });
  await correct({ rule: '+1', reason: 'It is too weak.' }, COLLEAGUE);
  await expect(correct({ strike: '+1' }, LAWYER, version)).rejects.toThrow('has just changed');
});
