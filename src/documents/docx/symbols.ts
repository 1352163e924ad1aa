import { codePoint } from 'dingbat-to-unicode';

/** A symbol font draws its own signs in the places of ordinary letters: in Symbol, "£" is "≤". */
const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
/** Word also stores such a sign in this private range, above its place in the font. */
const PRIVATE_RANGE = 0xf0_00;

/** Unicode has a dozen boxes for these, most of which few fonts can draw. */
const BOXES: Record<string, Record<string, number[]>> = {
  wingdings: { '☐': [0x6f, 0x70, 0x71, 0x72, 0xa8], '☑': [0xfe], '☒': [0x78, 0xfd], '✓': [0xfc], '✗': [0xfb] },
  'wingdings 2': { '☐': [0x2a, 0xa3], '☑': [0x52], '☒': [0x51, 0x53, 0x54], '✓': [0x50], '✗': [0x4f] },
  webdings: { '☐': [0x63] },
};

/** What a text shows in a font, one sign for each of its own. */
export function shownInFont(text: string, font: string | undefined): string {
  if (!font || !SYMBOL_FONT.test(font)) return text;
  return text.replace(/\S/gu, (sign) => {
    const code = sign.codePointAt(0) ?? 0;
    const place = code >= PRIVATE_RANGE ? code - PRIVATE_RANGE : code;
    const box = Object.entries(BOXES[font.toLowerCase()] ?? {}).find(([, places]) => places.includes(place));
    return box?.[0] ?? codePoint(font, place)?.string ?? sign;
  });
}

/** The sign that Insert Symbol stores as a font and a hexadecimal code. */
export function symbolOf(code: string | undefined, font: string | undefined): string {
  const value = Number.parseInt(code ?? '', 16);
  if (!(value >= 0x20 && value <= 0x10_ff_ff)) return '';
  const sign = shownInFont(String.fromCodePoint(value), font);
  // An ordinary font has its usual letter at that place.
  return /[\uf020-\uf0ff]/.test(sign) ? String.fromCodePoint(value - PRIVATE_RANGE) : sign;
}
