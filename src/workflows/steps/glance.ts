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
  shortfall: 'Does an excerpt say the opposite, or fall short of it? Answer yes or no.',
};
type Asked = keyof typeof QUESTIONS;

const NEVER_SURE = 1e-4;
/** Set with `nemo eval contractnli`. Odds are natural logarithms. Between the bars, a row is left to the lawyer. */
const BAR = { true: -2.2, false: 0.85, supported: -3, contradicted: 0.5, absent: -9 };
/** How much the search's own view counts beside the model's, and the similarity at which it is neutral. */
const SEARCH = { weight: 10, neutral: 0.6 };

/** Compose: one question for each rule, on what a search picked. One answer is too little to call a clause absent. */
export async function glance(desk: Desk, rules: Rule[], context: string): Promise<Composed> {
  const company = new Company(desk.passages);
  const ranked = await rank(desk, rules);
  const vetting = new Vetting(desk, context);
  const [rows, shortlist]: [Draft[], Shortlist[]] = [[], []];
  for (const [index, rule] of rules.entries()) {
    await desk.options.onProgress?.(index, rules.length);
    const hits = ranked[index] ?? [];
    const passages = shortlistOf(hits, company);
    // Small models understand English best, whatever the document's language.
    const asked = { statement: inLanguage(rule.requirement, 'en'), passages: passages.map(({ id }) => id) };
    const odds = await oddsOf(desk, asked, 'truth', ['true', 'false', 'unknown']);
    const meaning = Math.max(0, ...hits.slice(0, 3).map((hit) => hit.meaning));
    const listed = { rule: rule.id, bound: rule.bound, ...asked, meaning, holds: odds('true'), fails: odds('false') };
    const status =
      listed.holds >= BAR.true ? 'compliant' : listed.fails >= BAR.false ? 'non_compliant' : 'needs_review';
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

/** Review: two more questions on each excerpt, weighed together with the first and with the search. */
export async function takeSecondGlance(desk: Desk, table: Table): Promise<StepResult> {
  const vetting = new Vetting(desk, table.context);
  const rows: Draft[] = [];
  for (const row of table.rows) {
    await desk.options.onProgress?.(rows.length, table.rows.length);
    const listed = !row.figure && table.shortlist?.find(({ rule }) => rule === row.rule);
    const status = listed ? await weigh(desk, listed) : row.status;
    if (!listed || status === row.status) rows.push(row);
    else {
      vetting.log(row.rule, 'wrong_status', speaking(desk.language)('glance.second'));
      const changed = vetting.row(row, [{ verdict: verdictOf(desk, listed, status, row), shown: desk.passages }]);
      rows.push(listed.bound ? vetting.figure(changed, listed.bound, []) : changed);
    }
  }
  return { table: { ...table, rows }, corrections: vetting.corrections, warnings: desk.warnings };
}

async function weigh(desk: Desk, listed: Shortlist): Promise<Status> {
  const yes = async (question: Asked): Promise<number> => (await oddsOf(desk, listed, question, ['yes', 'no']))('yes');
  const support = listed.holds + (await yes('subject')) + SEARCH.weight * (listed.meaning - SEARCH.neutral);
  if (support >= BAR.supported) return 'compliant';
  if (listed.fails + (await yes('shortfall')) >= BAR.contradicted) return 'non_compliant';
  return support <= BAR.absent ? 'non_applicable' : 'needs_review';
}

/** Validate: code names the gravest rows. */
export function summariseGlances({ rows }: Table, language: Language): string[] {
  return summaryByCode(
    rows.map((row) => ({ ...row, missing: isMissing(row) })),
    language,
  );
}

async function oddsOf<Word extends string>(
  desk: Desk,
  { statement, passages }: Pick<Shortlist, 'statement' | 'passages'>,
  question: Asked,
  words: Word[],
): Promise<(word: Word) => number> {
  const excerpt = excerptOf(
    desk.passages.filter(({ id }) => passages.includes(id)),
    new Company(desk.passages),
  );
  // The question comes last, so that the server need not read the excerpt again for the next one.
  const messages: ChatMessage[] = [
    { role: 'system', content: prompt('glance') },
    { role: 'user', content: `Excerpts:\n${excerpt}\n\nStatement: ${statement}\n\n${QUESTIONS[question]}` },
  ];
  const shares = await desk.poll({ messages, words });
  return (word) => Math.log((shares[word] + NEVER_SURE) / (1 - shares[word] + NEVER_SURE));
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
