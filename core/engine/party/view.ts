// The one way out. It has no mine and no start cell, no game's id before the countdown has ended,
// and nothing of a rival's board for one who has yet to clear their own.
import { LIMITS } from "../../contract/limits";
import type { Party, PartyPlayer } from "../../contract/types";
import { isDone } from "../../domain/party/runs";
import { Scores } from "../../domain/party/scores";
import { isoTime } from "../iso-time";
import { outcomeOf } from "./outcome";
import {
  hostOf,
  isHost,
  type Outcome,
  type PartyState,
  type Player,
  type Scene,
  secondsOf,
  statusOf,
  type Who,
} from "./state";

export interface Stage extends Scene {
  readonly watchers: number;
  readonly groupId: string | null;
  gameIdOf(player: number): string;
}

const NO_OUTCOME: Outcome = { results: [], team: null };
const NO_RESULT = { progress: 0, opened: 0, hits: 0, place: null, timeMs: null, gained: 0 };

/** The boards still in play, the leaders' first, as many as a message has room for. */
function withBoards(players: PartyPlayer[], { round }: PartyState, { games }: Scene) {
  const { height, width } = round!.course.settings;
  const shown = players
    .filter(({ timeMs }) => timeMs === null)
    .sort((one, other) => other.progress - one.progress)
    .slice(0, Math.floor(LIMITS.watchedCells / (height * width)));
  return players.map((each) => {
    const board = shown.includes(each) && games.get(each.player)?.board;
    return board ? { ...each, board: [...board] } : each;
  });
}

function ranked(players: readonly Player[]): Party["final"] {
  const scores = new Scores(players);
  return players.map((each) => ({ ...each, rank: scores.rankOf(each) }));
}

/** Works out once what is the same for all, and gives the view for each who looks. */
export function views(state: PartyState, stage: Stage): (who: Who, origin: string) => Party {
  const [{ id, plan, round }, { now, games, present }] = [state, stage];
  const status = statusOf(state, now);
  const isPlaying = status === "playing";
  const { results, team } =
    round?.outcome ?? (round ? outcomeOf(round, isPlaying ? games : new Map(), false) : NO_OUTCOME);
  const resultOf = new Map(results.map((result) => [result.player, result]));
  const scores = new Scores(state.players);

  function gameIdOf(player: number | null): string | null {
    if (player === null) return null;
    const isThere = isPlaying ? games.has(player) : round?.outcome && resultOf.has(player);
    return isThere ? stage.gameIdOf(player) : null;
  }

  const players = state.players.map(({ player, name, points }): PartyPlayer => {
    const { progress, opened, hits, place, timeMs, gained } = resultOf.get(player) ?? NO_RESULT;
    const frozenUntil = (isPlaying && games.get(player)?.frozenUntil) || 0;
    return {
      player,
      name,
      points,
      rank: scores.rankOf({ points }),
      present: present.has(player),
      inRound: round?.entrants.includes(player) ?? false,
      progress,
      opened,
      hits,
      place,
      timeMs,
      gained,
      frozenMs: Math.max(0, frozenUntil - now),
      gameId: round?.outcome || team ? gameIdOf(player) : null,
      board: null,
    };
  });
  let watched: PartyPlayer[] | undefined;
  const { height, width, mines, noGuess, grade } = plan.settings;
  const common = {
    status,
    round: round?.number ?? 0,
    rounds: plan.rounds,
    mode: plan.mode,
    height,
    width,
    mines,
    noGuess,
    grade,
    roundSeconds: secondsOf(plan),
    now: isoTime(now),
    startsAt: round && isoTime(round.startsAt),
    endsAt: round && isoTime(round.endsAt),
    team,
    final: status === "over" ? ranked(state.finalists ?? state.players) : null,
    host: hostOf(state, stage),
    watchers: stage.watchers,
    groupId: stage.groupId,
  };

  return (who, origin) => {
    const own = who.player === null ? undefined : resultOf.get(who.player);
    const mayWatch = isPlaying && !team && own !== undefined && isDone(own);
    const isKnown = who.isMaker || who.player !== null;
    return {
      id,
      url: `${origin}/p/${id}`,
      ...common,
      you: isKnown ? { player: who.player, isHost: isHost(state, who, stage) } : null,
      gameId: gameIdOf(who.player),
      players: mayWatch ? (watched ??= withBoards(players, state, stage)) : players,
    };
  };
}
