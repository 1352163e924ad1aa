import { speaking, type Say } from '../../cards/texts/index.ts';
import { inLanguage } from '../base/language.ts';
import { idFrom } from '../base/text.ts';
import { Bundle } from '../documents/bundle.ts';
import { expandCitations, idsIn, type Evidence } from '../documents/citation.ts';
import { caseLawIn } from '../documents/sources/case-law.ts';
import { definedTermsIn, SourceCheck } from '../documents/sources/check.ts';
import { escapeMarkdown, MarkdownCheck } from '../documents/sources/markdown.ts';
import type { Draft } from '../tools/files/draft.ts';
import { CONTRACT_REVIEW, shippedRules } from '../workflows/definitions.ts';
import type { Briefing } from './briefing.ts';
import type { Answer, Turn } from './turn.ts';

/** Quotes beyond this many are cited, but not repeated under the answer. */
const MOST_QUOTES = 6;
/** A citation or quote that is still being written cannot be checked, so a draft stays this far behind. */
const HELD_BACK = 70;
/** The number that opens a heading or paragraph. */
const OWN_NUMBER = /^(?:#+ [*]*(?:\p{L}+ )?|[*]*)(\d+(?:\.\d+)*)/gmu;

/** Stands between an agent and a person. Nothing that an agent wrote is shown another way. */
export class Voice {
  readonly #bundle: Bundle;
  readonly #turn: Turn;
  readonly #say: Say;
  /** What may be cited besides the documents. Of tool results, only what no model can have written. */
  readonly #known: string[];
  readonly #markdown: MarkdownCheck;
  #plain: SourceCheck | undefined;

  constructor(turn: Turn, { record, history, memories, gleanings }: Briefing) {
    const bundle = new Bundle(
      record.sources,
      gleanings.flatMap(({ found = [] }) => found),
    );
    const rules = bundle.sources.length > 0 ? shippedRules(CONTRACT_REVIEW).rules : [];
    this.#bundle = bundle;
    this.#turn = turn;
    this.#say = speaking(turn.language);
    this.#markdown = new MarkdownCheck(bundle.passages, turn.language);
    this.#known = [
      ...[turn, ...history].map(({ text }) => text),
      ...memories,
      ...gleanings.flatMap(({ page = '', links = [], leads = [] }) => [page, ...links, ...leads]),
      ...rules.flatMap(({ title = '', source = '' }) => [title, source].map((text) => inLanguage(text, turn.language))),
    ];
  }

  answer(markdown: string): Answer {
    const { text, quoted, hasDrafts } = this.#markdown.check(markdown.trim(), this.#known);
    const evidence = this.#bundle.evidence([...quoted, ...[...new Set(idsIn(text))].slice(0, MOST_QUOTES)], this.#say);
    return { summary: { text: this.#expanded(text, escapeMarkdown) + this.#label(hasDrafts), evidence }, report: text };
  }

  draft(partial: string): string {
    const { text } = this.#markdown.check(partial, this.#known);
    return this.#expanded(text.slice(0, Math.max(0, text.lastIndexOf(' ', text.length - HELD_BACK))), escapeMarkdown);
  }

  /** One line of plain text, and the passages that it quotes from. */
  line(raw: string): { text: string; evidence: Evidence[] } {
    this.#plain ??= new SourceCheck(this.#bundle.passages, this.#turn.language);
    const { text, quoted } = this.#plain.check(raw, this.#known);
    return { text: this.#expanded(text, String), evidence: this.#bundle.evidence(quoted, this.#say) };
  }

  /** A document may define terms, and refer to its own clauses. A sentence that it quotes from follows it in full. */
  file({ path, markdown }: Draft): Draft {
    const numbers = [...markdown.matchAll(OWN_NUMBER)].map(([, number]) => `clause ${number}`);
    const own = [...numbers, ...markdown.split('\n').flatMap(definedTermsIn)];
    const { text, quoted, hasDrafts } = this.#markdown.check(markdown, [...this.#known, ...own]);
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
