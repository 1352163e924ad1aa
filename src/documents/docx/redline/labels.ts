import { parseLabel, toLetters, toRoman } from '../../label.ts';
import { spelledAfter } from '../../spelled-counters.ts';

const COUNTER = /[\p{L}\d]+(?=[^\p{L}\d]*$)/u;
const SERIES = [toLetters, toRoman];

/** The labels that can follow this one: after `(i)`, both `(j)` and `(ii)`. */
export function labelsAfter(label: string): string[] {
  const spelled = spelledAfter(label);
  if (spelled) return [spelled];
  const counter = COUNTER.exec(label)?.[0] ?? '';
  if (/^\d/.test(counter)) return [label.replace(COUNTER, String(Number.parseInt(counter) + 1))];
  return SERIES.flatMap((write) => {
    const value = Array.from({ length: 99 }, (_, at) => write(at + 1)).indexOf(counter.toLowerCase()) + 1;
    const next = counter === counter.toLowerCase() ? write(value + 1) : write(value + 1).toUpperCase();
    return value > 0 ? [label.replace(COUNTER, next)] : [];
  });
}

/** A line without the number or bullet that opens it. */
export function withoutLabel(line: string): string {
  return line.slice(parseLabel(line)?.end ?? 0);
}

export function isSameLabel(one: string | null | undefined, other: string | null | undefined): boolean {
  return !!one && one.replace(/[().]+$|^\(/g, '') === other?.replace(/[().]+$|^\(/g, '');
}
