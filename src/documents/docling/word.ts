import { Document, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Block } from '../block.ts';

const HEADINGS = ['Heading1', 'Heading2', 'Heading3', 'Heading4', 'Heading5', 'Heading6'] as const;

/**
 * The body as a reader of the Word file sees it: numbers written out, changes accepted and hidden text gone.
 * Given the file itself, Docling would count lists anew, and could keep what was hidden or deleted.
 */
export async function flattenedCopy(blocks: Block[]): Promise<Uint8Array> {
  const children = blocks.flatMap(({ kind, label, text, level }) => {
    const line = [label, text].filter(Boolean).join(' ');
    if (kind !== 'table')
      return new Paragraph({ text: line, heading: level ? HEADINGS[Math.min(level, 6) - 1] : undefined });
    const cells = line.split(' | ').map((cell) => new TableCell({ children: [new Paragraph(cell)] }));
    return [new Table({ rows: [new TableRow({ children: cells })] }), new Paragraph('')];
  });
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
