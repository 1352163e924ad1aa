import { tidy } from '../../base/text.ts';

/** Takes out what the publishers add to a consolidated text to show who changed it. None of it is the law's own words. */

const FOOTNOTE = /^[ \t\u00a0]*(?:\(\d+\) ?<[^<>]{0,800}>|> \d+: .*)/gm;
/** A note that stands for a whole amending article is kept, as that article has no other text. */
const NOTE =
  /<(?!Disposition|Wijzigingsbepaling|Opheffingsbepaling)[^<>]{0,800}?(?:\d{4}-\d\d-\d\d|\d\d-\d\d-\d{4})[^<>]{0,800}>/g;
const REPEAL = /^<\s*(abrogé|opgeheven)/i;
/** Justel's "[1 new words]1", EUR-Lex's arrows, and the rule above Justel's footnotes. */
const MARKER =
  /\[(?:\d{1,2}|[¹²³⁴-⁹]+)(?=\s)|\](?:\d{1,2}(?![\d°])|[¹²³⁴-⁹]+)|[▼►][A-Z]\d*|◄|^[ \t\u00a0]*(?:-{5,}|—{3,})[ \t]*$/gm;

export function linesWithoutNotes(text: string): string[] {
  return text
    .replace(FOOTNOTE, '')
    .replace(NOTE, (note) => (REPEAL.test(note) ? `[${REPEAL.exec(note)?.[1]}]` : ''))
    .replace(MARKER, '')
    .split(/\r\n?|[\n\f]/)
    .map(tidy)
    .filter(Boolean);
}

/** The last day, up to `today`, on which one of the amendments that the text notes came into force. */
export function lastAmendmentIn(text: string, today: string): string | undefined {
  return [...text.matchAll(/(?:En vigueur|Inwerkingtreding)\s*:\s*(\d\d)-(\d\d)-(\d{4})/g)]
    .map(([, day, month, year]) => `${year}-${month}-${day}`)
    .filter((date) => date <= today)
    .toSorted()
    .at(-1);
}
