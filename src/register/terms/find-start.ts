import type { Day } from '../../domain/contract-terms.ts';
import { after, before, best, doubtOn, isAboutItself, TERM_HEADING, type Found, type Sentence } from './sentences.ts';
import type { Written } from './written-values.ts';

/** Finds the day on which a contract was signed, and the day on which it starts. */

const OPENING = 25;
const CLOSING = 40;
const BLOCK = 4;
const SIGNATORY = /\b(?:by|title|signature|fonction|handtekening|functie) ?:/;
const UP_TO_DAY =
  '(?: |:|,|\\b(?:as of|as at|as from|for reference(?: purposes)?|in duplicate|on|of|from|this|the|effective|and|is|le|du|au|en date|op|van|per|d\\.d\\.)(?![a-z]))*$';
const DATED = new RegExp(
  `(?:\\b(?:made|dated|entered into|executed|concluded|signed|conclue?|signee?|datee?|gesloten|aangegaan|gedateerd)\\b(?: (?:by and )?between .{0,160})?|\\b(?:agreement|contract)\\b[^a-z]*(?:\\(.{0,40}\\))?,? (?:is )?(?:as of|effective)|^\\W*(?:agreement )?(?:date|datum))${UP_TO_DAY}`,
);
/** A date that follows these words is that of another document. */
const OTHER_DOCUMENT =
  /\b(?:whereas|that certain|pursuant to|amends?|supersedes?|replaces?|(?:to|under) (?:the|an?) [^()]{0,60}(?:agreement|contract)|parties (?:have )?(?:entered|signed|concluded)|(?:au|du|le) contrat|a la convention|ont (?:conclu|signe)|(?:bij|aan|van) de [a-z]*overeenkomst|hebben)\b(?!.*\bthis amendment)/;
const SIGNED = new RegExp(
  `(?:^\\W*(?:aldus |ainsi )?(?:fait|signe|etabli|opgemaakt|gedaan|getekend|ondertekend|overeengekomen|done|signed|executed)\\b[^.]{0,110}|\\b(?:date (?:of|de) signature|signature date|datum van ondertekening)|in witness\\b.{0,200})${UP_TO_DAY}`,
);
const SIGNATURE_BLOCK =
  /(?:(?<!(?:effective|start|end|commencement|expiry|expiration|due|delivery|review|birth) )\b(?:dated?|datum) ?: ?|^dated? |^[a-z-]+, (?:le |op )?)$/;

const START_NAME =
  "(?:effective|commencement|start(?:ing)?) date|date (?:d'effet|de prise d'effet|d'entree en (?:vigueur|service)|de debut)|(?:ingangs|aanvangs|start|begin)datum";
