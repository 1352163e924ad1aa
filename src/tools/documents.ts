import { z } from 'zod';
import type { Attachment, Run } from '../domain/turn.ts';
import { Refusal } from './tool.ts';

/** A chat without threads never ends, so only its latest documents stay in view. */
export const MOST_DOCUMENTS = 20;

export const DocumentRef = z.string().describe('A document’s id, such as d1');

/** Gives each document the id that models use (d1, d2, …). A task sees only the documents that it was given. */
export function documentsOf({ turn, task }: Pick<Run, 'turn' | 'task'>): (Attachment & { ref: string })[] {
  return turn.documents
    .map((document, index) => ({ ...document, ref: `d${index + 1}` }))
    .slice(-MOST_DOCUMENTS)
    .filter(({ ref }) => task?.documents.includes(ref) ?? true);
}

/** The ids that the reviews of the documents in view would have, the oldest first. */
export function reviewIdsOf(documents: Attachment[]): string[] {
  const ids = documents.slice(-MOST_DOCUMENTS).flatMap(({ id, partOf }) => (partOf ? [id, partOf] : [id]));
  return ids.filter((id, index) => ids.lastIndexOf(id) === index);
}

/** By its id or its name, or the latest if none is named. */
export function documentOf(run: Run, named: string | undefined): Attachment & { ref: string } {
  const documents = documentsOf(run);
  const found = documents.findLast(({ ref, name }) => !named || named === ref || named === name);
  if (found) return found;
  throw new Refusal(`There is no such document. You have: ${documents.map(({ ref }) => ref).join(', ') || 'none'}.`);
}

export function noDocument(run: Run): string | null {
  return documentsOf(run).length === 0 ? 'There is no document in this conversation.' : null;
}
