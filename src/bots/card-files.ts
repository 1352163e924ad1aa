import { problem } from '../base/problem.ts';
import type { Store } from '../store/store.ts';

/** The conversation's documents of these ids, as a tool call names them. A card for several files stands for each. */
export async function filesOfCard(
  { conversations }: Store,
  conversation: string,
  ids: string[],
): Promise<{ ref: string; name: string }[]> {
  const documents = (await conversations.get(conversation))?.documents ?? [];
  const files = documents.flatMap(({ id, name }, at) => (ids.includes(id) ? [{ ref: `d${at + 1}`, name }] : []));
  if (files.length === 0) throw problem('run.no_document');
  return files;
}
