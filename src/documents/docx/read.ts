import { message } from '../../../cards/texts/index.ts';
import { problem } from '../../base/problem.ts';
import { unpack } from '../archive.ts';
import { checkLength, checkPages } from '../limits.ts';
import { pageless, type Block, type Blocks, type Kind } from '../passage.ts';
import { Numbering } from './numbering.ts';
import { Story, type Paragraph } from './story.ts';
import { Styles } from './styles.ts';
import { child, parseXml, type Element } from './xml.ts';

const BODY = /^word\/document\d*\.xml$/;
const AROUND: [RegExp, Kind][] = [
  [/^word\/(?:foot|end)notes\.xml$/, 'note'],
  [/^word\/(?:header|footer)\d*\.xml$/, 'margin'],
  [/^word\/comments\.xml$/, 'comment'],
];

/** The body's XML, for whoever must change it. */
export interface Body {
  part: string;
  root: Element;
  paragraphs: Paragraph[];
}

export function readDocx(bytes: Uint8Array): Blocks {
  return openDocx(bytes).found;
}

export function openDocx(bytes: Uint8Array): { found: Blocks; body: Body } {
  const parts = unpack(bytes, /^(?:word|docProps)\/[^/]+\.xml$/);
  const names = Object.keys(parts).toSorted();
  const part = names.find((name) => BODY.test(name)) ?? '';
  checkPages(Number(child(parseXml(parts['docProps/app.xml']), 'Pages')?.textContent));
  const root = parseXml(parts[part]);
  if (!root) throw problem('file.corrupt');

  const styles = new Styles(parseXml(parts['word/styles.xml']));
  const numbering = new Numbering(parseXml(parts['word/numbering.xml']), styles);
  const stories: Story[] = [];
  const read = (name: string, xml = parseXml(parts[name])): Block[] => {
    const story = new Story(name, styles, numbering);
    stories.push(story);
    const blocks = story.blocksOf(xml);
    return [...blocks, ...story.translation.map((block, at) => (at === 0 ? { ...block, restarts: true } : block))];
  };

  const blocks = read(part, root);
  checkLength(blocks.reduce((sum, { text }) => sum + text.length, 0));
  for (const [pattern, kind] of AROUND) {
    const found = names.filter((name) => pattern.test(name)).flatMap((name) => read(name));
    for (const block of new Map(found.map((one) => [one.text, one])).values()) blocks.push({ ...block, kind });
  }
  const found: Blocks = {
    ...pageless(blocks),
    withheld: stories.flatMap(({ hidden }) => hidden.map((text) => ({ why: 'hidden', text, page: null }))),
    warnings: [...new Set(stories.flatMap(({ notices }) => [...notices]))].map((notice) => message(notice)),
  };
  return { found, body: { part, root, paragraphs: stories[0]?.paragraphs ?? [] } };
}
