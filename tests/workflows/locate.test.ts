import { expect, test } from 'vitest';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { PassageContext } from '../../src/documents/passage-context.ts';
import { clausesAmong } from '../../src/workflows/steps/locate.ts';

const hit = (passage, more = {}) => ({ passage, meaning: 0.8, score: 1, inText: false, inHeading: false, ...more });

test.each([
  ['before', '3.2 De Klant betaalt binnen eenenzestig dagen.\n3.3 Anders loopt er interest.', ['3.2', '3.3']],
  ['after', '3.3 Late invoices bear interest.\n3.4 An invoice is late after 90 days.', ['3.3', '3.4']],
  ['in another article', '3.3 Late invoices bear interest.\n4.1 Delivery takes 90 days.', ['3.3']],
  ['in another unit', '3.3 Late invoices bear interest.\n3.4 A reminder costs 40 euros.', ['3.3']],
  ['not needed', '3.3 Les factures sont payables à 30 jours.\n3.4 Un rappel suit après 8 jours.', ['3.3']],
])('the figure for a bound comes along from the next sentence: %s', (_, text, clauses) => {
  const { passages } = parseBundledText(text, 'en');
  const hits = [hit(passages.find(({ clause }) => clause === '3.3'))];
  const [rule, company] = [{ bound: { unit: 'days', atMost: 60 } }, new PassageContext(passages)];
  const shown = clausesAmong(hits, rule, company);
  expect(shown.map(({ clause }) => clause).toSorted((a, b) => a.localeCompare(b))).toEqual(clauses);
});
