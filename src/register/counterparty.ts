import { companyKeyOf, withoutSeat } from '../domain/company.ts';
import type { Contract, Counterparty } from '../domain/contract.ts';
import type { Side } from '../domain/document.ts';
import type { Passage } from '../domain/passage.ts';
import type { Store } from '../store/store.ts';

/** No contract says which party is our own firm. It is learned from the register, and proposed until confirmed. */

/** A party that has signed with this many others is taken for our own firm. */
const PARTNERS_OF_OUR_FIRM = 2;
const PASSAGES_WITH_PARTIES = 30;
const ROLE_REACH = 400;

const SELLING =
  /supplier|vendor|seller|provider|consultant|contractor|licensor|processor|recipient|employee|fournisseur|prestataire|vendeur|sous-traitant|travailleur|leverancier|verkoper|dienstverlener|\bverwerker|werknemer/i;
const BUYING =
  /customer|client|buyer|licensee|controller|disclos|employer|acheteur|responsable d[ue] traitement|employeur|klant|\bkoper|afnemer|opdrachtgever|verwerkingsverantwoordelijke|werkgever/i;
const SELLING_SIDES: (Side | undefined)[] = ['supplier', 'processor', 'recipient'];

interface Clues {
  parties: string[];
  passages: Passage[];
  /** Ours, if a review said so. Otherwise we are taken to be the customer. */
  side?: Side | undefined;
}

/** The company under the name that the register already has for it. */
export async function counterpartyNamed(store: Store, name: string, isConfirmed: boolean): Promise<Counterparty> {
  const key = companyKeyOf(name);
  return { key, name: withoutSeat(name), aliases: [], ...(await store.contracts.counterparty(key)), isConfirmed };
}

export async function proposeCounterparty(store: Store, clues: Clues): Promise<Counterparty | null> {
  const ours = await ourFirmAmong(store, clues.parties.map(companyKeyOf));
  const others = clues.parties.filter((name) => companyKeyOf(name) !== ours);
  const name = others.length > 1 ? partyOpposite({ ...clues, parties: others }) : others[0];
  return name ? counterpartyNamed(store, name, false) : null;
}

/** The party that the preamble puts on the other side, or else one that it does not put on ours. */
export function partyOpposite({ parties, passages, side }: Clues): string | undefined {
  const preamble = passages
    .slice(0, PASSAGES_WITH_PARTIES)
    .flatMap(({ kind, text }) => (kind === 'heading' || kind === 'margin' ? [] : text))
    .join(' ');
  const [theirs, ours] = SELLING_SIDES.includes(side) ? [BUYING, SELLING] : [SELLING, BUYING];
  const starts = parties.map((name) => preamble.indexOf(name));
  const leanings = parties.map((name, index) => {
    const start = starts[index] ?? -1;
    const end = Math.min(start + ROLE_REACH, ...starts.filter((other) => other > start));
    const described = start < 0 ? '' : preamble.slice(start + name.length, end);
    const [their = 0, our = 0] = [theirs, ours].map((role) => role.exec(described)?.index ?? ROLE_REACH);
    return Math.sign(our - their);
  });
  return parties[leanings.indexOf(Math.max(...leanings))];
}

/** Mends the proposals that took our own firm for the counterparty, before this entry showed which party it is. */
export async function reconsiderCounterparties(store: Store, { partyKeys }: Contract, actor: string): Promise<void> {
  const ours = await ourFirmAmong(store, partyKeys);
  for (const contract of ours ? await store.contracts.proposedWith(ours) : []) {
    const name = contract.terms.parties?.value.find((party) => companyKeyOf(party) !== ours);
    const counterparty = name ? await counterpartyNamed(store, name, false) : null;
    const details = { field: 'counterparty' };
    await store.contracts.change(
      contract,
      { counterparty, editedIn: contract.version + 1 },
      { type: 'contract.changed', actor, details },
    );
  }
}

/** The party that people's confirmations put on our side most often, or else the one with the most partners. */
async function ourFirmAmong(store: Store, keys: string[]): Promise<string | null> {
  const ranked = await Promise.all(
    [...new Set(keys)].map(async (key) => {
      const entries = await store.contracts.sampleWithParty(key);
      const votes = entries.map(({ counterparty, partyKeys }): number => {
        const theirs = counterparty?.isConfirmed ? [counterparty.key, ...counterparty.aliases] : [];
        return theirs.includes(key)
          ? -1
          : Number(partyKeys.length === 2 && partyKeys.some((one) => theirs.includes(one)));
      });
      const partners = new Set([...keys, ...entries.flatMap(({ partyKeys }) => partyKeys)]);
      const signedWith = partners.size - Math.max(1, new Set(keys).size - 1);
      return { key, votes: votes.reduce((sum, vote) => sum + vote, 0), signedWith };
    }),
  );
  const [first, second] = ranked.toSorted((a, b) => b.votes - a.votes || b.signedWith - a.signedWith);
  if (!first || first.votes < 0) return null;
  if (second && second.votes === first.votes && second.signedWith === first.signedWith) return null;
  return first.votes > 0 || (!!second && first.signedWith >= PARTNERS_OF_OUR_FIRM) ? first.key : null;
}
