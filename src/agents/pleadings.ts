import { z } from 'zod';
import { shortenAtWord } from '../base/text.ts';
import type { Bundle } from '../documents/bundle.ts';
import { escapeMarkdown } from '../documents/sources/markdown.ts';
import { whereOf } from '../domain/citations.ts';
import type { Evidence } from '../domain/finding.ts';
import type { Answer, Point, Topic } from '../domain/turn.ts';
import type { Say } from '../texts/index.ts';
import type { AnswerChecker } from './answer-checker.ts';

/** The Arena agents' answer schemas and their checks. Code, never a model, adds the "absent" and "proposal" labels. */

export interface PleadingContext {
  checker: AnswerChecker;
  bundle: Bundle;
  say: Say;
  /** Whether the model saw all of the document. If not, it cannot know that a clause is absent. */
  sawAll: boolean;
}

const MOST_POINTS = 8;
const MOST_QUOTES = 3;

const Points = z
  .array(z.object({ subject: z.string(), passages: z.array(z.string()), argument: z.string() }))
  .meta({ maxItems: MOST_POINTS });
const Reply = z.object({ topic: z.int(), passages: z.array(z.string()), argument: z.string(), concedes: z.boolean() });
const Ruling = z.object({
  topic: z.int(),
  title: z.string().default(''),
  reason: z.string(),
  favours: z.enum(['defence', 'attack', 'open']),
});

export const Defence = z.object({ points: Points });
export const Attack = z.object({ answers: z.array(Reply).default([]), points: Points });
export const Synthesis = z.object({ rulings: z.array(Ruling), conclusion: z.string().min(1) });

const NEUTRAL = 'names the matter in a few neutral words, such as "Limit of liability", and takes no side';
const POINTS = `at most ${MOST_POINTS} points, each with the ids of its passages, an argument of one to three sentences, and a subject that ${NEUTRAL}`;

export const ANSWER_FORMATS = {
  defence: `Give ${POINTS}.`,
  attack:
    'Under "answers", answer every topic that was pleaded so far, by its number, in one to three sentences, with the ids ' +
    'of any passages that you rely on. Where the defence is right, set "concedes" and say so in a sentence. ' +
    `Under "points", add only weaknesses that belong to none of those topics: ${POINTS}. For a clause that is absent, give no passages.`,
  synthesis:
    `Give a ruling for every topic, by its number, with a title that ${NEUTRAL}. ` +
    'Then give a conclusion of at most five sentences, which names topics by their titles.',
};

/** Drops a point that cites no passage. */
export function defenceFrom({ points }: z.infer<typeof Defence>, pleadingContext: PleadingContext): Answer {
  return pleadingOf(pointsFrom('defence', points, pleadingContext), pleadingContext.say);
}

/** A point of its own that cites no passage is taken to mean a missing clause. An answer rests on its topic's passages. */
export function attackFrom(
  pleaded: Topic[],
  { answers, points }: z.infer<typeof Attack>,
  pleadingContext: PleadingContext,
): Answer {
  const { say } = pleadingContext;
  const replies = answers.flatMap(({ topic, passages, argument, concedes }): Point[] => {
    const line = checked(argument, 900, pleadingContext);
    const text = [concedes && say('arena.conceded'), line.text].filter(Boolean).join(' ');
    const evidence = unique([...cited(passages, pleadingContext), ...line.evidence]);
    const answered = pleaded[topic - 1];
    if (!text || (!answered && evidence.length === 0)) return [];
    const subject = answered?.title ?? whereOf(evidence);
    return [{ side: 'attack', subject, argument: text, evidence, ...(answered && { answers: topic }) }];
  });
  return pleadingOf([...replies, ...pointsFrom('attack', points, pleadingContext)], say);
}

function pointsFrom(side: Point['side'], said: z.infer<typeof Points>, pleadingContext: PleadingContext): Point[] {
  const { say, sawAll } = pleadingContext;
  return said.slice(0, MOST_POINTS).flatMap(({ subject, passages, argument }): Point[] => {
    const own = cited(passages, pleadingContext);
    if (own.length === 0 && side === 'defence') return [];
    const [title, line] = [checked(subject, 80, pleadingContext), checked(argument, 900, pleadingContext)];
    const mark = own.length === 0 ? `${say(sawAll ? 'arena.absent' : 'arena.unseen')} ` : '';
    const evidence = unique([...own, ...title.evidence, ...line.evidence]);
    return [{ side, subject: title.text, argument: mark + line.text, evidence }];
  });
}

