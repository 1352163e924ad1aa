import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import { answerText, type ContractColumn } from '../domain/contract-column.ts';
import { dayText, termLabel, termText } from '../domain/contract-term-text.ts';
import { CONTRACT_TERM_NAMES, type Day, type Schedule } from '../domain/contract-terms.ts';
import type { Contract } from '../domain/contract.ts';
import type { Evidence } from '../domain/finding.ts';
import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { COLOURS } from '../workflows/exports/report.ts';
import { cell, FONT, header, LONGEST_CELL } from '../workflows/exports/xlsx.ts';
import { countsText, type QueryResult } from './query.ts';
import { cellOf } from './table.ts';

/** The register as a workbook: a row for each entry, and on a second sheet the quote for each of its values. */

interface Entry {
  contract: Contract;
  schedule: Schedule;
}

/** A term, or a column's answer. */
interface Value {
  label: string;
  text: string;
  isConfirmed: boolean;
  evidence: Evidence[];
}

const PROPOSED = { backgroundColor: `#${COLOURS.needs_review.fill}` };
const FACTS = [
  ['entry.counterparty', 28],
  ['export.document', 30],
  ['entry.owner', 20],
  ['asking.state', 14],
  ['asking.deadline', 13],
  ['entry.notice_by', 13],
  ['entry.ends_on', 13],
  ['entry.review_on', 13],
  ['asking.dates', 13],
  ['asking.export_unconfirmed', 24],
] as const;
const VALUE_WIDTH = 26;
const QUOTE_WIDTHS = [28, 30, 24, 30, 13, 22, 100];

export function registerAsXlsx(
  result: Omit<QueryResult, 'rows'> & { rows: Entry[] },
  filters: string,
  language: Language,
): Promise<Uint8Array> {
  const say = translatorFor(language);
  const { asOf, columns } = result;
  const entries = result.rows.map((entry) => ({ ...entry, values: valuesOf(entry.contract, columns, language) }));
  const labels = [
    ...CONTRACT_TERM_NAMES.map((name) => termLabel(name, language)),
    ...columns.map((one) => one.question),
  ];
  const notice = say('asking.export_notice', { day: dayText(asOf, language), counts: countsText(result, language) });
  const status = (isConfirmed: boolean): CellObject =>
    text(say(isConfirmed ? 'asking.confirmed' : 'asking.proposed'), isConfirmed);
  const names = ({ counterparty, document }: Contract): CellObject[] => [
    text(counterparty?.name ?? '', counterparty?.isConfirmed),
    text(document.name),
  ];

  const table = entries.map(({ contract, schedule, values }) => [
    ...names(contract),
    text(contract.owner.name),
    text(say(`asking.state.${schedule.state}`)),
    ...[schedule.deadline?.day, schedule.noticeBy, schedule.endsOn, schedule.reviewOn].map((day) =>
      date(day, schedule.confirmed),
    ),
    schedule.questions.length > 0 ? text(say('asking.to_answer'), false) : status(schedule.confirmed),
    text(values.flatMap((value) => (value && !value.isConfirmed ? value.label : [])).join(', ')),
    ...values.map((value) => value && text(value.text, value.isConfirmed)),
  ]);
  const quotes = entries.flatMap(({ contract, values }) =>
    values.flatMap((value) =>
      (value?.evidence ?? []).map(({ citation, quote }) => [
        ...names(contract),
        text(value?.label ?? ''),
        text(value?.text ?? ''),
        status(!!value?.isConfirmed),
        text(citation),
        cell(quote.slice(0, LONGEST_CELL)),
      ]),
    ),
  );
  const quoteLabels = ['asking.value', 'asking.confirmation', 'export.where', 'export.quote'] as const;
  return writeExcelFile(
    [
      {
        sheet: say('asking.title'),
        data: [
          [{ ...text([notice, filters].filter(Boolean).join(' · ')), fontStyle: 'italic' }],
          header([...FACTS.map(([label]) => say(label)), ...labels]),
          ...table,
        ],
        columns: [...FACTS.map(([, width]) => ({ width })), ...labels.map(() => ({ width: VALUE_WIDTH }))],
        stickyRowsCount: 2,
        stickyColumnsCount: 1,
      },
      {
        sheet: say('asking.export_quotes'),
        data: [
          header(
            (['entry.counterparty', 'export.document', 'export.subject', ...quoteLabels] as const).map((key) =>
              say(key),
            ),
          ),
          ...quotes,
        ],
        columns: QUOTE_WIDTHS.map((width) => ({ width })),
        stickyRowsCount: 1,
      },
    ],
    FONT,
  ).toBuffer();
}

function valuesOf(contract: Contract, columns: ContractColumn[], language: Language): (Value | null)[] {
  const say = translatorFor(language);
  const terms = CONTRACT_TERM_NAMES.map((name) => {
    const term = contract.terms[name];
    if (!term) return null;
    const label = termLabel(name, language);
    return {
      label,
      text: termText(name, term.value, language),
      isConfirmed: !!term.confirmed,
      evidence: term.evidence,
    };
  });
  const answers = columns.map((column) => {
    const answer = cellOf(contract, column);
    if (!answer) return null;
    const { isPartial, isOutdated, confirmed, evidence } = answer;
    const notes = [isPartial && say('asking.answer_partial'), isOutdated && say('asking.answer_outdated')];
    const whole = [answerText(answer, language), ...notes].filter(Boolean).join(' – ');
    return { label: column.question, text: whole, isConfirmed: !!confirmed && !isOutdated, evidence };
  });
  return [...terms, ...answers];
}

function text(value: string, isConfirmed = true): CellObject {
  return cell(value.slice(0, LONGEST_CELL), { wrap: false, ...(!isConfirmed && PROPOSED) });
}

/** A real date, so that Excel sorts and filters it as one. */
function date(day: Day | null | undefined, isConfirmed: boolean): CellObject | null {
  return day ? { value: new Date(day), type: Date, format: 'yyyy-mm-dd', ...(!isConfirmed && PROPOSED) } : null;
}
