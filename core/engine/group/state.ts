// These are stored as they are: see docs/storage.md before changing one.
import type { DailyLevel, Finish } from "../../contract/dailies";

export interface Member {
  /** From 1, in order of arrival. A number is never given out again. */
  readonly member: number;
  readonly name: string;
  readonly keyHash: string;
  /** Of dailies without a mine. */
  readonly times: Partial<Record<DailyLevel, { bestMs: number; latestMs: readonly number[] }>>;
  readonly partyWins: number;
  readonly partyPoints: number;
}

/** A member's first try at one board. */
export interface Try {
  readonly member: number;
  readonly gameId: string;
  readonly finish?: Finish & { readonly beatsUsual: boolean };
}

export interface WeekScore {
  readonly member: number;
  readonly points: number;
  readonly days: number;
}

export interface Winners {
  readonly from: string;
  readonly points: number;
  readonly members: readonly number[];
}

export interface GroupParty {
  readonly id: string;
  readonly host: number;
  readonly startedAt: number;
  readonly activeAt: number;
  /** Members by their player's number. */
  readonly seats: Readonly<Record<number, number>>;
  /** The round whose podium was the last to come. */
  readonly serial: number;
}

interface Place {
  readonly rank: number;
  readonly member: number | null;
  readonly name: string;
  readonly points: number;
}

export interface Podium {
  readonly endedAt: number;
  readonly places: readonly Place[];
}

/** It stays small however long the group lasts: tables and settled weeks are kept beside it. */
export interface GroupState {
  readonly id: string;
  /** Counts its events. */
  readonly version: number;
  readonly name: string;
  readonly invite: string;
  /** Null once it has been handed on. */
  readonly makerKeyHash: string | null;
  readonly owner: number | null;
  /** Its owner was the last to leave, so it goes to whoever comes next. */
  readonly isVacant: boolean;
  readonly members: readonly Member[];
  readonly arrivals: number;
  /** The Mondays of the weeks that have results, and whose points are not stored yet. */
  readonly openWeeks: readonly string[];
  /** Each of these has the latest first. */
  readonly winners: readonly Winners[];
  readonly parties: readonly GroupParty[];
  readonly podiums: readonly Podium[];
}

/** Whoever asks. With neither, somebody who holds the invite. */
export interface Who {
  readonly isOwner: boolean;
  readonly member: number | null;
}

/** What a member's page is given of a party. Only its host gets `makerKey`. */
export interface GroupSeat {
  readonly id: string;
  readonly key: string;
  readonly makerKey: string | null;
}

/** What is kept beside the state. */
export interface Archive {
  triesAt(raceId: string): readonly Try[];
  settledWeek(monday: string): readonly WeekScore[] | undefined;
}

export const startGroup = (
  made: Pick<GroupState, "id" | "name" | "invite" | "makerKeyHash">,
): GroupState => ({
  ...made,
  version: 0,
  owner: null,
  isVacant: false,
  members: [],
  arrivals: 0,
  openWeeks: [],
  winners: [],
  parties: [],
  podiums: [],
});

export const memberOf = ({ members }: GroupState, number: number | null): Member | undefined =>
  members.find(({ member }) => member === number);
