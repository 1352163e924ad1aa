import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { normalizeForComparison } from '../src/documents/differences.ts';
import { openDocx } from '../src/documents/docx/read.ts';
import { cleanCopy, redline } from '../src/documents/docx/redline/redline.ts';
import { ancestor, descendants } from '../src/documents/docx/xml.ts';
import { amendedText, type Markup, type PassageChange } from '../src/domain/markup.ts';
import type { Passage } from '../src/domain/passage.ts';
import { optionsFor, passagesOf } from '../tests/support/redline.ts';
import { faultsIn, fingerprintOf, resolved } from '../tests/support/revisions.ts';

// Amends every seventh passage of each Word contract in a folder, adds a clause, and checks the redline.
// With OUT, it keeps each redline and clean copy there, to be looked at.
// Usage: npm run bench -- bench/redline.ts FOLDER [OUT]

const [folder = '.', out] = process.argv.slice(2);
const CLAUSE = 'Each party shall keep a record of the trial.';
const EDITS: ((text: string) => Partial<PassageChange>)[] = [
  (text) => ({ text: text.replace(/\p{L}+(?=\P{L}*$)/u, 'as agreed'), comment: 'We ask for this.' }),
  () => ({ text: '' }),
  () => ({ after: 'This is without prejudice to the law.' }),
  (text) => ({ text: text.replace(/ \p{L}+ \p{L}+ /u, ' in good faith ') }),
  () => ({ after: '\nA further paragraph applies.' }),
];

const isTerm = ({ kind }: Passage): boolean => ['body', 'heading', 'table'].includes(kind);
const plainOf = (texts: string[]): string => normalizeForComparison(texts.join('')).replaceAll('|', '');
const isInBody = (passage: Passage): boolean => isTerm(passage) || passage.kind === 'contents';

/** Whether the text is that of each passage as amended, and no more. A deleted sentence may leave its caption. */
function readsAsAmended(accepted: Passage[], passages: Passage[], { changes }: Markup): boolean {
  // A sentence that opens with "Section 8.1" is read as numbered once it opens its paragraph.
  const sentences = new Set(passages.map(({ text }) => text));
  const wholeOf = ({ label, text }: Passage): string => (sentences.has(`${label} ${text}`) ? `${label} ${text}` : text);
  let rest = plainOf(accepted.filter(isInBody).map(wholeOf));
  const take = (text: string): boolean => {
    const isNext = rest.startsWith(plainOf([text]));
    if (isNext) rest = rest.slice(plainOf([text]).length);
    return isNext;
  };
  const isWhole = passages.filter(isInBody).every((passage) => {
    const change = changes.find((one) => one.passage === passage);
    if (change?.text === '') take(/^[^.:]{2,60}[.:](?= )/.exec(passage.text)?.[0] ?? '');
    return take(change ? amendedText(change) : passage.text);
  });
  return isWhole && !rest;
}

function markupFor(terms: Passage[]): Markup {
  const changes = terms
    .filter((_, at) => at % 7 === 3)
    .map((passage, at) => ({
      passage,
      text: passage.text,
      after: '',
      comment: '',
      ...EDITS[at % EDITS.length]?.(passage.text),
    }));
  return { changes, clauses: [{ text: `Records\n${CLAUSE}`, comment: '' }] };
}

/** Paragraphs outside tables with no text, numbers with no text, doubled spaces, and revision marks. */
function debrisIn(bytes: Uint8Array): number[] {
  const { paragraphs, root } = openDocx(bytes).body;
  const empty = paragraphs.filter(({ text }) => !text.trim());
  return [
    empty.filter(({ element }) => !ancestor(element, 'tc')).length,
    empty.filter(({ label }) => label).length,
    paragraphs.filter(({ text }) => /\S {2}\S/.test(text)).length,
    descendants(root, 'ins').length + descendants(root, 'del').length,
  ];
}

/** The paragraphs that no amendment names must all stand in the clean copy, in order, in their layout, each sign in its format. */
function othersStand(bytes: Uint8Array, clean: Uint8Array, { changes }: Markup): boolean {
  const { paragraphs, root } = openDocx(bytes).body;
  const named = changes.flatMap(({ passage: { place, kind } }) => {
    const own = paragraphs.find(({ index }) => 'paragraph' in place && index === place.paragraph)?.element;
    return kind === 'table' ? descendants(ancestor(own, 'tr'), 'p') : [own];
  });
  const printsOf = (file: Uint8Array): string[] =>
    fingerprintOf(file).map(
      ([format = '', ...signs]: string[]) => format.replace(/<w:rPr>.*<\/w:rPr>/, '') + signs.join(),
    );
  const [before, after, elements] = [printsOf(bytes), printsOf(clean), descendants(root, 'p')];
  let at = 0;
  return before.every((print, index) => named.includes(elements[index]) || (at = after.indexOf(print, at) + 1) > 0);
}

const rows = [];
for (const name of readdirSync(folder).filter((one) => one.endsWith('.docx'))) {
  const bytes = readFileSync(join(folder, name));
  const passages = await passagesOf(bytes);
  const terms = passages.filter(isTerm);
  const markup = markupFor(terms);
  const marked = redline(bytes, markup, optionsFor(passages));
  const clean = cleanCopy(bytes, markup, optionsFor(passages));
  const reworded = redline(bytes, { ...markup, clauses: [] }, optionsFor(passages));
  const debris = debrisIn(bytes);
  rows.push({
    name: name.slice(0, 45),
    amendments: markup.changes.length,
    unmarked: clean.unmarked.length,
    rejects:
      faultsIn(marked).length === 0 &&
      isDeepStrictEqual(fingerprintOf(resolved(marked, 'reject')), fingerprintOf(bytes)),
    accepts: readsAsAmended(await passagesOf(resolved(reworded, 'accept')), passages, markup),
    noDebris: debrisIn(clean.bytes).every((count, at) => count <= (debris[at] ?? 0)),
    othersStand: othersStand(bytes, clean.bytes, markup),
  });

  const added = cleanCopy(bytes, { ...markup, changes: [] }, optionsFor(passages)).bytes;
  const lines = openDocx(added).body.paragraphs.filter(({ text }) => text.trim());
  const at = lines.findIndex(({ text }) => text.includes(CLAUSE));
  console.log(`${name}: the added clause`);
  for (const { label, text } of lines.slice(Math.max(0, at - 2), at + 2))
    console.log(`  ${label ?? ''} ${text.slice(0, 70)}`);
  if (!out) continue;
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, name.replace(/docx$/, 'redline.docx')), marked);
  writeFileSync(join(out, name.replace(/docx$/, 'clean.docx')), clean.bytes);
}
console.table(rows);
