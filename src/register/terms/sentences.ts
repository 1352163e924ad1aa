import type { ContractTermName, Day, Period, TermValue } from '../../domain/contract-terms.ts';
import { contractTermsOf, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import { message, type Message } from '../../texts/index.ts';
import { orderAmong } from '../../workflows/rules/import/dates.ts';
import { daysIn, periodsIn, plainOf, type Written } from './written-values.ts';

/** A passage, prepared once for all the searches for terms. */
export interface Sentence {
  passage: Passage;
  /** Its place among the contract's sentences. */
  index: number;
  plain: string;
  heading: string;
  days: Written<Day>[];
  periods: Written<Period>[];
}

/** A value, and the sentences that state it. */
export interface Found<Name extends ContractTermName> {
  value: TermValue<Name>;
  sentences: Sentence[];
  doubt?: Message | undefined;
}

export type FoundTerms = { [Name in ContractTermName]?: Found<Name> | undefined };

/** How a document calls itself. */
export const ITSELF =
  /\b(?:agreement|contra[ct]+|convention|accord|bail|lease|licen[cs]e|subscription|abonnement|employment|engagee?|engagement|employed|in dienst|[a-z]*overeenkomst|[a-z]+contract|policy|politique|beleid|reglement|order form|statement of work|nda|mou|presentes|term|duree|looptijd|duur)\b|^(?:it|il|elle|zij|ze|hij|het|deze|celui-ci|celle-ci)\b/;
export const TERM_HEADING =
  /\b(?:term|duration|period|commencement|renewal|duree|vigueur|prise d'effet|reconduction|renouvellement|looptijd|duur|inwerkingtreding|verlenging)\b/;
/** Other things than the contract that have a start, a length and a renewal of their own. */
const OTHER_MATTER =
  /surviv|warrant(?:y|ies)|guarantee|garantie|waarborg|insurance|assurance|verzekering|non-?compet|non-?concurren|concurrentiebeding|solicit|probation|trial period|(?:periode d')?essai|proef(?:tijd|periode)|force majeure|overmacht|exclusivity period|\bobligations?\b|verplichting|geheimhoudingsplicht|\bretain|retention|\brecords\b|conserv|bewaar|\b(?:offer|offre|offerte|devis|prices?|prix|prijs|prijzen|fees|rates|tarie[fv]\w*|tarifs?|delivery|livraison|levering|payment|paiement|betaling\w*|password|certificat\w*|patents?|registrations?)\b/;
const RECITAL = /^\W*(?:whereas|considerant|attendu|overwegende|aangezien)\b/;
/** As far as a pattern looks from a value. It also bounds the work on a very long passage. */
const REACH = 240;

export function sentencesOf(reading: ParsedDocument): Sentence[] {
  const passages = contractTermsOf(reading.passages).filter(({ kind }) => kind !== 'margin');
  const days = (): { text: string }[] =>
    passages.flatMap(({ text }) => daysIn(text, undefined)).map(({ words }) => ({ text: words }));
  // Only English writes the month first, and other dates in the document may show whether this one does.
  const order = reading.language === 'fr' || reading.language === 'nl' ? 'day_first' : orderAmong(days());
  return passages.map((passage, index) => ({
    passage,
    index,
    plain: plainOf(passage.text),
    heading: plainOf(passage.heading ?? ''),
    days: daysIn(passage.text, order),
    periods: periodsIn(passage.text),
  }));
}

export function before({ plain }: Sentence, { start }: { start: number }): string {
  return plain.slice(Math.max(start - REACH, 0), start);
}

export function after({ plain }: Sentence, { end }: { end: number }): string {
  return plain.slice(end, end + REACH);
}

/** Whether what a sentence says up to this place is said of the contract itself. */
export function isAboutItself(sentence: Sentence, start: number): boolean {
  const lead = before(sentence, { start });
  if (RECITAL.test(sentence.plain) || OTHER_MATTER.test(lead)) return false;
  return ITSELF.test(lead) || TERM_HEADING.test(sentence.heading);
}

/** "From three months to six" and "instead of three months" name a value that no longer holds. */
export function isReplaced(sentence: Sentence, value: { start: number; end: number }): boolean {
  const [lead, rest] = [before(sentence, value), after(sentence, value)];
  return (
    /(?:instead of|rather than|in lieu of|au lieu d[eu']|in plaats van) ?$/.test(lead) ||
    /^"? (?:is |are |shall be |est |sont |wordt |worden )(?:hereby )?(?:replaced|deleted|remplace|vervangen)/.test(
      rest,
    ) ||
    (/(?:changed|increased|reduced|extended|shortened|portee?|ramenee?|passe|reduite?|wordt|verlengd|verkort|gebracht) (?:from |de |d'|van )$/.test(
      lead,
    ) &&
      /^ (?:to|a|naar|tot|op) /.test(rest))
  );
}

/** The highest score wins, and of equal ones the first. */
export function best<Candidate extends { score: number }>(candidates: Candidate[]): Candidate | undefined {
  return candidates.toSorted((one, other) => other.score - one.score)[0];
}

export function doubtOn({ words, readings }: Written<unknown>): Message | undefined {
  return readings.length > 1 ? message('terms.doubt.two_readings', { words }) : undefined;
}
