import { figuresIn } from '../../documents/figures.ts';
import { pointsOf, type Rule } from '../../domain/rule-book.ts';
import { inLanguage, Language, type Translated } from '../../texts/language.ts';
import { SHIPPED_BOOKS, shippedBook } from '../rules/shipped.ts';
import { currentRule } from '../rules/translations.ts';

/** Decides whether two rules mean the same, and so share training data. Title, severity and wording are ignored. */

export type Meaning = Pick<Rule, 'id' | 'side' | 'requirement' | 'elements' | 'presumed' | 'bound' | 'outdated'>;

/** A precedent holds while the requirement, the checklist and the bound are as they were. */
export function meaningKey(rule: Meaning): string {
  const { id, requirement, elements, presumed, bound } = currentRule(rule);
  const texts = [[requirement], elements ?? [], presumed ?? []].map((some) => some.map(inEachLanguage));
  return JSON.stringify([id, texts, bound?.unit, bound?.atLeast, bound?.atMost]);
}

/** The shipped rule of which this is a copy. Its bound may differ, since code does the comparing, and it may lack the checklist. */
export function originOf(rule: Rule): { book: string; rule: Rule } | undefined {
  return SHIPPED_BOOKS.flatMap((book) => shippedBook(book).rules.map((shipped) => ({ book, rule: shipped }))).find(
    ({ rule: shipped }) => shipped.id === rule.id && isCopy(currentRule(rule), shipped),
  );
}

function isCopy(rule: Rule, shipped: Rule): boolean {
  // After an edit in the settings a text may be current in only one language, so any language may match.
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
