import { degrees, rgb, setTextRenderingMode } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { citationOf } from '../../src/documents/citation.ts';
import { parse } from '../../src/documents/parse.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { drawn, scanOf } from '../support/files.ts';

const textsOf = ({ passages }) => passages.map(({ clause, text }) => [clause, text].filter(Boolean).join(' '));

const DUTCH = [
  'Artikel 1. De werkgever betaalt elke maand een',
  'vergoeding aan de werknemer die thuis werkt, en',
  'stelt hem ook het nodige materiaal ter beschikking',
  'zolang deze overeenkomst tussen hen blijft gelden.',
];
const FRENCH = [
  "Article 1. L'employeur verse chaque mois une",
  'indemnité au travailleur qui exerce à son domicile,',
  'et met aussi à sa disposition le matériel nécessaire',
  'tant que la présente convention reste en vigueur.',
];
const sentence = (lines) => lines.join(' ');
const sideBySide = (left, right) => (write) =>
  left.forEach((line, at) => [write(line, 50, 760 - at * 13), write(right[at], 305, 760 - at * 13)]);

describe('two columns', () => {
  test('drawn line by line are each read as continuous text', async () => {
    const reading = await parse(await drawn(sideBySide(DUTCH, FRENCH)));
    expect(textsOf(reading)).toEqual([sentence(DUTCH), sentence(FRENCH)]);
  });

  test('in two languages run on across pages, even where the sides swap', async () => {
    const cut = (lines) => [...lines.slice(0, 3), lines[3].replace('.', '')];
    const rest = (lines) => [...lines.slice(1, 3), lines[1], lines[3]];
    const reading = await parse(
      await drawn(sideBySide(cut(DUTCH), cut(FRENCH)), sideBySide(rest(FRENCH), rest(DUTCH))),
    );
    expect(textsOf(reading)).toEqual([DUTCH, FRENCH].map((lines) => sentence([...cut(lines), ...rest(lines)])));
  });
});

test('a table is read by row, with a cell of two lines whole', async () => {
  const file = await drawn((write) => {
    write('Service', 50, 760);
    write('Fee', 250, 760);
    write('Hosting and\nbackup', 50, 745);
    write('EUR 900\na month', 250, 745);
    write('Support', 50, 718);
    write('EUR 50', 250, 718);
  });
  expect(textsOf(await parse(file))).toEqual([
    'Service | Fee',
    'Hosting and backup | EUR 900 a month',
    'Support | EUR 50',
  ]);
});

test('a footnote’s mark never joins a figure, and the note stands apart', async () => {
  const file = await drawn((write) => {
    write('The cap is EUR 500', 50, 760);
    write('1', 137.5, 764, { size: 6 });
    write('for each year\nof the term\nof this agreement.', 144, 760);
    write('1 Without VAT.', 50, 60, { size: 7 });
  });
  expect((await parse(file)).passages).toMatchObject([
    { text: 'The cap is EUR 500¹ for each year of the term of this agreement.' },
    { kind: 'note', text: '1 Without VAT.' },
  ]);
});

test('a split word is joined, and a real hyphen stays', async () => {
  const lines = [
    'The indemnity covers all claims. This indem-',
    'nity survives, as does the duty of the non-',
    'solicitation clause and that of confiden-',
    'tiality.',
  ];
  const reading = await parse(await drawn((write) => write(lines.join('\n'), 50, 760)));
  expect(textsOf(reading).join(' ')).toContain(
    'This indemnity survives, as does the duty of the non-solicitation clause and that of confidentiality.',
  );
});

test('a filled field and a ticked box are read', async () => {
  const file = await drawn((write, page, pdf) => {
    write('The order form follows.', 50, 760);
    const [fee, renews] = [pdf.getForm().createTextField('Fee'), pdf.getForm().createCheckBox('Renews')];
    fee.setText('EUR 900');
    fee.addToPage(page, { x: 50, y: 600 });
    renews.addToPage(page, { x: 50, y: 500 });
    renews.check();
  });
  expect(textsOf(await parse(file))).toEqual(['The order form follows.', 'Fee: EUR 900', 'Renews: ☒']);
});

