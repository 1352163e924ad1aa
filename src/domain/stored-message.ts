import { z } from 'zod';
import type { Message } from '../texts/index.ts';

/** A text's key and values, in a shape that OpenAPI can describe. */
export const StoredMessage = z.object({
  code: z.string(),
  values: z.record(z.string(), z.string().or(z.number())),
}) as z.ZodType<Message>;
