import { formatShare, message, speaking } from '../../../cards/texts/index.ts';
import { isInOtherLanguage, type Language } from '../../base/language.ts';
import { compare } from '../../documents/figures.ts';
import { hasGaps } from '../../documents/passage.ts';
import { DECIDES_AT, opinionsOn } from '../../judge/judge.ts';
import type { Verdict } from '../../judge/lesson.ts';
import type { Opinion } from '../../judge/opinion.ts';
import type { PartReading, Sign } from '../../judge/parts.ts';
import { sentencesOf } from '../../judge/sentences.ts';
import type { Work } from '../pipeline.ts';
import type { Rule } from '../rule-book.ts';
import type { Compared } from './bounds.ts';
import { isContradicted, isUnstated, statusFrom, type Ticked } from './checklist.ts';
import type { Composed } from './compose.ts';
import { locate } from './locate.ts';
import { briefOf, type Brief, type Draft } from './table.ts';

/** Compose with no language model: the judge gives the verdicts, and code writes the reasons. */

/** No verdict of a classifier is certain. */
const SUREST = 0.99;
/** From this chance of a contradiction on, a point of a faulted row is not shown as holding. */
const DOUBTFUL = 0.1;
/** Nor, from this chance on, as met. */
const CONTESTED = 0.25;
const FEWEST_QUOTES = 3;
/** A sentence that decides nothing is still quoted if its log-odds are no further behind the best than this. */
const BEHIND_BEST = 4;

interface Reader {
  language: Language;
  /** The passage at each of the judge's places. */
  ids: string[];
  hasGaps: boolean;
  isInOtherLanguage: boolean;
}

export async function composeByJudge(work: Work): Promise<Composed> {
  const { reading, ruleBook, language, context, instruction, side } = work;
  const judge = await work.teaching.judge();
  const sentences = sentencesOf(reading.passages);
  const opinions = await opinionsOn(sentences, judge);
  const untaught = ruleBook.rules.filter(({ id }) => !opinions.has(id));
  const located = await locate(work, untaught);
  const reader = {
    language,
    ids: sentences.map(({ id }) => id),
    hasGaps: hasGaps(reading),
    isInOtherLanguage: isInOtherLanguage(sentences.map(({ text }) => text).join(' ')),
  };
  const rows = ruleBook.rules.flatMap((rule) => {
    const opinion = opinions.get(rule.id);
    return opinion ? rowFrom(opinion, rule, reader) : located.filter((row) => row.rule === rule.id);
  });
  const warnings = [
    opinions.size > 0 && message('judged', { bar: formatShare(DECIDES_AT, language) }),
    untaught.length > 0 && message('untaught', { count: untaught.length }),
    !side && judge.dependsOnSide && message('unknown_side', { side: speaking(language)('side.customer') }),
    !!instruction && message('instruction_unread'),
  ];
  return { table: { context, rows }, suggestions: [], corrections: [], warnings: warnings.filter((one) => !!one) };
}

