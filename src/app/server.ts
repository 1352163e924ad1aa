import { createServer, type RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { causeOf, problem } from '../base/problem.ts';
import { listen } from '../base/program.ts';
import type { Chat } from '../bots/chat.ts';
import { People } from '../bots/people.ts';
import { Ration } from '../bots/ration.ts';
import { startSlackBot } from '../bots/slack/bot.ts';
import { Slack } from '../bots/slack/platform.ts';
import { Web } from '../bots/web/platform.ts';
import { healthRoutes } from './health.ts';
import { createHttp } from './http.ts';
import { addressOf, holdersIn, siteIn, slackIn, teamsIn, type Settings } from './settings.ts';
import type { Nemo } from './wiring.ts';
import { startWorkers } from './workers.ts';

export interface Running extends AsyncDisposable {
  /** Null for a worker. */
  url: string | null;
  site: string;
  chat: Chat;
}

/** Runs Nemo: as a bot (HTTP and chat platforms), as a worker, or as both. */
export async function serve(nemo: Nemo, role?: 'bot' | 'worker'): Promise<Running> {
  const { settings, store, log } = nemo;
  const [slackSettings, teamsSettings] = [slackIn(settings), teamsIn(settings)];
  const ration = new Ration(nemo.jobs.pace, settings.NEMO_PLATFORM_RATE);
  const slack = slackSettings && (await Slack.connect(slackSettings, log, ration));

  await using parts = new AsyncDisposableStack();
  // Links name the port, so it is taken first. A request that comes early waits for the listener.
  const listener = Promise.withResolvers<RequestListener>();
  const server = role === 'worker' ? null : parts.use(await listenFor(settings, 'NEMO_PORT', listener.promise));
  const site = siteIn(settings, server?.port);

  // botbuilder is large, so it is loaded only where it is used.
  const teams =
    teamsSettings && new (await import('../bots/teams/platform.ts')).Teams(teamsSettings, store, site, ration);
  const bots = { ...(slack && { slack }), ...(teams && { teams }) };
  const chat: Chat = {
    ...nemo,
    site,
    ration,
    people: new People(holdersIn(settings), store.grants, settings.NEMO_LANGUAGE),
    platforms: { ...bots, web: new Web(store, bots) },
  };

  if (role !== 'bot') parts.use(startWorkers(nemo, chat));
  if (settings.NEMO_HEALTH_PORT) {
    const health = getRequestListener(healthRoutes(nemo).fetch, { overrideGlobalObjects: false });
    parts.use(await listenFor(settings, 'NEMO_HEALTH_PORT', Promise.resolve(health)));
  }
  if (server) {
    const bot = slack && parts.adopt(await startSlackBot(chat, slack), (started) => started.stop());
    const onTeams = teams && (await import('../bots/teams/bot.ts')).onActivity.bind(null, chat, teams);
    const routes = getRequestListener(createHttp(chat, settings, onTeams).fetch, { overrideGlobalObjects: false });
    listener.resolve((request, response) => {
      // Bolt checks the signature against the raw body, so it gets the request untouched.
      const isSlack = request.method === 'POST' && request.url?.split('?')[0] === '/slack/events';
      if (isSlack && bot?.listener) bot.listener(request, response);
      else void routes(request, response);
    });
  }
  const running = parts.move();
  return {
    url: server && addressOf(settings.NEMO_HOST, server.port),
    site,
    chat,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

async function listenFor(
  settings: Settings,
  setting: 'NEMO_PORT' | 'NEMO_HEALTH_PORT',
  listener: Promise<RequestListener>,
): Promise<AsyncDisposable & { port: number }> {
  const server = createServer((request, response) => void listener.then((handle) => handle(request, response)));
  const port = await listen(server, settings[setting], settings.NEMO_HOST).catch((error: unknown) => {
    throw problem('settings.invalid', { cause: `NEMO_HOST and ${setting}: ${causeOf(error)}` });
  });
  return {
    port,
    async [Symbol.asyncDispose]() {
      // An open page keeps its connection for as long as it may.
      const impatient = setTimeout(() => server.closeAllConnections(), 1000);
      await server[Symbol.asyncDispose]();
      clearTimeout(impatient);
    },
  };
}
