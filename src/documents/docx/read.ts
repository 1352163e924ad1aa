import { problem } from '../../base/problem.ts';
import type { PassageKind } from '../../domain/passage.ts';
import { message } from '../../texts/index.ts';
import { unpack } from '../archive.ts';
import { pageless, type Block, type ExtractedBlocks } from '../block.ts';
import { checkLength, checkPages } from '../limits.ts';
import { Numbering } from './numbering.ts';
import { PartReader, type Paragraph } from './part-reader.ts';
import { Styles } from './styles.ts';
import { child, parseXml, type Element } from './xml.ts';

const BODY = /^word\/document\d*\.xml$/;
const NON_BODY_PARTS: [RegExp, PassageKind][] = [
  [/^word\/(?:foot|end)notes\.xml$/, 'note'],
  [/^word\/(?:header|footer)\d*\.xml$/, 'margin'],
  [/^word\/comments\.xml$/, 'comment'],
];

/** The XML of the body, a header or the notes, which the redline edits. */
export interface DocxPart {
  part: string;
  root: Element;
  paragraphs: Paragraph[];
}

export function readDocx(bytes: Uint8Array): ExtractedBlocks {
  return openDocx(bytes).found;
}

export function openDocx(bytes: Uint8Array): { found: ExtractedBlocks; body: DocxPart; others: DocxPart[] } {
  const parts = unpack(bytes, /^(?:word|docProps)\/[^/]+\.xml$/);
  const names = Object.keys(parts).toSorted();
  const part = names.find((name) => BODY.test(name)) ?? '';
  checkPages(Number(child(parseXml(parts['docProps/app.xml']), 'Pages')?.textContent));
  const root = parseXml(parts[part]);
  if (!root) throw problem('file.corrupt');

  const styles = new Styles(parseXml(parts['word/styles.xml']));
  const numbering = new Numbering(parseXml(parts['word/numbering.xml']), styles);
  const partReaders: PartReader[] = [];
  const opened: DocxPart[] = [];
  const read = (name: string, xml = parseXml(parts[name])): Block[] => {
    const partReader = new PartReader(name, styles, numbering);
    partReaders.push(partReader);
    if (xml) opened.push({ part: name, root: xml, paragraphs: partReader.paragraphs });
    const blocks = partReader.blocksOf(xml);
    return [...blocks, ...partReader.translation.map((block, at) => (at === 0 ? { ...block, restarts: true } : block))];
  };

  const blocks = read(part, root);
  checkLength(blocks.reduce((sum, { text }) => sum + text.length, 0));
  for (const [pattern, kind] of NON_BODY_PARTS) {
    const found = names.filter((name) => pattern.test(name)).flatMap((name) => read(name));
    for (const block of new Map(found.map((one) => [one.text, one])).values()) blocks.push({ ...block, kind });
  }
  const found: ExtractedBlocks = {
    ...pageless(blocks),
    withheld: partReaders.flatMap(({ hidden }) => hidden.map((text) => ({ why: 'hidden', text, page: null }))),
    warnings: [...new Set(partReaders.flatMap(({ notices }) => [...notices]))].map((notice) => message(notice)),
  };
  return { found, body: { part, root, paragraphs: partReaders[0]?.paragraphs ?? [] }, others: opened.slice(1) };
}
