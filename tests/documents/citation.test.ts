import { expect, test } from 'vitest';
import { citationOf, evidenceFrom, expandCitations } from '../../src/documents/citation.ts';
import { parse } from '../../src/documents/parse.ts';
import { distinctCitations, quotesByPlace, whereOf } from '../../src/domain/citations.ts';
import { translatorFor } from '../../src/texts/index.ts';

const TEXT =
  '# Supply terms\n\nThe parties agree.\n\n16.1 Goods are sound on the day that they are delivered. Fees are due on the last day of each month, by bank transfer.\n\nNothing else is owed.\n\n16.2 It ends.';
const { passages } = await parse({ name: 'a.md', bytes: Buffer.from(TEXT) });
const [, preamble, first, second, third, other] = passages.map((one) => evidenceFrom(one, translatorFor('en')));

test('a title is not given as a clause number, and a Roman numeral is', () => {
  expect(preamble.citation).toBe('text under “Supply terms”');
  expect(citationOf({ ...passages[2], clause: 'III.' }, translatorFor('en'))).toBe('clause III');
});

test('a place is named once, in the order of the document', () => {
  expect(whereOf([other, first, second])).toBe('clause 16.1; clause 16.2');
});

test('a clause over two pages is one place, and a heading that comes again later is another', () => {
  expect(distinctCitations(['clause 1, p. 2', 'clause 1, p. 2–3', 'clause 1, p. 3', 'clause 1, p. 9'])).toEqual([
    'clause 1, p. 2–3',
    'clause 1, p. 9',
  ]);
});

test('the quotes of one clause show what is left out between them', () => {
  expect(quotesByPlace([second, first])).toEqual([
    { citation: 'clause 16.1', quote: `${first.quote} ${second.quote}` },
  ]);
  expect(quotesByPlace([first, third])[0].quote).toBe(`${first.quote} […] ${third.quote}`);
});

test.each([
  ['It is so [p3]; [p4].', 'It is so [clause 16.1].'],
  ['Clause 16.1 [p3] says so.', 'Clause 16.1 says so.'],
  ['Clause 16.2 [p3] says so.', 'Clause 16.2 [clause 16.1] says so.'],
])('a text does not repeat a citation: %s', (text, expanded) => {
  expect(expandCitations(text, () => 'clause 16.1')).toBe(expanded);
});
