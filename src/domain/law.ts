import type { Language } from '../texts/language.ts';
import type { RetrievedPassage } from './turn.ts';

/** The law library: official texts, split into articles, against which references to statutes are checked. */

/** What an act is called. Its texts, in any language and of any book, share `act`. */
export interface ActNames {
  /** A code's name, or an act's kind with its date or number: `civil-code`, `law-1978-07-03`, `eu-2016-679`. */
  act: string;
  names: Partial<Record<Language, string>>;
  abbreviations: Partial<Record<Language, string>>;
}

/** One article that a text cites. */
export interface StatuteReference {
  /** The whole mention, with the act's name. The articles of a list, as in "art. 5.88 and 5.89 BW", share it. */
  start: number;
  end: number;
  /** Null for an act that Nemo cannot tell from others, such as a foreign code. */
  act: string | null;
  /** What follows an act's date, as in "on late payment". Several acts can bear one date. */
  subject?: string;
  /** In one spelling: `5.88`, `VI.91/5`, `39bis`. */
  article: string;
  /** The 2 of "§ 2", "(2)" or "paragraph 2". */
  paragraph: string | null;
}

export interface Paragraph {
  /** The number of the § that it belongs to. */
  number: string | null;
  text: string;
}

export interface Article {
  number: string;
  title: string | null;
  /** The nearest headings above it. */
  heading: string | null;
  paragraphs: Paragraph[];
  isRepealed?: true;
}

/** One official text: an act, or a part of one, in one language. */
export interface LawText extends ActNames {
  id: string;
  language: Language;
  /** The address or the name of the file that it came from. */
  source: string;
  /** `YYYY-MM-DD`: the day of its last update if it is consolidated, or else the act's own. Null if it states none. */
  date: string | null;
  /** `unknown` is a copy that does not say whether later amendments are in it. */
  edition: 'consolidated' | 'original' | 'unknown';
  /** The books of a code that its articles belong to. Empty for an act whose numbers name no book. */
  books: string[];
  /** It has every article of those books, or of the act. */
  isWhole: boolean;
  articleCount: number;
}

/** An article as a reader is shown it. */
export interface CitedArticle {
  /** The act, the article and the date of its text, in the reader's language. */
  citation: string;
  title: string | null;
  /** The words of the whole article, one paragraph a line. */
  text: string;
  /** The page on Nemo that opens it. */
  url: string;
  /** Its paragraphs, with the ids by which a model cites them. */
  passages: RetrievedPassage[];
}

export type LawLookup =
  | { state: 'found'; article: CitedArticle }
  /** The library holds that whole book or act in a consolidated text, and the article is not in it. */
  | { state: 'absent' }
  | { state: 'unchecked' };

/** The library as it stood when a turn or a step began, for one reader's language. */
export interface LawIndex {
  /** The acts that it holds. With these, `statutesIn` also knows the names that the firm gave. */
  readonly acts: ActNames[];
  lookUp(reference: Omit<StatuteReference, 'start' | 'end'>): LawLookup;
}

export const EMPTY_LAW_INDEX: LawIndex = { acts: [], lookUp: () => ({ state: 'unchecked' }) };
