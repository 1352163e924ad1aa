import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { readRuleBook, readRuleSource } from '../../src/workflows/rules/files.ts';
import { amountIn } from '../../src/workflows/rules/import/amounts.ts';
import { datesIn } from '../../src/workflows/rules/import/dates.ts';
import { isPlaybook, likelihoodOf } from '../../src/workflows/rules/import/recognise.ts';
import { bookOf, understand } from '../../src/workflows/rules/import/understand.ts';
import { knownMeaningOf } from '../../src/workflows/rules/import/words.ts';
import { docx, paragraph, run } from '../support/files.ts';
import { STYLE, workbook } from '../support/workbook.ts';

const CAP = 'Liability is capped at the yearly fees.';
const FRAUD = 'The cap does not cover fraud.';
const PAY = 'Invoices are payable after thirty days.';
const rulesIn = async (source) => (await readRuleBook(source)).book.rules;
const rated = ({ title, severity }) => `${title} ${severity}`;
const struck = (value) => ({ value, style: STYLE.struck });

const PLAYBOOK = workbook(
  {
    rows: [
      ['Clause', 'Our position', 'Risk rating', 'Fallback 1', 'Fallback 2', 'Old wording'],
      ['A. Money'],
      ['Liability', CAP, 'Deal-breaker', 'Twice the fees', 'Insured sum', 'Out of use'],
      ['', FRAUD],
      ['', '', '', 'Wilful fraud only'],
      ['Audit', 'We may audit at any time.', 'Low'],
      [struck('Penalty'), struck('No penalty clause is accepted.'), 'Low'],
      ['Payment', { xml: '<r><t>Pay after </t></r><r><rPr><strike/></rPr><t>60</t></r><r><t>30 days.</t></r>' }, 'n/a'],
    ],
    merged: ['A2:F2', 'A3:A5', 'C3:C5', 'B4:B5'],
    hidden: [6],
    hiddenColumn: 6,
  },
  {
    name: 'Legend',
    rows: [
      ['Rating', 'Description'],
      ['High', 'Ask the general counsel before signing.'],
    ],
  },
  { name: 'Old', state: 'hidden', rows: [['Requirement'], [PAY]] },
);

test('a workbook is read as it is seen, and says what it left out or assumed', async () => {
  const understood = understand(await readRuleSource(PLAYBOOK));
  expect(bookOf(understood).rules).toEqual([
    {
      id: 'R-1',
      title: 'Liability',
      requirement: CAP,
      severity: 'high',
      required: false,
      fallback: 'Twice the fees / Insured sum',
    },
    {
      id: 'R-2',
      title: 'Liability',
      requirement: FRAUD,
      severity: 'high',
      required: false,
      fallback: 'Wilful fraud only',
    },
    { id: 'R-5', title: 'Payment', requirement: 'Pay after 30 days.', severity: 'medium', required: false },
  ]);
  expect(understood.entries.flatMap(({ row, leftOut }) => (leftOut ? `${row} ${leftOut}` : []))).toEqual([
    '2 section',
    '6 hidden',
    '7 struck',
  ]);
  expect(understood.entries.at(-1)).toMatchObject({
    defaults: ['id', 'severity', 'required'],
    warnings: [{ code: 'rules.struck_words' }],
  });
  expect(understood.notes).toMatchObject([{ values: { names: 'Legend · Old' } }]);
});

test('a person can take a row in, leave one out, and say what an empty cell means', async () => {
  const rows = [
    { row: '7', isUsed: true },
    { row: '3', isUsed: false },
  ];
  const values = [{ field: 'severity', word: '', meaning: 'low' }];
  const { rules } = bookOf(understand(await readRuleSource(PLAYBOOK), { rows, values }));
  expect(rules.map(rated)).toEqual(['Liability high', 'Penalty low', 'Payment low']);
});

test.each([
  ['Clause;Onze visie;Kleur', 'title requirement severity'],
  ['Foo;Bar;Baz', 'title requirement severity'],
  ['Thème;Règle;Niveau', 'title requirement severity'],
])('columns under "%s" are judged by their cells too', async (header, meanings) => {
  const { columns } = understand(await readRuleSource(`${header}\nCap;${CAP};High\nPayment;${PAY};Low`));
  expect(columns.map(({ meaning }) => meaning).join(' ')).toBe(meanings);
});

