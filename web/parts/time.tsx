import type { ReactNode } from 'react';
import { useReader } from '../reader.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** In the reader's own time zone. */
export function Moment({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{momentOf(at, useReader().locale)}</time>;
}

export function momentOf(at: string, locale: string): string {
  return new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function Age({ since, now }: { since: string; now: number }): ReactNode {
  const { locale } = useReader();
  const ms = now - Date.parse(since);
  const [unit, length] = UNITS.find(([, least]) => ms >= least) ?? UNITS[2];
  const age = Math.max(1, Math.floor(ms / length)).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  return (
    <time dateTime={since} title={momentOf(since, locale)}>
      {ms < length && '< '}
      {age}
    </time>
  );
}
