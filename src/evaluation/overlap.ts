const LEAST = 12;
const RUN = 60;

export function letters(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** Whether one holds the other's first or last 60 letters. A clause's number may stand in only one. */
export function overlaps(span: string, quote: string): boolean {
  const [a, b] = [letters(span.replace(/^\s*\(?\w{1,4}[.)]\s/, '')), letters(quote)];
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.length >= LEAST && [short.slice(0, RUN), short.slice(-RUN)].some((part) => long.includes(part));
}
