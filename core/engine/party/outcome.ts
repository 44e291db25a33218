import { isOver } from "../../domain/minesweeper/game/game";
import { isDone, type Run, Runs } from "../../domain/party/runs";
import { TEAM } from "../../domain/party/scores";
import { cellsToOpen, openedByStart } from "../race/course";
import type { Outcome, RoundState, Scene } from "./state";

type Games = Scene["games"];

/** Progress counts from the start's opening, which everybody is given. */
function runsIn({ course, entrants }: RoundState, games: Games) {
  const [given, toOpen] = [openedByStart(course), cellsToOpen(course)];
  return entrants.map((player) => {
    const game = games.get(player);
    const opened = game ? game.opened - given : 0;
    const timeMs = game?.status === "won" ? game.elapsedMs : null;
    const run: Run = {
      timeMs,
      progress: timeMs === null ? opened / Math.max(toOpen, 1) : 1,
      hits: game?.own?.hits ?? game?.hits ?? 0,
    };
    return { player, opened: game?.own?.opened ?? opened, ...run };
  });
}

function raceOutcome(round: RoundState, games: Games, isFinal: boolean): Outcome {
  const all = runsIn(round, games);
  const runs = new Runs(all);
  const results = all.map((run) => ({
    ...run,
    place: isFinal || isDone(run) ? runs.placeOf(run) : null,
    gained: isFinal ? runs.pointsFor(run) : 0,
  }));
  return { results, team: null };
}

/** A team wins or loses as one. */
function teamOutcome(round: RoundState, games: Games, isFinal: boolean): Outcome {
  const results = runsIn(round, games).map((run) => ({
    ...run,
    place: isDone(run) ? 1 : null,
    gained: isFinal && isDone(run) ? TEAM.points : 0,
  }));
  const [game] = games.values();
  const unfinished = isFinal ? "expired" : "playing";
  const status = game && isOver(game) ? game.status : unfinished;
  return { results, team: { status, livesLeft: game?.livesLeft ?? TEAM.lives } };
}

/** How a round stands. Until it is final, only those who have finished have a place. */
export const outcomeOf = (round: RoundState, games: Games, isFinal: boolean): Outcome =>
  (round.mode === "race" ? raceOutcome : teamOutcome)(round, games, isFinal);

export function areAllDone(round: RoundState, games: Games): boolean {
  if (round.mode === "coop") return [...games.values()].some(isOver);
  return new Runs(runsIn(round, games)).areAllDone();
}
