import { strFromU8, strToU8, unzipSync, zipSync, zlibSync } from 'fflate';
import {
  concatTransformationMatrix,
  drawObject,
  PDFDocument,
  popGraphicsState,
  pushGraphicsState,
  StandardFonts,
} from '@cantoo/pdf-lib';
import { Pdf } from '../../src/documents/pdf/pdfium.ts';

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc"';
const MAIN = 'application/vnd.openxmlformats-officedocument.wordprocessingml';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A Word file from the XML inside its body, and inside other parts such as `numbering`. */
export function docx(body: string, parts: Record<string, string> = {}) {
  const names = Object.keys(parts);
  const relations = (list: string[][]) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list
      .map(([type, target], index) => `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
      .join('')}</Relationships>`;
  const files = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="${MAIN}.document.main+xml"/>${names.map((name) => `<Override PartName="/word/${name}.xml" ContentType="${MAIN}.${name}+xml"/>`).join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'word/document.xml']]),
    'word/_rels/document.xml.rels': relations(names.map((name) => [name, `${name}.xml`])),
    'word/document.xml': `<w:document ${W}><w:body>${body}<w:sectPr/></w:body></w:document>`,
    ...Object.fromEntries(names.map((name) => [`word/${name}.xml`, `<w:${name} ${W}>${parts[name]}</w:${name}>`])),
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
  return { name: 'contract.docx', bytes };
}

export const run = (text: string, format = '') =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const numbered = (text: string, list: number, depth = 0, more = '') =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>${more}`);
export const level = (depth: number, format: string, text: string, more = '', start = 1) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
export const definition = (id: number, ...levels: string[]) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
export const list = (id: number, of: number, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;

/** Draws grey pixels, a byte each, as a picture. */
function paint(file, page, { width, height, pixels }, matrix: number[]) {
  const image = { Subtype: 'Image', Width: width, Height: height, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
  const stream = file.context.stream(zlibSync(pixels, { level: 1 }), { ...image, Filter: 'FlateDecode' });
  const name = page.node.newXObject('Scan', file.context.register(stream));
  page.pushOperators(pushGraphicsState(), concatTransformationMatrix(...matrix), drawObject(name), popGraphicsState());
}

const BLOTS = { width: 30, height: 30, pixels: Uint8Array.from({ length: 900 }, (_, at) => (at % 4 ? 255 : 0)) };

/** A PDF whose pages are drawn by the test. */
export async function drawn(...pages: ((write, page, file) => unknown)[]) {
  const file = await PDFDocument.create();
  const font = await file.embedFont(StandardFonts.Helvetica);
  for (const draw of pages) {
    const page = file.addPage([595, 842]);
    const write = (text: string, x: number, y: number, more = {}) =>
      page.drawText(text, { x, y, size: 10, lineHeight: 12, font, ...more });
    await draw(write, page, file);
  }
  return { name: 'contract.pdf', bytes: await file.save() };
}

/** The first page of a PDF as a scanner gives it, turned by so many degrees. */
export function scanOf({ bytes }, degrees = 0) {
  using source = new Pdf(bytes);
  using first = source.page(1);
  const raster = first.render(200 / 72);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [a, b, c, d] = [595 * cos, 595 * sin, -842 * sin, 842 * cos];
  return (_, page, file) => {
    if (Math.abs(sin) > 0.5) page.setSize(842, 595);
    paint(file, page, raster, [a, b, c, d, (page.getWidth() - a - c) / 2, (page.getHeight() - b - d) / 2]);
  };
}

/** A PDF with the given lines on each page. An empty line is a gap, and `scan` a picture with nothing legible. */
export async function pdf(pages: (string[] | 'scan')[], { header = '', footer = (_page: number) => '' } = {}) {
  const file = await PDFDocument.create();
  const font = await file.embedFont(StandardFonts.Courier);
  for (const [index, lines] of pages.entries()) {
    const page = file.addPage([595, 842]);
    const write = (text: string, y: number) => text && page.drawText(text, { x: 60, y, size: 10, font });
    write(header, 810);
    if (lines === 'scan') paint(file, page, BLOTS, [595, 0, 0, 700, 0, 60]);
    else lines.forEach((line, at) => write(line, 770 - at * 12));
    write(footer(index + 1), 30);
  }
  return { name: 'contract.pdf', bytes: await file.save() };
}

/** A PDF whose encryption dictionary no empty password satisfies. */
export async function lockedPdf() {
  const file = await PDFDocument.create();
  file.addPage();
  const plain = Buffer.from(await file.save({ useObjectStreams: false })).toString('latin1');
  const key = `<${'ab'.repeat(32)}>`;
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<01> <01>] /Root`;
  return { name: 'locked.pdf', bytes: new Uint8Array(Buffer.from(plain.replace('/Root', lock), 'latin1')) };
}

/** The XML parts of an Office file, by name. */
export function partsOf(bytes: Uint8Array) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));
}
