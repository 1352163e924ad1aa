import type { Review } from '../../domain/review.ts';
import type { Router } from '../../router/router.ts';
import type { LearningSource } from '../steps/input.ts';
import type { JudgeTrainer } from './judge-trainer.ts';
import { sharesReaders, sideOf, type Precedent, type PrecedentSource } from './precedents.ts';

/**
 * The judge trains on every precedent. A language model is shown only those that this review's readers may see, and a
 * precedent from a local-only channel only if this review is local-only too.
 */
export function learningFor(review: Review, trainer: JudgeTrainer, router: Pick<Router, 'isLocal'>): LearningSource {
  const { rules } = review.ruleBook;
  const side = sideOf(review);
  const isLocal = ({ channel, document }: Pick<PrecedentSource, 'channel' | 'document'>): Promise<boolean> =>
    router.isLocal([channel, document.origin]);
  return {
    judge: () => trainer.judgeFor(rules, side),
    async precedents(): Promise<Precedent[]> {
      const seen = (await trainer.precedentsFor(rules, side)).filter((one) => sharesReaders(review, one.review));
      if (seen.length === 0 || (await isLocal(review))) return seen;
      const places = Map.groupBy(seen, ({ review: { channel, document } }) => `${channel} ${document.origin}`);
      const allowed = [];
      for (const some of places.values()) if (some[0] && !(await isLocal(some[0].review))) allowed.push(...some);
      return allowed;
    },
  };
}
