import { shorten } from '../../base/text.ts';
import type { ProposedCorrection } from '../../domain/proposed-correction.ts';
import type { CheckedText, Draft, TaskEnding } from '../../domain/turn.ts';
import { message, quoted, translatorFor, type Message } from '../../texts/index.ts';
import type { RunSession } from '../run-session.ts';
import { correctionBlocksIn } from './correction-blocks.ts';
import { correctionFrom } from './corrections.ts';
import { internalWordsIn } from './other-side.ts';

/** What code adds to an answer about a review. */

const MOST_CORRECTIONS = 10;

/** The corrections in the last step that has any, and a note for each that cannot be proposed. */
export function correctionsIn(
  { run: { turn }, steps, briefing, checker }: RunSession,
  { state }: TaskEnding,
): {
  corrections: ProposedCorrection[];
  notes: Message[];
} {
  if (state !== 'done') return { corrections: [], notes: [] };
  // An answer that was cut off goes on in the next step, maybe in the middle of a block.
  const answers = steps
    .map(({ text, isCut }) => (isCut ? text : `${text}\0`))
    .join('')
    .split('\0');
  const blocks = answers.map(correctionBlocksIn).findLast(({ length }) => length > 0) ?? [];
  const context = {
    reviews: briefing.firm.reviews,
    language: turn.language,
    said: [turn, ...briefing.history].map(({ text }) => text),
    checkLine: (text: string) => checker.checkLine(text).text,
  };
  const results = blocks.slice(0, MOST_CORRECTIONS).map((json) => correctionFrom(json, context));
  const say = translatorFor(turn.language);
  const causes = [
    ...results.flatMap((result) => (typeof result === 'string' ? say(`unfit.${result}`) : [])),
    ...(blocks.length > MOST_CORRECTIONS ? [say('unfit.many', { count: MOST_CORRECTIONS })] : []),
  ];
  return {
    corrections: results.filter((result) => typeof result !== 'string'),
    notes: causes.map((cause) => message('undone.correction', { cause })),
  };
}

/** The model was not shown the findings, but earlier answers in the conversation may hold some. */
export function internalWarnings(
  { run: { turn }, briefing: { firm } }: RunSession,
  reply: CheckedText,
  files: Draft[],
): Message[] {
  const texts = [reply.text, ...files.map(({ markdown }) => markdown)];
  const words = firm.isForOtherSide ? firm.reviews.flatMap((review) => internalWordsIn(texts.join('\n'), review)) : [];
  const listed = [...new Set(words)].map((one) => quoted(one, turn.language)).join(', ');
  return listed ? [message('note.internal', { words: shorten(listed, 300) })] : [];
}
