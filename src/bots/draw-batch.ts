import { archiveCard, gridCard } from '../../cards/grid.ts';
import { problem } from '../base/problem.ts';
import type { Content } from '../domain/delivery.ts';
import { exportGrid, gridOf } from '../reviews/grid.ts';
import type { DeliveryPass } from './delivery-pass.ts';

export async function drawBatch(pass: DeliveryPass, content: Extract<Content, { type: 'batch' }>): Promise<void> {
  const { store, site } = pass.deps;
  const { id, language } = pass.delivery;
  await pass.moveIfOutsidersPresent();
  const batch = await store.batches.get(id);
  const grid = batch && (await gridOf(store, batch, null));
  const card = grid ? gridCard(id, grid, content.page, site) : archiveCard(id, content.name, content.count, language);
  await pass.show([{ key: 'card', card, isProgress: !!grid && grid.done > 0 && grid.done < grid.documents.length }]);
}

export function drawGrid(pass: DeliveryPass, { actor }: Extract<Content, { type: 'grid' }>): Promise<void> {
  return pass.export('grid', async () => {
    const batch = await pass.deps.store.batches.get(pass.delivery.subject);
    if (!batch) throw problem('review.not_found');
    return exportGrid(pass.deps, batch, 'xlsx', { id: actor });
  });
}
