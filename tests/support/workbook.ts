import { zipSync } from 'fflate';

export const STYLE = { percent: 1, struck: 2, date: 3, days: 4 };

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellOf(given, place: string) {
  const { value, style = 0, xml } = typeof given === 'object' ? given : { value: given };
  if (typeof value === 'number') return `<c r="${place}" s="${style}"><v>${value}</v></c>`;
  return `<c r="${place}" s="${style}" t="inlineStr"><is>${xml ?? `<t>${escaped(value)}</t>`}</is></c>`;
}

function sheetOf({ rows, hidden = [], merged = [], hiddenColumn = 0 }) {
  const lines = rows.map((cells, at) => {
    const xml = cells.map((cell, column) => cellOf(cell, `${String.fromCharCode(65 + column)}${at + 1}`));
    return `<row r="${at + 1}" hidden="${hidden.includes(at + 1)}">${xml.join('')}</row>`;
  });
  const columns = hiddenColumn ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>` : '';
  const ranges = merged.map((range: string) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet>${columns}<sheetData>${lines.join('')}</sheetData><mergeCells>${ranges}</mergeCells></worksheet>`;
}

/** A cell is a text, a number, or `{ value, style }`. Rows are numbered from 1. */
export function workbook(...sheets) {
  const link = (id, type, target) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const listed = sheets.map(
    ({ name = 'Rules', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`,
  );
  const formats = ['', 'numFmtId="9"', 'fontId="1"', 'numFmtId="14"', 'numFmtId="164"'].map((one) => `<xf ${one}/>`);
  const parts = {
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('f', 'styles', '/xl/styles.xml')}${sheets.map((_, at) => link(`s${at}`, 'worksheet', `${at}.xml`)).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='0" days"'/></numFmts><fonts><font/><font><strike/></font></fonts><cellXfs>${formats.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${at}.xml`, sheetOf(sheet)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
}
