import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Company } from '../../src/documents/company.ts';
import { readingOf } from '../../src/documents/typed.ts';
import { shortlistOf } from '../../src/workflows/steps/excerpt.ts';
import { clausesAmong } from '../../src/workflows/steps/locate.ts';
import { lookAtEach } from '../../src/workflows/steps/looks.ts';
import { isSure, lookOf, statusFrom } from '../../src/workflows/steps/odds.ts';
import { signsFor } from '../../src/workflows/steps/signs.ts';

const hit = (passage, more = {}) => ({ passage, meaning: 0.8, score: 1, inText: false, inHeading: false, ...more });
const look = (shares) => lookOf({ true: 0, false: 0, unknown: 0, ...shares });
const NEUTRAL = { meaning: 0.6, echo: null };

test.each([
  ['before', '3.2 De Klant betaalt binnen eenenzestig dagen.\n3.3 Anders loopt er interest.', ['3.2', '3.3']],
  ['after', '3.3 Late invoices bear interest.\n3.4 An invoice is late after 90 days.', ['3.3', '3.4']],
  ['in another article', '3.3 Late invoices bear interest.\n4.1 Delivery takes 90 days.', ['3.3']],
  ['in another unit', '3.3 Late invoices bear interest.\n3.4 A reminder costs 40 euros.', ['3.3']],
  ['not needed', '3.3 Les factures sont payables à 30 jours.\n3.4 Un rappel suit après 8 jours.', ['3.3']],
])('the figure for a bound comes along from the next sentence: %s', (_, text, clauses) => {
  const { passages } = readingOf(text, 'en');
  const hits = [hit(passages.find(({ clause }) => clause === '3.3'))];
  const [rule, company] = [{ bound: { unit: 'days', atMost: 60 } }, new Company(passages)];
  for (const shown of [shortlistOf(hits, company, rule), clausesAmong(hits, rule, company)])
    expect(shown.map(({ clause }) => clause).toSorted((a, b) => a.localeCompare(b))).toEqual(clauses);
});

test.each([
  ['compliant', [{ true: 0.95, false: 0.03, unknown: 0.02 }]],
  ['non_compliant', [{ true: 0.02, false: 0.96, unknown: 0.02 }]],
  ['non_applicable', [{ true: 0.03, false: 0.02, unknown: 0.95 }]],
  ['needs_review', [{ true: 0.4, false: 0.1, unknown: 0.5 }]],
  ['needs_review', [{ true: 1 }, { unknown: 1 }]],
])('the odds give %s', (status, answers) => {
  expect(statusFrom(answers.map(look), NEUTRAL)).toBe(status);
});

test.each([
  ['a plain yes', true, { true: 1 }],
  ['a plain silence', true, { unknown: 1 }],
  ['a plain no, which an exception may undo', false, { false: 1 }],
  ['a hesitant yes', false, { true: 0.65, unknown: 0.35 }],
])('after %s, the second look is spared: %s', (_, isSpared, answer) => {
  expect(isSure(look(answer), NEUTRAL)).toBe(isSpared);
});

test('questions on one clause are asked in a row, and each gets its own answer', async () => {
  const questions = [
    { excerpts: ['Rent is due monthly.'], statement: 'true' },
    { excerpts: ['Pets are barred.'], statement: 'unknown' },
    { excerpts: ['Rent is due monthly.'], statement: 'false' },
  ];
  const asked = [];
  const poll = ({ messages }) => {
    const [, clause, answer] = /- (\w+).*Statement: (\w+)/s.exec(messages.at(-1).content);
    asked.push(clause);
    return { true: 0, false: 0, unknown: 0, [answer]: 1 };
  };
  const answers = await lookAtEach({ options: {}, poll }, questions);
  expect(asked).toEqual(['Pets', 'Rent', 'Rent']);
  expect(answers).toEqual(questions.map((question) => [question, look({ [question.statement]: 1 })]));
});

test('a closer match in the search never turns a clause absent', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const shares = fc.record({ true: share, false: share, unknown: share });
  await fc.assert(
    fc.property(shares, share, share, share, (answer, meaning, echo, more) => {
      const isAbsent = (signs) => statusFrom([look(answer)], signs) === 'non_applicable';
      fc.pre(!isAbsent({ meaning, echo }));
      expect(isAbsent({ meaning: Math.max(meaning, more), echo: Math.max(echo, more) })).toBe(false);
    }),
    { seed: 8 },
  );
});

test('words that the rules share count for less, and a rule in another language has no echo', () => {
  const rules = [
    { requirement: 'The tenant shall not sublet.' },
    { requirement: 'The tenant shall insure it.' },
    { requirement: 'Le locataire ne peut pas céder le bail sans un accord écrit.' },
    { requirement: 'Pets are allowed.', keywords: ['pet'] },
  ];
  const echo = (rule, text, hits = []) => signsFor(rules, 'en')(rules[rule], hits, [text]).echo;
  expect(echo(0, 'The Tenant shall pay.')).toBe(1 / 2);
  expect(echo(0, 'Subletting is barred.')).toBe(1 / 2);
  expect(echo(0, 'The Tenant shall never sublet.')).toBe(1);
  expect(echo(2, 'The Tenant shall not assign the lease.')).toBeNull();
  expect(echo(3, '', [hit({}, { inText: true })])).toBeGreaterThan(echo(3, '', [hit({})]));
});
