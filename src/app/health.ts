import { Hono } from 'hono';
import type { Parts } from '../agents/flow.ts';

/** `/livez` is for deciding on a restart, and `/healthz` on traffic: a database that is down is no cause for the first. */
export function healthRoutes({ store, jobs }: Pick<Parts, 'store' | 'jobs'>): Hono {
  return new Hono()
    .get('/livez', (context) => context.json({ status: 'alive' }))
    .get('/healthz', async (context) => {
      const isReady = jobs.isReady && (await store.answers());
      return context.json({ status: isReady ? 'ready' : 'unavailable' }, isReady ? 200 : 503);
    });
}
