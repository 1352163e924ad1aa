import { citationOf } from '../../documents/citation.ts';
import { figuresIn } from '../../documents/figures.ts';
import { BLANK, ownReferencesIn } from '../../documents/flaws.ts';
import { clauseKeysOf } from '../../documents/sources/references.ts';
import { isOn, type Amendment, type AmendmentCheck } from '../../domain/amendment.ts';
import type { Finding } from '../../domain/finding.ts';
import { amendedIn, markupOf } from '../../domain/markup.ts';
import { contractTermsOf, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import type { Proposal } from '../../domain/proposal.ts';
import type { Review } from '../../domain/review.ts';
import type { Rule } from '../../domain/rule-book.ts';
import { isOpen } from '../../domain/standing.ts';
import { mergeRewrites } from '../../domain/word-changes.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { countryWantedBy, foreignChoiceIn } from './law-change.ts';
import { hasTerm, termsDefinedIn, termsUsedIn } from './terms.ts';

/** Reads the document as it would be amended. Only what the amendments cause, or fail to remove, is reported. */

/** A passage or a new clause, as it reads once all amendments are accepted. */
interface AmendedText {
  passage?: Passage;
  text: string;
  citation: string;
}

interface AmendedDocument {
  texts: AmendedText[];
  /** Those that are switched on. */
  amendments: (Amendment & { rule: string })[];
  language: Language;
}

/** In new wording, square brackets hold something to settle, unless they mark a clause as left empty. */
const BRACKETED =
  /\[(?!(?:intentionally|reserved|deleted|not used|réservé|supprimé|sans objet|geschrapt|vervallen))[^\]]{1,50}\]/giu;

/** It runs again after every correction. */
export function withChecks(
  proposal: Proposal,
  { ruleBook, language }: Pick<Review, 'ruleBook' | 'language'>,
  reading: ParsedDocument,
): Proposal {
  const amendments = amendedIn(proposal).flatMap(({ rule, amendments: all }) =>
    all.filter(isOn).map((one) => ({ ...one, rule })),
  );
  const texts = amendedTexts(proposal, contractTermsOf(reading.passages), language);
  const amended = { texts, amendments, language: reading.language ?? language };
  const faults = proposal.rows.filter((row) => isOpen(row) && amendments.some(({ rule }) => rule === row.rule));
  const checks = [
    ...sharedPassages(amended),
    ...faults.flatMap((row) => standingFigure(row, amended)),
    ...ruleBook.rules.flatMap((rule) =>
      faults.some((row) => row.rule === rule.id) ? standingForum(rule, amended) : [],
    ),
    ...deletedReferences(amended),
    ...undefinedTerms(amended),
    ...deletedDefinitions(amended),
    ...blanks(amended),
  ];
  return { ...proposal, checks: [...new Map(checks.map((check) => [JSON.stringify(check), check])).values()] };
}

function amendedTexts(proposal: Proposal, passages: Passage[], language: Language): AmendedText[] {
  const say = translatorFor(language);
  const { changes, clauses } = markupOf(proposal, passages);
  const changed = new Map(changes.map(({ passage, text, after }) => [passage, `${text} ${after}`.trim()]));
  return [
    ...passages.map((passage) => ({
      passage,
      text: changed.get(passage) ?? passage.text,
      citation: citationOf(passage, say),
    })),
    ...clauses.map(({ text }) => ({ text, citation: '' })),
  ];
}

function sharedPassages({ amendments }: AmendedDocument): AmendmentCheck[] {
  const rewrites = amendments.filter(({ action }) => action !== 'insert');
  return [...Map.groupBy(rewrites, ({ passage }) => passage).values()].flatMap((all): AmendmentCheck[] => {
    const [first] = all;
    const texts = [...new Set(all.map(({ text }) => text))];
    if (!first || texts.length < 2) return [];
    const kind = mergeRewrites(first.before, texts).unmerged.length > 0 ? 'same_words' : 'same_passage';
    return [{ kind, rules: rulesOf(all), words: '', citation: first.citation }];
  });
}

