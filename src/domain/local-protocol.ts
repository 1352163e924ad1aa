import { z } from 'zod';

/** What passes between Nemo and `nemo connect`. Files travel in base64. */

export const MOST_BYTES = 10_000_000;

const path = z.string();

export const LocalOperation = z.discriminatedUnion('type', [
  z.object({ type: z.literal('list'), path }),
  z.object({ type: z.literal('read'), path }),
  z.object({ type: z.literal('write'), path, base64: z.string() }),
  z.object({ type: z.literal('edit'), path, old: z.string(), new: z.string() }),
  z.object({ type: z.literal('bash'), command: z.string() }),
]);
export type LocalOperation = z.infer<typeof LocalOperation>;

export const LocalCallResult = z.union([z.object({ value: z.string() }), z.object({ error: z.string() })]);
export type LocalCallResult = z.infer<typeof LocalCallResult>;

export const Pairing = z.object({ code: z.string().max(100), name: z.string().max(100), folder: z.string().max(300) });

/** The machine polls with the ids of the calls that it is running, and gets the next call and the ids to stop. */
export const PollRequest = z.object({ busy: z.array(z.string()).max(100) });
export const PollResponse = z.object({
  next: z.object({ id: z.string(), order: LocalOperation }).nullable(),
  stop: z.array(z.string()),
});
export type PollResponse = z.infer<typeof PollResponse>;
