import { expect, test } from 'vitest';
import { toFormat6 } from '../../src/store/format-6.ts';
import { finding } from '../support/model.ts';
import { LAWYER, startNemo } from '../support/nemo.ts';

const DOCUMENT = ['1. Fees are due in ninety days.', '2. Invoices are sent by post.', '3. Belgian law applies.'];
const RULES = 'rules: [{ id: A, title: Payment, requirement: It is fair. }]';
const WORDING = 'Fees are due in thirty days.';

/** Stores a validated review as format 5 did, with one wording for its finding, and migrates it. */
async function migrated(fields) {
  const nemo = await startNemo({ script: finding({ A: { words: 'ninety', passages: ['p1', 'p2'] } }) });
  const { id } = await nemo.review(DOCUMENT.join('\n\n'), { rules: RULES });
  await nemo.gate.validate(id, 1, LAWYER, 'negotiate');
  const proposals = nemo.db.collection('proposals');
  const { _id, proposal } = await proposals.findOne();
  const [{ amendments: _, ...row }] = proposal.rows;
  const old = { ...proposal, rows: [{ ...row, suggestion: WORDING, ...fields }] };
  await proposals.updateOne({ _id }, { $set: { proposal: old } });
  await nemo.db.collection('reviews').updateMany({}, { $unset: { history: '' } });

  await toFormat6(nemo.db);
  const once = await proposals.findOne();
  await toFormat6(nemo.db);
  expect(await proposals.findOne()).toEqual(once);
  expect(once.audited).toEqual(old);
  return { review: await nemo.gate.find(id), row: once.proposal.rows[0] };
}

test.each([
  [{}, [['p1', 'replace', WORDING, undefined]]],
  [{ placement: 'after' }, [['p1', 'insert', WORDING, undefined]]],
  [{ placement: 'none' }, [['p1', 'replace', WORDING, 'lawyer']]],
  [{ status: 'needs_review' }, [['p1', 'replace', WORDING, 'undecided']]],
  [{ status: 'needs_review', edited: { suggestion: 'A lawyer' } }, [['p1', 'replace', WORDING, undefined]]],
  [{ status: 'non_applicable', missing: true, evidence: [] }, [[null, 'insert', WORDING, undefined]]],
  [
    { placement: 'all' },
    [
      ['p1', 'replace', WORDING, undefined],
      ['p2', 'delete', '', undefined],
    ],
  ],
])('a stored wording with %j becomes amendments, and its validation stays', async (fields, expected) => {
  const { review, row } = await migrated(fields);
  expect(row.amendments.map(({ passage, action, text, off }) => [passage, action, text, off])).toEqual(expected);
  expect(row.suggestion).toBe(WORDING);
  expect(review.history).toMatchObject([{ state: 'validated', version: 1 }]);
});
