import { degrees, PDFDocument, PDFHexString, rgb, StandardFonts } from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { docx, drawn, lockedPdf, paragraph, pdf, scanOf } from '../support/files.ts';

const helvetica = await (await PDFDocument.create()).embedFont(StandardFonts.Helvetica);
const [LEFT, Y] = [60, 700];
const widthOf = (text: string) => text.split('').reduce((sum, sign) => sum + helvetica.widthOfTextAtSize(sign, 10), 0);
/** Where some words of a line start and end. */
const spanOf = (line: string, words: string) => {
  const left = LEFT + widthOf(line.slice(0, line.indexOf(words)));
  return [left, left + widthOf(words)];
};
const rule = (page, [left, right], y: number, more = {}) =>
  page.drawLine({ start: { x: left, y }, end: { x: right, y }, thickness: 0.6, ...more });
const annotate = (page, Subtype: string, Rect: number[], { Contents = '', ...more } = {}) => {
  const entries = { Type: 'Annot', Subtype, Rect, Contents: PDFHexString.fromText(Contents), ...more };
  page.node.addAnnot(page.doc.context.register(page.doc.context.obj(entries)));
};
const strikeOut = (page, [left, right], y = Y, more = {}) =>
  annotate(page, 'StrikeOut', [left, y - 2, right, y + 9], {
    QuadPoints: [left, y + 9, right, y + 9, left, y - 2, right, y - 2],
    ...more,
  });
const caret = (page, x: number, Contents: string, y = Y) =>
  annotate(page, 'Caret', [x - 3, y - 4, x + 3, y + 2], { Contents });

/** Reads a page with these lines, on which the test then draws. */
const read = async (lines: string, draw: (page, write, file) => unknown) =>
  parse(await drawn((write, page, file) => [write(lines, LEFT, Y), draw(page, write, file)][1]));
const textsOf = ({ passages }) => passages.map(({ text }) => text);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

const LINE = 'The Supplier shall not raise its prices within 30 days, or later.';
const NOT = spanOf(LINE, 'not');
const WITHOUT_NOT = LINE.replace('not ', '');

