import { TERM_VALUES, type Period, type TermValue } from '../../domain/contract-terms.ts';
import { message } from '../../texts/index.ts';
import { after, before, best, doubtOn, isReplaced, type Found, type FoundTerms, type Sentence } from './sentences.ts';
import { lengthOf, type Written } from './written-values.ts';

/** Finds the notice that stops a renewal, or ends a contract that has no end, and the form that it must take. */

const AHEAD =
  "(?:(?:calendaires?|francs?|au moins|au minimum|minimum|au plus tard|or more|at least|at the latest)\\W+)?(?:before|prior to|in advance|ahead|preceding|avant|a l'avance|precedant|voor (?:het|de|afloop|einde|elke|iedere|die|deze)\\b(?! duur)|voorafgaand|vooraf|op voorhand|van tevoren)";
const COUNTED_BACK = new RegExp(`^\\W*${AHEAD}`);
/** The first of "at least 90 days and at most 180 days before". */
const FIRST_OF_TWO = new RegExp(
  `^\\W*(?:and|but|nor|or|et|mais|ni|en|maar|doch) [a-z\\d ()-]{3,60}?(?:days|months|jours|mois|dagen|maanden) ${AHEAD}`,
);
const NOTICE_FOLLOWS =
  /^(?:'s|\W)*(?:(?:prior|advanced?|written|calendar|of|de|d')\W*){0,4}(?:notice|notification|preavis|opzeg)/;
