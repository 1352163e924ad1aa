import type { TurnView } from '../agents/view.ts';
import { whereOf } from '../domain/citations.ts';
import type { Topic } from '../domain/turn.ts';
import { translatorFor, type Say } from '../texts/index.ts';
import { wrappedTable } from './table.ts';

/** What chat shows on a task's card, and the reply therefore does not repeat. */
export function taskTables({ tasks, language }: TurnView): string[] {
  const say = translatorFor(language);
  return tasks.flatMap(({ topics, summary }) => (topics ? [arenaTable(topics, say), summary] : []));
}

function arenaTable(topics: Topic[], say: Say): string {
  const header = [say('arena.topic'), say('arena.defence'), say('arena.attack'), say('label.arena-synthesis')];
  const rows = topics.map(({ title, evidence, defence, attack, ruling }) => [
    `${title}\n${whereOf(evidence)}`,
    defence.join(' ') || say('arena.not_pleaded'),
    attack.join(' ') || say('arena.unanswered'),
    ruling ? `${say(`arena.favours_${ruling.favours}`)}\n${ruling.reason}` : say('arena.no_ruling'),
  ]);
  return wrappedTable([header, ...rows], [0.19, 0.27, 0.27, 0.27]);
}
