import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresIn } from '../../src/documents/figures.ts';
import { spellNumber } from '../../src/documents/number-spelling.ts';
import { parse } from '../../src/documents/parse.ts';
import { amendmentsByCode } from '../../src/workflows/amendments/by-code.ts';
import { withFigure } from '../../src/workflows/amendments/figure-change.ts';
import { foreignChoiceIn, withForum } from '../../src/workflows/amendments/law-change.ts';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';

/** In a case, braces hold the old words and the new ones. */
const sidesOf = (marked: string) => ['$1', '$2'].map((side) => marked.replace(/\{(.*?)\|(.*?)\}/g, side));

test.each([
  ['en', 30, 'days', 'Pay within {ninety (90)|thirty (30)} calendar days.'],
  ['en', 30, 'days', 'Pay within {90 (ninety)|30 (thirty)} days.'],
  ['en', 30, 'days', 'PAY WITHIN {NINETY|THIRTY} DAYS.'],
  ['en', 3, 'months', 'It ends on {one year’s|three months’} notice.'],
  ['en', 1, 'months', "{Six months'|One month's} notice is due."],
  ['en', 12, 'months', 'There is {an 18|a 12}-month ban.'],
  ['en', 0.3, 'euros', 'It is €{0.27|0.30} a kilometre.'],
  ['fr', 3, 'years', 'Pour une durée {d’un an|de trois ans}.'],
  ['fr', 1, 'weeks', 'Un préavis {de deux (2) mois|d’une (1) semaine}.'],
  ['fr', 12, 'months', 'Pendant {deux années consécutives|douze mois consécutifs}.'],
  ['fr', 30, 'days', 'Payable à {90|30} jours fin de mois.'],
  ['fr', 38, 'hours', 'La semaine compte {40h|38h}.'],
  ['fr', 10, 'percent', 'Une indemnité de {15|10} %.'],
  ['nl', 3, 'years', 'Gedurende {één|drie} jaar.'],
  ['nl', 1, 'months', 'Met {zes maanden|één maand} opzeg.'],
  ['nl', 32, 'days', 'Binnen {negentig (90)|tweeëndertig (32)} kalenderdagen.'],
  ['nl', 0.32, 'euros', 'Zij bedraagt {20|32} cent per kilometer.'],
])('a figure keeps its style and its grammar (%s, %d %s): %s', (language, value, unit, marked) => {
  const [before, after] = sidesOf(marked);
  const bound = { unit, atMost: 2 * value };
  expect(withFigure(before, figuresIn(before)[0].words, { value, unit, bound }, language)).toBe(after);
});

test.each([
  ['stands twice', 'Il est reconduit pour six mois, sauf préavis de six mois.', 3],
  ['would break the grammar', 'Le Client répond dans les six mois.', 1],
  ['would still miss the bound', 'Il est payable à 120 jours fin de mois.', 3],
])('a figure that %s is not changed', (_, text, value) => {
  const unit = text.includes('jours') ? 'days' : 'months';
  expect(
    withFigure(text, figuresIn(text)[0].words, { value, unit, bound: { unit, atMost: value } }, 'fr'),
  ).toBeUndefined();
});

test('every number that is written out is read back', async () => {
  const days = { en: 'days', fr: 'jours', nl: 'dagen' };
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 999 }), fc.constantFrom('en', 'fr', 'nl'), async (value, language) => {
      expect(figuresIn(`${spellNumber(value, language)} ${days[language]}`)[0].values).toEqual([value]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['en', 'This Agreement is governed by {the laws of England and Wales|Belgian law}.'],
  [
    'en',
    'This Agreement is governed by {the laws of the State of New York|Belgian law}, and the {English|Belgian} courts hear disputes.',
  ],
  ['en', 'The {state and federal |}courts located in {San Francisco, California|Brussels} have jurisdiction.'],
  ['fr', 'Le contrat est régi par le droit {français|belge}.'],
  ['fr', 'Tout litige relève du tribunal {de commerce de Nanterre|de l’entreprise de Bruxelles}, même en référé.'],
  ['fr', 'Les juridictions {françaises|belges} sont seules compétentes.'],
  ['fr', 'Les tribunaux {d’Amsterdam|de Bruxelles} sont compétents.'],
  ['fr', 'TOUT LITIGE SERA PORTÉ DEVANT LES TRIBUNAUX DE {PARIS|BRUXELLES} SAUF ACCORD.'],
  ['nl', 'Op de overeenkomst is het {Nederlandse|Belgische} recht van toepassing.'],
  ['nl', 'Geschillen gaan naar de bevoegde {Nederlandse|Belgische} rechter te {Utrecht|Brussel}.'],
  ['nl', 'De rechtbank {Midden-Nederland|te Brussel} is bevoegd.'],
])('another country is found and changed (%s): %s', (language, marked) => {
  const [before, after] = sidesOf(marked);
  const town = { en: 'Brussels', fr: 'Bruxelles', nl: 'Brussel' }[language];
  expect(withForum(before, { country: 'BE', town }, language)).toBe(after);
  expect([before, after].map((text) => !!foreignChoiceIn(text, 'BE'))).toEqual([true, false]);
});

