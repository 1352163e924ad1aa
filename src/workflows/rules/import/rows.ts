import { tidy } from '../../../base/text.ts';
import type { Cell } from '../../../domain/cell.ts';
import {
  partsOf,
  type ImportChoices,
  type ImportEntry,
  type JudgedColumn,
  type TableRow,
} from '../../../domain/rule-import.ts';
import { ADDITIVE } from './columns.ts';
import { isLabel } from './headers.ts';
import { isBlank } from './words.ts';

/** Sorts a table's rows into rules, the rows that continue them, and what is no rule. */

export interface RowGroup {
  /** A rule's own row, and then those that continue it. */
  rows: [TableRow, ...TableRow[]];
  leftOut: ImportEntry['leftOut'];
  /** Rises at each section and sheet, where the numbering may start anew. */
  part: number;
}

export function isUsed(row: string, chosen: ImportChoices['rows'] = []): boolean | undefined {
  return chosen.findLast((one) => one.row === row)?.isUsed;
}

export function groupRows(rows: TableRow[], columns: JudgedColumn[], chosen: ImportChoices['rows']): RowGroup[] {
  const fields = columns.map(({ meaning }) => partsOf(meaning).field);
  const groups: RowGroup[] = [];
  let [part, sheet] = [0, ''];
  let lastRule: RowGroup | undefined;
  for (const given of rows) {
    const choice = isUsed(given.row, chosen);
    const inFile = isStruck(given, fields) ? 'struck' : given.isHidden ? 'hidden' : undefined;
    const row = inFile === 'struck' ? unstruck(given) : given;
    if (!row.cells.some(isOwn)) continue;
    const leftOut = choice === undefined ? inFile : choice ? undefined : 'chosen';
    const here = row.row.replace(/^\d+/, '');
    if (lastRule && here === sheet && continues(row, fields)) {
      if (leftOut) groups.push({ rows: [row], leftOut, part });
      else lastRule.rows.push(row);
      continue;
    }
    const isHeading = !choice && isSection(row, fields);
    if (isHeading || here !== sheet) part++;
    sheet = here;
    const group: RowGroup = { rows: [row], leftOut: leftOut ?? (isHeading ? 'section' : undefined), part };
    groups.push(group);
    lastRule = isHeading ? undefined : group;
  }
  return groups;
}

function isOwn(cell: Cell | undefined): boolean {
  return !!cell && !cell.mergedWith && !isBlank(tidy(cell.text));
}

/** The requirement decides, since people leave a struck rule's number or a note standing, and strike a live one's fallback. */
function isStruck({ cells }: TableRow, fields: string[]): boolean {
  const isGone = ({ text, struck }: Cell): boolean => !!struck && !tidy(text);
  const requirement = cells.find((cell, at) => fields[at] === 'requirement' && (isOwn(cell) || isGone(cell)));
  if (requirement) return isGone(requirement);
  const read = cells.filter((_, at) => fields[at] !== 'id' && fields[at] !== 'ignore');
  return read.some((cell) => !cell.mergedWith && isGone(cell)) && !read.some(isOwn);
}

/** A struck row that someone takes in all the same needs its words back. */
function unstruck(row: TableRow): TableRow {
  return {
    ...row,
    cells: row.cells.map(({ struck = '', ...cell }) => ({ ...cell, text: tidy(cell.text) ? cell.text : struck })),
  };
}

/** A second fallback or a further point often has a row of its own, under a requirement that is merged or left empty. */
function continues({ cells }: TableRow, fields: string[]): boolean {
  const own = fields.filter((field, at) => field !== 'ignore' && isOwn(cells[at]));
  const isUnderMerged = cells[fields.indexOf('requirement')]?.mergedWith === 'above';
  const addsUp = own.every((field) => field === 'wording' || ADDITIVE.some((one) => one === field));
  return addsUp && (isUnderMerged || (own.length > 0 && !cells.some(({ mergedWith }) => mergedWith === 'left')));
}

/** A heading, a total or a footnote: it has no requirement, and nothing else that a rule has but a number and a name. */
function isSection({ cells }: TableRow, fields: string[]): boolean {
  const given = fields.filter((_, at) => cells[at]?.mergedWith !== 'left' && !isBlank(tidy(cells[at]?.text ?? '')));
  const spanned = cells.filter(({ mergedWith }) => mergedWith === 'left').length;
  if (given.length === 1 && spanned > 0 && spanned + 1 > fields.length / 2) return true;
  const { text = '', isBold } = cells.find(isOwn) ?? {};
  if (/^(?:grand |sub)?(?:total|totaal)\W*$/i.test(text.trim())) return true;
  if (!given.includes('requirement'))
    return given.length === 1 || given.every((one) => ['id', 'title', 'ignore'].includes(one));
  const isSetOff =
    !!isBold || text === text.toUpperCase() || /^(?:[A-Z]|[IVX]+|\d+)[.)] |^(?:section|part|partie|deel) /i.test(text);
  return given.length === 1 && fields.length > 1 && isLabel(text) && isSetOff;
}
