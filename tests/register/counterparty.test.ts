import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { companyKeyOf } from '../../src/domain/company.ts';
import { amendmentNumberOf } from '../../src/register/amendments.ts';
import { partyOpposite } from '../../src/register/counterparty.ts';

test('one company has one key under its spellings, and another company has another', () => {
  const spellings = [
    'Acme Cloud NV',
    'ACME CLOUD N.V.',
    'la SA Acmé-Cloud',
    'Acme Cloud, Inc.',
    'Acme Cloud Ltd, of London',
    'de naamloze vennootschap Acme Cloud',
    'La société anonyme Acme Cloud',
  ];
  expect(new Set(spellings.map(companyKeyOf))).toEqual(new Set(['acmecloud']));
  expect(companyKeyOf('Peeters & Zonen BV')).toBe(companyKeyOf('Peeters en Zonen'));
  const others = ['Acme NV', 'Acme Cloud Holding NV', 'Acme Cloud 2 NV', 'AG', 'SA', '株式会社', 'Acme Cloud NV'];
  expect(new Set(others.map(companyKeyOf)).size).toBe(others.length);
});

test('neither case nor a legal form changes a key', async () => {
  const name = fc.stringMatching(/^[A-Z][a-z]{2}x( [A-Z][a-z]{2}x)?$/);
  const form = fc.constantFrom('SA', 'N.V.', 'B.V.', 'SRL', 'Ltd.', 'GmbH');
  const holds = fc.property(name, form, (one, legal) => {
    expect([`${one} ${legal}`, `${legal} ${one}`, one.toUpperCase()].map(companyKeyOf)).toEqual(
      Array(3).fill(companyKeyOf(one)),
    );
  });
  await fc.assert(holds, { seed: 23 });
});

test.each([
  ['Between Alfa SA (the "Customer") and Beta NV (the "Supplier").', undefined, 'Beta NV'],
  ['Between Alfa SA (the "Customer") and Beta NV (the "Supplier").', 'supplier', 'Alfa SA'],
  ['Entre Alfa SA, ci-après le Prestataire, et Beta NV, ci-après le Client.', undefined, 'Alfa SA'],
  ['Tussen Alfa SA, hierna de Opdrachtgever, en Beta NV, hierna de Vervoerder.', undefined, 'Beta NV'],
])('in “%s”, as %s, the other party is %s', (preamble, side, expected) => {
  const { passages } = parseBundledText(preamble, 'en');
  expect(partyOpposite({ parties: ['Alfa SA', 'Beta NV'], passages, side })).toBe(expected);
});

test.each([
  ['Amendment No. 2', 2],
  ['Avenant n° 3 au contrat du 1 mars 2025', 3],
  ['Second Amendment to the Services Agreement', 2],
  ['Addendum bij de overeenkomst van 1 maart 2025', undefined],
])('“%s” has the number %s', (title, number) => {
  expect(amendmentNumberOf(parseBundledText(`${title}\n\nThe parties agree as follows.`, 'en'))).toBe(number);
});
