import type { Block, Card } from '../src/domain/card.ts';
import type { ContractImport, ImportOutcome } from '../src/domain/contract-import.ts';
import { translateMessage, translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { pager, paginate } from './pages.ts';

const ICONS = { waiting: '⏳', added: '✅', amended: '📎', signed: '✅', known: '☑️', failed: '❌' };

export function outcomeText(outcome: ImportOutcome | undefined, language: Language): string {
  const state = outcome?.state ?? 'waiting';
  const cause = outcome?.state === 'failed' ? ` – ${translateMessage(language, outcome.failure)}` : '';
  return `${ICONS[state]} ${translatorFor(language)(`intake.${state}`)}${cause}`;
}

/** What became of each file, the failures first. */
export function contractImportCard(card: string, { items }: ContractImport, asked: number, language: Language): Card {
  const say = translatorFor(language);
  const progress = say('intake.progress', { done: items.filter(({ outcome }) => outcome).length, total: items.length });
  const sorted = items.toSorted(
    (a, b) => Number(b.outcome?.state === 'failed') - Number(a.outcome?.state === 'failed'),
  );
  const pages = paginate(
    sorted.map(({ name, outcome }): Block[] => {
      const line: Block = { type: 'text', lead: name, text: `  ${outcomeText(outcome, language)}` };
      const id = outcome?.state === 'failed' ? undefined : outcome?.contract;
      const open = { action: 'contract.show', label: say('entry.open'), target: { card, id } } as const;
      return id ? [line, { type: 'buttons', buttons: [open] }] : [line];
    }),
  );
  const page = Math.min(asked, pages.length - 1);
  const blocks: Block[] = [
    { type: 'title', text: say('intake.title') },
    { type: 'note', text: progress },
    ...(pages[page] ?? []),
    ...pager('contract.page', { card }, page, pages.length, say),
  ];
  return { preview: `${say('intake.title')} – ${progress}`, blocks };
}
