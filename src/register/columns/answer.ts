import { z } from 'zod';
import type { Log } from '../../base/log.ts';
import { readPackageFile } from '../../base/package-file.ts';
import { fill } from '../../base/text.ts';
import { Bundle, renumbered } from '../../documents/bundle.ts';
import { expandCitations } from '../../documents/citation.ts';
import { passagesFor } from '../../documents/question-search.ts';
import { SourceCheck } from '../../documents/sources/check.ts';
import { DECIDED_ANSWERS, type ColumnAnswer, type ContractColumn } from '../../domain/contract-column.ts';
import { filesOf, type Contract } from '../../domain/contract.ts';
import { estimateTokens, type Caller, type Model, type ModelRequirements } from '../../domain/model.ts';
import type { Router } from '../../router/router.ts';
import { withinContext } from '../../router/within-context.ts';
import type { Store } from '../../store/store.ts';
import { translatorFor } from '../../texts/index.ts';
import { LANGUAGE_NAMES } from '../../workflows/steps/prompts.ts';

/** Answers a column's question for one entry. A model gives ids, and code fills in the quotes. */

export interface AnswerDeps {
  store: Store;
  router: Router;
  log: Log;
}

type Finding = Pick<ColumnAnswer, 'kind' | 'text' | 'evidence' | 'isPartial'>;

const PROMPT = readPackageFile('prompts/register/column.md').trim();
const ANSWER_TOKENS = 300;
/** Room for the answer's schema, and for an answer that is longer than expected. */
const SPARE_TOKENS = 900;
const MOST_FOUND = 3;

const Reply = z.object({
  passages: z.array(z.string()),
  answer: z.enum([...DECIDED_ANSWERS, 'unclear']),
  text: z.string(),
});

export async function answerFor(
  deps: AnswerDeps,
  column: ContractColumn,
  contract: Contract,
  caller: Caller,
): Promise<Finding> {
  const bundle = await bundleOf(deps.store, contract);
  return (await deps.router.isConnected())
    ? askModel(deps, column, bundle, caller)
    : search(deps, column, bundle, caller);
}

async function bundleOf({ documents }: Store, contract: Contract): Promise<Bundle> {
  const sources: Bundle['sources'] = [];
  let before = 0;
  for (const { document } of filesOf(contract)) {
    const reading = renumbered(await documents.reading(document), before);
    sources.push({ ref: `d${sources.length + 1}`, name: document.name, reading });
    before += reading.passages.length;
  }
  return new Bundle(sources);
}

async function askModel(
  { router }: AnswerDeps,
  column: ContractColumn,
  bundle: Bundle,
  caller: Caller,
): Promise<Finding> {
  const { question, language } = column;
  const system = fill(PROMPT, { language: LANGUAGE_NAMES[language] });
  const reserved = estimateTokens(system + question) + SPARE_TOKENS;
  const tokens = estimateTokens(bundle.excerpt(question, Infinity).text) + reserved;
  const need: ModelRequirements = { axis: 'legal_complex', structured: true, tokens };
  const currentModel = (): Promise<Model> => router.modelFor(need, caller);
  return withinContext((await currentModel()).context, currentModel, async (context) => {
    const { text, read } = bundle.excerpt(question, context - reserved);
    const { value } = await router.ask(
      {
        need,
        name: 'column',
        schema: Reply,
        temperature: 0,
        answerTokens: ANSWER_TOKENS,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: `${text}\n\nThe question: ${question}` },
        ],
      },
      caller,
    );
    return { ...checked(value, column, bundle), isPartial: read < bundle.passages.length || bundle.hasUnreadPages };
  });
}

/** An answer that no passage backs is not given as one. */
function checked(
  reply: z.infer<typeof Reply>,
  { question, language }: ContractColumn,
  bundle: Bundle,
): Omit<Finding, 'isPartial'> {
  const say = translatorFor(language);
  const { text, quoted } = new SourceCheck(bundle.passages, language).check(reply.text, [question]);
  const evidence = bundle.evidence([...reply.passages.flatMap((id) => /p\d+/.exec(id) ?? []), ...quoted], say);
  const unbacked = reply.answer === 'no' && reply.passages.length === 0 ? 'silent' : 'unclear';
  return {
    kind: evidence.length > 0 || reply.answer === 'silent' ? reply.answer : unbacked,
    text: expandCitations(text, (id) => bundle.evidence([id], say)[0]?.citation),
    evidence,
  };
}

/** Without a model there is no answer, only the passages from which a person can give one. */
async function search(
  { router, log }: AnswerDeps,
  column: ContractColumn,
  bundle: Bundle,
  caller: Caller,
): Promise<Finding> {
  const found = await passagesFor(column.question, bundle.passages, async (texts) => {
    try {
      return (await router.embed(texts, caller)).vectors;
    } catch (error) {
      caller.signal.throwIfAborted();
      log.warn({ err: error, column: column.id }, 'a question was searched for by its words alone');
      return [];
    }
  });
  const ids = found.flatMap(({ id, kind }) => (kind === 'heading' ? [] : id)).slice(0, MOST_FOUND);
  const evidence = bundle.evidence(ids, translatorFor(column.language));
  return { kind: 'passages', text: '', evidence, isPartial: bundle.hasUnreadPages };
}
