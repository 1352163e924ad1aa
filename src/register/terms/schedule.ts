import { periodValue } from '../../domain/contract-term-text.ts';
import type { ContractTermName, ContractTerms, Day, Deadline, Period, Schedule } from '../../domain/contract-terms.ts';
import { addDays, addPeriod, daysBetween, daysForNotice, isWeekend, lastDayOf, times } from '../../domain/days.ts';
import { message, type Message, type TextKey, type ValuesOf } from '../../texts/index.ts';
import { currentTerm, endOfTerm, firstTermWhose, type SuccessiveTerms } from './successive-terms.ts';

/** Works out a contract's dates from its terms. It asks for what is missing, and guesses nothing. */

type Dates = Pick<Schedule, 'state' | 'endsOn' | 'noticeBy' | 'renews' | 'renewals' | 'next'>;
type Askable = 'signedOn' | 'start' | 'duration' | 'renewal' | 'notice';

const NO_DATES = { endsOn: null, noticeBy: null, renews: false, renewals: 0, next: null };

/** Hands out the terms, and keeps what was used, what was missing and each step taken. */
class Working {
  readonly steps: Message[] = [];
  readonly used = new Set<ContractTermName>();
  readonly missing = new Set<Askable>();
  readonly terms: ContractTerms;

  constructor(terms: ContractTerms) {
    this.terms = terms;
  }

  use<Name extends ContractTermName>(name: Name): ContractTerms[Name] {
    if (this.terms[name]) this.used.add(name);
    return this.terms[name];
  }

  note<Key extends TextKey>(code: Key, ...values: ValuesOf<Key>): void {
    this.steps.push(message(code, ...values));
  }

  ask(name: Askable): null {
    this.missing.add(name);
    return null;
  }
}

interface NoticeGiven {
  noticeGivenOn?: Day | null;
}

export function scheduleOf(terms: ContractTerms, asOf: Day, options: NoticeGiven = {}): Schedule {
  const working = new Working(terms);
  const startsOn = knownStartOf(terms);
  const dates = datesOf(working, asOf, options.noticeGivenOn ?? undefined);
  const reviewOn = dates.state === 'ended' ? null : reviewDayOf(working, asOf);
  const restsOn = [...working.used];
  return {
    ...dates,
    state: dates.state !== 'unknown' && startsOn && startsOn > asOf ? 'not_started' : dates.state,
    startsOn,
    reviewOn,
    deadline: nextDeadline(dates, reviewOn, asOf),
    confirmed: working.missing.size === 0 && restsOn.every((name) => terms[name]?.confirmed),
    restsOn,
    questions: [...working.missing].map((term) => ({ term, text: message(`terms.ask.${term}`) })),
    working: working.steps,
  };
}

/** Every deadline from one day to another, both included, if nobody gives any further notice. */
export function deadlinesOf(terms: ContractTerms, from: Day, to: Day, options: NoticeGiven = {}): Deadline[] {
  const found: Deadline[] = [];
  for (let next = scheduleOf(terms, from, options).deadline; next && next.day <= to;) {
    found.push(next);
    next = next.day < to ? scheduleOf(terms, addDays(next.day, 1), options).deadline : null;
  }
  return found;
}

function nextDeadline({ endsOn, noticeBy, renews, next }: Dates, reviewOn: Day | null, asOf: Day): Deadline | null {
  const candidates: [Deadline['kind'], Day | null | undefined][] = [
    ['notice', noticeBy],
    ['notice', next?.noticeBy],
    // Once notice is too late, the end of a term that renews leaves nothing to decide.
    ['end', renews && noticeBy ? null : endsOn],
    ['end', next && !next.noticeBy ? next.endsOn : null],
    ['review', reviewOn],
  ];
  const coming = candidates.flatMap(([kind, day]) => (day && day >= asOf ? [{ kind, day }] : []));
  return coming.toSorted((one, other) => one.day.localeCompare(other.day))[0] ?? null;
}

/** A contract that names no start binds from its signature. */
function knownStartOf({ start, signedOn }: ContractTerms): Day | null {
  if (start?.value.kind === 'date') return start.value.day;
  return start?.value.kind === 'event' ? null : (signedOn?.value ?? null);
}

function neededStartOf(working: Working): Day | null {
  const kind = working.use('start')?.value.kind;
  const day = knownStartOf(working.terms);
  if (!day) return working.ask(kind === 'signature' ? 'signedOn' : 'start');
  if (kind === 'date') return day;
  working.use('signedOn');
  working.note(kind ? 'working.signature' : 'working.no_start', { day });
  return day;
}

