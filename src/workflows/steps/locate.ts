import { speaking } from '../../../cards/texts/index.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { Company } from '../../documents/company.ts';
import { termsOf, type Passage } from '../../documents/passage.ts';
import { search, type Hit, type Query } from '../../documents/search.ts';
import type { Work } from '../pipeline.ts';
import type { Rule } from '../rule-book.ts';
import { briefOf, type Draft } from './table.ts';

/** The search for the clauses of a rule that the judge has nothing to learn from. */

const LOCATED_LENGTH = 4;
/** Set with `bench/locating.ts`. */
const BAR = { meaningWithKeyword: 0.25, meaningAlone: 0.72, meaningWithoutKeywords: 0.5, behindBest: 0.4 };

export function queryOf(rule: Rule, language: Language): Query {
  const { keywords = [] } = rule;
  return {
    // The preferred wording reads like a clause, so it lies nearer to one than the requirement does.
    texts: [rule.requirement, rule.wording].flatMap((text) => (text ? [inLanguage(text, language)] : [])),
    // Every language's, since Belgian documents often have two.
    keywords: Array.isArray(keywords) ? keywords : Object.values(keywords).flat(),
  };
}

/** The hits that are worth a lawyer's look. None is better than a wrong one. */
export function clausesAmong(hits: Hit[], { keywords, bound }: Rule, company: Company): Passage[] {
  const alone = keywords ? BAR.meaningAlone : BAR.meaningWithoutKeywords;
  const plausible = hits.filter(({ meaning, inText, inHeading }) =>
    inText && inHeading ? true : meaning >= (inText || inHeading ? BAR.meaningWithKeyword : alone),
  );
  const [best] = plausible;
  if (!best) return [];
  const near = plausible.filter(({ score }) => score >= best.score - BAR.behindBest);

  // An exception follows its clause, and can turn it round without sharing a word with the rule.
  const isBeside = ({ passage }: Hit): boolean => !!passage.heading && passage.heading === best.passage.heading;
  const section = best.inHeading || near.filter(isBeside).length > 1 ? hits.filter(isBeside) : [];
  const following = section.filter(({ passage }) => byPlace(passage, best.passage) > 0);
  const chosen = [...new Set([...near, ...following])].slice(0, LOCATED_LENGTH);
  return inReadingOrder([
    ...new Set([...chosen.map(({ passage }) => passage), ...company.figureFor(best.passage, bound)]),
  ]);
}

function byPlace(a: Passage, b: Passage): number {
  return a.id.localeCompare(b.id, 'en', { numeric: true });
}

/** The best section first, and each section's sentences as they are printed. */
function inReadingOrder(ranked: Passage[]): Passage[] {
  const sections = Map.groupBy(ranked, ({ heading, clause, id }) => heading ?? clause ?? id).values();
  return [...sections].flatMap((some) => some.toSorted(byPlace));
}

/** Every row is for the lawyer: there are no verdicts from keywords. */
export async function locate({ reading, language, router, caller, definition }: Work, rules: Rule[]): Promise<Draft[]> {
  if (rules.length === 0) return [];
  const say = speaking(language);
  const document = termsOf(reading.passages);
  const queries = rules.map((rule) => queryOf(rule, reading.language ?? language));
  const asker = { ...caller, agent: `${definition.name}/compose` };
  const ranked = await search(document, queries, async (texts) => (await router.embed(texts, asker)).vectors);
  const company = new Company(document);
  return rules.map((rule, index): Draft => {
    const brief = briefOf(rule, language);
    const passages = clausesAmong(ranked[index] ?? [], rule, company).map(({ id }) => id);
    const reason =
      passages.length > 0 ? say('locate.found', { requirement: brief.requirement }) : say('locate.not_found');
    return { ...brief, status: 'needs_review', severity: rule.severity, passages, conflict: [], reason };
  });
}
