import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shownAmendment } from '../../src/domain/amendment-text.ts';
import { markupOf } from '../../src/domain/markup.ts';
import { comparisonLines, historyLines, lawyerRemarks } from '../../src/domain/sections.ts';
import { rankFindings, standingOf } from '../../src/domain/standing.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { exportReview } from '../../src/workflows/exports/export.ts';
import { finding, idOf, Raw, row } from '../support/model.ts';
import { ADMIN, example, LAWYER, startNemo } from '../support/nemo.ts';

const say = translatorFor('en');
const [LICENCE, FEES, COURTS] = [
  'The Supplier grants us a licence.',
  'Invoices are payable in 90 days.',
  'The courts of Nanterre decide.',
];
const RULES = `rules:
  - { id: PAY, title: Payment, requirement: Thirty days at most. }
  - { id: LAW, title: Courts, requirement: Brussels. }`;
const draft = (...clauses: string[]) => clauses.map((text, at) => `${at + 1}. ${text}`).join('\n\n');
const FIRST = draft(LICENCE, FEES, COURTS);
const BRUSSELS = { passage: 'p3', action: 'replace', text: 'The courts of Brussels decide.', comment: 'Our seat.' };

/** Faults every passage on days under PAY, and on Nanterre under LAW. */
const reader =
  (fields = {}, more = {}) =>
  (asked) => {
    if (asked.step !== 'compose') return finding()(asked);
    const rows = asked.rules.map((rule) => {
      const ids = asked.passages.filter(({ line }) => line.includes(rule === 'PAY' ? ' days' : 'Nanterre'));
      const fault = { passages: ids.map(({ id }) => id), status: 'non_compliant', reason: 'It falls short.' };
      return row(rule, { ...(ids.length > 0 && fault), ...fields[rule] });
    });
    return { rows, ...more };
  };
const failing = () => new Raw({ status: 401 });

async function negotiation(script = reader()) {
  const nemo = await startNemo({ script });
  let { id } = await nemo.review(FIRST, { rules: RULES });
  const act = async (action, ...given) => {
    await nemo.gate[action](id, (await nemo.gate.find(id)).version, LAWYER, ...given);
    return nemo.ended(id);
  };
  return {
    nemo,
    act,
    stored: () => nemo.gate.find(id),
    correct: (change) => act('correct', change),
    redo: (next = script) => {
      nemo.model.script = next;
      return act('redo', 'Read it again.');
    },
    next: async (text, request = {}, next = script) => {
      nemo.model.script = next;
      ({ id } = await nemo.review(text, { previous: id, ...request }));
      return nemo.ended(id);
    },
  };
}
const trendsOf = (review) => comparisonLines(review, rankFindings(review.rows).rows, say).slice(1);

describe('a redo', () => {
  test('keeps corrections, acceptances and added findings, and shows where it disagrees', async () => {
    const { correct, redo, act, stored } = await negotiation();
    await correct({ rule: 'PAY', status: 'compliant', reason: 'Usual in this trade.' });
    await correct({ rule: 'LAW', accepted: 'We have an office there.' });
    await correct({ title: 'Scope', evidence: 'licence', reason: 'Too narrow.', comment: 'Please widen it.' });
    const { rows, summary } = await redo();
    expect(rows.map(standingOf)).toEqual(['compliant', 'accepted', 'needs_review']);
    expect(summary).toEqual(['Scope: Too narrow.']);
    expect(lawyerRemarks(rows[0], say)).toEqual([
      'Corrected by The lawyer: status, reason',
      `⚠️ The new reading disagrees: ${say('status.non_compliant')}. It falls short.`,
    ]);
    expect(rows[2]).toMatchObject({ rule: '+1', comment: 'Please widen it.' });
    await act('validate');
    expect((await stored()).overruled).toEqual(['PAY', 'LAW']);
    const followed = await correct({ rule: 'PAY', status: 'non_compliant' });
    expect(lawyerRemarks(followed.rows[0], say)).toHaveLength(1);
  });

  test('renews what no lawyer touched, and leaves their wording in the redline', async () => {
    const { correct, redo } = await negotiation();
    await correct({ rule: 'PAY', severity: 'low' });
    await correct({ rule: 'LAW', amendments: [BRUSSELS] });
    const ghent = { ...BRUSSELS, text: 'The courts of Ghent decide.' };
    const { rows } = await redo(reader({ PAY: { reason: 'Read anew.' }, LAW: { amendments: [ghent] } }));
    expect(rows).toMatchObject([
      { severity: 'low', reason: 'Read anew.', newReading: { severity: 'medium' } },
      { amendments: [{ ...BRUSSELS, by: LAWYER.name }], newReading: { suggestion: ghent.text } },
    ]);
    const passed = await redo(reader({ LAW: { status: 'compliant' } }));
    expect(passed.rows[1]).toMatchObject({ status: 'non_compliant', newReading: { status: 'compliant' } });
    expect(passed.rows[1].amendments[0].off).toBeUndefined();
  });

  test('leaves out a struck risk, and keeps an amended one that it does not find again', async () => {
    const risk = (title, passage) => ({ title, severity: 'high', reason: 'Bad.', passages: [passage], amendments: [] });
    const [narrow, remote] = [risk('Narrow licence', 'p1'), risk('Remote forum', 'p3')];
    const { correct, redo } = await negotiation(reader({}, { risks: [narrow, remote] }));
    await correct({ rule: 'risks/1', amendments: [BRUSSELS] });
    await correct({ strike: 'risks/0' });
    const { risks } = await redo(reader({}, { risks: [risk('The licence is narrow', 'p1'), risk('No term', 'p1')] }));
    expect(risks).toMatchObject([{ title: 'No term' }, { title: 'Remote forum', amendments: [BRUSSELS] }]);
  });

  test('hides no refusal and resets no advice, whether it fails or not', async () => {
    const { act, correct, redo, stored } = await negotiation();
    await act('validate', 'negotiate');
    await correct({ rule: 'PAY', severity: 'low' });
    await act('refuse', 'Too vague.');
    expect(await redo(failing)).toMatchObject({ version: 2, state: 'refused', decision: { reason: 'Too vague.' } });
    await redo();
    await correct({ rule: 'PAY', severity: 'high' });
    expect(historyLines(await stored(), 'en')).toContain('Version 2 was refused by The lawyer: “Too vague.”');
    expect((await act('validate')).decision.advice).toBe('negotiate');
  });
});

