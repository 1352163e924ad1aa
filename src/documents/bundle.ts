import MiniSearch from 'minisearch';
import type { Evidence } from '../domain/finding.ts';
import { estimateTokens } from '../domain/model.ts';
import { contractTermsOf, hasUnreadParts, promptLineOf, type ParsedDocument, type Passage } from '../domain/passage.ts';
import type { RetrievedPassage } from '../domain/turn.ts';
import type { Say } from '../texts/index.ts';
import { evidenceFrom } from './citation.ts';
import { WORD_SEARCH } from './search.ts';

export interface BundleDocument {
  /** What models call it: `d1`. */
  ref: string;
  name: string;
  reading: ParsedDocument;
}

/** Room for the tag around a document, with its name. */
const DOCUMENT_TAG_TOKENS = 80;

/** Gives a document's passages the ids that follow `before` others, so that no two documents share one. */
export function renumbered(reading: ParsedDocument, before: number): ParsedDocument {
  return {
    ...reading,
    passages: reading.passages.map((passage, index) => ({ ...passage, id: `p${before + index + 1}` })),
  };
}

/** The documents that an agent can read and cite. */
export class Bundle {
  readonly sources: BundleDocument[];
  readonly passages: Passage[];
  readonly #byId: Map<string, { passage: Passage; name: string | null }>;

  constructor(sources: BundleDocument[], found: RetrievedPassage[] = []) {
    const own = sources.flatMap(({ name, reading }) =>
      contractTermsOf(reading.passages).map((passage) => ({ passage, name: sources.length > 1 ? name : null })),
    );
    this.sources = sources;
    const others = found.map(({ passage, name, shortName = name }) => ({ passage, name: shortName }));
    this.#byId = new Map([...own, ...others].map((one) => [one.passage.id, one]));
    this.passages = [...this.#byId.values()].map(({ passage }) => passage);
  }

  get hasUnreadPages(): boolean {
    return this.sources.some(({ reading }) => hasUnreadParts(reading));
  }

  /** The quotes for those ids that exist. A citation names its document, unless that is the only one. */
  evidence(ids: string[], say: Say): Evidence[] {
    return [...new Set(ids)].flatMap((id) => {
      const found = this.#byId.get(id);
      if (!found) return [];
      const evidence = evidenceFrom(found.passage, say);
      return [found.name ? { ...evidence, citation: `${found.name}, ${evidence.citation}` } : evidence];
    });
  }

  /** The documents as a model reads them: whole if they fit, else the passages that best match the question. */
  excerpt(question: string, tokens: number): { text: string; read: number } {
    const sizeOf = (passage: Passage): number => estimateTokens(promptLineOf(passage));
    let room = tokens - this.sources.length * DOCUMENT_TAG_TOKENS;
    const fits = this.passages.reduce((sum, passage) => sum + sizeOf(passage), 0) <= room;
    const shown = new Set(
      (fits ? this.passages : this.#ranked(question)).filter((passage) => (room -= sizeOf(passage)) >= 0),
    );

    const texts = this.sources.map(({ ref, name, reading }) => {
      const own = contractTermsOf(reading.passages);
      const lines = own.filter((passage) => shown.has(passage)).map(promptLineOf);
      const isWhole = lines.length === own.length && !hasUnreadParts(reading);
      const named = JSON.stringify(name).replaceAll('<', '‹');
      return `<document id="${ref}" name=${named} shown="${isWhole ? 'whole' : 'in part'}">\n${lines.join('')}</document>`;
    });
    return { text: texts.join('\n'), read: shown.size };
  }

  /** Best matches first, each with the next sentence, which may hold an exception. The rest follows in order. */
  #ranked(question: string): Passage[] {
    const index = new MiniSearch({ ...WORD_SEARCH, fields: ['text', 'heading', 'clause'], idField: 'at' });
    index.addAll(this.passages.map((passage, at) => ({ ...passage, at })));
    const hits = index
      .search(question.slice(0, 4000))
      .flatMap(({ id }) => this.passages.slice(Number(id), Number(id) + 2));
    return [...new Set([...hits, ...this.passages])];
  }
}
