import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parse } from '../../documents/parse.ts';
import { ruleBookOf, type Case, type ReviewSuite } from '../suite.ts';
import { jsonIn } from './folder.ts';

const STATUSES = { Entailment: 'compliant', Contradiction: 'non_compliant', NotMentioned: 'non_applicable' } as const;

const Split = z.object({
  labels: z.record(z.string(), z.object({ hypothesis: z.string() })),
  documents: z.array(
    z.object({
      id: z.number(),
      text: z.string(),
      spans: z.array(z.tuple([z.number(), z.number()])),
      annotation_sets: z.array(
        z.object({
          annotations: z.record(
            z.string(),
            z.object({ choice: z.enum(['Entailment', 'Contradiction', 'NotMentioned']), spans: z.array(z.number()) }),
          ),
        }),
      ),
    }),
  ),
});

/** Each statement is a rule. A contract is read from its PDF where the folder has one, so that pages are checked too. */
export async function contractNli(folder: string): Promise<ReviewSuite> {
  const { labels, documents } = await jsonIn(folder, 'dev.json', Split);
  const ruleBook = ruleBookOf(Object.entries(labels).map(([id, { hypothesis }]) => [id, hypothesis]));
  const items = documents.map(({ id, text, spans, annotation_sets: [set] }) => ({
    id: String(id),
    async load(): Promise<Case> {
      const pdf = join(folder, 'pdf', `${id}.pdf`);
      const file = existsSync(pdf)
        ? { name: `${id}.pdf`, bytes: new Uint8Array(await readFile(pdf)) }
        : { name: `${id}.txt`, bytes: Buffer.from(text) };
      const known = Object.entries(set?.annotations ?? {}).map(([rule, label]) => ({
        rule,
        status: STATUSES[label.choice],
        evidence: label.spans.map((at) => text.slice(...(spans[at] ?? [0, 0]))),
      }));
      return { reading: await parse(file), ruleBook, language: 'en', context: '', labels: known };
    },
  }));
  const credit = 'Koreeda and Manning, 2021 (CC BY 4.0)';
  return { name: 'contractnli', axis: 'legal_complex', credit, items, trainsJudge: true };
}
