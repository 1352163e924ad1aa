import { z } from 'zod';
import type { Say } from '../texts/index.ts';
import { Amendment } from './amendment.ts';

/** A change to one finding that a model drafted in chat. It changes nothing until a validator applies it. */
export const ProposedCorrection = z
  .object({
    review: z.string(),
    document: z.string(),
    title: z.string().describe('The finding’s'),
    validator: z.string().describe('The role that may apply it'),
    isValidated: z.boolean().describe('The review stood validated, which applying it undoes'),
    changes: z.array(z.object({ label: z.string(), value: z.string() })).describe('Apart from the amendments'),
    amendments: z.array(Amendment).describe('Those that it adds, rewords or switches off'),
    body: z
      .looseObject({ version: z.int() })
      .describe('What a validator posts to /api/reviews/:id/correct to apply it'),
    applied: z.object({ by: z.string(), version: z.int() }).optional().describe('Set by its button or `nemo apply`'),
  })
  .meta({ id: 'ProposedCorrection' });
export type ProposedCorrection = z.infer<typeof ProposedCorrection>;

/** What a validator should know before applying it, or else who did. */
export function correctionNotes({ amendments, applied, isValidated }: ProposedCorrection, say: Say): string[] {
  if (applied) return [`✅ ${say('proposed.applied', { name: applied.by, version: applied.version })}`];
  const statutes = amendments.flatMap((amendment) => (amendment.off ? [] : (amendment.statutes ?? [])));
  return [
    ...(statutes.length > 0 ? [`⚠️ ${say('proposed.statutes', { statutes: statutes.join('; ') })}`] : []),
    ...(isValidated ? [`⚠️ ${say('proposed.reopens')}`] : []),
    say('proposed.pending'),
  ];
}
