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

export const Pleading = z.object({
  points: z
    .array(z.object({ subject: z.string(), passages: z.array(z.string()), argument: z.string() }))
    .meta({ maxItems: MOST_POINTS }),
});
export const Synthesis = z.object({
  rulings: z.array(z.object({ topic: z.int(), reason: z.string(), favours: z.enum(['defence', 'attack', 'open']) })),
  conclusion: z.string().min(1),
});

export const ANSWER_FORMATS = {
  defence: `Give at most ${MOST_POINTS} points, each with a subject of a few words, the ids of its passages, and an argument of one to three sentences.`,
  attack: `Give at most ${MOST_POINTS} points, each with a subject of a few words, the ids of its passages, and an argument of one to three sentences. For a clause that is absent, give no passages.`,
  synthesis: 'Give a ruling for each topic, by its number, and a conclusion of at most five sentences.',
};

/** Drops a defence point that cites no passage. An attack point that cites none is taken to mean a missing clause. */
export function pleadingFrom(
  side: Point['side'],
  said: z.infer<typeof Pleading>,
  pleadingContext: PleadingContext,
): Answer {
  const { bundle, say, sawAll } = pleadingContext;
  const points = said.points.slice(0, MOST_POINTS).flatMap(({ subject, passages, argument }): Point[] => {
    const cited = bundle
      .evidence(
        passages.map((id) => id.replace(/^\[|\]$/g, '')),
        say,
      )
      .slice(0, MOST_QUOTES);
    const [title, line] = [checked(subject, 80, pleadingContext), checked(argument, 900, pleadingContext)];
    const evidence = unique([...cited, ...title.evidence, ...line.evidence]);
    if (cited.length === 0 && side === 'defence') return [];
    const mark = cited.length === 0 ? `${say(sawAll ? 'arena.absent' : 'arena.unseen')} ` : '';
    return [{ side, subject: title.text, argument: mark + line.text, evidence }];
  });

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

/** Groups the points of both sides into topics, by the first clause that each point cites. */
export function topicsOf(points: Point[]): Topic[] {
  const byClause = Map.groupBy(points, ({ evidence: [first] }, index) =>
    first?.clause ? first.citation.replace(/, p\. .*/, '') : (first?.passage ?? index),
  );
  const said = (some: Point[], side: Point['side']): string[] =>
    some.filter((point) => point.side === side).map(({ argument }) => argument);
  return [...byClause.values()]
    .map((some) => ({
      title: some[0]?.subject ?? '',
      evidence: unique(some.flatMap(({ evidence }) => evidence)),
      defence: said(some, 'defence'),
      attack: said(some, 'attack'),
      ruling: null,
    }))
    .toSorted((a, b) => Math.sign(b.attack.length) - Math.sign(a.attack.length));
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
      evidence: unique([...topic.evidence, ...evidence]),
      ruling: { favours: ruling.favours, reason },
    };
  });
  const conclusion = checked(said.conclusion, 2000, pleadingContext);
  const text = `${escapeMarkdown(conclusion.text)}\n\n**${pleadingContext.say('arena.proposal')}**`;
  const report = `${text}\n\n${JSON.stringify(topics.map(({ title, ruling }) => ({ title, ...ruling })))}`;
  return { summary: { text, evidence: conclusion.evidence }, report, outcome: { type: 'synthesis', topics } };
}

/** Cut first: cutting a checked text could turn "clause 12" into "clause 1". */
function checked(raw: string, length: number, { checker }: PleadingContext): { text: string; evidence: Evidence[] } {
  return checker.checkLine(shortenAtWord(raw, length));
}

function unique(evidence: Evidence[]): Evidence[] {
  return [...new Map(evidence.map((one) => [one.passage, one])).values()];
}
