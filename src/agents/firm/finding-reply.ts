import { escapeMarkdown } from '../../documents/sources/markdown.ts';
import { remarksOn } from '../../domain/sections.ts';
import { standingOf } from '../../domain/standing.ts';
import type { CheckedText } from '../../domain/turn.ts';
import { translatorFor } from '../../texts/index.ts';
import type { RunSession } from '../run-session.ts';
import { namesRule } from './review-prompt.ts';

/** While no model is connected, a question that names a finding's rule gets that finding. Null if it names none. */
export function findingReply({ run: { turn }, briefing: { firm, bundle } }: RunSession): CheckedText | null {
  const [known] = firm.isForOtherSide ? [] : firm.reviews;
  const rows = known?.proposal?.rows.filter(({ rule }) => namesRule(turn.text, rule)) ?? [];
  if (!known || rows.length === 0) return null;
  const say = translatorFor(turn.language);
  const paragraphs = rows.flatMap((row) => {
    const verdict = say('labelled', { label: `${row.rule} · ${row.title}`, value: say(`status.${standingOf(row)}`) });
    const requirement = say('labelled', { label: say('requirement'), value: row.requirement });
    return [`**${escapeMarkdown(verdict)}**`, ...[row.reason, ...remarksOn(row, say), requirement].map(escapeMarkdown)];
  });
  const ids = rows.flatMap(({ evidence }) => evidence.flatMap(({ passage }) => known.chatIds.get(passage) ?? []));
  return { text: paragraphs.join('\n\n'), evidence: bundle.evidence(ids, say) };
}
