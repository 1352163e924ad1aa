import { shownAmendment } from '../../domain/amendment-text.ts';
import { isOn, type Amendment } from '../../domain/amendment.ts';
import { quotesByPlace, whereOf } from '../../domain/citations.ts';
import type { Evidence, Finding } from '../../domain/finding.ts';
import { remarksOn, withEditorName, type Section } from '../../domain/sections.ts';
import { countText } from '../../domain/standing.ts';
import { gistOf } from '../../domain/summary.ts';
import { quoted, type PlainTextKey } from '../../texts/index.ts';
import { GREY, NAVY, PALE, textBlock, type Block, type Cell, type Span, type TableBlock } from './blocks.ts';
import { COLOURS, SEVERITY_COLOURS, type Report } from './report.ts';

/** The one description of the report, for Word and PDF alike. */

type Row = Report['rows'][number];
type Point = Pick<Finding, 'title' | 'severity' | 'reason' | 'evidence' | 'edited'>;

const MOST_MAIN_POINTS = 5;
const LONGEST_WHOLE_OVERVIEW = 14;
const SEPARATOR = '  ·  ';

/** Only the `internal` report gives our fallback positions. */
export function reportBlocks(report: Report, reader: 'client' | 'internal'): Block[] {
  const { say, rows, risks, sections } = report;
  const isInternal = reader === 'internal';
  return [
    textBlock('title', report.title),
    textBlock('subtitle', report.document),
    textBlock('small', report.date, { text: isInternal ? SEPARATOR + say('export.internal') : '', isBold: true }),
    textBlock('small', report.notice),
    ...opening(report),
    ...under(say('export.overview'), rows.length > 0 ? [overview(report)] : []),
    ...under(
      say('export.findings'),
      rows.flatMap((row) => finding(row, report, isInternal)),
    ),
    ...under(
      say('export.risk_details'),
      risks.flatMap((one) => risk(one, report)),
    ),
    ...sections.flatMap((one) => under(one.title, section(one, report))),
    { ...textBlock('heading', say('export.about')), startsPage: true },
    {
      type: 'table',
      shares: [0.24, 0.76],
      rows: report.facts.map(([label, text]) => [cell({ text: label, ink: GREY }), cell({ text })]),
    },
  ];
}

function under(heading: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [textBlock('heading', heading), ...blocks] : [];
}

function cell(...spans: Span[]): Cell {
  return { spans };
}

function badge(text: string, { ink, fill }: { ink: string; fill: string }): Cell {
  return { spans: [{ text, ink, isBold: true }], fill };
}

function header(keys: PlainTextKey[], { say }: Report, colours = { ink: 'FFFFFF', fill: NAVY }): Cell[] {
  return keys.map((key) => badge(say(key), colours));
}

/** In a narrow column, a number stays on the line of its word. */
function placesOf(evidence: Evidence[]): string {
  return whereOf(evidence).replace(/(?<!;) (?=\d)/g, '\u00a0');
}

function lead(label: string, { say }: Report): Span {
  return { text: say('labelled', { label, value: '' }), isBold: true };
}

/** What a client reads first: the advice, the worst points and the risks, and then what the review cannot vouch for. */
function opening(report: Report): Block[] {
  const { say, advice, counts, risks } = report;
  const open = report.rows.filter(({ isOpen }) => isOpen);
  const others = open.slice(MOST_MAIN_POINTS).map(({ title }) => title);
  const summary = report.summary.filter((line) => !report.restatements.includes(line));
  const bullets = (lines: string[]): Block[] => lines.map((line) => textBlock('bullet', line));
  return [
    textBlock('advice', lead(say('advice'), report), { text: say(`advice.${advice ?? 'unsaid'}`), isBold: !!advice }),
    textBlock('small', counts.map((count) => countText(count, say).replaceAll(' ', '\u00a0')).join(SEPARATOR)),
    ...under(say('summary'), bullets(summary)),
    ...under(say('export.main_points'), points(open.slice(0, MOST_MAIN_POINTS), report)),
    ...(others.length > 0 ? [textBlock('small', say('summary.also_open', { titles: others.join(' · ') }))] : []),
    ...under(say('export.risks'), points(risks, report)),
    ...under(say('export.warnings'), bullets(report.warnings)),
  ];
}

/** Under a written summary, a line each is enough. Without one, each point also gives the start of its reason. */
function points(some: (Point & Partial<Pick<Row, 'standing'>>)[], report: Report): TableBlock[] {
  const { say, summary, restatements } = report;
  const givesReasons = summary.some((line) => restatements.includes(line));
  const rows = some.map((point) => {
    const { title, severity, reason, evidence, standing = 'non_compliant' } = point;
    const where = [standing !== 'non_compliant' && say(`status.${standing}`), placesOf(evidence)];
    const gist = givesReasons && reason ? `\n${withEditorName(gistOf(reason), point, 'reason', say)}` : '';
    return [
      cell({ text: title, isBold: true }, { text: gist }),
      cell({ text: where.filter(Boolean).join(' · '), ink: GREY }),
      badge(say(`severity.${severity}`), SEVERITY_COLOURS[severity]),
    ];
  });
  const shares = givesReasons ? [0.58, 0.22, 0.2] : [0.45, 0.35, 0.2];
  return rows.length > 0 ? [{ type: 'table', shares, rows }] : [];
}

