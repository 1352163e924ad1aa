import { z } from 'zod';

export const DocumentKind = z.enum(
  ['commercial', 'nda', 'dpa', 'hr_policy'],
  'must be commercial, nda, dpa or hr_policy',
);
export type DocumentKind = z.infer<typeof DocumentKind>;

export const Side = z.enum(
  ['customer', 'supplier', 'discloser', 'recipient', 'controller', 'processor'],
  'must be customer, supplier, discloser, recipient, controller or processor',
);
export type Side = z.infer<typeof Side>;

/** The first is proposed where nothing tells. */
export const SIDES: Record<DocumentKind, Side[]> = {
  commercial: ['customer', 'supplier'],
  nda: ['discloser', 'recipient'],
  dpa: ['controller', 'processor'],
  hr_policy: [],
};

export const Country = z.string().regex(/^[A-Z]{2}$/, 'must be a country’s two letters, such as BE');