function rowFrom(opinion: Opinion, rule: Rule, { language, ids, ...reader }: Reader): Draft {
  const { verdict, confidence, parts, best, hasPrecedents, clearsFaults } = opinion;
  const say = speaking(language);
  const brief = briefOf(rule, language);
  const row = { ...brief, severity: rule.severity, conflict: [] };
  const decided = { status: verdict, confidence: Math.min(Number(confidence.toFixed(2)), SUREST) };
  const ticks = parts.map((part, index) => tickOf(part, index + 1, ids, verdict));
  const near = best
    .filter(({ score }) => score >= (best[0]?.score ?? 0) - BEHIND_BEST)
    .flatMap(({ place }) => ids[place] ?? []);
  const deciding = [...ticks.filter(isContradicted), ...ticks].flatMap(({ passages }) => passages);
  const passages = [...new Set([...deciding, ...near])].slice(0, Math.max(FEWEST_QUOTES, new Set(deciding).size));
  const figure = figureOf(parts[0], rule, ids);
  const explained = {
    ...row,
    passages,
    ...(brief.checklist && ticks.length > 0 && { elements: ticks }),
    ...(figure && { figure }),
  };

  const hasFault = ticks.some(({ state }) => state === 'missing');
  const followsFromTicks =
    ticks.length > 0 && statusFrom(ticks, verdict, true) === verdict && hasFault === (verdict === 'non_compliant');
  const restsOnAbsence = verdict === 'non_applicable' || (ticks.some(isUnstated) && !ticks.some(isContradicted));
  if (reader.isInOtherLanguage && !hasPrecedents)
    return { ...row, passages: [], status: 'needs_review', reason: say('judge.other_language') };
  if (restsOnAbsence && reader.hasGaps) return { ...row, passages, status: 'needs_review', reason: say('note.unread') };
  if (confidence >= DECIDES_AT) {
    if (verdict === 'non_applicable') return { ...row, passages: [], ...decided, reason: say('judge.absent') };
    if (followsFromTicks) return { ...explained, ...decided, reason: reasonFrom(ticks, brief, passages, language) };
    const like = near.slice(0, FEWEST_QUOTES);
    const values = { where: cited(like.slice(0, 1)), requirement: brief.requirement };
    const hidesFault = verdict === 'compliant' && ticks.some(({ state }) => state !== 'met') && !clearsFaults;
    if (hasPrecedents && !hidesFault)
      return { ...row, passages: like, ...decided, reason: say(`judge.like_${verdict}`, values) };
  }
  const reason = say(verdict === 'non_applicable' ? 'judge.perhaps_absent' : 'judge.unsure');
  const open = verdict === 'non_applicable' ? { ...row, passages } : explained;
  return { ...open, status: 'needs_review', reason };
}

function tickOf({ kind, met, failed, unclear }: PartReading, number: number, ids: string[], verdict: Verdict): Ticked {
  const at = (sign: Sign | null): string[] => (sign ? ids.slice(sign.place, sign.place + 1) : []);
  if (isShown(failed)) return { number, state: 'missing', passages: at(failed) };
  if (isShown(unclear)) return { number, state: 'unclear', passages: at(unclear) };
  if (isShown(met) && isShown(failed, CONTESTED) && verdict === 'non_compliant')
    return { number, state: 'unclear', passages: at(failed) };
  if (isShown(met)) return { number, state: 'met', passages: at(met) };
  if (kind === 'stated') return { number, state: 'missing', passages: [] };
  const isDoubtful = verdict === 'non_compliant' && isShown(failed, DOUBTFUL);
  return isDoubtful ? { number, state: 'unclear', passages: at(failed) } : { number, state: 'met', passages: [] };
}

function figureOf(part: PartReading | undefined, { bound }: Rule, ids: string[]): Compared | undefined {
  const { figure, place = 0 } = [part?.failed, part?.unclear, part?.met].find((sign) => isShown(sign)) ?? {};
  const result = figure && bound && compare(figure, bound);
  return figure && result
    ? { passage: ids[place] ?? '', words: figure.words, result, wasFaulted: result === 'fails' }
    : undefined;
}

function isShown(sign: Sign | null | undefined, from = 0.5): boolean {
  return !!sign && sign.chance > from;
}

function reasonFrom(
  ticks: Ticked[],
  { checklist, requirement }: Brief,
  passages: string[],
  language: Language,
): string {
  const say = speaking(language);
  const against = ticks.filter(isContradicted);
  const silent = ticks.filter(isUnstated);
  const where = (some: Ticked[]): string => cited(some.flatMap((tick) => tick.passages));
  const first = cited(passages.slice(0, 1));
  if (against.length + silent.length === 0) return say('judge.met', { where: where(ticks) || first });
  if (!checklist) return say(against.length > 0 ? 'judge.against' : 'judge.mentioned', { where: first, requirement });
  const pointOf = ({ number }: Ticked): string => (checklist[number - 1] ?? '').replace(/\.$/, '');
  return [
    ...against.map((tick) => say('judge.against_point', { where: where([tick]), point: pointOf(tick) })),
    ...(silent.length > 0 ? [say('judge.silent', { points: silent.map(pointOf).join(' · ') })] : []),
  ].join(' ');
}

function cited(passages: string[]): string {
  return [...new Set(passages)].map((id) => `[${id}]`).join('');
}
