import { escapeMarkdown } from '../documents/sources/markdown.ts';
import type { Axis } from '../domain/model.ts';
import type { CurvePoint } from './curve.ts';
import type { Metrics, Proportion } from './metrics.ts';

export interface EvaluationReport {
  suite: string;
  axis: Axis;
  credit: string;
  seed: number;
  items: string[];
  models: ({ name: string } & Metrics)[];
  /** The judge's learning curve. Only a suite whose documents train the judge has one. */
  curve?: CurvePoint[];
}

function proportionText({ value, low, high }: Proportion): string {
  return `${value.toFixed(3)} (${low.toFixed(2)}–${high.toFixed(2)})`;
}

/** A row for each measure, and a column for each model. */
export function tableOf({ models }: Pick<EvaluationReport, 'models'>): string[][] {
  const line = (name: string, of: (model: Metrics) => string | number): string[] => [
    name,
    ...models.map((one) => String(of(one))),
  ];
  const hasRows = models.some(({ confusion }) => Object.keys(confusion).length > 0);
  return [
    ['', ...models.map(({ name }) => name)],
    ...measuresOf(models).map((name) => line(name, (model) => cellOf(model, name))),
    ...(hasRows ? [line('quotes not in the document, or on a wrong page', ({ invented }) => invented)] : []),
    line('input tokens, each', ({ perItem }) => perItem.inputTokens),
    line('output tokens, each', ({ perItem }) => perItem.outputTokens),
    line('seconds, each', ({ perItem }) => perItem.seconds.toFixed(1)),
    line('dollars, each', ({ perItem }) => perItem.cost?.toPrecision(2) ?? 'not known'),
  ];
}

export function curveTable(curve: CurvePoint[]): string[][] {
  const rows = measuresOf(curve).map((name) => [name, ...curve.map((point) => cellOf(point, name))]);
  return [['validated reviews', ...curve.map(({ reviews }) => String(reviews))], ...rows];
}

function cellOf({ shares }: Pick<Metrics, 'shares'>, measure: string): string {
  const share = shares.find(({ name }) => name === measure);
  return share ? proportionText(share) : '–';
}

export function reportText(report: EvaluationReport): string {
  const { suite, axis, credit, seed, items, models, curve = [] } = report;
  const confusions = models.flatMap(({ name, confusion }) => {
    const given = [...new Set(Object.values(confusion).flatMap((row) => Object.keys(row)))].toSorted();
    const rows = Object.entries(confusion).map(([label, row]: [string, Record<string, number>]) => [
      label,
      ...given.map((one) => String(row[one] ?? 0)),
    ]);
    return rows.length > 0
      ? [`## ${escapeMarkdown(name)}`, markdown([['labelled ↓, given →', ...given], ...rows])]
      : [];
  });
  const learning =
    curve.length > 0
      ? ['## How the judge learns', markdown(curveTable(curve)), `![Accuracy by validated reviews](${suite}-curve.svg)`]
      : [];
  const about = `${items.length} item(s), seed ${seed}, axis \`${axis}\`. Labels by ${credit}. In brackets: the 95% interval.`;
  return `${[`# nemo eval ${suite}`, about, markdown(tableOf(report)), `![Each share with its interval](${suite}.svg)`, ...learning, ...confusions].join('\n\n')}\n`;
}

export function measuresOf(models: Pick<Metrics, 'shares'>[]): string[] {
  return [...new Set(models.flatMap(({ shares }) => shares.map(({ name }) => name)))];
}

function markdown([head = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n');
}
