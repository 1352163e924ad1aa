import { choosesCourt, lawChosenIn } from '../../documents/profile/law.ts';
import { countriesIn } from '../../documents/profile/places.ts';
import type { DraftAmendment } from '../../domain/amendment.ts';
import { contractTermsOf, isSameParagraph, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { DraftFinding } from '../../domain/step-output.ts';
import { inLanguage, type Language } from '../../texts/language.ts';
import { preferredAmount, withFigure } from './figure-change.ts';
import { countryWantedBy, foreignChoiceIn, townIn, withForum } from './law-change.ts';
import { holdsNothingElse, inTermsOf, isOnSubject, overriding, sentencesIn, wordingFor } from './wording.ts';

/** Amendments from the rule alone, for a fault that the embedded judge found or for which a model gave none. */

interface Context {
  reading: ParsedDocument;
  /** The whole table, since another rule may need a passage. */
  rows: DraftFinding[];
  /** The review's, for a document whose own is not known. */
  language: Language;
}

interface Fault {
  finding: DraftFinding;
  rule: Rule;
  others: DraftFinding[];
  passages: Passage[];
  language: Language;
}

/** A lower percentage on top of another sum does not limit that sum. */
const SURCHARGE = /increased by|majorée?s? d|augmentée?s? d|vermeerderd met|verhoogd met/i;
const SETTLES_DISPUTES = /arbitra|\b(?:law|droit|loi|recht)\b/i;

export function amendmentsByCode(finding: DraftFinding, rule: Rule, context: Context): DraftAmendment[] {
  const { reading, rows } = context;
  const language = reading.language ?? context.language;
  const fault: Fault = {
    finding,
    rule,
    others: rows.filter((row) => row.rule !== finding.rule),
    passages: contractTermsOf(reading.passages).filter(({ kind }) => kind !== 'margin' && kind !== 'heading'),
    language,
  };
  const country = countryWantedBy(rule);
  const isOnLaw = country && (!rule.wording || lawChosenIn(inLanguage(rule.wording, language)));
  return isOnLaw ? lawAmendments(fault, country) : clauseAmendments(fault);
}

/** Changes the faulted figure, then replaces the sentences that hold only a fault, and inserts what is still needed. */
function clauseAmendments(fault: Fault): DraftAmendment[] {
  const { finding, rule, passages, language } = fault;
  if (finding.status === 'non_applicable') return newClause(wordingFor(rule, [], language), fault);
  const points = finding.elements ?? [{ number: 1, state: 'missing', passages: finding.against ?? [] }];
  const figure = figureAmendment(fault);
  const isMended = figure && !(rule.bound?.unit === 'percent' && SURCHARGE.test(figure.text));
  // A bound is about the rule's first point.
  const open = points.filter(({ number, state }) => state !== 'met' && !(isMended && number === 1));
  if (figure && open.length === 0) return [figure];
  if (!rule.wording) return figure ? [figure] : [];

  const wordingOn = (some: typeof points): string[] =>
    wordingFor(
      rule,
      some.map(({ number }) => number),
      language,
    );
  const citing = ({ id }: Passage): typeof points => points.filter((point) => point.passages.includes(id));
  const wanted = wordingOn(open);
  const replaced = passages.filter(
    (passage) => isReplaceable(passage, fault) && wordingOn(citing(passage)).some((one) => wanted.includes(one)),
  );
  const standing = open.flatMap((point) => point.passages).filter((id) => !replaced.some((one) => one.id === id));
  // If no faulted sentence stays, what the contract lacks goes in with the first replacement, in the wording's order.
  const unstated = standing.length === 0 ? open.filter((point) => point.passages.length === 0) : [];
  const written = new Set<string>();
  const replacements = replaced.map((passage, index): DraftAmendment => {
    const own = wordingOn([...citing(passage), ...(index === 0 ? unstated : [])]).filter((one) => !written.has(one));
    for (const sentence of own) written.add(sentence);
    return { passage: passage.id, action: own.length > 0 ? 'replace' : 'delete', text: inContractTerms(own, fault) };
  });
  const changes = [...(figure && !replaced.some(({ id }) => id === figure.passage) ? [figure] : []), ...replacements];
  const needed = wanted.filter((one) => !written.has(one));
  return [...changes, ...insertion(needed, standing, changes, fault)];
}

function figureAmendment({ finding: { figure }, rule, passages, language }: Fault): DraftAmendment | undefined {
  const { bound, wording = '' } = rule;
  const passage = passages.find(({ id }) => id === figure?.passage);
  if (!bound || !passage || figure?.result !== 'fails') return undefined;
  const preferred = preferredAmount(inLanguage(wording, language), bound);
  const text = withFigure(passage.text, figure.words, { ...preferred, bound }, language);
  return text ? { passage: passage.id, action: 'replace', text } : undefined;
}

/** A whole sentence that goes against the rule, and that holds nothing else. */
function isReplaceable(passage: Passage, { finding, rule, others, language }: Fault): boolean {
  const { id, text } = passage;
  const isReliedOn = others.some(
    ({ elements, against, figure }) =>
      against?.includes(id) ||
      figure?.passage === id ||
      elements?.some(({ state, passages }) => state === 'met' && passages.includes(id)),
  );
  return (
    !!finding.against?.includes(id) && isSentence(passage) && !isReliedOn && holdsNothingElse(text, rule, language)
  );
}

/** Not a list's item or the words that open it, a table's row or a note. */
function isSentence({ kind, text }: Passage): boolean {
  return kind === 'body' && /^\p{Lu}.*\.$/u.test(text);
}

/** After the paragraph that is on the subject, or else as a new clause. It prevails over any clause that may differ. */
function insertion(sentences: string[], standing: string[], changes: DraftAmendment[], fault: Fault): DraftAmendment[] {
  const { finding, rule, passages, language } = fault;
  if (sentences.length === 0) return [];
  const changed = changes.flatMap(({ passage }) => passage ?? []);
  const deciding = finding.elements?.flatMap((point) => point.passages) ?? finding.passages.slice(0, 1);
  const last = [...standing, ...changed, ...deciding]
    .flatMap((id) => passages.find((passage) => passage.id === id) ?? [])
    .filter((passage) => changed.includes(passage.id) || isOnSubject(passage.text, rule))
    .map((passage) => paragraphEndOf(passage, passages))
    .find(isSentence);
  const wording = inContractTerms(sentences, fault);
  const text = standing.length > 0 || changed.length === 0 ? overriding(wording, textOf(passages), language) : wording;
  return last ? [{ passage: last.id, action: 'insert', text }] : newClause([text], fault);
}

function paragraphEndOf(passage: Passage, passages: Passage[]): Passage {
  const next = passages[passages.indexOf(passage) + 1];
  return next && isSameParagraph(passage, next) ? paragraphEndOf(next, passages) : passage;
}

/** Under the rule's title, in the contract's language. A rule's id is no title. */
function newClause(sentences: string[], fault: Fault): DraftAmendment[] {
  const { rule, language } = fault;
  if (sentences.length === 0) return [];
  const title = inLanguage(rule.title ?? '', language).replace(/ \([^)]*\)$/, '');
  const text = [title, inContractTerms(sentences, fault)].filter(Boolean).join('\n');
  return [{ passage: null, action: 'insert', text }];
}

