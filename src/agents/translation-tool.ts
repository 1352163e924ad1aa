import { z } from 'zod';
import { idFrom } from '../base/hash.ts';
import { readPackageFile } from '../base/package-file.ts';
import { problem } from '../base/problem.ts';
import { Agent, LIMITS } from '../domain/agent.ts';
import type { ToolCall } from '../domain/model.ts';
import { languageName } from '../domain/translation-text.ts';
import { translationFileName, TranslationRequest } from '../domain/translation.ts';
import type { Run } from '../domain/turn.ts';
import { message, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { documentOf, DocumentRef, noDocument } from '../tools/documents.ts';
import { argumentsOf } from '../tools/registry.ts';
import { Refusal, tool, type Tool } from '../tools/tool.ts';
import { passagesToTranslate } from '../workflows/translation/selection.ts';
import { answerOf, startTask, tooDeep } from './delegation.ts';
import type { Parts } from './flow.ts';
import { loadRunInputs } from './run-inputs.ts';

const PROMPT = readPackageFile('prompts/translation/translator.md');

const TranslateArguments = TranslationRequest.extend({
  documents: z.array(DocumentRef).min(1).max(20).describe('One document, or all the files of one contract'),
});
type TranslateArguments = z.infer<typeof TranslateArguments>;

/** The call with which a button, a command or a plain sentence starts a translation, without asking a model. */
export function translationCall(request: TranslationRequest, documents: string[]): ToolCall {
  return { id: 'translate', name: 'translate', arguments: JSON.stringify({ ...request, documents }) };
}

export function translationTitle(into: Language, names: string[], language: Language): string {
  return translatorFor(language)('translation.task', {
    language: languageName(into, language),
    name: names.join(' + '),
  });
}

/** A translation assesses nothing, so it is also open where findings are withheld. */
export function translateTool(parts: Parts): Tool {
  const { tasks, turns } = parts.store;
  return tool({
    name: 'translate',
    description:
      'Translates clauses of a document, or all of it, into French, Dutch or English, and has code check the numbers, ' +
      'names and defined terms. The person gets the translation beside its original: a few clauses on a card, ' +
      'and more as a two-column Word file. It takes one delegation.',
    parameters: TranslateArguments,
    effect: 'read',
    whyUnavailable: (run) => tooDeep(run) ?? noDocument(run),
    async run(args, run) {
      const id = idFrom(run.key, 'task');
      const started = await tasks.get(id);
      if (started?.state === 'running') return { tasks: [] };
      if (started) {
        const { report, outcome } = answerOf(started);
        if (outcome?.type === 'translation' && outcome.translation.isFile)
          await turns.add(run.turn.id, { translations: { task: id, name: translationFileName(outcome.translation) } });
        return report;
      }

      const { documents: _, ...translation } = args;
      const { language } = run.turn;
      const files = await filesToTranslate(parts, run, args);
      const description = translationTitle(
        args.into,
        files.map(({ name }) => name),
        language,
      );
      if (!(await turns.takeDelegations(run.turn.id, [id], LIMITS.delegations))) {
        await turns.add(run.turn.id, { notes: message('undone.delegations', { description }) });
        throw new Refusal(`The limit of ${LIMITS.delegations} delegations is reached. Say that it was left undone.`);
      }
      const label = translatorFor(language)('translation.agent');
      const agent = Agent.parse({
        name: 'translator',
        label,
        prompt: PROMPT,
        axis: 'redac_pro',
        steps: 1,
        readOnly: true,
      });
      const documents = files.map(({ ref }) => ref);
      return startTask(parts, run, {
        id,
        call: run.key,
        agent,
        description,
        instruction: description,
        documents,
        pleaded: null,
        translation,
      });
    },
  });
}

/** A tool's failure is worded for a model. A person who asked directly is told in their own language, by this. */
export async function checkTranslationCall(parts: Parts, run: Run, call: ToolCall): Promise<void> {
  await filesToTranslate(parts, run, TranslateArguments.parse(argumentsOf(call)));
}

async function filesToTranslate(
  parts: Parts,
  run: Run,
  args: TranslateArguments,
): Promise<{ ref: string; name: string }[]> {
  const refs = args.documents.map((named) => documentOf(run, named).ref);
  const files = (await loadRunInputs(run, parts)).bundle.sources.filter(({ ref }) => refs.includes(ref));
  passagesToTranslate(files, args);
  if (!(await parts.router.isConnected())) throw problem('translation.no_model');
  return files;
}
