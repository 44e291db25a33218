import { Board } from "../../../core/domain/minesweeper/board/board";
import { Layout } from "../../../core/domain/minesweeper/board/layout";
import { painted } from "../../../core/domain/minesweeper/board/rows";
import { Spread } from "../../../core/domain/minesweeper/board/spread";
import { Game } from "../../../core/domain/minesweeper/game/game";
import { Blueprint } from "../../../core/domain/minesweeper/laying/blueprint";
import { fixedPlacer, randomPlacer } from "../../../core/domain/minesweeper/laying/placers";
import { seededRandom } from "../../../core/random/sources";

/** Holds the latest of a line of games, so that a test can read as a series of moves. */
export function playing(dimensions, placer, { ways = 8, lives = 1 } = {}) {
  const stakes = { ...dimensions, lives };
  const blank = Board.covering(Blueprint.of(dimensions).value.blank());
  let game = Game.restore(blank.toSnapshot(), stakes);
  return {
    play(action, row, column) {
      const step = game.try({ action, row, column }, Spread.WAYS[ways], placer);
      if (step.ok) game = game.after(step.value);
      return step;
    },
    restore: () => void (game = Game.restore(game.toSnapshot(), stakes)),
    status: () => game.status(),
    counters: () => game.counters(),
    snapshot: () => game.toSnapshot(),
    /** The board as a player sees it, the end's reveal included. */
    shown: () => painted(game.toSnapshot().faces, game.reveal()).join(" "),
  };
}

export function gameOn(text, rules = {}) {
  const rows = text.split(" ");
  const dimensions = {
    height: rows.length,
    width: rows[0].length,
    mines: text.split("*").length - 1,
  };
  return playing(dimensions, fixedPlacer(Layout.restore(rows)), rules);
}

export function randomGame(height, width, mines) {
  const dimensions = { height, width, mines };
  const placer = randomPlacer(Blueprint.of(dimensions).value, "opening", seededRandom("game"));
  return playing(dimensions, placer);
}

/** Plays moves that are written as "open 0 1, flag 2 2". */
export function playAll(game, moves) {
  for (const [action, row, column] of moves.split(", ").map((move) => move.split(" ")))
    game.play(action, Number(row), Number(column));
  return game;
}
