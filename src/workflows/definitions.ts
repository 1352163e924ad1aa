import { z } from 'zod';
import { readPackageFile } from '../base/package-file.ts';
import type { Role } from '../base/person.ts';
import type { Axis } from '../router/model.ts';
import type { StepName } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { parseRuleBook } from './rules/yaml.ts';

/** All that differs between workflows. The three steps, and what each may see, are the engine's. */
export interface Definition {
  name: string;
  /** What the prompts call the document. */
  subject: string;
  /** The name of the rule book used when none is given. */
  rules: string;
  validator: Exclude<Role, 'admin'>;
  axes: Record<StepName, Axis>;
}

export const CONTRACT_REVIEW: Definition = {
  name: 'contract-review',
  subject: 'contract',
  rules: 'golden-rules',
  validator: 'lawyer',
  axes: { compose: 'legal_complex', review: 'legal_complex', validate: 'legal_complex' },
};

export const HR_POLICY_REVIEW: Definition = {
  name: 'hr-policy-review',
  subject: 'Belgian employer’s HR policy',
  rules: 'belgian-hr',
  validator: 'hr',
  axes: { compose: 'legal_complex', review: 'legal_complex', validate: 'legal_complex' },
};

export const DEFINITIONS = [CONTRACT_REVIEW, HR_POLICY_REVIEW];

export const WorkflowName = z.enum(DEFINITIONS.map(({ name }) => name));

export function definitionOf(workflow: string): Definition {
  const definition = DEFINITIONS.find(({ name }) => name === workflow);
  if (!definition) throw new Error(`There is no workflow named ${workflow}.`);
  return definition;
}

const books = new Map<string, RuleBook>();

/** Parsed once: every answer about a document needs it. */
export function shippedRules({ rules }: Pick<Definition, 'rules'>): RuleBook {
  const book = books.get(rules) ?? parseRuleBook(readPackageFile(`rules/${rules}.yaml`));
  books.set(rules, book);
  return book;
}
