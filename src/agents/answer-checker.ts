import { idFrom } from '../base/hash.ts';
import { Bundle } from '../documents/bundle.ts';
import { expandCitations, idsIn } from '../documents/citation.ts';
import { caseLawIn } from '../documents/sources/case-law.ts';
import { definedTermsIn, SourceCheck } from '../documents/sources/check.ts';
import { escapeMarkdown, MarkdownCheck } from '../documents/sources/markdown.ts';
import type { Evidence } from '../domain/finding.ts';
import type { Answer, Draft, Turn } from '../domain/turn.ts';
import { translatorFor, type Say } from '../texts/index.ts';
import { inLanguage } from '../texts/language.ts';
import type { RunInputs } from './run-inputs.ts';

/** Quotes beyond this many are cited, but not repeated under the answer. */
const MOST_QUOTES = 6;
/** A half-written citation or quote cannot be checked, so this many last characters of a draft are not shown. */
const UNCHECKED_TAIL_LENGTH = 70;
/** The number that opens a heading or paragraph. */
const OWN_NUMBER = /^(?:#+ [*]*(?:\p{L}+ )?|[*]*)(\d+(?:\.\d+)*)/gmu;

/** Checks an agent's citations and quotes against the sources. All of its text passes here before it is shown. */
export class AnswerChecker {
  readonly #bundle: Bundle;
  readonly #turn: Turn;
  readonly #say: Say;
  /** Texts that may be cited besides the documents. Tool results count only if no model can have written them. */
  readonly #citableTexts: string[];
  readonly #markdown: MarkdownCheck;
  #plain: SourceCheck | undefined;

  constructor(turn: Turn, { allDocuments, history, memories, toolEvidence, plan }: RunInputs) {
    const bundle = new Bundle(
      allDocuments.sources,
      toolEvidence.flatMap(({ found = [] }) => found),
    );
    const rules = plan?.wholeBook.rules ?? [];
    this.#bundle = bundle;
    this.#turn = turn;
    this.#say = translatorFor(turn.language);
    this.#markdown = new MarkdownCheck(bundle.passages, turn.language);
    this.#citableTexts = [
      ...[turn, ...history].map(({ text }) => text),
      ...memories,
      ...toolEvidence.flatMap(({ page = '', links = [], leads = [] }) => [page, ...links, ...leads]),
      ...rules.flatMap(({ title = '', source = '' }) => [title, source].map((text) => inLanguage(text, turn.language))),
    ];
  }

  checkAnswer(markdown: string): Answer {
    const { text, quoted, hasDrafts } = this.#markdown.check(markdown.trim(), this.#citableTexts);
    const evidence = this.#bundle.evidence([...quoted, ...[...new Set(idsIn(text))].slice(0, MOST_QUOTES)], this.#say);
    return { summary: { text: this.#expanded(text, escapeMarkdown) + this.#label(hasDrafts), evidence }, report: text };
  }

  checkPartialAnswer(partial: string): string {
    const { text } = this.#markdown.check(partial, this.#citableTexts);
    return this.#expanded(
      text.slice(0, Math.max(0, text.lastIndexOf(' ', text.length - UNCHECKED_TAIL_LENGTH))),
      escapeMarkdown,
    );
  }

  /** One line of plain text, and the passages that it quotes from. */
  checkLine(raw: string): { text: string; evidence: Evidence[] } {
    this.#plain ??= new SourceCheck(this.#bundle.passages, this.#turn.language);
    const { text, quoted } = this.#plain.check(raw, this.#citableTexts);
    return { text: this.#expanded(text, String), evidence: this.#bundle.evidence(quoted, this.#say) };
  }

  /** Checks a written file, which may use its own defined terms and clause numbers. Quoted passages are appended. */
  checkFile({ path, markdown }: Draft): Draft {
    const numbers = [...markdown.matchAll(OWN_NUMBER)].map(([, number]) => `clause ${number}`);
    const own = [...numbers, ...markdown.split('\n').flatMap(definedTermsIn)];
    const { text, quoted, hasDrafts } = this.#markdown.check(markdown, [...this.#citableTexts, ...own]);
    const quotes = this.#bundle
      .evidence(quoted, this.#say)
      .map(({ quote, citation }) => `\n\n> ${escapeMarkdown(`${quote} — ${citation}`)}`);
    const stem = path.replace(/\.\w+$/, '');
    return {
      path: caseLawIn(stem).length > 0 ? `draft-${idFrom(path).slice(0, 6)}${path.slice(stem.length)}` : path,
      markdown: this.#expanded(text, escapeMarkdown) + quotes.join('') + this.#label(hasDrafts),
    };
  }

  #label(hasDrafts: boolean): string {
    return hasDrafts ? `\n\n_${this.#say('note.drafts')}_` : '';
  }

  #expanded(checked: string, escape: (text: string) => string): string {
    return expandCitations(
      checked,
      (id) => this.#bundle.evidence([id], this.#say).map(({ citation }) => escape(citation))[0],
    );
  }
}
