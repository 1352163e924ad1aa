import { Status } from '../domain/finding.ts';
import type { Outcome, ScoredFinding } from './suite.ts';

/** A share, with its 95% interval. */
export interface Proportion {
  name: string;
  value: number;
  low: number;
  high: number;
  /** The denominator. */
  n: number;
}

export interface Metrics {
  /** Accuracy comes first. */
  shares: Proportion[];
  invented: number;
  /** Rows by label, then by what was given. */
  confusion: Partial<Record<Status, Partial<Record<ScoredFinding['given'], number>>>>;
  perItem: { inputTokens: number; outputTokens: number; seconds: number; cost: number | null };
}

type Count = [hits: number, of: number];

const Z = 1.96;
const BY_MODEL = ['conflict', 'risk'];

/**
 * Wilson's interval. The rows of one document are not independent, so their number is first divided by the design
 * effect: how much more the documents differ than chance alone would make them.
 */
export function proportionOf(name: string, counts: Count[]): Proportion | null {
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

export function metricsOf(outcomes: Outcome[], isPresenceOnly = false): Metrics {
  const documents = outcomes.map(({ marks }) => (isPresenceOnly ? marks.map(asPresence) : marks));
  const over = (name: string, count: (scored: ScoredFinding) => Count): Proportion | null =>
    proportionOf(
      name,
      documents.map((marks) => [
        sum(marks.map((scored) => count(scored)[0])),
        sum(marks.map((scored) => count(scored)[1])),
      ]),
    );
  const rate = (
    name: string,
    among: (scored: ScoredFinding) => boolean,
    is: (scored: ScoredFinding) => boolean,
  ): Proportion | null => over(name, (scored) => (among(scored) ? [+is(scored), 1] : [0, 0]));
  const raising = (name: string, among: (find: string) => boolean): Proportion | null =>
    proportionOf(
      name,
      outcomes.flatMap(({ finds = {} }) =>
        Object.entries(finds).flatMap(([find, isRaised]): Count[] => (among(find) ? [[+isRaised, 1]] : [])),
      ),
    );
  const all = (): boolean => true;
  const isPresent = ({ expected, given }: ScoredFinding): boolean =>
    expected !== 'non_applicable' && given !== 'failed';
  const isNotMet = ({ expected, given }: ScoredFinding): boolean => expected !== 'compliant' && given !== 'failed';
  const hasSpans = ({ spans }: ScoredFinding): boolean => spans.length > 0;
  const isDecided = ({ given }: ScoredFinding): boolean => given !== 'needs_review' && given !== 'failed';
  const isRight = ({ given, expected }: ScoredFinding): boolean => given === expected;
  const rows = documents.flat();
  const commonest = commonestIn(rows);
  const isUsual = ({ rule, expected }: ScoredFinding): boolean => commonest.get(rule) === expected;
  const classes = Status.options.filter((status) => rows.some(({ expected }) => expected === status));

  const shares = [
    proportionOf(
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
    rate('right where that label is wrong', (scored) => !isUsual(scored), isRight),
    rate('accuracy after Compose', all, ({ composed, expected }) => composed === expected),
    ...classes.map((status) =>
      over(`F1 ${status}`, ({ given, expected }) => [
        +(given === status && expected === status),
        (+(given === status) + +(expected === status)) / 2,
      ]),
    ),
    over('evidence precision', (scored) =>
      hasSpans(scored) ? [scored.quotes.filter(Boolean).length, scored.quotes.length] : [0, 0],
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
      (scored) => scored.given,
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

function commonestIn(rows: ScoredFinding[]): Map<string, Status | undefined> {
  return new Map(
    [...Map.groupBy(rows, ({ rule }) => rule)].map(([rule, marks]) => {
      const [most] = [...Map.groupBy(marks, ({ expected }) => expected)].toSorted(
        ([, a], [, b]) => b.length - a.length,
      );
      return [rule, most?.[0]];
    }),
  );
}

function asPresence(scored: ScoredFinding): ScoredFinding {
  const read = (status: ScoredFinding['given']): ScoredFinding['given'] =>
    status === 'non_compliant' || (status === 'needs_review' && scored.quotes.length > 0) ? 'compliant' : status;
  return { ...scored, composed: read(scored.composed), given: read(scored.given) };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
