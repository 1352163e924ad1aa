import { isInvitee, isOperator, operatorNamed, Role, type Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import { shorten, tidy } from '../base/text.ts';
import { personIdOf, type PlatformName } from '../domain/place.ts';
import type { Grant, Grants } from '../store/grants.ts';
import type { Language } from '../texts/language.ts';
import type { Account, Platform } from './platform.ts';

/** Who holds which role from the start, by e-mail address or platform user id. An empty list permits nobody. */
export type RoleHolders = Record<Role, string[]>;

export function checkMayGrantRoles({ roles }: Person): void {
  if (!roles.includes('admin')) throw problem('role.forbidden');
}

export class People {
  readonly #fixed: Grant[];
  readonly #grants: Grants;
  readonly #language: Language;

  constructor(holders: RoleHolders, grants: Grants, language: Language) {
    this.#fixed = Role.options.flatMap((role) => holders[role].map((holder) => ({ holder, role })));
    this.#grants = grants;
    this.#language = language;
  }

  /** Guests and outsiders get no role, whatever the lists say, and no e-mail address, since that gives access. */
  async personOf(platform: PlatformName, account: Account): Promise<Person> {
    const { id, homeId = id, directoryId, name, email, isMember } = account;
    if (isOperator(personIdOf(platform, id))) return operatorNamed(name);
    const holders = isMember ? [homeId, directoryId, email].flatMap((one) => one?.toLowerCase() ?? []) : [];
    const grants = [
      ...this.#fixed.filter(({ holder }) => holders.includes(holder.toLowerCase())),
      ...(await this.#grants.where({ holders })),
    ];
    const roles = Role.options.filter((role) => grants.some((grant) => grant.role === role));
    return {
      id: personIdOf(platform, id),
      name: shorten(tidy(name), 100),
      roles,
      ...(isMember && email && { email: email.toLowerCase() }),
    };
  }

  languageOf(account: Account): Language {
    return account.language ?? this.#language;
  }

  /** A role from the environment cannot be taken away in the settings. */
  async grants(): Promise<(Grant & { isFixed: boolean })[]> {
    const granted = await this.#grants.where(null);
    return [
      ...this.#fixed.map((grant) => ({ ...grant, isFixed: true })),
      ...granted.map((grant) => ({ ...grant, isFixed: false })),
    ];
  }

  async setRole(admin: Person, { holder, role }: Grant, isHeld: boolean): Promise<void> {
    checkMayGrantRoles(admin);
    await this.#grants.set({ holder: holder.toLowerCase(), role }, isHeld, admin.id);
  }

  async holdersOf(role: Role): Promise<string[]> {
    return [...this.#fixed, ...(await this.#grants.where({ role }))]
      .filter((grant) => grant.role === role)
      .map(({ holder }) => holder);
  }

  async holdersOn(platform: Platform, role: Role): Promise<Account[]> {
    const holders = (await this.holdersOf(role)).filter((holder) => !isInvitee(holder));
    const found = await Promise.all(holders.map((holder) => platform.find(holder)));
    const members = found.filter((account) => account !== null).filter(({ isMember }) => isMember);
    return [...new Map(members.map((account) => [account.id, account])).values()];
  }
}
