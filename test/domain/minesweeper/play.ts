import { seededChance } from "../../../worker/chance/chance";
import { Instant } from "../../../worker/domain/instant";
import { Spread } from "../../../worker/domain/minesweeper/board/spread";
import { Game } from "../../../worker/domain/minesweeper/game/game";
import { Layout } from "../../../worker/domain/minesweeper/grid/layout";
import { Size } from "../../../worker/domain/minesweeper/grid/size";
import { Generator } from "../../../worker/domain/minesweeper/laying/generator";
import { FixedPlacer, RandomPlacer } from "../../../worker/domain/minesweeper/laying/placers";
import { moveOf } from "../../../worker/domain/minesweeper/moves/move-of";

const ANYWHERE = Size.of({ height: 100, width: 100 }).value;

export function generatorOf(rows) {
  const mines = rows.join("").split("*").length - 1;
  const dimensions = { height: rows.length, width: rows[0].length, mines };
  return Generator.of(dimensions, new FixedPlacer(Layout.fromRows(rows))).value;
}

export const gameOn = (text, ways = 8) => Game.start(generatorOf(text.split(" ")), Spread.of(ways));

export function randomGame(height, width, mines) {
  const placer = new RandomPlacer("opening", seededChance("game"));
  return Game.start(Generator.of({ height, width, mines }, placer).value, Spread.of(8));
}

export const play = (game, action, row, column, time = 0) =>
  game.play(moveOf({ action, row, column }, ANYWHERE).value, Instant.at(time));

/** The board as a player sees it, the end's reveal included. */
export function shown(game) {
  const cells = game.toSnapshot().board.faces.map((row) => row.split(""));
  for (const [row, column, face] of game.reveal()) cells[row][column] = face;
  return cells.map((row) => row.join("")).join(" ");
}
