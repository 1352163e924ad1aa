import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translationAskedIn } from '../../src/agents/translation-request.ts';
import { wrappedTable } from '../../src/cli/table.ts';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { labelIn } from '../../src/domain/translation-text.ts';
import { TypedTranslationRequest } from '../../src/domain/translation.ts';
import { LOCALES } from '../../src/texts/index.ts';
import { doubtsOn, withoutInventions } from '../../src/workflows/translation/check.ts';
import { namesIn } from '../../src/workflows/translation/glossary.ts';
import { passagesToTranslate } from '../../src/workflows/translation/selection.ts';
import { translate } from '../../src/workflows/translation/translate.ts';

const found = (pair: string, original: string, text: string, glossary = []) => {
  const [from, into] = pair.split('>');
  return doubtsOn(original, text, { from, into, glossary }).map(({ code }) => code.replace('doubt.', ''));
};

describe('numbers', () => {
  test.each([
    ['en>fr', 'The cap is EUR 1,250,000.50.', 'Le plafond est de 1 250 000,50 €.'],
    ['en>nl', 'A fee of €84,000 and 1.5%.', 'Een vergoeding van € 84.000,00 en 1,5 %.'],
    ['en>fr', 'Up to €5m.', 'Jusqu’à 5 millions d’euros.'],
    ['en>fr', 'Within thirty (30) consecutive days.', 'Dans les trente (30) jours consécutifs.'],
    ['fr>nl', 'Un délai de nonante jours.', 'Een termijn van negentig dagen.'],
    ['en>fr', 'By March 1st, 2027 at 5 p.m.', 'Pour le 1er mars 2027 à 17h00.'],
    ['nl>en', 'Op 01/02/2027 om 17.30 uur.', 'On 1 February 2027 at 5:30 pm.'],
    ['nl>en', 'Zie artikel 5.100 en 7.1.2.', 'See article 5.100 and 7.1.2.'],
    ['en>fr', 'Clause 5 may be waived by both parties.', 'Les deux parties peuvent renoncer à la clause 5.'],
    [
      'nl>fr',
      'Wat hij nodig acht, komt ten laste van een derde.',
      'Ce qu’il estime nécessaire est à charge d’un tiers.',
    ],
    ['en>nl', 'Reports are due every three months.', 'Verslagen zijn driemaandelijks verschuldigd.'],
    ['en>fr', 'Once a year, at ten per cent.', 'Une fois par an, à dix pour cent.'],
  ])('%s: “%s” passes', (pair, original, text) => expect(found(pair, original, text)).toEqual([]));

  test.each([
    ['en>fr', 'A fee of EUR 84,000.', 'Des frais de 84,000 EUR.'],
    ['nl>en', 'Een boete van 1.500 euro.', 'A penalty of EUR 1.500.'],
    ['nl>en', 'Hij levert 10.000 stuks.', 'It delivers 10.000 units.'],
    ['en>fr', 'Within thirty (30) days.', 'Dans les treize (30) jours.'],
    ['en>fr', 'Within 30 days.', 'Dans les 30 jours ouvrables.'],
    ['en>nl', 'For one year.', 'Gedurende een maand.'],
    ['en>fr', 'After 30 days, for 6 months.', 'Après 6 jours, pendant 30 mois.'],
    ['en>fr', 'Pay USD 500.', 'Payez 500 EUR.'],
    ['en>fr', 'Up to EUR 2 million.', 'Jusqu’à 2 milliards d’euros.'],
    ['en>nl', 'See clause 6.10.', 'Zie artikel 6.1.'],
    ['en>fr', 'From 1 June 2027.', 'Dès le 1er juillet 2027.'],
    ['en>fr', 'Items 5, 5 and 7.', 'Les points 5, 7 et 7.'],
    ['en>fr', 'In three instalments.', 'En plusieurs tranches.'],
    ['en>fr', 'Belgian law applies.', 'Le droit français s’applique.'],
    ['en>fr', 'The fee is due when the work is done.', 'The fee is due when the work is done.'],
  ])('%s: “%s” is not “%s”', (pair, original, text) => expect(found(pair, original, text)).not.toEqual([]));

  test('an amount passes in each language’s own spelling, and no other amount does', async () => {
    const language = fc.constantFrom('fr', 'nl', 'en');
    const cents = fc.integer({ min: 1, max: 99_999_999_999 });
    const written = (amount: number, own: string) =>
      (amount / 100).toLocaleString(LOCALES[own], { style: 'currency', currency: 'EUR' }).replace(/\s/g, ' ');
    const holds = fc.asyncProperty(language, language, cents, cents, async (from, into, amount, other) => {
      const doubts = (value: number) =>
        found(`${from}>${into}`, `A ${written(amount, from)}`, `B ${written(value, into)}`);
      expect(doubts(amount)).toEqual([]);
      expect(doubts(other).length > 0).toBe(other !== amount);
    });
    await fc.assert(holds, { seed: 21, numRuns: 150 });
  });
});

