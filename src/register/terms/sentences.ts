import type { ContractTermName, Day, Period, TermValue } from '../../domain/contract-terms.ts';
import { contractTermsOf, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import { message, type Message } from '../../texts/index.ts';
import { orderAmong } from '../../workflows/rules/import/dates.ts';
import { daysIn, periodsIn, plainOf, type Written } from './written-values.ts';

/** A sentence of a passage, prepared once for all the searches for terms. */
export interface Sentence {
  passage: Passage;
  /** Its place among the contract's sentences. */
  index: number;
  text: string;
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
const ITSELF =
  /\b(?:agreement|contra[ct]+s?|convention|accord|bail|lease|licen[cs]e|subscription|abonnement|employment|engagee?|engagement|employed|in dienst|[a-z]*overeenkomst|[a-z]+contract|policy|politique|beleid|reglement|order form|statement of work|nda|mou|presentes|provide the services|fournit les services|levert de diensten|term|duree|looptijd|duur)\b|^(?:it|il|elle|zij|ze|hij|het|deze|celui-ci|celle-ci)\b/;
export const OPENS_WITH_ITSELF =
  /^(?:[a-z ]{0,30}[.:] )?(?:this|the|le|la|ce|cette|de|deze|dit|het) (?:presente? |onderhavige? )?(?:[a-z]+ )?(?:agreement|contra[ct]+|convention|accord|bail|lease|[a-z]*overeenkomst|[a-z]+contract)\b/;
export const TERM_HEADING =
  /\b(?:term|duration|period|commencement|renewal|duree|vigueur|prise d'effet|reconduction|renouvellement|looptijd|duur|inwerkingtreding|verlenging)\b/;
/** Other things than the contract that have a start, a length and a renewal of their own. */
const OTHER_MATTER =
  /surviv|post-term|\bengagements\b|confidential information|informations confidentielles|vertrouwelijke informatie|warrant(?:y|ies)|guarantee|garantie|waarborg|insurance|assurance|verzekering|non-?compet|non-?concurren|concurrentiebeding|solicit|probation|trial period|(?:periode d')?essai|proef(?:tijd|periode)|force majeure|overmacht|exclusivity period|\bobligations?\b|verplichting|geheimhoudingsplicht|\bretain|retention|\brecords\b|conserv|bewaar/;
/** These may also be what the contract's own start is tied to. */
const OTHER_SUBJECT =
  /\b(?:offer|offre|offerte|devis|prices?|prix|prijs|prijzen|fees|rates|tarie[fv]\w*|tarifs?|delivery|livraison|levering|payment|paiement|betaling\w*|password|certificat\w*|patents?|registrations?)\b/;
const RECITAL = /^\W*(?:whereas|considerant|attendu|overwegende|aangezien)\b/;
/** The reader joins a short sentence to the next. They are parted again here, but a caption stays with its text. */
const FULL_STOP = / (?=\p{Lu})(?<=(?:[^ .]{1,30} ){3}[^ .]{0,30}(?:\p{Ll}{4}|\bans?|\d{4})\. )/u;
/** As far as a pattern looks from a value. It also bounds the work on a very long passage. */
const REACH = 240;

export function sentencesOf(reading: ParsedDocument): Sentence[] {
  const passages = contractTermsOf(reading.passages).filter(({ kind }) => kind !== 'margin');
  const days = (): { text: string }[] =>
    passages.flatMap(({ text }) => daysIn(text, undefined)).map(({ words }) => ({ text: words }));
  // Only English writes the month first, and other dates in the document may show whether this one does.
  const order = reading.language === 'fr' || reading.language === 'nl' ? 'day_first' : orderAmong(days());
  return passages
    .flatMap((passage) => passage.text.split(FULL_STOP).map((text) => ({ passage, text })))
    .map(({ passage, text }, index) => ({
      passage,
      index,
      text,
      plain: plainOf(text),
      heading: plainOf(passage.heading ?? ''),
      days: daysIn(text, order),
      periods: periodsIn(text),
    }));
}

export function passagesOf(sentences: Sentence[]): Passage[] {
  return [...new Set(sentences.map(({ passage }) => passage))];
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
  if (OTHER_SUBJECT.test(lead) && !OPENS_WITH_ITSELF.test(sentence.plain)) return false;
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
