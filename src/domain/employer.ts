import { z } from 'zod';

/** The kinds of HR policy. */
export const Subject = z.enum(
  [
    'telework',
    'work_regulations',
    'it_use',
    'cameras',
    'alcohol_drugs',
    'dismissal',
    'disconnection',
    'training',
    'absence',
    'working_time',
    'older_workers',
    'commuting',
    'pay',
  ],
  'is not a kind of policy that Nemo knows',
);
export type Subject = z.infer<typeof Subject>;

const HEADCOUNT = 'must be a whole number, from 1';

export const EmployerContextRequest = z.object({
  committee: z.coerce
    .string()
    .pipe(z.enum(['200', '100', 'both'], 'must be 200, 100 or both'))
    .optional(),
  headcount: z.coerce.number(HEADCOUNT).int(HEADCOUNT).min(1, HEADCOUNT).max(10_000_000, HEADCOUNT).optional(),
  subject: Subject.optional(),
  asOf: z.iso.date('must be a date such as 2026-10-01').optional(),
});
export type EmployerContextRequest = z.infer<typeof EmployerContextRequest>;

export const EmployerContext = z.object({
  committee: z.enum(['200', '100', 'both']),
  headcount: z.int().nullable(),
  subjects: z.array(Subject),
  asOf: z.string(),
});
export type EmployerContext = z.infer<typeof EmployerContext>;
