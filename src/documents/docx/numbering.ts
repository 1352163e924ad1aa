import { tidy } from '../../base/text.ts';
import { parseListStart, toLetters, toRoman } from '../label.ts';
import type { Styles } from './styles.ts';
import { attribute, child, children, isOn, valueAt, type Element } from './xml.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const FORMATS = new Map<unknown, (value: number) => string>(
  Object.entries({
    decimalZero: (value: number) => String(value).padStart(2, '0'),
    lowerLetter: toLetters,
    upperLetter: (value: number) => toLetters(value).toUpperCase(),
    lowerRoman: toRoman,
    upperRoman: (value: number) => toRoman(value).toUpperCase(),
    none: () => '',
  }),
);

interface List {
  levels: (Element | undefined)[];
  /** Shared by every list of one abstract definition, which is how a list resumes after an interruption. */
  counters: (number | undefined)[];
  /** A start that overrides the definition's, used by this list's first paragraph at that level. */
  restarts: (string | undefined)[];
}

/** Computes the numbers that Word draws (ECMA-376, 17.9). Paragraphs must be given in order. */
export class Numbering {
  readonly #styles: Styles;
  readonly #lists = new Map<string | undefined, List>();

  constructor(root: Element | undefined, styles: Styles) {
    this.#styles = styles;
    const definitions = children(root, 'abstractNum');
    const counters = new Map<Element | undefined, List['counters']>();
    for (const list of children(root, 'num')) {
      const direct = definitions.find((one) => attribute(one, 'abstractNumId') === valueAt(list, 'abstractNumId'));
      const link = valueAt(direct, 'numStyleLink');
      const definition = link ? definitions.find((one) => valueAt(one, 'styleLink') === link) : direct;
      const overrides = LEVELS.map((depth) => atDepth(list, 'lvlOverride', depth));
      const shared = counters.get(definition) ?? [];
      counters.set(definition, shared);
      this.#lists.set(attribute(list, 'numId'), {
        levels: LEVELS.map((depth) => child(overrides[depth], 'lvl') ?? atDepth(definition, 'lvl', depth)),
        counters: shared,
        restarts: overrides.map((override) => valueAt(override, 'startOverride')),
      });
    }
  }

  /** Counts a paragraph. A bullet has a depth and no label. */
  next(properties: Element | undefined): { label?: string; depth?: number; level?: Element } {
    const list = this.#lists.get(this.#styles.property(properties, 'numPr', 'numId'));
    if (!list) return {};
    const depth = this.#depthOf(properties, list);
    const { levels, counters, restarts } = list;
    const level = levels[depth];
    if (!level) return {};

    const startOf = (at: number): number => parseListStart(restarts[at] ?? valueAt(levels[at], 'start')) ?? 0;
    const count = restarts[depth] === undefined ? counters[depth] : undefined;
    counters[depth] = count === undefined ? startOf(depth) : count + 1;
    for (const at of LEVELS) {
      if (at < depth) counters[at] ??= startOf(at);
      if (at > depth && depth < Number(valueAt(levels[at], 'lvlRestart') ?? at)) counters[at] = undefined;
    }
    restarts.fill(undefined, 0, depth + 1);
    if (valueAt(level, 'numFmt') === 'bullet') return { depth, level };

    const label = (valueAt(level, 'lvlText') ?? '').replace(/%(\d)/g, (_, position: string) => {
      const at = Number(position) - 1;
      const format = isOn(level, 'isLgl') ? undefined : FORMATS.get(valueAt(levels[at], 'numFmt'));
      return (format ?? String)(counters[at] ?? startOf(at));
    });
    return { label: tidy(label).replace(/\s*[-–—:]$/, ''), depth, level };
  }

  /** A list level can name a paragraph style, in which case the style itself need not name the level. */
  #depthOf(properties: Element | undefined, { levels }: List): number {
    const stated = this.#styles.property(properties, 'numPr', 'ilvl');
    if (stated !== undefined) return Number(stated);
    const claimed = this.#styles
      .lineage(valueAt(properties, 'pStyle'))
      .map((style) => levels.findIndex((level) => valueAt(level, 'pStyle') === attribute(style, 'styleId')));
    return claimed.find((depth) => depth >= 0) ?? 0;
  }
}

function atDepth(parent: Element | undefined, name: string, depth: number): Element | undefined {
  return children(parent, name).find((element) => attribute(element, 'ilvl') === String(depth));
}
