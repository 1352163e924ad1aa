import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parse } from '../../documents/parse.ts';
import { ruleBookOf, type Case, type Label, type ReviewSuite } from '../suite.ts';
import { jsonIn } from './folder.ts';

/** CUAD's categories that a review would ask about, each as a rule. */
const CATEGORIES: [category: string, requirement: string][] = [
  ['Governing Law', 'The contract says which law governs it.'],
  ['Renewal Term', 'The contract renews, or can be extended, after its first term.'],
  ['Termination For Convenience', 'A party may terminate the contract without cause, by giving notice.'],
  ['Cap On Liability', 'A party’s liability for damages is limited or excluded.'],
  ['Liquidated Damages', 'A party must pay a fixed sum or fee for a breach or for termination.'],
  ['Non-Compete', 'A party may not compete with the other.'],
  ['No-Solicit Of Employees', 'A party may not solicit or hire the other’s employees.'],
  ['Anti-Assignment', 'A party needs consent, or must give notice, to assign the contract.'],
  ['Ip Ownership Assignment', 'Intellectual property that one party creates becomes the other’s property.'],
  ['License Grant', 'One party grants the other a licence.'],
  ['Audit Rights', 'A party may audit the other’s books, records or premises.'],
  ['Insurance', 'A party must maintain insurance.'],
];

const Contracts = z.array(
  z.object({
    id: z.string(),
    pdf: z.string(),
    labels: z.record(z.string(), z.object({ spans: z.array(z.object({ text: z.string() })) })),
  }),
);

export async function cuad(folder: string): Promise<ReviewSuite> {
  const ruleBook = ruleBookOf(CATEGORIES);
  const items = (await jsonIn(folder, 'labels.json', Contracts)).map(({ id, pdf, labels }) => ({
    id,
    async load(): Promise<Case> {
      const known = CATEGORIES.map(([rule]): Label => {
        const evidence = labels[rule]?.spans.map(({ text }) => text) ?? [];
        return { rule, status: evidence.length > 0 ? 'compliant' : 'non_applicable', evidence };
      });
      const reading = await parse({ name: pdf, bytes: new Uint8Array(await readFile(join(folder, pdf))) });
      return { reading, ruleBook, language: 'en', context: '', labels: known };
    },
  }));
  return {
    name: 'cuad',
    axis: 'legal_complex',
    credit: 'The Atticus Project (CC BY 4.0)',
    isPresenceOnly: true,
    trainsJudge: true,
    items,
  };
}
