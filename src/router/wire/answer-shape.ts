import { z } from 'zod';
import type { ChatMessage } from '../../domain/model.ts';

type Schema = z.core.JSONSchema.JSONSchema;
type Field = [name: string, shape: string];

/** A longer list of values, such as a document's passage ids, is already in the prompt. */
const MOST_VALUES = 16;

/** The end of a structured call's prompt. Some servers ignore a schema, and most never show it to the model. */
export function shapeNote(schema: z.ZodType): string {
  return `\n\nAnswer with one JSON object and nothing else, in this shape:\n${shapeOf(z.toJSONSchema(schema))}`;
}

/** A structured call's messages as they are sent. `remark` comes between the last message and the shape. */
export function withShapeNote(messages: ChatMessage[], schema: z.ZodType, remark = ''): ChatMessage[] {
  const last = messages.at(-1);
  return last ? messages.with(-1, { ...last, content: last.content + remark + shapeNote(schema) }) : messages;
}

function shapeOf(schema: Schema | boolean | undefined): string {
  if (typeof schema !== 'object') return 'any';
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(shapeOf).join('|');
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values && values.length <= MOST_VALUES) return values.map((value) => JSON.stringify(value)).join('|');
  if (schema.type === 'array') {
    const most = schema.maxItems === undefined ? '' : ` (${schema.maxItems} at most)`;
    return `[${[schema.prefixItems ?? schema.items].flat().map(shapeOf).join(', ')}]${most}`;
  }
  if (schema.properties) return shapeOfRows(schema.properties) ?? braces(fieldsOf(schema));
  return [schema.type ?? 'any'].flat().join('|');
}

/** Objects under several keys that have most fields in common are described once. */
function shapeOfRows(properties: NonNullable<Schema['properties']>): string | undefined {
  const rows = Object.values(properties).map(fieldsOf);
  const fields = [...new Map(rows.toSorted((a, b) => b.length - a.length).flat())];
  const isShared = ([name]: Field): boolean => rows.every((row) => row.some(([other]) => other === name));
  const agree = rows.flat().every(([name, shape]) => fields.some((field) => field[0] === name && field[1] === shape));
  if (rows.length < 2 || !agree || fields.filter(isShared).length * 2 <= fields.length) return undefined;

  const keys = Object.keys(properties).map((key) => JSON.stringify(key));
  const row = fields.map((field): Field => {
    const owners = keys.filter((_, at) => rows[at]?.some(([name]) => name === field[0]));
    return isShared(field) ? field : [`${field[0]} (only for ${owners.join(', ')})`, field[1]];
  });
  return `{each of ${keys.join(', ')}: ${braces(row)}}`;
}

function fieldsOf(schema: Schema | boolean): Field[] {
  if (typeof schema !== 'object') return [];
  return Object.entries(schema.properties ?? {}).map(([name, value]) => [
    JSON.stringify(name) + (schema.required?.includes(name) ? '' : '?'),
    shapeOf(value),
  ]);
}

function braces(fields: Field[]): string {
  return `{${fields.map(([name, shape]) => `${name}: ${shape}`).join(', ')}}`;
}
