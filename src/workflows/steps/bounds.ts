import { z } from 'zod';
import { compareToBound, figuresIn, type Figure } from '../../documents/figures.ts';
import { boundText, type Bound, type Unit } from '../../domain/bound.ts';
import type { Status } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import type { FigureComparison } from '../../domain/step-output.ts';
import { quoted, translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';

/** Where a rule states a bound, the model points at the figure, and code reads and compares it. */

export const FigureReference = z.object({ passage: z.string(), words: z.string(), isWithinBound: z.boolean() });
export type FigureReference = z.infer<typeof FigureReference>;

/** Models also say "none" by leaving the words empty. */
export function namesFigure(pointer: FigureReference | null | undefined): pointer is FigureReference {
  return !!pointer && figureOf(pointer.words) !== undefined;
}

/** A model may leave the unit out. */
function figureOf(words: string): Figure | undefined {
  return figuresIn(words)[0] ?? figuresIn(`${words} €`)[0];
}

/** Null if the passage has no such figure. Empty if it has, but in a unit that cannot be compared with the bound. */
export function compareReferenced(
  { passage, words, isWithinBound }: FigureReference,
  bound: Bound,
  shown: Passage[],
): FigureComparison[] | null {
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

/** If the model named no figure, this flags a finding whose quoted figures all fail the bound. */
export function compareCited(cited: Passage[], bound: Bound): FigureComparison | null {
  const all = cited.flatMap((passage) => comparedIn(passage, bound));
  const [first] = all;
  if (!first || all.some(({ result }) => result !== 'fails')) return null;
  // It may be a figure for something else, so it is no proof of a breach.
  return { passage: first.passage, words: first.words, result: 'unclear', wasFaulted: false };
}

/** Whether status and comparison conflict. A passing figure conflicts only if the model said that it failed. */
export function disagrees(figure: FigureComparison | undefined, status: Status): boolean {
  if (!figure) return false;
  return figure.result === 'meets' ? status === 'non_compliant' && figure.wasFaulted : status === 'compliant';
}

export function comparisonText({ words, result }: FigureComparison, bound: Bound, language: Language): string {
  return translatorFor(language)(`figure.${result}`, {
    figure: quoted(words, language),
    bound: boundText(bound, language),
  });
}

function comparedIn(
  { id, text }: Passage,
  bound: Bound,
): (Omit<FigureComparison, 'wasFaulted'> & { unit: Unit; values: number[] })[] {
  return figuresIn(text).flatMap((figure) => {
    const result = compareToBound(figure, bound);
    return result ? [{ ...figure, passage: id, result }] : [];
  });
}
