import { linksIn } from '../../base/links.ts';
import { tidy } from '../../base/text.ts';
import { EMPTY_LAW_INDEX, type LawIndex } from '../../domain/law.ts';
import type { Passage } from '../../domain/passage.ts';
import { translatorFor, type Say } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { caseLawIn } from './case-law.ts';
import { CitablePassages, CitableTexts } from './citable.ts';
import { figureMarks } from './figure-marks.ts';
import {
  faultsOf,
  markedPlainText,
  settled,
  struck,
  withCaveat,
  type Fault,
  type Mark,
  type Removal,
} from './marks.ts';
import { pointersIn, within, type Pointers, type StatuteMention } from './pointers.ts';
import { Sentences } from './presentation.ts';
import { isDefinedTerm, isTerm, overlaps, quotationsIn, stretchOf } from './quotations.ts';
import { actsIn, isOfStatute, referencesIn, unknownStatutesIn } from './references.ts';

export interface SourceCheckResult {
  /** The text, with a visible mark in place of each source that was not found. Citations read `[p12]`. */
  text: string;
  removed: Removal[];
  faults: Fault[];
  /** Passages that the text quotes from, beyond those already shown. A fragment must not be seen alone. */
  quoted: string[];
}

/**
 * The source check for a finding or a pleading. Such a text speaks only of the document and drafts nothing, so each
 * quotation and number in it is a claim, and a statute that nobody can check is struck.
 */
export class SourceCheck {
  readonly #passages: CitablePassages;
  readonly #documents: CitablePassages;
  readonly #law: LawIndex;
  readonly #say: Say;

  /** `documents` are the passages that clause numbers point at, where `passages` also hold statutes or search hits. */
  constructor(passages: Passage[], language: Language, law = EMPTY_LAW_INDEX, documents = passages) {
    this.#passages = new CitablePassages(passages, law.acts);
    this.#documents = documents === passages ? this.#passages : new CitablePassages(documents);
    this.#law = law;
    this.#say = translatorFor(language);
  }

