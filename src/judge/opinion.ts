import { featuresOf, vectorOf, type Vocabulary } from './features.ts';
import { VERDICTS, type Sentence, type Verdict } from './lesson.ts';
import { readPart, type PartModel, type PartReading } from './parts.ts';
import { logOddsOf, probability, scoreOf, vectorFrom, type Linear, type Vector } from './regression.ts';

/** How a fitted judge reads a document. */

export interface Finder {
  sentence: Linear;
  heading: Linear | null;
}

export interface RuleModel {
  finder: Finder;
  /** Empty where the rule has no examples. */
  parts: PartModel[];
  /** The number of clauses on the subject that it has seen. */
  seen: number;
  /** Its examples are all for the rule, or all against it. */
  isOneSided: boolean;
  /** What the precedents change in the examples' odds. */
  habits: Habits | null;
}

export interface Habits {
  presence: Linear;
  stance: Linear;
  /** Validators have more than once set a clause to compliant that the examples fault. */
  clearsFaults: boolean;
}

export interface Encoded {
  text: string;
  vector: Vector;
  heading: Vector | null;
}

/** What one document shows on one rule, before any precedent is weighed. */
export interface Findings {
  /** The likeliest sentences, the best first. */
  best: { place: number; score: number }[];
  /** The words of the first few. */
  bag: Vector;
  parts: PartReading[];
  /** Log-odds: that there is such a clause, and that it complies if there is. */
  presence: number;
  stance: number;
}

export interface Opinion extends Pick<Findings, 'best' | 'parts'> {
  verdict: Verdict;
  confidence: number;
  hasPrecedents: boolean;
  clearsFaults: boolean;
}

const CANDIDATES = 12;
/** What a sentence gains, in log-odds, from a heading and from a neighbour on the subject. */
const GAIN = { heading: 2.5, neighbour: 1 };
/** How many sentences the precedents look at, and how fast a worse one fades. */
const BAG = { size: 3, fading: 1.5 };
/** From the two best sentences' scores to the log-odds that there is such a clause. */
const PRESENCE = { withExamples: 2, best: 0.8, second: 0.2, bias: 1.4 };
/** So many clauses that it has not seen are counted against it: more where it says that there is none. */
const DOUBT = { present: 1, absent: 2 };
/** The more sentences there are, the likelier it is that one looks right by chance. */
const LUCK = { length: 25, weight: 0.4 };
const NO_SCORE = -10;

export function encode(sentences: Sentence[], vocabulary: Vocabulary): Encoded[] {
  const headings = new Map(
    new Set(sentences.map(({ heading }) => heading))
      .values()
      .map((text) => [text, text ? vectorOf(featuresOf({ text }), vocabulary) : null]),
  );
  return sentences.map((sentence) => ({
    text: sentence.text,
    vector: vectorOf(featuresOf(sentence), vocabulary),
    heading: headings.get(sentence.heading) ?? null,
  }));
}

export function findingsIn(document: Encoded[], model: Omit<RuleModel, 'habits'>, vocabulary: Vocabulary): Findings {
  const { finder } = model;
  const own = document.map(({ vector }) => scoreOf(finder.sentence, vector));
  const luck = LUCK.weight * Math.log(Math.max(1, document.length / LUCK.length));
  const candidates = document
    .map(({ text, vector, heading }, place) => {
      const titled = finder.heading && heading ? probability(scoreOf(finder.heading, heading)) : 0;
      const beside = probability(Math.max(own[place - 1] ?? -Infinity, own[place + 1] ?? -Infinity));
      const score = (own[place] ?? 0) + GAIN.heading * titled + GAIN.neighbour * beside;
      return { place, text, vector, score, chance: probability(score - luck) };
    })
    .toSorted((a, b) => b.score - a.score)
    .slice(0, CANDIDATES);
  const parts = model.parts.map((part) => readPart(part, candidates, vocabulary));
  const [top = NO_SCORE, second = NO_SCORE] = candidates.map(({ score }) => score);
  const presence = PRESENCE.best * top + PRESENCE.second * second + PRESENCE.bias;
  return {
    best: candidates.map(({ place, score }) => ({ place, score })),
    bag: bagOf(candidates.slice(0, BAG.size), top),
    parts,
    ...(parts.length > 0 ? oddsFrom(parts, top - luck) : { presence, stance: 0 }),
  };
}

/** A rule is met when each stated part is, and none is contradicted. With none to state, a mere mention is no clause. */
function oddsFrom(parts: PartReading[], top: number): Pick<Findings, 'presence' | 'stance'> {
  const chanceOf = (sign: PartReading['met']): number => sign?.chance ?? 0;
  const product = (chances: number[]): number => chances.reduce((all, chance) => all * chance, 1);
  const stated = parts.filter(({ kind }) => kind === 'stated');
  const unfailed = product(parts.map(({ failed, unclear }) => (1 - chanceOf(failed)) * (1 - chanceOf(unclear) / 2)));
  const metOf = ({ met, unclear }: PartReading): number => Math.max(chanceOf(met), chanceOf(unclear));
  const met = stated.length > 0 ? product(stated.map(metOf)) : Math.max(...parts.map(metOf));
  const settled = 1 - unfailed * (1 - met);
  const present = stated.length > 0 ? Math.max(settled, probability(PRESENCE.withExamples * top)) : settled;
  return { presence: logOddsOf(present), stance: logOddsOf((met * unfailed) / (present || 1)) };
}

function bagOf(some: { vector: Vector; score: number }[], top: number): Vector {
  const bag = new Map<number, number>();
  for (const { vector, score } of some) {
    const share = Math.exp((score - top) / BAG.fading);
    const most = vector.values.reduce((a, b) => Math.max(a, b), 0);
    vector.ids.forEach((id, at) => bag.set(id, Math.max(bag.get(id) ?? 0, (share * (vector.values[at] ?? 0)) / most)));
  }
  return vectorFrom(bag);
}

export function opinionFrom(findings: Findings, { habits, seen, isOneSided }: RuleModel): Opinion {
  const { best, parts, bag, presence, stance } = findings;
  const { verdict, confidence } = habits
    ? likeliest(presence + scoreOf(habits.presence, bag), stance + scoreOf(habits.stance, bag))
    : likeliest(presence, stance);
  // Whoever has seen few clauses on a subject may well fail to know the next one.
  const trust = seen / (seen + (verdict === 'non_applicable' ? DOUBT.absent : DOUBT.present));
  const most = isOneSided && !habits && verdict !== 'non_applicable' ? 0.5 : 1;
  const taught = { hasPrecedents: !!habits, clearsFaults: !!habits?.clearsFaults };
  return { best, parts, verdict, confidence: Math.min(confidence * trust, most), ...taught };
}

function likeliest(presence: number, stance: number): Pick<Opinion, 'verdict' | 'confidence'> {
  const [present, complies] = [probability(presence), probability(stance)];
  const chances = [present * complies, present * (1 - complies), 1 - present];
  const confidence = Math.max(...chances);
  return { verdict: VERDICTS[chances.indexOf(confidence)] ?? 'non_applicable', confidence };
}
