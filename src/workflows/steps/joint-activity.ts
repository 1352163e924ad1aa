import type { ModelActivity } from '../../domain/model.ts';

interface WatchedCall extends Disposable {
  onActivity: (activity: ModelActivity) => void;
}

const READING: ModelActivity = { kind: 'writing', tokens: 0 };

/** Reports the calls that a step makes side by side as one activity, with the tokens of all of them. */
export class JointActivity {
  readonly #report: ((activity: ModelActivity) => void) | undefined;
  readonly #calls = new Map<symbol, ModelActivity>();
  #endedTokens = 0;

  constructor(report: ((activity: ModelActivity) => void) | undefined) {
    this.#report = report;
  }

  watchCall(): WatchedCall {
    const call = Symbol('call');
    const onActivity = (activity: ModelActivity): void => {
      this.#calls.set(call, activity);
      this.#report?.(this.#joint);
    };
    onActivity(READING);
    return {
      onActivity,
      [Symbol.dispose]: () => {
        this.#endedTokens += tokensOf(this.#calls.get(call) ?? READING);
        this.#calls.delete(call);
        this.#report?.(this.#joint);
      },
    };
  }

  /** The step is waiting only if none of its calls is being answered. */
  get #joint(): ModelActivity {
    const all = [...this.#calls.values()];
    const tokens = all.reduce((sum, activity) => sum + tokensOf(activity), 0);
    const outage = all.find(({ kind }) => kind === 'outage');
    if (outage && tokens === 0) return outage;
    if (all.length > 0 && all.every(({ kind }) => kind === 'queued')) return { kind: 'queued' };
    return { kind: 'writing', tokens: this.#endedTokens + tokens };
  }
}

function tokensOf(activity: ModelActivity): number {
  return activity.kind === 'writing' ? activity.tokens : 0;
}