describe('strikes', () => {
  test.each([
    ['a line', (page) => rule(page, NOT, Y + 3)],
    ['a double line', (page) => [rule(page, NOT, Y + 2), rule(page, NOT, Y + 4)]],
    ['a thin rectangle', (page) => page.drawRectangle({ x: NOT[0], y: Y + 2.5, width: NOT[1] - NOT[0], height: 0.5 })],
    [
      'an outlined rectangle',
      (page) =>
        page.drawRectangle({
          x: NOT[0],
          y: Y + 2.5,
          width: NOT[1] - NOT[0],
          height: 0.5,
          borderWidth: 0.2,
          borderColor: rgb(1, 0, 0),
        }),
    ],
    ['a line over both spaces', (page) => rule(page, spanOf(LINE, ' not '), Y + 3)],
    ['a strike-out annotation', (page) => strikeOut(page, NOT)],
    ['a line annotation', (page) => annotate(page, 'Line', [0, 0, 595, 842], { L: [NOT[0], Y + 3, NOT[1], Y + 4] })],
    [
      'a pen',
      (page) =>
        annotate(page, 'Ink', [0, 0, 595, 842], { InkList: [[NOT[0], Y + 3, NOT[0] + 6, Y + 4, NOT[1], Y + 3]] }),
    ],
  ])('%s takes a word out, with a warning that quotes it', async (_, draw) => {
    const reading = await read(LINE, draw);
    expect(textsOf(reading)).toEqual([WITHOUT_NOT]);
    expect(reading.warnings).toEqual([{ code: 'marked_up', values: { pages: '1', changes: '−“not”' } }]);
  });

  test.each([
    ['an underline', (page) => rule(page, NOT, Y - 1)],
    ['an overline', (page) => rule(page, NOT, Y + 8)],
    ['a table’s rule through the text', (page) => rule(page, [20, 570], Y + 3)],
    ['a white line', (page) => rule(page, NOT, Y + 3, { color: rgb(1, 1, 1) })],
    ['a transparent line', (page) => rule(page, NOT, Y + 3, { opacity: 0 })],
    ['a highlighter', (page) => rule(page, NOT, Y + 3, { thickness: 9, color: rgb(1, 1, 0), opacity: 0.3 })],
    [
      'a highlighter’s pen',
      (page) => annotate(page, 'Ink', [0, 0, 595, 842], { InkList: [[NOT[0], Y + 3, NOT[1], Y + 3]], BS: { W: 9 } }),
    ],
    ['an underline annotation', (page) => annotate(page, 'Underline', [NOT[0], Y - 2, NOT[1], Y + 9])],
    ['a hidden annotation', (page) => strikeOut(page, NOT, Y, { F: 2 })],
    ['a transparent annotation', (page) => strikeOut(page, NOT, Y, { CA: 0 })],
  ])('%s is no strike', async (_, draw) => {
    const reading = await read(LINE, draw);
    expect([textsOf(reading), reading.warnings]).toEqual([[LINE], []]);
  });

  test.each([0, 90, 180, 270])(
    'a strike is found on a page that is scaled, embedded and turned by %i°',
    async (angle) => {
      const { bytes } = await drawn((write, page) => [write(LINE, LEFT, Y), rule(page, NOT, Y + 3)]);
      const [x, y] = { 0: [20, 20], 90: [580, 20], 180: [580, 800], 270: [20, 800] }[angle];
      const file = await drawn(async (_, page, outer) => {
        const [inner] = await outer.embedPdf(bytes);
        page.drawPage(inner, { x, y, xScale: 0.7, yScale: 0.7, rotate: degrees(angle) });
      });
      expect(textsOf(await parse(file))).toEqual([WITHOUT_NOT]);
    },
  );

  test('whichever words are struck, the others stay one sentence', async () => {
    const words = 'Each party shall keep every secret which it learns from its partner for five years'.split(' ');
    const line = `${words.join(' ')}.`;
    const choices = fc.subarray(words.map((_, at) => at).slice(1), { minLength: 1 });
    const property = fc.asyncProperty(choices, fc.boolean(), async (struck, isDrawn) => {
      const reading = await read(line, (page) => {
        for (const at of struck) {
          const left = LEFT + widthOf(`${words.slice(0, at).join(' ')} `);
          const span = [left, left + widthOf(words[at])];
          if (isDrawn) rule(page, span, Y + 3);
          else strikeOut(page, span);
        }
      });
      expect(textsOf(reading)).toEqual([`${words.filter((_, at) => !struck.includes(at)).join(' ')}.`]);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('a struck clause does not give its number to the next paragraph', async () => {
    const clause = '2.2 The Customer waives all claims.';
    const reading = await read(`2.1 The fee is fixed.\n${clause}\n\nSigned in two originals.`, (page) =>
      strikeOut(page, spanOf(clause, clause.slice(4)), Y - 12),
    );
    expect(reading.passages.map(({ label }) => label)).toEqual(['2.1', null]);
  });

  test('a paragraph that is crossed out is left as it is, with a warning', async () => {
    const reading = await read(`${LINE}\n${LINE}\n${LINE}`, (page) =>
      annotate(page, 'Line', [0, 0, 595, 842], { L: [LEFT, Y + 8, 330, Y - 26] }),
    );
    expect([textsOf(reading), codesOf(reading)]).toEqual([[LINE, LINE, LINE], ['unclear_marks']]);
  });

  test('Word’s balloons are no terms', async () => {
    const reading = await read(
      'The Customer shall pay each invoice of the Supplier within 7\ndays of its date.',
      (_, write) => {
        write('Deleted: 30', 440, Y, { size: 7 });
        write('Commented [AB1]: We could\naccept 14.', 440, Y - 14, { size: 7 });
      },
    );
    expect(reading.passages.map(({ kind, text }) => [kind, text])).toEqual([
      ['body', 'The Customer shall pay each invoice of the Supplier within 7 days of its date.'],
      ['comment', 'Commented [AB1]: We could accept 14.'],
    ]);
    expect(reading.warnings).toMatchObject([{ code: 'marked_up', values: { changes: '−“30”' } }]);
  });

  test('a scan is amended by its annotations', async () => {
    const source = await drawn((write) =>
      write(`${LINE}\nThe Customer shall pay each invoice by bank transfer.`, LEFT, Y),
    );
    const file = await drawn((write, page, own) => {
      scanOf(source)(write, page, own);
      strikeOut(page, NOT);
      caret(page, spanOf(LINE, 'days')[0] - 1, 'working');
    });
    const reading = await parse(file);
    expect(textsOf(reading)[0]).toBe(WITHOUT_NOT.replace('days', 'working days'));
    expect(codesOf(reading)).toEqual(['ocr', 'marked_up']);
  });
});

describe('insertions', () => {
  test.each([
    ['30', '7'],
    ['30 days', 'one week'],
    ['not raise', 'lower'],
  ])('“%s” is replaced by “%s”', async (old, text) => {
    const span = spanOf(LINE, old);
    const reading = await read(LINE, (page) => [caret(page, span[1], text), strikeOut(page, span)]);
    expect(textsOf(reading)).toEqual([LINE.replace(old, text)]);
    expect(reading.warnings[0].values.changes).toBe(`−“${old}” +“${text}”`);
  });

  test.each([
    ['its', 'list', 'its list prices'],
    ['its ', 'list ', 'its list prices'],
    ['days', 'of notice', 'days of notice, or'],
    ['Supplier', 's', 'Suppliers shall'],
    ['prices', ', fees or rates', 'prices, fees or rates within'],
    ['3', '6', 'within 360 days'],
  ])('a caret after “%s” inserts “%s”', async (before, text, expected) => {
    const reading = await read(LINE, (page) => caret(page, spanOf(LINE, before)[1], text));
    expect(textsOf(reading)).toEqual([expect.stringContaining(expected)]);
  });

  test('a caret that points at no text is a comment, with a warning', async () => {
    const reading = await read(LINE, (page) => caret(page, 300, 'No cap applies.', 300));
    expect([reading.passages[1].kind, codesOf(reading)]).toEqual(['comment', ['unclear_marks']]);
  });

  test('a figure typed above a struck one replaces it, and a remark on a strike is a comment', async () => {
    const span = spanOf(LINE, '30');
    const reading = await read(LINE, (page) => {
      strikeOut(page, span, Y, { Contents: 'Too short' });
      annotate(page, 'FreeText', [span[0], Y + 8, span[1] + 6, Y + 20], { Contents: '60' });
    });
    expect(textsOf(reading)).toEqual([LINE.replace('30', '60'), 'Too short']);
  });
});

describe('blanks', () => {
  const START = 'The Customer shall pay each invoice within ';
  const X = LEFT + widthOf(START);
  const AFTER = 'Late sums bear interest at the legal rate from the day after they fall due.';
  const blanks = {
    underscores: (write) => write(`${START}________ days of its date.`, LEFT, Y),
    dots: (write) => write(`${START}................ days of its date.`, LEFT, Y),
    'a drawn line': (write, page) => [
      write(START, LEFT, Y),
      rule(page, [X, X + 60], Y - 1),
      write('days of its date.', X + 63, Y),
    ],
    'white space': (write) => [write(START, LEFT, Y), write('days of its date.', X + 63, Y)],
    'a drawn line that ends a line': (write, page) => [
      write(START, LEFT, Y),
      rule(page, [X, X + 110], Y - 1),
      write('days of its date.', LEFT, Y - 12),
    ],
  };
  const values = {
    stamped: (write) => write('45', X + 8, Y + 2, { size: 9 }),
    typed: (_, page) => annotate(page, 'FreeText', [X + 4, Y - 3, X + 40, Y + 13], { Contents: '45' }),
    'filled in': (_, page, file) => {
      const field = file.getForm().createTextField('Text1');
      field.setText('45');
      field.addToPage(page, { x: X, y: Y - 2, width: 42, height: 13 });
    },
  };
  test.each(Object.keys(blanks).flatMap((blank) => Object.keys(values).map((value) => [value, blank])))(
    'a value that is %s on %s is read in its sentence',
    async (value, blank) => {
      const file = await drawn((write, page, own) => {
        blanks[blank](write, page);
        write(AFTER, LEFT, Y - 40);
        values[value](write, page, own);
      });
      expect(textsOf(await parse(file))).toEqual([`${START}45 days of its date.`, AFTER]);
    },
  );

  test('each of several values takes its own blank, and an empty blank stays', async () => {
    const line = 'The fee is EUR________, from __/__/______ until ______.';
    const reading = await read(`${line}\n${AFTER}`, (_, write) => {
      write('15/01/2026', spanOf(line, '__/')[0] + 1, Y + 1);
      write('9,000', spanOf(line, '_')[0] + 3, Y + 1);
    });
    expect(textsOf(reading)[0]).toBe('The fee is EUR 9,000, from 15/01/2026 until ______.');
  });

  test('values in a font of their own follow their labels', async () => {
    const reading = await read('Name:\n\nTitle:\n\nSigned in two originals.', async (_, write, file) => {
      const font = await file.embedFont(StandardFonts.Courier);
      write('Ann Peeters', LEFT + 70, Y + 1, { font });
      write('Director', LEFT + 70, Y - 23, { font });
    });
    expect(textsOf(reading).join(' ')).toBe('Name: Ann Peeters Title: Director Signed in two originals.');
  });

  test('a remark that is typed in the margin stays out of the sentence', async () => {
    const reading = await read(LINE, (page) =>
      annotate(page, 'FreeText', [345, Y - 3, 440, Y + 12], { Contents: 'Too short' }),
    );
    expect(textsOf(reading)).toEqual([LINE, 'Too short']);
  });

  test('a check box stands before its words, ticked or not', async () => {
    const file = await drawn((write, page, own) => {
      ['The contract renews each year.', 'The contract ends after one year.'].forEach((text, at) => {
        write(text, LEFT + 16, Y - 24 * at);
        const box = own.getForm().createCheckBox(`Box${at}`);
        box.addToPage(page, { x: LEFT, y: Y - 24 * at - 1, width: 10, height: 10 });
        if (at === 1) box.check();
      });
    });
    expect(textsOf(await parse(file))).toEqual([
      '☐ The contract renews each year.',
      '☒ The contract ends after one year.',
    ]);
  });
});

describe('margins', () => {
  const LINES = Array.from({ length: 6 }, (_, at) => [
    `1.${at + 1} The Customer shall pay each invoice of the Supplier without any`,
    'deduction or set-off, by transfer to the account that is stated on',
    'the invoice.',
  ]).flat();
  const SENTENCE = LINES.slice(0, 3).join(' ').slice(4);

  test.each([
    ['each line', 1, 35, true],
    ['each line, drawn last', 1, 35, false],
    ['every fifth line', 5, 35, true],
    ['each line, on the right', 1, 520, false],
  ])('numbers beside %s are left out', async (_, step, x, isInLine) => {
    const file = await drawn((write) => {
      const number = (at: number) => (at + 1) % step === 0 && write(String(at + 1), x, Y - 12 * at);
      LINES.forEach((line, at) => [isInLine && number(at), write(line, LEFT, Y - 12 * at)]);
      if (!isInLine) LINES.forEach((_line, at) => number(at));
    });
    expect(textsOf(await parse(file))).toEqual(Array.from({ length: 6 }, () => SENTENCE));
  });

  test('figures in evenly spaced cells stay a row', async () => {
    const file = await drawn((write) =>
      ['50,000 units', '9%', '7%'].map((cell, at) => write(cell, [60, 160, 219][at], Y)),
    );
    expect(textsOf(await parse(file))).toEqual(['50,000 units | 9% | 7%']);
  });

  test('the numbers of clauses and of rows stay', async () => {
    const rows = ['Hosting of the site', 'Daily backups', 'Support by telephone', 'Yearly audit'];
    const file = await drawn((write) =>
      rows.forEach((row, at) => [write(String(at + 1), 35, Y - 14 * at), write(row, LEFT, Y - 14 * at)]),
    );
    const printed = (await parse(file)).passages.map(({ label, text }) => `${label} ${text}`).join(' ');
    expect(printed).toBe(rows.map((row, at) => `${at + 1} ${row}`).join(' '));
  });

  test.each([
    ['Docusign Envelope ID: 0A1B2C3D-AAAA-BBBB-CCCC-000000000000', 825, 'margin'],
    ['Doc ID: 5f2c0de1a9b84c7d8e6f5f2c0de1a9b84c7d8e6f', 20, 'margin'],
    ['Document Ref: ABCDE-FGHIJ-KLMNO-PQRST Page 1 of 1', 20, 'margin'],
    ['The signed order is the one with the code 0A1B2C3D-AAAA-BBBB.', 600, 'body'],
  ])('“%s” at height %i is %s', async (text, y, kind) => {
    const { passages } = await read(LINE, (_, write) => write(text, 18, y));
    expect(passages[1]).toMatchObject({ text, kind });
  });
});

describe('attachments', () => {
  const COVER = 'For the best experience, open this PDF portfolio in Acrobat.';
  const FEES = { ...docx(paragraph('The fee is EUR 900 a month.')), name: 'Annex 1.docx' };
  const holding = (text: string, ...files) =>
    drawn(async (write, _, own) => {
      write(text, LEFT, Y);
      for (const { name, bytes } of files) await own.attach(bytes, name);
    });
  const filesOf = ({ passages }) => [...new Set(passages.map(({ file }) => file))];

  test('a portfolio is read as its files, the contract first, and without its cover', async () => {
    const reading = await parse(await holding(COVER, FEES, { ...(await pdf([[LINE]])), name: 'terms.pdf' }));
    expect([reading.format, filesOf(reading)]).toEqual(['portfolio', ['terms.pdf', 'Annex 1.docx']]);
    expect(textsOf(reading)).toEqual([LINE, 'The fee is EUR 900 a month.']);
  });

  test('a contract comes before its attachments', async () => {
    const reading = await parse(await holding(`${LINE}\n`.repeat(12), FEES));
    expect(filesOf(reading)).toEqual(['contract.pdf', 'Annex 1.docx']);
  });

  test('a file that is pinned to a page is read', async () => {
    const reading = await read(LINE, (page, _, { context }) => {
      const F = context.register(context.stream(FEES.bytes, { Type: 'EmbeddedFile' }));
      const FS = { Type: 'Filespec', F: PDFHexString.fromText(FEES.name), EF: { F } };
      annotate(page, 'FileAttachment', [400, 400, 420, 420], { FS });
    });
    expect(textsOf(reading)).toContain('The fee is EUR 900 a month.');
  });

  test('an attachment that cannot be read is named, and a program’s data is not', async () => {
    const data = { name: 'factur-x.xml', bytes: Buffer.from('<?xml version="1.0"?><invoice/>') };
    const reading = await parse(await holding(LINE, data, await lockedPdf()));
    expect(reading).toMatchObject({
      format: 'pdf',
      warnings: [{ code: 'unread_file', values: { files: 'locked.pdf' } }],
    });
  });

  test('a cover is not reviewed in place of a contract that cannot be read', async () => {
    await expect(parse(await holding(COVER, await lockedPdf()))).rejects.toMatchObject({
      detail: { code: 'file.password' },
    });
  });

  test('the file that a PDF was printed from is not read twice', async () => {
    const reading = await parse(await holding(LINE, { ...docx(paragraph(LINE)), name: 'source.docx' }));
    expect([reading.format, textsOf(reading)]).toEqual(['pdf', [LINE]]);
  });
});
