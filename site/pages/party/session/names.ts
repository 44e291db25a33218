import type { Party, PartyPlayer } from "../../../../core/contract/types";

type Named = Pick<PartyPlayer, "player" | "name">;

const plain = ({ name }: Named) => name.normalize("NFKC").trim().toLowerCase();

/** Players of one name get their seat's number after it. */
export function withDistinctNames(party: Party): Party {
  const all = [...party.players, ...(party.final ?? [])];
  const distinct = <Player extends Named>(one: Player): Player =>
    all.some((other) => other.player !== one.player && plain(other) === plain(one))
      ? { ...one, name: `${one.name} #${one.player}` }
      : one;
  return {
    ...party,
    players: party.players.map(distinct),
    final: party.final?.map(distinct) ?? null,
  };
}
