import type { Task } from '../domain/turn.ts';
import { CALL_KINDS, DAY_MS, dayOf, KEPT_DAYS, type Call, type RefusedCall, type Tally } from '../store/calls.ts';
import type { Store } from '../store/store.ts';

interface Sums {
  calls: number;
  errors: number;
  inputTokens: number;
  outputTokens: number;
  meanMs: number;
}

export type Usage = Sums & Pick<Call, 'agent' | 'kind'> & { p95Ms: number };

/** The Traces page. It holds counts, names, times and the servers' reasons, and nothing that anyone wrote. */
export interface Telemetry {
  since: Date;
  rows: Usage[];
  /** Every day of the period, in UTC, with or without calls. */
  days: (Sums & { day: Date; byKind: Record<Call['kind'], number> })[];
  models: (Sums & { model: string })[];
  refusals: RefusedCall[];
  tasks: (Pick<Task, 'id' | 'turn' | 'state' | 'createdAt'> & {
    agent: string;
    conversation: string;
    requester: { id: string; name: string };
    ms: number;
  })[];
}

const LAST_TASKS = 50;
const LAST_REFUSALS = 20;

export async function telemetryOf({ calls, tasks, turns }: Store, now = new Date()): Promise<Telemetry> {
  const since = new Date(now.getTime() - KEPT_DAYS * DAY_MS);
  const [tallies, latest] = await Promise.all([calls.since(since), tasks.latest(since, LAST_TASKS)]);
  const byAgent = Map.groupBy(tallies, ({ agent }) => agent);
  const groups = [...byAgent.keys()]
    .toSorted()
    .flatMap((agent) =>
      CALL_KINDS.map((kind) => ({ agent, kind, ...sumOf(ofKind(byAgent.get(agent) ?? [], kind)) })).filter(
        (row) => row.calls > 0,
      ),
    );
  const [rows, origins] = await Promise.all([
    Promise.all(groups.map(async (row) => ({ ...row, p95Ms: await calls.p95Ms(row, since) }))),
    turns.origins(latest.map(({ turn }) => turn)),
  ]);

  const byDay = Map.groupBy(tallies, ({ day }) => day?.getTime());
  const days = Array.from({ length: KEPT_DAYS + 1 }, (_, index) => {
    const day = new Date(dayOf(since).getTime() + index * DAY_MS);
    const own = byDay.get(day.getTime()) ?? [];
    const count = (kind: Call['kind']): number => sumOf(ofKind(own, kind)).calls;
    return { day, ...sumOf(own), byKind: { model: count('model'), tool: count('tool'), task: count('task') } };
  });
  const models = [...Map.groupBy(ofKind(tallies, 'model'), ({ model }) => model)]
    .map(([model, own]) => ({ model, ...sumOf(own) }))
    .toSorted((a, b) => b.calls - a.calls);

  return {
    since,
    rows,
    days,
    models,
    refusals: await calls.latestRefused(LAST_REFUSALS),
    tasks: latest.map(({ id, turn, agent, state, createdAt, endedAt }) => {
      const { conversation = '', requester } = origins.find((origin) => origin.id === turn) ?? {};
      return {
        id,
        turn,
        agent: agent.name,
        conversation,
        requester: { id: requester?.id ?? '', name: requester?.name ?? '' },
        state,
        createdAt,
        ms: (endedAt ?? now).getTime() - createdAt.getTime(),
      };
    }),
  };
}

function ofKind(tallies: Tally[], kind: Call['kind']): Tally[] {
  return tallies.filter((tally) => tally.kind === kind);
}

function sumOf(tallies: Tally[]): Sums {
  const sum = (field: Exclude<keyof Sums, 'meanMs'> | 'ms'): number =>
    tallies.reduce((total, tally) => total + tally[field], 0);
  const calls = sum('calls');
  return {
    calls,
    errors: sum('errors'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    meanMs: calls && Math.round(sum('ms') / calls),
  };
}
