import { ownerOf, type Person } from '../../base/person.ts';
import { whereOf } from '../../domain/citations.ts';
import type { Passage } from '../../domain/passage.ts';
import type { Review } from '../../domain/review.ts';
import { rankFindings } from '../../domain/standing.ts';
import type { KnowledgeEntry } from '../../store/knowledge-entries.ts';
import { formatTime, translatorFor } from '../../texts/index.ts';
import type { ValidatedReview } from '../../workflows/gate.ts';

/** Access rules for knowledge bases. A base is named after its audience: everyone, a channel, a person or a role. */

export const INSTANCE = 'instance';
/** The `place.part` that tells a review's findings apart from the passages of its document. */
const FINDINGS = 'review';

/** In a channel, everyone there reads the answer: so only what is the channel's or everyone's is searched. */
export function basesFor(person: Person, channel: string | null): string[] {
  if (channel) return [INSTANCE, channel];
  return [...new Set([INSTANCE, ownerOf(person), person.id, ...person.roles.map((role) => `role:${role}`)])];
}

export function basesOf({ requester, validator, channel }: Review): string[] {
  return [requester.id, `role:${validator}`, ...(channel ? [channel] : [])];
}

export function mayRemove(person: Person, { kind, bases, addedBy }: KnowledgeEntry): boolean {
  return kind === 'file' && (bases.includes(INSTANCE) ? person.roles.includes('admin') : addedBy === ownerOf(person));
}

/** The name itself if it is free, or else with the first free number: `contract (2).md`. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = name.replace(/(?:\.\w+)?$/, ` (${number})$&`);
  return free;
}

/** A validated review's findings, as passages that say who validated them, and when. */
export function findingsAsPassages({ review, proposal, validator, validatedAt }: ValidatedReview): Passage[] {
  const say = translatorFor(review.language);
  const heading = say('card.validated', { name: validator.name, at: formatTime(validatedAt, review.language) });
  return rankFindings(proposal.rows).rows.map(({ rule, title, standing, reason, evidence }, index) => ({
    id: `r${index}`,
    text: [
      `${say('labelled', { label: title, value: say(`status.${standing}`) })}.`,
      reason,
      ...(evidence.length > 0 ? [`(${whereOf(evidence)})`] : []),
    ].join(' '),
    page: null,
    clause: null,
    label: null,
    heading: `${rule} · ${heading}`,
    kind: 'note',
    place: { part: FINDINGS, paragraph: index, start: 0, end: 0 },
  }));
}

export function isFinding({ place }: Passage): boolean {
  return 'part' in place && place.part === FINDINGS;
}
