import { Document, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import { citationOf } from '../../documents/citation.ts';
import { redline, type Amendment } from '../../documents/docx/redline/redline.ts';
import type { ParsedDocument, Passage } from '../../domain/passage.ts';
import { wordChanges } from '../../domain/word-changes.ts';
import { LOCALES, quoted, translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { styles } from './docx.ts';

/** What goes to the other side, in the document's language. It is given amendments, and so cannot hold anything else. */

const AUTHOR = 'Nemo (AI)';
const MARKS = { kept: {}, removed: { strike: true, color: '9B1C1C' }, added: { underline: {}, color: '1D4F91' } };

interface Source {
  name: string;
  reading: ParsedDocument;
  bytes: Uint8Array;
  language: Language;
  date: Date;
}

export async function toRedline(amendments: Amendment[], source: Source): Promise<Uint8Array> {
  const { reading, bytes, language, date } = source;
  if (reading.format !== 'docx') return listOf(amendments, source);
  const say = translatorFor(language);
  const misplaced = (passages: Passage[]): string =>
    say('redline.misplaced', { text: quoted(textOf(passages), language) });
  return redline(bytes, amendments, {
    author: AUTHOR,
    date,
    passages: reading.passages,
    title: say('redline.additions'),
    misplaced,
  });
}

function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join(' ');
}

/** Lists the amendments in a new Word file, for formats such as PDF that cannot hold tracked changes. */
function listOf(amendments: Amendment[], { name, language }: Source): Promise<Uint8Array> {
  const say = translatorFor(language);
  const items = amendments.flatMap(({ replaces, follows, wording, comment }, index) => {
    const passages = follows ? [follows] : replaces;
    const where =
      [...new Set(passages.map((passage) => citationOf(passage, say)))].join('; ') || say('redline.new_clause');
    const old = textOf(passages);
    const pieces = wordChanges(old, follows ? `${old} ${wording}`.trim() : wording);
    const lead = new TextRun({ text: say('labelled', { label: say('redline.comment'), value: '' }), bold: true });
    return [
      new Paragraph({ text: `${index + 1}. ${where}`, heading: HeadingLevel.HEADING_2 }),
      new Paragraph({ children: pieces.map(({ text, change }) => new TextRun({ text, ...MARKS[change] })) }),
      ...(comment ? [new Paragraph({ style: 'Notice', children: [lead, new TextRun(comment)] })] : []),
    ];
  });
  const children = [
    new Paragraph({ text: say('redline.title'), heading: HeadingLevel.TITLE }),
    new Paragraph({ text: name }),
    new Paragraph({ text: say(items.length > 0 ? 'redline.how' : 'redline.none'), style: 'Small' }),
    ...items,
  ];
  return Packer.toBuffer(
    new Document({
      creator: AUTHOR,
      lastModifiedBy: AUTHOR,
      styles: styles(LOCALES[language]),
      sections: [{ children }],
    }),
  );
}
