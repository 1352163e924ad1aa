import { archiveCard, gridCard } from '../../cards/grid.ts';
import { problem } from '../base/problem.ts';
import { exportGrid, gridOf } from '../workflows/batches/grid.ts';
import type { Content } from './delivery.ts';
import type { Round } from './round.ts';

export async function drawBatch(round: Round, content: Extract<Content, { type: 'batch' }>): Promise<void> {
  const { store, site } = round.chat;
  const { id, language } = round.delivery;
  await round.keepFromOutsiders();
  const batch = await store.batches.get(id);
  const grid = batch && (await gridOf(store, batch, () => false));
  const card = grid ? gridCard(id, grid, content.page, site) : archiveCard(id, content.name, content.count, language);
  await round.show([{ key: 'card', card, isProgress: !!grid && grid.done > 0 && grid.done < grid.documents.length }]);
}

export function drawGrid(round: Round, { actor }: Extract<Content, { type: 'grid' }>): Promise<void> {
  return round.export('grid', async () => {
    const batch = await round.chat.store.batches.get(round.delivery.subject);
    if (!batch) throw problem('review.not_found');
    return exportGrid(round.chat, batch, 'xlsx', { id: actor });
  });
}
