import { Problem } from '../../base/problem.ts';
import type { Fault } from '../../documents/sources/marks.ts';
import { mendingRequest } from '../../documents/sources/mending.ts';
import { addUsage, type StructuredRequest } from '../../domain/model.ts';
import type { RoutedResult } from '../../router/router.ts';

/** The fields of a step's or a pleading's answer that hold prose about the document. Drafted wording is not among them. */
const PROSE_FIELDS = new Set(['reason', 'detail', 'summary', 'argument', 'conclusion']);

/**
 * Asks once more if the answer's prose fails the source check, and keeps the answer with fewer faults. Whichever is
 * kept still has to pass that check afterwards.
 */
export async function askWithMending<Answer>(
  question: StructuredRequest<Answer>,
  ask: (question: StructuredRequest<Answer>) => Promise<RoutedResult<Answer>>,
  faultsIn: (prose: string) => Fault[],
): Promise<RoutedResult<Answer>> {
  const first = await ask(question);
  const faults = proseIn(first.value).flatMap(faultsIn);
  if (faults.length === 0) return first;

  // The note ends the last message, so that a provider's prompt cache serves all that is before it.
  const messages = question.messages.map((one, index, all) =>
    index === all.length - 1 ? { ...one, content: `${one.content}\n\n${mendingRequest(faults, 'json')}` } : one,
  );
  const second = await ask({ ...question, messages }).catch((error: unknown) => {
    if (error instanceof Problem) return null;
    throw error;
  });
  if (!second) return first;
  const isBetter = proseIn(second.value).flatMap(faultsIn).length < faults.length;
  return { ...(isBetter ? second : first), usage: addUsage(first.usage, second.usage) };
}

function proseIn(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return PROSE_FIELDS.has(field) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => proseIn(item, field));
  return Object.entries(value ?? {}).flatMap(([name, inner]) => proseIn(inner, name));
}
