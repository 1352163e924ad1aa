import { isDeepStrictEqual } from 'node:util';
import { titleLinesOf } from '../../documents/profile/title.ts';
import type { ContractTerm, ContractTerms, Day, Period } from '../../domain/contract-terms.ts';
import { addDays, earliest, lastDayOf, monthsIn } from '../../domain/days.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import { message } from '../../texts/index.ts';
import { scheduleOf } from './schedule.ts';
import { plainOf } from './written-values.ts';

/** How an amendment's terms prevail over those of its contract. */

interface Amendment {
  file: string;
  terms: ContractTerms;
}

const AMENDMENT =
  /\b(?:amendment|amending agreement|addendum|(?:variation|extension|renewal) (?:agreement|letter)|deed of variation|avenant|(?:wijzigings|verlengings)overeenkomst|aanhangsel|bijvoegsel|allonge)\b/;
/** These stand by themselves, whatever they are called. */
const WHOLE_CONTRACT = /restated|data (?:processing|protection)/;
const TITLE_LINES = 3;
/** An amendment has parties, a signature and a start of its own, which are not the contract's. */
const PREVAILING = [
  'duration',
  'renewal',
  'notice',
  'noticeForm',
  'price',
  'indexation',
  'cap',
  'law',
  'review',
] as const;
const FIRST_DAY = '0001-01-01';

export function isAmendment(reading: ParsedDocument): boolean {
  const titles = titleLinesOf(reading).slice(0, TITLE_LINES).map(plainOf);
  return titles.some((title) => AMENDMENT.test(title) && !WHOLE_CONTRACT.test(title));
}

/** The later amendment prevails. They are taken in the order given, unless each has a date. */
export function amendedTerms(base: ContractTerms, amendments: Amendment[]): ContractTerms {
  const ordered = amendments.every(({ terms }) => dateOf(terms))
    ? amendments.toSorted((one, other) => (dateOf(one.terms) ?? '').localeCompare(dateOf(other.terms) ?? ''))
    : amendments;
  return ordered.reduce(amend, base);
}

function dateOf({ signedOn, start }: ContractTerms): Day | undefined {
  return signedOn?.value ?? (start?.value.kind === 'date' ? start.value.day : undefined);
}

function amend(base: ContractTerms, { file, terms }: Amendment): ContractTerms {
  const { duration, ...others } = { ...base, ...changedBy(terms, base, file) };
  if (!terms.duration || !duration) return { ...others, ...(duration && { duration }) };
  const extended = withExtensionAdded(duration, base, terms);
  const resolved = extended && confirmedIfUnmoved(extended);
  // "For the same length" still means the length that was first agreed.
  const [first, { renewal }] = [base.duration?.value, others];
  if (!terms.renewal && renewal?.value.kind === 'automatic' && !renewal.value.period && first?.kind === 'period') {
    others.renewal = { ...renewal, value: { ...renewal.value, period: first.period } };
  }
  return { ...others, ...(resolved && { duration: resolved }) };
}

/** Whoever confirmed an extension saw one end. If that has moved, nobody has confirmed the new one. */
function confirmedIfUnmoved({ confirmedAs, ...term }: ContractTerm<'duration'>): ContractTerm<'duration'> {
  if (confirmedAs && !isDeepStrictEqual(confirmedAs, term.value)) return { ...term, confirmed: null };
  const { doubt: _settled, ...settled } = term;
  return term.confirmed ? settled : term;
}

/** A value that an amendment only repeats keeps the confirmation that it has. */
function changedBy(terms: ContractTerms, base: ContractTerms, file: string): ContractTerms {
  const changed = PREVAILING.filter(
    (name) => name === 'duration' || !base[name]?.confirmed || !isDeepStrictEqual(base[name].value, terms[name]?.value),
  );
  return Object.fromEntries(
    changed.flatMap((name) => (terms[name] ? [[name, { ...terms[name], amendment: file }]] : [])),
  );
}

/** Undefined where the end that is extended is unknown, so that the new end is asked for. */
function withExtensionAdded(
  term: ContractTerm<'duration'>,
  base: ContractTerms,
  own: ContractTerms,
): ContractTerm<'duration'> | undefined {
  if (term.value.kind !== 'period') return term;
  const { period, isExtension } = term.value;
  const until = (first: Day): ContractTerm<'duration'> => ({
    ...term,
    value: { kind: 'until', day: lastDayOf(first, period) },
  });
  if (!isExtension) return term;

  // An extension that takes effect on the day after an end extends that end, and not the next, even if it is signed later.
  const dated = dateOf(own);
  const date = dated && own.start?.value.kind === 'date' ? earliest(dated, own.start.value.day) : dated;
  const { endsOn, renews } = scheduleOf(base, date ? addDays(date, -1) : FIRST_DAY);
  if (endsOn)
    return {
      ...until(addDays(endsOn, 1)),
      ...(!date && renews && { doubt: message('terms.doubt.undated_extension') }),
    };
  const first = base.duration?.value;
  const total = first?.kind === 'period' ? sumOf(first.period, period) : null;
  return total ? { ...term, value: { kind: 'period', period: total } } : undefined;
}

function sumOf(one: Period, other: Period): Period | null {
  const [months, more] = [monthsIn(one), monthsIn(other)];
  return months && more ? { count: months + more, unit: 'months' } : null;
}
