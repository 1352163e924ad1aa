import type { Styles } from './styles.ts';
import { attribute, child, isOn, valueAt, type Element } from './xml.ts';

/** In half points. */
const SMALLEST_PRINT = 6;
const NEAR_WHITE = /^(?:f[\da-f]){3}$/i;

/** Why a reader would not take a run for part of the text, whether by its own format or by a style. */
export function exclusionReasonOf(run: Element, paragraph: Element, styles: Styles): 'hidden' | 'struck' | null {
  const formats = styles.ofRun(child(run, 'rPr'), child(paragraph, 'pPr'));
  const nearest = (name: string): Element | undefined => formats.find((format) => child(format, name));
  const size = Number(valueAt(nearest('sz'), 'sz') ?? Infinity);
  const colour = valueAt(nearest('color'), 'color') ?? '';
  const isWhite = NEAR_WHITE.test(colour) && !isShaded(nearest('shd')) && !nearest('highlight');
  if (isOn(nearest('vanish'), 'vanish') || size < SMALLEST_PRINT || (isWhite && !liesOnColour(paragraph, styles)))
    return 'hidden';
  return isOn(nearest('strike'), 'strike') || isOn(nearest('dstrike'), 'dstrike') ? 'struck' : null;
}

function isShaded(properties: Element | undefined): boolean {
  const fill = attribute(child(properties, 'shd'), 'fill') ?? 'auto';
  return fill !== 'auto' && !NEAR_WHITE.test(fill);
}

/** White letters show on a shaded paragraph, cell or table, and may show in a text box. */
function liesOnColour(element: Element | null, styles: Styles): boolean {
  if (!element || element.nodeType !== element.ELEMENT_NODE) return false;
  const properties = child(element, `${element.localName}Pr`);
  const named = styles.lineage(valueAt(properties, `${element.localName}Style`));
  const inStyles = named.flatMap((style) => [...style.getElementsByTagNameNS('*', 'shd')]);
  const shaded = [properties, ...inStyles.map(({ parentNode }) => parentNode as Element)].some(isShaded);
  return shaded || element.localName === 'txbxContent' || liesOnColour(element.parentNode as Element | null, styles);
}
