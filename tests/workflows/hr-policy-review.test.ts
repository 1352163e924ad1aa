import { describe, expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { employerContextFrom, rulesFor } from '../../src/workflows/employer-context.ts';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';
import { finding, idOf, row } from '../support/model.ts';
import { example, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';

const BOOK = shippedBook('belgian-hr');
const TELEWORK = example('telework-policy.fr.md');
const REQUEST = { workflow: 'hr-policy-review', committee: '200', headcount: 35, asOf: '2026-12-01' };
const idsFor = (setting) =>
  rulesFor(BOOK, { committee: 'both', headcount: null, subjects: [], asOf: '2026-12-01', ...setting }).rules.map(
    ({ id }) => id,
  );
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test('each committee has at least 15 rules, each in three languages, with a source and a mark', () => {
  const all = { fr: expect.any(String), nl: expect.any(String), en: expect.any(String) };
  for (const rule of BOOK.rules)
    expect(rule).toMatchObject({
      title: all,
      requirement: all,
      source: all,
      checked: expect.stringMatching(/statute|commentary/),
    });
  expect(['200', '100', 'both'].map((committee) => idsFor({ committee }).length)).toEqual([20, 18, 23]);
});

test('agreement no. 100 binds committee 200 too, and committee 100’s own rules do not', () => {
  expect(idsFor({ committee: '200' }).filter((id) => /HR-07|CP100/.test(id))).toEqual(['HR-07']);
});

test.each([
  [{ asOf: '2026-09-30' }, /CP200-01/, ['CP200-01-2026']],
  [{ asOf: '2026-10-01' }, /CP200-01/, ['CP200-01']],
  [{ asOf: '2025-12-31' }, /HR-1[12]/, ['HR-11-2025']],
  [{ headcount: 19 }, /HR-(?:09|10|15)/, ['HR-10']],
  [{ headcount: 20 }, /HR-(?:09|10|15)/, ['HR-09', 'HR-10']],
])('the rules follow the date and the headcount: %j', (setting, among, ids) => {
  expect(idsFor(setting).filter((id) => among.test(id))).toEqual(ids);
});

test('a telework policy without a written agreement has it missing, and other subjects are folded away', async () => {
  const nemo = await startNemo({ script: finding({ 'HR-06': { words: 'caméra' } }) });
  const review = await nemo.review(TELEWORK, REQUEST);
  const rows = Object.fromEntries(review.rows.map((one) => [one.rule, one]));
  expect(review.setting.subjects).toEqual(['telework', 'commuting']);
  expect(rows).toMatchObject({
    'HR-01': {
      missing: true,
      folded: false,
      basis:
        'National collective agreement no. 85 · date of effect not checked · checked against a commentary, not the text itself',
    },
    'HR-06': { status: 'non_compliant', folded: false },
    'HR-08': { missing: false, folded: true },
  });
  expect(nemo.model.requests[0].text).toContain('Number of workers: 35');
  expect(codesOf(review)).toEqual(['setting', 'starter_rules']);
});

test.each([
  [TELEWORK, { asOf: '2027-01-01' }, 'stale_figures'],
  [example('work-regulations.nl.md'), { headcount: undefined }, 'unknown_headcount'],
  ['Note to staff\n\nBe kind to each other.', {}, 'unknown_subject'],
])('a review warns of what it cannot know (%#)', async (file, more, code) => {
  expect(codesOf(await (await startNemo({ script: finding() })).review(file, { ...REQUEST, ...more }))).toContain(code);
});

test.each([
  ['ACME SA, E-mail : rh@example.com\n\nPolitique de télétravail des salariés', ['telework']],
  ['Politique de travail à distance', ['telework']],
  ['Hybrid working policy', ['telework']],
  ['ICT-reglement', ['it_use']],
])('%j is about %j', async (text, subjects) => {
  expect(employerContextFrom({}, 'a.txt', await parse({ name: 'a.txt', bytes: Buffer.from(text) })).subjects).toEqual(
    subjects,
  );
});

test('HR validates it, and a lawyer does not', async () => {
  const { gate, review } = await startNemo();
  const { id } = await review(TELEWORK, REQUEST);
  await expect(gate.validate(id, 1, LAWYER)).rejects.toThrow('HR role');
  await expect(gate.release(id)).rejects.toThrow('until HR has validated it (409)');
  expect((await gate.validate(id, 1, { ...MEMBER, roles: ['hr'] })).stage.state).toBe('validated');
});

describe('a figure', () => {
  const rules = 'rules: [{ id: R1, requirement: Paid within 60 days., bound: { atMost: 60, unit: days } }]';
  async function judged(days: string, status: string, figure: object | null, changeTo?: string) {
    const script = (asked) => {
      const verdict = row('R1', { passages: [idOf(asked, 'payable')], status, reason: 'So.' });
      if (asked.step === 'compose') return { rows: [{ ...verdict, figure: figure && { passage: 'p1', ...figure } }] };
      return {
        changes: changeTo ? [{ ...verdict, status: changeTo, kind: 'wrong_status', detail: 'No.' }] : [],
        summary: ['Done.'],
      };
    };
    return (await (await startNemo({ script })).review(`Le prix est payable à ${days}.`, { rules })).rows[0];
  }

  test('that fails confirms a fault, in the document’s own words', async () => {
    expect(
      await judged('nonante (90) jours', 'non_compliant', { words: '90 days', isWithinBound: false }),
    ).toMatchObject({
      status: 'non_compliant',
      reason: 'So. Checked automatically: “nonante (90) jours” is outside the rule’s limit (at most 60 days).',
    });
  });

  test.each([
    [
      'fails, under a compliant verdict',
      '90 jours',
      'compliant',
      { words: '90 jours', isWithinBound: true },
      'needs_review',
    ],
    ['fails, and is not pointed at', '90 jours', 'compliant', null, 'needs_review'],
    ['is left empty', 'réception', 'non_compliant', { words: '', isWithinBound: false }, 'non_compliant'],
    ['is not in the passage', '90 jours', 'compliant', { words: '30 jours', isWithinBound: true }, 'needs_review'],
    [
      'passes, though the model faults it',
      '30 jours',
      'non_compliant',
      { words: '30', isWithinBound: false },
      'needs_review',
    ],
    [
      'passes, but is no commitment',
      '48 heures si possible',
      'non_compliant',
      { words: '48 heures', isWithinBound: true },
      'non_compliant',
    ],
    ['passes, under a doubt', '30 jours', 'needs_review', { words: '30 jours', isWithinBound: true }, 'needs_review'],
    [
      'passes, under a compliant verdict',
      'dertig dagen',
      'compliant',
      { words: '30 days', isWithinBound: true },
      'compliant',
    ],
  ])('that %s', async (_, days, status, figure, final) => {
    expect((await judged(days, status, figure)).status).toBe(final);
  });

  test('cannot be overruled by a later step', async () => {
    expect(
      (await judged('90 jours', 'non_compliant', { words: '90 jours', isWithinBound: false }, 'compliant')).status,
    ).toBe('needs_review');
  });
});
