import { Language, inLanguage, type Translated } from '../../base/language.ts';
import { figuresIn } from '../../documents/figures.ts';
import { shippedRules } from '../definitions.ts';
import { pointsOf, type Rule } from '../rule-book.ts';
import { SHIPPED } from '../rules/shelf.ts';
import { currentRule } from '../rules/translations.ts';

/** When what was learned about one rule holds for another. Its title, severity and wording do not matter. */

export type Meaning = Pick<Rule, 'id' | 'side' | 'requirement' | 'elements' | 'presumed' | 'bound' | 'outdated'>;

/** A precedent holds while the requirement, the checklist and the bound are as they were. */
export function meaningKey(rule: Meaning): string {
  const { id, requirement, elements, presumed, bound } = currentRule(rule);
  const texts = [[requirement], elements ?? [], presumed ?? []].map((some) => some.map(inEachLanguage));
  return JSON.stringify([id, texts, bound?.unit, bound?.atLeast, bound?.atMost]);
}

/** The shipped rule of which this is a copy. Its bound may differ, since code does the comparing, and it may lack the checklist. */
export function originOf(rule: Rule): { book: string; rule: Rule } | undefined {
  return Object.values(SHIPPED)
    .flatMap((book) => shippedRules({ rules: book }).rules.map((shipped) => ({ book, rule: shipped })))
    .find(({ rule: shipped }) => shipped.id === rule.id && isCopy(currentRule(rule), shipped));
}

function isCopy(rule: Rule, shipped: Rule): boolean {
  // An edit in the settings leaves a text current in one language.
  const isAlike = (own: Translated, original: Translated = ''): boolean => {
    const known = inEachLanguage(original).flatMap((text) => [text, withoutBound(text, shipped)]);
    return inEachLanguage(own).every((text) => known.includes(withoutBound(text, rule)) || known.includes(text));
  };
  const [points, originals] = [pointsOf(rule), pointsOf(shipped)];
  const hasSamePoints =
    rule.elements?.length === shipped.elements?.length &&
    points.length === originals.length &&
    points.every((point, index) => isAlike(point, originals[index]));
  return (
    rule.bound?.unit === shipped.bound?.unit &&
    isAlike(rule.requirement, shipped.requirement) &&
    (hasSamePoints || points.length === 0)
  );
}

function withoutBound(text: string, { bound }: Rule): string {
  return figuresIn(text)
    .filter(({ unit, values }) => unit === bound?.unit && values.includes(bound.atMost ?? bound.atLeast ?? NaN))
    .reduce((rest, { words }) => rest.replace(words, '#'), text);
}

export function inEachLanguage(text: Translated): string[] {
  return Language.options.map((language) => inLanguage(text, language));
}
