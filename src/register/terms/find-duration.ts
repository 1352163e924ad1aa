import { addDays, lastDayOf } from '../../domain/days.ts';
import { message, type Message } from '../../texts/index.ts';
import { isNoticePeriod } from './find-notice.ts';
import { INDEFINITE, RENEWS } from './find-renewal.ts';
import {
  after,
  before,
  best,
  doubtOn,
  isAboutItself,
  isReplaced,
  OPENS_WITH_ITSELF,
  TERM_HEADING,
  type Found,
  type Sentence,
} from './sentences.ts';

/** Finds how long a contract's first term lasts: a period, a last day, or no end. */

type Candidate = Found<'duration'> & { start: number };

const LASTS =
  /(?:\b(?:term|period|duration|duree|periode|duur|looptijd|termijn)\b[^.;]{0,70}?(?:\b(?:of|is|be|for|means|est|de|sera|a|van|bedraagt|op)|d'|[:|])|\b(?:for|pour|pendant|voor|gedurende|lasts?|runs?|dure|duurt|loopt|valid|valable|until|through|(?:later|earlier) of:?(?: \(\w\))?|(?:expires?|ends?|ending|terminates?|expiring|terminating)(?: automatically)?(?: on| upon| after| at the end of)?)) ?(?:(?:an?|the|initial|minimum|fixed|date|that|which|is|exactly|minimaal) )*$/;
const IS_LENGTH = /^\)?[ -](?:initial |fixed |minimum )?(?:term|period|contract|agreement)\b/;
const ENDS_ON =
  /(?:\b(?:until|till|through|thru|to|expir(?:e|es|ing|era|ant)|end(?:s|ing)?|terminat(?:e|es|ing)|jusqu'au|au|pren(?:d|dra|ant|dre) fin|termin(?:e|era|ant|er)|(?:s'acheve|echeance|terme)(?:ra)?|tot|t\/m|eindig(?:t|en|end)|loopt af|verstrijkt)\b|(?:end|expiry|expiration|termination) date"?|date (?:de fin|d'expiration|d'echeance)|einddatum)(?:[ :|,]|\b(?:on|at|the|and including|midnight|close of business|automatically|is|means|shall be|le|au|de plein droit|automatiquement|est fixee?|en met|op|van rechtswege|automatisch|uiterlijk|in any event|no later than)\b)*$/;
const NAMED_END =
  /(?:(?:end|expiry|expiration) date|date (?:de fin|d'expiration|d'echeance)|einddatum)\W*(?:is |means |shall be )?$/;
/** A period that runs from the contract's end is not its length. */
const AFTER_THE_END =
  /^\W*(?:\w+ )?(?:after|following|from|apres|suivant|a compter d[eu]|na|vanaf) (?:the |any |its |such |la |l'|sa |son |de |het )?(?:date of |effective date of )?(?:such |the )?(?:terminat|expir|end|fin\b|cessation|resiliation|terme|einde|beeindiging|afloop|receipt|notice|disclos)|^\W*thereafter|^\W*(?:after|apres|na) [^,;]{0,30}(?:termination|expir|resiliation|beeindiging)/;
const INITIAL = /\b(?:initial|initiale?|initiele|original|first|premiere|eerste|aanvankelijke?)\b/;
const DIRECT =
  /(?:agreement|contra[ct]+|\bterm|convention|accord|overeenkomst)\W*(?:\(.{0,30}\) )?(?:shall|will|is|has|est|a une|prend|entre|wordt|heeft|treedt|gaat|loopt|eindigt|commences|begins|starts|takes|enters|runs|remains|ends|expires|continues|means)\b|\b(?:term|duration|duree|looptijd|duur) ?(?:[:|]|of this|du |de la |van de)/;
const EXTENDED = /\b(?:extend(?:ed|s)?|renewed|prolongee?|prorogee?|renouvelee?|reconduite?|verlengd|verlengen)\b/;
const COUNTED_FROM =
  /^,? (?:verlengd,? )?(?:(?:as )?from|(?:start|commenc|beginn)ing(?: on)?|a (?:compter|partir|dater) du|vanaf|met ingang van) $/;
const EACH_TIME = /automati|tacite|stilzwijgend|successi|telkens|unless|sauf|tenzij|\bmay\b|\bpeut|\bkan\b/;

export function findDuration(sentences: Sentence[], isAmendment: boolean): Found<'duration'> | undefined {
  const candidates = sentences.flatMap((sentence) => {
    const { plain, heading } = sentence;
    const isExtension = isAmendment && EXTENDED.test(plain) && !EACH_TIME.test(plain);
    return [...lastDaysIn(sentence), ...lengthsIn(sentence, isExtension), ...noEndIn(sentence)].flatMap((candidate) => {
      const lead = before(sentence, candidate);
      const isNamed = NAMED_END.test(lead);
      if (!isNamed && !isAboutItself(sentence, candidate.start)) return [];
      if (!isExtension && isLaterTerm(lead)) return [];
      const score =
        2 * Number(TERM_HEADING.test(heading)) +
        3 * Number(isNamed || DIRECT.test(lead) || OPENS_WITH_ITSELF.test(lead)) +
        Number(INITIAL.test(plain)) +
        Number(
          /\b(?:term|duree|duur|looptijd|conclue?|aangegaan|gesloten|engagee?|employed|in dienst|services|diensten|in (?:full )?(?:force|effect))\b/.test(
            lead,
          ),
        ) *
          2 +
        5 * Number(isExtension) -
        3 * Number(/\b(?:if|in the event|may|si|en cas|indien|als|during|pendant|tijdens)\b/.test(lead));
      return score >= 2 ? [{ ...candidate, score, doubt: candidate.doubt ?? doubtOnEvent(sentence) }] : [];
    });
  });
  return best(candidates);
}

function doubtOnEvent({ plain }: Sentence): Message | undefined {
  return /(?:later|earlier) of|whichever/.test(plain) ? message('terms.doubt.event') : undefined;
}

/** What follows a word of renewal is a later term, unless the sentence comes back to the first one. */
function isLaterTerm(lead: string): boolean {
  const at = Math.max(
    lead.search(RENEWS),
    lead.search(/\b(?:(?<!continues? (?:\w+ ){0,5})thereafter|stilzwijgend|ensuite|daarna|nadien|vervolgens)\b/),
  );
  return (
    at >= 0 &&
    !/\b(?:unless|subject to|sauf|tenzij|behoudens)\b/.test(lead.slice(0, at)) &&
    !/\b(?:initial term (?:of|is|shall)|duree initiale (?:de|est))/.test(lead.slice(at))
  );
}

function lastDaysIn(sentence: Sentence): Candidate[] {
  return sentence.days.flatMap((day): Candidate[] => {
    const lead = before(sentence, day);
    if (
      !ENDS_ON.test(lead) ||
      isReplaced(sentence, day) ||
      (/(?:prior to|vigueur au|effet au|fixee? au) $/.test(lead) && !/fin|terme|echeance/.test(lead))
    )
      return [];
    // The Dutch "tot 1 januari" stops short of that day, unlike "tot en met".
    const isExcluded =
      (/\btot $/.test(lead) && day.readings[0].endsWith('-01')) ||
      /^\W*(?:exclu|not included|non inclus)/.test(after(sentence, day));
    const value = { kind: 'until' as const, day: addDays(day.readings[0], -Number(isExcluded)) };
    return [{ value, sentences: [sentence], doubt: doubtOn(day), start: day.start }];
  });
}

function lengthsIn(sentence: Sentence, isExtension: boolean): Candidate[] {
  return sentence.periods.flatMap((period): Candidate[] => {
    const [lead, rest] = [before(sentence, period), after(sentence, period)];
    const isLength = LASTS.test(lead) || IS_LENGTH.test(rest) || (isExtension && /\b(?:by|de|met) $|d'$/.test(lead));
    if (!isLength || isNoticePeriod(sentence, period) || isReplaced(sentence, period)) return [];
    if (!isExtension && AFTER_THE_END.test(rest)) return [];
    const from =
      isExtension &&
      sentence.days.find(
        ({ start }) => start > period.end && COUNTED_FROM.test(sentence.plain.slice(period.end, start)),
      );
    if (from) {
      const day = lastDayOf(from.readings[0], period.readings[0]);
      return [
        {
          value: { kind: 'until', day },
          sentences: [sentence],
          doubt: doubtOn(from) ?? doubtOn(period),
          start: period.start,
        },
      ];
    }
    const isAdded = isExtension && !/\b(?:to|a|tot|naar) $/.test(lead);
    const value = {
      kind: 'period' as const,
      period: period.readings[0],
      ...(isAdded && { isExtension: true as const }),
    };
    return [{ value, sentences: [sentence], doubt: doubtOn(period), start: period.start }];
  });
}

function noEndIn(sentence: Sentence): Candidate[] {
  const start = sentence.plain.search(INDEFINITE);
  const isLicence = /\b(?:grants?|royalty|irrevocable|concede|verleent)\b/.test(sentence.plain);
  return start < 0 || isLicence ? [] : [{ value: { kind: 'indefinite' }, sentences: [sentence], start }];
}