function pleadingOf(points: Point[], say: Say): Answer {
  const lines = points.map(({ subject, argument, evidence }) => {
    const citations = whereOf(evidence);
    return `- ${escapeMarkdown(`${subject} – ${argument}${citations && ` [${citations}]`}`)}`;
  });
  const text = `${lines.join('\n') || say('arena.no_points')}\n\n${say('proposal')}`;
  return {
    summary: { text, evidence: unique(points.flatMap(({ evidence }) => evidence)) },
    report: text,
    outcome: { type: 'pleading', points },
  };
}

/**
 * Each point of the defence opens a topic, whose number the attack answers. A further attack joins a topic that rests
 * on the same passage and has no answer yet, and otherwise opens its own.
 */
export function topicsOf(points: Point[]): Topic[] {
  const topics: Topic[] = [];
  const isOpenTo = ({ evidence: [first] }: Point, { attack, evidence }: Topic): boolean =>
    attack.length === 0 && evidence.some(({ passage }) => passage === first?.passage);
  for (const point of points) {
    const { side, subject, argument, evidence, answers } = point;
    const met = answers ? topics[answers - 1] : topics.find((one) => side === 'attack' && isOpenTo(point, one));
    const topic = met ?? { title: subject, evidence: [], defence: [], attack: [], ruling: null };
    if (!met) topics.push(topic);
    topic[side].push(argument);
    topic.evidence = unique([...topic.evidence, ...evidence]);
  }
  return topics;
}

/** The numbers of the topics that this answer of the attack, or of the synthesis, should have dealt with and did not. */
export function topicsLeftOut(pleaded: Point[], { outcome }: Answer): number[] {
  if (outcome?.type === 'synthesis') return outcome.topics.flatMap(({ ruling }, at) => (ruling ? [] : at + 1));
  const own = outcome?.type === 'pleading' ? outcome.points : [];
  const met = topicsOf([...pleaded, ...own]).slice(0, topicsOf(pleaded).length);
  return met.flatMap(({ attack }, at) => (attack.length > 0 ? [] : at + 1));
}

export function synthesisFrom(
  pleaded: Topic[],
  said: z.infer<typeof Synthesis>,
  pleadingContext: PleadingContext,
): Answer {
  const topics = pleaded.map((topic, index): Topic => {
    const ruling = said.rulings.find((one) => one.topic === index + 1);
    if (!ruling) return topic;
    const { text: reason, evidence } = checked(ruling.reason, 900, pleadingContext);
    return {
      ...topic,
      title: checked(ruling.title, 80, pleadingContext).text || topic.title,
      evidence: unique([...topic.evidence, ...evidence]),
      ruling: { favours: ruling.favours, reason },
    };
  });
  const conclusion = checked(said.conclusion, 2000, pleadingContext);
  const text = `${escapeMarkdown(conclusion.text)}\n\n**${pleadingContext.say('arena.proposal')}**`;
  const report = `${text}\n\n${JSON.stringify(topics.map(({ title, ruling }) => ({ title, ...ruling })))}`;
  return { summary: { text, evidence: conclusion.evidence }, report, outcome: { type: 'synthesis', topics } };
}

function cited(passages: string[], { bundle, say }: PleadingContext): Evidence[] {
  const ids = passages.map((id) => id.replace(/^\[|\]$/g, ''));
  return bundle.evidence(ids, say).slice(0, MOST_QUOTES);
}

/** Cut first: cutting a checked text could turn "clause 12" into "clause 1". */
function checked(raw: string, length: number, { checker }: PleadingContext): { text: string; evidence: Evidence[] } {
  return checker.checkLine(shortenAtWord(raw, length));
}

function unique(evidence: Evidence[]): Evidence[] {
  return [...new Map(evidence.map((one) => [one.passage, one])).values()];
}
