import { CONTRACT_TERM_NAMES } from '../../src/domain/contract-terms.ts';
import type { Contract } from '../../src/domain/contract.ts';
import { companyKeyOf } from '../../src/domain/company.ts';

const KEEPER = { id: 'token:keeper', name: 'The keeper' };

/** An entry with these values, which needs no file. Each value is proposed unless `isConfirmed`. */
export function entryWith(name: string, values: object, { isConfirmed = false, ...more } = {}): Contract {
  const confirmed = isConfirmed ? { by: KEEPER, at: '2026-01-01T00:00:00Z' } : null;
  const quote = (term: string) =>
    `This sentence stands for the clause on ${term} that was agreed with ${name}, and is about as long as such a clause is in a commercial contract between two companies.`;
  const terms = Object.fromEntries(
    Object.entries(values).map(([term, value]) => {
      const clause = String(CONTRACT_TERM_NAMES.indexOf(term) + 1);
      const evidence = [
        { passage: `p${clause}`, quote: quote(term), page: 1, clause, citation: `clause ${clause}, p. 1` },
      ];
      return [term, { value, evidence, source: 'code', confirmed }];
    }),
  );
  const key = companyKeyOf(name);
  const none = '0'.repeat(24);
  return {
    id: key,
    version: 1,
    document: { name: `${key}.pdf`, sha256: key, pages: 1, passages: 1, format: 'pdf', fileId: none, readingId: none },
    fingerprint: key,
    ownTerms: terms,
    terms,
    warnings: [],
    addedBy: KEEPER,
    addedAt: new Date('2026-01-01'),
    amendments: [],
    counterparty: { key, name, aliases: [], isConfirmed },
    partyKeys: [key],
    owner: { ...KEEPER, key: KEEPER.id },
    validator: 'lawyer',
    language: 'en',
    sharedIn: null,
    reviews: [],
    ...more,
  };
}

/** The values of a contract that renews by itself, by default each year with three months' notice. */
export const renewing = (day: string, { months = 12, notice = 3, times } = {}) => ({
  start: { kind: 'date', day },
  duration: { kind: 'period', period: { count: months, unit: 'months' } },
  renewal: { kind: 'automatic', period: null, ...(times && { times }) },
  notice: { count: notice, unit: 'months' },
});

/** A short contract as a file. */
export const signedFile = (company: string, start: string, ...clauses: string[]) => ({
  name: `${company.split(' ')[0]}.txt`,
  bytes: Buffer.from(
    [
      'SERVICES AGREEMENT',
      `This Agreement is made between Example Buyer SA (the "Customer") and ${company} (the "Supplier").`,
      ...[
        `This Agreement commences on ${start} and continues for an initial term of one (1) year.`,
        "It renews automatically for successive periods of one (1) year, unless either party gives three (3) months' written notice before the end of the current term.",
        'This Agreement is governed by Belgian law.',
        ...clauses,
      ].map((text, at) => `${at + 1}. ${text}`),
    ].join('\n\n'),
  ),
});
