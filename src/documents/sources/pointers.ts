import type { LawIndex, LawLookup, StatuteReference } from '../../domain/law.ts';
import type { Passage } from '../../domain/passage.ts';
import type { CitablePassages } from './citable.ts';
import { hasCue } from './presentation.ts';
import { overlaps, stretchOf, type Stretch } from './quotations.ts';
import { referencesIn } from './references.ts';
import { statutesIn } from './statutes.ts';

/** Finds where a text points at a source: by a passage's id, a clause's number or a statute's article. */

export interface Pointer extends Stretch {
  /** None if it points at something that Nemo does not hold. */
  passages: Passage[];
}

/** One mention of a statute, with what the library says of each article that it lists. */
export interface StatuteMention extends Pointer {
  articles: (LawLookup & { reference: StatuteReference })[];
}

export interface Pointers {
  ids: Pointer[];
  clauses: (Pointer & { keys: string[] })[];
  statutes: StatuteMention[];
  all: Pointer[];
}

/** A clause's number points into `documents`, if there are any, and never at a statute or an earlier deal. */
export function pointersIn(text: string, passages: CitablePassages, law: LawIndex, documents = passages): Pointers {
  const numbered = documents.all.length > 0 ? documents : passages;
  const ids = [...text.matchAll(/\[(p\d+)\]/g)].map((match) => ({
    ...stretchOf(match),
    passages: [passages.withId(match[1] ?? '') ?? []].flat(),
  }));
  const byMention = Map.groupBy(statutesIn(text, law.acts), ({ start }) => start);
  const statutes = [...byMention.values()].map((references) => mentionOf(references, law));
  const clauses = referencesIn(text)
    .filter((reference) => !overlaps(reference, statutes))
    .map((reference) => ({ ...reference, passages: reference.keys.flatMap((key) => numbered.ofClause(key)) }));
  return { ids, clauses, statutes, all: [...ids, ...clauses, ...statutes] };
}

function mentionOf(references: StatuteReference[], law: LawIndex): StatuteMention {
  const [{ start, end } = { start: 0, end: 0 }] = references;
  const articles = references.map((reference) => ({ ...law.lookUp(reference), reference }));
  const passages = articles.flatMap((one) => (one.state === 'found' ? one.article.passages : []));
  return { start, end, articles, passages: passages.map(({ passage }) => passage) };
}

/** Whether words are given as the documents' own: by the citations right beside them, or else by what leads in. */
export function isSaidOfDocuments(
  beside: Pointer[],
  lead: { sentence: string; pointers: Pointer[] },
  documents: CitablePassages,
): boolean {
  const isOwn = ({ passages }: Pointer): boolean =>
    passages.length > 0 && passages.every(({ id }) => documents.withId(id));
  if (documents.all.length === 0) return false;
  if (beside.length > 0) return beside.every(isOwn);
  const { sentence, pointers } = lead;
  if (hasCue('elsewhere', sentence) || !pointers.every(isOwn)) return false;
  return hasCue('says', sentence) ? pointers.length > 0 || hasCue('document', sentence) : isBareLabel(lead);
}

/** "Clause 4.1:" */
function isBareLabel({ sentence, pointers }: { sentence: string; pointers: Pointer[] }): boolean {
  return pointers.length > 0 && /^(?:\S+ ){0,3}\S*: ?$/.test(sentence);
}

export function within<One extends Stretch>({ start, end }: Stretch, all: One[]): One[] {
  return all.filter((one) => one.start >= start && one.end <= end);
}
