import pLimit from 'p-limit';
import { explain } from '../../base/problem.ts';
import { basisOf, type ColumnAnswer, type ContractColumn } from '../../domain/contract-column.ts';
import { channelsOf, type Contract } from '../../domain/contract.ts';
import { isOutage } from '../../store/records.ts';
import { answerFor, type AnswerDeps } from './answer.ts';

/** A job takes this many entries and then queues again, so that a new column need not wait for a long one. */
const ENTRIES_A_JOB = 12;
/** Few, so that reviews and chats still find room at the model. */
const SIDE_BY_SIDE = 3;

/** Processes a `column` job, and returns whether entries may be left. Each answer is stored as it comes. */
export async function fillColumn(deps: AnswerDeps, id: string, signal: AbortSignal): Promise<boolean> {
  const { contractColumns } = deps.store;
  const column = await contractColumns.get(id);
  if (!column) return false;
  const contracts = await contractColumns.unanswered(column, ENTRIES_A_JOB);
  await pLimit(SIDE_BY_SIDE).map(contracts, async (contract) => {
    signal.throwIfAborted();
    await contractColumns.propose(contract, await cellFor(deps, column, contract, signal));
  });
  if (await contractColumns.get(id)) return contracts.length === ENTRIES_A_JOB;
  // The column was removed while these answers were on their way.
  await contractColumns.forgetAnswers(id);
  return false;
}

/** An entry that cannot be answered fails alone, with its cause. */
async function cellFor(
  deps: AnswerDeps,
  column: ContractColumn,
  contract: Contract,
  signal: AbortSignal,
): Promise<ColumnAnswer> {
  const cell = { column: column.id, basis: basisOf(contract.amendments), confirmed: null };
  const caller = { agent: 'register/column', subject: column.id, channels: channelsOf(contract), signal };
  try {
    return { ...cell, ...(await answerFor(deps, column, contract, caller)) };
  } catch (error) {
    signal.throwIfAborted();
    if (isOutage(error)) throw error;
    return { ...cell, kind: 'failed', text: '', evidence: [], isPartial: false, failure: explain(error, deps.log) };
  }
}
