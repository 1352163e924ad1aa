import type { CitedArticle } from '../../domain/law.ts';
import { texts, type Say } from '../../texts/index.ts';
import type { Stretch } from './quotations.ts';

/** What the source check decides about a stretch of text, apart from how that is shown. */

export type Removal = 'quote' | 'reference' | 'case_law' | 'passage' | 'link' | 'statute';

type Caveat = 'quote.elsewhere' | `mark.${'unchecked' | 'not_in_act' | 'not_in_document' | 'translated'}`;

export type Mark = Stretch &
  (
    | { type: 'struck'; removal: Removal }
    /** The words stay, and this text follows them. */
    | { type: 'caveat'; caveat: Caveat }
    /** `stated` is what the passage has in its place, if anything. */
    | { type: 'figure'; stated: string[] }
    | { type: 'own_wording' }
    | { type: 'statute'; articles: CitedArticle[] }
  );

/** What failed, for the model that may mend it. People are never shown `words`. */
export interface Fault {
  kind: Removal | 'figure';
  words: string;
  stated?: string[];
}

const ANY_MARK = new RegExp(
  `(${Object.entries(texts)
    .filter(([key]) => /^(?:removed\.|mark\.|quote\.elsewhere)/.test(key))
    .flatMap(([, text]) => Object.values<string>(text))
    .filter((text) => text.startsWith('['))
    .map((text) =>
      text
        .split('{stated}')
        .map((part) => RegExp.escape(part))
        .join('[^\\]]+'),
    )
    .join('|')})`,
);

/** A checked text in pieces, so that its marks can be highlighted, in whichever language they are. */
export function splitAtMarks(checked: string): { text: string; isMark: boolean }[] {
  return checked
    .split(ANY_MARK)
    .map((text, index) => ({ text, isMark: index % 2 === 1 }))
    .filter(({ text }) => text);
}

export function struck({ start, end }: Stretch, removal: Removal): Mark {
  return { start, end, type: 'struck', removal };
}

export function withCaveat({ start, end }: Stretch, caveat: Caveat): Mark {
  return { start, end, type: 'caveat', caveat };
}

/** In the order of the text. The parts of one citation (court, date, docket) become one mark, which hides any inside. */
export function settled(marks: Mark[], text: string, say: Say): Mark[] {
  const ordered = marks.toSorted((a, b) => a.start - b.start || b.end - a.end);
  const strikes: Mark[] = [];
  for (const mark of ordered.filter(({ type }) => type === 'struck')) {
    const last = strikes.at(-1);
    if (last && /^[ ,]*$/.test(text.slice(last.end, mark.start))) last.end = Math.max(last.end, mark.end);
    else strikes.push({ ...mark });
  }
  // A model that repeats an earlier answer repeats its marks.
  const isRepeated = (mark: Mark): boolean =>
    mark.type === 'caveat' && text.startsWith(` ${textOf(mark, say)}`, mark.end);
  const isHidden = (mark: Mark): boolean => strikes.some(({ start, end }) => start < mark.end && mark.end <= end);
  const others = ordered.filter((mark) => mark.type !== 'struck' && !isHidden(mark) && !isRepeated(mark));
  return [...strikes, ...others].toSorted((a, b) => a.start - b.start);
}

/** What takes the place of struck words, or follows any others. Empty for a mark that only changes their look. */
export function textOf(mark: Mark, say: Say): string {
  switch (mark.type) {
    case 'struck':
      return say(`removed.${mark.removal === 'passage' ? 'reference' : mark.removal}`);
    case 'caveat':
      return say(mark.caveat);
    case 'figure':
      return mark.stated.length > 0 ? say('mark.figure', { stated: mark.stated.join(', ') }) : say('mark.no_figure');
    default:
      return '';
  }
}

export function faultsOf(marks: Mark[], text: string): Fault[] {
  return marks.flatMap((mark): Fault[] => {
    const words = text.slice(mark.start, mark.end);
    if (mark.type === 'figure') return [{ kind: 'figure', words, stated: mark.stated }];
    return mark.type === 'struck' ? [{ kind: mark.removal, words }] : [];
  });
}

/** For text that has no styles or links. A statute is followed by its citation, which gives the date of its text. */
export function markedPlainText(text: string, marks: Mark[], say: Say): string {
  let [result, at] = ['', 0];
  for (const mark of marks.toSorted((a, b) => a.end - b.end)) {
    const citations = mark.type === 'statute' ? mark.articles.map(({ citation }) => citation) : [];
    const unsaid = citations.filter((citation) => !text.includes(citation));
    const added = unsaid.length > 0 ? `[${unsaid.join('; ')}]` : textOf(mark, say);
    result +=
      mark.type === 'struck' ? text.slice(at, mark.start) + added : text.slice(at, mark.end) + (added && ` ${added}`);
    at = mark.end;
  }
  return result + text.slice(at);
}
