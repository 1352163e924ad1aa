import { readPackageFile } from '../../base/package-file.ts';
import type { RuleBook } from '../../domain/rule-book.ts';
import { WORKFLOWS } from '../definitions.ts';
import { parseRuleBook } from './yaml.ts';

export const SHIPPED_BOOKS = WORKFLOWS.flatMap(({ books }) => books.map(({ name }) => name));

const parsed = new Map<string, RuleBook>();

/** Without a name, it is the Golden Rules. Each is parsed once. */
export function shippedBook(name = 'golden-rules'): RuleBook {
  const book = parsed.get(name) ?? parseRuleBook(readPackageFile(`rules/${name}.yaml`));
  parsed.set(name, book);
  return book;
}
