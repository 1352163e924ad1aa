import { isOnlyLabel, type Line } from './lines.ts';

/** Where tracked changes shift a clause's number, LibreOffice prints the new one and then the old, as "2.1[2.3]". */

const TWO_NUMBERS = /^([^[\]]{0,16})\[([^[\]]{2,16})\] ?/;

/** Returns a function that leaves a line with one number. `lines` are those of the whole document. */
export function oneNumberAmong(lines: Line[]): (line: Line) => Line {
  const isMarkedUp = lines.some(({ words }) => words.some(({ amended }) => amended === ''));
  const numbersOf = ({ text }: Line): { now: string; old: string; end: number } | null => {
    const [whole, now = '', old = ''] = TWO_NUMBERS.exec(text) ?? [];
    // In a draft without markup, a number in brackets belongs to an optional clause.
    const isPair = now ? now.length > 1 && !now.endsWith(' ') && isOnlyLabel(now) : isMarkedUp;
    return whole && isPair && isOnlyLabel(old) ? { now, old, end: whole.length } : null;
  };
  // Some versions give no new number to a clause that has any deletion. Their new numbers are then all too low.
  const skipsClauses = lines.some(
    (line) => numbersOf(line)?.now === '' && !isOnlyLabel(line.text.replace(/[[\]]/g, '')),
  );
  return (line) => {
    const numbers = numbersOf(line);
    if (!numbers) return line;
    const number = skipsClauses ? numbers.old : numbers.now || numbers.old;
    return { ...line, text: `${number} ${line.text.slice(numbers.end)}`.trim() };
  };
}
