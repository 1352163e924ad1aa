import './traces.css';
import type { ReactNode } from 'react';
import type { Telemetry } from '../../src/agents/telemetry.ts';
import { formatDuration, formatNumber } from '../../src/texts/index.ts';
import type { Json } from '../api.ts';
import { useUser } from '../user.ts';

const KINDS = ['model', 'tool', 'task'] as const;

export function Legend(): ReactNode {
  const { say } = useUser();
  return (
    <small className="legend">
      {KINDS.map((kind) => (
        <span key={kind}>
          <span className={`bar ${kind}`} /> {say(`usage.kind_${kind}`)}
        </span>
      ))}
    </small>
  );
}

export function ByDay({ days }: Pick<Json<Telemetry>, 'days'>): ReactNode {
  const { say, language, locale } = useUser();
  const top = roundUp(Math.max(...days.map(({ calls }) => calls)));
  return (
    <div className="by-day">
      <div className="axis" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <small key={value}>{formatNumber(value, language)}</small>
        ))}
      </div>
      {days.map(({ day, byKind, errors }, index) => {
        const date = new Date(day).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
        const figures = [
          ...KINDS.map((kind) => [say(`usage.kind_${kind}`), byKind[kind]] as const),
          [say('usage.errors'), errors] as const,
        ];
        const label = [
          date,
          ...figures.map(([name, value]) => say('labelled', { label: name, value: formatNumber(value, language) })),
        ].join('\n');
        return (
          <div key={day} className="day" role="img" aria-label={label} title={label}>
            {KINDS.map((kind) => (
              <span key={kind} className={`bar ${kind}`} style={{ height: `${(100 * byKind[kind]) / top}%` }} />
            ))}
            {index % 7 === 1 && <small>{date}</small>}
          </div>
        );
      })}
    </div>
  );
}

export function ByModel({ models }: Pick<Json<Telemetry>, 'models'>): ReactNode {
  const { say, language } = useUser();
  const top = models[0]?.calls ?? 1;
  if (models.length === 0) return <p className="empty">{say('usage.empty')}</p>;
  return (
    <ul className="by-model">
      {models.map(({ model, calls, meanMs, errors }) => (
        <li key={model}>
          <span>{model}</span>
          <b>{formatNumber(calls, language)}</b>
          <span className="track">
            <span className="bar model" style={{ width: `${(100 * calls) / top}%` }} />
          </span>
          <small>
            {say('labelled', { label: say('usage.mean'), value: formatDuration(meanMs, language) })} ·{' '}
            {say('labelled', { label: say('usage.errors'), value: formatNumber(errors, language) })}
          </small>
        </li>
      ))}
    </ul>
  );
}

/** To a round figure whose half is a whole number too. */
function roundUp(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 4 || 1)));
  return Math.max(step, Math.ceil(value / step) * step);
}
