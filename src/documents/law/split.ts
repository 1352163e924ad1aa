import type { Article } from '../../domain/law.ts';
import { ARTICLE_NUMBER, articleNumberOf } from '../sources/statutes.ts';
import { ENDS_SENTENCE, paragraphsFrom } from './paragraphs.ts';

/** Splits the lines of an official text into articles. */

/** A line that may open an article. It may also open one that an amending article quotes. */
export interface Opening extends NumberParts {
  line: number;
  number: string;
  /** What follows the number on its line. */
  rest: string;
}

interface NumberParts {
  /** The 5 of 5.88 and the VI of VI.91/5. Empty in an act that has no books. */
  book: string;
  /** The 88 and the 91. */
  position: number;
}

const NUMBER = `(premier|${ARTICLE_NUMBER}|\\d+ [a-z]{3,12}(?=$))`;
/** Belgian acts run on after "Art. 4.". EU acts put "Article 4" on a line of its own, or its title beside it. */
const OPENINGS = [
  new RegExp(
    `^(?:Art\\.|Article|Artikel|ART\\.|ARTICLE|ARTIKEL) ?${NUMBER} ?(?:\\.(?!\\d)|(?=\\[))(?: ?[-–_] )? ?(.*)$`,
    'u',
  ),
  new RegExp(`^(?:Article|Artikel|ARTICLE|ARTIKEL) ${NUMBER}(?: (?:[-–—] )?(\\p{Lu}[^.]*))?$`, 'u'),
];
const DIVISIONS = [
  'partie|deel|part',
  'livre|boek|book',
  'titre|titel|title',
  'sous-titre|ondertitel',
  'chapitre|hoofdstuk|chapter',
  'section|afdeling',
  'sous-section|onderafdeling|subsection',
  'paragraphe|paragraaf',
].map(
  (words) =>
    new RegExp(
      `^\\[?(?:${words}) (?:(?:\\d+|[IVXLC]+)(?:er|re|[èe]re|bis|ter|quater|/\\d+)?|premi[eè]re?|pr[ée]liminaire)(?:$|\\.? ?[-–] ?|\\. ?| )(.*)$`,
      'iu',
    ),
);
/** Justel prints wording that is not yet in force after the article that it will replace. */
const FUTURE_LAW = /^Art(?:\.|icle|ikel) \S+[ _](?:DROIT[ _]FUTUR|TOEKOMSTIG[ _]RECHT)/;
const CLOSING =
  /^(?:Promulguons|Kondigen deze|Donné à|Gegeven te|(?:Done at|Fait à|Gedaan te) \p{Lu}|This Regulation shall be binding in its|Le présent règlement est obligatoire dans tous|Deze verordening is verbindend in al|Art\. N\d*\.|(?:ANNEXE?S?|BIJLAGEN?)(?: [IVX\d]+)?\.?$)/u;
const REPEALED = /^[[(]?(?:abrogé|opgeheven|repealed|deleted|\.{3}|…)[\s\]).]*(?:\[(?:abrogé|opgeheven)\])?$/i;
const LONGEST_TITLE = 220;

export function partsOfNumber(number: string): NumberParts {
  const [, book = '', position = ''] = /^(?:(.+)[.:])?\D*(\d+)/.exec(number) ?? [];
  return { book, position: Number(position) };
}

export function openingsIn(lines: string[]): Opening[] {
  return lines.flatMap((text, line) => {
    const [, printed, rest = ''] = OPENINGS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
    if (!printed || FUTURE_LAW.test(text)) return [];
    const number = printed === 'premier' ? '1' : articleNumberOf(printed);
    return [{ line, number, rest, ...partsOfNumber(number) }];
  });
}

/** The openings that count upwards. One that jumps is a quotation if the article that was due still follows. */
export function inSequence(openings: Opening[]): Opening[] {
  const lastLines = new Map(openings.map(({ number, line }) => [number.replace(':', '.'), line]));
  const taken = new Map<string, Opening>();
  let last: Opening | undefined;
  for (const opening of openings) {
    const step = last?.book === opening.book ? opening.position - last.position : Infinity;
    const due = last && [last.book, last.position + 1].filter(Boolean).join('.');
    const skipsDue = step > 1 && (lastLines.get(due ?? '') ?? -1) > opening.line;
    if (taken.has(opening.number) || step < 0 || skipsDue) continue;
    taken.set(opening.number, (last = opening));
  }
  return [...taken.values()];
}

/** `ends` are the lines at which something other than these articles begins. */
export function articlesAt(lines: string[], openings: Opening[], ends: number[], isEuropean: boolean): Article[] {
  const starts = new Map(openings.map((opening) => [opening.line, opening]));
  const others = new Set(ends);
  const found: { opening: Opening; heading: string | null; body: string[] }[] = [];
  let headings: string[] = [];
  let body: string[] | null = null;
  for (const [line, text] of lines.entries()) {
    const opening = starts.get(line);
    const division = divisionAt(lines, line, body);
    if (opening) {
      body = opening.rest ? [opening.rest] : [];
      found.push({ opening, body, heading: headings.filter(Boolean).slice(-2).join(' › ') || null });
    } else if (division) {
      headings = Object.assign(headings.slice(0, division.level), { [division.level]: division.name });
      body = null;
    } else if (others.has(line) || FUTURE_LAW.test(text) || CLOSING.test(text)) body = null;
    else body?.push(text);
  }

  // An act gives a title to nearly all of its articles, or to none. One article alone could not show which.
  const hasTitles = found.filter((one) => titleLengthIn(one.body) === 1).length > found.length / 2;
  return found.map(({ opening: { number }, heading, body: own }) => {
    const length = hasTitles ? titleLengthIn(own) : 0;
    const paragraphs = paragraphsFrom(own.slice(length), isEuropean);
    const isRepealed = paragraphs.length > 0 && paragraphs.every(({ text }) => REPEALED.test(text));
    const title = own.slice(0, length).join(' ') || null;
    return { number, title, heading, paragraphs, ...(isRepealed && { isRepealed }) };
  });
}

/** How many of an article's first lines are its title. */
function titleLengthIn(body: string[]): number {
  const length = body.findIndex((line, at) => at > 0 && !/^\p{Ll}/u.test(line));
  const title = body.slice(0, Math.max(0, length)).join(' ');
  const isTitle = /^[\p{Lu}‘“"«]/u.test(title) && title.length <= LONGEST_TITLE && !ENDS_SENTENCE.test(title);
  return isTitle ? length : 0;
}

/** A sentence may also start with "Chapter V", but it then goes on in small letters, or was cut by the page's width. */
function divisionAt(lines: string[], line: number, body: string[] | null): { level: number; name: string } | null {
  const text = lines[line] ?? '';
  const level = /^\[?\p{Lu}/u.test(text) ? DIVISIONS.findIndex((pattern) => pattern.test(text)) : -1;
  const name = DIVISIONS[level]?.exec(text)?.[1];
  const isMidSentence = /[\p{Ll},]$/u.test(body?.at(-1) ?? '');
  if (name === undefined || /^[\p{Ll}(]/u.test(name) || isMidSentence) return null;
  return { level, name: (name || (lines[line + 1] ?? '')).replace(/[.\]]+$/, '') };
}
