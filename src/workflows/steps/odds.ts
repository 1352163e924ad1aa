import type { Status } from '../review.ts';

/** How a small model's one-word answers, and what the search saw, add up to a status. Odds are natural logarithms. */

export const ANSWERS = ['true', 'false', 'unknown'] as const;

/** The model's answer on one excerpt. */
export interface Look {
  /** The odds that the excerpt settles the statement, either way. */
  settles: number;
  /** The odds of "true", less those of "false". */
  holds: number;
}

export interface Signs {
  /** How near the best hits are to the rule, as a cosine. */
  meaning: number;
  /** How far they use the rule's own words, from 0 to 1. Null if the rule is in another language. */
  echo: number | null;
}

const NEVER_SURE = 1e-4;
/** Set for Granite on ContractNLI, outside the sample that is reported. Between two bars, the lawyer decides. */
const WEIGHT = { meaning: 7, echo: 10 };
const NEUTRAL = { meaning: 0.6, echo: 0.5 };
const BAR = { present: 1, absent: -1.6, holds: -2.7, fails: -4.5 };
/** Past these, a second look is seldom worth its time. */
const SURE = { absent: -4, holds: 0 };

export function lookOf(shares: Record<(typeof ANSWERS)[number], number>): Look {
  const odds = (share: number): number => Math.log((share + NEVER_SURE) / (1 - share + NEVER_SURE));
  return { settles: -odds(shares.unknown), holds: odds(shares.true) - odds(shares.false) };
}

export function statusFrom(looks: Look[], signs: Signs): Status {
  const { presence, holds } = weigh(looks, signs);
  if (presence <= BAR.absent) return 'non_applicable';
  if (presence < BAR.present) return 'needs_review';
  if (holds >= BAR.holds) return 'compliant';
  return holds <= BAR.fails ? 'non_compliant' : 'needs_review';
}

export function isSure(look: Look, signs: Signs): boolean {
  const { presence, holds } = weigh([look], signs);
  return presence <= SURE.absent || (presence >= BAR.present && holds >= SURE.holds);
}

function weigh(looks: Look[], { meaning, echo }: Signs): { presence: number; holds: number } {
  const mean = (of: keyof Look): number => looks.reduce((sum, look) => sum + look[of], 0) / looks.length;
  const search = WEIGHT.meaning * (meaning - NEUTRAL.meaning) + WEIGHT.echo * ((echo ?? NEUTRAL.echo) - NEUTRAL.echo);
  return { presence: mean('settles') + search, holds: mean('holds') };
}
