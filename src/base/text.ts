/** One line of visible text: no control, zero-width or direction characters, and single spaces. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(/\s+/g, (space) => (space === '\ufeff' ? '' : ' '))
    .replace(/[\p{Cc}\p{Cf}\ufffe\uffff]/gu, '')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/ {2,}/g, ' ')
    .normalize('NFC')
    .trim();
}

/** Like `tidy`, but line breaks stay, one between two lines and also one at the start. */
export function tidyLines(text: string): string {
  const lines = text.split(/[\r\n\v\u2028\u2029]/).map(tidy);
  const joined = lines.filter(Boolean).join('\n');
  return joined && !lines[0] ? `\n${joined}` : joined;
}

/** Small letters without accents. Each letter is replaced by exactly one, so that offsets stay valid in the text. */
export function plainLetters(text: string): string {
  return text.replace(/\p{L}/gu, (letter) =>
    letter.length > 1 ? letter : (letter.normalize('NFD').toLowerCase()[0] ?? letter),
  );
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  return `${kept.trimEnd()}…`;
}

/** For a text whose sources are still to be checked: a cut inside a word could turn "clause 12" into "clause 1". */
export function shortenAtWord(text: string, length: number): string {
  return text.length > length ? shorten(text, length).replace(/ \S*…$/, ' …') : text;
}

/** Replaces each `{name}` in one pass, so that a value is never itself read as a template. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
