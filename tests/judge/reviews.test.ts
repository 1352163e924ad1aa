import { expect, test } from 'vitest';
import { reviewCostText } from '../../cards/costs.ts';
import { example, LAWYER, startNemo } from '../support/nemo.ts';

const rowsOf = ({ rows }) => Object.fromEntries(rows.map((row) => [row.rule, row]));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const judging = () => startNemo({ embedded: true });

test('with no model, the example contract gets verdicts, reasons in the reader’s language, and wording', async () => {
  const nemo = await judging();
  const review = await nemo.review(example('hosting-contract.fr.pdf'), { language: 'nl', side: 'customer' });
  const rows = rowsOf(review);
  expect(nemo.model.requests).toEqual([]);
  expect(rows['GR-002']).toMatchObject({
    status: 'non_compliant',
    figure: { words: 'nonante (90) jours qui suivent la fin du mois', result: 'fails' },
    reason: expect.stringMatching(/wijkt af van dit punt.*nonante/),
    suggestion: 'Les factures sont payables dans les trente (30) jours qui suivent la fin du mois de leur émission.',
    confidence: expect.any(Number),
  });
  expect(rows['GR-001'].elements.map(({ state }) => state).slice(0, 4)).toEqual([
    'met',
    'missing',
    'missing',
    'missing',
  ]);
  expect(rows['GR-007']).toMatchObject({
    missing: true,
    evidence: [],
    suggestion: expect.stringContaining('auxiliaires'),
  });
  expect(rows['GR-009']).toMatchObject({ status: 'compliant', suggestion: '' });
  expect(rows['GR-009'].evidence[0].clause).toMatch(/^9\./);
  expect([review.trial, codesOf(review)]).toEqual([false, ['judged', 'starter_rules']]);
  expect(review.steps.map(({ calls, checked }) => [calls, checked])).toEqual([
    [0, undefined],
    [0, 5],
    [0, 0],
  ]);
  expect(reviewCostText(review.steps, 'en')).toMatch(/^Compose, Review: judge/);
});

test('in the Dutch example, the notice, the price clause, the law and the court each change in their place', async () => {
  const nemo = await judging();
  const { rows, checks } = await nemo.review(example('logistics-contract.nl.docx'), { side: 'customer' });
  const changes = (id) => rows.find(({ rule }) => rule === id).amendments.map(({ citation, text }) => [citation, text]);
  expect([...changes('GR-003'), ...changes('GR-011')]).toEqual([
    ['clause 4.1', expect.stringMatching(/verlengd met twee jaar, tenzij een partij drie maanden vóór/)],
    [
      'clause 3.3',
      'Prijzen en voorwaarden kunnen alleen met schriftelijk akkoord van beide partijen worden gewijzigd.',
    ],
    ['clause 9.2', 'Op deze overeenkomst is het Belgisch recht van toepassing.'],
    ['clause 9.2', 'Geschillen worden uitsluitend voorgelegd aan de bevoegde rechtbank te Brussel.'],
  ]);
  expect(checks).toEqual([]);
});

test.each([
  ['GR-002', 'compliant', 'Facturen zijn betaalbaar binnen 45 dagen na factuurdatum.'],
  ['GR-002', 'non_compliant', 'Facturen zijn betaalbaar binnen 75 dagen na factuurdatum.'],
  [
    'GR-011',
    'compliant',
    'This Agreement is governed by Belgian law. The courts of Antwerp have exclusive jurisdiction.',
  ],
  [
    'GR-011',
    'non_compliant',
    'Le contrat est régi par le droit français. Le tribunal de commerce de Paris est seul compétent.',
  ],
  ['GR-011', 'non_compliant', 'Tout litige relève des tribunaux de Liège.'],
])('%s is %s in: %s', async (rule, status, text) => {
  expect(rowsOf(await (await judging()).review(text))[rule].status).toBe(status);
});

test.each([
  ['logistics-contract.nl.docx', 'met'],
  ['software-subscription.en.pdf', 'missing'],
  ['hosting-contract.fr.pdf', 'missing'],
])('in %s, a cap of at least twelve months is %s', async (name, state) => {
  const review = await (await judging()).review(example(name));
  expect(rowsOf(review)['GR-001'].elements[4].state).toBe(state);
});

test('a penalty is a fault only for the side that owes it', async () => {
  const nemo = await judging();
  const text = 'En cas de retard de paiement, le Client doit une indemnité forfaitaire de 20 % du montant impayé.';
  const [customer, supplier] = [await nemo.review(text), await nemo.review(text, { side: 'supplier' })];
  expect([customer, supplier].map((review) => rowsOf(review)['GR-004'].status === 'non_compliant')).toEqual([
    true,
    false,
  ]);
  expect([customer, supplier].map((review) => codesOf(review).includes('unknown_side'))).toEqual([true, false]);
});

