import type { Fault } from './attempt.ts';

/** A call that a person is waiting for in a chat gets this share of a review's wait: 30 s of 10 minutes. */
const SHORT_WAIT_SHARE = 1 / 20;
/** The pause between attempts, as shares of a review's wait: from 1 to 15 s of 10 minutes. */
const PAUSE_SHARES = { least: 1 / 600, most: 1 / 40 };

export interface Patience {
  /** How long a review waits out an outage. */
  waitMs: number;
  isPatient: boolean;
  /** Whether the server is known to have worked. */
  hasAnswered: boolean;
}

/** How long to pause before asking a server again that has been down for `downMs`, or null to give up. */
export function pauseInOutage(fault: Fault, downMs: number, patience: Patience): number | null {
  const left = patience.waitMs * shareOfWait(fault, patience) - downMs;
  const asked = ('retryAfterMs' in fault && fault.retryAfterMs) || 0;
  if (left <= asked) return null;
  const { least, most } = PAUSE_SHARES;
  const pause = Math.min(Math.max(downMs / 4, patience.waitMs * least), patience.waitMs * most, left);
  return Math.max(pause, asked);
}

function shareOfWait(fault: Fault, { isPatient, hasAnswered }: Patience): number {
  const full = isPatient ? 1 : SHORT_WAIT_SHARE;
  if (fault.kind === 'unreachable' || fault.kind === 'timeout') return hasAnswered ? full : 0;
  if (fault.kind !== 'busy' && fault.kind !== 'failing') return 0;
  // A 500 may be the answer to this one request, every time. A server that is loading its model answers 503.
  const isServerDown = fault.kind === 'busy' || fault.status > 501;
  if (hasAnswered) return isServerDown ? full : SHORT_WAIT_SHARE;
  return isServerDown ? SHORT_WAIT_SHARE : 0;
}
