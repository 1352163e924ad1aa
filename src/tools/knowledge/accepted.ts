import { wordsOf, WORD_SEARCH } from '../../documents/search.ts';
import { rankFindings } from '../../domain/standing.ts';
import type { RetrievedPassage, Turn } from '../../domain/turn.ts';
import type { KnowledgeEntry } from '../../store/knowledge-entries.ts';
import type { Store } from '../../store/store.ts';
import { basesFor } from './bases.ts';
import { findingsAsPassages, retrievedFrom } from './passages.ts';

/** Finds what lawyers accepted from a party before. It takes no tool and no embedding, so it works in both modes. */

export interface Acceptances {
  document: string;
  parties: string[];
  validatedOn: string;
  advice: string | undefined;
  /** Each accepted deviation, followed by the clauses that it is about. */
  found: RetrievedPassage[];
}

const MOST_REVIEWS = 5;
const MOST_CLAUSES = 3;
const ASKS_FOR_PRECEDENT =
  /accept|agreed|conced|concession|deviat|preced|précéd|before|earlier|last time|previous|concéd|convenu|dérog|écart|auparavant|dernière fois|aanvaard|akkoord|afwijk|toege(?:st|g)|afgesproken|eerder|vorige/i;
const LEGAL_FORM =
  /^(?:s|a|n|v|b|sa|nv|bv|srl|sprl|bvba|cvba|sc|sas|sarl|asbl|vzw|gmbh|ag|ltd|limited|inc|llc|llp|plc|corp|corporation)$/;

export function asksForPrecedent(question: string): boolean {
  return ASKS_FOR_PRECEDENT.test(question);
}

/** The latest first, among the validated reviews that `rag_search` would find here. `parties` are the document's. */
export async function acceptancesFor(
  store: Store,
  turn: Turn,
  question: string,
  parties: string[],
): Promise<Acceptances[]> {
  const [entries, { localChannels }] = await Promise.all([
    store.entries.where({ bases: { $in: basesFor(turn.requester, turn.channel) }, kind: 'review' }),
    store.policy.get(),
  ]);
  const readable = entries.filter(({ origin }) => turn.localTo || !localChannels.includes(origin ?? ''));
  const matching = new Map(withParty(readable, question, parties).map((entry) => [entry.id, entry]));
  const all: Acceptances[] = [];
  const versions = await store.reviews.latestValidated([...matching.keys()], MOST_REVIEWS);
  for await (const { review, rows } of store.reviews.withFindings(versions)) {
    const [entry, { stage }] = [matching.get(review.id), review];
    if (!entry || stage.state !== 'validated') continue;
    const { passages } = await store.documents.reading(review.document);
    const findings = findingsAsPassages(review, rows, entry.parties ?? []);
    const found = rankFindings(rows).rows.flatMap(({ accepted, evidence }, index) => {
      const clauses = passages.filter(({ id }) => evidence.some(({ passage }) => passage === id));
      return accepted ? [...findings.slice(index, index + 1), ...clauses.slice(0, MOST_CLAUSES)] : [];
    });
    all.push({
      document: entry.name,
      parties: entry.parties ?? [],
      validatedOn: stage.at.toISOString().slice(0, 10),
      advice: stage.advice,
      found: found.map((passage) => retrievedFrom({ ...entry, version: review.version }, passage)),
    });
  }
  return all;
}

/**
 * Those with a party that the question names, or else with the document's other party. Nothing says which party is our
 * own firm, so an entry must have all of the document's parties, or one that most entries lack.
 */
export function withParty<Entry extends Pick<KnowledgeEntry, 'parties'>>(
  entries: Entry[],
  question: string,
  parties: string[],
): Entry[] {
  const namesOf = (entry: Entry): string[] => (entry.parties ?? []).map(plainName);
  const asked = ` ${plainName(question)} `;
  const capitalised = wordsOf(question).flatMap((word, at) =>
    at > 0 && /^\p{Lu}.{2}/u.test(word) ? plainName(word) : [],
  );
  const isNamed = (name: string): boolean =>
    !!name && (asked.includes(` ${name} `) || capitalised.includes(name.split(' ')[0] ?? ''));
  const named = entries.filter((entry) => namesOf(entry).some(isNamed));
  if (named.length > 0) return named;

  const own = parties.map(plainName);
  const rare = own.filter((name) => entries.filter((one) => namesOf(one).includes(name)).length <= entries.length / 2);
  return entries.filter((entry) => {
    const shared = own.filter((name) => namesOf(entry).includes(name));
    return (own.length > 0 && shared.length === own.length) || shared.some((name) => rare.includes(name));
  });
}

/** "Acme Cloud N.V." and "la SA ACME CLOUD" are one party. */
function plainName(name: string): string {
  return wordsOf(WORD_SEARCH.processTerm(name))
    .filter((word) => !LEGAL_FORM.test(word))
    .join(' ');
}
