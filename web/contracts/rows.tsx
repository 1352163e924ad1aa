import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { answerText } from '../../src/domain/contract-column.ts';
import type { ContractQuery } from '../../src/domain/contract-query.ts';
import { termText } from '../../src/domain/contract-term-text.ts';
import type { ContractTermName, Day } from '../../src/domain/contract-terms.ts';
import { daysBetween } from '../../src/domain/days.ts';
import type { ContractTable, TableRow } from '../../src/register/table.ts';
import { Badge } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import type { Address } from './address.ts';

interface Column {
  key: string;
  label: string;
  sort?: ContractQuery['sort'];
  cell: (row: TableRow) => ReactNode;
}

const SOON_DAYS = 30;
const COUNTED_DAYS = 120;

export function Rows({ table, address }: { table: ContractTable; address: Address }): ReactNode {
  const { say } = useUser();
  if (table.contracts.length === 0) return <p className="empty">{say('asking.no_match')}</p>;
  const term = (name: ContractTermName): Column => ({
    key: name,
    label: say(`terms.${name}`),
    cell: (row) => <TermCell row={row} name={name} />,
  });
  const columns: Column[] = [
    { key: 'name', label: say('asking.contract'), sort: 'counterparty', cell: (row) => <Name row={row} /> },
    {
      key: 'deadline',
      label: say('asking.deadline'),
      sort: 'deadline',
      cell: (row) => <Deadline row={row} asOf={table.asOf} />,
    },
    { key: 'end', label: say('asking.ends'), sort: 'end', cell: (row) => <End row={row} /> },
    { key: 'dates', label: say('asking.dates'), cell: (row) => <DatesBadge {...row} /> },
    ...table.columns.map(({ id, question }) => ({
      key: id,
      label: question,
      cell: (row: TableRow) => <AnswerCell row={row} column={id} />,
    })),
    ...(['notice', 'cap', 'law'] as const).map(term),
    { key: 'owner', label: say('entry.owner'), sort: 'owner', cell: ({ owner }) => owner.name },
  ];
  const [sorted, isDescending] = [address.get('sort') || 'deadline', address.get('order') === 'desc'];
  return (
    <div className="scrolls">
      <table aria-label={say('asking.title')}>
        <thead>
          <tr>
            {columns.map(({ key, label, sort }) => (
              <th key={key} aria-sort={sort === sorted ? (isDescending ? 'descending' : 'ascending') : undefined}>
                {sort ? (
                  <button onClick={() => address.set({ sort, order: sort === sorted && !isDescending ? 'desc' : '' })}>
                    {label} {sort === sorted && (isDescending ? <ArrowDown size={13} /> : <ArrowUp size={13} />)}
                  </button>
                ) : (
                  label
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.contracts.map((row) => (
            <tr key={row.id}>
              {columns.map(({ key, label, cell }) => (
                <td key={key} data-label={label}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function DatesBadge({ confirmed, hasQuestions }: Pick<TableRow, 'confirmed' | 'hasQuestions'>): ReactNode {
  const { say } = useUser();
  if (hasQuestions) return <Badge state="missing">{say('asking.to_answer')}</Badge>;
  return <Badge state={confirmed ? 'ok' : 'proposed'}>{say(confirmed ? 'asking.confirmed' : 'asking.proposed')}</Badge>;
}

function Name({ row: { id, counterparty, file } }: { row: TableRow }): ReactNode {
  return (
    <div className="name">
      <Link className="strong" href={`/contracts/${id}`}>
        {counterparty ?? file}
      </Link>
      {counterparty && <small>{file}</small>}
    </div>
  );
}

function ShortDay({ day }: { day: Day }): ReactNode {
  const { locale } = useUser();
  return (
    <time dateTime={day}>{new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' })}</time>
  );
}

function Deadline({ row: { deadline }, asOf }: { row: TableRow; asOf: Day }): ReactNode {
  const { say, locale } = useUser();
  if (!deadline) return '–';
  const days = daysBetween(asOf, deadline.day);
  const left = days <= COUNTED_DAYS && new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(days, 'day');
  return (
    <div className="day" data-soon={days <= SOON_DAYS}>
      <ShortDay day={deadline.day} />
      <small>{[say(`asking.deadline.${deadline.kind}`), left].filter(Boolean).join(' · ')}</small>
    </div>
  );
}

function End({ row: { endsOn, renews, state } }: { row: TableRow }): ReactNode {
  const { say } = useUser();
  return (
    <div className="day">
      {endsOn && <ShortDay day={endsOn} />}
      {state === 'running' ? (
        renews && <small>{say('asking.renews')}</small>
      ) : (
        <small>{say(`asking.state.${state}`)}</small>
      )}
    </div>
  );
}

function TermCell({ row, name }: { row: TableRow; name: ContractTermName }): ReactNode {
  const { say, language } = useUser();
  const term = row.terms[name];
  if (!term) return <small>{say('asking.not_found')}</small>;
  const title = [!term.confirmed && say('asking.proposed'), ...term.evidence.map(({ quote }) => quote)];
  return (
    <span className="value" data-proposed={!term.confirmed} title={title.filter(Boolean).join('\n')}>
      {termText(name, term.value, language)}
    </span>
  );
}

function AnswerCell({ row, column }: { row: TableRow; column: string }): ReactNode {
  const { say, language } = useUser();
  const answer = row.answers.find((one) => one.column === column);
  if (!answer) return '…';
  const { evidence, confirmed, isOutdated, isPartial } = answer;
  return (
    <div className="answer">
      <span className="value" data-proposed={!confirmed || isOutdated}>
        {answerText(answer, language)}
      </span>
      {isPartial && <small>{say('asking.answer_partial')}</small>}
      {evidence[0] && (
        <small>
          <Link href={`/contracts/${row.id}#answers`} title={evidence.map(({ quote }) => quote).join('\n')}>
            {evidence[0].citation}
          </Link>
        </small>
      )}
    </div>
  );
}