const NOTICE_PRECEDES =
  /(?:notice(?: period| in writing)?|preavis|delai de (?:resiliation|denonciation)|opzeg(?:gings?)?(?:termijn|periode)?|inachtneming van een termijn)\b(?:(?!renew|recondu|renouvel|verleng|within|binnen|dans)[^.;,]){0,70}?(?:\b(?:of|is|be|to|de|a|van|bedraagt|op|naar|tot|least|than|minimum|moins|minstens|minste|minimaal)|d'|[:|]) ?$/;
const THE_END =
  /^[^.;]{0,90}?\b(?:end|expir|term\b|terme|anniversa|renewal|termination|then[ -]current|echeance|fin\b|reconduction|renouvellement|periode|eind|afloop|verstrijken|verval|verjaardag|verlenging)/;
const STOPS =
  /terminat|cancel|notice|notif|non-?renew|resili|denonc|preavis|mettre fin|opzeg|opgezegd|op te zeggen|\bzegt\b|beeindig|kennisgev/;
const FOR_CAUSE =
  /breach|default|\bcure|remed(?:y|ied)|insolven|bankrupt|force majeure|change (?:of|in) control|manquement|\bfaute\b(?! de)|inexecution|mise en demeure|faillite|tekortkoming|ingebreke|faillissement|overmacht|probation|essai|proef/;
const OTHER_NOTICE =
  /\b(?:prices?|fees?|rates?|prix|tarif\w*|prij[sz]\w*|tarie\w+|audit\w*|insurance|assurance|verzekering|maintenance|modifi\w+|wijzig\w+)\b/;
const ON_A_CONDITION = /^\W*(?:if|in the event|in case|should|si|en cas|indien|als|in geval)\b/;
/** The first day on which notice may be given, which is no deadline. */
const WINDOW_OPENS =
  /(?:(?:not?|nor) (?:more|earlier|sooner) than|at most|at the earliest|au plus tot|au plus|au maximum|pas plus de|ten vroegste|hoogstens|maximaal|niet (?:eerder|meer) dan) $/;
/** How many sentences from the renewal its notice usually stands. */
const NEARBY = 3;

export function isNoticePeriod(sentence: Sentence, period: Written<Period>): boolean {
  const rest = after(sentence, period);
  return (
    [COUNTED_BACK, FIRST_OF_TWO, NOTICE_FOLLOWS].some((words) => words.test(rest)) ||
    NOTICE_PRECEDES.test(before(sentence, period))
  );
}

export function findNotice(
  sentences: Sentence[],
  { duration, renewal }: FoundTerms,
  isAmendment: boolean,
): Found<'notice'> | undefined {
  const anchor = (renewal ?? duration)?.sentences[0];
  const goesOn =
    duration?.value.kind === 'indefinite' || ['automatic', 'indefinite'].includes(renewal?.value.kind ?? '');
  const candidates = sentences.flatMap((sentence) => {
    const { plain, index } = sentence;
    const distance = anchor ? Math.abs(index - anchor.index) : Infinity;
    const isRenewal = sentence === renewal?.sentences[0];
    if (!isRenewal && (!STOPS.test(plain) || FOR_CAUSE.test(plain))) return [];
    return sentence.periods.flatMap((period) => {
      const lead = before(sentence, period);
      if (!isNoticePeriod(sentence, period) || isReplaced(sentence, period) || WINDOW_OPENS.test(lead)) return [];
      if (!isRenewal && !isAmendment && OTHER_NOTICE.test(lead)) return [];
      const rest = after(sentence, period);
      const isBeforeEnd =
        new RegExp(`^[^.;]{0,60}?${AHEAD}`).test(rest) &&
        THE_END.test(rest) &&
        !/at any time|a tout moment|te allen tijde/.test(plain);
      const isOfRenewal = /renew|recondu|renouvel|verleng/.test(plain);
      const endsIt =
        !ON_A_CONDITION.test(plain) &&
        /terminat|cancel|resili|denonc|mettre fin|opzeg|opgezegd|op te zeggen|beeindig|notice period|preavis/.test(
          plain,
        );
      const isRelevant =
        isRenewal || (isBeforeEnd && (isOfRenewal || distance <= NEARBY)) || ((goesOn || isAmendment) && endsIt);
      const score =
        4 * Number(isRenewal) + 3 * Number(isBeforeEnd) + 2 * Number(distance <= NEARBY) + Number(isOfRenewal);
      return isRelevant ? [{ sentence, period, score }] : [];
    });
  });
  const top = best(candidates);
  if (!top) return undefined;

  // Where each party has its own notice, the longest gives a day that is safe for both.
  const rivals = candidates.filter(
    ({ sentence, score }) =>
      sentence === top.sentence || (score === top.score && Math.abs(sentence.index - top.sentence.index) <= NEARBY),
  );
  const { sentence, period } =
    best(rivals.map((one) => ({ ...one, score: lengthOf(longestReading(one.period)) }))) ?? top;
  const opening = sentence.periods.find((one) => WINDOW_OPENS.test(before(sentence, one)));
  const isOneOfSeveral = new Set(rivals.map((one) => lengthOf(longestReading(one.period)))).size > 1;
  const doubt =
    doubtOn(period) ??
    (isOneOfSeveral ? message('terms.doubt.several') : undefined) ??
    (opening && message('terms.doubt.window', { words: opening.words }));
  return { value: longestReading(period), sentences: [sentence], doubt };
}

function longestReading({ readings }: Written<Period>): Period {
  return readings.at(-1) ?? readings[0];
}

const FORMS: Record<TermValue<'noticeForm'>[number], RegExp> = {
  bailiff: /bailiff|huissier|extrajudiciaire|deurwaarder/,
  registered_letter:
    /(?:registered|certified|recorded)[a-z -]{0,25}(?:mail|post|letter|delivery)|recommandee?\b|\blrar\b|aangetekend/,
  courier: /\bcourier|overnight (?:delivery|carrier)|coursier|koerier/,
  email: /\be-?mail|courriel|courrier electronique|electronic mail/,
  writing: /writing|written|\becrite?\b|schriftelijk/,
};
const NOTICES_CLAUSE =
  /^\W*(?:notices?\W+)?(?:all|any|every|each|toute?s?|les|alle|elke|iedere)?\b[^.]{0,30}\b(?:notices?|notifications?|kennisgeving(?:en)?|opzegging|resiliation|denonciation|preavis)\b.{0,200}\b(?:shall|must|will|doit|doivent|sera|seront|est|se fait|moet|moeten|dient|dienen|gebeurt|geschiedt)\b/;

/** Writing is named only where nothing stricter is. */
export function formsIn(plain: string): TermValue<'noticeForm'> {
  const named = TERM_VALUES.noticeForm.element.options.filter((form) => {
    const at = plain.search(FORMS[form]);
    return at >= 0 && !/\b(?:not|excluding|pas|exclusion de|niet)(?: by| par| per| via)? $/.test(plain.slice(0, at));
  });
  return named.length > 1 ? named.filter((form) => form !== 'writing') : named;
}

/** The notice's own sentence comes first. If it asks only for writing, the clause on notices may ask for more. */
export function findNoticeForm(
  sentences: Sentence[],
  notice: Found<'notice'> | undefined,
): Found<'noticeForm'> | undefined {
  const [own] = notice?.sentences ?? [];
  if (!own) return undefined;
  const following = sentences
    .slice(own.index + 1, own.index + 2)
    .filter(({ plain }) => STOPS.test(plain) && !FOR_CAUSE.test(plain));
  const found = [own, ...following, ...sentences.filter(({ plain }) => NOTICES_CLAUSE.test(plain))]
    .map((sentence) => ({ value: formsIn(sentence.plain), sentences: [sentence] }))
    .filter(({ value }) => value.length > 0);
  return found.find(({ value }) => value[0] !== 'writing') ?? found[0];
}
