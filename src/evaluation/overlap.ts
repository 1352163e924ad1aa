const MIN_LETTERS = 12;
const COMPARED_LETTERS = 60;

export function letters(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** Whether the longer text contains the shorter's first or last 60 letters. A leading clause number is ignored. */
export function overlaps(span: string, quote: string): boolean {
  const [a, b] = [letters(span.replace(/^\s*\(?\w{1,4}[.)]\s/, '')), letters(quote)];
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    short.length >= MIN_LETTERS &&
    [short.slice(0, COMPARED_LETTERS), short.slice(-COMPARED_LETTERS)].some((part) => long.includes(part))
  );
}
