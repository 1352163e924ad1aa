import { Hono } from 'hono';
import type { Parts } from '../agents/flow.ts';

/** `/livez` is the liveness probe and `/healthz` the readiness probe. A database outage fails only the second. */
export function healthRoutes({ store, jobs }: Pick<Parts, 'store' | 'jobs'>): Hono {
  return new Hono()
    .get('/livez', (context) => context.json({ status: 'alive' }))
    .get('/healthz', async (context) => {
      const isReady = jobs.isReady && (await store.isReachable());
      return context.json({ status: isReady ? 'ready' : 'unavailable' }, isReady ? 200 : 503);
    });
}
