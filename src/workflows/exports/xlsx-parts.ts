import { strFromU8, strToU8 } from 'fflate';
import type { Report } from './report.ts';

/** What the spreadsheet library does not write, added to the parts of its workbook. */

type Parts = Record<string, Uint8Array>;

const SCHEMAS = 'http://schemas.openxmlformats.org';
/** The id that Office gives to the set of user-defined properties. */
const CUSTOM_SET = '{D5CDD505-2E9C-101B-9397-08002B2CF9AE}';

const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function edit(files: Parts, path: string, change: (xml: string) => string): void {
  files[path] = strToU8(change(strFromU8(files[path] ?? new Uint8Array())));
}

/** Each sheet prints on A4 in landscape, one page wide, with its header rows and a page number on every page. */
export function addPrintSetup(files: Parts, sheets: { sheet: string; stickyRowsCount: number }[]): void {
  const setup =
    '<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.6" header="0.3" footer="0.3"/>' +
    '<pageSetup paperSize="9" orientation="landscape" fitToWidth="1" fitToHeight="0"/>' +
    '<headerFooter><oddFooter>&amp;L&amp;A&amp;R&amp;P / &amp;N</oddFooter></headerFooter>';
  for (const at of sheets.keys()) {
    edit(files, `xl/worksheets/sheet${at + 1}.xml`, (xml) =>
      xml
        .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
        .replace('</worksheet>', () => `${setup}</worksheet>`),
    );
  }
  const titles = sheets.map(({ sheet, stickyRowsCount }, at) => {
    const range = `'${escape(sheet.replaceAll("'", "''"))}'!$1:$${stickyRowsCount}`;
    return `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">${range}</definedName>`;
  });
  edit(files, 'xl/workbook.xml', (xml) =>
    xml.replace(/<\/sheets>(?:<definedNames\/>)?/, () => `</sheets><definedNames>${titles.join('')}</definedNames>`),
  );
}

export function addProperties(files: Parts, { title, document, notice, metadata }: Report): void {
  const custom = Object.entries(metadata).map(
    ([name, value], index) =>
      `<property fmtid="${CUSTOM_SET}" pid="${index + 2}" name="${name}"><vt:lpwstr>${escape(value)}</vt:lpwstr></property>`,
  );
  const parts = [
    {
      name: 'core',
      type: 'application/vnd.openxmlformats-package.core-properties+xml',
      relation: `${SCHEMAS}/package/2006/relationships/metadata/core-properties`,
      xml:
        `<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">` +
        `<dc:title>${escape(`${title} – ${document}`)}</dc:title><dc:creator>Nemo (AI)</dc:creator>` +
        `<cp:keywords>AI-generated</cp:keywords><dc:description>${escape(notice)}</dc:description></cp:coreProperties>`,
    },
    {
      name: 'custom',
      type: 'application/vnd.openxmlformats-officedocument.custom-properties+xml',
      relation: `${SCHEMAS}/officeDocument/2006/relationships/custom-properties`,
      xml:
        `<Properties xmlns="${SCHEMAS}/officeDocument/2006/custom-properties" xmlns:vt="${SCHEMAS}/officeDocument/2006/docPropsVTypes">` +
        `${custom.join('')}</Properties>`,
    },
  ];

  const append = (path: string, element: string): void =>
    edit(files, path, (xml) => xml.replace(/<\/\w+>\s*$/, (closing) => element + closing));
  for (const { name, type, relation, xml } of parts) {
    files[`docProps/${name}.xml`] = strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>${xml}`);
    append('[Content_Types].xml', `<Override PartName="/docProps/${name}.xml" ContentType="${type}"/>`);
    append('_rels/.rels', `<Relationship Id="rId-${name}" Type="${relation}" Target="docProps/${name}.xml"/>`);
  }
}
