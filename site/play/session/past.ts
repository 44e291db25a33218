// What is asked of a finished game. It is answered in the page wherever the page knows enough.
import { ownClicks } from "../../../core/client/game/own-history";
import { readAll } from "../../../core/client/pages";
import type { Click } from "../../../core/contract/commands";
import { mapped, ok } from "../../../core/contract/result";
import type { ClickPage, Game, PlayedMove, Problem, Review } from "../../../core/contract/types";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import type { Result } from "../../../core/domain/result";
import { isMove } from "../../../core/engine/game/apply";
import { clickView, moveView } from "../../../core/engine/game/view";
import { askSolver } from "../../solver/solver";
import { playedIn } from "../../sync/played";
import type { SyncedGame } from "../../sync/synced-game";

type Asked<Value> = Promise<Result<Value, Problem>>;

function ownHistory({ replica }: SyncedGame) {
  const { state } = replica.copy();
  const clicks = ownClicks(replica);
  return state && clicks && { state, clicks, by: { player: null, playerId: replica.playerId } };
}

export async function movesOf(game: SyncedGame): Asked<PlayedMove[]> {
  const { notes, device, clock } = game;
  const own = ownHistory(game);
  if (own)
    return ok(
      own.clicks.filter(isMove).map((move) => moveView(own.state, move, own.by, clock.now())),
    );
  if (notes.moves?.at(-1)?.version === game.view().version && !game.isBehind())
    return ok(notes.moves);
  const reported = await game.catchUp();
  if (!reported.ok) return reported;
  const read = await readAll(
    (after) => device.network.api.listMoves(game.address(), after),
    ({ moves }) => moves,
  );
  // Once nothing more can be revealed, the replay is kept, and outlasts the game on the server.
  if (read.ok && game.view().score) {
    notes.moves = read.value;
    void game.save();
  }
  return read;
}

/** Where the room keeps who is who, a player is this one if all that they did was sent from here. */
export function ownAmong(game: SyncedGame, moves: readonly PlayedMove[]): Set<PlayedMove> {
  const { replica } = game;
  const { state } = replica.copy();
  if (state)
    return new Set(moves.filter(({ mover }) => state.movers[mover ?? -1] === replica.playerId));
  const textOf = ({ action, row, column }: Click | PlayedMove) => `${action} ${row} ${column}`;
  const sent = new Set(
    replica.queue.all().flatMap((each) => (each.type === "click" ? textOf(each) : [])),
  );
  const earlierMoves = playedIn(game)?.earlierMoves ?? 0;
  const later = moves.filter(({ version }) => version > earlierMoves);
  const others = new Set(later.filter((move) => !sent.has(textOf(move))).map(({ mover }) => mover));
  return new Set(
    moves.filter(({ version, mover }) => version <= earlierMoves || !others.has(mover)),
  );
}

export async function clicksOf(game: SyncedGame): Asked<ClickPage["clicks"]> {
  const own = ownHistory(game);
  if (own) return ok(own.clicks.map((click) => clickView(own.state, click, own.by)));
  const reported = await game.catchUp();
  if (!reported.ok) return reported;
  return readAll(
    (after) => game.device.network.api.listClicks(game.address(), after),
    ({ clicks }) => clicks,
  );
}

/** A lost race entry has none until its race closes. */
export async function reviewOf(game: Game, moves: readonly PlayedMove[]): Asked<Review["moves"]> {
  return game.score ? askSolver(({ reviewMoves }) => reviewMoves(game, moves)) : ok([]);
}

/** A win or a loss shows every mine. */
export async function layoutIn(game: SyncedGame): Asked<Rows> {
  const { board, score, status } = game.view();
  if (score && status !== "expired")
    return ok(board.map((row) => row.replace(/[^F*X]/g, ".").replace(/[FX]/g, "*")));
  return mapped(await game.device.network.api.readLayout(game.address()), ({ layout }) => layout);
}
