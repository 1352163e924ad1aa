import type { Language } from '../src/base/language.ts';
import type { Evidence } from '../src/documents/citation.ts';
import type { Piece } from '../src/documents/differences.ts';
import type { ShownPrecedent } from '../src/workflows/learning/progress.ts';
import type { Correctable, Proposal, Row } from '../src/workflows/review.ts';
import type { Findings } from '../src/workflows/standing.ts';
import { speaking, type Say } from './texts/index.ts';

/** What a review says besides its rows, in one shape that cards, pages, the terminal and exports all draw. */

export interface Section {
  name: 'risks' | 'flaws' | 'changes' | 'terms';
  title: string;
  items: { lead: string; text: string; evidence: Evidence[]; pieces?: Piece[] }[];
}

const MOST_NAMED = 12;
const ELEMENT_SIGNS = { met: '✓', uncontradicted: '–', mentioned: '~', missing: '✗', contradicted: '✗', unclear: '?' };

export function sectionsOf(
  { risks = [], flaws = [], terms = [], comparison }: Pick<Proposal, 'risks' | 'flaws' | 'terms' | 'comparison'>,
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
      name: 'changes',
      items: (comparison?.changes ?? []).map(({ how, citation, pieces, evidence }) => ({
        lead: lead(`${citation} (${say(`change.${how}`)})`),
        text: pieces
          .map(({ text, change }) => ({ kept: text, removed: `[−${text}]`, added: `[+${text}]` })[change])
          .join(''),
        evidence,
        pieces,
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
  const said = state === 'met' && !where ? 'uncontradicted' : state === 'missing' && where ? 'contradicted' : state;
  return `${ELEMENT_SIGNS[said]} ${say('labelled', { label: text, value: say(`element.${said}`) })}${where && ` (${where})`}`;
}

/** How sure the embedded judge is of its own verdict, or that it is sure of another than the model's. */
export function judgeOn({ confidence, dissent }: Row, say: Say): string[] {
  return [
    ...(dissent ? [`⚠️ ${say('judge.dissent', { status: say(`status.${dissent}`) })}`] : []),
    ...(confidence === undefined ? [] : [say('judge.confidence', { percent: Math.round(confidence * 100) })]),
  ];
}

/** Above the findings, since such a row may be one that the model let pass. */
export function dissentLines(rows: Pick<Row, 'title' | 'dissent'>[], say: Say): string[] {
  const titles = rows.filter(({ dissent }) => dissent).map(({ title }) => title);
  return titles.length > 0
    ? [
        say('judge.dissents', {
          titles: titles.slice(0, MOST_NAMED).join(' · ') + (titles.length > MOST_NAMED ? '…' : ''),
        }),
      ]
    : [];
}

export function precedentText({ status, isAccepted, document, validator }: ShownPrecedent, say: Say): string {
  return say('precedent.line', {
    status: say(`status.${isAccepted ? 'accepted' : status}`),
    document,
    name: validator,
  });
}

/** A lawyer's words carry their name. What has none is the model's. */
export function signed(text: string, { edited }: Row, field: Correctable, say: Say): string {
  const name = edited?.[field];
  return text && name ? `${text} [${say('edited.by', { name })}]` : text;
}

/** What the lawyers added to a row, and who changed what. */
export function lawyersOn(row: Row, say: Say): string[] {
  const notes = (['accepted', 'comment'] as const).flatMap((field) =>
    row[field] ? say('labelled', { label: say(`edited.${field}`), value: signed(row[field], row, field, say) }) : [],
  );
  const changes = [...Map.groupBy(Object.entries(row.edited ?? {}), ([, name]) => name)].map(([name, some]) =>
    say('edited.fields', { name, fields: some.map(([field]) => say(`field.${field as Correctable}`)).join(', ') }),
  );
  return [...notes, ...changes];
}

/** What an export or the terminal says of a row after its reason. */
export function remarksOn(row: Row, say: Say): string[] {
  const { elements = [], conflict, evidence } = row;
  const where = evidence.filter(({ passage }) => conflict?.includes(passage)).map(({ citation }) => citation);
  return [
    ...elements.map((element) => elementText(element, say)),
    ...(conflict ? [say('labelled', { label: say('conflict'), value: where.join('; ') })] : []),
    ...lawyersOn(row, say),
  ];
}

/** How this draft's findings and text stand to the last one's. It follows the rows, so a correction moves it too. */
export function comparisonLines(
  { comparison }: Pick<Proposal, 'comparison'>,
  rows: Findings['rows'],
  say: Say,
): string[] {
  if (!comparison) return [];
  const { document, wereOpen, changes } = comparison;
  const untracked = changes.filter(({ how }) => how === 'untracked').length;
  const byTrend = Map.groupBy(wereOpen ? rows : [], ({ rule, isOpen }) => trendOf(!!wereOpen?.includes(rule), isOpen));
  const trends = (['resolved', 'remains', 'new'] as const).flatMap((trend) => {
    const titles = byTrend.get(trend)?.map(({ title }) => title);
    return titles ? say('labelled', { label: say(`trend.${trend}`), value: titles.join(' · ') }) : [];
  });
  return [say('comparison', { document, count: changes.length, untracked }), ...trends];
}

function trendOf(wasOpen: boolean, isOpen: boolean): 'resolved' | 'remains' | 'new' | null {
  if (wasOpen) return isOpen ? 'remains' : 'resolved';
  return isOpen ? 'new' : null;
}
