import { z } from 'zod';

/** What passes between Nemo and `nemo connect`. Files travel in base64. */

export const MOST_BYTES = 10_000_000;

const path = z.string();

export const Order = z.discriminatedUnion('type', [
  z.object({ type: z.literal('list'), path }),
  z.object({ type: z.literal('read'), path }),
  z.object({ type: z.literal('write'), path, base64: z.string() }),
  z.object({ type: z.literal('edit'), path, old: z.string(), new: z.string() }),
  z.object({ type: z.literal('bash'), command: z.string() }),
]);
export type Order = z.infer<typeof Order>;

export const Report = z.union([z.object({ value: z.string() }), z.object({ error: z.string() })]);
export type Report = z.infer<typeof Report>;

export const Pairing = z.object({ code: z.string().max(100), name: z.string().max(100), folder: z.string().max(300) });

/** The machine says what it is busy with, and hears what is new and what to stop. */
export const Asking = z.object({ busy: z.array(z.string()).max(100) });
export const Told = z.object({
  next: z.object({ id: z.string(), order: Order }).nullable(),
  stop: z.array(z.string()),
});
export type Told = z.infer<typeof Told>;
