import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Person } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import type { Services } from '../../bots/services.ts';
import { DocumentKind } from '../../domain/document.ts';
import { ColumnMeaning, ImportChoices, WordField, type PendingImport } from '../../domain/rule-import.ts';
import { translateMessage, type Message } from '../../texts/index.ts';
import { Language } from '../../texts/language.ts';
import {
  checkRevision,
  DRAFT_TIMEOUT_MS,
  pendingImport,
  previewOf,
  readImport,
  saveImport,
  withChoices,
  withDrafts,
} from '../../workflows/rules/import/imports.ts';
import { checkEditor } from '../../workflows/rules/library.ts';
import { fileOf, Upload } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'books' | 'router' | 'read' | 'userLimiter'>;

const text = z.string();
const notes = z.array(z.object({ code: text, message: text }));

const ImportAnswer = z
  .object({
    id: text,
    revision: z.int(),
    name: text,
    kind: DocumentKind.optional(),
    kindBasis: z.enum(['stated', 'guessed', 'none']),
    isTaken: z.boolean().describe('Saving replaces the rules of a book with this name'),
    sheets: z.array(z.object({ name: text, isUsed: z.boolean() })),
    columns: z.array(z.object({ header: text, meaning: ColumnMeaning, basis: text, sample: text })),
    values: z.array(
      z.object({ field: WordField, word: text, meaning: text.optional(), options: z.array(text), basis: text }),
    ),
    rows: z.array(
      z.object({
        row: text,
        text,
        rule: z.record(text, z.unknown()).optional(),
        leftOut: z.enum(['hidden', 'struck', 'section', 'chosen']).optional(),
        defaults: z.array(text).describe('The fields that the file does not give'),
        origin: z
          .array(z.object({ id: text, text, clause: text.nullable(), page: z.int().nullable() }))
          .optional()
          .describe('The passages from which a model drafted the rule'),
      }),
    ),
    notes,
    mistakes: notes.describe('It cannot be saved while there is one'),
  })
  .meta({ id: 'RuleImport', description: 'What an import would save' });

export function ruleImportRoutes(deps: Deps, fallback: Language): Route[] {
  const query = z.object({ language: Language.default(fallback) });
  return [
    route({
      method: 'post',
      path: '/rule-imports',
      summary: 'Read a playbook and show what is understood, or have a model draft rules from it. Nothing is saved',
      accepts: ['multipart/form-data', 'application/json'],
      query,
      body: z.object({
        file: Upload.optional(),
        text: text.default('').describe('Cells, YAML or JSON, in place of a file'),
        draft: z.stringbool().default(false),
      }),
      answer: ImportAnswer,
      async handle({ person, body: { file, text: pasted, draft }, query: { language } }) {
        checkEditor(person);
        const id = randomUUID();
        const pending = { ...(await readImport(file ? await fileOf(file) : pasted, deps.read)), sender: person.id };
        if (!draft) return stored(deps, id, pending, language);
        await deps.userLimiter.spend(person, 'work');
        const caller = { agent: 'rules', subject: id, channels: [], signal: AbortSignal.timeout(DRAFT_TIMEOUT_MS) };
        return stored(deps, id, await withDrafts(deps, pending, caller), language);
      },
    }),
    route({
      method: 'post',
      path: '/rule-imports/{import}/choose',
      summary: 'Change an import’s name or kind, the meaning of columns and values, or which sheets and rows count',
      query,
      body: z.object({ ...ImportChoices.shape, name: text.optional() }),
      answer: ImportAnswer,
      async handle({ person, params: { import: id }, body, query: { language } }) {
        return stored(deps, id, await withChoices(deps, await importFor(deps, person, id), body), language);
      },
    }),
    route({
      method: 'post',
      path: '/rule-imports/{import}/save',
      summary: 'Save an import as a new version of its book: 422 if it has a mistake, or has changed since `revision`',
      body: z.object({ revision: z.int().default(0) }),
      answer: z.object({ name: text, version: z.int() }),
      async handle({ person, params, body }) {
        const pending = await importFor(deps, person, params.import);
        checkRevision(pending, body.revision);
        const { name, version } = await saveImport(deps, person, pending);
        return { name, version };
      },
    }),
  ];
}

/** An import that a card shows belongs to that conversation. */
async function importFor(deps: Deps, person: Person, id: string): Promise<PendingImport> {
  checkEditor(person);
  if (await deps.store.deliveries.get(id)) throw problem('rules.forbidden');
  return pendingImport(deps, id);
}

async function stored(
  deps: Deps,
  id: string,
  pending: PendingImport,
  language: Language,
): Promise<z.infer<typeof ImportAnswer>> {
  await deps.store.ruleBooks.savePendingImport(id, pending);
  const preview = await previewOf(deps, pending);
  const told = (messages: Message[]): z.infer<typeof notes> =>
    messages.map((one) => ({ code: one.code, message: translateMessage(language, one) }));
  return ImportAnswer.parse({
    ...preview,
    id,
    kind: preview.about.kind,
    rows: preview.entries,
    notes: told([...preview.notes, ...preview.entries.flatMap(({ warnings }) => warnings)]),
    mistakes: told(preview.mistakes),
  });
}