test('a remembered column holds among the same headers, and not in another sheet', async () => {
  const remembered = [{ header: 'notes', among: ['topic', 'notes', 'position'], meaning: 'requirement' }];
  const first = async (header) =>
    bookOf(understand(await readRuleSource(`${header}\nCap;${CAP};${PAY}`), {}, remembered)).rules[0].requirement;
  expect(await first('Topic;Notes;Position')).toBe(CAP);
  expect(await first('Titel;Notes;Vereiste')).toBe(PAY);
});

test('numbering that starts anew in a section gives new ids, and a repeated header is no rule', async () => {
  const rules = await rulesIn(`Nr;Requirement\nA. Money;\n1;${CAP}\nNr;Requirement\nB. Other;\n1;${PAY}`);
  expect(rules.map(({ id }) => id)).toEqual(['1', '1-2']);
});

test('figures and dates are read as the cells show them', async () => {
  const rows = [
    ['Requirement', 'Maximum', 'From'],
    [CAP, { value: 1.5, style: STYLE.percent }, { value: 46_037, style: STYLE.date }],
    [PAY, { value: 30, style: STYLE.days }, '15/01/2026'],
    [FRAUD, '€ 50 000', '01/02/2026'],
    ['Total', 50_031],
  ];
  expect(await rulesIn(workbook({ rows }))).toMatchObject([
    { bound: { atMost: 150, unit: 'percent' }, from: '2026-01-15' },
    { bound: { atMost: 30, unit: 'days' }, from: '2026-01-15' },
    { bound: { atMost: 50_000, unit: 'euros' }, from: '2026-02-01' },
  ]);
});

test('a figure may have an exponent', () => expect(amountIn({ text: '5.0000E+04' })?.value).toBe(50_000));

