import { problem, type Problem } from '../base/problem.ts';
import type { Fault } from './attempt.ts';

/** Alone, a model gets more patience than when another can take over. */
const ALONE = { attempts: 4, waitMs: 60_000 };
const WITH_NEXT = { attempts: 2, waitMs: 2000 };

/** How long to wait before trying again after the given attempt (from 1), or null to give up. */
export function waitBeforeRetry(fault: Fault, attempt: number, hasNext = false): number | null {
  const most = hasNext ? WITH_NEXT : ALONE;
  if (attempt >= most.attempts || fault.kind === 'refused' || fault.kind === 'context') return null;
  if (fault.kind === 'timeout' && hasNext) return null;
  if (fault.kind === 'invalid' || fault.kind === 'cut_off') return 0;
  const asked = 'retryAfterMs' in fault ? fault.retryAfterMs : undefined;
  if (asked === undefined) return 500 * 2 ** (attempt - 1);
  return asked <= most.waitMs ? asked : null;
}

/** Whether the next call would fail too, whatever it asks. A wrong key, no credit and an unknown model are such. */
export function isServersFault(fault: Fault): boolean {
  if (fault.kind === 'refused') return [401, 402, 404].includes(fault.status);
  return ['timeout', 'unreachable', 'busy', 'failing'].includes(fault.kind);
}

/** The server's own words stay out: they can hold the prompt, the key or the model's unchecked text. */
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
