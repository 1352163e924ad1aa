import type { Language } from '../../texts/language.ts';
import { attribute, child, children, valueAt, type Element } from './xml.ts';

/** What a paragraph inherits from its style, and from the styles that this one is based on. */
export class Styles {
  readonly #byId: Map<string | undefined, Element>;
  readonly #defaults: (Element | undefined)[];

  constructor(root: Element | undefined) {
    this.#byId = new Map(children(root, 'style').map((style) => [attribute(style, 'styleId'), style]));
    const normal = children(root, 'style').find(
      (one) => attribute(one, 'type') === 'paragraph' && attribute(one, 'default'),
    );
    this.#defaults = [child(normal, 'rPr'), child(root, 'docDefaults', 'rPrDefault', 'rPr')];
  }

  /** The style and its ancestors, nearest first. */
  lineage(id: string | undefined): Element[] {
    const styles: Element[] = [];
    let style = this.#byId.get(id);
    while (style && !styles.includes(style)) {
      styles.push(style);
      style = this.#byId.get(valueAt(style, 'basedOn'));
    }
    return styles;
  }

  /** A paragraph property: its own, else the nearest style's. */
  property(properties: Element | undefined, ...path: string[]): string | undefined {
    const inherited = this.lineage(valueAt(properties, 'pStyle')).map((style) => child(style, 'pPr'));
    return [properties, ...inherited].map((source) => valueAt(source, ...path)).find((value) => value !== undefined);
  }

  /** How far a paragraph's text stands from the margin, in twentieths of a point. `level` is that of its list. */
  indent(properties: Element | undefined, level: Element | undefined): string | undefined {
    const inherited = this.lineage(valueAt(properties, 'pStyle')).map((style) => child(style, 'pPr'));
    return [properties, child(level, 'pPr'), ...inherited]
      .map((source) => attribute(child(source, 'ind'), 'left') ?? attribute(child(source, 'ind'), 'start'))
      .find((value) => value !== undefined);
  }

  /** The formats that a run is under, nearest first. */
  ofRun(own: Element | undefined, paragraph: Element | undefined): (Element | undefined)[] {
    const styles = [valueAt(own, 'rStyle'), valueAt(paragraph, 'pStyle')].flatMap((id) => this.lineage(id));
    return [own, ...styles.map((style) => child(style, 'rPr'))];
  }

  /** A paragraph's level in the outline, from 1. Undefined for body text. */
  headingLevel(properties: Element | undefined): number | undefined {
    const [style, outline] = [this.name(properties), this.property(properties, 'outlineLvl')];
    const level = outline ? Number(outline) + 1 : Number(style === 'title' ? 1 : /^heading ?(\d)/.exec(style)?.[1]);
    return level <= 9 ? level : undefined;
  }

  /** The language in which a paragraph's number is spelled out. `own` is the number's own format. */
  language(properties: Element | undefined, own?: Element): Language {
    const formats = [own, ...this.ofRun(child(properties, 'rPr'), properties), ...this.#defaults];
    const code = formats
      .map((format) => valueAt(format, 'lang'))
      .find(Boolean)
      ?.slice(0, 2);
    return code === 'fr' || code === 'nl' ? code : 'en';
  }

  /** Word stores the names of its built-in styles in English, whatever the language of the program. */
  name(properties: Element | undefined): string {
    const id = valueAt(properties, 'pStyle');
    return (valueAt(this.#byId.get(id), 'name') ?? id ?? '').toLowerCase();
  }
}
