import { Status } from '../workflows/review.ts';
import type { Mark, Outcome } from './run.ts';

/** A share, with its 95% interval. */
export interface Share {
  name: string;
  value: number;
  low: number;
  high: number;
  /** What it is a share of. */
  n: number;
}

export interface Figures {
  /** Accuracy comes first. */
  shares: Share[];
  invented: number;
  /** Rows by label, then by what was given. */
  confusion: Partial<Record<Status, Partial<Record<Mark['given'], number>>>>;
  perItem: { inputTokens: number; outputTokens: number; seconds: number; cost: number | null };
}

type Count = [hits: number, of: number];

const Z = 1.96;
const BY_MODEL = ['conflict', 'risk'];

/**
 * Wilson's interval. The rows of one document are not independent, so their number is first divided by the design
 * effect: how much more the documents differ than chance alone would make them.
 */
export function shareOf(name: string, counts: Count[]): Share | null {
  const documents = counts.filter(([, of]) => of > 0);
  const n = sum(documents.map(([, of]) => of));
  if (n === 0) return null;
  const value = sum(documents.map(([hits]) => hits)) / n;
  const spread = sum(documents.map(([hits, of]) => (hits - value * of) ** 2)) / n ** 2;
  const effect = (spread * documents.length) / (documents.length - 1) / ((value * (1 - value)) / n);
  const worth = n / (Number.isFinite(effect) ? Math.max(1, effect) : 1);
  const middle = (value + Z ** 2 / (2 * worth)) / (1 + Z ** 2 / worth);
  const half = (Z * Math.sqrt((value * (1 - value)) / worth + Z ** 2 / (4 * worth ** 2))) / (1 + Z ** 2 / worth);
  return {
    name,
    value,
    low: Math.max(0, Math.min(value, middle - half)),
    high: Math.min(1, Math.max(value, middle + half)),
    n,
  };
}

export function figuresOf(outcomes: Outcome[], isPresenceOnly = false): Figures {
  const documents = outcomes.map(({ marks }) => (isPresenceOnly ? marks.map(asPresence) : marks));
  const over = (name: string, count: (mark: Mark) => Count): Share | null =>
    shareOf(
      name,
      documents.map((marks) => [sum(marks.map((mark) => count(mark)[0])), sum(marks.map((mark) => count(mark)[1]))]),
    );
  const rate = (name: string, among: (mark: Mark) => boolean, is: (mark: Mark) => boolean): Share | null =>
    over(name, (mark) => (among(mark) ? [+is(mark), 1] : [0, 0]));
  const raising = (name: string, among: (find: string) => boolean): Share | null =>
    shareOf(
      name,
      outcomes.flatMap(({ finds = {} }) =>
        Object.entries(finds).flatMap(([find, isRaised]): Count[] => (among(find) ? [[+isRaised, 1]] : [])),
      ),
    );
  const all = (): boolean => true;
  const isPresent = ({ expected, given }: Mark): boolean => expected !== 'non_applicable' && given !== 'failed';
  const isNotMet = ({ expected, given }: Mark): boolean => expected !== 'compliant' && given !== 'failed';
  const hasSpans = ({ spans }: Mark): boolean => spans.length > 0;
  const isDecided = ({ given }: Mark): boolean => given !== 'needs_review' && given !== 'failed';
  const isRight = ({ given, expected }: Mark): boolean => given === expected;
  const rows = documents.flat();
  const commonest = commonestIn(rows);
  const isUsual = ({ rule, expected }: Mark): boolean => commonest.get(rule) === expected;
  const classes = Status.options.filter((status) => rows.some(({ expected }) => expected === status));

  const shares = [
    shareOf(
      'accuracy',
      outcomes.map((one) => (one.isRight === undefined ? [0, 0] : [+one.isRight, 1])),
    ),
    rate('accuracy', all, isRight),
    rate('rows decided', all, isDecided),
    rate('right, of the rows decided', isDecided, isRight),
    rate(
      'accuracy with every row forced',
      ({ forced }) => !!forced,
      ({ forced, expected }) => forced === expected,
    ),
    rate('accuracy of each rule’s commonest label', all, isUsual),
    rate('right where that label is wrong', (mark) => !isUsual(mark), isRight),
    rate('accuracy after Compose', all, ({ composed, expected }) => composed === expected),
    ...classes.map((status) =>
      over(`F1 ${status}`, ({ given, expected }) => [
        +(given === status && expected === status),
        (+(given === status) + +(expected === status)) / 2,
      ]),
    ),
    over('evidence precision', (mark) =>
      hasSpans(mark) ? [mark.quotes.filter(Boolean).length, mark.quotes.length] : [0, 0],
    ),
    over('evidence recall', ({ spans }) => [spans.filter(Boolean).length, spans.length]),
    rate('a labelled span in the first three quotes', hasSpans, ({ quotes }) => quotes.slice(0, 3).includes(true)),
    rate('false "absent"', isPresent, ({ given }) => given === 'non_applicable'),
    rate('false "compliant"', isNotMet, ({ given }) => given === 'compliant'),
    rate('left to the lawyer', all, ({ given }) => given === 'needs_review'),
    raising('raised by code', (name) => !BY_MODEL.includes(name)),
    raising('conflicts and outside risks raised', (name) => BY_MODEL.includes(name)),
  ];
  const confusion = classes.map((status) => {
    const given = Map.groupBy(
      rows.filter(({ expected }) => expected === status),
      (mark) => mark.given,
    );
    return [status, Object.fromEntries([...given].map(([one, { length }]) => [one, length]))] as const;
  });
  const mean = (of: (outcome: Outcome) => number): number => sum(outcomes.map(of)) / outcomes.length;
  return {
    shares: shares.filter((share) => share !== null),
    invented: sum(rows.map(({ invented }) => invented)),
    confusion: Object.fromEntries(confusion),
    perItem: {
      inputTokens: Math.round(mean(({ usage }) => usage.inputTokens)),
      outputTokens: Math.round(mean(({ usage }) => usage.outputTokens)),
      seconds: mean(({ ms }) => ms) / 1000,
      cost: outcomes.some(({ usage }) => usage.cost === null) ? null : mean(({ usage }) => usage.cost ?? 0),
    },
  };
}

function commonestIn(rows: Mark[]): Map<string, Status | undefined> {
  return new Map(
    [...Map.groupBy(rows, ({ rule }) => rule)].map(([rule, marks]) => {
      const [most] = [...Map.groupBy(marks, ({ expected }) => expected)].toSorted(
        ([, a], [, b]) => b.length - a.length,
      );
      return [rule, most?.[0]];
    }),
  );
}

function asPresence(mark: Mark): Mark {
  const read = (status: Mark['given']): Mark['given'] =>
    status === 'non_compliant' || (status === 'needs_review' && mark.quotes.length > 0) ? 'compliant' : status;
  return { ...mark, composed: read(mark.composed), given: read(mark.given) };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
