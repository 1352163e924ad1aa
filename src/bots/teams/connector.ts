import { CloudAdapter, ConfigurationBotFrameworkAuthentication, type Activity, type TurnContext } from 'botbuilder';
import {
  AuthenticationError,
  TeamsConnectorClient,
  TokenCredentials,
  type ConnectorClient,
} from 'botframework-connector';
import { z } from 'zod';
import type { Address } from '../../store/addresses.ts';
import type { PlatformLimiter } from '../platform-limiter.ts';
import { RateLimited, Rejected } from '../platform.ts';
import { BOT_FRAMEWORK, type Credentials, type TeamsSettings } from './credentials.ts';

const Failure = z.object({
  statusCode: z.number(),
  response: z.object({ headers: z.custom<{ get(name: string): string | undefined }>() }).optional(),
});
const TRANSIENT_STATUSES = new Set([408, 412]);
const TIMEOUT_MS = 30_000;
/** Teams' published rates: for all calls, and for writing to one conversation, where a whole channel counts as one. */
const OVERALL_RATE = { name: 'teams', most: 50, ms: 1000 };
const WRITE_RATES = [
  { most: 7, ms: 1000 },
  { most: 8, ms: 2000 },
  { most: 60, ms: 30_000 },
  { most: 1800, ms: 3_600_000 },
];

type Request<Result> = (client: ConnectorClient) => Promise<Result>;

interface Pipeline {
  removePolicy(which: { phase: 'Retry' }): void;
  addPolicy(policy: { name: string; sendRequest(request: object, next: (request: object) => unknown): unknown }): void;
}

/** All that Nemo takes from botbuilder, which is archived: checking a request, and a client for replies. */
export class Connector extends CloudAdapter {
  readonly #appId: string;
  readonly #platformLimiter: PlatformLimiter;

  constructor(
    { appId, tenant, loginUrl, openIdUrl }: TeamsSettings,
    credentials: Credentials,
    platformLimiter: PlatformLimiter,
  ) {
    // Setting one of these drops the defaults of all. The emulator gets the channel's keys, so its tokens fail.
    const configuration = {
      ToBotFromChannelOpenIdMetadataUrl: openIdUrl,
      ToBotFromEmulatorOpenIdMetadataUrl: openIdUrl,
      ToBotFromChannelTokenIssuer: BOT_FRAMEWORK,
      ToChannelFromBotLoginUrl: `${loginUrl}/${tenant}`,
      ToChannelFromBotOAuthScope: BOT_FRAMEWORK,
      OAuthUrl: BOT_FRAMEWORK,
      CallerId: 'urn:botframework:azure',
    };
    super(
      new ConfigurationBotFrameworkAuthentication(configuration, {
        isValidAppId: (id) => Promise.resolve(id === appId),
        isAuthenticationDisabled: () => Promise.resolve(false),
        createCredentials: async () => new TokenCredentials(await credentials.tokenFor(BOT_FRAMEWORK)),
      }),
    );
    this.#appId = appId;
    this.#platformLimiter = platformLimiter;
  }

  /** Whether Microsoft signed this activity, for this app and this service address. It does not check the tenant. */
  async isAuthentic(
    authorization: string,
    { type, serviceUrl, conversation }: Pick<Activity, 'type' | 'serviceUrl'> & { conversation: object },
  ): Promise<boolean> {
    try {
      await this.processActivity(
        authorization,
        { type, serviceUrl, conversation, channelId: 'msteams' } as Activity,
        () => Promise.resolve(),
      );
      return true;
    } catch (error) {
      if (error instanceof AuthenticationError || (error as Error).name.includes('Token')) return false;
      throw error;
    }
  }

  team(serviceUrl: string, id: string): Promise<unknown> {
    return this.call(serviceUrl, ({ credentials }) =>
      withTimeoutAndNoRetries(new TeamsConnectorClient(credentials, { baseUri: serviceUrl })).teams.fetchTeamDetails(
        id,
      ),
    );
  }

  call<Result>(serviceUrl: string, request: Request<Result>): Promise<Result> {
    return this.#platformLimiter.run(OVERALL_RATE.name, [OVERALL_RATE], () => this.#send(serviceUrl, request));
  }

  write<Result>({ serviceUrl, conversation }: Address, request: Request<Result>): Promise<Result> {
    const name = `teams:${conversation}`;
    const rates = [OVERALL_RATE, ...WRITE_RATES.map((rate) => ({ name, ...rate }))];
    return this.#platformLimiter.run(name, rates, () => this.#send(serviceUrl, request));
  }

  /** Runs a call outside any incoming request, and turns its errors into `Rejected` or `RateLimited`. */
  async #send<Result>(serviceUrl: string, request: Request<Result>): Promise<Result> {
    let client: ConnectorClient | undefined;
    const reference = { serviceUrl, channelId: 'msteams', conversation: { id: 'none' } } as Parameters<
      CloudAdapter['continueConversationAsync']
    >[1];
    await this.continueConversationAsync(this.#appId, reference, (context: TurnContext) => {
      client = context.turnState.get<ConnectorClient>(this.ConnectorClientKey);
      return Promise.resolve();
    });
    if (!client) throw new Error('botbuilder gave no connector client.');
    try {
      return await request(withTimeoutAndNoRetries(client));
    } catch (error) {
      const { statusCode = 500, response } = Failure.safeParse(error).data ?? {};
      if (statusCode === 429) throw new RateLimited((Number(response?.headers.get('retry-after')) || 2) * 1000);
      // The library's own error holds the request, with its token and its text.
      throw statusCode < 500 && !TRANSIENT_STATUSES.has(statusCode)
        ? new Rejected(String(statusCode))
        : new Error(`Teams failed with ${statusCode}.`);
    }
  }
}

/**
 * By default the client has no time-out and retries by itself. Those retries bypass the `PlatformLimiter`, and can
 * let an old edit overwrite a newer one. No option changes that, so this modifies the client's private pipeline.
 */
function withTimeoutAndNoRetries<Client extends object>(client: Client): Client {
  const { pipeline } = (client as { client: { pipeline: Pipeline } }).client;
  pipeline.removePolicy({ phase: 'Retry' });
  pipeline.addPolicy({
    name: 'deadline',
    sendRequest: (request, next) => next(Object.assign(request, { abortSignal: AbortSignal.timeout(TIMEOUT_MS) })),
  });
  return client;
}
