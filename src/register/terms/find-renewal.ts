import type { Period, TermValue } from '../../domain/contract-terms.ts';
import { COUNT_IN_WORDS, valueOfWords } from '../../documents/number-words.ts';
import { message } from '../../texts/index.ts';
import { isNoticePeriod } from './find-notice.ts';
import {
  after,
  before,
  best,
  doubtOn,
  isAboutItself,
  isReplaced,
  TERM_HEADING,
  type Found,
  type Sentence,
} from './sentences.ts';
import { rhythmIn, type Written } from './written-values.ts';

/** Finds what follows a contract's first term. */

export const RENEWS =
  /\b(?:(?:auto-?)?renew|extend|extension|rolls? over|thereafter,? (?:for (?:successive|further|additional|consecutive)|from (?:year|month))|recondu|renouvel|prorog|prolong|verleng|hernieuw|vernieuw|(?<!(?:commenc|begin|start)\w* .{0,30} and (?:shall |will )?)continues? (?:\w+ ){0,6}?(?:thereafter|automatically|for (?:successive|further|additional|consecutive)|(?:from|on an?) (?:year|month))|(?:thereafter|then|after which),? (?:\w+ ){0,4}continues?|se poursui\w+ (?:ensuite|apres|au-dela|tacite|automati|par|d'annee)|(?:ensuite|au-dela|issue).{0,60}se poursui|loopt (?:\w+ ){0,3}door|voortgezet)/;
export const INDEFINITE =
  /\bindefinite|\bperpetu|unlimited (?:period|term|duration|time)|no fixed (?:term|end)|(?:unless and )?until (?:it is |otherwise |such time as it is )?(?:terminated|cancell?ed)|until either party|indeterminee|sans limitation de duree|onbepaalde (?:duur|tijd)/;
const AUTOMATIC = /automati|auto-?renew|tacit|stilzwijgend|de plein droit|van rechtswege/;
const UNLESS =
  /\b(?:unless|except|failing|absent|sauf|a moins|a defaut|faute de|en l'absence|tenzij|behoudens|behalve|bij gebrek|zonder opzeg)/;
const BY_ITSELF =
  /\b(?:(?:shall|will|is)(?: \w+){0,2} (?:renew|extend|continue)|renews|continues|rolls? over|(?:est|sera)(?: \w+){0,2} (?:recondui|renouvel|prorog|prolong)|se (?:renouvel|poursui|prolong)|wordt\b.{0,90}(?:verlengd|hernieuwd|vernieuwd|voortgezet)|loopt\b.{0,30}door)/;
const BY_CHOICE =
  /\b(?:may|can|option|right to|elect|renewable|mutual|agree(?:s|d)? (?:in writing )?to|written agreement|peut|peuvent|pourra|pourront|renouvelable|commun accord|accord (?:ecrit|expres)|expresse|kan|kunnen|verlengbaar|optie|onderling|akkoord)\b/;
const DENIED =
  /\b(?:not|no|never|without|cannot|sans|pas|ne peut|ne pourra|aucune?|non|niet|geen|zonder) (?:(?:be|is|subject|to|any|de|etre|faire|l'objet|d'une|possibilite|worden|automatic\w*|automatisch\w*|automatiquement|tacit\w*|stilzwijgende?|or|ou|of) ){0,5}(?:renew|exten[ds]|recondu|renouvel|prorog|prolong|verleng|hernieuw)|non-renewable|(?:reconduction|verlenging|renewal) (?:\w+ )?(?:est|is) (?:exclue|uitgesloten|excluded)/g;
/** "Notice that it will not renew" denies nothing. */
const A_WISH =
  /(?:notice|notif|intent|desire|wish|elect|decid|decision|volonte|souhait|\bne $|kennis|meedeelt|wens|\bif\b|\bsi\b|indien)/;
const SAME_LENGTH =
  /(?:same|equal|like|identical|equivalent) (?:length|duration|period|term\b)|meme duree|durees? (?:identique|egale|equivalente)|periodes? (?:identique|egale|equivalente)|(?:dezelfde|eenzelfde|gelijke) (?:duur|periode|termijn|looptijd)/;
const NUMBER = `(?<number>${COUNT_IN_WORDS}|\\d{1,2})(?: \\(\\d+\\))?`;
const LIMITS = [
  new RegExp(
    `\\b${NUMBER} (?:times|fois|keer|maal)\\b|\\b(?<once>once|une seule fois|eenmaal|eenmalig)\\b(?! the| a)|\\b(?<twice>twice|tweemaal)\\b`,
  ),
  new RegExp(
    `\\b(?:for|up to|maximum of|pour|voor|met) ${NUMBER} (?:(?:additional|further|successive|consecutive|renewal|nouvelles|bijkomende|opeenvolgende) ){0,3}(?:(?:terms?|periods?|periodes|perioden|renewals)\\b|\\w+(?: \\(\\d+\\))?[ -]+(?:year|month) (?:renewal )?(?:terms?|periods?)\\b)`,
  ),
];
const CONDITION =
  /\b(?:provided|so long as|as long as|on condition|subject to the|and upon|a condition|pour autant|sous reserve|op voorwaarde|mits)\b(?!.{0,80}(?:notice|preavis|opzeg))/;
const RANKS = { automatic: 4, indefinite: 4, none: 3, optional: 1 };

export function findRenewal(sentences: Sentence[], isAmendment: boolean): Found<'renewal'> | undefined {
  const candidates = sentences.flatMap((sentence) => {
    const { plain, heading } = sentence;
    const at = plain.search(RENEWS);
    if (at < 0 || sentence.passage.kind === 'heading' || !isAboutRenewal(sentence, at, sentences)) return [];
    const kind = kindOf(plain, isAmendment);
    if (!kind) return [];
    const found =
      kind === 'none' ? { value: { kind }, sentences: [sentence] } : withLength(kind, sentence, at, sentences);
    const hasLength = 'period' in found.value && !!found.value.period;
    return [{ ...found, score: RANKS[found.value.kind] + Number(TERM_HEADING.test(heading)) + Number(hasLength) }];
  });
  return best(candidates.filter(({ score }) => score > 1 || sentences.length < 60));
}

function isAboutRenewal(sentence: Sentence, at: number, sentences: Sentence[]): boolean {
  if (/force majeure|overmacht|\bextends? to\b|\bextend(?:ed)? (?:credit|the time)/.test(sentence.plain)) return false;
  if (isAboutItself(sentence, at)) return true;
  if (
    /^(?:renew|extend) (?:it|this agreement|the (?:agreement|contract|term))\b(?! of the (?!agreement))/.test(
      sentence.plain.slice(at),
    )
  )
    return true;
  // "It is then renewed" and "Renewal: yearly" leave the contract unnamed.
  const previous = sentences[sentence.index - 1];
  const isUnnamed =
    /^\W*$|\b(?:it|il|elle|zij|ze|deze|hij) (?:\w+ ){0,7}$|^\W*(?:no|aucune|pas de|geen)? ?(?:tacite?|automatic|stilzwijgende) $/.test(
      sentence.plain.slice(0, at),
    );
  return isUnnamed && !!previous && (at < 25 || isAboutItself(previous, previous.plain.length));
}

function kindOf(plain: string, isAmendment: boolean): 'automatic' | 'optional' | 'none' | undefined {
  const isDenied = [...plain.matchAll(DENIED)].some(({ index }) => {
    const lead = plain.slice(Math.max(index - 90, 0), index);
    return !A_WISH.test(lead) && !UNLESS.test(lead.split(',').at(-1) ?? '');
  });
  if (isDenied) return 'none';
  const endsByItself =
    /(?:terminat|expir|end|fin|eindigt)\w* (?:automati|de plein droit|van rechtswege)|automatically (?:terminat|expir|end)/;
  if (AUTOMATIC.test(plain) && !endsByItself.test(plain)) return 'automatic';
  const [main = ''] = plain.replace(new RegExp(`^\\W*${UNLESS.source}(?:[^,]*,)?`), '').split(UNLESS);
  if (BY_ITSELF.test(main) && !BY_CHOICE.test(main.slice(0, main.search(RENEWS) + 60))) {
    // An amendment's "is extended" happens once, and belongs to the duration.
    return !isAmendment || UNLESS.test(plain) || /successi|telkens|thereafter/.test(plain) ? 'automatic' : undefined;
  }
  if (/renewable|renouvelable|verlengbaar/.test(main) && UNLESS.test(plain)) return 'automatic';
  return BY_CHOICE.test(plain) ? 'optional' : undefined;
}

function withLength(
  kind: 'automatic' | 'optional',
  sentence: Sentence,
  at: number,
  sentences: Sentence[],
): Found<'renewal'> {
  const { plain } = sentence;
  // Dutch puts the verb last, after the length: "wordt telkens met een jaar verlengd".
  const from = Math.min(
    at,
    ...[...plain.slice(0, at).matchAll(/\b(?:wordt|kan|zal|waarna)\b/g)].slice(-1).map(({ index }) => index),
  );
  const said = plain.slice(from);
  const next = sentences[sentence.index + 1];
  const own = lengthIn(sentence, from);
  const following =
    !own &&
    next &&
    /^\W*(?:each|every|the|chaque|la|elke|iedere|de) (?:\w+ )?(?:renew|exten|recondu|renouvel|verleng)/.test(next.plain)
      ? lengthIn(next, 0)
      : undefined;
  const written = own ?? following;
  const isSame = SAME_LENGTH.test(said);
  const period = written?.readings[0] ?? (isSame ? null : rhythmIn(plain.slice(Math.max(from - 20, 0)))) ?? null;
  const cited = following && next ? [sentence, next] : [sentence];
  if (kind === 'optional') return { value: { kind, period }, sentences: cited };
  if (!period && !isSame && INDEFINITE.test(said)) return { value: { kind: 'indefinite' }, sentences: cited };

  const times = limitIn(said);
  const value: TermValue<'renewal'> = { kind, period, ...(times && { times }) };
  const doubt =
    (written && doubtOn(written)) ??
    (CONDITION.test(said) ? message('terms.doubt.condition') : undefined) ??
    (period || isSame ? undefined : message('terms.doubt.no_length'));
  return { value, sentences: cited, doubt };
}

function lengthIn(sentence: Sentence, from: number): Written<Period> | undefined {
  return sentence.periods.find(
    (period) =>
      period.start >= from &&
      !isNoticePeriod(sentence, period) &&
      !isReplaced(sentence, period) &&
      !/(?:within|dans les|binnen|initial (?:term|period) of|initiale? de|(?:total|maximum|maximale?|totale)(?: \w+){0,2}|exceed(?:ing)?|exceder|depasser) $/.test(
        before(sentence, period),
      ) &&
      !/^\W*initial/.test(after(sentence, period)) &&
      !period.words.toLowerCase().includes('anniversary'),
  );
}

/** "For one further year" may be meant of every renewal, so only a count of terms or of times is a limit. */
export function limitIn(plain: string): number | undefined {
  const { number, once, twice } = LIMITS.map((limit) => limit.exec(plain)?.groups).find(Boolean) ?? {};
  if (!number) return once ? 1 : twice ? 2 : undefined;
  const isArticle = /^(?:une?|een)$/.test(number) && !new RegExp(`${number} (?:fois|keer|maal)`).test(plain);
  return isArticle ? undefined : Number(number) || valueOfWords(number) || undefined;
}