function overview(report: Report): TableBlock {
  const { say, rows } = report;
  return {
    type: 'table',
    shares: [0.11, 0.3, 0.21, 0.13, 0.25],
    staysWhole: rows.length <= LONGEST_WHOLE_OVERVIEW,
    header: header(['export.rule', 'export.subject', 'export.status', 'export.severity', 'export.where'], report),
    rows: rows.map(({ rule, title, standing, isOpen, severity, evidence }) => [
      cell({ text: rule, ink: GREY }),
      cell({ text: title }),
      badge(say(`status.${standing}`), COLOURS[standing]),
      cell({ text: isOpen ? say(`export.${severity}`) : '–' }),
      cell({ text: placesOf(evidence) || '–' }),
    ]),
  };
}

function finding(row: Row, report: Report, isInternal: boolean): Block[] {
  const { say } = report;
  const { standing, isOpen, requirement, fallback } = row;
  const source = row.basis ?? row.source;
  const verdict = [
    withEditorName(say(`status.${standing}`), row, 'status', say),
    ...(isOpen ? [withEditorName(say(`severity.${row.severity}`), row, 'severity', say)] : []),
  ];
  const rule = textBlock('small', lead(say('requirement'), report), requirement, source ? ` (${source})` : '');
  return [
    textBlock('subheading', row.title, { text: `  ${row.rule}`, ink: GREY, isBold: false }),
    verdictLine(verdict.join(SEPARATOR), COLOURS[standing].ink),
    ...(requirement ? [{ ...rule, keepsWithNext: !!row.reason }] : []),
    ...(row.reason ? [textBlock('body', withEditorName(row.reason, row, 'reason', say))] : []),
    ...remarksOn(row, say).map((remark) => textBlock('remark', remark)),
    ...quotesAndAmendments(row, report),
    ...(isInternal && isOpen && fallback ? [textBlock('body', lead(say('fallback'), report), fallback)] : []),
  ];
}

function risk(one: Report['risks'][number], report: Report): Block[] {
  const { say } = report;
  return [
    textBlock('subheading', one.title),
    verdictLine(say(`severity.${one.severity}`), SEVERITY_COLOURS[one.severity].ink),
    textBlock('body', withEditorName(one.reason, one, 'reason', say)),
    ...quotesAndAmendments(one, report),
  ];
}

function verdictLine(text: string, ink: string): Block {
  return { ...textBlock('body', { text, ink, isBold: true }), keepsWithNext: true };
}

/** A passage that an amendment shows whole is not quoted above it as well. What is switched off is not proposed. */
function quotesAndAmendments(point: Pick<Finding, 'evidence' | 'amendments'>, report: Report): Block[] {
  const proposed = point.amendments.filter(isOn);
  const others = point.evidence.filter(({ passage }) => !proposed.some((one) => one.passage === passage));
  return [...quotes(others, report), ...proposed.flatMap((one) => beforeAndAfter(one, report))];
}

function quotes(evidence: Evidence[], { language }: Report): Block[] {
  return quotesByPlace(evidence).map(({ quote, citation }) =>
    textBlock('quote', quoted(quote, language), { text: ` (${citation})`, ink: GREY }),
  );
}

function beforeAndAfter({ draftComment: _, ...amendment }: Amendment, report: Report): Block[] {
  const { label, pieces, notes } = shownAmendment(amendment, report.say);
  const without = (left: Span['change']): Span[] => pieces.filter(({ change }) => change !== left);
  const after =
    amendment.action === 'delete' ? [{ text: report.say('export.deleted'), ink: GREY }] : without('removed');
  // An addition leaves the text as it stands, so one column shows both.
  const table =
    amendment.action === 'insert'
      ? { shares: [1], rows: [[cell(...after)]] }
      : {
          shares: [0.5, 0.5],
          header: header(['export.before', 'export.after'], report, { ink: NAVY, fill: PALE }),
          rows: [[cell(...without('added')), cell(...after)]],
        };
  return [textBlock('label', label), { type: 'table', ...table }, ...notes.map((note) => textBlock('small', note))];
}

function section({ name, items }: Section, report: Report): Block[] {
  if (name === 'terms') {
    const rows = items.map(({ lead: term, text, evidence }) => [
      cell({ text: term.replace(/\s*:\s*$/, ''), isBold: true }),
      cell({ text: text || evidence.map(({ quote }) => quoted(quote, report.language)).join(' ') }),
      cell({ text: placesOf(evidence), ink: GREY }),
    ]);
    return [{ type: 'table', shares: [0.29, 0.43, 0.28], rows }];
  }
  return items.flatMap(({ lead: start, text, evidence, pieces }) => [
    { ...textBlock('body', { text: start, isBold: true }, ...(pieces ?? [text])), keepsWithNext: !pieces },
    ...(pieces ? [] : quotes(evidence, report)),
  ]);
}
