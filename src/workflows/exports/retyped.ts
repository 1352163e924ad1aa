import { Document, HeadingLevel, Packer, Paragraph, TextRun, type IRunOptions } from 'docx';
import { citationOf } from '../../documents/citation.ts';
import { amendedText, type Markup } from '../../domain/markup.ts';
import { contractTermsOf, isSameParagraph, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import { wordChanges } from '../../domain/word-changes.ts';
import { LOCALES, translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { styles } from './docx.ts';

/** The redline and the clean copy as new Word files, for formats such as PDF that cannot hold tracked changes. */

const MARKS = { kept: {}, removed: { strike: true, color: '9B1C1C' }, added: { underline: {}, color: '1D4F91' } };

/** The contract, and what the other side may know of who amended it. */
export interface Source {
  name: string;
  reading: ParsedDocument;
  bytes: Uint8Array;
  language: Language;
  author: string;
  date: Date;
  /** Document properties that say that AI took part. */
  properties: Record<string, string>;
}

export function listOfAmendments({ changes, clauses }: Markup, source: Source): Promise<Uint8Array> {
  const say = translatorFor(source.language);
  const items = [
    ...changes.map((change) => {
      const { passage, comment } = change;
      return { where: citationOf(passage, say), old: passage.text, text: amendedText(change), comment };
    }),
    ...clauses.map((clause) => ({ ...clause, where: clause.text ? say('redline.new_clause') : source.name, old: '' })),
  ].flatMap(({ where, old, text, comment }, index) => {
    const lead = new TextRun({ text: say('labelled', { label: say('redline.comment'), value: '' }), bold: true });
    return [
      new Paragraph({ text: `${index + 1}. ${where}`, heading: HeadingLevel.HEADING_2 }),
      new Paragraph({ children: wordChanges(old, text).flatMap((piece) => runsOf(piece.text, MARKS[piece.change])) }),
      ...(comment ? [new Paragraph({ style: 'Notice', children: [lead, ...runsOf(comment)] })] : []),
    ];
  });
  return packed(source, [
    new Paragraph({ text: say('redline.title'), heading: HeadingLevel.TITLE }),
    new Paragraph({ text: source.name }),
    new Paragraph({ text: say('redline.how'), style: 'Small' }),
    ...items,
  ]);
}

export function retypedCopy({ changes, clauses }: Markup, source: Source): Promise<Uint8Array> {
  const say = translatorFor(source.language);
  const amended = new Map(changes.map((change) => [change.passage.id, amendedText(change)]));
  const { passages } = source.reading;
  const agreed = new Set(contractTermsOf(passages).filter(({ id, kind }) => kind !== 'margin' || amended.has(id)));
  // An unticked alternative is no term, but it is still part of the text.
  const terms = passages.filter((passage) => agreed.has(passage) || passage.kind === 'unticked');
  const groups: Passage[][] = [];
  for (const [index, passage] of terms.entries()) {
    const previous = terms[index - 1];
    if (previous && isSameParagraph(previous, passage)) groups.at(-1)?.push(passage);
    else groups.push([passage]);
  }
  const paragraphs = groups.flatMap((group) => {
    const [first] = group;
    const words = group.flatMap(({ id, text }) => (amended.get(id) ?? text) || []).join(' ');
    const lines = words ? [first?.label, words].filter(Boolean).join(' ').split('\n') : [];
    return lines.map(
      (text, at) =>
        new Paragraph({ text, ...(at === 0 && first?.kind === 'heading' && { heading: HeadingLevel.HEADING_2 }) }),
    );
  });
  const added = clauses.flatMap(({ text }) => text.split('\n').filter(Boolean)).map((text) => new Paragraph({ text }));
  const title = new Paragraph({ text: say('redline.additions'), heading: HeadingLevel.HEADING_2 });
  return packed(source, [
    new Paragraph({ text: say('redline.retyped', { document: source.name }), style: 'Small' }),
    ...paragraphs,
    ...(added.length > 0 ? [title, ...added] : []),
  ]);
}

function runsOf(text: string, format: IRunOptions = {}): TextRun[] {
  return text.split('\n').map((line, at) => new TextRun({ ...format, text: line, break: Math.min(at, 1) }));
}

function packed({ author, language, properties }: Source, children: Paragraph[]): Promise<Uint8Array> {
  return Packer.toBuffer(
    new Document({
      creator: author,
      lastModifiedBy: author,
      customProperties: Object.entries(properties).map(([name, value]) => ({ name, value })),
      styles: styles(LOCALES[language]),
      sections: [{ children }],
    }),
  );
}
