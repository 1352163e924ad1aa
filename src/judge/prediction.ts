import { VERDICTS, type Verdict } from '../domain/finding.ts';
import { featuresOf, vectorOf, type Vocabulary } from './features.ts';
import { scorePart, type PartModel, type PartSignals } from './parts.ts';
import { logOddsOf, probability, scoreOf, vectorFrom, type LinearModel, type Vector } from './regression.ts';
import type { Sentence } from './training-data.ts';

/** How a trained judge scores a document and predicts a verdict. */

interface RelevanceModel {
  sentence: LinearModel;
  heading: LinearModel | null;
}

export interface RuleModel {
  finder: RelevanceModel;
  /** Empty where the rule has no examples. */
  parts: PartModel[];
  /** The number of clauses on the subject that it has seen. */
  clauseCount: number;
  /** Its examples are all for the rule, or all against it. */
  isOneSided: boolean;
  /** The correction, learned from precedents, to the log-odds that the examples give. */
  precedentModel: PrecedentModel | null;
}

export interface PrecedentModel {
  presence: LinearModel;
  stance: LinearModel;
  /** Validators have more than once marked as compliant a clause that the example-based model rejects. */
  clearsFaults: boolean;
}

export interface EncodedSentence {
  text: string;
  vector: Vector;
  heading: Vector | null;
}

/** What one document shows on one rule, before any precedent is weighed. */
export interface RuleScores {
  /** The likeliest sentences, the best first. */
  best: { place: number; score: number }[];
  /** The merged features of the best few sentences, which are the precedent model's input. */
  bag: Vector;
  parts: PartSignals[];
  /** Log-odds: that there is such a clause, and that it complies if there is. */
  presence: number;
  stance: number;
}

export interface Prediction extends Pick<RuleScores, 'best' | 'parts'> {
  verdict: Verdict;
  confidence: number;
  hasPrecedents: boolean;
  clearsFaults: boolean;
}

const CANDIDATES = 12;
/** What a sentence gains, in log-odds, from a heading and from a neighbour on the subject. */
const GAIN = { heading: 2.5, neighbour: 1 };
/** How many sentences the precedent model reads, and how fast a sentence's weight decays with its score. */
const BAG = { size: 3, fading: 1.5 };
/** Coefficients that turn the two best sentences' scores into the log-odds that the clause is present. */
const PRESENCE = { withExamples: 2, best: 0.8, second: 0.2, bias: 1.4 };
/** Confidence is multiplied by n / (n + this), for n training clauses. A verdict of "absent" is discounted more. */
const PSEUDO_COUNTS = { present: 1, absent: 2 };
/** The more sentences there are, the likelier it is that one looks right by chance. */
const LENGTH_PENALTY = { length: 25, weight: 0.4 };
const NO_SCORE = -10;

export function encode(sentences: Sentence[], vocabulary: Vocabulary): EncodedSentence[] {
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

export function scoreRule(
  document: EncodedSentence[],
  model: Omit<RuleModel, 'precedentModel'>,
  vocabulary: Vocabulary,
): RuleScores {
  const { finder } = model;
  const own = document.map(({ vector }) => scoreOf(finder.sentence, vector));
  const lengthPenalty = LENGTH_PENALTY.weight * Math.log(Math.max(1, document.length / LENGTH_PENALTY.length));
  const candidates = document
    .map(({ text, vector, heading }, place) => {
      const titled = finder.heading && heading ? probability(scoreOf(finder.heading, heading)) : 0;
      const beside = probability(Math.max(own[place - 1] ?? -Infinity, own[place + 1] ?? -Infinity));
      const score = (own[place] ?? 0) + GAIN.heading * titled + GAIN.neighbour * beside;
      return { place, text, vector, score, chance: probability(score - lengthPenalty) };
    })
    .toSorted((a, b) => b.score - a.score)
    .slice(0, CANDIDATES);
  const parts = model.parts.map((part) => scorePart(part, candidates, vocabulary));
  const [top = NO_SCORE, second = NO_SCORE] = candidates.map(({ score }) => score);
  const presence = PRESENCE.best * top + PRESENCE.second * second + PRESENCE.bias;
  return {
    best: candidates.map(({ place, score }) => ({ place, score })),
    bag: bagOf(candidates.slice(0, BAG.size), top),
    parts,
    ...(parts.length > 0 ? oddsFrom(parts, top - lengthPenalty) : { presence, stance: 0 }),
  };
}

/** A rule is met if every stated part is met and none is contradicted. With no stated part, a mention is ignored. */
function oddsFrom(parts: PartSignals[], top: number): Pick<RuleScores, 'presence' | 'stance'> {
  const chanceOf = (signal: PartSignals['met']): number => signal?.chance ?? 0;
  const product = (chances: number[]): number => chances.reduce((all, chance) => all * chance, 1);
  const stated = parts.filter(({ kind }) => kind === 'stated');
  const unfailed = product(parts.map(({ failed, unclear }) => (1 - chanceOf(failed)) * (1 - chanceOf(unclear) / 2)));
  const metOf = ({ met, unclear }: PartSignals): number => Math.max(chanceOf(met), chanceOf(unclear));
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

export function predictionFrom(scores: RuleScores, { precedentModel, clauseCount, isOneSided }: RuleModel): Prediction {
  const { best, parts, bag, presence, stance } = scores;
  const { verdict, confidence } = precedentModel
    ? likeliest(presence + scoreOf(precedentModel.presence, bag), stance + scoreOf(precedentModel.stance, bag))
    : likeliest(presence, stance);
  // A model trained on few clauses may not recognise a new one, so its confidence is reduced.
  const trust =
    clauseCount / (clauseCount + (verdict === 'non_applicable' ? PSEUDO_COUNTS.absent : PSEUDO_COUNTS.present));
  const most = isOneSided && !precedentModel && verdict !== 'non_applicable' ? 0.5 : 1;
  const fromPrecedents = { hasPrecedents: !!precedentModel, clearsFaults: !!precedentModel?.clearsFaults };
  return { best, parts, verdict, confidence: Math.min(confidence * trust, most), ...fromPrecedents };
}

function likeliest(presence: number, stance: number): Pick<Prediction, 'verdict' | 'confidence'> {
  const [present, complies] = [probability(presence), probability(stance)];
  const chances = [present * complies, present * (1 - complies), 1 - present];
  const confidence = Math.max(...chances);
  return { verdict: VERDICTS[chances.indexOf(confidence)] ?? 'non_applicable', confidence };
}
