import type { LawIndex, StatuteReference } from '../../domain/law.ts';
import type { Language } from '../../texts/language.ts';
import type { CitablePassages, CitableTexts } from './citable.ts';
import type { Pointers } from './pointers.ts';
import type { Sentences } from './presentation.ts';

/** What holds for the whole of an answer or a file while its blocks are checked. */
export interface Scope {
  passages: CitablePassages;
  /** Whether the conversation holds a document. Statutes and search hits are passages too. */
  hasDocuments: boolean;
  known: CitableTexts;
  law: LawIndex;
  /** The library's text of the articles that it cites. */
  articles: CitablePassages;
  statutes: StatuteReference[];
  namesLaw: boolean;
  /** The AI's own drafts, here or earlier in the conversation, whose words and clause numbers it may speak of. */
  drafts: CitableTexts;
  /** The numbers that title parts of an answer which drafts in plain text. They may be its own, or invented. */
  titles: CitableTexts;
  isFile: boolean;
  /** The reader's. */
  language: Language;
}

/** One block of it, as it will be displayed. */
export interface Claims {
  text: string;
  sentences: Sentences;
  pointers: Pointers;
  /** It is shown as the AI's own wording. */
  isDraft: boolean;
}
