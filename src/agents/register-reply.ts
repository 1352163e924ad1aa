import { escapeMarkdown, markdownLink } from '../documents/sources/displayed.ts';
import { DEFAULT_WITHIN_DAYS } from '../domain/contract-query.ts';
import { termText } from '../domain/contract-term-text.ts';
import { datesOf } from '../domain/contract-text.ts';
import { dayOf } from '../domain/days.ts';
import type { Answer } from '../domain/turn.ts';
import type { Row } from '../register/conditions.ts';
import { queryAskedIn } from '../register/plain-question.ts';
import type { Directory } from '../reviews/directory.ts';
import { translateMessage, translatorFor } from '../texts/index.ts';
import { queryForRun } from '../tools/contracts/query-for-run.ts';
import { mayQueryInChat, pageOfQuery } from '../tools/contracts/tools.ts';
import type { RunSession } from './run-session.ts';

const MOST_LISTED = 20;

/** Answers a plain question about the register by code, where no model can call its tool. Null for any other message. */
export async function registerReply(session: RunSession, directory: Directory): Promise<Answer | null> {
  const { run, parts } = session;
  const { text: question, language, createdAt, hasOutsiders } = run.turn;
  const asOf = dayOf(createdAt);
  const query = hasOutsiders ? null : queryAskedIn(question, asOf);
  if (!query || (await parts.store.contracts.isEmpty()) || (await mayQueryInChat(parts, run, session.caller.signal)))
    return null;

  await session.markPrivate();
  const { rows, notes } = await queryForRun({ ...parts, directory }, run, query);
  const say = translatorFor(language);
  const lineOf = ({ contract: { id, counterparty, document, terms }, schedule }: Row): string => {
    const cap = terms.cap ? termText('cap', terms.cap.value, language) : say('asking.not_found');
    const facts = query.cap ? [[say('terms.cap'), cap] as const] : datesOf(schedule, asOf, language);
    const isConfirmed = query.cap ? terms.cap?.confirmed : schedule.confirmed;
    const details = [
      ...(counterparty ? [document.name] : []),
      ...facts.map(([label, value]) => say('labelled', { label, value })),
      say(isConfirmed ? 'entry.confirmed' : 'entry.proposed'),
    ];
    const name = markdownLink(counterparty?.name ?? document.name, `${parts.law.site}/contracts/${id}`);
    return `- ${name} · ${escapeMarkdown(details.join(' · '))}`;
  };
  const asked = query.event
    ? say(`asking.event.${query.event}`, { days: query.within ?? DEFAULT_WITHIN_DAYS })
    : say('asking.cap.none');
  const text = [
    say('asking.understood', { query: asked }),
    ...notes.map((note) => translateMessage(language, note)),
    rows.slice(0, MOST_LISTED).map(lineOf).join('\n'),
    markdownLink(say('asking.see_all'), pageOfQuery(parts.law.site, query)),
  ]
    .filter(Boolean)
    .join('\n\n');
  return { summary: { text, evidence: [] }, report: text };
}
