import { mapped, type Result } from "../../contract/result";
import { DEFAULT_SETTINGS, type Settings, settingsFor } from "../../contract/settings";
import type { Party, PartyRequest } from "../../contract/types";
import type { PartyMode, PartyStatus } from "../../contract/words";
import { Instant } from "../../domain/instant";
import { Hosting } from "../../domain/party/hosting";
import { Round, type RoundTimes, usualSeconds } from "../../domain/party/round";
import type { Run } from "../../domain/party/runs";
import type { Random } from "../../domain/random";
import type { Progress, Share } from "../game/contest";
import { type Course, layCourse } from "../race/course";

/** What the host has chosen for the rounds to come. */
export interface Plan {
  readonly settings: Settings;
  readonly mode: PartyMode;
  readonly rounds: number;
  /** Null where it goes by the board. */
  readonly roundSeconds: number | null;
}

export interface Player {
  /** From 1, in order of arrival. A number is never given out again. */
  readonly player: number;
  readonly name: string;
  readonly points: number;
}

interface PlayerResult extends Run {
  readonly player: number;
  readonly opened: number;
  readonly place: number | null;
  readonly gained: number;
}

export interface Outcome {
  readonly results: readonly PlayerResult[];
  readonly team: Party["team"];
}

export interface RoundState extends RoundTimes {
  /** From 1, and again from 1 when the party plays again. */
  readonly number: number;
  /** Counts every round that the party has had. */
  readonly serial: number;
  readonly isLast: boolean;
  readonly mode: PartyMode;
  readonly course: Course;
  readonly entrants: readonly number[];
  /** Somebody has left it. They could come back with a fresh board, so it takes nobody else. */
  readonly isShut?: true;
  /** Null until its games have given their last word. */
  readonly outcome: Outcome | null;
}

/** It is stored as it is: see docs/storage.md before changing it. */
export interface PartyState {
  readonly id: string;
  readonly plan: Plan;
  readonly players: readonly Player[];
  readonly arrivals: number;
  readonly round: RoundState | null;
  /** The players as the last round left them, whoever has gone since. */
  readonly finalists?: readonly Player[] | undefined;
  /** The player that its maker is, if the maker plays. */
  readonly makerSeat: number | null;
  readonly makerAwaySince: number | null;
}

/** Whoever asks or looks. With neither, a watcher. */
export interface Who {
  readonly isMaker: boolean;
  readonly player: number | null;
}

/** What is known just now and never stored: who is there, and how the round's games stand. */
export interface Scene {
  readonly now: number;
  readonly present: ReadonlySet<number>;
  readonly isMakerPresent: boolean;
  /** By player, with the player's own share where the board is shared. */
  readonly games: ReadonlyMap<number, Progress & { readonly own?: Share }>;
}

const USUAL_PLAN: Plan = {
  settings: { ...DEFAULT_SETTINGS, noGuess: true },
  mode: "race",
  rounds: 3,
  roundSeconds: null,
};

export function planFor(request: PartyRequest, base: Plan): Result<Plan> {
  const { mode = base.mode, rounds = base.rounds, roundSeconds = base.roundSeconds } = request;
  return mapped(settingsFor(request, base.settings), (settings) => ({
    settings,
    mode,
    rounds,
    roundSeconds,
  }));
}

export const secondsOf = ({ roundSeconds, settings }: Plan): number =>
  roundSeconds ?? usualSeconds(settings.mines);

/** A board is laid on trial, so that one that cannot be had is refused before the guests come. */
export function tried(plan: Result<Plan>, random: Random): Result<Plan> {
  return plan.ok ? mapped(layCourse(plan.value.settings, random), () => plan.value) : plan;
}

export const startParty = (id: string, request: PartyRequest, random: Random): Result<PartyState> =>
  mapped(tried(planFor(request, USUAL_PLAN), random), (plan) => ({
    id,
    plan,
    players: [],
    arrivals: 0,
    round: null,
    makerSeat: null,
    makerAwaySince: null,
  }));

export const phaseOf = (round: RoundTimes, now: number) =>
  Round.restore(round).phaseAt(Instant.at(now));

/** The round that has been announced and has no outcome yet. */
export const roundUnderWay = ({ round }: PartyState): RoundState | null =>
  round?.outcome === null ? round : null;

export function statusOf({ round }: PartyState, now: number): PartyStatus {
  if (!round) return "lobby";
  if (round.outcome) return round.isLast ? "over" : "results";
  return phaseOf(round, now) === "countdown" ? "countdown" : "playing";
}

/** The player who hosts: the maker's, or while the maker is gone, the first who is there. */
export function hostOf(state: PartyState, { now, present }: Scene): number | null {
  const isHandedOver = Hosting.of(state.makerAwaySince).isHandedOver(Instant.at(now));
  const standIn = isHandedOver ? state.players.find(({ player }) => present.has(player)) : null;
  return standIn?.player ?? state.makerSeat;
}

export const isHost = (state: PartyState, { isMaker, player }: Who, scene: Scene): boolean =>
  isMaker || (player !== null && player === hostOf(state, scene));

/** When the party next changes by time alone. */
export function nextChangeAt(state: PartyState, now: number): number {
  const round = roundUnderWay(state);
  const handover = Hosting.of(state.makerAwaySince).toMilliseconds();
  const times = round ? [round.startsAt, round.endsAt, handover] : [handover];
  return Math.min(...times.filter((time) => time > now));
}