describe('the next draft', () => {
  const accepting = async () => {
    const talks = await negotiation();
    await talks.correct({ rule: 'PAY', accepted: 'Ninety will do.' });
    return talks;
  };
  const ONLY_90 = (asked) => reader({ PAY: { passages: [idOf(asked, '90 days')] } })(asked);

  test('keeps settled points settled, under their new numbers', async () => {
    const { correct, next } = await accepting();
    await correct({ rule: 'LAW', amendments: [BRUSSELS] });
    await correct({ title: 'Scope', evidence: 'licence' });
    const review = await next(draft('Goods come on Mondays.', LICENCE, FEES, COURTS));
    expect(review.rows).toMatchObject([
      { accepted: 'Ninety will do.', evidence: [{ passage: 'p3' }] },
      { amendments: [{ ...BRUSSELS, passage: 'p4', citation: 'clause 4' }] },
      { title: 'Scope', evidence: [{ passage: 'p2', quote: LICENCE }] },
    ]);
    expect(review.rows[1].amendments[0].off).toBeUndefined();
    expect(trendsOf(review)).toEqual(['Remains: Courts · Scope']);
    expect(lawyerRemarks(review.rows[0], say).at(-1)).toMatch(/^Decided on contract\.txt/);
  });

  test.each([
    ['in its place', draft(LICENCE, FEES.replace('90', '180'), COURTS), reader(), 'changed'],
    ['in a new clause', `${FIRST}\n\n4. Hardware is settled after 180 days.`, reader(), 'new_passage'],
    [
      'unnoticed in the same clause',
      draft(LICENCE, `For hardware, which we buy abroad, we may take 180. ${FEES}`, COURTS),
      ONLY_90,
      'new_passage',
    ],
    ['unnoticed, by a reference', `${FIRST}\n\n4. Despite clause 2, we may take 180.`, ONLY_90, 'new_passage'],
    ['unnoticed, in like words', `${FIRST}\n\n4. Other invoices are payable in 180 days.`, ONLY_90, 'new_passage'],
  ])('never lets an accepted 90 days cover 180 %s', async (_, text, script, cause) => {
    const review = await (await accepting()).next(text, {}, script);
    expect(standingOf(review.rows[0])).toBe('non_compliant');
    expect(review.rows[0].earlier).toMatchObject([{ cause }]);
    expect(lawyerRemarks(review.rows[0], say)).toContain('Earlier acceptance: Ninety will do. [written by The lawyer]');
    expect(trendsOf(review)).toEqual(['Remains: Courts', 'Reopened: Payment']);
  });

  test.each(['redo', 'next'])('nor a 180 that one reading missed, and a %s finds', async (action) => {
    const talks = await accepting();
    const text = `${FIRST}\n\n4. Hardware is settled after 180 days.`;
    expect(standingOf((await talks.next(text, {}, ONLY_90)).rows[0])).toBe('accepted');
    const { rows } = await (action === 'redo' ? talks.redo() : talks.next(text));
    expect(standingOf(rows[0])).toBe('non_compliant');
  });

  test('does not call a fault resolved that only the lawyer saw', async () => {
    const { correct, next, redo } = await negotiation(reader({ PAY: { status: 'compliant' } }));
    await correct({ rule: 'PAY', status: 'non_compliant' });
    const { rows } = await next(FIRST.replace('90', '85'));
    expect(rows[0]).toMatchObject({ status: 'needs_review', newReading: { status: 'compliant' } });
    expect((await redo()).rows[0].status).toBe('needs_review');
  });

  test.each([
    ['changed', BRUSSELS, draft(LICENCE, FEES, 'The courts of Nanterre alone decide.'), 'p3'],
    ['gone', BRUSSELS, draft(LICENCE, FEES), null],
    ['gone', { passage: 'p3', action: 'delete', comment: 'Our seat.' }, draft(LICENCE, FEES), null],
    ['adopted', { ...BRUSSELS, action: 'insert' }, draft(LICENCE, FEES, `${COURTS} ${BRUSSELS.text}`), 'p3'],
    ['adopted', BRUSSELS, draft(LICENCE, FEES, BRUSSELS.text), 'p3'],
    ['adopted', { ...BRUSSELS, passage: null, action: 'insert' }, draft(LICENCE, FEES, COURTS, BRUSSELS.text), null],
  ])('keeps a lawyer’s amendment switched off as %s', async (off, amendment, text, passage) => {
    const { nemo, correct, next, stored } = await negotiation();
    await correct({ rule: 'LAW', amendments: [amendment] });
    const review = await next(text);
    const { amendments } = review.rows[1];
    expect(amendments).toMatchObject([{ passage, off, comment: 'Our seat.', by: LAWYER.name }]);
    expect(shownAmendment(amendments[0], say).notes).toContain(say(`off.${off}`));
    const { passages } = await nemo.store.documents.reading((await stored()).document);
    expect(markupOf(review, passages)).toEqual({ changes: [], clauses: [] });
    const added = { passage: 'p1', action: 'delete' };
    const { rows } = await correct({ rule: 'LAW', amendments: [...amendments, added] });
    expect(rows[1].amendments).toMatchObject([{ off, comment: 'Our seat.' }, added]);
  });

  test('reopens what was decided under a rule that has changed or gone', async () => {
    const { correct, next } = await accepting();
    await correct({ rule: 'LAW', accepted: 'Near enough.' });
    const { rows } = await next(FIRST, { rules: 'rules: [{ id: PAY, requirement: Ten days at most. }]' });
    expect(rows.map((one) => [one.rule, standingOf(one), one.earlier[0].cause])).toEqual([
      ['PAY', 'non_compliant', 'rule'],
      ['+1', 'needs_review', 'rule'],
    ]);
  });

  test('knows our own redline when it comes back', async () => {
    const nemo = await startNemo({ script: finding({ LAW: { words: 'rechtbank' } }) });
    const { id, rows } = await nemo.review(example('logistics-contract.nl.docx'), { rules: RULES });
    const { passage } = rows[1].evidence[0];
    const amendments = [
      { passage, action: 'replace', text: 'De ondernemingsrechtbank te Brussel is bevoegd.' },
      { passage: null, action: 'insert', text: 'Audit\nDe Klant mag elk jaar een audit laten uitvoeren.' },
    ];
    await nemo.gate.correct(id, 1, LAWYER, { rule: 'LAW', amendments });
    await nemo.gate.validate(id, 2, LAWYER);
    const { name, bytes } = await exportReview(await nemo.gate.release(id), 'redline', LAWYER, nemo.store);
    const returned = await nemo.review({ name, bytes: new Uint8Array(bytes) }, { previous: id, requester: ADMIN });
    expect(returned.rows[1].amendments).toMatchObject([{ off: 'adopted' }, { off: 'adopted' }]);
    expect(returned.comparison.changes.map(({ how }) => how)).toEqual(['ours']);
  });

  test('goes on from the last draft whose review ended', async () => {
    const { next } = await accepting();
    expect((await next(FIRST, {}, failing)).state).toBe('failed');
    expect((await next(FIRST)).rows[0].accepted).toBe('Ninety will do.');
  });

  test('shows nothing of a review that is held for validators', async () => {
    const { nemo, next } = await accepting();
    await nemo.db.collection('reviews').updateMany({}, { $set: { heldFor: 'slack:C1' } });
    expect(JSON.stringify(await next(FIRST))).not.toContain('Ninety will do.');
  });
});

