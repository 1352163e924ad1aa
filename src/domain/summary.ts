import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { Severity, type Finding } from './finding.ts';
import { isOpen, standingOf, worstFirst, type Judged } from './standing.ts';

const MOST_LINES = 5;
/** Further sentences of a reason are taken while the line stays this short. */
const ROOMY_LINE = 260;

type Point = Pick<Finding, 'title' | 'severity' | 'reason'>;

/** Says what is wrong on the gravest points, in their reasons' own words. It serves where no model's summary holds. */
export function summaryByCode(
  { rows, risks = [] }: { rows: (Judged & Point & Pick<Finding, 'folded'>)[]; risks?: Point[] | undefined },
  language: Language,
): string[] {
  const say = translatorFor(language);
  const [faults = [], undecided = []] = [false, true].map((isUndecided) =>
    rows
      .filter((row) => isOpen(row) && !row.folded && (standingOf(row) === 'needs_review') === isUndecided)
      .toSorted(worstFirst),
  );
  const gravity = ({ severity }: Point): number => Severity.options.indexOf(severity);
  const points = [...[...faults, ...risks].toSorted((a, b) => gravity(a) - gravity(b)), ...undecided];
  if (points.length === 0) return [say('summary.nothing_open')];
  const told = points.slice(0, points.length > MOST_LINES ? MOST_LINES - 1 : MOST_LINES);
  const lines = told.map(({ title, reason }) =>
    reason ? say('labelled', { label: title, value: gistOf(reason) }) : title,
  );
  const titles = points.slice(told.length).map(({ title }) => title);
  return titles.length > 0 ? [...lines, say('summary.also_open', { titles: titles.join('; ') })] : lines;
}

/** The first sentences of a reason. */
export function gistOf(reason: string): string {
  const sentences = reason.split(/(?<=[\p{Ll}\d\])]{3}[.!?]) (?=\p{Lu})/u);
  const count = sentences.findLastIndex((_, index) => sentences.slice(0, index + 1).join(' ').length <= ROOMY_LINE);
  return sentences.slice(0, Math.max(1, count + 1)).join(' ');
}
