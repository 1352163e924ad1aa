import type { ParsedDocument, PassageKind, Place } from '../domain/passage.ts';

/** A paragraph as a reader finds it, before it is cut into passages. */
export interface Block {
  kind: PassageKind;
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

export interface ExtractedBlocks extends Pick<ParsedDocument, 'pages' | 'unreadPages' | 'withheld' | 'warnings'> {
  blocks: Block[];
}

/** Called as the pages of a scan are read. */
export type Progress = (done: number, total: number) => void;

/** The default result for a format without pages: no unread pages, withheld text or warnings. */
export function pageless(blocks: Block[]): ExtractedBlocks {
  return { blocks, pages: null, unreadPages: [], withheld: [], warnings: [] };
}

export function inParagraph(paragraph: number, part?: string): Block['locate'] {
  return (start, end) => ({ ...(part && { part }), paragraph, start, end });
}
