import { compareToBound, figuresIn } from '../../documents/figures.ts';
import type { Bound } from '../../domain/bound.ts';
import type { Side } from '../../domain/document.ts';
import { pointNamedIn, type Rule } from '../../domain/rule-book.ts';
import { fit } from '../../judge/fit.ts';
import type { Example, PartKind, RuleTrainingData, TrainingSet } from '../../judge/training-data.ts';
import { CONTRACT_REVIEW } from '../definitions.ts';
import type { TrainedJudge } from './fitting.ts';
import { inEachLanguage, originOf } from './same-rule.ts';
import { shippedBackground, shippedExamples, type ExampleGroup } from './shipped-examples.ts';

/** Turns rules into the judge's training data, with the examples that ship and those that the firm wrote. */

const MARKED = /\{\{(.+?)\}\}/g;

export function fitExamples(rules: Rule[], side: Side | undefined): TrainedJudge {
  const ruleData = rules.map((rule) => trainingDataOf(rule, side));
  const hasExamples = ruleData.some(({ examples }) => examples.length > 0);
  const background = hasExamples ? backgroundFor(rules) : { texts: [], headings: [] };
  return { ...fit({ rules: ruleData, background }), dependsOnSide: rules.some(dependsOnSide) };
}

export function trainingDataOf(rule: Rule, side: Side | undefined): RuleTrainingData {
  const origin = originOf(rule);
  const { groups = [], headings = [] } = origin ? shippedExamples(origin.book, origin.rule) : {};
  const parts = partsOf(origin?.rule ?? rule);
  const examples = [
    ...(['meets', 'fails'] as const).flatMap((label) =>
      (rule[label] ?? []).map((typed) => {
        const { text, number } = pointNamedIn(typed);
        const about = number ? [number - 1] : [...parts.keys()];
        return withFigure({ text, meets: [], fails: [], [label]: about }, rule.bound);
      }),
    ),
    ...groups.filter(({ unrelated }) => !unrelated).flatMap((group) => examplesIn(group, side, origin?.rule.bound)),
  ];
  return {
    rule: rule.id,
    texts: [...new Set([rule.requirement, rule.wording].flatMap((text) => (text ? inEachLanguage(text) : [])))],
    parts,
    bound: rule.bound,
    headings: examples.length > 0 ? [...new Set([...headings, ...inEachLanguage(rule.title ?? rule.id)])] : [],
    examples,
    isCustom: !origin,
    hardNegatives: [...(rule.unrelated ?? []), ...groups.filter(({ unrelated }) => unrelated).flatMap(textsIn)],
  };
}

function backgroundFor(rules: Rule[]): TrainingSet['background'] {
  const books = new Set(rules.flatMap((rule) => originOf(rule)?.book ?? []));
  const files = [...(books.size > 0 ? books : [CONTRACT_REVIEW.books[0].name])].map(shippedBackground);
  return {
    texts: files.flatMap(({ groups }) => groups.flatMap(textsIn)),
    headings: files.flatMap(({ headings }) => headings),
  };
}

/** Whether the shipped examples say one thing for one side, and another for the other. */
function dependsOnSide(rule: Rule): boolean {
  const origin = originOf(rule);
  return !!origin && shippedExamples(origin.book, origin.rule).groups.some(({ sides }) => sides);
}

function partsOf({ elements = [], presumed = [], required }: Rule): PartKind[] {
  const parts = [...elements.map((): PartKind => 'stated'), ...presumed.map((): PartKind => 'presumed')];
  return parts.length > 0 ? parts : [required ? 'stated' : 'presumed'];
}

function examplesIn(group: ExampleGroup, side: Side | undefined, bound: Bound | undefined): Example[] {
  const labels = (side && group.sides?.[side]) ?? Object.values(group.sides ?? {})[0] ?? group;
  const [meets, fails] = [labels.meets.map((number) => number - 1), labels.fails.map((number) => number - 1)];
  return [...group.fr, ...group.nl, ...group.en].map((marked) => {
    const example = { text: marked.replace(MARKED, '$1'), meets, fails };
    const words = marked.matchAll(MARKED).next().value?.[1];
    return words ? withFigure(example, bound, words) : example;
  });
}

/** A figure decides an example if it is marked or the only one, and comparing it gives the example's label. */
function withFigure(example: Example, bound: Bound | undefined, marked?: string): Example {
  const { text, meets, fails } = example;
  const label = fails.includes(0) ? 'fails' : meets.includes(0) && 'meets';
  if (!bound || !label) return example;
  const [figure, other] = figuresIn(text).filter(
    (one) => compareToBound(one, bound) && (!marked || marked.includes(one.words) || one.words.includes(marked)),
  );
  const isDeciding = figure && (marked || !other) && [label, 'unclear'].includes(compareToBound(figure, bound) ?? '');
  return isDeciding ? { ...example, figure: figure.words } : example;
}

function textsIn({ fr, nl, en }: ExampleGroup): string[] {
  return [...fr, ...nl, ...en].map((text) => text.replace(MARKED, '$1'));
}
