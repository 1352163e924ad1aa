import { z } from 'zod';
import { idFrom } from '../../base/hash.ts';
import type { Person } from '../../base/person.ts';
import { fieldProblem, problem } from '../../base/problem.ts';
import {
  basisOf,
  DECIDED_ANSWERS,
  LONGEST_ANSWER,
  UNANSWERED,
  type ColumnAnswer,
  type ContractColumn,
} from '../../domain/contract-column.ts';
import type { Jobs } from '../../queue/jobs.ts';
import type { AccessDeps } from '../../reviews/access.ts';
import type { Store } from '../../store/store.ts';
import type { Language } from '../../texts/language.ts';
import { ownReachOf, visibleContract } from '../access.ts';

/** A column is the work of the role that asked it: only holders of that role see its question and its answers. */

interface ColumnDeps {
  store: Store;
  jobs: Jobs;
}

/** Each column costs a model's call for every entry, and for every one that is added. */
const MOST_COLUMNS = 20;

export const AnswerDecision = z.object({
  kind: z.enum(DECIDED_ANSWERS),
  text: z.string().trim().max(LONGEST_ANSWER).default(''),
});

export async function columnsFor(store: Store, person: Person): Promise<ContractColumn[]> {
  const all = await store.contractColumns.all();
  return all.filter(({ roles }) => roles.some((role) => person.roles.includes(role)));
}

export function mayAddColumn(person: Person): boolean {
  return ownReachOf(person).roles.length > 0;
}

/** The same question twice is one column. */
export async function addColumn(
  deps: ColumnDeps,
  person: Person,
  { question, language }: { question: string; language: Language },
): Promise<ContractColumn> {
  if (!mayAddColumn(person)) throw problem('asking.column_forbidden');
  const roles = ownReachOf(person).roles.toSorted();
  const id = idFrom('column', ...roles, question.toLowerCase());
  const columns = await columnsFor(deps.store, person);
  const known = columns.find((one) => one.id === id);
  if (known) return known;
  if (columns.length >= MOST_COLUMNS) throw problem('asking.too_many_columns', { most: MOST_COLUMNS });
  const column = { id, question, roles, language, addedAt: new Date() };
  await deps.store.contractColumns.create(column, person.id);
  await enqueueColumn(deps, id);
  return column;
}

/** A lawyer cannot take away HR's answers, nor the other way round. */
export async function removeColumn({ store }: ColumnDeps, person: Person, id: string): Promise<void> {
  const { roles } = await visibleColumn(store, person, id);
  if (!roles.every((role) => person.roles.includes(role))) throw problem('asking.column_shared');
  await store.contractColumns.remove(id, person.id);
}

/** Asks again where no answer came: after a failure, or now that a model is connected. */
export async function retryColumn(deps: ColumnDeps, person: Person, id: string): Promise<void> {
  await visibleColumn(deps.store, person, id);
  await deps.store.contractColumns.forgetAnswers(id, UNANSWERED);
  await enqueueColumn(deps, id);
}

/** Confirms a cell, as it stands or corrected. Its quotes stay, unless the person says that no clause deals with it. */
export async function confirmAnswer(
  deps: AccessDeps,
  person: Person,
  { contract: id, column }: { contract: string; column: string },
  { kind, text }: z.infer<typeof AnswerDecision>,
): Promise<ColumnAnswer> {
  const contract = await visibleContract(deps, person, id);
  await visibleColumn(deps.store, person, column);
  if (!person.roles.includes(contract.validator)) throw problem('asking.column_forbidden');
  if (kind === 'stated' && !text) throw fieldProblem('text', 'asking.answer_missing');
  const before = contract.answers?.find((one) => one.column === column);
  const answer: ColumnAnswer = {
    column,
    kind,
    text,
    evidence: kind === 'silent' ? [] : (before?.evidence ?? []),
    basis: basisOf(contract.amendments),
    isPartial: false,
    confirmed: { by: { id: person.id, name: person.name }, at: new Date().toISOString() },
  };
  if (!(await deps.store.contractColumns.confirm(contract, answer, person.id))) throw problem('asking.answer_pending');
  return answer;
}

export function enqueueColumn({ jobs }: Pick<ColumnDeps, 'jobs'>, id: string): Promise<void> {
  return jobs.add('column', { id }, { once: true });
}

/** Finds the entries that were added or amended since a column was filled. */
export async function sweepColumns(deps: ColumnDeps): Promise<void> {
  for (const column of await deps.store.contractColumns.all()) {
    const { answered, total } = await deps.store.contractColumns.progress(column);
    if (answered < total) await enqueueColumn(deps, column.id);
  }
}

async function visibleColumn(store: Store, person: Person, id: string): Promise<ContractColumn> {
  const column = (await columnsFor(store, person)).find((one) => one.id === id);
  if (!column) throw problem('asking.column_not_found');
  return column;
}
