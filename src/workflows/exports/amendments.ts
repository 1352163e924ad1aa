import type { Amendment } from '../../documents/docx/redline/redline.ts';
import type { Markup } from '../../domain/markup.ts';

export function amendmentsTo({ changes, clauses }: Markup): Amendment[] {
  return [
    ...changes.map(({ passage, text, after, comment }) =>
      text === passage.text
        ? { replaces: [], follows: passage, wording: after, comment }
        : { replaces: [passage], follows: null, wording: `${text} ${after}`.trim(), comment },
    ),
    ...clauses.map(({ text, comment }) => ({ replaces: [], follows: null, wording: text, comment })),
  ];
}
