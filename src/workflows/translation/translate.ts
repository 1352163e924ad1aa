import { z } from 'zod';
import { readPackageFile } from '../../base/package-file.ts';
import { runSideBySide } from '../../base/side-by-side.ts';
import { fill, shorten, tidy } from '../../base/text.ts';
import { estimateTokens } from '../../domain/model.ts';
import { promptLineOf, type Passage } from '../../domain/passage.ts';
import type { GlossaryEntry, TranslationRequest } from '../../domain/translation.ts';
import { message, translateMessage, type Message } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { asData, jsonLines, LANGUAGE_NAMES } from '../steps/prompts.ts';
import { doubtsOn, withoutInventions, type CheckInput } from './check.ts';
import { candidatesIn, entriesUsedIn, namesIn, type Candidate } from './glossary.ts';

/** Settles the terms first, so that parts that are translated side by side agree. Then translates, checks and mends. */

export interface TranslatingModel {
  context: number;
  ask<Answer>(name: string, task: string, schema: z.ZodType<Answer>, answerTokens: number): Promise<Answer>;
  /** How many calls may run at once. */
  capacity(): Promise<number>;
  onProgress(done: number, total: number): void;
}

export interface TranslationInput extends Pick<TranslationRequest, 'into' | 'terms'> {
  from: Language | null;
  /** All of the document, in which the terms are defined. */
  document: Passage[];
  chosen: Passage[];
}

export interface Rendering {
  text: string;
  doubts: Message[];
}

const [TERMS, PASSAGES, MEND] = ['terms', 'passages', 'mend'].map((name) =>
  readPackageFile(`prompts/translation/${name}.md`).trim(),
) as [string, string, string];

/** Models skip sentences in a longer part, however large their context. */
const MOST_PART_TOKENS = 2500;
/** The instructions, the terms and the passage before the part. */
const OVERHEAD_TOKENS = 1200;
/** A part stands once in the prompt and once more when it is mended, and its answer is longer than it. */
const CONTEXT_TO_PART = 4;
const ANSWER_TO_PART = 1.5;
const TOKENS_AN_ITEM = 15;
const LONGEST_EXAMPLE = 240;

const Terms = z.object({
  terms: z.array(
    z.object({ words: z.string(), kind: z.enum(['term', 'name', 'town', 'other']), translation: z.string() }),
  ),
});
const Passages = z.object({ translations: z.array(z.object({ id: z.string(), text: z.string() })) });

export async function translate(
  input: TranslationInput,
  model: TranslatingModel,
): Promise<{ renderings: Map<string, Rendering>; glossary: GlossaryEntry[]; warnings: Message[] }> {
  const { document, chosen } = input;
  const room = Math.min(MOST_PART_TOKENS, (model.context - OVERHEAD_TOKENS) / CONTEXT_TO_PART);
  const known = [...input.terms.map((term): GlossaryEntry => ({ kind: 'term', ...term })), ...namesIn(chosen)];
  const candidates = candidatesIn(document, chosen).filter(
    ({ words }) => !known.some(({ original }) => original === words),
  );
  const lists = inParts(candidates, room * 2, (candidate) => JSON.stringify(exampleOf(candidate)));
  const parts = inParts(chosen, room, promptLineOf);
  let done = 0;
  const step = (): void => model.onProgress((done += 1), lists.length + parts.length);

  // The lists go one after another, since each must agree with those before it.
  const settled = [...known];
  for (const list of lists) {
    settled.push(...(await settleTerms(list, settled, input, model)));
    step();
  }
  const glossary = settled.filter(
    (entry, at) => settled.findIndex(({ original }) => original === entry.original) === at,
  );

  const renderings = new Map<string, Rendering>();
  const jobs = parts.map((part) => async (): Promise<void> => {
    for (const [id, rendering] of await translatePart(part, { ...input, glossary }, model))
      renderings.set(id, rendering);
    step();
  });
  await runSideBySide(jobs, () => model.capacity());
  return { renderings, glossary, warnings: glossaryWarnings(candidates, glossary) };
}

function inParts<Item>(items: Item[], tokens: number, textOf: (item: Item) => string): Item[][] {
  const parts: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = estimateTokens(textOf(item)) + TOKENS_AN_ITEM;
    if (size > room) {
      parts.push([]);
      room = tokens;
    }
    parts.at(-1)?.push(item);
    room -= size;
  }
  return parts;
}

/** The words around its first use. */
function exampleOf({ words, sentence }: Candidate): { words: string; usedIn: string } {
  const start = Math.max(sentence.indexOf(words) - LONGEST_EXAMPLE / 3, 0);
  return { words, usedIn: shorten(sentence.slice(start), LONGEST_EXAMPLE).toWellFormed() };
}

