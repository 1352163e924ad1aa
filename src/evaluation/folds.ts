import { speaking } from '../../cards/texts/index.ts';
import { evidenceFrom } from '../documents/citation.ts';
import { train, type Trained } from '../workflows/learning/fitting.ts';
import { ruledDocument, sideOf, type Precedent } from '../workflows/learning/precedents.ts';
import { meaningKey } from '../workflows/learning/same-rule.ts';
import type { Teaching } from '../workflows/pipeline.ts';
import { overlaps } from './overlap.ts';
import type { Case } from './suite.ts';

const FOLDS = 5;
const NOBODY = { id: '', name: '' };

/** Cross-validation by contract: each case is taught by the cases of the other folds, as if a lawyer had validated them. */
export class Folds {
  readonly #teachers: Map<string, Case>;
  readonly #contracts: string[];
  readonly #judges = new Map<string, Promise<Trained>>();

  /** With no teachers, the judge has only the rules' examples. */
  constructor(teachers: Map<string, Case>) {
    this.#teachers = teachers;
    this.#contracts = [...new Set(teachers.entries().map(([id, { contract = id }]) => contract))];
  }

  /** The fewest cases that teach any one. */
  get size(): number {
    const folds = Map.groupBy(this.#teachers, ([id, one]) => this.#foldOf(id, one));
    return this.#teachers.size - Math.max(0, ...folds.values().map(({ length }) => length));
  }

  teachingFor(id: string, tested: Case, most = Infinity): Teaching {
    const { rules } = tested.ruleBook;
    const [side, fold] = [sideOf(tested), this.#foldOf(id, tested)];
    const teachers = [...this.#teachers]
      .filter(([other, one]) => this.#foldOf(other, one) !== fold && sideOf(one) === side)
      .slice(0, most);
    const key = JSON.stringify([rules, side, fold, teachers.length]);
    const fit = (): Promise<Trained> => {
      const documents = teachers.map(([other, one]) =>
        ruledDocument(other, one.contract ?? other, one.reading.passages, precedentsOf(other, one, tested)),
      );
      return train(rules, side, documents);
    };
    return {
      judge: () => {
        const judge = this.#judges.get(key) ?? fit();
        this.#judges.set(key, judge);
        return judge;
      },
      precedents: () => Promise.resolve(teachers.flatMap(([other, one]) => precedentsOf(other, one, tested))),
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
      .map((passage) => evidenceFrom(passage, speaking(language)));
    return { review, rule, verdict: status, isAccepted: false, evidence, weight, isGraded: false };
  });
}
