import { z } from 'zod';
import { boundText } from '../../../cards/bound.ts';
import { quoted, speaking } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { compare, figuresIn, type Bound, type Figure, type Unit } from '../../documents/figures.ts';
import type { Passage } from '../../documents/passage.ts';
import type { Status } from '../review.ts';

/** Where a rule states a bound, the model points at the figure, and code reads and compares it. */

export const Pointer = z.object({ passage: z.string(), words: z.string(), isWithinBound: z.boolean() });
export type Pointer = z.infer<typeof Pointer>;

export interface Compared {
  passage: string;
  /** As they stand in the passage. */
  words: string;
  result: 'meets' | 'fails' | 'unclear';
  /** Whether the model took the figure to be outside the bound. */
  wasFaulted: boolean;
}

/** Models also say "none" by leaving the words empty. */
export function isPointing(pointer: Pointer | null | undefined): pointer is Pointer {
  return !!pointer && figureOf(pointer.words) !== undefined;
}

/** A model may leave the unit out. */
function figureOf(words: string): Figure | undefined {
  return figuresIn(words)[0] ?? figuresIn(`${words} €`)[0];
}

/** Null if no such figure stands in the passage. One that does, in a unit that the bound has no say on, gives nothing. */
export function comparePointed(
  { passage, words, isWithinBound }: Pointer,
  bound: Bound,
  shown: Passage[],
): Compared[] | null {
  const found = shown.find(({ id }) => id === passage.replace(/^\[|\]$/g, ''));
  const meant = figureOf(words);
  const all = found
    ? comparedIn(found, bound).filter(({ values }) => values.some((value) => meant?.values.includes(value)))
    : [];
  const figure = all.find(({ unit }) => unit === meant?.unit) ?? all[0];
  if (figure)
    return [{ passage: figure.passage, words: figure.words, result: figure.result, wasFaulted: !isWithinBound }];
  const [typed] = figuresIn(words);
  const isAsTyped = ({ unit, values }: Figure): boolean =>
    unit === typed?.unit && values.some((value) => typed.values.includes(value));
  return figuresIn(found?.text ?? '').some(isAsTyped) ? [] : null;
}

/** Where the model points at nothing, its own evidence still cannot consist of failing figures alone. */
export function compareCited(cited: Passage[], bound: Bound): Compared | null {
  const all = cited.flatMap((passage) => comparedIn(passage, bound));
  const [first] = all;
  if (!first || all.some(({ result }) => result !== 'fails')) return null;
  // It may be a figure for something else, so it is no proof of a breach.
  return { passage: first.passage, words: first.words, result: 'unclear', wasFaulted: false };
}

/** A figure that passes makes nothing compliant, and a row may fail for another reason. */
export function disagrees(figure: Compared | undefined, status: Status): boolean {
  if (!figure) return false;
  return figure.result === 'meets' ? status === 'non_compliant' && figure.wasFaulted : status === 'compliant';
}

export function comparisonText({ words, result }: Compared, bound: Bound, language: Language): string {
  return speaking(language)(`figure.${result}`, { figure: quoted(words, language), bound: boundText(bound, language) });
}

function comparedIn(
  { id, text }: Passage,
  bound: Bound,
): (Omit<Compared, 'wasFaulted'> & { unit: Unit; values: number[] })[] {
  return figuresIn(text).flatMap((figure) => {
    const result = compare(figure, bound);
    return result ? [{ ...figure, passage: id, result }] : [];
  });
}
