import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { readPackageFile } from '../../base/package-file.ts';
import { parseBundledText } from '../../documents/bundled-text.ts';
import { Status } from '../../domain/finding.ts';
import { Language } from '../../texts/language.ts';
import { CONTRACT_REVIEW } from '../../workflows/definitions.ts';
import { shippedBook } from '../../workflows/rules/shipped.ts';
import type { Case, ReviewSuite } from '../suite.ts';

const Cases = z.array(
  z.object({
    id: z.string(),
    book: z.string().default(CONTRACT_REVIEW.books[0].name),
    rule: z.string(),
    finds: z.array(z.string()).default([]),
    risk: z.string().default(''),
    status: Status,
    evidence: z.array(z.string()).default([]),
    text: z.string(),
  }),
);

export function frNl(): ReviewSuite {
  const items = Cases.parse(parseYaml(readPackageFile('rules/suites/fr-nl.yaml'))).map(
    ({ id, text, book: rules, finds, risk, ...label }) => ({
      id,
      load(): Promise<Case> {
        const language = Language.parse(id.slice(0, 2));
        const book = shippedBook(rules);
        const ruleBook = { ...book, rules: book.rules.filter((rule) => rule.id === label.rule) };
        return Promise.resolve({
          reading: parseBundledText(text, language),
          ruleBook,
          language,
          context: '',
          labels: [label],
          finds,
          risk,
        });
      },
    }),
  );
  return { name: 'fr-nl', axis: 'legal_complex', credit: 'a model; no lawyer has checked them', items };
}
