import type { ReactNode } from 'react';
import type { TimelineMonth } from '../../src/register/timeline.ts';
import { useUser } from '../user.ts';
import type { Address } from './address.ts';

/** A bar for each coming month. Pressing one lists its contracts. */
export function Timeline({ months, address }: { months: TimelineMonth[]; address: Address }): ReactNode {
  const { say, locale } = useUser();
  const most = Math.max(1, ...months.map(({ confirmed, unconfirmed }) => confirmed + unconfirmed));
  const named = (month: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(month).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
  return (
    <section className="panel deadlines">
      <header>
        <h2>{say('asking.timeline')}</h2>
        <p className="row">
          <small>
            <i /> {say('asking.confirmed')}
          </small>
          <small>
            <i data-proposed /> {say('asking.proposed')}
          </small>
        </p>
      </header>
      <ol>
        {months.map(({ month, confirmed, unconfirmed }, at) => {
          const [count, isPicked] = [confirmed + unconfirmed, address.get('month') === month];
          const label = say('asking.month', {
            month: named(month, { month: 'long', year: 'numeric' }),
            count,
            unconfirmed,
          });
          return (
            <li key={month}>
              <button
                aria-label={label}
                title={label}
                aria-pressed={isPicked}
                onClick={() => address.set({ month: isPicked ? '' : month })}
              >
                <b>{count || ''}</b>
                <i data-proposed style={{ height: `${(unconfirmed / most) * 75}%` }} />
                <i style={{ height: `${(confirmed / most) * 75}%` }} />
              </button>
              <small>{named(month, { month: 'short' })}</small>
              {(at === 0 || month.endsWith('-01')) && <small>{named(month, { year: 'numeric' })}</small>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
