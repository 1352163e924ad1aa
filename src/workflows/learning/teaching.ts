import type { Router } from '../../router/router.ts';
import type { Teaching } from '../pipeline.ts';
import type { Review } from '../review.ts';
import { sharesReaders, sideOf, type Precedent, type Source } from './precedents.ts';
import type { School } from './school.ts';

/** The judge learns from every precedent. A model sees only those that this review's readers may, within the regime. */
export function teachingFor(review: Review, school: School, router: Pick<Router, 'isLocal'>): Teaching {
  const { rules } = review.ruleBook;
  const side = sideOf(review);
  const isLocal = ({ channel, document }: Pick<Source, 'channel' | 'document'>): Promise<boolean> =>
    router.isLocal([channel, document.origin]);
  return {
    judge: () => school.judgeFor(rules, side),
    async precedents(): Promise<Precedent[]> {
      const seen = (await school.precedentsFor(rules, side)).filter((one) => sharesReaders(review, one.review));
      if (seen.length === 0 || (await isLocal(review))) return seen;
      const places = Map.groupBy(seen, ({ review: { channel, document } }) => `${channel} ${document.origin}`);
      const allowed = [];
      for (const some of places.values()) if (some[0] && !(await isLocal(some[0].review))) allowed.push(...some);
      return allowed;
    },
  };
}
