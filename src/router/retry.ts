import { problem, type Problem } from '../base/problem.ts';
import type { Fault } from './attempt.ts';

/** A model gets more attempts and longer waits when there is no other model to fall back on. */
const WITHOUT_FALLBACK = { attempts: 4, waitMs: 60_000 };
const WITH_FALLBACK = { attempts: 2, waitMs: 2000 };

/** How long to wait before trying again after the given attempt (from 1), or null to give up. */
export function waitBeforeRetry(fault: Fault, attempt: number, hasFallback = false): number | null {
  const limits = hasFallback ? WITH_FALLBACK : WITHOUT_FALLBACK;
  if (attempt >= limits.attempts || fault.kind === 'refused' || fault.kind === 'context') return null;
  if (fault.kind === 'timeout' && hasFallback) return null;
  if (fault.kind === 'invalid' || fault.kind === 'cut_off') return 0;
  const asked = 'retryAfterMs' in fault ? fault.retryAfterMs : undefined;
  if (asked === undefined) return 500 * 2 ** (attempt - 1);
  return asked <= limits.waitMs ? asked : null;
}

/** Whether any other request would fail too, as with an outage, a wrong key, no credit or an unknown model. */
export function isServersFault(fault: Fault): boolean {
  if (fault.kind === 'refused') return [401, 402, 404].includes(fault.status);
  return ['timeout', 'unreachable', 'busy', 'failing'].includes(fault.kind);
}

/** The server's error text is left out: it can hold the prompt, the key or the model's unchecked text. */
export function problemOf(fault: Fault, attempts: number): Problem {
  switch (fault.kind) {
    case 'timeout':
    case 'invalid':
      return problem(`model.${fault.kind}`, { attempts });
    case 'failing':
    case 'refused':
      return problem(`model.${fault.kind}`, { status: fault.status });
    default:
      return problem(`model.${fault.kind}`);
  }
}
