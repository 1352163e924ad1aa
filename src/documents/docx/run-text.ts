import { asSuperscript } from '../superscript.ts';
import { shownInFont, symbolOf } from './symbols.ts';
import { attribute, child, children, isOn, valueAt, type Element } from './xml.ts';

const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** In half points. Text that is raised by less has only been nudged into line. */
const RAISED_BY = 6;

/**
 * What an element inside a run shows, under the run's formats. Undefined for one that only holds other elements.
 * Typed text keeps its number of signs, which lets the redline cut it at the same place.
 */
export function textOfRunPart(part: Element, formats: (Element | undefined)[]): string | undefined {
  const name = part.localName ?? '';
  if (name === 't' || name === 'delText') return shownUnder(formats, part.textContent ?? '');
  if (name === 'sym' || name === 'symEx') return symbolOf(attribute(part, 'char'), attribute(part, 'font'));
  return name === 'ffData' ? choiceIn(part) : CHARACTERS[name];
}

export function fontOf(formats: (Element | undefined)[]): string | undefined {
  const fonts = formats.map((format) => child(format, 'rFonts'));
  return fonts.map((one) => attribute(one, 'ascii') ?? attribute(one, 'hAnsi')).find(Boolean);
}

/** Whether ordinary words would show as something else under these formats. */
export function disguisesText(formats: (Element | undefined)[]): boolean {
  return shownUnder(formats, 'a') !== 'a';
}

function shownUnder(formats: (Element | undefined)[], text: string): string {
  const nearest = (name: string): string | undefined => formats.map((format) => valueAt(format, name)).find(Boolean);
  const isRaised = nearest('vertAlign') === 'superscript' || Number(nearest('position')) >= RAISED_BY;
  const shown = shownInFont(text, fontOf(formats));
  return isRaised ? asSuperscript(shown) : shown;
}

/** The older kind of form field keeps its value out of the text. */
function choiceIn(field: Element): string {
  const [box, list] = [child(field, 'checkBox'), child(field, 'ddList')];
  if (box) return isOn(box, child(box, 'checked') ? 'checked' : 'default') ? '☒' : '☐';
  return attribute(children(list, 'listEntry')[Number(valueAt(list, 'result') ?? 0)], 'val') ?? '';
}
