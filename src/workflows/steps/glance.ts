import { message, speaking } from '../../../cards/texts/index.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { Company } from '../../documents/company.ts';
import type { Status } from '../review.ts';
import type { Rule } from '../rule-book.ts';
import { summaryByCode } from '../standing.ts';
import type { Composed } from './compose.ts';
import type { Desk } from './desk.ts';
import { excerptOf, shortlistOf } from './excerpt.ts';
import { rank } from './locate.ts';
import { lookAtEach } from './looks.ts';
import { isSure, statusFrom } from './odds.ts';
import { signsFor } from './signs.ts';
import { briefOf, isMissing, type Brief, type Draft, type Shortlist, type StepResult, type Table } from './table.ts';
import { Vetting } from './vetting.ts';

/** The three steps for a small model. It writes nothing: it answers one word on an excerpt, and code reads its odds. */

/** How many of the search's hits each step reads. */
const HITS = { compose: 1, review: 3 };

/** Compose: one question for each rule, on the search's best hit. Only Review may call a clause absent. */
export async function glance(desk: Desk, rules: Rule[], context: string): Promise<Composed> {
  const company = new Company(desk.passages);
  const ranked = await rank(desk, rules);
  const signsOf = signsFor(rules, desk.reading.language ?? desk.language);
  const vetting = new Vetting(desk, context);
  const questions = rules.map((rule, index) => {
    const hits = ranked[index] ?? [];
    const best = shortlistOf(hits.slice(0, HITS.compose), company, rule);
    const all = [...new Set([...shortlistOf(hits.slice(0, HITS.review), company, rule), ...best])];
    return {
      rule,
      // Small models understand English best, whatever the document's language.
      statement: inLanguage(rule.requirement, 'en'),
      excerpts: excerptOf(best, company),
      passages: all.map(({ id }) => id),
      signs: signsOf(rule, hits.slice(0, HITS.review), excerptOf(all, company)),
      isWhole: best.length === all.length,
    };
  });
  const [rows, shortlist]: [Draft[], Shortlist[]] = [[], []];
  for (const [{ rule, statement, passages, signs, isWhole }, look] of await lookAtEach(desk, questions)) {
    const listed = { rule: rule.id, statement, bound: rule.bound, passages, signs, look, isWhole };
    const status = statusFrom([look], signs);
    const brief = { ...briefOf(rule, desk.language), severity: rule.severity };
    rows.push(rowOf(desk, vetting, brief, listed, status === 'non_applicable' ? 'needs_review' : status));
    shortlist.push(listed);
  }
  const read = new Set(shortlist.flatMap(({ passages }) => passages)).size;
  const warnings = [...desk.warnings, message('shortlist', { read, total: desk.passages.length })];
  return { table: { context, rows, shortlist }, suggestions: [], corrections: vetting.corrections, warnings };
}

/** Review: where there is doubt, the same question on the whole shortlist, weighed with the first answer. */
export async function takeSecondGlance(desk: Desk, table: Table): Promise<StepResult> {
  const company = new Company(desk.passages);
  const vetting = new Vetting(desk, table.context);
  // A row whose figure code has compared is settled.
  const open = (table.shortlist ?? []).filter(({ rule }) => table.rows.some((row) => row.rule === rule && !row.figure));
  const questions = open
    .filter(({ isWhole, look, signs }) => !isWhole && !isSure(look, signs))
    .map(({ rule, statement, passages }) => {
      const shown = desk.passages.filter(({ id }) => passages.includes(id));
      return { rule, statement, excerpts: excerptOf(shown, company) };
    });
  const answers = await lookAtEach(desk, questions);
  const rows = table.rows.map((row): Draft => {
    const listed = open.find(({ rule }) => rule === row.rule);
    if (!listed) return row;
    const second = answers.flatMap(([{ rule }, look]) => (rule === row.rule ? look : []));
    const status = statusFrom([listed.look, ...second], listed.signs);
    if (status === row.status) return row;
    vetting.log(row.rule, 'wrong_status', speaking(desk.language)('glance.second'));
    return rowOf(desk, vetting, row, listed, status);
  });
  return { table: { ...table, rows }, corrections: vetting.corrections, warnings: desk.warnings };
}

/** Validate: code names the gravest rows. */
export function summariseGlances({ rows }: Table, language: Language): string[] {
  return summaryByCode(
    rows.map((row) => ({ ...row, missing: isMissing(row) })),
    language,
  );
}

function rowOf(
  desk: Desk,
  vetting: Vetting,
  brief: Brief & Pick<Rule, 'severity'>,
  { passages, bound }: Shortlist,
  status: Status,
): Draft {
  const reason = speaking(desk.language)(`glance.${status}`);
  const cited = status === 'non_applicable' ? [] : passages;
  const verdict = { status, severity: brief.severity, reason, conflict: [], passages: cited };
  const row = vetting.row(brief, [{ verdict, shown: desk.passages }]);
  return bound ? vetting.figure(row, bound, []) : row;
}
