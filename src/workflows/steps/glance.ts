import { message, speaking } from '../../../cards/texts/index.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { Company } from '../../documents/company.ts';
import type { ChatMessage } from '../../router/model.ts';
import type { Status } from '../review.ts';
import type { Rule } from '../rule-book.ts';
import { summaryByCode } from '../standing.ts';
import type { Composed } from './compose.ts';
import type { Desk } from './desk.ts';
import { excerptOf, shortlistOf } from './excerpt.ts';
import { rank } from './locate.ts';
import { prompt } from './prompts.ts';
import { briefOf, isMissing, type Draft, type Shortlist, type StepResult, type Table, type Verdict } from './table.ts';
import { Vetting } from './vetting.ts';

/** The three steps for a small model. It writes nothing: it answers one word on an excerpt, and code reads its odds. */

const QUESTIONS = {
  truth: 'Is the statement true, false, or unknown because no excerpt deals with it? Answer with one word.',
  subject: 'Does an excerpt explicitly deal with this very point? Answer yes or no.',
};
/** The odds from which an answer counts. Set with `nemo eval contractnli`. */
const BAR = { true: 0.3, false: 0.7, subject: 0.5 };

/** Compose: one question for each rule, on what a search picked. */
export async function glance(desk: Desk, rules: Rule[], context: string): Promise<Composed> {
  const company = new Company(desk.passages);
  const ranked = await rank(desk, rules);
  const vetting = new Vetting(desk, context);
  const [rows, shortlist]: [Draft[], Shortlist[]] = [[], []];
  for (const [index, rule] of rules.entries()) {
    await desk.options.onProgress?.(index, rules.length);
    const passages = shortlistOf(ranked[index] ?? [], company);
    // Small models understand English best, whatever the document's language.
    const listed = {
      rule: rule.id,
      statement: inLanguage(rule.requirement, 'en'),
      passages: passages.map(({ id }) => id),
    };
    const odds = await desk.poll({ messages: asking(desk, listed, 'truth'), words: ['true', 'false', 'unknown'] });
    const status = odds.true >= BAR.true ? 'compliant' : odds.false >= BAR.false ? 'non_compliant' : 'non_applicable';
    const row = vetting.row(briefOf(rule, desk.language), [
      { verdict: verdictOf(desk, listed, status, rule), shown: passages },
    ]);
    rows.push(rule.bound ? vetting.figure(row, rule.bound, []) : row);
    shortlist.push(listed);
  }
  const read = new Set(shortlist.flatMap(({ passages }) => passages)).size;
  const warnings = [...desk.warnings, message('shortlist', { read, total: desk.passages.length })];
  return { table: { context, rows, shortlist }, suggestions: [], corrections: vetting.corrections, warnings };
}

/** Review: each clause that was called absent is looked for again, with another question. */
export async function takeSecondGlance(desk: Desk, table: Table): Promise<StepResult> {
  const vetting = new Vetting(desk, table.context);
  const rows: Draft[] = [];
  for (const row of table.rows) {
    await desk.options.onProgress?.(rows.length, table.rows.length);
    const listed = row.status === 'non_applicable' && table.shortlist?.find(({ rule }) => rule === row.rule);
    const odds = listed && (await desk.poll({ messages: asking(desk, listed, 'subject'), words: ['yes', 'no'] }));
    const isFound = listed && odds && odds.yes >= BAR.subject;
    if (isFound) vetting.log(row.rule, 'missed_clause', speaking(desk.language)('glance.found'));
    rows.push(
      isFound
        ? vetting.row(row, [{ verdict: verdictOf(desk, listed, 'needs_review', row), shown: desk.passages }])
        : row,
    );
  }
  return { table: { ...table, rows }, corrections: vetting.corrections, warnings: desk.warnings };
}

/** Validate: code names the gravest rows. */
export function summariseGlances({ rows }: Table, language: Language): string[] {
  return summaryByCode(
    rows.map((row) => ({ ...row, missing: isMissing(row) })),
    language,
  );
}

function asking(
  { passages: all }: Desk,
  { statement, passages }: Shortlist,
  question: keyof typeof QUESTIONS,
): ChatMessage[] {
  const excerpt = excerptOf(
    all.filter(({ id }) => passages.includes(id)),
    new Company(all),
  );
  return [
    { role: 'system', content: prompt('glance') },
    { role: 'user', content: `Excerpts:\n${excerpt}\n\nStatement: ${statement}\n\n${QUESTIONS[question]}` },
  ];
}

function verdictOf(
  { language }: Desk,
  { passages }: Shortlist,
  status: Status,
  { severity }: Pick<Rule, 'severity'>,
): Verdict {
  const reason = speaking(language)(`glance.${status}`);
  return { status, severity, reason, conflict: [], passages: status === 'non_applicable' ? [] : passages };
}
