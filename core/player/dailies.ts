// What the ledger says of the daily boards, and of the groups that hear of them.
import { dayOf } from "../contract/dailies";
import { isDay } from "../contract/days";
import { allOf, factAbout, type FactOf, type Facts, type Played } from "./facts";

/** Devices that were apart may each have begun one. Then the earlier counts. */
export const firstTryAt = (facts: Facts, raceId: string): FactOf<"entered"> | undefined =>
  allOf(facts, "entered").find((entry) => entry.raceId === raceId && entry.first === undefined);

/** Two of the player's devices in one game look like company. */
export const isFinishedDaily = ({ part, status, contestId = "" }: Played): boolean =>
  status === "won" && (part === "alone" || part === "shared") && isDay(dayOf(contestId) ?? "");

export function resultAt(facts: Facts, raceId: string): Played | undefined {
  const game = factAbout(facts, "played", firstTryAt(facts, raceId)?.gameId ?? "");
  return game && isFinishedDaily(game) ? game : undefined;
}

export interface OwnGroup {
  readonly id: string;
  readonly name: string;
  readonly key: string;
}

export const groupsOf = (facts: Facts): OwnGroup[] =>
  allOf(facts, "group").flatMap(({ groupId: id, name, key }) => (key ? { id, name, key } : []));
