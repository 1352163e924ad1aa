import { z } from 'zod';
import { tidy } from '../base/text.ts';

export const LONGEST_REMARK = 2000;

/** A person's own words: a context, a reason or an instruction. */
export const Remark = z.string().transform(tidy).pipe(z.string().max(LONGEST_REMARK, 'is over 2,000 characters'));

export const RequiredRemark = Remark.pipe(z.string().min(1, 'is empty'));
