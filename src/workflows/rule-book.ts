import { isNode, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { z } from 'zod';
import { Language } from '../base/language.ts';
import { problem } from '../base/problem.ts';
import { decodeText, tidy } from '../base/text.ts';
import { UNITS } from '../documents/figures.ts';
import { checkEncoding } from '../documents/parse.ts';
import { Axis } from '../router/model.ts';

const MAX_BYTES = 1024 * 1024;

export const Severity = z.enum(['high', 'medium', 'low']);
export type Severity = z.infer<typeof Severity>;

/** The kinds of HR policy. */
export const Subject = z.enum(
  [
    'telework',
    'work_regulations',
    'it_use',
    'cameras',
    'alcohol_drugs',
    'dismissal',
    'disconnection',
    'training',
    'absence',
    'working_time',
    'older_workers',
    'commuting',
    'pay',
  ],
  'is not a kind of policy that Nemo knows',
);
export type Subject = z.infer<typeof Subject>;

const line = (length: number): z.ZodType<string> =>
  z
    .string('must be a text')
    .transform(tidy)
    .pipe(z.string().min(1, 'is empty').max(length, `is over ${length} characters`));

const translated = <T>(text: z.ZodType<T>, what: string): z.ZodType<T | Partial<Record<Language, T>>> =>
  z.union(
    [text, z.partialRecord(Language, text).refine((texts) => Object.keys(texts).length > 0, 'is empty')],
    `must be ${what}, or one for each of fr, nl and en`,
  );

const text = (length: number): z.ZodType<string | Partial<Record<Language, string>>> =>
  translated(line(length), 'a text');

const YES_OR_NO = 'must be true or false';
const flag = z.stringbool({
  truthy: ['true', 'yes', 'oui', 'ja'],
  falsy: ['false', 'no', 'non', 'nee'],
  error: YES_OR_NO,
});

const NUMBER = 'must be a number such as 60 or 0.32';
const amount = z
  .string(NUMBER)
  .regex(/^\d+(?:[.,]\d{1,2})?$/, NUMBER)
  .transform((digits) => Number(digits.replace(',', '.')));
const DATE = 'must be a date such as 2026-10-01, 2026-10 or 2026';
const date = z.string(DATE).regex(/^\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?$/, DATE);

const Bound = z
  .strictObject(
    {
      atMost: amount.optional(),
      atLeast: amount.optional(),
      unit: z.enum(UNITS, `must be one of ${UNITS.join(', ')}`),
    },
    'must hold a unit, and atMost or atLeast',
  )
  .refine(({ atMost, atLeast }) => (atMost ?? atLeast) !== undefined, 'needs atMost or atLeast');

const Rule = z.strictObject({
  id: line(40),
  requirement: text(2000),
  title: text(150).optional(),
  severity: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(Severity.options, 'must be high, medium or low'))
    .default('medium'),
  required: flag.default(false),
  wording: text(2000).optional(),
  source: text(300).optional(),
  keywords: translated(z.array(line(80)).max(50), 'a list of words').optional(),
  bound: Bound.optional(),
  from: date.optional(),
  until: date.optional(),
  /** After this date, the rule's figure may have changed. */
  recheck: date.optional(),
  checked: z.enum(['statute', 'commentary', 'unchecked'], 'must be statute, commentary or unchecked').optional(),
  subjects: z.array(Subject, 'must be a list').optional(),
  committee: z.enum(['200', '100'], 'must be 200 or 100').optional(),
  /** The headcount from which it applies. */
  workers: amount.optional(),
});
export type Rule = z.infer<typeof Rule>;

const RuleBook = z.strictObject(
  {
    title: text(150).optional(),
    starter: flag.default(false),
    /** In place of the workflow's own. */
    axis: z.enum(Axis.options, 'is not an axis, such as legal_complex or legal_rgpd').optional(),
    rules: z
      .array(Rule, 'must be a list of rules')
      .min(1, 'is empty')
      .max(200, 'holds more than 200 rules')
      .superRefine((rules, context) => {
        const index = rules.findIndex(({ id }, at) => rules.findIndex((other) => other.id === id) < at);
        if (index >= 0) context.addIssue({ code: 'custom', path: [index, 'id'], message: 'is already used' });
      }),
  },
  'must hold a list named "rules"',
);
export type RuleBook = z.infer<typeof RuleBook>;

/** Reads YAML or JSON. A mistake is reported with its line. */
export function parseRuleBook(source: Uint8Array | string): RuleBook {
  if (source.length > MAX_BYTES) throw problem('file.too_large', { limit: 1 });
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
  const parsed = RuleBook.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { path, cause } = causeAmong(parsed.error.issues);
  throw mistake(offsetOf(document, path), cause);
}

/** A misspelt field comes first: it is also why the right one is missing. */
function causeAmong(issues: z.core.$ZodIssue[]): { path: PropertyKey[]; cause: string } {
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) return { path: [...unknown.path, ...unknown.keys], cause: `"${unknown.keys[0]}" is not a known field` };
  const { path = [], input, message } = issues[0] ?? {};
  const field = path.findLast((key) => typeof key === 'string');
  if (!field) return { path, cause: `it ${message}` };
  return {
    path,
    cause: `"${field}" ${input === undefined && path.length > 0 && message?.startsWith('must') ? 'is missing' : message}`,
  };
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
