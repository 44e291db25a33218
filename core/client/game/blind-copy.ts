import type { Click, Stamped } from "../../contract/commands";
import type { Change as ChangeMessage } from "../../contract/live";
import { ok, type Result } from "../../contract/result";
import type { Game } from "../../contract/types";
import { FLAG } from "../../domain/minesweeper/board/face";
import { Faces } from "../../domain/minesweeper/board/faces";
import { intentOf } from "../../domain/minesweeper/board/move";
import { changeAt, painted } from "../../domain/minesweeper/board/rows";
import { gameOver, isOver } from "../../domain/minesweeper/game/game";
import { type Copy, isRunning, type Shown } from "./copy";

/** No rule knows this face, so a cell that is being opened takes no mark and no second open. */
const BEING_OPENED = "-";
/** An answer that is later than this tells of a pause that was missed, and not of a slow line. */
const SLOWEST_ANSWER_MS = 1000;

/** A copy without the mines. It draws marks ahead, and opens as held down. */
export class BlindCopy implements Copy {
  readonly state = null;
  readonly #shown: Shown;

  private constructor(shown: Shown) {
    this.#shown = shown;
  }

  /** The quickest answer tells the start best, so a slow one never sets the clock back. */
  static of(game: Game, now: number, before?: Copy): BlindCopy {
    const told = now - game.elapsedMs;
    const known = before?.show({ origin: "", now }).startedAt ?? Infinity;
    const startedAt = told - known < SLOWEST_ANSWER_MS ? Math.min(told, known) : told;
    return new BlindCopy({ game, pressed: [], startedAt: isRunning(game) ? startedAt : null });
  }

  after(command: Stamped): Result<Copy> {
    const { game } = this.#shown;
    if (isOver(game) && command.type !== "share") return gameOver(game.status);
    if (command.type === "click") return ok(this.#afterClick(command));
    if (command.type !== "pause" || command.paused === game.paused) return ok(this);
    // The clock is the room's, and stands only once the room says so.
    return ok(new BlindCopy({ ...this.#shown, game: { ...game, paused: command.paused } }));
  }

  show(): Shown {
    return this.#shown;
  }

  toSnapshot() {
    return { view: this.#shown.game };
  }

  #afterClick({ action, row, column }: Click): Copy {
    if (action === "none") return this;
    const { game, pressed, startedAt } = this.#shown;
    const faces = new Faces(game.board).after(pressed.map((cell) => changeAt(cell, BEING_OPENED)));
    const { marks, opens } = intentOf({ action, row, column }, faces);
    if (marks.length + opens.length === 0) return this;
    const flagged = marks.map(
      ([, , face]) => Number(face === FLAG) - Number(faces.at({ row, column }) === FLAG),
    );
    const marked = {
      ...game,
      board: painted(game.board, marks),
      minesLeft: game.minesLeft - (flagged[0] ?? 0),
    };
    return new BlindCopy({ game: marked, pressed: [...pressed, ...opens], startedAt });
  }
}

export function afterChange(
  game: Game,
  { type: _type, player: _player, cells, ...progress }: ChangeMessage,
): Game {
  return { ...game, ...progress, board: painted(game.board, cells), paused: false };
}
