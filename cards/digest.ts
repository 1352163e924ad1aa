import type { Block, KeyedCard } from '../src/domain/card.ts';
import { dayText } from '../src/domain/contract-term-text.ts';
import { answerText, deadlineLabel, entryName, ownerText } from '../src/domain/reminder-text.ts';
import { decisionOf } from '../src/domain/reminder.ts';
import type { DigestContents } from '../src/register/reminders/digest.ts';
import type { UpcomingDeadline } from '../src/register/reminders/upcoming.ts';
import { translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { pageButton } from './links.ts';
import { paginate } from './pages.ts';

const MOST_LINES = 30;

/** One message, or more where the platforms' limits ask for it. */
export function digestCards(
  card: string,
  { on, days, deadlines, unknown, isNarrowed }: DigestContents & { isNarrowed: boolean },
  site: string,
  language: Language,
): KeyedCard[] {
  const say = translatorFor(language);
  const title = say('digest.title', { days });
  const unconfirmed = deadlines.filter(({ schedule }) => !schedule.confirmed).length;
  const summary =
    deadlines.length > 0 ? say('digest.counts', { count: deadlines.length, unconfirmed }) : say('digest.empty');
  const remarks = [
    deadlines.length > MOST_LINES && say('digest.more', { count: deadlines.length - MOST_LINES }),
    unknown > 0 && say('digest.unknown', { count: unknown }),
    isNarrowed && say('digest.narrowed'),
  ];
  const head: Block[] = [
    { type: 'title', text: title },
    { type: 'text', text: summary },
  ];
  const foot: Block[] = [
    ...remarks.flatMap((text): Block[] => (text ? [{ type: 'text', text }] : [])),
    {
      type: 'buttons',
      buttons: [
        pageButton(site, '/contracts', say('button.reminder_register'), { card }),
        { action: 'reminder.calendar', label: say('button.calendar'), target: { card } },
      ],
    },
    { type: 'note', text: say('digest.as_of', { day: dayText(on, language) }) },
  ];
  const lines = deadlines.slice(0, MOST_LINES).map((one) => [lineOf(one, language)]);
  return paginate([head, ...lines, foot]).map((blocks, page) => ({
    key: `page${page}`,
    card: { preview: title, blocks },
    isProgress: false,
  }));
}

function lineOf({ contract, deadline, schedule, answer }: UpcomingDeadline, language: Language): Block {
  const say = translatorFor(language);
  const facts = [
    deadlineLabel(deadline, language),
    entryName(contract),
    ownerText(contract, language),
    !schedule.confirmed && `⚠️ ${say('digest.unconfirmed')}`,
    answer && answerText(answer, decisionOf(deadline, schedule), language),
  ];
  return { type: 'text', lead: dayText(deadline.day, language), text: `  ${facts.filter(Boolean).join(' · ')}` };
}
