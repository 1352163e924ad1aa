import type { RequestListener } from 'node:http';
import { App, HTTPReceiver, SocketModeReceiver, type Receiver, type ReceiverEvent } from '@slack/bolt';
import { causeOf, explain, problem } from '../../base/problem.ts';
import { isImmediate } from '../actions/actions.ts';
import { openHome } from '../actions/home.ts';
import type { Chat } from '../chat.ts';
import { checkDepartures } from '../departures.ts';
import { accept } from '../dispatch.ts';
import { clientOptions, loggerFor } from './client.ts';
import { answerClick, answerForm } from './modals.ts';
import { clickEvent, isForHome, messageEvents, submissionEvent } from './payloads.ts';
import type { Slack } from './platform.ts';

export interface SlackBot {
  /** Serves `POST /slack/events`. Null in Socket Mode. */
  listener: RequestListener | null;
  stop(): Promise<void>;
}

/** Listens to Slack. It only stores what happened: workers do the rest. */
export async function startSlackBot(chat: Chat, slack: Slack): Promise<SlackBot> {
  const receiver = receiverFor(chat, slack);
  const app = new App({
    receiver: acknowledgingLast(receiver, chat, slack),
    token: slack.settings.botToken,
    botId: slack.home.bot,
    botUserId: slack.home.botUser,
    tokenVerificationEnabled: false,
    convoStore: false,
    clientOptions: clientOptions(slack.settings, chat.log),
    logger: loggerFor(chat.log),
  });
  // An event that could not be stored must stay unacknowledged, so that Slack sends it again.
  app.error((error) => Promise.reject(error));

  app.event(/^(?:message|app_mention)$/, async ({ event }) => {
    for (const one of messageEvents(event, slack.home)) await accept(chat, one);
  });
  app.event('app_home_opened', async ({ event }) => {
    if (event.tab !== 'home') return;
    await openHome(chat, 'slack', event.user).catch((error: unknown) => explain(error, chat.log));
  });
  app.event('user_change', async ({ event }) => {
    if (event.user.deleted) await checkDepartures(chat, 'slack');
  });
  app.action(/./, async ({ body, ack }) => {
    const click = clickEvent(body);
    const isNow = click && isImmediate(click.event);
    if (click && !isNow) await accept(chat, click.event);
    await ack();
    if (isNow) await answerClick(chat, slack, click);
  });
  app.view(/./, async ({ body, ack }) => {
    const event = submissionEvent(body);
    if (event && isImmediate(event)) return ack(await answerForm(chat, event));
    if (event) await accept(chat, event);
    return ack();
  });

  if (receiver instanceof HTTPReceiver) return { listener: receiver.requestListener, stop: () => Promise.resolve() };
  await receiver.start().catch((error: unknown) => {
    throw problem('settings.invalid', { cause: `SLACK_APP_TOKEN: Slack did not accept it (${causeOf(error)})` });
  });
  return { listener: null, stop: () => receiver.client.disconnect() };
}

function receiverFor({ log }: Chat, { settings }: Slack): HTTPReceiver | SocketModeReceiver {
  const { appToken, signingSecret, apiUrl } = settings;
  const logger = loggerFor(log);
  if (appToken)
    return new SocketModeReceiver({ appToken, logger, installerOptions: { clientOptions: { slackApiUrl: apiUrl } } });
  if (signingSecret) return new HTTPReceiver({ signingSecret, logger, endpoints: '/slack/events' });
  throw problem('settings.invalid', { cause: 'SLACK_BOT_TOKEN needs SLACK_APP_TOKEN or SLACK_SIGNING_SECRET' });
}

/** Bolt acknowledges an event before any listener has seen it. This holds that back until they have ended. */
function acknowledgingLast(inner: Receiver, { log }: Chat, { home }: Slack): Receiver {
  return {
    start: () => inner.start(),
    stop: () => inner.stop(),
    init(app) {
      const processEvent = async (event: ReceiverEvent): Promise<void> => {
        if (!isForHome(event.body, home)) {
          log.warn('ignored an event from another workspace');
          return event.ack();
        }
        if (event.body['type'] !== 'event_callback') return app.processEvent(event);
        await app.processEvent({ ...event, ack: () => Promise.resolve() });
        return event.ack();
      };
      inner.init({ processEvent } as App);
    },
  };
}
