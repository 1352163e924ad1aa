import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { createContext, useState } from 'react';
import { post, queries } from '../api.ts';
import { useDrafts } from '../drafts.ts';
import type { Edit } from './edit.ts';
import type { QuoteSelection, Review } from './types.ts';

export interface Editing {
  open: (edit: Edit) => void;
  /** Shows the document's text, where sentences are selected for that finding. */
  showText: (choice: QuoteSelection) => void;
  addFinding: (quotes: string[]) => void;
}

/** Null for someone who may not correct the version on the page. */
export const EditingContext = createContext<Editing | null>(null);

/** It stays pending until the page shows the outcome, so that the next correction starts from that version. */
export function useCorrection({ id, version }: Review, action = 'correct'): UseMutationResult<null, Error, object> {
  return useMutation({
    mutationFn: (fields: object) => post(`/reviews/${id}/${action}`, { version, ...fields }),
    onSettled: () => queries.invalidateQueries(),
  });
}

/** The amendment whose editor is open. It opens again after a reload, or a look at an earlier version. */
export function useOpenEdit({ id, latest }: Review): [Edit | null, (edit: Edit | null) => void] {
  const draft = useDrafts()([id, 'editor']);
  const [edit, setEdit] = useState(() => JSON.parse(draft.read()['edit'] ?? 'null') as Edit | null);
  const open = (next: Edit | null): void => {
    draft.note('edit', JSON.stringify(next), 'null');
    setEdit(next);
  };
  return [latest ? null : edit, open];
}
