import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correctionBlocksIn, withoutCorrectionBlocks } from '../../src/agents/firm/correction-blocks.ts';
import { correctionFrom } from '../../src/agents/firm/corrections.ts';
import { asksForOutgoingText } from '../../src/agents/firm/other-side.ts';
import { promptItem, sectionsWithin } from '../../src/agents/firm/prompt-items.ts';
import { namesRule } from '../../src/agents/firm/review-prompt.ts';
import { rulesInChat } from '../../src/agents/firm/rules.ts';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { SourceCheck } from '../../src/documents/sources/check.ts';
import { EMPTY_LAW_INDEX } from '../../src/domain/law.ts';
import { estimateTokens } from '../../src/domain/model.ts';
import { withParty } from '../../src/tools/knowledge/accepted.ts';
import { SHIPPED_BOOKS, shippedBook } from '../../src/workflows/rules/shipped.ts';

describe('the rules that a question gets', () => {
  const books = SHIPPED_BOOKS.map((name) => ({ name, version: 0, book: shippedBook(name) }));
  const shown = (question, asOf = '2026-11-01') =>
    rulesInChat(books, question, 'en', asOf).found.map(({ passage }) => `${passage.heading}: ${passage.text}`);

  test.each([
    ['What is the bicycle allowance?', '€0.32'],
    ['How much must we pay people who cycle to work?', '€0.32'],
    ['Quel est le montant de l’indemnité vélo ?', '€0.32'],
    ['Hoeveel bedraagt de fietsvergoeding?', '€0.32'],
    ['What liability cap do we ask for?', 'GR-001'],
    ['What does gr-4 say?', 'GR-004'],
  ])('%s', (question, words) => expect(shown(question).slice(0, 5).join()).toContain(words));

  test('are those in force on the day', () => {
    expect(shown('bicycle allowance').join()).not.toContain('CP200-01-2026');
    expect(shown('bicycle allowance', '2026-09-30').join()).toContain('CP200-01-2026');
  });
  test('include those that apply to the document, after those that the question matches', () => {
    const { found } = rulesInChat(books, 'Redraft 7.3 with GR-011', 'en', '2026-11-01', shippedBook().rules);
    const ids = found.map(({ passage }) => passage.heading.split(' ')[0]);
    expect(ids[0]).toBe('GR-011');
    expect(ids).toEqual(expect.arrayContaining(['GR-001', 'GR-004', 'GR-012']));
  });
  test('are a whole book if it is named, and none for a greeting', () => {
    expect(shown('List our Golden Rules').join()).toMatch(/GR-012/);
    expect(shown('Hello, how are you?')).toEqual([]);
  });
});

test('a rule is named however its id is typed, and not by a longer one', () => {
  for (const text of ['GR-004?', 'gr 4', '(GR004)']) expect(namesRule(text, 'GR-004')).toBe(true);
  for (const text of ['GR-0040', 'GR-014', 'AGR-004']) expect(namesRule(text, 'GR-004')).toBe(false);
});

test.each([
  ['write the cover e-mail for this redline', true],
  ['Can you draft a covering letter, with nothing internal in it?', true],
  ['Draft an email to the supplier with our changes', true],
  ['Rédige l’e-mail d’accompagnement de ces modifications', true],
  ['Prépare un courrier à l’autre partie', true],
  ['Schrijf de begeleidende e-mail bij deze wijzigingen', true],
  ['Schrijf een brief aan de leverancier', true],
  ['Write a cover note for my manager', false],
  ['Write an internal note to the supplier file', false],
  ['Which findings belong in the cover e-mail?', false],
  ['Why is GR-004 open?', false],
])('whether "%s" asks for a text to the other side', (text, is) => expect(asksForOutgoingText(text)).toBe(is));

test('sections never outgrow their room, and are whole if they fit', async () => {
  const items = fc.array(fc.tuple(fc.string({ unit: 'grapheme', maxLength: 200 }), fc.nat()), { maxLength: 20 });
  const property = fc.property(fc.array(items, { maxLength: 3 }), fc.nat(1500), (lists, tokens) => {
    const sections = lists.map((list) => ({
      template: 'Rules:\n{items}',
      items: list.map(([text, id]) => promptItem({ id, text }, { id })),
    }));
    expect(estimateTokens(sectionsWithin(sections, tokens))).toBeLessThanOrEqual(tokens);
    const all = sectionsWithin(sections, Infinity);
    expect(sectionsWithin(sections, estimateTokens(all) + 6)).toBe(all);
  });
  await fc.assert(property, { seed: 21 });
});

