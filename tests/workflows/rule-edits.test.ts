import { expect, test } from 'vitest';
import { ruleFieldsOf } from '../../src/domain/rule-fields.ts';
import { inLanguage } from '../../src/texts/language.ts';
import { forSide } from '../../src/workflows/applicability.ts';
import { meaningKey, originOf } from '../../src/workflows/learning/same-rule.ts';
import { withBookDetails, withImport, withoutRule, withRule } from '../../src/workflows/rules/edit.ts';
import { readRuleBook, writeRuleBook } from '../../src/workflows/rules/files.ts';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';
import { currentRule } from '../../src/workflows/rules/translations.ts';

const GOLDEN = shippedBook('golden-rules');
const [CAP] = GOLDEN.rules;
const POINTS = CAP.elements.map(({ fr }) => fr);

/** Saves the first rule's form into `book`, as it was opened on `seen`. */
const saved = (book, typed, language = 'fr', seen = book) =>
  withRule(
    book,
    seen.rules[0],
    { ...ruleFieldsOf(currentRule(seen.rules[0]), language), ...typed },
    language,
    seen.rules,
  );
const applied = (book) => forSide(book, undefined).rules[0];

const IN_FRENCH = saved(GOLDEN, {
  title: 'Plafond',
  requirement: 'Aucun plafond.',
  wording: 'La responsabilité est illimitée.',
  elements: POINTS.with(1, 'Le plafond ne protège que nous').join('\n'),
});

test.each(['fr', 'nl', 'en'])('a form that is saved untouched in %s changes nothing', (language) => {
  expect(saved(GOLDEN, {}, language)).toEqual(GOLDEN);
  expect(saved(IN_FRENCH, {}, language)).toEqual(IN_FRENCH);
});

test('an edit in French keeps the other languages, and no review applies those that it outdates', () => {
  expect(IN_FRENCH.rules[0]).toMatchObject({
    title: { ...CAP.title, fr: 'Plafond' },
    requirement: { ...CAP.requirement, fr: 'Aucun plafond.' },
    wording: { en: CAP.wording.en, nl: CAP.wording.nl },
    elements: CAP.elements.with(1, { ...CAP.elements[1], fr: 'Le plafond ne protège que nous' }),
  });
  const { title, requirement, wording, elements } = applied(IN_FRENCH);
  expect([title, requirement, wording, elements[0], elements[1]].map((text) => inLanguage(text, 'en'))).toEqual([
    CAP.title.en,
    'Aucun plafond.',
    'La responsabilité est illimitée.',
    CAP.elements[0].en,
    'Le plafond ne protège que nous',
  ]);
});

test('a requirement that is changed in one language loses the shipped examples and its precedents', () => {
  const [changed] = saved(GOLDEN, { requirement: 'Aucun plafond.' }).rules;
  expect(originOf(changed)).toBeUndefined();
  expect(meaningKey(changed)).not.toBe(meaningKey(CAP));
  expect(meaningKey(changed)).toBe(meaningKey(currentRule(changed)));
  expect(originOf(saved(GOLDEN, { wording: 'Autre.' }).rules[0])?.rule).toEqual(CAP);
});

test('a translation is applied again once it is updated, and a new meaning outdates the others', () => {
  const translated = saved(IN_FRENCH, { requirement: 'No cap.', translations: 'keep' }, 'en');
  expect(applied(translated).requirement).toEqual({ fr: 'Aucun plafond.', en: 'No cap.' });
  expect(applied(saved(translated, { requirement: 'A low cap.' }, 'en')).requirement).toEqual({ en: 'A low cap.' });
});

test('an outdated point stays outdated when the checklist is reordered', () => {
  const lines = ruleFieldsOf(applied(IN_FRENCH), 'en').elements.split('\n');
  const { elements } = applied(saved(IN_FRENCH, { elements: lines.slice(1).join('\n') }, 'en'));
  expect(elements).toEqual([{ fr: 'Le plafond ne protège que nous' }, ...CAP.elements.slice(2)]);
});

test.each(['xlsx', 'csv', 'yaml', 'json'])('outdated translations stay outdated through %s', async (format) => {
  expect((await readRuleBook((await writeRuleBook('a', IN_FRENCH, format)).bytes)).book).toEqual(IN_FRENCH);
});

test('an edit follows a rule that a colleague renamed, and brings no removed rule back', () => {
  const { rules } = saved(saved(GOLDEN, { id: 'CAP' }), { severity: 'low' }, 'en', GOLDEN);
  expect(rules).toEqual(GOLDEN.rules.with(0, { ...CAP, id: 'CAP', severity: 'low' }));
  expect(() => saved(withoutRule(GOLDEN, CAP), { severity: 'low' }, 'en', GOLDEN)).toThrow(/removed/);
});

test('a field that a colleague changed in another language is refused', () => {
  expect(() => saved(IN_FRENCH, { requirement: 'A low cap.' }, 'en', GOLDEN)).toThrow('Aucun plafond.');
});

test('two people who change a book’s facts both keep theirs, and its title keeps its languages', () => {
  const book = { ...GOLDEN, title: { en: 'Ours', fr: 'Les nôtres' } };
  const first = withBookDetails(book, book, { book: 'Ours', kind: 'nda', law: 'BE' }, 'en');
  expect(withBookDetails(first, book, { book: 'Achats', kind: 'commercial', law: 'FR' }, 'fr')).toMatchObject({
    title: { en: 'Ours', fr: 'Achats' },
    kind: 'nda',
    law: 'FR',
  });
});

test('an import keeps the facts that its file does not state', async () => {
  const before = { ...GOLDEN, kind: 'nda', axis: 'legal_rgpd' };
  const { book } = await readRuleBook('kind:\nlaw: FR\nrules: [{ id: A, requirement: Secret. }]');
  expect(withImport(before, book)).toEqual({ ...before, law: 'FR', starter: false, rules: book.rules });
});
