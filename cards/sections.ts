import type { Language } from '../src/base/language.ts';
import type { Evidence } from '../src/documents/citation.ts';
import type { Proposal, Row } from '../src/workflows/review.ts';
import { speaking, type Say } from './texts/index.ts';

/** What a review says besides its rows, in one shape that cards, pages, the terminal and exports all draw. */

export interface Section {
  name: 'risks' | 'flaws' | 'terms';
  title: string;
  items: { lead: string; text: string; evidence: Evidence[] }[];
}

const ELEMENT_SIGNS = { met: '✓', mentioned: '~', missing: '✗', unclear: '?' };

export function sectionsOf(
  { risks = [], flaws = [], terms = [] }: Pick<Proposal, Section['name']>,
  language: Language,
): Section[] {
  const say = speaking(language);
  const lead = (label: string): string => say('labelled', { label, value: '' });
  const sections: Omit<Section, 'title'>[] = [
    {
      name: 'risks',
      items: risks.map(({ title, severity, reason, evidence }) => ({
        lead: lead(`${title} (${say(`severity.${severity}`)})`),
        text: reason,
        evidence,
      })),
    },
    {
      name: 'flaws',
      items: flaws.map(({ kind, words, evidence }) => ({
        lead: '',
        text: say(`flaw.${kind}`, { words }),
        evidence: [evidence],
      })),
    },
    {
      name: 'terms',
      items: terms.map(({ name, words, evidence }) => ({
        lead: lead(say(`term.${name}`)),
        text: words,
        evidence: [evidence],
      })),
    },
  ];
  return sections.filter(({ items }) => items.length > 0).map((section) => ({ ...section, title: say(section.name) }));
}

export function elementText({ text, state, evidence }: NonNullable<Row['elements']>[number], say: Say): string {
  const where = [...new Set(evidence.map(({ citation }) => citation))].join('; ');
  return `${ELEMENT_SIGNS[state]} ${say('labelled', { label: text, value: say(`element.${state}`) })}${where && ` (${where})`}`;
}

/** What an export or the terminal says of a row after its reason. */
export function remarksOn({ elements = [], conflict, evidence }: Row, say: Say): string[] {
  const where = evidence.filter(({ passage }) => conflict?.includes(passage)).map(({ citation }) => citation);
  return [
    ...elements.map((element) => elementText(element, say)),
    ...(conflict ? [say('labelled', { label: say('conflict'), value: where.join('; ') })] : []),
  ];
}
