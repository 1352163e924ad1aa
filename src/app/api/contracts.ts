import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Person } from '../../base/person.ts';
import type { Services } from '../../bots/services.ts';
import { ContractTermName, Day } from '../../domain/contract-terms.ts';
import type { Contract } from '../../domain/contract.ts';
import { dayOf } from '../../domain/days.ts';
import { reachOf, visibleContract } from '../../register/access.ts';
import { editContract, EntryChanges, fileAt, removeContract } from '../../register/change.ts';
import { signedBefore } from '../../register/concessions.ts';
import { confirmTerms, correctTerm, TermCorrection } from '../../register/confirm.ts';
import { AddOptions, requestFrom, startImport, visibleImport } from '../../register/import.ts';
import { maySign } from '../../register/signed-copy.ts';
import { ContractView, contractView, importedFiles, ImportView, ReviewInRegister } from '../../register/view.ts';
import { readableReview } from '../../reviews/access.ts';
import { filesIn, isArchive } from '../../reviews/batch.ts';
import { Language } from '../../texts/language.ts';
import { AuditAnswer } from './answers.ts';
import { download, fileOf, Upload, Uploads } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'jobs' | 'directory' | 'gate'>;

const Version = z.int().min(1).describe('The version that you saw');
const Amendment = z.coerce.number().int().min(1).optional().describe('An amendment’s place in `amendments`, from 1');
const InLanguage = z.object({ language: Language.optional().describe('Of the working, questions and warnings') });
const Started = z.object({ id: z.string() });

/** Routes that add contracts to the register, and show and change one entry. */
export function contractRoutes(deps: Deps, fallback: Language): Route[] {
  const { store } = deps;
  const shown = (
    person: Person,
    contract: Contract,
    query: { language?: Language; asOf?: Day },
  ): Promise<ContractView> =>
    contractView(store, person, contract, {
      asOf: query.asOf ?? dayOf(new Date()),
      language: query.language ?? contract.language,
    });
  const changing = { method: 'post', query: InLanguage, answer: ContractView } as const;
  const importing = {
    method: 'post',
    answer: Started,
    location: ({ id }: z.infer<typeof Started>) => `/contract-imports/${id}`,
  } as const;

  return [
    route({
      ...importing,
      path: '/contracts',
      summary: 'Add each file, or each file in a ZIP, to the register',
      body: AddOptions.omit({ review: true }).extend({ files: Uploads, language: Language.optional() }),
      accepts: ['multipart/form-data'],
      async handle({ person, body: { files: uploads, language = fallback, ...options } }) {
        const files = (await Promise.all(uploads.map(fileOf))).flatMap((one) => (isArchive(one) ? filesIn(one) : one));
        const id = randomUUID();
        await startImport(deps, { id, request: await requestFrom(store, person, language, options) }, files);
        return { id };
      },
    }),
    route({
      ...importing,
      path: '/reviews/{id}/sign',
      summary: 'Mark a validated review as signed, and add the signed copy to the register',
      body: AddOptions.omit({ review: true, role: true }).extend({ file: Upload, language: Language.optional() }),
      accepts: ['multipart/form-data'],
      async handle({ person, params, body: { file, language = fallback, ...options } }) {
        const request = await requestFrom(store, person, language, { ...options, review: params.id });
        const id = randomUUID();
        await startImport(deps, { id, request }, [await fileOf(file)]);
        return { id };
      },
    }),
    route({
      method: 'get',
      path: '/contract-imports/{id}',
      summary: 'See what has become of the files that you added',
      answer: ImportView,
      async handle({ person, params }) {
        const { id, items, request } = await visibleImport(deps, person, params.id);
        const done = items.filter(({ outcome }) => outcome).length;
        return { id, done, total: items.length, files: importedFiles(items, request.language) };
      },
    }),
    route({
      method: 'get',
      path: '/contracts/{id}',
      summary: 'Get an entry, with each term’s quote and the working of its dates',
      query: InLanguage.extend({ asOf: Day.optional() }),
      answer: ContractView,
      handle: async ({ person, params, query }) => shown(person, await visibleContract(deps, person, params.id), query),
    }),
    route({
      ...changing,
      path: '/contracts/{id}/confirm',
      summary: 'Confirm terms as they stand: 409 if a value has changed since that version',
      body: z.object({ version: Version, terms: z.array(ContractTermName).min(1) }),
      handle: async ({ person, params, query, body }) =>
        shown(person, await confirmTerms(deps, person, params.id, body), query),
    }),
    route({
      ...changing,
      path: '/contracts/{id}/correct',
      summary: 'Correct a term, or give one that is unknown',
      body: TermCorrection.extend({ version: Version }),
      handle: async ({ person, params, query, body }) =>
        shown(person, await correctTerm(deps, person, params.id, body), query),
    }),
    route({
      ...changing,
      path: '/contracts/{id}/edit',
      summary: 'Change an entry’s owner or role, or confirm or correct its counterparty',
      body: EntryChanges,
      handle: async ({ person, params, query, body }) =>
        shown(person, await editContract(deps, person, params.id, body), query),
    }),
    route({
      method: 'post',
      path: '/contracts/{id}/remove',
      summary: 'Remove an entry with its files, or one of its amendments',
      body: z.object({ amendment: Amendment, version: Version.optional() }),
      answer: z.object({ id: z.string() }),
      async handle({ person, params: { id }, body }) {
        await removeContract(deps, person, id, body);
        return { id };
      },
    }),
    route({
      method: 'get',
      path: '/contracts/{id}/original',
      summary: 'Download the signed file, or that of an amendment',
      query: z.object({ amendment: Amendment }),
      async handle({ person, params, query }) {
        const { document } = fileAt(await visibleContract(deps, person, params.id), query.amendment);
        const name = document.format === 'several' ? `${document.name}.zip` : document.name;
        return download({ name, type: 'application/octet-stream', bytes: await store.documents.original(document) });
      },
    }),
    route({
      method: 'get',
      path: '/contracts/{id}/audit',
      summary: 'List an entry’s audit events',
      answer: AuditAnswer,
      handle: async ({ person, params }) => store.audit.of((await visibleContract(deps, person, params.id)).id),
    }),
    route({
      method: 'get',
      path: '/reviews/{id}/contracts',
      summary: 'What we have already signed with this review’s counterparty, and what we conceded',
      answer: ReviewInRegister,
      async handle({ person, params }) {
        const review = await readableReview(deps, person, params.id);
        const [reach, signed] = await Promise.all([reachOf(deps, person), store.contracts.signedFrom(review.id)]);
        return {
          contracts: await signedBefore(store, review, reach, dayOf(new Date())),
          signedAs: (signed && (await store.contracts.get(signed.id, reach))?.id) ?? null,
          maySign: !signed && review.stage.state === 'validated' && maySign(person, review),
        };
      },
    }),
  ];
}
