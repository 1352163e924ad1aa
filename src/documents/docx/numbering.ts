import { tidy } from '../../base/text.ts';
import { parseListStart } from '../label.ts';
import { formatNumber } from './number-formats.ts';
import { fontOf } from './run-text.ts';
import type { Styles } from './styles.ts';
import { shownInFont } from './symbols.ts';
import { attribute, child, children, isOn, valueAt, type Element } from './xml.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** What Word draws before a paragraph. Empty for one that is in no list. */
export interface DrawnNumber {
  label?: string;
  bullet?: string;
  depth?: number;
  level?: Element;
}

interface List {
  /** What a LISTNUM field calls it. */
  name: string | undefined;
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
  #last: { list: List; depth: number } | undefined;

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
        name: valueAt(definition, 'name'),
        levels: LEVELS.map((depth) => child(overrides[depth], 'lvl') ?? atDepth(definition, 'lvl', depth)),
        counters: shared,
        restarts: overrides.map((override) => valueAt(override, 'startOverride')),
      });
    }
  }

  /** Counts a paragraph. */
  next(properties: Element | undefined): DrawnNumber {
    const list = this.#lists.get(this.#styles.property(properties, 'numPr', 'numId'));
    return list ? this.#count(list, this.#depthOf(properties, list), properties) : {};
  }

  /** Counts a LISTNUM field in the list that it names, or else in the last one. Undefined if there is no such list. */
  nextInList(
    { name, depth, start }: { name: string | undefined; depth: number | undefined; start: number | undefined },
    properties: Element | undefined,
  ): string | undefined {
    const isLast = !name || this.#last?.list.name === name;
    const list = isLast ? this.#last?.list : [...this.#lists.values()].find((one) => one.name === name);
    if (!list) return undefined;
    const at = depth ?? (isLast ? (this.#last?.depth ?? 0) : 0);
    if (start !== undefined) list.restarts[at] = String(start);
    return this.#count(list, at, properties).label;
  }

  #count(list: List, depth: number, properties: Element | undefined): DrawnNumber {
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
    const pattern = valueAt(level, 'lvlText') ?? '';
    const format = child(level, 'rPr');
    if (valueAt(level, 'numFmt') === 'bullet') return { bullet: shownInFont(pattern, fontOf([format])), depth, level };

    this.#last = { list, depth };
    const language = this.#styles.language(properties, format);
    const label = pattern.replace(/%(\d)/g, (_, position: string) => {
      const at = Number(position) - 1;
      const own = valueAt(levels[at], 'numFmt');
      // Legal numbering writes every level in figures, and keeps the zero of "Section 1.01".
      const isPlain = isOn(level, 'isLgl') && own !== 'decimalZero';
      return formatNumber(counters[at] ?? startOf(at), isPlain ? undefined : own, language);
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