test('a correction block is never shown, however much of it has been written', () => {
  const answer = 'Six months.\n\n```correction\n{"rule": "GR-004"}\n```\n\nAnything else?';
  for (let end = 0; end <= answer.length; end++)
    expect(withoutCorrectionBlocks(answer.slice(0, end))).not.toContain('{');
  expect(withoutCorrectionBlocks(answer)).toContain('Anything else?');
  expect(correctionBlocksIn(answer).map((json) => JSON.parse(json))).toEqual([{ rule: 'GR-004' }]);
  expect(correctionBlocksIn('```\nA correction of the fee.\n```')).toEqual([]);
});

describe('a proposed correction', () => {
  const { passages } = parseBundledText('1. Notice is two years.\n\n2. It renews for two years.', 'en');
  const amendment = (index, text, more = {}) => {
    const { id, text: before } = passages[index];
    return { passage: id, action: 'replace', text, before, citation: `clause ${index + 1}`, ...more };
  };
  const row = { rule: 'R-1', title: 'Term', status: 'non_compliant', severity: 'high', reason: 'Long.', evidence: [] };
  const amendments = [amendment(0, 'Notice is three months.'), amendment(1, 'It renews for a year.')];
  const known = {
    ref: 'd2',
    review: { id: 'r', version: 3, language: 'en', stage: { state: 'validated' }, document: { name: 'a' } },
    proposal: { rows: [{ ...row, requirement: '', suggestion: '', missing: false, amendments }], summary: [] },
    passages,
    chatIds: new Map(passages.map(({ id }, index) => [id, `p${index + 11}`])),
  };
  const from = (block) =>
    correctionFrom(typeof block === 'string' ? block : JSON.stringify(block), {
      reviews: [known],
      language: 'en',
      law: EMPTY_LAW_INDEX,
      said: [],
      checkLine: (text) => new SourceCheck(passages, 'en').check(text, []),
    });
  const replacing = (text, passage = 'p11') => ({ rule: 'R-1', amendments: [{ passage, action: 'replace', text }] });

  test('keeps the finding’s other amendments, and shows only what changes', () => {
    expect(from(replacing('Notice is six months.'))).toMatchObject({
      isValidated: true,
      amendments: [{ passage: 'p1', text: 'Notice is six months.' }],
      body: { version: 3, amendments: [{ passage: 'p1' }, { text: 'It renews for a year.' }] },
    });
  });
  test('switches off an amendment that it withdraws', () => {
    const { amendments: shown } = from({ rule: 'R-1', amendments: [{ passage: 'p12', action: 'withdraw' }] });
    expect(shown).toMatchObject([{ passage: 'p2', off: 'lawyer' }]);
  });
  test('shows every field that it sets, also of a new finding', () => {
    expect(from({ rule: 'r-1', severity: 'low', accepted: 'A rebate.' }).changes).toMatchObject([
      { value: 'High → Low' },
      { value: 'A rebate.' },
    ]);
    const added = from({ title: 'Renewal', status: 'non_compliant', reason: 'Tacit.', evidence: ['p12'] });
    expect(added.changes.map(({ value }) => value)).toEqual(expect.arrayContaining(['Tacit.', 'clause 2']));
  });
  test('names a statute that is in no source', () => {
    expect(from(replacing('The Act of 3 March 1999 applies.')).amendments[0].statutes).toHaveLength(1);
  });
  test.each([
    ['form', '{"rule": '],
    ['form', { rule: 'R-1', fallback: true }],
    ['form', { status: 'compliant' }],
    ['review', { ...replacing('Any.'), document: 'd1' }],
    ['target', { rule: 'R-9', status: 'compliant' }],
    ['target', replacing('Any.', 'p1')],
    ['source', replacing('As held in Cass., 12 May 2019, C.18.0123.N, notice is void.')],
    ['source', { rule: 'R-1', comment: 'You wrote "we may leave at any time".' }],
    ['source', { rule: 'R-1', reason: 'Clause 77 forbids it.' }],
    ['source', { rule: 'R-1', comment: 'This is not "fair".' }],
    ['source', replacing('Notice is [quote removed: not in the document].')],
    ['same', replacing('Notice is three months.')],
  ])('is unfit for its %s', (cause, block) => expect(from(block)).toBe(cause));
});

test('earlier reviews are those with the other party, and not all those with our own firm', () => {
  const entries = ['Acme Cloud NV', 'Borealis BV', 'Data Works SA'].map((name) => ({ parties: [name, 'Ourfirm SA'] }));
  const found = (question, parties = []) => withParty(entries, question, parties).map(({ parties: [one] }) => one);
  expect(found('from this supplier', ['ACME CLOUD N.V.', 'Ourfirm SA'])).toEqual(['Acme Cloud NV']);
  expect(found('from this supplier', ['Acme Cloud NV', 'Sister Ltd'])).toEqual(['Acme Cloud NV']);
  expect(found('from this supplier', ['Newcomer NV', 'Ourfirm SA'])).toEqual([]);
  expect(found('from borealis, on data', ['Acme Cloud NV'])).toEqual(['Borealis BV']);
});