function inContractTerms(sentences: string[], { passages }: Fault): string {
  return inTermsOf(textOf(passages), sentences.join(' '));
}

function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join('\n');
}

/** Every choice of another law or court changes, or none does: two forums are worse than the wrong one. */
function lawAmendments(fault: Fault, country: string): DraftAmendment[] {
  const { finding, rule, passages, language } = fault;
  const wording = inLanguage(rule.wording ?? '', language);
  const sentences = sentencesIn(wording).filter(Boolean);
  const forum = { country, town: townIn(wording, country) };
  const isOnCourts = (text: string): boolean => choosesCourt(text) || /arbitra/i.test(text);
  const faulted =
    finding.against ?? finding.elements?.flatMap((one) => (one.state === 'met' ? [] : one.passages)) ?? [];
  const isWrong = ({ id, text }: Passage): boolean => {
    const named = countriesIn(text);
    const isHome = named.length > 0 && named.every((one) => one === country);
    const isFaulted = faulted.includes(id) && !isHome && (isOnCourts(text) || SETTLES_DISPUTES.test(text));
    return isFaulted || !!foreignChoiceIn(text, country);
  };
  const standIn = (passage: Passage): string | undefined => {
    const { text } = passage;
    const own = sentences.filter((one) =>
      lawChosenIn(one) ? /\b(?:laws?|droit|loi|recht)\b/i.test(text) : isOnCourts(text),
    );
    return isReplaceable(passage, fault) && own.length > 0 ? inContractTerms(own, fault) : undefined;
  };
  const changes: DraftAmendment[] = [];
  for (const passage of passages.filter(isWrong)) {
    const text = withForum(passage.text, forum, language) ?? standIn(passage);
    if (!text) return [];
    changes.push({ passage: passage.id, action: 'replace', text });
  }

  const choices = passages.flatMap((passage) => {
    const text = changes.find((change) => change.passage === passage.id)?.text ?? passage.text;
    const [law, court] = [lawChosenIn(text) === country, choosesCourt(text) && countriesIn(text).includes(country)];
    const isOfContract = text !== passage.text || finding.passages.includes(passage.id);
    return isOfContract && (law || court) ? [{ passage, law, court }] : [];
  });
  const needed = sentences.filter((one) => !choices.some(({ law, court }) => (lawChosenIn(one) ? law : court)));
  const last = choices.map(({ passage }) => paragraphEndOf(passage, passages)).findLast(isSentence);
  if (!last || needed.length === 0) return [...changes, ...newClause(needed, fault)];
  return [...changes, { passage: last.id, action: 'insert', text: inContractTerms(needed, fault) }];
}
