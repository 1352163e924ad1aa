import { amendedTextOf, union, type Word } from '../layout/words.ts';
import type { Note } from './annotations.ts';

/** Word prints deletions and comments as balloons, in a pane to the right of the text. They are no terms. */

const DELETED =
  /^(?:Deleted|Moved (?:up|down) \[\d+\]|(?:a )?supprimé|(?:a )?déplacé vers le (?:haut|bas) \[\d+\]|(?:heeft )?verwijderd|Gelöscht) ?:/i;
const REMARK =
  /^(?:Formatted(?: Table)?|(?:a )?mis en forme|(?:heeft )?opmaak toegepast|Met opmaak|(?:Comment(?:ed|é|aire)?|Met opmerkingen|Opmerking) \[[^\]]+\]) ?:/i;
const FIRST_WORD = /^(?:a$|del|mov|supp|dépl|heeft|verw|gel|form|mis$|opm|met$|comm)/i;

interface Balloons {
  /** The words outside the pane. */
  words: Word[];
  notes: Note[];
  deleted: string[];
}

export function withoutBalloons(words: Word[], pageWidth: number): Balloons {
  const opens = (word: Word, at: number): boolean => {
    if (word.box[0] < pageWidth * 0.6 || !FIRST_WORD.test(word.text)) return false;
    const start = amendedTextOf(words.slice(at, at + 6));
    return DELETED.test(start) || REMARK.test(start);
  };
  const openers = words.filter(opens);
  const edge = Math.min(...openers.map(({ box }) => box[0])) - 2;
  const first = words.find(({ box }) => box[0] > edge);
  // In a table, such a word has its column's heading above it, and the text beside it runs past it.
  const isPane = !!first && openers.includes(first) && !words.some(({ box }) => box[0] < edge && box[2] > edge);
  if (!isPane) return { words, notes: [], deleted: [] };

  const balloons: Word[][] = [];
  for (const word of words.filter(({ box }) => box[0] > edge)) {
    if (word === first || (openers.includes(word) && word.box[0] < edge + 6)) balloons.push([]);
    balloons.at(-1)?.push(word);
  }
  const notes = balloons.map((own): Note => ({
    type: 'comment',
    name: '',
    text: amendedTextOf(own),
    box: own.map(({ box }) => box).reduce(union),
  }));
  return {
    words: words.filter(({ box }) => box[0] <= edge),
    notes: notes.filter(({ text }) => !DELETED.test(text)),
    deleted: notes.filter(({ text }) => DELETED.test(text)).map(({ text }) => text.replace(DELETED, '').trim()),
  };
}
