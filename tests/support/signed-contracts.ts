import { parse } from '../../src/documents/parse.ts';
import { addContract } from '../../src/register/add.ts';
import { MEMBER } from './nemo.ts';

export const textFile = (name: string, ...paragraphs: string[]) => ({
  name,
  bytes: Buffer.from(paragraphs.join('\n\n')),
});

export const CLAUSES = [
  '1. This Agreement starts on 1 March 2025 and runs for two years.',
  '2. It renews automatically for successive periods of one year, unless either party gives three months’ notice by registered letter before the end of the current term.',
  '3. The Supplier is not liable for any loss.',
  '4. Invoices are payable within ninety days.',
  '5. This Agreement is governed by Belgian law.',
];

export const supplyContract = (name: string, supplier = 'Acme Cloud NV', clauses = CLAUSES) =>
  textFile(
    name,
    'Services Agreement',
    `This Agreement is made between Nordwind SA (the "Customer") and ${supplier} (the "Supplier").`,
    ...clauses,
  );

export const amendment = (name: string, number: number, clause: string, supplier = 'Acme Cloud NV') =>
  textFile(name, `Amendment No. ${number}`, `This Amendment is made between Nordwind SA and ${supplier}.`, clause);

/** Adds a file to the register without a job. */
export async function register(nemo, file, request = {}) {
  const reading = await parse({ ...file, bytes: new Uint8Array(file.bytes) });
  const asked = { requester: MEMBER, language: 'en', ...request };
  return addContract(nemo, asked, { ...file, reading }, new AbortController().signal);
}
