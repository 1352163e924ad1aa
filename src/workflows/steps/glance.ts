import { parse } from 'yaml';
import { z } from 'zod';
import { message, speaking } from '../../../cards/texts/index.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { readPackageFile } from '../../base/package-file.ts';
import { Company } from '../../documents/company.ts';
import type { ChatMessage } from '../../router/model.ts';
import type { Status } from '../review.ts';
import type { Rule } from '../rule-book.ts';
import { summaryByCode } from '../standing.ts';
import type { Composed } from './compose.ts';
import type { Desk } from './desk.ts';
import { excerptOf, shortlistOf } from './excerpt.ts';
import { rank } from './locate.ts';
import { ANSWERS, isSure, lookOf, statusFrom, type Look } from './odds.ts';
import { prompt } from './prompts.ts';
import { signsFor } from './signs.ts';
import { briefOf, isMissing, type Brief, type Draft, type Shortlist, type StepResult, type Table } from './table.ts';
import { Vetting } from './vetting.ts';

/** The three steps for a small model. It writes nothing: it answers one word on an excerpt, and code reads its odds. */

/** How many of the search's hits each step reads. */
const HITS = { compose: 1, review: 3 };

const Examples = z.array(z.object({ excerpts: z.array(z.string()), statement: z.string(), answer: z.string() }));

/** Compose: one question for each rule, on the search's best hit. Only Review may call a clause absent. */
export async function glance(desk: Desk, rules: Rule[], context: string): Promise<Composed> {
  const company = new Company(desk.passages);
  const ranked = await rank(desk, rules);
  const signsOf = signsFor(rules, desk.reading.language ?? desk.language);
  const vetting = new Vetting(desk, context);
  const [rows, shortlist]: [Draft[], Shortlist[]] = [[], []];
  for (const [index, rule] of rules.entries()) {
    await desk.options.onProgress?.(index, rules.length);
    const hits = ranked[index] ?? [];
    const best = shortlistOf(hits.slice(0, HITS.compose), company, rule);
    const all = [...new Set([...shortlistOf(hits.slice(0, HITS.review), company, rule), ...best])];
    // Small models understand English best, whatever the document's language.
    const statement = inLanguage(rule.requirement, 'en');
    const listed: Shortlist = {
      rule: rule.id,
      statement,
      bound: rule.bound,
      passages: all.map(({ id }) => id),
      signs: signsOf(rule, hits.slice(0, HITS.review), excerptOf(all, company)),
      look: await lookAt(desk, excerptOf(best, company), statement),
      isWhole: best.length === all.length,
    };
    const status = statusFrom([listed.look], listed.signs);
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
  const weigh = async ({ passages, statement, signs, look, isWhole }: Shortlist): Promise<Status> => {
    if (isWhole || isSure(look, signs)) return statusFrom([look], signs);
    const shown = desk.passages.filter(({ id }) => passages.includes(id));
    return statusFrom([look, await lookAt(desk, excerptOf(shown, company), statement)], signs);
  };
  const rows: Draft[] = [];
  for (const row of table.rows) {
    await desk.options.onProgress?.(rows.length, table.rows.length);
    const listed = !row.figure && table.shortlist?.find(({ rule }) => rule === row.rule);
    const status = listed ? await weigh(listed) : row.status;
    if (!listed || status === row.status) rows.push(row);
    else {
      vetting.log(row.rule, 'wrong_status', speaking(desk.language)('glance.second'));
      rows.push(rowOf(desk, vetting, row, listed, status));
    }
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

/** The same before every question, so that the server reads it only once. */
function opening(): ChatMessage[] {
  const examples = Examples.parse(parse(readPackageFile('prompts/review/glance-examples.yaml')));
  const shown = examples.flatMap(({ excerpts, statement, answer }): ChatMessage[] => [
    questionOn(excerpts, statement),
    { role: 'assistant', content: answer },
  ]);
  return [{ role: 'system', content: prompt('glance') }, ...shown];
}

function questionOn(excerpts: string[], statement: string): ChatMessage {
  const lines = excerpts.map((line) => `- ${line}`).join('\n');
  const content = `Excerpts:\n${lines}\n\nStatement: ${statement}\n\nIs the statement true, false, or unknown?`;
  return { role: 'user', content };
}

async function lookAt(desk: Desk, excerpts: string[], statement: string): Promise<Look> {
  return lookOf(await desk.poll({ messages: [...opening(), questionOn(excerpts, statement)], words: [...ANSWERS] }));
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
