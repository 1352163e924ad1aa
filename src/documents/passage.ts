import type { Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';

/** `margin` is a running header or footer, `note` a footnote or form field, `contents` a table of contents. */
export type Kind = 'body' | 'heading' | 'table' | 'note' | 'margin' | 'contents' | 'comment';

/** A line on a PDF page, in points from the bottom left corner. */
export type Box = [page: number, left: number, bottom: number, right: number, top: number];

/** Where a passage stands in its file. Offsets count in the paragraph's text, with white space collapsed. */
export type Place = { boxes: Box[] } | { part?: string; paragraph: number; start: number; end: number };

/** A sentence, list item, heading or table row: the only thing that can be quoted. */
export interface Passage {
  id: string;
  text: string;
  /** The page on which it starts. Null where the format has no pages. */
  page: number | null;
  /** The number of its clause as printed, after its parent's for an item: `7.1`, `Article 3`, `7.1(a)`. */
  clause: string | null;
  /** The number printed right before this text, on the first passage of a numbered paragraph. */
  label: string | null;
  heading: string | null;
  kind: Kind;
  place: Place;
  /** Read from a picture, so a letter or a figure may be wrong. */
  ocr?: true;
  /** Its file, where several make one contract. */
  file?: string;
}

/** Text that no model gets. It is shown to the lawyer. */
export interface Withheld {
  why: 'hidden' | 'addresses_ai';
  text: string;
  page: number | null;
  file?: string;
}

/** Told as the pages of a scan are read. */
export type Progress = (done: number, total: number) => void;

/** A paragraph as a reader finds it, before it is cut into passages. */
export interface Block {
  kind: Kind;
  text: string;
  /** A number that the format draws, and so is not in the text. */
  label?: string | undefined;
  /** How deep in a list that number is, from 0. */
  depth?: number | undefined;
  /** A heading's level, from 1, where the format states it. */
  level?: number | undefined;
  ocr?: boolean;
  /** It opens the same text in another language, whose numbering starts anew. */
  restarts?: boolean;
  locate: (start: number, end: number) => Place;
}

export interface Blocks {
  blocks: Block[];
  pages: number | null;
  unreadPages: number[];
  withheld: Withheld[];
  warnings: Message[];
}

/** What a format without pages has, unless it says otherwise. */
export function pageless(blocks: Block[]): Blocks {
  return { blocks, pages: null, unreadPages: [], withheld: [], warnings: [] };
}

export interface Reading extends Omit<Blocks, 'blocks'> {
  format: 'pdf' | 'picture' | 'docx' | 'doc' | 'rtf' | 'odt' | 'html' | 'markdown' | 'text' | 'email' | 'several';
  reader: 'built-in' | 'docling';
  language: Language | null;
  passages: Passage[];
}

export function inParagraph(paragraph: number, part?: string): Block['locate'] {
  return (start, end) => ({ ...(part && { part }), paragraph, start, end });
}

/** Comments are somebody's notes, and a table of contents only repeats headings: neither is a term. */
export function termsOf(passages: Passage[]): Passage[] {
  return passages.filter(({ kind }) => kind !== 'comment' && kind !== 'contents');
}

/** Whether a page or a file was left unread, so that no clause can be called absent. */
export function hasGaps({ warnings }: Reading): boolean {
  return warnings.some(({ code }) => code.startsWith('unread_'));
}

/** A passage as a model reads it. It cannot close the tag that it stands in. */
export function lineOf({ id, clause, text, file }: Passage): string {
  const where = [file, clause].filter(Boolean).join(', ');
  return `[${id}] ${where && `(${where}) `}${text}\n`.replace(/<(?=\/?document\b)/gi, '‹');
}
