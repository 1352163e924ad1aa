import { z } from 'zod';
import { Actor } from '../base/person.ts';
import type { Message } from '../texts/index.ts';
import { AmendmentCheck } from './amendment.ts';
import { Evidence, Finding } from './finding.ts';
import { DiffSegment } from './word-changes.ts';

export const STEPS = ['compose', 'review', 'validate'] as const;
export type StepName = (typeof STEPS)[number];

export const TermName = z.enum(['party', 'date', 'duration', 'renewal', 'notice', 'price', 'cap', 'law']);

const LawyerEdit = z.object({
  version: z.int().describe('The version that this correction made'),
  by: Actor,
  at: z.string(),
  rule: z.string().nullable().describe('Null where a risk or a key term was struck out'),
  fields: z.array(z.string()),
  undoes: z.int().optional().describe('The version whose correction this one takes back'),
});
export type LawyerEdit = z.infer<typeof LawyerEdit>;

const StepChange = z.object({
  step: z.enum(STEPS),
  rule: z.string().nullable().describe('Null when it concerns the summary or a risk'),
  kind: z.string(),
  detail: z.string(),
});
export type StepChange = z.infer<typeof StepChange>;

const StepUsage = z.object({
  name: z.enum(STEPS),
  model: z.string(),
  why: z.string().describe('Why that model, in the review’s language'),
  cost: z.number().nullable().describe('In dollars, if the price is known'),
  calls: z.int(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  ms: z.int(),
  checked: z.int().optional().describe('The rows that code checked, with no model'),
});
export type StepUsage = z.infer<typeof StepUsage>;

export const TextChange = z.object({
  how: z.enum(['tracked', 'untracked', 'ours']).describe('`ours` is our own redline, accepted'),
  pieces: z.array(DiffSegment),
  citation: z.string().describe('Where it stands in the new draft, or else where it stood'),
  evidence: z.array(Evidence),
});
export type TextChange = z.infer<typeof TextChange>;

/** The differences between a new draft and the previous one, found by code without a model. */
const Comparison = z.object({
  document: z.string(),
  wereOpen: z.array(z.string()).nullable().describe('The rules that were open then, if that may be shown'),
  changes: z.array(TextChange),
});
export type Comparison = z.infer<typeof Comparison>;

/** A risk that no rule covers. */
const OutsideRisk = Finding.pick({
  title: true,
  severity: true,
  reason: true,
  evidence: true,
  amendments: true,
  edited: true,
});

const KeyTerm = z.object({ name: TermName, words: z.string(), evidence: Evidence });

/** One version's result. It never changes once stored. */
export const Proposal = z.object({
  rows: z.array(Finding),
  summary: z.array(z.string()),
  risks: z.array(OutsideRisk).optional(),
  struckRisks: z.array(OutsideRisk).optional().describe('Those that a lawyer struck out'),
  checks: z.array(AmendmentCheck).optional().describe('What code found in the document as amended'),
  terms: z.array(KeyTerm).optional(),
  struckTerms: z.array(KeyTerm).optional().describe('Those that a lawyer struck out'),
  flaws: z
    .array(
      z.object({
        kind: z.enum(['reference', 'number', 'title', 'blank']),
        words: z.string(),
        found: z
          .string()
          .optional()
          .describe('The clause that has the cited title, or the title that the cited clause has'),
        evidence: Evidence,
      }),
    )
    .optional(),
  comparison: Comparison.optional(),
  edits: z.array(LawyerEdit).optional(),
  corrections: z.array(StepChange),
  warnings: z.array(z.custom<Message>()),
  steps: z.array(StepUsage),
});
export type Proposal = z.infer<typeof Proposal>;

/** The lawyers whose words stand in a proposal, also those who wrote them on an earlier draft. */
export function editorsOf({ rows, risks = [], edits = [] }: Proposal): string[] {
  const names = [
    ...edits.map(({ by }) => by.name),
    ...[...rows, ...risks].flatMap(({ edited = {}, amendments }) => [
      ...Object.values(edited),
      ...amendments.map(({ by }) => by),
    ]),
    ...rows.flatMap(({ earlier = [] }) => earlier.flatMap(({ notes }) => notes.map(({ by }) => by))),
  ];
  return [...new Set(names.filter((name) => name !== undefined))];
}
