import { escapeMarkdown } from '../documents/sources/markdown.ts';
import type { Axis } from '../router/model.ts';
import type { Figures, Share } from './figures.ts';

export interface Report {
  suite: string;
  axis: Axis;
  credit: string;
  seed: number;
  items: string[];
  models: ({ name: string } & Figures)[];
}

/** Okabe and Ito's, which people with any common colour blindness can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const PLOT = { width: 860, left: 300, right: 60, line: 16, gap: 14 };

export function shareText({ value, low, high }: Share): string {
  return `${value.toFixed(3)} (${low.toFixed(2)}–${high.toFixed(2)})`;
}

/** A row for each measure, and a column for each model. */
export function tableOf({ models }: Pick<Report, 'models'>): string[][] {
  const line = (name: string, of: (model: Figures) => string | number): string[] => [
    name,
    ...models.map((one) => String(of(one))),
  ];
  const hasRows = models.some(({ confusion }) => Object.keys(confusion).length > 0);
  return [
    ['', ...models.map(({ name }) => name)],
    ...measuresOf(models).map((name) =>
      line(name, ({ shares }) => shares.flatMap((one) => (one.name === name ? shareText(one) : []))[0] ?? '–'),
    ),
    ...(hasRows ? [line('quotes not in the document, or on a wrong page', ({ invented }) => invented)] : []),
    line('input tokens, each', ({ perItem }) => perItem.inputTokens),
    line('output tokens, each', ({ perItem }) => perItem.outputTokens),
    line('seconds, each', ({ perItem }) => perItem.seconds.toFixed(1)),
    line('dollars, each', ({ perItem }) => perItem.cost?.toPrecision(2) ?? 'not known'),
  ];
}

export function reportText(report: Report): string {
  const { suite, axis, credit, seed, items, models } = report;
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
  const about = `${items.length} item(s), seed ${seed}, axis \`${axis}\`. Labels by ${credit}. In brackets: the 95% interval.`;
  return `${[`# nemo eval ${suite}`, about, markdown(tableOf(report)), `![Each share with its interval](${suite}.svg)`, ...confusions].join('\n\n')}\n`;
}

/** Each share as a dot on the line of its interval. */
export function plotOf({ models }: Pick<Report, 'models'>): string {
  const { width, left, right, line, gap } = PLOT;
  const x = (share: number): string => (left + share * (width - left - right)).toFixed(1);
  const measures = measuresOf(models);
  const top = (models.length + 1) * line + gap;
  const band = models.length * line + gap;
  const bottom = top + measures.length * band;
  const label = (at: string | number, y: number, words: string, more = ''): string =>
    `<text x="${at}" y="${y + 4}" ${more}>${words.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`;

  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      `<path d="M${x(share)} ${top - gap}V${bottom - gap}" stroke="#ddd"/>${label(x(share), bottom, String(share), 'text-anchor="middle"')}`,
  );
  const names = measures.map((name, row) =>
    label(left - 12, top + row * band + ((models.length - 1) * line) / 2, name, 'text-anchor="end"'),
  );
  const series = models.map(({ name, shares }, index) => {
    const colour = COLOURS[index % COLOURS.length];
    const dots = shares.map(({ name: measure, value, low, high }) => {
      const y = top + measures.indexOf(measure) * band + index * line;
      return `<path d="M${x(low)} ${y}H${x(high)}" stroke="${colour}" stroke-width="2"/><circle cx="${x(value)}" cy="${y}" r="4"/>${label(Number(x(high)) + 8, y, value.toFixed(2))}`;
    });
    return `<g fill="${colour}">${label(left, (index + 1) * line, `● ${name}`)}${dots.join('')}</g>`;
  });
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${bottom + line}" font-family="sans-serif" font-size="13"`;
  return `<svg ${frame}><rect width="100%" height="100%" fill="white"/>${[...grid, ...names, ...series].join('\n')}</svg>\n`;
}

function measuresOf(models: Figures[]): string[] {
  return [...new Set(models.flatMap(({ shares }) => shares.map(({ name }) => name)))];
}

function markdown([head = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n');
}