  /** `rule` holds the rule's own texts, and `shown` the passages that will be displayed beside this text. */
  check(raw: string, rule: string[], shown: string[] = []): SourceCheckResult {
    const passages = this.#passages;
    const text = passages.withPlainIds(tidy(raw));
    const known = new CitableTexts(rule, this.#law.acts);
    const pointers = pointersIn(text, passages, this.#law, this.#documents);
    const isUnknown = ([words]: RegExpExecArray): boolean => !passages.has(words) && !known.has(words);
    const quotes = this.#quotes(text, known, pointers, shown);

    const found = [
      ...caseLawIn(text)
        .filter(isUnknown)
        .map((citation) => struck(stretchOf(citation), 'case_law')),
      ...pointers.ids.filter((id) => id.passages.length === 0).map((id) => struck(id, 'passage')),
      // Links are checked too: one that a model made up could leak a document's text when it is clicked.
      ...linksIn(text)
        .filter(isUnknown)
        .map((link) => struck(stretchOf(link), 'link')),
      // Without a document, quotations and clause numbers cannot be claims about one.
      ...(passages.all.length > 0 ? [...quotes.marks, ...this.#references(text, known, pointers)] : []),
      ...figureMarks(text, {
        sentences: new Sentences(text),
        pointers,
        passages,
        documents: passages,
        known,
        comparesWithRule: true,
      }),
    ];
    const marks = settled(found, text, this.#say);
    return {
      text: markedPlainText(text, marks, this.#say),
      removed: found.flatMap((mark) => (mark.type === 'struck' ? mark.removal : [])),
      faults: faultsOf(marks, text),
      quoted: quotes.quoted,
    };
  }

  /**
   * Proposed wording claims nothing about the document, so it may name a new clause or annex, and quote a short term. It
   * is unsound if it holds case law, a link or a longer quotation that is in no source, or an article that its act
   * lacks. `statutes` are in no source either, nor in the law library.
   */
  checkWording(wording: string, rule: string[]): { isSound: boolean; statutes: string[] } {
    const text = tidy(wording);
    const known = new CitableTexts(rule, this.#law.acts);
    const long = quotationsIn(text).flatMap(({ words }) => (isTerm(words) ? [] : words));
    const cited = [...[...caseLawIn(text), ...linksIn(text)].map(([words]) => words), ...long];
    const { statutes: mentions } = pointersIn(text, this.#passages, this.#law);
    const isSound =
      cited.every((words) => this.#passages.has(words) || known.has(words)) &&
      mentions.every((mention) => !isAbsent(mention) || this.#isCitedBySource(mention, text, known));

    const held = mentions.filter(({ articles }) => articles.every(({ state }) => state === 'found'));
    const rest = held.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end), text);
    const articles = referencesIn(rest)
      .filter(({ keys }) => keys.some((key) => isOfStatute(key) && !this.#hasNumber(key, known)))
      .map(({ start, end }) => rest.slice(start, end));
    const sources = [...this.#passages.all.map((passage) => passage.text), ...rule];
    return { isSound, statutes: [...new Set([...articles, ...unknownStatutesIn(rest, sources)])] };
  }

  #quotes(
    text: string,
    known: CitableTexts,
    { statutes }: Pointers,
    shown: string[],
  ): { marks: Mark[]; quoted: string[] } {
    const articles = new CitablePassages(statutes.flatMap(({ passages }) => passages));
    const quoted: string[] = [];
    const marks = quotationsIn(text).flatMap(({ words, ...stretch }) => {
      if (isDefinedTerm(words) && (this.#passages.has(words) || known.hasInAnyCase(words))) return [];
      const ids = this.#passages.holding(words, shown);
      quoted.push(...(ids ?? []).filter((id) => !shown.includes(id)));
      if (ids) return [];
      // A single word in quotation marks is often not meant as a quote, so it is marked instead of removed.
      const isKept = known.has(words) || articles.has(words) || /^\p{Ll}{1,15}$/u.test(words);
      return isKept ? withCaveat(stretch, 'quote.elsewhere') : struck(stretch, 'quote');
    });
    return { marks, quoted };
  }

  #references(text: string, known: CitableTexts, { clauses, statutes }: Pointers): Mark[] {
    const isNamed = (act: string | null, name: string): boolean =>
      this.#law.acts.some((held) => held.act === act) ||
      [this.#passages, known].some((source) => source.hasInAnyCase(name) || (!!act && source.namesAct(act)));
    const unknown = [
      ...clauses.filter(({ keys }) => !keys.every((key) => this.#hasNumber(key, known))),
      ...actsIn(text, this.#law.acts).filter(
        (one) => !overlaps(one, statutes) && !isNamed(one.act, text.slice(one.start, one.end)),
      ),
    ];
    const cited = statutes.flatMap((mention): Mark[] => {
      const { start, end } = mention;
      const articles = mention.articles.flatMap((one) => (one.state === 'found' ? one.article : []));
      if (articles.length === mention.articles.length) return [{ start, end, type: 'statute', articles }];
      if (this.#isCitedBySource(mention, text, known))
        return isAbsent(mention) ? [withCaveat(mention, 'mark.not_in_act')] : [];
      return [struck(mention, isAbsent(mention) ? 'statute' : 'reference')];
    });
    return [...unknown.map((reference) => struck(reference, 'reference')), ...cited];
  }

  #isCitedBySource(mention: StatuteMention, text: string, known: CitableTexts): boolean {
    const isCited = ({ state, reference }: StatuteMention['articles'][number]): boolean =>
      state === 'found' || this.#passages.citesStatute(reference) || known.citesStatute(reference);
    // The contract's own article 7 does not vouch for that of an act.
    const vouches = (key: string): boolean =>
      known.hasNumber(key) || (isOfStatute(key) && this.#passages.hasNumber(key));
    const keys = within(mention, referencesIn(text)).flatMap((reference) => reference.keys);
    return mention.articles.every(isCited) || (keys.length > 0 && keys.every(vouches));
  }

  #hasNumber(key: string, known: CitableTexts): boolean {
    return (isOfStatute(key) ? this.#passages : this.#documents).hasNumber(key) || known.hasNumber(key);
  }
}

function isAbsent({ articles }: StatuteMention): boolean {
  return articles.some(({ state }) => state === 'absent');
}
