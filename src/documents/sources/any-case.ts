/**
 * A group for a regular expression, which matches this lower-case pattern in either case. The language has a modifier
 * for that, but Node 24 ignores it in silence once a process has compiled many expressions.
 */
export function caseInsensitive(pattern: string): string {
  const either = pattern.replace(/\\p\{\w+\}|\\.|\[[^\]]*\]|\p{L}/gu, (part) => {
    if (part.startsWith('\\')) return part;
    const signs = part.replace(/^\[|\]$/g, '');
    const letters = signs.replace(/\\.|\P{Ll}/gu, '');
    return `[${letters.toUpperCase()}${signs}]`;
  });
  return `(?:${either})`;
}