const STARTS = new RegExp(
  '\\b(?:commenc(?:e|es|ing|ant|era)|begin(?:s|ning|t)?|start(?:s|ing)?(?! ?dat)|effective(?! date)|takes? effect|(?:enters?|comes?) into (?:force|effect)|pren(?:d|dra|ant|nent) (?:effet|cours)|entre(?:ra|nt)? en vigueur|debut(?:e|era|ant)|a (?:compter|partir|dater)|gaat in|gaat(?= (?:op|per) )|treedt|vangt|neemt een aanvang|ingaande?|aanvangend|met ingang|vanaf|from|(?:du|van)(?= \\d.{4,24} (?:au|tot|t/m) ))\\b',
  'g',
);
/** These say "from" of anything, so they count only beside the contract's length. */
const WEAK = /^(?:from|du|van|vanaf|a \w+)$/;
const LENGTH =
  /\b(?:term|period|duree|periode|duur|looptijd|force|effect|vigueur|conclue?|engagee?|employed|services|diensten|runs?|court|loopt|geldt|applies|s'applique|aangegaan|gesloten|in dienst)\b/;
const ENDS =
  /\b(?:and (?:shall|will|ends?|continu|remain|expir|terminat)|until|through|ending|expir|unless|for (?:a|an|the) |et (?:se |prend|rest|expir|est)|jusqu|pour une|en (?:eindigt|loopt|wordt|geldt|heeft)|tot|voor (?:een|de duur|onbep))|;/;
export const SIGNATURE =
  /\bsign(?:ature|ing|ed|s|e|ent)|\bexecut(?:ion|ed)|last (?:written|set forth) below|onderteken/;
const OWN_DATE =
  /date (?:first )?(?:above |herein ?above )?(?:written|set (?:forth|out)|stated|above)|date hereof|date of this|day and year first|date des presentes/;
/** A start that is counted from something, or is the later of two things, is not that thing's day. */
const DERIVED = /later of|earlier of|\b(?:after|following)\b|suivant|qui suit|apres|lendemain|volgend|\bna\b/;
const EVENT =
  /^ (?:(?:up)?on|as of|when|at|with|the|a la|a l'|au|le jour|des|lors|de la|de l'|du jour|op|bij|zodra|de|het|in werking|aan)/;

function dayFound(sentence: Sentence, day: Written<Day>): Found<'signedOn'> {
  return { value: day.readings[0], sentences: [sentence], doubt: doubtOn(day) };
}

function daysAfter(lead: RegExp, sentences: Sentence[]): Found<'signedOn'>[] {
  return sentences.flatMap((sentence) =>
    sentence.days.flatMap((day) => (lead.test(before(sentence, day)) ? dayFound(sentence, day) : [])),
  );
}

/** The date that the contract gives itself in its opening words. */
function ownDateIn(sentences: Sentence[]): Found<'signedOn'> | undefined {
  const [first] = sentences.slice(0, OPENING).flatMap((sentence) =>
    sentence.days.flatMap((day) => {
      const lead = before(sentence, day);
      const isStart = !!sentence.passage.clause && !/\b(?:made|dated|signed|signee?)\b/.test(lead);
      return DATED.test(lead) && !OTHER_DOCUMENT.test(lead) && !isStart ? dayFound(sentence, day) : [];
    }),
  );
  return first;
}

/** Of several signatures, the last one makes the contract. */
export function findSignedOn(sentences: Sentence[], start: Found<'start'> | undefined): Found<'signedOn'> | undefined {
  // Annexes may follow the signatures, so these are not always at the end.
  const isAmongSignatures = ({ index }: Sentence): boolean =>
    index >= sentences.length - CLOSING ||
    sentences.slice(Math.max(index - BLOCK, 0), index + 1).some(({ plain }) => SIGNATORY.test(plain));
  const signatures = [
    ...daysAfter(SIGNED, sentences),
    ...daysAfter(SIGNATURE_BLOCK, sentences.filter(isAmongSignatures)),
  ];
  const [last] = signatures.toSorted((one, other) => other.value.localeCompare(one.value));
  const own = ownDateIn(sentences);
  if (start?.value.kind !== 'signature') return own ?? last;
  // A date at the top is often that of the draft, so it stands for the signature only where it says so.
  const isSigned = own?.sentences.some(({ plain }) =>
    /\b(?:made|entered into|executed|signed|signee?|conclue?|gesloten)\b/.test(plain),
  );
  return last ?? (isSigned ? own : undefined);
}

export function findStart(sentences: Sentence[]): Found<'start'> | undefined {
  const candidates = sentences.flatMap((sentence) =>
    [...sentence.plain.matchAll(STARTS)].flatMap(({ index, 0: verb }) => {
      const lead = before(sentence, { start: index });
      const isWeak = WEAK.test(verb);
      if (/^\W*(?:if|si|als|indien)\b/.test(lead)) return [];
      if (!isAboutItself(sentence, index) || (isWeak && !LENGTH.test(lead))) return [];
      if (/terminat(?:ion|e)\b|resili|opzeg|beeindig|renew|recondu|renouvel|notice/.test(lead.slice(-80))) return [];
      const found = startAt(sentence, index + verb.length, sentences);
      const isUnderHeading = TERM_HEADING.test(sentence.heading);
      const isDirect =
        /(?:agreement|contra[ct]+|term|convention|accord|overeenkomst|\bil|\belle|\bzij)\W*(?:[a-z]+ ){0,3}$/.test(
          lead,
        );
      if (
        !found ||
        (found.value.kind === 'event' &&
          !isDirect &&
          !sentence.periods.some(({ end }) => end <= index && index - end < 20))
      )
        return [];
      const score =
        2 * Number(isUnderHeading) + 2 * Number(isDirect) + 2 * Number(found.value.kind !== 'event') - Number(isWeak);
      return [{ ...found, score, isUnderHeading }];
    }),
  );
  const stated = best(candidates);
  if (stated?.value.kind === 'date' && stated.score >= 3) return stated;
  const defined = definedStart(START_NAME, sentences);
  // A named start day outweighs a closing clause on counterparts, but not the clause on the term.
  const isOutweighed = !stated || stated.score < 3 || (defined?.value.kind === 'date' && !stated.isUnderHeading);
  return isOutweighed ? (defined ?? stated) : stated;
}

/** What the words from this place on say of the start. `others` is where a date that they name may be defined. */
function startAt(sentence: Sentence, end: number, others: Sentence[]): Found<'start'> | undefined {
  const [words = ''] = after(sentence, { end }).split(ENDS);
  const day = sentence.days.find(({ start }) => start >= end && start < end + words.length);
  const lead = day ? words.slice(0, day.start - end) : words.slice(0, 100);
  const here = (kind: 'signature' | 'event'): Found<'start'> => ({ value: { kind }, sentences: [sentence] });
  const citing = (found: Found<'start'>): Found<'start'> => ({
    ...found,
    sentences: [...new Set([sentence, ...found.sentences])],
  });

  if (
    DERIVED.test(lead.slice(0, 60)) &&
    !/^ (?:in werking |aan )?(?:na|apres) (?:sa |de )?(?:sign|onderteken)/.test(lead)
  )
    return here('event');
  if (day && lead.length < 45) return startOn(dayFound(sentence, day));
  if (OWN_DATE.test(lead)) {
    const own = ownDateIn(others);
    return own ? citing(startOn(own)) : here('signature');
  }
  const [, name] = new RegExp(`^[a-z' ]{0,24}?"?(${START_NAME}|(?<=the )[a-z]+ date(?! of))`).exec(lead) ?? [];
  const defined = name && others.length > 0 ? definedStart(RegExp.escape(name), others) : undefined;
  if (defined) return citing(defined);
  if (SIGNATURE.test(lead)) return here('signature');
  return EVENT.test(lead) || lead.includes('__') ? here('event') : undefined;
}

function startOn({ value: day, ...rest }: Found<'signedOn'>): Found<'start'> {
  return { ...rest, value: { kind: 'date', day } };
}

/** A start that is given as a defined term, or in a table of key terms. */
function definedStart(name: string, sentences: Sentence[]): Found<'start'> | undefined {
  const naming = new RegExp(`^[^()]{0,30}\\((?:[a-z,-]+ ){0,5}"? ?(?:amendment )?(?:${name})`);
  const defining = new RegExp(
    `(?:${name})(?: ?"|(?= ?[:|])| of this agreement|(?= (?:is|shall be|means|est)\\b))[ :|]*(?:shall mean|means|shall be|will be|is|est|designe|betekent)?`,
  );
  const found = sentences.flatMap((sentence): Found<'start'>[] => {
    const day = sentence.days.find((one) => naming.test(after(sentence, one)));
    if (day) return [startOn(dayFound(sentence, day))];
    const match = defining.exec(sentence.plain);
    if (!match) return [];
    const end = match.index + match[0].length;
    if (!/^ ?\)/.test(sentence.plain.slice(end))) return [startAt(sentence, end, [])].filter((one) => !!one);
    const lead = before(sentence, { start: match.index }).slice(-100);
    return [
      { value: { kind: SIGNATURE.test(lead) && !DERIVED.test(lead) ? 'signature' : 'event' }, sentences: [sentence] },
    ];
  });
  return found.find(({ value }) => value.kind === 'date') ?? found[0];
}
