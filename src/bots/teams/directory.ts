import { z } from 'zod';
import type { Address, Addresses } from '../../store/addresses.ts';
import { languageOfLocale } from '../../texts/language.ts';
import { nullIfRejected, Rejected, type Account } from '../platform.ts';
import type { Connector } from './connector.ts';

const Member = z.object({
  id: z.string(),
  name: z.string().nullish(),
  aadObjectId: z.string().nullish(),
  objectId: z.string().nullish(),
  email: z.string().nullish(),
  userPrincipalName: z.string().nullish(),
  tenantId: z.string().nullish(),
  userRole: z.string().nullish(),
});
type Member = z.infer<typeof Member>;

/** Looks up Teams users. A person can only be looked up through a conversation that they are in. */
export class Directory {
  readonly #connector: Connector;
  readonly #addresses: Addresses;
  readonly #tenant: string;

  constructor(connector: Connector, addresses: Addresses, tenant: string) {
    this.#connector = connector;
    this.#addresses = addresses;
    this.#tenant = tenant.toLowerCase();
  }

  async addressOf(id: string): Promise<Address> {
    const address = await this.#addresses.get(id);
    if (!address) throw new Rejected('unknown_address');
    return address;
  }

  async account(id: string): Promise<Account> {
    const address = await this.addressOf(id);
    const account = this.#accountOf(await this.#member(address, id), address.locale);
    const names = [account.email, account.directoryId].flatMap((name) => name?.toLowerCase() ?? []);
    if (String(names) !== String(address.names) || address.hasLeft)
      await this.#addresses.save(id, { names, hasLeft: false });
    return account;
  }

  /** Only someone who has used Nemo can be found. */
  async find(name: string): Promise<Account | null> {
    const id = await this.#addresses.idOf(name);
    return id ? nullIfRejected(this.account(id)) : null;
  }

  /** A channel whose type Teams has not told may be private, so being in its team is not enough. */
  async isIn(conversation: string, user: string): Promise<boolean> {
    const address = await this.addressOf(conversation);
    const roster = address.channelType === 'standard' ? rosterOf(address) : conversation;
    return (await nullIfRejected(this.#member({ ...address, conversation: roster }, user))) !== null;
  }

  /** Everyone who may be able to read a conversation. */
  async members(conversation: string): Promise<Account[]> {
    const address = await this.addressOf(conversation);
    const { serviceUrl } = address;
    const members: Member[] = [];
    let continuationToken: string | undefined;
    do {
      const options = { pageSize: 500, continuationToken: continuationToken as string };
      const page = await this.#connector.call(serviceUrl, ({ conversations }) =>
        conversations.getConversationPagedMembers(rosterOf(address), options),
      );
      members.push(...z.array(Member).parse(page.members));
      continuationToken = page.continuationToken;
    } while (continuationToken);
    return members.map((member) => this.#accountOf(member));
  }

  async #member({ serviceUrl, conversation }: Address, user: string): Promise<Member> {
    return Member.parse(
      await this.#connector.call(serviceUrl, ({ conversations }) =>
        conversations.getConversationMember(conversation, user),
      ),
    );
  }

  /** A guest has an account in our tenant too, with a role or a name that gives them away. */
  #accountOf(
    { id, name, aadObjectId, objectId, email, userPrincipalName, tenantId, userRole }: Member,
    locale = '',
  ): Account {
    const isGuest = (userRole ?? 'user').toLowerCase() !== 'user' || !!userPrincipalName?.includes('#EXT#');
    return {
      id,
      directoryId: aadObjectId ?? objectId ?? undefined,
      name: name || id,
      email: email ?? null,
      language: languageOfLocale(locale),
      isMember: tenantId?.toLowerCase() === this.#tenant && !isGuest,
    };
  }
}

/** The whole team reads a standard channel, and Microsoft's own SDK lists its members by the team's id. */
function rosterOf({ conversation, team, channelType = 'standard' }: Address): string {
  return (channelType === 'standard' && team) || conversation;
}
