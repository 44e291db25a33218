import { allOf, factAbout, type FactOf, type Facts } from "./facts";

/** The key to a game, race, party or duel. A party's maker and a duel's rival have a slot of their own. */
export const keyTo = (facts: Facts, slot: string): string | undefined =>
  factAbout(facts, "played", slot)?.key ??
  factAbout(facts, "entered", slot)?.key ??
  factAbout(facts, "key", slot)?.key ??
  undefined;

export const makerSlot = (partyId: string): string => `${partyId}.maker`;
export const rivalSlot = (duelId: string): string => `${duelId}.rival`;

export const latestEntryIn = (facts: Facts, raceId: string): FactOf<"entered"> | undefined =>
  allOf(facts, "entered")
    .filter((entry) => entry.raceId === raceId)
    .sort((one, other) => one.number - other.number)
    .at(-1);
