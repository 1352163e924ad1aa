import { z } from 'zod';
import { Actor, type Person } from '../base/person.ts';
import { basisOf, ColumnAnswer, type ContractColumn } from '../domain/contract-column.ts';
import type { ContractQuery } from '../domain/contract-query.ts';
import { ContractTerms, Day, type Schedule } from '../domain/contract-terms.ts';
import { ContractRole, EarlierContract, type Contract } from '../domain/contract.ts';
import type { AccessDeps } from '../reviews/access.ts';
import type { Store } from '../store/store.ts';
import { visibleContract } from './access.ts';
import { columnsFor, mayAddColumn } from './columns/columns.ts';
import type { Row } from './conditions.ts';
import { queryContracts } from './query.ts';

/** A query's result as the page and outside programs get it. Fields may be added, never renamed. */

const Cell = ColumnAnswer.extend({
  isOutdated: z.boolean().describe('It was confirmed before the amendments changed'),
});
export type Cell = z.infer<typeof Cell>;

const TableRow = EarlierContract.omit({ deviations: true }).extend({
  counterparty: z.string().nullable(),
  owner: Actor,
  role: ContractRole,
  renews: z.boolean(),
  deadline: z.object({ kind: z.enum(['notice', 'end', 'review']), day: Day }).nullable(),
  hasQuestions: z.boolean().describe('A date waits for something that a person must say'),
  terms: ContractTerms,
  answers: z.array(Cell),
});
export type TableRow = z.infer<typeof TableRow>;

export const ColumnView = z.object({ id: z.string(), question: z.string(), answered: z.int(), total: z.int() });
export type ColumnView = z.infer<typeof ColumnView>;

export const ContractTable = z.object({
  asOf: Day,
  total: z.int().describe('The entries that you may see'),
  matches: z.int(),
  unconfirmed: z.int().describe('The matches that rest on a value that is only proposed'),
  undecided: z.int().describe('Other entries that might match, but lack a value'),
  contracts: z.array(TableRow),
  timeline: z.array(z.object({ month: z.string(), confirmed: z.int(), unconfirmed: z.int() })),
  columns: z.array(ColumnView),
  mayAddColumn: z.boolean(),
});
export type ContractTable = z.infer<typeof ContractTable>;

export const EntryAnswers = z.object({
  answers: z.array(z.object({ column: z.string(), question: z.string(), answer: Cell.nullable() })),
});
export type EntryAnswers = z.infer<typeof EntryAnswers>;

export async function contractTable(
  deps: AccessDeps,
  person: Person,
  { offset, limit, ...query }: ContractQuery & { offset: number; limit: number },
): Promise<ContractTable> {
  const { rows, columns, ...counts } = await queryContracts(deps, person, query);
  const shown = await withQuotes(deps.store, rows.slice(offset, offset + limit));
  return {
    ...counts,
    contracts: shown.map(({ contract, schedule }) => ({
      id: contract.id,
      file: contract.document.name,
      counterparty: contract.counterparty?.name ?? null,
      owner: { id: contract.owner.id, name: contract.owner.name },
      role: contract.validator,
      state: schedule.state,
      endsOn: schedule.endsOn,
      noticeBy: schedule.noticeBy,
      renews: schedule.renews,
      deadline: schedule.deadline,
      confirmed: schedule.confirmed,
      hasQuestions: schedule.questions.length > 0,
      terms: contract.terms,
      answers: columns.flatMap((column) => cellOf(contract, column) ?? []),
    })),
    columns: await Promise.all(columns.map((column) => columnView(deps.store, person, column))),
    mayAddColumn: mayAddColumn(person),
  };
}

export async function entryAnswers(deps: AccessDeps, person: Person, id: string): Promise<EntryAnswers> {
  const contract = await visibleContract(deps, person, id);
  const columns = (await columnsFor(deps.store, person)).filter(({ roles }) => roles.includes(contract.validator));
  return { answers: columns.map((one) => ({ column: one.id, question: one.question, answer: cellOf(contract, one) })) };
}

/** Only the entries of the person's own roles are counted. */
export async function columnView(
  store: Store,
  person: Person,
  { id, question, roles }: ContractColumn,
): Promise<ColumnView> {
  const own = roles.filter((role) => person.roles.includes(role));
  return { id, question, ...(await store.contractColumns.progress({ id, roles: own })) };
}

/** A query reads no quotes, since they are most of an entry's size. This fetches them for the rows that are shown. */
export async function withQuotes(store: Store, rows: Row[]): Promise<{ contract: Contract; schedule: Schedule }[]> {
  const found = await store.contracts.withIds(rows.map(({ contract }) => contract.id));
  const byId = new Map(found.map((contract) => [contract.id, contract]));
  return rows.flatMap(({ contract: { id }, schedule }) => {
    const contract = byId.get(id);
    return contract ? { contract, schedule } : [];
  });
}

export function cellOf({ answers, amendments }: Contract, { id }: Pick<ContractColumn, 'id'>): Cell | null {
  const answer = answers?.find(({ column }) => column === id);
  return answer ? { ...answer, isOutdated: answer.basis !== basisOf(amendments) } : null;
}
