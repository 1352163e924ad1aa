import { idFrom } from '../../base/hash.ts';

const LONGEST_NAME = 64;
/** Keywords whose value is a schema or a list of them, and those whose value holds schemas by name. */
const NESTED = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'not'];
const BY_NAME = ['properties', '$defs', 'definitions'];

type Schema = Record<string, unknown>;

/** Providers take 64 letters, digits, dashes and underscores. A name that had to change ends in a hash of the real one. */
export function toolNameOf(server: string, tool: string): string {
  const whole = `mcp_${server}_${tool}`;
  const safe = whole.replace(/[^\w-]/g, '_');
  return safe === whole && whole.length <= LONGEST_NAME
    ? whole
    : `${safe.slice(0, LONGEST_NAME - 9)}_${idFrom(whole).slice(0, 8)}`;
}

/** One schema that a provider refuses would fail every request. Returns null if the schema cannot be repaired. */
export function usableSchema({ $schema: _, ...schema }: Schema): Schema | null {
  const isFit = ['anyOf', 'oneOf', 'allOf', 'not', 'enum'].every((keyword) => !(keyword in schema));
  return isFit && JSON.stringify(schema).length <= 20_000
    ? (repairSchema({ ...schema, type: 'object' }) as Schema)
    : null;
}

function repairSchema(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(repairSchema);
  if (typeof value !== 'object' || value === null) return value;
  const schema: Schema = { ...value };
  const types = [schema['type']].flat();
  if (types.includes('object')) schema['properties'] ??= {};
  if (types.includes('array')) schema['items'] ??= {};
  for (const keyword of NESTED) if (keyword in schema) schema[keyword] = repairSchema(schema[keyword]);
  for (const keyword of BY_NAME.filter((one) => schema[one])) {
    schema[keyword] = Object.fromEntries(
      Object.entries(schema[keyword] as Schema).map(([name, one]) => [name, repairSchema(one)]),
    );
  }
  return schema;
}
