import MiniSearch from 'minisearch';
import { WORD_SEARCH } from '../../documents/search.ts';
import type { EmployerContext } from '../../domain/employer.ts';
import { pointsOf, type NamedBook, type Rule } from '../../domain/rule-book.ts';
import type { RetrievedPassage } from '../../domain/turn.ts';
import { inLanguage, type Language, type Translated } from '../../texts/language.ts';
import { citableId, notePassage } from '../../tools/knowledge/passages.ts';
import { basisOf, isInForce } from '../../workflows/employer-context.ts';
import { currentRule } from '../../workflows/rules/translations.ts';
import { promptItem, type PromptItem } from './prompt-items.ts';
import { namesRule } from './review-prompt.ts';

/** The rules in force as a model reads them. Each field is named, so that no fallback gets through. */

export interface RulesInChat {
  items: PromptItem[];
  /** The requirements that are shown, which answers cite by id. */
  found: RetrievedPassage[];
  /** Their other texts, which answers may repeat. */
  texts: string[];
  /** One of the firm's own rules is shown, where shipped ones are public. */
  isPrivate: boolean;
}

interface Listed {
  book: NamedBook;
  rule: Rule;
}

/** The best matches come with their checklist and wording, and the next ones with their requirement alone. */
const MOST_DETAILED = 5;
const MOST_SHOWN = 20;
/** A word that this share of the rules has, such as "party", says nothing of the subject. */
const COMMON_SHARE = 0.2;
/** A match that scores less than this share of the best is chance. */
const LEAST_SCORE_SHARE = 0.25;
const LONGEST_QUESTION = 2000;
const FILLERS = new Set(
  [
    'the and for our are can how not any you who why all has its was what which when does this that with about have from',
    'les des une est que qui par sur pas nos aux pour dans avec nous vous quel quelle sont',
    'het een van wat hoe ons met aan die dat bij voor onze zijn over naar niet',
  ].flatMap((line) => line.split(' ')),
);

/** `applicable` are those that a review of the document would apply: "redraft clause 12" names no subject to match. */
export function rulesInChat(
  books: NamedBook[],
  question: string,
  language: Language,
  asOf: string,
  applicable: Rule[] = [],
): RulesInChat {
  const all = books.flatMap((book) =>
    book.book.rules.filter((rule) => isInForce(rule, asOf)).map((rule) => ({ book, rule: currentRule(rule) })),
  );
  const text = (translated: Translated | undefined): string => inLanguage(translated ?? '', language);
  const titleOf = ({ book, name }: NamedBook): string => text(book.title) || name;
  const setting: EmployerContext = { committee: 'both', headcount: null, subjects: [], asOf };

  const matches = matchesFor(question.slice(0, LONGEST_QUESTION), all);
  const applying = all.filter(({ rule }) => applicable.some(({ id, side }) => id === rule.id && side === rule.side));
  const matching = [...new Set([...matches, ...applying])].slice(0, MOST_SHOWN);
  const shown = matching.map(({ book, rule }, rank) => {
    const [name, title, requirement] = [titleOf(book), text(rule.title), text(rule.requirement)];
    const note = notePassage('rules', rank, [rule.id, title].filter(Boolean).join(' · '), requirement);
    const id = citableId(`${book.name}/${rule.id}/${rule.side}`, { ...note, id: '' });
    const basis = basisOf(rule, setting, language) ?? text(rule.source);
    const brief = {
      cite: `[${id}]`,
      book: name,
      rule: rule.id,
      title,
      requirement,
      onlyIfWeAre: rule.side,
      jointCommittee: rule.committee,
      fromHeadcount: rule.workers,
      basis,
    };
    const [checklist, wording] = [pointsOf(rule).map(text), text(rule.wording)];
    const details = { severity: rule.severity, checklist, preferredWording: wording };
    return {
      item: promptItem(rank < Math.min(MOST_DETAILED, matches.length) ? { ...brief, ...details } : brief, brief),
      found: { name, passage: { ...note, id } },
      texts: [title, basis, wording, ...checklist],
    };
  });
  const listed = books.map((book) => {
    const others = all.filter((one) => one.book === book && !matching.includes(one));
    const head = { book: titleOf(book), confirmedByALawyer: book.book.starter ? false : undefined };
    const titles = others.map(({ rule }) => `${rule.id} ${text(rule.title)}`.trim());
    return promptItem({ ...head, onlyListed: [...new Set(titles)].join('; ') }, head);
  });
  return {
    items: [...shown.map(({ item }) => item), ...listed],
    found: shown.map(({ found }) => found),
    texts: shown.flatMap(({ texts }) => texts),
    isPrivate: matching.some(({ book }) => book.version > 0),
  };
}

/** The rules that the question names, then those that its words match in any language, then those of a book it names. */
function matchesFor(question: string, all: Listed[]): Listed[] {
  const index = new MiniSearch({
    fields: ['subject', 'text'],
    processTerm(word) {
      const term = WORD_SEARCH.processTerm(word);
      // Without its last letter, "cycle" also finds "cycling", and "allowances" finds "allowance".
      return term.length < 3 || FILLERS.has(term) ? null : term.length > 4 ? term.replace(/[es]$/, '') : term;
    },
    searchOptions: { ...WORD_SEARCH.searchOptions, boost: { subject: 3 } },
  });
  index.addAll(
    all.map(({ rule: { title, keywords, requirement, source } }, id) => ({
      id,
      subject: inAllLanguages(title, keywords),
      text: inAllLanguages(requirement, source),
    })),
  );
  const hits = index.search(question);
  const isTelling = (term: string): boolean =>
    hits.filter(({ queryTerms }) => queryTerms.includes(term)).length <= Math.max(3, all.length * COMMON_SHARE);
  const telling = new Set([...new Set(hits.flatMap(({ queryTerms }) => queryTerms))].filter(isTelling));
  const relevant = hits.filter(({ queryTerms }) => queryTerms.some((term) => telling.has(term)));
  const least = (relevant[0]?.score ?? 0) * LEAST_SCORE_SHARE;

  const isBookNamed = ({ name, book: { title = name } }: NamedBook): boolean =>
    [name, ...(typeof title === 'string' ? [title] : Object.values(title))].some((one) => namesRule(question, one));
  const namedBooks = [...new Set(all.map(({ book }) => book))].filter(isBookNamed);
  return [
    ...new Set([
      ...all.filter(({ rule }) => namesRule(question, rule.id)),
      ...relevant.flatMap(({ id, score }) => (score >= least && all[Number(id)]) || []),
      ...all.filter(({ book }) => namedBooks.includes(book)),
    ]),
  ];
}

function inAllLanguages(...texts: (Rule['keywords'] | Translated)[]): string {
  return texts.flatMap((text = '') => (typeof text === 'string' ? text : Object.values(text).flat())).join(' ');
}
