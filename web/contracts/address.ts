import { useSearchParams } from 'wouter';
import type { ContractQuery } from '../../src/domain/contract-query.ts';

export type Field = keyof ContractQuery;

/** The page's query lives in its address, so that it can be bookmarked, sent, and linked to from a chat. */
export interface Address {
  /** The query, as the server takes it. */
  conditions: string;
  offset: number;
  get: (field: Field) => string;
  /** An empty value removes its condition. Any change goes back to the first page. */
  set: (changes: Partial<Record<Field, string>>) => void;
  goTo: (offset: number) => void;
  clear: () => void;
}

export function useAddress(): Address {
  const [search, setSearch] = useSearchParams();
  const conditions = [...search].filter(([name]) => name !== 'offset');
  return {
    conditions: new URLSearchParams(conditions).toString(),
    offset: Number(search.get('offset') ?? 0),
    get: (field) => search.get(field) ?? '',
    set(changes) {
      // A delayed change must not undo one that was made meanwhile, so it starts from the address as it is now.
      const now = Object.fromEntries(new URLSearchParams(location.search));
      const next = Object.entries({ ...now, offset: '', ...changes }).filter(([, value]) => value);
      setSearch(new URLSearchParams(next), { replace: true });
    },
    goTo: (offset) => setSearch(new URLSearchParams([...conditions, ['offset', String(offset)]])),
    clear: () => setSearch({}),
  };
}
