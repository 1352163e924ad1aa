import type { Proposal } from '../../domain/proposal.ts';
import { anchoredAmendments, anchoredEvidence, beside, isLawyers, type Carrying } from './anchors.ts';

type Risk = NonNullable<Proposal['risks']>[number];
type Term = NonNullable<Proposal['terms']>[number];

/** A risk that a lawyer amended stays, found again or not. One that they struck out stays out while its text stands. */
export function carryRisks(
  old: Proposal,
  reading: Proposal,
  carrying: Carrying,
): Pick<Proposal, 'risks' | 'struckRisks'> {
  const { changes } = carrying;
  const anchored = (risk: Risk): Risk => ({
    ...risk,
    evidence: anchoredEvidence(risk.evidence, carrying),
    amendments: anchoredAmendments(risk.amendments, carrying),
  });
  const stands = ({ evidence }: Risk): boolean =>
    evidence.every(({ passage }) => !changes.isAltered(passage) && !changes.isQualified(passage));
  const struckRisks = (old.struckRisks ?? []).filter(stands).map(anchored);
  const risks = (reading.risks ?? []).filter((risk) => !struckRisks.some((one) => isSameRisk(one, risk)));

  for (const risk of (old.risks ?? []).filter(({ edited }) => edited)) {
    const kept = anchored(risk);
    const again = risks.find((one) => !one.edited && isSameRisk(kept, one));
    const own = kept.amendments.filter(isLawyers);
    if (again) {
      const amendments = stands(risk) ? kept.amendments : beside(own, again.amendments);
      risks[risks.indexOf(again)] = { ...again, amendments, edited: risk.edited };
    } else if (stands(risk) || own.length > 0) risks.push(kept);
  }
  return { risks, ...(struckRisks.length > 0 && { struckRisks }) };
}

export function carryTerms(
  old: Proposal,
  reading: Proposal,
  carrying: Carrying,
): Pick<Proposal, 'terms' | 'struckTerms'> {
  const struckTerms = (old.struckTerms ?? [])
    .filter(({ evidence }) => carrying.changes.unchanged(evidence.passage))
    .flatMap((term) => anchoredEvidence([term.evidence], carrying).map((evidence) => ({ ...term, evidence })));
  const keyOf = ({ name, words, evidence }: Term): string => [name, evidence.passage, words].join('\n');
  const struck = new Set(struckTerms.map(keyOf));
  const terms = (reading.terms ?? []).filter((term) => !struck.has(keyOf(term)));
  return { terms, ...(struckTerms.length > 0 && { struckTerms }) };
}

/** A model words a title anew each time, and one passage can hold two risks, so both must agree. */
function isSameRisk(known: Risk, found: Risk): boolean {
  const wordsOf = ({ title }: Risk): string[] => title.toLowerCase().match(/\p{L}{4,}/gu) ?? [title];
  const isQuoted = found.evidence.every(({ passage }) => known.evidence.some((one) => one.passage === passage));
  const shared = wordsOf(found).filter((word) => wordsOf(known).includes(word));
  return isQuoted && shared.length * 2 >= Math.min(wordsOf(found).length, wordsOf(known).length);
}