describe('names and terms', () => {
  const term = (original: string, translation: string) => ({ kind: 'term', original, translation });
  const glossary = [term('Customer', 'Klant'), term('Customer Data', 'Gegevens'), term('Party', 'Partij')];

  test('a term may be inflected, and keeps its capital and its rendering', () => {
    expect(
      found('en>nl', "The Parties keep the Customer's files.", 'De Partijen bewaren de Klantdossiers.', glossary),
    ).toEqual([]);
    expect(found('en>nl', 'It keeps Customer Data.', 'Hij bewaart Gegevens.', glossary)).toEqual([]);
    expect(found('en>nl', 'The Customer pays.', 'De Afnemer betaalt.', glossary)).toEqual(['term']);
    expect(found('en>nl', 'The Customer pays.', 'De klant betaalt.', glossary)).toEqual(['term']);
  });

  test('a company keeps its legal form, and a person their name', () => {
    const original = 'Between Model Foods NV and Mr Jan Voorbeeld, at info@example.com.';
    const names = namesIn(parseBundledText(original, 'en').passages);
    expect(found('en>fr', original, 'Entre la NV Model Foods et M. Jan Voorbeeld, à info@example.com.', names)).toEqual(
      [],
    );
    expect(found('en>fr', original, 'Entre Model Foods SA et M. Jean Voorbeeld, à info@example.be.', names)).toEqual([
      'name',
      'name',
      'name',
    ]);
  });

  test('case law and links that the original lacks are struck, and its own stay', () => {
    expect(withoutInventions('Nul (Cass. 3 mai 2019), voir https://example.com/x.', 'Void.', 'fr')).not.toMatch(
      /Cass|example/,
    );
    expect(withoutInventions('Voir Cass. 3 mai 2019.', 'See Cass. 3 May 2019.', 'fr')).toBe('Voir Cass. 3 mai 2019.');
  });

  test('a term that the model skips, or gives another’s rendering, is reported', async () => {
    const { passages } = parseBundledText('"Buyer" means one. "Customer" means another. "Goods" means things.', 'en');
    const terms = ['Buyer', 'Customer'].map((words) => ({ words, kind: 'other', translation: 'Client' }));
    const ask = async (name) => (name === 'glossary' ? { terms } : { translations: [] });
    const model = { context: 8000, ask, capacity: async () => 1, onProgress() {} };
    const { warnings } = await translate(
      { from: 'en', into: 'fr', terms: [], document: passages, chosen: passages },
      model,
    );
    expect(warnings.map(({ values }) => values.terms)).toEqual(['Goods', 'Buyer, Customer']);
  });
});

describe('what is asked for', () => {
  const reading = parseBundledText(
    'Article 1 Fees\n\n1.1 We pay.\n\n1.10 We wait.\n\nArticle 10 Law\n\nIt applies.',
    'en',
  );
  const chosen = (fields) =>
    passagesToTranslate([{ name: 'a', reading }], TypedTranslationRequest.parse({ into: 'fr', ...fields })).map(
      ({ text }) => text,
    );

  test('a clause holds its sub-clauses, and no clause that only starts with its digits', () => {
    expect(chosen({ clauses: 'art. 1' })).toEqual(['Fees', 'We pay.', 'We wait.']);
    expect(chosen({ clauses: '1.1; 10' })).toEqual(['We pay.', 'Law', 'It applies.']);
    expect(() => chosen({ clauses: '2' })).toThrow('no clause 2');
    expect(() => chosen({ into: 'en' })).toThrow('in that language already');
    expect(() => chosen({ terms: 'Customer' })).toThrow('Customer = Client');
  });

  test('the word before a number is translated', () => {
    expect(['Artikel 3', 'ANNEXE II', '7.1', 'a)'].map((label) => labelIn(label, 'en'))).toEqual([
      'Article 3',
      'ANNEX II',
      '7.1',
      'a)',
    ]);
  });

  test.each([
    ['Translate this contract into French', 0, 'fr d2'],
    ['Pouvez-vous traduire ce contrat en néerlandais, svp ?', 0, 'nl d2'],
    ['Graag een vertaling naar het Engels', 2, 'en d1,d2'],
    ['Translate the agreement from Dutch to English, in two columns', 0, 'en d2'],
    ['Translate all the documents into French', 0, 'fr d1,d2'],
    ['Traduisez tous les fichiers en anglais', 1, 'en d1,d2'],
    ['Vertaal de documenten naar het Frans', 0, 'fr d1,d2'],
    ['Translate all of the contract into French', 0, 'fr d2'],
    ['Translate this into French', 0, null],
    ['Translate clause 6.1 into French', 1, null],
    ['Do not translate the contract into French', 0, null],
    ['Translate the French contract', 0, null],
    ['Is this contract a translation in French?', 0, null],
  ])('“%s”, with %i files, is the call %s', (text, sent, expected) => {
    const call = translationAskedIn(text, [{}, {}], sent)?.call;
    const { into, documents } = JSON.parse(call?.arguments ?? '{}');
    expect(call ? `${into} ${documents}` : null).toBe(expected);
  });

  test('a contract is translated with its annex, and a file that is left out is named', () => {
    const files = [{ name: 'memo.txt' }, { partOf: 'a' }, { partOf: 'a' }];
    const { call, notes } = translationAskedIn('Translate the contract into French', files, 0);
    expect(notes).toEqual([{ code: 'note.untranslated', values: { names: 'memo.txt' } }]);
    expect(JSON.parse(call.arguments).documents).toEqual(['d2', 'd3']);
  });
});

test('a table in the terminal loses no word, and fits its width', async () => {
  const cell = fc.array(fc.stringMatching(/^[a-zé]{1,40}$/), { maxLength: 12 }).map((words) => words.join(' '));
  const holds = fc.asyncProperty(cell, cell, async (left, right) => {
    const lines = wrappedTable([[left, right]], [0.5, 0.5], 60).split('\n');
    const column = (at: number) =>
      lines
        .map((line) => line.split('│')[at] ?? '')
        .join('')
        .replaceAll(' ', '');
    expect([column(0), column(1)]).toEqual([left, right].map((text) => text.replaceAll(' ', '')));
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(60);
  });
  await fc.assert(holds, { seed: 21 });
});
