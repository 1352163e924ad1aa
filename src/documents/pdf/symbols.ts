import { BOX_OR_BULLET, isWingdingsBox } from '../alternatives.ts';
import { shownInFont } from '../docx/symbols.ts';

/** The signs that change a term. The others mostly serve as bullets, and are stripped as such. */
const MEANINGFUL = /[☑☒≤≥<>=≠≈±×°%\p{L}\d]/u;
const PRIVATE = /[\uf020-\uf0ff]/;

/** The symbol font behind a name such as "BCDEEE+Wingdings2" or "SymbolMT", as Word calls it. */
export function symbolFontNamed(name: string): string | undefined {
  const [, family, number] = /^(?:[A-Z]{6}\+)?(symbol|webdings|wingdings)[ -]?([23])?/i.exec(name) ?? [];
  return family && [family.toLowerCase(), number].filter(Boolean).join(' ');
}

/** What a character of a symbol font shows. A PDF gives its place in the font, often moved to a private range. */
export function signIn(font: string, given: string): string {
  // PDFium knows the signs of Symbol by their names, so only the private ones are still to be mapped.
  if (!PRIVATE.test(given) && (font === 'symbol' || given > '\u00ff')) return given;
  const shown = shownInFont(given, font);
  if (shown === '☐') return BOX_OR_BULLET;
  if (MEANINGFUL.test(shown)) return shown;
  return isWingdingsBox(given) ? '•' : given;
}
