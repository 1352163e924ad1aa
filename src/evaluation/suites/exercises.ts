import { parse } from 'yaml';
import { z } from 'zod';
import { languageOf } from '../../base/detect-language.ts';
import { readPackageFile } from '../../base/package-file.ts';
import type { ChatPrompt, ModelReply } from '../../domain/model.ts';
import { argumentsOf } from '../../tools/registry.ts';
import type { Suite } from '../suite.ts';

/** One request, whose answer can be scored by code. */
export interface Exercise {
  ask: string;
  tools: ChatPrompt['tools'];
  isRight(said: ModelReply): boolean;
}

const Pattern = z.string().transform((source) => new RegExp(source, 'imu'));
const Asking = z.object({ id: z.string(), ask: z.string() });
const Tools = z.object({
  tools: z.record(z.string(), z.object({ description: z.string(), parameters: z.array(z.string()) })),
  cases: z.array(Asking.extend({ tool: z.string().optional(), arguments: z.record(z.string(), Pattern).default({}) })),
});
const Writing = z.array(
  Asking.extend({ words: z.tuple([z.number(), z.number()]), has: z.array(Pattern), lacks: z.array(Pattern) }),
);
const CREDIT = 'a model; code marks the answers';

export function toolUse(): Suite<Exercise> {
  const { tools: described, cases } = Tools.parse(parse(readPackageFile('rules/suites/tools.yaml')));
  const tools = Object.entries(described).map(([name, { description, parameters: required }]) => {
    const properties = Object.fromEntries(required.map((key) => [key, { type: 'string' }]));
    return { name, description, schema: { type: 'object', properties, required } };
  });
  const items = cases.map(({ id, ask, tool, arguments: patterns }) => {
    const isRight = ({ text, calls: [call] }: ModelReply): boolean => {
      if (!tool || !call) return !tool && !call && text.trim() !== '';
      const given = z.record(z.string(), z.string()).safeParse(argumentsOf(call)).data ?? {};
      return call.name === tool && Object.entries(patterns).every(([key, pattern]) => pattern.test(given[key] ?? ''));
    };
    return { id, load: () => Promise.resolve({ ask, tools, isRight }) };
  });
  return { name: 'tools', axis: 'agent_exec', credit: CREDIT, items };
}

export function writing(): Suite<Exercise> {
  const cases = Writing.parse(parse(readPackageFile('rules/suites/writing.yaml')));
  const items = cases.map(({ id, ask, words: [least, most], has, lacks }) => {
    const isRight = ({ text, isCut }: ModelReply): boolean => {
      const { length } = text.split(/\s+/).filter(Boolean);
      const keepsToFacts = has.every((fact) => fact.test(text)) && !lacks.some((fact) => fact.test(text));
      return !isCut && keepsToFacts && length >= least && length <= most && languageOf(text) === id.slice(0, 2);
    };
    return { id, load: () => Promise.resolve({ ask, tools: [], isRight }) };
  });
  return { name: 'writing', axis: 'redac_pro', credit: CREDIT, items };
}
