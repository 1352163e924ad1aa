import type { Bound } from '../domain/bound.ts';
import type { Passage } from '../domain/passage.ts';
import { compareToBound, figuresIn } from './figures.ts';
import { clauseKeysOf, referencesIn } from './sources/references.ts';

/** Finds the passages needed to understand a sentence: its list's lead-in, its exception, and what overrides it. */

const LONGEST_LIST = 15;
const OPENS_LIST = /[:–—-]$/;
const CONTINUES = /(?:[;,]|\b(?:and|or|et|ou|en|of))$/;
const EXCEPTION =
  /^(?:however|notwithstanding|provided|except|unless|nothing in|this (?:\w+ )?(?:does|shall) not|the (?:foregoing|above)|toutefois|néanmoins|cependant|nonobstant|par (?:dérogation|exception)|sauf|(?:cette|ce) \p{L}+ ne s['’]applique|echter|evenwel|in afwijking|niettegenstaande|tenzij|(?:deze|die|dit) \p{L}+ geldt (?:echter )?niet)/iu;
/** "However" and "notwithstanding the above" qualify the previous sentence. "Unless agreed otherwise" does not. */
const REFERS_TO_PREVIOUS =
  /^(?:however|provided|this|toutefois|néanmoins|cependant|par (?:dérogation|exception)|cette|ce|echter|evenwel|in afwijking|deze|die|dit)\b|^[^,]*(?:foregoing|above|preceding|précède|précédent|ci-dessus|voorgaande|vorige|bovenstaande)/iu;

export class PassageContext {
  readonly #passages: Passage[];
  readonly #places: Map<Passage, number>;

  constructor(passages: Passage[]) {
    this.#passages = passages.filter(({ kind }) => kind !== 'margin');
    this.#places = new Map(this.#passages.map((passage, index) => [passage, index]));
  }

  /** The words that open the list in which this is an item. */
  leadInOf(passage: Passage): Passage | undefined {
    const place = this.#places.get(passage) ?? 0;
    for (let at = place; at > 0 && at > place - LONGEST_LIST; at--) {
      const [before, item] = [this.#passages[at - 1], this.#passages[at]];
      if (!before || !item || item.kind === 'heading') return undefined;
      if (OPENS_LIST.test(before.text) && before.kind === 'body') return before;
      if (!/^\(?\p{L}{1,4}\)|^\p{Ll}/u.test(item.label ?? item.text) && !CONTINUES.test(before.text)) return undefined;
    }
    return undefined;
  }

  /** The next sentence, if it states an exception to this one. */
  exceptionTo(passage: Passage): Passage | undefined {
    const next = this.#passages[(this.#places.get(passage) ?? Infinity) + 1];
    return next && EXCEPTION.test(next.text) && REFERS_TO_PREVIOUS.test(next.text) ? next : undefined;
  }

  /** The sentence before or after it that gives the figure for a bound, if it gives none itself. */
  figureFor(passage: Passage, bound: Bound | undefined): Passage[] {
    if (!bound) return [];
    const hasFigure = ({ text }: Passage): boolean => figuresIn(text).some((one) => compareToBound(one, bound));
    const place = this.#places.get(passage);
    if (place === undefined || hasFigure(passage)) return [];
    const beside = this.#passages.slice(Math.max(0, place - 1), place + 2);
    return beside.filter((one) => articleOf(one) === articleOf(passage) && hasFigure(one));
  }

  /** The sentences elsewhere that override its clause, such as "notwithstanding clause 7" in an annex. */
  overriding(passage: Passage): Passage[] {
    const own = new Set(clauseKeysOf(passage));
    const cites = ({ text }: Passage): boolean =>
      referencesIn(text).some(({ keys }) => keys.some((key) => own.has(key)));
    return this.#passages.filter((one) => one !== passage && EXCEPTION.test(one.text) && cites(one));
  }
}

function articleOf({ heading, clause }: Passage): string | undefined {
  return heading ?? clause?.split('.')[0];
}
