import { translatorFor, type Say } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { dayText } from './contract-term-text.ts';
import type { ContractTerm, Day, Schedule } from './contract-terms.ts';
import type { Contract, EarlierContract, SignedReview } from './contract.ts';

/** An entry in the reader's words, as cards, pages and the command line all show it. */

type Fact = [label: string, value: string];

export function factsOf(
  { counterparty, owner, validator }: Pick<Contract, 'counterparty' | 'owner' | 'validator'>,
  say: Say,
): Fact[] {
  const company = counterparty && counterparty.name + (counterparty.isConfirmed ? '' : ` (${say('entry.proposed')})`);
  return [
    [say('entry.counterparty'), company ?? say('entry.unknown')],
    [say('entry.owner'), owner.name || say('entry.unknown')],
    [say('entry.role'), say(`entry.role.${validator}`)],
  ];
}

export function datesOf(
  { state, endsOn, noticeBy, next, reviewOn }: Pick<Schedule, 'state' | 'endsOn' | 'noticeBy' | 'next' | 'reviewOn'>,
  asOf: Day,
  language: Language,
): Fact[] {
  const say = translatorFor(language);
  const dated = (label: string, day: Day | null | undefined): Fact[] => (day ? [[label, dayText(day, language)]] : []);
  const notice = dated(say('entry.notice_by'), state === 'ended' ? null : noticeBy);
  return [
    ...notice.map(([label, day]): Fact => [
      label,
      noticeBy && noticeBy < asOf ? say('entry.notice_passed', { day }) : day,
    ]),
    ...dated(say(state === 'ended' ? 'entry.ended_on' : 'entry.ends_on'), endsOn),
    ...dated(say('entry.next_notice'), next?.noticeBy),
    ...dated(say('entry.review_on'), reviewOn),
  ];
}

/** Whether a value is proposed, who confirmed or gave it, and which amendment set it. */
export function termStatusOf({ confirmed, source, amendment }: ContractTerm, say: Say): string {
  const signed = confirmed && say(source === 'person' ? 'entry.given_by' : 'entry.confirmed_by', confirmed.by);
  return [signed ?? say('entry.proposed'), ...(amendment ? [say('entry.set_by', { name: amendment })] : [])].join(
    ' · ',
  );
}

/** What to know of a signed copy before reading its differences. An earlier round has nothing to say. */
export function signingLines(
  { draft: name, differences, notTaken = [], isUnrelated }: Omit<SignedReview, 'signedCopy'>,
  say: Say,
): string[] {
  if (!differences) return [];
  const count = differences.filter(({ how }) => how !== 'ours').length;
  const clean = say(differences.length > 0 ? 'entry.only_ours' : 'entry.same_as_draft', { name });
  const missing = say('labelled', { label: say('entry.not_taken'), value: notTaken.join('; ') });
  return [
    ...(isUnrelated ? [`⚠️ ${say('entry.unrelated', { name })}`] : []),
    count > 0 ? `⚠️ ${say('entry.differences', { name, count })}` : `✅ ${clean}`,
    ...(notTaken.length > 0 ? [`⚠️ ${missing}`] : []),
  ];
}

export function earlierLine({ file, state, endsOn, confirmed }: EarlierContract, language: Language): string {
  const say = translatorFor(language);
  if (!endsOn) return state === 'open_ended' ? `${file} · ${say('entry.open_ended')}` : file;
  const label = say(state === 'ended' ? 'entry.ended_on' : 'entry.ends_on');
  return `${file} · ${label} ${dayText(endsOn, language)}${confirmed ? '' : ` (${say('entry.proposed')})`}`;
}

export function concessionLine({ title, reason }: EarlierContract['deviations'][number], say: Say): string {
  return `🤝 ${say('labelled', { label: say('entry.conceded'), value: title })} – ${reason}`;
}
