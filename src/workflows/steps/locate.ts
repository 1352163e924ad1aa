import { PassageContext } from '../../documents/passage-context.ts';
import { search, type Hit, type Query } from '../../documents/search.ts';
import { contractTermsOf, type Passage } from '../../domain/passage.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { DraftFinding } from '../../domain/step-output.ts';
import { translatorFor } from '../../texts/index.ts';
import { inLanguage, type Language } from '../../texts/language.ts';
import type { PipelineInput } from './input.ts';
import { ruleSummaryOf } from './table.ts';

/** Searches for the clauses of a rule that has no training data, and that the judge therefore cannot decide. */

const LOCATED_LENGTH = 4;
/** Set with `bench/locating.ts`. */
const THRESHOLDS = { meaningWithKeyword: 0.25, meaningAlone: 0.72, meaningWithoutKeywords: 0.5, behindBest: 0.4 };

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
export function clausesAmong(hits: Hit[], { keywords, bound }: Rule, passageContext: PassageContext): Passage[] {
  const alone = keywords ? THRESHOLDS.meaningAlone : THRESHOLDS.meaningWithoutKeywords;
  const plausible = hits.filter(({ meaning, inText, inHeading }) =>
    inText && inHeading ? true : meaning >= (inText || inHeading ? THRESHOLDS.meaningWithKeyword : alone),
  );
  const [best] = plausible;
  if (!best) return [];
  const near = plausible.filter(({ score }) => score >= best.score - THRESHOLDS.behindBest);

  // The following sentences are included, as an exception can reverse a clause without sharing a word with the rule.
  const isBeside = ({ passage }: Hit): boolean => !!passage.heading && passage.heading === best.passage.heading;
  const section = best.inHeading || near.filter(isBeside).length > 1 ? hits.filter(isBeside) : [];
  const following = section.filter(({ passage }) => byPlace(passage, best.passage) > 0);
  const chosen = [...new Set([...near, ...following])].slice(0, LOCATED_LENGTH);
  return inReadingOrder([
    ...new Set([...chosen.map(({ passage }) => passage), ...passageContext.figureFor(best.passage, bound)]),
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

/** Every finding is left to the lawyer, since a search cannot give a verdict. */
export async function locate(
  { reading, language, router, caller, definition }: PipelineInput,
  rules: Rule[],
): Promise<DraftFinding[]> {
  if (rules.length === 0) return [];
  const say = translatorFor(language);
  const document = contractTermsOf(reading.passages);
  const queries = rules.map((rule) => queryOf(rule, reading.language ?? language));
  const asker = { ...caller, agent: `${definition.name}/compose` };
  const ranked = await search(document, queries, async (texts) => (await router.embed(texts, asker)).vectors);
  const passageContext = new PassageContext(document);
  return rules.map((rule, index): DraftFinding => {
    const ruleSummary = ruleSummaryOf(rule, language);
    const passages = clausesAmong(ranked[index] ?? [], rule, passageContext).map(({ id }) => id);
    const reason =
      passages.length > 0 ? say('locate.found', { requirement: ruleSummary.requirement }) : say('locate.not_found');
    return { ...ruleSummary, status: 'needs_review', severity: rule.severity, passages, conflict: [], reason };
  });
}