async function settleTerms(
  list: Candidate[],
  settled: GlossaryEntry[],
  { into }: TranslationInput,
  model: TranslatingModel,
): Promise<GlossaryEntry[]> {
  const related = entriesUsedIn(list.map(({ words }) => words).join('\n'), settled);
  const task = fill(TERMS, {
    into: LANGUAGE_NAMES[into],
    settled: jsonLines(related),
    list: jsonLines(list.map(exampleOf)),
  });
  const { terms } = await model.ask('glossary', task, Terms, 100 + list.length * 2 * TOKENS_AN_ITEM);
  return list.flatMap(({ words: original, isDefined }): GlossaryEntry[] => {
    const said = terms.find(({ words }) => tidy(words) === original);
    const kind = isDefined && said?.kind !== 'name' ? 'term' : (said?.kind ?? 'other');
    const translation = kind === 'name' ? original : tidy(said?.translation ?? '');
    const isUsable = translation && translation === withoutInventions(translation, original, into);
    return kind !== 'other' && isUsable ? [{ kind, original, translation }] : [];
  });
}

/** Two defined terms with one rendering could no longer be told apart. A singular and its plural are one term. */
function glossaryWarnings(candidates: Candidate[], glossary: GlossaryEntry[]): Message[] {
  const defined = candidates.filter(({ isDefined }) => isDefined).map(({ words }) => words);
  const unsettled = defined.filter((words) => !glossary.some(({ original }) => original === words));
  const entries = glossary.filter(({ original }) => defined.includes(original));
  const merged = [...Map.groupBy(entries, ({ translation }) => translation)].filter(([, same]) =>
    same.some(({ original }) => entriesUsedIn(original, same.slice(0, 1)).length === 0),
  );
  return [
    ...(unsettled.length > 0 ? [message('translation.unsettled', { terms: unsettled.join(', ') })] : []),
    ...merged.map(([other, same]) =>
      message('translation.merged', { terms: same.map(({ original }) => original).join(', '), other }),
    ),
  ];
}

/** The passages that fail a check are asked for once more. A second try is kept only if it fails fewer checks. */
async function translatePart(
  part: Passage[],
  input: TranslationInput & CheckInput,
  model: TranslatingModel,
): Promise<Map<string, Rendering>> {
  const renderings = await render(part, '', input, model);
  const failing = part.filter(({ id }) => renderings.get(id)?.doubts.length);
  if (failing.length > 0) {
    const faults = failing.map(({ id }) => {
      const { text = '', doubts = [] } = renderings.get(id) ?? {};
      return { id, yours: text, faults: doubts.map((doubt) => translateMessage('en', doubt)) };
    });
    for (const [id, mended] of await render(
      failing,
      `\n\n${fill(MEND, { faults: jsonLines(faults) })}`,
      input,
      model,
    )) {
      const first = renderings.get(id);
      if (mended.text && (!first?.text || mended.doubts.length < first.doubts.length)) renderings.set(id, mended);
    }
  }
  for (const { id, text: original } of failing) {
    const { text = '', doubts = [] } = renderings.get(id) ?? {};
    renderings.set(id, { text: withoutInventions(text, original, input.into), doubts });
  }
  return renderings;
}

async function render(
  part: Passage[],
  ending: string,
  input: TranslationInput & CheckInput,
  model: TranslatingModel,
): Promise<Map<string, Rendering>> {
  const { document, into, glossary } = input;
  // Code carries the clause numbers over, so the model is not shown them.
  const passages = part.map((passage) => promptLineOf({ ...passage, clause: null, file: '' })).join('');
  const before = document[document.findIndex(({ id }) => id === part[0]?.id) - 1]?.text ?? '';
  const task = fill(PASSAGES, {
    into: LANGUAGE_NAMES[into],
    glossary: jsonLines(entriesUsedIn(passages, glossary)),
    before: asData(shorten(before, LONGEST_EXAMPLE)),
    passages,
  });
  const answerTokens = Math.ceil(estimateTokens(passages) * ANSWER_TO_PART) + (part.length + 2) * TOKENS_AN_ITEM;
  const { translations } = await model.ask('translation', task + ending, Passages, answerTokens);
  const byId = Map.groupBy(translations, ({ id }) => id.replace(/^\[|\]$/g, ''));
  return new Map(
    part.map(({ id, text: original }) => {
      const text = tidy([...new Set(byId.get(id)?.map((said) => said.text))].join(' '));
      return [id, { text, doubts: doubtsOn(original, text, input) }];
    }),
  );
}
