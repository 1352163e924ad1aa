import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Deployment } from './deployment.ts';

const TROUBLE_MS = 2500;

/** Each resolves when it is over. `silenceMs` is how long a request goes unanswered before its connection is cut. */
export function faultsOf(nemo: Deployment, random: () => number, silenceMs: number) {
  const { bot, workers, mongodb, valkey } = nemo;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const restart = async (one, signal) => {
    const status = await one.end(signal);
    await one.ready();
    if (signal === 'SIGTERM' && status !== 0) throw new Error(`SIGTERM ended a process with status ${status}.`);
  };

  function troubled(server: Server) {
    const [serve] = server.listeners('request') as RequestListener[];
    let until = 0;
    server.removeAllListeners('request').on('request', (request, response) => {
      const way = Date.now() < until ? pick([429, 500, 'unheard', 'unanswered', 'well']) : 'well';
      if (typeof way === 'number') return void response.writeHead(way, { 'retry-after': 1 }).end();
      if (way !== 'well') setTimeout(() => response.destroy(), silenceMs).unref();
      // The worst kind: it is carried out, and nobody is told.
      if (way === 'unanswered') Object.assign(response, { write: () => true, end: () => response });
      if (way !== 'unheard') serve(request, response);
    });
    return () => sleep(TROUBLE_MS, (until = Date.now() + TROUBLE_MS));
  }

  return {
    'kill -9 a worker': () => restart(pick(workers), 'SIGKILL'),
    'kill -9 the bot': () => restart(bot, 'SIGKILL'),
    'SIGTERM a process': () => restart(pick(nemo.processes), 'SIGTERM'),
    'restart MongoDB': () => mongodb.restart(random() < 0.5),
    'restart Redis': () => valkey.restart(),
    async 'wipe Redis'() {
      const redis = new Redis(valkey.url);
      await redis.flushall();
      redis.disconnect();
    },
    'the model fails': troubled(nemo.model.server),
    'Slack fails': troubled(nemo.slack.server),
    'Teams fails': troubled(nemo.teams.server),
  };
}
