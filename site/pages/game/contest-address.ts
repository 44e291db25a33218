import type { Game } from "../../../core/contract/types";

/** The page of the race or party that a game belongs to, which alone can start its next one. */
export const contestAddressOf = ({ raceId, partyId }: Game): string | null =>
  partyId ? `/p/${partyId}` : raceId && `/r/${raceId}`;
