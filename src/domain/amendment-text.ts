import { quoted, translatorFor, type Say } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { isOn, type Amendment } from './amendment.ts';
import { amendedIn } from './markup.ts';
import type { Proposal } from './proposal.ts';
import { isOpen } from './standing.ts';
import { wordChanges, type DiffSegment } from './word-changes.ts';

/** How cards, pages, the terminal and reports show amendments. */

export interface ShownAmendment {
  /** What it does, and where. */
  label: string;
  /** Its before and after, word by word. */
  pieces: DiffSegment[];
  /** Why it is off, who wrote it, and its comment. */
  notes: string[];
}

export function shownAmendment(amendment: Amendment, say: Say): ShownAmendment {
  const { passage, action, text, before, citation, off, statutes = [], comment, draftComment, by } = amendment;
  const notes = [
    off && (off === 'statute' ? say('off.statute', { statutes: statutes.join('; ') }) : say(`off.${off}`)),
    by && say('edited.by', { name: by }),
    comment && say('labelled', { label: say('edited.comment'), value: comment }),
    draftComment && say('labelled', { label: say('amendment.draft_comment'), value: draftComment }),
  ];
  const added = text.startsWith('\n') || !before ? text : ` ${text}`;
  const inserted: DiffSegment[] = [
    { text: before, change: 'kept' },
    { text: added, change: 'added' },
  ];
  return {
    label: passage || action === 'delete' ? say(`amendment.${action}`, { where: citation }) : say('redline.new_clause'),
    pieces: action === 'insert' ? inserted.filter((piece) => piece.text) : wordChanges(before, text),
    notes: notes.filter((note) => !!note) as string[],
  };
}

/** What code found in the amended document, a sentence each. */
export function checkLines(proposal: Pick<Proposal, 'rows' | 'risks' | 'checks'>, language: Language): string[] {
  const say = translatorFor(language);
  const titles = new Map(amendedIn(proposal).map(({ rule, title }) => [rule, title]));
  return (proposal.checks ?? []).map(({ kind, rules, words, citation }) =>
    say(`amended.${kind}`, {
      titles: rules.map((rule) => titles.get(rule) ?? rule).join(' · '),
      words: quoted(words, language),
      where: citation || say('redline.new_clause'),
    }),
  );
}

/** The titles of the open findings and the risks of which the other side would hear nothing. */
export function unamendedTitles({ rows, risks = [] }: Pick<Proposal, 'rows' | 'risks'>): string[] {
  return [...rows.filter((row) => isOpen(row) && !row.folded), ...risks]
    .filter(({ amendments }) => !amendments.some(isOn))
    .map(({ title }) => title);
}
