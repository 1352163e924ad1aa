import { expect, test } from 'vitest';
import { compareToBound, figuresIn } from '../../src/documents/figures.ts';

test.each([
  ['soixante (60) jours', 'days', [60]],
  ['nonante jours', 'days', [90]],
  ['quatre-vingt-dix jours', 'days', [90]],
  ['cent vingt jours', 'days', [120]],
  ['vingt-et-un jours ouvrés', 'working_days', [21]],
  ['Dertig dagen', 'days', [30]],
  ['vierentwintig maanden', 'months', [24]],
  ['tweeëntwintig werkdagen', 'working_days', [22]],
  ['één jaar', 'years', [1]],
  ['honderdtachtig kalenderdagen', 'days', [180]],
  ['forty-five (45) calendar days', 'days', [45]],
  ['30-day', 'days', [30]],
  ['38h', 'hours', [38]],
  ['38u', 'hours', [38]],
  ['40-urenweek', 'hours', [40]],
  ['38h30', 'hours', [38.5]],
  ['38 uur en 30 minuten', 'hours', [38.5]],
  ['38 1/2 heures', 'hours', [38.5]],
  ['deux mois et demi', 'months', [2.5]],
  ['anderhalve maand', 'months', [1.5]],
  ['27 ct', 'euros', [0.27]],
  ['0€27', 'euros', [0.27]],
  ['soixante-dix-sept jours', 'days', [77]],
  ['one hundred and twenty days', 'days', [120]],
  ['0,27 EUR', 'euros', [0.27]],
  ['€ 0.32', 'euros', [0.32]],
  ['20 cent', 'euros', [0.2]],
  ['4 800,50 euros', 'euros', [4800.5]],
  ['EUR 1,000,000', 'euros', [1_000_000]],
  ['1.500 EUR', 'euros', [1.5, 1500]],
  ['thirty (60) days', 'days', [30, 60]],
  ['12,5 %', 'percent', [12.5]],
])('%s', (words, unit, values) => {
  expect(figuresIn(`Délai, art. 7.1 : ${words}, pas plus.`)).toEqual([{ words, unit, values }]);
});

test.each([
  ['eight weeks', { atMost: 60, unit: 'days' }, 'meets'],
  ['three months', { atMost: 60, unit: 'days' }, 'fails'],
  ['two months', { atMost: 60, unit: 'days' }, 'unclear'],
  ['fifty working days', { atMost: 60, unit: 'days' }, 'unclear'],
  ['48 heures', { atMost: 2, unit: 'days' }, 'meets'],
  ['36 mois', { atLeast: 3, unit: 'years' }, 'meets'],
  ['32 cent', { atLeast: 0.32, unit: 'euros' }, 'meets'],
  ['thirty (90) days', { atMost: 60, unit: 'days' }, 'unclear'],
  ['10 %', { atMost: 60, unit: 'days' }, null],
])('%s against %j: %s', (words, bound, result) => {
  expect(compareToBound(figuresIn(words)[0], bound)).toBe(result);
});

test.each([
  ['entre trente et soixante jours', 60],
  ['between thirty and forty days', 40],
  ['tussen twee en drie maanden', 3],
])('a range is not added up: %s', (text, value) => {
  expect(figuresIn(text)).toMatchObject([{ values: [value] }]);
});

test.each([
  ['EUR 2 millions', 2e6],
  ['€5m', 5e6],
  ['5 M€', 5e6],
  ['€ 1,5 miljoen', 1.5e6],
  ['2 millions d’euros', 2e6],
  ['2.5 million euros', 2.5e6],
  ['250 k€', 250_000],
  ['EUR 250K', 250_000],
  ['3 mio EUR', 3e6],
  ['2 mln. euro', 2e6],
  ['€1.2bn', 1.2e9],
  ['1 milliard d’euros', 1e9],
  ['EUR two million', 2e6],
  ['a million euros', 1e6],
  ['half a million euros', 500_000],
  ['un million et demi d’euros', 1.5e6],
  ['anderhalf miljoen euro', 1.5e6],
  ['cent mille euros', 100_000],
  ['deux millions cinq cent mille euros', 2.5e6],
  ['mille deux cents euros', 1200],
  ['tweehonderdvijftigduizend euro', 250_000],
  ['one million two hundred and fifty thousand euros', 1_250_000],
  ['two million (2,000,000) euros', 2e6],
  ['1’000’000 EUR', 1e6],
  ['EUR 2 (two) million', 2e6],
  ['EUR two and a half million', 2.5e6],
  ['EUR 5 mill', 5e6],
  ['€2b', 2e9],
  ['tweeënhalf miljoen euro', 2.5e6],
  ['een half miljoen euro', 500_000],
  ['een kwart miljoen euro', 250_000],
  ['2 millions et demi d’euros', 2.5e6],
  ['MEUR 5', 5e6],
  ['k€ 500', 500_000],
  ['2 500 000,- euro', 2.5e6],
])('%s is read whole', (words, value) => {
  expect(figuresIn(`Le plafond est de ${words}, pas plus.`)).toEqual([{ words, unit: 'euros', values: [value] }]);
});

test.each([
  ['€ 12 m² par an', 12],
  ['EUR 40 minimum', 40],
  ['€ 5 maandelijks', 5],
  ['€ 30 korting', 30],
])('%s holds no multiplier', (text, value) => {
  expect(figuresIn(text)[0].values).toEqual([value]);
});

test.each([
  ['30 jours fin de mois', 'meets'],
  ['45 jours fin de mois', 'unclear'],
  ['60 dagen einde maand', 'unclear'],
  ['90 days end of month', 'fails'],
  ['60 days after the end of the month', 'unclear'],
  ['60 jours à compter de la fin du mois', 'unclear'],
  ['60 dagen na het einde van de maand', 'unclear'],
  ['payable in euros 90 days after delivery', 'fails'],
])('%s against 60 days at most: %s', (words, result) => {
  expect(compareToBound(figuresIn(words)[0], { unit: 'days', atMost: 60 })).toBe(result);
});
