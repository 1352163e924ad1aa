import type { z } from 'zod';
import { sha256 } from '../base/hash.ts';
import { problem } from '../base/problem.ts';
import type { BundleDocument } from '../documents/bundle.ts';
import { citationOf } from '../documents/citation.ts';
import { annexesLast } from '../documents/multi-file.ts';
import { escapeMarkdown } from '../documents/sources/markdown.ts';
import { addUsage, noUsage, type ChatMessage, type Model } from '../domain/model.ts';
import { contractTermsOf, isSameParagraph, type Passage } from '../domain/passage.ts';
import { checkedText } from '../domain/translation-text.ts';
import {
  passagesShownOf,
  translationFileName,
  type TranslatedPassage,
  type Translation,
  type TranslationRequest,
} from '../domain/translation.ts';
import type { Answer } from '../domain/turn.ts';
import { contextBesideReasoning } from '../router/reasoners.ts';
import type { RoutedResult } from '../router/router.ts';
import { withinContext } from '../router/within-context.ts';
import { message, translateMessage, translatorFor, type Message, type Say } from '../texts/index.ts';
import { JointActivity } from '../workflows/steps/joint-activity.ts';
import { TEMPERATURE } from '../workflows/steps/step-session.ts';
import { passagesToTranslate } from '../workflows/translation/selection.ts';
import { translate, type Rendering, type TranslatingModel } from '../workflows/translation/translate.ts';
import type { RunSession } from './run-session.ts';
import { runningAmong } from './stop-watcher.ts';

const MOST_PASSAGES_ON_CARD = 12;
/** One translation leaves room for other people's calls. */
const MOST_AT_ONCE = 8;

/** A translation's one step. Each call's answer is saved, so that a worker that takes over asks none of them again. */
export async function runTranslation(session: RunSession, request: TranslationRequest): Promise<RoutedResult<Answer>> {
  const { run, parts, caller, briefing } = session;
  const need = { axis: run.agent.axis, structured: true };
  const currentModel = (): Promise<Model> => parts.router.modelFor(need, caller);
  const model = await currentModel();
  if (model.embedded) throw problem('translation.no_model');

  const isWanted = async (): Promise<boolean> => (await runningAmong(parts.store, [run.path])).size === run.path.length;
  const saved = parts.store.windows.of(run.id, 'translation', isWanted);
  const activity = new JointActivity(caller.onActivity);
  const calls = new Map<string, RoutedResult<unknown>>();
  const modelWith = (context: number): TranslatingModel => ({
    context,
    capacity: async () => Math.min((await currentModel()).concurrency, MOST_AT_ONCE),
    onProgress: (done, total) => session.progress.update({ done, total }),
    async ask<Said>(name: string, task: string, schema: z.ZodType<Said>, answerTokens: number): Promise<Said> {
      const key = sha256(task);
      const earlier = await saved.find(key);
      const messages: ChatMessage[] = [
        { role: 'system', content: run.agent.prompt },
        { role: 'user', content: task },
      ];
      using call = activity.watchCall();
      const question = { need, name, messages, schema, temperature: TEMPERATURE, answerTokens };
      const result = earlier
        ? (JSON.parse(earlier) as RoutedResult<Said>)
        : await parts.router.ask(question, { ...caller, onActivity: call.onActivity });
      if (!earlier) await saved.save(key, JSON.stringify(result), context);
      calls.set(key, result);
      return result.value;
    },
  });

  const sources = annexesLast(briefing.bundle.sources);
  const chosen = passagesToTranslate(sources, request);
  const from = sources[0]?.reading.language ?? null;
  const input = {
    ...request,
    from,
    chosen,
    document: sources.flatMap(({ reading }) => contractTermsOf(reading.passages)),
  };
  const { renderings, glossary, warnings } = await withinContext(
    (await saved.context()) ?? contextBesideReasoning(model),
    currentModel,
    (context) => translate(input, modelWith(context)),
  );

  const say = translatorFor(run.turn.language);
  const isWhole = request.clauses.length === 0;
  const translation: Translation = {
    from,
    into: request.into,
    files: sources
      .map(({ name, reading }) => ({ name, passages: rowsOf(reading.passages, renderings, say) }))
      .filter(({ passages }) => passages.length > 0),
    glossary,
    warnings: [...sources.flatMap((source) => gapsIn(source, isWhole)), ...warnings],
    isFile: isWhole || chosen.length > MOST_PASSAGES_ON_CARD,
  };
  const results = [...calls.values()];
  const [last] = results.slice(-1);
  if (!last) throw problem('run.no_document');
  return {
    value: answerWith(translation, session),
    usage: results.map(({ usage }) => usage).reduce(addUsage, noUsage()),
    routed: { ...last.routed, warnings: results.flatMap(({ routed }) => routed.warnings) },
  };
}

function rowsOf(passages: Passage[], renderings: Map<string, Rendering>, say: Say): TranslatedPassage[] {
  return passages.flatMap((passage, at) => {
    const [rendering, previous] = [renderings.get(passage.id), passages[at - 1]];
    if (!rendering) return [];
    const { id, kind, label, text: original } = passage;
    const continues = !!previous && renderings.has(previous.id) && isSameParagraph(previous, passage);
    return [{ passage: id, kind, label, citation: citationOf(passage, say), continues, original, ...rendering }];
  });
}

/** What the file holds and the translation does not. */
function gapsIn({ reading }: BundleDocument, isWhole: boolean): Message[] {
  const isLeftOut = isWhole && contractTermsOf(reading.passages).length < reading.passages.length;
  return [...reading.warnings, ...(isLeftOut ? [message('translation.left_out')] : [])];
}

/** The parent is told what was found, and is not given the text, which it would only retype unchecked. */
function answerWith(translation: Translation, { run: { turn } }: RunSession): Answer {
  const say = translatorFor(turn.language);
  const warnings = translation.warnings.map((warning) => `⚠️ ${translateMessage(turn.language, warning)}`);
  const text = [checkedText(translation, say), ...warnings].map(escapeMarkdown).join('\n\n');
  const doubts = passagesShownOf(translation).flatMap(({ passage, doubts: own }) =>
    own.map((doubt) => `[${passage}] ${translateMessage('en', doubt)}`),
  );
  const delivery = translation.isFile
    ? `${translationFileName(translation)} will be sent with the answer.`
    : 'The person sees the translation on its card. Do not repeat it.';
  return {
    summary: { text, evidence: [] },
    report: [delivery, text, ...doubts].join('\n'),
    outcome: { type: 'translation', translation },
  };
}
