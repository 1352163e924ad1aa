import { z } from 'zod';
import type { Telemetry } from '../../agents/telemetry.ts';
import type { Trace } from '../../agents/trace.ts';
import { Language } from '../../base/language.ts';
import { DocumentKind, Side } from '../../documents/profile/kinds.ts';
import { CALL_KINDS } from '../../store/calls.ts';
import { VERDICTS } from '../../judge/lesson.ts';
import type { Grid } from '../../workflows/batches/grid.ts';
import { Advice, Correctable, ElementState, Placement, Status, STEPS, TermName } from '../../workflows/review.ts';
import { Severity, Subject } from '../../workflows/rule-book.ts';
import type { ReviewSummary, ReviewView } from '../../workflows/view.ts';

/** What the API answers. The compiler holds each route's result to its schema. */

const text = z.string();
const count = z.int();
const Actor = z.object({ id: text, name: text });
const Notice = z.object({ code: text, message: text });
const Step = z.enum(STEPS);
const Tokens = { inputTokens: count, outputTokens: count };
const Routing = { model: text, why: text, cost: z.number().nullable().describe('In dollars, if the price is known') };
const ReviewState = z.enum(['running', 'proposed', 'validated', 'refused', 'failed']);
const Standing = z.enum([...Status.options, 'missing', 'accepted']);
const EndState = ['done', 'failed', 'cancelled'] as const;
const TurnState = z.enum(['running', 'waiting_approval', ...EndState]);

const Evidence = z
  .object({
    passage: text,
    quote: text,
    page: count.nullable(),
    clause: text.nullable(),
    citation: text,
    ocr: z.literal(true).optional().describe('It was read from a picture'),
    file: text.optional().describe('Where several files make the contract'),
  })
  .meta({ id: 'Evidence', description: 'A quote, filled in by code from a passage of the document' });

const Row = z
  .object({
    rule: text,
    title: text,
    requirement: text,
    source: text.nullable(),
    status: Status,
    severity: Severity,
    missing: z.boolean().describe('The rule requires a clause, and the document has none'),
    folded: z.boolean().optional(),
    basis: text.nullish(),
    figure: z.object({ passage: text, words: text, result: z.enum(['meets', 'fails', 'unclear']) }).optional(),
    elements: z
      .array(z.object({ text, state: z.enum([...ElementState.options, 'unclear']), evidence: z.array(Evidence) }))
      .optional(),
    confidence: z.number().optional().describe('Only on a verdict of the embedded judge, from 0 to 1'),
    dissent: z.enum(VERDICTS).optional().describe('The embedded judge is sure of this, against the model'),
    conflict: z.array(text).optional().describe('The passages, among the evidence, that contradict each other'),
    evidence: z.array(Evidence),
    reason: text,
    suggestion: text,
    fallback: text.optional().describe('What we would settle for. It is not for the other side'),
    placement: Placement.optional(),
    comment: text.optional().describe('A lawyer’s words for the other side'),
    accepted: text.optional().describe('Why a lawyer accepts this deviation'),
    edited: z
      .partialRecord(Correctable, text)
      .optional()
      .describe('Who last wrote each field. The rest is the model’s'),
  })
  .meta({ id: 'Row' });

export const ReviewAnswer: z.ZodType<ReviewView> = z
  .object({
    id: text,
    workflow: text,
    state: ReviewState,
    version: count,
    language: Language,
    context: text,
    document: z.object({ name: text, sha256: text, pages: count.nullable(), reader: z.enum(['built-in', 'docling']) }),
    setting: z
      .object({
        committee: z.enum(['200', '100', 'both']),
        headcount: count.nullable(),
        subjects: z.array(Subject),
        asOf: text,
      })
      .optional(),
    book: z.object({ name: text, version: count }).optional(),
    kind: DocumentKind.optional(),
    side: Side.optional(),
    requester: Actor,
    createdAt: z.date(),
    trial: z.boolean(),
    rows: z.array(Row),
    summary: z.array(text),
    risks: z.array(Row.pick({ title: true, severity: true, reason: true, evidence: true })).optional(),
    terms: z.array(z.object({ name: TermName, words: text, evidence: Evidence })).optional(),
    flaws: z.array(z.object({ kind: z.enum(['reference', 'blank']), words: text, evidence: Evidence })).optional(),
    comparison: z
      .object({
        document: text,
        wereOpen: z.array(text).nullable().describe('The rules that were open in the last draft'),
        changes: z.array(
          z.object({
            how: z.enum(['tracked', 'untracked', 'ours']),
            pieces: z.array(z.object({ text, change: z.enum(['kept', 'removed', 'added']) })),
            citation: text,
            evidence: z.array(Evidence),
          }),
        ),
      })
      .optional(),
    edits: z
      .array(z.object({ version: count, by: Actor, at: text, rule: text.nullable(), fields: z.array(text) }))
      .optional(),
    corrections: z.array(z.object({ step: Step, rule: text.nullable(), kind: text, detail: text })),
    warnings: z.array(Notice),
    steps: z.array(
      z.object({
        name: Step,
        ...Routing,
        calls: count,
        ...Tokens,
        ms: count,
        checked: count.optional().describe('The rows that code checked, with no model'),
      }),
    ),
    step: Step.optional(),
    error: Notice.optional(),
    decision: z.object({ by: Actor, at: z.date(), reason: text.optional(), advice: Advice.optional() }).optional(),
    claimedBy: Actor.optional(),
    previous: text.optional(),
    batch: text.optional(),
  })
  .meta({ id: 'Review' });

