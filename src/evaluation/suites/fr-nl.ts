import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { Language } from '../../base/language.ts';
import { readPackageFile } from '../../base/package-file.ts';
import { readingOf } from '../../documents/typed.ts';
import { CONTRACT_REVIEW, shippedRules } from '../../workflows/definitions.ts';
import { Status } from '../../workflows/review.ts';
import type { Case, ReviewSuite } from '../suite.ts';

const Cases = z.array(
  z.object({
    id: z.string(),
    book: z.string().default(CONTRACT_REVIEW.rules),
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
        const book = shippedRules({ rules });
        const ruleBook = { ...book, rules: book.rules.filter((rule) => rule.id === label.rule) };
        return Promise.resolve({
          reading: readingOf(text, language),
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
