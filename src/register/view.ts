import { z } from 'zod';
import { Actor, type Person } from '../base/person.ts';
import type { ContractImport } from '../domain/contract-import.ts';
import { workingText } from '../domain/contract-term-text.ts';
import { ContractTermName, ContractTerms, Day } from '../domain/contract-terms.ts';
import { ContractRole, Deviation, EarlierContract, filesOf, type Contract } from '../domain/contract.ts';
import { TextChange } from '../domain/proposal.ts';
import type { Store } from '../store/store.ts';
import { translateMessage } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { Notice, noticeOf } from '../workflows/view.ts';
import { mayChange } from './access.ts';
import { deviationsOf } from './concessions.ts';
import { scheduleOf } from './terms/schedule.ts';

/** An entry as outside programs get it. Fields may be added, never renamed. */
export const ContractView = EarlierContract.extend({
  version: z.int(),
  counterparty: z.string().nullable(),
  counterpartyConfirmed: z.boolean(),
  owner: Actor,
  role: ContractRole.describe('The role that sees and keeps it'),
  asOf: Day,
  startsOn: Day.nullable(),
  renews: z.boolean(),
  next: z
    .object({ endsOn: Day, noticeBy: Day.nullable() })
    .nullable()
    .describe('The next term, once `noticeBy` has passed'),
  reviewOn: Day.nullable(),
  terms: ContractTerms,
  questions: z.array(z.object({ term: ContractTermName, text: z.string() })),
  working: z.array(z.string()),
  amendments: z.array(z.object({ file: z.string(), addedBy: Actor, addedAt: z.date() })),
  reviews: z.array(
    z.object({
      id: z.string(),
      version: z.int(),
      draft: z.string(),
      differences: z
        .array(TextChange)
        .nullable()
        .describe('From the draft to the signed copy. Null for an earlier round'),
      notTaken: z.array(z.string()).optional().describe('The findings whose wording is not in the signed copy'),
      isUnrelated: z.boolean().optional().describe('The signed copy shares little text with the draft'),
    }),
  ),
  deviations: z.array(Deviation),
  warnings: z.array(Notice),
  mayChange: z.boolean(),
}).meta({ id: 'Contract' });
export type ContractView = z.infer<typeof ContractView>;

export const ImportView = z.object({
  id: z.string(),
  done: z.int(),
  total: z.int(),
  files: z.array(
    z.object({
      file: z.string(),
      state: z.enum(['waiting', 'added', 'amended', 'signed', 'known', 'failed']),
      contract: z.string().optional(),
      error: Notice.optional(),
    }),
  ),
});
export type ImportView = z.infer<typeof ImportView>;

export const ReviewInRegister = z.object({
  contracts: z.array(EarlierContract).describe('Those with its counterparty that you may see, the latest first'),
  signedAs: z.string().nullable().describe('The entry of its own signed copy'),
  maySign: z.boolean().describe('Whether you can mark it as signed now'),
});
export type ReviewInRegister = z.infer<typeof ReviewInRegister>;

/** The caller has checked that the person may see it. */
export async function contractView(
  store: Store,
  person: Person,
  contract: Contract,
  { asOf, language }: { asOf: Day; language: Language },
): Promise<ContractView> {
  const { id, version, document, counterparty, owner, terms } = contract;
  const schedule = scheduleOf(terms, asOf, contract);
  const { state, startsOn, endsOn, noticeBy, renews, next, reviewOn, confirmed } = schedule;
  return {
    id,
    version,
    file: document.name,
    counterparty: counterparty?.name ?? null,
    counterpartyConfirmed: !!counterparty?.isConfirmed,
    owner: { id: owner.id, name: owner.name },
    role: contract.validator,
    asOf,
    state,
    startsOn,
    endsOn,
    noticeBy,
    renews,
    next,
    reviewOn,
    confirmed,
    terms,
    questions: schedule.questions.map(({ term, text }) => ({ term, text: translateMessage(language, text) })),
    working: workingText(schedule, language),
    amendments: contract.amendments.map(({ document: { name }, addedBy, addedAt }) => ({
      file: name,
      addedBy,
      addedAt,
    })),
    reviews: contract.reviews.map(({ signedCopy: _, ...review }) => review),
    deviations: await deviationsOf(store, contract),
    warnings: filesOf(contract).flatMap(({ warnings }) => warnings.map((one) => noticeOf(one, language))),
    mayChange: mayChange(person, contract),
  };
}

export function importedFiles(items: ContractImport['items'], language: Language): ImportView['files'] {
  return items.map(({ name: file, outcome = { state: 'waiting' } as const }) =>
    outcome.state === 'failed'
      ? { file, state: outcome.state, error: noticeOf(outcome.failure, language) }
      : { file, ...outcome },
  );
}
