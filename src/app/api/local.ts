import { setTimeout as sleep } from 'node:timers/promises';
import { Hono, type Context } from 'hono';
import { parseInput, problem } from '../../base/problem.ts';
import { sha256, tidy } from '../../base/text.ts';
import type { Store } from '../../store/store.ts';
import { Asking, MOST_BYTES, Pairing, Report, type Told } from '../../tools/local/protocol.ts';
import { bearerOf, bodyOf, jsonLimit } from './bodies.ts';

const [POLL_MS, POLLS] = [100, 20];

/** What `nemo connect` calls. It only ever connects outward, and each request waits two seconds for work. */
export function localRoutes({ machines, errands, policy }: Store): Hono {
  async function machineOf(context: Context, isThere = true): Promise<string> {
    const id = sha256(bearerOf(context));
    if (!(await machines.see(id, isThere))) throw problem('access.unpaired');
    return id;
  }

  return new Hono()
    .use(async (_, next) => ((await policy.get()).local ? next() : Promise.reject(problem('local.forbidden'))))
    .post('/pair', jsonLimit(), async (context) => {
      const { code, name, folder } = parseInput(Pairing, await bodyOf(context));
      const secret = await machines.pair(code, { name: tidy(name), folder: tidy(folder) });
      if (!secret) throw problem('access.code');
      return context.json({ secret });
    })
    .post('/next', jsonLimit(), async (context) => {
      const machine = await machineOf(context);
      const { busy } = parseInput(Asking, await bodyOf(context));
      for (let poll = 1; ; poll++) {
        const wanted = busy.length > 0 ? await errands.wanted(machine, busy) : [];
        const isGone = context.req.raw.signal.aborted;
        const told: Told = {
          next: isGone ? null : await errands.take(machine),
          stop: busy.filter((id) => !wanted.includes(id)),
        };
        if (isGone || told.next || told.stop.length > 0 || poll === POLLS) return context.json(told);
        await sleep(POLL_MS);
      }
    })
    .post(
      '/reports/:id',
      async (context, next) => {
        await machineOf(context);
        await next();
      },
      jsonLimit((MOST_BYTES * 1.4) / 1024),
      async (context) => {
        await errands.answer(
          context.req.param('id'),
          sha256(bearerOf(context)),
          parseInput(Report, await bodyOf(context)),
        );
        return context.json(null);
      },
    )
    .post('/leave', async (context) => context.json(await machineOf(context, false).then(() => null)));
}