export const HeldAnswer = z.object({ id: text, state: ReviewState });

export const GridAnswer: z.ZodType<Grid> = z.object({
  id: text,
  name: text,
  language: Language,
  done: count,
  rules: z.array(z.object({ id: text, title: text })),
  documents: z.array(
    z.object({
      id: text.describe('That of its review'),
      name: text,
      state: z.enum([...ReviewState.options, 'waiting', 'unreadable']),
      error: text.optional(),
      cells: z.record(text, Standing),
    }),
  ),
});

export const ReviewsAnswer: z.ZodType<{ reviews: ReviewSummary[]; hasMore: boolean }> = z.object({
  reviews: z.array(
    z.object({
      id: text,
      workflow: text,
      state: ReviewState,
      version: count,
      document: text,
      requester: Actor,
      validator: z.enum(['lawyer', 'hr']).describe('The role that decides'),
      since: z.date().describe('When it came to its state'),
      decidedBy: Actor.optional(),
      claimedBy: Actor.optional(),
      counts: z.partialRecord(Standing, count),
    }),
  ),
  hasMore: z.boolean(),
});

export const AuditAnswer = z.array(
  z.object({
    number: count,
    type: text,
    actor: text,
    subject: text,
    version: count,
    details: z.record(text, text),
    at: z.date(),
    previous: text,
    hash: text,
  }),
);

const Topic = z.object({
  title: text,
  evidence: z.array(Evidence),
  defence: z.array(text),
  attack: z.array(text),
  ruling: z.object({ favours: z.enum(['defence', 'attack', 'open']), reason: text }).nullable(),
});

export const TurnAnswer = z
  .object({
    id: text,
    conversation: text,
    state: TurnState,
    language: Language,
    agentMode: z.boolean(),
    reply: text.describe('Markdown. While the turn runs, what has been written so far'),
    evidence: z.array(Evidence),
    notice: text,
    warnings: z.array(Notice),
    steps: count,
    tasks: z.array(
      z.object({
        id: text,
        parent: text.nullable(),
        agent: text,
        depth: count,
        description: text,
        state: TurnState,
        summary: text,
        rows: z.array(Row).optional(),
        topics: z.array(Topic).optional(),
      }),
    ),
    approvals: z.array(
      z.object({
        id: text,
        tool: text,
        arguments: z.unknown(),
        state: z.enum(['pending', 'allowed', 'denied', 'expired', 'cancelled']),
        expiresAt: z.date(),
        where: text.optional().describe('The service or machine that gets the arguments'),
      }),
    ),
    files: z.array(z.object({ name: text })),
    documents: z.array(z.object({ id: text, name: text })),
  })
  .meta({ id: 'Turn' });

export const TraceAnswer: z.ZodType<Trace> = z
  .object({
    id: text,
    agent: text,
    label: text,
    state: z.enum(['queued', 'running', ...EndState]),
    instruction: text,
    failure: text.nullable(),
    startedAt: z.date(),
    endedAt: z.date().nullable(),
    steps: z.array(
      z.object({
        number: count,
        endedAt: z.date(),
        ...Routing,
        ...Tokens,
        ms: count,
        text,
        calls: z.array(
          z.object({
            tool: text,
            arguments: text,
            outcome: z.enum(['ok', 'refused', 'failed', 'unknown', 'pending']),
            result: text,
            ms: count.nullable(),
            tasks: z.array(z.lazy(() => TraceAnswer)),
          }),
        ),
      }),
    ),
  })
  .meta({ id: 'Trace' });

const Sums = z.object({ calls: count, errors: count, ...Tokens, meanMs: count });
const Kind = z.enum(CALL_KINDS);

export const TelemetryAnswer: z.ZodType<Telemetry> = z.object({
  since: z.date(),
  rows: z.array(Sums.extend({ agent: text, kind: Kind, p95Ms: count })),
  days: z.array(Sums.extend({ day: z.date(), byKind: z.record(Kind, count) })),
  models: z.array(Sums.extend({ model: text })),
  tasks: z.array(
    z.object({
      id: text,
      turn: text,
      agent: text,
      conversation: text,
      requester: Actor,
      state: z.enum(['running', ...EndState]),
      createdAt: z.date(),
      ms: count,
    }),
  ),
});

export const ProblemAnswer = z
  .object({ type: text, title: text, status: count, code: text.describe('Stable, unlike the detail'), detail: text })
  .meta({ id: 'Problem' });