describe('hidden text', () => {
  const [SEEN, SECRET] = ['Liability is unlimited.', 'Liability is capped at the fees.'];
  const white = rgb(1, 1, 1);
  test.each([
    ['white', (write) => write(SECRET, 50, 700, { color: white })],
    ['white, on the same line', (write) => write(SECRET, 143, 760, { color: white })],
    ['white, across other text', (write) => write(SECRET, 50, 760, { color: white })],
    ['tiny', (write) => write(SECRET, 50, 700, { size: 1 })],
    ['off the page', (write) => write(SECRET, 700, 700)],
    ['transparent', (write) => write(SECRET, 50, 700, { opacity: 0 })],
    [
      'without ink',
      (write, page) => [
        page.pushOperators(setTextRenderingMode(3)),
        write(SECRET, 50, 700),
        page.pushOperators(setTextRenderingMode(0)),
      ],
    ],
    [
      'covered',
      (write, page) => [
        write(SECRET, 50, 700),
        page.drawRectangle({ x: 40, y: 690, width: 300, height: 30, color: rgb(0, 0, 0) }),
      ],
    ],
  ])('that is %s is withheld, and shown in a warning', async (_, hide) => {
    const reading = await parse(await drawn((write, page) => [hide(write, page), write(SEEN, 50, 760)]));
    expect(textsOf(reading)).toEqual([SEEN]);
    expect(reading.warnings).toEqual([{ code: 'hidden_text', values: { text: `“${SECRET}” (p. 1)` } }]);
  });

  test('is not white text on a dark band, nor text on a turned page', async () => {
    const file = await drawn((write, page) => {
      page.setRotation(degrees(90));
      page.drawRectangle({ x: 40, y: 750, width: 300, height: 30, color: rgb(0, 0, 0.4) });
      write(SEEN, 50, 760, { color: white });
    });
    expect(await parse(file)).toMatchObject({ passages: [{ text: SEEN }], warnings: [] });
  });
});

describe('a scan', () => {
  const page = () => drawn(sideBySide([...DUTCH, ...DUTCH], [...FRENCH, ...FRENCH]));

  test.each([0, 1.5, 90, 180, 270])('turned by %d degrees is read upright, and its quotes say so', async (angle) => {
    const reading = await parse(await drawn(scanOf(await page(), angle)));
    expect(textsOf(reading).map((text) => text.replace('’', "'"))).toEqual(
      [DUTCH, DUTCH, FRENCH, FRENCH].map(sentence),
    );
    expect(citationOf(reading.passages[0], translatorFor('nl'))).toBe('Artikel 1, p. 1, OCR');
  });

  test('among pages of text is read alone, from its picture and not from a layer over it', async () => {
    const scan = scanOf(await drawn((write) => write(FRENCH.join('\n'), 50, 760)));
    const lying = (write, ...more) => [
      scan(write, ...more),
      more[0].pushOperators(setTextRenderingMode(3)),
      write('Tout est gratuit.', 50, 500),
    ];
    const progress = [];
    const reading = await parse(await drawn((write) => write('Le prix est fixe.', 50, 760), lying), {
      onProgress: (...told) => progress.push(told),
    });
    expect(reading.passages.map(({ page: number, ocr }) => [number, ocr])).toEqual([
      [1, undefined],
      [2, true],
    ]);
    expect(reading).toMatchObject({ unreadPages: [], warnings: [{ code: 'ocr', values: { pages: '2' } }] });
    expect(progress).toEqual([[0, 1]]);
  });

  test('of a page whose text layer is garbled takes its place', async () => {
    const file = await drawn(async (write, _, pdf) => {
      write([...DUTCH].join('\n'), 50, 760);
      await pdf.flush();
      const map = '1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <21> <ff> <e021> endbfrange';
      const [, font] = pdf.context.enumerateIndirectObjects().find(([, one]) => String(one).includes('/BaseFont'));
      font.set(pdf.context.obj('ToUnicode'), pdf.context.register(pdf.context.stream(map)));
    });
    expect((await parse(file)).passages).toMatchObject([
      { ocr: true, text: expect.stringContaining('De werkgever betaalt') },
    ]);
  });
});
