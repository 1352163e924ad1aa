import { DEFAULT_WITHIN_DAYS, type ContractQuery } from '../domain/contract-query.ts';
import type { Day } from '../domain/contract-terms.ts';
import { addPeriod, daysBetween } from '../domain/days.ts';
import { periodsIn, plainOf } from './terms/written-values.ts';

/** Reads the commonest questions about the register with no model, in French, Dutch and English. */

const LONGEST_QUESTION = 200;
const OPENING = /^(?:what|which|list|show|qu'|que |quel|liste|montre|wat |welke|toon)/;
const NO_CAP =
  /\b(?:no|without(?: an?)?|pas de|sans|aucun|geen|zonder) (?:liability )?(?:cap|\w*plafond|aansprakelijkheidsbeperking)\b|\buncapped\b/;
const EVENTS = [
  ['deadline', /\b(?:deadlines?|due|notices?|echeances?|preavis|\w*termijnen|opzeg\w*)\b/],
  ['renewal', /\b(?:renew\w*|recondu\w*|renouvel\w*|verleng\w*)\b/],
  ['end', /\b(?:ends?|ending|expir\w*|terminent?|prennent fin|prend fin|eindig\w*|vervall?\w*|aflopen|lopen\b.* af)\b/],
] as const;
/** A question about one document, or about the past, is another question. */
const OTHER_SUBJECT =
  /\b(?:this|last|past|ago|if|when|after|ce contrat|cet?te|dernier\w*|si|apres|dit|deze|vorige|afgelopen|als|na)\b/;
const SOON = /\b(?:soon|bientot|prochainement|binnenkort)\b/;
const WITHIN = /\b(?:in|within|next|dans|d'ici|sous|binnen|komende|volgende)\b/;

/** Null for any other question. The reply says how the question was read. */
export function queryAskedIn(question: string, today: Day): ContractQuery | null {
  const plain = plainOf(question.slice(0, LONGEST_QUESTION + 1)).trim();
  if (question.length > LONGEST_QUESTION || !OPENING.test(plain) || OTHER_SUBJECT.test(plain)) return null;
  if (NO_CAP.test(plain)) return { cap: 'none', state: 'in_force' };
  const event = EVENTS.find(([, words]) => words.test(plain))?.[0];
  if (!event) return null;
  // "Les 90 prochains jours" has a word between the number and its unit.
  const [period] = periodsIn(plain.replace(/ (?:prochaine?s?|komende|volgende)\b/g, ''));
  if (period && WITHIN.test(plain)) return { event, within: daysBetween(today, addPeriod(today, period.readings[0])) };
  return SOON.test(plain) ? { event, within: DEFAULT_WITHIN_DAYS } : null;
}
