import { z } from 'zod';

/** What a finding remembers of a lawyer's work after a redo, or in the next draft. */

/** Why a decision lapsed: one of its passages changed, a new passage bears on the rule, or the rule itself changed. */
export const LapseCause = z.enum(['changed', 'new_passage', 'rule']);
export type LapseCause = z.infer<typeof LapseCause>;

export const NoteField = z.enum(['title', 'status', 'severity', 'reason', 'evidence', 'accepted', 'comment']);

export const EarlierDecision = z.object({
  document: z.string().describe('The draft on which it was taken'),
  cause: LapseCause,
  notes: z.array(z.object({ field: NoteField, value: z.string(), by: z.string().optional() })),
});
export type EarlierDecision = z.infer<typeof EarlierDecision>;

export const CarriedDecision = z.object({
  document: z.string().describe('The draft on which it was taken'),
  unseen: z.array(z.string()).describe('The passages that came later. It does not cover them'),
});

/** Holds only the points on which the reading differs. */
export const NewReading = z.object({
  status: z.enum(['compliant', 'non_compliant', 'needs_review', 'non_applicable', 'missing']).optional(),
  severity: z.enum(['high', 'medium', 'low']).optional(),
  reason: z.string().optional(),
  suggestion: z.string().optional(),
  citations: z.array(z.string()).optional().describe('Of passages that the lawyer’s decision did not rest on'),
});
export type NewReading = z.infer<typeof NewReading>;
