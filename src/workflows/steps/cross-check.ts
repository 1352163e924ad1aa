import { compareToBound, figuresIn } from '../../documents/figures.ts';
import { PassageContext } from '../../documents/passage-context.ts';
import { allowsOtherLaw, lawChosenIn } from '../../documents/profile/law.ts';
import { countriesIn } from '../../documents/profile/places.ts';
import { stemOf, wordsOf } from '../../documents/search.ts';
import { contractTermsOf, type Passage } from '../../domain/passage.ts';
import type { StepChange } from '../../domain/proposal.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { DraftFinding, StepResult, Table } from '../../domain/step-output.ts';
import { translatorFor, type TextKey } from '../../texts/index.ts';
import { inEachLanguage } from '../learning/same-rule.ts';
import { compareCited } from './bounds.ts';
import type { PipelineInput } from './input.ts';

/** The Review step without a model. It uses no examples or precedents, and can only set `needs_review`. */

interface CheckInput {
  row: DraftFinding;
  rule: Rule;
  cited: Passage[];
  document: Passage[];
  passageContext: PassageContext;
}

interface Objection {
  kind: 'missed_clause' | 'wrong_status';
  why: Extract<TextKey, `check.${string}`>;
  passages: Passage[];
}

/** Null where a check has nothing to go on, and an empty list where it finds nothing wrong. */
type Check = (one: CheckInput) => Objection[] | null;

const CHECKS: Check[] = [exceptions, figures, countries, titles];

export function crossCheck(
  { reading, ruleBook, language }: PipelineInput,
  table: Table,
): StepResult & { checked: number } {
  const say = translatorFor(language);
  const document = contractTermsOf(reading.passages);
  const passageContext = new PassageContext(document);
  const corrections: StepChange[] = [];
  let checked = 0;
  const rows = table.rows.map((row): DraftFinding => {
    const rule = ruleBook.rules.find(({ id }) => id === row.rule);
    if (!rule || row.status === 'needs_review') return row;
    const cited = document.filter(({ id }) => row.passages.includes(id));
    const results = CHECKS.map((check) => check({ row, rule, cited, document, passageContext }));
    if (results.some((result) => result !== null)) checked += 1;
    const [objection] = results.flatMap((result) => result ?? []);
    if (!objection) return row;

    const ids = objection.passages.map(({ id }) => id);
    const reason = say(objection.why, { where: `[${ids[0]}]` });
    const detail = `${say(`status.${row.status}`)} → ${say('status.needs_review')}. ${reason}`;
    corrections.push({ step: 'review', rule: row.rule, kind: objection.kind, detail });
    const { confidence: _, elements: __, ...rest } = row;
    return {
      ...rest,
      status: 'needs_review',
      reason,
      passages: [...new Set([...row.passages.slice(0, 2), ...ids, ...row.passages])],
    };
  });
  return { table: { ...table, rows }, corrections, warnings: [], checked };
}

/** Looks for an exception that overrides a deciding clause, and that was not itself found to meet the rule. */
function exceptions({ row, cited, passageContext }: CheckInput): Objection[] | null {
  if (row.status !== 'compliant') return null;
  const meeting = meetingIn(row);
  return cited
    .filter(({ id }) => (row.elements ? meeting.includes(id) : id === row.passages[0]))
    .flatMap((passage) => [...passageContext.overriding(passage), passageContext.exceptionTo(passage) ?? []].flat())
    .filter(({ id }) => !meeting.includes(id))
    .map((passage) => ({ kind: 'missed_clause', why: 'check.exception', passages: [passage] }));
}

/** All the figures in the quoted clauses, whichever of them the judge picked. */
function figures({ row, rule: { bound }, cited }: CheckInput): Objection[] | null {
  if (!bound || row.status === 'non_applicable') return null;
  const deciding = cited.filter(({ id }) => id === row.passages[0] || id === row.figure?.passage);
  if (row.status === 'compliant') {
    const failing = compareCited(deciding, bound);
    const passages = cited.filter(({ id }) => id === failing?.passage);
    return failing ? [{ kind: 'wrong_status', why: 'check.figure', passages }] : [];
  }
  // With a checklist, the fault may lie in another point than the figure.
  if (row.checklist) return null;
  const results = deciding
    .flatMap(({ text }) => figuresIn(text))
    .flatMap((figure) => compareToBound(figure, bound) ?? []);
  const isWithin = results.length > 0 && results.every((result) => result === 'meets');
  return isWithin ? [{ kind: 'wrong_status', why: 'check.within', passages: deciding }] : [];
}

/** For a rule that asks for one country's law, checks every choice of law in the document. */
function countries({ row, rule, cited, document }: CheckInput): Objection[] | null {
  const wanted = inEachLanguage(rule.requirement).flatMap((text) => lawChosenIn(text) ?? []);
  if (wanted.length === 0) return null;
  const choices = document.filter(({ text }) => lawChosenIn(text));
  if (row.status === 'non_applicable')
    return choices.map((passage) => ({ kind: 'missed_clause', why: 'check.law', passages: [passage] }));
  if (row.status !== 'compliant') return null;
  const meeting = cited.filter(({ id }) => meetingIn(row).includes(id));
  const isWanted = (country: string): boolean => wanted.includes(country);
  const foreign = [
    ...document.filter(({ text }) => allowsOtherLaw(text)),
    ...choices.filter(({ text }) => !isWanted(lawChosenIn(text) ?? '')),
    ...meeting.filter(({ text }) => !countriesIn(text).every(isWanted)),
  ];
  const unplaced = row.elements ? meeting.filter(({ text }) => !countriesIn(text).some(isWanted)) : [];
  return [
    ...foreign.map((passage): Objection => ({ kind: 'wrong_status', why: 'check.country', passages: [passage] })),
    ...unplaced.map((passage): Objection => ({ kind: 'wrong_status', why: 'check.place', passages: [passage] })),
  ];
}

/** Objects to a verdict of "absent" if a heading in the document matches the rule's title. */
function titles({ row, rule, document }: CheckInput): Objection[] | null {
  if (row.status !== 'non_applicable' || !rule.title) return null;
  const sought = inEachLanguage(rule.title).map((title) => wordsOf(title).map(stemOf));
  const passages = document.filter(({ heading, kind }) => {
    const stems = wordsOf(kind === 'body' ? (heading ?? '') : '').map(stemOf);
    return sought.some((title) => title.every((stem) => stems.includes(stem)));
  });
  return passages.length > 0 ? [{ kind: 'missed_clause', why: 'check.title', passages: passages.slice(0, 3) }] : [];
}

function meetingIn({ elements, passages }: DraftFinding): string[] {
  return elements?.flatMap((element) => element.passages) ?? passages;
}
