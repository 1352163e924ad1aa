import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { readPackageFile } from '../../base/package-file.ts';
import { parse } from '../../documents/parse.ts';
import { Side } from '../../domain/document.ts';
import { forSide } from '../../workflows/applicability.ts';
import { shippedBook } from '../../workflows/rules/shipped.ts';
import type { Case, ReviewSuite } from '../suite.ts';

const STATUSES = { compliant: 'compliant', non_compliant: 'non_compliant', absent: 'non_applicable' } as const;

const Labelled = z.array(
  z.object({
    file: z.string(),
    contract: z.string(),
    /** The judge's settings were tuned on this document, so it is left out of the test set. */
    tuned: z.boolean().default(false),
    book: z.string(),
    side: Side.optional(),
    rows: z.record(
      z.string(),
      z.object({ status: z.enum(['compliant', 'non_compliant', 'absent']), evidence: z.array(z.string()).default([]) }),
    ),
  }),
);

/** Whole French and Dutch documents against the shipped books. The labels ship, and the documents are in `folder`. */
export function realContracts(folder: string): ReviewSuite {
  const items = Labelled.parse(parseYaml(readPackageFile('rules/suites/real-contracts.yaml')))
    .filter(({ tuned }) => !tuned)
    .map(({ file, contract, book: rules, side, rows }) => ({
      id: file,
      async load(): Promise<Case> {
        const reading = await parse({ name: file, bytes: new Uint8Array(await readFile(join(folder, file))) });
        const book = forSide(shippedBook(rules), side);
        const ruleBook = { ...book, rules: book.rules.filter(({ id }) => id in rows) };
        const labels = Object.entries(rows).map(([rule, { status, evidence }]) => {
          return { rule, status: STATUSES[status], evidence };
        });
        return {
          reading,
          ruleBook,
          side,
          contract,
          language: 'en',
          context: side ? `We are the ${side}.` : '',
          labels,
        };
      },
    }));
  return { name: 'real-contracts', axis: 'legal_complex', credit: 'a model; no lawyer has checked them', items };
}
