import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { BookFormat, readRuleBook, writeRuleBook } from '../../src/workflows/rules/files.ts';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';

const BOOK = {
  title: 'Achats',
  starter: false,
  rules: [
    {
      id: 'A-1',
      title: 'Délai',
      requirement: 'Au plus 60 jours; jamais "à vue".',
      severity: 'high',
      required: true,
      wording: '=30 jours',
      fallback: '45 jours',
      side: 'customer',
    },
    { id: 'A-2', requirement: 'Droit belge', severity: 'low', required: false, elements: ['Le droit', 'Le tribunal'] },
  ],
};
const sheet = (header: string[], [high, low, yes, side]: string[]) => [
  ['Achats'],
  [],
  header,
  [high, 'A-1', 'Délai', 'Au plus 60 jours; jamais "à vue".', yes, '=30 jours', '45 jours', side, '', 'seen'],
  [],
  [low, ' A-2 ', '', 'Droit belge', '', '', '', '', '- Le droit\n- Le tribunal', ''],
];
const SHEETS = {
  fr: sheet(
    [
      'Gravité',
      'N°',
      'TITRE',
      'Exigence',
      'Obligatoire ?',
      'Clause type',
      'Position de repli',
      'Notre rôle',
      'Éléments',
      'Notes',
    ],
    ['Élevée', 'faible', 'Oui', 'Client'],
  ),
  nl: sheet(
    [
      'ernst',
      'Nr.',
      'Onderwerp',
      'Regel',
      'Verplicht',
      'Voorkeurstekst',
      'Terugvalpositie',
      'Onze rol',
      'Checklist',
      'Nota',
    ],
    ['hoog', 'Laag', 'ja', 'klant'],
  ),
  en: sheet(
    [
      'Severity',
      'ID',
      'Title',
      'Requirement',
      'Required',
      'Preferred wording',
      'Fallback',
      'Side',
      'Elements',
      'Notes',
    ],
    ['HIGH', 'low', 'x', 'buyer'],
  ),
};
const csv = (rows, delimiter, end = '\n') =>
  rows
    .map((row) => row.map((cell) => (/["\n;,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter))
    .join(end);
const xlsx = (...sheets) =>
  writeExcelFile(
    sheets.map((rows, at) => ({
      sheet: `S${at}`,
      data: rows.map((row) => row.map((value) => ({ value, type: String }))),
    })),
  ).toBuffer();
const SAVED = {
  commas: (rows) => csv(rows, ','),
  'semicolons, from Excel': (rows) => Buffer.from(`\ufeffsep=;\r\n${csv(rows, ';', '\r\n')}`),
  'Unicode text': (rows) => Buffer.from(`\ufeff${csv(rows, '\t', '\r\n')}`, 'utf16le'),
  'a workbook with a cover sheet': (rows) => xlsx([['Read me']], rows),
};

test.each(Object.keys(SHEETS).flatMap((language) => Object.keys(SAVED).map((way) => [language, way])))(
  'headers in %s, saved as %s, give the same book',
  async (language, way) => {
    const { book, notes } = await readRuleBook(await SAVED[way](SHEETS[language]));
    expect(book).toEqual(BOOK);
    expect(notes.slice(0, 2).map(({ code }) => code)).toEqual(['rules.columns', 'rules.ignored']);
  },
);

test.each(BookFormat.options)('what is exported as %s imports as it was', async (format) => {
  for (const book of [BOOK, ...['golden-rules', 'nda', 'gdpr-28', 'belgian-hr'].map((rules) => shippedBook(rules))])
    expect((await readRuleBook((await writeRuleBook('a', book, format)).bytes)).book).toEqual(book);
});

test('a title that is also a column’s name is no header', async () => {
  const { book } = await readRuleBook('Exigences\nid;exigence\n1;Un délai');
  expect(book).toMatchObject({ title: 'Exigences', rules: [{ id: '1', requirement: 'Un délai' }] });
});

test('a CSV export holds no formula', async () => {
  expect(String((await writeRuleBook('a', BOOK, 'csv')).bytes)).toContain(";'=30 jours;");
});

test.each([
  ['id;exigence;gravité\n\n1;Un délai;urgente', 'Row 3, column "gravité": I do not know what "urgente" means'],
  ['id;requirement\n1;A\n1;B', 'Row 3 has the same id as row 2'],
  ['id;requirement;vereiste\n1;A;B', '"requirement" and "vereiste" have the same meaning'],
  ['id,requirement\n1,Paid, always', 'Row 2 has more cells than the header'],
  ['id,requirement\n1,"Paid\n2,B', 'never closed'],
  ['name;price\nA;3', 'No rules were found'],
  [xlsx(SHEETS.fr, SHEETS.nl), '"S0" and "S1" both hold rules'],
])('what is ambiguous is refused with its cause (%#)', async (source, cause) => {
  await expect(readRuleBook(await source)).rejects.toThrow(cause);
});
