import calendar from 'ical-generator';
import type { Person } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import { workingText } from '../../domain/contract-term-text.ts';
import { addDays, addPeriod, dayOf } from '../../domain/days.ts';
import type { Exported } from '../../domain/document.ts';
import { deadlineLabel, entryName, ownerText } from '../../domain/reminder-text.ts';
import type { AccessDeps } from '../../reviews/access.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { reachOf, visibleContract } from '../access.ts';
import { upcomingDeadlines } from './upcoming.ts';

const AHEAD = { count: 5, unit: 'years' } as const;
/** A contract that renews by the week would otherwise fill the calendar. */
const MOST_FOR_ONE_CONTRACT = 24;

interface CalendarRequest {
  language: Language;
  now: Date;
  /** Only this entry. Without it, all that the person may see. */
  contract?: string | undefined;
}

/** An iCalendar file with a whole-day event for each deadline. Its ids are stable, so a second import adds nothing. */
export async function exportCalendar(
  deps: AccessDeps & { site: string },
  person: Person,
  { language, now, contract: only }: CalendarRequest,
): Promise<Exported> {
  const { store, site } = deps;
  const [say, today] = [translatorFor(language), dayOf(now)];
  const contracts = only
    ? [await visibleContract(deps, person, only)]
    : await store.contracts.listed(await reachOf(deps, person));
  const all = await upcomingDeadlines(store, contracts, today, addPeriod(today, AHEAD));
  if (all.length === 0) throw problem('calendar.empty');
  const byContract = Map.groupBy(all, ({ contract }) => contract.id);
  const kept = [...byContract.values()].flatMap((own) => own.slice(0, MOST_FOR_ONE_CONTRACT));

  const events = kept.map(({ id, contract, deadline, schedule }) => ({
    id: `${id}@nemo`,
    stamp: now,
    sequence: contract.version,
    allDay: true,
    start: new Date(deadline.day),
    end: new Date(addDays(deadline.day, 1)),
    summary: say(schedule.confirmed ? 'calendar.event' : 'calendar.event_unconfirmed', {
      deadline: deadlineLabel(deadline, language),
      name: entryName(contract),
    }),
    description: [...workingText(schedule, language), ownerText(contract, language)].join('\n'),
    url: `${site}/contracts/${contract.id}`,
  }));
  const prodId = { company: 'Nemo', product: 'Register', language: language.toUpperCase() };
  const text = calendar({ name: say('calendar.name'), prodId, events }).toString();
  const details = { format: 'ics', events: String(events.length) };
  await store.audit.append({
    type: 'contract.exported',
    actor: person.id,
    subject: only ?? 'contracts',
    version: 0,
    details,
  });
  return { name: say('calendar.file'), type: 'text/calendar; charset=utf-8', bytes: Buffer.from(text) };
}
