import type { Person } from '../base/person.ts';
import { fieldProblem } from '../base/problem.ts';
import type { ContractColumn } from '../domain/contract-column.ts';
import type { ContractQuery } from '../domain/contract-query.ts';
import type { ContractTerms, Day, Schedule } from '../domain/contract-terms.ts';
import type { ListedContract } from '../domain/contract.ts';
import { dayOf } from '../domain/days.ts';
import type { AccessDeps } from '../reviews/access.ts';
import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { reachOf } from './access.ts';
import { columnsFor } from './columns/columns.ts';
import { allHold, conditionsOf, confirmationFor, type Row } from './conditions.ts';
import { scheduleOf } from './terms/schedule.ts';
import { timelineOf, type TimelineMonth } from './timeline.ts';

/** The one exact query of the register, below the page, the export, the API and the agents' tool. */

interface QueryCounts {
  /** The entries that were looked at. */
  total: number;
  matches: number;
  /** The matches that rest on a value that is only proposed. */
  unconfirmed: number;
  /** The entries that might match, but lack a value that would tell. */
  undecided: number;
}

export interface QueryResult extends QueryCounts {
  asOf: Day;
  /** All the matches, in order. */
  rows: Row[];
  columns: ContractColumn[];
  /** It ignores the query's `month`, so that the other months stay in view when one is picked. */
  timeline: TimelineMonth[];
}

const SORT_KEYS: Record<NonNullable<ContractQuery['sort']>, (row: Row) => string | null | undefined> = {
  deadline: ({ schedule }) => schedule.deadline?.day,
  end: ({ schedule }) => schedule.endsOn,
  counterparty: ({ contract }) => contract.counterparty?.name ?? contract.document.name,
  owner: ({ contract }) => contract.owner.name,
  added: ({ contract }) => contract.addedAt.toISOString(),
};
const ALPHABET = new Intl.Collator('en', { sensitivity: 'base' });

/** The store gives the same terms until an entry changes, so its dates are worked out once a day. */
const schedules = new WeakMap<ContractTerms, { asOf: Day; schedule: Schedule }>();

/** Queries all that a person may see. */
export async function queryContracts(deps: AccessDeps, person: Person, query: ContractQuery): Promise<QueryResult> {
  const [contracts, columns] = await Promise.all([
    reachOf(deps, person).then((reach) => deps.store.contracts.listed(reach)),
    columnsFor(deps.store, person),
  ]);
  return runQuery({ contracts, columns }, person, query);
}

export function runQuery(
  { contracts, columns }: { contracts: ListedContract[]; columns: ContractColumn[] },
  person: Person,
  query: ContractQuery,
): QueryResult {
  if (query.column && !columns.some(({ id }) => id === query.column))
    throw fieldProblem('column', 'asking.column_not_found');
  const asOf = query.asOf ?? dayOf(new Date());
  const { onEntry, onDates } = conditionsOf(query, person, asOf);
  const isConfirmed = confirmationFor(query, asOf);
  const [matching, undecided]: [Row[], Row[]] = [[], []];
  for (const contract of contracts) {
    const fits = allHold(onEntry, contract);
    if (fits === false) continue;
    const row = { contract, schedule: scheduleOn(contract, asOf) };
    const isTimely = allHold(onDates, row);
    if (isTimely === false || (query.confirmed && isConfirmed(row) !== (query.confirmed === 'yes'))) continue;
    (fits && isTimely ? matching : undecided).push(row);
  }
  const found = query.undecided ? undecided : matching;
  const { month } = query;
  const rows = inOrder(month ? found.filter(({ schedule }) => schedule.deadline?.day.startsWith(month)) : found, query);
  return {
    asOf,
    rows,
    columns,
    timeline: timelineOf(found, asOf),
    total: contracts.length,
    matches: rows.length,
    unconfirmed: rows.filter((row) => !isConfirmed(row)).length,
    undecided: query.undecided ? 0 : undecided.length,
  };
}

/** How complete an answer is, in the words that every surface uses. */
export function countsText(counts: QueryCounts, language: Language): string {
  const say = translatorFor(language);
  return [say('asking.counts', { ...counts }), counts.undecided > 0 && say('asking.undecided', { ...counts })]
    .filter(Boolean)
    .join(' ');
}

function scheduleOn(contract: ListedContract, asOf: Day): Schedule {
  const known = schedules.get(contract.terms);
  if (known?.asOf === asOf) return known.schedule;
  const schedule = scheduleOf(contract.terms, asOf, contract);
  schedules.set(contract.terms, { asOf, schedule });
  return schedule;
}

/** Entries without the value come last in either order. Ties go by id, so that pages never overlap. */
function inOrder(rows: Row[], { sort = 'deadline', order = 'asc' }: ContractQuery): Row[] {
  const sign = order === 'asc' ? 1 : -1;
  const byCode = (one: string, other: string): number => Number(one > other) - Number(one < other);
  const compare = sort === 'counterparty' || sort === 'owner' ? ALPHABET.compare : byCode;
  return rows
    .map((row) => ({ row, key: SORT_KEYS[sort](row) }))
    .toSorted(
      (one, other) =>
        (one.key && other.key ? sign * compare(one.key, other.key) : Number(!one.key) - Number(!other.key)) ||
        byCode(one.row.contract.id, other.row.contract.id),
    )
    .map(({ row }) => row);
}