test('in any order of steps, nothing that a lawyer wrote disappears unless a person removes it', async () => {
  const nemo = await startNemo({ script: reader() });
  const clauses = [LICENCE, FEES, COURTS, FEES.replace('90', '180'), 'The courts of Nanterre alone decide.'];
  const correction = fc.record({
    action: fc.constant('correct'),
    row: fc.nat(3),
    field: fc.constantFrom('reason', 'accepted', 'comment', 'title', 'replace', 'insert', 'delete', 'add'),
    passage: fc.constantFrom('p1', 'p2'),
  });
  const reading = {
    fails: fc.constantFrom(false, false, false, true),
    status: fc.constantFrom('non_compliant', 'compliant', 'needs_review'),
  };
  const step = fc.oneof(
    { weight: 4, arbitrary: correction },
    { weight: 2, arbitrary: fc.record({ action: fc.constantFrom('validate', 'refuse', 'undo') }) },
    { weight: 2, arbitrary: fc.record({ action: fc.constant('redo'), ...reading }) },
    {
      weight: 2,
      arbitrary: fc.record({
        action: fc.constant('next'),
        clauses: fc.shuffledSubarray(clauses, { minLength: 2 }),
        ...reading,
      }),
    },
  );
  // Each review has a requester of its own, which spares the time that showing precedents takes.
  const asked = (request) => ({ requester: { id: `token:${randomUUID()}`, name: 'A member' }, ...request });
  /** Every text that the test writes is a mark, and these are the ones that a reader of the findings sees. */
  const marksIn = (value) => [...new Set(JSON.stringify(value).match(/Mark\d+x/g))].toSorted();
  const shown = ({ rows }) =>
    marksIn(
      rows.map((one) => [
        [one.title, one.reason, lawyerRemarks(one, say)],
        one.amendments.map((amendment) => [amendment.text, shownAmendment(amendment, say).notes]),
      ]),
    );
  /** A correction, and the marks that its lawyer writes over. */
  const editOf = ({ field, passage, row: index }, { rows }, mark) => {
    const found = rows[index % rows.length];
    if (field === 'add') return [{ title: mark, evidence: passage }, []];
    if (!['replace', 'insert', 'delete'].includes(field)) return [{ rule: found.rule, [field]: mark }, [found[field]]];
    const amendment = { passage, action: field, text: `${mark}.`, ...(field === 'delete' && { comment: mark }) };
    const others = found.amendments.filter((one) => one.passage !== passage);
    return [{ rule: found.rule, amendments: [...others, amendment] }, []];
  };

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
      nemo.model.script = reader();
      let review = await nemo.review(FIRST, asked({ rules: RULES }));
      let [previous, undoable, refusals] = [review.id, [], []];
      for (const [index, one] of steps.entries()) {
        const { id, version, state, rows } = review;
        const mark = `Mark${index}x`;
        let expected = shown(review);
        const verdict = { status: one.status };
        nemo.model.script = one.fails ? failing : reader({ PAY: verdict, LAW: verdict });
        if (one.action === 'correct') {
          const [edit, overwritten] = editOf(one, review, mark);
          const old = edit.amendments ? rows.find(({ rule }) => rule === edit.rule).amendments : [];
          const removed = marksIn([overwritten, old.filter(({ passage }) => passage === one.passage)]);
          await nemo.gate.correct(id, version, LAWYER, edit);
          undoable.push(expected);
          expected = [...expected.filter((text) => !removed.includes(text)), mark];
        } else if (one.action === 'undo' && undoable.length > 0) {
          await nemo.gate.undo(id, version, LAWYER);
          expected = undoable.pop();
        } else if (one.action === 'validate' && state === 'proposed') await nemo.gate.validate(id, version, LAWYER);
        else if (one.action === 'refuse' && state === 'proposed') {
          await nemo.gate.refuse(id, version, LAWYER, mark);
          refusals.push(mark);
        } else if (one.action === 'redo' && state !== 'validated') {
          await nemo.gate.redo(id, version, LAWYER, 'Again.');
          if (!one.fails) undoable = [];
        } else if (one.action === 'next') {
          ({ id: previous } = await nemo.review(draft(...one.clauses), asked({ previous })));
          if (!one.fails) [undoable, refusals] = [[], []];
        }
        review = await nemo.ended(one.action === 'next' && !one.fails ? previous : id);
        expect(shown(review)).toEqual(expect.arrayContaining(expected));
        expect(marksIn([review.decision, historyLines(await nemo.gate.find(review.id), 'en')])).toEqual(
          marksIn(refusals),
        );
        const { passages } = await nemo.store.documents.reading((await nemo.gate.find(review.id)).document);
        const targets = review.rows.flatMap(({ amendments }) => amendments.filter(({ passage }) => passage));
        for (const { passage, before } of targets) expect(passages.find((it) => it.id === passage).text).toBe(before);
      }
    }),
    { seed: 19, numRuns: 10, endOnFailure: true },
  );
});