/** The amendments for a fault whose points are contradicted by these passages, met (true) or unstated (null). */
async function amended(id, paragraphs, points, { language = 'en', ...more } = {}) {
  const bytes = new TextEncoder().encode(paragraphs.map((text, index) => `${index + 1}. ${text}`).join('\n\n'));
  const reading = { ...(await parse({ name: 'contract.txt', bytes })), language };
  const elements = points.map((point, index) => ({
    number: index + 1,
    state: point === true ? 'met' : 'missing',
    passages: typeof point === 'string' ? [point] : [],
  }));
  const against = elements.flatMap(({ passages }) => passages);
  const finding = {
    rule: id,
    status: 'non_compliant',
    passages: reading.passages.map((one) => one.id),
    elements,
    against,
    ...more,
  };
  const rule = shippedBook().rules.find((one) => one.id === id);
  return amendmentsByCode(finding, rule, { reading, rows: [finding], language });
}

const RAISES = 'The Supplier may raise the fees at any time, at its sole discretion, by notice on its website';
const BY_AGREEMENT = 'and terms may be changed only by written agreement of both Parties.';

test('a sentence that holds only the fault gives way to the wording on that point', async () => {
  expect(await amended('GR-003', [`${RAISES}.`], [true, 'p1'])).toEqual([
    { passage: 'p1', action: 'replace', text: `Prices ${BY_AGREEMENT}` },
  ]);
});

test.each([
  ['holds something else', `${RAISES}, and it grants the Customer a perpetual licence to the drawings.`, {}],
  ['a model only cited', `${RAISES}.`, { against: undefined }],
])('a sentence that %s stays, and the wording prevails over it', async (_, text, more) => {
  expect(await amended('GR-003', [text], [true, 'p1'], more)).toEqual([
    expect.objectContaining({
      action: 'insert',
      text: expect.stringContaining(`to the contrary, prices ${BY_AGREEMENT}`),
    }),
  ]);
});

test('a missing clause has a title in the contract’s language, and the contract’s small letters', async () => {
  const text = 'Elke partij voert de overeenkomst te goeder trouw uit, en geen partij draagt haar over.';
  const [clause] = await amended('GR-010', [text], [], { status: 'non_applicable', language: 'nl' });
  expect(clause).toMatchObject({
    passage: null,
    text: expect.stringMatching(/^Geheimhouding\nElke partij .* de overeenkomst /),
  });
});

const FRENCH_LAW = 'Le contrat est régi par le droit français.';

test('a court that the finding does not cite changes with the law', async () => {
  const paragraphs = [FRENCH_LAW, 'Tout litige relève des tribunaux de Nanterre.'];
  const amendments = await amended('GR-011', paragraphs, ['p1', null], { language: 'fr', passages: ['p1'] });
  expect(amendments.map(({ text }) => text)).toEqual([
    'Le contrat est régi par le droit belge.',
    'Tout litige relève des tribunaux de Bruxelles.',
  ]);
});

test('the courts are added only where the contract names none', async () => {
  expect((await amended('GR-011', [FRENCH_LAW], ['p1', null], { language: 'fr' })).at(-1)).toEqual({
    passage: 'p1',
    action: 'insert',
    text: 'Les juridictions de Bruxelles sont seules compétentes.',
  });
});

test('nothing is proposed while a foreign forum would remain', async () => {
  const forum =
    'Tout litige est tranché par arbitrage à Genève, et le Client restitue aussitôt les palettes consignées.';
  expect(await amended('GR-011', [FRENCH_LAW, forum], ['p1', 'p2'], { language: 'fr' })).toEqual([]);
});
