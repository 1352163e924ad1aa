import { z } from 'zod';
import type { Person } from '../base/person.ts';
import { fieldProblem, problem } from '../base/problem.ts';
import { tidy } from '../base/text.ts';
import {
  contractOwnerOf,
  ContractRole,
  filesOf,
  LONGEST_NAME,
  type SignedFile,
  type Contract,
  type ContractOwner,
} from '../domain/contract.ts';
import type { Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { AccessDeps } from '../reviews/access.ts';
import type { ContractEvent } from '../store/contracts.ts';
import type { Store } from '../store/store.ts';
import { changeableContract } from './access.ts';
import { termsInForce } from './amendments.ts';
import { counterpartyNamed, reconsiderCounterparties } from './counterparty.ts';

export interface ChangeDeps extends AccessDeps {
  jobs: Jobs;
}

type Change = Partial<Omit<Contract, 'id' | 'version'>>;

const Named = z
  .string()
  .transform(tidy)
  .pipe(z.string().min(1, 'is empty').max(LONGEST_NAME, `is over ${LONGEST_NAME} characters`));

export const EntryChanges = z.object({
  owner: Named.optional().describe('An e-mail address, or the name of someone who was invited to the web pages'),
  counterparty: Named.optional(),
  role: ContractRole.optional().describe('The role that sees and keeps it'),
});
export type EntryChanges = z.infer<typeof EntryChanges>;

/** Applies a change to the entry as it now stands, for someone who may change it. Null changes nothing. */
export async function changeContract(
  deps: ChangeDeps,
  person: Person,
  id: string,
  event: Omit<ContractEvent, 'actor'>,
  changeOf: (current: Contract) => Change | null | Promise<Change | null>,
): Promise<Contract> {
  for (;;) {
    const current = await changeableContract(deps, person, id);
    const change = await changeOf(current);
    if (!change) return current;
    if (!(await deps.store.contracts.change(current, change, { ...event, actor: person.id }))) continue;
    await redraw(deps, id);
    return { ...current, ...change, version: current.version + 1 };
  }
}

/** Changes an entry's owner or role, or confirms or corrects its counterparty. */
export async function editContract(
  deps: ChangeDeps,
  person: Person,
  id: string,
  given: EntryChanges,
): Promise<Contract> {
  const { store } = deps;
  const fields = Object.entries(given).flatMap(([field, value]) => (value ? field : []));
  const event = { type: 'contract.changed', details: { field: fields.join() } } as const;
  const changed = await changeContract(deps, person, id, event, async (current) => {
    const validator = given.role ?? current.validator;
    if (validator !== current.validator && !person.roles.includes(current.validator))
      throw fieldProblem('role', 'contract.role_forbidden');
    const change: Change = {
      ...(validator !== current.validator && { validator }),
      ...(given.owner && { owner: await ownerNamed(store, person, given.owner) }),
      ...(given.counterparty && {
        counterparty: await confirmedCounterparty(store, person, current, given.counterparty),
      }),
    };
    return Object.keys(change).length > 0 ? change : null;
  });
  if (given.counterparty && person.roles.includes(changed.validator))
    await reconsiderCounterparties(store, changed, person.id);
  return changed;
}

/** Removes an entry with its files, or only the amendment that is in this place, from 1. */
export async function removeContract(
  deps: ChangeDeps,
  person: Person,
  id: string,
  { amendment, version }: { amendment?: number | undefined; version?: number | undefined },
): Promise<void> {
  const { store } = deps;
  const contract = await changeableContract(deps, person, id);
  if (amendment === undefined) {
    await store.contracts.remove(contract, { type: 'contract.removed', actor: person.id, details: {} });
    for (const file of filesOf(contract)) await deleteFile(store, file);
    return redraw(deps, id);
  }
  checkSeen(contract, version);
  const removed = fileAt(contract, amendment);
  const event = { type: 'contract.removed', details: { sha256: removed.document.sha256 } } as const;
  await changeContract(deps, person, id, event, (current) => {
    const amendments = current.amendments.filter(({ fingerprint }) => fingerprint !== removed.fingerprint);
    const reviews = current.reviews.filter(({ signedCopy }) => signedCopy !== removed.fingerprint);
    return { amendments, reviews, terms: termsInForce({ ...current, amendments }), editedIn: current.version + 1 };
  });
  await deleteFile(store, removed);
}

/** A reminder's draft may have brought the file into a conversation. */
async function deleteFile(store: ChangeDeps['store'], { document }: SignedFile): Promise<void> {
  await store.conversations.detachEverywhere(document);
  await store.documents.delete(document);
}

/** The amendment in this place, from 1, or else the contract's own file. */
export function fileAt(contract: Contract, amendment = 0): SignedFile {
  const file = filesOf(contract)[amendment];
  if (!file) throw problem('contract.amendment_not_found');
  return file;
}

/** Others' confirmations do not outdate what someone has seen, but a changed value does. */
export function checkSeen({ editedIn = 1, version: current }: Contract, version = current): void {
  if (version < editedIn || version > current) throw problem('contract.old_version');
}

export async function ownerNamed({ invitees }: Store, person: Person, named: string): Promise<ContractOwner> {
  const email = z.email().safeParse(named.toLowerCase()).data;
  if (named === person.name || (email && email === person.email)) return contractOwnerOf(person);
  if (email) return contractOwnerOf({ id: `email:${email}`, name: email, email });
  const invitee = await invitees.named(named);
  if (!invitee) throw fieldProblem('owner', 'input.owner_unknown');
  return contractOwnerOf(invitee);
}

/** A validator who names a company that is none of the parties says that the proposed party is that company. */
async function confirmedCounterparty(
  store: Store,
  person: Person,
  { counterparty: before, partyKeys, validator }: Contract,
  name: string,
): Promise<Contract['counterparty']> {
  const named = { ...(await counterpartyNamed(store, name, true)), name };
  const isParty = [named.key, ...named.aliases].some((key) => partyKeys.includes(key));
  const spelling = before && [before.key, ...before.aliases].find((key) => partyKeys.includes(key));
  const isAlias = !isParty && spelling && person.roles.includes(validator);
  return isAlias ? { ...named, aliases: [...named.aliases, spelling] } : named;
}
