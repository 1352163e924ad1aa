import type { TranslationView } from '../agents/translation-view.ts';
import type { TurnView } from '../agents/view.ts';
import { whereOf } from '../domain/citations.ts';
import type { Topic } from '../domain/turn.ts';
import { translatorFor, type Say } from '../texts/index.ts';
import { wrappedTable } from './table.ts';

/** What chat shows on a task's card, and the reply therefore does not repeat. */
export function taskTables({ tasks, language }: TurnView): string[] {
  const say = translatorFor(language);
  return tasks.flatMap(({ topics, translation, summary }) => {
    if (translation) return [...translationTable(translation, say), summary, say('translation.stamp')];
    return topics ? [arenaTable(topics, say), summary] : [];
  });
}

/** Of a whole document, only the doubtful passages are printed. */
function translationTable({ passages, isFile }: TranslationView, say: Say): string[] {
  const rows = passages
    .filter(({ doubts }) => !isFile || doubts.length > 0)
    .map(({ citation, original, text, doubts }) => [
      citation,
      original,
      [text, ...doubts.map(({ message }) => `! ${message}`)].join('\n'),
    ]);
  const header = ['', say('translation.original'), say('translation.own')];
  return rows.length > 0 ? [wrappedTable([header, ...rows], [0.14, 0.43, 0.43])] : [];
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
