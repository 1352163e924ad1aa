import { isNode, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { decodeText } from '../../base/decode-text.ts';
import { problem } from '../../base/problem.ts';
import { checkEncoding } from '../../documents/parse.ts';
import { checkBookSize, ruleBookFrom, type RuleBook } from '../../domain/rule-book.ts';

/** Reads YAML or JSON. A mistake is reported with its line. */
export function parseRuleBook(source: Uint8Array | string): RuleBook {
  checkBookSize(source);
  const content = typeof source === 'string' ? source : decodeText(source);
  checkEncoding(content);

  const lineCounter = new LineCounter();
  const mistake = (offset: number, cause: string): Error =>
    problem('rules.invalid', { line: Math.max(1, lineCounter.linePos(offset).line), cause });
  // Every value is read as text, so that the rule "1.10" does not become the number 1.1.
  const options = { lineCounter, schema: 'failsafe', prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(content.replace(/\r\n?/g, '\n'), options);
  const [error] = document.errors;
  if (error?.code === 'BLOCK_AS_IMPLICIT_KEY') throw mistake(error.pos[0], 'put quotes around a text that has a colon');
  if (error) throw mistake(error.pos[0], error.message);
  visit(document, {
    Scalar(_, { type, comment, range }) {
      // YAML would take "PO #12 is due" for a text and a comment.
      if (type === 'PLAIN' && /^\S/.test(comment ?? ''))
        throw mistake(range?.[0] ?? 0, 'put quotes around a text that has a #');
    },
  });

  let data: unknown;
  try {
    data = document.toJS({ reviver: (_, value) => (value === '' || value === 'null' ? undefined : value) });
  } catch (cause) {
    throw mistake(0, (cause as Error).message);
  }
  return ruleBookFrom(data, (path, cause) => mistake(offsetOf(document, path), cause));
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
