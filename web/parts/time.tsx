import type { ReactNode } from 'react';
import { useUser } from '../user.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** In the reader's own time zone. */
export function DateTime({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatDateTime(at, useUser().locale)}</time>;
}

export function formatDateTime(at: string, locale: string): string {
  return new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function Age({ since, now }: { since: string; now: number }): ReactNode {
  const { locale } = useUser();
  const ms = now - Date.parse(since);
  const [unit, length] = UNITS.find(([, least]) => ms >= least) ?? UNITS[2];
  const age = Math.max(1, Math.floor(ms / length)).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  return (
    <time dateTime={since} title={formatDateTime(since, locale)}>
      {ms < length && '< '}
      {age}
    </time>
  );
}
