// What a game puts in the ledger.
import type { Stamped } from "../../core/contract/commands";
import type { Game } from "../../core/contract/types";
import { isOver } from "../../core/domain/minesweeper/game/game";
import { factAbout, type Played } from "../../core/player/facts";
import { isFinished } from "../../core/player/played";
import type { SyncedGame } from "./synced-game";

export const playedIn = ({ device, replica }: SyncedGame): Played | undefined =>
  factAbout(device.ledger.facts, "played", replica.id);

export const isMakerOf = (game: SyncedGame): boolean =>
  game.replica.recipe !== null || (game.notes.isMaker ?? playedIn(game)?.isMaker ?? false);

const entryOf = ({ device, replica }: SyncedGame) =>
  factAbout(device.ledger.facts, "entered", replica.id);

const isClick = (command: Stamped) => command.type === "click" && command.action !== "none";

/** No more of the game's moves than this are the player's own. */
const ownClicksIn = (game: SyncedGame) =>
  game.replica.queue.all().filter(isClick).length + (playedIn(game)?.earlierMoves ?? 0);

/** On this device, or on another as the same player. */
function hasPlayedIn(game: SyncedGame): boolean {
  const { replica } = game;
  const hasMoved = replica.copy().state?.movers.includes(replica.playerId);
  return Boolean(
    hasMoved || replica.queue.all().some(isClick) || playedIn(game)?.earlierMoves || entryOf(game),
  );
}

function kindOf(game: SyncedGame, { raceId, partyId }: Game): Played["kind"] {
  if (game.notes.replayOf !== undefined) return "import";
  if (partyId) return "party";
  return raceId ? "race" : "game";
}

/** Where the room keeps the mines, only the review can tell who moved, and its word stands. */
function isInCompany(game: SyncedGame, view: Game): boolean {
  const { replica } = game;
  const { state } = replica.copy();
  if (state) return state.movers.some((mover) => mover !== replica.playerId);
  const isContest = kindOf(game, view) !== "game";
  return playedIn(game)?.part === "shared" || (!isContest && view.version > ownClicksIn(game));
}

function partIn(game: SyncedGame, view: Game): Played["part"] {
  const kind = kindOf(game, view);
  if (kind === "import") return "unranked";
  if (isInCompany(game, view)) return "shared";
  if (kind !== "game") return entryOf(game)?.first === undefined ? "alone" : "practice";
  if (!isMakerOf(game)) return "shared";
  if (view.source !== "random") return "practice";
  if (view.assisted) return "assisted";
  const hadLives = game.replica.queue.all().some(({ type }) => type === "lives");
  return hadLives || playedIn(game)?.part === "lives" || view.lives !== 1 ? "lives" : "alone";
}

function statusOf(game: SyncedGame, view: Game, hasPlayed: boolean): Played["status"] {
  if (isOver(view)) return hasPlayed ? (view.status as Played["status"]) : "over";
  // Only its maker's page can play on without the room.
  return game.notes.isGone && !game.replica.recipe ? "expired" : "playing";
}

function figuresOf(game: SyncedGame, view: Game): Partial<Played> {
  const { height, width, mines, spread, noGuess, grade, elapsedMs, score } = view;
  const board = { size: { height, width, mines, spread }, noGuess, grade };
  if (view.status === "ready") return board;
  if (!score) return { ...board, elapsedMs };
  const { threeBV, solvedThreeBV, allClicks } = score;
  const pathPx = Math.round(game.notes.trail?.pathPx ?? 0) || undefined;
  const clicks: Played["clicks"] = [allClicks.left, allClicks.right, allClicks.chord];
  return { ...board, elapsedMs, threeBV, solvedThreeBV, clicks, pathPx };
}

/** Undefined for a game that was only looked at. */
function factOf(game: SyncedGame, view: Game): Played | undefined {
  const known = playedIn(game);
  const hasPlayed = hasPlayedIn(game);
  const isMaker = isMakerOf(game);
  // Its maker may want to delete a game that only others have played.
  const wasHandedOut = isMaker && (view.status !== "ready" || game.replica.recipe !== null);
  const isOpenQuestion = known ? !isFinished(known) : wasHandedOut;
  if (!hasPlayed && !isOpenQuestion) return undefined;
  return {
    ...game.device.ledger.next("played", view.id),
    kind: kindOf(game, view),
    status: statusOf(game, view, hasPlayed),
    part: partIn(game, view),
    key: game.key,
    playerId: game.replica.playerId,
    isMaker: isMaker || undefined,
    contestId: view.partyId ?? view.raceId ?? undefined,
    name: game.notes.replayOf || undefined,
    fingerprint: game.notes.fingerprint,
    corrections: known?.corrections,
    earlierMoves: known?.earlierMoves,
    ...figuresOf(game, view),
  };
}

/** A fact is written when this changes, and not at every click. */
const stageOf = ({ status, part, elapsedMs, clicks }: Played) =>
  String([status, part, status === "won" ? elapsedMs : elapsedMs === undefined, clicks]);

export function notePlayed(game: SyncedGame): void {
  if (!game.key || !game.hasBegun) return;
  const view = game.view();
  const fact = factOf(game, view);
  const known = playedIn(game);
  if (!fact) return;
  const wasLeft = known && view.paused && known.elapsedMs !== fact.elapsedMs && !isFinished(known);
  if (known && stageOf(known) === stageOf(fact) && !wasLeft) return;
  if (!known || !isFinished(known)) return void game.device.ledger.add([fact]);
  // A result stands until the room overrules it. A stale copy of the game must not.
  if (game.hasHeard && !game.isBehind()) void game.device.ledger.add([correctionOf(known, fact)]);
}

export const correctionOf = (known: Played, fact: Played): Played => ({
  ...fact,
  at: known.at,
  corrections: (known.corrections ?? 0) + 1,
});
