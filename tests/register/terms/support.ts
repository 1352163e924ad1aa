import { parseBundledText } from '../../../src/documents/bundled-text.ts';
import type { ContractTermName, ContractTerms, TermValue } from '../../../src/domain/contract-terms.ts';
import { termsOf } from '../../../src/register/terms/find.ts';
import type { Language } from '../../../src/texts/language.ts';

export type Values = { [Name in ContractTermName]?: TermValue<Name> };

export const termsIn = (text: string, language: Language = 'en') => termsOf(parseBundledText(text, language));

export const valuesOf = (terms: ContractTerms): Values =>
  Object.fromEntries(Object.entries(terms).map(([name, { value }]) => [name, value]));

export const termsWith = (values: Values): ContractTerms =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value, evidence: [], source: 'code', confirmed: null }]),
  );