/** The figure counts however it is written. If the sentence had it twice and one went, the other is for something else. */
function standingFigure({ rule, figure }: Finding, { texts }: AmendedDocument): AmendmentCheck[] {
  const [faulted] = figure?.result === 'fails' ? figuresIn(figure.words) : [];
  const place = texts.find(({ passage }) => passage?.id === figure?.passage);
  if (!faulted || !place?.passage) return [];
  const countIn = (text: string): number =>
    figuresIn(text).filter(({ unit, values }) => unit === faulted.unit && values[0] === faulted.values[0]).length;
  const stands = countIn(place.text) >= Math.max(1, countIn(place.passage.text));
  return stands ? [{ kind: 'figure_stands', rules: [rule], words: faulted.words, citation: place.citation }] : [];
}

/** Another country's law or courts, unless the amendments themselves wrote them. */
function standingForum(rule: Rule, { texts }: AmendedDocument): AmendmentCheck[] {
  const country = countryWantedBy(rule);
  if (!country) return [];
  return texts.flatMap(({ passage, text, citation }): AmendmentCheck[] => {
    const words = foreignChoiceIn(text, country);
    return words && passage?.text.includes(words) ? [{ kind: 'figure_stands', rules: [rule.id], words, citation }] : [];
  });
}

/** A clause is deleted when no more than its heading is left. */
function deletedReferences({ texts, amendments }: AmendedDocument): AmendmentCheck[] {
  const clauses = texts.flatMap(({ passage, text }) =>
    passage && passage.kind !== 'heading' ? [{ passage, text }] : [],
  );
  const left = new Set(clauses.flatMap(({ passage, text }) => (text ? clauseKeysOf({ ...passage, text }) : [])));
  const deletions = amendments.flatMap(({ rule, passage: id }) => {
    const passage = clauses.find((one) => one.passage.id === id)?.passage;
    return (passage ? clauseKeysOf(passage) : []).filter((key) => !left.has(key)).map((key) => ({ rule, key }));
  });
  if (deletions.length === 0) return [];
  return texts.flatMap(({ passage, text, citation }) =>
    (passage?.kind === 'heading' ? [] : ownReferencesIn(text)).flatMap(({ words, keys }): AmendmentCheck[] => {
      const rules = rulesOf(deletions.filter(({ key }) => keys.includes(key)));
      return rules.length > 0 ? [{ kind: 'deleted_reference', rules, words, citation }] : [];
    }),
  );
}

/** A term that new wording brings in. One that the contract already uses is the contract's own affair. */
function undefinedTerms({ texts, amendments, language }: AmendedDocument): AmendmentCheck[] {
  const known = [
    ...texts.map(({ passage }) => passage?.text),
    ...amendments.flatMap(({ text }) => termsDefinedIn(text)),
  ].join('\n');
  const uses = amendments.flatMap((one) => {
    const wording = one.passage ? one.text : one.text.replace(/^.*\n/, '');
    return termsUsedIn(wording, language).map((term) => ({ ...one, term }));
  });
  return [...Map.groupBy(uses, ({ term }) => term)]
    .filter(([term]) => !hasTerm(known, term))
    .map(([words, all]) => ({ kind: 'undefined_term', rules: rulesOf(all), words, citation: all[0]?.citation ?? '' }));
}

function deletedDefinitions({ texts, amendments }: AmendedDocument): AmendmentCheck[] {
  const defined = new Set(texts.flatMap(({ text }) => termsDefinedIn(text)));
  return amendments.flatMap(({ rule, before }) =>
    termsDefinedIn(before).flatMap((words): AmendmentCheck[] => {
      const use =
        !defined.has(words) && texts.find(({ passage, text }) => passage?.kind !== 'heading' && hasTerm(text, words));
      return use ? [{ kind: 'undefined_term', rules: [rule], words, citation: use.citation }] : [];
    }),
  );
}

/** The document's own blanks are among the review's flaws. */
function blanks({ amendments }: AmendedDocument): AmendmentCheck[] {
  return amendments.flatMap(({ rule, text, before, action, citation }) =>
    [BLANK, BRACKETED]
      .flatMap((form) => text.match(form) ?? [])
      .filter((words) => action === 'insert' || !before.includes(words))
      .map((words): AmendmentCheck => ({ kind: 'blank', rules: [rule], words, citation })),
  );
}

function rulesOf(some: { rule: string }[]): string[] {
  return [...new Set(some.map(({ rule }) => rule))];
}
