// What is asked of a finished game. It is answered in the page wherever the page knows enough.
import { ownClicks } from "../../../core/client/game/own-history";
import { readAll } from "../../../core/client/pages";
import { mapped, ok } from "../../../core/contract/result";
import type { ClickPage, PlayedMove, Problem, Review } from "../../../core/contract/types";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import type { Result } from "../../../core/domain/result";
import { isMove } from "../../../core/engine/game/apply";
import { clickView, moveView } from "../../../core/engine/game/view";
import { api } from "../../client/api";
import { askSolver } from "../../solver/solver";
import type { KeptGame } from "./kept-game";

type Asked<Value> = Promise<Result<Value, Problem>>;

function ownHistory({ replica }: KeptGame) {
  const [{ state }, clicks] = [replica.copy(), ownClicks(replica)];
  return state && clicks && { state, clicks, by: { player: null, playerId: replica.playerId } };
}

export async function movesOf(kept: KeptGame): Asked<PlayedMove[]> {
  const own = ownHistory(kept);
  if (own)
    return ok(
      own.clicks.filter(isMove).map((move) => moveView(own.state, move, own.by, Date.now())),
    );
  if (kept.moves?.at(-1)?.version === kept.game().version && !kept.isBehind())
    return ok(kept.moves);
  const delivered = await kept.catchUp();
  const read = delivered.ok
    ? await readAll(
        (after) => api.listMoves(kept.address(), after),
        ({ moves }) => moves,
      )
    : delivered;
  // Once nothing more can be revealed, the replay is kept, and outlasts the game on the server.
  if (read.ok && kept.game().score) {
    kept.moves = read.value;
    kept.save();
  }
  return read;
}

export async function clicksOf(kept: KeptGame): Asked<ClickPage["clicks"]> {
  const own = ownHistory(kept);
  if (own) return ok(own.clicks.map((click) => clickView(own.state, click, own.by)));
  const delivered = await kept.catchUp();
  return delivered.ok
    ? readAll(
        (after) => api.listClicks(kept.address(), after),
        ({ clicks }) => clicks,
      )
    : delivered;
}

/** A lost race entry has none until its race closes. */
export async function reviewOf(
  kept: KeptGame,
  moves: readonly PlayedMove[],
): Asked<Review["moves"]> {
  const game = kept.game();
  return game.score ? askSolver(({ reviewMoves }) => reviewMoves(game, moves)) : ok([]);
}

/** A win or a loss shows every mine. */
export async function layoutIn(kept: KeptGame): Asked<Rows> {
  const { board, score, status } = kept.game();
  if (score && status !== "expired")
    return ok(board.map((row) => row.replace(/[^F*X]/g, ".").replace(/[FX]/g, "*")));
  return mapped(await api.readLayout(kept.address()), ({ layout }) => layout);
}
