import { LIMITS } from "../../contract/limits";
import { andThen, invalid, mapped, ok, refused, type Result } from "../../contract/result";
import type { PartyRequest } from "../../contract/types";
import { Instant } from "../../domain/instant";
import { Round } from "../../domain/party/round";
import { TEAM } from "../../domain/party/scores";
import type { Random } from "../../domain/random";
import { layCourse } from "../race/course";
import type { PartyEvent } from "./apply";
import { areAllDone, outcomeOf } from "./outcome";
import {
  isHost,
  type PartyState,
  phaseOf,
  type Plan,
  planFor,
  roundUnderWay,
  type Scene,
  secondsOf,
  tried,
  type Who,
} from "./state";

export type PartyCommand =
  | { readonly type: "join"; readonly name: string }
  | { readonly type: "remove"; readonly player: number }
  | { readonly type: "plan" | "start"; readonly request: PartyRequest }
  | { readonly type: "stop" };

export interface Context extends Scene {
  readonly who: Who;
  readonly random: Random;
}

type Decision = Result<PartyEvent[]>;

const FULL = refused("limit_reached", `A party takes at most ${LIMITS.partyPlayers} players.`);
const NOT_THE_HOST = refused("wrong_key", "Only the party's host can do that.");
const UNDER_WAY = refused("round_under_way", "A round is under way. End it, or wait for its end.");

/** What a command comes to: events to store, none where it changes nothing, or a refusal. */
export function decide(state: PartyState, command: PartyCommand, context: Context): Decision {
  if (command.type === "join") return join(state, command.name, context);
  const isLeaving = command.type === "remove" && command.player === context.who.player;
  if (!isLeaving && !isHost(state, context.who, context)) return NOT_THE_HOST;
  switch (command.type) {
    case "remove":
      return remove(state, command.player, context.now);
    case "plan":
      return mapped(tried(replan(state, command.request), context.random), (plan) => [
        { type: "planned", plan },
      ]);
    case "start":
      return andThen(replan(state, command.request), (plan) => start(state, plan, context));
    case "stop":
      return ok(stop(state, context.now));
  }
}

function join(state: PartyState, name: string, { who, now }: Context): Decision {
  if (state.players.length >= LIMITS.partyPlayers) return FULL;
  const round = roundUnderWay(state);
  const joined = { type: "joined", name, isMaker: who.isMaker } as const;
  const isInTime = round && !round.isShut && phaseOf(round, now) !== "ended";
  return ok(isInTime ? [joined, { type: "entered" }] : [joined]);
}

function remove({ players, arrivals, round }: PartyState, player: number, now: number): Decision {
  if (player > arrivals) return invalid(`player ${player} has never been in this party.`);
  if (!players.some((each) => each.player === player)) return ok([]);
  const removed = { type: "removed", player } as const;
  const isRacing = round?.mode === "race" && phaseOf(round, now) === "playing";
  return ok(isRacing && round.entrants.includes(player) ? [removed, { type: "shut" }] : [removed]);
}

/** After the last round comes the first again. */
const nextNumberIn = ({ round }: PartyState) => (round && !round.isLast ? round.number + 1 : 1);

function replan(state: PartyState, request: PartyRequest): Result<Plan> {
  if (roundUnderWay(state)) return UNDER_WAY;
  const next = nextNumberIn(state);
  return (request.rounds ?? next) < next
    ? invalid(`rounds must be at least ${next}, the number of the next round.`)
    : planFor(request, state.plan);
}

function start(state: PartyState, plan: Plan, { now, random }: Context): Decision {
  const [number, { mode }] = [nextNumberIn(state), plan];
  const settings = { ...plan.settings, lives: mode === "coop" ? TEAM.lives : null };
  return mapped(layCourse(settings, random), (course) => {
    const round = {
      ...Round.announced(Instant.at(now), secondsOf(plan)).toSnapshot(),
      number,
      serial: (state.round?.serial ?? 0) + 1,
      isLast: number === plan.rounds,
      mode,
      course,
      entrants: state.players.map(({ player }) => player),
      outcome: null,
    };
    return [
      { type: "planned", plan },
      { type: "announced", round },
    ];
  });
}

function stop(state: PartyState, now: number): PartyEvent[] {
  const round = roundUnderWay(state);
  if (!round || phaseOf(round, now) === "ended") return [];
  return [{ type: "stopped", times: Round.restore(round).stopped(Instant.at(now)).toSnapshot() }];
}

/** The maker's absence is noted only once there is somebody who could stand in. */
function noteMaker({ makerAwaySince }: PartyState, scene: Scene): PartyEvent[] {
  const { isMakerPresent, present, now } = scene;
  if (makerAwaySince !== null) return isMakerPresent ? [{ type: "maker", awaySince: null }] : [];
  return isMakerPresent || present.size === 0 ? [] : [{ type: "maker", awaySince: now }];
}

/** What follows from the scene with nobody asking: the maker came or went, or all are done. */
export function notice(state: PartyState, scene: Scene): PartyEvent[] {
  const round = roundUnderWay(state);
  const isDone = round && phaseOf(round, scene.now) === "playing" && areAllDone(round, scene.games);
  return [...noteMaker(state, scene), ...(isDone ? stop(state, scene.now) : [])];
}

/** For a round that has ended, once the scene holds its games' last word. */
export function settle(state: PartyState, { now, games }: Scene): PartyEvent[] {
  const round = roundUnderWay(state);
  if (!round || phaseOf(round, now) !== "ended") return [];
  return [{ type: "settled", outcome: outcomeOf(round, games, true) }];
}
