import { evidenceFrom } from '../documents/citation.ts';
import { translatorFor } from '../texts/index.ts';
import { train, type TrainedJudge } from '../workflows/learning/fitting.ts';
import { labelledDocument, sideOf, type Precedent } from '../workflows/learning/precedents.ts';
import { meaningKey } from '../workflows/learning/same-rule.ts';
import type { LearningSource } from '../workflows/steps/input.ts';
import { overlaps } from './overlap.ts';
import type { Case } from './suite.ts';

const FOLDS = 5;
const NOBODY = { id: '', name: '' };

/** Cross-validation by contract: the other folds' cases train the judge, as if a lawyer had validated them. */
export class Folds {
  readonly #trainingCases: Map<string, Case>;
  readonly #contracts: string[];
  readonly #judges = new Map<string, Promise<TrainedJudge>>();

  /** With no training cases, the judge has only the rules' examples. */
  constructor(trainingCases: Map<string, Case>) {
    this.#trainingCases = trainingCases;
    this.#contracts = [...new Set(trainingCases.entries().map(([id, { contract = id }]) => contract))];
  }

  /** The size of the smallest training set among the folds. */
  get size(): number {
    const folds = Map.groupBy(this.#trainingCases, ([id, one]) => this.#foldOf(id, one));
    return this.#trainingCases.size - Math.max(0, ...folds.values().map(({ length }) => length));
  }

  learningFor(id: string, tested: Case, most = Infinity): LearningSource {
    const { rules } = tested.ruleBook;
    const [side, fold] = [sideOf(tested), this.#foldOf(id, tested)];
    const trainingCases = [...this.#trainingCases]
      .filter(([other, one]) => this.#foldOf(other, one) !== fold && sideOf(one) === side)
      .slice(0, most);
    const key = JSON.stringify([rules, side, fold, trainingCases.length]);
    const fit = (): Promise<TrainedJudge> => {
      const documents = trainingCases.map(([other, one]) =>
        labelledDocument(other, one.contract ?? other, one.reading.passages, precedentsOf(other, one, tested)),
      );
      return train(rules, side, documents);
    };
    return {
      judge: () => {
        const judge = this.#judges.get(key) ?? fit();
        this.#judges.set(key, judge);
        return judge;
      },
      precedents: () => Promise.resolve(trainingCases.flatMap(([other, one]) => precedentsOf(other, one, tested))),
    };
  }

  #foldOf(id: string, { contract = id }: Case): number {
    return this.#contracts.indexOf(contract) % FOLDS;
  }
}

function precedentsOf(id: string, { labels, reading, ruleBook, language }: Case, tested: Case): Precedent[] {
  const meanings = new Set(tested.ruleBook.rules.map(meaningKey));
  const shared = ruleBook.rules.filter((rule) => meanings.has(meaningKey(rule))).map((rule) => rule.id);
  const document = { name: id, readingId: '' };
  const review = { id, version: 1, requester: NOBODY, validator: 'lawyer', document, validatedBy: NOBODY } as const;
  return labels.flatMap(({ rule, status, evidence: spans, weight = 1 }) => {
    if (status === 'needs_review' || !shared.includes(rule)) return [];
    const evidence = reading.passages
      .filter(({ text }) => spans.some((span) => overlaps(span, text)))
      .map((passage) => evidenceFrom(passage, translatorFor(language)));
    return { review, rule, verdict: status, isAccepted: false, evidence, weight, isGraded: false };
  });
}
