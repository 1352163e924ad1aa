import type { ReactNode } from 'react';
import type { Trace } from '../../src/agents/trace.ts';
import { formatDuration, type Say } from '../../src/texts/index.ts';
import type { Json } from '../api.ts';
import { useUser } from '../user.ts';

interface Bar {
  anchor: string;
  label: string;
  kind: 'task' | 'model' | 'tool';
  depth: number;
  from: number;
  to: number;
  isFailed: boolean;
}

export const anchorOf = (...parts: (string | number)[]): string => `at-${parts.join('-')}`;

/** Every run, model call and tool call of a tree, on one axis of time. */
export function Timeline({ trace, now }: { trace: Json<Trace>; now: number }): ReactNode {
  const { say, language } = useUser();
  const bars = barsOf(trace, 0, now, say);
  const start = Date.parse(trace.startedAt);
  const length = Math.max(1, ...bars.map(({ to }) => to - start));
  const share = (ms: number): string => `${(100 * Math.max(0, ms)) / length}%`;
  return (
    <ol className="timeline">
      {bars.map(({ anchor, label, kind, depth, from, to, isFailed }) => (
        <li key={anchor}>
          <a href={`#${anchor}`} data-kind={kind}>
            <span style={{ paddingLeft: `${depth}em` }}>{label}</span>
            <span className="track">
              <span
                className={`bar ${isFailed ? 'failed' : kind}`}
                style={{ marginLeft: share(from - start), width: share(to - from) }}
              />
            </span>
            <small>{formatDuration(to - from, language)}</small>
          </a>
        </li>
      ))}
    </ol>
  );
}

function barsOf(
  { id, label, state, startedAt, endedAt, steps }: Json<Trace>,
  depth: number,
  now: number,
  say: Say,
): Bar[] {
  const end = endedAt ? Date.parse(endedAt) : now;
  const own = steps.flatMap(({ number, ms, calls, ...step }): Bar[] => {
    const at = Date.parse(step.endedAt);
    const common = { depth: depth + 1, isFailed: false };
    return [
      {
        ...common,
        anchor: anchorOf(id, number),
        label: say('task.step', { step: number }),
        kind: 'model',
        from: at - ms,
        to: at,
      },
      ...calls.flatMap((call, index): Bar[] =>
        call.tasks.length > 0
          ? call.tasks.flatMap((task) => barsOf(task, depth + 1, now, say))
          : [
              {
                ...common,
                anchor: anchorOf(id, number, index),
                label: call.tool,
                kind: 'tool',
                from: at,
                to: call.ms === null ? end : at + call.ms,
                isFailed: !['ok', 'pending'].includes(call.outcome),
              },
            ],
      ),
    ];
  });
  return [
    {
      anchor: anchorOf(id),
      label,
      kind: 'task',
      depth,
      from: Date.parse(startedAt),
      to: end,
      isFailed: state === 'failed',
    },
    ...own,
  ];
}