const LAW = '1.1 This Agreement is governed by Belgian law.\n1.2 The courts of Brussels have exclusive jurisdiction.\n';
test.each([
  ['an exception', 'GR-011', `${LAW}1.3 However, the Supplier is free to decide otherwise.`, '1.3'],
  [
    'an overriding clause',
    'GR-011',
    `${LAW}2.1 Goods are packed.\n3.1 Notwithstanding clause 1.1, the order form prevails.`,
    '3.1',
  ],
  ['a clause with the rule’s title', 'GR-005', `${LAW}\nArticle 2 Hardship\n\n2.1 See the red binder.`, '2.1'],
])('Review hands a row to the lawyer for %s', async (_, rule, text, clause) => {
  const review = await (await judging()).review(text);
  const row = rowsOf(review)[rule];
  expect(row).toMatchObject({ status: 'needs_review', reason: expect.stringContaining(clause) });
  expect(row.confidence).toBeUndefined();
  expect(review.corrections).toMatchObject([{ step: 'review', rule }]);
});

test.each([
  ['GR-011', `${LAW}2.1 Goods are packed.\n40.1 The Supplier may at any time choose another law.`],
  ['GR-011', `${LAW}2.1 Goods are packed.\n40.1 For orders from Stockholm, Swedish law applies.`],
  ['GR-011', '1.1 This Agreement is governed by Belgian law.\n40.1 The courts of Warsaw have exclusive jurisdiction.'],
  ['GR-002', '40.1 Les factures sont payables dans les 90 jours, ou dans les 10 jours avec un escompte.'],
  [
    'GR-012',
    '40.1 For 12 months after termination the Customer shall not solicit staff, and it shall not compete for 5 years.',
  ],
])('%s does not pass, and quotes the fault: %s', async (rule, text) => {
  const row = rowsOf(await (await judging()).review(text))[rule];
  expect(row.status).toMatch(/non_compliant|needs_review/);
  expect(row.evidence.map(({ clause }) => clause)).toContain('40.1');
});

test('nothing is called absent from a document in a language that the examples lack', async () => {
  const text = `1. Der Kunde zahlt bei Verzug eine Vertragsstrafe von fünfzig Prozent des Auftragswertes.
2. Der Kunde darf für die Dauer von fünf Jahren nach Beendigung des Vertrages nicht mit dem Lieferanten in Wettbewerb treten.
3. Es gilt deutsches Recht.`;
  const { rows } = await (await judging()).review(text);
  expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(['needs_review']));
});

const INSURANCE = { id: 'INS', requirement: 'The supplier holds liability insurance.', required: 'true' };
const INSURED =
  '1.1 Goods are packed in boxes.\n2.1 The Supplier shall maintain liability insurance with a reputable insurer.';

test('a rule with nothing to learn from is only located, and says how to teach it', async () => {
  const review = await (await judging()).review(INSURED, { rules: JSON.stringify({ rules: [INSURANCE] }) });
  expect(review.rows).toMatchObject([{ status: 'needs_review', evidence: [{ clause: '2.1' }] }]);
  expect(review.warnings).toEqual([{ code: 'untaught', message: expect.stringContaining('add examples') }]);
  expect(review.steps[1].checked).toBe(0);
  expect(reviewCostText(review.steps, 'en')).toMatch(/^Compose: judge/);
});

test('a few examples of the firm’s own teach a rule', async () => {
  const meets = [
    'The Supplier shall maintain professional liability insurance throughout the term.',
    'The Provider holds liability insurance with a recognised insurer.',
    'The Contractor must keep adequate insurance in force and show the policy on request.',
    'Vendor will take out and maintain insurance covering its liability.',
  ];
  const fails = [
    'The Supplier is not required to hold any insurance.',
    'The Provider has no obligation to be insured.',
    'Nothing obliges the Contractor to carry insurance, and it holds none.',
    'Vendor does not carry insurance for the Services.',
  ];
  const nemo = await judging();
  const statusIn = async (text) =>
    (await nemo.review(text, { rules: JSON.stringify({ rules: [{ ...INSURANCE, meets, fails }] }) })).rows[0].status;
  expect(await statusIn(INSURED)).toBe('compliant');
  expect(
    await statusIn('1.1 Goods are packed in boxes.\n2.1 The Supplier has no obligation to carry any insurance.'),
  ).toBe('non_compliant');
});

test('examples of one kind alone decide nothing', async () => {
  const meets = ['Supplier', 'Provider', 'Vendor', 'Host', 'Agent', 'Seller'].map(
    (who) => `The ${who} shall maintain liability insurance.`,
  );
  const rules = JSON.stringify({ rules: [{ ...INSURANCE, meets }] });
  const { rows } = await (
    await judging()
  ).review('The Supplier shall not be required to maintain any liability insurance.', { rules });
  expect(rows).toMatchObject([{ status: 'needs_review', evidence: [{}] }]);
});

test('a redo says that the judge cannot follow an instruction', async () => {
  const nemo = await judging();
  const { id } = await nemo.review(LAW);
  await nemo.gate.redo(id, 1, LAWYER, 'Be stricter.');
  expect(codesOf(await nemo.ended(id))).toContain('instruction_unread');
});