test('a sum reads the same in every notation, and a day in every spelling', async () => {
  const locale = fc.constantFrom('fr-BE', 'nl-BE', 'en-GB');
  const day = fc.date({ min: new Date('2000-01-01'), max: new Date('2099-01-01'), noInvalidDate: true });
  const property = fc.asyncProperty(
    fc.nat(1e10),
    day,
    locale,
    fc.constantFrom('numeric', 'long', 'short'),
    async (cents, date, place, month) => {
      const text = (cents / 100).toLocaleString(place, { style: 'currency', currency: 'EUR' });
      expect(amountIn({ text })).toMatchObject({ value: cents / 100, unit: 'euros' });
      const written = date.toLocaleDateString(place, { day: 'numeric', month, year: 'numeric', timeZone: 'UTC' });
      expect(datesIn({ text: written })[0]).toBe(date.toISOString().slice(0, 10));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['3 - High risk', 'high'],
  ['Très élevé', 'high'],
  ['🟢', 'low'],
  ['High (ask the CFO)', 'high'],
  ['Medium-High', undefined],
  ['Not critical', undefined],
  ['1', undefined],
])('the severity "%s" is %s', (word, meaning) => expect(knownMeaningOf('severity', word)).toBe(meaning));

test.each([
  [
    'Exigence;Plafond max;Unité\nUn plafond.;5 environ;euros',
    'Row 2, column "Plafond max": "5 environ" is not a figure',
  ],
  ['Nr;Exigence\n1;#REF!', 'is a formula without a result'],
  ['Clause;Risk;Fallback\nLiability cap;High;Twice the fees', 'No column seems to hold the requirements'],
  ['Exigence;Max (%)\nUn taux.;1,500', 'may be thousands or decimals'],
  ['Exigence;Max;Unité\nUn délai.;30 jours;mois', 'exactly one unit'],
  ['Exigence;Vanaf\nUn délai.;31/02/2026', 'column "Vanaf": "31/02/2026" is not a date'],
  ['Nr;Exigence;Ernst\n1;Un délai.;hoog\n2;;laag', 'Row 3 has no requirement'],
  [workbook({ rows: [['Requirement']], merged: ['A1:XFD1048576'] }), 'more text than the limit'],
])('a mistake is told in the file’s own words (%#)', (source, cause) =>
  expect(readRuleBook(source)).rejects.toThrow(cause),
);

test.each(['Ref;Description;Unit price', 'Item;Description;Cost', 'Item;Description;Gold plan'])(
  'the fee schedule "%s" is not taken for a playbook',
  async (header) => {
    const { tables } = await readRuleSource(`${header}\nHosting;Support on working days in Brussels;900`);
    expect(likelihoodOf(tables[0])).toBe(1);
  },
);

test.each([
  ['Nr;Rule;Policy reference', 'Group Procurement Policy of 2024, part four, section 2', 'id requirement ignore'],
  ['Nr;Rule;Policy', 'Procurement Policy §4', 'id requirement ignore'],
  ['Nr;Requirement;Language', 'English', 'id requirement ignore'],
  ['Nr;Requirement;Preferred language', PAY, 'id requirement wording'],
  ['Nr;Requirement;Risk category', 'Financial', 'id requirement ignore'],
  ['Nr;Requirement;Risk category', 'High', 'id requirement severity'],
  ['Nr;Requirement;Risk rating', 'Purple', 'id requirement severity'],
])('under "%s", the cell "%s" settles what a header only suggests', async (header, last, meanings) => {
  const { columns } = understand(await readRuleSource(`${header}\n1;${CAP};${last}`));
  expect(columns.map(({ meaning }) => meaning).join(' ')).toBe(meanings);
});

test('the requirement decides whether a row is struck', async () => {
  const old = struck('We would settle for twice the yearly fees, if the supplier is insured for that sum.');
  const rows = [
    ['Requirement', 'Fallback', 'Notes'],
    [CAP, old],
    ['', struck('Half.'), 'Dropped after the meeting in May.'],
    [struck('No audits.'), '', 'Dropped after the meeting in May.'],
    [PAY, old],
  ];
  expect(understand(await readRuleSource(workbook({ rows, hidden: [5] }))).entries).toMatchObject([
    { rule: { requirement: CAP }, warnings: [{ code: 'rules.struck_words' }] },
    { leftOut: 'struck' },
    { leftOut: 'struck' },
    { leftOut: 'hidden' },
  ]);
});

test('a sheet that seems to hold no rules can be picked', async () => {
  const understood = understand(await readRuleSource(PLAYBOOK), { sheets: ['Legend'] });
  expect(bookOf(understood).rules).toMatchObject([{ requirement: 'Ask the general counsel before signing.' }]);
  expect(understood.notes).toMatchObject([{ values: { names: 'Old' } }]);
});

const cell = (given) => {
  const [text, properties = '', format = ''] = [given].flat();
  return `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(run(text, format))}</w:tc>`;
};
const table = (...rows) => `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
const word = (...parts) => docx(parts.join('')).bytes;

test('a Word playbook’s tables are one book, with merged cells, struck rows and no repeated header', async () => {
  const bytes = word(
    table(['Version', 'Date'], ['2', '2026']),
    table(
      ['Clause', 'Our position', 'Risk'],
      [['Money', '<w:gridSpan w:val="3"/>']],
      ['Liability', CAP, ['High', '<w:vMerge w:val="restart"/>']],
      ['Fraud', FRAUD, ['', '<w:vMerge/>']],
      ['Audit', ['We may audit at any time.', '', '<w:strike/>'], 'Low'],
    ),
    paragraph(run('Payment')),
    table(['Invoices', PAY, 'Low']),
  );
  expect((await rulesIn(bytes)).map(rated)).toEqual(['Liability high', 'Fraud high', 'Invoices low']);
});

test('a Word file is a playbook by its columns, and a contract with a table of requirements is none', async () => {
  const judged = async (...header) =>
    isPlaybook('a.docx', await parse({ name: 'a.docx', bytes: word(table(header, ['Cap', CAP, 'High'])) }));
  expect(await judged('Clause', 'Our position', 'Risk')).toBe(true);
  expect(await judged('Name', 'Requirement', 'Priority')).toBe(false);
});

test('a Word playbook may have tables that each hold one rule, under its heading', async () => {
  const one = (title, position, risk) =>
    paragraph(run(title)) + table(['Our position', position], ['Fallback', 'Ask legal.'], ['Risk', risk]);
  expect(await rulesIn(word(one('Liability', CAP, 'High'), one('Payment', PAY, 'Low')))).toMatchObject([
    { title: 'Liability', requirement: CAP, severity: 'high', fallback: 'Ask legal.' },
    { title: 'Payment', requirement: PAY, severity: 'low' },
  ]);
});

test('a Word table with vague headers is read, and a table of fees only if it is picked', async () => {
  const fees = table(['Item', 'Description', 'Cost'], ['Hosting', 'Support on working days in Brussels', '900']);
  const source = await readRuleSource(
    word(fees, paragraph(run('Ours')), table(['Topic', 'Aim', 'Comments'], ['Cap', CAP, 'Ask.'])),
  );
  expect(understand(source)).toMatchObject({
    entries: [{ rule: { title: 'Cap', requirement: CAP } }],
    sheets: [
      { name: 'Ours', isUsed: true },
      { name: '#1', isUsed: false },
    ],
  });
  expect(understand(await readRuleSource(word(fees))).mistakes).toMatchObject([{ code: 'rules.only_prose' }]);
});
