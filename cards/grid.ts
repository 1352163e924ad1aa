import type { Language } from '../src/base/language.ts';
import type { Grid } from '../src/workflows/batches/grid.ts';
import type { Block, Button, Card } from './card.ts';
import { SIGNS } from './findings.ts';
import { pageButton } from './links.ts';
import { pager } from './pages.ts';
import { speaking, type Say } from './texts/index.ts';

const LINES_A_PAGE = 8;
const MOST_SIGNS = 30;

export function archiveCard(card: string, name: string, count: number, language: Language): Card {
  const say = speaking(language);
  const title = say('grid.title', { name });
  const start: Button = { action: 'batch.start', label: say('button.batch'), target: { card }, style: 'primary' };
  const blocks: Block[] = [
    { type: 'title', text: title },
    { type: 'text', text: say('grid.offer', { count }) },
    { type: 'buttons', buttons: [start] },
  ];
  return { preview: title, blocks };
}

export function progressText({ done, documents }: Pick<Grid, 'done' | 'documents'>, say: Say): string {
  const validated = documents.filter(({ state }) => state === 'validated').length;
  return say('grid.progress', { done, total: documents.length, validated });
}

/** A sign for each rule, in the order that the note gives. */
export function signsOf({ rules }: Grid, { cells }: Grid['documents'][number]): string {
  const signs = rules.slice(0, MOST_SIGNS).map(({ id }) => (cells[id] ? SIGNS[cells[id]] : '➖'));
  return Object.keys(cells).length > 0 ? signs.join('') : '';
}

export function gridCard(card: string, grid: Grid, asked: number, site: string): Card {
  const say = speaking(grid.language);
  const title = say('grid.title', grid);
  const pages = Math.ceil(grid.documents.length / LINES_A_PAGE);
  const page = Math.min(asked, pages - 1);
  const lines = grid.documents.slice(page * LINES_A_PAGE, (page + 1) * LINES_A_PAGE).flatMap((document): Block[] => {
    const { id, name, state, error } = document;
    const show: Button = { action: 'batch.show', label: say('button.card'), target: { card, id } };
    return [
      { type: 'text', lead: name, text: `  ${say(`grid.${state}`)}\n${error ?? signsOf(grid, document)}`.trimEnd() },
      ...(state === 'waiting' || state === 'unreadable' ? [] : [{ type: 'buttons', buttons: [show] } satisfies Block]),
    ];
  });
  const legend = grid.rules
    .slice(0, MOST_SIGNS)
    .map((rule, index) => `${index + 1} ${rule.title.slice(0, 60).toWellFormed()}`);
  const buttons: Button[] = [pageButton(site, `/batches/${grid.id}`, say('button.grid'), { card })];
  if (grid.documents.some(({ state }) => state === 'validated'))
    buttons.push({ action: 'batch.export', label: say('button.xlsx'), target: { card } });
  const blocks: Block[] = [
    { type: 'title', text: title },
    { type: 'text', lead: progressText(grid, say), text: '' },
    { type: 'buttons', buttons },
    ...lines,
    ...(legend.length > 0 ? [{ type: 'note', text: legend.join(' · ') } as const] : []),
    ...pager('batch.page', { card }, page, pages, say),
    { type: 'note', text: say('proposal') },
  ];
  return { preview: title, blocks };
}