function datesOf(working: Working, asOf: Day, noticeGivenOn?: Day): Dates {
  const duration = working.use('duration')?.value;
  // A policy has a day for its review, and needs no end. What two parties agreed is no policy.
  const { review, parties } = working.terms;
  if (!duration && review && (parties?.value.length ?? 0) < 2) return { ...NO_DATES, state: 'open_ended' };
  if (duration?.kind === 'indefinite') return openEnded(working, asOf, noticeGivenOn);
  const terms = successiveTermsOf(working);
  if (!terms) return { ...NO_DATES, state: 'unknown' };

  const kind = working.terms.renewal?.value.kind;
  const notice = kind === 'none' ? undefined : working.use('notice')?.value;
  const noticeFor = (end: Day): Day => (notice ? daysForNotice(end, notice)[0] : end);
  const stopped = noticeGivenOn ? firstTermWhose(terms, (end) => noticeFor(end) >= noticeGivenOn) : null;
  if (stopped !== null) terms.last = stopped;
  const renewals = currentTerm(terms, asOf);
  const endsOn = endOfTerm(terms, renewals);
  if (renewals > 0) {
    const from = addDays(endOfTerm(terms, renewals - 1), 1);
    working.note('working.renewed', { count: renewals, from, end: endsOn });
  }

  const isStopped = !!noticeGivenOn && (kind !== 'indefinite' || noticeFor(endsOn) >= noticeGivenOn);
  const becomesOpenEnded = kind === 'indefinite' && !isStopped;
  if (becomesOpenEnded && endsOn < asOf) return openEnded(working, asOf, noticeGivenOn, endsOn);
  if (noticeGivenOn && isStopped) {
    working.note('working.notice_given', { day: noticeGivenOn, end: endOfTerm(terms, terms.last) });
  }
  const renews = renewals < terms.last || becomesOpenEnded;
  const state = endsOn < asOf ? 'ended' : 'running';
  const dates: Dates = { ...NO_DATES, state, endsOn, renews, renewals };
  if (isStopped || (kind === 'automatic' && !renews && terms.renewal)) return dates;
  if (!notice) return { ...dates, noticeBy: renews ? working.ask('notice') : null };
  // Notice against the end suggests a renewal that was not recognised, so the contract may still be running.
  if (!kind) working.ask('renewal');
  if (!kind && state === 'ended') dates.state = 'unknown';

  const noticeBy = lastDayForNotice(working, endsOn, notice);
  if (noticeBy >= asOf || renewals >= terms.last) return { ...dates, noticeBy };
  const following = firstTermWhose(terms, (end) => noticeFor(end) >= asOf, renewals + 1);
  const end = endOfTerm(terms, following);
  const next = { endsOn: end, noticeBy: following < terms.last ? noticeFor(end) : null };
  if (next.noticeBy) working.note('working.passed', { end, day: next.noticeBy });
  else working.note('working.passed_last', { end });
  return { ...dates, noticeBy, next };
}

function successiveTermsOf(working: Working): SuccessiveTerms | null {
  const duration = working.terms.duration?.value;
  if (!duration || duration.kind === 'indefinite') return working.ask('duration');
  if (duration.kind === 'until') {
    working.note('working.until', { end: duration.day });
    return withRenewals(working, { firstEnd: duration.day, last: 0 });
  }
  const [day, { period }] = [neededStartOf(working), duration];
  if (!day) return null;
  const firstEnd = lastDayOf(day, period);
  working.note('working.first_term', { period: periodValue(period), day, end: firstEnd });
  return withRenewals(working, { firstEnd, first: { day, period }, last: 0 });
}

function withRenewals(working: Working, terms: SuccessiveTerms): SuccessiveTerms | null {
  const renewal = working.use('renewal')?.value;
  if (renewal?.kind !== 'automatic') {
    working.note(`working.renewal.${renewal?.kind ?? 'absent'}`);
    return terms;
  }
  const period = renewal.period ?? terms.first?.period ?? lengthUntil(working, terms.firstEnd);
  if (!period) return null;
  const values = { period: periodValue(period) };
  if (renewal.times) working.note('working.renewal.limited', { ...values, count: renewal.times });
  else working.note('working.renewal.automatic', values);
  return { ...terms, renewal: period, last: renewal.times ?? Infinity };
}

/** How long a first term is that the contract gives by its dates: in months, if it is a whole number of them. */
function lengthUntil(working: Working, end: Day): Period | null {
  const start = neededStartOf(working);
  if (!start) return null;
  const days = daysBetween(start, end) + 1;
  if (days < 1) return working.ask('duration');
  const months: Period = { count: Math.round(days / (365.25 / 12)), unit: 'months' };
  const isWhole = months.count > 0 && [lastDayOf(start, months), addPeriod(start, months)].includes(end);
  return isWhole ? months : { count: days, unit: 'days' };
}

function lastDayForNotice(working: Working, end: Day, notice: Period): Day {
  const [day, other] = daysForNotice(end, notice);
  working.note('working.notice', { period: periodValue(notice), end, day });
  if (other !== day) working.note('working.two_readings', { other });
  if (notice.unit === 'working_days') working.note('working.holidays');
  if (isWeekend(day)) working.note('working.weekend');
  return day;
}

function openEnded(working: Working, asOf: Day, noticeGivenOn?: Day, notBefore?: Day): Dates {
  const notice = working.terms.notice?.value;
  if (!noticeGivenOn) {
    if (notice) working.note('working.any_time', { period: periodValue(notice) });
    else working.note('working.open_ended');
    return { ...NO_DATES, state: 'open_ended' };
  }
  if (!notice) return { ...NO_DATES, state: 'unknown', endsOn: working.ask('notice') };
  working.use('notice');
  const expiry = addPeriod(noticeGivenOn, notice);
  const endsOn = notBefore && notBefore > expiry ? notBefore : expiry;
  working.note('working.notice_given', { day: noticeGivenOn, end: endsOn });
  return { ...NO_DATES, state: endsOn < asOf ? 'ended' : 'running', endsOn };
}

function reviewDayOf(working: Working, asOf: Day): Day | null {
  const { on = null, every = null } = working.use('review')?.value ?? {};
  if (!every) {
    if (on) working.note('working.review_on', { day: on });
    return on;
  }
  const from = on ?? neededStartOf(working);
  if (!from) return null;
  let [count, day] = on ? [0, on] : [1, addPeriod(from, every)];
  for (let before = ''; day < asOf && day !== before; day = addPeriod(from, times(every, count))) {
    [before, count] = [day, count + 1];
  }
  working.note('working.review_every', { period: periodValue(every), from, day });
  return day;
}
