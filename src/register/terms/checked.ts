import { isDeepStrictEqual } from 'node:util';
import type { ContractTermName, Day, Period, TermValue } from '../../domain/contract-terms.ts';
import { addDays } from '../../domain/days.ts';
import type { Message } from '../../texts/index.ts';
import { UNLIMITED } from './find-money.ts';
import { formsIn } from './find-notice.ts';
import { limitIn, RENEWS } from './find-renewal.ts';
import { SIGNATURE } from './find-start.ts';
import { doubtOn, type Found, type Sentence } from './sentences.ts';
import { lengthOf, plainOf, rhythmIn, type Written } from './written-values.ts';

/** Checks a model's value against the passages that it cites. No day, period or words get in that are not there. */

/** Each method gives the value as the passages have it, or undefined where they do not. */
class Cited {
  readonly plain: string;
  readonly #sentences: Sentence[];
  doubt: Message | undefined;

  constructor(sentences: Sentence[]) {
    this.#sentences = sentences;
    this.plain = sentences.map(({ plain }) => plain).join(' ');
  }

  day(day: Day): Day | undefined {
    const days = this.#sentences.flatMap((sentence) => sentence.days);
    return this.#among(days, (one) => one === day)?.[0];
  }

  /** Where the passage can be read in two ways, it is the reading that gives the earlier date, whichever was given. */
  period(period: Period, safest: 'shortest' | 'longest' = 'shortest'): Period | undefined {
    const periods = this.#sentences.flatMap((sentence) => sentence.periods);
    const readings = this.#among(periods, (one) => Math.abs(lengthOf(one) - lengthOf(period)) < 0.01);
    return readings?.at(safest === 'shortest' ? 0 : -1);
  }

  /** A period that may also be written as "annually" or "from month to month". */
  interval(period: Period): Period | undefined {
    const rhythm = rhythmIn(this.plain);
    return this.period(period) ?? (rhythm && Math.abs(lengthOf(rhythm) - lengthOf(period)) < 0.01 ? rhythm : undefined);
  }

  words(words: string): string | undefined {
    const whole = new RegExp(
      `(?<![a-z\\d]|\\d[., ](?=\\d))${RegExp.escape(plainOf(words))}(?![a-z\\d]|(?<=\\d)[., ]\\d)`,
    );
    const at = this.plain.search(whole);
    const text = this.#sentences.map((sentence) => sentence.text).join(' ');
    return at < 0 ? undefined : text.slice(at, at + words.length);
  }

  #among<Value>(written: Written<Value>[], isMeant: (value: Value) => boolean): Value[] | undefined {
    const found = written.find(({ readings }) => readings.some(isMeant));
    this.doubt ??= found && doubtOn(found);
    return found?.readings;
  }
}

const OWN_DATE = /\bdate|datum/;
const NO_END = /indefinite|perpetu|until|unlimited|unless|long as|indetermin|jusqu|onbepaald|totdat/;
const ENDS = /\b(?:end|expir|terminat|fin\b|eindig)/;

const CHECKS: { [Name in ContractTermName]: (value: TermValue<Name>, cited: Cited) => TermValue<Name> | undefined } = {
  parties(names, cited) {
    const found = names.flatMap((name) => cited.words(name) ?? []);
    return found.length === names.length ? found : undefined;
  },
  signedOn: (day, cited) => cited.day(day),
  start(value, cited) {
    if (value.kind !== 'date')
      return value.kind === 'event' || SIGNATURE.test(cited.plain) || OWN_DATE.test(cited.plain) ? value : undefined;
    const day = cited.day(value.day);
    return day ? { ...value, day } : undefined;
  },
  duration(value, cited) {
    if (value.kind === 'indefinite') return NO_END.test(cited.plain) ? value : undefined;
    if (value.kind === 'period') {
      const period = cited.period(value.period);
      return period && { ...value, period };
    }
    // A term that runs up to a day, without it, ends on the day before.
    const day = cited.day(value.day) ?? (cited.day(addDays(value.day, 1)) && value.day);
    return day ? { ...value, day } : undefined;
  },
  renewal(value, cited) {
    if (value.kind === 'none') return RENEWS.test(cited.plain) || ENDS.test(cited.plain) ? value : undefined;
    if (value.kind === 'indefinite') return NO_END.test(cited.plain) ? value : undefined;
    const period = value.period && cited.interval(value.period);
    if (period === undefined || !(RENEWS.test(cited.plain) || /continu|thereafter|successi/.test(cited.plain)))
      return undefined;
    if (value.kind === 'optional') return { ...value, period };
    // A limit ends the reminders, so one that code cannot see in the passage is not taken on trust.
    const isLimited = value.times && value.times === limitIn(cited.plain);
    return isLimited ? { ...value, period } : { kind: 'automatic', period };
  },
  notice: (period, cited) => cited.period(period, 'longest'),
  noticeForm(forms, cited) {
    const named = formsIn(cited.plain);
    return forms.every((form) => named.includes(form)) || (isDeepStrictEqual(forms, ['writing']) && named.length > 0)
      ? forms
      : undefined;
  },
  price: (words, cited) => cited.words(words),
  indexation: (words, cited) => cited.words(words),
  cap(value, cited) {
    if (value.kind === 'none') return UNLIMITED.test(cited.plain) ? value : undefined;
    const words = cited.words(value.words);
    return words ? { ...value, words } : undefined;
  },
  law(value, cited) {
    const words = cited.words(value.words);
    return words ? { ...value, words } : undefined;
  },
  review(value, cited) {
    const [on, every] = [value.on && cited.day(value.on), value.every && cited.interval(value.every)];
    return on === undefined || every === undefined ? undefined : { on, every };
  },
};

export function checkedTerm<Name extends ContractTermName>(
  name: Name,
  given: TermValue<Name>,
  sentences: Sentence[],
): Found<Name> | undefined {
  const cited = new Cited(sentences);
  const value = sentences.length > 0 ? CHECKS[name](given, cited) : undefined;
  return value === undefined ? undefined : { value, sentences, doubt: cited.doubt };
}
