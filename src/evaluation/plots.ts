import type { CurvePoint } from './curve.ts';
import { measuresOf, type EvaluationReport } from './report.ts';

/** Okabe and Ito's palette, whose colours people with any common colour blindness can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const PLOT = { width: 860, left: 300, right: 60, line: 16, gap: 14 };
const CURVE = { width: 640, height: 400, left: 50, right: 40, top: 80, bottom: 50 };

/** Each share as a dot on the line of its interval. */
export function plotOf({ models }: Pick<EvaluationReport, 'models'>): string {
  const { width, left, right, line, gap } = PLOT;
  const x = (share: number): string => (left + share * (width - left - right)).toFixed(1);
  const measures = measuresOf(models);
  const top = (models.length + 1) * line + gap;
  const band = models.length * line + gap;
  const bottom = top + measures.length * band;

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
  return svg(width, bottom + line, [...grid, ...names, ...series]);
}

/** Each measure against the number of validated reviews, on a logarithmic scale. */
export function curvePlotOf(curve: CurvePoint[]): string {
  const { width, height, left, right, top, bottom } = CURVE;
  const [least = 1, most = 1] = [curve[0]?.reviews, curve.at(-1)?.reviews];
  const along = (reviews: number): number => (most > least ? Math.log(reviews / least) / Math.log(most / least) : 0.5);
  const x = (reviews: number): number => Math.round(left + along(reviews) * (width - left - right));
  const y = (share: number): number => Math.round(height - bottom - share * (height - top - bottom));

  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      `<path d="M${left} ${y(share)}H${width - right}" stroke="#ddd"/>${label(left - 16, y(share), String(share), 'text-anchor="end"')}`,
  );
  const axis = [
    ...curve.map(({ reviews }) => label(x(reviews), y(0) + 16, String(reviews), 'text-anchor="middle"')),
    label(width / 2, height - 14, 'validated reviews', 'text-anchor="middle"'),
  ];
  const series = measuresOf(curve).map((measure, index) => {
    const points = curve.flatMap(({ reviews, shares }) =>
      shares.filter(({ name }) => name === measure).map(({ value }) => [x(reviews), y(value)]),
    );
    const colour = COLOURS[index % COLOURS.length];
    const line = `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`;
    const dots = points.map(([across, up]) => `<circle cx="${across}" cy="${up}" r="4"/>`);
    return `<g fill="${colour}">${label(left, (index + 1) * PLOT.line, `● ${measure}`)}${line}${dots.join('')}</g>`;
  });
  return svg(width, height, [...grid, ...axis, ...series]);
}

function label(x: string | number, y: number, words: string, more = ''): string {
  return `<text x="${x}" y="${y + 4}" ${more}>${words.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`;
}

function svg(width: number, height: number, parts: string[]): string {
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13"`;
  return `<svg ${frame}><rect width="100%" height="100%" fill="white"/>${parts.join('\n')}</svg>\n`;
}
